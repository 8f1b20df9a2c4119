//! The game's log, and stepping back and forth through it.

use crate::app::session::Mode;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{bold, hint, with_rule_title};
use crate::game::{Game, LoggedAction};
use bevy_egui::egui::{self, Align, Button, RichText, Ui, style::ScrollAnimation};

/// Only so many entries round the one shown are laid out.
const NEARBY: usize = 60;

const PINNED_HEIGHT: f32 = 215.0;
const EMPTY_HEIGHT: f32 = 56.0;

/// At the foot of a panel, where it stays in view however much lies above it.
pub fn pinned(ui: &mut Ui, controls: &mut Controls) {
    let game = controls.game();
    let height = if game.log().is_empty() { EMPTY_HEIGHT } else { PINNED_HEIGHT.min(0.5 * ui.available_height()) };
    let frame = egui::Frame::new().inner_margin(egui::Margin { top: 6, ..egui::Margin::ZERO });
    egui::Panel::bottom("log").frame(frame).exact_size(height).resizable(false).show(ui, |ui| {
        ui.label(bold("Log"));
        show(ui, controls);
    });
}

pub fn show(ui: &mut Ui, controls: &mut Controls) {
    let game = controls.game();
    let log = game.log();
    if log.is_empty() {
        hint(ui, "Each move and attack is listed here.");
        return;
    }
    let shown = controls.focus.log_step.unwrap_or(log.len());
    let mut wanted = step_buttons(ui, shown, log.len());
    let is_review = controls.mode() == Mode::Review;
    if shown < log.len() && !is_review {
        hint(ui, "Acting now replaces the rest of the log.");
    }
    let followed = ui.id().with("followed");
    let has_stepped = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(followed, shown), shown) != shown);
    egui::ScrollArea::vertical()
        .max_height(250.0)
        .min_scrolled_height(if is_review { 110.0 } else { 0.0 })
        .stick_to_bottom(shown == log.len())
        .auto_shrink([false, true])
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if shown <= NEARBY {
                opening(ui, game);
            }
            for (number, entry) in log.iter().enumerate().skip(shown.saturating_sub(NEARBY)).take(2 * NEARBY) {
                let text = RichText::new(with_rule_title(&game.words(number))).small();
                let text = if number >= shown || *entry == LoggedAction::EndTurn { text.weak() } else { text };
                let line = ui.add(Button::selectable(number + 1 == shown, text).wrap());
                if has_stepped && number == shown.saturating_sub(1) {
                    line.scroll_to_me_animation(is_review.then_some(Align::Center), ScrollAnimation::none());
                }
                if line.clicked() {
                    wanted = number + 1;
                }
            }
        });
    controls.focus.log_step = Some(wanted).filter(|&step| step < log.len());
}

/// The rolls and arrivals that came before the first action.
fn opening(ui: &mut Ui, game: &Game) {
    let words = game.opening_words();
    if !words.is_empty() {
        hint(ui, words);
    }
}

/// Gives the step to show next.
fn step_buttons(ui: &mut Ui, shown: usize, length: usize) -> usize {
    let mut wanted = shown;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 5.0;
        for (label, tooltip, step) in [
            ("|◀", "To the start", 0),
            ("◀", "Back one action", shown.saturating_sub(1)),
            ("▶", "On one action", length.min(shown + 1)),
            ("▶|", "To the end", length),
        ] {
            if ui.add_enabled(step != shown, Button::new(label)).on_hover_text(tooltip).clicked() {
                wanted = step;
            }
        }
        ui.add(egui::Label::new(RichText::new(format!("{shown} of {length}")).weak()).truncate());
    });
    wanted
}
