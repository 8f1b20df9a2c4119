//! The dialog itself: its tabs, its pages and its buttons.

use super::pieces::What;
use super::settings::{PrintSettings, Printout};
use super::{board_fields, paper_fields, piece_fields};
use crate::app::platform::{Waker, disk};
use crate::app::ui::controls::{Controls, Model};
use crate::app::ui::picker::{Picked, Picker, Purpose};
use crate::app::ui::widgets::{self, Computed, Preview, Same, bold, form};
use crate::draw::{Drawing, Overlay, Picture, Scene, UnitPictures};
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};
use crate::grid::LabelStyle;
use crate::print::{Format, Pages, Paper};
use crate::scenario::Scenario;
use bevy_egui::egui::{self, Button, Ui};

const WARNING_HEIGHT: f32 = 36.0;

/// All that may change while the dialog is open. The file may be reloaded, and an overlay or a picture may arrive.
#[derive(PartialEq)]
struct PrintInputs {
    settings: PrintSettings,
    scenario: Same<Scenario>,
    overlay: Same<Overlay>,
    background: Option<Same<Picture>>,
    unit_pictures: Same<UnitPictures>,
}

#[derive(Default)]
pub struct PrintDialog {
    pub is_open: bool,
    settings: PrintSettings,
    printout: Computed<PrintInputs, Result<Printout>>,
    /// Why pictures could not be added. It is shown while the settings stay as they were.
    picture_error: Option<(PrintSettings, Error)>,
    page: usize,
    preview: Preview<(Same<Pages>, usize)>,
}

impl PrintDialog {
    pub fn open(&mut self, controls: &Controls) {
        let board = &controls.table().scenario().board;
        let mut settings = self.settings.clone();
        settings.style.labels = Some(board.labels);
        settings.style.numbering = Some(board.numbering);
        if controls.table().board().is_area_map() {
            settings.style.labels = Some(LabelStyle::A1);
        }
        if settings.format == Format::Pdf {
            settings.poster.paper = controls.preferences.paper.parse().unwrap_or(Paper::A4);
        }
        settings.pieces.counter_size = crate::print::usual_counter_size(controls.table());
        settings.pieces.shows_losses = false;
        settings.pieces.only = None;
        settings.pieces.look = None;
        settings.is_paper_typed = false;
        *self = Self { is_open: true, settings, ..Self::default() };
    }

    pub fn take_picked(&mut self, picked: Picked) {
        match picked {
            Picked::Rivals(_) => {}
            Picked::ExportName => self.is_open = false,
            Picked::TilePictures(side, paths) => match disk::read_pictures(&paths) {
                Ok(pictures) => self.settings.pieces.pictures[side].extend(pictures.into_iter().map(Same)),
                Err(error) => self.picture_error = Some((self.settings.clone(), error)),
            },
        }
    }

    pub fn show(&mut self, context: &egui::Context, controls: &mut Controls, picker: &mut Picker) {
        if !self.is_open || picker.is_open() {
            return;
        }
        let modal = egui::Modal::new("print".into()).frame(widgets::dialog_frame(context)).show(context, |ui| {
            ui.set_width((context.viewport_rect().width() - 80.0).min(900.0));
            self.content(ui, controls, picker);
            let has_failed = self.picture_error.is_some() || self.printout.latest().is_some_and(Result::is_err);
            let is_loading = controls.model.backdrop.is_loading || controls.model.unit_sprites.is_loading;
            widgets::accept_or_close(ui, "Export…", !has_failed && !is_loading, "Close")
        });
        let [is_accepted, is_closed] = modal.inner;
        if is_accepted && let Some(purpose) = self.export(controls.model) {
            picker.open(purpose, controls);
        }
        self.is_open = !is_closed && !widgets::is_escaped(&modal);
    }

    fn content(&mut self, ui: &mut Ui, controls: &mut Controls, picker: &mut Picker) {
        let height = (ui.ctx().viewport_rect().height() - 190.0).min(640.0);
        ui.horizontal(|ui| {
            ui.heading("Print and export");
            ui.add_space(20.0);
            for (what, title, _) in What::ALL {
                ui.selectable_value(&mut self.settings.what, what, title);
            }
        });
        ui.add_space(4.0);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(285.0);
                ui.set_height(height);
                egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.fields(ui, controls, picker));
            });
            self.make_pages(controls.model);
            ui.vertical(|ui| self.pages(ui, &controls.model.waker, height));
        });
    }

    fn fields(&mut self, ui: &mut Ui, controls: &mut Controls, picker: &mut Picker) {
        let settings = &mut self.settings;
        let has_played = !controls.game().log().is_empty();
        form(ui, "paper", |ui| paper_fields::show(ui, settings, &mut controls.preferences.paper));
        if settings.what == What::Board {
            board_fields::show(ui, settings, controls.table().name(), &controls.table().scenario().board);
        } else if let Some(side) =
            piece_fields::show(ui, &mut settings.pieces, settings.what, controls.table(), has_played)
        {
            picker.open(Purpose::TilePictures(side), controls);
        }
    }

    fn make_pages(&mut self, model: &Model) {
        self.picture_error.take_if(|(settings, _)| *settings != self.settings);
        let inputs = PrintInputs {
            settings: self.settings.clone(),
            scenario: Same(model.scene.table.scenario().clone()),
            overlay: Same(model.scene.overlay.clone()),
            background: model.scene.background.clone().map(Same),
            unit_pictures: Same(model.scene.pictures.clone()),
        };
        self.printout.update(&model.waker, inputs, |inputs| {
            let settings = inputs.settings.clone();
            let scene = scene_for(&settings, model);
            move || settings.make(&scene)
        });
    }

    /// A click that comes before the pages are ready is not lost, and does not get those of the settings before.
    fn export(&self, model: &Model) -> Option<Purpose> {
        let settings = &self.settings;
        let pages = match self.printout.current() {
            Some(printout) => printout.as_ref().ok()?.pages.clone(),
            None => settings.make(&scene_for(settings, model)).ok()?.pages,
        };
        let suffix = What::ALL[settings.what as usize].2;
        Some(Purpose::Export { pages, format: settings.format, dpi: settings.dpi(&model.scene), suffix })
    }

    fn pages(&mut self, ui: &mut Ui, waker: &Waker, height: f32) {
        let printout = match (&self.picture_error, self.printout.latest()) {
            (None, Some(Ok(printout))) => printout,
            (None, None) => return,
            (Some((_, error)), _) | (_, Some(Err(error))) => {
                widgets::trouble(ui, error);
                return;
            }
        };
        let pages = printout.pages.clone();
        let can_preview = printout.can_preview;
        let page = self.page.min(pages.count - 1);
        let key = (Same(pages.clone()), page);
        let view = Bounds::sized(Point::ZERO, pages.size_of(page));
        let room = egui::vec2(ui.available_width(), height - 70.0 - WARNING_HEIGHT * pages.warnings.len() as f32);
        let draw = move || if can_preview { pages.draw_whole(page) } else { Drawing::default() };
        self.preview.show(ui, waker, key, view, room, draw);
        self.page = ui.horizontal_wrapped(|ui| pager(ui, printout, page)).inner;
        ui.label(bold(&printout.summary));
        for warning in &printout.pages.warnings {
            widgets::trouble(ui, warning);
        }
    }
}

/// Counters, a sheet and a kit are for starting a game with, so they are the set-up's unless asked. The rest is as on screen.
fn scene_for(settings: &PrintSettings, model: &Model) -> Scene {
    let game = model.game.get();
    let mut scene = Scene::clone(&model.scene);
    if settings.what == What::Counters {
        scene.table = if settings.pieces.shows_losses { model.focus.position(game) } else { game.set_up().clone() };
    } else if matches!(settings.what, What::Sheet | What::Kit) {
        scene.table = game.set_up().clone();
    }
    scene
}

/// Gives the page to show next.
fn pager(ui: &mut Ui, printout: &Printout, page: usize) -> usize {
    let count = printout.pages.count;
    let mut wanted = page;
    for (label, other) in [("◀", page.saturating_sub(1)), ("▶", (page + 1).min(count - 1))] {
        if ui.add_enabled(other != page, Button::new(label)).clicked() {
            wanted = other;
        }
    }
    let remark = if printout.can_preview { "" } else { " (too many cells to preview)" };
    ui.label(format!("Page {} of {count}{remark}", page + 1));
    for chapter in &printout.pages.chapters {
        if ui.small_button(chapter.title).on_hover_text("Go to its first page").clicked() {
            wanted = chapter.first_page;
        }
    }
    wanted
}
