//! The tool that makes cells objectives. Each stroke from a bare cell is a goal of its own.

use super::victory_form::usual_victory;
use super::{goal_cells, goal_forms};
use crate::app::ui::board_input::Input;
use crate::app::ui::build::tools::{Page, Stroke, Tools};
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{anchored, hint, read_back, section};
use crate::edit::Edit;
use crate::game::narration;
use crate::geometry::Point;
use crate::grid::CellId;
use bevy_egui::egui::{Key, Ui};

/// A press on an objective chooses it, so that a drag from there enlarges it.
pub fn press(stroke: &mut Stroke, chosen: &mut Option<usize>, at: Point, rubs_out: bool, controls: &mut Controls) {
    let table = controls.table();
    stroke.adds_cells = !rubs_out;
    if rubs_out {
        sweep(stroke, chosen, &[at], controls);
        return;
    }
    let cell = table.board().pick(at);
    *chosen = table.objectives().find(|&(own, ..)| Some(own) == cell).map(|(_, goal, _)| goal);
    if let Some(cell) = cell.filter(|_| chosen.is_none()) {
        let mut victory = table.scenario().victory.clone().unwrap_or_else(usual_victory);
        *chosen = Some(victory.goals.len());
        victory.goals.push(goal_forms::hold(vec![table.board().place(cell)]));
        stroke.send(controls, Edit::Victory(Some(victory)));
    }
}

pub fn sweep(stroke: &Stroke, chosen: &mut Option<usize>, trail: &[Point], controls: &mut Controls) {
    if stroke.adds_cells {
        if let Some(goal) = *chosen {
            goal_cells::sweep(stroke, goal, trail, controls);
        }
        return;
    }
    let table = controls.table();
    let board = table.board();
    let mut cells: Vec<CellId> = trail.iter().filter_map(|&at| board.pick(at)).collect();
    cells.dedup();
    cells.retain(|&cell| table.objectives().any(|(own, ..)| own == cell));
    if !cells.is_empty() {
        // Its place may now be another goal's.
        *chosen = None;
        stroke.send(controls, Edit::RemoveObjectives(cells.into_iter().map(|cell| board.cell(cell)).collect()));
    }
}

pub fn keys(chosen: &mut Option<usize>, input: &Input, controls: &mut Controls) {
    if input.key(Key::Delete) || input.key(Key::Backspace) {
        remove(chosen, controls);
    } else if input.key(Key::Escape) {
        *chosen = None;
    }
}

fn remove(chosen: &mut Option<usize>, controls: &mut Controls) {
    let Some((place, mut victory)) = chosen.take().zip(controls.table().scenario().victory.clone()) else { return };
    if victory.goals.get(place).is_some_and(|goal| !goal.cells().is_empty()) {
        victory.goals.remove(place);
        controls.edit(Edit::Victory(Some(victory)));
    }
}

pub fn form(ui: &mut Ui, controls: &mut Controls, tools: &mut Tools) {
    let table = controls.table();
    let old = &table.scenario().victory;
    let mut victory = old.clone();
    let chosen = tools.choices.objective;
    let goal = victory.as_mut().zip(chosen).and_then(|(victory, place)| victory.goals.get_mut(place));
    if let Some(goal) = goal.filter(|goal| !goal.cells().is_empty()) {
        section(ui, "This objective");
        anchored(ui, chosen, |ui| goal_forms::goal_form(ui, table, goal, false));
        read_back(ui, &goal_forms::sentence(table, goal));
        controls.edit_if_changed(old, victory, Edit::Victory);
        if ui.button("Remove it").on_hover_text("Remove this objective  (Delete)").clicked() {
            remove(&mut tools.choices.objective, controls);
        }
    } else {
        hint(ui, "Click a cell to make it an objective, or drag over several. Click an objective to change it.");
    }
    if let Some(victory) = old {
        ui.separator();
        hint(ui, narration::goals::ending(victory).join(" "));
    }
    if ui.button("Other goals, and the last turn…").clicked() {
        tools.page = Page::Turns;
    }
}
