//! Draws each unit's counter in its pose.

use super::components::Pose;
use super::marks::Marked;
use super::roster::Roster;
use crate::app::board::{Detail, Layer, Spawner, View, mesh, to_world};
use crate::app::schedule::Step;
use crate::app::session::CurrentTable;
use crate::draw::{Counter, Ink, Marks, palette};
use crate::game::Table;
use crate::geometry::Point;
use crate::rules::UnitId;
use crate::scenario::UnitSymbol;
use bevy::{ecs::system::SystemParam, prelude::*};

/// From far out a counter is drawn larger than life, so that it can still be found.
const SMALLEST_RADIUS: f64 = 4.0;

pub fn plugin(app: &mut App) {
    let has_changed = any_match_filter::<Or<(Changed<Pose>, Changed<Marked>)>>
        .or_else(resource_changed::<CurrentTable>)
        .or_else(resource_changed::<View>);
    app.add_systems(Update, draw.in_set(Step::Draw).run_if(has_changed));
}

/// The counters as they are drawn just now. Meshes and text both come from these, so they move as one.
#[derive(SystemParam)]
pub struct Counters<'w, 's> {
    roster: Res<'w, Roster>,
    poses: Query<'w, 's, &'static Pose>,
    marks: Query<'w, 's, &'static Marked>,
}

impl Counters<'_, '_> {
    pub fn on<'t>(&self, table: &'t Table) -> Vec<Counter<'t>> {
        let mut counters = Counter::all(table);
        for counter in &mut counters {
            if let Some(pose) = self.roster.entity(counter.unit()).and_then(|entity| self.poses.get(entity).ok()) {
                counter.center = pose.center;
                counter.facing = pose.facing;
            }
            counter.marks = self.marks_of(counter.unit());
        }
        counters
    }

    pub fn marks_of(&self, unit: UnitId) -> Marks {
        let marked = self.roster.entity(unit).and_then(|entity| self.marks.get(entity).ok());
        marked.map(|marked| marked.0).unwrap_or_default()
    }
}

/// All that decides a counter's mesh, which is made again only when this differs.
#[derive(Component, PartialEq)]
struct Appearance {
    radius: f64,
    ahead: Option<Point>,
    color: crate::color::Color,
    symbol: Option<UnitSymbol>,
    shows_strength: bool,
    marks: Marks,
    pixels_per_mm: f64,
}

impl Appearance {
    fn of(counter: &Counter, table: &Table, pixels_per_mm: f64) -> Self {
        let stats = table.stats(counter.unit());
        Self {
            radius: counter.radius,
            ahead: counter.facing.map(|facing| table.board().direction(facing)),
            color: palette::side(table, table.side_of(counter.unit())),
            symbol: stats.symbol(),
            shows_strength: counter.shows_strength(),
            marks: counter.marks,
            pixels_per_mm,
        }
    }
}

fn draw(
    table: Res<CurrentTable>,
    view: Res<View>,
    counters: Counters,
    mut units: Query<(&mut Transform, Option<&Appearance>)>,
    mut spawner: Spawner,
) {
    let pixels_per_mm = Detail::of(&view, table.board()).pixels_per_mm;
    for mut counter in counters.on(&table) {
        let Some(entity) = counters.roster.entity(counter.unit()) else { continue };
        let Ok((mut transform, drawn)) = units.get_mut(entity) else { continue };
        let depth = Layer::Counters.depth() + counter.unit().0 as f32 / table.pieces().len() as f32;
        transform.set_if_neq(Transform::from_translation(to_world(counter.center, depth)));

        counter.radius = counter.radius.max(SMALLEST_RADIUS * view.pixels_per_point / pixels_per_mm);
        let appearance = Appearance::of(&counter, &table, pixels_per_mm);
        if drawn != Some(&appearance)
            && let Some(mesh) = mesh::of(&counter.draw(Ink::Color), counter.center, pixels_per_mm)
        {
            let mesh = spawner.mesh(mesh);
            spawner.commands.entity(entity).insert((mesh, appearance));
        }
    }
}
