//! The page of turns and victory.

mod page;
mod sequence_form;

pub use page::show as page;
