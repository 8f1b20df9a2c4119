//! Gives a scenario another board, carrying over what is painted and placed on it.

use super::edit::cut_roads;
use crate::error::{Result, invalid};
use crate::grid::{Board, BoardSpec, CellId, Place, Shape, Touch};
use crate::names::counted;
use crate::scenario::{CLEAR_SYMBOL, HOLE_SYMBOL, MapSheet, Scenario, Table};
use rustc_hash::FxHashMap;

pub struct Reshaping {
    pub scenario: Scenario,
    lost_cells: usize,
    lost_lines: usize,
    moved_units: usize,
}

/// Which cell of the new board an old one becomes.
fn matcher<'a>(
    old: &'a Board,
    from: &BoardSpec,
    new: &'a Board,
    to: &BoardSpec,
) -> Box<dyn Fn(CellId) -> Option<CellId> + 'a> {
    let is_hexagon = |spec: &BoardSpec| matches!(spec.shape, Some(Shape::Hexagon { .. }));
    let placing = |spec: &BoardSpec| match spec.shape {
        Some(Shape::Fit { angle, center, .. }) if center.is_some() || angle.degrees() != 0.0 => {
            Some((angle, center, spec.cell_size))
        }
        _ => None,
    };
    if new.is_area_map() {
        let keeps_order = old.is_area_map() && old.cell_count() == new.cell_count();
        Box::new(
            move |cell| {
                if keeps_order { Some(cell) } else { new.find(&old.label(cell).filter(|_| old.is_area_map())?).ok() }
            },
        )
    } else if is_hexagon(from) || is_hexagon(to) {
        // A hexagon grows on all sides.
        let (before, after, scale) =
            (old.center(old.middle()), new.center(new.middle()), new.cell_width() / old.cell_width());
        Box::new(move |cell| new.pick(after + (old.center(cell) - before) * scale))
    } else if placing(from) != placing(to)
        && matches!((&from.shape, &to.shape), (Some(Shape::Fit { .. }), Some(Shape::Fit { .. })))
    {
        // The grid slides over the table, and what is on the table stays put.
        Box::new(move |cell| new.pick(old.center(cell) + old.origin() - new.origin()))
    } else {
        Box::new(move |cell| new.at(old.cell(cell)))
    }
}

impl Reshaping {
    pub fn new(table: &Table, spec: BoardSpec) -> Result<Self> {
        let (old, mut scenario) = (&*table.layout.shape, (*table.scenario).clone());
        let board = spec.lay_out().map_err(|mut faults| faults.swap_remove(0).error)?;
        let moved = matcher(old, &scenario.board, &board, &spec);

        let (mut symbols, mut lost_cells) = (FxHashMap::default(), 0);
        for (cell, symbol) in table.layout.sheet.entries(&scenario.map).filter(|&(_, symbol)| symbol != CLEAR_SYMBOL) {
            match moved(cell) {
                Some(cell) => _ = symbols.insert(cell, symbol),
                None => lost_cells += usize::from(symbol != HOLE_SYMBOL),
            }
        }
        let exists = |cell: &CellId| symbols.get(cell) != Some(&HOLE_SYMBOL);
        let new_cell = |place: &Place| moved(table.board().resolve(place).ok()?).filter(exists);
        let carry = |place: &mut Place| {
            let cell = new_cell(place);
            // A label or a name that still means the right cell is left as it was typed.
            if let Some(cell) = cell.filter(|&cell| board.resolve(place).ok() != Some(cell)) {
                *place = board.place(cell);
            }
            cell.is_some()
        };
        let touch = |a: &Place, b: &Place| board.touch(new_cell(a)?, new_cell(b)?);

        let lines = |scenario: &Scenario| {
            let steps = scenario.roads.iter().map(|road| road.through.len().saturating_sub(1));
            scenario.borders.iter().map(|border| border.between.len()).chain(steps).sum::<usize>()
                + scenario.notes.len()
        };
        let lines_before = lines(&scenario);
        for border in &mut scenario.borders {
            border
                .between
                .retain_mut(|(a, b)| matches!(touch(a, b), Some(Touch::Edge | Touch::Lane)) && carry(a) && carry(b));
        }
        cut_roads(&mut scenario.roads, |a, b| touch(a, b).is_none());
        scenario.roads.iter_mut().for_each(|road| road.through.retain_mut(carry));
        scenario.notes.retain_mut(|note| carry(&mut note.at));
        scenario.expect.iter_mut().flat_map(|expectation| expectation.places_mut()).for_each(|place| _ = carry(place));

        let mut taken: Vec<CellId> = scenario.units.iter().filter_map(|unit| new_cell(&unit.at)).collect();
        let mut moved_units = 0;
        for (unit, piece) in scenario.units.iter_mut().zip(&table.pieces) {
            if !carry(&mut unit.at) {
                let wanted = old.center(piece.cell) * (board.cell_width() / old.cell_width());
                let away = |cell: &CellId| board.center(*cell).distance(wanted);
                let free = board
                    .cells()
                    .filter(|cell| exists(cell) && !taken.contains(cell))
                    .min_by(|a, b| away(a).total_cmp(&away(b)));
                let cell = free.ok_or_else(|| invalid!("that board has no room for {}", unit.name))?;
                taken.push(cell);
                (unit.at, moved_units) = (board.place(cell), moved_units + 1);
            }
        }
        let is_same_layout =
            board.cell_count() == old.cell_count() && old.cells().all(|cell| moved(cell) == Some(cell));
        if !is_same_layout || board.is_area_map() {
            scenario.map = if symbols.is_empty() {
                Vec::new()
            } else {
                MapSheet::new(&board).write(|cell| symbols.get(&cell).copied().unwrap_or(CLEAR_SYMBOL))
            };
        }
        let lost_lines = lines_before - lines(&scenario);
        Ok(Self { scenario: Scenario { board: spec, ..scenario }, lost_cells, lost_lines, moved_units })
    }

    /// What does not carry over, if anything.
    pub fn losses(&self) -> Option<String> {
        let parts = [
            (self.lost_cells, "painted cell", "left off"),
            (self.lost_lines, "piece", "of road, border or note left off"),
            (self.moved_units, "unit", "moved onto the board"),
        ];
        let parts: Vec<String> = parts
            .iter()
            .filter(|part| part.0 > 0)
            .map(|&(count, noun, fate)| format!("{} {fate}", counted(count, noun)))
            .collect();
        (!parts.is_empty()).then(|| parts.join("; ") + ".")
    }
}
