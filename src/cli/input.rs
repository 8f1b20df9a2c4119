//! The arguments that several commands share.

use super::output::warn;
use crate::error::Result;
use crate::files::{Existing, Guard};
use crate::format::Source;
use crate::game::{Game, Subject, Table, Who};
use crate::geometry::Bearing;
use crate::grid::{CellId, Place};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct ScenarioArg {
    /// A scenario file, or the name of a sample.
    scenario: PathBuf,
}

impl ScenarioArg {
    pub fn open(&self) -> Result<Table> {
        read(&Source::open_or_sample(&self.scenario)?)
    }

    /// Of a saved game, the position before its first action.
    pub fn open_set_up(&self) -> Result<Table> {
        open_set_up(&self.scenario)
    }

    /// Keeps what is made from `table` off the scenario's file and its pictures.
    pub fn guard(&self, table: &Table) -> Guard {
        Guard::new(Existing::Replace).sparing([self.scenario.clone()]).sparing(table.set_up().picture_paths())
    }
}

/// A scenario, or the position before the first action of a saved game.
pub fn open_set_up(path: &Path) -> Result<Table> {
    let source = Source::open_or_sample(path)?;
    if source.is_game() { Ok(Game::read(&source)?.set_up().clone()) } else { read(&source) }
}

/// A scenario, or the last position of a saved game.
pub fn read(source: &Source) -> Result<Table> {
    if source.is_game() {
        let table = Game::read(source)?.now().clone();
        if let Some(warning) = table.outside_picture_warning() {
            warn(format_args!("warning: {warning}"));
        }
        return Ok(table);
    }
    let table = Table::read(source)?;
    for warning in table.warnings() {
        warn(warning);
    }
    Ok(table)
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("who").args(["unit", "from"]).required(true))]
pub struct WhoArgs {
    /// A unit, by name.
    #[arg(long, value_name = "NAME")]
    unit: Option<String>,
    /// A cell to start from, ignoring all units: col,row, a label, an area's name, or center.
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    from: Option<String>,
    /// Degrees clockwise from the grid's up.
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true)]
    facing: Option<Bearing>,
    /// A rule to count by, in place of the scenario's.
    #[arg(long, value_name = "NAME")]
    rule: Option<String>,
}

impl WhoArgs {
    pub fn subject(&self, table: &Table) -> Result<Subject> {
        table.subject(Who {
            unit: self.unit.as_deref(),
            from: self.from.clone().map(Place::Named).as_ref(),
            facing: self.facing,
        })
    }

    pub fn rule(&self) -> Option<&str> {
        self.rule.as_deref()
    }
}

/// The middle of the circle that rules are judged against.
#[derive(clap::Args)]
pub struct CenterArg {
    /// The cell to count from.
    #[arg(long, value_name = "CELL", default_value = "center", allow_hyphen_values = true)]
    from: String,
}

impl CenterArg {
    pub fn cell(&self, table: &Table) -> Result<CellId> {
        table.board().find(&self.from)
    }
}
