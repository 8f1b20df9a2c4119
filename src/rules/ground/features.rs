//! What can lie on a board: terrain in its cells, borders between them and roads across them.

use crate::color::Color;
use crate::geometry::number::{self, deserialize_by_parsing};
use crate::grid::{Place, is_default};
use crate::names;
use crate::rules::cost::{Cost, one};
use serde::{Deserialize, Serialize};

/// The terrain of a cell that has no other.
pub const CLEAR: &str = "clear";

/// Whether a terrain or a border is named as a ford. By whole words, since many a town's name ends in one.
pub fn is_ford(name: &str) -> bool {
    names::Words::of(name).has_exactly(&["ford", "fords", "shallows"])
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub symbol: Option<char>,
    #[serde(default = "one", skip_serializing_if = "Cost::is_one")]
    pub cost: Cost,
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra: Cost,
    #[serde(default, skip_serializing_if = "is_default")]
    pub impassable: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stops: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocks_sight: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub height: Height,
    /// How far it stands above its ground; when absent, 1 if it blocks sight or obscures.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tall: Option<Height>,
    /// Thin cover, which adds up along a line of sight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub obscures: Cost,
    /// Added to the score needed to hit a unit here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cover: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub color: Option<Color>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pattern: Option<Pattern>,
}

/// The mark that tells a terrain apart without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pattern {
    Plain,
    Trees,
    Waves,
    Hills,
    Peaks,
    Houses,
    Reeds,
    Dots,
    Hatch,
    BackHatch,
    CrossHatch,
    Stripes,
}

/// In levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize)]
#[serde(transparent)]
pub struct Height(#[serde(serialize_with = "number::serialize")] pub f64);

impl Height {
    /// Heights that differ only by the rounding of a sum are level.
    #[inline]
    pub fn is_above(self, other: Self) -> bool {
        self.0 > other.0 + 1e-9
    }
}

impl std::ops::Add for Height {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl std::fmt::Display for Height {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.pad(&number::trimmed(self.0, 3))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a height must be a number")]
pub struct NotAHeight;

impl std::str::FromStr for Height {
    type Err = NotAHeight;

    fn from_str(text: &str) -> Result<Self, NotAHeight> {
        text.parse().ok().filter(|height: &f64| height.is_finite()).map(Self).ok_or(NotAHeight)
    }
}

deserialize_by_parsing!(Height, "a height such as 1");

/// What `heights` adds to a cell's terrain: one digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const HIGHEST: Self = Self(9);

    /// `None` above the highest.
    pub fn new(level: u8) -> Option<Self> {
        Some(Self(level)).filter(|&level| level <= Self::HIGHEST)
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

/// What a terrain does to a move. A kind of unit may have its own for any terrain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Footing")]
pub struct TerrainCost {
    /// The terrain's name.
    pub name: String,
    #[serde(default = "one", skip_serializing_if = "Cost::is_one")]
    pub cost: Cost,
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra: Cost,
    #[serde(default, skip_serializing_if = "is_default")]
    pub impassable: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stops: bool,
}

impl Terrain {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            symbol: None,
            cost: Cost::ONE,
            extra: Cost::ZERO,
            impassable: false,
            stops: false,
            blocks_sight: false,
            height: Height::default(),
            tall: None,
            obscures: Cost::ZERO,
            cover: 0,
            color: None,
            pattern: None,
        }
    }

    pub fn terrain_cost(&self) -> TerrainCost {
        TerrainCost {
            name: self.name.clone(),
            cost: self.cost,
            extra: self.extra,
            impassable: self.impassable,
            stops: self.stops,
        }
    }

    /// How far its top is above its ground, for a sloped line of sight.
    pub fn stands(&self) -> Height {
        self.tall.unwrap_or(Height(if self.blocks_sight || self.is_thin_cover() { 1.0 } else { 0.0 }))
    }

    /// Whether it obscures, and does not block anyway.
    pub fn is_thin_cover(&self) -> bool {
        !self.blocks_sight && !self.obscures.is_zero()
    }

    /// What it does, in a few words.
    pub fn effects(&self) -> String {
        let others = [
            self.blocks_sight.then(|| "blocks sight".to_owned()),
            self.is_thin_cover().then(|| format!("obscures {}", self.obscures)),
            self.tall.map(|tall| format!("{tall} tall")),
            (self.height.0 != 0.0).then(|| format!("height {}", self.height.0)),
            (self.cover > 0).then(|| format!("cover {}", self.cover)),
        ];
        [self.terrain_cost().effects()].into_iter().chain(others.into_iter().flatten()).collect::<Vec<_>>().join(", ")
    }
}

impl TerrainCost {
    pub fn effects(&self) -> String {
        let cost = match (self.cost.is_one(), self.extra == Cost::ZERO) {
            _ if self.impassable => return "impassable".to_owned(),
            (true, true) if self.stops => return "stops a move".to_owned(),
            (_, true) => format!("cost ×{}", self.cost),
            (true, false) => format!("cost +{}", self.extra),
            (false, false) => format!("cost ×{} +{}", self.cost, self.extra),
        };
        if self.stops { cost + ", stops a move" } else { cost }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Border {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra: Cost,
    #[serde(default, skip_serializing_if = "is_default")]
    pub impassable: bool,
    /// `extra` and `impassable` hold only from the first cell of each pair to the second.
    #[serde(default, skip_serializing_if = "is_default")]
    pub one_way: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocks_zones: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocks_sight: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub see_over_adjacent: bool,
    /// How far it stands above the higher of its cells; 1 when absent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tall: Option<Height>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub color: Option<Color>,
    #[serde(default)]
    pub between: Vec<(Place, Place)>,
}

/// What a border does to a move. A kind of unit may have its own for any border.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BorderCost {
    /// The border's name.
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra: Cost,
    #[serde(default, skip_serializing_if = "is_default")]
    pub impassable: bool,
}

impl BorderCost {
    pub fn effects(&self) -> String {
        if self.impassable { "impassable".to_owned() } else { format!("+{} to cross", self.extra) }
    }
}

impl Border {
    /// How far its top is above the higher of its cells, for a sloped line of sight.
    pub fn stands(&self) -> Height {
        self.tall.unwrap_or(Height(1.0))
    }

    pub fn border_cost(&self) -> BorderCost {
        BorderCost { name: self.name.clone(), extra: self.extra, impassable: self.impassable }
    }

    pub fn effects(&self) -> String {
        let mut crossing = self.border_cost().effects();
        if self.one_way {
            crossing += " one way, against its teeth";
        }
        if self.blocks_zones {
            crossing += ", stops zones of control";
        }
        if let Some(tall) = self.tall {
            crossing += &format!(", {tall} tall");
        }
        match (self.blocks_sight, self.see_over_adjacent) {
            (false, _) => crossing,
            (true, false) => crossing + ", blocks sight",
            (true, true) => crossing + ", blocks sight from afar",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Road {
    pub name: String,
    #[serde(default = "one", skip_serializing_if = "Cost::is_one")]
    pub cost: Cost,
    #[serde(default, skip_serializing_if = "is_default")]
    pub color: Option<Color>,
    #[serde(default)]
    pub through: Vec<Place>,
}

/// What a road does to a move. A kind of unit may have its own for any road.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoadCost {
    /// The road's name.
    pub name: String,
    #[serde(default = "one", skip_serializing_if = "Cost::is_one")]
    pub cost: Cost,
}

impl RoadCost {
    pub fn effects(&self) -> String {
        format!("cost ×{} along it", self.cost)
    }
}

impl Road {
    pub fn road_cost(&self) -> RoadCost {
        RoadCost { name: self.name.clone(), cost: self.cost }
    }

    pub fn effects(&self) -> String {
        self.road_cost().effects()
    }
}
