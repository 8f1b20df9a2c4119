//! The kit: one PDF with all that is needed to print a game and play it.

pub mod binding;
mod booklet;
mod contents;
mod cut_outs;
mod dice;
mod quick_reference;
mod rulebook;
#[cfg(test)]
mod tests;
mod tracks;
