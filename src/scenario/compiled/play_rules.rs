//! All the compiled rules of play, together.

use super::combats::{CombatId, CombatRule, combats};
use super::goals::{VictoryRule, victory};
use super::modifiers::{Asks, ModifierRule, modifiers};
use super::phases::{PhaseRule, phases};
use super::resolver::Resolver;
use super::weapons::WeaponCombats;
use crate::rules::UnitId;
use crate::scenario::Deed;

#[derive(Debug)]
pub struct PlayRules {
    /// There is at least one.
    pub phases: Vec<PhaseRule>,
    /// By [`CombatId`].
    combats: Vec<CombatRule>,
    /// In the scenario's order.
    pub modifiers: Vec<ModifierRule>,
    pub asks: Asks,
    pub victory: Option<VictoryRule>,
    weapons: WeaponCombats,
}

impl PlayRules {
    /// It is whole only if the resolver has no new problem.
    pub fn new(resolver: &mut Resolver) -> Self {
        let combats = combats(resolver);
        let phases = phases(resolver);
        let weapons = WeaponCombats::new(resolver, &combats);
        let modifiers = modifiers(resolver);
        Self { phases, weapons, combats, asks: Asks::of(&modifiers), modifiers, victory: victory(resolver) }
    }

    /// How many phases let a unit move before the last that lets it attack; `None` if none does.
    pub fn moves_before_attack(&self, unit: UnitId) -> Option<usize> {
        let last = self.phases.iter().rposition(|phase| phase.lets(unit, Deed::Attack))?;
        Some(self.phases[..=last].iter().filter(|phase| phase.lets(unit, Deed::Move)).count())
    }

    pub fn combat(&self, id: CombatId) -> &CombatRule {
        &self.combats[id.0]
    }

    /// That of the weapon at a place among a unit's.
    pub fn combat_of(&self, unit: UnitId, weapon: usize) -> CombatId {
        self.weapons.get(unit, weapon)
    }
}
