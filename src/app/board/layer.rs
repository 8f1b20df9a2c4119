//! Where things lie in Bevy's world.

use crate::geometry::Point;
use bevy::prelude::Vec3;

/// Back to front; the depth of each is its place here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Backdrop,
    Terrain,
    Washes,
    Lines,
    /// Those of a landscape.
    Ways,
    Verges,
    Roadways,
    Outlines,
    Figures,
    Names,
    Counters,
}

impl Layer {
    pub fn depth(self) -> f32 {
        f32::from(self as u8)
    }
}

/// The world's units are the board's millimetres, with y turned up.
pub fn to_world(at: Point, depth: f32) -> Vec3 {
    Vec3::new(at.x as f32, -at.y as f32, depth)
}
