//! Looking ahead: what the enemy can hit next turn, and where a unit can be in later turns.

use super::state::Pin;
use super::table::Table;
use crate::error::{Error, Result};
use crate::geometry::Bearing;
use crate::grid::CellId;
use crate::rules::{self, Cost, Ranges, SideId, Sight, UnitId};
use rustc_hash::FxHashSet;

/// Keeps the threat overlay quick enough to follow each move.
const MOST_LINES_OF_FIRE: usize = 3_000_000;
/// Looking from one more cell takes about as long as so many lines.
const LINES_TO_A_VIEWPOINT: usize = 100;

fn at_start_of_turn(table: &Table) -> Table {
    let mut state = table.state().clone();
    state.refresh();
    table.with_state(state)
}

/// The cells that some enemy of `side` could attack in its next turn, after any moves that the phases give it first.
pub fn threat(table: &Table, side: SideId) -> Result<FxHashSet<CellId>> {
    let table = &at_start_of_turn(table);
    let mut threat = Threat { table, ranges: &*table.range_rule(None)?, cells: FxHashSet::default(), lines: 0 };
    for enemy in table.units_on_board().filter(|&unit| table.side_of(unit) != side) {
        threat.add(enemy)?;
    }
    Ok(threat.cells)
}

/// In how many phases a unit may move before its last attack of a turn; `None` if it will make no attack in its next.
fn moves_before_attack(table: &Table, unit: UnitId) -> Option<usize> {
    if table.stats(unit).weapons().is_empty() || table.state().status(unit).pin == Some(Pin::UntilNextTurn) {
        return None;
    }
    table.rulebook().play().moves_before_attack(unit)
}

struct Threat<'a> {
    table: &'a Table,
    ranges: &'a Ranges,
    cells: FxHashSet<CellId>,
    lines: usize,
}

impl Threat<'_> {
    fn add(&mut self, enemy: UnitId) -> Result<()> {
        let table = self.table;
        let piece = table.piece(enemy);
        let Some(moves) = moves_before_attack(table, enemy) else { return Ok(()) };
        let mut screens = table.sight(true).screens.to_vec();
        screens.retain(|screen| screen.cell != piece.cell);
        let sight = Sight { screens: &screens, ..table.sight(true) };
        // A unit that must move can still fire before it does.
        let is_bound = piece.facing.is_some() && (moves == 0 || table.turning(Some(enemy)).is_some());
        let at_start = if is_bound { piece.facing.as_slice() } else { table.board().facings(piece.cell) };
        if moves == 0 || table.rulebook().min_move(enemy) > 0 {
            self.add_attacks_from(enemy, piece.cell, at_start, &sight)?;
        }
        if moves == 0 {
            return Ok(());
        }
        let mover = table.mover_for(table.subject_of(enemy), None)?;
        let mut reach = mover.reach(piece.cell, piece.allowance)?;
        for _ in 1..moves {
            reach = reach.onward(&mover.query(piece.cell), piece.allowance)?;
        }
        let facings = reach.facings_by_cell();
        for (from, _) in reach.cells() {
            let facings = facings.get(&from).map_or(table.board().facings(from), Vec::as_slice);
            self.add_attacks_from(enemy, from, facings, &sight)?;
        }
        Ok(())
    }

    fn add_attacks_from(&mut self, enemy: UnitId, from: CellId, facings: &[Bearing], sight: &Sight) -> Result<()> {
        let weapons = self.table.stats(enemy).weapons();
        for weapon in weapons.iter().filter(|weapon| weapon.melee) {
            for &facing in facings {
                self.cells.extend(self.table.weapon_cells(weapon, from, Some(facing))?.iter().map(|found| found.cell));
            }
        }
        if let Some(longest) = weapons.iter().filter(|weapon| !weapon.melee).map(|weapon| weapon.range).max() {
            let targets = self.new_targets(enemy, from, facings, longest)?;
            let seen = targets.iter().zip(rules::sees_each(sight, from, &targets));
            self.cells.extend(seen.filter(|(_, is_seen)| *is_seen).map(|(&cell, _)| cell));
        }
        Ok(())
    }

    /// The cells not yet threatened that a weapon could fire on from one cell.
    fn new_targets(&mut self, enemy: UnitId, from: CellId, facings: &[Bearing], longest: Cost) -> Result<Vec<CellId>> {
        let in_range = self.ranges.within(from, longest)?;
        self.lines += in_range.len() + LINES_TO_A_VIEWPOINT;
        if self.lines > MOST_LINES_OF_FIRE {
            return Err(Error::Invalid("the enemy has too many lines of fire to show its threat".to_owned()));
        }
        let table = self.table;
        let bears_on = |cell: CellId, range: Cost| {
            let weapons = table.stats(enemy).weapons().iter().filter(|weapon| !weapon.melee && range <= weapon.range);
            let mut arcs =
                weapons.flat_map(|weapon| facings.iter().map(|&facing| table.weapon_arc(weapon, Some(facing))));
            arcs.any(|arc| arc.side_test(table.board(), from, cell).is_some())
        };
        let targets =
            in_range.into_iter().filter(|&(cell, range)| !self.cells.contains(&cell) && bears_on(cell, range));
        Ok(targets.map(|(cell, _)| cell).collect())
    }
}

/// For each of the next `turns` turns after this one, the cells that the unit can first reach in it, if nobody else moves.
pub fn later_reach(table: &Table, unit: UnitId, turns: usize) -> Result<Vec<Vec<CellId>>> {
    let (subject, allowance) = (table.subject_of(unit), table.piece(unit).allowance);
    let mut reach = table.mover_for(subject, None)?.reach(subject.cell, allowance)?;
    let mut seen: FxHashSet<CellId> = reach.cells().map(|(cell, _)| cell).collect();
    let mover = at_start_of_turn(table).mover_for(subject, None)?;
    let mut later = Vec::with_capacity(turns);
    for _ in 0..turns {
        reach = reach.onward(&mover.query(subject.cell), allowance)?;
        later.push(reach.cells().map(|(cell, _)| cell).filter(|&cell| seen.insert(cell)).collect());
    }
    Ok(later)
}
