//! The outlines of where a field is above a level, by marching squares.

use super::samples::{Field, Window};
use crate::draw::{Path, Segment};
use crate::geometry::Point;

/// Marks along an outline are spaced between its crossings of every so many lattice lines. So they do not depend on
/// where the outline begins, and an edit does not ripple round it.
const ANCHOR_EVERY: i64 = 6;

#[derive(Clone, Copy)]
struct Corner {
    at: Point,
    is_anchor: bool,
}

/// Closed rings, with the inside on their right. Whatever runs out of the field's window is closed along its edge.
pub struct Contour(Vec<Vec<Corner>>);

type Sample = (isize, isize);

struct Tracer<'a> {
    field: &'a Field,
    level: f32,
    /// By sample: whether a ring has passed on its left.
    is_passed: Vec<bool>,
}

impl Tracer<'_> {
    fn value(&self, (column, row): Sample) -> Option<f32> {
        let Window { width, height, .. } = self.field.window;
        let is_within = (0..width as isize).contains(&column) && (0..height as isize).contains(&row);
        is_within.then(|| self.field.values[row as usize * width + column as usize])
    }

    fn is_inside(&self, sample: Sample) -> bool {
        self.value(sample).is_some_and(|value| value > self.level)
    }

    /// It walks between a sample that is inside and a neighbour that is not.
    fn ring_from(&mut self, start: Sample) -> Vec<Corner> {
        let window = self.field.window;
        let mut ring = Vec::new();
        let (mut inner, mut outward) = (start, (-1, 0));
        loop {
            if outward == (-1, 0) {
                let place = inner.1 as usize * window.width + inner.0 as usize;
                if std::mem::replace(&mut self.is_passed[place], true) {
                    return ring;
                }
            }
            let outer = (inner.0 + outward.0, inner.1 + outward.1);
            let share = match (self.value(inner), self.value(outer)) {
                (Some(high), Some(low)) => f64::from((high - self.level) / (high - low)),
                _ => 0.5,
            };
            let line = if outward.1 == 0 { window.top + inner.1 as i64 } else { window.left + inner.0 as i64 };
            ring.push(Corner {
                at: window.point(inner.0 as f64 + share * outward.0 as f64, inner.1 as f64 + share * outward.1 as f64),
                is_anchor: line % ANCHOR_EVERY == 0,
            });
            let ahead = (-outward.1, outward.0);
            let next = |sample: Sample| (sample.0 + ahead.0, sample.1 + ahead.1);
            if !self.is_inside(next(inner)) {
                outward = ahead;
            } else if self.is_inside(next(outer)) {
                inner = next(outer);
                outward = (-ahead.0, -ahead.1);
            } else {
                inner = next(inner);
            }
        }
    }
}

impl Contour {
    pub fn of(field: &Field, level: f64) -> Self {
        let level = level as f32;
        let width = field.window.width;
        let mut tracer = Tracer { field, level, is_passed: vec![false; field.values.len()] };
        let mut rings = Vec::new();
        for (row, values) in field.values.chunks_exact(width).enumerate() {
            let mut was_inside = false;
            for (column, &value) in values.iter().enumerate() {
                let is_inside = value > level;
                if is_inside && !was_inside && !tracer.is_passed[row * width + column] {
                    rings.push(tracer.ring_from((column as isize, row as isize)));
                }
                was_inside = is_inside;
            }
        }
        Self(rings)
    }

    /// Curves take three times the room of lines, and are needed only where a cell is large.
    pub fn path(&self, is_curved: bool) -> Path {
        let mut path = Path::default();
        for ring in &self.0 {
            let at = |place: usize| ring[place % ring.len()].at;
            let middle = |place: usize| at(place).towards(at(place + 1), 0.5);
            let is_straight = |place: usize| (at(place + 1) - at(place)).cross(at(place + 2) - at(place + 1)) == 0.0;
            path.0.push(Segment::Move(middle(0)));
            for place in 0..ring.len() {
                if is_straight(place) && is_straight(place + 1) {
                    continue;
                }
                let (from, via, to) = (middle(place), at(place + 1), middle(place + 1));
                path.0.push(if is_curved && !is_straight(place) {
                    Segment::Curve(from.towards(via, 2.0 / 3.0), to.towards(via, 2.0 / 3.0), to)
                } else {
                    Segment::Line(to)
                });
            }
            path.0.push(Segment::Close);
        }
        path
    }

    /// Points about `spacing` apart, each with its number in its stretch.
    pub fn marks(&self, spacing: f64) -> Vec<(Point, usize)> {
        let mut marks = Vec::new();
        let mut stretch = Vec::new();
        for ring in &self.0 {
            let first = ring.iter().position(|corner| corner.is_anchor).unwrap_or(0);
            stretch.clear();
            stretch.push(ring[first].at);
            for step in 1..=ring.len() {
                let corner = ring[(first + step) % ring.len()];
                stretch.push(corner.at);
                if corner.is_anchor || step == ring.len() {
                    marks.extend(spaced(&stretch, spacing).map(|(at, _)| at).zip(0..));
                    stretch.drain(..stretch.len() - 1);
                }
            }
        }
        marks
    }
}

/// Points about `spacing` apart along a line and half that from its ends, each with the way that it runs there.
pub fn spaced(line: &[Point], spacing: f64) -> impl Iterator<Item = (Point, Point)> {
    let length: f64 = line.windows(2).map(|part| part[0].distance(part[1])).sum();
    let count = (length / spacing).round();
    let (mut part, mut behind) = (0, 0.0);
    (0..count as usize).map(move |number| {
        let wanted = (number as f64 + 0.5) * length / count;
        while part + 2 < line.len() && behind + line[part].distance(line[part + 1]) < wanted {
            behind += line[part].distance(line[part + 1]);
            part += 1;
        }
        let way = (line[part + 1] - line[part]).unit();
        (line[part] + way * (wanted - behind), way)
    })
}
