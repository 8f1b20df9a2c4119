//! The key: a sample of each look on the map, cut to the shape of a cell, with its name and its effects.

use crate::draw::{Drawing, LegendEntry, Path, Scene};
use crate::geometry::{Bounds, Point, Transform, point};
use crate::grid::Family;
use crate::names::capitalised;
use crate::print::typeset::block::{Block, even_rows};
use crate::print::typeset::lines::Lines;
use crate::print::typeset::theme::{Font, Theme};

/// The widths that an entry may have, with the gap after it.
const ENTRY_WIDTHS: [f64; 5] = [18.0, 14.0, USUAL_WIDTH, 10.5, 9.5];
pub const USUAL_WIDTH: f64 = 11.5;
const SWATCH: f64 = 3.3;
const TEXT_LEFT: f64 = SWATCH + 0.55;
const ROW_GAP: f64 = 0.45;

/// The entries at each width, the widest first.
pub struct Key(Vec<Setting>);

struct Setting {
    entry_width: f64,
    entries: Vec<Block>,
}

impl Key {
    pub fn new(scene: &Scene, entries: &[LegendEntry], theme: Theme) -> Self {
        let shape = swatch_shape(scene);
        let swatches: Vec<Drawing> = entries.iter().map(|entry| swatch(scene, entry, &shape, theme)).collect();
        let words = entries.iter().flat_map(|entry| entry.name.split(' ').chain(entry.effects.split(' ')));
        let longest_word = words.map(|word| theme.strong().width_of(word)).fold(0.0, f64::max);
        let widths =
            ENTRY_WIDTHS.into_iter().filter(|&width| width >= USUAL_WIDTH || longest_word <= room_for_text(width));
        let set = |entry_width| {
            let entries =
                entries.iter().zip(&swatches).map(|(entry, swatch)| set_entry(entry, swatch, theme, entry_width));
            Setting { entry_width, entries: entries.collect() }
        };
        Self(widths.map(set).collect())
    }

    /// The one that takes least height at this width.
    fn setting(&self, width: f64) -> Option<&Setting> {
        let fitting = self.0.iter().filter(|setting| setting.entry_width <= width.max(USUAL_WIDTH));
        fitting.min_by(|a, b| a.height(width).total_cmp(&b.height(width)))
    }

    pub fn height(&self, width: f64) -> f64 {
        self.setting(width).map_or(0.0, |setting| setting.height(width))
    }

    /// A block for each row.
    pub fn blocks(&self, width: f64) -> Vec<Block> {
        let Some(setting) = self.setting(width) else { return Vec::new() };
        let across = setting.rows(width).next().map_or(1, <[Block]>::len);
        let pitch = (width / across as f64).min(1.3 * setting.entry_width);
        let set_row = |row: &[Block]| {
            let mut drawing = Drawing::default();
            for (place, entry) in row.iter().enumerate() {
                drawing.place(entry.drawing.clone(), Transform::moving(point(place as f64 * pitch, 0.0)));
            }
            Block::new(drawing, tallest(row)).after(ROW_GAP)
        };
        setting.rows(width).map(set_row).collect()
    }
}

impl Setting {
    fn rows(&self, width: f64) -> std::slice::Chunks<'_, Block> {
        even_rows(&self.entries, (width / self.entry_width) as usize)
    }

    fn height(&self, width: f64) -> f64 {
        self.rows(width).map(|row| ROW_GAP + tallest(row)).sum()
    }
}

fn room_for_text(entry_width: f64) -> f64 {
    entry_width - TEXT_LEFT - 0.4
}

fn tallest(row: &[Block]) -> f64 {
    row.iter().map(|entry| entry.height).fold(0.0, f64::max)
}

fn swatch(scene: &Scene, entry: &LegendEntry, shape: &Path, theme: Theme) -> Drawing {
    let mut drawing = Drawing::default();
    // A little too large, so that the sample's own square frame is cut away.
    let placed = Transform::new(1.1 * SWATCH, 0.0, point(-0.05, -0.05) * SWATCH);
    drawing.place_within(scene.swatch(entry.swatch), placed, shape.clone());
    drawing.stroke(shape.clone(), theme.outline());
    drawing
}

fn set_entry(entry: &LegendEntry, swatch: &Drawing, theme: Theme, width: f64) -> Block {
    let name = Lines::new(&capitalised(&entry.name), theme.strong().sized(0.95), room_for_text(width));
    let effects = by_clauses(&entry.effects, theme.small().sized(0.8), room_for_text(width));
    let text_height = name.height() + effects.height();
    let top = ((SWATCH - text_height) / 2.0).max(0.0);
    let mut drawing = swatch.clone();
    for line in name.all(point(TEXT_LEFT, top)).chain(effects.all(point(TEXT_LEFT, top + name.height()))) {
        drawing.text(line);
    }
    Block::new(drawing, text_height.max(SWATCH))
}

/// Lines break between one effect and the next, unless that takes more of them.
fn by_clauses(effects: &str, font: Font, width: f64) -> Lines {
    let mut set = Lines::new(effects, font, width);
    let clauses = effects.split_inclusive([',', ';']).flat_map(|clause| Lines::new(clause, font, width).lines);
    let clauses: Vec<String> = clauses.collect();
    if clauses.len() == set.lines.len() {
        set.lines = clauses;
    }
    set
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
