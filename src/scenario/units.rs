//! Units and their kinds, as a file says them, and what the two make together.

use super::weapon::Weapon;
use crate::geometry::Bearing;
use crate::grid::{Place, is_default, is_yes, yes};
use crate::rules::{BorderCost, Cost, PointOfSail, Profile, RoadCost, Size, Slopes, TerrainCost, Turning, Wind};
use serde::{Deserialize, Serialize};

/// What some units have in common: horse, foot, boats. A unit's own value wins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub symbol: Option<UnitSymbol>,
    /// For its counter; from the scenario's folder, as typed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub allowance: Option<Cost>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub strength: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub size: Option<Size>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub defence: Option<Cost>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub save: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub movement: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub turning: Option<Turning>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub min_move: Option<u32>,
    /// These replace the whole of the rules'.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slopes: Option<Slopes>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub terrain: Vec<TerrainCost>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub borders: Vec<BorderCost>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub roads: Vec<RoadCost>,
    #[serde(default = "yes", skip_serializing_if = "is_yes")]
    pub uses_roads: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flies: bool,
    #[serde(default = "yes", skip_serializing_if = "is_yes")]
    pub has_zone: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ignores_zones: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sailing: Vec<PointOfSail>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapons: Vec<Weapon>,
}

impl Kind {
    /// One that changes nothing.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            symbol: None,
            picture: None,
            allowance: None,
            strength: None,
            size: None,
            defence: None,
            save: None,
            tags: Vec::new(),
            movement: None,
            turning: None,
            min_move: None,
            slopes: None,
            terrain: Vec::new(),
            borders: Vec::new(),
            roads: Vec::new(),
            uses_roads: true,
            flies: false,
            has_zone: true,
            ignores_zones: false,
            sailing: Vec::new(),
            weapons: Vec::new(),
        }
    }

    /// The `usual` way of moving, with what this kind makes of the ground and the wind.
    pub fn applied_to(&self, usual: Profile, wind: Option<Wind>) -> Profile {
        let mut profile = usual;
        if wind.is_some() && !self.sailing.is_empty() {
            profile.wind = wind;
            profile.sailing.clone_from(&self.sailing);
        }
        if self.flies {
            return Profile { flies: true, uses_roads: false, slopes: Slopes::default(), ..profile };
        }
        Profile {
            terrain_costs: self.terrain.clone(),
            border_costs: self.borders.clone(),
            road_costs: self.roads.clone(),
            uses_roads: self.uses_roads,
            slopes: self.slopes.unwrap_or(profile.slopes),
            ..profile
        }
    }
}

/// Where a value is absent, its kind's counts; [`Stats`] has the outcome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub side: String,
    pub at: Place,
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: Option<Bearing>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub allowance: Option<Cost>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub strength: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub symbol: Option<UnitSymbol>,
    /// For its counter; from the scenario's folder, as typed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Option<String>,
    /// It is off the board until its side's turn of this number, or the first after it in which `at` is free.
    #[serde(default, skip_serializing_if = "is_default")]
    pub arrives: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub size: Option<Size>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub defence: Option<Cost>,
    /// The score on a d6 that cancels a hit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub save: Option<u8>,
    /// Added to its kind's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub movement: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub turning: Option<Turning>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub min_move: Option<u32>,
    /// An empty list takes away its kind's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapons: Option<Vec<Weapon>>,
}

impl Unit {
    /// One with no kind, no facing and no values of its own.
    pub fn plain(name: &str, side: &str, at: Place) -> Self {
        Self {
            name: name.to_owned(),
            side: side.to_owned(),
            at,
            arrives: None,
            facing: None,
            allowance: None,
            strength: None,
            symbol: None,
            picture: None,
            kind: None,
            size: None,
            defence: None,
            save: None,
            tags: Vec::new(),
            movement: None,
            turning: None,
            min_move: None,
            weapons: None,
        }
    }

    /// The same unit in the same place, with all its values left to `kind`.
    pub fn left_to(&self, kind: Option<String>) -> Self {
        Self { kind, facing: self.facing, ..Self::plain(&self.name, &self.side, self.at.clone()) }
    }
}

/// A unit's values at the start: its own, or else its kind's, or else the usual ones.
#[derive(Clone, Copy, Debug)]
pub struct Stats<'a> {
    pub unit: &'a Unit,
    pub kind: Option<&'a Kind>,
}

impl<'a> Stats<'a> {
    pub fn allowance(self) -> Cost {
        self.unit.allowance.or_else(|| self.kind?.allowance).unwrap_or(Cost::ZERO)
    }

    pub fn strength(self) -> u32 {
        self.unit.strength.or_else(|| self.kind?.strength).unwrap_or(1)
    }

    pub fn symbol(self) -> Option<UnitSymbol> {
        self.unit.symbol.or_else(|| self.kind?.symbol)
    }

    pub fn picture(self) -> Option<&'a str> {
        self.unit.picture.as_deref().or_else(|| self.kind?.picture.as_deref())
    }

    pub fn size(self) -> Size {
        self.unit.size.or_else(|| self.kind?.size).unwrap_or(Size::USUAL)
    }

    /// `None` where it is the unit's strength.
    pub fn defence(self) -> Option<Cost> {
        self.unit.defence.or_else(|| self.kind?.defence)
    }

    pub fn save(self) -> Option<u8> {
        self.unit.save.or_else(|| self.kind?.save)
    }

    /// The name of its counting rule; `None` leaves it to the scenario, as for the next two.
    pub fn movement(self) -> Option<&'a str> {
        self.unit.movement.as_deref().or_else(|| self.kind?.movement.as_deref())
    }

    pub fn turning(self) -> Option<Turning> {
        self.unit.turning.or_else(|| self.kind?.turning)
    }

    pub fn min_move(self) -> Option<u32> {
        self.unit.min_move.or_else(|| self.kind?.min_move)
    }

    pub fn weapons(self) -> &'a [Weapon] {
        self.unit.weapons.as_ref().or(self.kind.map(|kind| &kind.weapons)).map_or(&[], Vec::as_slice)
    }

    /// Its kind's, and then its own.
    pub fn tags(self) -> impl Iterator<Item = &'a str> + Clone {
        self.kind.into_iter().flat_map(|kind| &kind.tags).chain(&self.unit.tags).map(String::as_str)
    }

    pub fn has_zone(self) -> bool {
        self.kind.is_none_or(|kind| kind.has_zone)
    }

    pub fn flies(self) -> bool {
        self.kind.is_some_and(|kind| kind.flies)
    }
}

/// The military symbol on a counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Symbol")]
pub enum UnitSymbol {
    Infantry,
    Cavalry,
    Artillery,
    #[serde(alias = "Armor")]
    Armour,
    Mechanised,
    Engineers,
    Archers,
    Headquarters,
    Supply,
    Ship,
    Aircraft,
}

/// What a scenario's counters look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Counters")]
pub enum CounterLook {
    /// Round, with the name on a plate beside it.
    Discs,
    /// Square, with a military symbol.
    #[serde(alias = "NATO")]
    Nato,
    /// A block whose label has a pictogram, and a pip for each point of strength.
    Blocks,
    /// Square, with the unit's `picture`, or else its symbol.
    Pictures,
}
