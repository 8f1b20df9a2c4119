//! The units' own pictures, which are read off the main thread and kept as sprites.

use crate::app::board::{BoardScene, Spawner};
use crate::app::platform::{Waker, Worker, disk};
use crate::app::schedule::Step;
use crate::app::session::{CurrentTable, Files, Troubles};
use crate::draw::{Picture, UnitPictures};
use crate::game::Table;
use bevy::{image::ImageSampler, prelude::*};
use image::RgbaImage;
use image::imageops::{FilterType, resize};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

/// The sides of the textures made of each picture, so that one is never shrunk by much.
const SIDES: [u32; 5] = [32, 64, 128, 256, 512];

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<CurrentTable>.or_else(resource_changed::<Files>);
    app.init_resource::<UnitSprites>()
        .add_systems(Update, (request.run_if(has_changed), receive).chain().in_set(Step::Place));
}

type Reductions<T> = Vec<(Arc<Picture>, [T; SIDES.len()])>;

#[derive(Resource, Default)]
pub struct UnitSprites {
    /// The pictures' generation, the scenario's folder, and the pictures as it names them.
    wanted: Option<(u64, PathBuf, BTreeSet<String>)>,
    reader: Worker<(UnitPictures, Reductions<RgbaImage>)>,
    sprites: Reductions<Sprite>,
    pub is_loading: bool,
}

impl UnitSprites {
    /// A unit square, for showing about this many pixels wide.
    pub fn sprite(&self, picture: &Arc<Picture>, pixels: f64) -> Option<Sprite> {
        let (_, sprites) = self.sprites.iter().find(|(known, _)| Arc::ptr_eq(known, picture))?;
        let place = SIDES.iter().position(|&side| f64::from(side) >= pixels);
        Some(sprites[place.unwrap_or(SIDES.len() - 1)].clone())
    }
}

fn request(table: Res<CurrentTable>, files: Res<Files>, waker: Res<Waker>, mut sprites: ResMut<UnitSprites>) {
    let names: BTreeSet<String> = table.scenario().unit_pictures().map(|(_, typed)| typed.to_owned()).collect();
    let wanted = (!names.is_empty()).then(|| (files.picture_generation, table.folder().clone(), names));
    if wanted != sprites.wanted {
        sprites.wanted = wanted;
        sprites.is_loading = true;
        let table = Table::clone(&table);
        sprites.reader.start(&waker, move || read(&table));
    }
}

fn read(table: &Table) -> (UnitPictures, Reductions<RgbaImage>) {
    let pictures = disk::read_unit_pictures(table);
    let reduce = |picture: &Arc<Picture>| {
        let pixels = picture.on_paper(f64::from(SIDES[SIDES.len() - 1]) / picture.size().x.max(picture.size().y));
        let to_side =
            |side: u32| resize(&pixels, side.min(pixels.width()), side.min(pixels.height()), FilterType::Triangle);
        (picture.clone(), SIDES.map(to_side))
    };
    let reductions = pictures.all().map(reduce).collect();
    (pictures, reductions)
}

fn receive(
    mut sprites: ResMut<UnitSprites>,
    mut scene: ResMut<BoardScene>,
    mut troubles: ResMut<Troubles>,
    mut spawner: Spawner,
) {
    let Some((pictures, reductions)) = sprites.reader.take_result() else { return };
    let mut sprite = |pixels: RgbaImage| spawner.sprite(pixels.dimensions(), pixels.into_raw(), ImageSampler::linear());
    sprites.sprites = reductions.into_iter().map(|(picture, sizes)| (picture, sizes.map(&mut sprite))).collect();
    sprites.is_loading = false;
    troubles.set::<UnitSprites>(pictures.warnings().next());
    scene.pictures = Arc::new(pictures);
}
