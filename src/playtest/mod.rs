//! Games played by the computer.

mod bots;

pub use bots::{Bot, Decision, Level, MOST_TURNS, Reason};
