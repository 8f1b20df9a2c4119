//! Events, refusals and odds in words. They are made only where a person will read them.

pub mod attacks;
pub mod events;
pub mod goals;
pub mod lists;
pub mod refusals;
pub mod sequence;
