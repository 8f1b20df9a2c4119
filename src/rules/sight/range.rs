//! Range: distance counted over open ground, as if the tiling went on for ever.

use super::nearby::Nearby;
use crate::error::Result;
use crate::geometry::Bounds;
use crate::grid::{Board, CellId, Site};
use crate::rules::cost::Cost;
use crate::rules::counting::CountingRule;
use crate::rules::ground::Ground;
use crate::rules::movement::{MoveQuery, MoveTable, Profile, Reach, cost_to};
use std::sync::{Arc, OnceLock};

/// The range rule that takes a ruler to the centres.
pub const MEASURED: &str = "measured";

/// The radii of the tables of ranges. A pair is looked up in the least that holds it.
const RADII: [u32; 6] = [4, 8, 16, 32, 64, 128];
/// Beyond this many cells and states a table is not worth making, and each pair is counted by itself.
const MOST_TABLED: u64 = 150_000;

#[derive(Clone, Debug, PartialEq)]
pub enum RangeRule {
    Measured,
    Counted(CountingRule),
}

impl RangeRule {
    pub fn counted(rule: &CountingRule) -> Self {
        Self::Counted(CountingRule { overspend: Cost::ZERO, straight_bonus: Cost::ZERO, ..rule.clone() })
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Measured => MEASURED,
            Self::Counted(rule) => &rule.name,
        }
    }
}

/// A stretch of the endless tiling with nothing on it, and a rule to count it by. Its cells share their sites with the
/// board that it was made from.
#[derive(Debug)]
pub struct OpenGround {
    ground: Ground,
    table: MoveTable,
}

impl OpenGround {
    /// Covers `region` of the board's millimetres, with room round it for any cheapest way to stray.
    pub fn over(board: &Arc<Board>, region: Bounds, rule: &CountingRule) -> Result<Self> {
        let open = match board.tiling().period {
            Some(period) => {
                let (_, longest_step) = rule.strides(board.tiling());
                let margin = 2.0 * longest_step + period.across.length().max(period.down.length());
                Arc::new(board.surroundings(region.grown(margin * board.frame().scale()))?)
            }
            None => board.clone(),
        };
        let ground = Ground::open(open);
        let table = MoveTable::new(&ground, Profile::by(rule.clone()), None)?;
        Ok(Self { ground, table })
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.ground.board
    }

    pub fn reach(&self, from: CellId, allowance: Cost) -> Result<Reach> {
        let mut reach = Reach::empty();
        reach.find(&MoveQuery::alone(&self.ground, &self.table, from), allowance)?;
        Ok(reach)
    }

    fn within(&self, from: Site, range: Cost) -> Result<Vec<(Site, Cost)>> {
        let Some(start) = self.board().at_site(from) else { return Ok(Vec::new()) };
        Ok(self.reach(start, range)?.cells().map(|(cell, range)| (self.board().site(cell), range)).collect())
    }

    fn between(&self, from: Site, to: Site) -> Result<Option<Cost>> {
        let (Some(from), Some(to)) = (self.board().at_site(from), self.board().at_site(to)) else { return Ok(None) };
        Ok(cost_to(&MoveQuery::alone(&self.ground, &self.table, from), to)?)
    }
}

/// By offset from the source; `None` where it could not be made.
type RangeTable = Option<Vec<Option<Cost>>>;

/// A range rule on one board, with what it has counted so far.
#[derive(Debug)]
pub struct Ranges {
    board: Arc<Board>,
    rule: RangeRule,
    /// The most ground that a point of range covers, in the unit frame.
    per_point: f64,
    /// On a repeating tiling: for each tile as the source, a table for each of [`RADII`].
    tables: Vec<[OnceLock<RangeTable>; RADII.len()]>,
    /// On an area map: the whole of it.
    areas: Option<OpenGround>,
}

impl Ranges {
    pub fn measured(board: Arc<Board>) -> Self {
        Self { per_point: board.tiling().edge_step, board, rule: RangeRule::Measured, tables: Vec::new(), areas: None }
    }

    pub fn new(board: Arc<Board>, rule: RangeRule) -> Result<Self> {
        let RangeRule::Counted(counting) = &rule else { return Ok(Self::measured(board)) };
        let tiling = board.tiling();
        counting.check_fits(tiling)?;
        let mut ranges = Self { per_point: counting.strides(tiling).0, ..Self::measured(board.clone()) };
        if board.is_area_map() {
            ranges.areas = Some(OpenGround::over(&board, board.bounds(), counting)?);
        } else {
            ranges.tables.resize_with(tiling.tiles.len(), Default::default);
        }
        Ok(Self { rule, ..ranges })
    }

    pub fn rule(&self) -> &RangeRule {
        &self.rule
    }

    /// How far, in the unit frame, a range can stretch. Infinite where a step is free.
    pub fn radius(&self, range: Cost) -> f64 {
        if self.per_point.is_finite() { self.per_point * range.to_f64() + 1e-3 } else { f64::INFINITY }
    }

    /// The least range between neighbours, or of a leap; `None` if no cell has a neighbour.
    pub fn shortest(&self) -> Option<Cost> {
        let tiling = self.board.tiling();
        let links = tiling.tiles.iter().flat_map(|tile| &tile.links);
        let RangeRule::Counted(rule) = &self.rule else {
            return links.map(|link| Cost::measured(link.distance / tiling.edge_step)).min();
        };
        let steps = links.filter_map(|link| {
            let extra = if link.is_corner() { rule.first_corner_extra } else { Cost::ZERO };
            rule.step_cost(link, 0, tiling).ok()??.plus(extra).ok()
        });
        steps.chain(rule.leaps.iter().map(|leap| leap.cost)).min()
    }

    /// The cells within `range` of `from`, itself included, each with its range.
    pub fn within(&self, from: CellId, range: Cost) -> Result<Vec<(CellId, Cost)>> {
        let board = &self.board;
        let around = Bounds::around(board.center(from), self.radius(range) * board.frame().scale());
        let region = around.intersection(board.bounds());
        let sites = match (&self.rule, &self.areas) {
            (RangeRule::Measured, _) => {
                let measured = board.cells_over(region).into_iter().map(|cell| (cell, self.measure(from, cell)));
                return Ok(measured.filter(|(_, distance)| *distance <= range).collect());
            }
            (_, Some(areas)) => areas.within(board.site(from), range)?,
            (RangeRule::Counted(rule), None) => {
                OpenGround::over(board, region, rule)?.within(board.site(from), range)?
            }
        };
        Ok(sites.into_iter().filter_map(|(site, range)| Some((board.at_site(site)?, range))).collect())
    }

    /// `None` where the rule has no way between the two, as between islands on an area map.
    pub fn between(&self, from: CellId, to: CellId) -> Result<Option<Cost>> {
        let board = &self.board;
        let RangeRule::Counted(rule) = &self.rule else { return Ok(Some(self.measure(from, to))) };
        let (source, target) = (board.site(from), board.site(to));
        if let Some(areas) = &self.areas {
            return areas.between(source, target);
        }
        if let Some(&range) = self.look_up(rule, source, target) {
            return Ok(range);
        }
        OpenGround::over(board, Bounds::of([board.center(from), board.center(to)]), rule)?.between(source, target)
    }

    #[inline]
    fn look_up(&self, rule: &CountingRule, source: Site, target: Site) -> Option<&Option<Cost>> {
        let needed = Nearby::radius_between(source, target);
        let level = RADII.iter().position(|&radius| needed <= radius)?;
        let nearby = Nearby { radius: RADII[level], tiles: self.tables.len() };
        let table = self.tables[source.tile as usize][level].get_or_init(|| self.tabulate(rule, source, nearby));
        table.as_ref()?.get(nearby.place(source, target)?)
    }

    fn tabulate(&self, rule: &CountingRule, source: Site, nearby: Nearby) -> RangeTable {
        if (nearby.count() as u64).saturating_mul(rule.corner_states() + rule.leaps.len() as u64) > MOST_TABLED {
            return None;
        }
        let board = &self.board;
        let far = nearby.radius as i32 + 1;
        let corners = [(-far, -far), (far, -far), (far, far), (-far, far)]
            .map(|(i, j)| board.frame().apply(board.tiling().center(source.plus(Site { i, j, ..source }))));
        let open = OpenGround::over(board, Bounds::of(corners), rule).ok()?;
        let mut table = vec![None; nearby.count()];
        for (site, range) in open.within(source, Cost::whole(u64::MAX)).ok()? {
            if let Some(place) = nearby.place(source, site) {
                table[place] = Some(range);
            }
        }
        Some(table)
    }

    fn measure(&self, from: CellId, to: CellId) -> Cost {
        Cost::measured(self.board.between(from, to).length() / self.board.tiling().edge_step)
    }
}
