//! Where the active unit can end its move, at what cost, and facing which ways.

use super::highlight::{Highlight, Inputs, Output, inputs_changed};
use crate::app::schedule::Step;
use crate::app::session::Mode;
use crate::draw::{Overlay, Wash};
use crate::geometry::Bearing;
use crate::grid::CellId;
use crate::rules;
use crate::scenario::Deed;
use bevy::prelude::*;
use rustc_hash::FxHashMap;

pub fn plugin(app: &mut App) {
    let systems = (work_out_reach, work_out_facings).chain();
    let has_changed = state_changed::<Mode>.or_eager(inputs_changed(|layers, _| layers.reach));
    app.add_systems(Update, systems.run_if(has_changed).in_set(Step::Highlight));
}

#[derive(Component)]
pub struct Reach {
    /// Its cell, where it may stay for nothing. A unit with a minimum move has none, and may pay to come back.
    standing: Option<CellId>,
    found: rules::Reach,
}

impl Highlight for Reach {
    fn draw(&self, overlay: &mut Overlay) {
        overlay.costs = self.found.cells().filter(|&(cell, _)| Some(cell) != self.standing).collect();
        overlay.add(Wash::REACH, self.found.cells().map(|(cell, _)| cell).chain(self.standing));
    }
}

/// Empty unless the unit must go the way it faces.
#[derive(Component)]
pub struct EndFacings(FxHashMap<CellId, Vec<Bearing>>);

impl Highlight for EndFacings {
    fn draw(&self, overlay: &mut Overlay) {
        overlay.facings.clone_from(&self.0);
    }
}

fn work_out_reach(inputs: Inputs, mode: Res<State<Mode>>, mut output: Output<Reach>) {
    let can_move = |unit| inputs.table.is_free_to_act() && inputs.table.why_unable(unit, Deed::Move).is_none();
    let is_on = inputs.layers().reach && (!mode.shows_a_game() || inputs.unit().is_some_and(can_move));
    output.set_for_unit(&inputs, is_on, |table, unit| {
        let piece = table.piece(unit);
        let found = table.mover_for(table.subject_of(unit), None)?.reach(piece.cell, piece.allowance)?;
        Ok(Reach { standing: (table.rulebook().min_move(unit) == 0).then_some(piece.cell), found })
    });
}

fn work_out_facings(inputs: Inputs, reaches: Query<&Reach>, mut output: Output<EndFacings>) {
    output.set_for_unit(&inputs, !reaches.is_empty(), |_, _| {
        Ok(EndFacings(reaches.iter().flat_map(|reach| reach.found.facings_by_cell()).collect()))
    });
}
