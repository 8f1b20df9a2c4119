//! `sandtable import`.

use super::{Output, warn};
use crate::error::{Result, ensure};
use crate::files;
use crate::geometry::Length;
use crate::grid::TilingKind;
use crate::names::counted;
use crate::scenario::{Table, tidy};
use serde_json::json;
use std::path::PathBuf;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Grid {
    Square,
    #[value(alias = "hexflat")]
    HexFlat,
    #[value(alias = "hexpointy")]
    HexPointy,
    Triangle,
    Brick,
}

#[derive(clap::Args)]
pub struct Args {
    /// A Tiled map (.tmx), or a spreadsheet (.csv) with a terrain name or symbol in each cell.
    file: PathBuf,
    /// The scenario to write.
    #[arg(short, long, value_name = "SCENARIO")]
    output: PathBuf,
    /// The tiling [default: the Tiled map's own, or squares].
    #[arg(long, value_enum, ignore_case = true)]
    tiling: Option<Grid>,
    /// [default: 25mm]
    #[arg(long, value_name = "LENGTH")]
    cell_size: Option<Length>,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        ensure!(
            self.file.canonicalize().ok().is_none_or(|own| Some(own) != self.output.canonicalize().ok()),
            "the scenario would replace the map that it is made from; give it another name"
        );
        let imported = Table::import(&self.file)?;
        let (mut scenario, notes) = ((*imported.scenario).clone(), imported.warnings());
        let tiling = self.tiling.map(|grid| match grid {
            Grid::Square => TilingKind::Square,
            Grid::HexFlat => TilingKind::HexFlat,
            Grid::HexPointy => TilingKind::HexPointy,
            Grid::Triangle => TilingKind::Triangle,
            Grid::Brick => TilingKind::Brick,
        });
        scenario.board.tiling = tiling.or(scenario.board.tiling);
        scenario.board.cell_size = self.cell_size.unwrap_or(scenario.board.cell_size);
        let table = Table::checked(scenario, PathBuf::new(), Some(&imported))?;
        files::write(&self.output, tidy(&*table.scenario)?.as_bytes())?;

        notes.iter().for_each(|note| warn(format_args!("{}: {note}", self.file.display())));
        let (cells, terrains) = (table.board().cell_count(), table.scenario.terrain.len());
        let costs = if table.scenario.terrain.iter().all(|terrain| terrain.cost.is_one()) {
            " Every terrain costs 1 until you say otherwise."
        } else {
            ""
        };
        let text = format!(
            "Wrote {}: {}, {}.{costs}",
            self.output.display(),
            counted(cells, "cell"),
            counted(terrains, "terrain")
        );
        out.answer(&json!({"cells": cells, "terrains": terrains, "notes": notes}), text)
    }
}
