//! Rivers, roads, bridges, walls and hedges, drawn along their courses.

use super::contour::spaced;
use super::courses::Course;
use super::noise::{Luck, noise};
use super::stamps::{self, darker, lighter};
use crate::color::Color;
use crate::draw::{Drawing, Path, Pen, palette};
use crate::geometry::{Point, Transform, point};
use crate::names::has_word;
use crate::rules::{Border, Road, is_ford};

pub const ROAD_WIDTH: f64 = 0.088;
const VERGE: f64 = 0.013;
const BANK: f64 = 0.011;
/// Round a bank or a verge. A screen shows a line however thin it is, but loses so thin a shape.
const HAIRLINE: f64 = 0.002;
/// A line that ends in open country narrows over this length.
const TAPER: f64 = 0.45;
const STONE: Color = Color::hex(0x4a_3d2c);

#[derive(Clone, Copy, PartialEq)]
pub struct Stream {
    pub color: Color,
    pub width: f64,
    pub is_ford: bool,
}

impl Stream {
    pub fn of(border: &Border) -> Self {
        let is_ford = is_ford(&border.name) && !border.impassable;
        let width = match border {
            _ if is_ford => 0.19,
            _ if has_word(&border.name, &["stream", "brook", "creek"]) => 0.075,
            _ if border.impassable => 0.17,
            _ => 0.125,
        };
        let usual = if is_ford { palette::WATER.mixed(Color::hex(0xee_f2dc), 0.6) } else { palette::WATER };
        Self { color: border.color.unwrap_or(usual), width, is_ford }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Paving {
    pub color: Color,
    pub is_track: bool,
    /// It crosses impassable ground.
    pub is_raised: bool,
}

impl Paving {
    pub fn of(road: &Road) -> Self {
        let is_track = has_word(&road.name, &["track", "trail", "path", "footpath"]);
        Self { color: road.color.unwrap_or(Color::hex(0xfb_f0cf)), is_track, is_raised: false }
    }
}

/// A border that is not water.
#[derive(Clone, Copy, PartialEq)]
pub enum Barrier {
    Wall(Color),
    Hedge(Color),
    /// Its teeth are drawn as in the flat style.
    Scarp(Color),
    Bank(Color),
}

impl Barrier {
    pub fn of(border: &Border) -> Self {
        let color = palette::border(border);
        match border {
            _ if border.one_way => Self::Scarp(palette::scarp(border)),
            _ if border.impassable => Self::Wall(color),
            _ if border.blocks_sight => Self::Hedge(border.color.unwrap_or(Color::hex(0x66_8f4e))),
            _ => Self::Bank(color),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Bridge {
    pub at: Point,
    pub along: Point,
    pub span: f64,
}

/// The two edges of a course.
fn edges(points: &[Point], width_at: impl Fn(usize) -> f64) -> Vec<[Point; 2]> {
    let edge = |(place, &at): (usize, &Point)| {
        let along = points[(place + 1).min(points.len() - 1)] - points[place.saturating_sub(1)];
        let aside = along.unit().perpendicular() * (width_at(place) / 2.0);
        [at - aside, at + aside]
    };
    points.iter().enumerate().map(edge).collect()
}

fn ribbon(edges: &[[Point; 2]]) -> Path {
    let corners: Vec<Point> = edges.iter().map(|pair| pair[0]).chain(edges.iter().rev().map(|pair| pair[1])).collect();
    Path::of_polygon(&corners)
}

/// Each part that is of one kind, overlapping the next so that no hairline shows.
fn ribbons<K: Copy + PartialEq>(course: &Course<K>, width_at: impl Fn(usize) -> f64) -> Vec<(Path, K)> {
    let edges = edges(&course.points, width_at);
    let overlapping = |part: std::ops::Range<usize>| &edges[part.start..(part.end + 1).min(edges.len())];
    course.parts().map(|(part, kind)| (ribbon(overlapping(part)), kind)).collect()
}

/// From 1 down to nearly nothing at an end that leads nowhere.
fn taper<K>(course: &Course<K>, place: usize) -> f64 {
    let away = course.dead_ends.iter().map(|end| end.distance(course.points[place])).fold(TAPER, f64::min);
    0.2 + 0.8 * (away / TAPER).sqrt()
}

fn river_ribbons(river: &Course<Stream>, extra: f64) -> Vec<(Path, Stream)> {
    let width_at = |place: usize| {
        let around = &river.kinds[place.saturating_sub(3)..(place + 3).min(river.kinds.len())];
        let mean = around.iter().map(|stream| stream.width).sum::<f64>() / around.len() as f64;
        mean * (1.0 + 0.15 * noise(river.points[place] / 0.45, 8)) * taper(river, place) + extra
    };
    ribbons(river, width_at)
}

/// They go under any lake, which a river then opens into.
pub fn banks(rivers: &[Course<Stream>]) -> Drawing {
    let mut drawing = Drawing::default();
    for (path, stream) in rivers.iter().flat_map(|river| river_ribbons(river, 2.0 * BANK)) {
        let color = if stream.color.is_dark() { darker(stream.color, 0.4) } else { palette::BANK_LINE };
        drawing.shape(path, color, Pen::new(color, HAIRLINE));
    }
    drawing
}

pub fn water(rivers: &[Course<Stream>]) -> Drawing {
    let mut drawing = Drawing::default();
    for (path, stream) in rivers.iter().flat_map(|river| river_ribbons(river, 0.0)) {
        drawing.fill(path, stream.color);
    }
    drawing
}

/// They go over any road, which wades through.
pub fn fords(rivers: &[Course<Stream>]) -> Drawing {
    let (mut drawing, mut stones) = (Drawing::default(), Path::default());
    for river in rivers.iter().filter(|river| river.kinds.iter().any(|stream| stream.is_ford)) {
        for (path, stream) in river_ribbons(river, 0.0).into_iter().filter(|(_, stream)| stream.is_ford) {
            drawing.fill(path, stream.color);
        }
        for (points, _) in river.stretches().filter(|(_, stream)| stream.is_ford) {
            let (before, after) =
                (points[(points.len() - 2) / 2], points[points.len().div_ceil(2).min(points.len() - 1)]);
            let frame = Transform { axis: (after - before).unit(), offset: before.towards(after, 0.5) };
            for (along, across) in
                [-0.04, 0.04].into_iter().flat_map(|x| [-0.069, -0.023, 0.023, 0.069].map(|y| (x, y)))
            {
                stones.circle(frame.apply(point(along, across)), 0.016);
            }
        }
    }
    drawing.fill(stones, STONE);
    drawing
}

/// Every verge goes under every roadway, so that they join up.
pub fn roads(roads: &[Course<Paving>]) -> Drawing {
    let [mut tracks, mut verges, mut roadways] = <[Drawing; 3]>::default();
    for road in roads {
        let parts = |width: f64| ribbons(road, |place| width * taper(road, place)).into_iter();
        for (path, _) in parts(ROAD_WIDTH + 0.06).filter(|(_, paving)| paving.is_raised) {
            verges.fill(path, palette::INK);
        }
        for (path, paving) in parts(ROAD_WIDTH).filter(|(_, paving)| !paving.is_track) {
            let color = paving.color.mixed(Color::hex(0x4a_2f14), 0.8);
            verges.shape(path, color, Pen::new(color, HAIRLINE));
        }
        for (path, paving) in parts(ROAD_WIDTH - 2.0 * VERGE) {
            (if paving.is_track && !paving.is_raised { &mut tracks } else { &mut roadways }).fill(path, paving.color);
        }
        for (points, paving) in road.stretches().filter(|(_, paving)| paving.is_track) {
            let mut dashes = Path::default();
            for (at, along) in spaced(points, 0.125) {
                dashes.line(&[at - along * 0.03, at + along * 0.03]);
            }
            tracks.stroke(dashes, Pen::new(paving.color.mixed(Color::hex(0x5a_3714), 0.8), 0.022));
        }
    }
    tracks.append(verges);
    tracks.append(roadways);
    tracks
}

pub fn bridge(bridge: &Bridge) -> Drawing {
    let frame = Transform { axis: bridge.along, offset: bridge.at };
    let half = bridge.span / 2.0;
    let deck = [(-half, -0.06), (half, -0.06), (half, 0.06), (-half, 0.06)].map(|(x, y)| frame.apply(point(x, y)));
    let mut parapets = Path::default();
    for side in [-1.0, 1.0] {
        let corners = [(-half - 0.04, 0.105), (-half, 0.062), (half, 0.062), (half + 0.04, 0.105)];
        parapets.line(&corners.map(|(x, y)| frame.apply(point(x, side * y))));
    }
    let mut drawing = Drawing::default();
    drawing.fill(Path::of_polygon(&deck.map(|corner| corner + point(0.02, 0.03))), palette::INK.with_opacity(0.25));
    drawing.fill(Path::of_polygon(&deck), Color::hex(0xec_e2c8));
    drawing.stroke(parapets, Pen::new(Color::hex(0x33_291f), 0.024));
    drawing
}

pub fn barriers(courses: &[Course<Barrier>]) -> Drawing {
    let [mut under, mut over] = <[Drawing; 2]>::default();
    let mut hedges = Vec::new();
    for (points, barrier) in courses.iter().flat_map(Course::stretches) {
        let line = Path::of_line(points);
        match barrier {
            Barrier::Wall(color) => {
                let mut stones = Path::default();
                for (at, along) in spaced(points, 0.095) {
                    stones.line(&[at - along * 0.018, at + along * 0.018]);
                }
                under.stroke(line, Pen::new(color, 0.075));
                over.stroke(stones, Pen::new(lighter(color, 0.55), 0.04));
            }
            Barrier::Hedge(color) => {
                if hedges.iter().all(|(known, _)| *known != color) {
                    hedges.push((color, stamps::trees(color)));
                }
                under.stroke(line, Pen::new(darker(color, 0.3), 0.05));
                let bushes = hedges.iter().filter(|(known, _)| *known == color).map(|(_, bushes)| bushes);
                for (bushes, (at, _)) in bushes.flat_map(|bushes| spaced(points, 0.07).map(move |spot| (bushes, spot)))
                {
                    let mut luck = Luck::at(at, 41);
                    over.stamp(luck.pick(bushes), Transform::new(luck.between(0.042, 0.056), 0.0, at));
                }
            }
            Barrier::Scarp(color) => under.stroke(line, Pen::new(color, 0.045)),
            Barrier::Bank(color) => {
                under.stroke(line.clone(), Pen::new(darker(color, 0.25), 0.07));
                over.stroke(line, Pen::new(lighter(color, 0.25), 0.042));
            }
        }
    }
    under.append(over);
    under
}
