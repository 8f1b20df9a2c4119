//! Takes out of the rules of play the names of units that have left a scenario, and keeps what the rules mean.

use super::filter::Filter;
use super::model::Scenario;
use super::play::{Conditions, Goal};
use crate::names;
use rustc_hash::FxHashSet;

/// Folded.
struct KnownNames(FxHashSet<String>);

impl KnownNames {
    fn of<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self(names.into_iter().map(names::fold).collect())
    }

    fn has(&self, name: &str) -> bool {
        self.0.contains(&names::fold(name))
    }

    /// False if the list has lost all its names, and so can never be met.
    fn prune(&self, list: &mut Vec<String>) -> bool {
        let asks_nothing = list.is_empty();
        list.retain(|name| self.has(name));
        asks_nothing || !list.is_empty()
    }

    fn prune_filter(&self, filter: &mut Option<Filter>) -> bool {
        filter.as_mut().is_none_or(|filter| self.prune(&mut filter.0))
    }
}

impl Scenario {
    /// A phase, a goal or a modifier that spoke only of units that are gone goes too.
    pub fn prune_absent_names(&mut self) {
        let units = KnownNames::of(self.filter_choices());
        let weapons = KnownNames::of(self.listed_weapons().map(|weapon| weapon.name.as_str()));
        let can_hold = |conditions: &mut Conditions| {
            units.prune_filter(&mut conditions.attacker)
                && units.prune_filter(&mut conditions.target)
                && weapons.prune(&mut conditions.weapon)
        };
        self.sequence.phases.retain_mut(|phase| units.prune_filter(&mut phase.only));
        self.modifiers.retain_mut(|modifier| {
            if !can_hold(&mut modifier.unless) {
                modifier.unless = Conditions::default();
            }
            can_hold(&mut modifier.when)
        });
        if let Some(victory) = &mut self.victory {
            victory.ties_to.take_if(|side| !units.has(side));
            victory.goals.retain_mut(|goal| {
                let (Goal::Hold { side, only, .. } | Goal::Destroy { side, only, .. } | Goal::Exit { side, only, .. }) =
                    goal;
                side.as_ref().is_none_or(|side| units.has(side)) && units.prune_filter(only)
            });
        }
    }
}
