//! The board and its highlights as entities: one for each layer of each square of the board that is in view.
//!
//! A chunk is rebuilt only when something in it changes or the zoom crosses a step. From far out, where cells
//! are a few pixels wide, a chunk is a picture, so that a frame costs the same on any size of board.

use super::shown::Shown;
use super::view::{View, to_world};
use super::{Step, mesh};
use crate::draw::{Drawing, Scene, palette};
use crate::geometry::{Bounds, Point, point};
use crate::grid::CellId;
use bevy::asset::RenderAssetUsages;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::sprite_render::AlphaMode2d;
use bevy::{ecs::system::SystemParam, image::ImageSampler, prelude::*};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use std::sync::Arc;

const CHUNK_PIXELS: f64 = 360.0;
const PICTURE_SIDE: u32 = 256;
/// Narrower cells than this, in pixels, are not worth their own triangles.
const SMALLEST_MESHED_CELL: f64 = 14.0;
const LARGEST_TEXTURE: f64 = 8000.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_backdrop, update_chunks).in_set(Step::Draw));
}

/// Back to front; the depth of each is its place here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Backdrop,
    Terrain,
    Washes,
    Lines,
    Verges,
    Roadways,
    Outlines,
    Figures,
    Counters,
}

impl Layer {
    pub fn depth(self) -> f32 {
        f32::from(self as u8)
    }

    fn is_highlight(self) -> bool {
        matches!(self, Self::Washes | Self::Outlines | Self::Figures)
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chunk {
    pub layer: Layer,
    square: (i32, i32),
}

#[derive(Component)]
struct Backdrop;

/// How finely things are drawn. It goes in steps of the root of 2, so that zooming seldom rebuilds anything.
#[derive(Clone, Copy, PartialEq)]
pub struct Detail {
    pub pixels_per_mm: f64,
    side: f64,
    is_coarse: bool,
}

impl Detail {
    pub fn of(view: &View, scene: &Scene) -> Self {
        let pixels_per_mm = ((2.0 * (view.zoom * view.pixels_per_point).log2()).floor() / 2.0).exp2();
        let (board, unit) = (scene.table.board(), view.pixels_per_point / pixels_per_mm);
        let is_coarse = board.cell_width() < SMALLEST_MESHED_CELL * unit && board.cell_count() > 3000;
        Self {
            pixels_per_mm,
            side: if is_coarse {
                CHUNK_PIXELS / pixels_per_mm
            } else {
                (CHUNK_PIXELS * unit).max(4.0 * board.cell_width())
            },
            is_coarse,
        }
    }

    fn bounds(self, (x, y): (i32, i32)) -> Bounds {
        Bounds::sized(point(f64::from(x), f64::from(y)) * self.side, point(self.side, self.side))
    }

    fn squares_over(self, region: Bounds) -> impl Iterator<Item = (i32, i32)> {
        let square = |mm: f64| (mm / self.side).floor() as i32;
        let (columns, rows) =
            (square(region.min.x)..=square(region.max.x), square(region.min.y)..=square(region.max.y));
        rows.filter(move |_| !region.is_empty()).flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }
}

#[derive(SystemParam)]
pub struct Spawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<ColorMaterial>>,
    images: ResMut<'w, Assets<Image>>,
    material: Local<'s, Option<Handle<ColorMaterial>>>,
}

impl Spawner<'_, '_> {
    pub fn mesh(&mut self, mark: impl Bundle, mesh: Option<Mesh>, origin: Point, depth: f32) {
        let material = self
            .material
            .get_or_insert_with(|| self.materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() }))
            .clone();
        let mut entity = self.commands.spawn((mark, Transform::from_translation(to_world(origin, depth))));
        if let Some(mesh) = mesh {
            entity.insert((Mesh2d(self.meshes.add(mesh)), MeshMaterial2d(material)));
        }
    }

    fn picture(
        &mut self,
        mark: impl Bundle,
        (width, height): (u32, u32),
        pixels: Vec<u8>,
        bounds: Bounds,
        layer: Layer,
    ) {
        let size = Extent3d { width, height, depth_or_array_layers: 1 };
        let mut image =
            Image::new(size, TextureDimension::D2, pixels, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
        image.sampler = if layer == Layer::Backdrop { ImageSampler::linear() } else { ImageSampler::nearest() };
        let sprite = Sprite {
            image: self.images.add(image),
            custom_size: Some(Vec2::new(bounds.size().x as f32, bounds.size().y as f32)),
            ..default()
        };
        self.commands.spawn((mark, sprite, Transform::from_translation(to_world(bounds.center(), layer.depth()))));
    }
}

enum Content {
    Mesh(Option<Mesh>),
    Picture(Vec<u8>),
}

fn update_chunks(
    shown: Res<Shown>,
    view: Res<View>,
    chunks: Query<(Entity, &Chunk)>,
    mut spawner: Spawner,
    mut drawn: Local<Option<(Scene, Detail)>>,
) {
    if !shown.is_changed() && !view.is_changed() {
        return;
    }
    let (scene, detail) = (&shown.scene, Detail::of(&view, &shown.scene));
    let board = scene.table.board();
    // A meshed cell belongs to the square that holds its centre, and may reach well beyond it.
    let overhang = 2.0 * board.tiling().radius * board.frame().scale();
    let squares = detail.squares_over(view.visible().grown(overhang).intersection(board.bounds()));
    let layers: &[Layer] = if detail.is_coarse {
        &[Layer::Terrain]
    } else {
        &[Layer::Terrain, Layer::Washes, Layer::Lines, Layer::Verges, Layer::Roadways, Layer::Outlines]
    };
    let mut wanted: FxHashSet<Chunk> =
        squares.flat_map(|square| layers.iter().map(move |&layer| Chunk { layer, square })).collect();
    wanted.insert(Chunk { layer: Layer::Figures, square: (0, 0) });

    let earlier = drawn
        .replace((scene.clone(), detail))
        .filter(|(before, known)| *known == detail && looks_alike(before, scene))
        .map(|(before, _)| before);
    let squares_of = |cells: &mut dyn Iterator<Item = CellId>| {
        let near = |cell| detail.squares_over(Bounds::around(board.center(cell), overhang));
        cells.flat_map(near).collect::<FxHashSet<_>>()
    };
    let changes = earlier.map(|before| {
        let (old, new) = (&before.table.ground, &scene.table.ground);
        let repainted = if Arc::ptr_eq(old, new) { Vec::new() } else { old.differences(new) };
        let is_relit = !Arc::ptr_eq(&before.overlay, &scene.overlay);
        let mut lit = [&before.overlay, &scene.overlay]
            .into_iter()
            .filter(|_| is_relit)
            .flat_map(|overlay| &overlay.layers)
            .flat_map(|(_, cells)| cells)
            .copied();
        (squares_of(&mut repainted.into_iter()), squares_of(&mut lit), is_relit)
    });
    for (entity, chunk) in &chunks {
        let is_stale = changes.as_ref().is_none_or(|(repainted, relit, is_relit)| match chunk.layer {
            Layer::Figures => *is_relit,
            layer if layer.is_highlight() => relit.contains(&chunk.square),
            _ => repainted.contains(&chunk.square) || (detail.is_coarse && relit.contains(&chunk.square)),
        });
        if is_stale || !wanted.remove(chunk) {
            spawner.commands.entity(entity).despawn();
        }
    }

    let built: Vec<(Chunk, Content)> =
        Vec::from_iter(wanted).into_par_iter().map(|chunk| (chunk, build(scene, detail, chunk))).collect();
    for (chunk, content) in built {
        let bounds = detail.bounds(chunk.square);
        match content {
            Content::Mesh(mesh) => spawner.mesh(chunk, mesh, bounds.min, chunk.layer.depth()),
            Content::Picture(pixels) => {
                spawner.picture(chunk, (PICTURE_SIDE, PICTURE_SIDE), pixels, bounds, chunk.layer)
            }
        }
    }
}

/// Whether a cell with the same ground looks the same in both. A terrain, border or road may have been added.
fn looks_alike(before: &Scene, now: &Scene) -> bool {
    let (old, new) = (&before.table.ground, &now.table.ground);
    let is_same_ground = new.terrains.starts_with(&old.terrains)
        && new.borders.starts_with(&old.borders)
        && new.roads.starts_with(&old.roads);
    Arc::ptr_eq(&old.board, &new.board)
        && is_same_ground
        && before.style == now.style
        && before.background.is_some() == now.background.is_some()
}

fn build(scene: &Scene, detail: Detail, chunk: Chunk) -> Content {
    let (board, bounds) = (scene.table.board(), detail.bounds(chunk.square));
    if detail.is_coarse && chunk.layer == Layer::Terrain {
        return Content::Picture(coarse_picture(scene, bounds));
    }
    let cells =
        || board.cells_over(bounds).into_iter().filter(|&cell| bounds.owns(board.seat(cell).0)).collect::<Vec<_>>();
    let drawing = match chunk.layer {
        Layer::Terrain => scene.fills(&cells()),
        Layer::Lines => scene.lines(&cells()),
        Layer::Verges | Layer::Roadways => {
            std::mem::take(&mut scene.borders_and_roads(&cells())[usize::from(chunk.layer == Layer::Roadways)])
        }
        Layer::Washes | Layer::Outlines if scene.overlay.layers.is_empty() => Drawing::default(),
        Layer::Washes => scene.overlay.washes(board, &cells()),
        Layer::Outlines => scene.overlay.outlines(board, &cells()),
        _ => scene.overlay.figures.clone(),
    };
    Content::Mesh(mesh::of(&drawing, bounds.min, detail.pixels_per_mm))
}

/// The colour of the cell under each pixel, with a faint line where two cells meet if they are wide enough to show one.
fn coarse_picture(scene: &Scene, bounds: Bounds) -> Vec<u8> {
    let (board, ground, fills) = (scene.table.board(), &scene.table.ground, scene.terrain_fills());
    let (side, step) = (PICTURE_SIDE as usize, bounds.size().x / f64::from(PICTURE_SIDE));
    let color_of = |cell: CellId| {
        let washes = scene.overlay.layers.iter().filter(|(_, lit)| lit.contains(&cell));
        washes.fold(fills[usize::from(ground.terrain_id(cell).0)], |color, (wash, _)| {
            color.mixed(wash.fill().with_opacity(1.0), wash.tint.max(0.15))
        })
    };
    let (shows_lines, mut pixels) = (board.cell_width() > 4.0 * step, Vec::with_capacity(4 * side * side));
    let mut above: Vec<Option<CellId>> = vec![None; side + 1];
    // One row and one column before the picture are looked at too, so that lines carry on from chunk to chunk.
    for y in 0..=side {
        let mut left = None;
        for (x, above) in above.iter_mut().enumerate() {
            let cell = board.pick(bounds.min + point(x as f64 - 0.5, y as f64 - 0.5) * step);
            if x > 0 && y > 0 {
                let is_edge = shows_lines && (left != cell || *above != cell);
                let is_built_on = |cell: CellId| {
                    is_edge
                        && [left, *above].into_iter().flatten().any(|other| {
                            other != cell
                                && ground.is_intricate(cell)
                                && ground
                                    .borders_between(cell, other)
                                    .chain(ground.roads_between(cell, other))
                                    .next()
                                    .is_some()
                        })
                };
                let shade = |cell| {
                    if is_edge {
                        color_of(cell).mixed(palette::INK, if is_built_on(cell) { 0.7 } else { 0.13 })
                    } else {
                        color_of(cell)
                    }
                };
                pixels.extend(cell.map_or([0; 4], |cell| shade(cell).0));
            }
            (left, *above) = (cell, cell);
        }
    }
    pixels
}

fn spawn_backdrop(
    shown: Res<Shown>,
    mut old: Query<(Entity, &mut Sprite, &mut Transform), With<Backdrop>>,
    mut spawner: Spawner,
    mut known: Local<Option<Arc<crate::draw::Picture>>>,
) {
    if !shown.is_changed() {
        return;
    }
    let (picture, bounds) = (shown.scene.background.clone(), shown.scene.backdrop_bounds());
    let is_same = known.as_ref().map(Arc::as_ptr) == picture.as_ref().map(Arc::as_ptr);
    for (entity, mut sprite, mut transform) in &mut old {
        if is_same {
            (sprite.custom_size, transform.translation) = (
                Some(Vec2::new(bounds.size().x as f32, bounds.size().y as f32)),
                to_world(bounds.center(), Layer::Backdrop.depth()),
            );
        } else {
            spawner.commands.entity(entity).despawn();
        }
    }
    if let Some(picture) = picture.as_ref().filter(|_| !is_same) {
        let pixels = picture.pixels(0.5 * LARGEST_TEXTURE / picture.size().x.max(picture.size().y));
        spawner.picture(Backdrop, pixels.dimensions(), pixels.to_vec(), bounds, Layer::Backdrop);
    }
    *known = picture;
}
