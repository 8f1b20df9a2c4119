//! `sandtable replay`.

use crate::cli::error::CommandError;
use crate::cli::output::{self, Output, warn};
use crate::error::Result;
use crate::format::Source;
use crate::game::{Forbidden, Game, Table, UnitInfo, forbidden_by};
use crate::names::counted;
use serde_json::{Value, json};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// A saved game.
    game: PathBuf,
    /// Report the moves and shots that this rule would have forbidden.
    #[arg(long, value_name = "NAME")]
    rule: Option<String>,
}

impl ReplayArgs {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let source = Source::open(&self.game)?;
        if !source.is_game() && Table::read(&source).is_ok() {
            return Err(CommandError::NotAGame { file: source.name.clone() }.into());
        }
        let game = Game::read(&source)?;
        for warning in &source.warnings {
            warn(warning);
        }
        let forbidden = match &self.rule {
            Some(rule) => forbidden_by(&game, rule)?,
            None => Vec::new(),
        };
        if out.wants_json {
            return out.json(&as_json(&game, &forbidden));
        }
        tell(&game, 0, &forbidden, out)?;
        let Some(rule) = self.rule else { return Ok(()) };
        let shots = forbidden.iter().filter(|one| one.is_shot).count();
        let moves = counted(forbidden.len() - shots, "move");
        let and_shots = if shots > 0 { format!(" and {}", counted(shots, "shot")) } else { String::new() };
        out.line(format_args!("{rule} would have forbidden {moves}{and_shots}."))
    }
}

/// From the action at the place `first` on.
pub fn tell(game: &Game, first: usize, forbidden: &[Forbidden], out: &mut Output) -> Result<()> {
    let end = game.now();
    let mut forbidden = forbidden.iter().peekable();
    let opening = game.opening_words();
    if first == 0 && !opening.is_empty() {
        out.line(format_args!("      {opening}"))?;
    }
    for (n, words) in game.narration().enumerate().skip(first) {
        out.line(format_args!("{:>4}  {words}", n + 1))?;
        while let Some(one) = forbidden.next_if(|one| one.entry == n) {
            out.line(format_args!("      FORBIDDEN for {}: {}", end.unit(one.unit).name, one.why))?;
        }
    }
    if end.scenario().victory.is_some() {
        let points: Vec<String> = end.points().map(|(side, points)| format!("{side} {points}")).collect();
        out.line(format_args!("Points: {}.", points.join(", ")))?;
    }
    out.line(end.situation())
}

pub fn as_json(game: &Game, forbidden: &[Forbidden]) -> Value {
    let end = game.now();
    let logged = |n: usize| {
        let entry = game.entry(n)?;
        let side = end.rulebook().side_name(entry.side);
        Some(json!({"action": n + 1, "turn": entry.turn, "side": side, "text": game.words(n)}))
    };
    let unit = |UnitInfo { name, cell, facing, strength, on_board, .. }| {
        json!({
            "name": name,
            "cell": output::cell(end.board(), cell),
            "facing": facing,
            "strength": strength,
            "on_board": on_board,
        })
    };
    let refused = |one: &Forbidden| json!({"action": one.entry + 1, "unit": end.unit(one.unit).name, "why": one.why});
    json!({
        "seed": game.seed(),
        "turn": end.turn(),
        "side": end.side_to_move(),
        "phase": end.phase(),
        "over": end.is_over(),
        "winner": end.winner().filter(|_| end.is_over()),
        "points": end.points().collect::<Value>(),
        "opening": game.opening_words(),
        "log": (0..game.log().len()).filter_map(logged).collect::<Value>(),
        "units": end.units().map(unit).collect::<Value>(),
        "forbidden": forbidden.iter().map(refused).collect::<Value>(),
    })
}
