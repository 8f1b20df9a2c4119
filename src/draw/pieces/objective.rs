//! The sign of a cell that is worth points.

use crate::color::Color;
use crate::draw::{Drawing, Ink, Path, Pen, palette};
use crate::geometry::Point;

/// It reaches 1 from the origin.
pub fn objective_marker(ink: Ink) -> Drawing {
    let (ground, star) =
        if ink == Ink::Color { (palette::INK, palette::SELECTION) } else { (Color::WHITE, Color::BLACK) };
    let corner = |n: u8| Point::at_angle(36.0 * f64::from(n) - 90.0) * if n.is_multiple_of(2) { 0.74 } else { 0.3 };
    let mut marker = Drawing::default();
    marker.shape(Path::of_circle(Point::ZERO, 0.92), ground, Pen::new(palette::on(ground), 0.16));
    marker.fill(Path::of_polygon(&Vec::from_iter((0..10).map(corner))), star);
    marker
}
