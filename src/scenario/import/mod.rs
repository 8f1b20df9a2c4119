//! Maps made in other programs. Whatever cannot be carried over is said in a note.

mod error;
mod notes;
mod options;
mod properties;
mod sheet;
mod terrain_map;
mod tiled;

pub use options::{ImportOptions, Separator, Title};
pub use tiled::LayerChoice;

use crate::error::Result;
use crate::files;
use crate::format::Source;
use crate::scenario::Scenario;
use error::ImportError;
use notes::{ImportNote, Notes};
use std::path::{Path, PathBuf};

const TILED_ENDINGS: [&str; 3] = ["tmx", "tmj", "json"];
const SHEET_ENDINGS: [&str; 2] = ["csv", "tsv"];

pub fn is_importable(path: &Path) -> bool {
    is_sheet(path) || TILED_ENDINGS.contains(&files::ending(path).as_str())
}

pub fn is_sheet(path: &Path) -> bool {
    SHEET_ENDINGS.contains(&files::ending(path).as_str())
}

/// The tile layers of a Tiled map, lowest first, without unpacking them. None if it cannot be read.
pub fn tile_layers(path: &Path) -> Vec<LayerChoice> {
    if !TILED_ENDINGS.contains(&files::ending(path).as_str()) {
        return Vec::new();
    }
    Source::open(path).and_then(|source| tiled::list_layers(&source)).unwrap_or_default()
}

/// Whether the file is a map that could be imported in more ways than one.
pub fn has_import_choices(path: &Path) -> bool {
    files::is_file(path) && (is_sheet(path) || tile_layers(path).len() > 1)
}

/// A map from another program, as a scenario that is still to be checked.
pub struct Import {
    pub path: PathBuf,
    pub scenario: Scenario,
    /// Those that matter most come first.
    pub notes: Vec<ImportNote>,
    /// The map, and the tilesets, pictures and project that it draws on.
    pub inputs: Vec<PathBuf>,
    /// A Tiled map's tile layers, lowest first.
    pub layers: Vec<LayerChoice>,
    /// Whether it is a sheet with a row for each cell.
    pub is_cell_list: bool,
}

impl Import {
    pub fn read(path: &Path, options: &ImportOptions) -> Result<Self> {
        if matches!(files::ending(path).as_str(), "tsx" | "tsj") {
            return Err(ImportError::Tileset { path: path.to_owned() }.into());
        }
        if !is_importable(path) {
            return Err(ImportError::UnknownFormat { path: path.to_owned() }.into());
        }
        options.check_fits(is_sheet(path))?;
        let source = Source::open(path)?;
        let mut notes = Notes::default();
        if let Some(doubt) = source.encoding_doubt {
            notes.warning(doubt);
        }

        let mut inputs = vec![path.to_owned()];
        let mut layers = Vec::new();
        let mut is_cell_list = false;
        let terrain_map;
        if is_sheet(path) {
            (terrain_map, is_cell_list) = sheet::read(&source, options, &mut notes)?;
        } else {
            (terrain_map, layers) = tiled::read(&source, &options.layers, &mut inputs, &mut notes)?;
        }
        let mut scenario = terrain_map.into_scenario(&mut notes);
        if scenario.name.is_empty() {
            scenario.name = files::stem(path);
        }
        if let Some(tiling) = &options.tiling {
            scenario.board.tiling = Some(tiling.clone());
        }
        if let Some(size) = options.cell_size {
            scenario.board.cell_size = size;
        }
        Ok(Self { path: path.to_owned(), scenario, notes: notes.in_order(), inputs, layers, is_cell_list })
    }

    /// The notes as the command prints them.
    pub fn note_lines(&self) -> Vec<String> {
        self.notes.iter().map(ImportNote::to_string).collect()
    }
}
