//! The lines of the grid, and the marks that may stand in for them.

use super::motif::Motif;
use crate::color::Color;
use crate::draw::sides::sides_where;
use crate::draw::{Drawing, Ink, Path, Pen, Scene, palette};
use crate::geometry::polygon;
use crate::grid::{Board, CellId, Family};

const OVER_LANDSCAPE: Color = Color([0x54, 0x4a, 0x2c, 0x78]);
const OVER_DARK_LANDSCAPE: Color = Color([0xf1, 0xf3, 0xd6, 0xa0]);

impl Scene {
    pub fn grid_pen(&self) -> Pen {
        let is_pale = self.style.ink == Ink::Color && self.background.is_none();
        let usual = (0.011 * self.table.board().mark_width()).min(0.6);
        let color = match is_pale {
            true if self.is_atlas() => OVER_LANDSCAPE,
            true => palette::GRID,
            false => palette::INK,
        };
        Pen::new(self.style.line_color.unwrap_or(color), self.style.line_width.map_or(usual, |width| width.mm()))
    }

    /// The grid, and the contours that follow it.
    pub fn lines(&self, cells: &[CellId]) -> Drawing {
        let board = self.table.board();
        let pen = self.grid_pen();
        let mut drawing = Drawing::default();
        let aid = Pen::new(palette::OTHER.with_opacity(0.7), pen.width);
        let lines = |through_centers: bool| if through_centers { spokes(board, cells) } else { outlines(board, cells) };
        let grid = lines(board.is_on_corners());
        match self.style.ink {
            Ink::Corners | Ink::Stencil => {
                drawing.stroke(corner_marks(&grid, board.mark_width()), Pen { width: 1.5 * pen.width, ..pen })
            }
            _ if self.has_landscape() && self.style.line_color.is_none() && !board.is_on_corners() => {
                drawing.append(self.grid_over_landscape(cells, pen));
            }
            _ => drawing.stroke(grid, pen),
        }
        if self.style.ink.shows_ground() && self.style.line_width.is_none() && !board.is_on_corners() {
            drawing
                .stroke(rim(board, cells), Pen::new(self.style.line_color.unwrap_or(palette::MUTED), 1.6 * pen.width));
        }
        if !self.has_landscape() {
            drawing.append(self.contours(cells));
        }
        if self.style.dual {
            drawing.stroke(lines(!board.is_on_corners()), aid);
        }
        if self.style.fine_hexes && board.tiling().family == Family::Triangle {
            drawing.stroke(fine_hexes(board, cells), aid);
        }
        if self.style.center_dots || board.is_on_corners() {
            let radius = (0.025 * board.mark_width()).max(pen.width);
            let mut dots = Path::default();
            for &cell in cells {
                dots.circle(board.center(cell), radius);
            }
            drawing.fill(dots, pen.color);
        }
        drawing
    }

    /// It is pale between two dark cells, and left out where a river stands for it.
    fn grid_over_landscape(&self, cells: &[CellId], pen: Pen) -> Drawing {
        let (board, ground) = (self.table.board(), self.table.ground());
        let looks = self.looks();
        let is_dark = |cell: CellId| {
            let look = looks[usize::from(ground.terrain_id(cell).0)];
            look.color.is_dark() || (look.marks.motif == Motif::Woods && look.color.mixed(Color::BLACK, 0.15).is_dark())
        };
        let has_river = |cell: CellId, other: CellId| {
            ground.is_near_line(cell)
                && ground.borders_between(cell, other).any(|border| palette::is_water(&ground.borders[border]))
        };
        let sides = |dark: bool| {
            sides_where(board, cells, |cell, beyond| {
                beyond.is_none_or(|other| cell < other && !has_river(cell, other))
                    && dark == (is_dark(cell) && beyond.is_none_or(is_dark))
            })
        };
        let mut drawing = Drawing::default();
        drawing.stroke(sides(false), pen);
        drawing.stroke(sides(true), Pen::new(OVER_DARK_LANDSCAPE, 1.3 * pen.width));
        drawing
    }
}

/// Every side once.
fn outlines(board: &Board, cells: &[CellId]) -> Path {
    sides_where(board, cells, |cell, beyond| beyond.is_none_or(|other| cell < other))
}

fn rim(board: &Board, cells: &[CellId]) -> Path {
    sides_where(board, cells, |_, beyond| beyond.is_none())
}

/// From each centre to its edge neighbours', once.
fn spokes(board: &Board, cells: &[CellId]) -> Path {
    let mut path = Path::default();
    for &cell in cells {
        let others = board.edge_neighbours(cell).filter(|&other| cell < other && !board.lacks_line(cell, other));
        for other in others {
            path.line(&[board.center(cell), board.center(other)]);
        }
    }
    path
}

fn corner_marks(grid: &Path, cell_width: f64) -> Path {
    let mut marks = Path::default();
    for (from, to) in grid.straights() {
        let share = (0.1 * cell_width / from.distance(to)).min(0.25);
        marks.line(&[from, from.towards(to, share)]);
        marks.line(&[to, to.towards(from, share)]);
    }
    marks
}

/// The hexagon inside each triangle; those on the corners are what is left between them.
fn fine_hexes(board: &Board, cells: &[CellId]) -> Path {
    let mut path = Path::default();
    for &cell in cells {
        path.polygon(
            &polygon::sides(&board.outline(cell))
                .flat_map(|(a, b)| [a.towards(b, 1.0 / 3.0), a.towards(b, 2.0 / 3.0)])
                .collect::<Vec<_>>(),
        );
    }
    path
}
