//! Units as they stand on the board, and the markers that go with them.

pub mod badge;
pub mod block;
pub mod body;
pub mod counter;
pub mod disc;
pub mod face;
pub mod objective;
mod of_scene;
pub mod pictogram;
pub mod pictures;
mod square;
pub mod stack;
pub mod symbol;
mod tab;
#[cfg(test)]
mod tests;
