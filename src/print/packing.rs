//! Where equal tiles go on a page.

use crate::error::{Result, ensure, invalid};
use crate::geometry::{Bounds, Point, Transform, point, polygon};

const ROOT_3: f64 = 1.732_050_807_568_877_2;
const MOST_PER_PAGE: f64 = 200_000.0;
/// A tile that fits exactly fits.
const SLACK_MM: f64 = 1e-9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum TileShape {
    #[default]
    #[value(alias = "square", alias = "rectangle")]
    Rect,
    Triangle,
    #[value(alias = "hexagon")]
    Hex,
    Circle,
}

/// A tile about its centroid: a triangle points up and a hex has a flat top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    pub shape: TileShape,
    /// A rectangle's sides; for the others, both are the one measure.
    pub size: Point,
}

impl Tile {
    /// With every side moved out by `by`.
    pub fn grown(self, by: f64) -> Self {
        let more = if self.shape == TileShape::Triangle { 2.0 * ROOT_3 * by } else { 2.0 * by };
        Self { size: self.size + point(more, more), ..self }
    }

    /// `None` for a circle.
    pub fn outline(self) -> Option<Vec<Point>> {
        match self.shape {
            TileShape::Rect => Some(Bounds::sized(-self.size / 2.0, self.size).corners().to_vec()),
            TileShape::Triangle => Some(polygon::regular(3, self.size.x, Point::ZERO, -90.0)),
            TileShape::Hex => Some(polygon::regular(6, self.size.x / ROOT_3, Point::ZERO, 0.0)),
            TileShape::Circle => None,
        }
    }

    pub fn bounds(self) -> Bounds {
        self.outline().map_or(Bounds::around(Point::ZERO, self.size.x / 2.0), Bounds::of)
    }
}

/// Where one tile lies, and how far it is turned clockwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub center: Point,
    pub turn: f64,
}

impl Slot {
    pub fn transform(self) -> Transform {
        Transform::new(1.0, self.turn, self.center)
    }
}

/// Packs tiles, bleed included, into an area with a gap between them.
#[derive(Clone, Copy)]
pub struct Packer {
    pub tile: Tile,
    pub gap: f64,
    pub area: Bounds,
}

/// Columns of tiles, every second one lower by `drop` and perhaps shorter.
#[derive(Clone, Copy, Default)]
struct Columns {
    count: f64,
    /// In the even columns and in the odd ones.
    rows: [f64; 2],
    pitch: Point,
    drop: f64,
}

impl Columns {
    fn total(&self) -> f64 {
        (self.count / 2.0).ceil() * self.rows[0] + (self.count / 2.0).floor() * self.rows[1]
    }

    fn slots(self, shape: TileShape) -> impl Iterator<Item = Slot> {
        let places = (0..self.rows[0] as u32).flat_map(move |row| (0..self.count as u32).map(move |col| (col, row)));
        places.filter(move |&(col, row)| f64::from(row) < self.rows[col as usize % 2]).map(move |(col, row)| {
            let is_turned = shape == TileShape::Triangle && (col + row) % 2 == 1;
            // A turned triangle's centroid is a third of the row higher.
            let lower = if is_turned { -self.pitch.y / 3.0 } else { self.drop * f64::from(col % 2) };
            Slot {
                center: point(self.pitch.x * f64::from(col), self.pitch.y * f64::from(row) + lower),
                turn: if is_turned { 180.0 } else { 0.0 },
            }
        })
    }
}

/// How many things at this pitch fit where `spare` is left after the first.
fn fitting(spare: f64, pitch: f64) -> f64 {
    if spare < -SLACK_MM { 0.0 } else { ((spare + SLACK_MM) / pitch).floor() + 1.0 }
}

impl Packer {
    /// The room left when one tile is in.
    fn spare(&self) -> Point {
        self.area.size() - self.tile.bounds().size()
    }

    /// The tile with its share of the gap; these touch.
    fn padded(&self) -> Tile {
        self.tile.grown(self.gap / 2.0)
    }

    fn plain(&self) -> Columns {
        let (spare, padded) = (self.spare(), self.padded().bounds().size());
        let is_triangle = self.tile.shape == TileShape::Triangle;
        let (pitch, count) = if is_triangle {
            (point(padded.x / 2.0, padded.y), fitting(spare.x, padded.x / 2.0))
        } else {
            (padded, fitting(spare.x, padded.x))
        };
        // With a gap, a turned triangle reaches higher than its upright neighbour.
        let rows = fitting(spare.y - if is_triangle { self.gap / 2.0 } else { 0.0 }, pitch.y);
        if rows == 0.0 && is_triangle && spare.y >= -SLACK_MM {
            return Columns { count: count.min(1.0), rows: [1.0; 2], pitch, drop: 0.0 };
        }
        Columns { count, rows: [rows; 2], pitch, drop: 0.0 }
    }

    /// Hexes or circles in columns `step` apart down the page; the columns are as close as that lets them be.
    fn staggered(&self, step: f64) -> Columns {
        let (spare, width) = (self.spare(), self.padded().size.x);
        let across = if self.tile.shape == TileShape::Hex {
            ROOT_3 / 2.0 * width
        } else {
            (width * width - step * step / 4.0).max(width * width / 4.0).sqrt()
        };
        Columns {
            count: fitting(spare.x, across),
            rows: [fitting(spare.y, step), fitting(spare.y - step / 2.0, step)],
            pitch: point(across, step),
            drop: step / 2.0,
        }
    }

    /// As many as fit.
    pub fn most(&self, may_turn_some: bool) -> Result<Vec<Slot>> {
        let (mut best, width) = (self.plain(), self.padded().size.x);
        let too_many = || invalid!("tiles so small are over the limit of {MOST_PER_PAGE} on a page");
        if best.total() > MOST_PER_PAGE || best.rows[0] > MOST_PER_PAGE {
            return Err(too_many());
        }
        let mut steps = vec![width];
        if self.tile.shape == TileShape::Circle {
            // Spacing a column out to the whole height lets the next one nest deeper.
            steps.extend(
                (1..=2 * best.rows[0] as u32)
                    .map(|halves| 2.0 * self.spare().y / f64::from(halves))
                    .filter(|&step| step > width),
            );
        }
        for step in steps.into_iter().filter(|_| matches!(self.tile.shape, TileShape::Hex | TileShape::Circle)) {
            best = Some(self.staggered(step)).filter(|staggered| staggered.total() > best.total()).unwrap_or(best);
        }
        ensure!(best.total() <= MOST_PER_PAGE, "{}", too_many());
        let mixed =
            (may_turn_some && self.tile.shape == TileShape::Rect).then(|| self.with_some_turned(best)).flatten();
        Ok(mixed.unwrap_or_else(|| best.slots(self.tile.shape).collect()))
    }

    /// Oblongs upright on the left and on their sides on the right, if that fits more.
    fn with_some_turned(&self, upright: Columns) -> Option<Vec<Slot>> {
        let turned = Tile { size: point(self.tile.size.y, self.tile.size.x), ..self.tile };
        let split = |count: f64| {
            let area = Bounds { min: self.area.min + point(count * upright.pitch.x, 0.0), ..self.area };
            (Columns { count, ..upright }, Self { tile: turned, area, ..*self }.plain())
        };
        let total = |(left, right): &(Columns, Columns)| left.total() + right.total();
        let splits = (1..=upright.count.min(MOST_PER_PAGE) as u32).map(|count| split(f64::from(count)));
        let (left, right) = splits
            .max_by(|a, b| total(a).total_cmp(&total(b)))
            .filter(|best| total(best) > upright.total() && total(best) <= MOST_PER_PAGE && best.0.total() > 0.0)?;
        let shift = point(left.count * upright.pitch.x, 0.0) + (turned.size - self.tile.size) / 2.0;
        Some(
            left.slots(TileShape::Rect)
                .chain(right.slots(TileShape::Rect).map(|slot| Slot { center: slot.center + shift, turn: 90.0 }))
                .collect(),
        )
    }

    /// Exactly so many columns and rows, if they fit.
    fn grid(&self, cols: u32, rows: u32) -> Option<Columns> {
        let (cols, rows, width) = (f64::from(cols), f64::from(rows), self.padded().size.x);
        let fitted = match self.tile.shape {
            TileShape::Hex if cols > 1.0 => self.staggered(width),
            TileShape::Circle if cols > 1.0 => self.staggered(
                (self.spare().y / (rows - 0.5)).clamp(if rows > 1.0 { width } else { SLACK_MM }, ROOT_3 * width),
            ),
            _ => self.plain(),
        };
        (fitted.count >= cols && fitted.rows[0].min(fitted.rows[1]) >= rows).then_some(Columns {
            count: cols,
            rows: [rows; 2],
            ..fitted
        })
    }

    /// The largest tile of these proportions, without its bleed, of which the grid fits; and its slots.
    pub fn largest(&self, cols: u32, rows: u32, bleed: f64) -> Result<(Tile, Vec<Slot>)> {
        ensure!(cols > 0 && rows > 0, "a grid needs at least one column and one row");
        ensure!(
            f64::from(cols) * f64::from(rows) <= MOST_PER_PAGE,
            "that grid is over the limit of {MOST_PER_PAGE} tiles on a page"
        );
        let scaled = |scale: f64| Tile { size: self.tile.size * scale, ..self.tile };
        let grid = |scale: f64| Self { tile: scaled(scale).grown(bleed), ..*self }.grid(cols, rows);
        let (mut fits, mut too_large) = (0.0, 2.0 * self.area.size().length() / self.tile.size.x.max(self.tile.size.y));
        for _ in 0..80 {
            let middle = f64::midpoint(fits, too_large);
            *if grid(middle).is_some() { &mut fits } else { &mut too_large } = middle;
        }
        let columns = grid(fits).filter(|_| scaled(fits).size.x.min(scaled(fits).size.y) > 0.01);
        Ok((
            scaled(fits),
            columns
                .ok_or_else(|| invalid!("the gap and the bleed leave no room for {cols} x {rows} tiles"))?
                .slots(self.tile.shape)
                .collect(),
        ))
    }

    /// Centres the block in the area, or spreads it out to the area's edges.
    pub fn settle(&self, slots: &mut [Slot], spreads: bool) {
        let own = self.tile.bounds();
        let bounds = |slot: &Slot| own.transformed(slot.transform());
        let block = slots.iter().fold(Bounds::EMPTY, |block, slot| block.union(bounds(slot)));
        let (middles, leftover) = (block.size() - own.size(), self.area.size() - block.size());
        // A single row or column has no gaps to widen, though a gap sets its turned triangles a little out of line.
        let stretch = |middles: f64, leftover: f64| {
            if spreads && middles > self.gap / 2.0 + 1e-6 { leftover.max(0.0) / middles } else { 0.0 }
        };
        for slot in slots {
            let from_middle = bounds(slot).center() - block.center();
            slot.center = slot.center + self.area.center() - block.center()
                + point(from_middle.x * stretch(middles.x, leftover.x), from_middle.y * stretch(middles.y, leftover.y));
        }
    }
}
