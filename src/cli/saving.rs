//! Writing pages from the command line, with a progress bar and a clean stop on Ctrl-C.

use super::output::warn;
use super::progress;
use crate::draw::{Scene, missing_glyph_warning};
use crate::error::Result;
use crate::files::{Guard, Written};
use crate::game::{Game, GameFile};
use crate::print::{Job, Pages};
use std::path::{Path, PathBuf};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(2);

pub fn save(pages: &Pages, path: &Path, dpi: f64, guard: &Guard) -> Result<Vec<PathBuf>> {
    with_progress(path, |job| pages.save(path, dpi, guard, job))
}

pub fn tell_of_backup(path: &Path, written: &Written) {
    if let Some(backup) = &written.backup {
        warn(format_args!("note: the old {} is kept as {}", path.display(), backup.display()));
    }
}

pub fn with_progress<T>(path: &Path, work: impl FnOnce(&Job) -> Result<T>) -> Result<T> {
    progress::watch(format!("Writing {}", crate::names::printable(&path.to_string_lossy())), PATIENCE, work)
}

/// As a file in `folder` holds it.
pub fn game_file(game: &Game, folder: &Path) -> GameFile {
    let file = game.to_file();
    GameFile { scenario: file.scenario.with_pictures_moved(game.set_up().folder(), folder), ..file }
}

pub fn warn_of_missing_glyphs<'a>(texts: impl IntoIterator<Item = &'a str>) {
    if let Some(warning) = missing_glyph_warning(texts) {
        warn(format_args!("warning: {warning}"));
    }
}

pub fn warn_of_unread_pictures(scene: &Scene) {
    for warning in scene.pictures.warnings() {
        warn(format_args!("warning: {warning}"));
    }
}
