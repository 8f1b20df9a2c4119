//! Seeds drawn from one another, so that one number settles a whole play-test.

use twox_hash::XxHash64;

/// The same on every machine.
pub fn drawn_from(seed: u64, number: u64) -> u64 {
    XxHash64::oneshot(seed, &number.to_le_bytes())
}

/// The dice of a play-test's game, in every variant. It has 53 bits, which is all that some readers of JSON keep.
pub fn of_game(seed: u64, number: u64) -> u64 {
    drawn_from(seed, number) >> 11
}
