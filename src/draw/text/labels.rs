//! The cells' labels.

use super::line::Text;
use crate::color::Color;
use crate::draw::{Drawing, Ink, Scene, palette};
use crate::geometry::point;
use crate::grid::{CellId, Family, LabelPlace, LabelStyle, Labeller};

impl Scene {
    pub fn labeller(&self) -> Labeller {
        let board = self.table.board();
        board.labeller_for(
            self.style.labels.unwrap_or(board.labeller().style),
            self.style.numbering.unwrap_or(board.labeller().numbering),
        )
    }

    pub fn labels(&self, cells: &[CellId], largest_mm: f64) -> Drawing {
        self.legible_labels(cells, 0.0, largest_mm)
    }

    /// An atlas's numbers, which are small, grow to `smallest_mm` if their cells have the room.
    pub fn legible_labels(&self, cells: &[CellId], smallest_mm: f64, largest_mm: f64) -> Drawing {
        let mut drawing = Drawing::default();
        if matches!(self.style.ink, Ink::Corners | Ink::Stencil) || self.style.labels == Some(LabelStyle::Off) {
            return drawing;
        }
        let board = self.table.board();
        if self.is_atlas() && self.style.ink.shows_ground() {
            // An area's label is among the names.
            return if board.is_area_map() { drawing } else { self.atlas_labels(cells, smallest_mm..=largest_mm) };
        }
        let labeller = self.labeller();
        let fills = self.terrain_colors();
        let aside = if board.is_on_corners() { 0.5 } else { 0.0 };
        let size = if board.tiling().family == Family::Triangle { 0.42 } else { 0.34 };
        let (offset, size, width) = match labeller.numbering.place {
            _ if board.is_area_map() => (point(0.0, -0.7), 0.24, 2.2),
            LabelPlace::Top => (point(aside, -0.66), size, 1.25),
            LabelPlace::Center => (point(0.0, 0.0), 0.5, 1.7),
            LabelPlace::Bottom => (point(aside, 0.66), size, 1.25),
        };
        for &cell in cells {
            let Some(label) = board.label_by(&labeller, cell) else { break };
            let (seat, room) = board.seat(cell);
            let room = room.min(0.6 * board.cell_width());
            let color = self.label_color(cell, self.cell_fill(&fills, cell));
            let text = Text::new(label, seat + offset * room, (size * room).min(largest_mm), color);
            drawing.text(text.within(width * room));
        }
        drawing
    }

    fn label_color(&self, cell: CellId, fill: Color) -> Color {
        match self.style.line_color {
            Some(color) => color,
            None if self.style.ink == Ink::Color && fill.is_dark() => Color::WHITE,
            None if self.table.board().is_area_map() => palette::INK,
            None if self.style.ink == Ink::Color && self.table.ground().level(cell).get() > 2 => palette::INK,
            None => palette::MUTED,
        }
    }
}
