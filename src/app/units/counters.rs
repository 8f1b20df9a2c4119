//! Draws each unit's counter in its pose.

use super::components::{Pose, Selected};
use super::marks::Marked;
use super::pictures::UnitSprites;
use super::roster::Roster;
use crate::app::board::{BoardScene, Detail, Layer, Spawner, View, mesh, to_world};
use crate::app::schedule::Step;
use crate::draw::{Counter, Drawing, Ink, Item, Marks, Readiness, Scene, palette};
use crate::game::Table;
use crate::geometry::{self, Point};
use crate::rules::UnitId;
use crate::scenario::{CounterLook, UnitSymbol};
use bevy::{ecs::system::SystemParam, prelude::*};

/// From far out a counter is drawn larger than life, so that it can still be found.
const SMALLEST_RADIUS: f64 = 4.0;
/// What the picture of a unit that cannot act is dimmed with.
const SPENT_TINT: Color = Color::srgb(0.72, 0.72, 0.72);

pub fn plugin(app: &mut App) {
    let has_changed = any_match_filter::<Or<(Changed<Pose>, Changed<Marked>)>>
        .or_else(resource_changed::<BoardScene>)
        .or_else(resource_changed::<View>);
    app.add_systems(Update, draw.in_set(Step::Draw).run_if(has_changed));
}

/// The counters as they are drawn just now. Meshes and text both come from these, so they move as one.
#[derive(SystemParam)]
pub struct Counters<'w, 's> {
    roster: Res<'w, Roster>,
    poses: Query<'w, 's, &'static Pose>,
    marks: Query<'w, 's, &'static Marked>,
    selected: Query<'w, 's, (), With<Selected>>,
}

impl Counters<'_, '_> {
    pub fn on<'s>(&self, scene: &'s Scene) -> Vec<Counter<'s>> {
        let mut counters = scene.counters();
        for counter in &mut counters {
            if let Some(pose) = self.roster.entity(counter.unit()).and_then(|entity| self.poses.get(entity).ok()) {
                counter.center = pose.center;
                counter.facing = pose.facing;
            }
            counter.marks = self.marks_of(counter.unit());
        }
        self.uncover_selected(&scene.table, &mut counters);
        counters
    }

    /// A selected unit comes to the top of its stack.
    fn uncover_selected(&self, table: &Table, counters: &mut [Counter]) {
        let cell_of = |counter: &Counter| table.piece(counter.unit()).cell;
        let is_selected = |unit| self.roster.entity(unit).is_some_and(|entity| self.selected.contains(entity));
        for stack in counters.chunk_by_mut(|a, b| cell_of(a) == cell_of(b)) {
            if let Some(top) = stack.iter().rposition(|counter| counter.is_covered && is_selected(counter.unit())) {
                Counter::put_on_top(stack, top);
            }
        }
    }

    pub fn marks_of(&self, unit: UnitId) -> Marks {
        let marked = self.roster.entity(unit).and_then(|entity| self.marks.get(entity).ok());
        marked.map(|marked| marked.0).unwrap_or_default()
    }
}

/// All that decides a counter's mesh and its picture, which are made again only when this differs.
#[derive(Component, PartialEq)]
struct Appearance {
    look: CounterLook,
    radius: f64,
    ahead: Option<Point>,
    color: crate::color::Color,
    symbol: Option<UnitSymbol>,
    picture: Option<AssetId<Image>>,
    /// Now, and at the start.
    strength: (u32, u32),
    marks: Marks,
    pixels_per_mm: f64,
}

impl Appearance {
    fn of(counter: &Counter, table: &Table, sprite: Option<&Sprite>, pixels_per_mm: f64) -> Self {
        let stats = table.stats(counter.unit());
        Self {
            look: counter.look,
            radius: counter.radius,
            ahead: counter.ahead(),
            color: palette::side(table, table.side_of(counter.unit())),
            symbol: stats.symbol(),
            picture: sprite.map(|sprite| sprite.image.id()),
            strength: (table.piece(counter.unit()).strength, stats.strength()),
            marks: counter.marks,
            pixels_per_mm,
        }
    }
}

fn draw(
    scene: Res<BoardScene>,
    view: Res<View>,
    sprites: Res<UnitSprites>,
    counters: Counters,
    mut units: Query<(&mut Transform, Option<&Appearance>)>,
    mut spawner: Spawner,
) {
    let table = &scene.table;
    let pixels_per_mm = Detail::of(&view, table.board()).pixels_per_mm;
    // Covered counters take the lower half of the layer.
    let depth_of_one = 0.5 / table.pieces().len() as f32;
    for mut counter in counters.on(&scene) {
        let Some(entity) = counters.roster.entity(counter.unit()) else { continue };
        let Ok((mut transform, drawn)) = units.get_mut(entity) else { continue };
        let floor = Layer::Counters.depth() + if counter.is_covered { 0.0 } else { 0.5 };
        let depth = floor + counter.unit().0 as f32 * depth_of_one;
        transform.set_if_neq(Transform::from_translation(to_world(counter.center, depth)));

        counter.radius = counter.radius.max(SMALLEST_RADIUS * view.pixels_per_point / pixels_per_mm);
        let sprite = counter.picture.and_then(|picture| sprites.sprite(picture, 1.7 * counter.radius * pixels_per_mm));
        let appearance = Appearance::of(&counter, table, sprite.as_ref(), pixels_per_mm);
        if drawn == Some(&appearance) {
            continue;
        }
        let drawing = counter.draw(Ink::Color);
        let Some(mesh) = mesh::of(&drawing, counter.center, pixels_per_mm) else { continue };
        let mesh = spawner.mesh(mesh);
        let mut unit = spawner.commands.entity(entity);
        unit.insert((mesh, appearance)).despawn_children();
        if let Some((sprite, place)) = sprite.zip(picture_place(&drawing, counter.center, depth_of_one / 2.0)) {
            let color = if counter.marks.readiness == Readiness::Spent { SPENT_TINT } else { Color::WHITE };
            unit.with_child((Sprite { color, ..sprite }, place));
        }
    }
}

/// Stretches a unit square over the drawing's picture, if it has one.
fn picture_place(drawing: &Drawing, origin: Point, depth: f32) -> Option<Transform> {
    let mut place = None;
    drawing.visit(geometry::Transform::moving(-origin), &mut |item, outer| {
        if let Item::Picture(picture, own) = item {
            let from_pixels = own.then(outer);
            let size = picture.size() * from_pixels.scale();
            place = Some(Transform {
                translation: to_world(from_pixels.apply(picture.size() / 2.0), depth),
                rotation: Quat::from_rotation_z(-from_pixels.degrees().to_radians() as f32),
                scale: Vec3::new(size.x as f32, size.y as f32, 1.0),
            });
        }
    });
    place
}
