//! `sandtable arc`.

use crate::cli::input::{ScenarioArg, WhoArgs};
use crate::cli::output::{self, Output};
use crate::error::Result;
use crate::geometry::Angle;
use crate::names::counted;
use crate::rules::Cost;
use serde_json::json;

#[derive(clap::Args)]
#[command(mut_arg("facing", |facing| facing.required_unless_present("unit")))]
pub struct ArcArgs {
    #[command(flatten)]
    scenario: ScenarioArg,
    #[command(flatten)]
    who: WhoArgs,
    /// One of the unit's weapons; its first when absent.
    #[arg(long, value_name = "NAME", conflicts_with = "from")]
    weapon: Option<String>,
    /// The arc's whole width, from 0 to 360.
    #[arg(long, value_name = "DEGREES", required_unless_present = "unit", allow_negative_numbers = true)]
    width: Option<Angle>,
    /// How far it reaches.
    #[arg(long, value_name = "N", required_unless_present = "unit", allow_negative_numbers = true)]
    range: Option<Cost>,
}

impl ArcArgs {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let table = self.scenario.open()?;
        let board = table.board();
        let subject = self.who.subject(&table)?;
        let rule = table.range_rule(self.who.rule())?;
        let arc = table.arc_of(subject, self.weapon.as_deref(), self.width, self.range)?;
        let mut cells = table.arc_cells(&arc, &table.sight(subject.unit.is_some()), &rule, subject.cell)?;
        if out.wants_json {
            let listed = cells.iter().map(|found| {
                json!({
                    "cell": output::cell(board, found.cell),
                    "range": output::cost(found.range),
                    "boundary": found.boundary,
                    "visible": found.visible,
                })
            });
            return out.json_with_list(
                json!({"from": output::cell(board, subject.cell), "rule": rule.rule().name()}),
                "cells",
                listed,
            );
        }
        let boundary = cells.iter().filter(|found| found.boundary).count();
        let hidden = cells.iter().filter(|found| !found.visible).count();
        let reach = if arc.is_melee { "in melee".to_owned() } else { format!("to range {}", arc.range) };
        let from = output::cell_in_full(board, subject.cell);
        out.line(format_args!(
            "{} in an arc of {} facing {} from {from}, {reach} under {}.",
            counted(cells.len(), "cell"),
            arc.width,
            arc.facing,
            rule.rule().name()
        ))?;
        out.line(format_args!("{boundary} on the boundary (*), {hidden} hidden (in brackets). By range:"))?;
        cells.sort_by_key(|found| found.range);
        out.groups(cells.iter().map(|found| {
            let word = output::cell(board, found.cell) + if found.boundary { "*" } else { "" };
            (found.range.to_string(), if found.visible { word } else { format!("({word})") })
        }))
    }
}
