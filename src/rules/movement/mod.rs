//! Movement: where a move can end, by which way, and why not.
//!
//! A [`Profile`] is compiled once into a [`MoveTable`] of transitions between (cell, facing, rule state). A
//! [`MoveQuery`] puts a unit on it among the others, and one search answers reach, path, range and comparison.

mod batch;
mod contact;
mod course;
mod explain;
mod first_steps;
mod forced;
mod forces;
mod ground_costs;
mod leaps;
mod legal;
mod mover;
mod nodes;
mod path;
mod prices;
mod profile;
mod progress;
mod query;
mod queue;
mod reach;
mod recipe;
mod route;
mod search;
mod slopes;
mod states;
mod stepper;
mod straightest;
mod table;
mod ticks;
mod tie_order;
mod transition;
mod transitions;
mod windward;
mod working;

pub use contact::{Retreat, add_joined_ground, can_advance, is_unwalled, way_back};
pub use explain::MoveRefusal;
pub use first_steps::for_each_first_step;
pub use forces::{Absence, Forces, Piece, SideId, UnitId, ZoneShape};
pub use legal::{Ending, for_each_cell_passed, legal_move, legal_route, move_at_any_cost};
pub use mover::Mover;
pub use path::cost_to;
pub use profile::Profile;
pub use progress::Progress;
pub use query::MoveQuery;
pub use reach::Reach;
pub use route::{Route, Step};
pub use table::MoveTable;
pub use windward::{can_gain_to_windward, facing_in_irons};
