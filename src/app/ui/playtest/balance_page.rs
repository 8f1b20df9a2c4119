//! The changes that would make the scenario fair, each with its confirmed rate and a button that makes it.

use super::charts;
use super::findings::{Remedies, is_same};
use super::state::Playtesting;
use crate::app::session::EditScenario;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{bold, column, hint, main_button_if, notice_bar, paint};
use crate::draw::palette;
use crate::playtest::Rate;
use crate::rules::SideId;
use bevy_egui::egui::{Align, Button, Color32, Label, RichText, Ui};

const FIGURE_WIDTH: f32 = 128.0;
const BUTTON_WIDTH: f32 = 70.0;

pub fn show(ui: &mut Ui, controls: &mut Controls, testing: &mut Playtesting) {
    if testing.search.is_some() {
        ui.label(bold("Trying small changes…").size(19.0));
        ui.label(
            "Each gets a few games, and the more promising get more. The best are then played again on fresh dice.",
        );
        hint(ui, "The list comes at the end, so Stop leaves none. You can play or build meanwhile.");
        return;
    }
    let Some(remedies) = &testing.remedies else { return };
    let now = controls.game().set_up().scenario();
    let is_current = is_same(&remedies.scenario, now);
    let applied = remedies.offers.iter().position(|offer| is_same(&offer.outcome, now));
    ui.add(Label::new(bold(remedies.balance.verdict()).size(17.0)).wrap());
    ui.separator();
    list(ui, controls, remedies, is_current, applied);
    ui.separator();
    hint(ui, remedies.balance.provenance());
    if is_current {
        return;
    }
    let news = match applied {
        Some(_) => "The change is made, and Undo takes it back. The others were measured without it.",
        None => "The scenario has changed since these were found.",
    };
    notice_bar(ui, news, |ui| {
        if ui.add_enabled(!testing.is_busy(), Button::new("Balance again")).clicked() {
            testing.start_search(controls);
        }
    });
}

fn list(ui: &mut Ui, controls: &mut Controls, remedies: &Remedies, is_current: bool, applied: Option<usize>) {
    let balance = &remedies.balance;
    let table = controls.game().set_up();
    let side = table.sides().iter().position(|side| side.name == balance.side);
    let color = paint::color(side.map_or(palette::MUTED, |side| palette::side(table, SideId(side))));
    let shared = ui.available_width().min(900.0) - FIGURE_WIDTH - BUTTON_WIDTH - 4.0 * ui.spacing().item_spacing.x;
    let row = Row { half: shared / 2.0, color };
    ui.horizontal(|ui| {
        column(ui, row.half, Align::Min, |ui| hint(ui, "Change"));
        hint(ui, format!("The share of the decided games that {} wins", balance.side));
    });
    if let Some(rate) = balance.rate {
        ui.horizontal(|ui| row.show(ui, RichText::new(if is_current { "As it is" } else { "As it was" }).weak(), rate));
    }
    for (place, offer) in remedies.offers.iter().enumerate() {
        ui.horizontal(|ui| {
            row.show(ui, RichText::new(&offer.words), offer.rate);
            if applied == Some(place) {
                ui.label(bold("Applied"));
            } else if main_button_if(ui, is_current, "Apply").on_hover_text("Undo takes it back").clicked() {
                controls.send(EditScenario { edit: offer.edit.clone(), gesture: None });
            }
        });
    }
    charts::rate_axis(ui, row.half + ui.spacing().item_spacing.x, row.half, 0.5);
}

struct Row {
    /// The width of the words, and of the bar.
    half: f32,
    color: Color32,
}

impl Row {
    fn show(&self, ui: &mut Ui, words: RichText, rate: Rate) {
        column(ui, self.half, Align::Min, |ui| _ = ui.add(Label::new(words).truncate()));
        charts::rate_bar(ui, self.half, rate, 0.5, self.color);
        column(ui, FIGURE_WIDTH, Align::Min, |ui| _ = ui.label(rate.in_words()));
    }
}
