//! The names and notes on the board. Each is a small picture, so that it is lettered as on paper and lies under the pieces.

use super::detail::Detail;
use super::layer::Layer;
use super::scene::BoardScene;
use super::spawner::{Spawner, placed};
use super::view::View;
use crate::app::platform::map_in_parallel;
use crate::app::schedule::Step;
use crate::color::Color;
use crate::draw::MapName;
use crate::geometry::{Bounds, Transform, point};
use crate::print::render;
use bevy::image::ImageSampler;
use bevy::prelude::{
    App, Component, Entity, IntoScheduleConfigs, Query, Res, SystemCondition, Update, resource_changed,
};

/// In pixels: no name can be read in a narrower cell, and none needs a longer picture.
const NARROWEST_CELL: f64 = 20.0;
const LONGEST_PICTURE: f64 = 2048.0;

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<BoardScene>.or_else(resource_changed::<View>);
    app.add_systems(Update, update_names.in_set(Step::Draw).run_if(has_changed));
}

#[derive(Component, PartialEq)]
pub struct ShownName {
    name: MapName,
    pixels_per_mm: f64,
}

fn update_names(scene: Res<BoardScene>, view: Res<View>, shown: Query<(Entity, &ShownName)>, mut spawner: Spawner) {
    let board = scene.table.board();
    let is_legible = board.mark_width() * view.zoom * view.pixels_per_point >= NARROWEST_CELL;
    let names = if is_legible { scene.names_in(view.visible()) } else { Vec::new() };
    // Two pixels to the screen's one stay sharp wherever the name lies.
    let finest = 2.0 * Detail::of(&view, board).pixels_per_mm;
    let sized =
        |name: MapName| ShownName { pixels_per_mm: finest.min(LONGEST_PICTURE / name.bounds.size().length()), name };
    let mut missing: Vec<ShownName> = names.into_iter().map(sized).collect();
    for (entity, old) in &shown {
        match missing.iter().position(|new| new.name.bounds == old.name.bounds && new == old) {
            Some(place) => drop(missing.swap_remove(place)),
            None => spawner.commands.entity(entity).despawn(),
        }
    }
    let pictures = map_in_parallel(&missing, ShownName::pixels);
    for (name, pixels) in missing.into_iter().zip(pictures) {
        let (width, height) = name.size();
        let bounds =
            Bounds::sized(name.name.bounds.min, point(f64::from(width), f64::from(height)) / name.pixels_per_mm);
        let sprite = spawner.sprite((width, height), pixels, ImageSampler::linear());
        spawner.commands.spawn((name, sprite, placed(bounds, Layer::Names)));
    }
}

impl ShownName {
    fn size(&self) -> (u32, u32) {
        let size = self.name.bounds.size() * self.pixels_per_mm;
        (size.x as u32 + 1, size.y as u32 + 1)
    }

    /// Not premultiplied. Clear pixels have the colour of the rim, or smoothing would darken it.
    fn pixels(&self) -> Vec<u8> {
        let to_pixels = Transform::new(self.pixels_per_mm, 0.0, -self.name.bounds.min * self.pixels_per_mm);
        let mut pixels = render(&self.name.draw(), to_pixels, self.size(), Color::CLEAR);
        let clear = self.name.rim().with_opacity(0.0).0;
        for pixel in pixels.as_chunks_mut::<4>().0 {
            let [red, green, blue, alpha] = *pixel;
            let straight = |channel: u8| (u16::from(channel) * 255 / u16::from(alpha)).min(255) as u8;
            *pixel = if alpha == 0 { clear } else { [straight(red), straight(green), straight(blue), alpha] };
        }
        pixels
    }
}
