//! Where a move can end.

use super::forced;
use super::nodes::zeroed;
use super::query::{Arrival, MoveQuery};
use super::search::Search;
use super::stepper::Stepper;
use super::ticks::{Budget, Ticks};
use crate::geometry::Bearing;
use crate::grid::CellId;
use crate::rules::cost::Cost;
use crate::rules::limit::Limit;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

thread_local! {
    /// By slot: a cell's place in the reach being gathered, from 1. All zero between uses.
    static PLACES: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

/// The cells where a move can end, each with the cost of the cheapest legal move there.
#[derive(Clone, Debug)]
pub struct Reach {
    cells: Vec<(CellId, Ticks)>,
    ticks_per_point: u64,
    /// Empty where facing is free.
    facings: Vec<Bearing>,
    /// For each cell in turn, a bit for each of the facings that a move can end with there.
    endings: Vec<u64>,
}

impl Reach {
    /// Each cell with its cost, the start first and the rest in no fixed order. Under `min_move` the start is one of
    /// the rest, and only if a move returns there.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (CellId, Cost)> + '_ {
        self.cells.iter().map(|&(cell, ticks)| (cell, Cost::fraction(ticks.0, self.ticks_per_point)))
    }

    /// The facings, in order, that a move to this cell can end with. Empty where facing is free, or no move ends there.
    pub fn facings(&self, cell: CellId) -> Vec<Bearing> {
        let place = self.cells.iter().position(|&(own, _)| own == cell);
        place.map(|place| self.facings_at(place).collect()).unwrap_or_default()
    }

    pub(crate) const fn empty() -> Self {
        Self { cells: Vec::new(), ticks_per_point: 1, facings: Vec::new(), endings: Vec::new() }
    }

    /// Empty where facing is free.
    pub(crate) fn facings_by_cell(&self) -> FxHashMap<CellId, Vec<Bearing>> {
        let cells = self.cells.iter().enumerate().filter(|_| !self.facings.is_empty());
        cells.map(|(place, &(cell, _))| (cell, self.facings_at(place).collect())).collect()
    }

    /// Each cell with each facing that a move can end with there, or with `None` where facing is free.
    pub(crate) fn ends(&self) -> impl Iterator<Item = (CellId, Option<Bearing>)> + '_ {
        self.cells.iter().enumerate().flat_map(move |(place, &(cell, _))| {
            let free = self.facings.is_empty().then_some(None);
            free.into_iter().chain(self.facings_at(place).map(Some)).map(move |facing| (cell, facing))
        })
    }

    /// As [`Self::ends`], with the cost of the cheapest move to the cell in points, near enough for an estimate.
    pub(crate) fn for_each_end(&self, mut visit: impl FnMut(CellId, Option<Bearing>, f32)) {
        for (place, &(cell, ticks)) in self.cells.iter().enumerate() {
            let points = ticks.0 as f32 / self.ticks_per_point as f32;
            if self.facings.is_empty() {
                visit(cell, None, points);
            }
            for facing in self.facings_at(place) {
                visit(cell, Some(facing), points);
            }
        }
    }

    fn words_a_cell(&self) -> usize {
        self.facings.len().div_ceil(64)
    }

    fn facings_at(&self, place: usize) -> impl Iterator<Item = Bearing> + '_ {
        let words = &self.endings[place * self.words_a_cell()..];
        let facings = self.facings.iter().enumerate();
        facings.filter(move |(bit, _)| words[bit / 64] >> (bit % 64) & 1 != 0).map(|(_, &facing)| facing)
    }

    /// Becomes the reach of a move of `allowance` points, in the memory that it already has.
    pub(crate) fn find(&mut self, query: &MoveQuery, allowance: Cost) -> Result<(), Limit> {
        let budget = query.budget(allowance);
        let starts = if query.is_over() { &[][..] } else { &[query.start()] };
        self.find_from(query, &Stepper::new(query, budget.most()), starts, budget)
    }

    /// Where a fresh move can end that begins wherever, and however, this one can end; or else where the unit is.
    pub(crate) fn onward(&self, query: &MoveQuery, allowance: Cost) -> Result<Self, Limit> {
        let mut starts: Vec<Arrival> =
            self.ends().map(|(from, facing)| MoveQuery { from, facing, ..*query }.start()).collect();
        if starts.is_empty() {
            starts.push(query.start());
        }
        let mut next = Self::empty();
        next.find_from(query, &Stepper::new(query, Ticks::MOST), &starts, query.budget(allowance))?;
        Ok(next)
    }

    fn find_from(
        &mut self,
        query: &MoveQuery,
        stepper: &Stepper,
        starts: &[Arrival],
        budget: Budget,
    ) -> Result<(), Limit> {
        let table = query.table;
        let search = Search::run(stepper, starts, budget.most(), None)?;
        self.ticks_per_point = table.prices.per_point;
        self.facings.clone_from(&table.states.facings);
        self.endings.clear();
        self.cells.clear();
        let is_simple = table.state_bits <= 1 && !table.is_bound_by_facing() && !forced::applies(query);
        if is_simple && table.profile.min_move == 0 && search.gives_each_once() && budget.usual == Some(budget.most()) {
            self.copy_cheapest(query, stepper, &search);
        } else {
            self.gather(query, stepper, &search, starts, budget);
        }
        Ok(())
    }

    /// For when a cell has two states at most, and every arrival is paid for.
    fn copy_cheapest(&mut self, query: &MoveQuery, stepper: &Stepper, search: &Search) {
        self.cells.reserve(search.arrivals().len());
        if query.table.state_bits == 0 {
            self.cells.extend(search.arrivals().map(|here| (here.cell, here.cost)));
        } else {
            // A tie goes to the state of the start, which so stays first.
            let first_state = search.arrivals().next().map_or(0, |start| start.state);
            for here in search.arrivals() {
                let other = search.cost_at(here.cell, here.state ^ 1);
                if here.cost < other || (here.cost == other && here.state == first_state) {
                    self.cells.push((here.cell, here.cost));
                }
            }
        }
        if query.forces.is_some() {
            self.cells.retain(|&(cell, _)| cell == query.from || !stepper.is_full(cell));
        }
    }

    /// Keeps each cell where some arrival that is paid for may end.
    fn gather(&mut self, query: &MoveQuery, stepper: &Stepper, search: &Search, starts: &[Arrival], budget: Budget) {
        let most_cells = search.arrivals().len().min(query.ground.board.cell_count());
        self.cells.reserve(most_cells);
        self.endings.reserve(most_cells * self.words_a_cell());
        let is_paid = |here: Arrival| budget.allows(here.cost, query.table.summaries[here.state as usize].is_straight);
        let may_all_end = budget.usual == Some(budget.most()) && query.table.profile.min_move == 0;
        PLACES.with_borrow_mut(|places| {
            zeroed(places, stepper.codes.len());
            for &start in starts.iter().filter(|start| query.table.may_end(start.state)) {
                self.add(stepper, places, start);
            }
            let has_room = |here: Arrival| !stepper.is_full(here.cell) || here.cell == query.from;
            for here in search.arrivals() {
                if (may_all_end || (is_paid(here) && query.table.may_end(here.state))) && has_room(here) {
                    self.add(stepper, places, here);
                }
            }
            for &start in starts.iter().filter(|_| forced::applies(query)) {
                forced::for_each_end(stepper, start, budget, |here| {
                    if has_room(here) {
                        self.add(stepper, places, here);
                    }
                });
            }
            for (cell, _) in &self.cells {
                places[cell.index()] = 0;
            }
        });
    }

    /// Keeps the cheapest arrival at each cell, and the facing of every one.
    #[inline(always)]
    fn add(&mut self, stepper: &Stepper, places: &mut [u32], here: Arrival) {
        let place = &mut places[here.cell.index()];
        let words = self.words_a_cell();
        if *place == 0 {
            self.cells.push((here.cell, here.cost));
            for _ in 0..words {
                self.endings.push(0);
            }
            *place = self.cells.len() as u32;
        }
        let place = *place as usize - 1;
        self.cells[place].1 = self.cells[place].1.min(here.cost);
        if words > 0 {
            let bit = usize::from(stepper.table.summaries[here.state as usize].facing);
            self.endings[place * words + bit / 64] |= 1 << (bit % 64);
        }
    }
}
