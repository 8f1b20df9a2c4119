//! Outlines made of lines and curves.

use crate::geometry::{Bounds, Point, Transform, point, polygon};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic: two handles and the end.
    Curve(Point, Point, Point),
    Close,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub fn of_polygon(corners: &[Point]) -> Self {
        Self::made(|path| path.polygon(corners))
    }

    pub fn of_line(points: &[Point]) -> Self {
        Self::made(|path| path.line(points))
    }

    pub fn of_circle(center: Point, radius: f64) -> Self {
        Self::made(|path| path.circle(center, radius))
    }

    pub fn of_box(bounds: Bounds) -> Self {
        Self::of_polygon(&bounds.corners())
    }

    /// The reverse of [`Self::of_box`].
    pub fn as_box(&self) -> Option<Bounds> {
        let [Segment::Move(min), _, Segment::Line(max), ..] = self.0[..] else { return None };
        Some(Bounds { min, max }).filter(|&bounds| *self == Self::of_box(bounds))
    }

    pub fn made(build: impl FnOnce(&mut Self)) -> Self {
        let mut path = Self::default();
        build(&mut path);
        path
    }

    /// Carries on from the last point if it begins there.
    pub fn line(&mut self, points: &[Point]) {
        let Some((&first, rest)) = points.split_first() else { return };
        if self.0.last() != Some(&Segment::Line(first)) {
            self.0.push(Segment::Move(first));
        }
        self.0.extend(rest.iter().copied().map(Segment::Line));
    }

    pub fn polygon(&mut self, corners: &[Point]) {
        let Some((&first, rest)) = corners.split_first() else { return };
        self.0.push(Segment::Move(first));
        self.0.extend(rest.iter().copied().map(Segment::Line).chain([Segment::Close]));
    }

    /// Dashes of about this length, with half a gap at each end.
    pub fn dashes(&mut self, from: Point, to: Point, length: f64) {
        let count = (from.distance(to) / (2.0 * length)).round().clamp(1.0, 2000.0);
        for n in (0..count as u32).map(f64::from) {
            self.line(&[from.towards(to, (n + 0.25) / count), from.towards(to, (n + 0.75) / count)]);
        }
    }

    /// Part of a circle, clockwise from `start` degrees off the x axis. It carries on from the last point if `is_joined`.
    pub fn arc(&mut self, center: Point, radius: f64, start: f64, sweep: f64, is_joined: bool) {
        let count = (sweep.abs() / 90.0).ceil().max(1.0);
        let step = sweep / count;
        let first = center + Point::at_angle(start) * radius;
        let handle = 4.0 / 3.0 * (step.to_radians() / 4.0).tan();
        self.0.push(if is_joined { Segment::Line(first) } else { Segment::Move(first) });
        for n in (0..count as u32).map(f64::from) {
            let [from, to] = [n, n + 1.0].map(|n| Point::at_angle(start + step * n) * radius);
            self.0.push(Segment::Curve(
                center + from + from.perpendicular() * handle,
                center + to - to.perpendicular() * handle,
                center + to,
            ));
        }
    }

    pub fn circle(&mut self, center: Point, radius: f64) {
        self.arc(center, radius, 0.0, 360.0, false);
        self.0.push(Segment::Close);
    }

    pub fn rounded_box(&mut self, bounds: Bounds, radius: f64) {
        for (corner, quarter) in bounds.grown(-radius).corners().into_iter().zip(0u8..) {
            self.arc(corner, radius, 180.0 + 90.0 * f64::from(quarter), 90.0, quarter > 0);
        }
        self.0.push(Segment::Close);
    }

    /// A curve from `from` to `to` that is drawn towards `via`.
    pub fn bend(&mut self, from: Point, via: Point, to: Point) {
        self.0.extend([
            Segment::Move(from),
            Segment::Curve(from.towards(via, 2.0 / 3.0), to.towards(via, 2.0 / 3.0), to),
        ]);
    }

    /// Parallel lines inside an outline, `degrees` off the x axis.
    pub fn hatching(&mut self, outline: &[Point], degrees: f64, spacing: f64) {
        for (from, to) in polygon::hatching(outline, Point::at_angle(degrees), spacing) {
            self.line(&[from, to]);
        }
    }

    /// An X whose arms reach `size` each way.
    pub fn cross(&mut self, center: Point, size: f64) {
        for arm in [point(size, size), point(size, -size)] {
            self.line(&[center - arm, center + arm]);
        }
    }

    /// A triangle with its tip at `tip`.
    pub fn arrowhead(&mut self, tip: Point, direction: Point, size: f64) {
        let base = tip - direction * size;
        let aside = direction.perpendicular() * (0.62 * size);
        self.polygon(&[tip, base + aside, base - aside]);
    }

    pub fn append(&mut self, other: &Self, transform: Transform) {
        self.0.extend(other.segments(transform));
    }

    /// The ends of each straight piece, the closing ones aside.
    pub fn straights(&self) -> impl Iterator<Item = (Point, Point)> + '_ {
        self.0.windows(2).filter_map(|pair| match *pair {
            [Segment::Move(from) | Segment::Line(from), Segment::Line(to)] => Some((from, to)),
            _ => None,
        })
    }

    pub fn segments(&self, transform: Transform) -> impl Iterator<Item = Segment> + '_ {
        self.0.iter().map(move |segment| match *segment {
            Segment::Move(to) => Segment::Move(transform.apply(to)),
            Segment::Line(to) => Segment::Line(transform.apply(to)),
            Segment::Curve(a, b, to) => Segment::Curve(transform.apply(a), transform.apply(b), transform.apply(to)),
            Segment::Close => Segment::Close,
        })
    }
}

/// Points from pairs of numbers, for small fixed figures.
pub fn figure<const N: usize>(pairs: [(f64, f64); N]) -> [Point; N] {
    pairs.map(|(x, y)| point(x, y))
}
