//! The single steps out of a cell.

use super::query::MoveQuery;
use super::stepper::Stepper;
use super::ticks::Ticks;
use crate::grid::CellId;
use crate::rules::cost::Cost;

/// Each cell that a move could enter first, with the cost. A cell comes twice where a road leads there too.
pub fn for_each_first_step(query: &MoveQuery, mut visit: impl FnMut(CellId, Cost)) {
    let stepper = Stepper::new(query, Ticks::ZERO);
    let origin = stepper.origin(query.from);
    for step in stepper.options(query.start()).steps {
        for price in stepper.prices(&origin, step).into_iter().flatten() {
            visit(query.from.shifted(step.offset), query.table.prices.cost(price.ticks));
        }
    }
}
