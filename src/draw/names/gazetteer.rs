//! Every name of a scenario, placed a block of the board at a time and only when that block is drawn.
//!
//! The blocks take four turns in a chequered pattern, and a name gives way only to those of its own block and of
//! neighbours that go earlier. So it lies in the same place whichever part of the board is drawn first.

use super::capsule::Capsule;
use super::feature::Looks;
use super::obstacles::{self, Obstacle, height_place, number_room};
use super::placing::{Placed, REACH, Search, bounds_of, home};
use super::subjects::{self, Subject};
use crate::draw::pieces::stack::{marker_place, room_for_pieces};
use crate::game::Table;
use crate::geometry::{Bounds, Point, point};
use crate::grid::CellId;
use crate::rules::Height;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// The cost of hiding each.
const UNIT: f64 = 9.0;
/// A marker never moves, so nothing may lie under it.
const OBJECTIVE: f64 = f64::INFINITY;
const BORDER: f64 = 1.3;
const ROAD: f64 = 1.5;
const NUMBER: f64 = 2.2;
const HEIGHT: f64 = 0.9;
/// The middle of an area, where any unit that comes will stand.
const EMPTY_AREA: f64 = 2.5;

/// Looking for room is slow, so these bound the names of one cell, and those that are placed only to see that they fit.
const MOST_NAMES_OF_A_CELL: usize = 24;
pub const MOST_NAMES_TRIED: usize = 500;

/// A column and a row of blocks.
type Square = (i32, i32);

#[derive(Debug, Default)]
struct Block {
    subjects: Vec<Subject>,
    /// One for each subject; `None` for one that has no room.
    placed: OnceLock<Vec<Option<Placed>>>,
}

impl Block {
    fn is_crowded(&self) -> bool {
        self.subjects.iter().map(|subject| subject.cell).collect::<FxHashSet<_>>().len() < self.subjects.len()
    }
}

/// It reads only what play cannot change.
#[derive(Debug)]
pub struct Gazetteer {
    table: Table,
    looks: Looks,
    blocks: FxHashMap<Square, Block>,
    /// How many units start in each.
    set_up_cells: FxHashMap<CellId, usize>,
    objectives: FxHashSet<CellId>,
}

/// The gazetteer of the scenario that a scene last drew.
#[derive(Clone, Debug, Default)]
pub struct NameCache(Arc<Mutex<Option<Arc<Gazetteer>>>>);

impl NameCache {
    pub(super) fn of(&self, table: &Table) -> Arc<Gazetteer> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|known| !known.table.has_rulebook_of(table));
        kept.get_or_insert_with(|| Arc::new(Gazetteer::new(table))).clone()
    }
}

impl Gazetteer {
    fn new(table: &Table) -> Self {
        let mut gazetteer = Self {
            table: table.clone(),
            looks: Looks::of(table.ground()),
            blocks: FxHashMap::default(),
            set_up_cells: FxHashMap::default(),
            objectives: table.objectives().map(|(cell, ..)| cell).collect(),
        };
        for piece in table.set_up().pieces.iter().filter(|piece| piece.is_on_board()) {
            *gazetteer.set_up_cells.entry(piece.cell).or_default() += 1;
        }
        for subject in subjects::all(table) {
            let square = gazetteer.square_at(table.board().seat(subject.cell).0);
            gazetteer.blocks.entry(square).or_default().subjects.push(subject);
        }
        gazetteer
    }

    fn reach(&self) -> f64 {
        REACH * self.table.board().mark_width()
    }

    /// Blocks are wide enough that names from two which do not touch cannot meet.
    fn square_at(&self, at: Point) -> Square {
        let at = at / (2.0 * self.reach());
        (at.x.floor() as i32, at.y.floor() as i32)
    }

    pub fn names_in(&self, region: Bounds) -> impl Iterator<Item = &Placed> {
        let near = region.grown(self.reach()).intersection(self.table.board().bounds());
        let (left, top) = self.square_at(near.min);
        let (right, bottom) = self.square_at(near.max);
        let rows = (top..=bottom).filter(move |_| !near.is_empty() && !self.blocks.is_empty());
        let squares = rows.flat_map(move |y| (left..=right).map(move |x| (x, y)));
        squares.flat_map(|square| self.names_of(square)).filter(move |name| bounds_of(&name.room).meets(region))
    }

    /// Each with its name, if that has room. Of very many, only those of blocks where some share a cell.
    pub fn subjects(&self) -> impl Iterator<Item = (&Subject, Option<&Placed>)> {
        let are_few = self.blocks.values().map(|block| block.subjects.len()).sum::<usize>() <= MOST_NAMES_TRIED;
        let blocks = self.blocks.iter().filter(move |(_, block)| are_few || block.is_crowded());
        blocks.flat_map(|(&square, block)| block.subjects.iter().zip(self.places_of(square).iter().map(Option::as_ref)))
    }

    fn names_of(&self, square: Square) -> impl Iterator<Item = &Placed> {
        self.places_of(square).iter().flatten()
    }

    fn places_of(&self, square: Square) -> &[Option<Placed>] {
        self.blocks.get(&square).map_or(&[], |block| block.placed.get_or_init(|| self.place(square, block)))
    }

    fn place(&self, square: Square, block: &Block) -> Vec<Option<Placed>> {
        let ground = self.table.ground();
        let turn = |(x, y): Square| (x & 1, y & 1);
        let around = || (-1..=1).flat_map(|y| (-1..=1).map(move |x| (square.0 + x, square.1 + y)));
        let earlier = around().filter(|&other| turn(other) < turn(square)).flat_map(|other| self.names_of(other));
        let mut obstacles: Vec<Obstacle> =
            earlier.flat_map(|name| &name.room).copied().map(Obstacle::forbidden).collect();
        for Subject { cell, .. } in
            around().filter_map(|other| self.blocks.get(&other)).flat_map(|block| &block.subjects)
        {
            obstacles.push(Obstacle { owner: Some(*cell), ..Obstacle::forbidden(home(ground, *cell)) });
        }
        let seats = Bounds::of(block.subjects.iter().map(|subject| ground.board.seat(subject.cell).0));
        obstacles.append(&mut self.marks_in(seats.grown(self.reach())));

        let mut order: Vec<_> =
            block.subjects.iter().map(|subject| subject.feature(ground, &self.looks)).zip(0..).collect();
        order.sort_unstable();
        let mut placed = vec![None; order.len()];
        let mut tried: FxHashMap<CellId, usize> = FxHashMap::default();
        for (feature, number) in order {
            let subject: &Subject = &block.subjects[number];
            let count = tried.entry(subject.cell).or_default();
            *count += 1;
            if *count > MOST_NAMES_OF_A_CELL {
                continue;
            }
            let name = Search::new(ground, &self.looks, subject, feature, &obstacles).best();
            obstacles.extend(name.iter().flat_map(|name| &name.room).copied().map(Obstacle::forbidden));
            placed[number] = name;
        }
        placed
    }

    /// The pieces as they are set up, and what the map itself shows.
    fn marks_in(&self, region: Bounds) -> Vec<Obstacle> {
        let (board, ground) = (self.table.board(), self.table.ground());
        let mut marks = Vec::new();
        for cell in board.cells_over(region) {
            let mut add = |room, cost| marks.push(Obstacle::new(room, cost));
            let stand = Capsule::disc(board.seat(cell).0, room_for_pieces(board, cell));
            match self.set_up_cells.get(&cell) {
                // In an area they stand side by side.
                Some(2..) if board.is_area_map() => {
                    let aside = point(0.6 * stand.radius, 0.0);
                    add(Capsule { from: stand.from - aside, to: stand.to + aside, ..stand }, UNIT);
                }
                // A stack's tabs are above it.
                Some(2..) => add(Capsule { to: stand.to - point(0.0, 0.35 * stand.radius), ..stand }, UNIT),
                Some(_) => add(stand, UNIT),
                None if board.is_area_map() && !ground.terrain(cell).impassable => add(stand, EMPTY_AREA),
                None => {}
            }
            if self.objectives.contains(&cell) {
                let (at, radius) = marker_place(board, cell);
                add(Capsule::disc(at, radius), OBJECTIVE);
            }
            let place = board.labeller().numbering.place;
            if !board.is_area_map() && board.label(cell).is_some() {
                add(number_room(ground, cell, place), NUMBER);
            }
            if ground.has_levels() && ground.height(cell) != Height::default() {
                add(number_room(ground, cell, height_place(place)), HEIGHT);
            }
            obstacles::links(board, cell).for_each(|room| add(room, ROAD));
            obstacles::borders(ground, cell).into_iter().for_each(|room| add(room, BORDER));
            obstacles::roads(ground, cell).into_iter().for_each(|room| add(room, ROAD));
        }
        marks
    }
}
