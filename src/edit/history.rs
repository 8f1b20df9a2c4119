//! One history for edits and play alike.
//!
//! A command's inverse is the state before it. States share all that did not change, so keeping them is cheap.

use super::edits::Edit;
use super::replay::{Author, Outcome, replay};
use crate::error::Result;
use crate::game::{Action, Game, Table};
use std::collections::VecDeque;

const FEWEST_STEPS: usize = 10;
const MOST_STEPS: usize = 1000;
/// Each state holds two bytes a cell of its own; the history forgets its oldest rather than outgrow this many cells.
const MOST_CELLS_KEPT: usize = 40_000_000;
/// Each holds its own units too.
const MOST_UNITS_KEPT: usize = 200_000;

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a change is made by a click, and is never stored")]
pub enum Change {
    Edit(Edit),
    /// Played after so many actions of the log; any later ones are dropped.
    Play(Action, usize),
    /// The computer's action, at the end of the log. It is undone and redone with the action that it follows.
    Reply(Action),
    NewGame {
        seed: u64,
    },
    /// A game that was played elsewhere, from the same set-up.
    OtherGame(Box<Game>),
    /// The set-up as its file now has it.
    Reload(Box<Table>),
}

/// Changes in a row with the same gesture, such as one stroke of a brush, are one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture(pub u64);

/// Of two states with one lineage, the longer log holds all of the shorter, however its units or cells were renamed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lineage(u64);

#[derive(Debug)]
struct Version {
    game: Game,
    lineage: Lineage,
    /// Whether an action led to it, and not an edit or a new game.
    was_played: bool,
}

#[derive(Debug)]
pub struct History {
    past: VecDeque<Version>,
    now: Version,
    future: Vec<Version>,
    gesture: Option<Gesture>,
    newest_lineage: Lineage,
}

impl History {
    pub fn new(game: Game) -> Self {
        let lineage = Lineage::default();
        let now = Version { game, lineage, was_played: false };
        Self { past: VecDeque::new(), now, future: Vec::new(), gesture: None, newest_lineage: lineage }
    }

    pub fn now(&self) -> &Game {
        &self.now.game
    }

    pub fn lineage(&self) -> Lineage {
        self.now.lineage
    }

    /// A refused change leaves everything as it was. One that goes through may have a side effect to tell of.
    pub fn apply(&mut self, change: Change, gesture: Option<Gesture>) -> Result<Option<String>> {
        let goes_on = gesture.is_some() && gesture == self.gesture;
        let before_gesture = self.past.back().filter(|_| goes_on).unwrap_or(&self.now);
        let was_played = matches!(change, Change::Play(..) | Change::Reply(_));
        let joins_last_step = goes_on || (matches!(change, Change::Reply(_)) && self.now.was_played);
        let (base, outcome) = match change {
            Change::Edit(edit) => {
                let Some(outcome) = self.edited(edit, &before_gesture.game)? else { return Ok(None) };
                (before_gesture, outcome)
            }
            Change::Reload(set_up) => (&self.now, replay(self.now(), *set_up, Author::TextEditor)),
            Change::NewGame { seed } => {
                let game = Game::new(self.now().set_up().clone(), seed);
                (&self.now, Outcome { game, is_whole: false, remark: None })
            }
            Change::OtherGame(game) => (&self.now, Outcome { game: *game, is_whole: false, remark: None }),
            Change::Play(action, after) => (&self.now, self.played(&action, after, before_gesture.game.log().len())?),
            Change::Reply(action) => (&self.now, self.played(&action, usize::MAX, usize::MAX)?),
        };
        let drops_undone_actions = self.future.iter().any(|undone| undone.game.log().len() > base.game.log().len());
        let lineage = if outcome.is_whole && !drops_undone_actions { base.lineage } else { self.new_lineage() };
        let before = std::mem::replace(&mut self.now, Version { game: outcome.game, lineage, was_played });
        if !joins_last_step {
            self.remember(before);
        }
        self.future.clear();
        self.forget_journals();
        self.gesture = gesture;
        Ok(outcome.remark)
    }

    /// `None` if it changes nothing. A drag is judged from where it began, so that what it loses on the way comes back.
    fn edited(&self, edit: Edit, before_gesture: &Game) -> Result<Option<Outcome>> {
        let base = if matches!(edit, Edit::Board(_)) { before_gesture } else { self.now() };
        let is_regrid = matches!(edit, Edit::Regrid(_));
        let (set_up, remark) = edit.applied_to(base.set_up())?;
        if set_up.set_up().has_scenario_of(self.now().set_up().set_up()) {
            return Ok(None);
        }
        if is_regrid && !base.log().is_empty() {
            let mut game = Game::new(set_up, base.seed());
            game.restarted = Some("its moves were made on another grid".to_owned());
            return Ok(Some(Outcome { game, is_whole: false, remark }));
        }
        let mut outcome = replay(before_gesture, set_up, Author::Window);
        let remarks: Vec<String> = remark.into_iter().chain(outcome.remark).collect();
        outcome.remark = (!remarks.is_empty()).then(|| remarks.join(" "));
        Ok(Some(outcome))
    }

    /// The actions from `gesture_start` on belong to the same gesture as this one.
    fn played(&self, action: &Action, after: usize, gesture_start: usize) -> Result<Outcome> {
        let mut game = self.now().clone();
        let is_whole = after >= game.log().len();
        let end = after.min(game.log().len());
        let start = gesture_start.min(end);
        game.truncate(start);
        // A number being typed is one action for each unit, not one for each digit.
        for earlier in self.now().actions_at(start..end).filter(|earlier| !is_correction(action, earlier)) {
            game.play(&earlier)?;
        }
        game.play(action)?;
        Ok(Outcome { game, is_whole, remark: None })
    }

    fn new_lineage(&mut self) -> Lineage {
        self.newest_lineage.0 += 1;
        self.newest_lineage
    }

    fn remember(&mut self, version: Version) {
        self.past.push_back(version);
        let table = self.now().set_up();
        let most = (MOST_CELLS_KEPT / table.board().cell_count()).min(MOST_UNITS_KEPT / table.pieces().len().max(1));
        let most = most.clamp(FEWEST_STEPS, MOST_STEPS);
        self.past.drain(..self.past.len().saturating_sub(most));
    }

    /// Games from one set-up share a journal. Those from any other do without, or each edit would cost a log's worth.
    fn forget_journals(&mut self) {
        for version in self.past.iter_mut().chain(&mut self.future) {
            if !version.game.set_up().has_rulebook_of(self.now.game.set_up()) {
                version.game.forget_journal();
            }
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(before) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.now, before));
        }
        self.forget_journals();
        self.gesture = None;
    }

    pub fn redo(&mut self) {
        if let Some(after) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.now, after));
        }
        self.forget_journals();
        self.gesture = None;
    }
}

fn is_correction(action: &Action, earlier: &Action) -> bool {
    match (action, earlier) {
        (Action::SetAllowance(unit, _), Action::SetAllowance(earlier_unit, _)) => unit == earlier_unit,
        _ => false,
    }
}
