//! All that the window needs of the machine: files, a clock, threads, signals and sleep.
//!
//! Nothing else in the window reaches them. `desktop` and `browser` each give the same names, and only this folder
//! knows which of the two it is on.

#[cfg(target_family = "wasm")]
mod browser;
mod clock;
#[cfg(not(target_family = "wasm"))]
mod desktop;
pub mod disk;
mod pick;
mod sleep;
mod worker;

#[cfg(target_family = "wasm")]
use browser as host;
#[cfg(not(target_family = "wasm"))]
use desktop as host;

pub use bevy::platform::time::Instant;
pub use clock::Clock;
pub use host::{
    AbandonedAutosave, Autosaver, CAN_COPY_ITSELF, CAN_QUIT, Clipboard, FileDialog, FileWatcher, Home, RESERVED_KEYS,
    SAVES_BY_DOWNLOAD, blank_page, carried_work, conclude, default_plugins, main_window, operating_system, prepare,
    with_heartbeat,
};
pub use pick::Pick;
pub use sleep::Waker;
pub use worker::{Worker, map_in_parallel};

use bevy::prelude::App;

/// Without it the clock stands still, and nothing sleeps.
pub fn plugin(app: &mut App) {
    app.add_plugins((clock::plugin, sleep::plugin, host::plugin));
}
