//! The scenario sheet: one page with the map, the key, the briefing, the forces, victory and a turn track.

pub mod briefing;
mod compass;
pub mod counter_guide;
pub mod forces;
pub mod key;
pub mod map;
pub mod masthead;
pub mod page;
mod plan;
mod sections;
#[cfg(test)]
mod tests;
pub mod turn_track;
