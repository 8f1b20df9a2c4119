//! The common military symbols.

use crate::color::Color;
use crate::draw::path::figure;
use crate::draw::{Drawing, Path, Pen};
use crate::geometry::{Bounds, Point, point};
use crate::scenario::UnitSymbol;

pub const FRAME: Bounds = Bounds { min: point(-1.0, -0.66), max: point(1.0, 0.66) };

/// A symbol 2 wide, about the origin.
pub fn unit_symbol(symbol: UnitSymbol, color: Color) -> Drawing {
    let [top_left, top_right, bottom_right, bottom_left] = FRAME.corners();
    let mut lines = Path::default();
    let mut solid = Path::default();
    if !matches!(symbol, UnitSymbol::Ship | UnitSymbol::Aircraft) {
        lines.polygon(&FRAME.corners());
    }
    if matches!(symbol, UnitSymbol::Infantry | UnitSymbol::Mechanised | UnitSymbol::Cavalry) {
        lines.line(&[bottom_left, top_right]);
    }
    if matches!(symbol, UnitSymbol::Infantry | UnitSymbol::Mechanised) {
        lines.line(&[top_left, bottom_right]);
    }
    match symbol {
        UnitSymbol::Infantry | UnitSymbol::Cavalry => {}
        UnitSymbol::Artillery => solid.circle(Point::ZERO, 0.3),
        UnitSymbol::Armour | UnitSymbol::Mechanised => {
            lines.rounded_box(Bounds { min: point(-0.66, -0.32), max: point(0.66, 0.32) }, 0.32)
        }
        UnitSymbol::Engineers => {
            lines.line(&figure([(-0.55, 0.28), (-0.55, -0.25), (0.55, -0.25), (0.55, 0.28)]));
            lines.line(&figure([(0.0, -0.25), (0.0, 0.28)]));
        }
        UnitSymbol::Archers => {
            lines.line(&figure([(-0.62, 0.0), (0.3, 0.0)]));
            solid.arrowhead(point(0.72, 0.0), point(1.0, 0.0), 0.55);
        }
        UnitSymbol::Headquarters => solid.polygon(&[top_left, top_right, point(1.0, -0.2), point(-1.0, -0.2)]),
        UnitSymbol::Supply => lines.line(&figure([(-1.0, 0.28), (1.0, 0.28)])),
        UnitSymbol::Ship => {
            lines.circle(point(0.0, -0.66), 0.17);
            lines.line(&figure([(0.0, -0.48), (0.0, 0.8)]));
            lines.line(&figure([(-0.4, -0.25), (0.4, -0.25)]));
            lines.bend(point(-0.75, 0.25), point(0.0, 1.35), point(0.75, 0.25));
        }
        UnitSymbol::Aircraft => {
            for tip in [-0.9, 0.9] {
                solid.polygon(&figure([(0.0, 0.0), (tip, -0.42), (tip, 0.42)]));
            }
        }
    }
    let mut drawing = Drawing::default();
    drawing.stroke(lines, Pen::new(color, 0.16));
    drawing.fill(solid, color);
    drawing
}
