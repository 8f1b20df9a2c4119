//! The edge of a rise: a contour, with strokes that taper down the slope.

use super::noise::Luck;
use crate::draw::{Drawing, Path, Pen, palette};
use crate::geometry::{Point, point};

/// Between strokes.
pub const SPACING: f64 = 0.048;

/// Each of `marks` is a point of the `contour`, the way uphill there, and whether its stroke is a long one.
pub fn slope(contour: Path, marks: impl IntoIterator<Item = (Point, Point, bool)>) -> Drawing {
    let mut strokes = Path::default();
    for (foot, uphill, is_long) in marks {
        // The slopes that face away from the light are drawn heavier.
        let shade = -uphill.dot(point(0.62, 0.78));
        let top = foot + uphill * 0.165;
        let length = if is_long { 0.16 } else { 0.1 } * Luck::at(foot, 40).between(0.9, 1.0);
        let aside = uphill.perpendicular() * (0.0098 + 0.0032 * shade);
        strokes.polygon(&[top - aside, top + aside, top - uphill * length]);
    }
    let mut drawing = Drawing::default();
    drawing.fill(strokes, palette::CONTOUR.with_opacity(0.62));
    drawing.stroke(contour, Pen::new(palette::CONTOUR.with_opacity(0.6), 0.009));
    drawing
}
