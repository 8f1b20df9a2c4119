//! The steps that combat asks about: into melee, back in retreat and forward in advance. None has a cost.

use super::forces::has_way_without;
use super::query::MoveQuery;
use super::stepper::Stepper;
use super::ticks::Ticks;
use crate::geometry::TIE;
use crate::grid::{Board, CellId};
use crate::rules::counting::CountingRule;
use crate::rules::ground::{Ground, Passage};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;

/// The place among the hops of `from` of the one to `to`, if `rule` allows it as a first step.
fn hop_between(board: &Board, rule: &CountingRule, from: CellId, to: CellId) -> Option<usize> {
    let place = board.hops(from).iter().position(|hop| from.shifted(hop.offset) == to)?;
    let link = &board.tiling().tiles[board.tile_number(from)].links[place];
    rule.step_cost(link, 0, board.tiling()).ok()?.map(|_| place)
}

/// Whether no impassable border lies between two cells, or a road crosses it. `None` unless `rule` can step between.
pub fn is_unwalled(ground: &Ground, rule: &CountingRule, from: CellId, to: CellId) -> Option<bool> {
    let place = hop_between(&ground.board, rule, from, to)?;
    let crossings = ground.crossings();
    let crossing = crossings.from(from).get(place).map(|id| &crossings.kinds[id.0 as usize]);
    let is_wall = |passage| matches!(passage, Passage::Border(border) if ground.borders[border].impassable);
    let is_road = crossing.is_some_and(|crossing| !crossing.roads.is_empty());
    Some(is_road || has_way_without(&ground.board.hops(from)[place], crossing, is_wall))
}

/// Whether a cell is one passable step from the unit.
pub fn can_advance(query: &MoveQuery, to: CellId) -> bool {
    let Some(hop) = hop_between(&query.ground.board, &query.table.profile.rule, query.from, to) else { return false };
    let stepper = Stepper::new(query, Ticks::ZERO);
    stepper.is_passable(&stepper.origin(query.from), hop)
}

/// The cells between the unit and `to` on a shortest way of passable edge steps. Empty if there is none.
pub fn way_back(query: &MoveQuery, to: CellId) -> Vec<CellId> {
    const MOST_CELLS: usize = 50_000;
    let stepper = Stepper::new(query, Ticks::MOST);
    let mut came_from = FxHashMap::from_iter([(query.from, query.from)]);
    let mut queue = VecDeque::from([query.from]);
    while let Some(cell) = queue.pop_front().filter(|_| !came_from.contains_key(&to) && came_from.len() < MOST_CELLS) {
        let origin = stepper.origin(cell);
        for (place, hop) in origin.hops.iter().enumerate() {
            let next = cell.shifted(hop.offset);
            if !hop.is_corner() && stepper.is_passable(&origin, place) && !came_from.contains_key(&next) {
                came_from.insert(next, cell);
                queue.push_back(next);
            }
        }
    }
    let earlier = |cell: &CellId| came_from.get(cell).copied().filter(|&before| before != query.from);
    let mut way: Vec<CellId> = std::iter::successors(earlier(&to), earlier).collect();
    way.reverse();
    way
}

/// Adds every cell that passable steps join to `from`, with no regard to any unit. `cells` holds only what earlier
/// calls for the same way of moving have added.
pub fn add_joined_ground(query: &MoveQuery, from: CellId, cells: &mut FxHashSet<CellId>) {
    let query = MoveQuery::alone(query.ground, query.table, from);
    let stepper = Stepper::new(&query, Ticks::MOST);
    let has_corner_steps = query.table.profile.rule.has_corner_steps();
    let mut waiting = Vec::from_iter(cells.insert(from).then_some(from));
    while let Some(cell) = waiting.pop() {
        let origin = stepper.origin(cell);
        for (place, hop) in origin.hops.iter().enumerate() {
            let next = cell.shifted(hop.offset);
            if (has_corner_steps || !hop.is_corner()) && stepper.is_passable(&origin, place) && cells.insert(next) {
                waiting.push(next);
            }
        }
    }
}

/// Where a unit can retreat to. It keeps its memory from one search to the next.
#[derive(Default)]
pub struct Retreat {
    /// The most steps that it can take.
    pub steps: u32,
    /// The cells in which so many can end, in order. Its own, if it can take none.
    pub ends: Vec<CellId>,
    layer: Vec<CellId>,
    next: Vec<CellId>,
}

impl Retreat {
    /// Finds the longest retreats of up to `most` edge steps, each of them farther from `foe`.
    pub fn find(&mut self, query: &MoveQuery, foe: CellId, most: u32, into_zones: bool) {
        let stepper = Stepper::new(query, Ticks::MOST);
        let away = |cell: CellId| query.ground.board.between(foe, cell).length();
        self.stay_in(query.from);
        self.layer.clone_from(&self.ends);
        for steps in 1..=most {
            self.next.clear();
            for &cell in &self.layer {
                let origin = stepper.origin(cell);
                for (place, hop) in origin.hops.iter().enumerate().filter(|(_, hop)| !hop.is_corner()) {
                    let to = cell.shifted(hop.offset);
                    let is_open = stepper.is_passable(&origin, place) && (into_zones || !stepper.is_in_zone(to));
                    if is_open && away(to) > away(cell) + TIE {
                        self.next.push(to);
                    }
                }
            }
            self.next.sort_unstable();
            self.next.dedup();
            std::mem::swap(&mut self.layer, &mut self.next);
            if self.layer.is_empty() {
                return;
            }
            let with_room = self.layer.iter().copied().filter(|&cell| !stepper.is_full(cell));
            if with_room.clone().next().is_some() {
                self.steps = steps;
                self.ends.clear();
                self.ends.extend(with_room);
            }
        }
    }

    /// Becomes the retreat of a unit that cannot leave its cell.
    pub fn stay_in(&mut self, cell: CellId) {
        self.steps = 0;
        self.ends.clear();
        self.ends.push(cell);
    }
}
