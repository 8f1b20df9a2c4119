//! A counting rule against the true circle, fit for a rulebook; and the bars and lines of a report.

mod axis;
mod bars;
mod by_turn;
mod clearing;
mod diagram;
mod shading;

pub use axis::Axis;
pub use bars::{Bar, BarChart, BarColumn, BarGroup, BarRow};
pub use by_turn::{Series, TurnChart};
pub use diagram::Diagram;
pub use shading::Shading;

#[cfg(test)]
mod tests;
