//! A weapon, as a file says it.

use crate::geometry::Angle;
use crate::grid::is_default;
use crate::names;
use crate::rules::Cost;
use serde::{Deserialize, Serialize};

fn is_one(value: &u32) -> bool {
    *value == 1
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weapon {
    pub name: String,
    /// The name of the way in which it is resolved; a plain pool when absent.
    #[serde(skip_serializing_if = "is_default")]
    pub combat: Option<String>,
    /// It reaches only a neighbour, whatever its range.
    #[serde(skip_serializing_if = "is_default")]
    pub melee: bool,
    pub range: Cost,
    pub arc: Angle,
    #[serde(skip_serializing_if = "is_default")]
    pub offset: Angle,
    #[serde(skip_serializing_if = "is_one")]
    pub dice: u32,
    /// It throws its dice once for each point of the unit's strength.
    #[serde(skip_serializing_if = "is_default")]
    pub per_strength: bool,
    pub hits_on: u8,
    /// For a table or an opposed roll; the unit's strength when absent.
    #[serde(skip_serializing_if = "is_default")]
    pub attack: Option<Cost>,
    /// Nearer ranges at which it hits more easily, or less.
    #[serde(skip_serializing_if = "is_default")]
    pub bands: Vec<Band>,
}

impl Default for Weapon {
    fn default() -> Self {
        Self {
            name: "Weapon".to_owned(),
            combat: None,
            melee: false,
            range: Cost::ONE,
            arc: Angle::FULL,
            offset: Angle::default(),
            dice: 1,
            per_strength: false,
            hits_on: 4,
            attack: None,
            bands: Vec::new(),
        }
    }
}

impl Weapon {
    pub const MOST_DICE: u32 = 1000;

    pub fn uses(&self, combat: &str) -> bool {
        self.combat.as_ref().is_some_and(|own| names::same(own, combat))
    }

    /// The place of the shortest band that reaches so far.
    pub fn band_at(&self, range: Cost) -> Option<usize> {
        let reaching = self.bands.iter().enumerate().filter(|(_, band)| range <= band.range);
        reaching.min_by_key(|(_, band)| band.range).map(|(place, _)| place)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub name: String,
    pub range: Cost,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hits_on: Option<u8>,
}
