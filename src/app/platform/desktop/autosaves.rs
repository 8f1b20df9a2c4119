//! Keeps a text that outlives a crash.
//!
//! Each running window locks a file beside its autosave. One whose lock is free was left by a window that died.

use super::home::Home;
use crate::error::Result;
use crate::files::{self, Existing, Guard};
use crate::format::Source;
use crate::game::Game;
use bevy::prelude::Resource;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

/// The most work that a crash can lose.
const DELAY: Duration = Duration::from_millis(700);

enum Task {
    Write(Box<dyn FnOnce() -> Result<String> + Send>),
    Remove,
}

/// This window's autosave, which is composed and written off the main thread.
#[derive(Resource)]
pub struct Autosaver(Option<(Sender<Task>, JoinHandle<()>)>);

impl Autosaver {
    /// With nowhere to write, it does nothing.
    pub fn new(home: &Home) -> Self {
        Self(home.autosave_folder().and_then(|folder| start_writer(&folder)))
    }

    /// Of those asked for in quick succession, only the last is composed.
    pub fn write(&self, compose: impl FnOnce() -> Result<String> + Send + 'static) {
        self.send(Task::Write(Box::new(compose)));
    }

    pub fn remove(&self) {
        self.send(Task::Remove);
    }

    /// Returns when the last thing asked for is done.
    pub fn finish(&mut self) {
        if let Some((sender, writer)) = self.0.take() {
            drop(sender);
            let _ = writer.join();
        }
    }

    fn send(&self, task: Task) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(task);
        }
    }
}

fn start_writer(folder: &Path) -> Option<(Sender<Task>, JoinHandle<()>)> {
    fs::create_dir_all(folder).ok()?;
    let path = folder.join(format!("{}-{}.ron", std::process::id(), Game::fresh_seed()));
    let lock = File::create(path.with_extension("lock")).ok().filter(|lock| lock.try_lock().is_ok())?;
    let (sender, receiver) = channel();
    let writer = std::thread::spawn(move || {
        do_tasks(&path, &receiver);
        drop(lock);
        if !path.exists() {
            let _ = fs::remove_file(path.with_extension("lock"));
        }
    });
    Some((sender, writer))
}

fn do_tasks(path: &Path, receiver: &Receiver<Task>) {
    while let Ok(mut latest) = receiver.recv() {
        let due = Instant::now() + DELAY;
        while let Ok(newer) = receiver.recv_timeout(due.saturating_duration_since(Instant::now())) {
            latest = newer;
        }
        // There is nowhere better to put what cannot be written; the next change tries again.
        match latest {
            Task::Write(compose) => {
                let _ = compose().and_then(|text| Guard::new(Existing::Replace).write(path, text.as_bytes()));
            }
            Task::Remove => _ = fs::remove_file(path),
        }
    }
}

/// An autosave left by a crash.
pub struct AbandonedAutosave(PathBuf);

impl AbandonedAutosave {
    /// Also clears away the locks of windows that have died.
    pub fn newest(home: &Home) -> Option<Self> {
        let mut autosaves = Vec::new();
        let paths = fs::read_dir(home.autosave_folder()?).ok()?.flatten().map(|entry| entry.path());
        for path in paths.filter(|path| is_abandoned(path)) {
            match files::ending(&path).as_str() {
                "ron" => autosaves.push(Self(path)),
                "lock" => _ = fs::remove_file(path),
                _ => {}
            }
        }
        autosaves.into_iter().max_by_key(Self::modified)
    }

    pub fn read(&self) -> Result<Source> {
        Source::open(&self.0)
    }

    pub fn age(&self) -> Option<Duration> {
        self.modified()?.elapsed().ok()
    }

    /// This window's own follows in a moment; until then the old one stays, under a name that is not offered again.
    pub fn take_over(&self) {
        let _ = fs::rename(&self.0, self.0.with_file_name("last-recovered.txt"));
    }

    pub fn discard(&self) {
        let _ = fs::remove_file(&self.0);
    }

    fn modified(&self) -> Option<SystemTime> {
        self.0.metadata().and_then(|file| file.modified()).ok()
    }
}

fn is_abandoned(path: &Path) -> bool {
    File::open(path.with_extension("lock")).ok().is_none_or(|lock| lock.try_lock().is_ok())
}
