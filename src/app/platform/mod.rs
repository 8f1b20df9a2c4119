//! All that the window needs of the machine: files, a clock, threads, signals and sleep.
//!
//! Nothing else in the window reaches them, so another platform replaces this folder alone.

mod autosaves;
mod clock;
pub mod disk;
mod error;
mod file_dialog;
mod home;
mod interrupt;
mod preflight;
mod sleep;
mod watcher;
mod worker;

pub use autosaves::{AbandonedAutosave, Autosaver};
pub use clock::Clock;
pub use file_dialog::{FileDialog, Pick};
pub use home::Home;
pub use interrupt::conclude;
pub use preflight::check_display;
pub use sleep::Waker;
pub use watcher::FileWatcher;
pub use worker::{Worker, map_in_parallel, with_heartbeat};

use bevy::prelude::App;

/// Without it the clock stands still, and nothing sleeps.
pub fn plugin(app: &mut App) {
    app.add_plugins((clock::plugin, sleep::plugin, interrupt::plugin));
}
