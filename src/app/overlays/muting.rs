//! Keeps the selected unit's washes off the map while a tool works on it.

use crate::app::schedule::Step;
use crate::app::session::{Layers, Mode};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Muting>().add_message::<HoldTool>().add_systems(Update, follow.in_set(Step::Place));
}

/// Whether Build has any tool in hand but Select.
#[derive(Message)]
pub struct HoldTool(pub bool);

#[derive(Resource, Default, PartialEq)]
pub struct Muting {
    pub holds_tool: bool,
    is_building: bool,
}

impl Muting {
    pub fn is_on(&self) -> bool {
        self.holds_tool && self.is_building
    }

    /// The field of view and the battle line stay, since they guide the painting and the placing.
    pub fn applied_to(&self, layers: Layers) -> Layers {
        if self.is_on() { Layers { reach: false, later: false, arcs: false, zones: false, ..layers } } else { layers }
    }
}

fn follow(mut requests: MessageReader<HoldTool>, mode: Res<State<Mode>>, mut muting: ResMut<Muting>) {
    let holds_tool = requests.read().last().map_or(muting.holds_tool, |request| request.0);
    muting.set_if_neq(Muting { holds_tool, is_building: *mode.get() == Mode::Build });
}
