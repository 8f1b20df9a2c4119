//! A bot for each side, playing whole games on a bare state.

use super::bots::{MOST_TURNS, Opponents};
use super::error::PlaytestError;
use super::record::Record;
use super::recorder::Recorder;
use super::seeds;
use super::settings::Levels;
use crate::error::{Error, Result};
use crate::game::{Dice, Event, Position, Rulebook, State, Table, apply, start};
use crate::job::{Job, pause};
use crate::rules::SideId;
use std::sync::{Mutex, PoisonError};

/// The players of one variant who are not at a game just now. Bots remember megabytes of their rulebook, so the threads
/// share them, and more are made only when all are busy.
pub struct Bench<'t> {
    table: &'t Table,
    levels: &'t Levels,
    idle: Mutex<Vec<Players<'t>>>,
}

impl<'t> Bench<'t> {
    pub fn new(table: &'t Table, levels: &'t Levels) -> Self {
        Self { table, levels, idle: Mutex::default() }
    }

    /// Plays the game that a seed gives. If the job is cancelled, the record is left unfinished.
    pub async fn play(&self, seed: u64, job: &Job, record: &mut Record) -> Result<()> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let rested = idle().pop();
        let mut players = rested.unwrap_or_else(|| Players::new(self.table, self.levels));
        players.play(seed, job, record).await?;
        idle().push(players);
        Ok(())
    }
}

struct Players<'t> {
    rulebook: &'t Rulebook,
    bots: Opponents,
    recorder: Recorder,
    events: Vec<Event>,
}

impl<'t> Players<'t> {
    fn new(table: &'t Table, levels: &Levels) -> Self {
        let rulebook = table.rulebook();
        let level = |side| levels.of(rulebook.side_name(SideId(side)));
        let bots = Opponents::new(table, (0..table.sides().len()).map(level));
        Self { rulebook, bots, recorder: Recorder::default(), events: Vec::new() }
    }

    async fn play(&mut self, seed: u64, job: &Job, record: &mut Record) -> Result<()> {
        let rulebook = self.rulebook;
        self.bots.reseed((0..).map(|side| seeds::drawn_from(seed, side)));
        let mut dice = Dice::new(seed);
        self.events.clear();
        let mut state = start(rulebook, &mut dice, &mut self.events);
        self.recorder.begin(Position { rulebook, state: &state }, &self.events, record);

        let last_turn = rulebook.play().victory.as_ref().and_then(|victory| victory.turns).unwrap_or(MOST_TURNS);
        while state.outcome.is_none() && state.turn <= last_turn {
            pause().await;
            if job.is_cancelled() {
                return Err(Error::Cancelled);
            }
            self.events.clear();
            let decision = self.bots.decide(&state);
            let action = decision.ok_or_else(|| stuck(rulebook, &state, seed))?.action;
            apply(rulebook, &mut state, &action, &mut dice, &mut self.events)
                .map_err(|_| stuck(rulebook, &state, seed))?;
            self.recorder.add(Position { rulebook, state: &state }, action, &self.events, record);
        }

        self.recorder.finish(Position { rulebook, state: &state }, record);
        record.winner = state.outcome.and_then(|outcome| outcome.winner);
        record.was_stopped = state.outcome.is_none();
        record.turns = state.turn.min(last_turn);
        Ok(())
    }
}

pub fn stuck(rulebook: &Rulebook, state: &State, seed: u64) -> Error {
    PlaytestError::Stuck { side: rulebook.side_name(state.decider()).to_owned(), turn: state.turn, seed }.into()
}
