//! Work and waiting, in slices between the browser's frames.

use super::page;
use crate::job::{pause, run_to_pause};
use bevy::platform::time::Instant;
use std::pin::{Pin, pin};
use std::time::Duration;
use wasm_bindgen::closure::Closure;

/// Short enough that a click is answered at once.
const SLICE: Duration = Duration::from_millis(25);
/// Each beat costs the work a frame.
const HEARTBEAT: Duration = Duration::from_millis(400);

pub fn spawn(work: impl AsyncFnOnce() + 'static) {
    carry_on(Box::pin(async move { work().await }));
}

fn carry_on(mut work: Pin<Box<dyn Future<Output = ()>>>) {
    after(Duration::ZERO, move || {
        let started = Instant::now();
        while run_to_pause(work.as_mut()).is_none() {
            if started.elapsed() > SLICE {
                return carry_on(work);
            }
        }
    });
}

pub fn after(delay: Duration, act: impl FnOnce() + 'static) {
    page::later(1000.0 * delay.as_secs_f64(), Closure::once_into_js(act));
}

/// Does `work`, and calls `beat` a few times a second meanwhile.
pub async fn with_heartbeat<T>(beat: impl Fn(), work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    let mut worked = Duration::ZERO;
    loop {
        // Only the work's own time counts, so that slow frames cannot crowd it out.
        let started = Instant::now();
        if let Some(result) = run_to_pause(work.as_mut()) {
            return result;
        }
        worked += started.elapsed();
        if worked > HEARTBEAT {
            worked = Duration::ZERO;
            beat();
        }
        pause().await;
    }
}
