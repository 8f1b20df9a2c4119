//! Counting different games in bounded memory.

use std::collections::BTreeSet;

const MOST_KEPT: usize = 1 << 16;

/// Keeps the smallest hashes. While they all fit the count is exact; after that, how closely they lie tells it to
/// within about one part in a hundred.
#[derive(Debug, Default)]
pub struct DistinctCount {
    smallest: BTreeSet<u64>,
    is_estimate: bool,
}

impl DistinctCount {
    pub fn add(&mut self, hash: u64) {
        if self.smallest.insert(hash) && self.smallest.len() > MOST_KEPT {
            self.smallest.pop_last();
            self.is_estimate = true;
        }
    }

    pub fn is_estimate(&self) -> bool {
        self.is_estimate
    }

    pub fn count(&self) -> u64 {
        match self.smallest.last() {
            Some(&largest) if self.is_estimate => {
                let estimate = (MOST_KEPT - 1) as f64 * u64::MAX as f64 / largest as f64;
                (estimate as u64).max(MOST_KEPT as u64 + 1)
            }
            _ => self.smallest.len() as u64,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::playtest::seeds::drawn_from;

    #[test]
    fn the_count_is_exact_while_it_fits_and_close_after_that() {
        let mut distinct = DistinctCount::default();
        for number in 0..100_000 {
            distinct.add(drawn_from(7, number % 60_000));
        }
        assert_eq!((distinct.count(), distinct.is_estimate()), (60_000, false));
        for number in 0..400_000 {
            distinct.add(drawn_from(7, number));
        }
        assert!(distinct.is_estimate() && distinct.count().abs_diff(400_000) < 6000, "{}", distinct.count());
        assert_eq!(distinct.smallest.len(), MOST_KEPT);
    }
}
