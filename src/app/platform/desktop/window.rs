//! The window that the system gives: its size and its icon.

use super::preflight::check_display;
use crate::error::Result;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::egui::{Key, os::OperatingSystem};
use winit::window::Icon;

pub const CAN_QUIT: bool = true;
/// Those that never reach the program when Ctrl or Cmd is held.
pub const RESERVED_KEYS: &[Key] = &[];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

/// An error says why there can be none.
pub fn main_window() -> Result<Window> {
    check_display()?;
    Ok(Window {
        title: "Sandtable".to_owned(),
        name: Some("sandtable".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 900.0, min_height: 560.0, ..default() },
        ..default()
    })
}

pub fn operating_system() -> OperatingSystem {
    OperatingSystem::from_target_os()
}

/// macOS takes its icon from the application's bundle instead.
fn set_icon(_main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon());
        }
    });
}

fn icon() -> Option<Icon> {
    const SIDE: u32 = 64;
    let picture = image::load_from_memory(include_bytes!("../../../../assets/icon.png")).ok()?;
    Icon::from_rgba(picture.thumbnail_exact(SIDE, SIDE).into_rgba8().into_raw(), SIDE, SIDE).ok()
}
