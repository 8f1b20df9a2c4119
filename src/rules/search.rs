//! The one search: cheapest first over (cell, state), in memory that is reused from query to query.

use super::Mover;
use super::cost::too_large;
use super::machine::State;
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
pub struct Memory {
    /// The complement of the best cost of each node, so that zero means unreached.
    pub best: Vec<Ticks>,
    /// For boards with too many nodes: which page of `best` each slot has, from 1, and the reverse.
    page_of_slot: Vec<u32>,
    slot_of_page: Vec<CellId>,
    /// Zero between uses; lent to whoever gathers the results by cell.
    marks: Vec<u32>,
    pub queue: Queue,
    batch: Vec<Visit>,
    pub visits: Vec<Visit>,
    /// Steps worth pricing: the place of a visit, and of one of the mover's steps.
    pub hopeful: Vec<(u32, u32)>,
    /// What those steps improved.
    pub offers: Vec<Visit>,
    /// What the quick way could not do: a visit, with one of its steps or with all of them.
    pub unfinished: Vec<(u32, Option<u32>)>,
}

impl Memory {
    /// Adds to the visits those of the batch that nothing has improved on since, and returns where they begin.
    #[inline]
    fn visit_batch(&mut self) -> usize {
        let (batch, best, mut kept) = (&mut self.batch[..], &self.best[..], 0);
        for place in 0..batch.len() {
            let visit = batch[place];
            batch[kept] = visit;
            kept += usize::from(best[visit.node as usize] == !visit.cost);
        }
        self.visits.extend_from_slice(&batch[..kept]);
        self.visits.len() - kept
    }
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
pub struct Search {
    memory: Option<Box<Memory>>,
    nodes: Nodes,
}

#[derive(Clone, Copy)]
pub struct Nodes {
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
    pub fn arrival(self, memory: &Memory, visit: Visit) -> Arrival {
        let row = visit.node >> self.state_bits;
        let cell = if self.is_paged { memory.slot_of_page[row as usize] } else { CellId(row) };
        Arrival { cell, state: visit.node & ((1 << self.state_bits) - 1), cost: visit.cost }
    }

    #[inline]
    pub fn offer(self, memory: &mut Memory, arrival: Arrival, parent: u32) {
        let node = self.number(memory, arrival.cell, arrival.state);
        if !arrival.cost > memory.best[node as usize] {
            memory.best[node as usize] = !arrival.cost;
            memory.queue.push(Visit { cost: arrival.cost, node, parent });
        }
    }
}

impl Search {
    /// Searches from the seeds as far as `budget`, or no further than the first arrival that `is_goal`.
    pub fn run(mover: &Mover, seeds: &[Arrival], mut budget: Ticks, is_goal: impl Fn(Arrival) -> bool) -> Result<Self> {
        let (slots, state_bits) =
            (mover.ground.codes.len(), mover.machine.count().next_power_of_two().trailing_zeros());
        let nodes = Nodes { state_bits, is_paged: state_bits > 0 && slots << state_bits > MOST_FIXED_NODES };
        // Below this no step can overflow, so none needs checking.
        let safe = (CLOSED - 1).saturating_sub(mover.tariff.dearest_step);
        budget = budget.min(safe);
        let mut memory = SPARE.take().unwrap_or_default();
        if nodes.is_paged {
            zeroed(&mut memory.page_of_slot, slots)
        } else {
            zeroed(&mut memory.best, slots << state_bits)
        }
        zeroed(&mut memory.marks, slots);
        memory.queue.restart(mover.tariff.cheapest_step);
        seeds.iter().for_each(|&seed| nodes.offer(&mut memory, seed, NO_PARENT));

        while memory.queue.take_cheapest(&mut memory.batch) {
            let first = memory.visit_batch();
            for &visit in &memory.visits[first..] {
                if is_goal(nodes.arrival(&memory, visit)) {
                    budget = budget.min(visit.cost);
                }
            }
            match (nodes.is_paged, mover.has_quick_corners) {
                (false, true) => mover.expand_quickly::<true>(&mut memory, state_bits, first, budget),
                (false, false) => mover.expand_quickly::<false>(&mut memory, state_bits, first, budget),
                (true, _) => memory.unfinished.extend((first..memory.visits.len()).map(|number| (number as u32, None))),
            }
            while let Some((number, only)) = memory.unfinished.pop() {
                mover.expand(&mut memory, nodes, number, only, budget);
                ensure!(
                    !nodes.is_paged || memory.best.len() <= MOST_NODES,
                    "this move is over the limit of {MOST_NODES} states in one search; use a rule that remembers less, or a shorter move"
                );
            }
        }
        let has_overflowed =
            budget == safe && memory.visits.last().is_some_and(|last| last.cost + mover.tariff.dearest_step > safe);
        let search = Self { memory: Some(memory), nodes };
        if has_overflowed { Err(too_large()) } else { Ok(search) }
    }

    fn memory(&self) -> &Memory {
        self.memory.as_deref().expect("the memory is taken only on drop")
    }

    /// For a mover with one state, whose nodes are cells and which visits each once.
    pub fn plain_arrivals(&self) -> Vec<(CellId, Ticks)> {
        self.memory().visits.iter().map(|visit| (CellId(visit.node), visit.cost)).collect()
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
}

impl Drop for Search {
    fn drop(&mut self) {
        let Some(mut memory) = self.memory.take() else { return };
        let Memory { best, visits, page_of_slot, slot_of_page, .. } = &mut *memory;
        visits.drain(..).for_each(|visit| best[visit.node as usize] = 0);
        slot_of_page.drain(..).for_each(|cell| page_of_slot[cell.index()] = 0);
        SPARE.set(Some(memory));
    }
}
