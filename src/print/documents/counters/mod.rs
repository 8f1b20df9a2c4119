//! A scenario's units and markers, as counters to cut out.

mod backs;
mod markers;
mod plain;
mod sheets;

pub use sheets::{Backs, CounterOptions, LoosePieces, counters, usual_counter_size};
