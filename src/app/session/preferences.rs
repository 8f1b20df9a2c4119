//! Settings that are remembered from one start to the next.

use crate::app::platform::{Home, disk};
use crate::app::schedule::Step;
use crate::files::Existing;
use crate::format::{Document, tidy};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const MOST_RECENT: usize = 8;

pub fn plugin(app: &mut App) {
    let stored = Preferences::stored_in(app.world().resource::<Home>()).unwrap_or_default();
    app.insert_resource(stored).add_message::<SetPreferences>().add_systems(
        Update,
        (apply.in_set(Step::Apply), store.after(Step::Store).run_if(resource_changed::<Preferences>)),
    );
}

#[derive(Message)]
pub struct SetPreferences(pub Preferences);

/// Unknown fields are passed over, so that an older program can still read a newer one's settings.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub version: u32,
    pub dark: bool,
    pub paper: String,
    pub show: Layers,
    pub recent: Vec<PathBuf>,
    pub pace: Pace,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            dark: false,
            paper: "A4".to_owned(),
            show: Layers::default(),
            recent: Vec::new(),
            pace: Pace::default(),
        }
    }
}

impl Document for Preferences {
    const TAG: &'static str = "Preferences";
    const VERSION: u32 = 1;
}

impl Preferences {
    pub fn stored_in(home: &Home) -> Option<Self> {
        ron::de::from_bytes(&home.read_settings()?).ok()
    }

    pub fn remember(&mut self, path: &Path) {
        let path = disk::in_full(path);
        self.recent.retain(|known| *known != path);
        self.recent.splice(..0, path.to_str().map(PathBuf::from));
        self.recent.truncate(MOST_RECENT);
    }
}

/// How long the computer leaves each of its actions to be seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Pace {
    Slow,
    #[default]
    Steady,
    Fast,
}

/// Which overlays are on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layers {
    pub reach: bool,
    pub arcs: bool,
    pub zones: bool,
    pub view: bool,
    pub line: bool,
    pub threat: bool,
    pub later: bool,
    pub labels: bool,
    pub names: bool,
    pub dual: bool,
    pub fine_hexes: bool,
    /// Of the cell under the pointer, as a file counts them.
    pub coordinates: bool,
}

impl Default for Layers {
    fn default() -> Self {
        Self {
            reach: true,
            arcs: true,
            zones: true,
            view: false,
            line: false,
            threat: false,
            later: false,
            labels: true,
            names: true,
            dual: false,
            fine_hexes: false,
            coordinates: false,
        }
    }
}

fn apply(mut requests: MessageReader<SetPreferences>, mut preferences: ResMut<Preferences>) {
    if let Some(SetPreferences(wanted)) = requests.read().last() {
        preferences.set_if_neq(wanted.clone());
    }
}

fn store(preferences: Res<Preferences>, home: Res<Home>) {
    let stored = Preferences::stored_in(&home);
    // Settings that cannot be read may be one slip of an editor away from being right.
    let existing = if stored.is_some() { Existing::Replace } else { Existing::BackUp };
    if stored.unwrap_or_default() != *preferences
        && let Ok(text) = tidy(&*preferences)
    {
        home.write_settings(&text, existing);
    }
}
