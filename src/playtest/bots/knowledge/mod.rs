//! What follows from a rulebook, worked out when first asked for and then remembered.
//!
//! Every answer depends on its question alone. So a memory that is full can be wiped, and a bot that has played a
//! thousand games plays the next as a new one would.

pub mod appraisals;
pub mod arms;
pub mod atlas;
mod cell_map;
mod graph;
pub mod lines;
mod narrows;
pub mod stakes;
mod store;
pub mod threats;

pub use store::Knowledge;
