//! The forms for the weapons of a type, or of the first selected unit.

use crate::app::ui::widgets::{self, Fallback, anchored, choice, flag, form, hint, inherited, pass_on, read_back, row};
use crate::edit::{highest_score, unused_name, with_combat};
use crate::game::narration::weapons;
use crate::geometry::Angle;
use crate::names;
use crate::rules::Cost;
use crate::scenario::{Band, Roll, Scenario, Weapon};
use bevy_egui::egui::Ui;

/// It shows the first list, whose unit has this `strength`. A change goes to the weapon of that name in each.
pub fn show(ui: &mut Ui, scenario: &Scenario, strength: u32, lists: &mut [Vec<Weapon>]) {
    if lists.len() > 1 {
        hint(ui, "A change goes to every selected unit that has a weapon of that name.");
    }
    for (place, old) in lists[0].clone().iter().enumerate() {
        let mut new = old.clone();
        let is_kept = ui.push_id(place, |ui| weapon_form(ui, scenario, strength, &mut new)).inner;
        ui.separator();
        for weapons in lists.iter_mut() {
            match weapons.iter().position(|weapon| names::same(&weapon.name, &old.name)) {
                Some(own) if is_kept => pass_on_weapon(old, &new, &mut weapons[own]),
                Some(own) => _ = weapons.remove(own),
                None => {}
            }
        }
    }
    if ui.button("Add a weapon").clicked() {
        let name = unused_name("Weapon", lists.iter().flatten().map(|weapon| weapon.name.as_str()));
        let weapon = Weapon { name, range: Cost::whole(3), arc: Angle::new(90.0), ..Weapon::default() };
        for weapons in lists {
            weapons.push(weapon.clone());
        }
    }
}

fn pass_on_weapon(old: &Weapon, new: &Weapon, other: &mut Weapon) {
    let Weapon { name, combat, melee, range, arc, offset, dice, per_strength, hits_on, attack, bands } = other;
    pass_on(&old.name, &new.name, name);
    pass_on(&old.combat, &new.combat, combat);
    pass_on(&old.melee, &new.melee, melee);
    pass_on(&old.range, &new.range, range);
    pass_on(&old.arc, &new.arc, arc);
    pass_on(&old.offset, &new.offset, offset);
    pass_on(&old.dice, &new.dice, dice);
    pass_on(&old.per_strength, &new.per_strength, per_strength);
    pass_on(&old.hits_on, &new.hits_on, hits_on);
    pass_on(&old.attack, &new.attack, attack);
    pass_on_bands(&old.bands, &new.bands, bands);
}

/// The form cannot rename a band, so its name tells which it is.
fn pass_on_bands(old: &[Band], new: &[Band], others: &mut Vec<Band>) {
    if old.len() == new.len() {
        for (old, new) in old.iter().zip(new) {
            if let Some(other) = others.iter_mut().find(|other| other.name == old.name) {
                pass_on(&old.range, &new.range, &mut other.range);
                pass_on(&old.hits_on, &new.hits_on, &mut other.hits_on);
            }
        }
    } else if others == old {
        *others = new.to_vec();
    } else {
        let has = |bands: &[Band], band: &Band| bands.iter().any(|known| known.name == band.name);
        others.retain(|band| has(new, band) || !has(old, band));
        let added: Vec<Band> = new.iter().filter(|band| !has(old, band) && !has(others, band)).cloned().collect();
        others.extend(added);
    }
}

/// False if it is to be removed.
fn weapon_form(ui: &mut Ui, scenario: &Scenario, strength: u32, weapon: &mut Weapon) -> bool {
    form(ui, "weapon", |ui| reach_rows(ui, scenario, weapon));
    let roll = scenario.combat_of(weapon).map_or(Roll::PLAIN, |combat| &combat.roll);
    let highest_score = highest_score(roll);
    anchored(ui, "power", |ui| {
        form(ui, "power", |ui| {
            if let Some(highest_score) = highest_score {
                pool_rows(ui, weapon, highest_score);
            } else if !matches!(roll, Roll::Total { .. }) {
                let fallback = Fallback { value: Cost::whole(strength.into()), source: Some("strength") };
                row(ui, "Attack", "Its unit's strength at the time, unless you give another", |ui| {
                    inherited(ui, &mut weapon.attack, fallback, |ui, attack| _ = widgets::cost(ui, attack))
                });
            }
            band_rows(ui, weapon, highest_score);
        });
    });
    read_back(ui, &(widgets::sentence(&weapons::weapon(scenario, weapon)) + "."));
    let buttons = |ui: &mut Ui| {
        if highest_score.is_some() && !weapon.melee && ui.button("Add a range band").clicked() {
            let name = unused_name("close", weapon.bands.iter().map(|band| band.name.as_str()));
            let hits_on = Some(weapon.hits_on.saturating_sub(1).max(1));
            weapon.bands.push(Band { name, range: weapon.range.min(Cost::ONE), hits_on });
        }
        !ui.button("Remove").clicked()
    };
    ui.horizontal(buttons).inner
}

fn reach_rows(ui: &mut Ui, scenario: &Scenario, weapon: &mut Weapon) {
    row(ui, "Name", "", |ui| widgets::name(ui, &mut weapon.name));
    row(ui, "Resolved by", "Write tables and other ways to fight on the Combat page", |ui| {
        let old = scenario.combat_of(weapon);
        let mut new = old;
        let own = scenario.combat.iter().map(|combat| (Some(combat), combat.name.as_str()));
        choice(ui, &mut new, [(None, "A plain shot")].into_iter().chain(own));
        if new != old {
            *weapon = with_combat(weapon, new);
        }
    });
    row(ui, "Range", "", |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 5.0;
        ui.add_enabled_ui(!weapon.melee, |ui| widgets::stepped_cost(ui, &mut weapon.range));
        flag(ui, &mut weapon.melee, "Melee", "It reaches only a neighbour, and not across an impassable border");
    });
    row(ui, "Arc, offset", "Its whole width, and how far it is turned from the facing: 90 is to starboard", |ui| {
        widgets::angle(ui, &mut weapon.arc, 0.0..=360.0);
        widgets::angle(ui, &mut weapon.offset, -180.0..=180.0);
    });
}

fn pool_rows(ui: &mut Ui, weapon: &mut Weapon, highest_score: u8) {
    row(ui, "Dice, hits on", "How many dice it rolls, and the least score that hits", |ui| {
        widgets::number(ui, &mut weapon.dice, 0..=Weapon::MOST_DICE);
        widgets::number(ui, &mut weapon.hits_on, 1..=highest_score);
    });
    row(ui, "", "", |ui| {
        flag(
            ui,
            &mut weapon.per_strength,
            "Dice per strength",
            "It rolls its dice for each point that its unit has left",
        )
    });
}

/// With no `highest_score`, the weapon rolls no dice of its own, and a band is only a name for a range.
fn band_rows(ui: &mut Ui, weapon: &mut Weapon, highest_score: Option<u8>) {
    let mut number = 0;
    weapon.bands.retain_mut(|band| {
        number += 1;
        row(ui, &format!("Band {number}"), "Up to this range it hits on this score", |ui| {
            widgets::cost(ui, &mut band.range);
            if let Some(highest_score) = highest_score {
                widgets::number(ui, band.hits_on.as_mut().unwrap_or(&mut weapon.hits_on), 1..=highest_score);
            }
            !ui.button("×").on_hover_text("Remove this band").clicked()
        })
    });
}
