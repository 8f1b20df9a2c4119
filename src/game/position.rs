//! A state read with its rulebook. It only borrows, so making one costs nothing.

use super::action::{Order, RuleId};
use super::refusal::MoveFault;
use super::rulebook::{RangeBy, Rulebook};
use super::state::State;
use crate::error::Result;
use crate::grid::CellId;
use crate::rules::{
    self, Aspect, CountingRule, Ending, Forces, MoveQuery, Piece, Ranges, RuleError, Sight, UnitId, ZoneShape,
};
use crate::scenario::PhaseRule;
use std::borrow::Cow;
use std::sync::Arc;

/// Whether a move needs room among the friends where it ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Stacking {
    Judged,
    /// For one of several moves that are judged together.
    Waived,
}

#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub rulebook: &'a Rulebook,
    pub state: &'a State,
}

impl<'a> Position<'a> {
    pub fn phase(self) -> &'a PhaseRule {
        &self.rulebook.play().phases[self.state.phase]
    }

    pub fn movement_rule(self, unit: Option<UnitId>) -> RuleId {
        self.rulebook.movement_rule(unit, self.state.rule)
    }

    #[inline]
    pub fn ranges(self) -> Result<Cow<'a, Arc<Ranges>>> {
        self.rulebook.ranges(self.rulebook.range_by(self.state.rule))
    }

    /// The rule that says who is a neighbour: that of range, or of movement where range is measured.
    pub fn melee_rule(self) -> &'a CountingRule {
        self.rulebook.rule(match self.rulebook.range_by(self.state.rule) {
            RangeBy::Rule(rule) => rule,
            RangeBy::Measure => self.movement_rule(None),
        })
    }

    /// The other units, as they hinder one.
    pub fn forces(self, mover: UnitId) -> Forces<'a> {
        let rules = self.rulebook.rules();
        let zone = rules.zone_of_control.filter(|_| self.rulebook.feels_zones(mover)).map(|zone| ZoneShape {
            has_corners: self.rulebook.rule(self.movement_rule(None)).has_corner_steps(),
            front: zone.front_only.then(|| rules.front_width()),
        });
        Forces { pieces: &self.state.pieces, mover, stacking: rules.stacking_limit(), zone }
    }

    /// Asks a question about the rest of a unit's move. `rule` replaces its own.
    pub fn ask<T>(
        self,
        unit: UnitId,
        rule: Option<RuleId>,
        question: impl FnOnce(&MoveQuery) -> T,
    ) -> Result<T, RuleError> {
        let piece = self.state.piece(unit);
        let rule = rule.unwrap_or(self.movement_rule(Some(unit)));
        let table = self.rulebook.move_table(Some(unit), rule, piece.facing)?;
        Ok(question(&MoveQuery {
            ground: &self.rulebook.set_up.ground,
            table: &table,
            forces: Some(self.forces(unit)),
            from: piece.cell,
            facing: piece.facing,
            progress: piece.progress,
        }))
    }

    /// How the cheapest legal move that obeys an order leaves its unit. Whose turn it is does not matter.
    pub fn legal_move(self, order: Order, rule: Option<RuleId>, stacking: Stacking) -> Result<Ending, MoveFault> {
        let allowance = self.state.piece(order.unit).allowance;
        let found = self.ask(order.unit, rule, |query| {
            let query = if stacking == Stacking::Waived { query.without_stacking() } else { *query };
            rules::legal_move(&query, allowance, order.to, order.facing)
        });
        found.map_err(MoveFault::Rule)?.map_err(MoveFault::Way)
    }

    /// Whether the unit and the friends in its cell are more than it has room for.
    pub fn is_overstacked(self, unit: UnitId) -> bool {
        let &Piece { cell, side, .. } = self.state.piece(unit);
        let stack = self.state.units_in(cell).map(|other| self.state.piece(other)).filter(|piece| piece.side == side);
        !self.rulebook.rules().stacking_limit().holds(stack.map(|piece| piece.size))
    }

    pub fn sight(self, with_units: bool) -> Sight<'a> {
        let rules = self.rulebook.rules();
        let screens = if with_units && rules.units_block_sight { &self.state.pieces[..] } else { &[] };
        Sight { ground: &self.rulebook.set_up.ground, geometry: &self.rulebook.geometry, rules, screens }
    }

    /// How many friends of a unit, itself aside, are edge neighbours of a cell.
    pub fn helpers(self, unit: UnitId, cell: CellId) -> u32 {
        let is_friend = |&other: &UnitId| other != unit && self.state.piece(other).side == self.state.piece(unit).side;
        let beside = self.rulebook.board().edge_neighbours(cell);
        beside.flat_map(|cell| self.state.units_in(cell)).filter(is_friend).count() as u32
    }

    /// Which side of a unit a cell is on; `None` if the unit has no facing.
    pub fn aspect(self, target: UnitId, from: CellId) -> Option<Aspect> {
        let piece = self.state.piece(target);
        Some(Aspect::of(self.rulebook.board(), (piece.cell, piece.facing?), from, self.rulebook.rules().front_width()))
    }
}
