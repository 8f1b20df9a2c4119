//! Choosing a goal's cells on the board.

use crate::app::ui::build::tools::Stroke;
use crate::app::ui::controls::Controls;
use crate::edit::Edit;
use crate::game::Table;
use crate::geometry::Point;
use crate::grid::CellId;

pub(super) fn cells_of(table: &Table, goal: usize) -> impl Iterator<Item = CellId> + '_ {
    table.objectives().filter(move |&(_, own, _)| own == goal).map(|(cell, ..)| cell)
}

/// A stroke that begins on one of the goal's cells takes cells out, and any other adds them.
pub fn press(stroke: &mut Stroke, goal: usize, at: Point, is_shifted: bool, controls: &mut Controls) {
    let table = controls.table();
    let pressed = table.board().pick(at);
    stroke.adds_cells = !is_shifted && !cells_of(table, goal).any(|cell| Some(cell) == pressed);
    sweep(stroke, goal, &[at], controls);
}

pub fn sweep(stroke: &Stroke, goal: usize, trail: &[Point], controls: &mut Controls) {
    let table = controls.table();
    let board = table.board();
    let mut cells: Vec<CellId> = trail.iter().filter_map(|&at| board.pick(at)).collect();
    cells.dedup();
    cells.retain(|&cell| cells_of(table, goal).any(|own| own == cell) != stroke.adds_cells);
    if !cells.is_empty() {
        let edit = if stroke.adds_cells { Edit::AddGoalCells } else { Edit::RemoveGoalCells };
        stroke.send(controls, edit(goal, cells.into_iter().map(|cell| board.cell(cell)).collect()));
    }
}
