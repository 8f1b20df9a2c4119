//! Sends each unit to where the position has it.
//!
//! A move or a retreat glides along its route. An advance, an undo, a step through the log or a free move glides straight. After an edit the
//! unit is simply there, so that one that is dragged stays under the pointer.

use super::components::{BoardUnit, Facing, Pose, Seat};
use super::glide::{self, Glide};
use super::roster::{self, Roster};
use crate::app::platform::Clock;
use crate::app::schedule::Step;
use crate::app::session::{CurrentTable, UnitsMoved};
use crate::draw::Counter;
use crate::game::Table;
use crate::geometry::Bearing;
use crate::rules::{Route, UnitId};
use bevy::prelude::*;
use rustc_hash::FxHashMap;

pub fn plugin(app: &mut App) {
    let systems = (remove_fallen, place).run_if(resource_changed::<CurrentTable>);
    app.add_systems(Update, systems.after(roster::follow_scenario).before(glide::advance).in_set(Step::Place));
}

fn remove_fallen(table: Res<CurrentTable>, units: Query<(Entity, &BoardUnit), With<Seat>>, mut commands: Commands) {
    for (entity, unit) in &units {
        if !table.piece(unit.0).is_on_board() {
            commands.entity(entity).remove::<(Seat, Facing, Pose, Glide)>().insert(Visibility::Hidden);
        }
    }
}

fn place(
    table: Res<CurrentTable>,
    roster: Res<Roster>,
    clock: Res<Clock>,
    units: Query<(&Seat, &Facing, &Pose)>,
    mut moves: MessageReader<UnitsMoved>,
    mut commands: Commands,
) {
    let is_edited = roster.is_changed();
    let routes: FxHashMap<UnitId, Vec<Pose>> = moves.read().flat_map(|moved| ways(moved, &table)).collect();
    for counter in Counter::all(&table) {
        let Some(entity) = roster.entity(counter.unit()) else { continue };
        let end = Pose { center: counter.center, facing: counter.facing };
        let mut unit = commands.entity(entity);
        let route = routes.get(&counter.unit());
        match units.get(entity) {
            // A route may come round to where it began.
            Ok((seat, facing, _)) if seat.0 == end.center && facing.0 == end.facing && route.is_none() => continue,
            Ok((_, _, &now)) if !is_edited => {
                // It sets out from where it is drawn, which is short of the route's start if it was still gliding.
                let between = route.into_iter().flatten().copied();
                unit.insert(Glide::new([now].into_iter().chain(between).chain([end]).collect(), clock.now));
            }
            _ => _ = unit.insert((end, Visibility::Inherited)).remove::<Glide>(),
        }
        unit.insert((Seat(end.center), Facing(end.facing)));
    }
}

/// For each unit that has gone somewhere by the rules, its poses between the start and the end.
fn ways(UnitsMoved { before, action }: &UnitsMoved, now: &Table) -> Vec<(UnitId, Vec<Pose>)> {
    if !before.has_rulebook_of(now) {
        return Vec::new();
    }
    let pose = |unit, cell, facing: Option<Bearing>| Pose {
        center: now.board().seat(cell).0,
        facing: facing.or(now.piece(unit).facing),
    };
    if action.orders().is_empty() {
        let retreated = now.units_on_board().filter(|&unit| now.piece(unit).cell != before.piece(unit).cell);
        let way =
            |unit| before.way_back(unit, now.piece(unit).cell).into_iter().map(move |cell| pose(unit, cell, None));
        return retreated.map(|unit| (unit, way(unit).collect())).collect();
    }
    let way = |(unit, route): (UnitId, Route)| {
        let between = if let [_, between @ .., _] = route.steps() { between } else { &[] };
        (unit, between.iter().map(|step| pose(unit, step.cell, step.facing)).collect())
    };
    before.routes(action).into_iter().map(way).collect()
}
