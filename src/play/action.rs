//! What a player can do, as a saved game records it.

use crate::geometry::Bearing;
use crate::grid::{Place, is_default};
use crate::rules::Cost;
use serde::{Deserialize, Serialize};

/// `dice` is empty until the action is played; on a replay the same must come up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Action {
    /// Units that move together. If one cannot, none does.
    Move {
        orders: Vec<Order>,
        /// Ignores the rules and whose turn it is.
        #[serde(default, skip_serializing_if = "is_default")]
        free: bool,
    },
    Fire {
        unit: String,
        weapon: String,
        target: String,
        #[serde(default)]
        dice: Vec<u8>,
    },
    Roll {
        count: u32,
        sides: u8,
        #[serde(default)]
        dice: Vec<u8>,
    },
    EndTurn,
    /// The rest of the game is played under another movement rule.
    UseRule(String),
    SetAllowance {
        unit: String,
        allowance: Cost,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub unit: String,
    pub to: Place,
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: Option<Bearing>,
}
