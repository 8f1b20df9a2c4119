//! The atlas style: a board drawn as a landscape.
//!
//! Cells are sampled on a fine lattice that is fixed to the board, blurred, and traced again, which merges them into
//! natural shapes on any tiling. All chance is fixed to the board too. So any region can be drawn by itself and meets
//! its neighbours exactly, and an edit changes only what is near it. Lengths here are in cells.

mod contour;
mod courses;
mod cover;
mod hachures;
mod land;
mod landscape;
mod layers;
mod noise;
mod ribbons;
mod samples;
mod stamps;
mod survey;
mod swatches;
#[cfg(test)]
mod tests;
mod town;
mod ways;
