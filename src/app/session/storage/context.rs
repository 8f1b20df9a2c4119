//! The parts of the world that opening and saving work on.

use super::export_job::Export;
use super::files::Files;
use crate::app::platform::Waker;
use crate::app::session::history::GameEditor;
use crate::app::session::mode::{Mode, SwitchMode};
use crate::app::session::preferences::Preferences;
use crate::app::session::review::Review;
use crate::game::Game;
use bevy::{ecs::system::SystemParam, prelude::*};

#[derive(SystemParam)]
pub struct Session<'w> {
    pub files: ResMut<'w, Files>,
    pub editor: GameEditor<'w>,
    pub preferences: ResMut<'w, Preferences>,
    pub export: ResMut<'w, Export>,
    pub waker: Res<'w, Waker>,
    pub exits: MessageWriter<'w, AppExit>,
    pub mode: Res<'w, State<Mode>>,
    pub review: Res<'w, Review>,
    switches: MessageWriter<'w, SwitchMode>,
}

impl Session<'_> {
    pub fn game(&self) -> &Game {
        self.editor.history.now()
    }

    pub fn switch_to(&mut self, mode: Mode) {
        self.switches.write(SwitchMode(mode));
    }
}
