//! Each thing that can be printed, as pages.

pub mod aid;
pub mod aid_figures;
pub mod assembly_map;
pub mod charts;
pub mod column;
pub mod comparison;
pub mod counters;
pub mod kit;
pub mod playtest_report;
pub mod poster;
pub mod poster_legend;
pub mod poster_options;
pub mod rules_of_play;
pub mod rules_text;
pub mod sheet;
pub mod stencil;
pub mod terrain_tiles;
pub mod tiles;
pub mod unit_types;
