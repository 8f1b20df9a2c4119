//! The time of the frame. Bevy's own is that at which the renderer last finished, which after a sleep is long ago.

use bevy::platform::time::Instant;
use bevy::prelude::*;
use std::time::Duration;

pub fn plugin(app: &mut App) {
    let started = Instant::now();
    app.add_systems(First, move |mut clock: ResMut<Clock>| clock.now = started.elapsed());
}

#[derive(Resource, Default)]
pub struct Clock {
    /// Since the window opened.
    pub now: Duration,
}
