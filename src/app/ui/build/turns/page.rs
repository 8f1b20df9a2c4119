//! The order of play and the ways to win, a fold for each topic.

use super::{goal_forms, rule_sets, sequence_form, victory_form};
use crate::app::ui::build::goal_choice::GoalChoice;
use crate::app::ui::build::warnings::Warnings;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{anchored, hint, noted_fold, read_back};
use crate::edit::Edit;
use crate::format::problem::keys;
use crate::game::narration;
use crate::rules::UnitId;
use crate::scenario::Victory;
use bevy_egui::egui::Ui;

const MOST_ARRIVALS_LISTED: usize = 50;

pub fn show(ui: &mut Ui, controls: &mut Controls, chosen: &mut GoalChoice, warnings: &Warnings) {
    let table = controls.table();
    let scenario = table.scenario();
    rule_sets::menu(ui, controls);
    let mut sequence = scenario.sequence.clone();
    anchored(ui, "order of play", |ui| sequence_form::order_of_play(ui, &mut sequence));
    noted_fold(ui, "Phases", &count(sequence.phases.len()), |ui| {
        sequence_form::phases(ui, scenario, warnings, &mut sequence.phases)
    });
    controls.edit_if_changed(&scenario.sequence, sequence, Edit::Sequence);

    let mut victory = scenario.victory.clone();
    noted_fold(ui, "End of the game", &ending_note(victory.as_ref()), |ui| victory_form::show(ui, table, &mut victory));
    // Outside its fold, since the cause may lie anywhere.
    warnings.at(ui, &keys!["victory", "first_to"]);
    warnings.at(ui, &keys!["victory"]);
    chosen.hide();
    let goals = victory.as_ref().map_or(0, |victory| victory.goals.len());
    noted_fold(ui, "Goals", &count(goals), |ui| goal_forms::show(ui, table, warnings, chosen, &mut victory));
    controls.edit_if_changed(&scenario.victory, victory, Edit::Victory);

    let waiting = scenario.units.iter().filter(|unit| unit.arrives.is_some()).count();
    noted_fold(ui, "Arrivals", &count(waiting), |ui| arrivals(ui, controls, warnings));
}

fn count(things: usize) -> String {
    if things == 0 { String::new() } else { things.to_string() }
}

fn ending_note(victory: Option<&Victory>) -> String {
    match victory {
        None => "never".to_owned(),
        Some(Victory { turns: Some(turn), .. }) => format!("turn {turn}"),
        Some(Victory { first_to: Some(points), .. }) => points.to_string(),
        Some(_) => "last side left".to_owned(),
    }
}

fn arrivals(ui: &mut Ui, controls: &Controls, warnings: &Warnings) {
    let table = controls.table();
    let sentence = |unit: UnitId| Some((unit, narration::sequence::arrival(table.unit(unit), table.board())?));
    for (unit, sentence) in table.state().units().filter_map(sentence).take(MOST_ARRIVALS_LISTED) {
        read_back(ui, &(sentence + "."));
        warnings.at(ui, &keys!["units", unit.0, "arrives"]);
    }
    hint(ui, "To hold a unit back, select it under Tools and tick “Arrives”. It comes on where you have put it.");
}
