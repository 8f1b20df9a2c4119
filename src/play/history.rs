//! One history for edits and play alike.
//!
//! A command's inverse is the state before it. States share all that did not change, so keeping them is cheap.

use super::{Action, Edit, Game};
use crate::error::Result;
use crate::scenario::Table;
use std::collections::VecDeque;

const MOST_STEPS: usize = 1000;
/// Each state holds two bytes a cell of its own; the history forgets its oldest rather than outgrow this many cells.
const MOST_CELLS_KEPT: usize = 40_000_000;

#[derive(Clone, Debug)]
pub enum Change {
    Edit(Edit),
    /// Played after so many actions of the log; any later ones are dropped.
    Play(Action, usize),
    NewGame {
        seed: u64,
    },
    /// The set-up as its file now has it.
    Reload(Box<Table>),
}

/// Changes in a row with the same gesture, such as one stroke of a brush, are one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture(pub u64);

#[derive(Debug)]
pub struct History {
    past: VecDeque<Game>,
    now: Game,
    future: Vec<Game>,
    gesture: Option<Gesture>,
}

impl History {
    pub fn new(now: Game) -> Self {
        Self { past: VecDeque::new(), now, future: Vec::new(), gesture: None }
    }

    pub fn now(&self) -> &Game {
        &self.now
    }

    /// A refused change leaves everything as it was. One that goes through may have a side effect to tell of.
    pub fn apply(&mut self, change: Change, gesture: Option<Gesture>) -> Result<Option<String>> {
        let (next, remark) = match change {
            Change::Edit(edit) => {
                // A drag is judged from where it began, so that what it loses on the way comes back.
                let before_drag =
                    self.past.back().filter(|_| gesture.is_some() && gesture == self.gesture).unwrap_or(&self.now);
                let base = if matches!(edit, Edit::Board(_)) { before_drag } else { &self.now };
                let (set_up, remark) = edit.applied_to(base.set_up())?;
                if set_up.scenario == self.now.set_up().scenario {
                    return Ok(None);
                }
                (before_drag.on_new_set_up(set_up), remark)
            }
            Change::Reload(set_up) => (self.now.on_new_set_up(*set_up), None),
            Change::NewGame { seed } => (Game::new(self.now.set_up().clone(), seed), None),
            Change::Play(action, after) => {
                // A number being typed is one action, not one for each digit.
                let replaces_last = gesture.is_some() && gesture == self.gesture;
                let mut game = self.now.clone();
                game.log.truncate(after.min(game.log.len().saturating_sub(usize::from(replaces_last))));
                game.play(&action)?;
                (game, None)
            }
        };
        let before = std::mem::replace(&mut self.now, next);
        if gesture.is_none() || gesture != self.gesture {
            self.past.push_back(before);
        }
        let most = (MOST_CELLS_KEPT / self.now.set_up().board().cell_count()).clamp(10, MOST_STEPS);
        self.past.drain(..self.past.len().saturating_sub(most));
        self.future.clear();
        self.gesture = gesture;
        Ok(remark)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.future.extend(self.past.pop_back().map(|before| std::mem::replace(&mut self.now, before)));
        self.gesture = None;
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|after| std::mem::replace(&mut self.now, after)));
        self.gesture = None;
    }
}
