//! How one cell lies from another: range, bearing, slope and sight over the ground.

use crate::game::{Position, RuleId, Rulebook, Slope};
use crate::geometry::Bearing;
use crate::grid::CellId;
use crate::rules::{Cost, is_unwalled};
use rustc_hash::FxHashMap;
use std::cell::{Cell, OnceCell, RefCell};
use std::sync::Arc;

/// A pair has one place, which it takes from any other that is there.
const MOST_PAIRS: usize = 1 << 16;
const MOST_CELLS_LISTED: usize = 1 << 21;

/// Degrees clockwise from up, near enough for an estimate.
pub type Degrees = f32;

/// A place among the different ranges met so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RangeId(pub u32);

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub from: CellId,
    pub to: CellId,
    /// In points; infinite beyond every weapon.
    pub range: f32,
    pub range_id: RangeId,
    pub bearing: Degrees,
    pub slope: Slope,
    pub is_melee: bool,
    /// Units aside.
    pub is_seen: bool,
    pub crosses_border: bool,
}

#[derive(Default)]
struct Surroundings {
    lists: FxHashMap<CellId, Arc<[CellId]>>,
    /// In all of them.
    listed: usize,
}

pub struct Lines {
    longest: Cost,
    slots: usize,
    /// The movement rule that the players chose, under which all this holds.
    rule: Cell<Option<RuleId>>,
    pairs: OnceCell<Vec<Cell<Option<Line>>>>,
    ranges: RefCell<(Vec<Cost>, FxHashMap<Cost, RangeId>)>,
    one: OnceCell<RangeId>,
    around: RefCell<Surroundings>,
}

impl Lines {
    /// Nothing beyond the range `longest` is of interest.
    pub fn new(rulebook: &Rulebook, longest: Cost) -> Self {
        Self {
            longest,
            slots: rulebook.board().presence().len(),
            rule: Cell::new(None),
            pairs: OnceCell::new(),
            ranges: RefCell::default(),
            one: OnceCell::new(),
            around: RefCell::default(),
        }
    }

    /// Forgets what was counted under another rule.
    pub fn follow_rule(&self, rule: Option<RuleId>) {
        if self.rule.replace(rule) != rule {
            self.around.take();
            for pair in self.pairs.get().into_iter().flatten() {
                pair.set(None);
            }
        }
    }

    #[inline]
    pub fn between(&self, position: Position, from: CellId, to: CellId) -> Line {
        let count = || self.slots.saturating_mul(self.slots).min(MOST_PAIRS).next_power_of_two();
        let pairs = self.pairs.get_or_init(|| vec![Cell::new(None); count()]);
        let pair = &pairs[to.index().wrapping_mul(self.slots | 1).wrapping_add(from.index()) & (pairs.len() - 1)];
        match pair.get() {
            Some(line) if line.from == from && line.to == to => line,
            _ => {
                let line = self.measure(position, from, to);
                pair.set(Some(line));
                line
            }
        }
    }

    /// A line of range 1 over level ground, which ends in a cell.
    pub fn point_blank(&self, cell: CellId) -> Line {
        let range_id = *self.one.get_or_init(|| self.number(Cost::ONE));
        Line {
            from: cell,
            to: cell,
            range: 1.0,
            range_id,
            bearing: 0.0,
            slope: Slope::Level,
            is_melee: true,
            is_seen: true,
            crosses_border: false,
        }
    }

    pub fn exact_range(&self, id: RangeId) -> Cost {
        self.ranges.borrow().0[id.0 as usize]
    }

    /// The other cells that some weapon might reach from one.
    pub fn around(&self, position: Position, cell: CellId) -> Arc<[CellId]> {
        let Surroundings { lists, listed } = &mut *self.around.borrow_mut();
        if let Some(list) = lists.get(&cell) {
            return list.clone();
        }
        let in_range = position.ranges().and_then(|ranges| ranges.within(cell, self.longest)).unwrap_or_default();
        let neighbours = position.rulebook.board().neighbours(cell).map(|(other, _)| other);
        let mut list: Vec<CellId> =
            in_range.iter().map(|&(other, _)| other).chain(neighbours).filter(|&other| other != cell).collect();
        list.sort_unstable();
        list.dedup();
        *listed += list.len();
        if *listed > MOST_CELLS_LISTED {
            lists.clear();
            *listed = list.len();
        }
        lists.entry(cell).or_insert(list.into()).clone()
    }

    #[cold]
    fn measure(&self, position: Position, from: CellId, to: CellId) -> Line {
        let ground = &position.rulebook.set_up.ground;
        let offset = ground.board.between(from, to);
        let is_melee = is_unwalled(ground, position.melee_rule(), from, to) == Some(true);
        let ranges = position
            .ranges()
            .ok()
            .filter(|ranges| from != to && (is_melee || offset.length() <= ranges.radius(self.longest)));
        let range =
            ranges.and_then(|ranges| ranges.between(from, to).ok()?).filter(|&range| is_melee || range <= self.longest);
        Line {
            from,
            to,
            range: range.map_or(f32::INFINITY, |range| range.to_f64() as f32),
            range_id: self.number(range.unwrap_or_default()),
            bearing: Bearing::of(offset).degrees() as Degrees,
            slope: Slope::between(ground, from, to),
            is_melee: is_melee && range.is_some(),
            is_seen: range.is_some() && position.sight(false).sees(from, to),
            crosses_border: range.is_some() && ground.borders_between(from, to).next().is_some(),
        }
    }

    fn number(&self, range: Cost) -> RangeId {
        let (list, ids) = &mut *self.ranges.borrow_mut();
        *ids.entry(range).or_insert_with(|| {
            list.push(range);
            RangeId(list.len() as u32 - 1)
        })
    }
}
