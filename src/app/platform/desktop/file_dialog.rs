//! The dialog in which the user chooses files.

use crate::app::platform::pick::Pick;
use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Align2};
use egui_file_dialog::DialogState;
use std::path::PathBuf;

const LONGEST_NAME: usize = 10_000;

pub struct FileDialog {
    dialog: egui_file_dialog::FileDialog,
    frames_open: u32,
}

impl FileDialog {
    pub fn open(title: &str, folder: Option<PathBuf>, pick: &Pick) -> Self {
        let dialog = egui_file_dialog::FileDialog::new()
            .title(title)
            .initial_directory(folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default())
            .default_size([720.0, 420.0])
            .anchor(Align2::CENTER_CENTER, [0.0, 0.0]);
        let mut dialog = match pick {
            Pick::One { kind, endings } | Pick::Several { kind, endings } => {
                dialog.add_file_filter_extensions(kind, endings.to_vec()).default_file_filter(kind)
            }
            Pick::NewName { stem, ending } => dialog
                .default_file_name(&format!("{stem}.{ending}"))
                .add_save_extension(ending, ending)
                .default_save_extension(ending),
        };
        dialog.config_mut().show_search = false;
        dialog.config_mut().show_devices = cfg!(windows);
        match pick {
            Pick::One { .. } => dialog.pick_file(),
            Pick::Several { .. } => dialog.pick_multiple(),
            Pick::NewName { .. } => dialog.save_file(),
        }
        Self { dialog, frames_open: 0 }
    }

    /// Gives the files once the dialog closes, and none if the user gave up.
    pub fn show(&mut self, context: &egui::Context) -> Option<Vec<PathBuf>> {
        self.frames_open = self.frames_open.saturating_add(1);
        // The dialog that this one follows is modal for one more frame, and would take the keyboard back.
        if self.frames_open == 1 {
            context.request_repaint();
            return None;
        }
        self.dialog.update(context);
        if self.frames_open == 2 {
            select_all_typed(context);
        }
        match self.dialog.state().clone() {
            DialogState::Open => None,
            DialogState::Picked(path) => Some(vec![path]),
            DialogState::PickedMultiple(paths) => Some(paths),
            DialogState::Closed | DialogState::Cancelled => Some(Vec::new()),
        }
    }
}

/// The picker leaves the ending unselected, so a name typed in full would get it twice.
fn select_all_typed(context: &egui::Context) {
    if let Some(field) = context.memory(|memory| memory.focused())
        && let Some(mut state) = egui::TextEdit::load_state(context, field)
    {
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(LONGEST_NAME))));
        state.store(context, field);
    }
}
