//! The key: a sample of each look on the map, cut to the shape of a cell, with its name and its effects.

use crate::draw::{Drawing, LegendEntry, Path, Scene};
use crate::geometry::{Bounds, Point, Transform, point};
use crate::grid::Family;
use crate::print::typeset::block::Block;
use crate::print::typeset::lines::{Lines, capitalised};
use crate::print::typeset::theme::Theme;

/// The least width of an entry, with the gap after it.
pub const ENTRY_WIDTH: f64 = 11.5;
const SWATCH: f64 = 3.3;
const TEXT_LEFT: f64 = SWATCH + 0.55;
const ROW_GAP: f64 = 0.45;

pub struct Key(Vec<Block>);

impl Key {
    pub fn new(scene: &Scene, entries: &[LegendEntry], theme: Theme, entry_width: f64) -> Self {
        let shape = swatch_shape(scene);
        Self(entries.iter().map(|entry| set_entry(scene, entry, &shape, theme, entry_width)).collect())
    }

    /// As few rows as will do, as evenly filled as can be.
    fn rows(&self, most_across: usize) -> std::slice::Chunks<'_, Block> {
        let rows = self.0.len().div_ceil(most_across.max(1)).max(1);
        self.0.chunks(self.0.len().div_ceil(rows).max(1))
    }

    pub fn height(&self, most_across: usize) -> f64 {
        self.rows(most_across).map(|row| ROW_GAP + tallest(row)).sum()
    }

    /// A block for each row.
    pub fn blocks(&self, most_across: usize, width: f64) -> Vec<Block> {
        let across = self.rows(most_across).next().map_or(1, <[Block]>::len);
        let pitch = (width / across as f64).min(1.4 * ENTRY_WIDTH);
        let set_row = |row: &[Block]| {
            let mut drawing = Drawing::default();
            for (place, entry) in row.iter().enumerate() {
                drawing.place(entry.drawing.clone(), Transform::moving(point(place as f64 * pitch, 0.0)));
            }
            Block::new(drawing, tallest(row)).after(ROW_GAP)
        };
        self.rows(most_across).map(set_row).collect()
    }
}

fn tallest(row: &[Block]) -> f64 {
    row.iter().map(|entry| entry.height).fold(0.0, f64::max)
}

fn set_entry(scene: &Scene, entry: &LegendEntry, shape: &Path, theme: Theme, width: f64) -> Block {
    let room = width - TEXT_LEFT - 0.4;
    let name = Lines::new(&capitalised(&entry.name), theme.strong().sized(0.95), room);
    let effects = Lines::new(&entry.effects, theme.small().sized(0.8), room);
    let text_height = name.height() + effects.height();
    let top = ((SWATCH - text_height) / 2.0).max(0.0);
    let mut drawing = Drawing::default();
    // A little too large, so that the sample's own square frame is cut away.
    drawing.place_within(
        scene.swatch(entry.swatch),
        Transform::new(1.1 * SWATCH, 0.0, point(-0.05, -0.05) * SWATCH),
        shape.clone(),
    );
    drawing.stroke(shape.clone(), theme.outline());
    for line in name.all(point(TEXT_LEFT, top)).chain(effects.all(point(TEXT_LEFT, top + name.height()))) {
        drawing.text(line);
    }
    Block::new(drawing, text_height.max(SWATCH))
}

/// A hex on hexes. Other cells are too pointed or too various, and get a square.
fn swatch_shape(scene: &Scene) -> Path {
    let board = scene.table.board();
    let square = Bounds::sized(Point::ZERO, point(SWATCH, SWATCH));
    if board.tiling().family != Family::Hex {
        return Path::made(|path| path.rounded_box(square.grown(-0.12), 0.25));
    }
    let outline = board.outline(board.middle());
    let fitted = Bounds::of(outline.iter().copied()).fitted_into(square);
    Path::made(|path| path.append(&Path::of_polygon(&outline), fitted))
}
