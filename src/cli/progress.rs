//! Long work: a progress bar, and a clean stop on Ctrl-C.

use crate::job::Job;
use indicatif::{ProgressBar, ProgressStyle};
use std::sync::{Arc, Mutex, Once, PoisonError, mpsc};
use std::time::Duration;

const STEPS: u64 = 1000;
const TICK: Duration = Duration::from_millis(200);

/// The work in hand, and how long it may take to stop.
static WORK: Mutex<Option<(Arc<Job>, Duration)>> = Mutex::new(None);

#[cfg(any(unix, windows))]
fn work_in_hand() -> Option<(Arc<Job>, Duration)> {
    WORK.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

/// Ends the program, unless that has been done or it has gone on to other work in the time that it is given.
#[cfg(any(unix, windows))]
fn interrupt() {
    const EXIT_INTERRUPTED: i32 = 130;
    if let Some((job, patience)) = work_in_hand() {
        job.cancel();
        std::thread::sleep(patience);
        if work_in_hand().is_some_and(|(next, _)| !Arc::ptr_eq(&job, &next)) {
            return;
        }
    }
    std::process::exit(EXIT_INTERRUPTED);
}

/// The bar shows only on a terminal, and only once the work has taken a moment. After Ctrl-C the work has `patience`
/// in which to stop.
pub fn watch<T>(message: String, patience: Duration, work: impl FnOnce(&Job) -> T) -> T {
    static HANDLER: Once = Once::new();
    let job = Arc::new(Job::default());
    *WORK.lock().unwrap_or_else(PoisonError::into_inner) = Some((job.clone(), patience));
    HANDLER.call_once(|| {
        // Without the handler Ctrl-C still stops the program, only less tidily.
        #[cfg(any(unix, windows))]
        let _ = ctrlc::set_handler(interrupt);
    });
    let (finished, until_finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let job = &*job;
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%")
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = ProgressBar::new(STEPS).with_style(style).with_message(message);
            while until_finished.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
                bar.set_position((job.progress() * STEPS as f64) as u64);
            }
            bar.finish_and_clear();
        });
        let outcome = work(job);
        drop(finished);
        outcome
    })
}
