//! Turns meshes and pixels into components that the renderer draws.

use super::layer::{Layer, to_world};
use crate::geometry::Bounds;
use bevy::asset::RenderAssetUsages;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::sprite_render::AlphaMode2d;
use bevy::{ecs::system::SystemParam, image::ImageSampler, prelude::*};

#[derive(SystemParam)]
pub struct Spawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<ColorMaterial>>,
    images: ResMut<'w, Assets<Image>>,
    material: Local<'s, Option<Handle<ColorMaterial>>>,
}

impl Spawner<'_, '_> {
    pub fn mesh(&mut self, mesh: Mesh) -> (Mesh2d, MeshMaterial2d<ColorMaterial>) {
        let blended = || self.materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() });
        let material = self.material.get_or_insert_with(blended).clone();
        (Mesh2d(self.meshes.add(mesh)), MeshMaterial2d(material))
    }

    /// It has no place until it is [`placed`].
    pub fn sprite(&mut self, (width, height): (u32, u32), pixels: Vec<u8>, sampler: ImageSampler) -> Sprite {
        let size = Extent3d { width, height, depth_or_array_layers: 1 };
        let mut image =
            Image::new(size, TextureDimension::D2, pixels, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
        image.sampler = sampler;
        Sprite { image: self.images.add(image), custom_size: Some(Vec2::ONE), ..default() }
    }
}

/// Stretches a sprite over part of the board.
pub fn placed(bounds: Bounds, layer: Layer) -> Transform {
    let scale = Vec3::new(bounds.size().x as f32, bounds.size().y as f32, 1.0);
    Transform::from_translation(to_world(bounds.center(), layer.depth())).with_scale(scale)
}
