//! What grows or stands on a terrain.

use super::noise::{Luck, scatter};
use super::stamps::{self, darker, ink_on, lighter};
use crate::color::Color;
use crate::draw::terrain::looks::Look;
use crate::draw::terrain::motif::{Density, Motif};
use crate::draw::{Drawing, Path, Pen, Stamp};
use crate::geometry::{Bounds, Point, Transform, point};
use crate::rules::Pattern;

/// The size of a farm's parcels, and the degrees at which their rows lie.
const PARCEL: Point = point(0.78, 0.56);
const FARM_SLANT: f64 = -19.0;
const FURROW: f64 = 0.043;

/// Some of one terrain.
pub struct Patch<'a> {
    pub look: Look,
    pub area: Bounds,
    /// How far a point is inside the terrain and clear of roads, rivers and slopes. It is right up to about 0.18.
    pub depth: &'a dyn Fn(Point) -> f64,
    /// Points along its edge, each with the way in.
    pub edge: &'a [(Point, Point)],
    pub may_overhang: bool,
}

/// How stamps are strewn.
#[derive(Clone, Copy)]
struct Sowing {
    spacing: f64,
    jitter: f64,
    radius: (f64, f64),
    /// The share of its radius by which each keeps inside.
    inset: f64,
    /// The share of the spots that get one.
    share: f64,
    turns: bool,
}

const fn sowing(spacing: f64, smallest: f64, largest: f64) -> Sowing {
    Sowing { spacing, jitter: 0.27, radius: (smallest, largest), inset: 0.9, share: 1.0, turns: false }
}

type Placed = (Stamp, Transform);

impl Patch<'_> {
    /// The colour of the bare ground beneath.
    pub fn floor(look: Look) -> Color {
        match (look.marks.motif, look.marks.density) {
            (Motif::Woods, Density::Sparse) => lighter(look.color, 0.3),
            (Motif::Woods, _) => darker(look.color, 0.1),
            _ => look.color,
        }
    }

    /// A town's houses are not strewn, but built along its streets.
    pub fn cover(&self) -> Drawing {
        let mut drawing = Drawing::default();
        let color = self.look.color;
        if let Some((degrees, spacing)) = self.look.marks.underlay_lines() {
            drawing.stroke(self.hatching(degrees, spacing), Pen::new(ink_on(color, 0.3), 0.012));
        }
        let mut placed = match self.look.marks.motif {
            Motif::Open | Motif::Town => Vec::new(),
            Motif::Woods => self.woods(),
            Motif::Firs => self.sown(&stamps::firs(color), Sowing { inset: 0.7, ..sowing(0.165, 0.07, 0.095) }),
            Motif::Orchard => {
                let trees = stamps::trees(color.mixed(Color::hex(0x5c_8a45), 0.62));
                self.sown(&trees, Sowing { jitter: 0.03, inset: 1.1, ..sowing(0.19, 0.054, 0.064) })
            }
            Motif::Marsh => self.sown(&stamps::tufts(color), Sowing { inset: 1.3, ..sowing(0.225, 0.052, 0.064) }),
            Motif::Water => {
                self.sown(&stamps::waves(color), Sowing { share: 0.55, inset: 1.4, ..sowing(0.62, 0.11, 0.135) })
            }
            Motif::Shoal => self.sown(&stamps::stipples(ink_on(color, 0.4)), sowing(0.17, 0.06, 0.07)),
            Motif::Mountains => self.sown(&stamps::peaks(color), Sowing { inset: 0.62, ..sowing(0.3, 0.15, 0.22) }),
            Motif::Hills => self.sown(&stamps::mounds(color), Sowing { inset: 1.0, ..sowing(0.33, 0.085, 0.11) }),
            Motif::Camp => {
                self.sown(&stamps::tents(color), Sowing { jitter: 0.1, inset: 1.15, ..sowing(0.23, 0.07, 0.082) })
            }
            Motif::Ruins => self.sown(&stamps::ruins(color), Sowing { turns: true, ..sowing(0.25, 0.07, 0.095) }),
            Motif::Paving => self.sown(&stamps::flagstones(color), Sowing { inset: 1.2, ..sowing(0.26, 0.07, 0.085) }),
            Motif::Dunes => self.drifts(color.mixed(Color::hex(0xa8_7432), 0.36), Some(ink_on(color, 0.3))),
            Motif::Snow => self.drifts(color.mixed(Color::hex(0x7c_a4cc), 0.33), None),
            Motif::Scrub => {
                let bushes = stamps::trees(color.mixed(Color::hex(0x6c_8448), 0.7));
                let both = [bushes, stamps::stones(color.mixed(Color::hex(0xb4_aea2), 0.8))].concat();
                self.sown(&both, Sowing { jitter: 0.4, share: 0.8, inset: 1.5, ..sowing(0.17, 0.022, 0.044) })
            }
            Motif::Cloud => self.sown(&stamps::puffs(color), Sowing { inset: 0.5, ..sowing(0.21, 0.12, 0.18) }),
            Motif::Stars => self.sown(&stamps::stars(), Sowing { jitter: 0.5, share: 0.6, ..sowing(0.3, 0.008, 0.03) }),
            Motif::Rocks => {
                let stone = if color.0[0] > color.0[2] { darker(color, 0.55) } else { Color::hex(0x9a_948c) };
                self.sown(&stamps::stones(stone), Sowing { jitter: 0.35, ..sowing(0.2, 0.03, 0.085) })
            }
            Motif::Fields => {
                drawing.append(self.farmland());
                Vec::new()
            }
            Motif::Hatched(pattern) => {
                drawing.stroke(self.pattern_lines(pattern), Pen::new(ink_on(color, 0.34), 0.016));
                Vec::new()
            }
        };
        placed.sort_by(|(_, a), (_, b)| a.offset.y.total_cmp(&b.offset.y));
        for (stamp, transform) in placed {
            drawing.stamp(&stamp, transform);
        }
        drawing
    }

    /// What a spacing is multiplied by.
    fn looseness(&self) -> f64 {
        match self.look.marks.density {
            Density::Sparse => 1.5,
            Density::Usual => 1.0,
            Density::Dense => 0.84,
        }
    }

    fn sown(&self, stamps: &[Stamp], sowing: Sowing) -> Vec<Placed> {
        let inset = if self.may_overhang { sowing.inset } else { sowing.inset.max(1.1) };
        let mut placed = Vec::new();
        for (at, mut luck) in scatter(self.area, sowing.spacing * self.looseness(), sowing.jitter, 20) {
            let radius = luck.between(sowing.radius.0, sowing.radius.1);
            if luck.share() < sowing.share && self.area.owns(at) && (self.depth)(at) > inset * radius {
                let degrees = if sowing.turns { luck.between(0.0, 360.0) } else { 0.0 };
                placed.push((luck.pick(stamps).clone(), Transform::new(radius, degrees, at)));
            }
        }
        placed
    }

    /// Smaller trees make its edge.
    fn woods(&self) -> Vec<Placed> {
        let trees = stamps::trees(self.look.color);
        let mut placed = self.sown(&trees, Sowing { jitter: 0.3, inset: 0.85, ..sowing(0.165, 0.082, 0.12) });
        for &(on_edge, inward) in self.edge {
            let mut luck = Luck::at(on_edge, 21);
            let at = on_edge + inward * luck.between(0.045, 0.07);
            if luck.share() < self.looseness().powi(-2) && (self.depth)(at) > 0.03 {
                placed.push((luck.pick(&trees).clone(), Transform::new(luck.between(0.056, 0.08), 0.0, at)));
            }
        }
        placed
    }

    fn drifts(&self, lee: Color, grains: Option<Color>) -> Vec<Placed> {
        let mut placed = self.sown(&stamps::drifts(lee), Sowing { inset: 0.8, ..sowing(0.38, 0.12, 0.19) });
        if let Some(grain) = grains {
            placed.extend(self.sown(&stamps::stipples(grain), Sowing { share: 0.6, ..sowing(0.27, 0.045, 0.06) }));
        }
        placed
    }

    /// Parcels are laid like bricks over the whole board, so that they do not echo the grid.
    fn farmland(&self) -> Drawing {
        let color = self.look.color;
        let crops = [0xff_f6cf, 0xc4_a040, 0x9f_b060, 0xd9_b860].map(|crop| color.mixed(Color::hex(crop), 0.34));
        let mut furrows: [Path; 4] = Default::default();
        let to_board = Transform::new(1.0, FARM_SLANT, Point::ZERO);
        let area = self.area.transformed(to_board.inverse());
        let steps = |from: f64, to: f64, step: f64| (from / step).floor() as i64 - 1..=(to / step).ceil() as i64;
        for row in steps(area.min.y, area.max.y, PARCEL.y) {
            let left =
                |column: i64| column as f64 + (row & 1) as f64 / 2.0 + Luck::of(column, row, 24).between(-0.2, 0.2);
            for column in steps(area.min.x, area.max.x, PARCEL.x) {
                let corner = |column: i64, row: i64| point(left(column) * PARCEL.x, row as f64 * PARCEL.y);
                let parcel = Bounds { min: corner(column, row), max: corner(column + 1, row + 1) }.grown(-0.026);
                if parcel.transformed(to_board).meets(self.area) {
                    self.plough(&mut furrows, parcel, to_board, Luck::of(column, row, 25));
                }
            }
        }
        let mut drawing = Drawing::default();
        for (path, crop) in furrows.into_iter().zip(crops) {
            drawing.stroke(path, Pen::new(crop, 0.74 * FURROW));
        }
        drawing
    }

    /// In strips, each of one crop.
    fn plough(&self, furrows: &mut [Path], parcel: Bounds, to_board: Transform, mut luck: Luck) {
        let is_upright = luck.share() < 0.5;
        let [across, along] =
            if is_upright { [point(1.0, 0.0), point(0.0, 1.0)] } else { [point(0.0, 1.0), point(1.0, 0.0)] };
        let breadth = parcel.size().dot(across);
        let count = (breadth / (FURROW * self.looseness())).round().max(1.0);
        let mut crop = 0;
        for number in 0..=count as u32 {
            if number == 0 || luck.share() < 0.25 {
                crop = (luck.share() * furrows.len() as f64) as usize;
            }
            let from = parcel.min + across * (breadth * f64::from(number) / count);
            let to = from + along * parcel.size().dot(along);
            self.add_inside(&mut furrows[crop], to_board.apply(from), to_board.apply(to), 0.035);
        }
    }

    fn pattern_lines(&self, pattern: Pattern) -> Path {
        let spacing = 0.13 * self.looseness();
        match pattern {
            Pattern::Hatch => self.hatching(-45.0, spacing),
            Pattern::BackHatch => self.hatching(45.0, spacing),
            Pattern::CrossHatch => Path([45.0, -45.0].map(|degrees| self.hatching(degrees, 1.3 * spacing).0).concat()),
            _ => self.hatching(0.0, spacing),
        }
    }

    fn hatching(&self, degrees: f64, spacing: f64) -> Path {
        let to_board = Transform::new(1.0, degrees, Point::ZERO);
        let area = self.area.transformed(to_board.inverse());
        let mut path = Path::default();
        for line in (area.min.y / spacing).floor() as i64..=(area.max.y / spacing).ceil() as i64 {
            // A cell's length at a time, so that a line is looked at in the same places whatever part is drawn.
            for length in area.min.x.floor() as i64..area.max.x.ceil() as i64 {
                let [from, to] = [length, length + 1].map(|x| to_board.apply(point(x as f64, line as f64 * spacing)));
                if Bounds::of([from, to]).meets(self.area) {
                    self.add_inside(&mut path, from, to, 0.02);
                }
            }
        }
        path
    }

    /// Adds the parts of a line that are at least `inset` inside.
    fn add_inside(&self, path: &mut Path, from: Point, to: Point, inset: f64) {
        let count = (from.distance(to) / 0.07).ceil();
        let spare = |at: Point| (self.depth)(at) - inset;
        let mut last = (from, spare(from));
        let mut start = (last.1 > 0.0).then_some(from);
        for number in 1..=count as u32 {
            let at = from.towards(to, f64::from(number) / count);
            let next = (at, spare(at));
            if (next.1 > 0.0) != start.is_some() {
                let crossing = last.0.towards(at, last.1 / (last.1 - next.1));
                match start.take() {
                    Some(start) => path.line(&[start, crossing]),
                    None => start = Some(crossing),
                }
            }
            last = next;
        }
        if let Some(start) = start {
            path.line(&[start, to]);
        }
    }
}
