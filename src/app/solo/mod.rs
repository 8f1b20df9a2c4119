//! The computer as an opponent, and as an adviser.
//!
//! Both ask the one [`thinker::Thinker`], which works off the main thread and keeps an answer only for as long as the
//! position that it is about is on the board.

mod advice;
mod hint;
mod opponent;
mod thinker;

pub use hint::{Hint, HintRequest};
pub use opponent::{Activity, Opponent, PlayOn};

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((thinker::plugin, opponent::plugin, hint::plugin));
}
