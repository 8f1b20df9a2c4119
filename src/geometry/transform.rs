//! The maps that turn, scale and move points.

use super::point::{Point, point};

/// A turn and a scaling about the origin, then a move. Shapes keep their proportions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// Where the unit x vector goes.
    pub axis: Point,
    pub offset: Point,
}

impl Transform {
    pub const IDENTITY: Self = Self { axis: point(1.0, 0.0), offset: Point::ZERO };

    /// `degrees` is clockwise on the page.
    pub fn new(scale: f64, degrees: f64, offset: Point) -> Self {
        Self { axis: Point::at_angle(degrees) * scale, offset }
    }

    pub fn moving(offset: Point) -> Self {
        Self { offset, ..Self::IDENTITY }
    }

    pub fn scale(self) -> f64 {
        self.axis.length()
    }

    pub fn degrees(self) -> f64 {
        libm::atan2(self.axis.y, self.axis.x).to_degrees()
    }

    pub fn vector(self, vector: Point) -> Point {
        self.axis * vector.x + self.axis.perpendicular() * vector.y
    }

    pub fn apply(self, at: Point) -> Point {
        self.vector(at) + self.offset
    }

    /// This map followed by `next`.
    pub fn then(self, next: Self) -> Self {
        Self { axis: next.vector(self.axis), offset: next.apply(self.offset) }
    }

    pub fn inverse(self) -> Self {
        let axis = point(self.axis.x, -self.axis.y) / self.axis.dot(self.axis);
        Self { axis, offset: -Self { axis, offset: Point::ZERO }.vector(self.offset) }
    }

    /// The six numbers in the order that PDF and SVG give them.
    pub fn matrix(self) -> [f64; 6] {
        [self.axis.x, self.axis.y, -self.axis.y, self.axis.x, self.offset.x, self.offset.y]
    }
}
