//! The files that the user has handed to the page, and the downloads that it hands back.

use super::page;
use crate::app::platform::sleep::Waker;
use crate::error::Result;
use crate::files::{Volume, WebPage};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub const CAN_COPY_ITSELF: bool = true;
pub const SAVES_BY_DOWNLOAD: bool = true;

/// A browser tells a page no folders, so a file is known by its name alone.
pub struct PageFiles;

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Volume for PageFiles {
    fn list(&self) -> Vec<PathBuf> {
        page::file_names().into_iter().map(PathBuf::from).collect()
    }

    fn has(&self, path: &Path) -> bool {
        page::file_names().contains(&name_of(path))
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        const ADVICE: &str = "this page has not been given it; drop it here, or choose it under Open";
        page::read_file(&name_of(path)).ok_or_else(|| io::Error::new(ErrorKind::NotFound, ADVICE))
    }

    fn write(&self, path: &Path, bytes: &[u8]) {
        page::download(&name_of(path), bytes);
    }
}

/// The page to save work in: this one, whichever the work came from.
pub fn blank_page(_origin: Option<&Path>) -> Result<WebPage> {
    WebPage::parse(Path::new("this page"), page::own_html())
}

/// The file that came inside the program.
pub fn carried_work() -> Option<PathBuf> {
    page::carried_work().map(PathBuf::from)
}

/// A page is never told that a file has changed.
pub enum FileWatcher {}

impl FileWatcher {
    pub fn start(_path: &Path, _waker: Waker) -> Option<Self> {
        None
    }

    pub fn has_changed(&self) -> bool {
        match *self {}
    }
}
