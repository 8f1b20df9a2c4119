//! What the active unit's weapons cover.

use super::highlight::{Highlight, Inputs, Output, inputs_changed};
use crate::app::schedule::Step;
use crate::draw::Overlay;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        work_out.run_if(inputs_changed(|layers, focus| (layers.arcs, focus.weapon))).in_set(Step::Highlight),
    );
}

#[derive(Component)]
pub struct Arcs(Overlay);

impl Highlight for Arcs {
    fn draw(&self, overlay: &mut Overlay) {
        for (wash, cells) in &self.0.layers {
            overlay.add(*wash, cells.iter().copied());
        }
        overlay.figures.append(self.0.figures.clone());
    }
}

fn work_out(inputs: Inputs, mut output: Output<Arcs>) {
    output.set_for_unit(&inputs, inputs.layers().arcs && inputs.table.is_free_to_act(), |table, unit| {
        let mut arcs = Overlay::default();
        for (number, weapon) in table.stats(unit).weapons().iter().enumerate() {
            if inputs.focus.weapon.is_none_or(|only| only.0 == number) {
                arcs.add_weapon(table, unit, weapon)?;
            }
        }
        Ok(Arcs(arcs))
    });
}
