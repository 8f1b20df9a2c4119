//! Which units earned a side's points.

use super::record::Deeds;
use crate::game::Position;
use crate::grid::CellId;
use crate::rules::{SideId, UnitId};
use crate::scenario::{Aim, GoalRule, Points};

#[derive(Default)]
pub struct Credit {
    /// For each objective, the last unit to stop there that could hold it.
    takers: Vec<Option<UnitId>>,
    /// For each side, the banked points that are accounted for. Any more come from the end of a turn.
    banked: Vec<Points>,
}

impl Credit {
    pub fn begin(&mut self, position: Position) {
        let state = position.state;
        self.takers.clear();
        self.takers.resize(state.holders.len(), None);
        self.banked.clear();
        self.banked.resize(state.sides.len(), Points(0));
        for unit in state.units_on_board() {
            self.note_stop(position, unit, state.piece(unit).cell);
        }
    }

    pub fn note_stop(&mut self, position: Position, unit: UnitId, cell: CellId) {
        for (place, _) in goals_for(position, unit, cell) {
            self.takers[place] = Some(unit);
        }
    }

    pub fn note_exit(&mut self, position: Position, unit: UnitId, deeds: &mut [Deeds]) {
        let piece = position.state.piece(unit);
        for (_, goal) in goals_for(position, unit, piece.cell).filter(|(_, goal)| goal.aim == Aim::Exit) {
            self.banked[piece.side.0] += goal.points;
            deeds[unit.0].scored += goal.points.0 as f64;
        }
    }

    /// The `victors` are of one side.
    pub fn note_kill(&mut self, position: Position, victim: UnitId, victors: &[UnitId], deeds: &mut [Deeds]) {
        let Some(&first) = victors.first() else { return };
        let (loser, foe) = (position.state.piece(victim).side, position.state.piece(first).side);
        let goals = position.rulebook.play().victory.iter().flat_map(|victory| &victory.goals);
        for goal in goals.filter(|goal| goal.aim == Aim::Destroy && goal.units.has(victim) && goal.side != Some(loser))
        {
            let scorer = goal.side.unwrap_or(foe);
            self.banked[scorer.0] += goal.points;
            for victor in victors.iter().filter(|_| scorer == foe) {
                deeds[victor.0].scored += goal.points.0 as f64 / victors.len() as f64;
            }
        }
    }

    pub fn after_action(&mut self, position: Position, deeds: &mut [Deeds]) {
        for (number, side) in position.state.sides.iter().enumerate() {
            if std::mem::replace(&mut self.banked[number], side.banked) != side.banked {
                self.credit_holdings(position, SideId(number), true, deeds);
            }
        }
    }

    pub fn finish(&self, position: Position, deeds: &mut [Deeds]) {
        for side in 0..position.state.sides.len() {
            self.credit_holdings(position, SideId(side), false, deeds);
        }
    }

    /// Of the goals that are banked each turn, or of the rest. A cell counts for the unit in it, or else for its taker.
    fn credit_holdings(&self, position: Position, side: SideId, is_banked: bool, deeds: &mut [Deeds]) {
        let Some(victory) = &position.rulebook.play().victory else { return };
        for (place, &(cell, goal)) in victory.objectives.iter().enumerate() {
            let goal = &victory.goals[goal];
            let counts = matches!(goal.aim, Aim::Hold { each_turn, .. } if each_turn == is_banked);
            if !counts || position.state.holders[place] != Some(side) {
                continue;
            }
            let standing = position.state.units_in(cell).find(|&unit| goal.is_for(unit, side));
            if let Some(unit) = standing.or(self.takers[place]) {
                deeds[unit.0].scored += goal.points.0 as f64;
            }
        }
    }
}

/// The objectives in a cell that a unit can hold or exit by, each with its place.
fn goals_for(position: Position<'_>, unit: UnitId, cell: CellId) -> impl Iterator<Item = (usize, &GoalRule)> {
    let side = position.state.piece(unit).side;
    let here = position.rulebook.play().victory.iter().flat_map(move |victory| victory.objectives_in(cell));
    here.filter(move |(_, goal)| goal.is_for(unit, side))
}
