//! The square counter: one drawing for the window, the board and the counter sheet.

use super::badge::Marks;
use super::block::label;
use super::body::Body;
use super::face::{CounterFace, SMALLEST_IN_PRINT};
use super::symbol::{FRAME, unit_symbol};
use crate::color::Color;
use crate::draw::{Drawing, Ink, Item, Path, Picture, Text, palette};
use crate::geometry::{Bounds, Point, Transform, point};
use crate::scenario::{CounterLook, UnitSymbol};
use std::sync::Arc;

/// Where a counter is 2 wide.
const VALUES_SIZE: f64 = 0.6;
const BADGE_SIZE: f64 = 0.38;

impl CounterFace<'_> {
    /// As it lies on the board.
    pub fn on_board(&self, body: Body, marks: Marks) -> Drawing {
        let color = marks.readiness.faded(self.color);
        let thickness = if self.look == CounterLook::Blocks { 0.17 } else { 0.07 };
        let mut drawing = body.draw(color, thickness, self.ink, marks.readiness);
        drawing.append(Self { color, ..*self }.printed_on(body));
        for (badge, at) in marks.badges().zip(body.badge_places()) {
            drawing.place(badge.draw(), Transform::new(BADGE_SIZE, 0.0, at));
        }
        drawing
    }

    /// The front edge and the print, without what they are printed on.
    pub fn printed_on(&self, body: Body) -> Drawing {
        let size = body.print_size();
        let print = match (self.look, self.picture) {
            (CounterLook::Blocks, _) => label(self, size),
            (CounterLook::Pictures, Some(picture)) => self.with_picture(picture, size),
            _ => self.with_symbol(size),
        };
        let mut drawing = body.front_edge(self.color, self.ink);
        drawing.place(print, body.print_place());
        drawing
    }

    fn with_symbol(&self, size: Point) -> Drawing {
        let ink = palette::on(self.color);
        let middle = point(0.0, -0.075 * size.y);
        let mut drawing = Drawing::default();
        drawing.text(self.name_at(point(0.0, -0.385 * size.y), size.x, ink));
        let half_width = 0.25 * size.y.min(size.x);
        match self.symbol {
            Some(symbol) => {
                let place = Transform::new(half_width, 0.0, middle);
                if self.ink == Ink::Color && !matches!(symbol, UnitSymbol::Ship | UnitSymbol::Aircraft) {
                    let away_from_ink = if self.color.is_dark() { Color::BLACK } else { Color::WHITE };
                    drawing.fill(Path::of_box(FRAME.transformed(place)), self.color.mixed(away_from_ink, 0.3));
                }
                drawing.place(unit_symbol(symbol, ink), place);
            }
            None => drawing.text(Text::new(self.monogram(), middle, 0.52, ink).bold().within(2.2 * half_width)),
        }
        let column = |side: f64| [half_width + 0.07, size.x / 2.0].map(|x| middle + point(side * x, 0.0));
        for (at, word, value) in [(column(-1.0), "size", self.size), (column(1.0), "min", self.min_move)] {
            // The number means nothing without its word, which is too small to read from far off.
            if let Some(value) = value.filter(|_| self.legible <= SMALLEST_IN_PRINT) {
                drawing.append(self.captioned(word, value, at, ink));
            }
        }
        drawing.text(self.values_at(point(0.0, 0.315 * size.y), size.x, VALUES_SIZE));
        drawing
    }

    /// The picture is shown whole, between the name and the numbers.
    fn with_picture(&self, picture: &Arc<Picture>, size: Point) -> Drawing {
        let panel = Bounds { min: point(0.0, 0.3) - size / 2.0, max: size / 2.0 - point(0.0, 0.35) };
        let whole = Bounds::sized(Point::ZERO, picture.size());
        let place = whole.fitted_into(panel);
        let mut drawing = Drawing::default();
        drawing.fill(Path::of_box(whole.transformed(place).grown(0.025)), Color::WHITE);
        drawing.0.push(Item::Picture(picture.clone(), place));
        drawing.text(self.name_at(point(0.0, panel.min.y - 0.175), size.x, palette::on(self.color)));
        drawing.text(self.values_at(point(0.0, panel.max.y + 0.21), size.x, 0.42));
        drawing
    }

    /// Strength, any range, and allowance; or from far off, strength alone.
    fn values_at(&self, at: Point, width: f64, size: f64) -> Text {
        let Self { strength, allowance, .. } = self;
        let range = self.long_range().map(|range| format!("{range}-")).unwrap_or_default();
        let text = |words: String, size: f64| Text::new(words, at, size, palette::on(self.color)).bold().within(width);
        let size = self.legible.clamp(size, 0.8);
        let all = text(format!("{strength}-{range}{allowance}"), size);
        if all.size >= self.legible || self.legible <= SMALLEST_IN_PRINT {
            return all;
        }
        text(strength.to_string(), size)
    }
}
