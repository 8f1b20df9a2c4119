//! The print on the counters, and the full names of those under the pointer.

use super::controls::Controls;
use super::widgets::paint;
use crate::color::Color;
use crate::draw::{Counter, Drawing, Ink, Text, palette};
use crate::geometry::point;
use crate::names;
use crate::scenario::CounterLook;
use bevy_egui::egui::Painter;

/// In points on the screen.
const NAME_SIZE: f64 = 12.0;
/// Below this height a counter's wording is cut short.
const LEGIBLE_PIXELS: f64 = 7.5;
const MOST_NAMES: usize = 8;

/// Text lies over every mesh, so a counter under another gets none.
pub fn paint_faces(painter: &Painter, controls: &Controls, counters: &[Counter]) {
    let view = &controls.model.view;
    let to_screen = view.to_screen();
    let legible_mm = Some(LEGIBLE_PIXELS / (to_screen.scale() * view.pixels_per_point));
    for mut counter in counters.iter().copied().filter(|counter| !counter.is_covered) {
        counter.legible_mm = legible_mm;
        paint::texts(painter, &counter.draw(Ink::Color), to_screen);
    }
}

/// Above the cell, a plate for each unit in it. Discs have theirs all the time.
pub fn hovered_names(controls: &Controls, counters: &[Counter]) -> Drawing {
    let model = controls.model;
    let table = &model.scene.table;
    let mut plates = Drawing::default();
    let Some(cell) = model.pointer.cell.and_then(|cell| table.board().at(cell)) else { return plates };
    let is_named = |counter: &&Counter| counter.look != CounterLook::Discs && table.piece(counter.unit()).cell == cell;
    let stack: Vec<&Counter> = counters.iter().filter(is_named).take(MOST_NAMES).collect();
    // The rose of a selected unit is there to be clicked.
    let clearance = |counter: &Counter| if model.focus.selection.contains(&counter.unit()) { 1.9 } else { 1.2 };
    let top =
        stack.iter().map(|counter| counter.center.y - clearance(counter) * counter.radius).fold(f64::MAX, f64::min);
    let size = NAME_SIZE / model.view.to_screen().scale();
    for (line, counter) in stack.iter().enumerate() {
        let at = point(table.board().seat(cell).0.x, top - size * (0.7 + 1.35 * line as f64));
        let name = names::clipped(&table.unit(counter.unit()).name);
        plates.plate(Text::new(name, at, size, Color::WHITE), palette::INK);
    }
    plates
}
