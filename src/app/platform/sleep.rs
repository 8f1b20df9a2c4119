//! Lets the program sleep when nothing happens, and wakes it when something does.

use super::clock::Clock;
use super::host::after;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowResized};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// A change takes a few frames to pass through the model, the meshes and the renderer.
const SETTLING_FRAMES: u32 = 4;
/// The renderer compiles its pipelines in the background at the start.
const WARM_UP: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    // Whatever has news wakes the window, so it need not look for any.
    let asleep = UpdateMode::reactive_low_power(Duration::from_hours(24));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .add_systems(Startup, connect_waker)
        .add_systems(Last, (follow_resizing.run_if(on_message::<WindowResized>), settle).chain());
}

/// Wakes the window, from any thread. It does nothing where there is no window.
#[derive(Resource, Clone, Default)]
pub struct Waker {
    rouse_event_loop: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
    has_news: Arc<AtomicBool>,
    /// Each of them may yet wake the window.
    pub(super) busy_workers: Arc<AtomicUsize>,
}

impl Waker {
    /// The window draws a few more frames, and then sleeps again.
    pub fn wake(&self) {
        self.has_news.store(true, SeqCst);
        self.wake_for_one_frame();
    }

    /// Enough for news that only the panels show.
    pub fn wake_for_one_frame(&self) {
        if let Some(rouse) = self.rouse_event_loop.get() {
            rouse();
        }
    }

    /// The window may sleep until then.
    pub fn wake_after(&self, delay: Duration) {
        if self.rouse_event_loop.get().is_some() {
            let waker = self.clone();
            after(delay, move || waker.wake());
        }
    }

    fn take_news(&self) -> bool {
        self.has_news.swap(false, SeqCst)
    }
}

#[cfg(test)]
impl Waker {
    pub fn was_woken(&self) -> bool {
        self.take_news()
    }

    pub fn has_busy_workers(&self) -> bool {
        self.busy_workers.load(SeqCst) > 0
    }
}

fn connect_waker(waker: Res<Waker>, proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    waker.rouse_event_loop.get_or_init(|| Box::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp)));
}

/// The panels learn of a new size only on the next frame.
fn follow_resizing(waker: Res<Waker>) {
    waker.wake();
}

fn settle(
    waker: Res<Waker>,
    clock: Res<Clock>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut frames_left: Local<u32>,
    mut first_frame: Local<Option<Duration>>,
) {
    let is_warming_up = clock.now < *first_frame.get_or_insert(clock.now) + WARM_UP;
    if waker.take_news() || is_warming_up {
        *frames_left = SETTLING_FRAMES;
    }
    if let Some(left) = frames_left.checked_sub(1) {
        *frames_left = left;
        redraw.write(RequestRedraw);
    }
}
