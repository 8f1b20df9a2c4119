//! The cells that a unit could attack in its next turn, with no other unit in its way.

use super::arms::{Arms, Heading, degrees};
use super::cell_map::CellMap;
use super::lines::{Lines, RangeId};
use crate::game::{Position, RuleId};
use crate::geometry::Bearing;
use crate::grid::CellId;
use crate::rules::{MoveQuery, Progress, Reach, UnitId};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::sync::Arc;

const MOST_CELLS_REMEMBERED: usize = 1 << 20;

/// How a unit can get at one cell.
#[derive(Clone, Copy, Debug)]
pub struct Exposure {
    /// The least range that it can come to.
    pub range: f32,
    pub range_id: RangeId,
    /// A bit for each of its first weapons that can bear.
    pub weapons: u32,
}

pub type Threat = CellMap<Exposure>;

#[derive(PartialEq, Eq, Hash)]
struct Key {
    unit: UnitId,
    cell: CellId,
    /// `None` where it may face any way.
    facing: Option<Bearing>,
    allowance: (u64, u64),
    rule: Option<RuleId>,
}

#[derive(Default)]
pub struct Threats(RefCell<(FxHashMap<Key, Arc<Threat>>, usize)>);

impl Threats {
    pub fn of(&self, position: Position, arms: &Arms, lines: &Lines, unit: UnitId) -> Arc<Threat> {
        let piece = position.state.piece(unit);
        let turns_freely = arms.moves_before_attack(unit) && position.rulebook.turning(Some(unit)).is_none();
        let key = Key {
            unit,
            cell: piece.cell,
            facing: if turns_freely && piece.facing.is_some() { None } else { Some(piece.facing.unwrap_or_default()) },
            allowance: (piece.allowance.numerator(), piece.allowance.denominator()),
            rule: position.state.rule,
        };
        let (known, cells) = &mut *self.0.borrow_mut();
        if let Some(threat) = known.get(&key) {
            return threat.clone();
        }
        let threat = Arc::new(find(position, arms, lines, unit, key.facing.map(degrees)));
        *cells += threat.size();
        if *cells > MOST_CELLS_REMEMBERED {
            known.clear();
            *cells = threat.size();
        }
        known.insert(key, threat.clone());
        threat
    }
}

fn find(position: Position, arms: &Arms, lines: &Lines, unit: UnitId, heading: Heading) -> Threat {
    let piece = position.state.piece(unit);
    let mut threat = FxHashMap::default();
    let mut add_from = |from: CellId, heading: Heading| {
        for &to in lines.around(position, from).iter() {
            let line = lines.between(position, from, to);
            let bearing = arms.of(unit).iter().zip(0..u32::BITS).filter(|(arm, _)| arm.bears(&line, heading));
            let weapons = bearing.fold(0, |weapons, (_, bit)| weapons | 1 << bit);
            if weapons != 0 {
                let known =
                    threat.entry(to).or_insert(Exposure { range: line.range, range_id: line.range_id, weapons });
                known.weapons |= weapons;
                if line.range < known.range {
                    *known = Exposure { range: line.range, range_id: line.range_id, ..*known };
                }
            }
        }
    };
    add_from(piece.cell, heading);
    let mut reach = Reach::empty();
    let alone = |query: &MoveQuery| {
        reach.find(&MoveQuery { forces: None, progress: Progress::default(), ..*query }, piece.allowance)
    };
    if arms.moves_before_attack(unit) && position.ask(unit, None, alone) == Ok(Ok(())) {
        reach.for_each_end(|from, facing, _| add_from(from, facing.map(degrees).or(heading)));
    }
    Threat::new(threat)
}
