//! Which sides the computer plays.

use crate::app::schedule::Step;
use crate::edit::renamed;
use crate::game::{Action, Table};
use crate::playtest::Level;
use crate::rules::SideId;
use bevy::prelude::*;
use std::collections::BTreeMap;

pub fn plugin(app: &mut App) {
    app.init_resource::<Players>().add_message::<SetPlayers>().add_systems(Update, set_players.in_set(Step::Apply));
}

#[derive(Message)]
pub struct SetPlayers(pub Players);

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Players {
    /// By the side's name, which outlasts an edit that numbers the sides anew.
    levels: BTreeMap<String, Level>,
    pub is_paused: bool,
}

impl Players {
    /// `None` if a person plays the side.
    pub fn level(&self, table: &Table, side: SideId) -> Option<Level> {
        self.levels.get(&table.sides().get(side.0)?.name).copied()
    }

    /// To the computer, or with `None` back to a person. Whoever hands a side over wants to see it play.
    pub fn hand_over(&mut self, side: &str, level: Option<Level>) {
        let was_persons = match level {
            Some(level) => self.levels.insert(side.to_owned(), level).is_none(),
            None => {
                self.levels.remove(side);
                false
            }
        };
        if was_persons {
            self.is_paused = false;
        }
    }

    /// A side stays in the same hands under a new name. One that is deleted is remembered, in case Undo brings it back.
    pub(super) fn follow_sides(&mut self, old: &Table, new: &Table) {
        let (old, new) = (side_names(old), side_names(new));
        for &name in old.iter().filter(|name| !new.contains(name)) {
            let Some(successor) = renamed(name, &old, &new) else { continue };
            match self.levels.remove(name) {
                Some(level) => self.levels.insert(successor.to_owned(), level),
                None => self.levels.remove(successor),
            };
        }
    }

    /// That of the computer, if the next decision is its own.
    pub fn deciding_level(&self, table: &Table) -> Option<Level> {
        self.level(table, table.state().decider()).filter(|_| !table.is_over() && table.winner().is_none())
    }

    /// A person may always umpire, but does not decide for the computer: one Enter too many would end its turn.
    pub(super) fn refusal(&self, table: &Table, action: &Action) -> Option<String> {
        if is_umpires(action) || self.deciding_level(table).is_none() {
            return None;
        }
        let side = table.rulebook().side_name(table.state().decider());
        Some(format!("the computer is playing {side}. To play it yourself, take it back under Computer"))
    }

    /// A person who plays on expects a reply, though they paused the computer earlier.
    pub(super) fn note_persons_action(&mut self, action: &Action) {
        if !is_umpires(action) {
            self.is_paused = false;
        }
    }
}

fn side_names(table: &Table) -> Vec<&str> {
    table.sides().iter().map(|side| side.name.as_str()).collect()
}

fn is_umpires(action: &Action) -> bool {
    matches!(
        action,
        Action::FreeMove(_)
            | Action::Roll { .. }
            | Action::UseRule(_)
            | Action::SetAllowance(..)
            | Action::SetStrength(..)
    )
}

pub(super) fn set_players(mut requests: MessageReader<SetPlayers>, mut players: ResMut<Players>) {
    if let Some(SetPlayers(wanted)) = requests.read().last() {
        players.set_if_neq(wanted.clone());
    }
}
