//! A value that a panel shows, worked out off the main thread whenever what it depends on changes.

use crate::app::platform::{Waker, Worker};
use std::sync::Arc;

/// The old value stays until the new is ready, so that nothing flickers or jumps.
pub struct Computed<K, T> {
    key: Option<K>,
    worker: Worker<T>,
    latest: Option<T>,
    is_current: bool,
}

impl<K, T> Default for Computed<K, T> {
    fn default() -> Self {
        Self { key: None, worker: Worker::default(), latest: None, is_current: false }
    }
}

impl<K: PartialEq, T: Send + 'static> Computed<K, T> {
    /// `prepare` gathers what the job needs, and is called only if `key` has changed.
    pub fn update<J>(&mut self, waker: &Waker, key: K, prepare: impl FnOnce(&K) -> J)
    where
        J: FnOnce() -> T + Send + 'static,
    {
        if self.key.as_ref() != Some(&key) {
            self.worker.start(waker, prepare(&key));
            self.key = Some(key);
            self.is_current = false;
        } else if let Some(value) = self.worker.take_result() {
            self.latest = Some(value);
            self.is_current = true;
        }
    }

    /// It may be that of an earlier key.
    pub fn latest(&self) -> Option<&T> {
        self.latest.as_ref()
    }

    pub fn is_behind(&self) -> bool {
        self.key.is_some() && !self.is_current
    }

    pub fn current(&self) -> Option<&T> {
        self.latest.as_ref().filter(|_| self.is_current)
    }
}

/// Equal only to itself, so that comparing costs nothing.
pub struct Same<T>(pub Arc<T>);

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
