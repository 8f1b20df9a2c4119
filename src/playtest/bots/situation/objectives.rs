//! What it is worth to stand on a cell of a goal.

use super::view::{View, WIN};
use crate::grid::CellId;
use crate::playtest::bots::knowledge::atlas::{Destination, Moves};
use crate::playtest::bots::knowledge::stakes::{USUAL_TURNS, Worth};
use crate::rules::UnitId;
use crate::scenario::{Aim, GoalRule};
use std::cell::OnceCell;

/// Each move that an enemy is from a cell leaves so much of its menace.
const MENACE_PER_MOVE: f32 = 0.6;
/// Standing in the enemy's way counts for so much of what it would score,
const DENIAL: f32 = 0.6;
/// and for so much of that where it has more ways than can be blocked.
const LEAKY: f32 = 0.1;

/// A cell that would lose the game is worth so much of that to a unit that joins its guard.
const SECOND_GUARD: f32 = 0.08;

#[derive(Clone, Copy, Default)]
pub struct Post {
    /// What the unit scores there, which may be a penalty.
    pub scores: Worth,
    /// What it keeps from the enemy.
    pub denies: Worth,
    /// It stays when the unit moves on.
    pub is_kept: bool,
    pub is_exit: bool,
    /// The moves that the nearest enemy needs to take it; `None` if none can in time.
    pub enemy_moves: Option<Moves>,
}

impl Post {
    pub fn worth(self) -> Worth {
        self.scores + self.denies
    }
}

/// The enemy's hopes of one objective.
#[derive(Clone, Copy, Default)]
struct Menace {
    worth: Worth,
    /// Those of the nearest that can get there in time.
    moves: Option<Moves>,
}

impl Menace {
    /// From 0 to 1.
    fn nearness(self) -> f32 {
        self.moves.map_or(0.0, |moves| num_traits::pow(MENACE_PER_MOVE, (moves - 1.0) as usize))
    }
}

pub struct Objectives(Vec<OnceCell<Menace>>);

/// How many more times a goal's points can be had.
pub fn payments(view: &View, goal: &GoalRule) -> f32 {
    match goal.aim {
        Aim::Hold { each_turn: true, .. } if view.clock.last_turn.is_some() => view.clock.turns_to_come as f32 + 1.0,
        Aim::Hold { each_turn: true, .. } => USUAL_TURNS as f32,
        _ => 1.0,
    }
}

/// What changes hands when a unit loses its cell.
pub fn stake_in(view: &View, unit: UnitId, cell: CellId) -> Worth {
    let Some(victory) = view.victory().filter(|victory| !victory.objectives.is_empty()) else { return 0.0 };
    let side = view.piece(unit).side;
    let mut stake = 0.0;
    for (_, goal) in victory.objectives_in(cell).filter(|(_, goal)| matches!(goal.aim, Aim::Hold { .. })) {
        let scorers = f32::from(goal.is_for(unit, side)) + 0.7 * f32::from(goal.side != Some(side));
        stake += scorers * goal.points.0 as f32 * payments(view, goal) * view.knowledge.stakes.point;
    }
    stake
}

impl Objectives {
    pub fn new(view: &View) -> Self {
        Self(vec![OnceCell::new(); view.victory().map_or(0, |victory| victory.objectives.len())])
    }

    #[inline]
    pub fn post(&self, view: &View, unit: UnitId, cell: CellId) -> Post {
        let mut post = Post::default();
        if !self.0.is_empty()
            && let Some(victory) = view.victory()
        {
            for (place, goal) in victory.objectives_in(cell) {
                self.add(view, &mut post, unit, (place, cell), goal);
            }
        }
        post
    }

    fn add(&self, view: &View, post: &mut Post, unit: UnitId, (place, cell): (usize, CellId), goal: &GoalRule) {
        let state = view.position.state;
        let points = goal.points.0 as f32;
        let is_for_it = goal.is_for(unit, view.side);
        let menace = *self.0[place].get_or_init(|| menace(view, cell, goal));
        let is_friend = |&other: &UnitId| other != unit && view.piece(other).side == view.side;
        let mut friends_there = state.units_in(cell).filter(is_friend);
        post.enemy_moves = sooner(post.enemy_moves, menace.moves);
        let Aim::Hold { keeps, each_turn } = goal.aim else {
            if is_for_it {
                post.scores += view.worth_of_points(view.side, points);
                post.is_exit = true;
            } else if friends_there.next().is_none() {
                post.denies += DENIAL * menace.worth * menace.nearness();
            }
            return;
        };
        let holder = state.holders[place];
        let is_ours = holder == Some(view.side);
        if friends_there.next().is_some() && (is_ours || !is_for_it) {
            post.denies += if menace.worth >= WIN { SECOND_GUARD * menace.worth * menace.nearness() } else { 0.0 };
            return;
        }
        let worth = points * payments(view, goal) * view.knowledge.stakes.point;
        if keeps && is_ours {
            post.denies += DENIAL * (worth + menace.worth).max(0.0) * menace.nearness();
            return;
        }
        post.denies += menace.worth * if keeps && holder.is_some() { 1.0 } else { DENIAL * menace.nearness() };
        if is_for_it {
            let wins = !each_turn && view.worth_of_points(view.side, points - points_held_by(view, unit)) == WIN;
            post.scores += if wins { WIN } else { worth };
            post.is_kept |= keeps;
        }
    }
}

/// Those that its side would lose if it left its cell.
pub fn points_held_by(view: &View, unit: UnitId) -> f32 {
    let here = view.victory().into_iter().flat_map(|victory| victory.objectives_in(view.piece(unit).cell));
    let is_held =
        |goal: &GoalRule| goal.aim == Aim::Hold { keeps: false, each_turn: false } && goal.is_for(unit, view.side);
    here.filter(|(_, goal)| is_held(goal)).map(|(_, goal)| goal.points.0 as f32).sum()
}

fn sooner(a: Option<Moves>, b: Option<Moves>) -> Option<Moves> {
    a.into_iter().chain(b).reduce(Moves::min)
}

fn menace(view: &View, cell: CellId, goal: &GoalRule) -> Menace {
    let state = view.position.state;
    let mut menace = Menace::default();
    for enemy in state.units().filter(|_| goal.points.0 > 0) {
        let piece = view.piece(enemy);
        if piece.side == view.side || !piece.is_in_play() || !goal.is_for(enemy, piece.side) {
            continue;
        }
        let once = view.worth_of_points(piece.side, goal.points.0 as f32);
        menace.worth = menace.worth.max((once * payments(view, goal)).min(WIN.max(once)));
        menace.moves =
            sooner(menace.moves, view.moves_to(enemy, Destination::Cell(cell)).map(|moves| moves.ceil().max(1.0)));
    }
    let any_cell_will_do = goal.aim == Aim::Exit || menace.worth >= WIN;
    if any_cell_will_do && goal.objectives.len() > state.units_of(view.side).count() {
        menace.worth *= LEAKY;
    }
    menace
}
