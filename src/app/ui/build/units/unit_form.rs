//! The form for the selected units. It shows the first, and a value that is changed is changed on each.

use super::{counter_form, fields, weapon_form};
use crate::app::ui::build::rules::turning_form;
use crate::app::ui::build::tools::{Page, Tools};
use crate::app::ui::build::warnings::Warnings;
use crate::app::ui::controls::Controls;
use crate::app::ui::picker::{Picker, Purpose};
use crate::app::ui::widgets::{self, anchored, form, further_fold, hint, pass_on, row, section, shared_row};
use crate::edit::{Edit, Pictured, unused_name};
use crate::format::problem::keys;
use crate::game::{Table, narration};
use crate::geometry::Bearing;
use crate::names;
use crate::rules::{Turning, UnitId};
use crate::scenario::{Stats, Unit, Weapon};
use bevy_egui::egui::Ui;

pub fn show(ui: &mut Ui, controls: &mut Controls, tools: &mut Tools, picker: &mut Picker, warnings: &Warnings) {
    let table = controls.table();
    let mut ids = controls.model.focus.selection.clone();
    ids.retain(|id| id.0 < table.pieces().len());
    let Some(&first) = ids.first() else { return };
    let stats = table.stats(first);
    let old: Vec<Unit> = ids.iter().map(|&id| table.unit(id).clone()).collect();
    let mut units = old.clone();
    section(ui, &if ids.len() == 1 { "Selected unit".to_owned() } else { format!("{} selected units", ids.len()) });
    // Other units get other fields, so that text half typed for one is never taken for the next.
    anchored(ui, &ids, |ui| {
        if ids.len() > 1 {
            hint(ui, format!("These are the values of {}. A change goes to them all.", units[0].name));
        }
        form(ui, "unit", |ui| {
            if let [only] = &mut units[..] {
                row(ui, "Name", "", |ui| widgets::name(ui, &mut only.name));
            }
            side_and_type_rows(ui, table, stats, &mut units);
            value_rows(ui, stats, &mut units);
            let picture = |ui: &mut Ui, own: &mut _| {
                if counter_form::picture(ui, own, stats.kind) {
                    picker.open(Purpose::CounterPicture(Pictured::Units(ids.clone())), controls);
                }
            };
            unit_row(ui, counter_form::PICTURE, &mut units, |unit| &mut unit.picture, picture);
        });
        arrival(ui, table, first, warnings);
        ui.horizontal_wrapped(|ui| {
            if ui.button("Copy").on_hover_text(widgets::key_hint(ui, "Ctrl+D")).clicked() {
                controls.edit(Edit::CopyUnits(ids.clone()));
            }
            if ui.button("Delete").on_hover_text("Delete").clicked() {
                controls.edit(Edit::RemoveUnits(ids.clone()));
            }
            type_buttons(ui, controls, tools, first, &mut units);
        });
    });

    let unit = stats.unit;
    let own_if = |is_own: bool| if is_own && stats.kind.is_some() { "own" } else { "" };
    further_fold(ui, "Its weapons", own_if(unit.weapons.is_some()), |ui| {
        anchored(ui, &ids, |ui| weapons(ui, table, stats, &mut units))
    });
    let is_own = unit.movement.is_some() || unit.turning.is_some() || unit.min_move.is_some();
    further_fold(ui, "Its way of moving", own_if(is_own), |ui| {
        anchored(ui, &ids, |ui| movement(ui, table, stats, &mut units))
    });
    let is_own = unit.size.is_some() || unit.defence.is_some() || unit.save.is_some() || !unit.tags.is_empty();
    further_fold(ui, "Its size, defence and tags", own_if(is_own), |ui| {
        anchored(ui, &ids, |ui| other_values(ui, stats, &mut units))
    });
    controls.edit_if_changed(&old, units, |units| Edit::ChangeUnits(ids.into_iter().zip(units).collect()));
}

/// A row for one value of every unit.
fn unit_row<T: PartialEq + Clone>(
    ui: &mut Ui,
    (label, tooltip): (&str, &str),
    units: &mut [Unit],
    value_of: fn(&mut Unit) -> &mut T,
    field: impl FnOnce(&mut Ui, &mut T),
) {
    let old = value_of(&mut units[0]).clone();
    let differs = units.iter_mut().any(|unit| *value_of(unit) != old);
    let mut new = old.clone();
    let is_for_all = shared_row(ui, label, tooltip, differs, |ui| field(ui, &mut new));
    if is_for_all || new != old {
        for unit in units {
            value_of(unit).clone_from(&new);
        }
    }
}

fn side_and_type_rows(ui: &mut Ui, table: &Table, stats: Stats, units: &mut [Unit]) {
    // A unit may spell its side and its type in its own way.
    let spelt = |name: &String, own: Option<&String>| own.filter(|own| names::same(own, name)).unwrap_or(name).clone();
    let sides = table.sides().iter().map(|side| (spelt(&side.name, Some(&stats.unit.side)), &side.name));
    let heading = ("Side", "Units of the same side are friends. Add, name and colour them under Sides");
    unit_row(ui, heading, units, |unit| &mut unit.side, |ui, side| widgets::choice(ui, side, sides));

    let kinds = table.scenario().kinds.iter();
    let kinds = kinds.map(|kind| (Some(spelt(&kind.name, stats.unit.kind.as_ref())), kind.name.as_str()));
    let kinds = [(None, "No type")].into_iter().chain(kinds);
    let heading = ("Type", "It has its type's values, except where it has its own");
    unit_row(ui, heading, units, |unit| &mut unit.kind, |ui, kind| widgets::choice(ui, kind, kinds));
}

fn value_rows(ui: &mut Ui, Stats { kind, .. }: Stats, units: &mut [Unit]) {
    unit_row(ui, fields::SYMBOL, units, |unit| &mut unit.symbol, |ui, own| fields::symbol(ui, own, kind));
    unit_row(ui, fields::ALLOWANCE, units, |unit| &mut unit.allowance, |ui, own| fields::allowance(ui, own, kind));
    unit_row(ui, fields::STRENGTH, units, |unit| &mut unit.strength, |ui, own| fields::strength(ui, own, kind));
    let heading = ("Facing", "Degrees clockwise from up; Q and E turn it too");
    let field = |ui: &mut Ui, own: &mut _| widgets::optional(ui, "", own, Bearing::default(), widgets::bearing);
    unit_row(ui, heading, units, |unit| &mut unit.facing, field);
    let heading = ("Arrives", "It waits off the board until that turn of its side, and then until there is room here");
    unit_row(ui, heading, units, |unit| &mut unit.arrives, fields::arrives);
}

fn arrival(ui: &mut Ui, table: &Table, unit: UnitId, warnings: &Warnings) {
    if let Some(sentence) = narration::sequence::arrival(table.unit(unit), table.board()) {
        widgets::read_back(ui, &(sentence + "."));
        warnings.at(ui, &keys!["units", unit.0, "arrives"]);
    }
}

fn type_buttons(ui: &mut Ui, controls: &mut Controls, tools: &mut Tools, first: UnitId, units: &mut [Unit]) {
    let table = controls.table();
    let Stats { unit, kind } = table.stats(first);
    let mut open_type = |name: String| {
        tools.choices.kind = name;
        tools.page = Page::Types;
    };
    if let Some(kind) = kind
        && ui.button("Edit its type").on_hover_text("A change there reaches every unit of the type").clicked()
    {
        open_type(kind.name.clone());
    }
    let has_own_values = |unit: &Unit| *unit != unit.left_to(unit.kind.clone());
    let tooltip = "A new type takes over its values, and any unit with the same values joins it";
    if (kind.is_none() || has_own_values(unit)) && ui.button("Make it a type").on_hover_text(tooltip).clicked() {
        open_type(unused_name(&unit.name, table.scenario().kinds.iter().map(|kind| kind.name.as_str())));
        controls.edit(Edit::MakeKindOf(first));
    }
    let can_go_back = |unit: &Unit| unit.kind.is_some() && has_own_values(unit);
    if units.iter().any(can_go_back)
        && ui.button("Reset to its type").on_hover_text("Drop all its own values").clicked()
    {
        for unit in units.iter_mut().filter(|unit| can_go_back(unit)) {
            *unit = unit.left_to(unit.kind.clone());
        }
    }
}

fn weapons(ui: &mut Ui, table: &Table, stats: Stats, units: &mut [Unit]) {
    let old: Vec<Vec<Weapon>> = units.iter().map(|unit| table.scenario().stats(unit).weapons().to_vec()).collect();
    let mut new = old.clone();
    let mut goes_back = false;
    ui.horizontal(|ui| match (stats.kind, &stats.unit.weapons) {
        (Some(_), Some(_)) => goes_back = ui.button("Use its type's weapons again").clicked(),
        (Some(_), None) => hint(ui, "These are its type's. A change here gives it weapons of its own."),
        (None, _) => {}
    });
    anchored(ui, "weapons", |ui| weapon_form::show(ui, table.scenario(), stats.strength(), &mut new));
    for ((unit, old), new) in units.iter_mut().zip(old).zip(new) {
        if goes_back && unit.kind.is_some() {
            unit.weapons = None;
        } else if new != old {
            // An empty list is needed only to take away a type's.
            unit.weapons = Some(new).filter(|weapons| !weapons.is_empty() || unit.kind.is_some());
        }
    }
}

fn other_values(ui: &mut Ui, stats: Stats, units: &mut [Unit]) {
    let kind = stats.kind;
    form(ui, "other", |ui| {
        unit_row(ui, fields::SIZE, units, |unit| &mut unit.size, |ui, own| fields::size(ui, own, kind));
        let field = |ui: &mut Ui, own: &mut _| fields::defence(ui, own, kind, stats.strength());
        unit_row(ui, fields::DEFENCE, units, |unit| &mut unit.defence, field);
        unit_row(ui, fields::SAVE, units, |unit| &mut unit.save, |ui, own| fields::save(ui, own, kind));
        unit_row(ui, fields::TAGS, units, |unit| &mut unit.tags, fields::tags);
    });
    if let Some(kind) = kind.filter(|kind| !kind.tags.is_empty()) {
        hint(ui, format!("It also has its type's tags: {}.", kind.tags.join(", ")));
    }
    hint(ui, fields::WHERE_THEY_COUNT);
}

fn movement(ui: &mut Ui, table: &Table, stats: Stats, units: &mut [Unit]) {
    let kind = stats.kind;
    form(ui, "own", |ui| {
        unit_row(ui, fields::RULE, units, |unit| &mut unit.movement, |ui, own| fields::rule(ui, table, own, kind));
        let field = |ui: &mut Ui, own: &mut _| fields::min_move(ui, table, own, kind);
        unit_row(ui, fields::MIN_MOVE, units, |unit| &mut unit.min_move, field);
    });
    let old = units[0].turning;
    let mut new = old;
    let inherited = kind.and_then(|kind| kind.turning).or(table.scenario().rules.turning);
    turning_form(ui, table, fields::rule_in_force(table, stats.movement()), &mut new, inherited);
    for unit in units {
        match (&old, &new, &mut unit.turning) {
            (Some(old), Some(new), Some(own)) => pass_on_turning(old, new, own),
            (.., own) => pass_on(&old, &new, own),
        }
    }
}

fn pass_on_turning(old: &Turning, new: &Turning, other: &mut Turning) {
    let Turning { cost, angle, max_per_cell, forward, at_start, min_straight, reverse, zig_zag } = other;
    pass_on(&old.cost, &new.cost, cost);
    pass_on(&old.angle, &new.angle, angle);
    pass_on(&old.max_per_cell, &new.max_per_cell, max_per_cell);
    pass_on(&old.forward, &new.forward, forward);
    pass_on(&old.at_start, &new.at_start, at_start);
    pass_on(&old.min_straight, &new.min_straight, min_straight);
    pass_on(&old.reverse, &new.reverse, reverse);
    pass_on(&old.zig_zag, &new.zig_zag, zig_zag);
}
