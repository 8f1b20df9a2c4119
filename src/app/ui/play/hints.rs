//! The Hint button, and the hint in words.

use super::card;
use crate::app::session::{Notice, Notify};
use crate::app::solo::{Hint, HintRequest};
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{bold, main_button, paint};
use crate::draw::palette;
use bevy_egui::egui::{Button, Frame, Label, Ui};

pub fn button(ui: &mut Ui, controls: &mut Controls) {
    let is_wanted = controls.model.hint.is_wanted();
    let is_possible = Hint::is_possible(controls.table(), &controls.players);
    let button = ui.add_enabled(is_possible, Button::new("Hint").selected(is_wanted));
    if button.on_hover_text("What the computer would do in your place, and why  (H)").clicked() {
        controls.send(if is_wanted { HintRequest::Dismiss } else { HintRequest::Show });
    }
}

/// The key asks for a hint, and then plays it.
pub fn show_or_play(controls: &mut Controls) {
    if !Hint::is_possible(controls.table(), &controls.players) {
        controls.send(Notify(Notice::refusal("there is nothing for you to decide now")));
    } else if controls.model.hint.advice().is_some() {
        controls.send(HintRequest::Play);
    } else {
        controls.send(HintRequest::Show);
    }
}

pub fn show(ui: &mut Ui, controls: &mut Controls) {
    let hint = &controls.model.hint;
    if !hint.is_wanted() {
        return;
    }
    let frame = Frame::new().fill(ui.visuals().window_fill).stroke((1.5, paint::color(palette::OTHER)));
    frame.corner_radius(4).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let Some(advice) = hint.advice() else {
            ui.weak("Thinking…");
            return;
        };
        // First, so that it is in the same place from one hint to the next.
        ui.horizontal(|ui| {
            if ui.add(main_button("Play it")).on_hover_text("Do as the hint says  (H)").clicked() {
                controls.send(HintRequest::Play);
            }
            if ui.button("No thanks").on_hover_text("Put the hint away  (Esc)").clicked() {
                controls.send(HintRequest::Dismiss);
            }
        });
        ui.add(Label::new(bold(&advice.deed)).wrap());
        ui.add(Label::new(format!("{}.", advice.reason)).wrap());
        if !advice.odds.is_empty() {
            ui.separator();
            ui.scope(|ui| card::show(ui, controls.table(), &advice.odds));
        }
    });
}
