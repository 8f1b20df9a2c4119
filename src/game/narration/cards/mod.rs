//! An attack's odds and an action's dice, set out line by line to be shown beside the board.

mod line;
mod odds;
mod rolls;

pub use line::{Die, Line, Reading};
pub use odds::{heading as attack_heading, odds, percent};
pub use rolls::Rolls;
