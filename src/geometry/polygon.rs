//! Measures of simple polygons, given as their corners in order.

use super::bounds::Bounds;
use super::point::{Point, point};

/// Each side as its two ends.
pub fn sides(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> + '_ {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// Positive when the corners run clockwise on the page.
pub fn signed_area(corners: &[Point]) -> f64 {
    let origin = corners.first().copied().unwrap_or_default();
    sides(corners).map(|(a, b)| (a - origin).cross(b - origin)).sum::<f64>() / 2.0
}

pub fn centroid(corners: &[Point]) -> Point {
    let origin = corners.first().copied().unwrap_or_default();
    let moment = sides(corners)
        .map(|(a, b)| (a - origin, b - origin))
        .fold(Point::ZERO, |sum, (a, b)| sum + (a + b) * a.cross(b));
    origin + moment / (6.0 * signed_area(corners))
}

/// The same polygon, clockwise and with no corner given twice in a row.
pub fn tidied(mut corners: Vec<Point>) -> Vec<Point> {
    corners.dedup();
    if corners.len() > 1 && corners.first() == corners.last() {
        corners.pop();
    }
    if signed_area(&corners) < 0.0 {
        corners.reverse();
    }
    corners
}

pub fn without_straight_corners(corners: &[Point], tolerance: f64) -> Vec<Point> {
    let count = corners.len();
    (0..count)
        .filter(|&n| {
            corners[n].distance_to_segment(corners[(n + count - 1) % count], corners[(n + 1) % count]) > tolerance
        })
        .map(|n| corners[n])
        .collect()
}

/// A regular polygon with a corner `first_corner` degrees from the x axis.
pub fn regular(count: usize, side: f64, center: Point, first_corner: f64) -> Vec<Point> {
    let step = 360.0 / count as f64;
    let radius = side / (2.0 * libm::sin((step / 2.0).to_radians()));
    (0..count).map(|n| center + Point::at_angle(first_corner + step * n as f64) * radius).collect()
}

pub fn contains(corners: &[Point], at: Point) -> bool {
    let mut inside = false;
    let mut a = corners.last().copied().unwrap_or_default();
    for &b in corners {
        inside ^= (a.y > at.y) != (b.y > at.y) && ((b - a).cross(at - a) > 0.0) == (b.y > a.y);
        a = b;
    }
    inside
}

/// The distance to the outline: positive inside, negative outside.
pub fn depth(corners: &[Point], at: Point) -> f64 {
    let distance = sides(corners).map(|(a, b)| at.distance_to_segment(a, b)).fold(f64::INFINITY, f64::min);
    if contains(corners, at) { distance } else { -distance }
}

/// The centre and radius of a large circle inside: about the centroid, unless elsewhere is clearly roomier.
pub fn roomiest(corners: &[Point]) -> (Point, f64) {
    const GRID: i32 = 3;
    let middle = centroid(corners);
    let at_middle = (middle, depth(corners, middle));
    let bounds = Bounds::of(corners.iter().copied());
    // A point just inside a side is a start even where the polygon is a thin bent strip.
    let inside_sides = sides(corners).take(16).map(|(a, b)| a.towards(b, 0.5) + (b - a).perpendicular() * 0.01);
    let deeper = |best: (Point, f64), at: Point| {
        let room = depth(corners, at);
        if room > best.1 { (at, room) } else { best }
    };
    let mut best = inside_sides.fold(at_middle, deeper);
    let mut center = bounds.center();
    let mut step = bounds.size() / f64::from(2 * GRID + 1);
    for _ in 0..6 {
        let grid = (-GRID..=GRID).flat_map(|i| (-GRID..=GRID).map(move |j| (f64::from(i), f64::from(j))));
        best = grid.map(|(i, j)| center + point(step.x * i, step.y * j)).fold(best, deeper);
        center = best.0;
        step = step / f64::from(GRID);
    }
    if at_middle.1 > 0.85 * best.1 { at_middle } else { best }
}

/// Where two segments cross, each with its ends more than `clearance` to either side of the other.
pub fn crossing((a, b): (Point, Point), (c, d): (Point, Point), clearance: f64) -> Option<Point> {
    let straddle = |from: Point, to: Point, p: Point, q: Point| {
        let along = (to - from).unit();
        let p = along.cross(p - from);
        let q = along.cross(q - from);
        (p * q < 0.0 && p.abs() > clearance && q.abs() > clearance).then(|| p / (p - q))
    };
    straddle(c, d, a, b).and(straddle(a, b, c, d)).map(|share| c.towards(d, share))
}

/// The polygon with every side moved out by `by` (in, when negative). Meant for small moves of clockwise polygons.
pub fn offset(corners: &[Point], by: f64) -> Vec<Point> {
    let count = corners.len();
    let outward = |from: Point, to: Point| -(to - from).unit().perpendicular();
    (0..count)
        .map(|n| {
            let before = outward(corners[(n + count - 1) % count], corners[n]);
            let after = outward(corners[n], corners[(n + 1) % count]);
            corners[n] + (before + after) * (by / (1.0 + before.dot(after)).max(0.2))
        })
        .collect()
}

/// The part of the polygon inside `window`.
pub fn clipped(corners: &[Point], window: Bounds) -> Vec<Point> {
    let mut kept = corners.to_vec();
    for (from, to) in sides(&window.corners()) {
        let inward = |at: Point| (to - from).cross(at - from);
        let mut next = Vec::new();
        for (a, b) in sides(&kept) {
            if inward(a) >= 0.0 {
                next.push(a);
            }
            if (inward(a) >= 0.0) != (inward(b) >= 0.0) {
                next.push(a.towards(b, inward(a) / (inward(a) - inward(b))));
            }
        }
        kept = next;
    }
    kept
}

/// The stretches inside the polygon of parallel lines `spacing` apart. Neighbouring polygons' lines join up.
pub fn hatching(corners: &[Point], direction: Point, spacing: f64) -> Vec<(Point, Point)> {
    let level = |at: Point| direction.cross(at) / spacing + 0.37;
    let (low, high) =
        corners.iter().fold((f64::MAX, f64::MIN), |(low, high), &at| (low.min(level(at)), high.max(level(at))));
    let mut stretches = Vec::new();
    for line in (low.ceil() as i64..=high.floor() as i64).take(2000).map(|line| line as f64) {
        let mut cuts: Vec<Point> = sides(corners)
            .filter(|&(a, b)| (level(a) > line) != (level(b) > line))
            .map(|(a, b)| a.towards(b, (line - level(a)) / (level(b) - level(a))))
            .collect();
        cuts.sort_by(|a, b| a.dot(direction).total_cmp(&b.dot(direction)));
        stretches.extend(cuts.chunks_exact(2).map(|pair| (pair[0], pair[1])));
    }
    stretches
}
