//! Units as they stand on the board.

pub mod badge;
pub mod counter;
pub mod objective;
pub mod symbol;
