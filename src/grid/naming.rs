//! Columns and rows for boards whose tiling has none of its own.
//!
//! The table is cut into level strips. A cell's row is the strip that holds its centre, and its
//! column is its place from the left among the cells of that strip. Both are counted from the top
//! left, so cells added to the right or below rename nothing.

use super::board::Record;
use super::{Cell, Site, Tiling};
use crate::geometry::{Bounds, Point, Transform, point};

/// Positions closer than this, in cells, are level with each other.
const GRAIN: f64 = 1e-5;

pub struct Strips<'a> {
    pub tiling: &'a Tiling,
    /// From the tiling's frame to the table, both in cell sizes.
    pub placing: Transform,
    /// Only centres in here are named.
    pub region: Bounds,
    pub height: f64,
}

impl Strips<'_> {
    /// Numbers the sites that are `counted`, and returns those of them that are `kept`, in reading order.
    pub fn name(&self, counted: impl Fn(Site) -> bool, kept: impl Fn(Site) -> bool) -> Vec<Record> {
        let nudge = point(GRAIN, GRAIN);
        let to_tiling = self.placing.inverse();
        let mut placed: Vec<(u32, i64, i64, Site)> = (self
            .tiling
            .sites_over(self.region.corners().map(|corner| to_tiling.apply(corner))))
        .filter_map(|site| {
            let center = self.placing.apply(self.tiling.center(site)) + nudge;
            let Point { x, y } = center - self.region.min;
            // The odd offset keeps exact ties from falling either way with rounding.
            let level = |value: f64| (value / GRAIN + 0.123) as i64;
            (self.region.owns(center) && counted(site)).then(|| ((y / self.height) as u32, level(x), level(y), site))
        })
        .collect();
        placed.sort_unstable();
        (placed.chunk_by(|a, b| a.0 == b.0))
            .flat_map(|strip| {
                strip.iter().zip(0..).map(|(&(row, _, _, site), col)| Record { cell: Cell::new(col, row), site })
            })
            .filter(|record| kept(record.site))
            .collect()
    }
}
