//! The two layers of an atlas, in a scene's millimetres. Washes lie between them.

use super::courses::Network;
use super::land::Land;
use super::landscape::{Fineness, Landscape, MARGIN};
use super::ways::Ways;
use crate::color::Color;
use crate::draw::{Drawing, Path, Scene, palette};
use crate::geometry::Bounds;
use crate::grid::CellId;

/// A region that is longer than so many cells is drawn in flat colour: nothing finer would show, and it would take long.
const LONGEST: f64 = 200.0;
/// Cells of so many millimetres, or pixels, show the corners of an outline that is not curved.
const CURVED_MM: f64 = 32.0;
const CURVED_PIXELS: f64 = 130.0;
/// In narrower cells, trees and houses are specks.
const COVERED_PIXELS: f64 = 22.0;

impl Scene {
    /// Whether `region` is drawn as a landscape.
    pub fn has_landscape_in(&self, region: Bounds) -> bool {
        let size = self.shown_part(region).size();
        self.has_landscape() && size.x.max(size.y) <= LONGEST * Land::unit(self.table.board())
    }

    fn shown_part(&self, region: Bounds) -> Bounds {
        region.intersection(self.mat())
    }

    pub fn fineness_on_paper(&self) -> Fineness {
        Fineness { has_cover: true, is_curved: Land::unit(self.table.board()) > CURVED_MM }
    }

    pub fn fineness_on_screen(&self, pixels_per_mm: f64) -> Fineness {
        let pixels = Land::unit(self.table.board()) * pixels_per_mm;
        Fineness { has_cover: pixels > COVERED_PIXELS, is_curved: pixels > CURVED_PIXELS }
    }

    /// All that may look different when a cell has changed, in millimetres.
    pub fn neighbourhood(&self, cell: CellId) -> Bounds {
        let board = self.table.board();
        let reach = MARGIN + if board.is_on_rim(cell) { Land::of(self).outskirts } else { 0.0 };
        Bounds::of(board.outline(cell)).grown(reach * Land::unit(board))
    }

    /// Terrains and heights, cut to `region`.
    pub fn landscape(&self, region: Bounds, fineness: Fineness) -> Drawing {
        let looks = self.looks();
        self.in_cells(region, |land, area| Landscape::new(land, &looks, area, fineness).draw())
    }

    /// Rivers, roads and walls, and a veil over all that is off the board, cut to `region`.
    pub fn ways(&self, region: Bounds) -> Drawing {
        let looks = self.looks();
        let veil = if looks[0].color.is_dark() { Color::BLACK } else { palette::PAPER };
        self.in_cells(region, |land, area| {
            let mut drawing = Ways::near(&land, area, &looks).draw();
            drawing.fill(off_board(&land, area), veil.with_opacity(0.46));
            drawing
        })
    }

    fn in_cells(&self, region: Bounds, draw: impl FnOnce(Land, Bounds) -> Drawing) -> Drawing {
        let (land, shown) = (Land::of(self), self.shown_part(region));
        let mut drawing = Drawing::default();
        if !shown.is_empty() {
            let to_board = land.to_cells.inverse();
            drawing.place_within(draw(land, shown.transformed(land.to_cells)), to_board, Path::of_box(shown));
        }
        drawing
    }
}

/// A box, with the board cut out of it.
fn off_board(land: &Land, area: Bounds) -> Path {
    let area = area.grown(0.05);
    let cells = land.cells_over(area);
    let has_rim = cells.iter().any(|&cell| land.board.is_on_rim(cell));
    if !has_rim && land.has_cell_at(area.center()) {
        return Path::default();
    }
    // The sides that two of these cells share cancel, so the rest are the hole's outline.
    let mut sorted = cells.clone();
    sorted.sort_unstable();
    let mut outline = Network::new();
    let mut whole = area;
    for &cell in &cells {
        for ((from, to), beyond) in land.sides(cell) {
            if beyond.is_none_or(|other| sorted.binary_search(&other).is_err()) {
                outline.add([to, from], ());
                whole = whole.union(Bounds::of([from, to]));
            }
        }
    }
    let mut path = Path::of_box(whole.grown(0.05));
    for ring in outline.rings() {
        path.polygon(&ring);
    }
    path
}
