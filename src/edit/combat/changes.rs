//! The edits to combats and modifiers, and what follows them.

use crate::edit::draft::Draft;
use crate::edit::error::EditError;
use crate::edit::identity::{rename_mentions, unused_name};
use crate::error::Result;
use crate::names;
use crate::scenario::{Combat, Expectation, Modifier, Roll, Scenario, Weapon};

impl Draft<'_> {
    pub fn add_combat(&mut self, combat: Combat) {
        let name = unused_name(&combat.name, self.scenario.combat.iter().map(|combat| combat.name.as_str()));
        self.scenario.combat.push(Combat { name, ..combat });
    }

    pub fn change_combat(&mut self, place: usize, combat: Combat) -> Result<()> {
        let old = self.table.scenario().combat.get(place).ok_or(EditError::RuleGone)?;
        let mentions = weapons_mut(&mut self.scenario).filter_map(|weapon| weapon.combat.as_mut());
        rename_mentions(mentions, &old.name, &combat.name);
        if highest_score(&combat.roll).is_some() && highest_score(&combat.roll) != highest_score(&old.roll) {
            self.lower_scores(&combat);
        }
        self.scenario.combat[place] = combat;
        Ok(())
    }

    fn lower_scores(&mut self, combat: &Combat) {
        let mut lowered = Vec::new();
        for weapon in weapons_mut(&mut self.scenario).filter(|weapon| weapon.uses(&combat.name)) {
            let new = Weapon { combat: weapon.combat.clone(), ..with_combat(weapon, Some(combat)) };
            if new != *weapon {
                lowered.push(weapon.name.clone());
                *weapon = new;
            }
        }
        let weapons = names::listed(lowered.iter().map(String::as_str), "and");
        self.remark = weapons.map(|weapons| format!("The score to hit of {weapons} is lowered to fit the dice."));
    }

    pub fn remove_combat(&mut self, place: usize, heir: Option<usize>) -> Result<()> {
        let combat_at = |place: usize| self.table.scenario().combat.get(place).ok_or(EditError::RuleGone);
        let (old, heir) = (combat_at(place)?, heir.map(combat_at).transpose()?);
        for weapon in weapons_mut(&mut self.scenario) {
            if weapon.uses(&old.name) {
                *weapon = with_combat(weapon, heir);
            }
        }
        self.scenario.combat.remove(place);
        Ok(())
    }

    pub fn use_combat(&mut self, weapon_name: &str, place: Option<usize>) -> Result<()> {
        let combat_at = |place: usize| self.table.scenario().combat.get(place).ok_or(EditError::RuleGone);
        let combat = place.map(combat_at).transpose()?;
        for weapon in weapons_mut(&mut self.scenario).filter(|weapon| names::same(&weapon.name, weapon_name)) {
            *weapon = with_combat(weapon, combat);
        }
        Ok(())
    }

    pub fn change_modifier(&mut self, place: usize, modifier: Modifier) -> Result<()> {
        let old = self.table.scenario().modifiers.get(place).ok_or(EditError::RuleGone)?;
        let name = modifier.name.clone();
        self.scenario.modifiers[place] = modifier;
        for expected in self.expectations_of(&old.name) {
            rename_mentions(expected.iter_mut(), &old.name, &name);
        }
        self.check_extra_rows()
    }

    pub fn remove_modifier(&mut self, place: usize) -> Result<()> {
        let old = self.table.scenario().modifiers.get(place).ok_or(EditError::RuleGone)?;
        self.scenario.modifiers.remove(place);
        for expected in self.expectations_of(&old.name) {
            expected.retain(|name| !names::same(name, &old.name));
        }
        self.check_extra_rows()
    }

    /// The checks would blame the table, and not the modifier that has gone.
    fn check_extra_rows(&self) -> Result<()> {
        let has_extra_rows =
            |combat: &&Combat| matches!(&combat.roll, Roll::Table { dice, rows, .. } if rows.len() > dice.span());
        match self.scenario.combat.iter().find(has_extra_rows) {
            Some(combat) if !self.scenario.modifies_rolls() => {
                Err(EditError::RowsNeedModifier { combat: combat.name.clone() }.into())
            }
            _ => Ok(()),
        }
    }

    /// The lists of modifiers in `Odds` expectations; none, while some modifier still goes by `name`.
    fn expectations_of(&mut self, name: &str) -> impl Iterator<Item = &mut Vec<String>> {
        let is_gone = !self.scenario.modifiers.iter().any(|modifier| names::same(&modifier.name, name));
        self.scenario.expect.iter_mut().filter_map(move |expectation| match expectation {
            Expectation::Odds { modifiers, .. } if is_gone => modifiers.as_mut(),
            _ => None,
        })
    }
}

fn weapons_mut(scenario: &mut Scenario) -> impl Iterator<Item = &mut Weapon> {
    let of_kinds = scenario.kinds.iter_mut().flat_map(|kind| &mut kind.weapons);
    of_kinds.chain(scenario.units.iter_mut().flat_map(|unit| unit.weapons.iter_mut().flatten()))
}

/// The weapon under another combat, or as a plain shot. Its scores to hit are brought within the new dice.
pub fn with_combat(weapon: &Weapon, combat: Option<&Combat>) -> Weapon {
    let mut weapon = Weapon { combat: combat.map(|combat| combat.name.clone()), ..weapon.clone() };
    if let Some(highest) = highest_score(combat.map_or(Roll::PLAIN, |combat| &combat.roll)) {
        let of_bands = weapon.bands.iter_mut().filter_map(|band| band.hits_on.as_mut());
        for score in of_bands.chain([&mut weapon.hits_on]) {
            *score = (*score).min(highest).max(1);
        }
    }
    weapon
}

/// The highest score to hit that means anything; `None` for a roll that has no such score.
pub fn highest_score(roll: &Roll) -> Option<u8> {
    let Roll::Pool { sides, retreats_on, .. } = roll else { return None };
    // One beyond the die never hits, but may still push the target back.
    Some(sides.saturating_add(u8::from(!retreats_on.is_empty())))
}
