//! A play-test: the same games of each variant, on many threads.

use super::ledger::{Ledger, Round};
use super::open_ground::open_ground;
use super::players::Bench;
use super::record::Record;
use super::results::{Results, VariantResults};
use super::seeds;
use super::settings::PlaytestSettings;
use super::variants::{Variant, check_variant_count};
use crate::error::{Error, Result};
use crate::game::{Action, Game};
use crate::grid::CellId;
use crate::job::{Job, run_to_end};
use crate::names;
use crate::rules::SideId;
use std::ops::Range;
use std::sync::{Condvar, Mutex, MutexGuard, OnceLock, PoisonError};

/// For each thread, how many finished rounds may wait for a slow one before them. It bounds the memory.
const MOST_ROUNDS_AHEAD: usize = 32;

/// Is given each game once it is tallied, with the place of its variant and its number.
pub type Keeper<'a> = &'a (dyn Fn(usize, u64, &Game) -> Result<()> + Sync);

/// One thread runs it, while any other may ask for the results so far.
pub struct Playtest {
    variants: Vec<Variant>,
    settings: PlaytestSettings,
    ledger: Mutex<Ledger>,
    /// By variant.
    open_ground: OnceLock<Vec<Vec<CellId>>>,
}

impl Playtest {
    pub fn new(variants: Vec<Variant>, settings: PlaytestSettings) -> Result<Self> {
        settings.check()?;
        check_variant_count(variants.len())?;
        let mut sides: Vec<&str> = Vec::new();
        for table in variants.iter().map(|variant| &variant.table) {
            for name in (0..table.sides().len()).map(|side| table.rulebook().side_name(SideId(side))) {
                if !sides.contains(&name) {
                    sides.push(name);
                }
            }
        }
        for (side, _) in &settings.levels.by_side {
            names::find("side", side, sides.iter().copied())?;
        }
        Ok(Self { ledger: Mutex::new(Ledger::new(&variants)), variants, settings, open_ground: OnceLock::new() })
    }

    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }

    pub fn settings(&self) -> &PlaytestSettings {
        &self.settings
    }

    /// Plays the games, from the first. Cancelling the job is no error: the results are then those of fewer games.
    pub async fn run(&self, job: &Job) -> Result<()> {
        self.open_ground();
        self.run_with(job, 0.0..1.0, None).await
    }

    pub fn run_and_keep(&self, job: &Job, keeper: Keeper) -> Result<()> {
        self.open_ground();
        run_to_end(self.run_with(job, 0.0..1.0, Some(keeper)))
    }

    /// On a large board this takes a while, so a run finds it first, and whoever asks for the results need not wait.
    fn open_ground(&self) -> &[Vec<CellId>] {
        self.open_ground.get_or_init(|| self.variants.iter().map(|variant| open_ground(&variant.table)).collect())
    }

    /// The job's progress goes through `span`.
    pub(super) async fn run_with(&self, job: &Job, span: Range<f64>, keeper: Option<Keeper<'_>>) -> Result<()> {
        *self.ledger() = Ledger::new(&self.variants);
        let threads = self.settings.thread_count();
        let benches = self.variants.iter().map(|variant| Bench::new(&variant.table, &self.settings.levels)).collect();
        let crew = Crew {
            playtest: self,
            benches,
            job,
            span,
            keeper,
            threads,
            has_room: Condvar::new(),
            end: OnceLock::new(),
        };
        if threads == 1 {
            crew.work().await;
        } else {
            crew.work_on_all_threads();
        }
        match crew.end.into_inner() {
            None | Some(Error::Cancelled) => Ok(()),
            Some(error) => Err(error),
        }
    }

    /// Of each variant, so far.
    pub fn games_played(&self) -> u64 {
        self.ledger().tallied
    }

    /// Of the games played so far.
    pub fn results(&self) -> Results {
        let ground = self.open_ground();
        let ledger = self.ledger();
        let results = |(place, tally): (usize, _)| {
            VariantResults::new(&self.variants[place], tally, &self.settings.levels, &ground[place], place == 0)
        };
        Results {
            settings: self.settings.clone(),
            games: ledger.tallied,
            actions: ledger.tallies.iter().map(|tally| tally.actions).sum(),
            variants: ledger.tallies.iter().enumerate().map(results).collect(),
        }
    }

    /// Plays a game of the variant at this place again, to be stepped through. Games are numbered from 1.
    pub async fn game(&self, variant: usize, number: u64) -> Result<Game> {
        let mut record = Record::default();
        let bench = Bench::new(&self.variants[variant].table, &self.settings.levels);
        bench.play(seeds::of_game(self.settings.seed, number), &Job::default(), &mut record).await?;
        self.game_of(variant, number, &record.actions)
    }

    fn game_of(&self, variant: usize, number: u64, actions: &[Action]) -> Result<Game> {
        let mut game = Game::new(self.variants[variant].table.clone(), seeds::of_game(self.settings.seed, number));
        for action in actions {
            game.play(action)?;
        }
        Ok(game)
    }

    pub(super) fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What the threads of one run share.
struct Crew<'a> {
    playtest: &'a Playtest,
    /// By variant.
    benches: Vec<Bench<'a>>,
    job: &'a Job,
    span: Range<f64>,
    keeper: Option<Keeper<'a>>,
    threads: usize,
    has_room: Condvar,
    /// Why the run ends early, once it does.
    end: OnceLock<Error>,
}

/// Wakes the threads that wait for this one's round, however it leaves.
struct Leaving<'c, 'a>(&'c Crew<'a>);

impl Drop for Leaving<'_, '_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.end.get_or_init(|| Error::Cancelled);
        }
        let _ledger = self.0.playtest.ledger();
        self.0.has_room.notify_all();
    }
}

impl Crew<'_> {
    fn work_on_all_threads(&self) {
        std::thread::scope(|scope| {
            for _ in 1..self.threads {
                // If the system has no more threads to give, fewer do the same work.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || run_to_end(self.work()));
            }
            run_to_end(self.work());
        });
    }

    async fn work(&self) {
        let _leaving = Leaving(self);
        if let Err(error) = self.play_rounds().await {
            self.end.get_or_init(|| error);
        }
    }

    async fn play_rounds(&self) -> Result<()> {
        while let Some((number, mut round)) = self.next_round() {
            let seed = seeds::of_game(self.playtest.settings.seed, number);
            // Rounds begin at different variants, so that the threads seldom want the same bots at once.
            let first = number as usize % self.threads * round.len() / self.threads;
            for variant in (first..round.len()).chain(0..first) {
                self.benches[variant].play(seed, self.job, &mut round[variant]).await?;
            }
            self.hand_in(number, round)?;
        }
        Ok(())
    }

    fn next_round(&self) -> Option<(u64, Round)> {
        let must_wait = |ledger: &mut Ledger| self.is_far_ahead(ledger) && self.end.get().is_none();
        let waited = self.has_room.wait_while(self.playtest.ledger(), must_wait);
        let mut ledger = waited.unwrap_or_else(PoisonError::into_inner);
        (self.end.get().is_none() && ledger.begun() < self.playtest.settings.games).then(|| ledger.begin_round())
    }

    fn is_far_ahead(&self, ledger: &Ledger) -> bool {
        ledger.untallied() >= MOST_ROUNDS_AHEAD * self.threads
    }

    fn hand_in(&self, number: u64, round: Round) -> Result<()> {
        let mut to_keep = Vec::new();
        let mut ledger = self.playtest.ledger();
        let may_be_awaited = self.is_far_ahead(&ledger);
        ledger.hand_in(number, round, |number, round| {
            if self.keeper.is_some() {
                to_keep.extend(round.iter().enumerate().map(|(place, game)| (place, number, game.actions.clone())));
            }
        });
        let share = ledger.tallied as f64 / self.playtest.settings.games as f64;
        let progress = self.job.report(self.span.start + share * (self.span.end - self.span.start));
        drop(ledger);
        if may_be_awaited {
            self.has_room.notify_all();
        }
        if let Some(keep) = self.keeper {
            for (variant, number, actions) in to_keep {
                keep(variant, number, &self.playtest.game_of(variant, number, &actions)?)?;
            }
        }
        progress
    }
}
