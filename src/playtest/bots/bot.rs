//! A player of any level.

use super::chance::{Chance, Whim};
use super::knowledge::Knowledge;
use super::level::Level;
use super::quick::Quick;
use super::reason::Reason;
use super::strong;
use crate::game::{Action, State, Table, actions};

/// It learns its rulebook as it plays, so one bot should play many games. What it has learnt never changes a choice.
pub struct Bot {
    knowledge: Knowledge,
    mind: Mind,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub action: Action,
    pub reason: Reason,
}

impl Bot {
    pub fn new(table: &Table, level: Level, seed: u64) -> Self {
        Self { knowledge: Knowledge::new(table), mind: Mind::new(level, seed) }
    }

    /// A legal action of the side that must decide; `None` once the game is over.
    pub fn decide(&mut self, state: &State) -> Option<Decision> {
        self.mind.decide(&self.knowledge, state)
    }
}

/// A bot for each side of a game. They share what they learn of the rulebook.
pub struct Opponents {
    knowledge: Knowledge,
    /// By side.
    minds: Vec<Mind>,
}

impl Opponents {
    pub fn new(table: &Table, levels: impl IntoIterator<Item = Level>) -> Self {
        Self { knowledge: Knowledge::new(table), minds: levels.into_iter().map(|level| Mind::new(level, 0)).collect() }
    }

    /// A seed for each side. Their play then depends on those and the positions alone.
    pub fn reseed(&mut self, seeds: impl IntoIterator<Item = u64>) {
        for (mind, seed) in self.minds.iter_mut().zip(seeds) {
            *mind = Mind::new(mind.level, seed);
        }
    }

    pub fn decide(&mut self, state: &State) -> Option<Decision> {
        self.minds[state.decider().0].decide(&self.knowledge, state)
    }
}

/// What is a player's own.
struct Mind {
    level: Level,
    quick: Quick,
    chance: Chance,
    legal_actions: Vec<Action>,
}

impl Mind {
    fn new(level: Level, seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        Self { level, quick: Quick::new(Whim::new(&mut chance)), chance, legal_actions: Vec::new() }
    }

    fn decide(&mut self, knowledge: &Knowledge, state: &State) -> Option<Decision> {
        if state.outcome.is_some() {
            return None;
        }
        let (action, reason) = match self.level {
            Level::Random => {
                actions(knowledge.rulebook(), state, &mut self.legal_actions);
                (self.legal_actions.get(self.chance.place(self.legal_actions.len()))?.clone(), Reason::ByChance)
            }
            Level::Quick => self.quick.decide(knowledge, state, &mut self.chance),
            Level::Strong => strong::decide(&mut self.quick, knowledge, state, &mut self.chance),
        };
        Some(Decision { action, reason })
    }
}
