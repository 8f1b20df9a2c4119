//! Keeps a text that outlives a reload. While there is one, the browser asks before it leaves the page.

use super::home::Home;
use super::page;
use crate::error::Result;
use crate::format::Source;
use bevy::prelude::Resource;
use std::cell::Cell;
use std::time::Duration;
use wasm_bindgen::closure::Closure;

/// This tab's autosave.
#[derive(Resource)]
pub struct Autosaver;

impl Autosaver {
    pub fn new(_home: &Home) -> Self {
        Self
    }

    /// Of those asked for in quick succession, only the last is composed.
    pub fn write(&self, compose: impl FnOnce() -> Result<String> + Send + 'static) {
        let compose = Cell::new(Some(compose));
        // Unlike a closure for one call, this kind is freed even if it is never called.
        let callable = Closure::<dyn Fn() -> Option<String>>::new(move || compose.take()?().ok());
        page::note_unsaved_work(callable.into_js_value());
    }

    pub fn remove(&self) {
        page::note_all_saved();
    }

    /// The page does this itself, as it is left.
    pub fn finish(&mut self) {}
}

/// An autosave left by a tab that was closed or reloaded.
pub struct AbandonedAutosave(String);

impl AbandonedAutosave {
    pub fn newest(_home: &Home) -> Option<Self> {
        page::abandoned_work().map(Self)
    }

    pub fn read(&self) -> Result<Source> {
        Source::from_text("autosave", &self.0)
    }

    pub fn age(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(page::abandoned_seconds_ago()).ok()
    }

    pub fn take_over(&self) {
        page::adopt_abandoned();
    }

    pub fn discard(&self) {
        page::discard_abandoned();
    }
}
