//! Which of the window's modes is open.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    // Before the state changes, so that the whole of the frame is in the new mode.
    app.init_state::<Mode>().add_message::<SwitchMode>().add_systems(PreUpdate, switch);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    #[default]
    Play,
    Build,
    Lab,
    Playtest,
    /// Play, with a game from a play-test in place of the user's own.
    Review,
}

impl Mode {
    /// Whether the board shows a game in progress.
    pub fn shows_a_game(self) -> bool {
        matches!(self, Self::Play | Self::Review)
    }
}

#[derive(Message)]
pub struct SwitchMode(pub Mode);

pub(super) fn switch(
    mut requests: MessageReader<SwitchMode>,
    mode: Res<State<Mode>>,
    mut next: ResMut<NextState<Mode>>,
) {
    if let Some(&SwitchMode(wanted)) = requests.read().last()
        && wanted != *mode.get()
    {
        next.set(wanted);
    }
}
