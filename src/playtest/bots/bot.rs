//! A player of any level.

use super::chance::Chance;
use super::knowledge::Knowledge;
use super::level::Level;
use super::quick::Quick;
use super::reason::Reason;
use super::strong;
use crate::game::{Action, Position, State, Table, actions};

/// It learns its rulebook as it plays, so one bot should play many games. What it has learnt never changes a choice.
pub struct Bot {
    level: Level,
    knowledge: Knowledge,
    quick: Quick,
    chance: Chance,
    legal_actions: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub action: Action,
    pub reason: Reason,
}

impl Bot {
    pub fn new(table: &Table, level: Level, seed: u64) -> Self {
        Self {
            level,
            knowledge: Knowledge::new(table),
            quick: Quick::default(),
            chance: Chance::new(seed),
            legal_actions: Vec::new(),
        }
    }

    /// Forgets the turn in hand. Its play then depends on the seed and the positions alone.
    pub fn reseed(&mut self, seed: u64) {
        self.quick = Quick::default();
        self.chance = Chance::new(seed);
    }

    /// A legal action of the side that must decide; `None` once the game is over.
    pub fn decide(&mut self, state: &State) -> Option<Decision> {
        if state.outcome.is_some() {
            return None;
        }
        let position = Position { rulebook: self.knowledge.rulebook(), state };
        let (action, reason) = match self.level {
            Level::Random => {
                actions(position.rulebook, state, &mut self.legal_actions);
                (self.legal_actions.get(self.chance.place(self.legal_actions.len()))?.clone(), Reason::ByChance)
            }
            Level::Quick => self.quick.decide(&self.knowledge, state, &mut self.chance),
            Level::Strong => strong::decide(&mut self.quick, &self.knowledge, state, &mut self.chance),
        };
        Some(Decision { action, reason })
    }
}
