//! The small figures that are strewn over the ground. Each is about 1 in radius, and is lit from the top left.

use super::noise::Luck;
use crate::color::Color;
use crate::draw::path::figure;
use crate::draw::{Drawing, Path, Pen, Segment, Stamp};
use crate::geometry::{Bounds, Point, point};

const SHADOW: Color = Color([0x22, 0x2a, 0x1c, 0x50]);

pub fn darker(color: Color, share: f64) -> Color {
    color.mixed(Color::hex(0x14_1e14), share)
}

pub fn lighter(color: Color, share: f64) -> Color {
    color.mixed(Color::hex(0xff_fde0), share)
}

/// Of the same hue, and as far from `ground` as lines need to be to show on it.
pub fn ink_on(ground: Color, share: f64) -> Color {
    if ground.is_dark() { lighter(ground, share) } else { ground.mixed(Color::hex(0x2e_2210), share) }
}

/// A few that differ a little.
pub fn set_of(count: i64, draw: impl Fn(&mut Drawing, &mut Luck)) -> Vec<Stamp> {
    let stamp = |number: i64| {
        let mut drawing = Drawing::default();
        draw(&mut drawing, &mut Luck::of(number, 0, 11));
        Stamp::new(drawing)
    };
    (0..count).map(stamp).collect()
}

/// A round shape with a scalloped edge.
fn lobed(center: Point, radius: f64, lobes: u8, luck: &mut Luck) -> Path {
    let turn = luck.between(0.0, 360.0);
    let notch = |lobe: u8| Point::at_angle(turn + 360.0 * f64::from(lobe) / f64::from(lobes));
    let notches: Vec<Point> = (0..lobes).map(|lobe| notch(lobe) * (radius * luck.between(0.78, 0.92))).collect();
    let mut path = Path(vec![Segment::Move(center + notches[0])]);
    for (place, &from) in notches.iter().enumerate() {
        let to = notches[(place + 1) % notches.len()];
        let bulge = (from + to).unit() * (0.36 * from.distance(to));
        path.0.push(Segment::Curve(center + from * 1.06 + bulge, center + to * 1.06 + bulge, center + to));
    }
    path.0.push(Segment::Close);
    path
}

/// Seen from above.
pub fn trees(leaf: Color) -> Vec<Stamp> {
    set_of(6, |tree, luck| {
        let leaf = leaf.mixed(Color::hex(*luck.pick(&[0xb9_bd62, 0x4f_8a68, 0x86_a85c])), luck.between(0.0, 0.22));
        tree.fill(Path::of_circle(point(0.26, 0.34), 0.95), SHADOW);
        tree.fill(lobed(Point::ZERO, 1.0, 7, luck), darker(leaf, 0.24));
        tree.fill(lobed(point(-0.11, -0.14), 0.8, 6, luck), leaf);
        tree.fill(lobed(point(-0.27, -0.33), 0.4, 4, luck), lighter(leaf, 0.2));
    })
}

/// Seen from the side.
pub fn firs(leaf: Color) -> Vec<Stamp> {
    set_of(3, |fir, luck| {
        let leaf = darker(leaf, luck.between(0.16, 0.3));
        let half =
            figure([(0.0, -1.35), (0.42, -0.4), (0.2, -0.45), (0.66, 0.3), (0.34, 0.24), (0.82, 0.95), (0.0, 0.95)]);
        fir.stroke(Path::of_line(&figure([(0.1, 1.05), (0.8, 1.05)])), Pen::new(SHADOW, 0.36));
        fir.fill(Path::of_polygon(&half), darker(leaf, 0.32));
        fir.fill(Path::of_polygon(&half.map(|corner| point(0.03 - corner.x, corner.y))), leaf);
    })
}

pub fn peaks(rock: Color) -> Vec<Stamp> {
    set_of(5, |peak, luck| {
        let top = point(luck.between(-0.15, 0.15), luck.between(-0.95, -0.75));
        let left = [point(-1.0, 0.6), point(-0.62, luck.between(-0.1, 0.15)), point(-0.42, luck.between(-0.2, 0.0))];
        let right = [point(0.4, luck.between(-0.3, -0.05)), point(0.6, luck.between(-0.2, 0.1)), point(1.0, 0.6)];
        let ridge = [point(0.2, 0.7), point(top.x - 0.1, 0.2), point(top.x + 0.1, -0.2), top];
        let skyline = [&left[..], &[top], &right[..]].concat();
        peak.fill(Path::of_polygon(&[&skyline[..], &ridge[..1]].concat()), lighter(rock, 0.45));
        peak.fill(Path::of_polygon(&[&ridge[..], &right[..]].concat()), darker(rock, 0.3));
        peak.stroke(Path::of_line(&skyline), Pen::new(darker(rock, 0.62), 0.06));
    })
}

pub fn mounds(earth: Color) -> Vec<Stamp> {
    set_of(3, |mound, luck| {
        let top = point(luck.between(-0.2, 0.1), luck.between(-1.3, -1.0));
        let mut lines = Path::made(|line| line.bend(point(-1.0, 0.35), top, point(1.0, 0.35)));
        for (x, y) in [(0.3, -0.2), (0.52, 0.0)] {
            lines.line(&[point(x, y), point(x - 0.2, y + 0.36)]);
        }
        mound.stroke(lines, Pen::new(ink_on(earth, 0.36), 0.09));
    })
}

pub fn tufts(ground: Color) -> Vec<Stamp> {
    set_of(4, |tuft, luck| {
        let mut pool = Path::of_line(&[point(luck.between(-1.5, -0.7), 0.6), point(luck.between(0.7, 1.5), 0.6)]);
        pool.line(&[point(luck.between(-0.9, -0.2), 0.95), point(luck.between(0.3, 1.2), 0.95)]);
        tuft.stroke(pool, Pen::new(ground.mixed(Color::hex(0x5f_9fc4), 0.55), 0.3));
        let mut reeds = Path::default();
        for blade in (-2..=2).map(f64::from) {
            let root = point(0.18 * blade, 0.45);
            reeds.line(&[
                root,
                root + Point::at_angle(19.0 * blade - 90.0) * (luck.between(1.1, 1.4) - 0.2 * blade.abs()),
            ]);
        }
        tuft.stroke(reeds, Pen::new(ground.mixed(Color::hex(0x2a_5230), 0.78), 0.13));
    })
}

pub fn waves(water: Color) -> Vec<Stamp> {
    set_of(3, |wave, luck| {
        let mut crests = Path::default();
        let next = point(luck.between(0.3, 0.7), 0.45);
        for start in [point(-1.0, 0.0), point(-0.35, 0.0), point(0.3, 0.0), next - point(0.9, 0.0)] {
            crests.bend(start, start + point(0.33, 0.36), start + point(0.65, 0.0));
        }
        wave.stroke(crests, Pen::new(water.mixed(Color::WHITE, 0.55), 0.1));
    })
}

pub fn stipples(color: Color) -> Vec<Stamp> {
    set_of(4, |stipple, luck| {
        let mut dots = Path::default();
        for third in [0.0, 120.0, 240.0] {
            dots.circle(
                Point::at_angle(third + luck.between(0.0, 80.0)) * luck.between(0.5, 1.0),
                luck.between(0.1, 0.16),
            );
        }
        stipple.fill(dots, color);
    })
}

/// Crescents, of sand or of snow.
pub fn drifts(lee: Color) -> Vec<Stamp> {
    set_of(4, |drift, luck| {
        let (from, to) = (point(-1.0, luck.between(0.0, 0.3)), point(1.0, luck.between(-0.1, 0.2)));
        let crest = point(luck.between(-0.3, 0.2), luck.between(-0.75, -0.5));
        let back = Segment::Curve(point(0.3, 0.3), point(-0.2, -0.2), from);
        let shape = vec![Segment::Move(from), Segment::Curve(crest, point(0.3, 0.0), to), back, Segment::Close];
        drift.fill(Path(shape), lee);
    })
}

pub fn stones(stone: Color) -> Vec<Stamp> {
    set_of(5, |rock, luck| {
        let corner =
            |side: u8| Point::at_angle(60.0 * f64::from(side) + luck.between(0.0, 35.0)) * luck.between(0.65, 1.0);
        let corners: Vec<Point> = (0..6).map(corner).collect();
        let face: Vec<Point> = corners.iter().map(|&corner| corner * 0.72 - point(0.15, 0.17)).collect();
        rock.fill(Path::of_polygon(&corners), darker(stone, 0.35));
        rock.fill(Path::of_polygon(&face), stone);
    })
}

pub fn puffs(cloud: Color) -> Vec<Stamp> {
    set_of(4, |puff, luck| {
        puff.fill(lobed(point(0.1, 0.16), 1.0, 6, luck), cloud.mixed(Color::hex(0x5a_7096), 0.17));
        puff.fill(lobed(point(-0.04, -0.06), 0.92, 6, luck), cloud.mixed(Color::hex(0x5a_7096), 0.05));
        puff.fill(
            lobed(point(-0.2, -0.26), 0.55, 5, luck),
            cloud.mixed(Color::WHITE, if cloud.is_dark() { 0.08 } else { 0.6 }),
        );
    })
}

pub fn stars() -> Vec<Stamp> {
    set_of(5, |star, luck| {
        let light = Color::hex(*luck.pick(&[0xff_ffff, 0xcf_e0ff, 0xff_efc9]));
        let ray =
            |eighth: u8| Point::at_angle(45.0 * f64::from(eighth)) * if eighth.is_multiple_of(2) { 1.0 } else { 0.36 };
        star.fill(Path::of_polygon(&(0..8).map(ray).collect::<Vec<_>>()), light.with_opacity(luck.between(0.6, 1.0)));
    })
}

pub fn tents(ground: Color) -> Vec<Stamp> {
    set_of(2, |tent, luck| {
        let pen = Pen::new(darker(ground, 0.65), 0.1);
        let canvas = Color::hex(0xfb_f5e2).mixed(ground, luck.between(0.0, 0.3));
        tent.stroke(Path::of_line(&figure([(-0.4, 0.72), (1.1, 0.72)])), Pen::new(SHADOW, 0.3));
        tent.shape(Path::of_polygon(&figure([(-0.95, 0.65), (0.0, -0.85), (0.95, 0.65)])), canvas, pen);
        tent.fill(Path::of_polygon(&figure([(-0.24, 0.65), (0.0, -0.2), (0.24, 0.65)])), pen.color);
    })
}

pub fn ruins(ground: Color) -> Vec<Stamp> {
    set_of(4, |ruin, luck| {
        let corners =
            figure([(luck.between(-0.3, 0.5), 0.6), (-0.8, 0.6), (-0.8, -0.6), (luck.between(0.0, 0.3), -0.6)]);
        let mut walls = Path::of_line(&corners);
        walls.line(&figure([(0.8, luck.between(-0.6, -0.2)), (0.8, 0.3)]));
        ruin.stroke(walls, Pen::new(ink_on(ground, 0.55), 0.22));
    })
}

pub fn flagstones(ground: Color) -> Vec<Stamp> {
    set_of(3, |flags, luck| {
        let mut stones = Path::default();
        for corner in [point(-1.0, -0.55), point(0.05, -0.55), point(luck.between(-0.7, -0.2), 0.08)] {
            stones.polygon(&Bounds::sized(corner, point(0.9, 0.48)).corners());
        }
        flags.fill(stones, ink_on(ground, luck.between(0.08, 0.15)));
    })
}

/// Its ridge runs the long way.
fn roof(building: &mut Drawing, middle: Point, half: Point, tiles: Color) {
    let plan = Bounds { min: middle - half, max: middle + half };
    let shaded = if half.x > half.y { point(plan.min.x, middle.y) } else { point(middle.x, plan.min.y) };
    building.fill(Path::of_box(plan.moved(point(0.16, 0.24))), SHADOW);
    building.fill(Path::of_box(plan.grown(0.07)), darker(tiles, 0.68));
    building.fill(Path::of_box(plan), tiles);
    building.fill(Path::of_box(Bounds { min: shaded, max: plan.max }), darker(tiles, 0.3));
}

/// They lie along the x axis.
pub fn houses() -> Vec<Stamp> {
    set_of(7, |house, luck| {
        let tiles = Color::hex(*luck.pick(&[0xd2_8668, 0xca_7a5a, 0xcf_9c7a, 0xc4_7058]));
        roof(house, Point::ZERO, point(luck.between(0.76, 1.0), luck.between(0.52, 0.64)), tiles);
    })
}

pub fn church() -> Stamp {
    let (mut church, slate) = (Drawing::default(), Color::hex(0x9f_a6ae));
    roof(&mut church, point(0.35, 0.0), point(0.26, 0.72), slate);
    roof(&mut church, Point::ZERO, point(1.0, 0.33), slate);
    roof(&mut church, point(-0.8, 0.0), point(0.3, 0.42), slate);
    Stamp::new(church)
}
