//! The shape that names and the things in their way are all taken to have.

use crate::geometry::{Bounds, Point, polygon};

/// Everything within `radius` of a straight line.
#[derive(Clone, Copy, Debug)]
pub struct Capsule {
    pub from: Point,
    pub to: Point,
    pub radius: f64,
}

impl Capsule {
    pub fn disc(center: Point, radius: f64) -> Self {
        Self { from: center, to: center, radius }
    }

    pub fn bounds(self) -> Bounds {
        Bounds::of([self.from, self.to]).grown(self.radius)
    }

    /// From its edge, and negative inside it.
    pub fn distance(self, at: Point) -> f64 {
        if self.from == self.to {
            at.distance(self.from) - self.radius
        } else {
            at.distance_to_segment(self.from, self.to) - self.radius
        }
    }

    /// How deep they lie in each other; 0 if they are apart.
    pub fn overlap(self, other: Self) -> f64 {
        if !self.bounds().meets(other.bounds()) {
            return 0.0;
        }
        if polygon::crossing((self.from, self.to), (other.from, other.to), 0.0).is_some() {
            return self.radius + other.radius;
        }
        let depth = |a: Self, b: Self| a.radius - b.distance(a.from).min(b.distance(a.to));
        depth(self, other).max(depth(other, self)).max(0.0)
    }
}
