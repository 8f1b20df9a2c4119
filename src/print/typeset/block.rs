//! Strips of a column, and how a run of them is shared between columns.

use crate::draw::Drawing;
use crate::geometry::{Transform, point};
use std::ops::Range;

/// A gap this wide parts two sections, and may grow to fill a column.
pub const SECTION_GAP: f64 = 1.3;
const MOST_ADDED_TO_A_GAP: f64 = 2.2;
const SLACK: f64 = 1e-6;

/// What is never split: a line, a row of a table or a figure. Its top left is the origin.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub drawing: Drawing,
    pub height: f64,
    /// Above it, unless it begins a column.
    pub gap: f64,
    pub keeps_with_next: bool,
}

impl Block {
    pub fn new(drawing: Drawing, height: f64) -> Self {
        Self { drawing, height, ..Self::default() }
    }

    pub fn after(self, gap: f64) -> Self {
        Self { gap, ..self }
    }

    pub fn kept_with_next(self) -> Self {
        Self { keeps_with_next: true, ..self }
    }
}

pub fn height_of(blocks: &[Block]) -> f64 {
    blocks.iter().map(|block| block.gap + block.height).sum::<f64>() - blocks.first().map_or(0.0, |first| first.gap)
}

/// As few rows as will do, as evenly filled as can be.
pub fn even_rows<T>(items: &[T], most_across: usize) -> std::slice::Chunks<'_, T> {
    let rows = items.len().div_ceil(most_across.max(1)).max(1);
    items.chunks(items.len().div_ceil(rows).max(1))
}

/// `room` gives the height of each column. Blocks that keep together are parted only if no column holds them.
pub fn into_columns(blocks: &[Block], room: impl Fn(usize) -> f64) -> Vec<Range<usize>> {
    let mut columns = Vec::new();
    let (mut start, mut end) = (0, 0);
    for run in blocks.split_inclusive(|block| !block.keeps_with_next) {
        // The first run has no later column to wait for.
        let most = room(columns.len() + usize::from(end > 0));
        let step = if height_of(run) > most + SLACK { 1 } else { run.len() };
        for piece in run.chunks(step) {
            if end > start && height_of(&blocks[start..end + piece.len()]) > room(columns.len()) + SLACK {
                columns.push(start..end);
                start = end;
            }
            end += piece.len();
        }
    }
    columns.extend((end > start).then_some(start..end));
    columns
}

/// The least height at which so many columns hold the blocks, with none parted that keep together.
pub fn balanced_height(blocks: &[Block], count: usize) -> f64 {
    let runs = blocks.split_inclusive(|block| !block.keeps_with_next);
    let (mut short, mut enough) = (runs.map(height_of).fold(0.0, f64::max), height_of(blocks));
    while enough - short > 0.05 {
        let middle = (short + enough) / 2.0;
        if into_columns(blocks, |_| middle).len() <= count {
            enough = middle;
        } else {
            short = middle;
        }
    }
    enough
}

/// One below another. They shrink if they are taller than `room`.
pub fn stacked(blocks: &[Block], room: f64) -> Drawing {
    stack(blocks, room, 0.0)
}

/// As [`stacked`], with the sections spaced out towards the foot of the column.
pub fn justified(blocks: &[Block], room: f64) -> Drawing {
    let gaps = blocks.iter().skip(1).filter(|block| block.gap >= SECTION_GAP).count().max(1);
    stack(blocks, room, ((room - height_of(blocks)) / gaps as f64).clamp(0.0, MOST_ADDED_TO_A_GAP))
}

fn stack(blocks: &[Block], room: f64, added_to_gaps: f64) -> Drawing {
    let shrink = (room / height_of(blocks)).min(1.0);
    let mut drawing = Drawing::default();
    let mut y = 0.0;
    for (number, block) in blocks.iter().enumerate() {
        if number > 0 {
            y += block.gap + if block.gap >= SECTION_GAP { added_to_gaps } else { 0.0 };
        }
        drawing.place(block.drawing.clone(), Transform::new(shrink, 0.0, point(0.0, y * shrink)));
        y += block.height;
    }
    drawing
}
