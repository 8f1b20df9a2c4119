//! The search's queue: a ring of buckets for the next few steps, and a heap for what lies beyond.

use super::tariff::Ticks;
use std::{cmp::Reverse, collections::BinaryHeap};

const RING: u64 = u64::BITS as u64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Visit {
    pub cost: Ticks,
    pub node: u32,
    /// The place, among the visits made so far, of the one that this came from.
    pub parent: u32,
}

/// A bucket is no wider than the cheapest step, so nothing in it can improve anything else in it
/// by a step, and its visits may be made in any order.
pub struct Queue {
    buckets: [Vec<Visit>; RING as usize],
    occupied: u64,
    beyond: BinaryHeap<Reverse<Visit>>,
    width_bits: u32,
    current: u64,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            buckets: std::array::from_fn(|_| Vec::new()),
            occupied: 0,
            beyond: BinaryHeap::new(),
            width_bits: 0,
            current: 0,
        }
    }
}

impl Queue {
    /// The queue must be empty.
    pub fn restart(&mut self, cheapest_step: Ticks) {
        (self.width_bits, self.current) = (cheapest_step.max(1).ilog2(), 0);
    }

    #[inline]
    pub fn push(&mut self, visit: Visit) {
        self.push_all(&[visit]);
    }

    #[inline]
    pub fn push_all(&mut self, visits: &[Visit]) {
        let (width_bits, current, mut occupied) = (self.width_bits, self.current, self.occupied);
        for &visit in visits {
            let bucket = visit.cost >> width_bits;
            if bucket - current < RING {
                self.buckets[(bucket % RING) as usize].push(visit);
                occupied |= 1 << (bucket % RING);
            } else {
                self.beyond.push(Reverse(visit));
            }
        }
        self.occupied = occupied;
    }

    /// Replaces `batch` with the cheapest bucket. False when nothing is left.
    pub fn take_cheapest(&mut self, batch: &mut Vec<Visit>) -> bool {
        let in_ring = (self.occupied != 0).then(|| {
            self.current + u64::from(self.occupied.rotate_right((self.current % RING) as u32).trailing_zeros())
        });
        let Some(next) = in_ring.or_else(|| self.beyond.peek().map(|first| first.0.cost >> self.width_bits)) else {
            return false;
        };
        self.current = next;
        while let Some(&Reverse(visit)) =
            self.beyond.peek().filter(|first| (first.0.cost >> self.width_bits) - next < RING)
        {
            self.beyond.pop();
            self.push(visit);
        }
        batch.clear();
        std::mem::swap(batch, &mut self.buckets[(next % RING) as usize]);
        self.occupied &= !(1 << (next % RING));
        true
    }
}
