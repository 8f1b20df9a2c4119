//! A ready-made type brings plain shots, which is easy to miss in a game that has combats of its own.

use crate::app::ui::widgets::hint;
use crate::names;
use crate::scenario::{Scenario, Weapon};
use bevy_egui::egui::Ui;
use rustc_hash::FxHashSet;

const MOST_NAMED: usize = 3;

/// Names those of the weapons that use no combat, if the scenario has any to use.
pub fn point_out<'a>(ui: &mut Ui, scenario: &Scenario, weapons: impl IntoIterator<Item = &'a Weapon>) {
    let mut seen = FxHashSet::default();
    let plain = weapons.into_iter().filter(|weapon| weapon.combat.is_none() && seen.insert(names::fold(&weapon.name)));
    let mut named: Vec<String> = plain.take(MOST_NAMED + 1).map(|weapon| names::clipped(&weapon.name)).collect();
    if named.is_empty() || scenario.combat.is_empty() {
        return;
    }
    if let Some(further) = named.get_mut(MOST_NAMED) {
        "and more".clone_into(further);
    }
    let named = named.join(", ");
    hint(ui, format!("A plain shot, by none of your combats: {named}. To change that, see “Used by” under Combat."));
}
