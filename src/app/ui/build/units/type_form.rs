//! The form for one type of unit.

use super::fields::{self, Heading};
use super::{counter_form, ground_costs, sailing_form, weapon_form};
use crate::app::ui::build::rules::{slopes_fields, turning_form};
use crate::app::ui::controls::Controls;
use crate::app::ui::picker::{Picker, Purpose};
use crate::app::ui::widgets::{self, anchored, flag, form, hint, noted_fold, optional};
use crate::edit::Pictured;
use crate::game::Table;
use crate::names::counted;
use crate::scenario::Kind;
use bevy_egui::egui::Ui;

pub fn show(ui: &mut Ui, controls: &mut Controls, picker: &mut Picker, place: usize, kind: &mut Kind) {
    let table = controls.table();
    // Another type gets other fields, so that text half typed for one is never taken for the next.
    let fold = |ui: &mut Ui, title: &str, note: &str, content: &mut dyn FnMut(&mut Ui)| {
        noted_fold(ui, title, note, |ui| anchored(ui, place, content));
    };
    form(ui, place, |ui| {
        row(ui, ("Name", ""), |ui| _ = widgets::name(ui, &mut kind.name));
        row(ui, fields::SYMBOL, |ui| fields::symbol(ui, &mut kind.symbol, None));
        row(ui, counter_form::PICTURE, |ui| {
            if counter_form::picture(ui, &mut kind.picture, None) {
                picker.open(Purpose::CounterPicture(Pictured::Kind(place)), controls);
            }
        });
        row(ui, fields::ALLOWANCE, |ui| fields::allowance(ui, &mut kind.allowance, None));
        row(ui, fields::STRENGTH, |ui| fields::strength(ui, &mut kind.strength, None));
    });
    hint(ui, format!("{} of this type on the board.", counted(table.units_of_kind(place).count(), "unit")));
    let set_if = |is_set: bool| if is_set { "set" } else { "" };

    let note = if kind.weapons.is_empty() { String::new() } else { kind.weapons.len().to_string() };
    let strength = kind.strength.unwrap_or(1);
    fold(ui, "Weapons", &note, &mut |ui| {
        weapon_form::show(ui, table.scenario(), strength, std::slice::from_mut(&mut kind.weapons))
    });

    let is_set = kind.movement.is_some() || kind.turning.is_some() || kind.min_move.is_some();
    fold(ui, "Moving and turning", if kind.flies { "flies" } else { set_if(is_set) }, &mut |ui| {
        moving(ui, table, kind)
    });

    fold(ui, "Ground", set_if(has_own_ground(kind)), &mut |ui| ground(ui, table, kind));
    fold(ui, "Sailing", set_if(!kind.sailing.is_empty()), &mut |ui| {
        sailing_form::show(ui, controls, &mut kind.sailing)
    });

    let is_set = kind.size.is_some() || !kind.has_zone || kind.ignores_zones;
    fold(ui, "Zones and stacking", set_if(is_set), &mut |ui| among_others(ui, table, kind));

    let is_set = kind.defence.is_some() || kind.save.is_some() || !kind.tags.is_empty();
    fold(ui, "Defence and tags", set_if(is_set), &mut |ui| defence_and_tags(ui, kind));
}

fn row(ui: &mut Ui, (label, tooltip): Heading, field: impl FnOnce(&mut Ui)) {
    widgets::row(ui, label, tooltip, field);
}

fn moving(ui: &mut Ui, table: &Table, kind: &mut Kind) {
    form(ui, "moving", |ui| {
        row(ui, fields::RULE, |ui| fields::rule(ui, table, &mut kind.movement, None));
        row(ui, fields::MIN_MOVE, |ui| fields::min_move(ui, table, &mut kind.min_move, None));
    });
    let tooltip = "It ignores terrain, slopes, borders, roads and zones, and passes over any unit";
    flag(ui, &mut kind.flies, "Flies", tooltip);
    let rule = fields::rule_in_force(table, kind.movement.as_deref());
    turning_form(ui, table, rule, &mut kind.turning, table.scenario().rules.turning);
}

fn has_own_ground(kind: &Kind) -> bool {
    let has_costs = !(kind.terrain.is_empty() && kind.borders.is_empty() && kind.roads.is_empty());
    has_costs || kind.slopes.is_some() || !kind.uses_roads
}

fn ground(ui: &mut Ui, table: &Table, kind: &mut Kind) {
    if kind.flies {
        hint(ui, "It flies, so the ground makes no difference to it.");
        if !has_own_ground(kind) {
            return;
        }
    }
    ground_costs::terrain(ui, table.ground(), &mut kind.terrain);
    ground_costs::borders(ui, table.ground(), &mut kind.borders);
    if kind.uses_roads || !kind.roads.is_empty() {
        ground_costs::roads(ui, table.ground(), &mut kind.roads);
    }
    anchored(ui, "roads and slopes", |ui| {
        flag(ui, &mut kind.uses_roads, "Uses roads", "And bridges");
        let usual = table.scenario().rules.slopes.unwrap_or_default();
        optional(ui, "Has its own slopes", &mut kind.slopes, usual, |ui, slopes| {
            ui.indent("slopes", |ui| slopes_fields(ui, slopes));
        });
        if kind.slopes.is_none() {
            hint(ui, usual.in_words());
        }
    });
}

fn among_others(ui: &mut Ui, table: &Table, kind: &mut Kind) {
    form(ui, "size", |ui| row(ui, fields::SIZE, |ui| fields::size(ui, &mut kind.size, None)));
    flag(ui, &mut kind.has_zone, "Has a zone of control", "Untick it for supplies, leaders or aircraft");
    flag(ui, &mut kind.ignores_zones, "Ignores enemy zones", "They do not stop it, hold it or cost it anything");
    if table.scenario().rules.zone_of_control.is_none() {
        hint(ui, "Zones of control are off. Turn them on under Rules.");
    }
}

fn defence_and_tags(ui: &mut Ui, kind: &mut Kind) {
    let strength = kind.strength.unwrap_or(1);
    form(ui, "defence", |ui| {
        row(ui, fields::DEFENCE, |ui| fields::defence(ui, &mut kind.defence, None, strength));
        row(ui, fields::SAVE, |ui| fields::save(ui, &mut kind.save, None));
        row(ui, fields::TAGS, |ui| fields::tags(ui, &mut kind.tags));
    });
    hint(ui, fields::WHERE_THEY_COUNT);
}
