//! Headings, hints and the rows of a form.

use super::form_parts::anchored;
use super::wording::refusal;
use super::{paint, theme};
use crate::color::Color;
use crate::draw::{Drawing, Face, Path, palette};
use crate::game::Table;
use crate::geometry::point;
use crate::rules::SideId;
use bevy_egui::egui::{self, Button, Color32, Grid, Rect, RichText, Ui, style::ScrollAnimation};
use std::fmt::Display;

pub fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).family(theme::family(Face::Bold))
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(4.0);
    ui.separator();
    ui.label(bold(title));
}

#[derive(Clone, Copy, PartialEq)]
enum Start {
    Closed,
    Open,
    /// However the user left it.
    OpenedNow,
}

/// Opening it scrolls its content into view, down to `depth` below its title. Returns where its title is.
fn titled_fold(ui: &mut Ui, title: &str, start: Start, depth: f32, content: impl FnOnce(&mut Ui)) -> Rect {
    ui.separator();
    // egui gives the bodies of neighbouring folds one id, which fields that are named alike would then share.
    let content = |ui: &mut Ui| anchored(ui, title, content);
    let fold = egui::CollapsingHeader::new(bold(title))
        .default_open(start == Start::Open)
        .open((start == Start::OpenedNow).then_some(true))
        .show_unindented(ui, content);
    let header = fold.header_response;
    if let Some(body) = fold.body_response.filter(|_| header.clicked() || start == Start::OpenedNow) {
        let shown = header.rect.union(body.rect).with_max_y(body.rect.bottom().min(header.rect.top() + depth));
        ui.scroll_to_rect_animation(shown, None, ScrollAnimation::none());
    }
    header.rect
}

pub fn fold(ui: &mut Ui, title: &str, is_open: bool, content: impl FnOnce(&mut Ui)) {
    titled_fold(ui, title, if is_open { Start::Open } else { Start::Closed }, f32::INFINITY, content);
}

/// A closed fold that a button elsewhere can open.
pub fn fold_opened_by(ui: &mut Ui, title: &str, opens: bool, content: impl FnOnce(&mut Ui)) {
    titled_fold(ui, title, if opens { Start::OpenedNow } else { Start::Closed }, f32::INFINITY, content);
}

/// A closed fold with a word at its right about what is set inside.
pub fn noted_fold(ui: &mut Ui, title: &str, note: &str, content: impl FnOnce(&mut Ui)) {
    fold_with_note(ui, title, note, f32::INFINITY, content);
}

/// A noted fold that continues a form. Opening it leaves half of the view to the rows above.
pub fn further_fold(ui: &mut Ui, title: &str, note: &str, content: impl FnOnce(&mut Ui)) {
    fold_with_note(ui, title, note, 0.5 * ui.clip_rect().height(), content);
}

fn fold_with_note(ui: &mut Ui, title: &str, note: &str, depth: f32, content: impl FnOnce(&mut Ui)) {
    let right = ui.available_rect_before_wrap().right() - 4.0;
    let header = titled_fold(ui, title, Start::Closed, depth, content);
    let font = egui::TextStyle::Small.resolve(ui.style());
    let color = ui.visuals().weak_text_color();
    ui.painter().text(egui::pos2(right, header.center().y), egui::Align2::RIGHT_CENTER, note, font, color);
}

pub fn hint(ui: &mut Ui, text: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(text).small().weak()).wrap());
}

/// What a form says, as a rulebook would put it.
pub fn read_back(ui: &mut Ui, text: &str) {
    let frame = egui::Frame::new().fill(ui.visuals().panel_fill.lerp_to_gamma(ui.visuals().selection.bg_fill, 0.4));
    frame.corner_radius(4).inner_margin(egui::Margin::symmetric(6, 4)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(egui::Label::new(RichText::new(text).small()).wrap());
    });
}

/// Something to know before trusting what is under it, with `buttons` beside it.
pub fn notice_bar(ui: &mut Ui, text: &str, buttons: impl FnOnce(&mut Ui)) {
    let fill = ui.visuals().panel_fill.lerp_to_gamma(paint::color(palette::SELECTION), 0.25);
    egui::Frame::new().fill(fill).corner_radius(4).inner_margin(egui::Margin::symmetric(8, 4)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_wrapped(|ui| {
            ui.label(bold(text));
            buttons(ui);
        });
    });
}

pub fn trouble(ui: &mut Ui, text: impl Display) {
    ui.add(egui::Label::new(RichText::new(refusal(text)).color(ui.visuals().error_fg_color)).wrap());
}

/// The button that does what a panel or a dialog is for.
pub fn main_button(text: &str) -> Button<'static> {
    Button::new(bold(text).color(Color32::WHITE)).fill(theme::ACCENT)
}

/// While it is disabled it is a plain button, since faded white on faded blue cannot be read.
pub fn main_button_if(ui: &mut Ui, is_enabled: bool, text: &str) -> egui::Response {
    ui.add_enabled(is_enabled, if is_enabled { main_button(text) } else { Button::new(bold(text)) })
}

/// On one line.
pub fn width_of(ui: &Ui, text: RichText) -> f32 {
    let wrap = Some(egui::TextWrapMode::Extend);
    egui::WidgetText::from(text).into_galley(ui, wrap, f32::INFINITY, egui::TextStyle::Body).size().x
}

/// Labels on the left and fields on the right.
pub fn form(ui: &mut Ui, name: impl std::hash::Hash + std::fmt::Debug, rows: impl FnOnce(&mut Ui)) {
    Grid::new(name).num_columns(2).min_col_width(88.0).spacing([8.0, 5.0]).show(ui, rows);
}

pub fn row<T>(ui: &mut Ui, label: &str, tooltip: &str, field: impl FnOnce(&mut Ui) -> T) -> T {
    let response = ui.label(label);
    if !tooltip.is_empty() {
        response.on_hover_text(tooltip);
    }
    let inner = ui.push_id(label, |ui| ui.horizontal(field).inner).inner;
    ui.end_row();
    inner
}

/// A board with no units has no sides, and so no dot.
pub fn side_dot(ui: &mut Ui, table: &Table, side: SideId) {
    if side.0 < table.sides().len() {
        dot(ui, palette::side(table, side));
    }
}

pub fn dot(ui: &mut Ui, color: Color) {
    let mut dot = Drawing::default();
    dot.fill(Path::of_circle(point(0.5, 0.5), 0.5), color);
    paint::icon(ui, &dot, 13.0);
}
