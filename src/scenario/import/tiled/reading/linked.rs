//! The other files that a map names, read within one allowance however many it names.

use crate::error::Result;
use crate::files;
use crate::scenario::import::error::ImportError;
use std::path::{Path, PathBuf};

const MOST_MB: u64 = 128;

/// Where a path written in a file of this folder leads: the same for every spelling of it.
pub fn locate(folder: &Path, written: &str) -> PathBuf {
    let path = folder.join(written.replace('\\', "/"));
    path.canonicalize().unwrap_or(path)
}

pub struct LinkedFiles<'a> {
    inputs: &'a mut Vec<PathBuf>,
    bytes_read: u64,
}

impl<'a> LinkedFiles<'a> {
    /// Each file that is read or named is added to `inputs`.
    pub fn new(inputs: &'a mut Vec<PathBuf>) -> Self {
        Self { inputs, bytes_read: 0 }
    }

    /// For a file that is part of the map even if nothing needs it to be read.
    pub fn mention(&mut self, path: &Path) {
        if files::is_file(path) {
            self.inputs.push(path.to_owned());
        }
    }

    pub fn read(&mut self, path: &Path) -> Result<Vec<u8>> {
        let facts = std::fs::metadata(path).ok();
        // Opening a pipe would wait for ever.
        if facts.as_ref().is_some_and(|facts| !facts.is_file()) {
            return Err(ImportError::NotAFile { path: path.to_owned() }.into());
        }
        self.inputs.push(path.to_owned());
        if self.bytes_read + facts.map_or(0, |facts| facts.len()) > MOST_MB << 20 {
            return Err(ImportError::LinkedFilesTooLarge { path: path.to_owned(), most_mb: MOST_MB }.into());
        }
        let bytes = files::read(path, files::MOST_TEXT_MB)?;
        self.bytes_read += bytes.len() as u64;
        Ok(bytes)
    }
}
