//! Turns, combat and victory, checked and with ids for all their names.

mod combats;
mod goals;
mod modifiers;
mod phases;
mod play_rules;
mod resolver;
mod weapons;

pub use combats::{CombatId, CombatRule, Method, OpposedCodes, ResultId};
pub use goals::{Aim, GoalRule, VictoryRule};
pub use modifiers::{Asks, ModifierRule, Test};
pub use phases::PhaseRule;
pub use play_rules::PlayRules;
pub use resolver::Resolver;
