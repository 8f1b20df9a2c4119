//! The desktop program has no web page in it, but can put new work into one that it was sent.

use crate::error::{Error, Result};
use crate::files::WebPage;
use std::path::{Path, PathBuf};

pub const CAN_COPY_ITSELF: bool = false;

/// The page to save work in, given the one that the work came from.
pub fn blank_page(origin: Option<&Path>) -> Result<WebPage> {
    WebPage::open(origin.ok_or_else(|| Error::Invalid("this work did not come in a web page".to_owned()))?)
}

/// The file that came inside the program.
pub fn carried_work() -> Option<PathBuf> {
    None
}
