//! `sandtable regrid`.

use crate::cli::input;
use crate::cli::output::{MOST_LISTED, Output};
use crate::cli::saving;
use crate::error::Result;
use crate::files::{Existing, Guard};
use crate::format::{Rewritten, Source, tidy};
use crate::game::Table;
use crate::geometry::Length;
use crate::names::counted;
use crate::regrid::{Regridded, Target, regrid_with_progress, tiling_named};
use crate::scenario::Scenario;
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct RegridArgs {
    /// A scenario file, or the name of a sample.
    scenario: PathBuf,
    /// Triangle, Square, HexFlat, HexPointy, Brick, Cairo, Pentagon15, a uniform tiling such as 4.8.8, or
    /// Periodic(..) as a scenario writes it.
    #[arg(long)]
    tiling: String,
    /// The field keeps its size, so smaller cells are more cells [default: an edge step keeps its length].
    #[arg(long, value_name = "LENGTH")]
    cell_size: Option<Length>,
    /// The scenario to write. A different file of that name is kept, as FILE.bak.
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl RegridArgs {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let target = Target { cell_size: self.cell_size, ..tiling_named(&self.tiling)?.into() };
        let source = Source::open_or_sample(&self.scenario)?;
        let mut old = input::read(&source)?;
        if source.is_game() {
            old = Table::checked(old.as_scenario(), old.folder().clone(), Some(&old))?;
        }
        let guard = Guard::new(Existing::BackUp).sparing([self.scenario.clone()]).sparing(old.set_up().picture_paths());
        guard.check(&self.output)?;

        let (Regridded { table, notes }, written) = saving::with_progress(&self.output, |job| {
            let mut regridded = regrid_with_progress(&old, &target, |share| job.report(0.8 * share))?;
            let text = self.text_of(&mut regridded, &source)?;
            job.report(1.0)?;
            Ok((regridded, guard.write(&self.output, text.as_bytes())?))
        })?;
        saving::tell_of_backup(&self.output, &written);

        let cells = table.board().cell_count();
        let cell_size = table.scenario().board.cell_size;
        let mut text = format!("Wrote {}: {} of {cell_size}.", self.output.display(), counted(cells, "cell"));
        for note in notes.iter().take(MOST_LISTED) {
            text += &format!("\n- {note}");
        }
        if notes.len() > MOST_LISTED {
            text += &format!("\n.. and {} more; --json lists them all.", notes.len() - MOST_LISTED);
        }
        out.answer(&json!({"cells": cells, "cell_size_mm": cell_size.mm(), "notes": notes}), text)
    }

    /// The old file's text, changed as little as can be.
    fn text_of(&self, regridded: &mut Regridded, source: &Source) -> Result<String> {
        let folder = self.output.parent().unwrap_or(Path::new(""));
        let scenario = Scenario::clone(regridded.table.scenario()).with_pictures_moved(&source.folder, folder);
        let text = if source.is_game() {
            regridded.notes.push("The game's last position is the new set-up; its log is left behind.".to_owned());
            tidy(&scenario)?
        } else {
            let Rewritten { text, keeps_comments } = source.rewritten(&scenario)?;
            if !keeps_comments {
                regridded.notes.push("The file's comments could not be kept.".to_owned());
            }
            text
        };
        // A file that is too large to be read again is refused.
        Source::from_text("new scenario", &text)?;
        Ok(text)
    }
}
