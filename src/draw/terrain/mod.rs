//! The board itself: terrain, heights, grid lines, borders and roads, the wind, and the key to them.

pub mod borders_and_roads;
pub mod bridges;
pub mod fills;
pub mod grid_lines;
pub mod legend;
pub mod looks;
pub mod motif;
pub mod pattern;
pub mod relief;
pub mod swatch;
pub mod wind_rose;
