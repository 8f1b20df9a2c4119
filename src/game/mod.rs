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
pub mod tests;
mod turn_rolls;
mod turn_start;
mod umpire;
mod warnings;

pub use action::{Action, Allies, Attack, Order, RuleId, WeaponId};
pub use apply::{apply, start};
pub use combat::aftermath::with_retreat;
pub use combat::matchup::{Matchup, Party, Slope};
pub use combat::odds::{Odds, Toll};
pub use combat::outlook::{Fate, Outlook};
pub use combat::shot::{Shot, Support, all_allies, allied_attack, attack_value, defence_value};
pub use combat::terms::DIE_SIDES;
pub use dice::Dice;
pub use event::{Event, Fired, Moved};
pub use expectations::failed_expectations;
pub use forecast::{later_reach, threat};
pub use hindsight::{Forbidden, forbidden_by};
pub use legal_actions::{actions, must_move, must_move_in_phase};
pub use permission::{check_may, check_ready};
pub use position::Position;
pub use prospects::Opening;
pub use queries::{Subject, Who};
pub use record::{Game, Log};
pub use rulebook::Rulebook;
#[cfg(test)]
pub use saved::LoggedOrder;
pub use saved::{GameFile, LoggedAction};
pub use state::{OrderedRetreat, Pin, State};
pub use table::{Table, UnitInfo};
pub use warnings::{immobile_units, warnings};
