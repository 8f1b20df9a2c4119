//! Where units go and where they fall: a heat map of each of two variants, and one of the difference.

use super::charts::tooltip;
use super::findings::Findings;
use super::heat_sheet::{Choices, Measure, Sheet};
use super::tiles::{self, Pictured};
use crate::app::platform::Waker;
use crate::app::ui::widgets::{Computed, Preview, Same, bold, choice, hint, paint};
use crate::color::Color;
use crate::draw::HeatScale;
use crate::geometry::{Bounds, Transform};
use bevy_egui::egui::{self, Align, Label, Layout, Rect, Sense, Ui, UiBuilder, vec2};
use std::sync::Arc;

const KEY_WIDTH: f32 = 330.0;
const ONE_ROW_OF_CHOICES: f32 = 840.0;
const TITLE_HEIGHT: f32 = 22.0;
/// For the keys and the line under them.
const FOOT_HEIGHT: f32 = 96.0;
/// The least height that holds one key over the other.
const KEYS_IN_A_COLUMN: f32 = 200.0;

#[derive(Default)]
pub struct HeatPage {
    choices: Choices,
    /// The one map that has all the room, by its place.
    enlarged: Option<usize>,
    pictured: Pictured,
    sheet: Computed<(Same<Findings>, Choices), Arc<Sheet>>,
    previews: [Preview<Same<Sheet>>; 3],
    /// The places of the maps that were last shown.
    shown: Vec<usize>,
}

impl HeatPage {
    pub fn show(&mut self, ui: &mut Ui, waker: &Waker, latest: &Arc<Findings>) {
        let is_painting = self.sheet.is_behind() || self.shown.iter().any(|&place| self.previews[place].is_behind());
        let findings = self.pictured.follow(latest, is_painting);
        let count = findings.results.variants.len();
        if count <= 2 || self.choices.pair.iter().any(|&place| place >= count) {
            self.choices.pair = [0, 1.min(count - 1)];
        }
        let is_narrow = ui.available_width() < ONE_ROW_OF_CHOICES;
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.choices.measure, Measure::Visits, "Where units go");
            ui.selectable_value(&mut self.choices.measure, Measure::Losses, "Where they fall");
            if count > 2 && !is_narrow {
                ui.add_space(12.0);
                self.choose_pair(ui, &findings);
            }
            self.choose_enlarged(ui);
        });
        if count > 2 && is_narrow {
            ui.horizontal(|ui| self.choose_pair(ui, &findings));
        }
        let choices = self.choices;
        if !choices.pair.iter().all(|&place| tiles::can_be_drawn(ui, &findings.results.variants[place])) {
            return;
        }
        self.sheet
            .update(waker, (Same(findings.clone()), choices), |_| move || Arc::new(Sheet::new(findings, choices)));
        let Some(sheet) = self.sheet.latest().cloned() else { return };
        self.enlarged.take_if(|place| *place >= sheet.maps.len());
        self.shown = self.enlarged.map_or((0..sheet.maps.len()).collect(), |place| vec![place]);

        self.maps(ui, waker, &sheet);
    }

    fn maps(&mut self, ui: &mut Ui, waker: &Waker, sheet: &Arc<Sheet>) {
        let shown = self.shown.clone();
        let largest = sheet.maps.iter().map(|map| map.heat.bounds()).fold(Bounds::EMPTY, Bounds::union);
        let (frames, for_keys) = arranged(ui.available_rect_before_wrap(), shown.len(), largest);
        for (&place, frame) in shown.iter().zip(frames) {
            let builder = UiBuilder::new().max_rect(frame).layout(Layout::top_down(Align::Center));
            ui.scope_builder(builder, |ui| self.map(ui, waker, sheet, place));
        }
        ui.scope_builder(UiBuilder::new().max_rect(for_keys), |ui| keys(ui, sheet, &shown));
    }

    fn choose_pair(&mut self, ui: &mut Ui, findings: &Findings) {
        tiles::variant_choice(ui, &findings.results, &mut self.choices.pair[0]);
        ui.label("against");
        tiles::variant_choice(ui, &findings.results, &mut self.choices.pair[1]);
    }

    fn choose_enlarged(&mut self, ui: &mut Ui) {
        if let Some(sheet) = self.sheet.latest().filter(|sheet| sheet.maps.len() > 1) {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let alone = sheet.maps.iter().enumerate().map(|(place, map)| (Some(place), map.title.as_str()));
                choice(ui, &mut self.enlarged, [(None, "Side by side")].into_iter().chain(alone));
            });
        }
    }

    fn map(&mut self, ui: &mut Ui, waker: &Waker, sheet: &Arc<Sheet>, place: usize) {
        let map = &sheet.maps[place];
        ui.add(Label::new(bold(&map.title)).truncate());
        let drawn = sheet.clone();
        let draw = move || drawn.maps[place].heat.draw(&drawn.maps[place].scale);
        let hovered =
            self.previews[place].show(ui, waker, Same(sheet.clone()), map.heat.bounds(), ui.available_size(), draw);
        if let Some(cell) = hovered.and_then(|at| map.heat.table().board().pick(at)) {
            tooltip(ui, sheet.figures_in(map, cell));
        }
        if hovered.is_some() && sheet.maps.len() > 1 && ui.input(|input| input.pointer.primary_clicked()) {
            self.enlarged = self.enlarged.is_none().then_some(place);
            ui.ctx().request_repaint();
        }
    }
}

/// The frames of the maps, and the room for the keys: under them, or in the fourth quarter if that makes them larger.
fn arranged(room: Rect, count: usize, board: Bounds) -> (Vec<Rect>, Rect) {
    let over_keys = tiles::frames(room.with_max_y(room.bottom() - FOOT_HEIGHT), count, board, TITLE_HEIGHT);
    let mut with_keys = tiles::frames(room, count + 1, board, TITLE_HEIGHT);
    let last = with_keys.pop().unwrap_or(room);
    if count == 3 && last.height() > over_keys[0].height() && last.height() > KEYS_IN_A_COLUMN {
        return (with_keys, last.with_min_y(last.top() + TITLE_HEIGHT).shrink2(vec2(0.08 * last.width(), 0.0)));
    }
    let foot = room.with_min_y(over_keys[count - 1].bottom() + 8.0);
    (over_keys, foot)
}

/// Those of the maps at the places `shown`.
fn keys(ui: &mut Ui, sheet: &Sheet, shown: &[usize]) {
    let is_in_a_row = ui.available_height() < KEYS_IN_A_COLUMN - TITLE_HEIGHT || ui.available_width() > 2.0 * KEY_WIDTH;
    let width = KEY_WIDTH.min(if is_in_a_row { ui.available_width() / 2.0 - 16.0 } else { ui.available_width() });
    let difference = sheet.maps.get(2).filter(|_| shown.contains(&2));
    let layout = if is_in_a_row { Layout::left_to_right(Align::Min) } else { Layout::top_down(Align::Min) };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout, |ui| {
        ui.spacing_mut().item_spacing.x = 24.0;
        if shown != [2] {
            key(ui, width, &format!("{} in a cell, in a game", sheet.measure.meaning()), &sheet.maps[0].scale);
        }
        if let Some(difference) = difference {
            ui.add_space(6.0);
            key(ui, width, &format!("Less (purple) or more (orange) in {}", sheet.maps[1].title), &difference.scale);
        }
    });
    let mut note = "Dots are where units start, and frames are objectives.".to_owned();
    let grid = |place: usize| &sheet.maps[place].heat.table().scenario().board;
    if sheet.maps.len() == 2 {
        note += " These boards are not the same ground, so there is no map of the difference.";
    } else if difference.is_some() && grid(0) != grid(1) {
        note += " Pale differences may be chance. A cell of the first grid is shared among those that it overlaps.";
    } else if difference.is_some() {
        note += " Pale differences may be chance.";
    }
    if sheet.maps.len() > 1 {
        note += if shown.len() > 1 { " Click a map to enlarge it." } else { " Click the map to see them all." };
    }
    hint(ui, note);
}

fn key(ui: &mut Ui, width: f32, title: &str, scale: &HeatScale) {
    ui.vertical(|ui| {
        ui.set_width(width);
        ui.add(Label::new(egui::RichText::new(title).small()).truncate());
        let (rect, _) = ui.allocate_exact_size(vec2(width, width * HeatScale::KEY_HEIGHT as f32), Sense::hover());
        let ink = Color(ui.visuals().text_color().to_array());
        paint::drawing(ui.painter(), &scale.key(width.into(), ink), Transform::moving(paint::at(rect.min)));
    });
}
