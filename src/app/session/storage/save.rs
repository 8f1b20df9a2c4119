//! Saving one file after another, pausing wherever a name or an answer is needed.

use super::context::Session;
use super::files::{AfterSave, OwnFile, SavedGame};
use super::requests::{Question, Risk, Save, Saving};
use super::texts::{game_text, merged_into, page_text};
use crate::app::platform::{SAVES_BY_DOWNLOAD, disk};
use crate::app::session::notice::Notice;
use crate::error::{Error, Result};
use crate::files::{self, Existing, Fingerprint, Guard, Written};
use crate::format::{Rewritten, Source};
use crate::scenario::Scenario;
use std::path::{Path, PathBuf};

/// Why a file was not written.
enum Halt {
    Ask(Risk),
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl Session<'_> {
    pub fn save(&mut self) {
        let is_untouched_sample = self.files.path().is_none() && !self.files.is_unsaved(self.game());
        if is_untouched_sample {
            self.files.after_save = AfterSave::Stop;
            self.files.naming = Some(Saving::Scenario);
        } else {
            self.save_all(AfterSave::SaveTheRest);
        }
    }

    pub fn save_all(&mut self, after: AfterSave) {
        self.files.after_save = after;
        self.files.just_saved.clear();
        self.save_next();
    }

    pub fn save_as(&mut self, picked: Option<PathBuf>) {
        let Some((what, picked)) = self.files.naming.take().zip(picked) else { return };
        if matches!(self.files.after_save, AfterSave::Stop) {
            self.files.just_saved.clear();
        }
        let path = files::with_ending(&picked, what.ending());
        let was_asked_about = path == picked;
        let save = match self.save_in_place(what).filter(|own| disk::is_same_file(&own.path, &path)) {
            Some(own) => Save { may_drop_actions: was_asked_about, ..own },
            None => Save::new(what, path, if was_asked_about { Existing::Replace } else { Existing::Refuse }),
        };
        self.attempt(save);
    }

    /// If it does not go through, the old file and the work are both as they were.
    pub fn attempt(&mut self, save: Save) {
        match self.write(&save) {
            Ok(written) => {
                self.announce(&save, &written);
                if !matches!(self.files.after_save, AfterSave::Stop) {
                    self.save_next();
                }
            }
            Err(Halt::Ask(risk)) => self.files.question = Some(Question::RiskySave(save, risk)),
            Err(Halt::Failed(error)) => {
                let advice = "Your work is still open, and the old file is untouched. Try Save as, somewhere else.";
                self.files.question = Some(Question::Tell("Not saved", format!("{error}\n\n{advice}")));
            }
        }
    }

    fn save_next(&mut self) {
        let Some(what) = self.files.next_to_save(self.game()) else {
            if let AfterSave::SaveTheRestThen(intent) = std::mem::take(&mut self.files.after_save) {
                self.carry_out(intent);
            }
            return;
        };
        match self.save_in_place(what) {
            Some(save) => self.attempt(save),
            None => self.files.naming = Some(what),
        }
    }

    /// A save to where it was read from or last saved.
    fn save_in_place(&self, what: Saving) -> Option<Save> {
        // A downloaded page is a new copy to send, under a name of its own.
        let own = self.files.own_file(what).filter(|_| !(SAVES_BY_DOWNLOAD && what == Saving::WebPage))?;
        let existing = own.fingerprint.map_or(Existing::Refuse, Existing::ReplaceIfStill);
        Some(Save::new(what, own.path.clone()?, existing))
    }

    fn write(&mut self, save: &Save) -> Result<Written, Halt> {
        let game = self.game();
        let is_in_place = self.save_in_place(save.what).is_some_and(|own| own.path == save.path);
        let explain = |error| halt_for(error, is_in_place);
        let guard = Guard::new(save.existing).sparing(self.files.inputs(game, Some(save.what)));
        disk::check_writable(&save.path, &guard).map_err(explain)?;

        let holds_a_game =
            save.what == Saving::Game || (save.what == Saving::WebPage && self.files.saved_game.is_some());
        let is_over_saved_game = holds_a_game && is_in_place && disk::is_taken(&save.path);
        let continues_it =
            self.files.saved_game.as_ref().is_some_and(|saved| saved.is_continued_by(&self.editor.history));
        if is_over_saved_game && !continues_it && !save.may_drop_actions {
            return Err(Halt::Ask(Risk::OtherGame));
        }
        let Rewritten { text, keeps_comments } = self.text_for(save)?;
        if !keeps_comments && !save.may_drop_comments {
            return Err(Halt::Ask(Risk::LosesComments));
        }
        let written = disk::write(&save.path, &guard, &text).map_err(explain)?;
        self.note_saved(save, &text);
        Ok(written)
    }

    fn text_for(&self, save: &Save) -> Result<Rewritten> {
        let game = self.game();
        let folder = save.path.parent().unwrap_or(Path::new(""));
        let moved = |scenario: Scenario| scenario.with_pictures_moved(game.set_up().folder(), folder);
        match save.what {
            Saving::Scenario => merged_into(&self.files.scenario, &moved(Scenario::clone(game.set_up().scenario()))),
            Saving::Position => {
                merged_into(&self.files.scenario, &moved(self.editor.focus.position(game).as_scenario()))
            }
            Saving::Game => game_text(game, &self.files.game, folder),
            Saving::WebPage => page_text(game, &self.files),
            Saving::WatchedGame => {
                let closed = || Error::Invalid("the play-test's game is no longer open".to_owned());
                game_text(self.review.game().ok_or_else(closed)?, &OwnFile::default(), folder)
            }
        }
    }

    fn note_saved(&mut self, save: &Save, text: &str) {
        let game = self.editor.history.now();
        let set_up = Some(game.set_up().scenario().clone());
        let own = OwnFile {
            path: Some(save.path.clone()),
            fingerprint: Some(Fingerprint::of(text.as_bytes())),
            source: (save.what != Saving::WebPage)
                .then(|| Source::from_bytes(&save.path.display().to_string(), text.as_bytes())),
        };
        match save.what {
            Saving::Position | Saving::WatchedGame => {}
            Saving::Scenario => {
                self.files.last_noticed = own.fingerprint;
                self.files.scenario = own;
                self.files.saved_scenario = set_up;
                self.files.disk_error = None;
            }
            Saving::Game => {
                self.files.game = own;
                self.files.saved_game = Some(SavedGame::of(game, self.editor.history.lineage()));
                if self.files.scenario.path.is_none() {
                    self.files.saved_scenario = set_up;
                }
            }
            Saving::WebPage => {
                self.files.page = own;
                if self.files.is_kept_in_a_page() {
                    self.files.saved_scenario = set_up;
                }
                if self.files.game.path.is_none() {
                    let lineage = self.editor.history.lineage();
                    self.files.saved_game = (!game.log().is_empty()).then(|| SavedGame::of(game, lineage));
                }
            }
        }
    }

    fn announce(&mut self, save: &Save, written: &Written) {
        self.preferences.remember(&save.path);
        if let Some(own) = self.files.path_in_play(self.editor.history.now()) {
            self.preferences.remember(own);
        }
        self.files.just_saved.push(save.path.clone());
        let names: Vec<String> = self.files.just_saved.iter().map(|path| path.display().to_string()).collect();
        let mut news = format!("{} {}.", if SAVES_BY_DOWNLOAD { "Downloaded" } else { "Saved" }, names.join(" and "));
        if save.what == Saving::WebPage {
            news += " That is the file to send, or to go on from.";
        } else if SAVES_BY_DOWNLOAD && self.game().set_up().scenario().pictures().next().is_some() {
            news += " Its pictures are not inside: keep them with it, or save it as a web page.";
        }
        if let Some(backup) = &written.backup {
            news += &format!(" The old file is kept as {}.", backup.display());
        }
        let warning = self.game().set_up().outside_picture_warning().filter(|_| save.what == Saving::WebPage);
        *self.editor.notice = match warning {
            Some(warning) => Notice::refusal(format!("Warning: {warning}. {news}")),
            None => Notice::news(news),
        };
    }
}

/// The guard's refusals that the user may overrule become questions.
fn halt_for(error: Error, is_in_place: bool) -> Halt {
    let content_of = |path: &Path| disk::fingerprint(path).ok().flatten();
    let risk = match &error {
        Error::ChangedOnDisk { path } => content_of(path).map(Risk::ChangedOnDisk),
        Error::AlreadyExists { path } if is_in_place => content_of(path).map(Risk::MayHaveChanged),
        Error::AlreadyExists { .. } => Some(Risk::NameTaken),
        _ => None,
    };
    risk.map_or(Halt::Failed(error), Halt::Ask)
}
