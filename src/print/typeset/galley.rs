//! Headings, paragraphs, tables and figures set to one width, before they are shared between columns.

use super::block::{Block, SECTION_GAP, even_rows};
use super::lines::Lines;
use super::prose::Prose;
use super::table::{Entries, table};
use super::theme::{Font, Theme};
use crate::draw::{Drawing, Face, Path};
use crate::geometry::{Point, point};
use crate::names::capitalised;

const PARAGRAPH_GAP: f64 = 0.45;
/// A paragraph of no more lines stays in one column, and so does a table of no more rows.
const MOST_LINES_UNBROKEN: usize = 5;
const MOST_ROWS_UNBROKEN: usize = 24;
/// A table of results whose columns would be narrower is set in parts, one below another.
const NARROWEST_CODES: f64 = 2.0;

pub struct Galley {
    pub theme: Theme,
    pub width: f64,
    pub blocks: Vec<Block>,
    /// That of the last heading, if they are numbered.
    section: Option<u32>,
}

impl Galley {
    pub fn new(theme: Theme, width: f64) -> Self {
        Self { theme, width, blocks: Vec::new(), section: None }
    }

    pub fn number_headings(&mut self) {
        self.section = Some(0);
    }

    pub fn push(&mut self, block: Block) {
        self.blocks.push(block);
    }

    /// If there are more than `most_unbroken`, only the two at each end keep together.
    pub fn push_run(&mut self, blocks: Vec<Block>, gap: f64, most_unbroken: usize) {
        let count = blocks.len();
        for (number, mut block) in blocks.into_iter().enumerate() {
            let left = count - number - 1;
            block.keeps_with_next |= left > 0 && (count <= most_unbroken || number == 0 || left == 1);
            self.push(if number == 0 { block.after(gap) } else { block });
        }
    }

    /// What has been set last stays in the column of what comes next.
    pub fn keep_with_next(&mut self) {
        if let Some(last) = self.blocks.last_mut() {
            last.keeps_with_next = true;
        }
    }

    /// The blocks from this one to the last stay in one column, if any is tall enough.
    pub fn keep_together_from(&mut self, first: usize) {
        for block in self.blocks.iter_mut().skip(first).rev().skip(1) {
            block.keeps_with_next = true;
        }
    }

    pub fn text_in(&mut self, font: Font, text: &str) {
        self.push_run(line_blocks(&Lines::new(text, font, self.width), 0.0), PARAGRAPH_GAP, MOST_LINES_UNBROKEN);
    }

    fn rows(&mut self, rows: &[&[String]], entries: Entries) {
        let mut blocks = table(rows, entries, self.theme, self.width);
        if let Some(last) = blocks.last_mut() {
            last.height += 0.3;
        }
        self.push_run(blocks, 0.5, MOST_ROWS_UNBROKEN);
    }
}

/// A block for each line, so far from the left.
pub fn line_blocks(lines: &Lines, left: f64) -> Vec<Block> {
    let block = |number| {
        let mut block = Block::new(Drawing::default(), lines.font.leading());
        block.drawing.text(lines.line(number, point(left, 0.0)));
        block
    };
    (0..lines.lines.len()).map(block).collect()
}

pub const HEADING_HEIGHT: f64 = 1.4;

/// Spaced capitals, and a rule to the end of the line.
pub fn heading(title: &str, theme: Theme, width: f64) -> Block {
    let font = theme.strong().sized(0.95).colored(theme.accent);
    let text = font.text(title, point(0.0, 0.55)).capitals().spaced(0.11).within(width);
    let end = text.width() + 0.6;
    let mut drawing = Drawing::default();
    drawing.text(text);
    if end < width {
        drawing.stroke(Path::of_line(&[point(end, 0.55), point(width, 0.55)]), theme.hairline());
    }
    Block::new(drawing, HEADING_HEIGHT).after(SECTION_GAP).kept_with_next()
}

impl Prose for Galley {
    fn heading(&mut self, title: &str) {
        self.section = self.section.map(|number| number + 1);
        let number = self.section.map(|number| format!("{number}. ")).unwrap_or_default();
        self.push(heading(&format!("{number}{title}"), self.theme, self.width));
    }

    fn subheading(&mut self, title: &str) {
        let font = Font { face: Face::SerifBoldItalic, size: 1.0, color: self.theme.accent };
        self.push_run(line_blocks(&Lines::new(title, font, self.width), 0.0), 0.8, MOST_LINES_UNBROKEN);
        self.keep_with_next();
    }

    fn paragraph(&mut self, topic: &str, text: &str) {
        // A name before a colon opens a sentence, while a result's code must stay as it is typed.
        let topic = if topic.ends_with(':') { capitalised(topic) } else { topic.to_owned() };
        let topic = Lines::new(&topic, self.theme.strong(), self.width);
        let mut blocks = line_blocks(&topic, 0.0);
        let end_of = |last: usize| {
            let line = topic.line(last, Point::ZERO);
            line.at.x + line.width() + 0.35
        };
        let indent = blocks.len().checked_sub(1).map_or(0.0, end_of);
        let mut rest = line_blocks(&Lines::indented(text, self.theme.body(), self.width, indent), 0.0).into_iter();
        if let Some(shared) = blocks.last_mut() {
            shared.drawing.append(rest.next().unwrap_or_default().drawing);
        }
        blocks.extend(rest);
        self.push_run(blocks, PARAGRAPH_GAP, MOST_LINES_UNBROKEN);
    }

    fn table(&mut self, rows: &[impl AsRef<[String]>]) {
        self.rows(&rows.iter().map(AsRef::as_ref).collect::<Vec<_>>(), Entries::Words);
    }

    fn results_table(&mut self, rows: &[Vec<String>]) {
        let columns: Vec<usize> = (1..rows.first().map_or(0, Vec::len)).collect();
        for part in even_rows(&columns, (self.width / NARROWEST_CODES) as usize) {
            let cut = |row: &Vec<String>| [&0].into_iter().chain(part).filter_map(|&at| row.get(at).cloned()).collect();
            let rows: Vec<Vec<String>> = rows.iter().map(cut).collect();
            self.rows(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>(), Entries::Codes);
        }
    }

    fn keep_together(&mut self, set: impl FnOnce(&mut Self)) {
        let first = self.blocks.len();
        set(self);
        self.keep_together_from(first);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Ink, Item};
    use crate::geometry::Transform;

    #[test]
    fn a_wide_table_of_results_is_set_in_parts_that_can_be_read() {
        let row = |start: &str, letter: char| {
            [start.to_owned()].into_iter().chain((0..30).map(|n| format!("{letter}{n}"))).collect()
        };
        let mut galley = Galley::new(Theme::of(Ink::Color), 28.0);
        galley.results_table(&[row("1d6", 'c'), row("1", 'r')]);
        let mut words = Vec::new();
        for block in &galley.blocks {
            block.drawing.visit(Transform::IDENTITY, &mut |item, placed| {
                if let Item::Text(text) = item {
                    assert!(text.size * placed.scale() > 0.7);
                    words.push(text.text.clone());
                }
            });
        }
        assert_eq!((words.len(), words.iter().filter(|word| *word == "1d6").count()), (66, 3));
    }
}
