//! Slow work, off the main thread.

use super::sleep::Waker;
use rayon::prelude::*;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Does one job at a time, and gives the result of the latest only.
///
/// A newer job takes the place of one that waits, and the result of one that was running is dropped. So however fast
/// they are asked for, jobs never pile up. Each worker has its own thread, so that an export holds up no preview.
pub struct Worker<T>(Arc<Mutex<Slot<T>>>);

struct Slot<T> {
    waiting: Option<Box<dyn FnOnce() -> T + Send>>,
    has_thread: bool,
    is_running_job_wanted: bool,
    result: Option<T>,
}

impl<T> Default for Worker<T> {
    fn default() -> Self {
        let slot = Slot { waiting: None, has_thread: false, is_running_job_wanted: false, result: None };
        Self(Arc::new(Mutex::new(slot)))
    }
}

impl<T: Send + 'static> Worker<T> {
    /// The window is woken when the result is there.
    pub fn start(&self, waker: &Waker, job: impl FnOnce() -> T + Send + 'static) {
        self.cancel();
        let mut slot = self.slot();
        slot.waiting = Some(Box::new(job));
        if slot.has_thread {
            return;
        }
        slot.has_thread = true;
        waker.busy_workers.fetch_add(1, SeqCst);
        let worker = Self(self.0.clone());
        let waker = waker.clone();
        std::thread::spawn(move || {
            worker.run_jobs(&waker);
            waker.busy_workers.fetch_sub(1, SeqCst);
        });
    }

    /// Nothing comes of the jobs started so far.
    pub fn cancel(&self) {
        let mut slot = self.slot();
        slot.waiting = None;
        slot.is_running_job_wanted = false;
        slot.result = None;
    }

    pub fn take_result(&self) -> Option<T> {
        self.slot().result.take()
    }

    fn run_jobs(&self, waker: &Waker) {
        while let Some(job) = self.next_job() {
            // A bug in one job must not keep the later ones from running.
            let result = catch_unwind(AssertUnwindSafe(job)).ok();
            let mut slot = self.slot();
            if slot.is_running_job_wanted {
                slot.result = result;
                waker.wake();
            }
        }
    }

    fn next_job(&self) -> Option<Box<dyn FnOnce() -> T + Send>> {
        let mut slot = self.slot();
        let job = slot.waiting.take();
        slot.has_thread = job.is_some();
        slot.is_running_job_wanted = job.is_some();
        job
    }

    fn slot(&self) -> MutexGuard<'_, Slot<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Does `work`, while another thread calls `beat` a few times a second. Drawing the window more often than that would
/// take a core from the work on a machine with no graphics card.
pub fn with_heartbeat<T>(beat: impl Fn() + Send, work: impl FnOnce() -> T) -> T {
    const INTERVAL: Duration = Duration::from_millis(400);
    let (working, until_done) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while until_done.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                beat();
            }
        });
        let _working = working;
        work()
    })
}

/// For work that this frame waits for.
pub fn map_in_parallel<T: Sync, U: Send>(items: &[T], each: impl Fn(&T) -> U + Sync + Send) -> Vec<U> {
    items.par_iter().map(each).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_job_gives_a_result_and_those_between_never_run() {
        let waker = Waker::default();
        let worker = Worker::default();
        let (report, started) = channel();
        let (release, gate) = channel::<()>();
        let gate = Arc::new(Mutex::new(gate));
        let start = |number: u8| {
            let report = report.clone();
            let gate = gate.clone();
            worker.start(&waker, move || {
                report.send(number).unwrap();
                gate.lock().unwrap().recv().unwrap();
                number
            });
        };
        start(1);
        assert_eq!(started.recv(), Ok(1));
        start(2);
        start(3);
        release.send(()).unwrap();
        assert_eq!(started.recv(), Ok(3));
        assert!(worker.take_result().is_none() && !waker.was_woken());

        release.send(()).unwrap();
        while waker.has_busy_workers() {
            std::thread::yield_now();
        }
        assert!(worker.take_result() == Some(3) && waker.was_woken());
    }
}
