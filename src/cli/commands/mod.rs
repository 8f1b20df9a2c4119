//! A file for each command: its arguments, and its answer as text and as JSON.

pub mod actions;
pub mod arc;
pub mod balance;
pub mod cells;
pub mod check;
pub mod compare;
pub mod export;
pub mod import;
pub mod kit;
pub mod lattice;
pub mod odds;
pub mod path;
pub mod pieces;
pub mod play;
pub mod playtest;
pub mod reach;
pub mod regrid;
pub mod replay;
pub mod samples;
pub mod sight;
pub mod suggest;
pub mod tiles;
