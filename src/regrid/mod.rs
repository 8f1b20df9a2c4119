//! Lays the same field on another tiling.
//!
//! Each new cell stands for the old cell under it, its *source*, and so each new step stands for a short walk over the
//! old board. The step gets the borders that the walk crosses. A way across the new board is therefore a way across
//! the old one, and no river can leak. Where the new cells are too coarse for that to keep a ring, a wall or a pass,
//! a few of them are given other sources. Roads and units are then fitted to the result.

mod borders;
mod convert;
mod courses;
mod error;
mod expectations;
mod field;
mod goals;
mod half_edge;
mod mending;
mod necks;
mod painting;
mod plan;
mod regions;
mod roads;
mod rules;
mod search;
mod sources;
mod target;
#[cfg(test)]
mod tests;
mod units;

pub use convert::{Regridded, regrid, regrid_with_progress};
pub use target::{Target, tiling_name, tiling_named};
