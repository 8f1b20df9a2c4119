//! Combat. A [`shot::Shot`] is an attack with all its terms worked out; a throw of its dice gives a verdict; and that
//! is suffered. The odds go over every throw with the same code.

pub mod aftermath;
pub mod matchup;
pub mod odds;
pub mod outlook;
pub mod resolve;
pub mod shot;
mod targeting;
pub mod terms;
pub mod throwing;
