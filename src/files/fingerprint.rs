//! A short stand-in for a file's content.

use super::volume::mounted;
use crate::error::{Error, Result};
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::hash::Hasher;
use std::io::{BufRead, BufReader};
use std::path::Path;
use twox_hash::XxHash64;

/// Tells whether a file still holds what it did. Times and sizes cannot: a quick edit may change neither.
///
/// Autosaves store these, so the hash is part of their format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self(XxHash64::oneshot(0, bytes))
    }

    /// `None` if no ordinary file is there.
    pub fn of_file(path: &Path) -> Result<Option<Self>> {
        if let Some(volume) = mounted() {
            return Ok(volume.read(path).ok().map(|bytes| Self::of(&bytes)));
        }
        if !path.is_file() {
            return Ok(None);
        }
        let failed = Error::file("read", path);
        let mut file = BufReader::new(File::open(path).map_err(&failed)?);
        let mut hasher = XxHash64::with_seed(0);
        loop {
            let chunk = file.fill_buf().map_err(&failed)?;
            if chunk.is_empty() {
                return Ok(Some(Self(hasher.finish())));
            }
            hasher.write(chunk);
            let length = chunk.len();
            file.consume(length);
        }
    }
}
