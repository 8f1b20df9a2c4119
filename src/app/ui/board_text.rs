//! The text on the board and the wind beside it, which the meshes leave out.

use super::controls::Controls;
use super::counter_text;
use super::widgets::paint;
use crate::draw::{Counter, Drawing};
use crate::geometry::Bounds;
use crate::grid::CellId;
use bevy_egui::egui::Painter;
use rustc_hash::FxHashSet;

/// How wide a cell must be, in pixels, to show each kind of text.
const FOR_NUMBERS: f64 = 3.0 * paint::SMALLEST_TEXT;
const FOR_LABELS: f64 = 5.0 * paint::SMALLEST_TEXT;
const FOR_NAMES: f64 = 34.0;

pub fn paint(painter: &Painter, controls: &Controls) {
    let model = controls.model;
    let to_screen = model.view.to_screen();
    paint::drawing(painter, &model.scene.wind_rose(), to_screen);
    let pixels_per_mm = to_screen.scale() * model.view.pixels_per_point;
    let cell_pixels = controls.table().board().mark_width() * pixels_per_mm;
    if cell_pixels < FOR_NUMBERS {
        return;
    }
    let visible = model.view.visible();
    let mut counters = model.counters.on(&model.scene);
    counters.retain(|counter| Bounds::around(counter.center, 3.0 * counter.radius).meets(visible));
    paint_cells(painter, controls, &counters, cell_pixels > FOR_LABELS);

    counter_text::paint_faces(painter, controls, &counters);
    for objectives in &model.objectives {
        paint::drawing(painter, &objectives.flags, to_screen);
    }

    let shows_names = controls.preferences.show.names && cell_pixels > FOR_NAMES;
    let mut plates = Drawing::default();
    for absentees in &model.absentees {
        plates.append(absentees.plates.clone());
    }
    for counter in &counters {
        // The rose of a selected unit is there to be clicked, and its name is in the panel.
        if shows_names && !model.focus.selection.contains(&counter.unit()) {
            plates.append(counter.name_plate());
        }
    }
    paint::drawing(painter, &paint::legible_plates(plates, pixels_per_mm), to_screen);
    if controls.preferences.show.names {
        paint::drawing(painter, &counter_text::hovered_names(controls, &counters), to_screen);
    }
}

/// Text is painted over the meshes, so there is none in a cell that a counter is on or is passing through.
fn paint_cells(painter: &Painter, controls: &Controls, counters: &[Counter], with_labels: bool) {
    let model = controls.model;
    let scene = &model.scene;
    let board = scene.table.board();
    let to_screen = model.view.to_screen();
    let taken: FxHashSet<CellId> = counters.iter().filter_map(|counter| board.pick(counter.center)).collect();
    let mut cells = board.cells_over(model.view.visible());
    cells.retain(|cell| !model.hover.covered.contains(cell));
    let (mut free, held): (Vec<_>, Vec<_>) = cells.into_iter().partition(|cell| !taken.contains(cell));
    paint::texts(painter, &scene.overlay_numbers(&free), to_screen);
    paint::drawing(painter, &scene.height_numbers(&free), to_screen);
    if with_labels {
        free.retain(|cell| !scene.overlay.facings.contains_key(cell));
        if board.is_area_map() {
            free.extend(held);
        }
        let smallest = (paint::SMALLEST_TEXT + 1.0) / (to_screen.scale() * model.view.pixels_per_point);
        paint::drawing(painter, &scene.legible_labels(&free, smallest, 16.0 / to_screen.scale()), to_screen);
    }
}
