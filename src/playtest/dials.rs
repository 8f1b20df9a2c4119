//! The small changes that balancing may try.

use super::fields::goal_name;
use super::tweak::{Tweak, VICTORY};
use crate::game::Table;
use crate::geometry::number::trimmed;
use crate::rules::{Cost, SideId, UnitId};
use crate::scenario::{Factor, Goal, Method, Victory};
use rustc_hash::FxHashSet;
use std::cmp::Ordering;

/// One value of the scenario, and one way to turn it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

/// A unit's values are turned towards evening the game for `side`; or both ways, if it is neither ahead nor behind.
///
/// There may be too many to try, so victory and the kinds come first, and then a unit of each side in turn.
pub fn dials(table: &Table, side: SideId, standing: Ordering, steps: u32) -> Vec<Dial> {
    let mut dials = Dials { table, steps, found: Vec::new(), seen: FxHashSet::default() };
    if let Some(victory) = &table.scenario().victory {
        dials.add_victory(victory);
    }
    let ways: &[Way] = match standing {
        Ordering::Less => &[Way::Up],
        Ordering::Equal => &[Way::Up, Way::Down],
        Ordering::Greater => &[Way::Down],
    };
    let mut counts = vec![0; table.sides().len()];
    let mut units = Vec::new();
    for unit in table.state().units() {
        counts[table.side_of(unit).0] += 1;
        units.push((counts[table.side_of(unit).0], unit));
    }
    units.sort_unstable();
    for scope in [Scope::Kind, Scope::Unit] {
        for &(_, unit) in &units {
            for &way in ways {
                dials.add_unit(unit, scope, if table.side_of(unit) == side { way } else { way.reversed() });
            }
        }
    }
    dials.found
}

/// Whose value is turned: that of all the unit's kind, or its own.
#[derive(Clone, Copy)]
enum Scope {
    Kind,
    Unit,
}

struct Dials<'t> {
    table: &'t Table,
    steps: u32,
    found: Vec<Dial>,
    seen: FxHashSet<Dial>,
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
        if !dial.values.is_empty() && self.seen.insert(dial.clone()) {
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

    /// `way` is up to make it stronger.
    fn add_unit(&mut self, id: UnitId, scope: Scope, way: Way) {
        let table = self.table;
        let stats = table.stats(id);
        let unit = stats.unit;
        let is_shared = table.set_up().unit_kinds[id.0].is_some_and(|kind| table.units_of_kind(kind).nth(1).is_some());
        let owner = |is_own: bool| match scope {
            Scope::Kind => stats.kind.filter(|_| is_shared && !is_own).map(|kind| &kind.name),
            Scope::Unit => Some(&unit.name),
        };

        let moves = Some(stats.allowance()).filter(|allowance| !allowance.is_zero());
        let values = [
            ("strength", Some(f64::from(stats.strength())), unit.strength.is_some(), way),
            ("allowance", moves.map(Cost::to_f64), unit.allowance.is_some(), way),
            ("defence", stats.defence().map(Cost::to_f64), unit.defence.is_some(), way),
            ("save", stats.save().map(f64::from), unit.save.is_some(), way.reversed()),
            ("arrives", unit.arrives.map(f64::from), true, way.reversed()),
        ];
        for (field, value, is_own, way) in values {
            if let Some((owner, value)) = owner(is_own).zip(value) {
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
                if let Some((owner, value)) = owner(unit.weapons.is_some()).zip(value) {
                    self.add(&format!("{owner}.{}", weapon.name), field, value, way);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kinds_come_first_and_then_the_sides_take_turns_at_being_evened() {
        let unit = |name, side, col| format!(r#"(name: "{name}", side: "{side}", kind: "foot", at: ({col}, 0))"#);
        let units = [unit("A", "Blue", 0), unit("B", "Blue", 1), unit("Y", "Red", 2), unit("Z", "Green", 3)].join(", ");
        let table = Table::parse(&format!(
            r#"(board: (tiling: Square, shape: Rect(cols: 4, rows: 1)), kinds: [(name: "foot", strength: 20)], units: [{units}])"#
        ));
        let dials = dials(&table.unwrap(), SideId(0), Ordering::Less, 1);
        let tweaks: Vec<String> = dials.iter().flat_map(Dial::tweaks).map(|tweak| tweak.to_string()).collect();
        let wanted = ["foot=22", "foot=18", "A=22", "Y=18", "Z=18", "B=22"].map(|text| text.replace('=', ".strength="));
        assert_eq!(tweaks, wanted);
    }
}
