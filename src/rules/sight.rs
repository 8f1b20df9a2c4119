//! Line of sight between two cells.
//!
//! The centre line is shifted a hair to each side without moving it at all: a corner that lies on
//! the line is counted as lying first to its left, then to its right.

use super::{Ground, SightTie};
use crate::geometry::{Bounds, Point, TIE, polygon};
use crate::grid::{CellId, Site, Tiling};
use rustc_hash::FxHashSet;
use std::sync::Arc;

/// Which of the two shifted lines something blocks, as two bits.
pub(super) type Shade = u8;
pub(super) const BOTH: Shade = 0b11;

/// Something that stands in the way of a line of sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Terrain(CellId),
    /// A cell higher than both ends.
    Height(CellId),
    Unit(CellId),
    /// A place in the ground's list of borders, and the cells on either side.
    Border(usize, CellId, CellId),
}

#[derive(Debug)]
pub struct SightLine {
    /// Nearest first. Empty when the far end can be seen.
    pub blocked_by: Vec<Obstacle>,
}

impl SightLine {
    pub fn is_clear(&self) -> bool {
        self.blocked_by.is_empty()
    }
}

/// The line from a source's centre, at the origin, to a target's.
#[derive(Clone, Copy)]
pub(super) struct Ray {
    along: Point,
    pub length: f64,
}

impl Ray {
    pub fn to(target: Point) -> Self {
        Self { along: target.unit(), length: target.length() }
    }

    /// How far along this line a stretch crosses it, and which shifted lines it crosses.
    pub fn crossing(self, a: Point, b: Point) -> Option<(f64, Shade)> {
        let (side_a, side_b) = (self.along.cross(a), self.along.cross(b));
        let shade =
            Shade::from((side_a > TIE) != (side_b > TIE)) | Shade::from((side_a > -TIE) != (side_b > -TIE)) << 1;
        (shade != 0).then(|| (self.along.dot(a.towards(b, (side_a / (side_a - side_b)).clamp(0.0, 1.0))), shade))
    }

    fn shade_of(self, stretches: impl Iterator<Item = (Point, Point)>) -> Shade {
        let crossings = stretches.filter_map(|(a, b)| self.crossing(a, b));
        crossings
            .filter(|&(distance, _)| distance > TIE && distance < self.length - TIE)
            .fold(0, |all, (_, shade)| all | shade)
    }

    /// Which shifted lines pass through the cell at `site`, seen from `source`.
    pub fn shade_of_cell(self, tiling: &Tiling, source: Site, site: Site) -> Shade {
        let (tile, offset) = (tiling.tile(site), tiling.offset_from(source, site));
        // Both centroids can lie inside a third area that wraps round them.
        if tiling.period.is_none() && polygon::depth(&tile.outline, self.along * (self.length / 2.0) - offset) > 0.05 {
            return BOTH;
        }
        self.shade_of(tile.sides.iter().map(|side| (side.ends.0 + offset, side.ends.1 + offset)))
    }
}

/// What can be seen across one ground.
#[derive(Clone, Debug)]
pub struct Sight {
    pub ground: Arc<Ground>,
    pub tie: SightTie,
    /// The cells of the units that block sight.
    pub screens: FxHashSet<CellId>,
}

impl Sight {
    pub fn line(&self, from: CellId, to: CellId) -> SightLine {
        let board = &self.ground.board;
        let ray = Ray::to(board.between(from, to));
        let (mut shade, mut blocked_by) = (0, Vec::new());
        for obstacle in self.cells_along(from, to).into_iter().flat_map(|cell| self.obstacles_in(cell, from)) {
            let own = self.shade(obstacle, from, to, ray);
            shade |= own;
            blocked_by.extend((own != 0).then_some(obstacle));
        }
        blocked_by.retain(|_| self.hides(shade));
        let away = |obstacle: &Obstacle| board.between(from, obstacle.cell()).length();
        blocked_by.sort_by(|a, b| away(a).total_cmp(&away(b)));
        SightLine { blocked_by }
    }

    pub(super) fn hides(&self, shade: Shade) -> bool {
        if self.tie == SightTie::Strict { shade != 0 } else { shade == BOTH }
    }

    /// Every cell that the line may touch, found piece by piece so that a long slanting line does not search its whole box.
    fn cells_along(&self, from: CellId, to: CellId) -> Vec<CellId> {
        let board = &self.ground.board;
        let (start, end) = (board.center(from), board.center(to));
        let pieces = (start.distance(end) / (3.0 * board.cell_width())).clamp(1.0, 2e6) as u32;
        let mark = |n: u32| start.towards(end, f64::from(n) / f64::from(pieces));
        let mut cells: Vec<CellId> = (0..pieces)
            .flat_map(|n| board.cells_over(Bounds::of([mark(n), mark(n + 1)]).grown(0.1 * board.cell_width())))
            .collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// What in a cell could block a line from `from`. A border is given by the first of its two cells.
    pub(super) fn obstacles_in(&self, cell: CellId, from: CellId) -> impl Iterator<Item = Obstacle> + '_ {
        let (ground, terrain) = (&*self.ground, self.ground.terrain(cell));
        let own = match () {
            () if cell == from => None,
            () if terrain.blocks_sight => Some(Obstacle::Terrain(cell)),
            () if self.screens.contains(&cell) => Some(Obstacle::Unit(cell)),
            () => (terrain.height > ground.terrain(from).height).then_some(Obstacle::Height(cell)),
        };
        let beyond =
            ground.is_intricate(cell).then(|| ground.board.edge_neighbours(cell).filter(move |&other| cell < other));
        let borders = beyond.into_iter().flatten().flat_map(move |other| {
            ground
                .borders_between(cell, other)
                .filter(|&border| ground.borders[border].blocks_sight)
                .map(move |border| Obstacle::Border(border, cell, other))
        });
        own.into_iter().chain(borders)
    }

    pub(super) fn shade(&self, obstacle: Obstacle, from: CellId, to: CellId, ray: Ray) -> Shade {
        let (ground, board) = (&*self.ground, &*self.ground.board);
        match obstacle {
            Obstacle::Border(border, a, b)
                if ground.borders[border].see_over_adjacent
                    && [a, b].iter().any(|&cell| cell == from || cell == to) =>
            {
                0
            }
            Obstacle::Border(_, a, b) => {
                let offset = board.tiling().offset_from(board.site(from), board.site(a));
                let shared =
                    board.tile(a).sides.iter().filter(|side| side.across.is_some_and(|site| board.step(a, site) == b));
                ray.shade_of(shared.map(|side| (side.ends.0 + offset, side.ends.1 + offset)))
            }
            _ if obstacle.cell() == to => 0,
            Obstacle::Height(cell) if ground.terrain(cell).height <= ground.terrain(to).height => 0,
            _ => ray.shade_of_cell(board.tiling(), board.site(from), board.site(obstacle.cell())),
        }
    }
}

impl Obstacle {
    pub fn cell(self) -> CellId {
        match self {
            Self::Terrain(cell) | Self::Height(cell) | Self::Unit(cell) | Self::Border(_, cell, _) => cell,
        }
    }

    pub fn describe(self, ground: &Ground) -> String {
        let name = |cell: CellId| ground.board.name(cell);
        match self {
            Self::Terrain(cell) => format!("the {} in {}", ground.terrain(cell).name, name(cell)),
            Self::Height(cell) => format!("the {} in {}, higher than both ends", ground.terrain(cell).name, name(cell)),
            Self::Unit(cell) => format!("the unit in {}", name(cell)),
            Self::Border(border, a, b) => {
                format!("the {} between {} and {}", ground.borders[border].name, name(a), name(b))
            }
        }
    }
}
