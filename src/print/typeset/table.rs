//! Tables that fit their column: long entries wrap, and then the type shrinks.

use super::block::Block;
use super::lines::Lines;
use super::theme::{Font, Theme};
use crate::draw::{Align, Drawing, Face, Path, Text};
use crate::geometry::{Bounds, Point, Transform, point};

const PADDING: f64 = 0.35;
/// The widths that a column of words is narrowed to, until the table fits.
const WRAPS: [f64; 6] = [f64::INFINITY, 18.0, 14.0, 11.0, 8.5, 6.5];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entries {
    /// Set to the left.
    Words,
    /// Centred, in columns of one width.
    Codes,
}

/// A block for each row. The first is the header.
pub fn table(rows: &[&[String]], entries: Entries, theme: Theme, width: f64) -> Vec<Block> {
    let Some(header) = rows.first() else { return Vec::new() };
    let is_used = |&column: &usize| rows[1..].iter().any(|row| !entry(row, column).is_empty());
    let columns: Vec<usize> = (0..header.len()).filter(is_used).collect();
    let natural = |&column: &usize| {
        let widths = rows.iter().enumerate().map(|(n, row)| font(theme, n, column).width_of(entry(row, column)));
        widths.fold(0.0, f64::max) + 2.0 * PADDING + 0.1
    };
    let widths = fitted(columns.iter().map(natural).collect(), entries, width);
    let whole: f64 = widths.iter().sum();
    let shrink = width / whole;
    let set_row = |(number, row): (usize, &&[String])| {
        let cells = columns.iter().zip(&widths).map(|(&column, &room)| {
            (Lines::new(entry(row, column), font(theme, number, column), room - 2.0 * PADDING), room)
        });
        let (drawing, height) = row_of(&cells.collect::<Vec<_>>(), number, entries, theme);
        let mut block = Block::new(Drawing::default(), height * shrink);
        block.drawing.place(drawing, Transform::new(shrink, 0.0, Point::ZERO));
        block
    };
    if columns.is_empty() { Vec::new() } else { rows.iter().enumerate().map(set_row).collect() }
}

fn entry(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

fn font(theme: Theme, row: usize, column: usize) -> Font {
    match (row, column) {
        (0, _) => Font { face: Face::SerifBold, size: 0.82, color: theme.accent },
        (_, 0) => theme.strong().sized(0.92),
        _ => theme.body().sized(0.92),
    }
}

/// They add up to `width` at least.
fn fitted(mut widths: Vec<f64>, entries: Entries, width: f64) -> Vec<f64> {
    if entries == Entries::Codes {
        let widest = widths.iter().copied().fold(0.0, f64::max);
        widths.fill(widest);
    }
    let total = |most: f64| widths.iter().map(|own| own.min(most)).sum::<f64>();
    let most = WRAPS.into_iter().find(|&most| total(most) <= width).unwrap_or(WRAPS[WRAPS.len() - 1]);
    let spare = (width - total(most)).max(0.0);
    let wrapped = widths.iter().filter(|&&own| own > most).count();
    let share = |own: f64| match wrapped {
        0 => spare / widths.len() as f64,
        _ if own > most => spare / wrapped as f64,
        _ => 0.0,
    };
    widths.iter().map(|&own| own.min(most) + share(own)).collect()
}

/// Each cell comes with its width.
fn row_of(cells: &[(Lines, f64)], number: usize, entries: Entries, theme: Theme) -> (Drawing, f64) {
    let height = cells.iter().map(|(lines, _)| lines.height()).fold(1.0, f64::max) + 0.44;
    let width = cells.iter().map(|(_, width)| width).sum();
    let mut drawing = Drawing::default();
    if number % 2 == 1 {
        drawing.fill(Path::of_box(Bounds::sized(Point::ZERO, point(width, height))), theme.tint);
    }
    let pen = if number == 0 { theme.outline() } else { theme.hairline() };
    drawing.stroke(Path::of_line(&[point(0.0, height - 0.03), point(width, height - 0.03)]), pen);
    let mut x = 0.0;
    for (lines, room) in cells {
        for text in lines.all(point(x + PADDING, 0.2)) {
            let centred = || Text { at: point(x + room / 2.0, text.at.y), align: Align::Center, ..text.clone() };
            drawing.text(if entries == Entries::Codes { centred() } else { text });
        }
        x += room;
    }
    (drawing, height)
}
