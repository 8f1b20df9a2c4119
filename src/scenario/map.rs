//! The `map`: a text for each row, a symbol for each cell.

use super::Scenario;
use super::problem::{Problems, keys};
use crate::grid::{Board, CellId};
use crate::names::counted;
use crate::rules::{Terrain, TerrainId};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

pub const CLEAR_SYMBOL: char = '.';
pub const HOLE_SYMBOL: char = '_';

/// The cells of a board with no holes, row by row.
#[derive(Debug)]
pub struct MapSheet {
    cells: Vec<CellId>,
    /// Where each row starts among the cells, and then their count.
    starts: Vec<usize>,
}

fn symbols(row: &str) -> impl Iterator<Item = char> + '_ {
    row.chars().filter(|symbol| !symbol.is_whitespace())
}

impl MapSheet {
    pub fn new(shape: &Board) -> Self {
        let cells: Vec<CellId> = shape.cells().collect();
        let begins_row = |&place: &usize| {
            place == 0 || place == cells.len() || shape.cell(cells[place]).row != shape.cell(cells[place - 1]).row
        };
        Self { starts: (0..=cells.len()).filter(begins_row).collect(), cells }
    }

    fn rows(&self) -> impl ExactSizeIterator<Item = &[CellId]> {
        self.starts.windows(2).map(|row| &self.cells[row[0]..row[1]])
    }

    /// Each cell with its symbol, as far as the map goes.
    pub fn entries<'a>(&'a self, map: &'a [Arc<str>]) -> impl Iterator<Item = (CellId, char)> + 'a {
        self.rows().zip(map).flat_map(|(cells, row)| cells.iter().copied().zip(symbols(row)))
    }

    pub(super) fn holes(&self, map: &[Arc<str>]) -> Vec<CellId> {
        let rows = self.rows().zip(map).filter(|(_, row)| row.contains(HOLE_SYMBOL));
        rows.flat_map(|(cells, row)| {
            cells.iter().zip(symbols(row)).filter(|(_, symbol)| *symbol == HOLE_SYMBOL).map(|(&cell, _)| cell)
        })
        .collect()
    }

    /// A whole map from the symbol of each cell.
    pub fn write(&self, symbol_of: impl Fn(CellId) -> char) -> Vec<Arc<str>> {
        self.rows().map(|cells| cells.iter().map(|&cell| symbol_of(cell)).collect::<String>().into()).collect()
    }

    /// Changes the symbols of some cells, and leaves the spacing of each row as it was typed.
    pub fn mark(&self, shape: &Board, map: &mut Vec<Arc<str>>, cells: &[CellId], symbol: char) {
        if map.is_empty() {
            *map = self.write(|_| CLEAR_SYMBOL);
        }
        let mut places: Vec<usize> = cells.iter().map(|&cell| shape.reading_place(cell)).collect();
        places.sort_unstable();
        let row_of = |place: usize| self.starts.partition_point(|&start| start <= place) - 1;
        for in_row in places.chunk_by(|&a, &b| row_of(a) == row_of(b)) {
            let row = row_of(in_row[0]);
            let mut places = self.starts[row]..;
            let mut is_marked = || places.next().is_some_and(|place| in_row.binary_search(&place).is_ok());
            map[row] = map[row]
                .chars()
                .map(|old| if !old.is_whitespace() && is_marked() { symbol } else { old })
                .collect::<String>()
                .into();
        }
    }

    /// Checks the map against the board and the terrain, and hands over each cell that is not clear.
    pub(super) fn read(
        &self,
        scenario: &Scenario,
        legend: &FxHashMap<char, TerrainId>,
        problems: &mut Problems,
        mut paint: impl FnMut(CellId, TerrainId),
    ) {
        let map = &scenario.map;
        if !map.is_empty() && map.len() != self.rows().len() {
            let message = format!("the map has {}, but the board has {}", counted(map.len(), "row"), self.rows().len());
            problems.add(
                if map.len() > self.rows().len() { keys!["map", self.rows().len()] } else { keys!["map"] },
                message,
            );
        }
        let mut unknown = Vec::new();
        for (number, (cells, row)) in self.rows().zip(map).enumerate() {
            let mut count = 0;
            for symbol in symbols(row) {
                count += 1;
                if symbol == CLEAR_SYMBOL || symbol == HOLE_SYMBOL {
                    continue;
                }
                match (legend.get(&symbol), cells.get(count - 1)) {
                    (Some(&terrain), Some(&cell)) => paint(cell, terrain),
                    (None, _) if !problems.is_full() && !unknown.contains(&symbol) => {
                        unknown.push(symbol);
                        problems.add(keys!["map", number, symbol], unknown_symbol(symbol, &scenario.terrain));
                    }
                    _ => {}
                }
            }
            if count != cells.len() {
                let fault = if count < cells.len() { "short" } else { "long" };
                problems.add(
                    keys!["map", number],
                    format_args!(
                        "this map row is too {fault}: it has {}, but row {number} of the board has {}",
                        counted(count, "symbol"),
                        counted(cells.len(), "cell")
                    ),
                );
            }
        }
    }
}

fn unknown_symbol(symbol: char, terrain: &[Terrain]) -> String {
    let known = || terrain.iter().filter_map(|terrain| Some((terrain.symbol?, &terrain.name)));
    let help = match known().find(|(known, _)| known.to_lowercase().eq(symbol.to_lowercase())) {
        Some((meant, name)) => format!("did you mean '{meant}' ({name})?"),
        None => format!(
            "add a terrain with it, or use {}'.' (clear) or '_' (no cell)",
            known().take(12).map(|(known, name)| format!("'{known}' ({name}), ")).collect::<String>()
        ),
    };
    format!("unknown symbol '{symbol}' in the map; {help}")
}

/// Hands out symbols that no terrain has yet.
pub struct Symbols {
    taken: FxHashSet<char>,
    spare: Box<dyn Iterator<Item = char>>,
}

impl Symbols {
    pub fn besides(terrains: &[Terrain]) -> Self {
        let spare =
            ('a'..='z').chain('A'..='Z').chain('0'..='9').chain('À'..=char::MAX).filter(|c| c.is_alphanumeric());
        Self { taken: terrains.iter().filter_map(|terrain| terrain.symbol).collect(), spare: Box::new(spare) }
    }

    /// A letter of the name, if one is free.
    pub fn take(&mut self, name: &str) -> char {
        let own = name.chars().filter(|c| c.is_alphanumeric()).flat_map(|c| c.to_lowercase().chain(c.to_uppercase()));
        own.chain(&mut self.spare).find(|&symbol| self.taken.insert(symbol)).unwrap_or('?')
    }
}
