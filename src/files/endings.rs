//! The parts of a file's name.

use std::path::{Path, PathBuf};

/// The file's ending, in lower case.
pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// `path` with that ending added, unless it has it already. Whatever follows a dot in "turn 1.2" is part of the name.
pub fn with_ending(path: &Path, wanted: &str) -> PathBuf {
    if ending(path) == wanted {
        return path.to_owned();
    }
    let mut name = path.as_os_str().to_owned();
    if !path.to_string_lossy().ends_with('.') {
        name.push(".");
    }
    name.push(wanted);
    name.into()
}
