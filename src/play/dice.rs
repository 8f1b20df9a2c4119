//! Seeded dice. Saved games depend on this exact sequence, so it never changes.

use rand_core::Rng;
use rand_pcg::Pcg32;

const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

#[derive(Clone, Debug)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
    }

    /// `sides` must not be 0.
    pub fn roll(&mut self, count: u32, sides: u8) -> Vec<u8> {
        // Draws from the last, incomplete run of faces are thrown away, so that no face is favoured.
        let fair = u32::MAX - u32::MAX % u32::from(sides);
        let draws = std::iter::repeat_with(|| self.0.next_u32()).filter(|&draw| draw < fair);
        draws.take(count as usize).map(|draw| (draw % u32::from(sides)) as u8 + 1).collect()
    }
}

pub fn listed(dice: &[u8]) -> String {
    dice.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}
