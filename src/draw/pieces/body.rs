//! The piece of card or wood that a square counter is printed on. It turns with its unit, and comes to a point in front.

use super::badge::Readiness;
use crate::color::Color;
use crate::draw::path::figure;
use crate::draw::{Drawing, Ink, Path, Pen, Segment, palette};
use crate::geometry::{Bounds, Point, Transform, point};

/// These three are for a counter that faces up.
const POINTED: [(f64, f64); 5] = [(-0.97, -0.8), (0.0, -1.14), (0.97, -0.8), (0.97, 1.0), (-0.97, 1.0)];
const FRONT_EDGE: [(f64, f64); 5] = [(-0.87, -0.73), (0.0, -1.03), (0.87, -0.73), (0.87, -0.63), (-0.87, -0.63)];
const BEHIND_THE_FRONT: Bounds = Bounds { min: point(-0.87, -0.58), max: point(0.87, 0.92) };

const HALF_SIDE: f64 = 0.97;
const MARGIN: f64 = 0.11;
const ROUNDING: f64 = 0.17;
const FRONT: Color = Color::hex(0xff_e28a);
const SHADOW: Color = Color::hex(0x1c_160e);
/// The light comes from the top left.
const DOWNLIGHT: Point = point(0.6, 0.8);

/// It reaches about 1 from the origin each way.
#[derive(Clone, Copy)]
pub struct Body {
    /// Degrees clockwise from up; `None` for a unit with no facing, which has no front.
    turn: Option<f64>,
}

impl Body {
    pub fn facing(ahead: Option<Point>) -> Self {
        Self { turn: ahead.map(|ahead| ahead.x.atan2(-ahead.y).to_degrees()) }
    }

    pub fn upright(has_front: bool) -> Self {
        Self { turn: has_front.then_some(0.0) }
    }

    fn turning(self) -> Transform {
        Transform::new(1.0, self.turn.unwrap_or_default(), Point::ZERO)
    }

    /// The print lies along whichever side is nearest to level. On a diagonal, the front is above or below it.
    fn quarter_turns(self) -> f64 {
        let quarters = self.turn.unwrap_or_default() / 90.0;
        ((quarters * 1e6).round() / 1e6).round_ties_even()
    }

    /// From the print's own frame, whose origin is its middle. It leans by 45 degrees at most.
    pub fn print_place(self) -> Transform {
        let Some(turn) = self.turn else { return Transform::IDENTITY };
        Transform::new(1.0, turn - 90.0 * self.quarter_turns(), self.turning().apply(BEHIND_THE_FRONT.center()))
    }

    /// The width and the height that the print may take.
    pub fn print_size(self) -> Point {
        let size = BEHIND_THE_FRONT.size();
        match self.turn {
            None => point(2.0, 2.0) * (HALF_SIDE - MARGIN),
            Some(_) if self.quarter_turns() % 2.0 == 0.0 => size,
            Some(_) => point(size.y, size.x),
        }
    }

    /// Where an upright one lies in the unit square about the origin, with a margin for the scissors.
    pub fn on_cut_square(self) -> Transform {
        Transform::new(0.465, 0.0, point(0.0, if self.turn.is_some() { 0.02 } else { 0.0 }))
    }

    /// Three corners, clear of the print. The bottom left is kept for an objective's marker.
    pub fn badge_places(self) -> [Point; 3] {
        let lean = self.print_place().degrees();
        [-45.0, -135.0, 45.0].map(|degrees| Point::at_angle(degrees + lean) * 1.42)
    }

    pub fn outline(self, scale: f64, offset: Point) -> Path {
        let square = Bounds::around(Point::ZERO, HALF_SIDE).corners();
        let corners = if self.turn.is_some() { &figure(POINTED)[..] } else { &square };
        let place = self.turning().then(Transform::new(scale, 0.0, offset));
        Path::made(|path| path.append(&rounded(corners), place))
    }

    /// As it lies on the board. `thickness` is how much of its side shows.
    pub fn draw(self, color: Color, thickness: f64, ink: Ink, readiness: Readiness) -> Drawing {
        let mut drawing = Drawing::default();
        let foot = DOWNLIGHT * thickness;
        if let Some(halo) = readiness.halo() {
            // Rimmed, or it would be lost on grass.
            drawing.fill(self.outline(1.24, foot / 2.0), halo.mixed(Color::BLACK, 0.6));
            drawing.fill(self.outline(1.2, foot / 2.0), halo);
        } else if ink == Ink::Color {
            for (scale, reach) in [(1.12, 0.13), (1.07, 0.1), (1.02, 0.07)] {
                drawing.fill(self.outline(scale, foot + DOWNLIGHT * reach), SHADOW.with_opacity(0.12));
            }
        }
        let rim = if ink == Ink::Color { color.mixed(Color::BLACK, 0.55) } else { Color::BLACK };
        drawing.shape(self.outline(1.0, foot), rim, Pen::new(rim, 0.05));
        drawing.shape(self.outline(1.0, Point::ZERO), color.mixed(Color::WHITE, 0.35), Pen::new(rim, 0.05));
        drawing.fill(self.outline(0.955, DOWNLIGHT * 0.022), color);
        drawing
    }

    /// A band that stands out from `color`.
    pub fn front_edge(self, color: Color, ink: Ink) -> Drawing {
        let mut drawing = Drawing::default();
        if self.turn.is_some() {
            let band = Path::of_polygon(&figure(FRONT_EDGE).map(|corner| self.turning().apply(corner)));
            drawing.fill(band, if ink == Ink::Color && color.is_dark() { FRONT } else { palette::on(color) });
        }
        drawing
    }
}

fn rounded(corners: &[Point]) -> Path {
    let mut path = Path::default();
    for (place, &corner) in corners.iter().enumerate() {
        let towards = |step: usize| corner + (corners[(place + step) % corners.len()] - corner).unit() * ROUNDING;
        let (from, to) = (towards(corners.len() - 1), towards(1));
        path.0.push(if place == 0 { Segment::Move(from) } else { Segment::Line(from) });
        path.0.push(Segment::Curve(from.towards(corner, 0.6), to.towards(corner, 0.6), to));
    }
    path.0.push(Segment::Close);
    path
}
