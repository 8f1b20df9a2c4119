//! The names of keys, as they are on this keyboard.

use bevy_egui::egui::Ui;

/// A hint that was written with Ctrl, which on a Mac is Cmd.
pub fn key_hint(ui: &Ui, hint: &str) -> String {
    if ui.ctx().os().is_mac() { hint.replace("Ctrl+", "Cmd+") } else { hint.to_owned() }
}
