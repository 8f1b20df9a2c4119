//! A program of its own, on Linux, Windows or macOS.

mod autosaves;
mod clipboard;
#[cfg(windows)]
mod console;
mod error;
mod file_dialog;
mod home;
mod interrupt;
mod preflight;
#[cfg(target_os = "macos")]
mod quit_menu;
mod threads;
mod watcher;
mod web_page;
mod window;

pub use autosaves::{AbandonedAutosave, Autosaver};
pub use clipboard::Clipboard;
pub use file_dialog::FileDialog;
pub use home::Home;
pub use interrupt::conclude;
pub use threads::{after, spawn, with_heartbeat};
pub use watcher::FileWatcher;
pub use web_page::{CAN_COPY_ITSELF, blank_page, carried_work};
pub use window::{CAN_QUIT, RESERVED_KEYS, main_window, operating_system};

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::prelude::*;

pub const SAVES_BY_DOWNLOAD: bool = false;

/// Before anything else is asked of the platform.
pub fn prepare() {
    #[cfg(windows)]
    console::close_if_ours();
}

/// Less the one whose job `interrupt` does.
pub fn default_plugins() -> PluginGroupBuilder {
    DefaultPlugins.build().disable::<TerminalCtrlCHandlerPlugin>()
}

pub fn plugin(app: &mut App) {
    app.add_plugins((interrupt::plugin, window::plugin));
    #[cfg(target_os = "macos")]
    app.add_plugins(quit_menu::plugin);
}
