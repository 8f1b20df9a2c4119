//! The menu bar.

use super::controls::Controls;
use super::forms::Forms;
use super::menu_item::Item;
use super::widgets::{bold, main_button};
use crate::app::platform::{CAN_COPY_ITSELF, CAN_QUIT};
use crate::app::session::{FileRequest, Intent, Mode, Saving};
use crate::scenario::SAMPLES;
use bevy_egui::egui::{self, Button, Response, Ui};

const MODES: [(Mode, &str, &str); 4] = [
    (Mode::Play, "Play", "Move units, fire and take turns"),
    (Mode::Build, "Build", "Paint the board, place units and set the rules"),
    (Mode::Lab, "Rule lab", "Compare counting rules with the true circle"),
    (Mode::Playtest, "Play-test", "Have the computer play many games: is it fair, and what would a change do?"),
];

const ROOMY: f32 = 940.0;

pub fn bar(ui: &mut Ui, controls: &mut Controls, forms: &mut Forms) {
    let mut bar = Bar { controls, forms };
    ui.horizontal(|ui| {
        // Where there is room, the modes begin above the edge of the left panel.
        let (menus_width, mode_width) = if ui.available_width() < ROOMY { (236.0, 68.0) } else { (272.0, 84.0) };
        ui.allocate_ui(egui::vec2(menus_width, 24.0), |ui| egui::MenuBar::new().ui(ui, |ui| bar.menus(ui)));
        bar.mode_buttons(ui, mode_width);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| bar.quick_buttons(ui));
    });
}

struct Bar<'b, 'a> {
    controls: &'b mut Controls<'a>,
    forms: &'b mut Forms,
}

impl Bar<'_, '_> {
    fn menus(&mut self, ui: &mut Ui) {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.menu_button("File", |ui| self.file_menu(ui));
        ui.menu_button("Edit", |ui| self.edit_menu(ui));
        ui.menu_button("View", |ui| self.view_menu(ui));
        ui.menu_button("Samples", |ui| self.samples_menu(ui));
        ui.menu_button("Help", |ui| self.entry(ui, "Mouse and keys", Item::Help));
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        self.entry(ui, "New board…", Item::New);
        self.entry(ui, "Open…", Item::Open);
        let has_recent = !self.controls.preferences.recent.is_empty();
        ui.add_enabled_ui(has_recent, |ui| ui.menu_button("Open recent", |ui| self.recent_menu(ui)));
        self.entry(ui, "Import a map…", Item::Import);
        ui.separator();
        self.entry(ui, "Save", Item::Save);
        self.entry(ui, "Save scenario as…", Item::SaveAs(Saving::Scenario));
        let game = if self.controls.mode() == Mode::Review { Saving::WatchedGame } else { Saving::Game };
        self.entry(ui, "Save game as…", Item::SaveAs(game));
        self.entry(ui, "Save position as a scenario…", Item::SaveAs(Saving::Position));
        self.entry(ui, "Save as web page", Item::SaveAs(Saving::WebPage))
            .on_hover_text("One file with the program and this game in it, for a friend to open in a browser")
            .on_disabled_hover_text("Open your file in Sandtable's web page, and save it from there");
        ui.separator();
        self.entry(ui, "Print and export…", Item::Print);
        if CAN_QUIT {
            self.entry(ui, "Quit", Item::Quit);
        }
    }

    fn recent_menu(&mut self, ui: &mut Ui) {
        for path in &self.controls.model.preferences.recent {
            let button = ui.button(path.file_name().unwrap_or_default().to_string_lossy());
            if button.on_hover_text(path.display().to_string()).clicked() {
                self.controls.send(FileRequest::Want(Intent::Open(path.clone())));
            }
        }
    }

    fn edit_menu(&mut self, ui: &mut Ui) {
        self.entry(ui, "Undo", Item::Undo);
        self.entry(ui, "Redo", Item::Redo);
        ui.separator();
        self.entry(ui, "Grid, size and shape…", Item::Resize);
        self.entry(ui, "Start the game again", Item::NewGame);
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        self.entry(ui, "Zoom in", Item::Zoom(1));
        self.entry(ui, "Zoom out", Item::Zoom(-1));
        self.entry(ui, "Fit to window", Item::Fit);
        ui.separator();
        ui.checkbox(&mut self.controls.preferences.show.coordinates, "Column and row")
            .on_hover_text("Of the cell under the pointer, as a scenario's file counts them");
        ui.separator();
        ui.radio_value(&mut self.controls.preferences.dark, false, "Light");
        ui.radio_value(&mut self.controls.preferences.dark, true, "Dark");
    }

    fn samples_menu(&mut self, ui: &mut Ui) {
        for sample in SAMPLES {
            if ui.button(sample.title).clicked() {
                self.controls.send(FileRequest::Want(Intent::Sample(sample)));
            }
        }
    }

    fn mode_buttons(&mut self, ui: &mut Ui, width: f32) {
        let open = if self.controls.mode() == Mode::Review { Mode::Play } else { self.controls.mode() };
        for (mode, title, tooltip) in MODES {
            let button = Button::new(bold(title)).selected(open == mode).min_size(egui::vec2(width, 24.0));
            self.button(ui, button, tooltip, Item::Switch(mode));
        }
    }

    /// From the right.
    fn quick_buttons(&mut self, ui: &mut Ui) {
        self.button(ui, main_button("Print…"), "Export at true scale: PDF, SVG or PNG", Item::Print);
        self.button(ui, Button::new("New board…"), "Start a scenario of your own", Item::New);
        ui.add_space(10.0);
        self.button(ui, Button::new("Redo"), "Redo", Item::Redo);
        self.button(ui, Button::new("Undo"), "Undo the last edit or action", Item::Undo);
    }

    fn entry(&mut self, ui: &mut Ui, text: &str, item: Item) -> Response {
        let entry = ui.add_enabled(self.is_enabled(item), Button::new(text).shortcut_text(item.keys(ui)));
        if entry.clicked() {
            item.run(self.controls, self.forms);
        }
        entry
    }

    fn button(&mut self, ui: &mut Ui, button: Button, tooltip: &str, item: Item) {
        let keys = item.keys(ui);
        let tooltip = if keys.is_empty() { tooltip.to_owned() } else { format!("{tooltip}  ({keys})") };
        if ui.add_enabled(self.is_enabled(item), button).on_hover_text(tooltip).clicked() {
            item.run(self.controls, self.forms);
        }
    }

    fn is_enabled(&self, item: Item) -> bool {
        let history = &self.controls.model.history;
        match item {
            _ if !item.is_offered_in(self.controls.mode()) => false,
            Item::Undo => history.can_undo(),
            Item::Redo => history.can_redo(),
            Item::NewGame | Item::SaveAs(Saving::Game | Saving::Position) => !history.now().log().is_empty(),
            Item::SaveAs(Saving::WebPage) => CAN_COPY_ITSELF || self.controls.model.files.page.path.is_some(),
            _ => true,
        }
    }
}
