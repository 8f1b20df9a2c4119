//! Targets sorted by direction, so that those behind an obstacle are found at once.

use super::ray::Ray;
use crate::geometry::{Point, polygon};
use std::f64::consts::{PI, TAU};
use std::ops::Range;

/// Wide enough for a tie at the nearest possible corner.
const SLACK_RADIANS: f64 = 1e-4;

/// Directions from a source, in order round it.
pub struct Horizon {
    angles: Vec<f64>,
    /// For each place on the horizon: its place in the list that was given, and the line to it.
    pub targets: Vec<(usize, Ray)>,
}

impl Horizon {
    pub fn new(targets: impl Iterator<Item = Point>) -> Self {
        let mut sorted: Vec<_> =
            targets.enumerate().map(|(number, at)| (libm::atan2(at.y, at.x), (number, Ray::to(at)))).collect();
        sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let (angles, targets) = sorted.into_iter().unzip();
        Self { angles, targets }
    }

    /// The places that lie in the direction of a polygon, which is moved by `offset`.
    pub fn behind(&self, outline: &[Point], offset: Point) -> [Range<usize>; 2] {
        let first = outline[0] + offset;
        let mut angle = libm::atan2(first.y, first.x);
        let (mut low, mut high) = (angle, angle);
        for (a, b) in polygon::sides(outline).map(|(a, b)| (a + offset, b + offset)) {
            angle += libm::atan2(a.cross(b), a.dot(b));
            low = low.min(angle);
            high = high.max(angle);
        }
        let width = high - low + 2.0 * SLACK_RADIANS;
        let low = (low - SLACK_RADIANS + PI).rem_euclid(TAU) - PI;
        let place = |angle: f64| self.angles.partition_point(|&other| other < angle);
        [place(low)..place(low + width), 0..place(low + width - TAU).min(place(low))]
    }
}
