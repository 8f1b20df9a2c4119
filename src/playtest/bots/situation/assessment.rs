//! All that one side weighs before it acts.

use super::errands::{Errand, errands};
use super::objectives::{Objectives, Post, points_held_by};
use super::view::View;
use super::worths::{UnitWorth, unit_worths};
use crate::game::{Pin, Position, State};
use crate::grid::CellId;
use crate::playtest::bots::chance::Whim;
use crate::playtest::bots::knowledge::Knowledge;
use crate::playtest::bots::knowledge::stakes::Worth;
use crate::playtest::bots::knowledge::threats::Threat;
use crate::playtest::bots::reason::Reason;
use crate::rules::{SideId, UnitId};
use crate::scenario::Deed;
use smallvec::SmallVec;
use std::cell::OnceCell;
use std::sync::Arc;

/// The chance to score a goal that the enemy contests.
const RACE_WON: f32 = 0.5;

/// An enemy on the board.
pub struct Foe {
    pub unit: UnitId,
    /// `None` if it will make no attack in its next turn.
    pub threat: Option<Arc<Threat>>,
    /// How many of the side's units are under it now.
    pub targets: u32,
}

pub struct Situation<'a> {
    pub view: View<'a>,
    /// By unit.
    pub worths: SmallVec<[UnitWorth; 16]>,
    /// How much the harm that a unit may come to counts, and how much the wish to close with the enemy.
    pub caution: f32,
    pub eagerness: f32,
    objectives: Objectives,
    foes: OnceCell<SmallVec<[Foe; 8]>>,
    errands: OnceCell<Vec<Errand>>,
}

impl<'a> Situation<'a> {
    pub fn new(knowledge: &'a Knowledge, state: &'a State, side: SideId, whim: Whim) -> Self {
        let view = View::new(knowledge, Position { rulebook: knowledge.rulebook(), state }, side, whim);
        // A side that the clock will make the winner can wait. Any other has less and less to lose.
        let (caution, eagerness) =
            if wins_on_time(&view) { (0.9, 0.25) } else { (0.6 - 0.55 * view.clock.urgency(), 0.6) };
        Self {
            worths: unit_worths(&view),
            caution,
            eagerness,
            objectives: Objectives::new(&view),
            foes: OnceCell::new(),
            errands: OnceCell::new(),
            view,
        }
    }

    pub fn enemies(&self) -> impl Iterator<Item = UnitId> + Clone + '_ {
        self.view.position.state.units_on_board().filter(|&unit| self.view.piece(unit).side != self.view.side)
    }

    pub fn foes(&self) -> &[Foe] {
        let view = &self.view;
        let state = view.position.state;
        let foe = |unit: UnitId| {
            let is_pinned = state.status(unit).pin == Some(Pin::UntilNextTurn);
            let will_attack =
                view.knowledge.arms.can_attack(unit) && !is_pinned && view.clock.left(unit, Deed::Attack) > 0.0;
            let threat = will_attack.then(|| view.threat(unit));
            let is_under = |&own: &UnitId| threat.as_ref().is_some_and(|threat| threat.has(view.piece(own).cell));
            Foe { unit, targets: state.units_of(view.side).filter(is_under).count() as u32, threat }
        };
        self.foes.get_or_init(|| self.enemies().map(foe).collect())
    }

    pub fn errands(&self) -> &[Errand] {
        self.errands.get_or_init(|| errands(&self.view, &self.objectives))
    }

    /// The side's army, its points and those that it may yet score.
    pub fn standing(&self) -> Worth {
        let state = self.view.position.state;
        let point = self.view.knowledge.stakes.point;
        let mut total = point * state.sides[self.view.side.0].points.0 as f32;
        for unit in state.units_of(self.view.side) {
            total += self.worths[unit.0].army_worth(state.piece(unit).strength);
        }
        for Errand { unit, pull, .. } in
            self.errands().iter().filter(|errand| matches!(errand.pull.reason, Reason::ToMakeFor(_)))
        {
            let hope = pull.now() * if pull.is_race() { RACE_WON } else { 1.0 };
            total +=
                if state.outcome.is_none() { (hope - point * points_held_by(&self.view, *unit)).max(0.0) } else { 0.0 };
        }
        total
    }

    #[inline]
    pub fn post(&self, unit: UnitId, cell: CellId) -> Post {
        self.objectives.post(&self.view, unit, cell)
    }
}

fn wins_on_time(view: &View) -> bool {
    let Some(victory) = view.victory().filter(|victory| victory.turns.is_some()) else { return false };
    let state = view.position.state;
    let own = state.sides[view.side.0].points;
    let mut others =
        state.pieces.iter().filter(|piece| piece.side != view.side).map(|piece| state.sides[piece.side.0].points);
    others.all(|points| points < own || (points == own && victory.ties_to == Some(view.side)))
}
