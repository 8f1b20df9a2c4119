//! The steps and turns open from each tile of the patch in each state, worked out before any search.

use super::machine::{Machine, Parts, State};
use super::tariff::{Tariff, Ticks};
use super::{Cost, CountingRule};
use crate::error::{Result, ensure};
use crate::geometry::{Angle, Bearing, point};
use crate::grid::{Board, Family, Site, Tiling, Touch};
use smallvec::SmallVec;
use std::ops::Range;

const MOST_LISTS: usize = 4_000_000;
const FORWARD_ON_TRIANGLES: Angle = Angle::new(30.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Edge,
    Corner,
    Leap,
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub base: u64,
    /// `first_corner_extra`, where it is due.
    pub surcharge: Ticks,
    /// The least that it can cost, on the cheapest ground.
    pub floor: Ticks,
    pub offset: i32,
    pub next: State,
    /// A place in [`Moves::hops`], or for a leap in [`Moves::leaps`].
    pub way: u32,
    pub kind: Kind,
    /// Set where the step is open or closed by no more than two cells: the one on each way round its corner, or
    /// for an edge step the one entered, twice. The search takes such steps without branching.
    pub beside: Option<[i32; 2]>,
}

/// One link of one tile, in slot offsets.
#[derive(Debug)]
pub struct Hop {
    pub offset: i32,
    /// Its place among the tile's links.
    pub link: usize,
    /// For a corner step, the cells on each way round.
    pub ways: Option<[Option<SmallVec<[i32; 4]>>; 2]>,
}

impl Hop {
    fn beside(&self) -> Option<[i32; 2]> {
        match &self.ways {
            None => Some([self.offset; 2]),
            Some([Some(first), Some(second)]) if first.len() == 1 && second.len() == 1 => Some([first[0], second[0]]),
            Some(_) => None,
        }
    }
}

#[derive(Debug)]
pub struct LeapPath {
    pub cost: Cost,
    to: Site,
    bearing: Bearing,
    /// Places in [`Moves::hops`]: the steps that its centre line takes.
    pub hops: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
struct Lists {
    steps: Range<u32>,
    turns: Range<u32>,
}

#[derive(Debug, Default)]
pub struct Moves {
    pub hops: Vec<Hop>,
    pub leaps: Vec<LeapPath>,
    states: usize,
    lists: Vec<Lists>,
    pub steps: Vec<Move>,
    turns: Vec<State>,
}

/// Everything that the rule itself can charge for one step on this tiling.
pub fn step_costs(rule: &CountingRule, tiling: &Tiling) -> Result<Vec<Cost>> {
    let mut costs: Vec<Cost> = rule.leaps.iter().map(|leap| leap.cost).chain([rule.edge]).collect();
    for link in tiling.tiles.iter().flat_map(|tile| &tile.links).filter(|link| link.is_corner()) {
        for taken in 0..rule.corner.0.len() as u64 {
            costs.extend(rule.step_cost(link, taken, tiling)?.filter(|cost| costs.last() != Some(cost)));
        }
    }
    Ok(costs)
}

impl Moves {
    pub fn new(board: &Board, machine: &Machine, tariff: &Tariff) -> Result<Self> {
        let (tiling, states) = (board.tiling(), machine.count() as usize);
        ensure!(
            tiling.tiles.len() * states <= MOST_LISTS,
            "on a map of so many areas this rule is over the limit of {MOST_LISTS} states"
        );
        let mut moves = Self { leaps: leap_paths(&machine.rule, tiling), states, ..Self::default() };
        for (number, tile) in tiling.tiles.iter().enumerate() {
            let offset = |site: Site| board.slots().offset(number, site);
            let first_hop = moves.hops.len();
            moves.hops.extend(tile.links.iter().enumerate().map(|(place, link)| {
                Hop {
                    offset: offset(link.to),
                    link: place,
                    ways: match &link.touch {
                        Touch::Corner(ways) => Some(
                            ways.each_ref()
                                .map(|way| way.as_ref().map(|sites| sites.iter().copied().map(offset).collect())),
                        ),
                        _ => None,
                    },
                }
            }));
            for parts in (0..states as State).map(|state| machine.parts(state)) {
                let (first_step, first_turn) = (moves.steps.len() as u32, moves.turns.len() as u32);
                if !parts.has_stopped {
                    moves.add_steps(board, machine, tariff, (number, first_hop), parts)?;
                }
                moves.turns.extend(machine.after_turns(parts, &tile.facings));
                moves.lists.push(Lists {
                    steps: first_step..moves.steps.len() as u32,
                    turns: first_turn..moves.turns.len() as u32,
                });
            }
        }
        Ok(moves)
    }

    fn add_steps(
        &mut self,
        board: &Board,
        machine: &Machine,
        tariff: &Tariff,
        (tile, first_hop): (usize, usize),
        parts: Parts,
    ) -> Result<()> {
        let (tiling, rule) = (board.tiling(), &machine.rule);
        let mut found: Vec<(Bearing, Move)> = Vec::new();
        for (place, link) in tiling.tiles[tile].links.iter().enumerate() {
            let Some(cost) = rule.step_cost(link, parts.corners, tiling)? else { continue };
            let is_first_corner = link.is_corner() && parts.corners == 0;
            let step = Move {
                base: tariff.base(cost)?,
                floor: tariff.base(cost)? * tariff.least_scale,
                surcharge: if is_first_corner { tariff.ticks(rule.first_corner_extra)? } else { 0 },
                offset: self.hops[first_hop + place].offset,
                next: machine.after_step(parts, Some(link)),
                way: (first_hop + place) as u32,
                kind: if link.is_corner() { Kind::Corner } else { Kind::Edge },
                beside: self.hops[first_hop + place].beside(),
            };
            found.push((link.bearing, step));
        }
        let neighbours = found.len();
        for (leap, way) in self.leaps.iter().zip(0..) {
            let (offset, next) = (board.slots().offset(tile, leap.to), machine.after_step(parts, None));
            found.push((
                leap.bearing,
                Move {
                    base: tariff.base(leap.cost)?,
                    floor: tariff.base(leap.cost)? * tariff.least_scale,
                    surcharge: 0,
                    offset,
                    next,
                    way,
                    kind: Kind::Leap,
                    beside: None,
                },
            ));
        }
        if let Some(turning) = machine.turning {
            let facing = machine.facings[parts.facing];
            let nearest =
                found[..neighbours].iter().map(|(bearing, _)| bearing.angle_to(facing).degrees()).fold(180.0, f64::min);
            let usual = if tiling.family == Family::Triangle { FORWARD_ON_TRIANGLES } else { Angle::new(nearest) };
            found.retain(|(bearing, _)| bearing.angle_to(facing).is_within(turning.forward.unwrap_or(usual)));
        }
        self.steps.extend(found.into_iter().map(|(_, step)| step));
        Ok(())
    }

    #[inline]
    pub fn from(&self, tile: usize, state: State) -> Options<'_> {
        let Lists { steps, turns } = &self.lists[tile * self.states + state as usize];
        Options {
            steps: &self.steps[steps.start as usize..steps.end as usize],
            first_step: steps.start,
            turns: &self.turns[turns.start as usize..turns.end as usize],
        }
    }

    /// The most steps and turns that any one state has.
    pub fn most_options(&self) -> usize {
        self.lists.iter().map(|lists| lists.steps.len() + lists.turns.len()).max().unwrap_or(0)
    }

    pub fn has_quick_corners(&self) -> bool {
        self.steps.iter().any(|step| step.kind == Kind::Corner && step.beside.is_some())
    }
}

/// What can be done from one tile in one state.
#[derive(Clone, Copy)]
pub struct Options<'m> {
    pub steps: &'m [Move],
    /// The place of the first in [`Moves::steps`].
    pub first_step: u32,
    /// The states that one turn leads to.
    pub turns: &'m [State],
}

/// Every mirror image and quarter turn of each leap. The tiling is squares, so its patch is one tile.
fn leap_paths(rule: &CountingRule, tiling: &Tiling) -> Vec<LeapPath> {
    let mut paths = Vec::new();
    for leap in &rule.leaps {
        let (a, b) = leap.by;
        let mut images = vec![(a, b), (-a, b), (a, -b), (-a, -b), (b, a), (-b, a), (b, -a), (-b, -a)];
        images.sort_unstable();
        images.dedup();
        paths.extend(images.into_iter().map(|(i, j)| {
            let link_to =
                |(i, j): (i32, i32)| tiling.tiles[0].links.iter().position(|link| link.to == Site { i, j, tile: 0 });
            let hops = squares_crossed(i, j).into_iter().filter_map(link_to).collect();
            LeapPath {
                cost: leap.cost,
                to: Site { i, j, tile: 0 },
                bearing: Bearing::of(point(f64::from(i), f64::from(j))),
                hops,
            }
        }));
    }
    paths
}

/// The single steps along a line from one square's centre to another's; diagonal where it meets a corner exactly.
fn squares_crossed(across: i32, down: i32) -> Vec<(i32, i32)> {
    let (mut x, mut y, mut steps) = (0, 0, Vec::new());
    while x < across.abs() || y < down.abs() {
        // Compares how far along the line the next column and the next row begin.
        let order = ((2 * x + 1) * down.abs()).cmp(&((2 * y + 1) * across.abs()));
        let (dx, dy) = (i32::from(order.is_le()), i32::from(order.is_ge()));
        steps.push((dx * across.signum(), dy * down.signum()));
        (x, y) = (x + dx, y + dy);
    }
    steps
}
