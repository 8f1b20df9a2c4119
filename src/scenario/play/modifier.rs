//! What makes an attack better or worse, and when.

use crate::grid::is_default;
use crate::rules::{Amount, Aspect, Cost};
use crate::scenario::filter::Filter;
use serde::{Deserialize, Serialize};

/// It applies to an attack for which all of `when` holds, and not all of `unless`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Conditions,
    /// With no condition, it excludes nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unless: Conditions,
    #[serde(default, skip_serializing_if = "is_default")]
    pub on: Option<Factor>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub add: Option<Amount>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub times: Option<Amount>,
    /// The attack is not allowed at all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forbid: bool,
}

impl Modifier {
    /// One that applies to every attack.
    pub fn adding(name: &str, on: Factor, add: Amount) -> Self {
        Self {
            name: name.to_owned(),
            when: Conditions::default(),
            unless: Conditions::default(),
            on: Some(on),
            add: Some(add),
            times: None,
            forbid: false,
        }
    }
}

/// What a modifier changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Factor {
    /// How many a pool has.
    Dice,
    /// The score that a pool's dice hit on.
    Needs,
    Attack,
    Defence,
    /// The shift along a table.
    Column,
    /// The total of the attacker's dice.
    Roll,
    /// The target's.
    Losses,
}

/// Of a list, any entry will do. One that is empty asks nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conditions {
    #[serde(skip_serializing_if = "is_default")]
    pub attacker: Option<Filter>,
    #[serde(skip_serializing_if = "is_default")]
    pub target: Option<Filter>,
    #[serde(skip_serializing_if = "is_default")]
    pub weapon: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub combat: Vec<String>,
    /// Terrains.
    #[serde(skip_serializing_if = "is_default")]
    pub attacker_in: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub target_in: Vec<String>,
    /// Borders between the two, who are then edge neighbours.
    #[serde(skip_serializing_if = "is_default")]
    pub across: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub aspect: Vec<Aspect>,
    #[serde(skip_serializing_if = "is_default")]
    pub turns: Vec<u32>,
    /// The range is no more than this.
    #[serde(skip_serializing_if = "is_default")]
    pub within: Option<Cost>,
    /// It is more than this.
    #[serde(skip_serializing_if = "is_default")]
    pub beyond: Option<Cost>,
    /// The attacker has left a cell since this side's turn began.
    #[serde(skip_serializing_if = "is_default")]
    pub moved: Option<bool>,
    /// The target is higher.
    #[serde(skip_serializing_if = "is_default")]
    pub uphill: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub downhill: Option<bool>,
    /// At least so many other friends of the attacker are edge neighbours of the target.
    #[serde(skip_serializing_if = "is_default")]
    pub helpers: Option<u32>,
}
