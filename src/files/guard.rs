//! The one way to write a file. A failure never harms the file that was there, and nothing is replaced by mistake.

use super::Fingerprint;
use super::volume::mounted;
use crate::error::{Error, Result};
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

const MOST_LINKS_FOLLOWED: usize = 40;

/// What becomes of a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// It is replaced: the user has said so, or the file is the program's own.
    Replace,
    /// It is replaced once a copy of it lies beside it.
    BackUp,
    /// It is replaced if it still holds this; otherwise [`Error::ChangedOnDisk`].
    ReplaceIfStill(Fingerprint),
    /// [`Error::AlreadyExists`].
    Refuse,
}

/// The terms on which one job may write.
#[derive(Clone, Debug)]
pub struct Guard {
    existing: Existing,
    inputs: Vec<PathBuf>,
}

#[derive(Debug, Default)]
pub struct Written {
    /// Where the old file is kept.
    pub backup: Option<PathBuf>,
}

impl Guard {
    pub fn new(existing: Existing) -> Self {
        Self { existing, inputs: Vec::new() }
    }

    /// Adds files that the job is made from. They are never replaced, under any of their names.
    pub fn sparing(mut self, inputs: impl IntoIterator<Item = PathBuf>) -> Self {
        self.inputs.extend(inputs);
        self
    }

    /// Whether `path` could be written just now.
    pub fn check(&self, path: &Path) -> Result<()> {
        let Some(file) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else {
            return Ok(());
        };
        if let Some(input) = self.inputs.iter().find(|input| is_same_file(input, path)) {
            return Err(Error::ReplacesInput { path: path.to_owned(), input: input.clone() });
        }
        if file.permissions().readonly() {
            let refusal = io::Error::new(ErrorKind::PermissionDenied, "the file is read-only");
            return Err(Error::file("write", path)(refusal));
        }
        match self.existing {
            Existing::Refuse => Err(Error::AlreadyExists { path: path.to_owned() }),
            Existing::ReplaceIfStill(known) if Fingerprint::of_file(path)?.is_some_and(|now| now != known) => {
                Err(Error::ChangedOnDisk { path: path.to_owned() })
            }
            _ => Ok(()),
        }
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<Written> {
        let needs_backup = self.existing == Existing::BackUp && mounted().is_none();
        if needs_backup && Fingerprint::of_file(path)? == Some(Fingerprint::of(bytes)) {
            self.check(path)?;
            return Ok(Written::default());
        }
        self.write_with(path, |file| file.write_all(bytes).map_err(Error::file("write", path)))
    }

    /// Writes beside `path`, and swaps the result in only when `fill` has succeeded.
    pub fn write_with(&self, path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<Written> {
        if let Some(volume) = mounted() {
            let mut bytes = Vec::new();
            fill(&mut bytes)?;
            volume.write(path, &bytes);
            return Ok(Written::default());
        }
        self.check(path)?;
        let failed = Error::file("write", path);
        let fill_and_flush = |file: &mut dyn Write| {
            let mut writer = BufWriter::with_capacity(1 << 16, file);
            fill(&mut writer)?;
            writer.flush().map_err(&failed)
        };
        // A pipe or a device is written to, never replaced.
        if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
            fill_and_flush(&mut File::options().write(true).open(path).map_err(&failed)?)?;
            return Ok(Written::default());
        }
        let mut file = AtomicWriteFile::open(through_links(path)).map_err(&failed)?;
        fill_and_flush(&mut file)?;
        // Filling can take minutes, in which anything may have been saved there.
        self.check(path)?;
        let backup = if self.existing == Existing::BackUp { back_up(path)? } else { None };
        file.commit().map_err(&failed)?;
        Ok(Written { backup })
    }
}

/// Whether two paths lead to one ordinary file: through links, hard links, `..`, or letter case where that is ignored.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    // Comparing opens both, which on a pipe would wait for ever.
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

/// The file that a path finally names, whether or not it exists yet.
fn through_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS_FOLLOWED {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

/// Copies `a.ron` to the first of `a.ron.bak`, `a.ron.2.bak` .. that is free or holds the same already.
fn back_up(path: &Path) -> Result<Option<PathBuf>> {
    let Some(content) = Fingerprint::of_file(path)? else { return Ok(None) };
    let mut backup = path.with_added_extension("bak");
    for number in 2.. {
        match copy_to_new_file(path, &backup) {
            Ok(()) => break,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(Error::file("keep the old file as", &backup)(error)),
        }
        // A link back to the file itself would keep nothing.
        if Fingerprint::of_file(&backup).ok() == Some(Some(content)) && !is_same_file(path, &backup) {
            break;
        }
        backup = path.with_added_extension(format!("{number}.bak"));
    }
    Ok(Some(backup))
}

fn copy_to_new_file(from: &Path, to: &Path) -> io::Result<()> {
    let mut original = File::open(from)?;
    let mut copy = File::create_new(to)?;
    let mut fill = || {
        copy.set_permissions(original.metadata()?.permissions())?;
        io::copy(&mut original, &mut copy)?;
        copy.sync_all()
    };
    let outcome = fill();
    if outcome.is_err() {
        // The first failure is the one to report.
        let _ = fs::remove_file(to);
    }
    outcome
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_saved_elsewhere_during_the_write_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        fs::write(&path, "read").unwrap();
        let guard = Guard::new(Existing::ReplaceIfStill(Fingerprint::of(b"read")));
        let outcome = guard.write_with(&path, |_| fs::write(&path, "edit").map_err(Error::file("write", &path)));
        assert!(matches!(outcome, Err(Error::ChangedOnDisk { .. })));
        assert_eq!(fs::read_to_string(&path).unwrap(), "edit");

        fs::write(&path, "read").unwrap();
        guard.write(&path, b"mine").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    }

    #[test]
    fn a_file_that_is_gone_is_written_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        Guard::new(Existing::ReplaceIfStill(Fingerprint::of(b"read"))).write(&path, b"mine").unwrap();
        assert!(matches!(Guard::new(Existing::Refuse).write(&path, b"other"), Err(Error::AlreadyExists { .. })));
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    }
}
