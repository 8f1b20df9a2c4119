//! The cells' numbers on an atlas: small and quiet, and off the roads and rivers.

use super::feature::Looks;
use super::obstacles::{NUMBER_SIZE, height_place, number_room};
use crate::color::Color;
use crate::draw::{Drawing, Ink, Path, Scene, Text};
use crate::geometry::{Bounds, point};
use crate::grid::{CellId, LabelPlace};
use std::ops::RangeInclusive;

/// In cell widths.
const HEIGHT_SIZE: f64 = 0.16;
const ON_LIGHT: Color = Color::hex(0x4d_452c).with_opacity(0.8);
const ON_DARK: Color = Color::hex(0xf4_f2dc);
const DARK_PATCH: Color = Color::hex(0x24_3a20).with_opacity(0.5);
const LIGHT_PATCH: Color = Color::hex(0xf0_ead2).with_opacity(0.7);

impl Scene {
    /// `sizes` limits the height of the em, in millimetres.
    pub fn atlas_labels(&self, cells: &[CellId], sizes: RangeInclusive<f64>) -> Drawing {
        let (board, labeller) = (self.table.board(), self.labeller());
        let scale = if labeller.numbering.place == LabelPlace::Center { 1.6 } else { 1.0 };
        let size = (scale * NUMBER_SIZE * board.mark_width()).min(*sizes.end()).max(*sizes.start());
        let labels = cells.iter().map_while(|&cell| Some((cell, board.label_by(&labeller, cell)?)));
        self.atlas_numbers(labels, labeller.numbering.place, size)
    }

    pub fn atlas_heights(&self, heights: impl Iterator<Item = (CellId, String)>) -> Drawing {
        let size = HEIGHT_SIZE * self.table.board().mark_width();
        self.atlas_numbers(heights, height_place(self.labeller().numbering.place), size)
    }

    fn atlas_numbers(&self, numbers: impl Iterator<Item = (CellId, String)>, place: LabelPlace, size: f64) -> Drawing {
        let (board, ground) = (self.table.board(), self.table.ground());
        let looks = Looks::of(ground);
        let mut drawing = Drawing::default();
        for (cell, label) in numbers {
            let room = number_room(ground, cell, place);
            let is_busy = looks.is_busy(ground, cell);
            // Trees and houses are too busy to write on, so a patch of them is calmed first.
            let (color, patch) = match (self.style.ink, looks.is_dark(ground, cell)) {
                (Ink::Color, true) if is_busy => (ON_DARK, DARK_PATCH),
                (Ink::Color, true) => (ON_DARK.with_opacity(0.75), Color::CLEAR),
                (Ink::Color, false) => (ON_LIGHT, if is_busy { LIGHT_PATCH } else { Color::CLEAR }),
                _ if ground.terrain_id(cell).0 > 0 => (Color::hex(0x33_3333), Color::WHITE),
                _ => (Color::hex(0x33_3333), Color::CLEAR),
            };
            let at = room.from.towards(room.to, 0.5);
            let text =
                Text::new(label, at, size, self.style.line_color.unwrap_or(color)).within(1.4 * board.seat(cell).1);
            if patch != Color::CLEAR && self.style.line_color.is_none() {
                let half = point(text.width() / 2.0 + 0.2 * text.size, 0.55 * text.size);
                let bounds = Bounds { min: at - half, max: at + half };
                drawing.fill(Path::made(|path| path.rounded_box(bounds, 0.45 * text.size)), patch);
            }
            drawing.text(text);
        }
        drawing
    }
}
