//! The window. This folder alone knows Bevy and egui.
//!
//! The panels in `ui` only send requests. `session` carries them out, and `board`, `units` and `overlays` follow what
//! it holds. `solo` plays for the computer. Each folder imports only those before it in [`add_model`], and
//! only `platform` touches the machine.

mod board;
mod input;
mod overlays;
mod platform;
mod schedule;
mod session;
mod solo;
#[cfg(test)]
mod tests;
mod ui;
mod units;

use crate::error::Result;
use bevy::{log::LogPlugin, prelude::*};
use platform::Home;
use session::Opened;
use std::path::PathBuf;

pub fn run(path: Option<PathBuf>) -> Result<()> {
    platform::prepare();
    let home = Home::usual();
    let opened = path.map_or_else(|| Opened::last(&home), |path| Opened::path(&path))?;
    let window = platform::main_window()?;
    let plugins = platform::default_plugins()
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { level: bevy::log::Level::ERROR, ..default() });
    let mut app = App::new();
    app.add_plugins((plugins, bevy_egui::EguiPlugin::default()));
    add_model(&mut app, opened, home);
    app.add_plugins((platform::plugin, input::plugin, board::camera::plugin, ui::plugin));
    platform::conclude(&app.run())
}

/// All that works without a display.
fn add_model(app: &mut App, opened: Opened, home: Home) {
    app.insert_resource(home).init_resource::<platform::Clock>().init_resource::<platform::Waker>();
    opened.install(app);
    app.add_plugins((schedule::plugin, session::plugin, board::plugin, units::plugin, overlays::plugin, solo::plugin));
}
