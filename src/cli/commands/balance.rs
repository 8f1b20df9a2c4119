//! `sandtable balance`.

use crate::cli::input::ScenarioArg;
use crate::cli::output::Output;
use crate::cli::trials::{self, TrialArgs};
use crate::error::Result;
use crate::job::run_to_end;
use crate::playtest::{Balance, Remedy, balance};
use serde_json::{Value, json};

#[derive(clap::Args)]
pub struct BalanceArgs {
    #[command(flatten)]
    scenario: ScenarioArg,
    #[command(flatten)]
    trials: TrialArgs,
}

impl BalanceArgs {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let settings = self.trials.settings()?;
        let table = self.scenario.open_set_up()?;
        let found = trials::with_progress("Trying changes", |job| run_to_end(balance(&table, &settings, job)))?;
        if out.wants_json {
            return out.json(&as_json(&found));
        }
        out.line(found.verdict())?;
        if !found.changes.is_empty() {
            let heading = ["change", "now", &format!("{} then wins", found.side)].map(str::to_owned).to_vec();
            let row = |one: &Remedy| vec![one.tweak.to_string(), one.was.clone(), one.rate.in_words()];
            out.columns([heading].into_iter().chain(found.changes.iter().map(row)).collect())?;
            out.line("")?;
        }
        out.line(found.provenance())
    }
}

fn as_json(found: &Balance) -> Value {
    let change = |Remedy { tweak, was, rate, draws }: &Remedy| {
        json!({
            "vary": tweak.to_string(),
            "was": was,
            "rate": rate.share,
            "low": rate.low,
            "high": rate.high,
            "draws": draws,
        })
    };
    json!({
        "side": found.side,
        "rate": found.rate.map(|rate| rate.share),
        "low": found.rate.map(|rate| rate.low),
        "high": found.rate.map(|rate| rate.high),
        "games": found.settings.games,
        "seed": found.settings.seed,
        "tried": found.tried,
        "answer": found.verdict(),
        "changes": found.changes.iter().map(change).collect::<Value>(),
    })
}
