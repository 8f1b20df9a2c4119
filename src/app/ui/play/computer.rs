//! Handing sides to the computer, and saying what it is doing.

use crate::app::session::Pace;
use crate::app::solo::{Activity, PlayOn};
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{hint, main_button, sentence, side_dot};
use crate::draw::{Drawing, Overlay};
use crate::names::clipped;
use crate::playtest::{Level, MOST_TURNS};
use crate::rules::SideId;
use bevy_egui::egui::containers::menu::{MenuButton, MenuConfig};
use bevy_egui::egui::{Button, Grid, PopupCloseBehavior, ScrollArea, Ui};

const PACES: [(Pace, &str); 3] = [(Pace::Slow, "Slow"), (Pace::Steady, "Steady"), (Pace::Fast, "Fast")];

/// A button that says whom the computer plays, and opens the choice.
pub fn menu(ui: &mut Ui, controls: &mut Controls) {
    let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let button = Button::new(format!("Computer: {}", its_sides(controls))).right_text("⏷").truncate();
    let (button, _) = MenuButton::from_button(button).config(stays_open).ui(ui, |ui| {
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            Grid::new("players").spacing([4.0, 5.0]).show(ui, |ui| choices(ui, controls));
        });
        hint(ui, "A side can change hands at any point.");
    });
    button.on_hover_text("Hand a side to the computer, or take it back");
}

fn its_sides(controls: &Controls) -> String {
    let table = controls.table();
    let level_of = |side: usize| Some((&table.sides()[side].name, controls.players.level(table, SideId(side))?));
    let sides: Vec<(&String, Level)> = (0..table.sides().len()).filter_map(level_of).collect();
    match sides[..] {
        [] => "not playing".to_owned(),
        [(side, level)] => format!("{side}, {level}"),
        _ if sides.len() == table.sides().len() => "all sides".to_owned(),
        _ => format!("{} sides", sides.len()),
    }
}

fn choices(ui: &mut Ui, controls: &mut Controls) {
    let table = controls.table();
    for (number, side) in table.sides().iter().enumerate() {
        ui.horizontal(|ui| {
            side_dot(ui, table, SideId(number));
            ui.label(clipped(&side.name));
        });
        let chosen = controls.players.level(table, SideId(number));
        for level in [None].into_iter().chain(Level::ALL.map(Some)) {
            let label = level.map_or("You".to_owned(), |level| sentence(&level.to_string()));
            if ui.selectable_label(level == chosen, label).on_hover_text(manner(level)).clicked() {
                controls.players.hand_over(&side.name, level);
            }
        }
        ui.end_row();
    }
    ui.label("Pace").on_hover_text("How long each of its moves and rolls is left to be seen");
    for (pace, label) in PACES {
        ui.selectable_value(&mut controls.preferences.pace, pace, label);
    }
    ui.end_row();
}

fn manner(level: Option<Level>) -> &'static str {
    match level {
        None => "A person plays this side",
        Some(Level::Random) => "The computer does anything that the rules allow",
        Some(Level::Quick) => "The computer takes what looks best for each unit",
        Some(Level::Strong) => "The computer tries its best options out before it chooses",
    }
}

/// Whether the next decision is the computer's.
pub fn is_deciding(controls: &Controls) -> bool {
    controls.model.opponent.activity != Activity::Idle
}

/// It takes the place of Hint, and not of End turn, since a click may come a moment too late.
pub fn pause_button(ui: &mut Ui, controls: &mut Controls) {
    let (button, tooltip) = match controls.model.opponent.activity {
        Activity::Idle | Activity::OutOfTurns => return,
        Activity::Playing => (Button::new("Pause"), "Stop the computer before its next action  (Space)"),
        Activity::Paused => (main_button("Play on"), "Let the computer play  (Space)"),
        Activity::HeldByUndo | Activity::HeldByLog => {
            (main_button("Play on"), "Let the computer play from here, in place of what came after  (Space)")
        }
    };
    if ui.add(button).on_hover_text(tooltip).clicked() {
        toggle_pause(controls);
    }
}

pub fn toggle_pause(controls: &mut Controls) {
    match controls.model.opponent.activity {
        Activity::Idle | Activity::OutOfTurns => {}
        Activity::Playing => controls.players.is_paused = true,
        Activity::Paused | Activity::HeldByUndo | Activity::HeldByLog => {
            controls.players.is_paused = false;
            controls.send(PlayOn);
        }
    }
}

/// Empty while the decision is a person's.
pub fn doing(controls: &Controls) -> String {
    let table = controls.table();
    match controls.model.opponent.activity {
        Activity::Idle => String::new(),
        Activity::Playing => match table.state().choosing_unit() {
            Some(unit) => format!("The computer is choosing for {}.", table.unit(unit).name),
            None => "The computer is playing.".to_owned(),
        },
        Activity::Paused => "The computer is paused.".to_owned(),
        Activity::HeldByUndo => "The computer waits, so you can redo.".to_owned(),
        Activity::HeldByLog => "The computer waits while you look back.".to_owned(),
        Activity::OutOfTurns => format!(
            "The computer has stopped after {MOST_TURNS} turns, since this game has no last turn. Take a side to play on."
        ),
    }
}

/// For the status line.
pub fn keys(controls: &Controls) -> &'static str {
    match controls.model.opponent.activity {
        Activity::Playing => "Space: pause · Click a unit to look at it · Ctrl+Z: undo",
        Activity::Paused | Activity::HeldByLog => "Space: play on · Click a unit to look at it · Ctrl+Z: undo",
        Activity::HeldByUndo => "Space: play on · Ctrl+Y: redo",
        Activity::Idle | Activity::OutOfTurns => "Ctrl+Z: undo · M: measure",
    }
}

/// Nobody aimed the computer's attack with the pointer, so an arrow shows where it came from while its dice lie there.
pub fn last_attack(controls: &Controls) -> Drawing {
    let (table, rolls) = (controls.table(), &controls.model.rolls);
    let is_computers = rolls.attacker.is_some_and(|unit| controls.players.level(table, table.side_of(unit)).is_some());
    match rolls.fought_in.filter(|_| is_computers) {
        Some([target, attacker]) => Overlay::attack_arrow(table.board(), attacker, target),
        None => Drawing::default(),
    }
}
