//! Asks the bots about the position on the board, off the main thread.

use super::advice::Advice;
use crate::app::platform::{Waker, Worker};
use crate::app::schedule::Step;
use crate::app::session::{ActionTaker, CurrentTable, Focus, GameHistory, Mode};
use crate::edit::Lineage;
use crate::game::Table;
use crate::playtest::{Bot, Level};
use crate::rules::SideId;
use bevy::prelude::*;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

pub fn plugin(app: &mut App) {
    app.init_resource::<Thinker>()
        .configure_sets(Update, Act.after(Step::Apply).before(Step::Store))
        .configure_sets(Update, Think.after(Step::Highlight).before(Step::Draw))
        .add_systems(Update, follow_board.after(Step::Locate).before(Think));
}

/// Where an answer is played: after the user's requests, any of which may have made it stale.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Act;

/// Where one is asked for: once the position, its glides and its dice are settled.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Think;

/// A position, and its place in a game.
struct Moment {
    table: Table,
    seed: u64,
    lineage: Lineage,
    actions: usize,
    log_step: Option<usize>,
}

impl Moment {
    fn is_in_game_of(&self, other: &Self) -> bool {
        self.lineage == other.lineage && self.table.has_rulebook_of(&other.table)
    }

    fn is_same_as(&self, other: &Self) -> bool {
        self.is_in_game_of(other)
            && (self.actions, self.log_step) == (other.actions, other.log_step)
            && self.table.state() == other.table.state()
    }

    fn follows(&self, earlier: &Self) -> bool {
        self.is_in_game_of(earlier) && self.actions == earlier.actions + 1
    }
}

/// A bot may go from thread to thread, but not be shared, as all of a resource must be.
struct Player {
    level: Level,
    bot: Mutex<Bot>,
}

struct Answer {
    player: Player,
    advice: Option<Advice>,
}

#[derive(Resource, Default)]
pub struct Thinker {
    worker: Worker<Answer>,
    /// `None` outside Play.
    moment: Option<Moment>,
    /// Goes up whenever the moment gives way to another.
    moment_number: u64,
    asked: Option<Level>,
    answer: Option<Answer>,
    /// A bot remembers its turn so far, so it is kept only while its side does as it says.
    players: BTreeMap<SideId, Player>,
    was_heeded: bool,
}

impl Thinker {
    pub fn moment_number(&self) -> u64 {
        self.moment_number
    }

    /// What a bot of this level would do, once it has answered. The first call sets it thinking.
    pub fn consult(&mut self, level: Level, waker: &Waker) -> Option<&Advice> {
        if self.asked != Some(level) {
            self.ask(level, waker);
        }
        if let Some(answer) = self.worker.take_result() {
            self.answer = Some(answer);
        }
        self.answer.as_ref()?.advice.as_ref()
    }

    fn ask(&mut self, level: Level, waker: &Waker) {
        let Some(moment) = &self.moment else { return };
        let table = moment.table.clone();
        let seed = moment.seed.wrapping_add(moment.actions as u64);
        let known = self.players.remove(&table.state().decider()).filter(|player| player.level == level);
        self.asked = Some(level);
        self.answer = None;
        self.worker.start(waker, move || {
            let mut player = known.unwrap_or_else(|| Player { level, bot: Mutex::new(Bot::new(&table, level, seed)) });
            let decision = player.bot.get_mut().unwrap_or_else(PoisonError::into_inner).decide(table.state());
            Answer { player, advice: decision.map(|decision| Advice::new(&table, decision)) }
        });
    }

    /// The answer of a bot of this level, to be played at once. There is none if this frame's requests have touched the game.
    pub fn take_to_play(&mut self, level: Level, taker: &ActionTaker) -> Option<Advice> {
        let moment = self.moment.as_ref()?;
        let is_stale = taker.editor.history.is_changed() || taker.editor.focus.log_step != moment.log_step;
        if is_stale || self.asked != Some(level) {
            return None;
        }
        let Answer { player, advice } = self.answer.take()?;
        self.players.insert(moment.table.state().decider(), player);
        self.asked = None;
        self.was_heeded = true;
        advice
    }

    fn move_on(&mut self, next: Option<Moment>) {
        match (&self.moment, &next) {
            (None, None) => return,
            (Some(last), Some(next)) if next.is_same_as(last) => return,
            (Some(last), Some(next)) if next.follows(last) => {
                if !self.was_heeded {
                    self.players.remove(&last.table.state().decider());
                }
            }
            _ => self.players.clear(),
        }
        self.worker.cancel();
        self.moment = next;
        self.moment_number += 1;
        self.asked = None;
        self.answer = None;
        self.was_heeded = false;
    }
}

fn follow_board(
    history: Res<GameHistory>,
    table: Res<CurrentTable>,
    focus: Res<Focus>,
    mode: Res<State<Mode>>,
    mut thinker: ResMut<Thinker>,
) {
    if !(history.is_changed() || table.is_changed() || focus.is_changed() || mode.is_changed()) {
        return;
    }
    let game = history.now();
    thinker.move_on((*mode.get() == Mode::Play).then(|| Moment {
        table: table.clone(),
        seed: game.seed(),
        lineage: history.lineage(),
        actions: focus.log_step.unwrap_or(game.log().len()),
        log_step: focus.log_step,
    }));
}
