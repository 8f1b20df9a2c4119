//! Long work that shows its progress and can be stopped.

use super::forecast::Forecast;
use crate::app::platform::{Instant, Waker, Worker, with_heartbeat};
use crate::error::Result;
use crate::job::Job;
use std::sync::Arc;
use std::time::Duration;

/// Dropping it stops the work.
pub struct Task<T> {
    job: Arc<Job>,
    worker: Worker<Result<T>>,
    started: Instant,
    forecast: Forecast,
}

impl<T: Send + 'static> Task<T> {
    /// While the work lasts, `on_beat` is called and the window is woken, a few times a second.
    pub fn start(
        waker: &Waker,
        on_beat: impl Fn() + Send + 'static,
        work: impl AsyncFnOnce(&Job) -> Result<T> + Send + 'static,
    ) -> Self {
        let task = Self {
            job: Arc::default(),
            worker: Worker::default(),
            started: Instant::now(),
            forecast: Forecast::default(),
        };
        let job = task.job.clone();
        let own_waker = waker.clone();
        let beat = move || {
            on_beat();
            own_waker.wake_for_one_frame();
        };
        task.worker.start_in_steps(waker, async move || with_heartbeat(beat, work(&job)).await);
        task
    }

    pub fn job(&self) -> &Job {
        &self.job
    }

    /// At the recent rate, once there is one.
    pub fn time_left(&mut self) -> Option<Duration> {
        self.forecast.time_left(self.started.elapsed(), self.job.progress())
    }

    /// What the task came to, once it has ended; its place is then left empty.
    pub fn collect(place: &mut Option<Self>) -> Option<Result<T>> {
        let outcome = place.as_ref()?.worker.take_result()?;
        *place = None;
        Some(outcome)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.job.cancel();
    }
}
