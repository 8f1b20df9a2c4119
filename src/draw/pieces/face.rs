//! What a counter says of its unit, in any look.

use crate::color::Color;
use crate::draw::{Drawing, Ink, Picture, Text, palette};
use crate::game::Table;
use crate::geometry::{Point, point};
use crate::rules::{Cost, SideId, Size, UnitId};
use crate::scenario::{CounterLook, UnitSymbol};
use std::sync::Arc;

/// Sizes of text, where a counter is 2 wide.
const NAME_SIZE: f64 = 0.3;
const LARGEST_NAME: f64 = 0.6;
const LARGEST_CAPTIONED: f64 = 0.46;
pub const SMALLEST_IN_PRINT: f64 = 0.21;

#[derive(Clone, Copy)]
pub struct CounterFace<'a> {
    pub look: CounterLook,
    pub ink: Ink,
    pub color: Color,
    pub name: &'a str,
    pub short_name: &'a str,
    pub symbol: Option<UnitSymbol>,
    pub picture: Option<&'a Arc<Picture>>,
    pub strength: u32,
    /// As it was set up.
    pub full_strength: u32,
    /// That of its longest weapon; 1 for melee.
    pub range: Cost,
    pub allowance: Cost,
    /// These two only where they are unusual.
    pub size: Option<u32>,
    pub min_move: Option<u32>,
    /// The smallest text that can be read, where a counter is 2 wide. Wording is cut short to stay above it.
    pub legible: f64,
}

impl<'a> CounterFace<'a> {
    /// As the unit now stands, without its picture.
    pub fn of(table: &'a Table, unit: UnitId, look: CounterLook, ink: Ink) -> Self {
        let stats = table.stats(unit);
        let ranges = stats.weapons().iter().map(|weapon| if weapon.melee { Cost::ONE } else { weapon.range });
        Self {
            look,
            ink,
            color: side_color(table, table.side_of(unit), ink),
            name: &stats.unit.name,
            short_name: table.set_up().short_name(unit),
            symbol: stats.symbol(),
            picture: None,
            strength: table.piece(unit).strength,
            full_strength: stats.strength(),
            range: ranges.max().unwrap_or_default(),
            allowance: table.piece(unit).allowance,
            size: (stats.size() != Size::USUAL).then_some(stats.size().0),
            min_move: stats.min_move().or(table.scenario().rules.min_move).filter(|&steps| steps > 0),
            legible: SMALLEST_IN_PRINT,
        }
    }

    /// Its whole name where that can be read, or else its short one, or as many letters of that as can.
    pub fn name_at(&self, at: Point, width: f64, ink: Color) -> Text {
        let size = self.legible.clamp(NAME_SIZE, LARGEST_NAME);
        let is_legible = |text: &Text| text.size >= self.legible.min(size);
        let whole = Text::new(self.name, at, size, ink).within(width);
        if is_legible(&whole) {
            return whole;
        }
        let set = |words: String| {
            let plain = Text::new(words, at, size, ink);
            let bold = plain.clone().bold();
            if bold.width() <= width { bold } else { plain.within(width) }
        };
        let shorter = [3, 2].into_iter().map(|letters| squeezed(self.short_name, letters));
        let found = [self.short_name.to_owned()].into_iter().chain(shorter).map(set).find(is_legible);
        found.unwrap_or_else(|| set(squeezed(self.short_name, 1)))
    }

    /// What stands in for a symbol. "Unit 8" is 8, since every counter is a unit.
    pub(super) fn monogram(&self) -> String {
        // "T34" cut to two letters would be another number.
        if self.name.len() <= 5 && !self.name.contains(' ') && self.name.ends_with(|c: char| c.is_ascii_digit()) {
            return self.name.to_owned();
        }
        let number = self.name.strip_prefix("Unit ").filter(|rest| rest.parse::<u16>().is_ok());
        number.map_or_else(|| initials(self.name), str::to_owned)
    }

    /// Only a range beyond its neighbours is worth printing.
    pub fn long_range(&self) -> Option<Cost> {
        (self.range > Cost::ONE).then_some(self.range)
    }

    /// A small number under the word that says what it is. They keep between `from` and `to`, which are level.
    pub fn captioned(&self, word: &str, value: impl ToString, [from, to]: [Point; 2], ink: Color) -> Drawing {
        let (at, width) = (from.towards(to, 0.5), from.distance(to));
        let size = self.legible.clamp(0.38, LARGEST_CAPTIONED);
        let mut drawing = Drawing::default();
        drawing.text(Text::new(word, at - point(0.0, 0.17), 0.17, ink).within(width));
        drawing.text(Text::new(value.to_string(), at + point(0.0, 0.1), size, ink).bold().within(width));
        drawing
    }
}

pub fn side_color(table: &Table, side: SideId, ink: Ink) -> Color {
    match ink {
        Ink::Color => palette::side(table, side),
        _ => [Color::WHITE, Color::hex(0xcc_cccc), Color::BLACK][side.0 % 3],
    }
}

/// Without its spaces, and with so many letters of each word. Numbers stay whole: "21 Line" may be 21L.
fn squeezed(short_name: &str, letters: usize) -> String {
    let mut kept = String::new();
    for word in short_name.trim_end_matches('.').split_whitespace() {
        let is_numeral = word.chars().all(|letter| "IVX".contains(letter));
        let mut run = 0;
        kept.extend(word.chars().filter(|c| {
            run = if c.is_ascii_digit() || *c == '/' { 0 } else { run + 1 };
            is_numeral || run <= letters
        }));
    }
    kept
}

/// "Old Guard" is OG, "Guard" is Gu, and "Unit 12" is U12.
pub fn initials(name: &str) -> String {
    let words: Vec<&str> = name.split_whitespace().take(3).collect();
    let letters = if words.len() == 1 { 2 } else { 1 };
    let mut initials = String::new();
    for word in words {
        let is_number = word.parse::<u16>().is_ok();
        initials.extend(word.chars().take(if is_number { 3 } else { letters }));
    }
    initials
}
