//! A silhouette for each arm, for those who do not read military symbols.

use crate::color::Color;
use crate::draw::{Drawing, Path, Pen};
use crate::geometry::{Point, Transform, point};
use crate::scenario::UnitSymbol;

/// It reaches about 1 from the origin. Its details are in the colour of the `paper`.
pub fn pictogram(symbol: UnitSymbol, dye: Color, paper: Color) -> Drawing {
    let mut sketch = Sketch { drawing: Drawing::default(), dye, paper };
    match symbol {
        UnitSymbol::Infantry => sketch.swords(),
        UnitSymbol::Cavalry => sketch.horse(),
        UnitSymbol::Artillery => sketch.cannon(),
        UnitSymbol::Armour => sketch.tank(),
        UnitSymbol::Mechanised => sketch.half_track(),
        UnitSymbol::Engineers => sketch.tower(),
        UnitSymbol::Archers => sketch.bow(),
        UnitSymbol::Headquarters => sketch.standard(),
        UnitSymbol::Supply => sketch.wagon(),
        UnitSymbol::Ship => sketch.ship(),
        UnitSymbol::Aircraft => sketch.aeroplane(),
    }
    sketch.drawing
}

struct Sketch {
    drawing: Drawing,
    dye: Color,
    paper: Color,
}

fn points(pairs: &[(f64, f64)]) -> Vec<Point> {
    pairs.iter().map(|&(x, y)| point(x, y)).collect()
}

#[rustfmt::skip]
impl Sketch {
    fn solid(&mut self, corners: &[(f64, f64)]) {
        self.drawing.fill(Path::of_polygon(&points(corners)), self.dye);
    }

    /// From its right half.
    fn symmetric(&mut self, half: &[(f64, f64)]) {
        let mirrored = half.iter().rev().map(|&(x, y)| (-x, y));
        self.solid(&half.iter().copied().chain(mirrored).collect::<Vec<_>>());
    }

    fn line(&mut self, through: &[(f64, f64)], width: f64) {
        self.drawing.stroke(Path::of_line(&points(through)), Pen::new(self.dye, width));
    }

    fn hole(&mut self, (x, y): (f64, f64), radius: f64) {
        self.drawing.fill(Path::of_circle(point(x, y), radius), self.paper);
    }

    fn wheel(&mut self, (x, y): (f64, f64), radius: f64) {
        self.hole((x, y), radius + 0.12);
        let hub = point(x, y);
        let mut wheel = Path::of_circle(hub, radius);
        for spoke in [0.0, 60.0, 120.0].map(|degrees| Point::at_angle(degrees) * radius) {
            wheel.line(&[hub - spoke, hub + spoke]);
        }
        self.drawing.stroke(wheel, Pen::new(self.dye, 0.24 * radius));
    }

    fn track(&mut self, from: f64, wheels: u8) {
        let along = |wheel: u8| (from + 0.36 * f64::from(wheel), 0.42);
        self.line(&[along(0), along(wheels - 1)], 0.46);
        for wheel in 0..wheels {
            self.hole(along(wheel), 0.12);
        }
    }

    fn swords(&mut self) {
        self.symmetric(&[(0.0, -1.2), (0.13, -0.95), (0.13, 0.5)]);
        self.line(&[(-0.3, 0.54), (0.3, 0.54)], 0.15);
        self.line(&[(0.0, 0.54), (0.0, 1.0)], 0.18);
        let sword = std::mem::take(&mut self.drawing);
        for degrees in [-45.0, 45.0] {
            self.drawing.place(sword.clone(), Transform::new(1.0, degrees, Point::ZERO));
        }
    }

    fn horse(&mut self) {
        self.solid(&[
            (-0.5, 0.85), (-0.42, 0.5), (-0.14, 0.16), (-0.1, -0.05), (-0.35, 0.04), (-0.6, 0.22), (-0.8, 0.14),
            (-0.86, -0.06), (-0.52, -0.45), (-0.32, -0.62), (-0.3, -0.92), (-0.08, -0.69), (0.2, -0.63),
            (0.45, -0.42), (0.62, -0.1), (0.7, 0.3), (0.7, 0.85),
        ]);
        self.hole((-0.33, -0.36), 0.07);
    }

    fn cannon(&mut self) {
        self.solid(&[(-0.62, -0.34), (0.92, -0.72), (1.0, -0.46), (-0.48, 0.1)]);
        self.line(&[(-0.55, -0.12), (-0.5, -0.13)], 0.45);
        self.line(&[(0.0, 0.22), (-0.92, 0.72)], 0.2);
        self.wheel((0.08, 0.3), 0.46);
    }

    fn tank(&mut self) {
        self.solid(&[(-0.55, -0.15), (-0.45, -0.55), (0.15, -0.55), (0.35, -0.15)]);
        self.line(&[(0.1, -0.38), (0.98, -0.44)], 0.13);
        self.solid(&[(-0.98, 0.13), (-0.85, -0.12), (0.7, -0.12), (0.98, 0.13)]);
        self.track(-0.72, 5);
    }

    fn half_track(&mut self) {
        self.solid(&[(-0.98, 0.13), (-0.98, -0.5), (0.25, -0.5), (0.42, -0.2), (0.95, -0.12), (0.98, 0.25), (0.3, 0.25)]);
        self.track(-0.74, 3);
        self.wheel((0.62, 0.42), 0.22);
    }

    fn tower(&mut self) {
        self.symmetric(&[
            (0.16, -0.85), (0.16, -0.58), (0.38, -0.58), (0.38, -0.85), (0.68, -0.85), (0.68, -0.35), (0.48, -0.18),
            (0.58, 0.85), (0.2, 0.85), (0.2, 0.35), (0.1, 0.22),
        ]);
    }

    fn bow(&mut self) {
        let stave = Path::made(|path| path.bend(point(-0.2, -0.88), point(0.85, 0.0), point(-0.2, 0.88)));
        self.drawing.stroke(stave, Pen::new(self.dye, 0.18));
        self.line(&[(-0.2, -0.88), (-0.65, 0.0), (-0.2, 0.88)], 0.07);
        self.line(&[(-0.85, 0.0), (0.65, 0.0)], 0.12);
        self.solid(&[(1.02, 0.0), (0.58, 0.23), (0.58, -0.23)]);
    }

    fn standard(&mut self) {
        self.line(&[(-0.62, -0.85), (-0.62, 0.85)], 0.16);
        self.solid(&[(-0.62, -0.76), (0.88, -0.76), (0.48, -0.3), (0.88, 0.16), (-0.62, 0.16)]);
    }

    fn wagon(&mut self) {
        self.symmetric(&[(0.3, -0.66), (0.85, -0.76), (0.9, -0.45), (0.75, -0.1)]);
        self.symmetric(&[(0.92, -0.02), (0.82, 0.36)]);
        for x in [-0.46, 0.46] {
            self.wheel((x, 0.5), 0.28);
        }
    }

    fn ship(&mut self) {
        self.solid(&[(-0.95, 0.32), (1.0, 0.32), (0.6, 0.78), (-0.72, 0.78)]);
        self.solid(&[(-0.08, -0.95), (-0.08, 0.2), (-0.8, 0.2)]);
        self.solid(&[(0.06, -0.8), (0.5, -0.35), (0.8, 0.2), (0.06, 0.2)]);
    }

    fn aeroplane(&mut self) {
        self.symmetric(&[
            (0.04, -0.9), (0.14, -0.72), (0.15, -0.42), (0.98, -0.24), (0.98, 0.0), (0.14, 0.06), (0.08, 0.55),
            (0.42, 0.68), (0.42, 0.85),
        ]);
    }
}
