//! Paper: boards spread over sheets, tiles packed onto pages, and the PDF, SVG and PNG that carry them.

mod charts;
mod furniture;
mod job;
mod pages;
mod paper;
mod pdf;
mod png;
mod poster;
mod raster;
mod sheets;
mod stencil;
mod svg;

pub use charts::comparison;
pub use job::Job;
pub use pages::{DEFAULT_DPI, Format, Pages, wrote};
pub use paper::Paper;
pub use poster::{Poster, PosterOptions};
pub use raster::render;
