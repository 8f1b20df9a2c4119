//! What a scenario gives a name to: its areas, its notes, and the rivers and goals that have proper names.

use super::courses::river_sides;
use super::feature::{Feature, Looks};
use crate::draw::palette;
use crate::format::Key;
use crate::format::problem::keys;
use crate::game::Table;
use crate::geometry::{Bounds, Point};
use crate::grid::CellId;
use crate::names::{self, Words};
use crate::rules::{Ground, Terrain};
use crate::scenario::Goal;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;

const MOST_WORDS_OF_A_NAME: usize = 5;
const LEAST_CELLS_OF_A_TOWN: usize = 3;
/// In cell widths: how often a long river is named again, and how far apart the cells of one place may lie.
const RIVER_STRETCH: f64 = 24.0;
const WIDEST_GOAL: f64 = 4.0;

const RIVER_WORDS: &[&str] = &["river", "stream", "brook", "beck", "creek", "canal"];
const CROSSING_WORDS: &[&str] = &["bridge", "ford", "fords", "ferry", "crossing", "shallows"];
const BUILDING_WORDS: &[&str] =
    &["farm", "mill", "inn", "abbey", "church", "chapel", "castle", "tower", "manor", "camp", "gate", "crossroads"];
const ORDER_WORDS: &[&str] = &["hold", "take", "seize", "capture", "defend", "control"];
/// These say what sort of thing it is, not which.
#[rustfmt::skip]
const COMMON_WORDS: &[&str] = &[
    "the", "a", "an", "of", "and", "new", "big", "large", "great", "major", "main", "small", "little", "minor",
    "deep", "shallow", "wide", "narrow", "fast", "slow", "dry", "frozen", "fordable", "unfordable", "impassable",
    "navigable", "rivers", "streams", "bank", "edge", "hexside", "goal", "goals", "objective", "objectives", "hold",
    "exit", "victory", "points", "cell", "cells", "hex", "hexes", "ground", "town", "village", "hill",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Area,
    Note,
    River,
    Goal,
}

#[derive(Clone, Debug)]
pub struct Subject {
    pub words: String,
    pub cell: CellId,
    pub origin: Origin,
    /// Its place among the scenario's areas, notes, borders or goals.
    pub item: usize,
}

pub fn all(table: &Table) -> Vec<Subject> {
    let board = table.board();
    let mut subjects = Vec::new();
    if board.is_area_map() {
        let area = |(item, cell)| Subject { words: board.name(cell), cell, origin: Origin::Area, item };
        subjects.extend(board.cells().enumerate().map(area));
    }
    for (item, (note, &cell)) in table.scenario().notes.iter().zip(table.note_cells()).enumerate() {
        subjects.push(Subject { words: note.text.trim().to_owned(), cell, origin: Origin::Note, item });
    }
    let mut others = rivers(table);
    let goals = table.scenario().victory.iter().flat_map(|victory| &victory.goals);
    others.extend(goals.enumerate().filter_map(|(item, goal)| goal_place(table, goal, item)));
    let named: FxHashSet<String> = subjects.iter().map(|named| names::fold(&named.words)).collect();
    others.retain(|other| !named.contains(&names::fold(&other.words)));
    subjects.append(&mut others);
    subjects.retain(|subject| !subject.words.is_empty());
    subjects
}

fn has_word_of(list: &[&str], text: &str) -> bool {
    Words::of(text).has_exactly(list)
}

/// "River Ald" and "Millford" are, and "river", "Major River" and "The bridge" are not.
fn is_proper_name(name: &str) -> bool {
    let is_common = |word: &str| [COMMON_WORDS, RIVER_WORDS, CROSSING_WORDS].iter().any(|list| has_word_of(list, word));
    names::words(name).any(|word| word.starts_with(char::is_uppercase) && word.chars().count() > 1 && !is_common(word))
}

fn rivers(table: &Table) -> Vec<Subject> {
    let board = table.board();
    let mut subjects = Vec::new();
    let borders = table.scenario().borders.iter().enumerate();
    for (item, border) in borders.filter(|(_, border)| palette::is_water(border) && is_proper_name(&border.name)) {
        let mut stretches: BTreeMap<(i64, i64), Vec<CellId>> = BTreeMap::new();
        for cell in border.between.iter().filter_map(|(bank, _)| board.resolve(bank).ok()) {
            let square = board.center(cell) / (RIVER_STRETCH * board.mark_width());
            stretches.entry((square.x as i64, square.y as i64)).or_default().push(cell);
        }
        let longest = stretches.values().map(Vec::len).max().unwrap_or(0);
        let middles =
            stretches.values().filter(|cells| 2 * cells.len() > longest).filter_map(|cells| middle(table, cells));
        subjects.extend(middles.map(|cell| Subject { words: border.name.clone(), cell, origin: Origin::River, item }));
    }
    subjects
}

/// A goal names a place if its cells lie together and nothing else names them.
fn goal_place(table: &Table, goal: &Goal, item: usize) -> Option<Subject> {
    let board = table.board();
    let Goal::Hold { name, cells, .. } = goal else { return None };
    // "Hold Millford" and "Supply dumps" say what to do or what counts.
    let is_title = names::words(name).last().is_some_and(|word| word.starts_with(char::is_uppercase));
    if board.is_area_map() || !is_title || !is_proper_name(name) || has_word_of(ORDER_WORDS, name) {
        return None;
    }
    let cells: Vec<CellId> = cells.iter().filter_map(|place| board.resolve(place).ok()).collect();
    let spread = Bounds::of(cells.iter().map(|&cell| board.center(cell))).size().length();
    if spread > WIDEST_GOAL * board.mark_width() || table.note_cells().iter().any(|cell| cells.contains(cell)) {
        return None;
    }
    Some(Subject { words: name.clone(), cell: middle(table, &cells)?, origin: Origin::Goal, item })
}

fn middle(table: &Table, cells: &[CellId]) -> Option<CellId> {
    let center = |cell: &CellId| table.board().center(*cell);
    let mean = cells.iter().map(center).fold(Point::ZERO, |sum, at| sum + at) / cells.len() as f64;
    cells.iter().copied().min_by(|a, b| center(a).distance(mean).total_cmp(&center(b).distance(mean)))
}

impl Subject {
    /// The way to its words in the file.
    pub fn path(&self) -> Vec<Key> {
        match self.origin {
            Origin::Area => keys!["board", "areas", self.item, "name"],
            Origin::Note => keys!["notes", self.item, "text"],
            Origin::River => keys!["borders", self.item, "name"],
            Origin::Goal => keys!["victory", "goals", self.item, "name"],
        }
    }

    /// What it names. Its own words count for more than its ground, but for a town's: many are called after something else.
    pub fn feature(&self, ground: &Ground, looks: &Looks) -> Feature {
        let own = looks.feature(ground, self.cell);
        let by_words = || Feature::of_terrain(&Terrain::named(&self.words));
        let is_by_river = || river_sides(ground, self.cell).next().is_some();
        let is_by_water = || {
            ground.board.edge_neighbours(self.cell).any(|other| looks.feature(ground, other) == Some(Feature::Water))
        };
        match (self.origin, own) {
            (Origin::Area, Some(Feature::Village)) => Feature::Town,
            (Origin::Area, _) => own.unwrap_or(Feature::Region),
            (Origin::Note, _) if self.is_sentence() => Feature::Remark,
            (Origin::River, _) if has_word_of(CROSSING_WORDS, &self.words) => Feature::Crossing,
            (Origin::River, _) => Feature::River,
            _ if has_word_of(RIVER_WORDS, &self.words) && is_by_river() => Feature::River,
            (_, Some(Feature::Village)) if self.is_in_town(ground) => Feature::Town,
            (_, Some(Feature::Village)) => Feature::Village,
            _ if has_word_of(CROSSING_WORDS, &self.words) => Feature::Crossing,
            (_, Some(Feature::Water)) => Feature::Water,
            _ => match by_words() {
                Some(Feature::Water) if is_by_river() && !is_by_water() => Feature::River,
                Some(feature) => feature,
                None if has_word_of(BUILDING_WORDS, &self.words) => Feature::Spot,
                None if own.is_none() && self.origin == Origin::Note && is_by_river() => Feature::River,
                None if own.is_none() && self.origin == Origin::Note && is_by_water() => Feature::Water,
                None => own.unwrap_or(Feature::Spot),
            },
        }
    }

    fn is_sentence(&self) -> bool {
        let words = || self.words.split_whitespace();
        // A name may have a small word or two, as "Mouth of the Ald" has, but it ends in a large one.
        let trails_off = words().count() > 2 && words().last().is_some_and(|word| word.starts_with(char::is_lowercase));
        words().count() > MOST_WORDS_OF_A_NAME
            || trails_off
            || self.words.ends_with(['.', '!', '?'])
            || self.words.contains(':')
    }

    fn is_in_town(&self, ground: &Ground) -> bool {
        let is_alike = |&other: &CellId| ground.terrain_id(other) == ground.terrain_id(self.cell);
        let beside = |cell| ground.board.edge_neighbours(cell).filter(is_alike);
        let cells: FxHashSet<CellId> = beside(self.cell).flat_map(|cell| beside(cell).chain([cell])).collect();
        cells.len() >= LEAST_CELLS_OF_A_TOWN
    }
}
