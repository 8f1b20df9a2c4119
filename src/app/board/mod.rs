//! The board on screen: its scene, the part of it that is in view, and the meshes and pictures that show that part.

mod backdrop;
pub mod camera;
mod chunks;
mod coarse;
mod detail;
mod layer;
pub mod mesh;
mod names;
mod scene;
mod spawner;
pub mod triangles;
mod view;

pub use backdrop::Backdrop;
#[cfg(test)]
pub use chunks::Chunk;
pub use detail::Detail;
pub use layer::{Layer, to_world};
#[cfg(test)]
pub use names::ShownName;
pub use scene::BoardScene;
pub use spawner::Spawner;
pub use view::{SetView, View};

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((scene::plugin, backdrop::plugin, view::plugin, chunks::plugin, names::plugin));
}
