//! Long work: its progress, shared with whoever shows it and may cancel it, and the pauses in it.
//!
//! The longest work is `async` and waits for nothing. It only [`pause`]s often, so that one thread can do it a slice at
//! a time between other things. Whoever has a thread to spare calls [`run_to_end`].

use crate::error::{Error, Result};
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

#[derive(Debug, Default)]
pub struct Job {
    share_done: AtomicU64,
    is_cancelled: AtomicBool,
}

impl Job {
    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        f64::from_bits(self.share_done.load(Relaxed))
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    /// Notes how much is done, and fails if the job has been cancelled.
    pub fn report(&self, share_done: f64) -> Result<()> {
        self.share_done.store(share_done.to_bits(), Relaxed);
        if self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

/// Gives the work's result if it ends before it pauses again.
pub fn run_to_pause<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

pub fn run_to_end<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = run_to_pause(work.as_mut()) {
            return result;
        }
    }
}
