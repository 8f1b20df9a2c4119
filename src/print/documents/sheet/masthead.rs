//! The title of a page, with a line under it.

use crate::draw::{Drawing, Face};
use crate::game::Table;
use crate::geometry::point;
use crate::grid::Family;
use crate::names::counted;
use crate::print::typeset::lines::Lines;
use crate::print::typeset::theme::{Font, Theme};

/// In ems, with the gap below it.
pub const HEIGHT: f64 = 7.0;
const TITLE_SIZE: f64 = 3.9;
/// A title that would have to be smaller takes two lines.
const SMALLEST_TITLE: f64 = 1.55;
const SMALLEST_SUBTITLE: f64 = 0.6;

pub struct Masthead<'a> {
    pub title: &'a str,
    pub subtitle: &'a str,
    /// Across from the subtitle.
    pub facts: &'a str,
}

impl Masthead<'_> {
    /// With whether the title had to be shortened.
    pub fn draw(&self, theme: Theme, width: f64) -> (Drawing, bool) {
        let mut drawing = Drawing::default();
        let mut title = Lines::new(self.title, theme.body().sized(SMALLEST_TITLE), width);
        let is_shortened = title.truncate(2);
        match &title.lines[..] {
            [only] => drawing.text(theme.body().sized(TITLE_SIZE).text(only, point(0.0, 1.75)).within(width)),
            _ => title.all(point(0.0, 0.0)).for_each(|line| drawing.text(line.within(width))),
        }
        let italic = Font { face: Face::SerifItalic, size: 1.25, color: theme.muted };
        let facts = italic.sized(1.0).text(self.facts, point(width, 5.45)).right();
        let facts = facts.within(if self.subtitle.is_empty() { width } else { 0.4 * width });
        let room = width - facts.width() - 1.5;
        let mut subtitle = Lines::new(self.subtitle, italic.sized(SMALLEST_SUBTITLE), room);
        let is_shortened = subtitle.truncate(1) || is_shortened;
        subtitle.lines.iter().for_each(|line| drawing.text(italic.text(line, point(0.0, 5.36)).within(room)));
        drawing.text(facts);
        (drawing, is_shortened)
    }
}

/// "Blue against Red", in capitals across from the title. It is left out where the title needs the room.
pub fn opponents(table: &Table, theme: Theme, width: f64) -> Drawing {
    let mut drawing = Drawing::default();
    let [first, second] = table.sides() else { return drawing };
    let font = theme.strong().sized(0.95).colored(theme.accent);
    let text = font.text(&format!("{} against {}", first.name, second.name), point(width, 2.83));
    let text = text.capitals().spaced(0.11).right();
    let room = width - theme.body().sized(TITLE_SIZE).width_of(title(table)) - 3.0;
    if !first.name.is_empty() && !second.name.is_empty() && text.width() <= room {
        drawing.text(text);
    }
    drawing
}

pub fn title(table: &Table) -> &str {
    if table.name().trim().is_empty() { "Untitled scenario" } else { table.name() }
}

/// "2 sides · 8 turns · 165 hexes".
pub fn facts(table: &Table) -> String {
    let board = table.board();
    let cells = match board.tiling().family {
        _ if board.is_area_map() => counted(board.cell_count(), "area"),
        Family::Hex if board.cell_count() > 1 => format!("{} hexes", board.cell_count()),
        Family::Square => counted(board.cell_count(), "square"),
        Family::Triangle => counted(board.cell_count(), "triangle"),
        _ => counted(board.cell_count(), "cell"),
    };
    let sides = (table.sides().len() > 1).then(|| counted(table.sides().len(), "side"));
    let turns = table.scenario().victory.as_ref().and_then(|victory| victory.turns);
    let facts = [sides, turns.map(|turns| counted(turns as usize, "turn")), Some(cells)];
    facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}
