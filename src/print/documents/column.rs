//! Headings, paragraphs and tables set one below another, and then broken into pages.

use crate::draw::{BarChart, Drawing, Face, Path, Pen, Text, palette};
use crate::error::Result;
use crate::geometry::{Bounds, Length, Point, Transform, point};
use crate::print::Pages;
use crate::print::pages::check_page_count;
use crate::print::paper::printable;
use crate::print::typeset::galley::heading;
use crate::print::typeset::prose::Prose;
use crate::print::typeset::theme::Theme;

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
const TALLEST_UNBROKEN_CHART: f64 = 70.0;
const MOST_WORDS: usize = 200;

/// A place where a page may end: after so many items, and so far down.
#[derive(Clone, Copy, Default)]
struct Break {
    items: usize,
    y: f64,
    /// For a page that begins here to repeat.
    header: Header,
}

/// One item, with its top and its height. With no height, there is none.
#[derive(Clone, Copy, Default)]
struct Header {
    item: usize,
    y: f64,
    height: f64,
}

#[derive(Default)]
pub struct Column {
    pub drawing: Drawing,
    pub y: f64,
    /// A figure at the left, which paragraphs flow round.
    figure: Option<Bounds>,
    breaks: Vec<Break>,
    header: Header,
    has_table: bool,
    /// The type and the headings of the scenario sheet, in place of the plain ones.
    theme: Option<Theme>,
}

impl Column {
    pub fn in_theme(theme: Option<Theme>) -> Self {
        Self { theme, ..Self::default() }
    }

    pub fn face(&self) -> Face {
        self.theme.map_or(Face::Regular, |theme| theme.body().face)
    }

    fn here(&self) -> Break {
        Break { items: self.drawing.0.len(), y: self.y, header: self.header }
    }

    pub fn allow_break(&mut self) {
        if self.figure.is_none_or(|figure| self.y >= figure.max.y) {
            self.breaks.push(self.here());
        }
    }

    /// Keeps the paragraphs that follow out of this much at the left.
    pub fn make_room(&mut self, size: Point) {
        self.figure = Some(Bounds::sized(point(0.0, self.y), size));
    }

    /// Goes on below any figure.
    pub fn pass_figure(&mut self) {
        if let Some(figure) = self.figure.take() {
            self.y = self.y.max(figure.max.y);
        }
    }

    pub fn heading(&mut self, title: &str) {
        self.pass_figure();
        self.allow_break();
        if let Some(theme) = self.theme {
            let em = 1.2 * TEXT;
            self.drawing
                .place(heading(title, theme, WIDTH / em).drawing, Transform::new(em, 0.0, point(0.0, self.y + 3.2)));
        } else {
            self.drawing
                .text(Text::new(title, point(0.0, self.y + 4.0), 4.4, palette::INK).bold().left().within(WIDTH));
            self.rule_at(self.y + 7.2, 0.25);
        }
        self.y += 10.0;
    }

    pub fn subheading(&mut self, title: &str) {
        self.drawing.text(
            Text::new(title, point(0.0, self.y + 2.5), 3.6, palette::MUTED)
                .face(self.face())
                .bold()
                .left()
                .within(WIDTH),
        );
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

    /// A drawing from the origin, across the column.
    pub fn block(&mut self, drawing: Drawing, height: f64) {
        self.drawing.place(drawing, Transform::moving(point(0.0, self.y)));
        self.y += height;
    }

    /// A page may end between the groups of a long chart, and the next then repeats its header.
    pub fn bar_chart(&mut self, chart: &BarChart) {
        self.header = Header { item: self.drawing.0.len(), y: self.y, height: BarChart::HEADER_HEIGHT };
        self.block(chart.header(), BarChart::HEADER_HEIGHT);
        let is_long = chart.groups().map(|(_, height)| height).sum::<f64>() > TALLEST_UNBROKEN_CHART;
        for (number, (group, height)) in chart.groups().enumerate() {
            if is_long && number > 1 {
                self.allow_break();
            }
            self.block(group, height);
        }
        self.header = Header::default();
        self.y += TEXT;
    }

    fn rule_at(&mut self, y: f64, width: f64) {
        self.drawing.stroke(Path::of_line(&[point(0.0, y), point(WIDTH, y)]), Pen::new(palette::GRID, width));
    }

    fn left(&self) -> f64 {
        self.figure.filter(|figure| self.y < figure.max.y).map_or(0.0, |figure| figure.max.x)
    }

    fn text_at(&self, words: &str, x: f64) -> Text {
        Text::new(words, point(x, self.y + TEXT / 2.0), TEXT, palette::INK).face(self.face()).left()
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
        self.flow(text, self.text_at("", x), left);
        self.y += 0.5 * TEXT;
        self.allow_break();
    }

    /// A sentence in large type, to be read first.
    pub fn statement(&mut self, text: &str) {
        self.flow(text, Text { size: 1.3 * TEXT, ..self.text_at("", 0.0).bold() }, 0.0);
        self.y += 0.5 * TEXT;
        self.allow_break();
    }

    /// Small print, under what it explains.
    pub fn caption(&mut self, text: &str) {
        self.flow(text, Text { size: 0.85 * TEXT, color: palette::MUTED, ..self.text_at("", 0.0) }, 0.0);
        self.y += TEXT;
        self.allow_break();
    }

    /// Sets words in the manner of `model`. The first line begins where it does, and the rest at `left`.
    fn flow(&mut self, text: &str, model: Text, left: f64) {
        let mut x = model.at.x;
        let mut words = text.split_whitespace().take(MOST_WORDS).peekable();
        while let Some(first) = words.next() {
            let set = |line: &str| Text {
                text: self.text_at(line, x).text,
                at: point(x, self.y + model.size / 2.0),
                ..model
            };
            let mut line = first.to_owned();
            while let Some(word) = words.next_if(|word| set(&format!("{line} {word}")).width() < WIDTH - x) {
                line.extend([" ", word]);
            }
            self.drawing.text(set(&line).within(WIDTH - x));
            self.y += LINE * (model.size / TEXT);
            x = left;
        }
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
        let end = self.here();
        let mut cuts = vec![Break::default()];
        let (mut top, mut last) = (0.0, Break::default());
        for &next in self.breaks.iter().chain([&end]) {
            if next.y - top > page_height && cuts.last().is_some_and(|cut| last.y > cut.y) {
                cuts.push(last);
                top = last.y - last.header.height;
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
        self.cut_into_pages(title, paper, area, cuts, shrink)
    }

    /// As many as it takes at full size, each with the title and its number at the foot.
    pub fn into_numbered_pages(self, title: &str, paper: Point, margin: Length) -> Result<Pages> {
        let whole = printable(paper, margin)?;
        // A wide sheet gets no wider a column than an upright page of its height would.
        let width = whole.size().x.min(0.75 * whole.size().y);
        let scale = width / WIDTH;
        let corner = point(whole.center().x - width / 2.0, whole.min.y);
        let area = Bounds::sized(corner, point(width, whole.size().y - 2.0 * TEXT * scale));
        let cuts = self.cuts(area.size().y / scale);
        let body = self.cut_into_pages(title, paper, area, cuts, 1.0)?;
        Ok(Pages::new(title, paper, body.count, move |page, region| {
            let words = format!("{} · page {} of {}", body.title, page + 1, body.count);
            let size = 0.75 * TEXT * scale;
            let mut drawing = body.draw(page, region);
            drawing.text(
                Text::new(words, point(whole.center().x, whole.max.y - size / 2.0), size, palette::MUTED).within(width),
            );
            drawing
        }))
    }

    fn cut_into_pages(self, title: &str, paper: Point, area: Bounds, cuts: Vec<Break>, shrink: f64) -> Result<Pages> {
        check_page_count((cuts.len() - 1) as f64)?;
        Ok(Pages::new(title, paper, cuts.len() - 1, move |page, _| {
            let (first, last) = (cuts[page], cuts[page + 1]);
            let top = first.y - first.header.height;
            let mut content = Drawing(self.drawing.0[first.items..last.items].to_vec());
            if first.header.height > 0.0 {
                let header = Drawing(vec![self.drawing.0[first.header.item].clone()]);
                content.place(header, Transform::moving(point(0.0, top - first.header.y)));
            }
            let scale = (shrink * area.size().x / WIDTH).min(area.size().y / (last.y - top));
            let corner = point(area.center().x - scale * WIDTH / 2.0, area.min.y - scale * top);
            let mut placed = Drawing::default();
            placed.place(content, Transform::new(scale, 0.0, corner));
            placed
        }))
    }
}

impl Prose for Column {
    fn keep_together(&mut self, set: impl FnOnce(&mut Self)) {
        Self::keep_together(self, set);
    }

    fn heading(&mut self, title: &str) {
        Self::heading(self, title);
    }

    fn subheading(&mut self, title: &str) {
        Self::subheading(self, title);
    }

    fn paragraph(&mut self, topic: &str, text: &str) {
        Self::paragraph(self, topic, text);
    }

    fn table(&mut self, rows: &[impl AsRef<[String]>]) {
        Self::table(self, rows);
    }

    fn results_table(&mut self, rows: &[Vec<String>]) {
        self.keep_together(|page| page.table(rows));
    }
}
