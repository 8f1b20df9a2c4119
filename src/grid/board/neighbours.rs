//! Which of a board's cells touch which.

use super::Board;
use super::hops::{self, Hop};
use crate::geometry::Point;
use crate::grid::cell::{CellId, Site};
use crate::grid::tiling::tile::{Link, Touch};

impl Board {
    /// The cells that share a stretch of outline with this one, or a link on an area map.
    pub fn edge_neighbours(&self, id: CellId) -> impl Iterator<Item = CellId> + '_ {
        self.neighbours(id).filter(|(_, link)| !link.is_corner()).map(|(to, _)| to)
    }

    /// The cells that touch this one at a point only.
    pub fn corner_neighbours(&self, id: CellId) -> impl Iterator<Item = CellId> + '_ {
        self.neighbours(id).filter(|(_, link)| link.is_corner()).map(|(to, _)| to)
    }

    /// One for each of the tile's links.
    #[inline]
    pub(crate) fn hops_of_tile(&self, tile: usize) -> &[Hop] {
        &self.list.hops.get_or_init(|| hops::hops(&self.tiling, &self.list.slots))[tile]
    }

    #[inline]
    pub(crate) fn hops(&self, id: CellId) -> &[Hop] {
        self.hops_of_tile(self.tile_number(id))
    }

    /// The slot of a neighbour given relative to `id`, whether or not a cell is there.
    pub(crate) fn step(&self, id: CellId, to: Site) -> CellId {
        id.shifted(self.list.slots.offset(self.tile_number(id), to))
    }

    pub(crate) fn neighbours(&self, id: CellId) -> impl Iterator<Item = (CellId, &Link)> {
        self.tile(id).links.iter().map(move |link| (self.step(id, link.to), link)).filter(|(to, _)| self.has(*to))
    }

    pub(crate) fn touch(&self, from: CellId, to: CellId) -> Option<&Touch> {
        self.neighbours(from).find(|(other, _)| *other == to).map(|(_, link)| &link.touch)
    }

    /// The stretches of a cell's outline, each with the cell beyond it.
    pub(crate) fn sides(&self, id: CellId) -> impl Iterator<Item = ((Point, Point), Option<CellId>)> + '_ {
        let frame = self.frame_of(self.site(id));
        self.tile(id).sides.iter().map(move |side| {
            let beyond = side.across.map(|site| self.step(id, site)).filter(|&to| self.has(to));
            ((frame.apply(side.ends.0), frame.apply(side.ends.1)), beyond)
        })
    }

    /// Whether one of its sides has no cell beyond it.
    pub(crate) fn is_on_rim(&self, id: CellId) -> bool {
        self.sides(id).any(|(_, beyond)| beyond.is_none())
    }

    pub(in crate::grid) fn on_corners(self, mut undrawn: Vec<(CellId, CellId)>) -> Self {
        undrawn.sort_unstable();
        Self { undrawn: Some(undrawn), ..self }
    }

    pub(crate) fn is_on_corners(&self) -> bool {
        self.undrawn.is_some()
    }

    pub(crate) fn undrawn_lines(&self) -> &[(CellId, CellId)] {
        self.undrawn.as_deref().unwrap_or_default()
    }

    pub(crate) fn lacks_line(&self, from: CellId, to: CellId) -> bool {
        self.undrawn_lines().binary_search(&(from, to)).is_ok()
    }
}
