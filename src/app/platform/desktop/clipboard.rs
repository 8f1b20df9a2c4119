//! What the user would paste.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiClipboard;

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: ResMut<'w, EguiClipboard>,
}

impl Clipboard<'_> {
    pub fn text(&mut self) -> Option<String> {
        self.system.get_text()
    }
}
