//! The user's files.

use crate::draw::{Picture, UnitPictures};
use crate::error::Result;
use crate::files::{Fingerprint, Guard, Written};
use crate::format::Source;
use crate::game::Table;
use crate::print::{Job, Pages};
use crate::scenario::{Import, ImportOptions};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use crate::files::is_same_file;
pub use crate::scenario::{has_import_choices, tile_layers};

pub fn exists(path: &Path) -> bool {
    crate::files::is_file(path)
}

/// Whether writing to `path` would take the place of a file. With no disk, it never does.
pub fn is_taken(path: &Path) -> bool {
    path.is_file()
}

/// The same file, whichever folder the program is next started in.
pub fn in_full(path: &Path) -> PathBuf {
    std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned())
}

/// `None` if the file is not there.
pub fn fingerprint(path: &Path) -> Result<Option<Fingerprint>> {
    Fingerprint::of_file(path)
}

pub fn read_source(path: &Path) -> Result<Source> {
    Source::open(path)
}

pub fn read_picture(path: &Path) -> Result<Arc<Picture>> {
    Picture::open(path)
}

pub fn read_pictures(paths: &[PathBuf]) -> Result<Vec<Arc<Picture>>> {
    Picture::open_all(paths)
}

pub fn read_unit_pictures(table: &Table) -> UnitPictures {
    UnitPictures::read(table)
}

pub fn read_map(path: &Path, options: &ImportOptions) -> Result<Import> {
    Import::read(path, options)
}

pub fn check_writable(path: &Path, guard: &Guard) -> Result<()> {
    guard.check(path)
}

pub fn write(path: &Path, guard: &Guard, text: &str) -> Result<Written> {
    guard.write(path, text.as_bytes())
}

/// Gives the files that were written.
pub fn write_pages(path: &Path, guard: &Guard, pages: &Pages, dpi: f64, job: &Job) -> Result<Vec<PathBuf>> {
    pages.save(path, dpi, guard, job)
}
