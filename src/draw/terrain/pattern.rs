//! The marks that tell terrains apart without colour.

use super::looks::Marks;
use super::motif::Density;
use crate::draw::Path;
use crate::draw::path::figure;
use crate::geometry::{Point, Transform, point};
use crate::rules::Pattern;

/// Where symbols stand, in radii of the free circle: at the sides, and below.
const PLACES: [Point; 3] = [point(-0.62, 0.08), point(0.62, 0.08), point(0.0, 0.62)];
const MORE_PLACES: [Point; 4] = [point(-0.46, 0.55), point(0.46, 0.55), point(-0.56, -0.4), point(0.56, -0.4)];

/// Adds a pattern's lines for one cell. Symbols keep to the free circle and leave its middle and top for numbers.
pub fn add(path: &mut Path, marks: Marks, outline: &[Point], seat: (Point, f64), cell_width: f64) {
    add_at(&PLACES, path, marks, outline, seat, cell_width);
}

/// The same, but leaves the bottom free too.
pub fn add_at_sides(path: &mut Path, marks: Marks, outline: &[Point], seat: (Point, f64), cell_width: f64) {
    add_at(&PLACES[..2], path, marks, outline, seat, cell_width);
}

fn add_at(
    places: &[Point],
    path: &mut Path,
    marks: Marks,
    outline: &[Point],
    (seat, room): (Point, f64),
    cell_width: f64,
) {
    if let Some((degrees, spacing)) = marks.underlay_lines() {
        path.hatching(outline, degrees, spacing * cell_width);
    }
    let (looseness, places) = match marks.density {
        Density::Sparse => (1.9, places[..1].to_vec()),
        Density::Usual => (1.0, places.to_vec()),
        Density::Dense => (0.5, [places, &MORE_PLACES].concat()),
    };
    let mut hatch = |degrees: f64, spacing: f64| path.hatching(outline, degrees, looseness * spacing * cell_width);
    match marks.pattern {
        Pattern::Plain => {}
        Pattern::Hatch => hatch(-45.0, 0.16),
        Pattern::BackHatch => hatch(45.0, 0.16),
        Pattern::Stripes => hatch(0.0, 0.2),
        Pattern::CrossHatch => {
            hatch(45.0, 0.22);
            hatch(-45.0, 0.22);
        }
        _ => {
            let symbol = symbol(marks.pattern);
            let room = room.min(0.6 * cell_width);
            for place in places {
                path.append(&symbol, Transform::new(0.23 * room, 0.0, seat + place * room));
            }
        }
    }
}

/// Within 1 of the origin.
fn symbol(pattern: Pattern) -> Path {
    Path::made(|path| match pattern {
        Pattern::Trees => {
            path.circle(point(0.0, -0.25), 0.72);
            path.line(&figure([(0.0, 0.1), (0.0, 1.0)]));
        }
        Pattern::Waves => {
            path.bend(point(-1.1, 0.0), point(-0.55, -0.7), Point::ZERO);
            path.bend(Point::ZERO, point(0.55, 0.7), point(1.1, 0.0));
        }
        Pattern::Hills => path.bend(point(-1.1, 0.5), point(0.0, -1.4), point(1.1, 0.5)),
        Pattern::Peaks => path.line(&figure([(-1.1, 0.7), (-0.25, -0.9), (0.25, 0.1), (0.55, -0.3), (1.1, 0.7)])),
        Pattern::Houses => path.polygon(&figure([(-0.7, 0.8), (-0.7, -0.15), (0.0, -0.85), (0.7, -0.15), (0.7, 0.8)])),
        Pattern::Reeds => {
            path.line(&figure([(-1.0, 0.6), (1.0, 0.6)]));
            for (x, y) in [(-0.65, -0.3), (0.0, -0.7), (0.65, -0.3)] {
                path.line(&[point(0.4 * x, 0.6), point(x, y)]);
            }
        }
        _ => {
            for at in figure([(-0.6, 0.4), (0.0, -0.5), (0.6, 0.4)]) {
                path.circle(at, 0.1);
            }
        }
    })
}
