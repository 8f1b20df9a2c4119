//! One cell of a town: lanes, and houses along them and along any road.

use super::contour::spaced;
use super::noise::{Luck, scatter};
use super::stamps::{self, darker, lighter};
use crate::color::Color;
use crate::draw::terrain::looks::Look;
use crate::draw::terrain::motif::Density;
use crate::draw::{Drawing, Path, Pen, Stamp};
use crate::geometry::{Bounds, Point, Transform, point, polygon};

const BLOCK: f64 = 0.5;
/// Each way from the middle, which only a vast area reaches.
const MOST_BLOCKS: f64 = 5.0;
const HOUSE: f64 = 0.06;
const LANE_WIDTH: f64 = 0.042;
const CHURCH: f64 = 0.11;

/// A road or a river near a cell.
pub struct Thoroughfare<'a> {
    pub points: &'a [Point],
    pub half_width: f64,
    pub has_frontage: bool,
}

pub struct Builder {
    houses: Vec<Stamp>,
    trees: Vec<Stamp>,
    church: Stamp,
    look: Look,
    lanes: Path,
    buildings: Drawing,
}

/// The ground of one cell, and what has been built on it.
struct Plot<'a> {
    outline: &'a [Point],
    /// Short straight pieces of the ways through it, each with half its width.
    ways: Vec<(Point, Point, f64)>,
    taken: Vec<(Point, f64)>,
}

impl Plot<'_> {
    fn clearance(&self, at: Point) -> f64 {
        self.ways.iter().map(|&(from, to, half)| at.distance_to_segment(from, to) - half).fold(f64::INFINITY, f64::min)
    }

    /// Takes a round site, if it is free. What stands there may come nearer to a way than to a neighbour.
    fn take(&mut self, at: Point, radius: f64) -> bool {
        // Shapes are rounded at a cell's corners.
        let is_free = polygon::depth(self.outline, at) > radius + 0.005
            && self.outline.iter().all(|corner| corner.distance(at) > 0.13 + radius)
            && self.taken.iter().all(|&(other, size)| other.distance(at) > 0.93 * (radius + size))
            && self.clearance(at) > 0.7 * radius;
        if is_free {
            self.taken.push((at, radius));
        }
        is_free
    }
}

impl Builder {
    pub fn new(look: Look) -> Self {
        Self {
            houses: stamps::houses(),
            trees: stamps::trees(Color::hex(0x85_a56b)),
            church: stamps::church(),
            look,
            lanes: Path::default(),
            buildings: Drawing::default(),
        }
    }

    /// `gates` are the middles of the sides beyond which the town goes on.
    pub fn build(&mut self, outline: &[Point], seat: Point, gates: &[Point], thoroughfares: &[Thoroughfare]) {
        let mut luck = Luck::at(seat, 30);
        let near = Bounds::of(outline.iter().copied()).grown(0.15);
        let mut plot = Plot { outline, ways: Vec::new(), taken: Vec::new() };
        let mut frontages = Vec::new();
        for way in thoroughfares {
            for step in way.points.windows(2).filter(|step| near.owns(step[0]) || near.owns(step[1])) {
                plot.ways.push((step[0], step[1], way.half_width));
                if way.has_frontage {
                    frontages.push((step[0].towards(step[1], 0.5), (step[1] - step[0]).unit(), way.half_width));
                }
            }
        }
        // A course may have been traced from either end.
        frontages.sort_by(|a, b| a.0.distance(seat).total_cmp(&b.0.distance(seat)));
        let street = frontages.first().filter(|(at, ..)| polygon::contains(outline, *at));
        let (middle, along) =
            street.map_or((seat, Point::at_angle(luck.between(0.0, 90.0))), |&(at, along, _)| (at, along));
        let frame = Transform { axis: upright(along), offset: middle };
        let is_large = polygon::depth(outline, seat) > 1.3 * BLOCK;
        let lanes =
            if is_large { grid(&plot, frame, street.is_some()) } else { spokes(&plot, frame, gates, street.is_some()) };
        for (from, to) in lanes {
            self.lanes.line(&[from, to]);
            plot.ways.push((from, to, LANE_WIDTH / 2.0));
            frontages.extend(spaced(&[from, to], 0.04).map(|(at, along)| (at, along, LANE_WIDTH / 2.0)));
        }

        let sites = [(0.2, 0.16), (-0.2, 0.16), (0.2, -0.16), (-0.2, -0.16)].map(|(x, y)| frame.apply(point(x, y)));
        if luck.share() < 0.3
            && let Some(churchyard) = sites.into_iter().find(|&site| plot.take(site, CHURCH))
        {
            self.buildings.stamp(&self.church, Transform { axis: frame.axis * CHURCH, offset: churchyard });
        }
        // How far back from the way each row stands, and the share of its sites that are built on.
        let rows: &[(f64, f64)] = match self.look.marks.density {
            Density::Sparse => &[(0.0, 0.2)],
            Density::Usual => &[(0.0, 0.9), (0.115, 0.14)],
            Density::Dense => &[(0.0, 1.0), (0.115, 1.0)],
        };
        for &(setback, share) in rows {
            for &(on_way, along, half_width) in &frontages {
                let along = upright(along);
                for side in [-1.0, 1.0] {
                    let at = on_way + along.perpendicular() * (side * (half_width + 0.8 * HOUSE + setback));
                    let mut luck = Luck::at(at, 31);
                    if luck.share() < share && plot.take(at, HOUSE) {
                        self.buildings.stamp(luck.pick(&self.houses), Transform { axis: along * HOUSE, offset: at });
                    }
                }
            }
        }
        self.plant_yards(&mut plot, frame);
    }

    fn plant_yards(&mut self, plot: &mut Plot, frame: Transform) {
        let reach = Bounds::around(frame.offset, BLOCK * MOST_BLOCKS);
        for (at, mut luck) in scatter(Bounds::of(plot.outline.iter().copied()).intersection(reach), 0.13, 0.3, 32) {
            if luck.share() < 0.55 && plot.take(at, 0.05) {
                self.buildings.stamp(luck.pick(&self.trees), Transform::new(luck.between(0.03, 0.044), 0.0, at));
            }
        }
    }

    pub fn finish(self) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.stroke(self.lanes.clone(), Pen::new(darker(self.look.color, 0.28), LANE_WIDTH + 0.012));
        drawing.stroke(self.lanes, Pen::new(lighter(self.look.color, 0.6), LANE_WIDTH));
        drawing.append(self.buildings);
        drawing
    }
}

/// Of a way and its opposite, the one along which a roof has its shade to the bottom right.
fn upright(along: Point) -> Point {
    if along.dot(point(0.8, -0.6)) < 0.0 { -along } else { along }
}

/// A grid about the frame's origin, as far as it lies well inside the plot. A road stands for the lane along the frame.
fn grid(plot: &Plot, frame: Transform, has_road: bool) -> Vec<(Point, Point)> {
    const STRIDE: f64 = 0.05;
    let farthest = plot.outline.iter().map(|corner| corner.distance(frame.offset)).fold(0.0, f64::max);
    let blocks = (farthest / BLOCK).min(MOST_BLOCKS);
    let strides = (blocks * BLOCK / STRIDE) as i32;
    let mut lanes = Vec::new();
    for (along, is_road) in [(point(1.0, 0.0), has_road), (point(0.0, 1.0), false)] {
        for line in (-(blocks as i32)..=blocks as i32).filter(|&line| !(is_road && line == 0)) {
            let aside = along.perpendicular() * (BLOCK * f64::from(line));
            let stops = (-strides..=strides).map(|stride| frame.apply(aside + along * (STRIDE * f64::from(stride))));
            let stops: Vec<Point> = stops.collect();
            for inside in stops.split(|&at| polygon::depth(plot.outline, at) < 0.085).filter(|inside| inside.len() > 5)
            {
                lanes.push((inside[0], inside[inside.len() - 1]));
            }
        }
    }
    lanes
}

/// Bent lanes from the frame's origin: to most of the gates, and then blind ones wherever there is most room.
fn spokes(plot: &Plot, frame: Transform, gates: &[Point], has_road: bool) -> Vec<(Point, Point)> {
    let middle = frame.offset;
    let mut luck = Luck::at(middle, 33);
    let mut ways = if has_road { vec![frame.axis, -frame.axis] } else { Vec::new() };
    let nearness = |ways: &[Point], way: Point| ways.iter().map(|other| other.dot(way)).fold(-1.0, f64::max);
    let mut ends = Vec::new();
    // Both cells must agree on a gate, so it goes by what lies there alone.
    for &gate in gates.iter().filter(|&&gate| Luck::at(gate, 34).share() < 0.6 && plot.clearance(gate) > 0.16) {
        ways.push((gate - middle).unit());
        ends.push(gate);
    }
    while ways.len() < 3 + usize::from(has_road) {
        let tries = (0..7).map(|_| Point::at_angle(luck.between(0.0, 360.0)));
        let Some(way) = tries.min_by(|&a, &b| nearness(&ways, a).total_cmp(&nearness(&ways, b))) else { break };
        let stops = (4..12).map(|stride| middle + way * (0.05 * f64::from(stride)));
        ways.push(way);
        ends.extend(stops.take_while(|&at| polygon::depth(plot.outline, at) > 0.1).last());
    }
    let mut lanes = Vec::new();
    for end in ends {
        let bend = middle.towards(end, 0.5) + (end - middle).perpendicular() * luck.between(-0.12, 0.12);
        lanes.extend([(middle, bend), (bend, end)]);
    }
    lanes
}
