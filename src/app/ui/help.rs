//! The help overlay.

use super::play;
use super::widgets::{self, bold, key_hint, main_button};
use crate::app::platform::RESERVED_KEYS;
use bevy_egui::egui;

type Topic = (&'static str, &'static [(&'static str, &'static str)]);

const OVERVIEW: &str = "Build a board and its armies, Play it with a friend or the computer, tune the counting in the Rule lab, \
                        have the computer Play-test it, then Print it at true scale.";

const LEFT: [Topic; 1] = [(
    "Play",
    &[
        ("Click a unit", "select it"),
        ("Click a lit cell", "move there"),
        ("Click an arrow in it", "move, and face that way"),
        ("Click an enemy in arc", "attack; hover for the odds"),
        ("W", "change weapon"),
        ("J, over an enemy", "all who can join the attack"),
        ("N", "next unit that can act"),
        ("Q, E, or the rose", "turn"),
        ("Right-click", "face that way"),
        ("Shift-click, Shift-drag", "move or attack together"),
        ("J, over a friend", "stack with it"),
        ("S, over a friend", "swap places"),
        ("Enter", "end the go, phase or turn"),
        ("H, and H again", "show a hint; play it"),
        ("Computer, at the top", "hand a side over to it"),
        ("Space", "pause it, or play on"),
        ("M", "measure"),
        ("Esc", "let go"),
    ],
)];

const RIGHT: [Topic; 3] = [
    (
        "Looking around",
        &[
            ("Wheel, + and −", "zoom"),
            ("Right-drag, arrows", "pan"),
            ("Two fingers", "zoom and pan"),
            ("F", "fit to the window"),
            ("Arrows, in a watched game", "step through it"),
        ],
    ),
    (
        "Build",
        &[
            ("Click or drag", "use the tool"),
            ("Shift", "rub out instead"),
            ("0 to 9", "the height brush's level"),
            ("Drag a unit", "move it"),
            ("Ctrl+D", "copy it"),
            ("Delete", "remove it"),
        ],
    ),
    (
        "Anywhere",
        &[
            ("Ctrl+1, 2, 3, 4", "the four modes"),
            ("Ctrl+Z, Ctrl+Y", "undo, redo"),
            ("Ctrl+N", "new board"),
            ("Ctrl+O, or drop a file", "open"),
            ("Ctrl+S", "save"),
            ("Ctrl+P", "print and export"),
            ("Ctrl+Q", "quit"),
            ("F1", "this help"),
        ],
    ),
];

pub fn show(context: &egui::Context, is_open: &mut bool) {
    if !*is_open {
        return;
    }
    let modal = egui::Modal::new("help".into()).frame(widgets::dialog_frame(context)).show(context, |ui| {
        ui.set_width(750.0);
        ui.heading("Mouse and keys");
        ui.label(OVERVIEW);
        ui.columns_const(|[left, right]| {
            column(left, &LEFT);
            column(right, &RIGHT);
        });
        marks(ui);
        ui.add_space(8.0);
        ui.add(main_button("Close")).clicked()
    });
    *is_open = !modal.inner && !modal.should_close();
}

fn marks(ui: &mut egui::Ui) {
    ui.add_space(8.0);
    ui.label(bold("Marks on a counter"));
    ui.horizontal(play::counter_marks);
}

fn column(ui: &mut egui::Ui, topics: &[Topic]) {
    for &(title, rows) in topics {
        ui.add_space(8.0);
        ui.label(bold(title));
        ui.spacing_mut().item_spacing.y = 2.0;
        egui::Grid::new(title).min_col_width(175.0).min_row_height(16.0).show(ui, |ui| {
            for (keys, effect) in rows.iter().filter(|(keys, _)| !is_reserved(keys)) {
                ui.label(key_hint(ui, keys));
                ui.weak(*effect);
                ui.end_row();
            }
        });
    }
}

fn is_reserved(keys: &str) -> bool {
    RESERVED_KEYS.iter().any(|key| keys.strip_prefix("Ctrl+") == Some(key.name()))
}
