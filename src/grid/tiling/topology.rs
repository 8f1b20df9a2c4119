//! Works out from bare polygons which of them share a side and which meet round a point.

use crate::geometry::{Bounds, BoxIndex, Point};
use rustc_hash::FxHashMap;

/// A polygon's outline through the shared points, those that lie along its sides included.
pub struct Ring {
    pub points: Vec<usize>,
    /// The polygon beyond the stretch from each point to the next.
    pub across: Vec<Option<usize>>,
}

/// One polygon's corner at a shared point.
#[derive(Clone, Copy, PartialEq)]
pub struct Wedge {
    pub polygon: usize,
    /// The place of the point in that polygon's ring.
    pub place: usize,
}

pub struct Topology {
    pub points: Vec<Point>,
    pub rings: Vec<Ring>,
    /// The wedges round each point, clockwise.
    pub fans: Vec<Vec<Wedge>>,
}

/// The polygons passed on one way round a point, or `None` where that way has a gap.
pub type Way = Option<Vec<usize>>;

impl Topology {
    /// The polygons must run clockwise. Points within `tolerance` are one.
    pub fn new(polygons: &[Vec<Point>], tolerance: f64) -> Self {
        let (points, outlines) = weld(polygons, tolerance);
        let index = BoxIndex::new(points.iter().map(|&at| Bounds::around(at, tolerance)));
        let outlines: Vec<_> =
            outlines.iter().map(|outline| with_t_junctions(outline, &points, &index, tolerance)).collect();

        let mut owners = FxHashMap::default();
        let mut fans = vec![Vec::new(); points.len()];
        for (polygon, outline) in outlines.iter().enumerate() {
            for (place, (from, to)) in stretches(outline).enumerate() {
                owners.insert((from, to), polygon);
                fans[from].push(Wedge { polygon, place });
            }
        }
        let rings = outlines.into_iter().enumerate().map(|(polygon, outline)| Ring {
            across: stretches(&outline)
                .map(|(from, to)| owners.get(&(to, from)).copied().filter(|&other| other != polygon))
                .collect(),
            points: outline,
        });
        let mut topology = Self { rings: rings.collect(), points, fans: Vec::new() };
        let angle = |wedge: &Wedge| {
            let (from, to) = topology.stretch(wedge.polygon, wedge.place);
            libm::atan2(to.y - from.y, to.x - from.x)
        };
        for fan in &mut fans {
            fan.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        }
        topology.fans = fans;
        topology
    }

    /// The ends of the stretch that starts at `place` in a polygon's ring.
    pub fn stretch(&self, polygon: usize, place: usize) -> (Point, Point) {
        let ring = &self.rings[polygon].points;
        (self.points[ring[place]], self.points[ring[(place + 1) % ring.len()]])
    }

    /// Each polygon that touches this one at a point only, with the two ways round that point.
    pub fn corner_neighbours(&self, polygon: usize) -> Vec<(usize, [Way; 2])> {
        let ring = &self.rings[polygon];
        let mut found = Vec::new();
        for (place, &point) in ring.points.iter().enumerate() {
            let mut fan = self.fans[point].clone();
            let own = fan.iter().position(|&wedge| wedge == Wedge { polygon, place }).unwrap_or(0);
            fan.rotate_left(own);
            fan.push(fan[0]);
            for (n, wedge) in fan.iter().enumerate() {
                if wedge.polygon != polygon && !ring.across.contains(&Some(wedge.polygon)) {
                    let mut back = self.between(&fan[n..]);
                    if let Some(way) = &mut back {
                        way.reverse();
                    }
                    found.push((wedge.polygon, [self.between(&fan[..=n]), back]));
                }
            }
        }
        found
    }

    fn between(&self, wedges: &[Wedge]) -> Way {
        let joined = |pair: &[Wedge]| self.rings[pair[1].polygon].across[pair[1].place] == Some(pair[0].polygon);
        let inner = wedges[1..wedges.len() - 1].iter().map(|wedge| wedge.polygon);
        wedges.windows(2).all(joined).then(|| inner.collect())
    }
}

fn stretches(outline: &[usize]) -> impl Iterator<Item = (usize, usize)> + '_ {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// Gives corners that lie within `tolerance` of each other one number.
fn weld(polygons: &[Vec<Point>], tolerance: f64) -> (Vec<Point>, Vec<Vec<usize>>) {
    let mut points: Vec<Point> = Vec::new();
    let mut squares: FxHashMap<(i64, i64), Vec<usize>> = FxHashMap::default();
    let mut number_of = |at: Point| {
        let x = (at.x / tolerance).floor() as i64;
        let y = (at.y / tolerance).floor() as i64;
        let near = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (x.saturating_add(dx), y.saturating_add(dy))));
        let known = near
            .filter_map(|square| squares.get(&square))
            .flatten()
            .copied()
            .find(|&n| points[n].distance(at) <= tolerance);
        known.unwrap_or_else(|| {
            squares.entry((x, y)).or_default().push(points.len());
            points.push(at);
            points.len() - 1
        })
    };
    let outlines = polygons.iter().map(|corners| {
        let mut outline: Vec<usize> = corners.iter().map(|&corner| number_of(corner)).collect();
        outline.dedup();
        if outline.len() > 1 && outline.first() == outline.last() {
            outline.pop();
        }
        outline
    });
    let outlines = outlines.collect();
    (points, outlines)
}

fn with_t_junctions(outline: &[usize], points: &[Point], index: &BoxIndex, tolerance: f64) -> Vec<usize> {
    let mut ring = Vec::new();
    for (from, to) in stretches(outline) {
        let start = points[from];
        let end = points[to];
        let mut along = index.meeting(Bounds::of([start, end]));
        along.retain(|&n| {
            n != from && n != to && points[n].distance_to_segment(start, end) <= tolerance && !outline.contains(&n)
        });
        along.sort_by(|&a, &b| points[a].distance(start).total_cmp(&points[b].distance(start)));
        ring.push(from);
        ring.append(&mut along);
    }
    ring
}
