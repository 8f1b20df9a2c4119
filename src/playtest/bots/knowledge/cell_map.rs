//! Values for some cells that lie near each other, quick to look up and small to keep.

use crate::grid::CellId;

const BITS: usize = u64::BITS as usize;

/// For a run of 64 cells.
#[derive(Clone, Copy, Default)]
struct Run {
    has_value: u64,
    values_before: u32,
}

pub struct CellMap<T> {
    first: usize,
    runs: Box<[Run]>,
    /// In the order of their cells.
    values: Box<[T]>,
}

impl<T> CellMap<T> {
    /// No cell may come twice.
    pub fn new(entries: impl IntoIterator<Item = (CellId, T)>) -> Self {
        let mut entries: Vec<(CellId, T)> = entries.into_iter().collect();
        entries.sort_unstable_by_key(|&(cell, _)| cell);
        let first = entries.first().map_or(0, |(cell, _)| cell.index());
        let mut runs = Vec::new();
        for (values_before, (cell, _)) in (0..).zip(&entries) {
            let place = cell.index() - first;
            runs.resize(place / BITS + 1, Run { has_value: 0, values_before });
            runs[place / BITS].has_value |= 1 << (place % BITS);
        }
        Self { first, runs: runs.into(), values: entries.into_iter().map(|(_, value)| value).collect() }
    }

    #[inline]
    pub fn get(&self, cell: CellId) -> Option<&T> {
        let place = cell.index().checked_sub(self.first)?;
        let (run, bit) = (self.runs.get(place / BITS)?, 1 << (place % BITS));
        if run.has_value & bit == 0 {
            return None;
        }
        self.values.get((run.values_before + (run.has_value & (bit - 1)).count_ones()) as usize)
    }

    #[inline]
    pub fn has(&self, cell: CellId) -> bool {
        let place = cell.index().wrapping_sub(self.first);
        self.runs.get(place / BITS).is_some_and(|run| run.has_value >> (place % BITS) & 1 != 0)
    }

    /// A measure of its memory.
    pub fn size(&self) -> usize {
        self.runs.len() + self.values.len() + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_has_the_cells_that_it_was_given_and_no_others() {
        let cells = [900, 70, 133, 134, 71, 197, 198];
        let map = CellMap::new(cells.map(|cell| (CellId(cell), 2 * cell)));
        for cell in 0..1_000 {
            assert_eq!(map.get(CellId(cell)).copied(), cells.contains(&cell).then_some(2 * cell));
            assert_eq!(map.has(CellId(cell)), cells.contains(&cell));
        }
        assert!(!CellMap::<u32>::new([]).has(CellId(0)));
    }
}
