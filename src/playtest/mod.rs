//! Automatic play: the bots, thousands of games of one variant against another, and what they show.
//!
//! A [`Comparison`] makes the variants, a [`Playtest`] plays them, and its [`Results`] give an [`Answer`] in words.

mod answer;
mod balance;
mod bots;
mod credit;
mod dials;
mod distinct;
mod error;
mod fields;
mod ledger;
mod one_side;
mod open_ground;
mod players;
mod record;
mod recorder;
mod results;
mod run;
mod seeds;
mod settings;
mod statistics;
mod tally;
#[cfg(test)]
mod tests;
mod tweak;
mod variables;
mod variants;

pub use answer::{Answer, grouped};
pub use balance::{Balance, Remedy, balance};
pub use bots::{Bot, Decision, Level, MOST_TURNS};
pub use one_side::play_one_side;
pub use results::{Results, SideResults, UnitResults, VariantResults};
pub use run::Playtest;
pub use settings::{Levels, PlaytestSettings};
pub use statistics::{Difference, Rate};
pub use tally::CellTally;
pub use tweak::Tweak;
pub use variables::{Holder, Variable};
pub use variants::{Comparison, Variant, check_variant_count};
