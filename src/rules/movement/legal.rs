//! The move that a unit makes when it is sent to a cell. It accepts exactly what a reach lists.

use super::explain::{MoveRefusal, why_not};
use super::progress::Progress;
use super::query::{Arrival, MoveQuery};
use super::route::Route;
use super::search::Search;
use super::stepper::Stepper;
use super::straightest::straightest;
use super::ticks::{Budget, Ticks};
use super::transition::StepKind;
use super::{forced, tie_order};
use crate::geometry::Bearing;
use crate::grid::CellId;
use crate::rules::cost::Cost;
use crate::rules::limit::Limit;
use std::cell::RefCell;

/// How a move leaves its unit.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub cost: Cost,
    /// `None` where facing is free.
    pub facing: Option<Bearing>,
    pub progress: Progress,
}

/// The best way found so far, its end first, and room to look at the next.
#[derive(Default)]
struct Choice {
    best: Vec<Arrival>,
    next: Vec<Arrival>,
}

thread_local! {
    static CHOICE: RefCell<Choice> = RefCell::default();
}

impl Choice {
    /// Among equals it keeps the way that leaves the most to a later part of the move, then the shortest, then the first.
    fn consider(&mut self, stepper: &Stepper, way: &mut dyn Iterator<Item = Arrival>) {
        let rank = |way: &[Arrival]| {
            let parts = stepper.table.states.parts(way[0].state);
            let bonds = (parts.straight_owed, parts.last_hand.is_some());
            (way[0].cost, parts.has_stopped, !parts.is_straight(), parts.corners, way.len(), bonds)
        };
        self.next.clear();
        self.next.extend(way);
        if self.best.is_empty() || rank(&self.next) < rank(&self.best) {
            std::mem::swap(&mut self.best, &mut self.next);
        }
    }
}

/// Shows `finish` every step and turn of the move, the start first. `None` if there is no such move.
fn with_move<T>(
    query: &MoveQuery,
    budget: Budget,
    (to, facing): (CellId, Option<Bearing>),
    finish: impl FnOnce(&Stepper, &[Arrival]) -> Result<T, Limit>,
) -> Result<Option<T>, Limit> {
    let table = query.table;
    let stepper = &Stepper::new(query, budget.most());
    let start = query.start();
    // Where facing is free, a change of facing is no move, and has no least length.
    if table.profile.min_move > 0 && to == query.from && facing.is_some() && !table.is_bound_by_facing() {
        return finish(stepper, &[start]).map(Some);
    }
    if query.is_over() || (to != query.from && stepper.is_full(to)) {
        return Ok(None);
    }
    let faces_well = |here: Arrival| facing.zip(table.facing_in(here.state)).is_none_or(|(wanted, has)| wanted.is(has));
    let ends_well = |here: Arrival| here.cell == to && table.may_end(here.state) && faces_well(here);
    let is_paid =
        |here: Arrival| here == start || budget.allows(here.cost, table.summaries[here.state as usize].is_straight);
    CHOICE.with_borrow_mut(|choice| {
        choice.best.clear();
        if forced::applies(query) {
            forced::find_ways(stepper, start, budget, (to, ends_well), |way| choice.consider(stepper, way));
        }
        let is_goal = |here: Arrival| ends_well(here) && is_paid(here);
        tie_order::find_ways(stepper, start, budget.most(), is_goal, |way| choice.consider(stepper, way))?;
        if choice.best.is_empty() {
            return Ok(None);
        }
        choice.best.reverse();
        finish(stepper, &choice.best).map(Some)
    })
}

fn ending(query: &MoveQuery, stepper: &Stepper, trail: &[Arrival]) -> Result<Ending, Limit> {
    let mut progress = query.progress;
    for pair in trail.windows(2) {
        match stepper.step_between(pair[0], pair[1]) {
            Some((step, price)) if step.kind == StepKind::Leap => progress.step(None, price.stops),
            Some((step, price)) => {
                progress.step(query.ground.board.hops(pair[0].cell).get(step.way as usize), price.stops)
            }
            None => progress.turns_here += 1,
        }
    }
    let end = trail[trail.len() - 1];
    let parts = query.table.states.parts(end.state);
    progress.straight_owed = parts.straight_owed;
    progress.last_hand = parts.last_hand;
    let cost = query.table.prices.cost(end.cost);
    progress.spent = progress.spent.plus(cost).map_err(|_| Limit::Costs)?;
    Ok(Ending { cost, facing: query.table.facing_in(end.state), progress })
}

fn refusal(query: &MoveQuery, allowance: Cost, to: CellId, facing: Option<Bearing>) -> MoveRefusal {
    let states = &query.table.states;
    if to == query.from && query.table.profile.min_move == 0 {
        if states.turning.is_some_and(|turning| !turning.at_start) && !query.progress.has_stepped() {
            return MoveRefusal::MustGoAhead;
        }
        if states.must_go_straight(states.parts(query.start().state)) {
            return MoveRefusal::MustGoStraight(query.progress.straight_owed);
        }
    }
    if let Some(facing) = facing
        && let Ok(Some(())) = with_move(query, query.budget(allowance), (to, None), |_, _| Ok(()))
    {
        return MoveRefusal::CannotFace(to, facing);
    }
    why_not(query, to, Some(allowance))
}

/// The cheapest legal move to `to`, ending with `facing` if one is asked for.
pub fn legal_move(
    query: &MoveQuery,
    allowance: Cost,
    to: CellId,
    facing: Option<Bearing>,
) -> Result<Ending, MoveRefusal> {
    let found =
        with_move(query, query.budget(allowance), (to, facing), |stepper, trail| ending(query, stepper, trail))?;
    found.ok_or_else(|| refusal(query, allowance, to, facing))
}

/// Hands over each cell on the way of that same move, both its ends too.
pub fn for_each_cell_passed(
    query: &MoveQuery,
    allowance: Cost,
    end: (CellId, Option<Bearing>),
    mut visit: impl FnMut(CellId),
) -> Result<(), Limit> {
    with_move(query, query.budget(allowance), end, |_, trail| {
        for arrival in trail {
            visit(arrival.cell);
        }
        Ok(())
    })?;
    Ok(())
}

/// How the unit would be left if it went there whatever the cost; `None` if there is no way.
pub fn move_at_any_cost(query: &MoveQuery, to: CellId) -> Result<Option<Ending>, Limit> {
    let budget = Budget { usual: Some(Ticks::MOST), straight: Some(Ticks::MOST) };
    with_move(query, budget, (to, None), |stepper, trail| ending(query, stepper, trail))
}

/// The straightest way to the same end as [`legal_move`].
pub fn legal_route(
    query: &MoveQuery,
    allowance: Cost,
    to: CellId,
    facing: Option<Bearing>,
) -> Result<Route, MoveRefusal> {
    let budget = query.budget(allowance);
    let found = with_move(query, budget, (to, facing), |stepper, trail| {
        let (seeds, end) = (&trail[..1], trail[trail.len() - 1]);
        let search = Search::run(stepper, seeds, end.cost.min(budget.most()), None)?;
        // A forced step may cost more than the search has paid for, or than a longer way.
        let is_cheapest = search.cost_at(end.cell, end.state) == end.cost;
        let straightest = is_cheapest.then(|| straightest(stepper, &search, seeds, &[end])).flatten();
        Ok(Route::along(stepper, straightest.as_deref().unwrap_or(trail)))
    })?;
    found.ok_or_else(|| refusal(query, allowance, to, facing))
}
