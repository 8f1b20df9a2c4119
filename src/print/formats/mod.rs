//! The files that carry pages.

pub mod format;
pub mod pdf;
pub mod png;
pub mod raster;
pub mod save;
pub mod svg;
mod web_fonts;
