//! Sandtable's engine: boards on any tiling, exact movement rules, arcs and sight.
//!
//! Start from a [`Table`], which is a scenario checked and laid out. Depend on the crate with
//! `default-features = false` to leave the window, and Bevy, out.
//!
//! | to | use | `cargo run --example` |
//! |---|---|---|
//! | list units | [`Table::units`] | `list_units` |
//! | play a game | [`Game`] and [`Action`] | `play_game` |
//! | get mistakes with their places | [`check_file`] or [`check_text`] | `find_mistakes` |
//! | print a board | [`Table::print`] or [`Table::print_to_file`] | `print_board` |
//!
//! A table also measures. Its [`Board`] has the cells, and a [`Mover`] finds reach and paths:
//!
//! ```
//! use sandtable::Table;
//!
//! let table = Table::parse(r#"(
//!     board: (tiling: Square, shape: Rect(cols: 3, rows: 1)),
//!     terrain: [(name: "woods", symbol: 'w', cost: 2)],
//!     map: [".w."],
//! )"#)?;
//! let (from, to) = (table.board().find("0,0")?, table.board().find("2,0")?);
//! let route = table.mover(None, None)?.path(from, &[], to)?.expect("nothing bars the way");
//! assert_eq!(route.working(), "1 x 2 woods + 1 = 3");
//! # Ok::<(), sandtable::Error>(())
//! ```

// Some of the engine is there for the window alone. The full build still finds what nothing uses.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

// Each of these uses only those before it.
mod error;

mod job;

mod names;

mod shared_list;

mod files;

mod format;

mod geometry;

mod color;

mod grid;

mod rules;

mod scenario;

mod game;

mod regrid;

mod edit;

mod playtest;

mod draw;

mod print;

mod check;

#[cfg(feature = "gui")]
mod app;

#[doc(hidden)]
pub mod bench;
#[doc(hidden)]
pub mod cli;

#[cfg(test)]
mod file_tests;

pub use check::{check_file, check_text};
pub use error::{Error, Result};
pub use format::{Diagnostic, Severity};
pub use game::{Action, Allies, Attack, Game, Order, RuleId, Table, UnitInfo, WeaponId};
pub use geometry::{Angle, Bearing, Lattice, Length, Point};
pub use grid::{Board, Cell, CellId};
pub use print::{Format, Paper, PrintOptions};
pub use rules::{ArcCell, Cost, Mover, Reach, Route, Step, UnitId};
