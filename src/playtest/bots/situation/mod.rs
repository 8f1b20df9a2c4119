//! What everything is worth to one side, as things stand.

mod assessment;
pub mod clock;
pub mod errands;
mod objectives;
mod view;
mod worths;

pub use assessment::{Foe, Situation};
