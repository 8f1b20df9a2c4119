//! The panel for building a scenario: its pages, and the form that goes with each tool.

use super::board_dialog::BoardDialog;
use super::tools::{Page, Tool, Tools};
use super::warnings::Warnings;
use super::{combat, ground_forms, line_forms, rules, scenario_form, turns, units};
use crate::app::ui::controls::Controls;
use crate::app::ui::picker::Picker;
use crate::app::ui::widgets::{self, anchored, fold, form, hint, row, section};
use crate::edit::Edit;
use bevy_egui::egui::Ui;

pub fn show(
    ui: &mut Ui,
    controls: &mut Controls,
    tools: &mut Tools,
    board_dialog: &mut Option<BoardDialog>,
    picker: &mut Picker,
    warnings: &mut Warnings,
) {
    warnings.update(controls);
    if !controls.game().log().is_empty() {
        let turn = controls.game().now().turn();
        hint(ui, format!("This is the set-up. The game, now in turn {turn}, is replayed from it after each edit."));
    }
    anchored(ui, tools.page, |ui| match tools.page {
        Page::Tools => tools_page(ui, controls, tools, board_dialog, picker, warnings),
        Page::Sides => units::sides_page(ui, controls),
        Page::Types => units::types_page(ui, controls, tools, picker),
        Page::Rules => rules::page(ui, controls),
        Page::Turns => turns::page(ui, controls, &mut tools.goal, warnings),
        Page::Combat => combat::page(ui, controls, warnings, &mut tools.rule_dialog),
    });
}

fn tools_page(
    ui: &mut Ui,
    controls: &mut Controls,
    tools: &mut Tools,
    board_dialog: &mut Option<BoardDialog>,
    picker: &mut Picker,
    warnings: &Warnings,
) {
    anchored(ui, "tool", |ui| tool_form(ui, controls, tools, board_dialog));
    if matches!(tools.tool, Tool::Select | Tool::Unit) {
        anchored(ui, "selected units", |ui| units::unit_form(ui, controls, tools, picker, warnings));
    }
    ui.add_space(4.0);
    let scenario = |ui: &mut Ui| {
        scenario_form::about(ui, controls, board_dialog);
        units::counter_look(ui, controls);
        scenario_form::background(ui, controls, &mut tools.tool, picker);
    };
    anchored(ui, "scenario", |ui| fold(ui, "Scenario and board", false, scenario));
}

fn tool_form(ui: &mut Ui, controls: &mut Controls, tools: &mut Tools, board_dialog: &mut Option<BoardDialog>) {
    let table = controls.table();
    match tools.tool {
        Tool::Brush | Tool::Fill => ground_forms::terrain(ui, controls, &mut tools.choices, tools.tool == Tool::Brush),
        Tool::Eraser => ground_forms::brush_size(ui, &mut tools.choices),
        Tool::Height => ground_forms::height(ui, controls, tools),
        Tool::Border => line_forms::border(ui, controls, &mut tools.choices),
        Tool::Crossing => line_forms::crossing(ui, controls, &mut tools.choices),
        Tool::Road => line_forms::road(ui, controls, &mut tools.choices),
        Tool::Note => note(ui, controls, tools),
        Tool::Objective => turns::objective_tool::form(ui, controls, tools),
        Tool::Unit => units::next_unit(ui, controls, &mut tools.choices),
        Tool::Select => area_name(ui, controls, tools),
        Tool::Cells if !table.board().is_area_map() => {
            if ui.button("Make the board larger or smaller…").clicked() {
                *board_dialog = Some(BoardDialog::for_resizing(table));
            }
        }
        Tool::Cells | Tool::Area | Tool::Link | Tool::Align | Tool::Goal => hint(ui, tools.tool.keys()),
    }
}

fn note(ui: &mut Ui, controls: &mut Controls, tools: &mut Tools) {
    let table = controls.table();
    let Some((cell, id)) = tools.choices.cell.and_then(|cell| Some((cell, table.board().at(cell)?))) else {
        hint(ui, "Click a town, a wood, a cell beside a river or any other, and type its name or a note.");
        return;
    };
    section(ui, &format!("Name or note in {}", table.board().name(id)));
    let old = table
        .note_cells()
        .iter()
        .position(|&at| at == id)
        .map(|place| table.scenario().notes[place].text.clone())
        .unwrap_or_default();
    let mut text = old.clone();
    let field = ui.push_id(cell, |ui| widgets::typed(ui, &mut text, old.clone(), 250.0)).inner;
    if !ui.input(|input| input.pointer.any_down() || input.pointer.any_released())
        && std::mem::take(&mut tools.wants_typing)
    {
        field.request_focus();
    }
    controls.edit_if_changed(&old, text, |text| Edit::Note(cell, text));
    hint(ui, "Empty the text to remove it.");
}

fn area_name(ui: &mut Ui, controls: &mut Controls, tools: &Tools) {
    let board = controls.table().board();
    let Some((cell, id)) =
        tools.choices.cell.filter(|_| board.is_area_map()).and_then(|cell| Some((cell, board.at(cell)?)))
    else {
        if controls.focus.selection.is_empty() {
            let or_an_area = if board.is_area_map() { ", or an area to name it" } else { "" };
            hint(ui, format!("Click a unit to change it{or_an_area}."));
        }
        return;
    };
    let mut name = board.name(id);
    form(ui, ("area", cell), |ui| _ = row(ui, "Area's name", "", |ui| widgets::name(ui, &mut name)));
    controls.edit_if_changed(&board.name(id), name, |name| Edit::RenameArea(cell, name));
}
