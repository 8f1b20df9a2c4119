//! Whether one unit's weapon may be used on another, odds and the sequence of play aside.

use super::matchup::Matchup;
use crate::game::action::Attack;
use crate::game::position::Position;
use crate::game::refusal::AttackFault;
use crate::grid::CellId;
use crate::rules::{self, Cost};

/// How far beyond a weapon's reach, in cell sizes, a target's range is still counted, to tell by how much it is out.
const NEAR_MISS: f64 = 20.0;

pub fn matchup(position: Position, attack: Attack) -> Result<Matchup, AttackFault> {
    let Position { rulebook, state } = position;
    let (shooter, target) = (state.piece(attack.unit), state.piece(attack.target));
    if !target.is_on_board() {
        return Err(if target.strength == 0 { AttackFault::TargetDestroyed } else { AttackFault::TargetAbsent });
    }
    if shooter.side == target.side {
        return Err(AttackFault::SameSide);
    }
    let weapon = rulebook.weapon(attack.unit, attack.weapon);
    let arc = rulebook.weapon_arc(weapon, shooter.facing);
    arc.side_test(rulebook.board(), shooter.cell, target.cell).ok_or(AttackFault::OutsideArc)?;
    let range = if weapon.melee {
        melee_range(position, shooter.cell, target.cell)?
    } else {
        firing_range(position, shooter.cell, target.cell, weapon.range)?
    };
    let matchup = Matchup::of(position, attack, range);
    matchup.forbidden_by(rulebook).map_or(Ok(matchup), |modifier| Err(AttackFault::Forbidden(modifier)))
}

/// Neighbours need no line of sight.
fn melee_range(position: Position, from: CellId, to: CellId) -> Result<Cost, AttackFault> {
    if !rules::is_unwalled(&position.rulebook.set_up.ground, position.melee_rule(), from, to)
        .ok_or(AttackFault::NotAdjacent)?
    {
        return Err(AttackFault::Walled);
    }
    let range = position.ranges().and_then(|ranges| ranges.between(from, to));
    range.map_err(AttackFault::OverLimit)?.ok_or(AttackFault::NotAdjacent)
}

fn firing_range(position: Position, from: CellId, to: CellId, most: Cost) -> Result<Cost, AttackFault> {
    let ranges = position.ranges().map_err(AttackFault::OverLimit)?;
    // The straight distance rules out far targets without counting the way to them.
    if position.rulebook.board().between(from, to).length() > ranges.radius(most) + NEAR_MISS {
        return Err(AttackFault::OutOfRange(None));
    }
    let range = match ranges.between(from, to).map_err(AttackFault::OverLimit)? {
        Some(range) if range <= most => range,
        beyond => return Err(AttackFault::OutOfRange(beyond)),
    };
    position.sight(true).first_obstacle(from, to).map_or(Ok(range), |obstacle| Err(AttackFault::Hidden(obstacle)))
}
