//! Play: the panel for a game, the cards over the board, and clicks and keys on it.

mod attacks;
mod card;
mod computer;
mod die;
mod ending;
mod floating;
mod hints;
mod input;
mod key;
mod log;
mod panel;
mod prompts;
mod review;
mod standing;
mod turn_bar;
pub mod turning;
mod unit_panel;

pub use floating::show as float_cards;
pub use input::{box_start, handle as handle_input};
pub use key::{counter_marks, legend};
pub use log::pinned as pinned_log;
pub use panel::{DiceCup, show as panel};
pub use prompts::keys;
pub use review::{KEYS as REVIEW_KEYS, handle as handle_review_input, show as review_panel};
