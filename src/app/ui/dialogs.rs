//! The file picker, and the questions that must be answered before going on.

use super::widgets::main_button;
use super::{Controls, Forms};
use crate::app::Command;
use crate::app::export::ExportCommand;
use crate::app::files::{Answer, FileCommand, Intent, Question, Saving};
use crate::play::Edit;
use crate::print::{Format, Pages};
use crate::scenario::Background;
use bevy_egui::egui::{self, Key, ModalResponse, RichText};
use egui_file_dialog::{DialogState, FileDialog};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const PICTURES: [&str; 6] = ["png", "jpg", "jpeg", "PNG", "JPG", "JPEG"];

#[derive(Clone)]
pub enum Purpose {
    Open,
    Save(Saving),
    Export {
        pages: Arc<Pages>,
        format: Format,
        dpi: f64,
        suffix: &'static str,
    },
    Background,
    /// For the fronts (0) or the backs (1).
    TilePictures(usize),
}

#[derive(Default)]
pub struct Picker {
    open: Option<(Purpose, FileDialog)>,
    /// Where the last file was picked.
    pub folder: Option<PathBuf>,
}

impl Picker {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn open(&mut self, purpose: Purpose, controls: &Controls) {
        let files = &controls.model.files;
        let own = files.scenario_path.as_deref().or(files.game_path.as_deref());
        let folder = self
            .folder
            .clone()
            .or_else(|| Some(std::path::absolute(own?).ok()?.parent()?.to_owned()))
            .or_else(|| std::env::current_dir().ok());
        let words: Vec<String> = controls
            .table()
            .name()
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_lowercase)
            .collect();
        let stem = files
            .scenario_path
            .as_deref()
            .map(crate::files::stem)
            .or(Some(words.join("-")))
            .filter(|stem| !stem.is_empty())
            .unwrap_or_else(|| "board".to_owned());

        let dialog = FileDialog::new()
            .initial_directory(folder.unwrap_or_default())
            .default_size([720.0, 420.0])
            .anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0]);
        let filtered = |dialog: FileDialog, title: &str, kind: &str, endings: &[&'static str]| {
            dialog.title(title).add_file_filter_extensions(kind, endings.to_vec()).default_file_filter(kind)
        };
        let saving = |dialog: FileDialog, title: &str, suffix: &str, ending: &str| {
            dialog
                .title(title)
                .default_file_name(&format!("{stem}{suffix}.{ending}"))
                .add_save_extension(ending, ending)
                .default_save_extension(ending)
        };
        let mut dialog = match &purpose {
            Purpose::Open => {
                filtered(dialog, "Open", "Scenarios, games and maps", &["ron", "tmx", "csv", "RON", "TMX", "CSV"])
            }
            Purpose::Background => filtered(dialog, "Background picture", "Pictures", &PICTURES),
            Purpose::TilePictures(_) => filtered(dialog, "Pictures for the tiles", "Pictures", &PICTURES),
            Purpose::Save(Saving::Scenario) => {
                saving(dialog, "Save the scenario: the board, rules and set-up", "", "ron")
            }
            Purpose::Save(Saving::Game) => {
                saving(dialog, "Save the game itself: every move and shot so far", "-game", "ron")
            }
            Purpose::Save(Saving::Position) => {
                saving(dialog, "Save this position as a new scenario", "-position", "ron")
            }
            Purpose::Export { format, suffix, .. } => saving(dialog, "Export", suffix, format.ending()),
        };
        (dialog.config_mut().show_search, dialog.config_mut().show_devices) = (false, cfg!(windows));
        match purpose {
            Purpose::Open | Purpose::Background => dialog.pick_file(),
            Purpose::TilePictures(_) => dialog.pick_multiple(),
            Purpose::Save(_) | Purpose::Export { .. } => dialog.save_file(),
        }
        self.open = Some((purpose, dialog));
    }
}

pub fn frame(context: &egui::Context) -> egui::Frame {
    egui::Frame::popup(&context.global_style()).inner_margin(16)
}

/// A stray click beside a dialog does not close it; only Escape does.
pub fn is_escaped<T>(modal: &ModalResponse<T>) -> bool {
    modal.is_top_modal
        && !modal.any_popup_open
        && modal.response.ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape))
}

pub fn show(context: &egui::Context, controls: &mut Controls, forms: &mut Forms) {
    let files = &controls.model.files;
    if let Some(saving) = files.naming.filter(|_| !forms.picker.is_open()) {
        forms.picker.open(Purpose::Save(saving), controls);
    }
    if let Some((purpose, mut dialog)) = forms.picker.open.take() {
        match dialog.update(context).state().clone() {
            DialogState::Open => forms.picker.open = Some((purpose, dialog)),
            DialogState::Picked(path) => picked(purpose, vec![path], controls, forms),
            DialogState::PickedMultiple(paths) => picked(purpose, paths, controls, forms),
            DialogState::Closed | DialogState::Cancelled => picked(purpose, Vec::new(), controls, forms),
        }
    }
    if let Some(answer) = files.question.as_ref().and_then(|question| ask(context, question)) {
        controls.file(FileCommand::Answer(answer));
    }
}

fn picked(purpose: Purpose, paths: Vec<PathBuf>, controls: &mut Controls, forms: &mut Forms) {
    let first = paths.first().cloned();
    forms.picker.folder = first.as_deref().and_then(Path::parent).map(Path::to_owned).or(forms.picker.folder.take());
    match (purpose, first) {
        (Purpose::Save(_), path) => controls.file(FileCommand::Named(path)),
        (_, None) => {}
        (Purpose::Open, Some(path)) => controls.file(FileCommand::Want(Intent::Open(path))),
        (Purpose::Export { pages, dpi, .. }, Some(path)) => {
            controls.commands.push(Command::Export(ExportCommand::Start { pages, path, dpi }));
            forms.print.is_open = false;
        }
        (Purpose::Background, Some(path)) => {
            let (board, picture) = (controls.table().board(), path.to_string_lossy().into_owned());
            let width = crate::Length::from_mm((board.width().mm() + board.origin().x.max(0.0)).round().max(1.0));
            controls.edit(Edit::Background(Some(Background { picture, width, at: crate::Point::default() })));
        }
        (Purpose::TilePictures(side), Some(_)) => forms.print.add_pictures(side, &paths),
    }
}

fn ask(context: &egui::Context, question: &Question) -> Option<Answer> {
    let (title, text, answers): (&str, String, &[(&str, Answer)]) = match question {
        Question::Unsaved(_) => (
            "Save your work first?",
            "There are changes that are not saved.".to_owned(),
            &[("Save", Answer::Yes), ("Don't save", Answer::No), ("Cancel", Answer::Cancel)],
        ),
        Question::ChangedOnDisk(_, source) => (
            "The file changed on disk",
            format!(
                "{} was saved by another program, and there are unsaved edits here. If you load it, Undo brings your edits back.",
                source.name
            ),
            &[("Load the file", Answer::Yes), ("Keep my edits", Answer::No)],
        ),
        Question::Recover(recovery) => (
            "Recover unsaved work?",
            format!("Sandtable did not close properly while \"{}\" had unsaved changes.", recovery.name),
            &[("Recover", Answer::Yes), ("Throw it away", Answer::No), ("Ask next time", Answer::Cancel)],
        ),
        Question::Tell(title, text) => (title, text.clone(), &[("OK", Answer::Cancel)]),
    };
    let modal = egui::Modal::new("question".into()).frame(frame(context)).show(context, |ui| {
        let has_excerpts = text.contains(" | ");
        ui.set_width(if has_excerpts { 760.0 } else { 420.0 });
        ui.heading(title);
        ui.add_space(4.0);
        if has_excerpts {
            egui::ScrollArea::both()
                .max_height(360.0)
                .show(ui, |ui| ui.add(egui::Label::new(RichText::new(text).monospace()).extend().selectable(true)));
        } else {
            ui.label(super::widgets::sentence(&text));
        }
        ui.add_space(8.0);
        let buttons = answers.iter().enumerate().map(|(place, &(label, answer))| {
            (if place == 0 { main_button(label) } else { egui::Button::new(label) }, answer)
        });
        ui.horizontal(|ui| {
            buttons.fold(None, |chosen, (button, answer)| ui.add(button).clicked().then_some(answer).or(chosen))
        })
        .inner
    });
    modal.inner.or(is_escaped(&modal).then_some(Answer::Cancel))
}
