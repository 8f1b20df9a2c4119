//! Chance that is fixed to the board: the same place always gives the same numbers.

use crate::geometry::{Bounds, Point, point};

/// The rows of a scatter are this much closer than its columns, as on hexes.
const ROW_SHARE: f64 = 0.866;

/// A short run of random numbers that belongs to one spot.
#[derive(Clone, Copy)]
pub struct Luck(u64);

impl Luck {
    /// Different uses of one spot take different `salt`.
    pub fn of(column: i64, row: i64, salt: u64) -> Self {
        let mixed =
            (column as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ (row as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        Self(mixed ^ salt.wrapping_mul(0x1656_67b1_9e37_79f9))
    }

    /// The odd offset keeps the round numbers of a grid away from where rounding could go either way.
    pub fn at(at: Point, salt: u64) -> Self {
        let [column, row] = [at.x, at.y].map(|part| (part * 37.0 + 0.313).floor() as i64);
        Self::of(column, row, salt)
    }

    /// From 0 up to 1, by SplitMix64.
    pub fn share(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (bits >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.share()
    }

    pub fn pick<'a, T>(&mut self, things: &'a [T]) -> &'a T {
        &things[(self.share() * things.len() as f64) as usize]
    }
}

/// From -1 to 1, changing smoothly over a distance of about 1.
pub fn noise(at: Point, salt: u64) -> f64 {
    let (column, row) = (at.x.floor(), at.y.floor());
    let ease = |share: f64| share * share * (3.0 - 2.0 * share);
    let (across, down) = (ease(at.x - column), ease(at.y - row));
    let corner = |right: i64, below: i64| Luck::of(column as i64 + right, row as i64 + below, salt).between(-1.0, 1.0);
    let along = |below: i64| corner(0, below) * (1.0 - across) + corner(1, below) * across;
    along(0) * (1.0 - down) + along(1) * down
}

/// How far a line may stray each way, in short ripples and in long swings.
#[derive(Clone, Copy, Default)]
pub struct Wander {
    pub ripple: f64,
    pub swing: f64,
}

impl Wander {
    /// Neighbouring points are nudged much alike.
    pub fn nudge(self, at: Point) -> Point {
        let rippled = at + point(noise(at / 0.62, 1), noise(at / 0.62, 2)) * self.ripple;
        if self.swing == 0.0 {
            return rippled;
        }
        // Waves that cross the grid aslant, so that no side of it stays straight for long.
        let wave = |way: Point, salt: u64| (at.dot(way) + 2.2 * noise(at / 1.7, salt)).sin();
        rippled + point(wave(point(1.1, 3.1), 8), wave(point(2.9, -1.3), 9)) * self.swing
    }
}

/// The spots in `area` of a staggered lattice, each moved by up to `jitter` of its `spacing`, from the top down.
pub fn scatter(area: Bounds, spacing: f64, jitter: f64, salt: u64) -> impl Iterator<Item = (Point, Luck)> {
    let steps = move |from: f64, to: f64, step: f64| (from / step).floor() as i64 - 1..=(to / step).ceil() as i64;
    steps(area.min.y, area.max.y, ROW_SHARE * spacing).flat_map(move |row| {
        steps(area.min.x, area.max.x, spacing).map(move |column| {
            let mut luck = Luck::of(column, row, salt);
            let spot = point(column as f64 + (row & 1) as f64 / 2.0, ROW_SHARE * row as f64);
            let aside = point(luck.between(-jitter, jitter), luck.between(-jitter, jitter));
            ((spot + aside) * spacing, luck)
        })
    })
}
