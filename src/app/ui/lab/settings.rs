//! What the user has chosen to compare.

use crate::draw::Shading;
use crate::game::Table;
use crate::grid::{Board, BoardSpec, Family, Shape, Tiling, TilingKind};
use crate::rules::{Cost, CountingRule};
use std::sync::Arc;

pub const MOST_POINTS: Cost = Cost::whole(40);
const MOST_BANDS: usize = 12;

/// One half of the bench.
#[derive(Clone, Default, PartialEq)]
pub struct Half {
    /// `None` is the open board's own.
    pub tiling: Option<TilingKind>,
    /// `None` is the scenario's rule on the left, and the draft on the right.
    pub rule: Option<String>,
}

impl Half {
    pub fn board(&self, table: &Table) -> Arc<Board> {
        let lay_out = |kind| BoardSpec::new(kind, Shape::Rect { cols: 5, rows: 5 }).lay_out().ok();
        self.tiling.clone().and_then(lay_out).map_or_else(|| table.layout().board.clone(), Arc::new)
    }

    /// The rule that `board`, which is this half's, is counted by unless another is chosen.
    pub fn usual_rule<'t>(&self, table: &'t Table, board: &Board) -> &'t CountingRule {
        let of_tiling =
            self.tiling.as_ref().and_then(|_| table.scenario().rule(CountingRule::default_name(board)).ok());
        of_tiling.unwrap_or_else(|| table.movement_rule(None))
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Allowances {
    pub points: Cost,
    /// As typed.
    pub bands: String,
}

impl Allowances {
    /// The longest of the scenario's own that the lab can draw, with the others as its inner bands.
    pub fn of(table: &Table) -> Self {
        let mut bands = table.allowances_in_use();
        bands.retain(|&points| points <= MOST_POINTS);
        let points = bands.pop().unwrap_or(MOST_POINTS);
        Self { points, bands: bands.into_iter().map(Cost::exact_text).collect::<Vec<_>>().join(", ") }
    }

    pub fn bands(&self) -> Vec<Cost> {
        self.bands.split([',', ' ']).filter_map(|band| band.parse().ok()).take(MOST_BANDS).collect()
    }
}

#[derive(Clone, PartialEq)]
pub struct LabSettings {
    pub allowances: Allowances,
    pub shading: Shading,
    /// The left and the right.
    pub halves: [Half; 2],
    /// It keeps what was typed for other tilings, and is trimmed to the right-hand one wherever it is used.
    pub draft: CountingRule,
}

impl Default for LabSettings {
    fn default() -> Self {
        Self {
            allowances: Allowances::default(),
            shading: Shading::Bands,
            halves: Default::default(),
            draft: blank_draft(),
        }
    }
}

impl LabSettings {
    pub fn is_one_tiling(&self) -> bool {
        self.halves[0].tiling == self.halves[1].tiling
    }
}

pub fn blank_draft() -> CountingRule {
    CountingRule::plain("My rule")
}

/// A rule to start from that shows something beside `usual` on this tiling.
pub fn first_draft(tiling: &Tiling, usual: &CountingRule) -> CountingRule {
    let with_corner = |costs: &str| CountingRule { corner: costs.parse().unwrap_or_default(), ..blank_draft() };
    let [first, second] = if !tiling.has_corner_neighbours() {
        [CountingRule { overspend: Cost::ONE, ..blank_draft() }, blank_draft()]
    } else if tiling.family == Family::Triangle {
        [CountingRule { far_corner: Some(Cost::whole(2)), ..with_corner("1.5") }, with_corner("2")]
    } else {
        [with_corner("1, 2"), with_corner("1.5")]
    };
    if first.counts_like(usual, tiling) { second } else { first }
}
