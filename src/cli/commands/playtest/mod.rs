//! `sandtable playtest`.

mod command;
mod figures;
mod keeping;
mod text;

pub use command::PlaytestArgs;
