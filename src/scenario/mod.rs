//! The RON format: reading a scenario, checking it, explaining its mistakes and writing it back.
//!
//! A [`Scenario`] is the file as data. A [`Table`] is a scenario that has been checked and laid out.

mod compile;
mod decode;
mod deserialize;
mod expect;
mod import;
mod map;
mod merge;
mod model;
mod problem;
mod queries;
mod samples;
mod source;
mod syntax;
mod table;
mod write;

pub use expect::Expectation;
pub use import::is_importable;
pub use map::{CLEAR_SYMBOL, HOLE_SYMBOL, MapSheet, Symbols};
pub use model::{Background, Band, Emblem, Kind, Note, Scenario, Side, Unit, Weapon};
pub(crate) use problem::keys;
pub use problem::{Key, Problem};
pub use queries::{Subject, Who};
pub use samples::{SAMPLES, Sample};
pub use source::{Document, Source};
pub use table::{Piece, Table, UnitId};
pub use write::{one_line, tidy};
