//! The places for a name along the bank of a river, or down the middle of a narrow water.

use super::candidates::{Candidate, Setting};
use super::courses::{Course, river_sides};
use super::feature::{Feature, Looks};
use crate::geometry::{Bounds, Point, Transform, point};
use crate::rules::Ground;

/// In cell widths: how far along the water a name may go, and how far from the middle of a river it may run.
const RANGE: f64 = 3.0;
const BANKS: [f64; 8] = [-0.31, 0.31, -0.39, 0.39, -0.48, 0.48, -0.59, 0.59];

/// Adds to `settings` one that is bent for each stretch of the water near `anchor`. There are none for dry things.
pub fn candidates(
    ground: &Ground,
    looks: &Looks,
    feature: Feature,
    anchor: Point,
    settings: &mut Vec<Setting>,
) -> Vec<Candidate> {
    let width = ground.board.mark_width();
    let near = Bounds::around(anchor, RANGE * width);
    // A stretch is a little longer than the name, and a water's must take in enough cells to show its shape.
    let (course, banks, spare): (_, &[f64], _) = match feature {
        Feature::River => (points_on_rivers(ground, near), &BANKS, 0.4),
        Feature::Water if !ground.board.is_area_map() => (points_in_water(ground, looks, near), &[0.0], 2.0),
        _ => return Vec::new(),
    };
    let largest: Vec<Setting> = settings.iter().take(2).cloned().collect();
    let mut found = Vec::new();
    for straight in &largest {
        for stretch in stretches(&course, 2.0 * straight.radius() + spare * width) {
            let Some(bent) = straight.bent(stretch.curvature) else { break };
            for &bank in banks {
                let place = Transform::moving(point(0.0, bank * width)).then(stretch.frame);
                // A steep name is harder to read, and a name slides along its river sooner than leave it.
                let steepness = 0.5 * stretch.frame.axis.y.abs();
                let straying = 0.45 * place.offset.distance(anchor) / width + 2.0 * bank.abs();
                found.push(Candidate { setting: settings.len(), place, least_cost: bent.cost + steepness + straying });
            }
            settings.push(bent);
        }
    }
    found
}

fn points_on_rivers(ground: &Ground, region: Bounds) -> Vec<Point> {
    let mut points = Vec::new();
    for (from, to) in ground.board.cells_over(region).into_iter().flat_map(|cell| river_sides(ground, cell)) {
        // Each side is met from both its cells, once in each direction.
        let count = (from.distance(to) / (0.6 * ground.board.mark_width())).ceil().clamp(1.0, 40.0);
        points.extend((0..count as u8).map(|n| from.towards(to, (f64::from(n) + 0.25) / count)));
    }
    points
}

fn points_in_water(ground: &Ground, looks: &Looks, region: Bounds) -> Vec<Point> {
    let cells = ground.board.cells_over(region).into_iter();
    cells
        .filter(|&cell| looks.feature(ground, cell) == Some(Feature::Water))
        .map(|cell| ground.board.center(cell))
        .collect()
}

/// One about each point of a course.
fn stretches(course: &[Point], length: f64) -> impl Iterator<Item = Course> {
    course.iter().filter_map(move |&middle| {
        let near: Vec<Point> = course.iter().copied().filter(|at| at.distance(middle) <= length / 2.0).collect();
        Course::through(&near)
    })
}
