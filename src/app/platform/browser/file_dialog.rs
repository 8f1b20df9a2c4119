//! Files that the user picks or drops. Those that a scenario or a map draws on can come along with it.

use super::page;
use crate::app::platform::pick::Pick;
use crate::files;
use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use bevy_egui::egui;
use std::path::PathBuf;

/// Of several files, the one to open has the earliest of these endings.
const MAIN_ENDINGS: [&str; 8] = ["ron", "html", "htm", "tmx", "tmj", "csv", "tsv", "json"];

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pass_on_drops);
}

fn pass_on_drops(window: Single<Entity, With<Window>>, mut drops: MessageWriter<FileDragAndDrop>) {
    if let Some(path_buf) = main_file(page::take_dropped()) {
        drops.write(FileDragAndDrop::DroppedFile { window: *window, path_buf });
    }
}

fn main_file(names: Vec<String>) -> Option<PathBuf> {
    let rank = |path: &PathBuf| MAIN_ENDINGS.iter().position(|ending| *ending == files::ending(path));
    names.into_iter().map(PathBuf::from).min_by_key(|path| rank(path).unwrap_or(MAIN_ENDINGS.len()))
}

pub enum FileDialog {
    /// The browser asks where a download goes, if its user wants to be asked.
    Named(PathBuf),
    Picking {
        title: String,
        kind: &'static str,
        accepted: &'static str,
        wants_one: bool,
    },
}

impl FileDialog {
    pub fn open(title: &str, _folder: Option<PathBuf>, pick: &Pick) -> Self {
        match *pick {
            Pick::NewName { ref stem, ending } => Self::Named(format!("{stem}.{ending}").into()),
            Pick::One { kind, endings } | Pick::Several { kind, endings } => {
                // A tablet greys out every file if it is given an ending that it does not know.
                let accepted = if endings.contains(&"png") { "image/png,image/jpeg" } else { "" };
                page::pick_files(accepted);
                Self::Picking { title: title.to_owned(), kind, accepted, wants_one: matches!(pick, Pick::One { .. }) }
            }
        }
    }

    /// Gives the files once the dialog closes, and none if the user gave up.
    pub fn show(&mut self, context: &egui::Context) -> Option<Vec<PathBuf>> {
        match self {
            Self::Named(path) => Some(vec![path.clone()]),
            Self::Picking { title, kind, accepted, wants_one } => match page::take_picked() {
                Some(names) if *wants_one => Some(Vec::from_iter(main_file(names))),
                Some(names) => Some(names.into_iter().map(PathBuf::from).collect()),
                None => is_given_up(context, title, kind, accepted).then(Vec::new),
            },
        }
    }
}

/// Not every browser opens its chooser unasked, or says when it is closed, so there is a way on and a way out.
fn is_given_up(context: &egui::Context, title: &str, kind: &str, accepted: &str) -> bool {
    let modal = egui::Modal::new("pick".into()).show(context, |ui| {
        ui.set_width(360.0);
        ui.heading(title);
        ui.label(format!("{kind}. Choose any files that they use at the same time."));
        let buttons = |ui: &mut egui::Ui| {
            if ui.button("Choose…").clicked() {
                page::pick_files(accepted);
            }
            ui.button("Cancel").clicked()
        };
        ui.horizontal(buttons).inner
    });
    modal.inner || modal.should_close()
}
