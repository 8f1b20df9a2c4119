//! Events, refusals and odds in words. They are made only where a person will read them.

pub mod attacks;
pub mod cards;
pub mod combats;
pub mod events;
pub mod goals;
pub mod modifiers;
mod places;
pub mod refusals;
pub mod sequence;
pub mod steps;
pub mod weapons;
