//! An area map: named polygons, as a tiling that does not repeat.

use super::layout::Fault;
use super::tiling::{Family, Patch, Tiling};
use super::topology::{self, place_text};
use super::{BoardSpec, PlayOn};
use crate::error::invalid;
use crate::geometry::{Bounds, BoxIndex, Point, Transform, polygon};
use crate::names;
use rustc_hash::FxHashMap;

const DEFAULT_TOLERANCE_MM: f64 = 0.5;
/// The ways round a point are stored for every pair of areas there.
const MOST_AT_A_POINT: usize = 128;

/// The tiling, and the map from its unit frame to the typed millimetres.
pub fn tiling(spec: &BoardSpec) -> Result<(Tiling, Transform), Vec<Fault>> {
    let patch = Patch::new(spec.areas.iter().map(|area| area.outline.clone()).collect(), None, Family::Other);
    let mut faults = Vec::new();
    if spec.tiling.is_some() || spec.shape.is_some() {
        faults.push(Fault::new("areas", invalid!("an area map replaces `tiling` and `shape`; give one or the other")));
    }
    if spec.play_on == PlayOn::Corners {
        faults.push(Fault::new(
            "play_on",
            invalid!("play on corners needs a tiling; an area map is played in its areas"),
        ));
    }
    let mut numbers = FxHashMap::default();
    for (n, (area, corners)) in spec.areas.iter().zip(&patch.polygons).enumerate() {
        if numbers.insert(names::fold(&area.name), n).is_some() {
            faults.push(Fault::in_item("areas", n, invalid!("duplicate name: two areas are called `{}`", area.name)));
        }
        if let Some(fault) = topology::outline_fault(corners) {
            faults.push(Fault::in_item("areas", n, invalid!("the outline of `{}` {fault}", area.name)));
        }
    }
    let number_of = |name: &str| match numbers.get(&names::fold(name)) {
        Some(&n) => Ok(n),
        None => names::find("area", name, spec.areas.iter().map(|area| area.name.as_str())),
    };
    let mut lanes = Vec::new();
    for (n, (from, to)) in spec.links.iter().enumerate() {
        match (number_of(from), number_of(to)) {
            (Ok(a), Ok(b)) if a != b => lanes.push((a, b)),
            (Ok(_), Ok(_)) => faults.push(Fault::in_item("links", n, invalid!("`{from}` is linked to itself"))),
            (Err(error), _) | (_, Err(error)) => faults.push(Fault::in_item("links", n, error)),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }

    let smallest = patch.polygons.iter().map(|corners| polygon::signed_area(corners).sqrt()).fold(f64::MAX, f64::min);
    let tolerance =
        spec.tolerance.map_or(DEFAULT_TOLERANCE_MM.min(smallest / 20.0), |typed| typed.mm().max(smallest * 1e-6));
    if tolerance > smallest / 4.0 {
        return Err(vec![Fault::new(
            "tolerance",
            invalid!("the tolerance must be under a quarter of the smallest area's width"),
        )]);
    }
    check_fit(spec, &patch.polygons, tolerance).map_err(|fault| vec![fault])?;
    let frame = Transform::new(patch.mean_area().sqrt(), 0.0, Point::ZERO);
    let patch = Patch { tolerance: tolerance / frame.scale(), ..patch.transformed(frame.inverse()) };
    Ok((Tiling::new(&patch, &lanes), frame))
}

fn check_fit(spec: &BoardSpec, polygons: &[Vec<Point>], tolerance: f64) -> Result<(), Fault> {
    let corners = BoxIndex::new(polygons.iter().flatten().map(|&corner| Bounds::around(corner, tolerance)));
    if let Some(&at) = polygons.iter().flatten().find(|&&at| corners.meeting(Bounds::of([at])).len() > MOST_AT_A_POINT)
    {
        return Err(Fault::new(
            "areas",
            invalid!("the corners at {} are over the limit of {MOST_AT_A_POINT} at one point", place_text(at)),
        ));
    }
    topology::overlap(polygons, polygons.len(), tolerance).map_or(Ok(()), |(at, first, second)| {
        let (a, b) = (&spec.areas[first].name, &spec.areas[second].name);
        let error = invalid!("`{a}` and `{b}` overlap at {}; move a corner, or raise `tolerance`", place_text(at));
        Err(Fault::in_item("areas", first.max(second), error))
    })
}
