//! The fields for how counters look: the scenario's choice, and the picture of a type or a unit.

use super::fields::Heading;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{self, form, hint, row};
use crate::edit::Edit;
use crate::names;
use crate::scenario::{CounterLook, Kind};
use bevy_egui::egui::{Button, Ui};

pub const PICTURE: Heading = ("Picture", "A PNG or JPEG of your own, for its counter");

pub fn look(ui: &mut Ui, controls: &mut Controls) {
    let scenario = controls.table().scenario();
    let mut look = scenario.counters;
    form(ui, "counters", |ui| {
        row(ui, "Counters", "How units look, on screen and in print", |ui| {
            widgets::counter_look(ui, &mut look, scenario.usual_counter_look(scenario.style))
        });
    });
    if look == Some(CounterLook::Pictures) && scenario.unit_pictures().next().is_none() {
        hint(ui, "Choose a picture for each type or unit, in its own form.");
    }
    controls.edit_if_changed(&scenario.counters, look, Edit::Counters);
}

/// Whether the user wants to choose a file.
pub fn picture(ui: &mut Ui, own: &mut Option<String>, kind: Option<&Kind>) -> bool {
    let file_name = |typed: &str| names::clipped(typed.rsplit(['/', '\\']).next().unwrap_or(typed));
    let label = match (own.as_deref(), kind.and_then(|kind| kind.picture.as_deref())) {
        (Some(own), _) => file_name(own),
        (None, Some(of_type)) => format!("{} (type)", file_name(of_type)),
        (None, None) => "Choose…".to_owned(),
    };
    let size = [widgets::FIELD_WIDTH - 20.0, ui.spacing().interact_size.y];
    let is_choosing = ui.add_sized(size, Button::new(label).truncate()).clicked();
    if own.is_some() && ui.small_button("×").on_hover_text("Take the picture away").clicked() {
        *own = None;
    }
    is_choosing
}
