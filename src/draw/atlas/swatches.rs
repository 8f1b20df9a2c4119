//! Samples of an atlas's ground, off the board: for its key, and for loose tiles.

use super::contour::spaced;
use super::courses::Course;
use super::cover::Patch;
use super::hachures;
use super::land::Land;
use super::ribbons::{Barrier, Bridge, Paving, Stream};
use super::town::Builder;
use super::ways::Ways;
use crate::draw::terrain::looks::Look;
use crate::draw::terrain::motif::Motif;
use crate::draw::{Drawing, Path, Scene, palette};
use crate::geometry::{Bounds, Point, Transform, point, polygon};
use crate::rules::{Border, Level, Road, TerrainId};

/// The side of a sample, in cells.
const SIDE: f64 = 0.8;

/// `outline` is in cells.
fn terrain_within(look: Look, outline: &[Point], seat: Point) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.fill(Path::of_polygon(outline), Patch::floor(look));
    let depth = |at: Point| polygon::depth(outline, at);
    drawing.append(
        Patch { look, area: Bounds::of(outline.iter().copied()), depth: &depth, edge: &[], may_overhang: false }
            .cover(),
    );
    if look.marks.motif == Motif::Town {
        let mut builder = Builder::new(look);
        builder.build(outline, seat, &[], &[]);
        drawing.append(builder.finish());
    }
    drawing
}

fn scaled(drawing: Drawing, scale: f64) -> Drawing {
    let mut scaled = Drawing::default();
    scaled.place(drawing, Transform::new(scale, 0.0, Point::ZERO));
    scaled
}

/// An easy curve from one side of a sample to the other.
fn across() -> Vec<Point> {
    let at = |share: f64| {
        point(SIDE * share, SIDE / 2.0 + 0.05 * (1.0 - (share * std::f64::consts::TAU).cos()) * (0.5 - share) * 3.0)
    };
    (0..=16).map(|step| at(f64::from(step) / 16.0)).collect()
}

fn sample_of(ways: &Ways) -> Drawing {
    let mut drawing = ways.banks();
    drawing.append(ways.draw());
    scaled(drawing, SIDE.recip())
}

impl Scene {
    /// The samples lie in the unit square. Only a terrain's covers it.
    pub(in crate::draw) fn atlas_terrain_sample(&self, terrain: TerrainId) -> Drawing {
        let square = Bounds::sized(Point::ZERO, point(SIDE, SIDE));
        scaled(terrain_within(self.looks()[usize::from(terrain.0)], &square.corners(), square.center()), SIDE.recip())
    }

    pub(in crate::draw) fn atlas_border_sample(border: &Border) -> Drawing {
        let mut ways = Ways::default();
        if palette::is_water(border) {
            ways.rivers.push(Course::through(across(), Stream::of(border)));
        } else {
            let ends = [0.07, SIDE - 0.07].map(|x| point(x, SIDE / 2.0));
            ways.barriers.push(Course::through(ends.to_vec(), Barrier::of(border)));
        }
        sample_of(&ways)
    }

    /// With the border that it bridges, if any.
    pub(in crate::draw) fn atlas_road_sample(road: &Road, bridged: Option<&Border>) -> Drawing {
        let mut ways = Ways::default();
        let Some(border) = bridged else {
            ways.roads.push(Course::through(across(), Paving::of(road)));
            return sample_of(&ways);
        };
        let down = |inset: f64| vec![point(SIDE / 2.0, inset), point(SIDE / 2.0, SIDE - inset)];
        if palette::is_water(border) {
            ways.rivers.push(Course::through(down(0.0), Stream::of(border)));
        } else {
            ways.barriers.push(Course::through(down(0.05), Barrier::of(border)));
        }
        ways.roads.push(Course::through(vec![point(0.0, SIDE / 2.0), point(SIDE, SIDE / 2.0)], Paving::of(road)));
        ways.bridges.push(Bridge { at: point(SIDE, SIDE) / 2.0, along: point(1.0, 0.0), span: 0.26 });
        sample_of(&ways)
    }

    pub(in crate::draw) fn atlas_height_sample(&self) -> Drawing {
        let foot = across().into_iter().map(|at| at + point(0.0, 0.12)).collect::<Vec<_>>();
        let high = [&foot[..], &[point(SIDE, 0.0), Point::ZERO]].concat();
        let mut drawing = Drawing::default();
        drawing
            .fill(Path::of_polygon(&high), palette::raised(self.looks()[0].color, Level::new(1).unwrap_or_default()));
        let marks = spaced(&foot, hachures::SPACING).enumerate();
        let marks = marks.map(|(number, (at, along))| (at, -along.perpendicular(), number % 2 == 0));
        drawing.append(hachures::slope(Path::of_line(&foot), marks));
        scaled(drawing, SIDE.recip())
    }

    /// In millimetres.
    pub(in crate::draw) fn atlas_loose_cell(&self, terrain: TerrainId, outline: &[Point], seat: Point) -> Drawing {
        let unit = Land::unit(self.table.board());
        let outline: Vec<Point> = outline.iter().map(|&corner| corner / unit).collect();
        scaled(terrain_within(self.looks()[usize::from(terrain.0)], &outline, seat / unit), unit)
    }
}
