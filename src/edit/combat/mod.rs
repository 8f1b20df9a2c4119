//! Combats and modifiers: their edits, and a combat in the shape in which a form holds it.

mod changes;
mod codes;
mod grid;
mod pasting;
mod ready_modifiers;
mod sheet;

pub use changes::{highest_score, with_combat};
pub use grid::ResultsGrid;
pub use pasting::PastedTable;
pub use ready_modifiers::ready_modifiers;
pub use sheet::{CombatSheet, RollKind};
