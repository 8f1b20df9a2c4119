//! Where a unit had best go.

mod danger;
mod hunt;
mod openings;
mod scout;
mod spot;

pub use scout::Scout;
pub use spot::Spot;
