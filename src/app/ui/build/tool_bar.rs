//! What stays at the top of the panel: its pages, and the tools.

use super::tools::{Page, Tool, Tools};
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::bold;
use crate::game::Table;
use crate::grid::Shape;
use bevy_egui::egui::{Button, Ui};

const PAGES: [(Page, &str, &str); 6] = [
    (Page::Tools, "Tools", "Paint the ground and place units"),
    (Page::Sides, "Sides", "Their names, their colours and the order of their turns"),
    (Page::Types, "Unit types", "What units have in common: their values, their weapons and how they move"),
    (Page::Rules, "Rules", "Moving, turning, slopes, zones of control, sight and the wind"),
    (Page::Turns, "Turns and victory", "Initiative, orders and phases; goals, and when the game ends"),
    (Page::Combat, "Combat", "How attacks are resolved, and what modifies them"),
];
const PAGES_IN_A_LINE: usize = 4;

pub fn show(ui: &mut Ui, controls: &Controls, tools: &mut Tools) {
    tools.follow(controls.game().set_up(), controls.model.files.generation);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = [2.0, 2.0].into();
        for line in PAGES.chunks(PAGES_IN_A_LINE) {
            ui.horizontal(|ui| {
                for &(page, label, tooltip) in line {
                    ui.selectable_value(&mut tools.page, page, bold(label)).on_hover_text(tooltip);
                }
            });
        }
    });
    ui.separator();
    let offered = offered_tools(controls.table());
    if !offered.iter().any(|&(tool, _)| tool == tools.tool) {
        tools.tool = Tool::default();
    }
    if tools.page != Page::Tools {
        return;
    }
    for line in offered.chunks(3) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 2.0;
            for &(tool, label) in line {
                let button = Button::new(label).selected(tools.tool == tool);
                if ui.add_sized([85.0, 23.0], button).on_hover_text(tool.keys()).clicked() {
                    tools.tool = tool;
                }
            }
        });
    }
}

fn offered_tools(table: &Table) -> Vec<(Tool, &'static str)> {
    let is_areas = table.board().is_area_map();
    let mut tools = vec![
        (Tool::Brush, "Brush"),
        (Tool::Fill, "Fill"),
        (Tool::Height, "Height"),
        (Tool::Border, "River, wall"),
        (Tool::Crossing, "Ford, bridge"),
        (Tool::Road, "Road"),
        (Tool::Unit, "Place unit"),
        (Tool::Select, "Select"),
        (Tool::Eraser, "Eraser"),
        (Tool::Note, "Name, note"),
        (Tool::Objective, "Objective"),
        (Tool::Cells, if is_areas { "Remove" } else { "Cells" }),
    ];
    if is_areas {
        tools.extend([(Tool::Area, "New area"), (Tool::Link, "Link")]);
    }
    if matches!(table.scenario().board.shape, Some(Shape::Fit { .. })) {
        tools.push((Tool::Align, "Align grid"));
    }
    tools
}
