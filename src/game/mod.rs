//! The game: a [`Rulebook`] that never changes, a small [`State`], and two operations on them.
//!
//! [`actions`] lists what may be done and [`apply`] does it. A [`Table`] is a rulebook and a state with the questions
//! that people ask of them, and a [`Game`] adds the dice and the log.

mod action;
mod apply;
mod combat;
mod dice;
mod event;
mod expectations;
mod forecast;
mod hindsight;
mod journal;
mod legal_actions;
mod movement_warnings;
mod moves;
pub mod narration;
mod permission;
mod play_warnings;
mod position;
mod prospects;
mod queries;
mod record;
mod refusal;
mod rulebook;
mod saved;
mod scoring;
mod sequence;
mod sight_warnings;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod turn_rolls;
mod turn_start;
mod umpire;
mod warnings;

pub use action::{Action, Allies, Attack, Order, RuleId, WeaponId};
pub use combat::odds::{Odds, Toll};
pub use combat::terms::DIE_SIDES;
pub use expectations::failed_expectations;
pub use forecast::{later_reach, threat};
pub use hindsight::{Forbidden, forbidden_by};
pub use prospects::Opening;
pub use queries::{Subject, Who};
pub use record::{Game, Log};
#[cfg(test)]
pub use saved::LoggedOrder;
pub use saved::{GameFile, LoggedAction};
pub use table::{Table, UnitInfo};
pub use warnings::{immobile_units, warnings};
