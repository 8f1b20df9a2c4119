//! All the facts on which one unit's attack on another depends, and the modifiers that follow from them.

use super::terms::Adjustment;
use crate::game::action::Attack;
use crate::game::position::Position;
use crate::game::rulebook::Rulebook;
use crate::grid::CellId;
use crate::rules::{Aspect, Cost, Ground, Limit, TerrainId, UnitId};
use crate::scenario::{Factor, ModifierRule, Test};

/// An attack that the weapon can reach. It needs no position, so one that is only imagined can be judged too.
#[derive(Clone, Copy, Debug)]
pub struct Matchup {
    pub attack: Attack,
    pub range: Cost,
    pub attacker: Party,
    pub target: Party,
    pub slope: Slope,
    pub aspect: Option<Aspect>,
    /// The two cells, where the borders between them count.
    pub across: Option<(CellId, CellId)>,
    pub has_moved: bool,
    pub helpers: u32,
    pub turn: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Party {
    pub strength: u32,
    pub terrain: TerrainId,
}

/// From the attacker to the target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slope {
    Level,
    Uphill,
    Downhill,
}

impl Slope {
    pub fn between(ground: &Ground, from: CellId, to: CellId) -> Self {
        match (ground.height(from), ground.height(to)) {
            (own, other) if other.is_above(own) => Self::Uphill,
            (own, other) if own.is_above(other) => Self::Downhill,
            _ => Self::Level,
        }
    }
}

impl Matchup {
    pub fn of(position: Position, attack: Attack, range: Cost) -> Self {
        let Position { rulebook, state } = position;
        let ground = &rulebook.set_up.ground;
        let (from, to) = (state.piece(attack.unit).cell, state.piece(attack.target).cell);
        let party = |unit: UnitId| Party {
            strength: state.piece(unit).strength,
            terrain: ground.terrain_id(state.piece(unit).cell),
        };
        Self {
            attack,
            range,
            attacker: party(attack.unit),
            target: party(attack.target),
            slope: Slope::between(ground, from, to),
            aspect: position.aspect(attack.target, from),
            across: Some((from, to)),
            has_moved: state.status(attack.unit).has_moved,
            helpers: if rulebook.play().asks.helpers { position.helpers(attack.unit, to) } else { 0 },
            turn: state.turn,
        }
    }

    /// The place of the first modifier that forbids it.
    pub fn forbidden_by(&self, rulebook: &Rulebook) -> Option<usize> {
        self.applying(rulebook, None).next().map(|(place, _)| place)
    }

    /// `note` is given the place of each modifier that counts.
    pub fn adjustment(
        &self,
        rulebook: &Rulebook,
        factor: Factor,
        note: &mut impl FnMut(usize),
    ) -> Result<Adjustment, Limit> {
        let mut total = Adjustment::NONE;
        for (place, modifier) in self.applying(rulebook, Some(factor)) {
            total.add = total.add.plus(modifier.add)?;
            total.times = total.times.times(modifier.times)?;
            note(place);
        }
        Ok(total)
    }

    fn applying<'a>(
        &'a self,
        rulebook: &'a Rulebook,
        on: Option<Factor>,
    ) -> impl Iterator<Item = (usize, &'a ModifierRule)> {
        let all_hold = |tests: &[Test]| tests.iter().all(|test| self.holds(rulebook, test));
        rulebook.play().modifiers.iter().enumerate().filter(move |(_, modifier)| {
            modifier.on == on && all_hold(&modifier.when) && (modifier.unless.is_empty() || !all_hold(&modifier.unless))
        })
    }

    fn holds(&self, rulebook: &Rulebook, test: &Test) -> bool {
        let Attack { unit, weapon, target } = self.attack;
        match *test {
            Test::Attacker(ref units) => units.has(unit),
            Test::Target(ref units) => units.has(target),
            Test::Weapon(ref names) => names.contains(&rulebook.weapon(unit, weapon).name),
            Test::Combat(ref chosen) => chosen[rulebook.combat_id(unit, weapon).0],
            Test::AttackerIn(ref chosen) => chosen[usize::from(self.attacker.terrain.0)],
            Test::TargetIn(ref chosen) => chosen[usize::from(self.target.terrain.0)],
            Test::Across(ref chosen) => self.across.is_some_and(|(from, to)| {
                rulebook.set_up.ground.borders_between(from, to).any(|border| chosen[border])
            }),
            Test::Aspect(ref aspects) => self.aspect.is_some_and(|aspect| aspects.contains(&aspect)),
            Test::Turns(ref turns) => turns.contains(&self.turn),
            Test::Within(most) => self.range <= most,
            Test::Beyond(least) => self.range > least,
            Test::Moved(wanted) => self.has_moved == wanted,
            Test::Uphill(wanted) => (self.slope == Slope::Uphill) == wanted,
            Test::Downhill(wanted) => (self.slope == Slope::Downhill) == wanted,
            Test::Helpers(least) => self.helpers >= least,
        }
    }
}
