//! Work fresh from a file, a sample, a crash or nothing.

use super::files::{Files, OwnFile, SavedGame};
use super::recovery::Recovery;
use super::requests::Question;
use crate::app::platform::{Home, carried_work, disk};
use crate::app::session::history::GameHistory;
use crate::app::session::preferences::Preferences;
use crate::edit::{History, Lineage};
use crate::error::{Error, Result};
use crate::files::{ending, is_web_page};
use crate::format::Source;
use crate::game::{Game, Table};
use crate::scenario::{self, Import, ImportOptions, SAMPLES, Sample, Scenario};
use bevy::prelude::App;
use std::path::{Path, PathBuf};

pub struct Opened {
    pub game: Game,
    pub files: Files,
}

impl Opened {
    /// Makes it the work that the window starts with.
    pub fn install(self, app: &mut App) {
        app.insert_resource(GameHistory(History::new(self.game))).insert_resource(self.files);
    }

    /// The work that came with the program, or else that which was last open, or else the first sample.
    pub fn last(home: &Home) -> Result<Self> {
        let recent = Preferences::stored_in(home).unwrap_or_default().recent;
        let last = recent.into_iter().find(|path| !scenario::is_importable(path)).filter(|path| disk::exists(path));
        let (path, title) = match carried_work() {
            Some(path) => (Some(path), "The game in this page could not be opened"),
            None => (last, "Your last file could not be opened"),
        };
        let failure = match path.map(|path| Self::path(&path)) {
            Some(Ok(opened)) => return Ok(opened),
            Some(Err(error)) => Some(Question::failure(title, &error)),
            None => None,
        };
        let mut opened = Self::sample(SAMPLES[0])?;
        opened.files.question = failure;
        Ok(opened)
    }

    pub fn path(path: &Path) -> Result<Self> {
        if let Some(sample) = Sample::named(path).filter(|_| !disk::exists(path)) {
            return Self::sample(sample);
        }
        if scenario::is_importable(path) {
            return Self::map(path);
        }
        // Taken before the text, so that a save between the two leads to a question and not to a loss.
        let fingerprint = disk::fingerprint(path)?;
        let source = disk::read_source(path)?;
        // Under any name, a text that could be a scenario is read as one, and its mistakes are listed.
        if ending(path) != "ron" && !source.text.to_lowercase().contains("board:") && !source.has_field("board") {
            return Err(Error::Invalid(format!("{} is not a scenario, a game, a shared page or a map", source.name)));
        }
        let mut opened = if source.is_game() { Self::saved_game(&source)? } else { Self::scenario(&source)? };
        let own = if opened.files.saved_game.is_some() { &mut opened.files.game } else { &mut opened.files.scenario };
        own.source = Some(source);
        let own = if is_web_page(path) { &mut opened.files.page } else { own };
        own.path = Some(path.to_owned());
        own.fingerprint = fingerprint;
        opened.files.last_noticed = fingerprint;
        Ok(opened)
    }

    pub fn sample(sample: Sample) -> Result<Self> {
        let source = sample.source();
        let mut opened = Self::scenario(&source)?;
        opened.files.scenario.source = Some(source);
        Ok(opened)
    }

    pub fn unsaved(scenario: Scenario) -> Result<Self> {
        Ok(Self::new_game(Table::checked(scenario, PathBuf::new(), None)?, Files::default()))
    }

    pub fn imported(import: &Import) -> Result<Self> {
        let mut opened = Self::unsaved(import.scenario.clone())?;
        opened.files.imported = import.inputs.clone();
        Ok(opened)
    }

    /// A map that has choices is not opened until they are made.
    fn map(path: &Path) -> Result<Self> {
        if disk::has_import_choices(path) {
            let mut opened = Self::sample(SAMPLES[0])?;
            opened.files.importing = Some(path.to_owned());
            return Ok(opened);
        }
        let import = disk::read_map(path, &ImportOptions::default())?;
        let notes: Vec<String> = import.notes.iter().map(|note| format!("• {}", note.text)).collect();
        let mut opened = Self::imported(&import)?;
        opened.files.question = (!notes.is_empty()).then(|| Question::Tell("Imported, with notes", notes.join("\n")));
        Ok(opened)
    }

    /// The recovered work, held against its files as they are now.
    pub fn recovered(recovery: &Recovery) -> Result<Self> {
        let (game, origin) = recovery.read()?;
        let files_at = |path: &Option<PathBuf>| {
            let opened = path.as_deref().and_then(|path| Self::path(path).ok());
            opened.map(|opened| opened.files).unwrap_or_default()
        };
        let of_scenario = files_at(&origin.scenario_path);
        let of_game = files_at(&origin.game_path);
        let saved_scenario =
            if origin.scenario_path.is_some() { of_scenario.saved_scenario } else { of_game.saved_scenario };
        // A file that says just what was recovered has nothing to lose, whatever became of it meanwhile.
        let is_up_to_date = saved_scenario.as_ref() == Some(game.set_up().scenario());
        let fingerprint = if is_up_to_date { of_scenario.scenario.fingerprint } else { origin.scenario_fingerprint };
        let page = Some(game.set_up().folder()).filter(|path| is_web_page(path) && disk::exists(path)).cloned();
        let files = Files {
            scenario: OwnFile { path: origin.scenario_path, fingerprint, source: of_scenario.scenario.source },
            game: OwnFile { path: origin.game_path, fingerprint: origin.game_fingerprint, source: of_game.game.source },
            page: OwnFile { path: page, ..OwnFile::default() },
            saved_scenario,
            saved_game: of_game.saved_game.map(|saved| SavedGame { lineage: None, ..saved }),
            last_noticed: of_scenario.last_noticed,
            ..Files::default()
        };
        Ok(Self { game, files })
    }

    fn saved_game(source: &Source) -> Result<Self> {
        let game = Game::read(source)?;
        let files = Files {
            saved_scenario: Some(game.set_up().scenario().clone()),
            saved_game: Some(SavedGame::of(&game, Lineage::default())),
            ..Files::default()
        };
        Ok(Self { game, files })
    }

    fn scenario(source: &Source) -> Result<Self> {
        let table = Table::read(source)?;
        let warnings = table.warnings();
        let question = (!warnings.is_empty()).then(|| Question::Report("Opened, with warnings", warnings.join("\n")));
        let files = Files { saved_scenario: Some(table.scenario().clone()), question, ..Files::default() };
        Ok(Self::new_game(table, files))
    }

    fn new_game(set_up: Table, files: Files) -> Self {
        Self { game: Game::new(set_up, Game::fresh_seed()), files }
    }
}
