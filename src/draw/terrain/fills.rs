//! The colour and the pattern of each cell.

use super::looks::{Look, Marks, Medium, looks};
use super::pattern;
use crate::color::Color;
use crate::draw::{Drawing, Ink, Path, Pen, Scene, palette};
use crate::geometry::Point;
use crate::grid::CellId;
use crate::rules::{Height, Level, TerrainId};

impl Scene {
    /// By terrain.
    pub(in crate::draw) fn looks(&self) -> Vec<Look> {
        self.looks_for(if self.has_landscape() { Medium::Atlas } else { self.flat_medium() })
    }

    fn looks_for(&self, medium: Medium) -> Vec<Look> {
        looks(&self.table.ground().terrains, medium)
    }

    fn flat_medium(&self) -> Medium {
        if self.style.ink == Ink::Color { Medium::Flat } else { Medium::Lines }
    }

    pub fn terrain_colors(&self) -> Vec<Color> {
        self.looks().into_iter().map(|look| look.color).collect()
    }

    /// What each terrain is filled with. Over a background picture, clear ground is left bare and the rest is a tint.
    pub fn terrain_fills(&self) -> Vec<Color> {
        let fill = |(color, id): (Color, usize)| match (self.style.ink, &self.background) {
            (Ink::Color, None) => color,
            (Ink::Color, Some(_)) if id > 0 => color.with_opacity(0.45),
            _ => Color::CLEAR,
        };
        self.terrain_colors().into_iter().zip(0..).map(fill).collect()
    }

    /// One of these colours for each terrain, tinted for the cell's level.
    pub fn cell_fill(&self, of_terrains: &[Color], cell: CellId) -> Color {
        let ground = self.table.ground();
        palette::raised(of_terrains[usize::from(ground.terrain_id(cell).0)], ground.level(cell))
    }

    /// By terrain: the marks of the flat style and the ink saver, and the pen for them.
    pub(super) fn terrain_marks(&self, cell_width: f64) -> Vec<(Marks, Pen)> {
        let pen = |fill: Color| match self.style.ink {
            Ink::Color => Pen::new(fill.mixed(palette::on(fill), 0.36), 0.017 * cell_width),
            _ => Pen::new(Color::hex(0x33_3333), 0.011 * cell_width),
        };
        self.looks_for(self.flat_medium()).into_iter().map(|look| (look.marks, pen(look.color))).collect()
    }

    /// Each colour is one path, so that no hairline shows between its cells.
    pub fn fills(&self, cells: &[CellId]) -> Drawing {
        if !self.style.ink.shows_ground() {
            return Drawing::default();
        }
        let board = self.table.board();
        let ground = self.table.ground();
        let fills = self.terrain_fills();
        let terrain_marks = self.terrain_marks(board.mark_width());
        let shows_relief = self.shows_relief();
        let mut by_look: Vec<((TerrainId, Level), CellId)> =
            cells.iter().map(|&cell| ((ground.terrain_id(cell), ground.level(cell)), cell)).collect();
        by_look.sort_unstable();
        let mut drawing = Drawing::default();
        let mut marks = Drawing::default();
        for same in by_look.chunk_by(|a, b| a.0 == b.0) {
            let (id, level) = same[0].0;
            let mut area = Path::default();
            let mut lines = Path::default();
            let (kind, pen) = terrain_marks[usize::from(id.0)];
            let has_number = shows_relief && ground.height(same[0].1) != Height::default();
            let add_pattern = if has_number { pattern::add_at_sides } else { pattern::add };
            for &(_, cell) in same {
                let outline = board.outline(cell);
                area.polygon(&outline);
                add_pattern(&mut lines, kind, &outline, board.seat(cell), board.mark_width());
            }
            drawing.fill(area, palette::raised(fills[usize::from(id.0)], level));
            marks.stroke(lines, pen);
        }
        drawing.append(marks);
        drawing
    }

    /// One cell of a terrain, off the board.
    pub fn loose_cell(&self, id: TerrainId, outline: &[Point], seat: (Point, f64)) -> Drawing {
        if self.has_landscape() {
            return self.atlas_loose_cell(id, outline, seat.0);
        }
        let width = self.table.board().mark_width();
        let mut drawing = Drawing::default();
        let (kind, pen) = self.terrain_marks(width)[usize::from(id.0)];
        drawing.fill(Path::of_polygon(outline), self.terrain_fills()[usize::from(id.0)]);
        drawing.stroke(Path::made(|path| pattern::add(path, kind, outline, seat, width)), pen);
        drawing
    }
}
