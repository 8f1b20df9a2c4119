//! Something larger than the paper, on sheets to join.

pub mod marks;
pub mod spread;
pub mod strips;
