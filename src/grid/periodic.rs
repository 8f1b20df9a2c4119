//! A user's own tiling, accepted only when it covers the plane exactly once.

use super::period::Period;
use super::tiling::{Family, Patch};
use super::topology::{self, Topology, place_text};
use crate::error::{Result, ensure, invalid};
use crate::geometry::{Point, polygon};

const MOST_CORNERS: usize = 2000;
/// How many periods one polygon may stretch over.
const LONGEST_SPAN: f64 = 6.0;
/// As a share of a cell's width: enough for coordinates typed to three decimals.
const TOLERANCE: f64 = 0.004;

pub fn patch(polygons: &[Vec<Point>], translations: &[Point]) -> Result<Patch> {
    let &[across, down] = translations else {
        return Err(invalid!("a periodic tiling needs exactly two translations, such as [(1, 0), (0, 1)]"));
    };
    let period = Period { across, down };
    ensure!(
        period.area() > 1e-4 * across.length() * down.length(),
        "the two translations must point in different directions"
    );
    ensure!(!polygons.is_empty(), "a periodic tiling needs at least one polygon");
    ensure!(
        polygons.iter().flatten().count() <= MOST_CORNERS,
        "a periodic tiling is over the limit of {MOST_CORNERS} corners"
    );
    let mut patch = Patch::new(polygons.to_vec(), Some(period), Family::Other);
    for (n, corners) in patch.polygons.iter().enumerate() {
        if let Some(fault) = topology::outline_fault(corners) {
            return Err(invalid!("polygon {} {fault}", n + 1));
        }
    }
    patch.tolerance = TOLERANCE * patch.mean_area().sqrt();
    snap_corners(&mut patch, period.reduced());
    let typed_centers = patch.centers.clone();
    let patch = patch.gathered();
    let span = period.reduced().span(&patch.polygons).size();
    ensure!(
        span.x <= LONGEST_SPAN && span.y <= LONGEST_SPAN,
        "the translations are too short for the polygons, whose copies overlap near {}",
        place_text(typed_centers[0])
    );

    // Faults are reported beside the polygon as it was typed, not where it was gathered to.
    let as_typed = |at: Point, tile: usize| place_text(at + typed_centers[tile] - patch.centers[tile]);
    let (surroundings, sites) = patch.with_surroundings();
    if let Some((at, first, second)) = topology::overlap(&surroundings, polygons.len(), patch.tolerance) {
        let second = sites[second].tile + 1;
        return Err(invalid!(
            "the tiling has an overlap at {}: polygon {} and polygon {second} or a copy of it",
            as_typed(at, first),
            first + 1
        ));
    }
    let topology = Topology::new(&surroundings, patch.tolerance);
    for (tile, ring) in topology.rings.iter().enumerate().take(polygons.len()) {
        ensure!(ring.points.len() >= 3, "polygon {} is too small beside the others", tile + 1);
        if let Some(place) = ring.across.iter().position(Option::is_none) {
            let (from, to) = topology.stretch(tile, place);
            return Err(invalid!(
                "the tiling has a gap at {}, beside polygon {}",
                as_typed(from.towards(to, 0.5), tile),
                tile + 1
            ));
        }
    }
    let covered: f64 = patch.polygons.iter().map(|corners| polygon::signed_area(corners)).sum();
    ensure!(
        covered < 1.05 * period.area(),
        "the tiling has an overlap near {}: its polygons cover the plane more than once",
        place_text(typed_centers[0])
    );
    Ok(patch)
}

/// Moves each corner onto an earlier one that it nearly meets in some copy, so that sight cannot slip between them.
fn snap_corners(patch: &mut Patch, period: Period) {
    let mut earlier: Vec<Point> = Vec::new();
    for corner in patch.polygons.iter_mut().flatten() {
        let nearest_copy = |&known: &Point| {
            let copies = period.coordinates(*corner - known);
            known + period.across * copies.x.round() + period.down * copies.y.round()
        };
        match earlier.iter().map(nearest_copy).find(|copy| copy.distance(*corner) <= patch.tolerance) {
            Some(copy) => *corner = copy,
            None => earlier.push(*corner),
        }
    }
}
