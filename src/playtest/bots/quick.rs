//! The `quick` bot: unit by unit, the one with most to gain first, each takes the option that looks best.

use super::attacks::{Strike, add_strikes, take_best};
use super::chance::{Chance, Whim};
use super::knowledge::Knowledge;
use super::knowledge::stakes::Worth;
use super::moves::{Scout, Spot};
use super::reason::Reason;
use super::situation::Situation;
use crate::game::{Action, State, actions, check_may, must_move, must_move_in_phase};
use crate::rules::{SideId, UnitId};
use crate::scenario::Deed;
use smallvec::{SmallVec, smallvec};

/// One thing to do next.
#[derive(Clone)]
pub struct Step {
    /// `None` leaves the unit where it is.
    pub action: Option<Action>,
    pub reason: Reason,
    /// The unit whose move this settles.
    mover: Option<UnitId>,
    /// It counts on an order for an attack from where it stands.
    keeps_order: bool,
    /// It has taken a cell that stays taken, and may go on to another.
    goes_on: bool,
}

impl Step {
    fn of(action: Action, reason: Reason) -> Self {
        Self { action: Some(action), reason, mover: None, keeps_order: false, goes_on: false }
    }
}

/// The best first.
pub type Steps = SmallVec<[Step; 1]>;

/// What it remembers of the phase in hand.
#[derive(Clone, Default)]
pub struct Quick {
    pub whim: Whim,
    phase: Option<(u32, usize, SideId)>,
    /// Where sides alternate: the units that have had their go in it.
    goes_done: usize,
    /// By unit.
    is_settled: SmallVec<[bool; 32]>,
    /// The units still to move, the next one last; `None` until they have been ranked.
    waiting: Option<SmallVec<[UnitId; 8]>>,
    /// The unit that has just moved, and attacks next.
    striker: Option<UnitId>,
    /// The units that have stayed where they are to attack.
    ordered: SmallVec<[UnitId; 4]>,
}

impl Quick {
    pub fn new(whim: Whim) -> Self {
        Self { whim, ..Self::default() }
    }

    pub fn decide(&mut self, knowledge: &Knowledge, state: &State, chance: &mut Chance) -> (Action, Reason) {
        let situation = Situation::new(knowledge, state, state.decider(), self.whim);
        loop {
            let step = self.steps(&situation, chance, 1).swap_remove(0);
            self.take(state, &step);
            if let Some(action) = step.action {
                return (action, step.reason);
            }
        }
    }

    /// At least one, and at most so many.
    pub fn steps(&mut self, situation: &Situation, chance: &mut Chance, most: usize) -> Steps {
        let position = situation.view.position;
        if let Some(unit) = position.state.choosing_unit() {
            return choices(situation, unit, chance, most);
        }
        self.follow(situation);
        if let Some(unit) = self.striker.filter(|&unit| !waits_for_friends(situation, unit)) {
            let steps = strikes(situation, [unit].into_iter(), chance, most);
            if !steps.is_empty() {
                return steps;
            }
        }
        self.striker = None;
        while let Some((unit, known)) = self.next_mover(situation, chance) {
            let steps = self.moves(situation, unit, known, chance, most);
            if !steps.is_empty() {
                return steps;
            }
            self.settle(unit);
        }
        let steps = strikes(situation, position.state.units_of(position.state.side), chance, most);
        if steps.is_empty() { smallvec![ending(situation)] } else { steps }
    }

    /// Notes a step that is about to be played.
    pub fn take(&mut self, state: &State, step: &Step) {
        if let Some(unit) = step.mover {
            if !step.goes_on {
                self.settle(unit);
            }
            self.striker = Some(unit);
            if step.keeps_order && !state.status(unit).has_order {
                self.ordered.push(unit);
            }
        } else if let Some(Action::Fire(attack) | Action::FireTogether(attack, _)) = &step.action {
            // With its weapon spent, it may do better elsewhere.
            let piece = state.piece(attack.unit);
            self.striker = Some(attack.unit);
            if piece.progress.spent < piece.allowance && std::mem::take(&mut self.is_settled[attack.unit.0]) {
                self.waiting.get_or_insert_default().push(attack.unit);
            }
        }
    }

    fn settle(&mut self, unit: UnitId) {
        self.is_settled[unit.0] = true;
        if let Some(waiting) = &mut self.waiting {
            waiting.retain(|other| *other != unit);
        }
    }

    /// Starts afresh in a new phase, and where sides alternate at each go.
    fn follow(&mut self, situation: &Situation) {
        let position = situation.view.position;
        let state = position.state;
        let phase = Some((state.turn, state.phase, state.side));
        let done = state.statuses.iter().filter(|status| status.is_done).count();
        if self.phase != phase || self.goes_done != done {
            *self = Self {
                phase,
                goes_done: done,
                is_settled: smallvec![false; state.pieces.len()],
                ..Self::new(self.whim)
            };
        }
    }

    /// With its best move, if that has just been found.
    fn next_mover(&mut self, situation: &Situation, chance: &mut Chance) -> Option<(UnitId, Option<Spot>)> {
        let position = situation.view.position;
        let state = position.state;
        let orders_left = state.sides[state.side.0].orders_left;
        let promised = self.ordered.iter().filter(|&&unit| !state.status(unit).has_order).count() as u32;
        let may_go = |unit: UnitId| {
            let has_order = state.status(unit).has_order
                || self.ordered.contains(&unit)
                || orders_left.is_none_or(|left| left > promised);
            !self.is_settled[unit.0]
                && check_may(position, unit, Deed::Move).is_ok()
                && (has_order || must_move(position, unit))
        };
        if let Some(waiting) = &self.waiting {
            return waiting.iter().rev().copied().find(|&unit| may_go(unit)).map(|unit| (unit, None));
        }
        let mut ranked: SmallVec<[(Worth, UnitId, Spot); 8]> = SmallVec::new();
        for unit in state.units_of(state.side).filter(|&unit| may_go(unit)) {
            let scout = Scout::new(situation, unit, &self.is_settled);
            if let Some(best) = scout.best_move(chance, None) {
                let is_rationed =
                    position.rulebook.sequence().by_unit || (orders_left.is_some() && !state.status(unit).has_order);
                ranked.push((best.score - scout.idle_score(!is_rationed), unit, best));
            }
        }
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.waiting = Some(ranked.iter().map(|&(_, unit, _)| unit).collect());
        ranked.last().map(|&(_, unit, best)| (unit, Some(best)))
    }

    fn moves(
        &self,
        situation: &Situation,
        unit: UnitId,
        known: Option<Spot>,
        chance: &mut Chance,
        most: usize,
    ) -> Steps {
        let scout = Scout::new(situation, unit, &self.is_settled);
        let spots: SmallVec<[Spot; 1]> = if most > 1 {
            scout.short_list(chance, most)
        } else {
            known.or_else(|| scout.best_move(chance, None)).into_iter().collect()
        };
        let state = situation.view.position.state;
        let mut steps = Steps::new();
        for spot in spots {
            let spot = scout.finish(spot, chance);
            if spot.fires_first && !steps.iter().any(|step| step.mover.is_none()) {
                let first = strikes(situation, [unit].into_iter(), chance, 1);
                if !first.is_empty() {
                    steps.extend(first);
                    continue;
                }
            }
            let is_taken =
                spot.cell != state.piece(unit).cell && situation.post(unit, spot.cell).is_kept && spot.post > 0.0;
            steps.push(Step {
                action: (!spot.is_idle).then(|| scout.action(&spot)),
                reason: scout.reason(&spot),
                mover: Some(unit),
                keeps_order: spot.volley.gain > 0.0,
                goes_on: is_taken,
            });
        }
        steps
    }
}

/// An attack that friends can make better is left until they have moved.
fn waits_for_friends(situation: &Situation, unit: UnitId) -> bool {
    let view = &situation.view;
    let gains_by_friends =
        view.position.rulebook.play().asks.helpers || view.knowledge.arms.of(unit).iter().any(|arm| arm.combines);
    gains_by_friends && !view.position.rulebook.sequence().by_unit
}

fn strikes(situation: &Situation, units: impl Iterator<Item = UnitId>, chance: &mut Chance, most: usize) -> Steps {
    let mut all = Vec::new();
    for unit in units {
        add_strikes(situation, unit, chance, &mut all);
    }
    let best = std::iter::from_fn(|| take_best(situation, &mut all));
    best.take(most).map(|Strike { action, reason, .. }| Step::of(action, reason)).collect()
}

/// Those of a retreat or an advance.
fn choices(situation: &Situation, unit: UnitId, chance: &mut Chance, most: usize) -> Steps {
    let position = situation.view.position;
    let scout = Scout::new(situation, unit, &[]);
    let mut legal = Vec::new();
    actions(position.rulebook, position.state, &mut legal);
    let mut weighed: SmallVec<[(Spot, Action); 4]> = SmallVec::new();
    for action in legal {
        if let Action::Retreat(_, cell) | Action::Advance(_, cell) = action {
            weighed.push((scout.weigh_stop(cell, chance), action));
        }
    }
    weighed.sort_by(|a, b| b.0.score.total_cmp(&a.0.score));
    weighed.into_iter().take(most).map(|(spot, action)| Step::of(action, scout.reason(&spot))).collect()
}

fn ending(situation: &Situation) -> Step {
    let position = situation.view.position;
    let action = if must_move_in_phase(position).is_some()
        && position.state.active.is_none_or(|unit| must_move(position, unit))
    {
        // It has passed over a unit that must move, so any legal action is better than a refusal.
        let mut legal = Vec::new();
        actions(position.rulebook, position.state, &mut legal);
        legal.into_iter().next().unwrap_or(Action::EndTurn)
    } else if position.state.active.is_some() {
        Action::EndActivation
    } else if position.state.phase + 1 < position.rulebook.play().phases.len() {
        Action::EndPhase
    } else {
        Action::EndTurn
    };
    Step::of(action, Reason::NothingToGain)
}
