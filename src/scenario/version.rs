//! Which version of the format a scenario needs, so that an older program can say that it is too old.

use super::expectation::Expectation;
use super::model::Scenario;
use super::units::{Kind, Unit};
use super::weapon::Weapon;
use crate::grid::{BoardSpec, is_default};
use crate::rules::{Rules, Turning};

impl Scenario {
    /// The oldest version that has every field in use.
    pub fn needed_version(&self) -> u32 {
        let has_play = !is_default(&self.sequence)
            || !self.combat.is_empty()
            || !self.modifiers.is_empty()
            || self.victory.is_some();
        let is_new = has_play
            || !self.heights.is_empty()
            || !is_default(&self.style)
            || self.wind.is_some()
            || self.counters.is_some()
            || is_new_board(&self.board)
            || are_new_rules(&self.rules)
            || self.terrain.iter().any(|terrain| terrain.tall.is_some() || !terrain.obscures.is_zero())
            || self.borders.iter().any(|border| border.one_way || border.blocks_zones || border.tall.is_some())
            || self.counting.iter().any(|rule| rule.far_corner.is_some())
            || self.kinds.iter().any(is_new_kind)
            || self.units.iter().any(is_new_unit)
            || self.expect.iter().any(|expectation| matches!(expectation, Expectation::Odds { .. }));
        if is_new { 2 } else { 1 }
    }
}

fn is_new_board(board: &BoardSpec) -> bool {
    let numbering = board.numbering;
    numbering.start.is_some_and(|(col, row)| u16::try_from(col).is_err() || u16::try_from(row).is_err())
        || !is_default(&numbering.descending)
        || !is_default(&numbering.oblique)
        || numbering.doubled_letters
        || board.areas.iter().any(|area| area.height > 0)
}

fn are_new_rules(rules: &Rules) -> bool {
    !is_default(&rules.sight_heights)
        || rules.most_obscured.is_some()
        || rules.slopes.is_some()
        || rules.min_move.is_some()
        || !is_default(&rules.retreat)
        || rules.turning.is_some_and(is_new_turning)
        || rules.zone_of_control.is_some_and(|zone| !zone.leave.is_zero() || !zone.zone_to_zone || zone.locks)
}

fn is_new_turning(turning: Turning) -> bool {
    turning.min_straight > 0 || turning.reverse.is_some() || turning.zig_zag
}

fn is_new_kind(kind: &Kind) -> bool {
    let Kind { name, movement, turning, terrain, uses_roads, .. } = kind.clone();
    turning.is_some_and(is_new_turning)
        || *kind != Kind { movement, turning, terrain, uses_roads, ..Kind::named(&name) }
}

fn is_new_unit(unit: &Unit) -> bool {
    unit.arrives.is_some()
        || unit.picture.is_some()
        || unit.size.is_some()
        || unit.defence.is_some()
        || unit.save.is_some()
        || !unit.tags.is_empty()
        || unit.min_move.is_some()
        || unit.turning.is_some_and(is_new_turning)
        || unit.weapons.iter().flatten().any(is_new_weapon)
}

fn is_new_weapon(weapon: &Weapon) -> bool {
    weapon.combat.is_some() || weapon.melee || weapon.per_strength || weapon.attack.is_some()
}
