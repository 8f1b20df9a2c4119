//! What the board shows of turns and victory while it is built: each goal's worth, and the units that arrive later.

use super::goal_cells::cells_of;
use crate::app::ui::controls::Controls;
use crate::color::Color;
use crate::draw::{Drawing, Path, Pen, Text, palette};
use crate::game::narration;
use crate::geometry::{Bounds, point};
use crate::names;

/// The height of a plate's letters, in points on the screen.
const LETTERS: f64 = 11.0;
/// How wide a cell must be on the screen to have a plate.
const SMALLEST_LABELLED: f64 = 16.0;

/// `open` is the goal whose cells are being chosen, and `pixel` the size on the board of a point on the screen.
pub fn draw(controls: &Controls, open: Option<usize>, pixel: f64, aids: &mut Drawing) {
    let board = controls.table().board();
    let visible = controls.view.visible().grown(board.cell_width());
    for cell in open.into_iter().flat_map(|goal| cells_of(controls.table(), goal)) {
        if Bounds::around(board.center(cell), board.cell_width()).meets(visible) {
            let pen = Pen::new(palette::SELECTION, 2.0 * pixel);
            aids.shape(Path::of_polygon(&board.outline(cell)), palette::SELECTION.with_opacity(0.2), pen);
        }
    }
    let letters = (board.mark_width() >= SMALLEST_LABELLED * pixel).then_some(LETTERS * pixel);
    waiting_units(controls, visible, letters, aids);
    if let Some(letters) = letters {
        goal_plates(controls, letters, aids);
    }
}

/// Each is veiled, and says when it comes.
fn waiting_units(controls: &Controls, visible: Bounds, letters: Option<f64>, aids: &mut Drawing) {
    let table = controls.table();
    if table.scenario().units.iter().all(|unit| unit.arrives.is_none()) {
        return;
    }
    for counter in controls.model.counters.on(table) {
        let is_seen = Bounds::around(counter.center, counter.radius).meets(visible);
        let Some(turn) = table.unit(counter.unit()).arrives.filter(|_| is_seen) else { continue };
        aids.fill(Path::of_circle(counter.center, 1.1 * counter.radius), Color::WHITE.with_opacity(0.55));
        if let Some(letters) = letters {
            let color = palette::side(table, table.side_of(counter.unit()));
            aids.plate(Text::new(format!("turn {turn}"), counter.center, letters, palette::on(color)), color);
        }
    }
}

/// One for each goal, over its topmost cell.
fn goal_plates(controls: &Controls, letters: f64, aids: &mut Drawing) {
    let table = controls.table();
    let Some((victory, rule)) = table.scenario().victory.as_ref().zip(table.rulebook().play().victory.as_ref()) else {
        return;
    };
    let board = table.board();
    let mut labelled = Vec::new();
    for (goal, compiled) in victory.goals.iter().zip(&rule.goals) {
        let cells = rule.objectives[compiled.objectives.clone()].iter().map(|&(cell, _)| cell);
        let Some(cell) = cells.min_by(|&a, &b| board.center(a).y.total_cmp(&board.center(b).y)) else { continue };
        let (seat, room) = board.seat(cell);
        let below = labelled.iter().filter(|&&other| other == cell).count();
        labelled.push(cell);
        let at = seat - point(0.0, room.min(0.55 * board.mark_width()) + 1.4 * letters * below as f64);
        let words = format!("{}: {}", names::clipped(narration::goals::title(goal)), compiled.points);
        let color = compiled.side.map_or(palette::INK, |side| palette::side(table, side));
        aids.plate(Text::new(words, at, letters, palette::on(color)), color);
    }
}
