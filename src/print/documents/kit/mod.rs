//! The kit: one PDF with all that is needed to print a game and play it.

pub mod binding;
mod booklet;
mod contents;
mod quick_reference;
mod rulebook;
mod tracks;
