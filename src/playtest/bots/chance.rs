//! A bot's own random numbers, which have nothing to do with the game's dice.

use crate::grid::CellId;
use crate::playtest::seeds::drawn_from;
use crate::rules::UnitId;
use rand_core::Rng;
use rand_pcg::Pcg32;

const STREAM: u64 = 0x5a4d_7ab1_e0b0_7500;

#[derive(Clone, Debug)]
pub struct Chance(Pcg32);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
    }

    /// From 0 up to 1.
    pub fn share(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// A place in a list of so many.
    pub fn place(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }
}

/// Decides between things that are exactly as good, the same way throughout a game. Otherwise the order in which a file
/// lists its units and goals would, and that shows in the rates.
#[derive(Clone, Copy, Debug, Default)]
pub struct Whim(u64);

impl Whim {
    pub fn new(chance: &mut Chance) -> Self {
        Self(chance.seed())
    }

    /// The lesser comes first.
    pub fn rank(self, unit: UnitId, cell: Option<CellId>) -> u64 {
        drawn_from(drawn_from(self.0, unit.0 as u64), cell.map_or(0, |cell| 1 + u64::from(cell.0)))
    }
}
