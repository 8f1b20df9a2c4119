//! The side and the type of the next unit to be placed.

use crate::app::ui::build::plain_shots;
use crate::app::ui::build::tool_choices::{self, ToolChoices};
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{self, section};
use crate::names;
use bevy_egui::egui::Ui;

pub fn show(ui: &mut Ui, controls: &Controls, choices: &mut ToolChoices) {
    let table = controls.table();
    let sides = tool_choices::sides(table);
    if !sides.contains(&choices.side) {
        choices.side.clone_from(&sides[0]);
    }
    section(ui, "Next unit");
    ui.horizontal_wrapped(|ui| {
        for name in sides {
            let is_own = table.sides().iter().any(|side| side.name == name);
            widgets::dot(ui, tool_choices::side_color(table, &name));
            let label = if name.is_empty() { "No side" } else { &name }.to_owned();
            if is_own {
                ui.selectable_value(&mut choices.side, name, widgets::bold(label));
            } else {
                let tooltip = "A new side. It joins your own, which are bold, when you place a unit of it";
                ui.selectable_value(&mut choices.side, name, label).on_hover_text(tooltip);
            }
        }
    });
    let kinds = tool_choices::kinds(table);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [2.0, 2.0].into();
        for kind in &kinds {
            let label = names::clipped(&kind.name);
            if table.scenario().kinds.contains(kind) {
                ui.selectable_value(&mut choices.kind, kind.name.clone(), widgets::bold(label));
            } else {
                let tooltip = "A ready-made type. It joins your own, which are bold, when you place one";
                ui.selectable_value(&mut choices.kind, kind.name.clone(), label).on_hover_text(tooltip);
            }
        }
    });
    let chosen = kinds.iter().filter(|kind| kind.name == choices.kind);
    plain_shots::point_out(ui, table.scenario(), chosen.flat_map(|kind| &kind.weapons));
}
