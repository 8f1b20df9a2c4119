//! Notices when another program saves a file.

use crate::app::platform::sleep::Waker;
use notify_debouncer_mini::notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{DebounceEventResult, DebouncedEventBatch, Debouncer, new_debouncer};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Long enough for an editor to finish writing.
const QUIET: Duration = Duration::from_millis(120);

/// It watches for as long as it is kept.
pub struct FileWatcher {
    has_changed: Arc<AtomicBool>,
    _debouncer: Mutex<Debouncer<RecommendedWatcher>>,
}

impl FileWatcher {
    /// The folder is watched, since many editors save by renaming a new file over the old.
    pub fn start(path: &Path, waker: Waker) -> Option<Self> {
        let file = path.canonicalize().ok()?;
        let name = file.file_name()?.to_owned();
        let has_changed = Arc::new(AtomicBool::new(false));
        let flag = has_changed.clone();
        let on_events = move |events: DebounceEventResult| {
            let is_about_the_file = |batch| match batch {
                DebouncedEventBatch::Events(events) => events.iter().any(|event| event.path.file_name() == Some(&name)),
                // Events were lost, so it may be.
                _ => true,
            };
            if events.is_ok_and(is_about_the_file) {
                flag.store(true, Relaxed);
                waker.wake();
            }
        };
        let mut debouncer = new_debouncer(QUIET, on_events).ok()?;
        debouncer.watcher().watch(file.parent()?, RecursiveMode::NonRecursive).ok()?;
        Some(Self { has_changed, _debouncer: Mutex::new(debouncer) })
    }

    /// Since this was last asked.
    pub fn has_changed(&self) -> bool {
        self.has_changed.swap(false, Relaxed)
    }
}
