//! The arguments of a play-test, and its course.

use super::keeping::KeptGames;
use super::writing::WritingArgs;
use super::{figures, text};
use crate::cli::error::CommandError;
use crate::cli::input;
use crate::cli::output::{Output, warn};
use crate::cli::trials::{self, TrialArgs};
use crate::error::{Error, Result};
use crate::files::{Existing, Guard};
use crate::job::run_to_end;
use crate::playtest::{Comparison, Playtest, Tweak, check_variant_count, grouped};
use crate::print::wrote;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct PlaytestArgs {
    /// A scenario file or the name of a sample; or several, to compare them. A saved game is played from its set-up.
    #[arg(required = true)]
    scenarios: Vec<PathBuf>,
    #[command(flatten)]
    trials: TrialArgs,
    /// A variant with this movement rule. Give it once for each.
    #[arg(long, value_name = "NAME")]
    rule: Vec<String>,
    /// A variant laid on this tiling, as `regrid` lays it. Give it once for each.
    #[arg(long)]
    tiling: Vec<String>,
    /// A variant for each value, such as Hussars.allowance=4,5,6 or victory.turns=6,8. NAME is a unit, a kind or
    /// victory; Hussars.Sabres.dice names a weapon.
    #[arg(long, value_name = "NAME.FIELD=V,V..")]
    vary: Option<String>,
    /// Save every game in this folder.
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    #[command(flatten)]
    writing: WritingArgs,
}

impl PlaytestArgs {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let settings = self.trials.settings()?;
        let file = self.writing.file()?;
        let playtest = Playtest::new(self.comparison()?.variants()?, settings)?;
        let pictures = playtest.variants().iter().flat_map(|variant| variant.table.set_up().picture_paths());
        let guard = Guard::new(Existing::Replace).sparing(self.scenarios.clone()).sparing(pictures);
        let kept = self.keep.as_deref().map(|folder| KeptGames::new(folder, &playtest, &guard)).transpose()?;
        if let Some(file) = &file {
            file.check(&playtest, &guard)?;
        }

        trials::with_progress("Playing", |job| match &kept {
            Some(kept) => playtest.run_and_keep(job, &|variant, number, game| kept.save(variant, number, game)),
            None => run_to_end(playtest.run(job)),
        })?;
        let results = playtest.results();
        if results.games == 0 {
            return Err(Error::Cancelled);
        }
        if !results.is_whole() {
            let (played, planned) = (grouped(results.games), grouped(results.settings.games));
            warn(format_args!("note: stopped after {played} of {planned} games"));
        }

        // The answer is still given if its file cannot be written.
        let written = file.map(|file| file.write(&results, &guard)).transpose();
        if out.wants_json {
            out.json(&figures::as_json(&results))?;
            return written.map(drop);
        }
        text::tell(&results, out)?;
        let written = written?;
        if let Some(folder) = &self.keep {
            out.line(format_args!("The games are in {}.", folder.display()))?;
        }
        written.map_or(Ok(()), |files| out.line(format_args!("{}.", wrote(&files))))
    }

    /// Too many variants are refused before any file is read.
    fn comparison(&self) -> Result<Comparison> {
        let tweaks = self.vary.as_deref().map(Tweak::parse_list).transpose()?.unwrap_or_default();
        let files = if self.scenarios.len() > 1 { self.scenarios.len() } else { 0 };
        let counts =
            [("files", files), ("--rule", self.rule.len()), ("--tiling", self.tiling.len()), ("--vary", tweaks.len())];
        let mut given = counts.into_iter().filter(|&(_, count)| count > 0);
        match (given.next(), given.next()) {
            (Some((first, _)), Some((second, _))) => return Err(CommandError::MixedVariants { first, second }.into()),
            (Some((_, count)), None) => check_variant_count(count)?,
            (None, _) => {}
        }
        let mut scenarios = Vec::new();
        for path in &self.scenarios {
            scenarios.push((path.display().to_string(), input::open_set_up(path)?));
        }
        Ok(match &scenarios[..] {
            [(_, table)] if !self.rule.is_empty() => Comparison::Rules(table.clone(), self.rule.clone()),
            [(_, table)] if !self.tiling.is_empty() => Comparison::Tilings(table.clone(), self.tiling.clone()),
            [(_, table)] if !tweaks.is_empty() => Comparison::Tweaks(table.clone(), tweaks),
            _ => Comparison::Scenarios(scenarios),
        })
    }
}
