//! Slow work, outside the frame.

use super::host::spawn;
use super::sleep::Waker;
use rayon::prelude::*;
use std::future::poll_fn;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;

type Steps<T> = Pin<Box<dyn Future<Output = T>>>;
/// Its steps are made on the thread that will take them.
type WaitingJob<T> = Box<dyn FnOnce() -> Steps<T> + Send>;

/// Does one job at a time, and gives the result of the latest only.
///
/// A newer job takes the place of one that waits, and the result of one that was running is dropped. So however fast
/// they are asked for, jobs never pile up. Where there are threads each worker has its own, so that an export holds
/// up no preview.
pub struct Worker<T>(Arc<Mutex<Slot<T>>>);

struct Slot<T> {
    waiting: Option<WaitingJob<T>>,
    is_at_work: bool,
    is_running_job_wanted: bool,
    result: Option<T>,
}

impl<T> Default for Worker<T> {
    fn default() -> Self {
        let slot = Slot { waiting: None, is_at_work: false, is_running_job_wanted: false, result: None };
        Self(Arc::new(Mutex::new(slot)))
    }
}

impl<T: Send + 'static> Worker<T> {
    /// The window is woken when the result is there.
    pub fn start(&self, waker: &Waker, job: impl FnOnce() -> T + Send + 'static) {
        self.start_in_steps(waker, async move || job());
    }

    /// For a job that pauses now and then, which keeps the window alive even with no thread to spare.
    pub fn start_in_steps(&self, waker: &Waker, job: impl AsyncFnOnce() -> T + Send + 'static) {
        self.cancel();
        let mut slot = self.slot();
        slot.waiting = Some(Box::new(move || Box::pin(async move { job().await })));
        if slot.is_at_work {
            return;
        }
        slot.is_at_work = true;
        waker.busy_workers.fetch_add(1, SeqCst);
        let worker = Self(self.0.clone());
        let waker = waker.clone();
        spawn(async move || {
            worker.run_jobs(&waker).await;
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

    async fn run_jobs(&self, waker: &Waker) {
        while let Some(job) = self.next_job() {
            let result = unless_it_panics(job()).await;
            let mut slot = self.slot();
            if slot.is_running_job_wanted {
                slot.result = result;
                waker.wake();
            }
        }
    }

    fn next_job(&self) -> Option<WaitingJob<T>> {
        let mut slot = self.slot();
        let job = slot.waiting.take();
        slot.is_at_work = job.is_some();
        slot.is_running_job_wanted = job.is_some();
        job
    }

    fn slot(&self) -> MutexGuard<'_, Slot<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A bug in one job must not keep the later ones from running.
async fn unless_it_panics<T>(mut work: Steps<T>) -> Option<T> {
    poll_fn(|context| match catch_unwind(AssertUnwindSafe(|| work.as_mut().poll(context))) {
        Ok(progress) => progress.map(Some),
        Err(_) => Poll::Ready(None),
    })
    .await
}

/// For work that this frame waits for.
pub fn map_in_parallel<T: Sync, U: Send>(items: &[T], each: impl Fn(&T) -> U + Sync + Send) -> Vec<U> {
    items.par_iter().map(each).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc::channel;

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
