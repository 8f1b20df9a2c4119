//! The fields for printing the board.

use super::settings::PrintSettings;
use crate::app::ui::numbering_form;
use crate::app::ui::widgets::{self, choice, form, optional, row};
use crate::draw::{Finish, Ink, Style, palette};
use crate::geometry::Length;
use crate::grid::{BoardSpec, LabelStyle};
use crate::print::{Format, Paper};
use bevy_egui::egui::{self, Ui};

pub fn show(ui: &mut Ui, settings: &mut PrintSettings, usual_title: &str, board: &BoardSpec) {
    form(ui, "board", |ui| style_rows(ui, settings));
    let PrintSettings { poster, style, with_overlays, .. } = settings;
    if poster.paper != Paper::Board {
        ui.checkbox(&mut poster.fit, "Shrink to one page");
        ui.add_enabled(!poster.fit, egui::Checkbox::new(&mut poster.guide, "Assembly map first"));
    }
    ui.checkbox(&mut style.units, "Units");
    ui.checkbox(with_overlays, "Overlays, as on screen").on_hover_text("Such as the selected unit's reach and arc");
    ui.checkbox(&mut poster.legend, "Legend");
    ui.horizontal(|ui| {
        optional(ui, "Title", &mut poster.title, usual_title.to_owned(), |ui, title| _ = ui.text_edit_singleline(title))
    });
    widgets::fold(ui, "Lines and numbering", false, |ui| {
        form(ui, "lines", |ui| {
            line_rows(ui, style);
            numbering_rows(ui, style, board);
        });
    });
}

fn style_rows(ui: &mut Ui, settings: &mut PrintSettings) {
    let PrintSettings { poster, style, format, pixels_per_cell, .. } = settings;
    if *format == Format::Png {
        row(ui, "Pixels a cell", "For a virtual tabletop", |ui| {
            optional(ui, "", pixels_per_cell, 70.0, |ui, pixels| _ = widgets::number(ui, pixels, 4.0..=1000.0))
        });
    }
    if poster.paper != Paper::Board {
        row(ui, "Overlap", "How much two neighbouring sheets both print", |ui| {
            widgets::length(ui, &mut poster.overlap)
        });
    }
    let finishes = [
        (Finish::Atlas, "Atlas"),
        (Finish::Flat, "Flat colours"),
        (Finish::Saver, "Ink saver"),
        (Finish::Lines, "Lines only"),
        (Finish::Corners, "Corner marks only"),
        (Finish::Stencil, "Repeating stencil"),
    ];
    let others = finishes.map(|(finish, name)| ((finish.ink(), finish.map()), name));
    let mut chosen = (style.ink, style.map);
    row(ui, "Style", "", |ui| {
        choice(ui, &mut chosen, [((Ink::Color, None), "As on screen")].into_iter().chain(others))
    });
    (style.ink, style.map) = chosen;
    row(ui, "Labels", "", |ui| widgets::label_choice(ui, style.labels.get_or_insert(LabelStyle::Off)));
}

fn line_rows(ui: &mut Ui, style: &mut Style) {
    row(ui, "Line width", "", |ui| {
        optional(ui, "", &mut style.line_width, Length::from_mm(0.3), |ui, width| _ = widgets::length(ui, width))
    });
    row(ui, "Line colour", "", |ui| widgets::color(ui, &mut style.line_color, palette::GRID));
    row(ui, "Centre dots", "", |ui| ui.checkbox(&mut style.center_dots, ""));
}

fn numbering_rows(ui: &mut Ui, style: &mut Style, board: &BoardSpec) {
    if board.areas.is_empty() {
        let labels = style.labels.unwrap_or(board.labels);
        numbering_form::rows(ui, labels, style.numbering.get_or_insert(board.numbering), board.straight_lines());
    }
}
