//! Stepping through a game from a play-test.

use super::{log, standing, turn_bar};
use crate::app::session::{Mode, SwitchMode};
use crate::app::ui::board_input::Input;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{hint, main_button, section};
use crate::game::Game;
use bevy_egui::egui::{Key, PointerButton, Ui};

pub const KEYS: &str =
    "Right, Left: one action · Down, Up: one side's turn · Click a unit: its reach · Esc: back to the play-test";

pub fn show(ui: &mut Ui, controls: &mut Controls) {
    let Some(subject) = controls.model.game.under_review() else { return };
    let table = controls.table();
    way_back(ui, controls);
    ui.add_space(2.0);
    ui.heading(&subject.title);
    hint(ui, format!("{} Your own game is kept as you left it.", subject.origin));
    section(ui, &turn_bar::headline(table));
    turn_bar::score(ui, table);
    log::show(ui, controls);
    standing::show(ui, table);
}

pub fn way_back(ui: &mut Ui, controls: &mut Controls) {
    if ui.add(main_button("Back to the play-test")).on_hover_text("Its results are as you left them  (Esc)").clicked() {
        controls.send(SwitchMode(Mode::Playtest));
    }
}

pub fn handle(input: &Input, controls: &mut Controls) {
    let game = controls.game();
    let table = controls.table();
    let length = game.log().len();
    let mut step = controls.focus.log_step.unwrap_or(length);
    if input.key(Key::ArrowRight) || input.key(Key::Space) {
        step += 1;
    }
    if input.key(Key::ArrowLeft) {
        step = step.saturating_sub(1);
    }
    if input.key(Key::ArrowDown) {
        step = (step + 1..length).find(|&later| begins_a_turn(game, later)).unwrap_or(length);
    }
    if input.key(Key::ArrowUp) {
        step = (0..step).rfind(|&earlier| begins_a_turn(game, earlier)).unwrap_or(0);
    }
    controls.focus.log_step = Some(step).filter(|&step| step < length);
    if let Some(at) = input.click(PointerButton::Primary) {
        controls.focus.select(table.board().pick(at).and_then(|cell| table.units_in(cell).next_back()));
    }
    if input.key(Key::Escape) {
        controls.send(SwitchMode(Mode::Playtest));
    }
}

/// Whether the action at this place of the log is a side's first in its turn.
fn begins_a_turn(game: &Game, place: usize) -> bool {
    let turn_after = |actions| {
        let table = game.after(actions);
        (table.turn(), table.side())
    };
    place == 0 || turn_after(place - 1) != turn_after(place)
}
