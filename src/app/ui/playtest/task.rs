//! Long work that shows its progress and can be stopped.

use crate::app::platform::{Waker, Worker, with_heartbeat};
use crate::error::Result;
use crate::job::Job;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Before this, the rate is mostly that of setting up.
const TIME_TO_JUDGE: Duration = Duration::from_secs(3);

/// Dropping it stops the work.
pub struct Task<T> {
    job: Arc<Job>,
    worker: Worker<Result<T>>,
    started: Instant,
}

impl<T: Send + 'static> Task<T> {
    /// While the work lasts, `on_beat` is called and the window is woken, a few times a second.
    pub fn start(
        waker: &Waker,
        on_beat: impl Fn() + Send + 'static,
        work: impl FnOnce(&Job) -> Result<T> + Send + 'static,
    ) -> Self {
        let task = Self { job: Arc::default(), worker: Worker::default(), started: Instant::now() };
        let job = task.job.clone();
        let own_waker = waker.clone();
        let beat = move || {
            on_beat();
            own_waker.wake_for_one_frame();
        };
        task.worker.start(waker, move || with_heartbeat(beat, || work(&job)));
        task
    }

    pub fn job(&self) -> &Job {
        &self.job
    }

    /// At the rate so far, once there is one.
    pub fn time_left(&self) -> Option<Duration> {
        time_left(self.started.elapsed(), self.job.progress())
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

fn time_left(spent: Duration, share_done: f64) -> Option<Duration> {
    let seconds = spent.as_secs_f64() * (1.0 - share_done) / share_done;
    Duration::try_from_secs_f64(seconds).ok().filter(|_| spent >= TIME_TO_JUDGE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_the_rate_once_there_is_one() {
        let seconds = Duration::from_secs;
        assert_eq!(time_left(seconds(10), 0.25), Some(seconds(30)));
        assert_eq!(time_left(seconds(10), 1.0), Some(Duration::ZERO));
        assert_eq!(time_left(seconds(10), 0.0), None);
        assert_eq!(time_left(seconds(1), 0.25), None);
    }
}
