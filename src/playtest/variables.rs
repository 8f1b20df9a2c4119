//! The values of a scenario that can be offered for varying, so that nobody has to spell a [`Tweak`].

use super::fields::goal_name;
use super::tweak::{Tweak, VICTORY};
use crate::game::Table;
use crate::geometry::number::trimmed;
use crate::names;
use crate::rules::{Cost, SideId};
use crate::scenario::{Goal, Roll, Stats, Weapon};

/// So many values on each side of the present one are offered.
const STEPS_OFFERED: i32 = 4;
const NONE: &str = "none";
/// Of the dice of a weapon that names no combat.
const PLAIN_SIDES: u8 = 6;

/// Whose values they are.
#[derive(Clone, Debug, PartialEq)]
pub enum Holder {
    Victory,
    Kind(String),
    Unit(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    /// With the value that the scenario has.
    pub as_it_is: Tweak,
    /// The weapon or the goal that it belongs to.
    pub part: Option<String>,
    /// Other values near it, in order.
    pub offers: Vec<String>,
    /// The one of them that is the smallest step, upwards if it can be.
    pub next: String,
}

impl Variable {
    pub fn at(&self, value: &str) -> Tweak {
        Tweak { value: value.to_owned(), ..self.as_it_is.clone() }
    }
}

impl Holder {
    /// Victory, then the kinds that have units, then the units.
    pub fn all(table: &Table) -> impl Iterator<Item = Self> {
        let scenario = table.scenario();
        // A tweak would take the name for the unit's.
        let is_shadowed = |name: &str| scenario.units.iter().any(|unit| unit.name == name);
        let kinds = scenario.kinds.iter().enumerate();
        let kinds =
            kinds.filter(move |(place, kind)| table.units_of_kind(*place).next().is_some() && !is_shadowed(&kind.name));
        let kinds = kinds.map(|(_, kind)| Self::Kind(kind.name.clone()));
        [Self::Victory].into_iter().chain(kinds).chain(scenario.units.iter().map(|unit| Self::Unit(unit.name.clone())))
    }

    /// There are none if the scenario does not have it.
    pub fn variables(&self, table: &Table) -> Vec<Variable> {
        let mut list = List { table, holder: self.name(), found: Vec::new() };
        match self {
            Self::Victory => list.add_victory(),
            Self::Kind(name) => list.add_kind(name),
            Self::Unit(name) => {
                if let Ok(unit) = table.find_unit(name) {
                    list.add_stats(table.stats(unit));
                    list.add(None, "arrives", Some(f64::from(table.unit(unit).arrives.unwrap_or(1))), Span::COUNT);
                }
            }
        }
        list.found
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Victory => VICTORY,
            Self::Kind(name) | Self::Unit(name) => name,
        }
    }
}

/// The values that make sense for a field.
#[derive(Clone, Copy)]
struct Span {
    least: f64,
    most: f64,
    /// What the offers lie round, where the scenario gives no value.
    usual: f64,
}

impl Span {
    const AMOUNT: Self = Self { least: 0.0, most: f64::INFINITY, usual: 4.0 };
    const COUNT: Self = Self { least: 1.0, most: f64::INFINITY, usual: 8.0 };
    const SAVE: Self = Self { least: 2.0, most: 6.0, usual: 5.0 };
}

struct List<'a> {
    table: &'a Table,
    holder: &'a str,
    found: Vec<Variable>,
}

impl List<'_> {
    /// A step is 1, or about a tenth of a large value.
    fn add(&mut self, part: Option<&str>, field: &str, value: Option<f64>, span: Span) {
        let middle = value.unwrap_or(span.usual);
        let step = (middle.abs() / 10.0).round().max(1.0);
        let near = (-STEPS_OFFERED..=STEPS_OFFERED).map(|count| middle + step * f64::from(count));
        let offers: Vec<f64> =
            near.filter(|&offer| Some(offer) != value && (span.least..=span.most).contains(&offer)).collect();
        let Some(&next) = offers.iter().find(|&&offer| offer >= middle).or(offers.last()) else { return };
        let text = |value| trimmed(value, 3);
        let now = value.map_or(NONE.to_owned(), text);
        self.push(part, field, now, offers.into_iter().map(text).collect(), text(next));
    }

    fn push(&mut self, part: Option<&str>, field: &str, value: String, offers: Vec<String>, next: String) {
        let name = part.map_or(self.holder.to_owned(), |part| format!("{}.{part}", self.holder));
        let as_it_is = Tweak { name, field: field.to_owned(), value };
        self.found.push(Variable { as_it_is, part: part.map(str::to_owned), offers, next });
    }

    fn add_victory(&mut self) {
        let table = self.table;
        let victory = table.scenario().victory.clone().unwrap_or_default();
        self.add(None, "turns", victory.turns.map(f64::from), Span::COUNT);
        if !victory.goals.is_empty() {
            self.add(None, "first_to", victory.first_to.map(|points| points.0 as f64), Span::COUNT);
        }
        let now = victory.ties_to.as_deref().unwrap_or(NONE);
        let sides = (0..table.sides().len()).map(|side| table.rulebook().side_name(SideId(side)));
        let offers: Vec<String> =
            sides.chain([NONE]).filter(|side| !names::same(side, now)).map(str::to_owned).collect();
        if let Some(next) = offers.first().cloned() {
            self.push(None, "ties_to", now.to_owned(), offers, next);
        }
        for goal in victory.goals.iter().filter(|goal| !goal_name(goal).is_empty()) {
            let (Goal::Hold { points, .. } | Goal::Destroy { points, .. } | Goal::Exit { points, .. }) = goal;
            let span = Span { least: (points.0 as f64).min(0.0), ..Span::AMOUNT };
            self.add(Some(goal_name(goal)), "points", Some(points.0 as f64), span);
        }
    }

    fn add_kind(&mut self, name: &str) {
        let table = self.table;
        let kinds = &table.scenario().kinds;
        let Some(place) = kinds.iter().position(|kind| kind.name == name) else { return };
        if let Some(unit) = table.units_of_kind(place).next() {
            let unit = table.unit(unit).left_to(Some(name.to_owned()));
            self.add_stats(Stats { unit: &unit, kind: Some(&kinds[place]) });
        }
    }

    fn add_stats(&mut self, stats: Stats) {
        self.add(None, "allowance", Some(stats.allowance().to_f64()), Span::AMOUNT);
        self.add(None, "strength", Some(f64::from(stats.strength())), Span::COUNT);
        let combats = &self.table.scenario().combat;
        if combats.iter().any(|combat| matches!(combat.roll, Roll::Table { .. } | Roll::Opposed { .. })) {
            self.add(None, "defence", stats.defence().map(Cost::to_f64), Span::AMOUNT);
        }
        if stats.save().is_some() {
            self.add(None, "save", stats.save().map(f64::from), Span::SAVE);
        }
        for weapon in stats.weapons() {
            self.add_weapon(weapon);
        }
    }

    /// Only the values that its way of fighting reads.
    fn add_weapon(&mut self, weapon: &Weapon) {
        let part = Some(weapon.name.as_str());
        if !weapon.melee {
            self.add(part, "range", Some(weapon.range.to_f64()), Span::COUNT);
        }
        let combats = &self.table.scenario().combat;
        let combat = weapon.combat.as_ref().and_then(|name| combats.iter().find(|one| names::same(&one.name, name)));
        let sides = match combat.map(|combat| &combat.roll) {
            None => PLAIN_SIDES,
            Some(&Roll::Pool { sides, .. }) => sides,
            Some(Roll::Total { .. }) => return,
            Some(Roll::Table { .. } | Roll::Opposed { .. }) => {
                return self.add(part, "attack", weapon.attack.map(Cost::to_f64), Span::AMOUNT);
            }
        };
        self.add(part, "dice", Some(f64::from(weapon.dice)), Span::COUNT);
        self.add(part, "hits_on", Some(f64::from(weapon.hits_on)), Span { most: sides.into(), ..Span::COUNT });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::SAMPLES;

    #[test]
    fn the_next_value_of_every_variable_of_every_sample_is_a_change_that_can_be_made() {
        for sample in SAMPLES {
            let table = Table::read(&sample.source()).unwrap();
            for variable in Holder::all(&table).flat_map(|holder| holder.variables(&table)) {
                let tweak = variable.at(&variable.next);
                let changed = tweak.edit(&table).and_then(|edit| edit.applied_to(&table));
                let (changed, _) = changed.unwrap_or_else(|error| panic!("{}: {tweak}: {error}", sample.title));
                assert_ne!(changed.scenario(), table.scenario(), "{tweak}");
            }
        }
    }

    #[test]
    fn a_kind_has_its_own_values_and_offers_stay_within_sense() {
        let table = Table::parse(
            r#"(board: (tiling: Square, shape: Rect(cols: 3, rows: 1)),
            kinds: [(name: "horse", allowance: 2.5, weapons: [(name: "Bow", range: 30, hits_on: 6)])],
            units: [(name: "A", side: "Blue", at: (0, 0), kind: "horse", allowance: 9)])"#,
        )
        .unwrap();
        let variables = Holder::Kind("horse".to_owned()).variables(&table);
        let found: Vec<String> =
            variables.iter().map(|one| format!("{} {} {}", one.as_it_is, one.next, one.offers.join(","))).collect();
        assert_eq!(
            found,
            [
                "horse.allowance=2.5 3.5 0.5,1.5,3.5,4.5,5.5,6.5",
                "horse.strength=1 2 2,3,4,5",
                "horse.Bow.range=30 33 18,21,24,27,33,36,39,42",
                "horse.Bow.dice=1 2 2,3,4,5",
                "horse.Bow.hits_on=6 5 2,3,4,5",
            ]
        );
    }
}
