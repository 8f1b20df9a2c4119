//! Where the work in hand is saved, and what those files held when they were last read or written.

use super::requests::{DiskVersion, Intent, Question, Saving};
use crate::edit::{History, Lineage};
use crate::files::Fingerprint;
use crate::format::Source;
use crate::game::{Game, Log};
use crate::scenario::Scenario;
use bevy::prelude::Resource;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A file that a save goes back to.
#[derive(Clone, Default)]
pub struct OwnFile {
    pub path: Option<PathBuf>,
    /// What it held, if that is known.
    pub fingerprint: Option<Fingerprint>,
    /// The text that a save is merged into, to keep its comments. A sample has this and no path.
    pub source: Option<Source>,
}

/// The game that the game's file holds.
#[derive(Clone)]
pub struct SavedGame {
    pub seed: u64,
    pub log: Log,
    pub set_up: Arc<Scenario>,
    /// Where it stands in the window's history, if it came from there.
    pub lineage: Option<Lineage>,
}

impl SavedGame {
    pub fn of(game: &Game, lineage: Lineage) -> Self {
        let set_up = game.set_up().scenario().clone();
        Self { seed: game.seed(), log: game.log().clone(), set_up, lineage: Some(lineage) }
    }

    /// Whether the game in hand has all of this one, if under other names, and perhaps more.
    pub fn is_continued_by(&self, history: &History) -> bool {
        let descends_from_it = self.lineage == Some(history.lineage()) && self.log.len() <= history.now().log().len();
        descends_from_it || self.is_start_of(history.now())
    }

    fn is_start_of(&self, game: &Game) -> bool {
        self.log.is_empty() || (self.seed == game.seed() && game.log().iter().take(self.log.len()).eq(self.log.iter()))
    }
}

/// What follows the save that is under way, which may be waiting for a name or an answer.
#[derive(Clone, Default)]
pub enum AfterSave {
    #[default]
    Stop,
    SaveTheRest,
    SaveTheRestThen(Intent),
}

#[derive(Resource, Default)]
pub struct Files {
    pub scenario: OwnFile,
    pub game: OwnFile,
    /// The web page that the work came in, or was last saved in.
    pub page: OwnFile,
    /// The map that the scenario was made from, and the files that it draws on.
    pub imported: Vec<PathBuf>,
    /// A map that waits for the user to choose how it is read.
    pub importing: Option<PathBuf>,
    /// `None` if it was never saved.
    pub saved_scenario: Option<Arc<Scenario>>,
    pub saved_game: Option<SavedGame>,
    /// What the scenario's file held when it was last looked at, whether or not that was loaded.
    pub last_noticed: Option<Fingerprint>,
    /// What is wrong with the file on disk, while the last good board is shown.
    pub disk_error: Option<String>,
    pub question: Option<Question>,
    pub naming: Option<Saving>,
    /// Goes up each time other work is opened.
    pub generation: u64,
    /// Goes up each time that its pictures are to be read afresh.
    pub picture_generation: u64,
    /// Whether this work was opened from the play-test of the work before it.
    pub is_variant: bool,
    pub after_save: AfterSave,
    /// The files written so far by the save that is under way.
    pub just_saved: Vec<PathBuf>,
}

impl Files {
    /// The file that the work is known by.
    pub fn path(&self) -> Option<&Path> {
        self.scenario.path.as_deref().or(self.game.path.as_deref()).or(self.page.path.as_deref())
    }

    /// Whether the work has no file but a page.
    pub fn is_kept_in_a_page(&self) -> bool {
        self.page.path.is_some() && self.scenario.path.is_none() && self.game.path.is_none()
    }

    pub fn own_file(&self, saving: Saving) -> Option<&OwnFile> {
        match saving {
            Saving::Scenario => Some(&self.scenario),
            Saving::Game => Some(&self.game),
            Saving::WebPage => Some(&self.page),
            Saving::Position | Saving::WatchedGame => None,
        }
    }

    /// The files that the work is made from, less the one that is being saved.
    pub fn inputs(&self, game: &Game, saving: Option<Saving>) -> Vec<PathBuf> {
        let scenario = self.scenario.path.clone().filter(|_| saving != Some(Saving::Scenario));
        let saved_game = self.game.path.clone().filter(|_| saving != Some(Saving::Game));
        let page = self.page.path.clone().filter(|_| saving != Some(Saving::WebPage));
        let pictures = game.set_up().set_up().picture_paths();
        [scenario, saved_game, page].into_iter().flatten().chain(pictures).chain(self.imported.clone()).collect()
    }

    pub fn is_scenario_unsaved(&self, game: &Game) -> bool {
        self.saved_scenario.as_ref().is_none_or(|saved| !is_set_up_of(game, saved))
    }

    /// A game's file holds its set-up as well as its log.
    pub fn is_game_unsaved(&self, game: &Game) -> bool {
        let Some(saved) = &self.saved_game else { return !game.log().is_empty() };
        let has_this_log = || saved.log.len() == game.log().len() && saved.is_start_of(game);
        !is_set_up_of(game, &saved.set_up) || !(game.log().is_empty() || has_this_log())
    }

    /// The file that the next start should open.
    pub fn path_in_play(&self, game: &Game) -> Option<&Path> {
        self.game.path.as_deref().filter(|_| !game.log().is_empty()).or(self.path())
    }

    pub fn is_unsaved(&self, game: &Game) -> bool {
        self.is_scenario_unsaved(game) || self.is_game_unsaved(game)
    }

    /// A game that was opened from its own file keeps its set-up there.
    pub fn next_to_save(&self, game: &Game) -> Option<Saving> {
        if self.is_kept_in_a_page() {
            return self.is_unsaved(game).then_some(Saving::WebPage);
        }
        if self.is_scenario_unsaved(game) {
            let has_only_a_game_file = self.scenario.path.is_none() && self.game.path.is_some();
            return Some(if has_only_a_game_file { Saving::Game } else { Saving::Scenario });
        }
        self.is_game_unsaved(game).then_some(Saving::Game)
    }

    /// Takes `version` as what the scenario's file holds: a later save is merged into it, and may replace it.
    pub fn accept(&mut self, version: &DiskVersion) {
        self.scenario.source = Some(version.source.clone());
        self.scenario.fingerprint = version.fingerprint;
        self.saved_scenario = Some(version.table.scenario().clone());
    }
}

/// Rows of the map that the two share are not read, so that a step of the brush does not cost the whole map.
fn is_set_up_of(game: &Game, saved: &Arc<Scenario>) -> bool {
    let now = game.set_up().scenario();
    let has_same_rows = || saved.map.iter().zip(&now.map).all(|(old, new)| Arc::ptr_eq(old, new) || old == new);
    Arc::ptr_eq(saved, now) || (has_same_rows() && saved == now)
}
