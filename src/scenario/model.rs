//! A scenario as data: exactly what a file says, before anything is checked or laid out.

use super::expectation::Expectation;
use super::filter::Filter;
use super::outline::OUTLINE;
use super::play::{Combat, Factor, Modifier, Sequence, Victory};
use super::units::{CounterLook, Kind, Stats, Unit};
use super::weapon::Weapon;
use crate::color::Color;
use crate::error::{Error, Result};
use crate::format::{Document, Outline};
use crate::geometry::{Length, Point};
use crate::grid::{BoardSpec, Place, is_default};
use crate::names;
use crate::rules::{Border, CountingRule, Road, Rules, Terrain, Wind};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// Laying it out raises this to what its fields need.
    #[serde(default = "one")]
    pub version: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: String,
    pub board: BoardSpec,
    #[serde(default, skip_serializing_if = "is_default")]
    pub style: MapStyle,
    #[serde(default, skip_serializing_if = "is_default")]
    pub background: Option<Background>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub counters: Option<CounterLook>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub terrain: Vec<Terrain>,
    /// Rows are shared between copies, so an undo history keeps only those that changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub map: Vec<Arc<str>>,
    /// Laid out as the map is, with a digit for each cell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub heights: Vec<Arc<str>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub borders: Vec<Border>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub roads: Vec<Road>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<Note>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wind: Option<Wind>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub counting: Vec<CountingRule>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: Rules,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sequence: Sequence,
    #[serde(default, skip_serializing_if = "is_default")]
    pub combat: Vec<Combat>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub modifiers: Vec<Modifier>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub victory: Option<Victory>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sides: Vec<Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kinds: Vec<Kind>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub units: Vec<Unit>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub expect: Vec<Expectation>,
}

impl Document for Scenario {
    const TAG: &'static str = "Scenario";
    const VERSION: u32 = 2;
    const OUTLINE: &'static Outline = &OUTLINE;
}

impl Scenario {
    pub fn new(board: BoardSpec) -> Self {
        Self {
            version: one(),
            name: String::new(),
            description: String::new(),
            board,
            style: MapStyle::default(),
            background: None,
            counters: None,
            terrain: Vec::new(),
            map: Vec::new(),
            heights: Vec::new(),
            borders: Vec::new(),
            roads: Vec::new(),
            notes: Vec::new(),
            wind: None,
            counting: Vec::new(),
            rules: Rules::default(),
            sequence: Sequence::default(),
            combat: Vec::new(),
            modifiers: Vec::new(),
            victory: None,
            sides: Vec::new(),
            kinds: Vec::new(),
            units: Vec::new(),
            expect: Vec::new(),
        }
    }

    /// The built-in rules, less any that this scenario replaces, and then its own.
    pub fn all_rules(&self) -> impl Iterator<Item = &CountingRule> + Clone {
        let is_kept = |known: &&CountingRule| !self.counting.iter().any(|own| names::same(&own.name, &known.name));
        CountingRule::built_in().iter().filter(is_kept).chain(&self.counting)
    }

    pub fn rule(&self, name: &str) -> Result<&CountingRule> {
        if let Some(rule) = self.all_rules().find(|rule| rule.name == name) {
            return Ok(rule);
        }
        let rules: Vec<&CountingRule> = self.all_rules().collect();
        Ok(rules[names::find("rule", name, rules.iter().map(|rule| rule.name.as_str()))?])
    }

    /// Those of the kinds, and then the units' own.
    pub fn listed_weapons(&self) -> impl Iterator<Item = &Weapon> {
        let of_kinds = self.kinds.iter().flat_map(|kind| &kind.weapons);
        of_kinds.chain(self.units.iter().flat_map(|unit| unit.weapons.iter().flatten()))
    }

    /// `None` for a plain shot.
    pub fn combat_of(&self, weapon: &Weapon) -> Option<&Combat> {
        let name = weapon.combat.as_ref()?;
        self.combat.iter().find(|combat| names::same(&combat.name, name))
    }

    /// If so, a table may have rows beyond those of its dice.
    pub fn modifies_rolls(&self) -> bool {
        self.modifiers.iter().any(|modifier| modifier.on == Some(Factor::Roll))
    }

    pub fn kind_of(&self, unit: &Unit) -> Option<&Kind> {
        let name = unit.kind.as_ref()?;
        self.kinds
            .iter()
            .find(|kind| kind.name == *name)
            .or_else(|| self.kinds.iter().find(|kind| names::same(&kind.name, name)))
    }

    /// The unit need not be one of the scenario's yet.
    pub fn stats<'a>(&'a self, unit: &'a Unit) -> Stats<'a> {
        Stats { unit, kind: self.kind_of(unit) }
    }

    /// Each name of a filter that the scenario does not have, by its place in the list.
    pub fn filter_mistakes(&self, filter: &Filter) -> impl Iterator<Item = (usize, Error)> {
        let choices = self.filter_choices();
        filter.0.iter().enumerate().filter_map(move |(place, name)| {
            Some((place, names::find("unit, kind, tag or side", name, choices.iter().copied()).err()?))
        })
    }

    /// The first mistake is the error.
    pub fn check_filter(&self, filter: &Filter) -> Result<()> {
        self.filter_mistakes(filter).next().map_or(Ok(()), |(_, error)| Err(error))
    }

    /// Every name that a filter may hold, once: the sides, the kinds, the tags and then the units.
    pub fn filter_choices(&self) -> Vec<&str> {
        let Self { sides, kinds, units, .. } = self;
        let all = (sides.iter().map(|side| &side.name))
            .chain(units.iter().map(|unit| &unit.side))
            .chain(kinds.iter().map(|kind| &kind.name))
            .chain(kinds.iter().flat_map(|kind| &kind.tags))
            .chain(units.iter().flat_map(|unit| &unit.tags))
            .chain(units.iter().map(|unit| &unit.name));
        let mut seen = FxHashSet::default();
        all.map(String::as_str).filter(|name| !name.is_empty() && seen.insert(names::fold(name))).collect()
    }
}

fn one() -> u32 {
    1
}

/// A picture under the grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Background {
    /// From the scenario's folder, as typed.
    pub picture: String,
    /// Its height follows from the picture's own proportions.
    pub width: Length,
    /// Where its top left corner lies on the table.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Point,
}

/// How the ground is drawn in colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum MapStyle {
    /// Each cell in its terrain's colour, with a few symbols.
    #[default]
    Flat,
    /// A landscape, under the grid.
    Atlas,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    pub at: Place,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Side {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub color: Option<Color>,
}
