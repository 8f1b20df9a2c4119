//! Heat maps: a figure for each cell of a board, as a shade.

mod map;
mod scale;
#[cfg(test)]
mod tests;

pub use map::HeatMap;
pub use scale::{HeatScale, Ramp};
