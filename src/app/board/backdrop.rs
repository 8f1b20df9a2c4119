//! The scenario's background picture, which is read off the main thread.

use super::layer::Layer;
use super::scene::BoardScene;
use super::spawner::{Spawner, placed};
use crate::app::platform::{Waker, Worker, disk};
use crate::app::schedule::Step;
use crate::app::session::{CurrentTable, Files, Troubles};
use crate::draw::Picture;
use bevy::{image::ImageSampler, prelude::*};
use image::RgbaImage;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const LARGEST_TEXTURE: f64 = 8000.0;

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<CurrentTable>.or_else(resource_changed::<Files>);
    app.init_resource::<Backdrop>()
        .add_systems(Update, (request.run_if(has_changed), receive).chain().in_set(Step::Place))
        .add_systems(Update, place.in_set(Step::Draw).run_if(resource_changed::<BoardScene>));
}

#[derive(Resource, Default)]
pub struct Backdrop {
    /// With the pictures' generation, since another picture may come under the same name.
    wanted: Option<(u64, PathBuf)>,
    reader: Worker<crate::Result<(Arc<Picture>, RgbaImage)>>,
    sprite: Option<Entity>,
    pub is_loading: bool,
}

fn request(
    table: Res<CurrentTable>,
    files: Res<Files>,
    waker: Res<Waker>,
    mut backdrop: ResMut<Backdrop>,
    mut scene: ResMut<BoardScene>,
    mut troubles: ResMut<Troubles>,
    mut commands: Commands,
) {
    let wanted = table.background_path().map(|path| (files.picture_generation, path));
    if wanted == backdrop.wanted {
        return;
    }
    if let Some(sprite) = backdrop.sprite.take() {
        commands.entity(sprite).despawn();
    }
    scene.background = None;
    troubles.set::<Backdrop>(None);
    backdrop.wanted.clone_from(&wanted);
    backdrop.is_loading = wanted.is_some();
    match wanted {
        Some((_, path)) => backdrop.reader.start(&waker, move || read(&path)),
        None => backdrop.reader.cancel(),
    }
}

fn read(path: &Path) -> crate::Result<(Arc<Picture>, RgbaImage)> {
    let picture = disk::read_picture(path)?;
    // Bevy blends in linear light and print does not, so what shows through is blended beforehand.
    let pixels = picture.on_paper(0.5 * LARGEST_TEXTURE / picture.size().x.max(picture.size().y));
    Ok((picture, pixels))
}

fn receive(
    mut backdrop: ResMut<Backdrop>,
    mut scene: ResMut<BoardScene>,
    mut troubles: ResMut<Troubles>,
    mut spawner: Spawner,
) {
    let Some(outcome) = backdrop.reader.take_result() else { return };
    backdrop.is_loading = false;
    match outcome {
        Ok((picture, pixels)) => {
            scene.background = Some(picture);
            let sprite = spawner.sprite(pixels.dimensions(), pixels.into_raw(), ImageSampler::linear());
            backdrop.sprite = Some(spawner.commands.spawn(sprite).id());
        }
        Err(error) => troubles.set::<Backdrop>(Some(error.to_string())),
    }
}

fn place(backdrop: Res<Backdrop>, scene: Res<BoardScene>, mut commands: Commands) {
    if let Some(sprite) = backdrop.sprite {
        commands.entity(sprite).insert(placed(scene.backdrop_bounds(), Layer::Backdrop));
    }
}
