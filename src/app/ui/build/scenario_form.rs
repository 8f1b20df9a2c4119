//! The form for a scenario's name, its description, its style and its background picture.

use super::board_dialog::BoardDialog;
use super::tools::Tool;
use crate::app::ui::controls::Controls;
use crate::app::ui::picker::{Picker, Purpose};
use crate::app::ui::widgets::{self, form, row};
use crate::edit::Edit;
use crate::game::Table;
use crate::geometry::{Bounds, Length};
use crate::grid::{BoardSpec, Shape};
use crate::scenario::MapStyle;
use bevy_egui::egui::{self, Ui};

pub fn about(ui: &mut Ui, controls: &mut Controls, board_dialog: &mut Option<BoardDialog>) {
    let table = controls.table();
    let old = (table.scenario().name.clone(), table.scenario().description.clone());
    let (mut name, mut description) = old.clone();
    let mut style = table.scenario().style;
    form(ui, "about", |ui| {
        row(ui, "Name", "", |ui| widgets::typed(ui, &mut name, old.0.clone(), widgets::FIELD_WIDTH));
        let styles = [(MapStyle::Atlas, "Atlas"), (MapStyle::Flat, "Flat colours")];
        row(ui, "Map style", "A landscape under the grid, or each cell in one colour", |ui| {
            widgets::choice(ui, &mut style, styles)
        });
    });
    controls.edit_if_changed(&table.scenario().style, style, Edit::Style);
    ui.label("Briefing").on_hover_text("It is shown in Play, and printed on the scenario sheet");
    ui.add(
        egui::TextEdit::multiline(&mut description)
            .desired_rows(2)
            .hint_text("What the game is about, and how it is won"),
    );
    controls.edit_if_changed(&old, (name, description), |(name, description)| Edit::About { name, description });
    if ui.button("Grid, size and shape…").clicked() {
        *board_dialog = Some(BoardDialog::for_resizing(table));
    }
}

pub fn background(ui: &mut Ui, controls: &mut Controls, tool: &mut Tool, picker: &mut Picker) {
    let table = controls.table();
    let mut background = table.scenario().background.clone();
    ui.horizontal(|ui| {
        if ui.button("Background picture…").on_hover_text("A scanned map to lay the grid over").clicked() {
            picker.open(Purpose::Background, controls);
        }
        if background.is_some() && ui.button("Remove").clicked() {
            background = None;
        }
    });
    if let Some(background) = &mut background {
        let mut width = background.width;
        form(ui, "background", |ui| {
            _ = row(ui, "Its real width", "How wide the picture is on the table", |ui| widgets::length(ui, &mut width))
        });
        if width > Length::default() {
            background.width = width;
        }
        let picture = controls.model.scene.backdrop_bounds();
        let tooltip = "Covers the picture with cells; then line them up with Align grid";
        if !table.board().is_area_map()
            && !picture.is_empty()
            && ui.button("Lay the grid over it").on_hover_text(tooltip).clicked()
        {
            controls.edit(Edit::Board(board_over(table, picture)));
            controls.view.is_fitted = true;
            *tool = Tool::Align;
        }
    }
    controls.edit_if_changed(&table.scenario().background, background, Edit::Background);
}

fn board_over(table: &Table, picture: Bounds) -> BoardSpec {
    let (angle, center) = match table.scenario().board.shape {
        Some(Shape::Fit { angle, center, .. }) => (angle, center),
        _ => Default::default(),
    };
    let far = picture.max + table.board().origin();
    let shape =
        Shape::Fit { width: Length::from_mm(far.x.round()), height: Length::from_mm(far.y.round()), angle, center };
    BoardSpec { shape: Some(shape), ..table.scenario().board.clone() }
}
