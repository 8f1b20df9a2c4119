//! The tabs on a stack, which say what lies under its top counter.

use super::face::CounterFace;
use super::stack::room_for_pieces;
use crate::color::Color;
use crate::draw::{Drawing, Text, palette};
use crate::geometry::point;
use crate::grid::{Board, CellId};

/// More would hide the counter in the next cell.
const MOST_TABS: usize = 2;
/// As shares of the room that a cell has for pieces: the letters, the longest text, from the seat to the first tab, and on
/// to the next, which allows for the window's enlarging them.
const SIZE: f64 = 0.26;
const WIDTH: f64 = 1.6;
const FIRST_LINE: f64 = 0.7;
const LEADING: f64 = 0.38;

#[derive(Clone, Copy)]
pub struct Tab {
    /// Counted outwards from the stack.
    line: usize,
    is_below: bool,
    /// How many units it stands for.
    units: usize,
}

impl Tab {
    /// That of the unit on this line, of so many that are covered. The last tab stands for all that are left.
    pub fn new(line: usize, covered: usize, is_below: bool) -> Option<Self> {
        let units = if line + 1 == MOST_TABS { covered - line } else { 1 };
        (line < MOST_TABS).then_some(Self { line, is_below, units })
    }

    pub fn draw(self, face: &CounterFace, board: &Board, cell: CellId) -> Drawing {
        let room = room_for_pieces(board, cell);
        let out = (FIRST_LINE + LEADING * self.line as f64) * room;
        let at = board.seat(cell).0 + point(0.0, if self.is_below { out } else { -out });
        let words = match self.units {
            1 => format!("{} · {}", face.short_name, face.strength),
            units => format!("{units} more"),
        };
        // A shade darker, to stand apart from the counters, and from bare paper.
        let color = face.color.mixed(Color::BLACK, if face.color.is_dark() { 0.4 } else { 0.1 });
        let mut drawing = Drawing::default();
        drawing.plate(Text::new(words, at, SIZE * room, palette::on(color)).within(WIDTH * room), color);
        drawing
    }
}
