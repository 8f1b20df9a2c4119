//! Straight stretches joined end to end, and smoothed into the courses of rivers and roads.

use super::land::divided;
use super::noise::Wander;
use super::samples::bell;
use crate::geometry::{Point, point};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Between the points of a course.
const PACE: f64 = 0.055;
/// Ends that are nearer than this meet.
const TOLERANCE: f64 = 0.015;
/// Over so many points, a branch bends to meet the course that it joins.
const MERGING: usize = 8;

#[derive(Clone, Copy)]
struct Stretch<K> {
    ends: [Point; 2],
    kind: K,
}

pub struct Course<K> {
    pub points: Vec<Point>,
    /// For each point but the last, the kind of the stretch that follows it.
    pub kinds: Vec<K>,
    /// The points at which its stretches begin.
    joints: Vec<usize>,
    /// Those of its ends that meet nothing.
    pub dead_ends: Vec<Point>,
}

impl<K: Copy + PartialEq> Course<K> {
    /// One stretch.
    pub fn through(points: Vec<Point>, kind: K) -> Self {
        Self { kinds: vec![kind; points.len() - 1], points, joints: vec![0], dead_ends: Vec::new() }
    }

    /// Its longest runs of points that are all of one kind. Each ends where the next begins.
    pub fn parts(&self) -> impl Iterator<Item = (Range<usize>, K)> {
        let mut start = 0;
        self.kinds.chunk_by(|a, b| a == b).map(move |same| {
            start += same.len();
            (start - same.len()..start + 1, same[0])
        })
    }

    pub fn stretches(&self) -> impl Iterator<Item = (&[Point], K)> {
        let ends = self.joints[1..].iter().copied().chain([self.kinds.len()]);
        self.joints.iter().zip(ends).map(|(&start, end)| (&self.points[start..=end], self.kinds[start]))
    }
}

/// One end of a stretch.
#[derive(Clone, Copy, PartialEq)]
struct End {
    stretch: usize,
    side: usize,
}

impl End {
    fn other(self) -> Self {
        Self { side: 1 - self.side, ..self }
    }
}

pub struct Network<K> {
    stretches: Vec<Stretch<K>>,
    /// By stretch: the junction at each end.
    junctions_of: Vec<[usize; 2]>,
    junctions: Vec<Vec<End>>,
    by_place: FxHashMap<(i64, i64), usize>,
    /// The junctions at which a line goes out of sight, and so does not end.
    open_ends: Vec<usize>,
}

impl<K: Copy + PartialEq> Network<K> {
    pub fn new() -> Self {
        Self {
            stretches: Vec::new(),
            junctions_of: Vec::new(),
            junctions: Vec::new(),
            by_place: FxHashMap::default(),
            open_ends: Vec::new(),
        }
    }

    pub fn add(&mut self, ends: [Point; 2], kind: K) {
        let junctions = ends.map(|end| self.junction_at(end));
        if junctions[0] == junctions[1] {
            return;
        }
        for (side, junction) in junctions.into_iter().enumerate() {
            self.junctions[junction].push(End { stretch: self.stretches.len(), side });
        }
        self.stretches.push(Stretch { ends, kind });
        self.junctions_of.push(junctions);
    }

    pub fn open_end(&mut self, at: Point) {
        let junction = self.junction_at(at);
        self.open_ends.push(junction);
    }

    fn junction_at(&mut self, at: Point) -> usize {
        let (column, row) = ((at.x / TOLERANCE).round() as i64, (at.y / TOLERANCE).round() as i64);
        let mut around = (-1..=1).flat_map(|down| (-1..=1).map(move |across| (column + across, row + down)));
        if let Some(&known) = around.find_map(|place| self.by_place.get(&place)) {
            return known;
        }
        self.by_place.insert((column, row), self.junctions.len());
        self.junctions.push(Vec::new());
        self.junctions.len() - 1
    }

    /// Each end that meets no other, with the way that its stretch was heading, and its kind.
    pub fn loose_ends(&self) -> Vec<(Point, Point, K)> {
        let loose = self.junctions.iter().filter(|ends| ends.len() == 1).map(|ends| ends[0]);
        loose.map(|end| (self.place(end), self.heading(end), self.stretches[end.stretch].kind)).collect()
    }

    fn place(&self, end: End) -> Point {
        self.stretches[end.stretch].ends[end.side]
    }

    fn heading(&self, end: End) -> Point {
        (self.place(end) - self.place(end.other())).unit()
    }

    fn junction(&self, end: End) -> usize {
        self.junctions_of[end.stretch][end.side]
    }

    /// The stretch by which a course goes on. At a fork the straightest pair of one kind carries on, and the rest join it.
    fn onward(&self, end: End) -> Option<End> {
        let ends = &self.junctions[self.junction(end)];
        let bend = |&(a, b): &(End, End)| {
            let change = f64::from(self.stretches[a.stretch].kind != self.stretches[b.stretch].kind);
            // Equal bends are told apart by how they lie, which is the same whatever part of the board is drawn.
            let lie = (self.heading(a) + self.heading(b)).dot(point(1e-3, 1.7e-3));
            self.heading(a).dot(self.heading(b)) + 3.0 * change + lie
        };
        let pairs = ends.iter().enumerate().flat_map(|(place, &a)| ends[place + 1..].iter().map(move |&b| (a, b)));
        let (a, b) = pairs.min_by(|a, b| bend(a).total_cmp(&bend(b)))?;
        (a == end).then_some(b).or((b == end).then_some(a))
    }

    /// Each as the ends by which its stretches are entered, and whether it is a ring.
    fn chains(&self) -> Vec<(Vec<End>, bool)> {
        let mut is_used = vec![false; self.stretches.len()];
        let ends = (0..self.stretches.len()).flat_map(|stretch| [0, 1].map(|side| End { stretch, side }));
        let open = ends.clone().filter(|&end| self.onward(end).is_none());
        let mut chains = Vec::new();
        for start in open.chain(ends) {
            let mut chain = Vec::new();
            let mut next = Some(start);
            while let Some(end) = next.filter(|end| !is_used[end.stretch]) {
                is_used[end.stretch] = true;
                chain.push(end);
                next = self.onward(end.other());
            }
            if !chain.is_empty() {
                chains.push((chain, next.is_some()));
            }
        }
        chains
    }

    /// The closed outlines that its stretches make, each followed the way that it was added.
    pub fn rings(&self) -> Vec<Vec<Point>> {
        let mut is_used = vec![false; self.stretches.len()];
        let mut rings = Vec::new();
        for first in 0..self.stretches.len() {
            let mut ring = Vec::new();
            let mut next = Some(first).filter(|&first| !is_used[first]);
            while let Some(stretch) = next {
                is_used[stretch] = true;
                ring.push(self.stretches[stretch].ends[0]);
                let mut onward = self.junctions[self.junctions_of[stretch][1]].iter();
                next = onward.find(|end| end.side == 0 && !is_used[end.stretch]).map(|end| end.stretch);
            }
            rings.extend((ring.len() > 2).then_some(ring));
        }
        rings
    }

    /// `rounding` is the standard deviation of the smoothing.
    pub fn courses(&self, rounding: f64, wander: Wander) -> Vec<Course<K>> {
        let chains = self.chains();
        let mut passed: FxHashMap<usize, Point> = FxHashMap::default();
        let mut courses = Vec::new();
        for (chain, is_ring) in &chains {
            let (mut points, mut kinds, mut joints) = (Vec::new(), Vec::new(), Vec::new());
            for &end in chain {
                joints.push((self.junction(end), points.len()));
                points.extend(divided(self.place(end), self.place(end.other()), PACE).map(|at| wander.nudge(at)));
                kinds.resize(points.len(), self.stretches[end.stretch].kind);
            }
            points.push(wander.nudge(self.place(chain[chain.len() - 1].other())));
            let points = smoothed(&points, rounding / PACE, *is_ring);
            let through = joints.iter().skip(usize::from(!is_ring));
            passed.extend(through.map(|&(junction, place)| (junction, points[place])));
            let ends = [(chain[0], points[0]), (chain[chain.len() - 1].other(), points[points.len() - 1])];
            let is_dead = |end: End| {
                self.junctions[self.junction(end)].len() == 1 && !self.open_ends.contains(&self.junction(end))
            };
            let dead_ends = ends.into_iter().filter(|&(end, _)| is_dead(end)).map(|(_, at)| at).collect();
            let joints = joints.into_iter().map(|(_, place)| place).collect();
            courses.push(Course { points, kinds, joints, dead_ends });
        }
        for (course, (chain, _)) in courses.iter_mut().zip(&chains) {
            if let Some(&meeting) = passed.get(&self.junction(chain[0])) {
                merge(course.points.iter_mut(), meeting);
            }
            if let Some(&meeting) = passed.get(&self.junction(chain[chain.len() - 1].other())) {
                merge(course.points.iter_mut().rev(), meeting);
            }
        }
        courses
    }
}

/// Brings the first of some points to `meeting`, and the next few part of the way.
fn merge<'a>(points: impl Iterator<Item = &'a mut Point>, meeting: Point) {
    let mut shift = None;
    for (at, number) in points.zip(0..MERGING) {
        *at = *at + *shift.get_or_insert(meeting - *at) * (1.0 - number as f64 / MERGING as f64);
    }
}

/// The ends stay where they are, unless it is a ring, whose last point is its first.
fn smoothed(points: &[Point], spread: f64, is_ring: bool) -> Vec<Point> {
    let weights = bell(spread);
    let last = points.len() as isize - 1;
    let at = |place: isize| match place {
        _ if is_ring => points[place.rem_euclid(last) as usize],
        ..0 => points[0] * 2.0 - points[(-place).min(last) as usize],
        _ if place > last => points[last as usize] * 2.0 - points[(2 * last - place).max(0) as usize],
        _ => points[place as usize],
    };
    let mean = |middle: isize| {
        let around = weights.iter().zip(middle - weights.len() as isize / 2..);
        // Offsets are added, since the weights are too coarse to multiply a far coordinate.
        around.fold(at(middle), |sum, (&weight, place)| sum + (at(place) - at(middle)) * f64::from(weight))
    };
    (0..=last).map(mean).collect()
}
