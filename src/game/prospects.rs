//! What units can still do in this phase, as a player needs to see it before choosing.

use super::action::{Allies, Attack};
use super::combat::shot::{Shot, all_allies, possible_allies};
use super::legal_actions::can_do_more;
use super::narration::refusals;
use super::permission::check_may;
use super::position::Position;
use super::refusal::AttackFault;
use super::table::Table;
use crate::error::Result;
use crate::geometry::Bearing;
use crate::grid::CellId;
use crate::rules::{ArcCell, Cost, FireArc, Ranges, Sight, UnitId};
use crate::scenario::{Deed, Weapon};

/// On a fuller board, a unit that the sequence of play lets act is taken to have something to do.
const MOST_UNITS_SEARCHED: usize = 400;
/// Nearly every unit that can move at all can move on so few points, which are quick to search.
const SHORT_MOVE: Cost = Cost::whole(3);

/// An attack that a weapon can reach now, though the odds may be too poor to make it.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub attack: Attack,
    /// Each of these could join, though there may not be orders for all.
    pub could_join: Vec<UnitId>,
    /// Who joins if the player does not say: nobody, unless it is too weak alone.
    pub usual_allies: Allies,
}

impl Table {
    /// The units with a move or an attack left, in order.
    pub(crate) fn ready_units(&self) -> Vec<UnitId> {
        if !self.is_free_to_act() {
            return Vec::new();
        }
        let position = self.position();
        let may_act =
            |&unit: &UnitId| [Deed::Move, Deed::Attack].iter().any(|&deed| check_may(position, unit, deed).is_ok());
        let allowed = self.state().units_of(self.side()).filter(may_act);
        if self.units_on_board().count() > MOST_UNITS_SEARCHED {
            return allowed.collect();
        }
        let mut slowed = self.state().clone();
        for piece in &mut slowed.pieces {
            piece.allowance = piece.allowance.min(piece.progress.spent.plus(SHORT_MOVE).unwrap_or(piece.allowance));
        }
        let slowed = Position { state: &slowed, ..position };
        allowed.filter(|&unit| can_do_more(slowed, unit) || can_do_more(position, unit)).collect()
    }

    /// In this phase.
    pub(crate) fn has_attacked(&self, unit: UnitId) -> bool {
        self.rulebook().weapons_of(unit).any(|weapon| self.state().has_used(unit, weapon))
    }

    /// Whether its first move of a phase is also its last.
    pub(crate) fn moves_in_one_part(&self, unit: UnitId) -> bool {
        self.rulebook().sequence().by_unit || self.rulebook().min_move(unit) > 0
    }

    /// Target by target, and then weapon by weapon.
    pub(crate) fn openings(&self, unit: UnitId) -> Vec<Opening> {
        let enemies = self.units_on_board().filter(|&target| self.side_of(target) != self.side_of(unit));
        let attacks = enemies
            .flat_map(|target| self.rulebook().weapons_of(unit).map(move |weapon| Attack::new(unit, weapon, target)));
        attacks.filter_map(|attack| self.opening(attack)).collect()
    }

    fn opening(&self, attack: Attack) -> Option<Opening> {
        let position = self.position();
        let combines = self.rulebook().combat(attack.unit, attack.weapon).combine;
        let usual_allies = match Shot::now(position, attack, &Allies::default()) {
            Ok(_) => Allies::default(),
            Err(AttackFault::TooWeak { .. }) if combines => all_allies(position, attack),
            Err(_) => return None,
        };
        let could_join = if combines { possible_allies(position, attack).collect() } else { Vec::new() };
        Some(Opening { attack, could_join, usual_allies })
    }

    /// An attack that may be made now, or why it may not.
    pub(crate) fn shot(&self, attack: Attack, allies: &Allies) -> Result<Shot, String> {
        Shot::now(self.position(), attack, allies)
            .map_err(|fault| refusals::attack_fault(self.rulebook(), attack, &fault))
    }

    /// The cells in the arc of a weapon that stands in `from`.
    pub(crate) fn weapon_cells(&self, weapon: &Weapon, from: CellId, facing: Option<Bearing>) -> Result<Vec<ArcCell>> {
        self.arc_cells(&self.weapon_arc(weapon, facing), &self.sight(true), &*self.range_rule(None)?, from)
    }

    pub(crate) fn arc_cells(
        &self,
        arc: &FireArc,
        sight: &Sight,
        ranges: &Ranges,
        from: CellId,
    ) -> Result<Vec<ArcCell>> {
        if arc.is_melee {
            arc.neighbours(sight.ground, self.position().melee_rule(), ranges, from)
        } else {
            arc.cells(sight, ranges, from)
        }
    }
}
