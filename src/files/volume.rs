//! What stands in for the disk where there is none.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// One folder of whole files. Writing loses nothing: a file that had the name before is still somewhere.
pub trait Volume: Sync {
    fn list(&self) -> Vec<PathBuf>;
    fn has(&self, path: &Path) -> bool;
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
    fn write(&self, path: &Path, bytes: &[u8]);
}

static MOUNTED: OnceLock<&'static dyn Volume> = OnceLock::new();

/// For the rest of the program's life.
#[allow(dead_code, reason = "only a platform with no disk needs it")]
pub fn mount(volume: &'static dyn Volume) {
    MOUNTED.get_or_init(|| volume);
}

pub fn mounted() -> Option<&'static dyn Volume> {
    MOUNTED.get().copied()
}
