//! Drives the panels by their labels, and can repeat each click and key in a real window that shows the same.

use super::probe::{Probe, headless, wait_for};
use super::program::RealWindow;
use crate::app::board::{BoardScene, View};
use crate::app::platform::{Clock, Waker};
use crate::app::ui::{self, Forms, Model};
use crate::geometry::Point;
use crate::scenario::Scenario;
use bevy::ecs::system::SystemState;
use bevy::prelude::{App, Mut};
use bevy_egui::egui::{self, Event, Key, Modifiers, PointerButton, Pos2, accesskit::Role};
use egui_kittest::{Harness, kittest::NodeT, kittest::Queryable};
use std::time::Duration;
use tempfile::TempDir;

pub const PANEL_WIDTH: f32 = 288.0;

pub struct Driver {
    harness: Harness<'static, App>,
    /// Where the harness's file picker starts.
    pub folder: TempDir,
    pub window: Option<RealWindow>,
}

impl Driver {
    pub fn new(sample: &str) -> Self {
        let (mut app, folder) = (headless(sample, None), tempfile::tempdir().unwrap());
        app.insert_resource(Forms::in_folder(folder.path()));
        let frame = |ui: &mut egui::Ui, app: &mut App| {
            app.update();
            let mut requests = app.world_mut().resource_scope(|world, mut forms: Mut<Forms>| {
                ui::show(ui.ctx(), &SystemState::<Model>::new(world).get(world).unwrap(), &mut forms)
            });
            requests.apply(app.world_mut());
        };
        let mut driver = Self {
            harness: Harness::builder().with_size([1280.0, 720.0]).with_step_dt(0.25).build_ui_state(frame, app),
            folder,
            window: None,
        };
        driver.settle();
        driver
    }

    /// Opens a scenario's text from a file, which lasts as long as the folder that is returned.
    pub fn with_text(text: &str) -> (Self, TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("s.ron");
        std::fs::write(&path, text).unwrap();
        (Self::new(path.to_str().unwrap()), folder)
    }

    pub fn scenario(&self) -> &Scenario {
        self.app().game().set_up().scenario()
    }

    pub fn app(&self) -> &App {
        self.harness.state()
    }

    pub fn settle(&mut self) {
        for _ in 0..4 {
            self.harness.step();
            wait_for("the workers", || !self.app().get::<Waker>().has_busy_workers());
        }
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.harness.state_mut().world_mut().resource_mut::<Clock>().now += time;
        self.settle();
    }

    /// One frame, with whatever input `fill` gives it.
    pub fn frame(&mut self, fill: impl FnOnce(&egui::Context, &mut egui::RawInput)) {
        fill(&self.harness.ctx.clone(), self.harness.input_mut());
        self.harness.step();
    }

    /// `keys` is the same input for xdotool.
    pub fn input(&mut self, events: Vec<Event>, keys: &[&str]) {
        for event in events {
            self.harness.event(event);
        }
        self.settle();
        if let Some(window) = &self.window {
            window.input(keys);
        }
    }

    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// Every label and value in the window.
    pub fn texts(&self) -> Vec<String> {
        let nodes = self.harness.query_all_by(|_| true).map(|node| node.accesskit_node());
        nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }

    /// The middle of each drop-down list.
    pub fn lists(&self) -> Vec<Pos2> {
        self.harness.query_all_by_role(Role::ComboBox).map(|node| node.rect().center()).collect()
    }

    pub fn right_edge(&self, text: &str) -> f32 {
        self.harness.get_by_label_contains(text).rect().right()
    }

    pub fn hover(&mut self, at: Pos2) {
        self.input(vec![Event::PointerMoved(at)], &["mousemove", &at.x.round().to_string(), &at.y.round().to_string()]);
    }

    pub fn button(pos: Pos2, pressed: bool) -> Event {
        Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.hover(at);
        self.input(vec![Self::button(at, true), Self::button(at, false)], &["click", "1"]);
    }

    /// The last widget with this label or value, which is the one on top.
    pub fn find(&self, label: &str) -> Pos2 {
        let found =
            self.harness.query_all_by_label(label).last().or_else(|| self.harness.query_all_by_value(label).last());
        found.unwrap_or_else(|| panic!("nothing is labelled `{label}`")).rect().center()
    }

    pub fn scroll_to(&mut self, label: &str) {
        self.harness.get_by_label(label).scroll_to_me();
        self.settle();
    }

    pub fn click(&mut self, label: &str) {
        self.click_at(self.find(label));
    }

    pub fn click_containing(&mut self, text: &str) {
        let found = self.harness.query_all_by_label_contains(text).last().map(|node| node.rect().center());
        self.click_at(found.unwrap_or_else(|| panic!("no label holds `{text}`")));
    }

    pub fn clicks(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    pub fn click_beside(&mut self, label: &str, roles: &[Role]) {
        self.click_at(self.find_beside(label, roles));
    }

    /// The first widget of one of these roles to the right of a label in the left panel.
    pub fn find_beside(&self, label: &str, roles: &[Role]) -> Pos2 {
        let row =
            self.harness.query_all_by_label(label).map(|node| node.rect()).rfind(|rect| rect.left() < PANEL_WIDTH);
        let row = row.unwrap_or_else(|| panic!("no row is labelled `{label}`"));
        let widgets = roles.iter().flat_map(|&role| self.harness.query_all_by_role(role)).map(|node| node.rect());
        let beside = widgets.filter(|rect| rect.left() >= row.right() && rect.y_range().contains(row.center().y));
        let first = beside.min_by(|a, b| a.left().total_cmp(&b.left()));
        first.unwrap_or_else(|| panic!("`{label}` has no {roles:?}")).center()
    }

    /// Types into the first field in the row of a label.
    pub fn fill_in(&mut self, label: &str, text: &str) {
        self.click_beside(label, &[Role::TextInput, Role::SpinButton]);
        self.press(Modifiers::COMMAND, Key::A);
        self.input(vec![Event::Text(text.to_owned())], &["type", "--delay", "0", text]);
        self.press(Modifiers::NONE, Key::Enter);
    }

    /// How far right the buttons and fields of the left panel reach.
    pub fn panel_extent(&self) -> f32 {
        let roles = [Role::Button, Role::TextInput, Role::SpinButton, Role::ComboBox, Role::CheckBox];
        let widgets = roles.into_iter().flat_map(|role| self.harness.query_all_by_role(role)).map(|node| node.rect());
        widgets
            .filter(|rect| rect.left() < PANEL_WIDTH && rect.top() > 34.0)
            .map(|rect| rect.right())
            .fold(0.0, f32::max)
    }

    /// The topmost text field that holds this, whatever else has it for a label.
    pub fn click_field(&mut self, text: &str) {
        let mut fields = self.harness.query_all_by_role(Role::TextInput);
        let found = fields.rfind(|field| field.value().as_deref() == Some(text));
        let at = found.unwrap_or_else(|| panic!("no field holds `{text}`")).rect().center();
        drop(fields);
        self.click_at(at);
    }

    pub fn send(&mut self, request: impl bevy::prelude::Message) {
        self.harness.state_mut().send(request);
        self.settle();
    }

    pub fn drag(&mut self, through: &[Pos2]) {
        self.hover(through[0]);
        self.input(vec![Self::button(through[0], true)], &["mousedown", "1"]);
        for &at in &through[1..] {
            self.hover(at);
        }
        self.input(vec![Self::button(through[through.len() - 1], false)], &["mouseup", "1"]);
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        let name = if key == Key::Enter {
            "Return".to_owned()
        } else if key.name().len() == 1 {
            key.name().to_lowercase()
        } else {
            key.name().to_owned()
        };
        self.harness.key_press_modifiers(modifiers, key);
        self.input(
            Vec::new(),
            &["key", "--delay", "0", &format!("{}{name}", if modifiers.command { "ctrl+" } else { "" })],
        );
    }

    /// Replaces the text of the field that shows `old`.
    pub fn retype(&mut self, old: &str, new: &str) {
        self.click(old);
        self.press(Modifiers::COMMAND, Key::A);
        self.input(vec![Event::Text(new.to_owned())], &["type", "--delay", "0", new]);
    }

    pub fn on_screen(&self, at: Point) -> Pos2 {
        let at = self.app().get::<View>().to_screen().apply(at);
        egui::pos2(at.x.round() as f32, at.y.round() as f32)
    }

    pub fn cell(&self, name: &str) -> Pos2 {
        let board = self.app().get::<BoardScene>().table.board();
        self.on_screen(board.center(board.find(name).unwrap()))
    }

    pub fn click_cell(&mut self, name: &str) {
        self.click_at(self.cell(name));
    }

    pub fn wait_for_file(&mut self, name: &str) -> Vec<u8> {
        let path = self.window.as_ref().map_or(self.folder.path(), |window| window.folder.path()).join(name);
        wait_for(name, || path.exists());
        std::fs::read(path).unwrap()
    }
}
