//! Each unit of the scenario as an entity, which lasts for as long as the scenario has that unit.

mod components;
mod counters;
mod glide;
mod marks;
mod pictures;
mod placement;
mod roster;
mod selection;

pub use components::{BoardUnit, Selected};
#[cfg(test)]
pub use components::{Facing, Pose, Seat};
pub use counters::Counters;
pub use glide::Glide;
pub use marks::ReadyUnits;
pub use pictures::UnitSprites;
#[cfg(test)]
pub use roster::Roster;
pub use selection::ActiveUnit;

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((roster::plugin, selection::plugin, placement::plugin, glide::plugin));
    app.add_plugins((marks::plugin, pictures::plugin, counters::plugin));
}
