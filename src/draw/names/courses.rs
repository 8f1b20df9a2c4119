//! The way that a river or a narrow water runs, as an arc that a name can follow.

use crate::draw::palette;
use crate::geometry::{Point, Transform};
use crate::grid::CellId;
use crate::rules::Ground;

/// How much longer than wide some points must lie to have a direction.
const LEAST_ELONGATION: f64 = 1.9;

/// The sides of a cell that water runs along.
pub fn river_sides(ground: &Ground, cell: CellId) -> impl Iterator<Item = (Point, Point)> + '_ {
    let is_river =
        move |other| ground.borders_between(cell, other).any(|border| palette::is_water(&ground.borders[border]));
    let sides = ground.is_near_line(cell).then(|| ground.board.sides(cell)).into_iter().flatten();
    sides.filter(move |(_, beyond)| beyond.is_some_and(is_river)).map(|(ends, _)| ends)
}

#[derive(Clone, Copy, Debug)]
pub struct Course {
    /// Leads from a frame whose origin is on the arc and whose x runs along it, to the right or else upwards.
    pub frame: Transform,
    /// Radians turned clockwise in a millimetre.
    pub curvature: f64,
}

impl Course {
    /// The arc nearest the points, by least squares; `None` if they lie in a heap.
    pub fn through(points: &[Point]) -> Option<Self> {
        let mean_of =
            |value: &dyn Fn(Point) -> f64| points.iter().map(|&at| value(at)).sum::<f64>() / points.len() as f64;
        let mean = Point { x: mean_of(&|at| at.x), y: mean_of(&|at| at.y) };
        let skew = mean_of(&|at| 2.0 * (at.x - mean.x) * (at.y - mean.y));
        let stretch = mean_of(&|at| (at.x - mean.x).powi(2) - (at.y - mean.y).powi(2));
        let degrees = skew.atan2(stretch).to_degrees() / 2.0;
        let axis = Transform::new(1.0, if degrees > 88.0 { degrees - 180.0 } else { degrees }, mean);

        let to_axis = axis.inverse();
        let moment = |x: i32, y: i32| mean_of(&|at| to_axis.apply(at).x.powi(x) * to_axis.apply(at).y.powi(y));
        let spread = moment(2, 0);
        if points.len() < 2 || spread <= LEAST_ELONGATION.powi(2) * moment(0, 2) {
            return None;
        }
        // y = sag * (x² - spread), which two points leave open.
        let leverage = moment(4, 0) - spread * spread;
        let sag = if leverage > 0.05 * spread * spread { moment(2, 1) / leverage } else { 0.0 };
        Some(Self { frame: Transform::moving(Point { x: 0.0, y: -sag * spread }).then(axis), curvature: 2.0 * sag })
    }
}
