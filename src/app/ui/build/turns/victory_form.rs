//! The form for when a game ends, and who has then won.

use crate::app::ui::widgets::{self, choice, form, hint, optional, read_back, row};
use crate::game::{Table, narration};
use crate::names;
use crate::scenario::{Points, Victory};
use bevy_egui::egui::{Checkbox, Ui};

const USUAL_TURNS: u32 = 10;
const USUAL_TARGET: Points = Points(5);

/// What a game gets when it is first given an end.
pub fn usual_victory() -> Victory {
    Victory { turns: Some(USUAL_TURNS), ..Victory::default() }
}

pub fn show(ui: &mut Ui, table: &Table, victory: &mut Option<Victory>) {
    let mut can_be_won = victory.is_some();
    let has_goals = victory.as_ref().is_some_and(|victory| !victory.goals.is_empty());
    let tick = ui.add_enabled(!has_goals, Checkbox::new(&mut can_be_won, "The game can be won"));
    if tick.on_disabled_hover_text("It has goals. Remove them first").changed() {
        *victory = can_be_won.then(usual_victory);
    }
    let Some(victory) = victory else {
        hint(ui, "Play goes on for as long as you like, and nobody is declared the winner.");
        return;
    };
    form(ui, "ending", |ui| {
        row(ui, "Last turn", "The game ends after it, and most points win", |ui| {
            optional(ui, "", &mut victory.turns, USUAL_TURNS, |ui, turn| _ = widgets::number(ui, turn, 1..=9999))
        });
        row(ui, "First to", "The game ends as soon as a side has so many points", |ui| {
            optional(ui, "", &mut victory.first_to, USUAL_TARGET, |ui, points| {
                widgets::number(ui, &mut points.0, 1..=99_999);
                ui.weak("points");
            })
        });
        row(ui, "A tie goes to", "", |ui| side_choice(ui, table, &mut victory.ties_to, "Nobody: a draw"));
    });
    read_back(ui, &narration::goals::ending(victory).join(" "));
}

/// `absent` names the choice of no side.
pub fn side_choice(ui: &mut Ui, table: &Table, chosen: &mut Option<String>, absent: &str) {
    // The file may spell a side in its own way.
    let own = chosen.clone();
    let spelt = |name: &String| own.clone().filter(|own| names::same(own, name)).unwrap_or_else(|| name.clone());
    let sides = table.sides().iter().filter(|side| !side.name.is_empty());
    let sides = sides.map(|side| (Some(spelt(&side.name)), side.name.as_str()));
    choice(ui, chosen, [(None, absent)].into_iter().chain(sides));
}
