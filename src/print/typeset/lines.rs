//! Breaks a text into lines.

use super::theme::Font;
use crate::draw::Text;
use crate::geometry::{Point, point};
use std::ops::Range;
use unicode_bidi::{Direction, get_base_direction};

/// A text whose every stretch can be measured, from one shaping of the whole.
struct Measured {
    text: String,
    /// The width of all that comes before each byte.
    before: Vec<f64>,
}

impl Measured {
    fn new(text: String, font: Font) -> Self {
        let mut before = vec![0.0; text.len() + 1];
        for glyph in font.face.shape(&text).glyphs {
            before[glyph.source.start + 1] += glyph.advance * font.size;
        }
        for byte in 1..before.len() {
            before[byte] += before[byte - 1];
        }
        Self { text, before }
    }

    /// As many words from `start` as fit. A word that is longer than a line is broken.
    fn line_from(&self, start: usize, room: f64, may_be_empty: bool) -> Range<usize> {
        let rest = &self.text[start..];
        let is_over = |&(at, c): &(usize, char)| self.before[start + at + c.len_utf8()] - self.before[start] > room;
        let Some((over, first_over)) = rest.char_indices().find(is_over) else { return start..self.text.len() };
        let past = over + first_over.len_utf8();
        let length = match rest[..past].rfind(' ') {
            Some(space) => space,
            None if may_be_empty => 0,
            None if over == 0 => past,
            None => over,
        };
        start..start + length
    }

    /// A short word is not left alone on the last line: the one before it comes down too.
    fn mend_widow(&self, before: &mut Range<usize>, last: &mut Range<usize>, width: f64) {
        let to_the_end = |start: usize| self.before[last.end] - self.before[start];
        let Some(space) = self.text[before.clone()].rfind(' ').map(|at| before.start + at) else { return };
        let is_widow = !self.text[last.clone()].contains(' ') && to_the_end(last.start) < 0.2 * width;
        if is_widow && to_the_end(space + 1) < 0.5 * width {
            (before.end, last.start) = (space, space + 1);
        }
    }
}

pub struct Lines {
    pub lines: Vec<String>,
    pub font: Font,
    is_right_to_left: bool,
    width: f64,
    indent: f64,
}

impl Lines {
    pub fn new(text: &str, font: Font, width: f64) -> Self {
        Self::indented(text, font, width, 0.0)
    }

    /// The first line leaves `indent` free at the left, and is empty if its first word does not fit there.
    pub fn indented(text: &str, font: Font, width: f64, indent: f64) -> Self {
        let words = text.split(|c: char| c.is_control() || c == ' ').filter(|word| !word.is_empty());
        let text = words.collect::<Vec<_>>().join(" ");
        let font = Font { face: font.face.able_to_show(&text), ..font };
        let is_right_to_left = get_base_direction(text.as_str()) == Direction::Rtl;
        let measured = Measured::new(text, font);
        let mut lines = Vec::new();
        let mut start = 0;
        while start < measured.text.len() {
            let taken = if lines.is_empty() { indent } else { 0.0 };
            let line = measured.line_from(start, width - taken, taken > 0.0);
            start = line.end + usize::from(measured.text[line.end..].starts_with(' '));
            lines.push(line);
        }
        if let [.., before, last] = &mut lines[..] {
            measured.mend_widow(before, last, width);
        }
        let lines = lines.into_iter().map(|line| keeping_direction(&measured.text[line], is_right_to_left)).collect();
        Self { lines, font, is_right_to_left, width, indent }
    }

    /// Says whether any were dropped. The last that is left then ends in an ellipsis.
    pub fn truncate(&mut self, most: usize) -> bool {
        let is_too_long = self.lines.len() > most;
        self.lines.truncate(most);
        if let Some(last) = self.lines.last_mut().filter(|_| is_too_long) {
            *last = last.chars().take(last.chars().count().saturating_sub(3)).chain(['…']).collect();
        }
        is_too_long
    }

    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.font.leading()
    }

    /// One line, in a strip whose top left is at `corner`.
    pub fn line(&self, number: usize, corner: Point) -> Text {
        let at = |x| corner + point(x, self.font.leading() / 2.0);
        if self.is_right_to_left {
            return self.font.text(&self.lines[number], at(self.width)).right();
        }
        self.font.text(&self.lines[number], at(if number == 0 { self.indent } else { 0.0 }))
    }

    /// One below another.
    pub fn all(&self, corner: Point) -> impl Iterator<Item = Text> {
        (0..self.lines.len())
            .map(move |number| self.line(number, corner + point(0.0, number as f64 * self.font.leading())))
    }
}

/// A line that begins with a foreign name still runs the way of its paragraph.
fn keeping_direction(line: &str, is_right_to_left: bool) -> String {
    match (get_base_direction(line), is_right_to_left) {
        (Direction::Rtl, false) => format!("\u{200e}{line}"),
        (Direction::Ltr, true) => format!("\u{200f}{line}"),
        _ => line.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Ink;
    use crate::print::typeset::theme::Theme;

    #[test]
    fn a_short_last_word_has_company() {
        let font = Theme::of(Ink::Color).body();
        let width = font.width_of("Each host leaves its own capital to a") + 0.1;
        let set = Lines::new("Each host leaves its own capital to a levy.", font, width);
        assert_eq!(set.lines, ["Each host leaves its own capital to", "a levy."]);
    }

    #[test]
    fn every_letter_is_kept_and_no_line_is_too_wide() {
        let long_word = "Llanfairpwllgwyngyll".repeat(5);
        for text in ["The Allied baggage is still on the road south.", "גבעה אחת ועוד גבעה מעבר לנהר", &long_word]
        {
            let set = Lines::indented(text, Theme::of(Ink::Color).body(), 8.0, 6.0);
            assert_eq!(set.lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(set.font.width_of(&set.lines[0]) <= 2.05);
            assert!(set.lines.iter().all(|line| set.font.width_of(line) <= 8.05), "{:?}", set.lines);
        }
    }
}
