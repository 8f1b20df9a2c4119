//! The cells in which one enemy closes a way: bridges, gates and passes.

use crate::game::{Position, RuleId};
use crate::grid::CellId;
use crate::rules::{MoveQuery, UnitId, for_each_first_step};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;

/// A cell is narrow if going round it takes more steps than this.
const LONGEST_WAY_ROUND: usize = 6;
const MOST_REMEMBERED: usize = 1 << 20;

type Key = (UnitId, CellId, Option<RuleId>);

#[derive(Default)]
pub struct Narrows(RefCell<FxHashMap<Key, bool>>);

impl Narrows {
    pub fn has(&self, position: Position, unit: UnitId, cell: CellId) -> bool {
        let mut known = self.0.borrow_mut();
        if known.len() == MOST_REMEMBERED {
            known.clear();
        }
        *known.entry((unit, cell, position.state.rule)).or_insert_with(|| is_narrow(position, unit, cell))
    }
}

fn is_narrow(position: Position, unit: UnitId, cell: CellId) -> bool {
    let rulebook = position.rulebook;
    let Ok(table) = rulebook.move_table(Some(unit), position.movement_rule(Some(unit)), None) else { return false };
    let steps_from = |from: CellId| {
        let mut steps = Vec::new();
        for_each_first_step(&MoveQuery::alone(&rulebook.set_up.ground, &table, from), |to, _| steps.push(to));
        steps
    };
    let beside = steps_from(cell);
    let reaches_the_rest = |&start: &CellId| {
        let mut seen = FxHashSet::from_iter([cell, start]);
        let mut layer = vec![start];
        for _ in 0..LONGEST_WAY_ROUND {
            layer = layer.into_iter().flat_map(steps_from).filter(|&next| seen.insert(next)).collect();
            if beside.iter().all(|other| seen.contains(other)) {
                return true;
            }
        }
        false
    };
    !table.profile().flies && !beside.iter().all(reaches_the_rest)
}
