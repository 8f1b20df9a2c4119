//! Maps made in other programs. Whatever cannot be carried over is said in a note.

mod spreadsheet;
mod tiled;
mod tilesets;

use super::{CLEAR_SYMBOL, HOLE_SYMBOL, Scenario, Source, Symbols};
use crate::error::{Result, ensure, invalid};
use crate::files;
use crate::grid::{BoardSpec, Shape, TilingKind};
use crate::rules::{MOST_TERRAINS, Terrain};
use std::path::Path;

pub fn is_importable(path: &Path) -> bool {
    matches!(files::ending(path).as_str(), "tmx" | "csv" | "tsv")
}

/// The scenario, and the notes.
pub fn import(path: &Path) -> Result<(Scenario, Vec<String>)> {
    ensure!(is_importable(path), "cannot tell what {} is; a map to import ends in .tmx or .csv", path.display());
    let source = Source::open(path)?;
    let mut notes: Vec<String> = source
        .warnings
        .iter()
        .map(|warning| warning.trim_start_matches(&format!("{}: ", source.name)).to_owned())
        .collect();
    let read = if files::ending(path) == "tmx" { tiled::read } else { spreadsheet::read };
    let mut scenario = read(&source, &mut notes)?.into_scenario();
    scenario.name = Some(scenario.name).filter(|name| !name.is_empty()).unwrap_or_else(|| files::stem(path));
    Ok((scenario, notes))
}

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Clear,
    Hole,
    /// A place among the terrains.
    Of(u32),
}

/// A map as columns and rows.
struct Painted {
    name: String,
    board: BoardSpec,
    cols: usize,
    /// Row by row.
    squares: Vec<Square>,
    terrains: Vec<Terrain>,
}

impl Painted {
    fn new(tiling: TilingKind, cols: usize, rows: usize) -> Result<Self> {
        ensure!(cols > 0 && rows > 0, "the map has no cells");
        crate::grid::check_cell_count(cols as f64 * rows as f64)?;
        let board = BoardSpec::new(tiling, Shape::Rect { cols: cols as u64, rows: rows as u64 });
        Ok(Self { name: String::new(), board, cols, squares: vec![Square::Clear; cols * rows], terrains: Vec::new() })
    }

    fn add_terrain(&mut self, terrain: Terrain) -> Result<Square> {
        if self.terrains.len() >= MOST_TERRAINS {
            return Err(invalid!("the map has more kinds of cell than the limit of {MOST_TERRAINS} terrains"));
        }
        self.terrains.push(terrain);
        Ok(Square::Of(self.terrains.len() as u32 - 1))
    }

    fn into_scenario(mut self) -> Scenario {
        let mut symbols = Symbols::besides(&self.terrains);
        self.terrains
            .iter_mut()
            .for_each(|terrain| terrain.symbol = terrain.symbol.or_else(|| Some(symbols.take(&terrain.name))));
        let symbol = |square: &Square| match *square {
            Square::Clear => CLEAR_SYMBOL,
            Square::Hole => HOLE_SYMBOL,
            Square::Of(terrain) => self.terrains[terrain as usize].symbol.unwrap_or(CLEAR_SYMBOL),
        };
        let map = self.squares.chunks(self.cols).map(|row| row.iter().map(symbol).collect::<String>().into()).collect();
        Scenario { name: self.name, terrain: self.terrains, map, ..Scenario::new(self.board) }
    }
}
