//! Paper: boards spread over sheets, tiles packed onto pages, and the PDF, SVG and PNG that carry them.

mod board;
mod documents;
mod error;
mod formats;
mod packing;
mod pages;
mod paper;
mod sheets;
mod typeset;

pub use crate::job::Job;
pub use board::PrintOptions;
pub use documents::aid::player_aid;
pub use documents::charts::lattice_chart;
pub use documents::comparison::Comparison;
pub use documents::counters::{Backs, CounterOptions, counters, usual_counter_size};
pub use documents::kit::binding::game_kit;
pub use documents::playtest_report::playtest_report;
pub use documents::poster::Poster;
pub use documents::poster_options::PosterOptions;
pub use documents::sheet::briefing::Briefing;
pub use documents::sheet::page::scenario_sheet;
pub use documents::terrain_tiles::terrain_tiles;
pub use documents::tiles::TileSheets;
pub use formats::format::Format;
pub use formats::raster::render;
pub use formats::save::{DEFAULT_DPI, wrote};
pub use packing::layout::{Flip, SheetOptions, Sizing, TileLayout};
pub use packing::tile::{TileShape, TileSlot};
pub use pages::Pages;
pub use paper::{Paper, parse_size, size_text};
