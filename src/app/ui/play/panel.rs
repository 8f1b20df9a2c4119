//! The panel for a game: whose turn it is, the rule, the unit and the dice.

use super::{computer, hints, input, standing, turn_bar, unit_panel};
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{self, fold, form, hint, row, section};
use crate::game::Action;
use crate::print::Briefing;
use bevy_egui::egui::{Align, Layout, Ui};

pub struct DiceCup {
    count: u32,
    sides: u8,
}

impl Default for DiceCup {
    fn default() -> Self {
        Self { count: 2, sides: 6 }
    }
}

pub fn show(ui: &mut Ui, controls: &mut Controls, dice: &mut DiceCup) {
    let table = controls.table();
    ui.heading(Some(table.name()).filter(|name| !name.is_empty()).unwrap_or("Untitled"));
    solo(ui, controls);
    turn_bar::show(ui, controls);
    hints::show(ui, controls);
    switches(ui, controls);
    section(ui, "Counting rule");
    rule(ui, controls);
    match controls.model.focus.unit() {
        Some(unit) => unit_panel::show(ui, controls, unit),
        None => {
            if !table.scenario().description.is_empty() {
                section(ui, "The game");
                let briefing = Briefing::of(&table.scenario().description);
                if !briefing.subtitle.is_empty() {
                    ui.weak(briefing.subtitle);
                }
                for paragraph in briefing.paragraphs {
                    ui.label(paragraph);
                }
            }
            section(ui, "No unit selected");
            hint(
                ui,
                if table.pieces().is_empty() {
                    "There are no units yet. Place some under Build, or try Measure."
                } else {
                    "Click a unit on the board to see where it can go and what it can hit."
                },
            );
        }
    }
    standing::show(ui, table);
    fold(ui, "Dice", false, |ui| {
        ui.horizontal(|ui| {
            let DiceCup { count, sides } = dice;
            widgets::number(ui, count, 1..=100).on_hover_text("How many dice");
            ui.label("d");
            widgets::number(ui, sides, 2..=100).on_hover_text("Their sides");
            if ui.button("Roll").clicked() {
                controls.play(Action::Roll { count: *count, sides: *sides });
            }
        });
        hint(ui, format!("This game's seed is {}. The same actions give the same dice.", controls.game().seed()));
    });
}

fn switches(ui: &mut Ui, controls: &mut Controls) {
    ui.horizontal(|ui| {
        ui.checkbox(&mut controls.focus.is_moving_freely, "Free move")
            .on_hover_text("Put any unit anywhere, whatever the rules and whoever's turn it is");
        if ui
            .checkbox(&mut controls.focus.measure.is_some(), "Measure")
            .on_hover_text("Count between any cells, through waypoints, with no unit  (M)")
            .clicked()
        {
            input::toggle_measuring(controls);
        }
    });
}

/// Above the turn, whose lines come and go, so that these buttons stay put while the computer plays.
fn solo(ui: &mut Ui, controls: &mut Controls) {
    if controls.table().pieces().is_empty() {
        return;
    }
    ui.horizontal(|ui| {
        // The right is laid out first, so that it is a side's long name that gives way.
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if computer::is_deciding(controls) {
                computer::pause_button(ui, controls);
            } else {
                hints::button(ui, controls);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| computer::menu(ui, controls));
        });
    });
}

fn rule(ui: &mut Ui, controls: &mut Controls) {
    let table = controls.table();
    let usual = table.movement_rule(None);
    let mut chosen = Some(usual.name.clone());
    form(ui, "rule", |ui| {
        row(ui, "Movement", "For this game only; the scenario's own rule is under Build", |ui| {
            if table.is_over() {
                ui.disable();
            }
            widgets::rule(ui, table, table.board().tiling(), &mut chosen, None)
        });
        row(ui, "Compare with", "Marks the cells that the selected unit would gain or lose", |ui| {
            widgets::rule(ui, table, table.board().tiling(), &mut controls.focus.other_rule, Some("nothing"))
        });
    });
    hint(ui, usual.summary());
    if let Some(Ok(rule)) = chosen.filter(|name| *name != usual.name).map(|name| table.find_rule(&name)) {
        controls.play(Action::UseRule(rule));
    }
}
