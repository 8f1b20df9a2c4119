//! Reading within a limit, and writing so that a failure never harms the file that was there.

use crate::error::{Error, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

pub const MOST_TEXT_MB: u64 = 64;

pub fn read(path: &Path, most_mb: u64) -> Result<Vec<u8>> {
    let (failed, most) = (Error::file("read", path), most_mb << 20);
    let check = |size: u64| {
        ensure!(size <= most, "{} is over the limit of {most_mb} MB for such a file", path.display());
        Ok(())
    };
    let file = File::open(path).map_err(&failed)?;
    check(file.metadata().map_err(&failed)?.len())?;
    // A pipe or a device has no size to ask for.
    let mut bytes = Vec::new();
    file.take(most + 1).read_to_end(&mut bytes).map_err(&failed)?;
    check(bytes.len() as u64)?;
    Ok(bytes)
}

/// Writes beside `path` and swaps the result in only when `fill` has succeeded.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let failed = Error::file("write", path);
    let fill_and_flush = |file: &mut dyn Write| {
        let mut writer = BufWriter::with_capacity(1 << 16, file);
        fill(&mut writer)?;
        writer.flush().map_err(&failed)
    };
    let target = through_links(path);
    match fs::metadata(&target) {
        // A pipe or a device is written to, never replaced.
        Ok(existing) if !existing.is_file() => {
            fill_and_flush(&mut File::options().write(true).open(&target).map_err(&failed)?)
        }
        Ok(existing) if existing.permissions().readonly() => {
            Err(failed(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only")))
        }
        _ => {
            let mut file = AtomicWriteFile::open(&target).map_err(&failed)?;
            fill_and_flush(&mut file)?;
            file.commit().map_err(&failed)
        }
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_with(path, |file| file.write_all(bytes).map_err(Error::file("write", path)))
}

/// The file that a path finally names, whether or not it exists yet.
pub fn through_links(path: &Path) -> PathBuf {
    let hops =
        std::iter::successors(Some(path.to_owned()), |link| Some(link.parent()?.join(fs::read_link(link).ok()?)));
    hops.take(40).last().unwrap_or_default()
}

/// The file's ending, in lower case.
pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
