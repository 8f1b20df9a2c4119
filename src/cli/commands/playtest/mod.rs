//! `sandtable playtest`.

mod command;
mod figures;
mod keeping;
mod text;
mod writing;

pub use command::PlaytestArgs;
