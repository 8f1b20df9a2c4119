//! The settings, which the browser keeps.

use super::page;
use crate::files::Existing;
use bevy::prelude::Resource;

#[derive(Resource, Clone)]
pub struct Home;

impl Home {
    pub fn usual() -> Self {
        Self
    }

    pub fn read_settings(&self) -> Option<Vec<u8>> {
        page::settings().map(String::into_bytes)
    }

    /// Nobody edits them by hand here, so there is nothing to back up.
    pub fn write_settings(&self, text: &str, _existing: Existing) {
        page::keep_settings(text);
    }
}
