//! What the user would paste. A page is shown it only as they press the keys.

use super::page;
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiGlobalSettings;

pub fn plugin(app: &mut App) {
    // The input queue makes cuts, copies and pastes from the keys, so these would come twice.
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_web_clipboard_messages_system = false;
}

#[derive(SystemParam)]
pub struct Clipboard;

impl Clipboard {
    pub fn text(&mut self) -> Option<String> {
        page::pasted_text()
    }
}
