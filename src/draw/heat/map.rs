//! Figures by cell, and their picture.

use super::scale::HeatScale;
use crate::color::Color;
use crate::draw::{Counter, Drawing, Ink, Item, Path, Pen, Scene, Style, palette};
use crate::game::Table;
use crate::geometry::{Bounds, Point, point, polygon};
use crate::grid::{Board, CellId, LabelStyle};
use crate::scenario::MapStyle;
use std::collections::BTreeMap;

/// A cell's figure is carried to another grid in up to this many parts each way.
const PARTS: u32 = 12;

/// A figure for each cell of a table's board.
#[derive(Clone, Debug)]
pub struct HeatMap {
    table: Table,
    /// A cell that is left out has 0.
    figures: BTreeMap<CellId, f64>,
}

impl HeatMap {
    /// The cells of a larger board would be specks, on a page or in the window.
    pub const MOST_CELLS: usize = 40_000;

    pub fn new(table: &Table, figures: impl IntoIterator<Item = (CellId, f64)>) -> Self {
        Self { table: table.clone(), figures: figures.into_iter().filter(|&(_, figure)| figure != 0.0).collect() }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn figure(&self, cell: CellId) -> f64 {
        self.figures.get(&cell).copied().unwrap_or_default()
    }

    /// All but the zeros.
    pub fn figures(&self) -> impl Iterator<Item = f64> + '_ {
        self.figures.values().copied()
    }

    /// This less `other`, on this board. A figure from another grid is shared among the cells that its own overlaps.
    /// `None` if the boards differ too much in size to be the same ground.
    pub fn less(&self, other: &Self) -> Option<Self> {
        let board = self.table.board();
        let other_board = other.table.board();
        let shift = board.bounds().center() - other_board.bounds().center();
        if shift.x.abs().max(shift.y.abs()) > board.cell_width().max(other_board.cell_width()) {
            return None;
        }
        let is_same_grid = self.table.scenario().board == other.table.scenario().board;
        let mut figures = self.figures.clone();
        for (&cell, &figure) in &other.figures {
            let shares = if is_same_grid { vec![cell] } else { cells_under(board, &other_board.outline(cell), shift) };
            for &share in &shares {
                *figures.entry(share).or_default() -= figure / shares.len() as f64;
            }
        }
        Some(Self::new(&self.table, figures))
    }

    /// What [`Self::draw`] covers, in the board's millimetres.
    pub fn bounds(&self) -> Bounds {
        self.table.board().bounds().grown(0.1 * self.table.board().mark_width())
    }

    /// Terrain is drawn as symbols, so that the only shades are the figures'. Objectives are framed, and a dot marks
    /// where each unit starts.
    pub fn draw(&self, scale: &HeatScale) -> Drawing {
        let board = self.table.board();
        let cells: Vec<CellId> = board.cells().collect();
        let mut areas: BTreeMap<Color, Path> = BTreeMap::new();
        for &cell in &cells {
            areas.entry(scale.color(self.figure(cell))).or_default().polygon(&board.outline(cell));
        }
        let mut drawing = Drawing::default();
        for (color, area) in areas {
            drawing.fill(area, color);
        }
        let line_color = Some(palette::GRID);
        let style = Style { ink: Ink::Saver, line_color, labels: Some(LabelStyle::Off), ..Style::default() };
        let scene = Scene::bare(self.table.clone(), style);
        for item in scene.fills(&cells).0 {
            // A map is seen small, and its symbols must show on the darkest shade.
            if let Item::Stroke(symbols, pen) = item {
                drawing.stroke(symbols, Pen { width: 2.0 * pen.width, ..pen });
            }
        }
        drawing.append(scene.lines(&cells));
        let in_color = Scene::bare(self.table.clone(), Style { map: Some(MapStyle::Flat), ..Style::default() });
        for layer in in_color.borders_and_roads(&cells, false) {
            drawing.append(layer);
        }
        drawing.append(self.landmarks());
        if board.is_area_map() {
            for item in in_color.labels(&cells, f64::INFINITY).0 {
                if let Item::Text(name) = item {
                    drawing.plate(name, Color::WHITE.with_opacity(0.85));
                }
            }
        }
        drawing
    }

    fn landmarks(&self) -> Drawing {
        let board = self.table.board();
        let mut drawing = Drawing::default();
        for (cell, ..) in self.table.objectives() {
            let room = board.seat(cell).1.min(0.55 * board.mark_width());
            let frame = Path::of_polygon(&polygon::offset(&board.outline(cell), -0.12 * room));
            drawing.stroke(frame.clone(), Pen::new(Color::WHITE, 0.26 * room));
            drawing.stroke(frame, Pen::new(palette::INK, 0.12 * room));
        }
        for counter in Counter::all(&self.table) {
            let color = palette::side(&self.table, self.table.side_of(counter.unit()));
            let dot = Path::of_circle(counter.center, 0.5 * counter.radius);
            drawing.shape(dot, color, Pen::new(Color::WHITE, 0.14 * counter.radius));
        }
        drawing
    }
}

/// The cell of `board` under each of some points spread evenly over an outline.
fn cells_under(board: &Board, outline: &[Point], shift: Point) -> Vec<CellId> {
    let bounds = Bounds::of(outline.iter().copied());
    let along = |part: u32| (f64::from(part) + 0.5) / f64::from(PARTS);
    (0..PARTS * PARTS)
        .map(|part| bounds.min + point(bounds.size().x * along(part % PARTS), bounds.size().y * along(part / PARTS)))
        .filter(|&at| polygon::contains(outline, at))
        .filter_map(|at| board.pick(at + shift))
        .collect()
}
