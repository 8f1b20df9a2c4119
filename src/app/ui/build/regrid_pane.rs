//! What the board dialog shows once another tiling is chosen: both boards, and all that would change its meaning.

use super::board_preview::{BoardPreview, facts, view_of};
use crate::app::platform::Waker;
use crate::app::ui::widgets::as_in_forms;
use crate::app::ui::widgets::{self, Computed, Same, bold, hint, row};
use crate::error::Result;
use crate::game::Table;
use crate::geometry::Length;
use crate::grid::{BoardSpec, TilingKind};
use crate::regrid::{Regridded, Target, regrid};
use crate::scenario::Scenario;
use bevy_egui::egui::{self, Ui};

const PICTURE: egui::Vec2 = egui::vec2(300.0, 215.0);
const NOTES_HEIGHT: f32 = 175.0;
const MOST_NOTES_LISTED: usize = 200;
/// What the pane needs, beside the dialog's fields.
pub const WIDTH: f32 = 2.0 * PICTURE.x + 40.0;

#[derive(Default)]
pub struct RegridPane {
    /// `None` keeps the length of an edge step.
    cell_size: Option<Length>,
    trial: Computed<(Target, Same<Scenario>), Result<Regridded>>,
    previews: [BoardPreview; 2],
}

impl RegridPane {
    /// Only once it is on show, so that nobody agrees to notes that they could not have read.
    pub fn outcome(&self) -> Option<&Regridded> {
        self.trial.current()?.as_ref().ok()
    }

    pub fn size_rows(&mut self, ui: &mut Ui, old: &Table) {
        let tried = self.trial.latest().and_then(|trial| trial.as_ref().ok());
        let exact = tried.map_or(old, |tried| &tried.table).scenario().board.cell_size;
        let mut size = self.cell_size.unwrap_or(Length::from_mm((exact.mm() * 10.0).round() / 10.0));
        let mut keeps_step = self.cell_size.is_none();
        let why = "So that allowances and ranges cover the same ground";
        row(ui, "An edge step", why, |ui| ui.checkbox(&mut keeps_step, "Keeps its length"));
        row(ui, "Cell size", "The field keeps its size, so smaller cells are more cells", |ui| {
            ui.add_enabled_ui(!keeps_step, |ui| widgets::length(ui, &mut size))
        });
        self.cell_size = (!keeps_step).then_some(size);
    }

    pub fn show(&mut self, ui: &mut Ui, waker: &Waker, old: &Table, spec: &BoardSpec, has_game: bool) {
        let Some(tiling) = spec.tiling.clone() else { return };
        let target = Target { tiling, cell_size: self.cell_size, play_on: Some(spec.play_on) };
        self.trial.update(waker, (target, Same(old.scenario().clone())), |(target, _)| {
            let old = old.clone();
            let target = target.clone();
            move || regrid(&old, &target)
        });
        match self.trial.latest() {
            Some(Ok(Regridded { table, notes })) => {
                both_boards(ui, waker, &mut self.previews, [old, table]);
                list(ui, notes, has_game);
            }
            Some(Err(error)) => widgets::trouble(ui, error),
            None => hint(ui, "Laying the field on the new grid…"),
        }
    }
}

/// At one scale, and of large boards the same corner.
fn both_boards(ui: &mut Ui, waker: &Waker, previews: &mut [BoardPreview; 2], tables: [&Table; 2]) {
    let [old_view, new_view] = tables.map(view_of);
    let is_whole = old_view == tables[0].board().bounds() && new_view == tables[1].board().bounds();
    let view = if is_whole { old_view.union(new_view) } else { old_view.intersection(new_view) };
    ui.columns(2, |columns| {
        for (((ui, preview), table), when) in columns.iter_mut().zip(previews).zip(tables).zip(["Now", "After"]) {
            let tiling = table.scenario().board.tiling.as_ref().map_or("Areas".to_owned(), TilingKind::title);
            // A column alone would justify its text.
            ui.vertical(|ui| {
                ui.set_max_width(PICTURE.x);
                ui.label(bold(format!("{when}: {tiling}")));
                preview.show(ui, waker, table, view, PICTURE);
                facts(ui, table);
            });
        }
    });
}

fn list(ui: &mut Ui, notes: &[String], has_game: bool) {
    widgets::section(ui, "What changes");
    let area = egui::ScrollArea::vertical().min_scrolled_height(NOTES_HEIGHT).max_height(NOTES_HEIGHT);
    area.auto_shrink(false).show(ui, |ui| {
        if has_game {
            widgets::trouble(ui, "The game in progress starts again. Undo brings it back.");
        } else if notes.is_empty() {
            ui.label("Nothing but the cells.");
        }
        for note in notes.iter().take(MOST_NOTES_LISTED) {
            ui.add(egui::Label::new(format!("• {}", as_in_forms(note))).wrap());
        }
        if notes.len() > MOST_NOTES_LISTED {
            hint(ui, format!("And {} more.", notes.len() - MOST_NOTES_LISTED));
        }
    });
}
