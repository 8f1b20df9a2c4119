//! Where the program keeps its own files.

use crate::files::{self, Existing, Guard};
use bevy::prelude::Resource;
use std::path::PathBuf;

const SETTINGS: &str = "settings.ron";

/// The folder for settings and autosaves, if the system has one.
#[derive(Resource, Clone)]
pub struct Home(pub Option<PathBuf>);

impl Home {
    pub fn usual() -> Self {
        let chosen = std::env::var_os("SANDTABLE_HOME").map(PathBuf::from);
        Self(chosen.or_else(|| Some(dirs::config_dir()?.join("sandtable"))))
    }

    pub fn read_settings(&self) -> Option<Vec<u8>> {
        files::read(&self.0.as_ref()?.join(SETTINGS), 1).ok()
    }

    /// Settings that cannot be stored are not worth interrupting the user for.
    pub fn write_settings(&self, text: &str, existing: Existing) {
        if let Some(folder) = &self.0
            && std::fs::create_dir_all(folder).is_ok()
        {
            let _ = Guard::new(existing).write(&folder.join(SETTINGS), text.as_bytes());
        }
    }

    pub(super) fn autosave_folder(&self) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join("autosave"))
    }
}
