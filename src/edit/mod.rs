//! Changes to a scenario, what they carry along with them, and the history that undoes edits and play alike.

mod cell_map;
mod cells;
mod combat;
mod crossings;
mod draft;
mod edits;
mod error;
mod goals;
mod heights;
mod history;
mod identity;
mod kinds;
mod lines;
mod mentions;
mod pictures;
mod presets;
mod replay;
mod reshape;
mod rule_sets;
mod sides;
mod terrain;
#[cfg(test)]
mod tests;
mod units;

pub use combat::{CombatSheet, PastedTable, ResultsGrid, RollKind, highest_score, ready_modifiers, with_combat};
pub use crossings::{Crossing, bridge, ford};
pub use edits::Edit;
pub use history::{Change, Gesture, History, Lineage};
pub use identity::{Successors, renamed, unused_name};
pub use kinds::beyond_a_unit;
pub use pictures::Pictured;
#[cfg(test)]
pub use presets::ready_unit;
pub use presets::{
    launched_on, ready_borders, ready_kinds, ready_rigs, ready_roads, ready_terrain, ready_turning, ready_wind,
};
pub use reshape::Reshaping;
pub use rule_sets::ready_rule_sets;
