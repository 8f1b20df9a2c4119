//! The small changes that balancing may try.

use super::fields::goal_name;
use super::tweak::{Tweak, VICTORY};
use crate::game::Table;
use crate::geometry::number::trimmed;
use crate::rules::{Cost, SideId, UnitId};
use crate::scenario::{Factor, Goal, Method, Victory};

/// One value of the scenario, and one way to turn it.
#[derive(Clone, Debug, PartialEq)]
pub struct Dial {
    name: String,
    field: &'static str,
    /// As the scenario has it.
    pub was: String,
    /// The smallest change first.
    values: Vec<String>,
}

impl Dial {
    pub fn tweaks(&self) -> impl Iterator<Item = Tweak> {
        let tweak =
            |value: &String| Tweak { name: self.name.clone(), field: self.field.to_owned(), value: value.clone() };
        self.values.iter().map(tweak)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Up,
    Down,
}

impl Way {
    fn reversed(self) -> Self {
        if self == Self::Up { Self::Down } else { Self::Up }
    }
}

/// Those of victory come first. A unit's are turned against `favoured`, or both ways if no side is.
pub fn dials(table: &Table, favoured: Option<SideId>, steps: u32) -> Vec<Dial> {
    let mut dials = Dials { table, steps, found: Vec::new() };
    if let Some(victory) = &table.scenario().victory {
        dials.add_victory(victory);
    }
    for unit in table.state().units() {
        match favoured {
            Some(side) => dials.add_unit(unit, if table.side_of(unit) == side { Way::Down } else { Way::Up }),
            None => {
                dials.add_unit(unit, Way::Up);
                dials.add_unit(unit, Way::Down);
            }
        }
    }
    dials.found
}

struct Dials<'t> {
    table: &'t Table,
    steps: u32,
    found: Vec<Dial>,
}

impl Dials<'_> {
    /// A step is 1, or about a tenth of a large value. Nothing is turned below 1.
    fn add(&mut self, name: &str, field: &'static str, value: f64, way: Way) {
        let step = (value / 10.0).round().max(1.0) * if way == Way::Up { 1.0 } else { -1.0 };
        let values = (1..=self.steps).map(|count| value + step * f64::from(count)).filter(|&value| value >= 1.0);
        self.push(name, field, trimmed(value, 3), values.map(|value| trimmed(value, 3)).collect());
    }

    fn push(&mut self, name: &str, field: &'static str, was: String, values: Vec<String>) {
        let dial = Dial { name: name.to_owned(), field, was, values };
        if !dial.values.is_empty() && !self.found.contains(&dial) {
            self.found.push(dial);
        }
    }

    fn add_victory(&mut self, victory: &Victory) {
        for way in [Way::Up, Way::Down] {
            if let Some(turns) = victory.turns {
                self.add(VICTORY, "turns", f64::from(turns), way);
            }
            if let Some(points) = victory.first_to {
                self.add(VICTORY, "first_to", points.0 as f64, way);
            }
            for goal in victory.goals.iter().filter(|goal| !goal_name(goal).is_empty()) {
                let (Goal::Hold { points, .. } | Goal::Destroy { points, .. } | Goal::Exit { points, .. }) = goal;
                self.add(&format!("{VICTORY}.{}", goal_name(goal)), "points", points.0 as f64, way);
            }
        }
        let was = victory.ties_to.as_deref().unwrap_or("none");
        let sides = self.table.sides().iter().map(|side| side.name.as_str());
        // A comma would make two values of a name.
        for side in sides.filter(|&side| victory.turns.is_some() && side != was && !side.contains([',', '='])) {
            self.push(VICTORY, "ties_to", was.to_owned(), vec![side.to_owned()]);
        }
    }

    /// `way` is up to make it stronger. A value that it takes from its kind is also tried for the whole kind.
    fn add_unit(&mut self, id: UnitId, way: Way) {
        let table = self.table;
        let stats = table.stats(id);
        let unit = stats.unit;
        let is_one_sided = |kind| table.units_of_kind(kind).all(|other| table.side_of(other) == table.side_of(id));
        let kind = table.set_up().unit_kinds[id.0].filter(|&kind| table.units_of_kind(kind).count() > 1);
        let kind = kind.filter(|&kind| is_one_sided(kind)).and(stats.kind).map(|kind| kind.name.as_str());
        let owners = |is_own: bool| [unit.name.as_str()].into_iter().chain(kind.filter(|_| !is_own));

        let moves = Some(stats.allowance()).filter(|allowance| !allowance.is_zero());
        let values = [
            ("strength", Some(f64::from(stats.strength())), unit.strength.is_some(), way),
            ("allowance", moves.map(Cost::to_f64), unit.allowance.is_some(), way),
            ("defence", stats.defence().map(Cost::to_f64), unit.defence.is_some(), way),
            ("save", stats.save().map(f64::from), unit.save.is_some(), way.reversed()),
            ("arrives", unit.arrives.map(f64::from), true, way.reversed()),
        ];
        for (field, value, is_own, way) in values {
            let Some(value) = value else { continue };
            for owner in owners(is_own) {
                self.add(owner, field, value, way);
            }
        }
        for (weapon, weapon_id) in stats.weapons().iter().zip(table.rulebook().weapons_of(id)) {
            let method = &table.rulebook().combat(id, weapon_id).method;
            let is_pool = matches!(method, Method::Pool { .. });
            let values = [
                ("dice", is_pool.then(|| f64::from(weapon.dice)), way),
                ("hits_on", is_pool.then(|| f64::from(weapon.hits_on)), way.reversed()),
                ("attack", weapon.attack.filter(|_| method.has(Factor::Attack)).map(Cost::to_f64), way),
                ("range", (!weapon.melee).then(|| weapon.range.to_f64()), way),
            ];
            for (field, value, way) in values {
                let Some(value) = value else { continue };
                for owner in owners(unit.weapons.is_some()) {
                    self.add(&format!("{owner}.{}", weapon.name), field, value, way);
                }
            }
        }
    }
}
