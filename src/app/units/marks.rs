//! Notes on each unit what it has done in this phase, and whether it can do more.

use super::components::BoardUnit;
use super::roster;
use crate::app::schedule::Step;
use crate::app::session::{CurrentTable, Mode};
use crate::draw::{Marks, Readiness};
use crate::game::Table;
use crate::rules::UnitId;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<CurrentTable>.or_eager(state_changed::<Mode>);
    app.init_resource::<ReadyUnits>().add_systems(
        Update,
        (find_ready, mark).chain().after(roster::follow_scenario).in_set(Step::Place).run_if(has_changed),
    );
}

/// The units that can act now, in order. There are none outside a game.
#[derive(Resource, Default, Deref)]
pub struct ReadyUnits(Vec<UnitId>);

#[derive(Component, PartialEq)]
pub struct Marked(pub Marks);

fn find_ready(table: Res<CurrentTable>, mode: Res<State<Mode>>, mut ready: ResMut<ReadyUnits>) {
    ready.0 = if mode.shows_a_game() { table.ready_units() } else { Vec::new() };
}

fn mark(
    table: Res<CurrentTable>,
    mode: Res<State<Mode>>,
    ready: Res<ReadyUnits>,
    units: Query<(Entity, &BoardUnit, Option<&Marked>)>,
    mut commands: Commands,
) {
    let is_playing = mode.shows_a_game() && !table.is_over();
    for (entity, &BoardUnit(unit), old) in &units {
        let new = Marked(if is_playing { marks(&table, unit, &ready) } else { Marks::default() });
        if old != Some(&new) {
            commands.entity(entity).insert(new);
        }
    }
}

fn marks(table: &Table, unit: UnitId, ready: &[UnitId]) -> Marks {
    let status = table.state().status(unit);
    let is_its_go = table.side_of(unit) == table.side() && table.is_free_to_act() && table.state().active.is_none();
    let readiness = if ready.binary_search(&unit).is_ok() {
        Readiness::Ready
    } else if table.state().choosing_unit() == Some(unit) {
        Readiness::Choosing
    } else if status.is_done || is_its_go {
        Readiness::Spent
    } else {
        Readiness::Waiting
    };
    Marks {
        readiness,
        has_moved: status.has_moved,
        has_attacked: table.has_attacked(unit),
        is_pinned: status.pin.is_some(),
    }
}
