//! Choosing an attack: its weapon, its target and who joins it.

use super::card;
use crate::app::overlays::Offer;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{bold, hint};
use crate::game::WeaponId;
use crate::game::narration::weapons;
use crate::rules::UnitId;
use bevy_egui::egui::{Button, Ui};

/// Each of a unit's weapons, with the attacks that it can make now.
pub fn show(ui: &mut Ui, controls: &mut Controls, unit: UnitId) {
    let table = controls.table();
    for (id, weapon) in table.rulebook().weapons_of(unit).zip(table.stats(unit).weapons()) {
        let is_chosen = controls.focus.weapon == Some(id);
        ui.horizontal(|ui| {
            let button = ui.add(Button::new(bold(&weapon.name)).selected(is_chosen).truncate());
            if button.on_hover_text("Attack with this weapon, and show its arc alone  (W)").clicked() {
                controls.focus.weapon = (!is_chosen).then_some(id);
            }
            if table.state().has_used(unit, id) {
                ui.weak("used");
            }
        });
        hint(ui, weapons::weapon(table.scenario(), weapon));
        for offer in controls.model.shots.all().iter().filter(|offer| offer.attack.weapon == id) {
            ui.indent((id, offer.attack.target), |ui| {
                ui.horizontal_wrapped(|ui| target(ui, controls, offer, weapon.melee));
            });
        }
    }
}

fn target(ui: &mut Ui, controls: &mut Controls, offer: &Offer, is_melee: bool) {
    let table = controls.table();
    let label = format!("{} {}", if is_melee { "Attack" } else { "Fire at" }, table.unit(offer.attack.target).name);
    let odds = |ui: &mut Ui| card::show(ui, table, &offer.card);
    if ui.add_enabled(offer.ruling.is_ok(), Button::new(label)).on_hover_ui(odds).on_disabled_hover_ui(odds).clicked() {
        controls.play(offer.action());
    }
    for &ally in &offer.could_join {
        let label = format!("with {}", table.unit(ally).name);
        if ui.checkbox(&mut offer.is_joined_by(ally), label).on_hover_ui(odds).changed() {
            let joins = |other: UnitId| offer.is_joined_by(other) != (other == ally);
            choose_allies(controls, offer, joins);
        }
    }
}

/// The selected units are those that attack together.
fn choose_allies(controls: &mut Controls, offer: &Offer, joins: impl Fn(UnitId) -> bool) {
    controls.focus.selection.truncate(1);
    controls.focus.selection.extend(offer.could_join.iter().filter(|&&ally| joins(ally)));
}

/// Brings in all who could join, or lets them go if they all have.
pub fn toggle_allies(controls: &mut Controls, offer: &Offer) {
    let has_all = offer.could_join.iter().all(|&ally| offer.is_joined_by(ally));
    choose_allies(controls, offer, |_| !has_all);
}

/// The next of the weapons that reach the same target, if there is another.
pub fn next_weapon(controls: &Controls, offer: &Offer) -> Option<WeaponId> {
    let attacks = controls.model.shots.all().iter().map(|other| other.attack);
    let others = attacks.filter(|other| other.target == offer.attack.target && *other != offer.attack);
    others.map(|other| other.weapon).min_by_key(|&weapon| (weapon < offer.attack.weapon, weapon))
}

/// Over an enemy, to the next that reaches it; elsewhere, to each in turn and then to none.
pub fn change_weapon(controls: &mut Controls) {
    let Some(unit) = controls.focus.unit() else { return };
    let chosen = controls.focus.weapon;
    controls.focus.weapon = match &controls.model.hover.offer {
        Some(offer) => next_weapon(controls, offer).or(chosen),
        None => controls.table().rulebook().weapons_of(unit).find(|&weapon| Some(weapon) > chosen),
    };
}
