//! Rows of bars with their figures beside them, and any interval as a whisker.

use super::axis::{Axis, GRID_PEN, SMALL_TEXT};
use crate::color::Color;
use crate::draw::{Drawing, Path, Pen, Text, palette};
use crate::geometry::{Bounds, point};

const TEXT: f64 = 3.0;
const GAP: f64 = 3.0;
/// Wider than that between a bar and its figure, so that the figure is not read with the next bar.
const COLUMN_GAP: f64 = 7.0;
/// Above and below a group.
const PADDING: f64 = 0.9;
/// Of the chart's width, for each of the two columns of names.
const WIDEST_NAMES: f64 = 0.22;

/// It is drawn a group at a time, so that a page can end between any two.
pub struct BarChart {
    columns: Vec<BarColumn>,
    groups: Vec<BarGroup>,
    width: f64,
    row_height: f64,
    /// Where the rows' labels begin.
    labels_left: f64,
    /// For each column, where its bars' room begins and ends. Its figures follow.
    spans: Vec<(f64, f64)>,
}

pub struct BarColumn {
    pub title: String,
    pub axis: Axis,
    /// A figure to judge the others by, such as an even chance.
    pub mark: Option<f64>,
}

pub struct BarGroup {
    pub name: String,
    /// Under the name, where a second row leaves room.
    pub note: String,
    pub rows: Vec<BarRow>,
}

pub struct BarRow {
    pub label: String,
    pub color: Color,
    /// One for each column.
    pub bars: Vec<Bar>,
}

pub struct Bar {
    pub figure: f64,
    pub interval: Option<(f64, f64)>,
    pub words: String,
}

fn text(words: &str, x: f64, y: f64) -> Text {
    Text::new(words, point(x, y), TEXT, palette::INK).left()
}

/// A long name loses its middle, since variants often differ only at the end.
fn name(whole: &str, x: f64, y: f64) -> Text {
    const START: usize = 10;
    const END: usize = 24;
    let letters: Vec<char> = whole.chars().collect();
    if letters.len() <= START + END + 1 {
        return text(whole, x, y);
    }
    let kept: String = letters[..START].iter().chain(&['…']).chain(&letters[letters.len() - END..]).collect();
    text(&kept, x, y)
}

/// With a gap after it, unless there is nothing to show.
fn room_for(texts: impl Iterator<Item = Text>, most: f64) -> f64 {
    let widest = texts.map(|text| text.width()).fold(0.0, f64::max);
    if widest > 0.0 { widest.min(most) + GAP } else { 0.0 }
}

impl BarChart {
    pub const HEADER_HEIGHT: f64 = 9.0;

    pub fn new(columns: Vec<BarColumn>, groups: Vec<BarGroup>, width: f64, row_height: f64) -> Self {
        let rows = || groups.iter().flat_map(|group| &group.rows);
        let most = WIDEST_NAMES * width;
        let labels_left = room_for(groups.iter().map(|group| name(&group.name, 0.0, 0.0).bold()), most);
        let left = labels_left + room_for(rows().map(|row| name(&row.label, 0.0, 0.0)), most);
        let pitch = (width + COLUMN_GAP - left) / columns.len() as f64;
        let span = |column: usize| {
            let figures = room_for(rows().map(|row| text(&row.bars[column].words, 0.0, 0.0)), f64::INFINITY);
            let start = left + pitch * column as f64;
            (start, start + (pitch - COLUMN_GAP - figures + 0.4 * GAP).max(0.3 * pitch))
        };
        let spans = (0..columns.len()).map(span).collect();
        Self { columns, groups, width, row_height, labels_left, spans }
    }

    fn x(&self, column: usize, figure: f64) -> f64 {
        let (start, end) = self.spans[column];
        start + (end - start) * self.columns[column].axis.share(figure)
    }

    /// The titles and the scales.
    pub fn header(&self) -> Drawing {
        let mut drawing = Drawing::default();
        for (place, column) in self.columns.iter().enumerate() {
            let (start, end) = self.spans[place];
            let title = Text { color: palette::MUTED, ..text(&column.title, start, 1.8) };
            drawing
                .text(title.bold().within(self.spans.get(place + 1).map_or(self.width, |next| next.0 - GAP) - start));
            let label =
                |(figure, words)| Text::new(words, point(self.x(place, figure), 6.6), SMALL_TEXT, palette::MUTED);
            let labels: Vec<Text> = column.axis.ticks().map(label).collect();
            let last = labels.len() - 1;
            let is_crowded = labels.iter().any(|label| label.width() + 1.5 > (end - start) / last as f64);
            for (number, label) in labels.into_iter().enumerate() {
                if !is_crowded || number == 0 || number == last {
                    drawing.text(label);
                }
            }
        }
        drawing.stroke(self.rule_at(Self::HEADER_HEIGHT), Pen::new(palette::GRID, 0.2));
        drawing
    }

    /// Each with its height.
    pub fn groups(&self) -> impl Iterator<Item = (Drawing, f64)> + '_ {
        self.groups.iter().map(|group| self.group(group))
    }

    fn rule_at(&self, y: f64) -> Path {
        Path::of_line(&[point(0.0, y), point(self.width, y)])
    }

    fn group(&self, group: &BarGroup) -> (Drawing, f64) {
        let height = self.row_height * group.rows.len() as f64 + 2.0 * PADDING;
        let middle_of = |row: usize| PADDING + self.row_height * (row as f64 + 0.5);
        let upright = |column, figure| Path::of_line(&[0.0, height].map(|y| point(self.x(column, figure), y)));
        let mut drawing = Drawing::default();
        for (place, column) in self.columns.iter().enumerate() {
            for (figure, _) in column.axis.ticks() {
                drawing.stroke(upright(place, figure), GRID_PEN);
            }
            if let Some(mark) = column.mark {
                drawing.stroke(upright(place, mark), Pen::new(palette::MUTED, 0.3));
            }
        }
        drawing.text(name(&group.name, 0.0, middle_of(0)).bold().within(self.labels_left - GAP));
        if group.rows.len() > 1 {
            let note = Text { size: SMALL_TEXT, color: palette::MUTED, ..name(&group.note, 0.0, middle_of(1)) };
            drawing.text(note.within(self.labels_left - GAP));
        }
        for (number, row) in group.rows.iter().enumerate() {
            let y = middle_of(number);
            drawing.text(name(&row.label, self.labels_left, y).within(self.spans[0].0 - self.labels_left - GAP));
            for (column, bar) in row.bars.iter().enumerate() {
                self.add_bar(&mut drawing, column, bar, row.color, y);
            }
        }
        drawing.stroke(self.rule_at(height), GRID_PEN);
        (drawing, height)
    }

    fn add_bar(&self, drawing: &mut Drawing, column: usize, bar: &Bar, color: Color, y: f64) {
        let half = 0.34 * self.row_height;
        if bar.figure != 0.0 {
            let body = Bounds::of([point(self.x(column, 0.0), y - half), point(self.x(column, bar.figure), y + half)]);
            // Pale, so that a whisker shows on it; edged, so that a white side's bar shows on the page.
            let edge = Pen::new(color.mixed(palette::INK, 0.15), 0.15);
            drawing.shape(Path::of_box(body), color.mixed(Color::WHITE, 0.35), edge);
        }
        if let Some((low, high)) = bar.interval {
            let ends = [low, high].map(|figure| self.x(column, figure));
            let mut whisker = Path::of_line(&ends.map(|x| point(x, y)));
            for x in ends {
                whisker.line(&[point(x, y - 0.6 * half), point(x, y + 0.6 * half)]);
            }
            drawing.stroke(whisker, Pen::new(palette::INK, 0.35));
        }
        drawing.text(text(&bar.words, self.spans[column].1 + 0.6 * GAP, y));
    }
}
