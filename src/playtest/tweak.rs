//! One value of a scenario, changed: `Hussars.allowance=5`.

use super::error::PlaytestError;
use super::fields::{
    Field, GOAL_FIELDS, KIND_FIELDS, UNIT_FIELDS, VICTORY_FIELDS, WEAPON_FIELDS, field_named, goal_name,
};
use crate::edit::Edit;
use crate::error::{Error, Result};
use crate::game::Table;
use crate::names;
use crate::rules::UnitId;
use crate::scenario::{Kind, Unit, Weapon};
use std::fmt;

pub const VICTORY: &str = "victory";

/// It is shown as `--vary` takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tweak {
    /// A unit, a kind or `victory`; perhaps followed by a dot and one of its weapons or goals.
    pub name: String,
    pub field: String,
    pub value: String,
}

impl fmt::Display for Tweak {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}={}", self.name, self.field, self.value)
    }
}

#[derive(Clone, Copy)]
enum Owner {
    Unit(UnitId),
    Kind(usize),
    Victory,
}

impl Tweak {
    /// One for each value of `NAME.FIELD=V,V..`.
    pub fn parse_list(text: &str) -> Result<Vec<Self>> {
        let malformed = || Error::from(PlaytestError::NotAVariation { text: names::clipped(text) });
        let (subject, values) = text.rsplit_once('=').ok_or_else(malformed)?;
        let (name, field) = subject.rsplit_once('.').ok_or_else(malformed)?;
        let tweak = |value: &str| match [name, field, value].map(|part| part.trim().to_owned()) {
            parts if parts.iter().any(String::is_empty) => Err(malformed()),
            [name, field, value] => Ok(Self { name, field, value }),
        };
        values.split(',').map(tweak).collect()
    }

    /// The change as one step that can be undone. Applying it checks the scenario that it makes.
    pub fn edit(&self, table: &Table) -> Result<Edit> {
        match self.owner(table)? {
            (Owner::Unit(unit), weapon) => Ok(Edit::ChangeUnit(unit, self.changed_unit(table, unit, weapon)?)),
            (Owner::Kind(place), weapon) => self.kind_edit(table, place, weapon),
            (Owner::Victory, goal) => self.victory_edit(table, goal),
        }
    }

    /// Whether it is about a kind, and no unit takes that value from the kind.
    pub(super) fn is_overridden(&self, table: &Table) -> bool {
        let Ok((Owner::Kind(place), _)) = self.owner(table) else { return false };
        let has_own = |unit: &Unit| match field_named(UNIT_FIELDS, &self.field) {
            Some(field) => field_named(KIND_FIELDS, field.name).is_some() && field.is_given(unit),
            None => unit.weapons.is_some(),
        };
        table.units_of_kind(place).all(|unit| has_own(table.unit(unit)))
    }

    /// With the name of the weapon or the goal, if one is given. Names may themselves hold dots.
    fn owner(&self, table: &Table) -> Result<(Owner, Option<&str>)> {
        let scenario = table.scenario();
        let units = scenario.units.iter().zip(0..).map(|(unit, id)| (unit.name.as_str(), Owner::Unit(UnitId(id))));
        let kinds = scenario.kinds.iter().zip(0..).map(|(kind, place)| (kind.name.as_str(), Owner::Kind(place)));
        let mut owners: Vec<(&str, Owner)> = units.chain(kinds).collect();
        let is_of_victory =
            field_named(VICTORY_FIELDS, &self.field).is_some() || field_named(GOAL_FIELDS, &self.field).is_some();
        owners.insert(if is_of_victory { 0 } else { owners.len() }, (VICTORY, Owner::Victory));
        let find = |name| names::find("unit or kind", name, owners.iter().map(|&(name, _)| name));

        let splits = self.name.rmatch_indices('.').map(|(dot, _)| (&self.name[..dot], Some(&self.name[dot + 1..])));
        let mut readings = [(self.name.as_str(), None)].into_iter().chain(splits);
        match readings.find_map(|(name, part)| Some((owners[find(name).ok()?].1, part))) {
            Some(found) => Ok(found),
            None => find(self.name.split('.').next().unwrap_or_default()).map(|place| (owners[place].1, None)),
        }
    }

    fn changed_unit(&self, table: &Table, id: UnitId, weapon: Option<&str>) -> Result<Unit> {
        let mut unit = table.unit(id).clone();
        match field_named(UNIT_FIELDS, &self.field) {
            Some(field) if weapon.is_none() => field.set(&mut unit, &self.value)?,
            _ => {
                let weapons = unit.weapons.insert(table.stats(id).weapons().to_vec());
                self.change_weapon(weapons, weapon)?;
            }
        }
        Ok(unit)
    }

    fn kind_edit(&self, table: &Table, place: usize, weapon: Option<&str>) -> Result<Edit> {
        let mut kind: Kind = table.scenario().kinds[place].clone();
        match field_named(KIND_FIELDS, &self.field) {
            Some(field) if weapon.is_none() => field.set(&mut kind, &self.value)?,
            // What only a unit can have is given to each of the kind's.
            None if weapon.is_none() && field_named(UNIT_FIELDS, &self.field).is_some() => {
                let changed = table.units_of_kind(place).map(|unit| Ok((unit, self.changed_unit(table, unit, None)?)));
                return Ok(Edit::ChangeUnits(changed.collect::<Result<_>>()?));
            }
            _ => self.change_weapon(&mut kind.weapons, weapon)?,
        }
        Ok(Edit::ChangeKind(place, kind))
    }

    fn change_weapon(&self, weapons: &mut [Weapon], name: Option<&str>) -> Result<()> {
        let Some(field) = field_named(WEAPON_FIELDS, &self.field) else {
            let own = UNIT_FIELDS.iter().filter(|_| name.is_none()).map(|field| field.name);
            return Err(self.unknown_field(own.chain(WEAPON_FIELDS.iter().map(|field| field.name))));
        };
        let owner = names::clipped(&self.name);
        let place = match (name, &*weapons) {
            (Some(name), _) => names::find("weapon", name, weapons.iter().map(|weapon| weapon.name.as_str()))?,
            (None, []) => return Err(PlaytestError::Unarmed { owner }.into()),
            (None, [_]) => 0,
            (None, [first, ..]) => {
                let example = format!("{owner}.{}.{}", first.name, field.name);
                return Err(PlaytestError::WhichWeapon { owner, example }.into());
            }
        };
        field.set(&mut weapons[place], &self.value)
    }

    fn victory_edit(&self, table: &Table, goal: Option<&str>) -> Result<Edit> {
        let mut victory = table.scenario().victory.clone().unwrap_or_default();
        match goal {
            None => self.field_among(VICTORY_FIELDS)?.set(&mut victory, &self.value)?,
            Some(name) => {
                let place = names::find("goal", name, victory.goals.iter().map(goal_name))?;
                self.field_among(GOAL_FIELDS)?.set(&mut victory.goals[place], &self.value)?;
            }
        }
        Ok(Edit::Victory(Some(victory)))
    }

    fn field_among<T>(&self, fields: &'static [Field<T>]) -> Result<&'static Field<T>> {
        field_named(fields, &self.field).ok_or_else(|| self.unknown_field(fields.iter().map(|field| field.name)))
    }

    fn unknown_field(&self, choices: impl Iterator<Item = &'static str>) -> Error {
        let help = names::suggestion(&self.field, choices);
        PlaytestError::UnknownField { owner: names::clipped(&self.name), field: names::clipped(&self.field), help }
            .into()
    }
}
