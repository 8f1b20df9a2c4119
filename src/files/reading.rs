//! Finding files and reading them, on the disk or on the volume that stands in for it.

use super::volume::mounted;
use crate::error::{Error, Result};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub const MOST_TEXT_MB: u64 = 64;

#[derive(Debug, thiserror::Error)]
#[error("{path} is over the limit of {most_mb} MB for such a file")]
struct FileTooLarge {
    path: PathBuf,
    most_mb: u64,
}

impl From<FileTooLarge> for Error {
    fn from(error: FileTooLarge) -> Self {
        Self::Invalid(error.to_string())
    }
}

pub fn read(path: &Path, most_mb: u64) -> Result<Vec<u8>> {
    let failed = Error::file("read", path);
    let most = most_mb << 20;
    let check = |size: u64| if size > most { Err(FileTooLarge { path: path.to_owned(), most_mb }) } else { Ok(()) };
    if let Some(volume) = mounted() {
        let bytes = volume.read(path).map_err(&failed)?;
        check(bytes.len() as u64)?;
        return Ok(bytes);
    }
    let file = File::open(path).map_err(&failed)?;
    check(file.metadata().map_err(&failed)?.len())?;
    // A pipe or a device has no size to ask for.
    let mut bytes = Vec::new();
    file.take(most + 1).read_to_end(&mut bytes).map_err(&failed)?;
    check(bytes.len() as u64)?;
    Ok(bytes)
}

pub fn is_file(path: &Path) -> bool {
    mounted().map_or_else(|| path.is_file(), |volume| volume.has(path))
}

/// Nothing, if the folder cannot be read.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    match mounted() {
        Some(volume) => volume.list(),
        None => std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect(),
    }
}
