//! The sums of a variant's games. Its size depends on the scenario, and not on how many there are.

use super::distinct::DistinctCount;
use super::record::{Deeds, Record};
use crate::game::{Table, WeaponId};
use crate::grid::CellId;
use crate::names;
use crate::rules::{SideId, UnitId};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct Tally {
    pub games: u64,
    pub stopped: u64,
    pub actions: u64,
    /// By the winner, and the length in turns.
    pub endings: BTreeMap<(Option<SideId>, u32), Ending>,
    pub logs: DistinctCount,
    pub sides: Vec<SideTally>,
    pub units: Vec<Deeds>,
    /// Only those that a unit has been in.
    pub cells: FxHashMap<CellId, CellTally>,
    pub weapons_used: FxHashSet<(UnitId, WeaponId)>,
    pub modifiers_used: FxHashSet<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub games: u64,
    /// The number of the first of them.
    pub example: u64,
}

#[derive(Debug, Default)]
pub struct SideTally {
    /// The side of the first variant that it is compared with.
    counterpart: Option<SideId>,
    pub wins: u64,
    /// The games that it won and its counterpart did not, and the reverse.
    pub gained: u64,
    pub lost: u64,
    /// By turn.
    pub points_gained: BTreeMap<u32, f64>,
    pub strength_lost: BTreeMap<u32, f64>,
}

/// Over all the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellTally {
    /// The moves that ended there.
    pub visits: u64,
    /// The strength lost there.
    pub losses: u64,
}

impl Tally {
    /// `first` is the variant that the others are compared with.
    pub fn new(table: &Table, first: &Table) -> Self {
        let side = |side| SideTally { counterpart: counterpart(table, SideId(side), first), ..SideTally::default() };
        let sides = (0..table.sides().len()).map(side).collect();
        Self { sides, units: vec![Deeds::default(); table.pieces().len()], ..Self::default() }
    }

    /// `first_winner` won the same game of the first variant.
    pub fn add(&mut self, record: &Record, first_winner: Option<SideId>) {
        self.games += 1;
        self.stopped += u64::from(record.was_stopped);
        self.actions += record.actions.len() as u64;
        self.endings.entry((record.winner, record.turns)).or_insert(Ending { games: 0, example: self.games }).games +=
            1;
        self.logs.add(record.log_hash);
        for (number, side) in self.sides.iter_mut().enumerate() {
            let has_won = record.winner == Some(SideId(number));
            let had_won = first_winner.is_some() && first_winner == side.counterpart;
            side.wins += u64::from(has_won);
            side.gained += u64::from(has_won && !had_won);
            side.lost += u64::from(had_won && !has_won);
        }
        for (sum, &deeds) in self.units.iter_mut().zip(&record.units) {
            *sum += deeds;
        }
        for &cell in &record.entered {
            self.cells.entry(cell).or_default();
        }
        for &cell in &record.visits {
            self.cells.entry(cell).or_default().visits += 1;
        }
        for loss in &record.losses {
            self.cells.entry(loss.cell).or_default().losses += u64::from(loss.strength);
            *self.sides[loss.side.0].strength_lost.entry(loss.turn).or_default() += f64::from(loss.strength);
        }
        for &(turn, side, points) in &record.gains {
            *self.sides[side.0].points_gained.entry(turn).or_default() += points.0 as f64;
        }
        self.weapons_used.extend(&record.weapons_used);
        self.modifiers_used.extend(&record.modifiers_used);
    }

    pub fn decided(&self) -> u64 {
        self.sides.iter().map(|side| side.wins).sum()
    }
}

/// The side of the same name; or else, in their order, one of those that have no namesake either.
fn counterpart(table: &Table, side: SideId, first: &Table) -> Option<SideId> {
    let namesake = |own: &Table, place: usize, other: &Table| {
        other.sides().iter().position(|side| names::same(&side.name, &own.sides()[place].name))
    };
    let renamed = || {
        let rank = (0..side.0).filter(|&place| namesake(table, place, first).is_none()).count();
        (0..first.sides().len()).filter(|&place| namesake(first, place, table).is_none()).nth(rank)
    };
    namesake(table, side.0, first).or_else(renamed).map(SideId)
}
