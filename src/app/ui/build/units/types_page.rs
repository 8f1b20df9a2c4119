//! The list of the types of unit, and the form of the one that is chosen.

use super::type_form;
use crate::app::ui::build::tools::{Tool, Tools};
use crate::app::ui::controls::Controls;
use crate::app::ui::picker::Picker;
use crate::app::ui::widgets::hint;
use crate::edit::{Edit, beyond_a_unit, ready_kinds, unused_name};
use crate::names::{self, counted};
use crate::rules::Cost;
use crate::scenario::Kind;
use bevy_egui::egui::{ScrollArea, Ui};

const LIST_HEIGHT: f32 = 100.0;

pub fn show(ui: &mut Ui, controls: &mut Controls, tools: &mut Tools, picker: &mut Picker) {
    let table = controls.table();
    let kinds = &table.scenario().kinds;
    if kinds.is_empty() {
        hint(ui, "A type holds what its units have in common, so that one change reaches them all.");
        hint(ui, "Add one here, or select a unit and click Make it a type.");
        add_menu(ui, controls, &mut tools.choices.kind);
        return;
    }
    let place = kinds.iter().position(|kind| kind.name == tools.choices.kind).unwrap_or(0);
    ScrollArea::vertical().id_salt("list").max_height(LIST_HEIGHT).auto_shrink([false, true]).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = [2.0, 2.0].into();
            for (number, kind) in kinds.iter().enumerate() {
                if ui.selectable_label(number == place, names::clipped(&kind.name)).clicked() {
                    tools.choices.kind.clone_from(&kind.name);
                }
            }
        });
    });
    ui.horizontal(|ui| buttons(ui, controls, tools, place));
    ui.separator();
    let mut kind = kinds[place].clone();
    // The list stays in view, to tell whose form this is.
    ScrollArea::vertical()
        .id_salt("form")
        .auto_shrink(false)
        .show(ui, |ui| type_form::show(ui, controls, picker, place, &mut kind));
    controls.edit_if_changed(&kinds[place], kind, |kind| Edit::ChangeKind(place, kind));
}

fn buttons(ui: &mut Ui, controls: &mut Controls, tools: &mut Tools, place: usize) {
    let table = controls.table();
    let kind = &table.scenario().kinds[place];
    ui.spacing_mut().item_spacing.x = 3.0;
    add_menu(ui, controls, &mut tools.choices.kind);
    if ui.button("Duplicate").on_hover_text("A new type that starts as this one is").clicked() {
        add(controls, kind.clone(), &mut tools.choices.kind);
    }
    match table.units_of_kind(place).count() {
        0 if ui.button("Delete").clicked() => controls.edit(Edit::RemoveKind(place)),
        0 => {}
        _ => _ = ui.menu_button("Delete…", |ui| delete_menu(ui, controls, place)),
    }
    if ui.button("Place").on_hover_text("Put units of this type on the board").clicked() {
        tools.choices.kind.clone_from(&kind.name);
        tools.take_up(Tool::Unit);
    }
}

fn add_menu(ui: &mut Ui, controls: &mut Controls, chosen: &mut String) {
    ui.menu_button("Add…", |ui| {
        if ui.button("A blank type").clicked() {
            add(controls, Kind { allowance: Some(Cost::whole(4)), ..Kind::named("Type") }, chosen);
        }
        ui.separator();
        for kind in ready_kinds(controls.table().board().tiling()) {
            if ui.button(&kind.name).clicked() {
                add(controls, kind, chosen);
            }
        }
    });
}

fn add(controls: &mut Controls, kind: Kind, chosen: &mut String) {
    *chosen = unused_name(&kind.name, controls.table().scenario().kinds.iter().map(|kind| kind.name.as_str()));
    controls.edit(Edit::AddKind(kind));
}

fn delete_menu(ui: &mut Ui, controls: &mut Controls, place: usize) {
    let table = controls.table();
    let units: Vec<_> = table.units_of_kind(place).collect();
    let count = counted(units.len(), "unit");
    ui.set_max_width(230.0);
    if ui.button(format!("Keep its {count}")).on_hover_text("Its values become their own").clicked() {
        controls.edit(Edit::RemoveKind(place));
    }
    let lost = beyond_a_unit(&table.scenario().kinds[place]);
    if !lost.is_empty() {
        hint(ui, format!("Only a type can have its {}.", lost.join(", ")));
    }
    if ui.button(format!("Delete its {count} too")).clicked() {
        controls.edit(Edit::Several(vec![Edit::RemoveUnits(units), Edit::RemoveKind(place)]));
    }
}
