//! The panels. They read the model and send requests; they change nothing themselves but their own forms.

mod board_input;
mod board_text;
mod build;
mod canvas;
mod controls;
mod counter_text;
mod forms;
mod help;
mod import_dialog;
mod lab;
mod menu;
mod menu_item;
mod numbering_form;
mod os_window;
mod picker;
mod play;
mod playtest;
mod print;
mod questions;
mod root;
mod side_panel;
mod status;
mod taps;
mod widgets;
mod wind_vane;

#[cfg(test)]
pub use {controls::Model, forms::Forms, root::show, widgets::as_in_forms};

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((root::plugin, os_window::plugin));
}
