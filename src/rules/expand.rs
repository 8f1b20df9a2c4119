//! The search's inner loops: from a visit to the steps and turns that follow it.

use super::moves::{Kind, Move, Options};
use super::queue::Visit;
use super::search::{Arrival, Memory, Nodes};
use super::tariff::Ticks;
use super::{CornerPolicy, Mover};
use crate::grid::CellId;

/// How many visits are expanded before their offers are queued; few enough for those to stay in the cache.
const CHUNK: usize = 64;

/// Writes down the steps that would improve on what is known even on the cheapest ground, and returns how many.
#[inline]
fn pick_hopeful(
    best: &[Ticks],
    hopeful: &mut [(u32, u32)],
    options: Options,
    (cell, bits): (CellId, u32),
    visit: Visit,
) -> usize {
    let mut picked = 0;
    for (step, number) in options.steps.iter().zip(options.first_step..) {
        if let Some(&known) = best.get((cell.shifted(step.offset).0 << bits | step.next) as usize) {
            hopeful[picked] = (visit.parent, number);
            picked += usize::from(!(visit.cost + step.floor) > known);
        }
    }
    picked
}

impl Mover {
    #[inline]
    fn needs_care(&self, cell: CellId) -> bool {
        self.ground.is_intricate(cell) || (!self.hindered.is_empty() && self.hindered.contains(&cell))
    }

    /// Expands a batch in two passes: one picks out the few steps that could improve on anything, and one prices those.
    /// On rough ground either outcome is a coin toss, and a mispredicted branch costs more than the work it would skip;
    /// so both passes write every result down, and count it only if it is wanted.
    #[inline(never)]
    pub(super) fn expand_quickly<const HAS_CORNERS: bool>(
        &self,
        memory: &mut Memory,
        bits: u32,
        first: usize,
        budget: Ticks,
    ) {
        let Memory { best, visits, hopeful, offers, unfinished, queue, .. } = memory;
        let (codes, entries, tile_mask) =
            (&self.ground.codes[..], &self.tariff.entries[..], self.ground.board.slots().tile_mask());
        let Some(last) = codes.len().checked_sub(1) else { return };
        // A corner is closed when this and its barred ways make 2 or more.
        let strictness = u8::from(self.movement.corners == CornerPolicy::Strict);
        offers.resize(offers.len().max(CHUNK * self.most_options + 1), Visit::default());
        hopeful.resize(offers.len(), (0, 0));
        let (best, offers, hopeful, visits) = (&mut best[..], &mut offers[..], &mut hopeful[..], &visits[..]);

        for (chunk, start) in visits[first..].chunks(CHUNK).zip((first as u32..).step_by(CHUNK)) {
            let (mut offered, mut picked) = (0, 0);
            let mut offer = |best: &mut [Ticks], visit: Visit| {
                let known = best[visit.node as usize];
                let is_better = (!visit.cost > known) & (visit.cost <= budget);
                best[visit.node as usize] = known ^ ((known ^ !visit.cost) & u64::from(is_better).wrapping_neg());
                offers[offered] = visit;
                offered += usize::from(is_better);
            };
            for (visit, parent) in chunk.iter().zip(start..) {
                let cell = CellId(visit.node >> bits);
                if self.needs_care(cell) {
                    unfinished.push((parent, None));
                    continue;
                }
                let options = self.moves.from(cell.index() & tile_mask, visit.node & ((1 << bits) - 1));
                for &state in options.turns {
                    offer(best, Visit { cost: visit.cost + self.turn_ticks, node: cell.0 << bits | state, parent });
                }
                if visit.cost + self.tariff.cheapest_step <= budget {
                    picked +=
                        pick_hopeful(best, &mut hopeful[picked..], options, (cell, bits), Visit { parent, ..*visit });
                }
            }
            for &(parent, number) in &hopeful[..picked] {
                let (visit, step) = (&visits[parent as usize], &self.moves.steps[number as usize]);
                let slot = |offset: i32| CellId(visit.node >> bits).shifted(offset).index().min(last);
                let Some(beside) = step.beside else {
                    unfinished.push((parent, Some(number)));
                    continue;
                };
                let entry = &entries[codes[slot(step.offset)].entry()];
                let mut cost =
                    (visit.cost + step.base * entry.scale + step.surcharge).wrapping_add(entry.extra) | entry.closed;
                if HAS_CORNERS {
                    let [first, second] = beside.map(|offset| u8::from(entries[codes[slot(offset)].entry()].bars));
                    cost |= u64::from((first + second + strictness) >> 1).wrapping_neg();
                }
                offer(
                    best,
                    Visit { cost, node: (slot(step.offset) as u32) << bits | (step.next + entry.stop), parent },
                );
            }
            queue.push_all(&offers[..offered]);
        }
    }

    /// One step of a visit, or all its steps and turns, without the quick way's assumptions.
    pub(super) fn expand(&self, memory: &mut Memory, nodes: Nodes, parent: u32, only: Option<u32>, budget: Ticks) {
        let here = nodes.arrival(memory, memory.visits[parent as usize]);
        let (options, turned) =
            (self.moves.from(self.ground.board.tile_number(here.cell), here.state), here.cost + self.turn_ticks);
        for &state in options.turns.iter().filter(|_| turned <= budget && only.is_none()) {
            nodes.offer(memory, Arrival { state, cost: turned, ..here }, parent);
        }
        let needs_care = only.is_none() && self.needs_care(here.cell);
        for step in only.map_or(options.steps, |number| std::slice::from_ref(&self.moves.steps[number as usize])) {
            let (cell, entry) = (here.cell.shifted(step.offset), self.entry(here.cell.shifted(step.offset)));
            let cost = (here.cost + step.base * entry.scale + step.surcharge).saturating_add(entry.extra);
            if needs_care || step.kind == Kind::Leap {
                self.take_with_care(memory, nodes, here, step, parent, budget);
            } else if cost <= budget && self.is_corner_open(here.cell, step) {
                nodes.offer(memory, Arrival { cell, state: step.next + entry.stop, cost }, parent);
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
