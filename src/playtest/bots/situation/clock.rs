//! How much of the game is left.

use crate::game::Position;
use crate::playtest::bots::knowledge::atlas::Moves;
use crate::rules::{SideId, UnitId};
use crate::scenario::Deed;

/// A game that has no last turn is stopped as a draw after so many.
pub const MOST_TURNS: u32 = 50;
/// With no last turn, a side that is not winning has lost all patience by this one.
const TURNS_OF_PATIENCE: f32 = 20.0;

#[derive(Clone, Copy)]
pub struct Clock<'a> {
    position: Position<'a>,
    pub last_turn: Option<u32>,
    /// The whole turns after this one.
    pub turns_to_come: u32,
}

impl<'a> Clock<'a> {
    pub fn of(position: Position<'a>) -> Self {
        let last_turn = position.rulebook.play().victory.as_ref().and_then(|victory| victory.turns);
        Self {
            position,
            last_turn,
            turns_to_come: last_turn.map_or(MOST_TURNS, |last| last.saturating_sub(position.state.turn)),
        }
    }

    /// From near 0 at the start to 1.
    pub fn urgency(self) -> f32 {
        let turns = self.last_turn.map_or(TURNS_OF_PATIENCE, |last| (last as f32).min(TURNS_OF_PATIENCE));
        (self.position.state.turn as f32 / turns).min(1.0)
    }

    /// How much a unit's strength is still good for: 1 until the last turns.
    pub fn future(self) -> f32 {
        ((self.turns_to_come as f32 + 0.4) / 3.0).min(1.0)
    }

    fn is_playing(self, side: SideId) -> bool {
        let state = self.position.state;
        !state.sides[side.0].has_ended_turn && (side == state.side || self.position.rulebook.sequence().by_unit)
    }

    /// The phases of this turn, after the one in hand, that let a unit do something.
    pub fn later_in_turn(self, unit: UnitId, deed: Deed) -> usize {
        let Position { rulebook, state } = self.position;
        let side = state.piece(unit).side;
        let first = match self.is_playing(side) {
            true => state.phase + 1,
            false if state.sides[side.0].has_ended_turn => return 0,
            false => 0,
        };
        rulebook.play().phases[first..].iter().filter(|phase| phase.lets(unit, deed)).count()
    }

    /// All such phases that the game has left.
    pub fn later(self, unit: UnitId, deed: Deed) -> Moves {
        let each_turn = self.position.rulebook.play().phases.iter().filter(|phase| phase.lets(unit, deed)).count();
        self.later_in_turn(unit, deed) as Moves + each_turn as Moves * self.turns_to_come as Moves
    }

    /// The same with the phase in hand, if the unit has yet to use it.
    pub fn left(self, unit: UnitId, deed: Deed) -> Moves {
        let state = self.position.state;
        let piece = state.piece(unit);
        let is_unused = !state.status(unit).is_done && (deed == Deed::Attack || !piece.progress.has_stepped());
        let has_this_phase = is_unused && self.is_playing(piece.side) && self.position.phase().lets(unit, deed);
        self.later(unit, deed) + Moves::from(has_this_phase)
    }
}
