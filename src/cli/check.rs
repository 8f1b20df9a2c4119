//! `sandtable check`.

use super::{Output, input, warn};
use crate::draw::{Scene, Style};
use crate::error::{Error, Result, ensure};
use crate::names::counted;
use crate::scenario::{Source, Table};
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Scenario files, or names of samples.
    #[arg(required = true)]
    scenarios: Vec<PathBuf>,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let (mut files, mut failures) = (Vec::new(), 0);
        for path in &self.scenarios {
            let name = path.display().to_string();
            match check(path) {
                Ok(table) => {
                    let (cells, units, expectations) =
                        (table.board().cell_count(), table.scenario.units.len(), table.scenario.expect.len());
                    files.push(json!({"file": name, "ok": true, "cells": cells, "units": units, "expectations": expectations, "warnings": table.warnings()}));
                    if !out.wants_json {
                        out.line(format_args!(
                            "{name}: ok ({}, {}, {} met)",
                            counted(cells, "cell"),
                            counted(units, "unit"),
                            counted(expectations, "expectation")
                        ))?;
                    }
                }
                Err(error) => {
                    failures += 1;
                    warn(format_args!("{}{error}", if matches!(error, Error::Mistakes(_)) { "" } else { "error: " }));
                    files.push(json!({"file": name, "ok": false, "error": error.to_string()}));
                }
            }
        }
        if out.wants_json {
            out.json(&json!({"ok": failures == 0, "files": files}))?;
        }
        ensure!(failures == 0, "{failures} of {} did not pass", counted(files.len(), "file"));
        Ok(())
    }
}

fn check(path: &Path) -> Result<Table> {
    let source = Source::open_or_sample(path)?;
    let table = input::read(&source)?;
    // A game has moved on from the positions that its scenario's expectations are about.
    let failed = if source.is_game() { Vec::new() } else { table.failed_expectations() };
    if !failed.is_empty() {
        return Err(Error::Mistakes(source.explain("expectation failed", &failed)));
    }
    Ok(Scene::new(table, Style::default())?.table)
}
