//! The field of view: sight from one cell to many.
//!
//! Targets are sorted by direction. Each obstacle, nearest first, is tried only against the targets
//! behind it that are still in view, by the same test as a single line.

use super::sight::{Ray, Shade};
use super::{Cost, RangeRule, Sight};
use crate::error::Result;
use crate::geometry::{Bounds, Point, polygon};
use crate::grid::CellId;
use std::f64::consts::{PI, TAU};
use std::ops::Range;

/// Wide enough for a tie at the nearest possible corner.
const SLACK_RADIANS: f64 = 1e-4;

/// Directions from a source, in order round it.
pub(super) struct Horizon {
    angles: Vec<f64>,
    /// For each place on the horizon: its place in the list that was given, and the line to it.
    pub targets: Vec<(usize, Ray)>,
}

impl Horizon {
    pub fn new(targets: impl Iterator<Item = Point>) -> Self {
        let mut sorted: Vec<_> =
            targets.enumerate().map(|(number, at)| (at.y.atan2(at.x), (number, Ray::to(at)))).collect();
        sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let (angles, targets) = sorted.into_iter().unzip();
        Self { angles, targets }
    }

    /// The places that lie in the direction of a polygon, which is moved by `offset`.
    pub fn behind(&self, outline: &[Point], offset: Point) -> [Range<usize>; 2] {
        let first = outline[0] + offset;
        let mut angle = first.y.atan2(first.x);
        let (mut low, mut high) = (angle, angle);
        for (a, b) in polygon::sides(outline).map(|(a, b)| (a + offset, b + offset)) {
            angle += a.cross(b).atan2(a.dot(b));
            (low, high) = (low.min(angle), high.max(angle));
        }
        let width = high - low + 2.0 * SLACK_RADIANS;
        let low = (low - SLACK_RADIANS + PI).rem_euclid(TAU) - PI;
        let place = |angle: f64| self.angles.partition_point(|&other| other < angle);
        [place(low)..place(low + width), 0..place(low + width - TAU).min(place(low))]
    }
}

impl Sight {
    /// The visible cells within `range`, the start aside.
    pub fn field(&self, rule: &RangeRule, from: CellId, range: Cost) -> Result<Vec<CellId>> {
        if let Some(visible) = self.field_by_vista(rule, from, range)? {
            return Ok(visible);
        }
        let mut targets: Vec<CellId> = rule
            .within(&self.ground.board, from, range)?
            .into_iter()
            .map(|(cell, _)| cell)
            .filter(|&cell| cell != from)
            .collect();
        let mut visible = self.sees_each(from, &targets).into_iter();
        targets.retain(|_| visible.next() == Some(true));
        Ok(targets)
    }

    /// For each target, whether `from` sees it.
    pub fn sees_each(&self, from: CellId, targets: &[CellId]) -> Vec<bool> {
        let (board, tiling) = (&*self.ground.board, self.ground.board.tiling());
        let region =
            Bounds::of(targets.iter().chain([&from]).map(|&cell| board.center(cell))).grown(0.1 * board.cell_width());
        let obstacles = board.cells_over(region).into_iter().flat_map(|cell| self.obstacles_in(cell, from));
        let mut obstacles: Vec<_> =
            obstacles.map(|obstacle| (board.between(from, obstacle.cell()).length(), obstacle)).collect();
        let mut visible = vec![true; targets.len()];
        if obstacles.is_empty() {
            return visible;
        }
        obstacles.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));

        let horizon = Horizon::new(targets.iter().map(|&to| board.between(from, to)));
        let mut shades: Vec<Shade> = vec![0; targets.len()];
        let mut open = OpenPlaces((0..=targets.len() as u32).collect());
        for (distance, obstacle) in obstacles {
            let cell = obstacle.cell();
            for span in
                horizon.behind(&board.tile(cell).outline, tiling.offset_from(board.site(from), board.site(cell)))
            {
                let mut place = open.first_from(span.start);
                while place < span.end {
                    let (number, ray) = horizon.targets[place];
                    // Obstacles only get farther, so a target nearer than this one is settled.
                    let is_nearer = ray.length < distance - tiling.radius;
                    if !is_nearer {
                        shades[place] |= self.shade(obstacle, from, targets[number], ray);
                        visible[number] = !self.hides(shades[place]);
                    }
                    if is_nearer || !visible[number] {
                        open.close(place);
                    }
                    place = open.first_from(place + 1);
                }
            }
        }
        visible
    }
}

/// Skips the places on the horizon that are settled. Each points at itself, or at a later place.
struct OpenPlaces(Vec<u32>);

impl OpenPlaces {
    fn close(&mut self, place: usize) {
        self.0[place] += 1;
    }

    fn first_from(&mut self, mut place: usize) -> usize {
        while self.0[place] as usize != place {
            self.0[place] = self.0[self.0[place] as usize];
            place = self.0[place] as usize;
        }
        place
    }
}
