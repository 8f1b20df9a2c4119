//! The board and its highlights as entities: one for each layer of each square of the board that is in view.
//!
//! A chunk is rebuilt only when something in it changes or the zoom crosses a step. From far out, where cells
//! are a few pixels wide, a chunk is a picture, so that a frame costs the same on any size of board.

use super::detail::{Detail, Square};
use super::layer::{Layer, to_world};
use super::scene::BoardScene;
use super::spawner::{Spawner, placed};
use super::view::View;
use super::{coarse, mesh};
use crate::app::platform::map_in_parallel;
use crate::app::schedule::Step;
use crate::draw::{Drawing, Scene};
use crate::geometry::Bounds;
use bevy::{image::ImageSampler, prelude::*};
use rustc_hash::FxHashSet;
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<BoardScene>.or_else(resource_changed::<View>);
    app.add_systems(Update, update_chunks.in_set(Step::Draw).run_if(has_changed));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chunk {
    pub layer: Layer,
    square: Square,
}

enum Content {
    Mesh(Option<Mesh>),
    Picture(Vec<u8>),
}

fn update_chunks(
    scene: Res<BoardScene>,
    view: Res<View>,
    chunks: Query<(Entity, &Chunk)>,
    mut spawner: Spawner,
    mut drawn: Local<Option<(Scene, Detail)>>,
) {
    let scene: &Scene = &scene;
    let detail = Detail::of(&view, scene.table.board());
    let mut wanted = chunks_in_view(scene, detail, view.visible());
    let changes = drawn
        .replace((scene.clone(), detail))
        .filter(|(before, known)| *known == detail && looks_alike(before, scene))
        .map(|(before, _)| Changes::between(&before, scene, detail));
    for (entity, chunk) in &chunks {
        let is_stale = changes.as_ref().is_none_or(|changes| changes.outdate(*chunk, detail));
        if is_stale || !wanted.remove(chunk) {
            spawner.commands.entity(entity).despawn();
        }
    }

    let missing = Vec::from_iter(wanted);
    let contents = map_in_parallel(&missing, |&chunk| build(scene, detail, chunk));
    for (chunk, content) in missing.into_iter().zip(contents) {
        spawn(&mut spawner, chunk, detail.bounds(chunk.square), content);
    }
}

fn spawn(spawner: &mut Spawner, chunk: Chunk, bounds: Bounds, content: Content) {
    match content {
        Content::Mesh(None) => spawner.commands.spawn(chunk),
        Content::Mesh(Some(mesh)) => {
            let mesh = spawner.mesh(mesh);
            let transform = Transform::from_translation(to_world(bounds.min, chunk.layer.depth()));
            spawner.commands.spawn((chunk, mesh, transform))
        }
        Content::Picture(pixels) => {
            let sprite = spawner.sprite((coarse::SIDE, coarse::SIDE), pixels, ImageSampler::nearest());
            spawner.commands.spawn((chunk, sprite, placed(bounds, chunk.layer)))
        }
    };
}

fn chunks_in_view(scene: &Scene, detail: Detail, visible: Bounds) -> FxHashSet<Chunk> {
    const MESHED: [Layer; 6] =
        [Layer::Terrain, Layer::Washes, Layer::Lines, Layer::Verges, Layer::Roadways, Layer::Outlines];
    let board = scene.table.board();
    let mut chunks = FxHashSet::from_iter([Chunk { layer: Layer::Figures, square: (0, 0) }]);
    if scene.has_landscape() && !detail.is_coarse {
        let squares = detail.squares_over(visible.intersection(scene.mat()));
        chunks.extend(squares.flat_map(|square| [Layer::Terrain, Layer::Ways].map(|layer| Chunk { layer, square })));
    }
    if detail.is_coarse {
        let squares = detail.squares_over(visible.intersection(board.bounds()));
        chunks.extend(squares.map(|square| Chunk { layer: Layer::Terrain, square }));
    } else {
        let cells = scene.cells_showing_in(visible);
        let squares: FxHashSet<_> = cells.into_iter().map(|cell| detail.square_of(board, cell)).collect();
        chunks.extend(squares.into_iter().flat_map(|square| MESHED.map(|layer| Chunk { layer, square })));
    }
    chunks
}

/// The squares in which two scenes of one board differ.
struct Changes {
    repainted: FxHashSet<Square>,
    /// `None` if the overlay is the very same.
    relit: Option<FxHashSet<Square>>,
}

impl Changes {
    fn between(before: &Scene, now: &Scene, detail: Detail) -> Self {
        let board = now.table.board();
        let (old, new) = (before.table.ground(), now.table.ground());
        let repainted = if Arc::ptr_eq(old, new) { Vec::new() } else { old.differences(new) };
        let relit = (!Arc::ptr_eq(&before.overlay, &now.overlay)).then(|| {
            let layers = before.overlay.layers.iter().chain(&now.overlay.layers);
            detail.squares_near(board, layers.flat_map(|(_, cells)| cells).copied())
        });
        let repainted = if now.has_landscape() && !detail.is_coarse {
            repainted.into_iter().flat_map(|cell| detail.squares_over(now.neighbourhood(cell))).collect()
        } else {
            detail.squares_near(board, repainted)
        };
        Self { repainted, relit }
    }

    fn outdate(&self, chunk: Chunk, detail: Detail) -> bool {
        let is_relit = self.relit.as_ref().is_some_and(|squares| squares.contains(&chunk.square));
        match chunk.layer {
            Layer::Figures => self.relit.is_some(),
            Layer::Washes | Layer::Outlines => is_relit,
            _ => self.repainted.contains(&chunk.square) || (detail.is_coarse && is_relit),
        }
    }
}

/// Whether a cell with the same ground looks the same in both. A terrain, border or road may have been added.
fn looks_alike(before: &Scene, now: &Scene) -> bool {
    let (old, new) = (before.table.ground(), now.table.ground());
    let is_same_ground = new.terrains.starts_with(&old.terrains)
        && new.borders.starts_with(&old.borders)
        && new.roads.starts_with(&old.roads);
    Arc::ptr_eq(&old.board, &new.board)
        && is_same_ground
        && before.style == now.style
        && before.is_atlas() == now.is_atlas()
        && before.shows_relief() == now.shows_relief()
        && before.background.is_some() == now.background.is_some()
}

fn build(scene: &Scene, detail: Detail, chunk: Chunk) -> Content {
    let board = scene.table.board();
    let bounds = detail.bounds(chunk.square);
    if detail.is_coarse && chunk.layer == Layer::Terrain {
        return Content::Picture(coarse::picture(scene, bounds));
    }
    let cells = || {
        let mut cells = board.cells_over(bounds);
        cells.retain(|&cell| detail.square_of(board, cell) == chunk.square);
        cells
    };
    let has_landscape = scene.has_landscape_in(bounds);
    let drawing = match chunk.layer {
        // Its chunks overlap by a hair, so that no crack shows.
        Layer::Terrain if has_landscape => {
            scene.landscape(bounds.grown(0.3 / detail.pixels_per_mm), scene.fineness_on_screen(detail.pixels_per_mm))
        }
        Layer::Terrain => scene.fills(&cells()),
        Layer::Ways if has_landscape => scene.ways(bounds),
        Layer::Ways => Drawing::default(),
        Layer::Lines => scene.lines(&cells()),
        Layer::Verges | Layer::Roadways => {
            let [verges, roadways] = scene.borders_and_roads(&cells(), has_landscape);
            if chunk.layer == Layer::Verges { verges } else { roadways }
        }
        Layer::Washes | Layer::Outlines if scene.overlay.layers.is_empty() => Drawing::default(),
        Layer::Washes => scene.overlay_washes(&cells()),
        Layer::Outlines => scene.overlay_outlines(&cells()),
        _ => scene.overlay_figures(),
    };
    Content::Mesh(mesh::of(&drawing, bounds.min, detail.pixels_per_mm))
}
