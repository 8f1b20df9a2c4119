//! The order of play and the ways to win, a fold for each topic.

use super::sequence_form;
use crate::app::ui::build::warnings::Warnings;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{fold, read_back};
use crate::edit::Edit;
use crate::game::narration;
use bevy_egui::egui::Ui;

pub fn show(ui: &mut Ui, controls: &mut Controls, warnings: &Warnings) {
    let table = controls.table();
    let scenario = table.scenario();
    let mut sequence = scenario.sequence.clone();
    sequence_form::order_of_play(ui, &mut sequence);
    fold(ui, "Phases", true, |ui| sequence_form::phases(ui, scenario, warnings, &mut sequence.phases));
    controls.edit_if_changed(&scenario.sequence, sequence, Edit::Sequence);
    let mut victory = scenario.victory.clone();
    fold(ui, "Victory", true, |ui| {
        crate::app::ui::widgets::optional(
            ui,
            "The game can be won",
            &mut victory,
            Default::default(),
            |ui, victory| {
                read_back(ui, &narration::goals::ending(victory).join(" "));
                for goal in &victory.goals {
                    read_back(ui, &narration::goals::goal_with_cells(goal, table.board()));
                }
            },
        );
        for arrival in scenario.units.iter().filter_map(|unit| narration::sequence::arrival(unit, table.board())) {
            read_back(ui, &arrival);
        }
    });
    controls.edit_if_changed(&scenario.victory, victory, Edit::Victory);
}
