//! Kinds of unit, which the window calls types.

use super::draft::Draft;
use super::error::EditError;
use super::identity::unused_name;
use crate::error::Result;
use crate::names::{self, counted};
use crate::rules::UnitId;
use crate::scenario::{Kind, Stats, Unit};

impl Draft<'_> {
    pub fn add_kind(&mut self, kind: Kind) {
        let name = self.unused_kind_name(&kind.name);
        self.scenario.kinds.push(Kind { name, ..kind });
    }

    pub fn change_kind(&mut self, place: usize, kind: Kind) -> Result<()> {
        let old = self.scenario.kinds.get_mut(place).ok_or(EditError::KindGone)?;
        if old.name != kind.name {
            for unit in self.table.units_of_kind(place) {
                self.scenario.units[unit.0].kind = Some(kind.name.clone());
            }
        }
        *old = kind;
        self.follow_units_in_expectations();
        Ok(())
    }

    /// Its units keep all that a unit can hold, and the remark names the rest.
    pub fn remove_kind(&mut self, place: usize) -> Result<()> {
        let kind = self.table.scenario().kinds.get(place).ok_or(EditError::KindGone)?;
        self.scenario.kinds.remove(place);
        let mut count = 0;
        for unit in self.table.units_of_kind(place) {
            let unit = &mut self.scenario.units[unit.0];
            unit.kind = None;
            take_values(unit, kind);
            count += 1;
        }
        if count > 0 {
            let lost = beyond_a_unit(kind);
            let but = if lost.is_empty() { String::new() } else { format!(", but not its {}", lost.join(", ")) };
            self.remark = Some(format!("The values of {} stay with {}{but}.", kind.name, counted(count, "unit")));
        }
        Ok(())
    }

    /// Every unit that has the same values joins it. None plays any differently.
    pub fn make_kind_of(&mut self, id: UnitId) -> Result<()> {
        let model = self.unit(id)?.clone();
        let name = self.unused_kind_name(&model.name);
        let kind = Kind { name: name.clone(), ..as_kind(self.table.stats(id)) };
        let mut count = 0;
        for (number, unit) in self.scenario.units.iter_mut().enumerate() {
            if (Kind { name: name.clone(), ..as_kind(self.table.stats(UnitId(number))) }) == kind {
                *unit = unit.left_to(Some(name.clone()));
                count += 1;
            }
        }
        if count > 1 {
            self.remark = Some(format!("{count} units have the same values, so they are all of the new type."));
        }
        self.scenario.kinds.push(kind);
        Ok(())
    }

    fn unused_kind_name(&self, wanted: &str) -> String {
        unused_name(wanted, self.scenario.kinds.iter().map(|kind| kind.name.as_str()))
    }
}

/// The kind whose units are like this one with no values of their own.
fn as_kind(stats: Stats) -> Kind {
    let kind = stats.kind.cloned().unwrap_or_else(|| Kind::named(""));
    let mut unit = stats.unit.clone();
    take_values(&mut unit, &kind);
    let Unit { allowance, strength, symbol, size, defence, save, tags, movement, turning, min_move, .. } = unit;
    let weapons = unit.weapons.unwrap_or_default();
    let kind = Kind { picture: unit.picture, ..kind };
    Kind { allowance, strength, symbol, size, defence, save, tags, movement, turning, min_move, weapons, ..kind }
}

/// Makes the unit's own whatever it has left to its kind.
pub(super) fn take_values(unit: &mut Unit, kind: &Kind) {
    unit.allowance = unit.allowance.or(kind.allowance);
    unit.strength = unit.strength.or(kind.strength);
    unit.symbol = unit.symbol.or(kind.symbol);
    unit.size = unit.size.or(kind.size);
    unit.defence = unit.defence.or(kind.defence);
    unit.save = unit.save.or(kind.save);
    unit.turning = unit.turning.or(kind.turning);
    unit.min_move = unit.min_move.or(kind.min_move);
    if unit.picture.is_none() {
        unit.picture.clone_from(&kind.picture);
    }
    if unit.movement.is_none() {
        unit.movement.clone_from(&kind.movement);
    }
    if unit.weapons.is_none() && !kind.weapons.is_empty() {
        unit.weapons = Some(kind.weapons.clone());
    }
    unit.tags.retain(|own| !kind.tags.iter().any(|tag| names::same(tag, own)));
    unit.tags.splice(..0, kind.tags.iter().cloned());
}

/// What the kind has that only a kind can have.
pub fn beyond_a_unit(kind: &Kind) -> Vec<&'static str> {
    let parts = [
        (!kind.terrain.is_empty(), "terrain costs"),
        (!kind.borders.is_empty(), "border costs"),
        (!kind.roads.is_empty() || !kind.uses_roads, "rules for roads"),
        (kind.slopes.is_some(), "slopes"),
        (kind.flies, "flight"),
        (!kind.has_zone || kind.ignores_zones, "rules for zones"),
        (!kind.sailing.is_empty(), "sailing table"),
    ];
    parts.into_iter().filter(|(is_set, _)| *is_set).map(|(_, words)| words).collect()
}
