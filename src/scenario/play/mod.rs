//! Turns, combat and victory, as a file says them.

mod combat;
mod modifier;
mod sequence;
mod victory;

pub use combat::{Combat, CombatResult, Effect, NO_EFFECT, Roll, TableBy, is_no_effect};
pub use modifier::{Conditions, Factor, Modifier};
pub use sequence::{Deed, Initiative, Orders, Phase, Sequence};
pub use victory::{Goal, Points, Victory};
