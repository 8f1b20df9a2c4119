//! The one search: cheapest first over (cell, state), in memory that is reused from query to query.

use super::Mover;
use super::cost::too_large;
use super::machine::State;
use super::moves::{Kind, Move};
use super::queue::{Queue, Visit};
use super::tariff::{CLOSED, Ticks};
use crate::error::{Result, ensure};
use crate::grid::CellId;
use std::cell::Cell;

/// Up to this many nodes, each has a fixed place. Untouched zeroed memory costs nothing.
const MOST_FIXED_NODES: usize = 1 << 25;
const MOST_NODES: usize = 1 << 28;
const NO_PARENT: u32 = u32::MAX;

/// A cell, reached in a state, at a cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub cell: CellId,
    pub state: State,
    pub cost: Ticks,
}

#[derive(Default)]
struct Memory {
    /// The complement of the best cost of each node, so that zero means unreached.
    best: Vec<Ticks>,
    /// For boards with too many nodes: which page of `best` each slot has, from 1, and the reverse.
    page_of_slot: Vec<u32>,
    slot_of_page: Vec<CellId>,
    /// Zero between uses; lent to whoever gathers the results by cell.
    marks: Vec<u32>,
    queue: Queue,
    batch: Vec<Visit>,
    visits: Vec<Visit>,
}

thread_local! {
    static SPARE: Cell<Option<Box<Memory>>> = const { Cell::new(None) };
}

fn zeroed<T: Clone + Default>(values: &mut Vec<T>, length: usize) {
    if values.len() < length {
        *values = vec![T::default(); length];
    }
}

/// A finished search. Dropping it wipes only what it touched.
pub struct Search<'m> {
    mover: &'m Mover,
    memory: Option<Box<Memory>>,
    nodes: Nodes,
}

#[derive(Clone, Copy)]
struct Nodes {
    state_bits: u32,
    is_paged: bool,
}

impl Nodes {
    #[inline]
    fn number(self, memory: &mut Memory, cell: CellId, state: State) -> u32 {
        let row = if self.is_paged { self.page(memory, cell) } else { cell.0 };
        row << self.state_bits | state
    }

    fn page(self, memory: &mut Memory, cell: CellId) -> u32 {
        if memory.page_of_slot[cell.index()] == 0 {
            memory.slot_of_page.push(cell);
            memory.page_of_slot[cell.index()] = memory.slot_of_page.len() as u32;
            memory.best.resize(memory.best.len().max(memory.slot_of_page.len() << self.state_bits), 0);
        }
        memory.page_of_slot[cell.index()] - 1
    }

    #[inline]
    fn arrival(self, memory: &Memory, visit: Visit) -> Arrival {
        let row = visit.node >> self.state_bits;
        let cell = if self.is_paged { memory.slot_of_page[row as usize] } else { CellId(row) };
        Arrival { cell, state: visit.node & ((1 << self.state_bits) - 1), cost: visit.cost }
    }

    #[inline]
    fn offer(self, memory: &mut Memory, arrival: Arrival, parent: u32) {
        let node = self.number(memory, arrival.cell, arrival.state);
        if !arrival.cost > memory.best[node as usize] {
            memory.best[node as usize] = !arrival.cost;
            memory.queue.push(Visit { cost: arrival.cost, node, parent });
        }
    }
}

impl<'m> Search<'m> {
    /// Searches from the seeds as far as `budget`, or no further than the first arrival that `is_goal`.
    pub fn run(
        mover: &'m Mover,
        seeds: &[Arrival],
        mut budget: Ticks,
        is_goal: impl Fn(Arrival) -> bool,
    ) -> Result<Self> {
        let (slots, state_bits) =
            (mover.ground.codes.len(), mover.machine.count().next_power_of_two().trailing_zeros());
        let nodes = Nodes { state_bits, is_paged: state_bits > 0 && slots << state_bits > MOST_FIXED_NODES };
        let mut memory = SPARE.take().unwrap_or_default();
        if nodes.is_paged {
            zeroed(&mut memory.page_of_slot, slots)
        } else {
            zeroed(&mut memory.best, slots << state_bits)
        }
        zeroed(&mut memory.marks, slots);
        memory.queue.restart(mover.tariff.cheapest_step);
        seeds.iter().for_each(|&seed| nodes.offer(&mut memory, seed, NO_PARENT));

        let mut batch = std::mem::take(&mut memory.batch);
        while memory.queue.take_cheapest(&mut batch) {
            for &visit in &batch {
                if memory.best[visit.node as usize] != !visit.cost {
                    continue;
                }
                let here = nodes.arrival(&memory, visit);
                if is_goal(here) {
                    budget = budget.min(here.cost);
                }
                memory.visits.push(visit);
                let parent = memory.visits.len() as u32 - 1;
                mover.expand(&mut memory, nodes, here, parent, budget);
                ensure!(
                    !nodes.is_paged || memory.best.len() <= MOST_NODES,
                    "this move is over the limit of {MOST_NODES} states in one search; use a rule that remembers less, or a shorter move"
                );
            }
        }
        memory.batch = batch;
        let has_overflowed = budget == CLOSED - 1
            && memory.visits.last().is_some_and(|last| last.cost >= CLOSED - mover.tariff.dearest_step);
        let search = Self { mover, memory: Some(memory), nodes };
        if has_overflowed { Err(too_large()) } else { Ok(search) }
    }

    fn memory(&self) -> &Memory {
        self.memory.as_deref().expect("the memory is taken only on drop")
    }

    pub fn visit_count(&self) -> usize {
        self.memory().visits.len()
    }

    /// The cheapest arrival at each node, each with the number to give to [`Self::trail`].
    pub fn arrivals(&self) -> impl Iterator<Item = (usize, Arrival)> + '_ {
        let memory = self.memory();
        let is_best = |(_, visit): &(usize, &Visit)| memory.best[visit.node as usize] == !visit.cost;
        memory
            .visits
            .iter()
            .enumerate()
            .filter(is_best)
            .map(|(number, &visit)| (number, self.nodes.arrival(memory, visit)))
    }

    /// Every arrival from a seed to this one.
    pub fn trail(&self, number: usize) -> Vec<Arrival> {
        let memory = self.memory();
        let back = std::iter::successors(memory.visits.get(number), |visit| memory.visits.get(visit.parent as usize));
        let mut trail: Vec<Arrival> = back.map(|&visit| self.nodes.arrival(memory, visit)).collect();
        trail.reverse();
        trail
    }

    /// Lends a zero for each slot. The borrower must leave them zero.
    pub fn with_marks<T>(&mut self, gather: impl FnOnce(&Self, &mut [u32]) -> T) -> T {
        let mut marks = self.memory.as_mut().map(|memory| std::mem::take(&mut memory.marks)).unwrap_or_default();
        let gathered = gather(self, &mut marks);
        self.memory.iter_mut().for_each(|memory| std::mem::swap(&mut memory.marks, &mut marks));
        gathered
    }

    pub fn is_plain(&self) -> bool {
        self.mover.machine.count() == 1
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        let Some(mut memory) = self.memory.take() else { return };
        let Memory { best, visits, page_of_slot, slot_of_page, .. } = &mut *memory;
        visits.drain(..).for_each(|visit| best[visit.node as usize] = 0);
        slot_of_page.drain(..).for_each(|cell| page_of_slot[cell.index()] = 0);
        SPARE.set(Some(memory));
    }
}

impl Mover {
    #[inline]
    fn expand(&self, memory: &mut Memory, nodes: Nodes, here: Arrival, parent: u32, budget: Ticks) {
        let (steps, turns) = self.moves.from(self.ground.board.tile_number(here.cell), here.state);
        let turned = here.cost.saturating_add(self.turn_ticks);
        for &state in turns.iter().filter(|_| turned <= budget) {
            nodes.offer(memory, Arrival { state, cost: turned, ..here }, parent);
        }
        if self.ground.is_intricate(here.cell) || (!self.hindered.is_empty() && self.hindered.contains(&here.cell)) {
            steps.iter().for_each(|step| self.take_with_care(memory, nodes, here, step, parent, budget));
            return;
        }
        for step in steps {
            let cell = here.cell.shifted(step.offset);
            let entry = self.entry(cell);
            // For a leap this is only a floor, but enough to rule most of them out.
            let cost = here.cost.saturating_add(step.base * entry.scale + step.surcharge).saturating_add(entry.extra);
            if cost > budget {
                continue;
            }
            let node = nodes.number(memory, cell, step.next + entry.stop);
            if !cost <= memory.best[node as usize] {
                continue;
            }
            match step.kind {
                Kind::Leap => self.take_with_care(memory, nodes, here, step, parent, budget),
                Kind::Corner if !self.is_corner_open(here.cell, step) => {}
                Kind::Edge | Kind::Corner => {
                    memory.best[node as usize] = !cost;
                    memory.queue.push(Visit { cost, node, parent });
                }
            }
        }
    }

    #[inline(never)]
    fn take_with_care(
        &self,
        memory: &mut Memory,
        nodes: Nodes,
        here: Arrival,
        step: &Move,
        parent: u32,
        budget: Ticks,
    ) {
        for arrival in self.prices(here.cell, step).map(|price| self.arrival_by(here, step, &price)) {
            if arrival.cost <= budget {
                nodes.offer(memory, arrival, parent);
            }
        }
    }

    pub(super) fn arrival_by(&self, here: Arrival, step: &Move, price: &super::pricing::Price) -> Arrival {
        let state = step.next + if price.stops { self.machine.stop_offset() } else { 0 };
        Arrival { cell: here.cell.shifted(step.offset), state, cost: here.cost.saturating_add(price.ticks) }
    }
}
