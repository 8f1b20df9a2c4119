//! The arguments of the commands that play many games.

use super::error::CommandError;
use super::progress;
use crate::error::Result;
use crate::job::Job;
use crate::names;
use crate::playtest::{Level, Levels, PlaytestSettings};
use std::num::{IntErrorKind, NonZeroUsize, ParseIntError};
use std::time::Duration;

/// A bot finishes the decision that it is making, and the results are then still to be told.
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(clap::Args)]
pub struct TrialArgs {
    /// The games of each variant.
    #[arg(long, value_name = "N", default_value_t = PlaytestSettings::USUAL_GAMES, value_parser = count)]
    games: u64,
    /// The same seed gives the same games.
    #[arg(long, value_name = "N", default_value_t = PlaytestSettings::USUAL_SEED)]
    seed: u64,
    /// random, quick or strong: for every side, or for the one named [default: quick].
    #[arg(long, value_name = "[SIDE=]LEVEL", value_parser = bot_choice)]
    bot: Vec<BotChoice>,
    /// The answer is the same on any number [default: one for each core].
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

/// A number that is too large to read is still to be refused as over the limit.
fn count(text: &str) -> Result<u64, ParseIntError> {
    match text.parse::<u64>() {
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u64::MAX),
        read => read,
    }
}

#[derive(Clone)]
struct BotChoice {
    side: Option<String>,
    level: Level,
}

fn bot_choice(text: &str) -> Result<BotChoice> {
    let (side, level) = text.rsplit_once('=').map_or((None, text), |(side, level)| (Some(side.to_owned()), level));
    Ok(BotChoice { side, level: level.parse()? })
}

impl TrialArgs {
    pub fn settings(&self) -> Result<PlaytestSettings> {
        let settings =
            PlaytestSettings { games: self.games, seed: self.seed, levels: self.levels()?, threads: self.threads };
        settings.check()?;
        Ok(settings)
    }

    fn levels(&self) -> Result<Levels> {
        let mut levels = Levels::default();
        for (place, BotChoice { side, level }) in self.bot.iter().cloned().enumerate() {
            let is_for_same =
                |other: &&BotChoice| other.side.as_deref().map(names::fold) == side.as_deref().map(names::fold);
            if let Some(earlier) = self.bot[..place].iter().find(is_for_same).filter(|other| other.level != level) {
                let whom = side.as_deref().map_or("every side".to_owned(), names::clipped);
                return Err(CommandError::TwoBots { whom, levels: [earlier.level, level] }.into());
            }
            match side {
                Some(side) => levels.by_side.push((side, level)),
                None => levels.usual = level,
            }
        }
        Ok(levels)
    }
}

pub fn with_progress<T>(message: &str, work: impl FnOnce(&Job) -> Result<T>) -> Result<T> {
    progress::watch(message.to_owned(), PATIENCE, work)
}
