//! Every change as a command: edits to a scenario, actions in a game, and the history that undoes both.

mod action;
mod combat;
mod dice;
mod edit;
mod forecast;
mod game;
mod history;
mod position;
mod presets;
mod reshape;
#[cfg(test)]
mod tests;

pub use action::{Action, Order};
pub use combat::Shot;
pub use edit::{Edit, unused_name};
pub use forecast::{later_reach, threat};
pub use game::{Game, GameFile};
pub use history::{Change, Gesture, History};
pub use position::Position;
pub use presets::{ready_borders, ready_roads, ready_symbols, ready_terrain, ready_unit};
pub use reshape::Reshaping;
