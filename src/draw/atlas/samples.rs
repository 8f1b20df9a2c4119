//! Values on a fine lattice that is fixed to the board, so that two drawings agree wherever they overlap.

use crate::geometry::{Bounds, Point, point};

/// Between samples, in cells.
pub const STEP: f64 = 1.0 / 16.0;

/// A rectangle of the lattice.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub left: i64,
    pub top: i64,
    pub width: usize,
    pub height: usize,
    pub step: f64,
}

impl Window {
    pub fn over(area: Bounds, step: f64) -> Self {
        let (left, top) = ((area.min.x / step).floor(), (area.min.y / step).floor());
        let count = |from: f64, to: f64| (to / step - from).max(0.0) as usize + 3;
        Self {
            left: left as i64,
            top: top as i64,
            width: count(left, area.max.x),
            height: count(top, area.max.y),
            step,
        }
    }

    pub fn len(self) -> usize {
        self.width * self.height
    }

    /// `column` and `row` count from its top left.
    pub fn point(self, column: f64, row: f64) -> Point {
        point(self.left as f64 + column, self.top as f64 + row) * self.step
    }

    /// The reverse.
    pub fn place(self, at: Point) -> Point {
        at / self.step - point(self.left as f64, self.top as f64)
    }

    /// Gives `paint` each run of samples that lies inside an outline.
    pub fn fill_polygon(self, corners: &[Point], mut paint: impl FnMut(std::ops::Range<usize>)) {
        let corners: Vec<Point> = corners.iter().map(|&corner| self.place(corner)).collect();
        let bounds = Bounds::of(corners.iter().copied());
        let within = |place: f64, count: usize| (place.ceil().max(0.0) as usize).min(count);
        let mut crossings = Vec::new();
        for row in within(bounds.min.y, self.height)..within(bounds.max.y, self.height) {
            let y = row as f64;
            crossings.clear();
            let mut from = corners[corners.len() - 1];
            for &to in &corners {
                if (from.y <= y) != (to.y <= y) {
                    crossings.push(within(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y), self.width));
                }
                from = to;
            }
            crossings.sort_unstable();
            for pair in crossings.chunks_exact(2) {
                paint(row * self.width + pair[0]..row * self.width + pair[1]);
            }
        }
    }
}

#[derive(Clone)]
pub struct Field {
    pub window: Window,
    /// Row by row.
    pub values: Vec<f32>,
}

impl Field {
    pub fn level(window: Window, value: f32) -> Self {
        Self { window, values: vec![value; window.len()] }
    }

    pub fn of(window: Window, value_at: impl Fn(Point) -> f64) -> Self {
        let value = |place: usize| value_at(window.point((place % window.width) as f64, (place / window.width) as f64));
        Self { window, values: (0..window.len()).map(|place| value(place) as f32).collect() }
    }

    /// 1 well inside `runs`, 0 well outside, and a half on their edge. Each run keeps to one row, and `spread` is the
    /// blur's standard deviation. Its cost goes by the runs' area.
    pub fn blurred(window: Window, runs: impl IntoIterator<Item = Run>, spread: f64) -> Self {
        let weights = bell(spread / window.step);
        let reach = weights.len() / 2;
        let mut totals = vec![0.0];
        for weight in &weights {
            totals.push(totals[totals.len() - 1] + weight);
        }
        let mut field = Self::level(window, 0.0);
        let mut across = Vec::new();
        for Run { row, start, end } in runs {
            let (first, last) = (start.saturating_sub(reach), (end + reach).min(window.width));
            let before = |edge: usize, column: usize| totals[(edge + reach).saturating_sub(column).min(weights.len())];
            across.clear();
            across.extend((first..last).map(|column| before(end, column) - before(start, column)));
            for target in row.saturating_sub(reach)..(row + reach + 1).min(window.height) {
                let weight = weights[target + reach - row];
                for (value, share) in field.values[target * window.width + first..].iter_mut().zip(&across) {
                    *value += weight * share;
                }
            }
        }
        field
    }

    /// Between the four nearest samples; beyond the window, as at its edge.
    pub fn at(&self, at: Point) -> f64 {
        let Window { width, height, .. } = self.window;
        let place = self.window.place(at);
        let (x, y) = (place.x.clamp(0.0, width as f64 - 1.001), place.y.clamp(0.0, height as f64 - 1.001));
        let first = y as usize * width + x as usize;
        let along = |left: usize| {
            let (own, next) = (f64::from(self.values[left]), f64::from(self.values[left + 1]));
            own + (next - own) * x.fract()
        };
        along(first) + (along(first + width) - along(first)) * y.fract()
    }

    /// The way in which it rises.
    pub fn uphill(&self, at: Point) -> Point {
        let rise = |way: Point| self.at(at + way * self.window.step) - self.at(at - way * self.window.step);
        point(rise(point(1.0, 0.0)), rise(point(0.0, 1.0))).unit()
    }
}

/// Samples side by side in one row of a window.
#[derive(Clone, Copy)]
pub struct Run {
    pub row: usize,
    pub start: usize,
    pub end: usize,
}

/// An odd number of weights that add up to 1.
pub fn bell(spread: f64) -> Vec<f32> {
    let reach = (2.6 * spread).ceil() as i32;
    let weight = |away: i32| (-0.5 * (f64::from(away) / spread).powi(2)).exp();
    let total: f64 = (-reach..=reach).map(weight).sum();
    (-reach..=reach).map(|away| (weight(away) / total) as f32).collect()
}
