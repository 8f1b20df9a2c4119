//! The typography of the scenario sheet and the kit. Lengths here are in ems of the body text.

pub mod block;
pub mod galley;
pub mod lines;
pub mod prose;
pub mod table;
pub mod theme;
