//! What is lit on the board, and what the pointer would do there.
//!
//! Each overlay is a component with a system that works it out when what it reads has changed. Those about a unit are
//! on that unit's entity.

mod absentees;
mod arcs;
mod battle_line;
mod choices;
mod click;
mod comparison;
mod compose;
mod field_of_view;
mod footing;
mod highlight;
mod hover;
mod last_rolls;
mod later_reach;
mod muting;
mod objectives;
mod pointer;
mod reach;
mod roses;
mod shots;
mod threat;
mod zones;

pub use absentees::{Absentees, arrival_sign, casualty_sign, fate};
pub use click::{Click, join_at, refusal_to_fire, swap_with};
pub use footing::is_stranded;
pub use hover::Hover;
pub use last_rolls::LastRolls;
pub use muting::{HoldTool, Muting};
pub use objectives::{Objectives, flag};
pub use pointer::{MovePointer, Pointer};
pub use shots::{ActiveShots, Offer};
#[cfg(test)]
pub use {arcs::Arcs, reach::Reach, threat::Threat};

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((roses::plugin, reach::plugin, later_reach::plugin, comparison::plugin, zones::plugin));
    app.add_plugins((battle_line::plugin, arcs::plugin, shots::plugin, field_of_view::plugin, threat::plugin));
    app.add_plugins((objectives::plugin, absentees::plugin, choices::plugin, last_rolls::plugin));
    app.add_plugins((muting::plugin, compose::plugin, pointer::plugin, hover::plugin));
}
