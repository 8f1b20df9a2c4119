//! Choosing one of the ready rule sets, for a new board or for the one in hand.

use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{bold, hint};
use crate::edit::{Edit, ready_rule_sets};
use crate::scenario::Scenario;
use bevy_egui::egui::{Align, Button, FontSelection, RichText, Ui, text::LayoutJob};

const NO_SET: &str =
    "Each side moves and shoots as it likes, and nobody wins. You can add phases, combat and victory later.";
/// Two lines of description, so that a dialog keeps its size whichever set is chosen.
const DESCRIPTION_HEIGHT: f32 = 30.0;
const MENU_WIDTH: f32 = 340.0;

pub fn choice(ui: &mut Ui, chosen: &mut Option<&'static Scenario>) {
    ui.horizontal(|ui| {
        ui.label(bold("Rule set"))
            .on_hover_text("It brings turns, combat, victory and unit types, all yours to change");
        ui.add_space(8.0);
        ui.selectable_value(chosen, None, "No rule set");
        for set in ready_rule_sets() {
            ui.selectable_value(chosen, Some(set), &set.name);
        }
    });
    ui.vertical(|ui| {
        ui.set_min_height(DESCRIPTION_HEIGHT);
        hint(ui, chosen.map_or(NO_SET, |set| &set.description));
    });
}

pub fn menu(ui: &mut Ui, controls: &mut Controls) {
    ui.menu_button("Use a ready rule set…", |ui| {
        ui.set_width(MENU_WIDTH);
        for set in ready_rule_sets() {
            if ui.add(Button::new(entry(ui, set)).wrap()).clicked() {
                controls.edit(Edit::RuleSet(set));
            }
            ui.separator();
        }
        ui.vertical(|ui| hint(ui, "The map, the units and any rule or type that you have changed stay as they are."));
    });
}

/// Its name over its description, so that a click on either chooses it.
fn entry(ui: &Ui, set: &Scenario) -> LayoutJob {
    let mut job = LayoutJob::default();
    for text in [bold(format!("{}\n", set.name)), RichText::new(&set.description).small().weak()] {
        text.append_to(&mut job, ui.style(), FontSelection::Default, Align::BOTTOM);
    }
    job
}
