//! The list of goals, each as a sentence, and the form of the one that is open.

use super::victory_form::{side_choice, usual_victory};
use crate::app::ui::build::goal_choice::GoalChoice;
use crate::app::ui::build::warnings::Warnings;
use crate::app::ui::widgets::{self, anchored, bold, flag, form, hint, read_back, row};
use crate::format::problem::keys;
use crate::game::{Table, narration};
use crate::grid::Place;
use crate::names::{self, counted};
use crate::scenario::{Goal, Points, Victory};
use bevy_egui::egui::{Align, Label, Layout, Ui, style::ScrollAnimation};

/// With more cells than this, a goal's sentence leaves it to the board to show them.
const MOST_CELLS_NAMED: usize = 8;

pub fn show(ui: &mut Ui, table: &Table, warnings: &Warnings, chosen: &mut GoalChoice, victory: &mut Option<Victory>) {
    let mut removed = None;
    for (place, goal) in victory.iter_mut().flat_map(|victory| &mut victory.goals).enumerate() {
        anchored(ui, place, |ui| {
            if heading(ui, goal, place, chosen) {
                removed = Some(place);
            }
            let is_open = chosen.is_open(place);
            if is_open {
                goal_form(ui, table, goal, true);
            }
            read_back(ui, &sentence(table, goal));
            warnings.within(ui, &keys!["victory", "goals", place]);
            if is_open && chosen.show(goal.cells_mut().is_some()) {
                ui.scroll_to_rect_animation(ui.min_rect().expand(24.0), None, ScrollAnimation::none());
            }
        });
    }
    if let Some((victory, place)) = victory.as_mut().zip(removed) {
        victory.goals.remove(place);
        chosen.close();
    }
    if let Some(goal) = add_menu(ui) {
        let goals = &mut victory.get_or_insert_with(usual_victory).goals;
        chosen.open(goals.len());
        goals.push(goal);
    }
}

pub(super) fn sentence(table: &Table, goal: &Goal) -> String {
    if goal.cells().len() > MOST_CELLS_NAMED {
        narration::goals::goal(goal) + "."
    } else {
        narration::goals::goal_with_cells(goal, table.set_up()) + "."
    }
}

/// True if the goal is to be removed.
fn heading(ui: &mut Ui, goal: &Goal, place: usize, chosen: &mut GoalChoice) -> bool {
    let from_the_right = |ui: &mut Ui| {
        let is_removed = ui.button("✖").on_hover_text("Remove this goal").clicked();
        if chosen.is_open(place) {
            if ui.button("Done").clicked() {
                chosen.close();
            }
        } else if ui.button("Change").clicked() {
            chosen.open(place);
        }
        let title = Label::new(bold(names::clipped(narration::goals::title(goal)))).truncate();
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title));
        is_removed
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), from_the_right).inner).inner
}

/// `chooses_cells` is false where a tool does that.
pub(super) fn goal_form(ui: &mut Ui, table: &Table, goal: &mut Goal, chooses_cells: bool) {
    let (label, tooltip) = match goal {
        Goal::Hold { .. } => ("Held by", "The units that can hold it"),
        Goal::Destroy { .. } => ("Counts", "The units whose loss scores"),
        Goal::Exit { .. } => ("Open to", "The units that can leave by it"),
    };
    form(ui, "goal", |ui| {
        let (Goal::Hold { name, points, side, only, .. }
        | Goal::Destroy { name, points, side, only }
        | Goal::Exit { name, points, side, only, .. }) = goal;
        row(ui, "Name", "It may have none", |ui| widgets::typed(ui, name, name.clone(), widgets::FIELD_WIDTH));
        row(ui, "Points", "For each cell or unit. Below 0 it is a penalty", |ui| {
            widgets::number(ui, &mut points.0, -9999..=9999)
        });
        row(ui, "Scored by", "", |ui| side_choice(ui, table, side, "Any side"));
        row(ui, label, tooltip, |ui| widgets::filter(ui, table.scenario(), only, "All units"));
        if let Some(cells) = goal.cells_mut().filter(|_| chooses_cells) {
            row(ui, "Where", "", |ui| {
                ui.label(counted(cells.len(), "cell"));
                if !cells.is_empty() && ui.button("Clear").clicked() {
                    cells.clear();
                }
            });
        }
    });
    if chooses_cells && goal.cells_mut().is_some() {
        hint(ui, "Click or drag on the board to choose its cells, and again to take them out.");
    }
    if let Goal::Hold { keeps, each_turn, .. } = goal {
        flag(ui, keeps, "Stays held when the unit leaves", "Until an enemy stops there");
        flag(ui, each_turn, "Scores at the end of every turn", "Those points are never lost again");
    }
}

/// The goal to add, if one is picked.
fn add_menu(ui: &mut Ui) -> Option<Goal> {
    let menu = |ui: &mut Ui| new_goals().into_iter().filter(|(label, _)| ui.button(*label).clicked()).last();
    ui.menu_button("Add a goal…", menu).inner.flatten().map(|(_, goal)| goal)
}

fn new_goals() -> [(&'static str, Goal); 3] {
    let (name, points) = (String::new, Points(1));
    [
        ("Hold some cells", hold(Vec::new())),
        ("Destroy enemy units", Goal::Destroy { name: name(), points, side: None, only: None }),
        ("Exit from the board", Goal::Exit { name: name(), cells: Vec::new(), points, side: None, only: None }),
    ]
}

pub(super) fn hold(cells: Vec<Place>) -> Goal {
    Goal::Hold { name: String::new(), cells, points: Points(1), side: None, only: None, keeps: false, each_turn: false }
}
