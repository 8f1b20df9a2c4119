//! Points, lengths, bearings and polygons. Everywhere x runs right and y runs down.
//!
//! Whatever a game depends on takes its sines and powers from `libm`. Each system's own differ in the last digit, which
//! is enough to turn a bot's choice.

mod bearing;
mod bounds;
mod box_index;
mod error;
mod lattice;
mod length;
pub mod number;
mod point;
pub mod polygon;
mod transform;

pub use bearing::{Angle, Bearing};
pub use bounds::Bounds;
pub use box_index::BoxIndex;
pub use lattice::Lattice;
pub use length::{Length, MM_PER_INCH};
pub use point::{Point, point};
pub use transform::Transform;

/// The one tolerance for ties, in a tiling's unit frame, where a cell is about 1 across.
pub const TIE: f64 = 1e-7;
