//! What is noted of one game. Its memory is used again for the next.

use crate::game::{Action, WeaponId};
use crate::grid::CellId;
use crate::rules::{SideId, UnitId};
use crate::scenario::Points;

#[derive(Debug, Default)]
pub struct Record {
    pub winner: Option<SideId>,
    /// It was drawn by running out of the turns that a game with no limit gets.
    pub was_stopped: bool,
    pub turns: u32,
    pub actions: Vec<Action>,
    /// Of the actions and all the dice.
    pub log_hash: u64,
    /// By [`UnitId`].
    pub units: Vec<Deeds>,
    /// Where each move ended.
    pub visits: Vec<CellId>,
    /// Every other way that a unit came into a cell, such as passing through it.
    pub entered: Vec<CellId>,
    pub losses: Vec<Loss>,
    /// A turn, and the points that a side gained in it.
    pub gains: Vec<(u32, SideId, Points)>,
    pub weapons_used: Vec<(UnitId, WeaponId)>,
    /// Places among the scenario's.
    pub modifiers_used: Vec<usize>,
}

/// What a unit did, in one game or in the sum of many. Units that attack together share the credit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deeds {
    pub survived: u64,
    /// The games in which it moved or attacked.
    pub acted: u64,
    pub inflicted: f64,
    pub lost: u64,
    pub scored: f64,
}

impl std::ops::AddAssign for Deeds {
    fn add_assign(&mut self, other: Self) {
        self.survived += other.survived;
        self.acted += other.acted;
        self.inflicted += other.inflicted;
        self.lost += other.lost;
        self.scored += other.scored;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Loss {
    pub turn: u32,
    pub side: SideId,
    pub cell: CellId,
    pub strength: u32,
}

impl Record {
    pub fn clear(&mut self, units: usize) {
        self.actions.clear();
        self.units.clear();
        self.units.resize(units, Deeds::default());
        self.visits.clear();
        self.entered.clear();
        self.losses.clear();
        self.gains.clear();
        self.weapons_used.clear();
        self.modifiers_used.clear();
    }
}
