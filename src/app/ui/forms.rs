//! What is typed or chosen in the panels, and is not yet or never part of the model.

use super::build::{BoardDialog, Tools, Warnings};
use super::import_dialog::ImportDialog;
use super::lab::Lab;
use super::picker::Picker;
use super::play::DiceCup;
use super::playtest::Playtesting;
use super::print::PrintDialog;
use crate::app::session::Files;
use bevy::prelude::Resource;

#[derive(Resource, Default)]
pub struct Forms {
    pub(super) tools: Tools,
    pub(super) warnings: Warnings,
    pub(super) board: Option<BoardDialog>,
    pub(super) import: Option<ImportDialog>,
    pub(super) print: PrintDialog,
    pub(super) lab: Lab,
    pub(super) playtest: Playtesting,
    pub(super) picker: Picker,
    pub(super) dice: DiceCup,
    pub(super) shows_help: bool,
    /// Whether a field, a list or a dialog had the keyboard as the last frame ended. Enter and Esc make it let go
    /// before the board is asked.
    pub(super) were_keys_taken: bool,
    /// The theme that egui has been given.
    pub(super) is_dark: Option<bool>,
}

impl Forms {
    pub(super) fn has_dialog(&self, files: &Files) -> bool {
        self.board.is_some()
            || self.tools.rule_dialog.is_some()
            || self.print.is_open
            || self.picker.is_open()
            || self.shows_help
            || files.importing.is_some()
            || files.question.is_some()
    }
}

#[cfg(test)]
impl Forms {
    pub fn in_folder(folder: &std::path::Path) -> Self {
        let mut forms = Self::default();
        forms.picker.folder = Some(folder.to_owned());
        forms
    }
}
