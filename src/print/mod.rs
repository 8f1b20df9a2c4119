//! Paper: boards spread over sheets, tiles packed onto pages, and the PDF, SVG and PNG that carry them.

mod aid;
mod charts;
mod furniture;
mod job;
mod packing;
mod pages;
mod paper;
mod pdf;
mod pieces;
mod png;
mod poster;
mod raster;
mod sheets;
mod stencil;
mod svg;
mod tiles;

pub use aid::player_aid;
pub use charts::{comparison, lattice_chart};
pub use job::Job;
pub use packing::TileShape;
pub use pages::{DEFAULT_DPI, Format, Pages, wrote};
pub use paper::{Paper, parse_size, size_text};
pub use pieces::{Backs, counters, terrain_tiles, usual_counter_size};
pub use poster::{Poster, PosterOptions};
pub use raster::render;
pub use tiles::{Flip, Layout, SheetOptions, Sizing, TileSheets};
