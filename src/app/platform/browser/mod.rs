//! A web page, with one thread and no disk. `web/` has the page's own half.

mod autosaves;
mod canvas;
mod clipboard;
mod file_dialog;
mod files;
mod home;
mod page;
mod slices;

pub use autosaves::{AbandonedAutosave, Autosaver};
pub use canvas::{CAN_QUIT, RESERVED_KEYS, conclude, main_window, operating_system};
pub use clipboard::Clipboard;
pub use file_dialog::FileDialog;
pub use files::{CAN_COPY_ITSELF, FileWatcher, SAVES_BY_DOWNLOAD, blank_page, carried_work};
pub use home::Home;
pub use slices::{after, spawn, with_heartbeat};

use bevy::app::{PanicHandlerPlugin, PluginGroupBuilder};
use bevy::prelude::*;

/// Before anything else is asked of the platform.
pub fn prepare() {
    std::panic::set_hook(Box::new(|panic| page::report_crash(&panic.to_string())));
    crate::files::mount(&files::PageFiles);
}

/// Less the one that would report a crash to the console alone.
pub fn default_plugins() -> PluginGroupBuilder {
    DefaultPlugins.build().disable::<PanicHandlerPlugin>()
}

pub fn plugin(app: &mut App) {
    app.add_plugins((canvas::plugin, clipboard::plugin, file_dialog::plugin));
}
