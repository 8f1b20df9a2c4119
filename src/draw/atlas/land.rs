//! A board as an atlas measures it: in cells, from a point that stays put when the board is resized.

use super::noise::Wander;
use crate::draw::Scene;
use crate::geometry::{Bounds, Point, Transform, polygon};
use crate::grid::{Board, CellId, Family};
use crate::rules::Ground;

/// The width of a hex, over the root of its area.
const HEX_WIDTH: f64 = 1.075;
/// A cell with this much room about its middle can bear the full rounding.
const ROOMY: f64 = 0.4;
const LEAST_SOFTNESS: f64 = 0.35;
/// Beyond the board, ground carries on from a cell at most so far away.
const FARTHEST: f64 = 60.0;

#[derive(Clone, Copy)]
pub struct Land<'a> {
    pub board: &'a Board,
    pub ground: &'a Ground,
    /// From the board's millimetres.
    pub to_cells: Transform,
    /// What the ground fills.
    pub mat: Bounds,
    /// How much shapes are rounded and wander: less than 1 where some cells are small.
    pub softness: f64,
    /// Whether the cells' sides run on in straight lines or meet at sharp corners, which takes more to hide.
    is_angular: bool,
    /// How far the cells of the rim reach out over the mat.
    pub outskirts: f64,
}

impl<'a> Land<'a> {
    pub fn of(scene: &'a Scene) -> Self {
        let board = scene.table.board();
        let unit = Self::unit(board);
        let to_cells = Transform::new(unit.recip(), 0.0, board.origin() / unit);
        let own = board.bounds().transformed(to_cells);
        let mat = scene.mat().transformed(to_cells);
        let beyond = (own.min - mat.min).length().max((mat.max - own.max).length());
        let covered = board.cell_count() as f64 * (board.cell_width() / unit).powi(2);
        let corners = if covered > 0.85 * own.size().x * own.size().y { 2.0 } else { 20.0 };
        Self {
            board,
            ground: scene.table.ground(),
            to_cells,
            mat,
            softness: (board.largest_base().mm() / 2.0 / unit / ROOMY).clamp(LEAST_SOFTNESS, 1.0),
            is_angular: board.tiling().family != Family::Hex && !board.is_area_map(),
            outskirts: (beyond + corners).min(FARTHEST),
        }
    }

    /// In millimetres.
    pub fn unit(board: &Board) -> f64 {
        HEX_WIDTH * board.mark_width()
    }

    /// The standard deviation of the blur that rounds a shape.
    pub fn rounding(&self) -> f64 {
        self.softness * if self.is_angular { 0.225 } else { 0.165 }
    }

    /// The `swing` is for angular cells alone.
    pub fn wander(&self, ripple: f64, swing: f64) -> Wander {
        Wander { ripple: ripple * self.softness, swing: if self.is_angular { swing * self.softness } else { 0.0 } }
    }

    /// Whether rounding would lose it.
    pub fn is_tiny(&self, cell: CellId) -> bool {
        self.board.seat(cell).1 * self.to_cells.scale() < ROOMY * LEAST_SOFTNESS
    }

    pub fn cells_over(&self, area: Bounds) -> Vec<CellId> {
        self.board.cells_over(area.transformed(self.to_cells.inverse()))
    }

    pub fn has_cell_at(&self, at: Point) -> bool {
        self.board.pick(self.to_cells.inverse().apply(at)).is_some()
    }

    pub fn seat(&self, cell: CellId) -> Point {
        self.to_cells.apply(self.board.seat(cell).0)
    }

    pub fn outline(&self, cell: CellId) -> Vec<Point> {
        self.board.outline(cell).into_iter().map(|corner| self.to_cells.apply(corner)).collect()
    }

    pub fn sides(&self, cell: CellId) -> impl Iterator<Item = ((Point, Point), Option<CellId>)> {
        let to_cells = self.to_cells;
        self.board.sides(cell).map(move |((from, to), beyond)| ((to_cells.apply(from), to_cells.apply(to)), beyond))
    }

    /// Its outline, wandering just as its neighbours' do.
    pub fn wandering_outline(&self, cell: CellId) -> Vec<Point> {
        let outline = self.outline(cell);
        let points = polygon::sides(&outline).flat_map(|(from, to)| divided(from, to, 0.22));
        let wander = self.wander(0.1, 0.075);
        points.map(|at| wander.nudge(at)).collect()
    }
}

/// Points from `from` up to `to`, which is left out, about `step` apart.
pub fn divided(from: Point, to: Point, step: f64) -> impl Iterator<Item = Point> {
    const MOST: f64 = 4_000.0;
    let count = (from.distance(to) / step + 0.013).round().clamp(1.0, MOST);
    (0..count as u32).map(move |number| from.towards(to, f64::from(number) / count))
}
