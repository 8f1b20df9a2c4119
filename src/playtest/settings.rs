//! How many games are played, on which dice, and by whom.

use super::bots::Level;
use super::error::PlaytestError;
use crate::names;
use std::num::NonZeroUsize;

pub const MOST_GAMES: u64 = 100_000_000;
/// More are never started, however many are asked for.
const MOST_THREADS: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub struct PlaytestSettings {
    /// Of each variant.
    pub games: u64,
    pub seed: u64,
    pub levels: Levels,
    /// `None` takes every core. The results do not depend on it.
    pub threads: Option<NonZeroUsize>,
}

impl PlaytestSettings {
    pub const USUAL_GAMES: u64 = 1000;
    pub const USUAL_SEED: u64 = 1;

    pub fn check(&self) -> Result<(), PlaytestError> {
        match self.games {
            0 => Err(PlaytestError::NoGames),
            1..=MOST_GAMES => Ok(()),
            _ => Err(PlaytestError::TooManyGames),
        }
    }

    pub(super) fn thread_count(&self) -> usize {
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        threads.min(MOST_THREADS).min(self.games as usize)
    }
}

impl Default for PlaytestSettings {
    fn default() -> Self {
        Self { games: Self::USUAL_GAMES, seed: Self::USUAL_SEED, levels: Levels::default(), threads: None }
    }
}

/// Which bot plays each side.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Levels {
    /// Of every side that is not named below.
    pub usual: Level,
    pub by_side: Vec<(String, Level)>,
}

impl Levels {
    pub fn of(&self, side: &str) -> Level {
        self.by_side.iter().find(|(name, _)| names::same(name, side)).map_or(self.usual, |&(_, level)| level)
    }
}

impl From<Level> for Levels {
    fn from(usual: Level) -> Self {
        Self { usual, by_side: Vec::new() }
    }
}
