//! Where the threads hand in their games.
//!
//! Games are tallied in the order of their numbers, whichever finishes first. So the sums are the same on any number of
//! threads, and a play-test that is stopped after 300 games gives just what one of 300 games gives.

use super::record::Record;
use super::tally::Tally;
use super::variants::Variant;
use std::collections::VecDeque;

/// One game of each variant, all on the same dice.
pub type Round = Vec<Record>;

pub struct Ledger {
    /// By variant.
    pub tallies: Vec<Tally>,
    pub tallied: u64,
    /// The rounds that have been begun since, in order; `None` while one is being played.
    pending: VecDeque<Option<Round>>,
    /// Their memory is used again.
    spare: Vec<Round>,
}

impl Ledger {
    pub fn new(variants: &[Variant]) -> Self {
        let tallies = variants.iter().map(|variant| Tally::new(&variant.table, &variants[0].table)).collect();
        Self { tallies, tallied: 0, pending: VecDeque::new(), spare: Vec::new() }
    }

    pub fn untallied(&self) -> usize {
        self.pending.len()
    }

    pub fn begun(&self) -> u64 {
        self.tallied + self.pending.len() as u64
    }

    /// The number of the next round, and room for its records.
    pub fn begin_round(&mut self) -> (u64, Round) {
        self.pending.push_back(None);
        let fresh = || self.tallies.iter().map(|_| Record::default()).collect();
        (self.begun(), self.spare.pop().unwrap_or_else(fresh))
    }

    /// Tallies every round whose turn has now come, and shows each to `tallied`, with its number.
    pub fn hand_in(&mut self, number: u64, round: Round, mut tallied: impl FnMut(u64, &Round)) {
        self.pending[(number - self.tallied - 1) as usize] = Some(round);
        while let Some(round) = self.pending.pop_front_if(|round| round.is_some()).flatten() {
            for (tally, record) in self.tallies.iter_mut().zip(&round) {
                tally.add(record, round[0].winner);
            }
            self.tallied += 1;
            tallied(self.tallied, &round);
            self.spare.push(round);
        }
    }
}
