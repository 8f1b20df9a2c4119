//! Stepping through a game from a play-test.

use super::{log, standing, turn_bar};
use crate::app::session::{FileRequest, Mode, Saving, SwitchMode, TakeOverGame};
use crate::app::ui::board_input::Input;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{hint, main_button, section};
use crate::game::Game;
use bevy_egui::egui::{Button, Key, PointerButton, Ui};

pub const KEYS: &str =
    "Right, Left: one action · Down, Up: one side's turn · Click a unit: its reach · Esc: back to the play-test";

pub fn show(ui: &mut Ui, controls: &mut Controls) {
    let Some(subject) = controls.model.game.under_review() else { return };
    let table = controls.table();
    way_back(ui, controls);
    ui.add_space(2.0);
    ui.heading(&subject.title);
    hint(ui, format!("{} Your own game is kept as you left it.", subject.origin));
    ui.horizontal(|ui| {
        play_on(ui, controls, subject.has_set_up_of(controls.model.history.now()));
        if ui.button("Save it…").on_hover_text("The whole game, in a file of its own").clicked() {
            controls.send(FileRequest::AskName(Saving::WatchedGame));
        }
    });
    section(ui, &turn_bar::headline(table));
    turn_bar::score(ui, table);
    log::show(ui, controls);
    standing::show(ui, table);
}

fn play_on(ui: &mut Ui, controls: &mut Controls, is_own_scenario: bool) {
    let tooltip = if is_own_scenario {
        "Make it your game, from this position. Undo brings back the one that you had"
    } else {
        "Open this variant in place of your scenario, at this position"
    };
    let table = controls.table();
    let button = ui.add_enabled(!table.is_over() && table.winner().is_none(), Button::new("Play on from here"));
    if button.on_hover_text(tooltip).on_disabled_hover_text("The game is over here. Step back first").clicked() {
        controls.send(TakeOverGame);
    }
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
