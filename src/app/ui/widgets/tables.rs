//! Forms with a row for each of several things and a column for each of their values.

use super::fields::typed;
use crate::rules::Cost;
use bevy_egui::egui::{Align, Button, Grid, Layout, RichText, Ui, WidgetInfo, WidgetType, vec2};

pub const ROW_HEIGHT: f32 = 20.0;

/// One cell of a row. A fixed width keeps the header and the rows in line.
pub fn column(ui: &mut Ui, width: f32, side: Align, content: impl FnOnce(&mut Ui)) {
    let layout =
        if side == Align::Min { Layout::left_to_right(Align::Center) } else { Layout::right_to_left(Align::Center) };
    ui.allocate_ui_with_layout(vec2(width, ROW_HEIGHT), layout, |ui| {
        ui.set_min_width(width);
        content(ui);
    });
}

pub fn table_grid(ui: &mut Ui, name: &str, rows: impl FnOnce(&mut Ui)) {
    ui.push_id(name, |ui| {
        ui.spacing_mut().button_padding.x = 3.0;
        Grid::new(name).min_col_width(0.0).spacing([6.0, 3.0]).show(ui, rows);
    });
}

/// Each is a label and its tooltip.
pub fn column_headings(ui: &mut Ui, headings: &[(&str, &str)]) {
    for &(label, tooltip) in headings {
        let response = ui.label(RichText::new(label).small().weak());
        if !tooltip.is_empty() {
            response.on_hover_text(tooltip);
        }
    }
    ui.end_row();
}

pub fn narrow_cost(ui: &mut Ui, cost: &mut Cost) {
    // A grid gives a field no more room than its column had before.
    ui.scope(|ui| {
        ui.set_width(36.0);
        typed(ui, cost, cost.exact_text(), 36.0);
    });
}

/// A tick box whose `meaning` is read out, and shown only on hovering.
pub fn tick(ui: &mut Ui, is_on: &mut bool, meaning: &str) {
    let response = ui.checkbox(is_on, "").on_hover_text(meaning);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *is_on, meaning));
}

/// Whether it was clicked. It keeps its place while hidden, so that the fields after it keep the keyboard.
pub fn go_back(ui: &mut Ui, is_shown: bool, tooltip: &str) -> bool {
    ui.scope(|ui| is_shown && ui.add(Button::new("↺")).on_hover_text(tooltip).clicked()).inner
}

/// Whether it was clicked. Its `meaning` is read out, and shown on hovering.
pub fn icon_button(ui: &mut Ui, icon: &str, is_enabled: bool, meaning: &str) -> bool {
    let response = ui.add_enabled(is_enabled, Button::new(icon).small().min_size([20.0, 0.0].into()));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, meaning));
    response.on_hover_text(meaning).clicked()
}
