//! Headings, paragraphs and tables set one below another, and then broken into pages.

use crate::draw::{Drawing, Path, Pen, Text, palette};
use crate::error::Result;
use crate::geometry::{Bounds, Length, Point, Transform, point};
use crate::print::Pages;
use crate::print::pages::check_page_count;
use crate::print::paper::printable;

/// A column is laid out this wide, and then scaled to the paper.
pub const WIDTH: f64 = 190.0;
pub const TEXT: f64 = 3.3;
const LINE: f64 = 1.35 * TEXT;
/// A taller column runs on to further pages. Shrinking comes first, since a second page changes a picture's file name,
/// but the small print of a table bears less of it.
const TALLEST_ON_ONE_PAGE: f64 = 600.0;
const TALLEST_WITH_A_TABLE: f64 = 360.0;
const SHRINKS_TO_SAVE_A_PAGE: [f64; 3] = [0.95, 0.9, 0.85];
const MOST_PAGES_WORTH_SHRINKING: usize = 3;
const MOST_WORDS: usize = 200;

/// A place where a page may end: after so many items, and so far down.
#[derive(Clone, Copy, Default)]
struct Break {
    items: usize,
    y: f64,
}

#[derive(Default)]
pub struct Column {
    pub drawing: Drawing,
    pub y: f64,
    /// A figure at the left, which paragraphs flow round.
    figure: Option<Bounds>,
    breaks: Vec<Break>,
    has_table: bool,
}

impl Column {
    pub fn allow_break(&mut self) {
        if self.figure.is_none_or(|figure| self.y >= figure.max.y) {
            self.breaks.push(Break { items: self.drawing.0.len(), y: self.y });
        }
    }

    /// Keeps the paragraphs that follow out of this much at the left.
    pub fn make_room(&mut self, size: Point) {
        self.figure = Some(Bounds::sized(point(0.0, self.y), size));
    }

    pub fn heading(&mut self, title: &str) {
        if let Some(figure) = self.figure.take() {
            self.y = self.y.max(figure.max.y);
        }
        self.allow_break();
        self.drawing.text(Text::new(title, point(0.0, self.y + 4.0), 4.4, palette::INK).bold().left().within(WIDTH));
        self.rule_at(self.y + 7.2, 0.25);
        self.y += 10.0;
    }

    pub fn subheading(&mut self, title: &str) {
        self.drawing.text(Text::new(title, point(0.0, self.y + 2.5), 3.6, palette::MUTED).bold().left().within(WIDTH));
        self.y += 6.5;
    }

    /// What is set here stays on one page, if it is short enough for one.
    pub fn keep_together(&mut self, set: impl FnOnce(&mut Self)) {
        let (breaks, top) = (self.breaks.len(), self.y);
        set(self);
        if self.y - top < WIDTH {
            self.breaks.truncate(breaks);
            self.allow_break();
        }
    }

    fn rule_at(&mut self, y: f64, width: f64) {
        self.drawing.stroke(Path::of_line(&[point(0.0, y), point(WIDTH, y)]), Pen::new(palette::GRID, width));
    }

    fn left(&self) -> f64 {
        self.figure.filter(|figure| self.y < figure.max.y).map_or(0.0, |figure| figure.max.x)
    }

    fn text_at(&self, words: &str, x: f64) -> Text {
        Text::new(words, point(x, self.y + TEXT / 2.0), TEXT, palette::INK).left()
    }

    /// `topic`, which may be empty, opens it in bold.
    pub fn paragraph(&mut self, topic: &str, text: &str) {
        let left = self.left();
        let mut x = left;
        if !topic.is_empty() {
            let opening = self.text_at(topic, x).bold().within(0.6 * (WIDTH - x));
            x += opening.width() + 0.5 * TEXT;
            self.drawing.text(opening);
        }
        let mut words = text.split_whitespace().take(MOST_WORDS).peekable();
        while let Some(first) = words.next() {
            let mut line = first.to_owned();
            while let Some(word) = words.next_if(|word| self.text_at(&format!("{line} {word}"), x).width() < WIDTH - x)
            {
                line.extend([" ", word]);
            }
            self.drawing.text(self.text_at(&line, x).within(WIDTH - x));
            self.y += LINE;
            x = left;
        }
        self.y += 0.5 * TEXT;
        self.allow_break();
    }

    /// The first row is the header, and the rest are as long. A column that is empty below it is left out.
    pub fn table(&mut self, rows: &[impl AsRef<[String]>]) {
        const GAP: f64 = 4.0;
        const WIDEST: f64 = 0.45 * WIDTH;
        self.has_table = true;
        let rows: Vec<&[String]> = rows.iter().map(AsRef::as_ref).collect();
        let is_used = |&column: &usize| rows.iter().skip(1).any(|row| !row[column].is_empty());
        let width_of = |column: usize| {
            let widths = rows.iter().map(|row| self.text_at(&row[column], 0.0).bold().width());
            widths.fold(0.0, f64::max).min(WIDEST) + GAP
        };
        let columns: Vec<(usize, f64)> =
            (0..rows[0].len()).filter(is_used).map(|column| (column, width_of(column))).collect();
        let stretch = WIDTH / columns.iter().map(|(_, width)| width).sum::<f64>();
        for (number, row) in rows.iter().enumerate() {
            let mut x = 0.0;
            for &(column, width) in &columns {
                let text = Text { size: TEXT * stretch.min(1.0), ..self.text_at(&row[column], x) };
                let text = if number == 0 || column == 0 { text.bold() } else { text };
                let color = if number == 0 { palette::MUTED } else { palette::INK };
                self.drawing.text(Text { color, ..text }.within((width - GAP / 2.0) * stretch));
                x += width * stretch;
            }
            self.rule_at(self.y + LINE - 0.2, 0.1);
            self.y += LINE + 0.8;
            if number > 1 {
                self.allow_break();
            }
        }
        self.y += 0.7 * TEXT;
        self.allow_break();
    }

    /// Where each page begins, and where the last ends.
    fn cuts(&self, page_height: f64) -> Vec<Break> {
        let end = Break { items: self.drawing.0.len(), y: self.y };
        let mut cuts = vec![Break::default()];
        let (mut top, mut last) = (0.0, Break::default());
        for &next in self.breaks.iter().chain([&end]) {
            if next.y - top > page_height && last.y > top {
                cuts.push(last);
                top = last.y;
            }
            last = next;
        }
        cuts.push(end);
        cuts
    }

    /// One page, shrunk to fit if it has to be; or else as many as it takes.
    pub fn into_pages(self, title: &str, paper: Point, margin: Length) -> Result<Pages> {
        let area = printable(paper, margin)?;
        let tallest = if self.has_table { TALLEST_WITH_A_TABLE } else { TALLEST_ON_ONE_PAGE };
        let page_height = if self.y > tallest { WIDTH * area.size().y / area.size().x } else { f64::INFINITY };
        let (mut cuts, mut shrink) = (self.cuts(page_height), 1.0);
        for smaller in SHRINKS_TO_SAVE_A_PAGE {
            let fewer = self.cuts(page_height / smaller);
            if fewer.len() < cuts.len() && cuts.len() - 1 <= MOST_PAGES_WORTH_SHRINKING {
                (cuts, shrink) = (fewer, smaller);
            }
        }
        check_page_count((cuts.len() - 1) as f64)?;
        Ok(Pages::new(title, paper, cuts.len() - 1, move |page, _| {
            let (first, last) = (cuts[page], cuts[page + 1]);
            let scale = (shrink * area.size().x / WIDTH).min(area.size().y / (last.y - first.y));
            let corner = point(area.center().x - scale * WIDTH / 2.0, area.min.y - scale * first.y);
            let mut placed = Drawing::default();
            placed.place(Drawing(self.drawing.0[first.items..last.items].to_vec()), Transform::new(scale, 0.0, corner));
            placed
        }))
    }
}
