//! A play-test's figures for other programs: as JSON, and as a spreadsheet.

use crate::cli::output::{self, streamed};
use crate::playtest::{CellTally, Difference, Rate, Results, SideResults, UnitResults, VariantResults};
use serde::Serialize;
use serde_json::{Value, json};
use std::io::Write;

/// An object with one long list, which is never held whole.
#[derive(Serialize)]
struct WithVariants<L> {
    #[serde(flatten)]
    fields: Value,
    variants: L,
}

#[derive(Serialize)]
struct WithCells<L> {
    #[serde(flatten)]
    fields: Value,
    cells: L,
}

pub fn as_json(results: &Results) -> impl Serialize {
    let answer = results.answer();
    let fields = json!({
        "games": results.games,
        "seed": results.settings.seed,
        "actions": results.actions,
        "interrupted": !results.is_whole(),
        "answer": answer.headline.join(" "),
        "remarks": answer.remarks,
    });
    WithVariants { fields, variants: streamed(results.variants.iter().map(variant)) }
}

fn variant(results: &VariantResults) -> impl Serialize {
    let (table, unused) = (&results.variant.table, &results.unused);
    let unit = |UnitResults { name, side, survives, inflicts, loses, scores }: &UnitResults| {
        json!({
            "unit": name,
            "side": results.sides[side.0].name,
            "survives": survives,
            "inflicts": inflicts,
            "loses": loses,
            "scores": scores,
        })
    };
    let weapon =
        |&(unit, weapon)| json!({"unit": table.unit(unit).name, "weapon": table.rulebook().weapon(unit, weapon).name});
    let fields = json!({
        "name": results.variant.name,
        "notes": results.variant.notes,
        "draws": results.draws,
        "stopped": results.stopped,
        "turns": results.mean_turns,
        "lengths": results.lengths,
        "different_games": results.different_games,
        "different_games_estimated": results.is_different_games_estimated,
        "typical_game": results.typical_game,
        "sides": results.sides.iter().map(side).collect::<Value>(),
        "units": results.units.iter().map(unit).collect::<Value>(),
        "unused": {
            "cells": unused.cells.iter().map(|&cell| output::cell(table.board(), cell)).collect::<Value>(),
            "units": unused.units.iter().map(|&unit| table.unit(unit).name.as_str()).collect::<Value>(),
            "weapons": unused.weapons.iter().map(weapon).collect::<Value>(),
            "modifiers": unused.modifiers.iter().map(|&n| table.scenario().modifiers[n].name.as_str()).collect::<Value>(),
        },
    });
    let cells = table.board().cells().map(move |cell| {
        let CellTally { visits, losses } = results.cell(cell);
        json!({"cell": output::cell(table.board(), cell), "visits": visits, "losses": losses})
    });
    WithCells { fields, cells: streamed(cells) }
}

fn side(side: &SideResults) -> Value {
    json!({
        "side": side.name,
        "bot": side.level.to_string(),
        "wins": side.wins,
        "rate": side.rate.share,
        "low": side.rate.low,
        "high": side.rate.high,
        "change": side.change.map(|Difference { by, low, high, .. }| json!({"by": by, "low": low, "high": high})),
        "score_by_turn": side.score_by_turn,
        "winning_game": side.winning_game,
    })
}

#[derive(Serialize)]
struct Row {
    variant: String,
    side: String,
    bot: String,
    games: u64,
    draws: u64,
    turns: f64,
    wins: u64,
    rate: f64,
    low: f64,
    high: f64,
    change: Option<f64>,
    change_low: Option<f64>,
    change_high: Option<f64>,
}

/// A row for each side of each variant.
pub fn write_csv(results: &Results, file: &mut dyn Write) -> csv::Result<()> {
    let mut sheet = csv::Writer::from_writer(file);
    for variant in &results.variants {
        for side in &variant.sides {
            let Rate { share, low, high } = side.rate;
            sheet.serialize(Row {
                variant: as_text(&variant.variant.name),
                side: as_text(&side.name),
                bot: side.level.to_string(),
                games: results.games,
                draws: variant.draws,
                turns: variant.mean_turns,
                wins: side.wins,
                rate: share,
                low,
                high,
                change: side.change.map(|change| change.by),
                change_low: side.change.map(|change| change.low),
                change_high: side.change.map(|change| change.high),
            })?;
        }
    }
    Ok(sheet.flush()?)
}

/// Names come from other people's files, and a spreadsheet would run one that begins as a formula does.
fn as_text(name: &str) -> String {
    if name.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name.to_owned() }
}
