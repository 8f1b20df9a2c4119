//! The heights: a contour where they change, with hachures that point downhill, and a number in each raised cell.

use crate::color::Color;
use crate::draw::{Drawing, Ink, Path, Pen, Scene, Text, palette};
use crate::geometry::{Point, point};
use crate::grid::{CellId, LabelPlace};
use crate::rules::{Height, SightHeights};

/// Stands before a cell's height, to tell it from a cost or a label.
pub const HEIGHT_SIGN: char = '▲';
const MOST_HACHURES_ON_A_SIDE: f64 = 200.0;

/// Contours, drawn in proportion to a cell's width.
pub struct Contours {
    cell_width: f64,
    lines: Path,
    hachures: Path,
}

impl Contours {
    pub fn new(cell_width: f64) -> Self {
        Self { cell_width, lines: Path::default(), hachures: Path::default() }
    }

    /// The low ground is on the right of the way from `from` to `to`. A drop of several levels is hatched closer.
    pub fn add(&mut self, from: Point, to: Point, drop: Height) {
        let width = self.cell_width;
        let along = (to - from).unit();
        let is_steep = drop.is_above(Height(1.0));
        let (spacing, length) = if is_steep { (0.055, 0.135) } else { (0.095, 0.105) };
        self.lines.line(&[from, to]);
        let count = (from.distance(to) / (spacing * width)).round().clamp(1.0, MOST_HACHURES_ON_A_SIDE);
        for n in 0..count as u32 {
            let root = from.towards(to, (f64::from(n) + 0.5) / count);
            // Near a sharp corner, a whole one would poke through the next side.
            let room = 1.7 * root.distance(from).min(root.distance(to));
            let tip = root + along.perpendicular() * (length * width).min(room);
            self.hachures.polygon(&[root - along * (0.015 * width), root + along * (0.015 * width), tip]);
        }
    }

    pub fn draw(self, ink: Ink) -> Drawing {
        let color = if ink == Ink::Color { palette::CONTOUR } else { Color::BLACK };
        let mut drawing = Drawing::default();
        drawing.fill(self.hachures, color);
        drawing.stroke(self.lines, Pen::new(color, 0.026 * self.cell_width));
        drawing
    }
}

impl Scene {
    /// Where only terrains have heights and only the level rule asks for them, their own looks say enough.
    pub fn shows_relief(&self) -> bool {
        let (ground, scenario) = (self.table.ground(), self.table.scenario());
        let slopes_count = || {
            scenario.rules.sight_heights == SightHeights::Sloped
                || scenario.rules.slopes.is_some()
                || scenario.kinds.iter().any(|kind| kind.slopes.is_some())
        };
        let terrains_differ = || ground.terrains.iter().any(|terrain| terrain.height != ground.terrains[0].height);
        self.style.ink.shows_ground() && (ground.has_levels() || (slopes_count() && terrains_differ()))
    }

    /// Each is drawn with its lower cell, which its hachures lie in.
    pub(super) fn contours(&self, cells: &[CellId]) -> Drawing {
        if !self.shows_relief() {
            return Drawing::default();
        }
        let (board, ground) = (self.table.board(), self.table.ground());
        let mut contours = Contours::new(board.mark_width());
        for &cell in cells {
            let own = ground.height(cell);
            for ((from, to), beyond) in board.sides(cell) {
                if let Some(higher) = beyond.map(|other| ground.height(other)).filter(|other| other.is_above(own)) {
                    contours.add(from, to, Height(higher.0 - own.0));
                }
            }
        }
        contours.draw(self.style.ink)
    }

    /// At the bottom of a cell, unless its label is there.
    pub fn height_numbers(&self, cells: &[CellId]) -> Drawing {
        let mut drawing = Drawing::default();
        if !self.shows_relief() {
            return drawing;
        }
        let (board, ground) = (self.table.board(), self.table.ground());
        if self.is_atlas() {
            let raised = cells.iter().filter(|&&cell| ground.height(cell) != Height::default());
            return self.atlas_heights(raised.map(|&cell| (cell, format!("{HEIGHT_SIGN}{}", ground.height(cell)))));
        }
        let colors = self.terrain_colors();
        let aside = if board.is_on_corners() { 0.5 } else { 0.0 };
        let down = if self.labeller().numbering.place == LabelPlace::Bottom { -0.6 } else { 0.6 };
        for &cell in cells.iter().filter(|&&cell| ground.height(cell) != Height::default()) {
            let (seat, room) = board.seat(cell);
            let room = room.min(0.6 * board.mark_width());
            let color = match self.style.ink {
                Ink::Color if self.cell_fill(&colors, cell).is_dark() => Color::WHITE,
                Ink::Color => palette::CONTOUR.mixed(Color::BLACK, 0.3),
                _ => Color::BLACK,
            };
            let words = format!("{HEIGHT_SIGN}{}", ground.height(cell));
            let number =
                Text::new(words, seat + point(aside, down) * room, 0.32 * room, color).bold().within(0.9 * room);
            drawing.text(if self.has_landscape() {
                // Tints and contours already say it, and it must show over trees.
                let halo = Pen::new(self.cell_fill(&colors, cell).mixed(palette::PAPER, 0.5), 0.06 * room);
                let at = seat + point(aside, 1.08 * down) * room;
                Text { at, size: 0.62 * number.size, color: palette::CONTOUR.mixed(Color::BLACK, 0.2), ..number }
                    .halo(halo)
            } else {
                number
            });
        }
        drawing
    }
}
