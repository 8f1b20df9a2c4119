//! The names in phases, goals and modifiers follow whatever an edit renames.

use super::error::EditError;
use super::identity::renamed;
use crate::names;
use crate::scenario::{Filter, Goal, Scenario};
use rustc_hash::FxHashSet;

/// The different names of one sort of thing, before an edit and after it.
struct Names {
    old: Vec<String>,
    new: Vec<String>,
}

impl Names {
    fn of(old: &Scenario, new: &Scenario, list: fn(&Scenario) -> Vec<&str>) -> Self {
        let distinct = |scenario| {
            let mut seen = FxHashSet::default();
            list(scenario).into_iter().filter(|name| seen.insert(names::fold(name))).map(str::to_owned).collect()
        };
        Self { old: distinct(old), new: distinct(new) }
    }

    /// False if the thing is gone. A name that meant nothing is left for the checks.
    fn follow(&self, mention: &mut String) -> bool {
        let is_it = |name: &&String| names::same(name, mention);
        let Some(was) = self.old.iter().find(is_it).filter(|_| !self.new.iter().any(|name| is_it(&name))) else {
            return true;
        };
        let [old, new] = [&self.old, &self.new].map(|names| names.iter().map(String::as_str).collect::<Vec<_>>());
        let Some(name) = renamed(was, &old, &new) else { return false };
        name.clone_into(mention);
        true
    }

    /// A rule would mean something else if it lost its last name, so that is refused.
    fn follow_all(&self, list: &mut Vec<String>) -> Result<(), EditError> {
        let Some(first) = list.first().cloned() else { return Ok(()) };
        list.retain_mut(|mention| self.follow(mention));
        if list.is_empty() { Err(EditError::NamedByRule { name: first }) } else { Ok(()) }
    }

    fn follow_filter(&self, filter: &mut Option<Filter>) -> Result<(), EditError> {
        filter.as_mut().map_or(Ok(()), |filter| self.follow_all(&mut filter.0))
    }

    fn follow_one(&self, mention: &mut Option<String>) -> Result<(), EditError> {
        let Some(name) = mention else { return Ok(()) };
        if self.follow(name) { Ok(()) } else { Err(EditError::NamedByRule { name: name.clone() }) }
    }
}

pub fn follow_mentions(old: &Scenario, new: &mut Scenario) -> Result<(), EditError> {
    if new.victory.is_none() && new.modifiers.is_empty() && new.sequence.phases.is_empty() {
        return Ok(());
    }
    let units = Names::of(old, new, Scenario::filter_choices);
    let weapons =
        Names::of(old, new, |scenario| scenario.listed_weapons().map(|weapon| weapon.name.as_str()).collect());
    let combats = Names::of(old, new, |scenario| scenario.combat.iter().map(|combat| combat.name.as_str()).collect());
    let terrains =
        Names::of(old, new, |scenario| scenario.terrain.iter().map(|terrain| terrain.name.as_str()).collect());
    let borders = Names::of(old, new, |scenario| scenario.borders.iter().map(|border| border.name.as_str()).collect());
    for phase in &mut new.sequence.phases {
        units.follow_filter(&mut phase.only)?;
    }
    for conditions in new.modifiers.iter_mut().flat_map(|modifier| [&mut modifier.when, &mut modifier.unless]) {
        units.follow_filter(&mut conditions.attacker)?;
        units.follow_filter(&mut conditions.target)?;
        weapons.follow_all(&mut conditions.weapon)?;
        combats.follow_all(&mut conditions.combat)?;
        terrains.follow_all(&mut conditions.attacker_in)?;
        terrains.follow_all(&mut conditions.target_in)?;
        borders.follow_all(&mut conditions.across)?;
    }
    let Some(victory) = &mut new.victory else { return Ok(()) };
    for goal in &mut victory.goals {
        let (Goal::Hold { side, only, .. } | Goal::Destroy { side, only, .. } | Goal::Exit { side, only, .. }) = goal;
        units.follow_one(side)?;
        units.follow_filter(only)?;
    }
    units.follow_one(&mut victory.ties_to)
}
