//! The round counter: a disc in its side's colour, with a point the way it faces.

use super::badge::{Marks, Readiness};
use super::face::{CounterFace, initials};
use super::symbol::unit_symbol;
use crate::color::Color;
use crate::draw::{Drawing, Path, Pen, Segment, Text, palette};
use crate::geometry::{Point, Transform, point};

/// Where badges may sit, in degrees clockwise from the right: away from the name, which is below.
const BADGE_PLACES: [f64; 5] = [-40.0, -140.0, -90.0, 10.0, 170.0];
const BADGE_SIZE: f64 = 0.4;
const HALO: f64 = 0.56;

/// Of radius 1 about the origin.
pub fn disc(face: &CounterFace, ahead: Option<Point>, marks: Marks) -> Drawing {
    let (mut counter, ink) = counter_disc(face.color, ahead, marks.readiness);
    // An umpire may have given a unit more than it began with.
    let shows_strength = face.full_strength.max(face.strength) > 1;
    let middle = point(0.0, if shows_strength { -0.24 } else { 0.0 });
    match face.symbol {
        Some(symbol) => counter
            .place(unit_symbol(symbol, ink), Transform::new(if shows_strength { 0.52 } else { 0.6 }, 0.0, middle)),
        None => counter.text(Text::new(initials(face.name), middle, 0.8, ink).bold().within(1.4)),
    }
    if shows_strength {
        counter.text(Text::new(face.strength.to_string(), point(0.0, 0.53), 0.64, ink).bold().within(1.1));
    }
    for (badge, at) in marks.badges().zip(badge_places(ahead)) {
        counter.place(badge.draw(), Transform::new(BADGE_SIZE, 0.0, at));
    }
    counter
}

/// If so, its name goes above it.
pub fn faces_down(ahead: Option<Point>) -> bool {
    ahead.is_some_and(|ahead| ahead.y > 0.6)
}

/// Those that leave its point and its name clear.
fn badge_places(ahead: Option<Point>) -> impl Iterator<Item = Point> {
    let flip = if faces_down(ahead) { -1.0 } else { 1.0 };
    let places = BADGE_PLACES.into_iter().map(move |degrees| Point::at_angle(flip * degrees));
    places.filter(move |place| ahead.is_none_or(|ahead| ahead.dot(*place) < 0.85)).map(|place| place * 1.08)
}

/// A blank counter of radius 1 about the origin, pointing `ahead`, and the colour to write on it in.
pub fn counter_disc(color: Color, ahead: Option<Point>, readiness: Readiness) -> (Drawing, Color) {
    let ink = palette::on(color);
    let color = readiness.faded(color);
    let outline = Path::made(|path| match ahead {
        Some(ahead) => {
            path.arc(Point::ZERO, 1.0, ahead.y.atan2(ahead.x).to_degrees() + 45.0, 270.0, false);
            path.0.extend([Segment::Line(ahead * std::f64::consts::SQRT_2), Segment::Close]);
        }
        None => path.circle(Point::ZERO, 1.0),
    });
    let mut disc = Drawing::default();
    if let Some(halo) = readiness.halo() {
        disc.stroke(outline.clone(), Pen::new(halo, HALO));
    }
    disc.stroke(outline.clone(), Pen::new(color.mixed(Color::BLACK, 0.55), 0.22));
    disc.shape(outline, color, Pen::new(ink, 0.08));
    (disc, ink)
}
