//! Where a move can end.

use super::mover::Budget;
use super::moves::Kind;
use super::search::{Arrival, Search};
use super::tariff::Ticks;
use super::{Cost, Mover};
use crate::error::Result;
use crate::geometry::Bearing;
use crate::grid::CellId;
use rustc_hash::FxHashMap;

/// The cells where a move can end, each with the cost of the cheapest legal move there.
#[derive(Clone, Debug)]
pub struct Reach {
    cells: Vec<(CellId, Ticks)>,
    ticks_per_point: u64,
    /// Each cell with each place in `facings` that it can end with; perhaps more than once.
    endings: Vec<(CellId, u16)>,
    facings: Vec<Bearing>,
}

impl Reach {
    /// Each cell with its cost, the start first and the rest in no fixed order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (CellId, Cost)> + '_ {
        self.cells.iter().map(|&(cell, ticks)| (cell, Cost::fraction(ticks, self.ticks_per_point)))
    }

    /// The facings, in order, that a move to this cell can end with. Empty where facing is free.
    pub fn facings(&self, cell: CellId) -> Vec<Bearing> {
        let own = self.endings.iter().filter(|(ending, _)| *ending == cell);
        Bearing::distinct(own.map(|&(_, facing)| self.facings[usize::from(facing)]).collect())
    }

    pub(crate) fn facings_by_cell(&self) -> FxHashMap<CellId, Vec<Bearing>> {
        let mut endings = self.endings.clone();
        endings.sort_unstable();
        endings.dedup();
        let of_cell = |endings: &[(CellId, u16)]| {
            (endings[0].0, endings.iter().map(|&(_, facing)| self.facings[usize::from(facing)]).collect())
        };
        endings.chunk_by(|a, b| a.0 == b.0).map(of_cell).collect()
    }
}

impl Mover {
    /// Every cell where a move of `allowance` points from `from` can end, the start included.
    pub fn reach(&self, from: CellId, allowance: Cost) -> Result<Reach> {
        self.check_on_board(from)?;
        self.reach_from(&[self.start_at(from)], allowance)
    }

    /// Where a fresh move can end that begins wherever, and however, an earlier one could end.
    pub(crate) fn reach_onward(&self, earlier: &Reach, allowance: Cost) -> Result<Reach> {
        let turned = earlier.endings.iter().map(|&(cell, facing)| (cell, Some(earlier.facings[usize::from(facing)])));
        let free = earlier.cells.iter().filter(|_| earlier.endings.is_empty()).map(|&(cell, _)| (cell, None));
        let can_stay = |(cell, _): &(CellId, _)| !self.forces.full.contains(cell) || earlier.cells[0].0 == *cell;
        let start = |(cell, facing)| Arrival { cell, state: self.machine.resume(&self.progress, facing), cost: 0 };
        self.reach_from(&turned.chain(free).filter(can_stay).map(start).collect::<Vec<_>>(), allowance)
    }

    fn reach_from(&self, starts: &[Arrival], allowance: Cost) -> Result<Reach> {
        let budget = self.budget(allowance);
        let mut search = Search::run(self, starts, budget.most(), |_| false)?;
        let single_steps: Vec<_> = starts.iter().flat_map(|&start| self.single_steps(start, budget)).collect();
        let mut reach = Reach {
            cells: Vec::new(),
            ticks_per_point: self.tariff.per_point(),
            endings: Vec::new(),
            facings: self.machine.facings.clone(),
        };
        if self.machine.count() == 1 && single_steps.is_empty() && !self.is_bound_by_facing() {
            reach.cells = search.plain_arrivals();
        } else {
            search.with_marks(|search, marks| {
                let legal =
                    search.arrivals().map(|(_, arrival)| arrival).filter(|&arrival| self.can_afford(arrival, budget));
                let forced = single_steps.iter().filter_map(|trail| trail.last().copied());
                self.gather(&mut reach, starts.iter().copied().chain(legal).chain(forced), marks);
            });
        }
        if !self.forces.full.is_empty() {
            reach.cells.retain(|(cell, _)| *cell == starts[0].cell || !self.forces.full.contains(cell));
        }
        Ok(reach)
    }

    /// Keeps the cheapest arrival at each cell, and the facing of every one.
    fn gather(&self, reach: &mut Reach, arrivals: impl Iterator<Item = Arrival>, places: &mut [u32]) {
        arrivals.for_each(|arrival| {
            match places[arrival.cell.index()].checked_sub(1) {
                Some(place) => reach.cells[place as usize].1 = reach.cells[place as usize].1.min(arrival.cost),
                None => {
                    reach.cells.push((arrival.cell, arrival.cost));
                    places[arrival.cell.index()] = reach.cells.len() as u32;
                }
            }
            if self.is_bound_by_facing() {
                reach.endings.push((arrival.cell, self.endings[arrival.state as usize].1));
            }
        });
        reach.cells.iter().for_each(|(cell, _)| places[cell.index()] = 0);
    }

    pub(super) fn start_at(&self, cell: CellId) -> Arrival {
        Arrival { cell, state: self.start, cost: 0 }
    }

    pub(super) fn can_afford(&self, arrival: Arrival, budget: Budget) -> bool {
        budget.allows(arrival.cost, self.endings[arrival.state as usize].0)
    }

    /// Under `always_one_step`: the trails of one step at any cost, after turns that the allowance pays for and before free ones.
    pub(super) fn single_steps(&self, start: Arrival, budget: Budget) -> Vec<Vec<Arrival>> {
        if !self.movement.always_one_step || self.progress.has_stepped() {
            return Vec::new();
        }
        let mut trails = Vec::new();
        for before in self.turns_on_the_spot(start, |cost| budget.allows(cost, false)) {
            let Some(&here) = before.last() else { continue };
            let steps = self.moves.from(self.ground.board.tile_number(here.cell), here.state).steps;
            for step in steps.iter().filter(|step| step.kind != Kind::Leap) {
                for there in self.prices(here.cell, step).map(|price| self.arrival_by(here, step, &price)) {
                    let afters = self.turns_on_the_spot(there, |cost| cost == there.cost);
                    trails.extend(afters.into_iter().map(|after| [&before[..], &after[..]].concat()));
                }
            }
        }
        trails
    }

    /// The shortest trail of turns to each facing, the empty one included.
    fn turns_on_the_spot(&self, start: Arrival, can_pay: impl Fn(Ticks) -> bool) -> Vec<Vec<Arrival>> {
        let mut trails = vec![vec![start]];
        let mut seen = vec![self.facing_in(start.state)];
        let mut next = 0;
        while let Some((trail, &here)) = trails.get(next).and_then(|trail| Some((trail.clone(), trail.last()?))) {
            let cost = here.cost.saturating_add(self.turn_ticks);
            for &state in self.moves.from(self.ground.board.tile_number(here.cell), here.state).turns {
                if can_pay(cost) && !seen.contains(&self.facing_in(state)) {
                    seen.push(self.facing_in(state));
                    trails.push([&trail[..], &[Arrival { state, cost, ..here }]].concat());
                }
            }
            next += 1;
        }
        trails
    }
}
