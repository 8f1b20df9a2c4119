//! The ground that some unit could get to, given time.

use crate::game::Table;
use crate::grid::CellId;
use crate::rules;
use rustc_hash::{FxHashMap, FxHashSet};

/// In reading order. Other units are no obstacle, and a unit with no allowance stays where it is.
pub fn open_ground(table: &Table) -> Vec<CellId> {
    let (position, set_up) = (table.position(), table.set_up());
    // Units of one kind and rule find the same ground passable, so they share a search.
    let mut reached: FxHashMap<_, FxHashSet<CellId>> = FxHashMap::default();
    for unit in table.state().units() {
        let piece = &set_up.pieces[unit.0];
        if piece.allowance.is_zero() && !table.rulebook().rules().always_one_step {
            continue;
        }
        let cells = reached.entry((set_up.unit_kinds[unit.0], position.movement_rule(Some(unit)))).or_default();
        // A unit whose way of moving is over a limit gets nowhere.
        let _ = position.ask(unit, None, |query| rules::add_joined_ground(query, piece.cell, cells));
    }
    table.board().cells().filter(|cell| reached.values().any(|cells| cells.contains(cell))).collect()
}
