//! What each unit's harm is worth.

use super::objectives::stake_in;
use super::view::View;
use crate::game::Fate;
use crate::playtest::bots::knowledge::atlas::Destination;
use crate::playtest::bots::knowledge::stakes::Worth;
use crate::rules::{SideId, UnitId};
use crate::scenario::Aim;
use smallvec::SmallVec;

/// Of a unit's worth in a fight, the share that goes with its strength. The rest lasts as long as it does.
const WEAR: f32 = 0.65;
/// To lose the last unit is to lose the game, and the last but one is not much better.
const LAST_UNITS: [Worth; 2] = [1.2, 0.25];
/// Of the points that a unit could exit for, the share that it is taken to be worth.
const RUNNER: f32 = 0.7;
/// A retreat and a pin, as shares of an average unit.
const RETREAT: f32 = 0.07;
const PIN: f32 = 0.15;

#[derive(Clone, Copy, Default)]
pub struct UnitWorth {
    each_strength: Worth,
    /// What its destruction costs besides.
    life: Worth,
    setback: Worth,
    fighting: Worth,
    first_strength: u32,
    pin: Worth,
    /// Of the cell that it stands in.
    pub stake: Worth,
}

impl UnitWorth {
    /// `stake` is that of the cell where it meets its fate.
    #[inline]
    pub fn harm(&self, fate: &Fate, stake: Worth) -> Worth {
        fate.lost * self.each_strength
            + fate.destroyed * (self.life + stake)
            + fate.retreats * (self.setback + 0.8 * stake)
            + fate.pinned * self.pin
    }

    /// What it adds to its side: its worth in a fight, less the part of its bounty that wounds have already earned.
    pub fn army_worth(&self, strength: u32) -> Worth {
        self.fighting - self.each_strength * self.first_strength.saturating_sub(strength) as f32
    }
}

/// By unit.
pub fn unit_worths(view: &View) -> SmallVec<[UnitWorth; 16]> {
    let state = view.position.state;
    let mut left: SmallVec<[usize; 8]> = SmallVec::from_elem(0, state.sides.len());
    for side in state.sides_in_play() {
        left[side.0] += 1;
    }
    let worth = |unit: UnitId| match view.piece(unit) {
        piece if piece.is_on_board() => unit_worth(view, unit, left[piece.side.0]),
        _ => UnitWorth::default(),
    };
    state.units().map(worth).collect()
}

fn unit_worth(view: &View, unit: UnitId, units_left: usize) -> UnitWorth {
    let stakes = &view.knowledge.stakes;
    let piece = view.piece(unit);
    let future = view.clock.future();
    let fighting = stakes.fighting_worth[unit.0] * future;
    let sides = (0..view.position.state.sides.len()).map(SideId);
    let bounty = sides.filter(|&side| side != piece.side).map(|side| view.worth_of_points(side, stakes.bounty[unit.0]));
    let runner = runner_worth(view, unit);
    let prize = bounty.reduce(f32::max).unwrap_or(0.0) + runner + LAST_UNITS.get(units_left - 1).unwrap_or(&0.0);
    // Wounds count towards a prize only while there is time to finish the work.
    let by_wounds = 0.6 * future;
    let first_strength = view.position.rulebook.set_up.pieces[unit.0].strength.max(piece.strength);
    let each_strength = (WEAR * fighting + by_wounds * prize) / first_strength as f32;
    UnitWorth {
        each_strength,
        fighting,
        first_strength,
        life: (1.0 - WEAR) * fighting + (1.0 - by_wounds) * prize,
        setback: RETREAT * (stakes.mean_unit * future + runner),
        pin: PIN * (stakes.mean_unit * future + runner),
        stake: stake_in(view, unit, piece.cell),
    }
}

fn runner_worth(view: &View, unit: UnitId) -> Worth {
    let side = view.piece(unit).side;
    let goals = view.victory().into_iter().flat_map(|victory| victory.goals.iter().enumerate());
    let exits = goals.filter(|(_, goal)| goal.aim == Aim::Exit && goal.is_for(unit, side));
    let hopes = exits.filter_map(|(place, goal)| {
        let moves = view.moves_to(unit, Destination::Goal(place))?;
        Some(RUNNER * view.worth_of_points(side, goal.points.0 as f32) / (1.0 + 0.15 * moves))
    });
    hopes.fold(0.0, f32::max)
}
