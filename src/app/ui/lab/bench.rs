//! The two diagrams, and the ranking under them.

use super::ranking;
use super::results::Results;
use super::settings::Half;
use super::state::Lab;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{self, Same, choice, hint};
use crate::draw::{Diagram, Drawing};
use crate::game::Table;
use crate::geometry::{Bounds, Point, point};
use crate::grid::{Board, TilingKind};
use bevy_egui::egui::{self, Align, Layout, Ui};

/// For the choices over the diagrams, and the key and a few rows of the table under them.
const ROOM_FOR_TEXT: f32 = 210.0;
/// With less room beside the table, the notes go above it.
const NARROWEST_NOTES: f32 = 200.0;

pub fn show(ui: &mut Ui, controls: &Controls, lab: &mut Lab) {
    let Some(results) = lab.results(controls) else {
        hint(ui, "Counting…");
        return;
    };
    let boards = lab.follow(controls);
    let height = (ui.available_height() - ROOM_FOR_TEXT).max(200.0);
    let view = Bounds::sized(Point::ZERO, point(1.0, Diagram::HEIGHT)).grown(0.02);
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (half, ui) in columns.iter_mut().enumerate() {
            let usual = ["The usual rule", "Your rule"][half];
            choices(ui, controls.table(), &boards[half], &mut lab.settings.halves[half], usual);
            if let Err(error) = &results.surveys[half] {
                widgets::trouble(ui, error);
                continue;
            }
            let room = egui::vec2(ui.available_width(), height);
            let drawn = results.clone();
            let draw = move || diagram(&drawn, half);
            lab.previews[half].show(ui, &controls.model.waker, Same(results.clone()), view, room, draw);
        }
    });
    hint(ui, results.key.join("  "));
    ui.separator();
    if ui.available_width() < ranking::WIDTH + NARROWEST_NOTES {
        notes(ui, &results);
        ranking::show(ui, &results, lab);
        return;
    }
    let table_size = egui::vec2(ranking::WIDTH, ui.available_height());
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(table_size, Layout::top_down(Align::Min), |ui| ranking::show(ui, &results, lab));
        ui.vertical(|ui| egui::ScrollArea::vertical().id_salt("notes").show(ui, |ui| notes(ui, &results)));
    });
}

fn notes(ui: &mut Ui, results: &Results) {
    for note in &results.notes {
        hint(ui, widgets::as_in_forms(note));
    }
}

fn choices(ui: &mut Ui, table: &Table, board: &Board, half: &mut Half, usual: &str) {
    ui.horizontal(|ui| {
        widgets::rule(ui, table, board.tiling(), &mut half.rule, Some(usual));
        ui.label("on");
        let others = TilingKind::all().into_iter().map(|kind| (Some(kind.clone()), kind.title()));
        choice(ui, &mut half.tiling, std::iter::once((None, "This board".to_owned())).chain(others));
    });
}

fn diagram(results: &Results, half: usize) -> Drawing {
    let Ok(survey) = &results.surveys[half] else { return Drawing::default() };
    let settings = &results.settings;
    let against = results.surveys[1 - half].as_ref().ok().filter(|_| settings.is_one_tiling());
    let extent = Diagram::extent_of(results.surveys.iter().flatten());
    Diagram { survey, bands: &settings.allowances.bands(), shading: settings.shading, against, extent }.draw()
}
