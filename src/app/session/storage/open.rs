//! Leaving the work in hand for other work, or for good.

use super::context::Session;
use super::files::Files;
use super::opened::Opened;
use super::recovery::Recovery;
use super::requests::{Intent, Question};
use crate::app::platform::disk;
use crate::app::session::mode::Mode;
use crate::error::Result;
use crate::files;
use bevy::prelude::AppExit;
use std::path::Path;

const PICTURE_ENDINGS: [&str; 3] = ["png", "jpg", "jpeg"];

impl Session<'_> {
    pub fn want(&mut self, intent: Intent) {
        if let Intent::Open(path) = &intent
            && PICTURE_ENDINGS.contains(&files::ending(path).as_str())
        {
            return self.take_picture(path);
        }
        if let Intent::Open(path) = &intent
            && disk::has_import_choices(path)
        {
            self.files.importing = Some(path.clone());
            return;
        }
        if self.files.is_unsaved(self.game()) {
            self.files.question = Some(Question::Unsaved(intent));
        } else {
            self.carry_out(intent);
        }
    }

    /// It may be one that the work has been missing.
    fn take_picture(&mut self, path: &Path) {
        if self.game().set_up().set_up().picture_paths().any(|used| used.file_name() == path.file_name()) {
            self.files.picture_generation += 1;
        } else {
            let advice = "Under Build, a picture can be the board's background or the face of a unit's counter.";
            self.files.question = Some(Question::Tell("That is a picture", advice.to_owned()));
        }
    }

    pub fn carry_out(&mut self, intent: Intent) {
        if *self.mode.get() == Mode::Review {
            self.switch_to(Mode::Playtest);
        }
        match intent {
            Intent::Quit => {
                self.exits.write(AppExit::Success);
            }
            Intent::Open(path) => {
                let opened = Opened::path(&path);
                if opened.is_ok() {
                    self.preferences.remember(&path);
                }
                self.take_up(opened);
            }
            Intent::Import(import) => {
                self.preferences.remember(&import.path);
                self.take_up(Opened::imported(&import));
            }
            Intent::Sample(sample) => self.take_up(Opened::sample(sample)),
            Intent::Variant(game) => {
                self.switch_to(Mode::Play);
                self.take_up(Ok(Opened { game: *game, files: Files { is_variant: true, ..Files::default() } }));
            }
            Intent::New(scenario) => {
                self.switch_to(Mode::Build);
                self.take_up(Opened::unsaved(*scenario));
            }
        }
    }

    pub fn recover(&mut self, recovery: &Recovery) {
        let opened = Opened::recovered(recovery);
        if opened.is_ok() {
            recovery.autosave.take_over();
        }
        self.take_up(opened);
    }

    fn take_up(&mut self, opened: Result<Opened>) {
        match opened {
            Ok(Opened { game, files }) => {
                if !game.log().is_empty() {
                    self.switch_to(Mode::Play);
                }
                let (generation, picture_generation) = (self.files.generation + 1, self.files.picture_generation + 1);
                *self.files = Files { generation, picture_generation, ..files };
                self.editor.open(game);
            }
            Err(error) => self.files.question = Some(Question::failure("That could not be opened", &error)),
        }
    }
}
