//! Events, refusals and odds in words. They are made only where a person will read them.

pub mod attacks;
pub mod cards;
#[allow(dead_code)]
pub mod combats;
pub mod events;
pub mod goals;
#[allow(dead_code)]
pub mod modifiers;
pub mod refusals;
pub mod sequence;
#[allow(dead_code)]
pub mod weapons;
