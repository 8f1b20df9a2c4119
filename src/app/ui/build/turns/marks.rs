//! What the board shows of turns and victory while it is built: each goal's worth, and the units that arrive later.

use super::goal_cells::cells_of;
use crate::app::ui::controls::Controls;
use crate::color::Color;
use crate::draw::{Counter, Drawing, Item, MapName, Path, Pen, Text, palette};
use crate::game::{Table, narration};
use crate::geometry::{Bounds, Point, point};
use crate::grid::{Board, CellId};
use crate::names;

/// The height of a plate's letters, in points on the screen.
const LETTERS: f64 = 11.0;
/// How wide a cell must be on the screen to have a plate.
const SMALLEST_LABELLED: f64 = 16.0;
const MOST_CELLS_TRIED: usize = 8;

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
        let mut counters = controls.model.counters.on(&controls.model.scene);
        counters.retain(|counter| Bounds::around(counter.center, 3.0 * counter.radius).meets(visible));
        let map_names = controls.model.scene.names_in(visible);
        goal_plates(controls.table(), &counters, &map_names, letters, aids);
    }
}

/// Each is veiled, and says when it comes.
fn waiting_units(controls: &Controls, visible: Bounds, letters: Option<f64>, aids: &mut Drawing) {
    let table = &controls.model.scene.table;
    if table.scenario().units.iter().all(|unit| unit.arrives.is_none()) {
        return;
    }
    for counter in controls.model.counters.on(&controls.model.scene) {
        let is_seen = Bounds::around(counter.center, counter.radius).meets(visible);
        let Some(turn) = table.unit(counter.unit()).arrives.filter(|_| is_seen) else { continue };
        aids.fill(counter.outline(), Color::WHITE.with_opacity(0.55));
        if let Some(letters) = letters {
            let color = palette::side(table, table.side_of(counter.unit()));
            aids.plate(Text::new(format!("turn {turn}"), counter.center, letters, palette::on(color)), color);
        }
    }
}

/// One for each goal, at one of its topmost cells, and clear of the units and of all names where that can be.
fn goal_plates(table: &Table, counters: &[Counter], map_names: &[MapName], letters: f64, aids: &mut Drawing) {
    let Some((victory, rule)) = table.scenario().victory.as_ref().zip(table.rulebook().play().victory.as_ref()) else {
        return;
    };
    let board = table.board();
    let mut taken: Vec<Bounds> =
        counters.iter().flat_map(covered_by).chain(map_names.iter().map(|name| name.bounds)).collect();
    for (goal, compiled) in victory.goals.iter().zip(&rule.goals) {
        let mut cells: Vec<_> = rule.objectives[compiled.objectives.clone()].iter().map(|&(cell, _)| cell).collect();
        cells.sort_by(|&a, &b| board.center(a).y.total_cmp(&board.center(b).y));
        let words = format!("{}: {}", names::clipped(narration::goals::title(goal)), compiled.points);
        let color = compiled.side.map_or(palette::INK, |side| palette::side(table, side));
        let spots = cells.into_iter().take(MOST_CELLS_TRIED).flat_map(|cell| spots_at(board, cell, letters));
        let plates = spots.map(|at| Text::new(words.clone(), at, letters, palette::on(color)));
        let overlaps = |plate: &Text| {
            let own = plate.plate_bounds();
            taken.iter().filter(|other| other.meets(own)).count()
        };
        if let Some(plate) = plates.min_by_key(overlaps) {
            taken.push(plate.plate_bounds());
            aids.plate(plate, color);
        }
    }
}

/// Where a cell's plate may go, the best first: its top, middle and foot, and then a line further out.
fn spots_at(board: &Board, cell: CellId, letters: f64) -> [Point; 5] {
    let (seat, room) = board.seat(cell);
    let edge = room.min(0.55 * board.mark_width());
    let beyond = edge + 1.6 * letters;
    [-edge, 0.0, edge, -beyond, beyond].map(|down| seat + point(0.0, down))
}

/// A counter's face and its name.
fn covered_by(counter: &Counter) -> Vec<Bounds> {
    let mut covered = vec![Bounds::around(counter.center, 0.8 * counter.radius)];
    for item in &counter.name_plate().0 {
        if let Item::Text(name) = item {
            covered.push(name.plate_bounds());
        }
    }
    covered
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Scene, Style};
    use crate::format::Source;

    #[test]
    fn a_goals_plate_covers_no_name_on_the_map() {
        let text = r#"(version: 2, style: Atlas, board: (tiling: Square, shape: Rect(cols: 5, rows: 5)),
            victory: (turns: 3, goals: [Hold(name: "Millford", cells: [(2, 2)])]),
            notes: [(at: (2, 1), text: "Long\nMeadow\nFarm")])"#;
        let scene = Scene::bare(Table::parse(text).unwrap(), Style::default());
        let map_names = scene.names_in(scene.bounds());
        let is_clear = |avoided: &[MapName]| {
            let mut drawing = Drawing::default();
            goal_plates(&scene.table, &[], avoided, 0.2 * scene.table.board().mark_width(), &mut drawing);
            let Some(Item::Text(plate)) = drawing.0.last() else { panic!("there is a goal") };
            map_names.iter().all(|name| !name.bounds.meets(plate.plate_bounds()))
        };
        assert!(is_clear(&map_names) && !is_clear(&[]));
    }

    #[test]
    fn a_goals_plate_covers_no_name_and_no_other_plate() {
        let text = r#"(board: (tiling: Square, shape: Rect(cols: 5, rows: 5)),
            victory: (turns: 3, goals: [Hold(name: "Mill", cells: [(2, 2)]), Hold(name: "Well", cells: [(2, 2)])]),
            units: [(name: "Millers", side: "Blue", at: (2, 1))])"#;
        let table = Table::read(&Source::from_bytes("test", text.as_bytes())).unwrap();
        let counters = Counter::all(&table);
        let mut drawing = counters[0].name_plate();
        goal_plates(&table, &counters, &[], 0.2 * table.board().mark_width(), &mut drawing);
        let plate = |item: &Item| if let Item::Text(text) = item { Some(text.plate_bounds()) } else { None };
        let [name, mill, well] = drawing.0.iter().filter_map(plate).collect::<Vec<_>>()[..] else {
            panic!("there are a name and two goals")
        };
        assert!(!name.meets(mill) && !name.meets(well) && !mill.meets(well));
    }
}
