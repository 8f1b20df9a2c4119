//! Each unit's weapons, in a form that is quick to aim.

use super::lines::{Degrees, Line};
use crate::game::{Rulebook, WeaponId};
use crate::geometry::Bearing;
use crate::rules::{ArcBoundary, Aspect, Cost, UnitId};
use crate::scenario::CombatId;

/// Wider than the rounding of [`Degrees`], and narrower than any angle that a player could tell.
const TOLERANCE: Degrees = 1e-3;

/// The way that a unit faces, or `None` if it may still choose.
pub type Heading = Option<Degrees>;

pub fn degrees(bearing: Bearing) -> Degrees {
    bearing.degrees() as Degrees
}

#[inline]
pub fn angle_between(a: Degrees, b: Degrees) -> Degrees {
    let apart = (a - b).abs();
    let apart = if apart >= 360.0 { apart - 360.0 } else { apart };
    apart.min(360.0 - apart)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arm {
    pub id: WeaponId,
    pub combat: CombatId,
    pub combines: bool,
    pub draws_reply: bool,
    pub is_melee: bool,
    range: f32,
    half_arc: Degrees,
    offset: Degrees,
}

impl Arm {
    #[inline]
    pub fn bears(&self, line: &Line, heading: Heading) -> bool {
        let reaches = if self.is_melee { line.is_melee } else { line.is_seen && line.range <= self.range };
        reaches && heading.is_none_or(|heading| angle_between(line.bearing, heading + self.offset) <= self.half_arc)
    }
}

pub struct Arms {
    /// By unit.
    arms: Vec<Vec<Arm>>,
    /// By unit; `None` for one that never attacks.
    moves_before_attack: Vec<Option<usize>>,
    /// By unit: the first that has the same weapons, as far as aiming goes.
    likes: Vec<UnitId>,
    pub longest: Cost,
    half_front: Degrees,
}

impl Arms {
    pub fn new(rulebook: &Rulebook) -> Self {
        let units = (0..rulebook.set_up.pieces.len()).map(UnitId);
        let arms: Vec<Vec<Arm>> =
            units.clone().map(|unit| rulebook.weapons_of(unit).map(|id| arm(rulebook, unit, id)).collect()).collect();
        let mut distinct: Vec<UnitId> = Vec::new();
        let like = |unit: UnitId| {
            distinct.iter().copied().find(|other| arms[other.0] == arms[unit.0]).unwrap_or_else(|| {
                distinct.push(unit);
                unit
            })
        };
        let moves = |unit: UnitId| rulebook.play().moves_before_attack(unit).filter(|_| !arms[unit.0].is_empty());
        let weapons = units.clone().flat_map(|unit| rulebook.stats(unit).weapons());
        Self {
            likes: units.clone().map(like).collect(),
            moves_before_attack: units.map(moves).collect(),
            longest: weapons.filter(|weapon| !weapon.melee).map(|weapon| weapon.range).max().unwrap_or_default(),
            half_front: rulebook.rules().front_width().half().degrees() as Degrees,
            arms,
        }
    }

    #[inline]
    pub fn of(&self, unit: UnitId) -> &[Arm] {
        &self.arms[unit.0]
    }

    pub fn can_attack(&self, unit: UnitId) -> bool {
        self.moves_before_attack[unit.0].is_some()
    }

    pub fn moves_before_attack(&self, unit: UnitId) -> bool {
        self.moves_before_attack[unit.0].is_some_and(|moves| moves > 0)
    }

    pub fn like(&self, unit: UnitId) -> UnitId {
        self.likes[unit.0]
    }

    /// The side of the unit at the far end of a line that is towards the near end.
    #[inline]
    pub fn aspect(&self, line: &Line, facing: Degrees) -> Aspect {
        match 180.0 - angle_between(line.bearing, facing) {
            off if off <= self.half_front + TOLERANCE => Aspect::Front,
            off if off <= 180.0 - self.half_front + TOLERANCE => Aspect::Flank,
            _ => Aspect::Rear,
        }
    }
}

fn arm(rulebook: &Rulebook, unit: UnitId, id: WeaponId) -> Arm {
    let (weapon, combat) = (rulebook.weapon(unit, id), rulebook.combat(unit, id));
    let half_arc = weapon.arc.half().degrees() as Degrees;
    let has_sides = rulebook.rules().arc_boundary != ArcBoundary::Exclude || half_arc >= 180.0;
    Arm {
        id,
        combat: rulebook.combat_id(unit, id),
        combines: combat.combine,
        draws_reply: combat.strike_back,
        is_melee: weapon.melee,
        range: weapon.range.to_f64() as f32,
        half_arc: if has_sides { half_arc + TOLERANCE } else { half_arc - TOLERANCE },
        offset: degrees(Bearing::default().turned(weapon.offset)),
    }
}
