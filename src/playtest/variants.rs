//! What a play-test compares.

use super::error::PlaytestError;
use super::tweak::Tweak;
use crate::edit::Edit;
use crate::error::{Error, Result};
use crate::game::{Table, immobile_units};
use crate::names;
use crate::regrid::{Regridded, regrid, tiling_named};
use crate::rules::Rules;
use crate::scenario::Victory;

pub const MOST_VARIANTS: usize = 100;

/// A variant for each item.
#[derive(Clone, Debug)]
pub enum Comparison {
    /// Scenarios, each with what to call it. A single one is a plain play-test.
    Scenarios(Vec<(String, Table)>),
    /// By the names of movement rules.
    Rules(Table, Vec<String>),
    /// By the names that `regrid` takes.
    Tilings(Table, Vec<String>),
    /// [`Tweak::parse_list`] reads these from the text of `--vary`.
    Tweaks(Table, Vec<Tweak>),
}

#[derive(Clone, Debug)]
pub struct Variant {
    pub name: String,
    /// How a sentence about it begins: "Under diagonal-1".
    pub phrase: String,
    /// It has a `victory`, if only an empty one, by which the last side standing wins.
    pub table: Table,
    /// What changed its meaning in the making, in whole sentences.
    pub notes: Vec<String>,
    /// Whether it was laid on another tiling.
    pub is_regridded: bool,
}

pub fn check_variant_count(count: usize) -> Result<()> {
    match count {
        0 => Err(PlaytestError::NoVariants.into()),
        1..=MOST_VARIANTS => Ok(()),
        _ => Err(PlaytestError::TooManyVariants { count, most: MOST_VARIANTS }.into()),
    }
}

impl Comparison {
    /// Each is played from its scenario's set-up. Laying a large board on other tilings takes a while.
    pub fn variants(&self) -> Result<Vec<Variant>> {
        match self {
            Self::Scenarios(all) => each(all, |(name, table)| Variant::of_scenario(name, table)),
            Self::Rules(table, rules) => each(rules, |rule| Variant::under_rule(table, rule)),
            Self::Tilings(table, tilings) => each(tilings, |tiling| Variant::on_tiling(table, tiling)),
            Self::Tweaks(table, tweaks) => each(tweaks, |tweak| Variant::tweaked(table, tweak)),
        }
    }
}

fn each<T>(items: &[T], variant: impl Fn(&T) -> Result<Variant>) -> Result<Vec<Variant>> {
    check_variant_count(items.len())?;
    items.iter().map(variant).collect()
}

fn in_variant(name: &str) -> impl Fn(Error) -> Error {
    move |why| PlaytestError::InVariant { variant: names::clipped(name), why: Box::new(why) }.into()
}

/// An edit that leaves a unit with no way of moving is refused, as `check` would refuse its file.
fn edited(table: &Table, edit: Edit) -> Result<Table> {
    let (edited, _) = edit.applied_to(table)?;
    match immobile_units(edited.rulebook()).into_iter().next() {
        Some(problem) if immobile_units(table.rulebook()).is_empty() => Err(Error::Invalid(problem.message)),
        _ => Ok(edited),
    }
}

impl Variant {
    fn new(name: &str, preposition: &str, table: &Table) -> Result<Self> {
        if table.pieces().is_empty() {
            return Err(PlaytestError::NoUnits.into());
        }
        let table = match table.scenario().victory {
            Some(_) => table.clone(),
            None => Edit::Victory(Some(Victory::default())).applied_to(table)?.0,
        };
        Ok(Self {
            name: name.to_owned(),
            phrase: format!("{preposition} {name}"),
            table,
            notes: Vec::new(),
            is_regridded: false,
        })
    }

    pub(super) fn of_scenario(name: &str, table: &Table) -> Result<Self> {
        Self::new(name, "In", table).map_err(in_variant(name))
    }

    fn under_rule(table: &Table, name: &str) -> Result<Self> {
        let name = &table.scenario().rule(name)?.name;
        let rules = Rules { movement: Some(name.clone()), ..table.scenario().rules.clone() };
        let mut variant = Self::new(name, "Under", &edited(table, Edit::Rules(rules)).map_err(in_variant(name))?)?;
        if table.units().all(|unit| table.stats(unit.id).movement().is_some()) {
            variant
                .notes
                .push("Every unit has a movement rule of its own, which this one does not replace.".to_owned());
        }
        Ok(variant)
    }

    /// On its own tiling the scenario is as it is, with its own rules.
    fn on_tiling(table: &Table, name: &str) -> Result<Self> {
        let tiling = tiling_named(name)?;
        if table.scenario().board.tiling.as_ref() == Some(&tiling) {
            return Self::new(name, "On", table);
        }
        let Regridded { table, notes } = regrid(table, &tiling.into()).map_err(in_variant(name))?;
        Ok(Self { notes, is_regridded: true, ..Self::new(name, "On", &table)? })
    }

    pub(super) fn tweaked(table: &Table, tweak: &Tweak) -> Result<Self> {
        let name = &tweak.to_string();
        let mut variant = Self::new(name, "With", &edited(table, tweak.edit(table)?).map_err(in_variant(name))?)?;
        if tweak.is_overridden(table) {
            variant.notes.push("No unit takes that value from its kind, so this changes nothing.".to_owned());
        }
        Ok(variant)
    }
}
