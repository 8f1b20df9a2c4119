//! Answers drawn over a board.

mod on_atlas;
pub mod overlay;
pub mod wash;
