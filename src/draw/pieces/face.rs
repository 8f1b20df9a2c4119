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
const LARGEST_NAME: f64 = 0.46;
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

    /// Its whole name where that can be read, and else its short one.
    pub fn name_at(&self, at: Point, width: f64, ink: Color) -> Text {
        let size = self.legible.clamp(NAME_SIZE, LARGEST_NAME);
        let whole = Text::new(self.name, at, size, ink).within(width);
        if whole.size >= self.legible {
            return whole;
        }
        let short = Text::new(self.short_name, at, size, ink);
        let bold = short.clone().bold();
        if bold.width() <= width { bold } else { short.within(width) }
    }

    /// What stands in for a symbol. "Unit 8" is 8, since every counter is a unit.
    pub(super) fn monogram(&self) -> String {
        let number = self.name.strip_prefix("Unit ").filter(|rest| rest.parse::<u16>().is_ok());
        number.map_or_else(|| initials(self.name), str::to_owned)
    }

    /// Only a range beyond its neighbours is worth printing.
    pub fn long_range(&self) -> Option<Cost> {
        (self.range > Cost::ONE).then_some(self.range)
    }

    /// A small number under the word that says what it is.
    pub fn captioned(&self, word: &str, value: impl ToString, at: Point, ink: Color) -> Drawing {
        let size = self.legible.clamp(0.38, LARGEST_NAME);
        let mut drawing = Drawing::default();
        drawing.text(Text::new(word, at - point(0.0, 0.17), 0.17, ink).within(0.4));
        drawing.text(Text::new(value.to_string(), at + point(0.0, 0.1), size, ink).bold().within(0.4));
        drawing
    }
}

pub fn side_color(table: &Table, side: SideId, ink: Ink) -> Color {
    match ink {
        Ink::Color => palette::side(table, side),
        _ => [Color::WHITE, Color::hex(0xcc_cccc), Color::BLACK][side.0 % 3],
    }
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
