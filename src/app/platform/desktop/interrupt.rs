//! Ctrl-C in the terminal, or a request from the system to stop: the window closes at once, without asking.
//! Unsaved work stays in the autosave, and is offered at the next start.

use super::error::WindowError;
use crate::app::platform::sleep::Waker;
use crate::error::Result;
use bevy::prelude::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

const EXIT_CODE: u8 = 130;
/// How long a window that is busy or hidden is waited for. The autosave is written sooner than this.
const PATIENCE: Duration = Duration::from_millis(1500);

pub fn plugin(app: &mut App) {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    let flag = is_interrupted.clone();
    let waker = app.world().resource::<Waker>().clone();
    // Without the handler the signal still stops the program, only less tidily.
    let _ = ctrlc::set_handler(move || {
        flag.store(true, Relaxed);
        waker.wake();
        std::thread::sleep(PATIENCE);
        std::process::exit(EXIT_CODE.into());
    });
    app.add_systems(Update, move |mut exit: MessageWriter<AppExit>| {
        if is_interrupted.load(Relaxed) {
            exit.write(AppExit::from_code(EXIT_CODE));
        }
    });
}

/// How the program ends, once its window has closed.
pub fn conclude(exit: &AppExit) -> Result<()> {
    if *exit == AppExit::from_code(EXIT_CODE) {
        std::process::exit(EXIT_CODE.into());
    }
    if exit.is_success() { Ok(()) } else { Err(WindowError::Stopped.into()) }
}
