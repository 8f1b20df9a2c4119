//! Work and waiting, each on a thread of its own.

use crate::job::run_to_end;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

/// Drawing the window more often would take a core from the work, on a machine with no graphics card.
const HEARTBEAT: Duration = Duration::from_millis(400);

pub fn spawn(work: impl AsyncFnOnce() + Send + 'static) {
    std::thread::spawn(move || run_to_end(work()));
}

pub fn after(delay: Duration, act: impl FnOnce() + Send + 'static) {
    std::thread::spawn(move || {
        std::thread::sleep(delay);
        act();
    });
}

/// Does `work`, and calls `beat` a few times a second meanwhile.
pub async fn with_heartbeat<T>(beat: impl Fn() + Send, work: impl Future<Output = T>) -> T {
    let (working, until_done) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while until_done.recv_timeout(HEARTBEAT) == Err(RecvTimeoutError::Timeout) {
                beat();
            }
        });
        let _working = working;
        run_to_end(work)
    })
}
