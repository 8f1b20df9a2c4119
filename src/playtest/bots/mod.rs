//! The computer's players. They learn a game from its rulebook alone, and never see the dice.
//!
//! [`knowledge`] remembers what follows from the rules. A [`situation`] says what everything is worth just now,
//! [`quick`] takes the best-looking option of each unit in turn, and [`strong`] plays the few best out.

mod attacks;
mod bot;
mod chance;
mod knowledge;
mod level;
mod moves;
mod quick;
mod reason;
mod situation;
mod strong;
#[cfg(test)]
mod tests;

pub use bot::{Bot, Decision, Opponents};
pub use level::Level;
pub use situation::clock::MOST_TURNS;
