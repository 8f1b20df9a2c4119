//! The progress of long work, shared with whoever shows it and may cancel it.

use crate::error::{Error, Result};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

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
