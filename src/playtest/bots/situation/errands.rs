//! Which unit is to make for which objective.

use super::objectives::{Objectives, payments};
use super::view::View;
use crate::geometry::Bearing;
use crate::grid::CellId;
use crate::playtest::bots::knowledge::atlas::{Destination, Moves, Route, Way};
use crate::playtest::bots::knowledge::stakes::Worth;
use crate::playtest::bots::reason::Reason;
use crate::rules::UnitId;
use crate::scenario::{Aim, Deed};
use smallvec::SmallVec;

/// Of a large goal, a unit thinks of the nearest cells only.
const MOST_CELLS: usize = 16;
/// How fast a place loses its pull with the moves to it: if the enemy could get there or interfere, and if not.
const RACE: f32 = 0.25;
const STROLL: f32 = 0.05;
/// However far the place, each move towards it is worth so much of an average unit.
const STRIDE: f32 = 0.04;
/// A way that stops under fire more often than it need is taken to be so much longer.
const EXTRA_FIRE: Moves = 10.0;
/// A guard that may come too late is worth so much.
const FORESTALLED: f32 = 0.4;
/// An armed unit goes so far out of its way to get round an enemy, and otherwise fights it.
const OUTFLANKING: Moves = 3.0;
/// An enemy has to be put out of a cell first.
const OCCUPIED: f32 = 0.6;

/// The draw of a place, which grows as a unit nears it.
#[derive(Clone)]
pub struct Pull {
    route: Route,
    worth: Worth,
    haste: f32,
    stride: Worth,
    way_now: Way,
    /// The moves that the unit has after the one in hand.
    deadline: Moves,
    /// With more to go than this, the enemy could be there first.
    head_start: Moves,
    /// There is no way round the fire of the enemies that cannot move.
    pub braves_fire: bool,
    pub reason: Reason,
}

impl Pull {
    /// `None` if the unit cannot get there in time.
    pub fn new(
        view: &View,
        (unit, sentries): (UnitId, &[UnitId]),
        to: Destination,
        (worth, haste): (Worth, f32),
        reason: Reason,
    ) -> Option<Self> {
        let piece = view.piece(unit);
        let time = view.clock.left(unit, Deed::Move);
        let in_time = |wary: bool, sentries: &[UnitId]| {
            let route = view.route(unit, to, wary, sentries)?;
            let way = route.from(piece.cell, piece.facing);
            (way.moves <= time).then_some((route, way, !wary || way.stops_under_fire > 0))
        };
        let best = |sentries: &[UnitId]| in_time(true, sentries).or_else(|| in_time(false, sentries));
        let direct = best(&[])?;
        let longest = if view.knowledge.arms.can_attack(unit) { direct.1.moves + OUTFLANKING } else { time };
        let round = if sentries.is_empty() { None } else { best(sentries).filter(|(_, way, _)| way.moves <= longest) };
        let (route, way_now, braves_fire) = round.unwrap_or(direct);
        let stride = STRIDE * view.knowledge.stakes.mean_unit;
        Some(Self {
            route,
            worth,
            haste,
            stride,
            way_now,
            deadline: view.clock.later(unit, Deed::Move),
            head_start: Moves::INFINITY,
            braves_fire,
            reason,
        })
    }

    /// For a move that ends there.
    #[inline]
    pub fn at(&self, cell: CellId, facing: Option<Bearing>) -> Worth {
        let way = self.route.from(cell, facing);
        if way.moves > self.deadline {
            return 0.0;
        }
        let adds_fire = way.stops_under_fire > self.way_now.stops_under_fire;
        let lost = way.moves - self.way_now.moves + if adds_fire { EXTRA_FIRE } else { 0.0 };
        let forestalled = if way.moves > self.head_start { FORESTALLED } else { 1.0 };
        let lateness = 0.1 / (1.0 + self.deadline - way.moves);
        self.after((self.way_now.moves + lost).max(0.0)) * (1.0 - lateness) * forestalled - self.stride * lost.min(2.0)
    }

    pub fn is_race(&self) -> bool {
        self.haste >= RACE
    }

    /// From where the unit stands.
    pub fn now(&self) -> Worth {
        self.after(self.way_now.moves)
    }

    #[inline]
    fn after(&self, moves: Moves) -> Worth {
        0.95 * self.worth / (1.0 + self.haste * moves)
    }
}

#[derive(Clone)]
pub struct Errand {
    pub unit: UnitId,
    /// `None` for an exit, which has room for all.
    pub cell: Option<CellId>,
    pub pull: Pull,
}

/// One at most for each unit and for each cell.
pub fn errands(view: &View, objectives: &Objectives) -> Vec<Errand> {
    if view.victory().is_none_or(|victory| victory.objectives.is_empty()) {
        return Vec::new();
    }
    let mut offers = Vec::new();
    for unit in view.position.state.units_of(view.side) {
        add_offers(view, objectives, unit, &mut offers);
    }
    let rank = |offer: &Errand| view.whim.rank(offer.unit, offer.cell);
    offers.sort_by(|a, b| b.pull.now().total_cmp(&a.pull.now()).then_with(|| rank(a).cmp(&rank(b))));
    let mut chosen: Vec<usize> = Vec::new();
    for (place, offer) in offers.iter().enumerate() {
        if chosen.iter().all(|&taken| !clash(&offers[taken], offer)) {
            chosen.push(place);
        }
    }
    make_way(&offers, &mut chosen);
    chosen.into_iter().map(|place| offers[place].clone()).collect()
}

fn clash(a: &Errand, b: &Errand) -> bool {
    a.unit == b.unit || (a.cell.is_some() && a.cell == b.cell)
}

/// A unit gives up its cell to one that has less choice, where the two then do better.
fn make_way(offers: &[Errand], chosen: &mut Vec<usize>) {
    for (wanted, offer) in offers.iter().enumerate() {
        let is_holder = |&taken: &usize| offers[taken].unit != offer.unit && clash(&offers[taken], offer);
        let Some(holder) = chosen.iter().copied().find(is_holder) else { continue };
        let own = chosen.iter().copied().find(|&taken| offers[taken].unit == offer.unit);
        let is_kept = |&taken: &usize| taken != holder && Some(taken) != own;
        let is_free = |other: &Errand| {
            !clash(other, offer) && chosen.iter().copied().filter(is_kept).all(|taken| !clash(&offers[taken], other))
        };
        let Some(instead) = offers.iter().position(|other| other.unit == offers[holder].unit && is_free(other)) else {
            continue;
        };
        let before = offers[holder].pull.now() + own.map_or(0.0, |own| offers[own].pull.now());
        if offer.pull.now() + offers[instead].pull.now() > 1.05 * before {
            chosen.retain(is_kept);
            chosen.extend([wanted, instead]);
        }
    }
}

fn add_offers(view: &View, objectives: &Objectives, unit: UnitId, offers: &mut Vec<Errand>) {
    let Some(victory) = view.victory() else { return };
    let state = view.position.state;
    let is_hunter = |other: UnitId| {
        let piece = view.piece(other);
        piece.side != view.side && !piece.allowance.is_zero() && view.knowledge.arms.can_attack(other)
    };
    let sentries = view.sentries(unit);
    let is_hunted = state.units_on_board().any(is_hunter);
    for (place, goal) in
        victory.goals.iter().enumerate().filter(|(_, goal)| goal.points.0 > 0 && !goal.objectives.is_empty())
    {
        let cells = &victory.objectives[goal.objectives.clone()];
        if goal.aim == Aim::Exit && goal.is_for(unit, view.side) {
            let draw = (view.worth_of_points(view.side, goal.points.0 as f32), if is_hunted { RACE } else { STROLL });
            let pull =
                Pull::new(view, (unit, &sentries), Destination::Goal(place), draw, Reason::ToMakeFor(cells[0].0));
            offers.extend(pull.map(|pull| Errand { unit, cell: None, pull }));
            continue;
        }
        for cell in nearest(view, unit, cells.iter().map(|&(cell, _)| cell).collect()) {
            let post = objectives.post(view, unit, cell);
            let is_occupied = state.units_in(cell).any(|other| view.piece(other).side != view.side);
            if post.worth() <= 0.0 || (is_occupied && !view.knowledge.arms.can_attack(unit)) {
                continue;
            }
            let by_waiting = (1.5 / payments(view, goal)).min(1.0)
                * f32::from(matches!(goal.aim, Aim::Hold { each_turn: true, .. }));
            let haste = by_waiting.max(if post.enemy_moves.is_some() { RACE } else { STROLL });
            let draw = (post.worth() * if is_occupied { OCCUPIED } else { 1.0 }, haste);
            let reason = if post.scores > 0.0 { Reason::ToMakeFor(cell) } else { Reason::ToGuard(cell) };
            let pull = Pull::new(view, (unit, &sentries), Destination::Cell(cell), draw, reason);
            let head_start =
                post.enemy_moves.filter(|_| post.scores <= 0.0).map_or(Moves::INFINITY, |moves| moves - 1.0);
            offers.extend(pull.map(|pull| Errand { unit, cell: Some(cell), pull: Pull { head_start, ..pull } }));
        }
    }
}

fn nearest(view: &View, unit: UnitId, mut cells: SmallVec<[CellId; MOST_CELLS]>) -> SmallVec<[CellId; MOST_CELLS]> {
    if cells.len() > MOST_CELLS {
        let away = |cell: CellId| view.position.rulebook.board().between(view.piece(unit).cell, cell).length();
        // An unstable order would settle ties differently from one compiler to the next.
        cells.sort_by(|&a, &b| away(a).total_cmp(&away(b)));
        cells.truncate(MOST_CELLS);
    }
    cells
}
