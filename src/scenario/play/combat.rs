//! The ways to resolve an attack.

use crate::grid::is_default;
use crate::rules::{Amount, Cost, DiceRoll};
use serde::{Deserialize, Serialize};

/// The code that needs no result.
pub const NO_EFFECT: &str = "-";

/// A table pasted from a rulebook may have any dash.
pub fn is_no_effect(code: &str) -> bool {
    [NO_EFFECT, "–", "—", "−"].contains(&code.trim())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Combat {
    pub name: String,
    pub roll: Roll,
    /// A target that stands its ground answers at once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub strike_back: bool,
    /// Several units may attack together, and a whole stack defends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub combine: bool,
    /// What the codes of a table or an opposed roll mean.
    #[serde(default, skip_serializing_if = "is_default")]
    pub results: Vec<CombatResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Roll {
    /// The weapon's dice, each of which may hit.
    Pool {
        #[serde(default = "six")]
        sides: u8,
        /// The faces that push the target back a cell.
        #[serde(default, skip_serializing_if = "is_default")]
        retreats_on: Vec<u8>,
        /// Each saved hit pushes it back a cell.
        #[serde(default, skip_serializing_if = "is_default")]
        saved_retreat: bool,
    },
    /// The target loses the total.
    Total {
        #[serde(default)]
        dice: DiceRoll,
    },
    /// Attack against defence picks a column, and the dice a row.
    Table {
        #[serde(default)]
        by: TableBy,
        #[serde(default)]
        dice: DiceRoll,
        columns: Vec<String>,
        /// One for each total from the lowest, with a code for each column.
        rows: Vec<String>,
    },
    /// Both roll, and add their attack and their defence. Each field is a code, as the attacker sees it.
    Opposed {
        #[serde(default)]
        dice: DiceRoll,
        #[serde(default = "defender_eliminated")]
        doubles: String,
        #[serde(default = "defender_retreats")]
        wins: String,
        #[serde(default = "no_effect")]
        ties: String,
        #[serde(default = "attacker_retreats")]
        loses: String,
        #[serde(default = "attacker_eliminated")]
        doubled: String,
    },
}

impl Roll {
    /// That of a weapon that names no combat.
    pub const PLAIN: &Self = &Self::Pool { sides: 6, retreats_on: Vec::new(), saved_retreat: false };
}

fn six() -> u8 {
    6
}

fn defender_eliminated() -> String {
    "DE".to_owned()
}

fn defender_retreats() -> String {
    "DR".to_owned()
}

fn no_effect() -> String {
    NO_EFFECT.to_owned()
}

fn attacker_retreats() -> String {
    "AR".to_owned()
}

fn attacker_eliminated() -> String {
    "AE".to_owned()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableBy {
    #[default]
    Odds,
    Difference,
}

impl TableBy {
    /// The least ratio or difference that reaches a column.
    pub fn read_heading(self, heading: &str) -> Option<Amount> {
        if self == Self::Difference {
            return heading.parse().ok();
        }
        let (attack, defence) = heading.split_once(':')?;
        let ratio = attack.parse::<Cost>().ok()?.divided_by(defence.parse().ok()?)?;
        Amount::of(ratio).ok()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Result")]
pub struct CombatResult {
    pub code: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub target: Effect,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attacker: Effect,
}

/// What befalls one party to an attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    /// Strength.
    #[serde(skip_serializing_if = "is_default")]
    pub lose: u32,
    /// Cells.
    #[serde(skip_serializing_if = "is_default")]
    pub retreat: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub destroy: bool,
    /// It cannot move or attack until the end of its side's next turn to begin.
    #[serde(skip_serializing_if = "is_default")]
    pub pin: bool,
    /// The attacker may take the target's cell.
    #[serde(skip_serializing_if = "is_default")]
    pub advance: bool,
}
