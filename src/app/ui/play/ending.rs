//! The banner that says who has won, and why.

use super::{review, turn_bar};
use crate::app::session::{Mode, RestartGame, StepHistory};
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{bold, main_button, paint};
use crate::draw::palette;
use bevy_egui::egui::{self, Align2, Context, Id, Rect, Ui, vec2};

const WIDTH: f32 = 360.0;

/// Gives where it lies, if it is shown. Once closed, it stays so until the game is open again.
pub fn banner(context: &Context, controls: &mut Controls, canvas: Rect) -> Option<Rect> {
    let (table, id) = (controls.table(), Id::new("ending"));
    if !table.is_over() && table.winner().is_none() {
        context.data_mut(|data| data.remove::<bool>(id));
        return None;
    }
    if context.data(|data| data.get_temp(id)) == Some(true) {
        return None;
    }
    let color = table.winning_side().map_or(palette::MUTED, |side| palette::side(table, side));
    let area = egui::Area::new(id).pivot(Align2::CENTER_TOP).fixed_pos(canvas.center_top() + vec2(0.0, 12.0));
    let shown = area.fade_in(false).show(context, |ui| {
        egui::Frame::popup(ui.style()).stroke((3.0, paint::color(color))).inner_margin(14).show(ui, |ui| {
            ui.set_width(WIDTH.min(canvas.width() - 48.0));
            ui.label(bold(turn_bar::headline(table)).size(24.0));
            ui.label(turn_bar::situation(table));
            turn_bar::score(ui, table);
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                if controls.mode() == Mode::Review {
                    review::way_back(ui, controls);
                } else {
                    play_again(ui, controls);
                    take_back(ui, controls);
                }
                if ui.button("See the board").clicked() {
                    context.data_mut(|data| data.insert_temp(id, true));
                }
            });
        });
    });
    Some(shown.response.rect)
}

fn play_again(ui: &mut Ui, controls: &mut Controls) {
    if ui.add(main_button("Play again")).on_hover_text("From the set-up, with new dice").clicked() {
        controls.send(RestartGame);
    }
}

/// A game that was opened at its end has nothing to undo, and steps back through its log.
fn take_back(ui: &mut Ui, controls: &mut Controls) {
    if !ui.button("Take back").on_hover_text("Undo your last action").clicked() {
        return;
    }
    if controls.model.history.can_undo() && controls.focus.log_step.is_none() {
        controls.send(StepHistory::Undo);
    } else {
        controls.focus.log_step = controls.focus.log_step.unwrap_or(controls.game().log().len()).checked_sub(1);
    }
}
