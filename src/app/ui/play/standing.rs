//! How the game stands: what scores and who holds it, and the units that are still to come or gone.

use crate::app::overlays::fate;
use crate::app::ui::widgets::{fold, hint, side_dot};
use crate::game::{Table, narration};
use crate::rules::{Absence, Piece, SideId};
use bevy_egui::egui::Ui;
use std::collections::BTreeMap;

/// The panel is laid out in every frame, so it lists no more than a player would read.
const MOST_LISTED: usize = 50;

pub fn show(ui: &mut Ui, table: &Table) {
    if let Some(victory) = &table.scenario().victory {
        fold(ui, "Goals", true, |ui| {
            for (place, goal) in victory.goals.iter().enumerate().take(MOST_LISTED) {
                hint(ui, narration::goals::goal(goal) + ".");
                holders(ui, table, place);
            }
            hint(ui, narration::goals::ending(victory).join(" "));
        });
    }
    absentees(ui, table, "To come", |piece| piece.absence == Some(Absence::Waiting));
    absentees(ui, table, "Casualties", |piece| piece.strength == 0);
    absentees(ui, table, "Left the board", |piece| piece.absence == Some(Absence::Exited));
}

fn holders(ui: &mut Ui, table: &Table, goal: usize) {
    let cells = || table.objectives().filter(|&(_, own, _)| own == goal);
    let mut held: BTreeMap<SideId, usize> = BTreeMap::new();
    for side in cells().filter_map(|(.., holder)| holder) {
        *held.entry(side).or_default() += 1;
    }
    for (side, count) in held {
        ui.horizontal(|ui| {
            side_dot(ui, table, side);
            let share = match cells().count() {
                1 => "it".to_owned(),
                all => format!("{count} of {all}"),
            };
            ui.small(format!("{} holds {share}", table.rulebook().side_name(side)));
        });
    }
}

fn absentees(ui: &mut Ui, table: &Table, title: &str, is_meant: fn(&Piece) -> bool) {
    let mut units = table.state().units().filter(|&unit| is_meant(table.piece(unit))).peekable();
    if units.peek().is_none() {
        return;
    }
    fold(ui, title, true, |ui| {
        ui.spacing_mut().interact_size.y = 15.0;
        for unit in units.take(MOST_LISTED) {
            ui.horizontal_wrapped(|ui| {
                side_dot(ui, table, table.side_of(unit));
                ui.label(&table.unit(unit).name);
                let cell = table.board().name(table.piece(unit).cell);
                ui.weak(format!("{} at {cell}", fate(table, unit).unwrap_or_default()));
            });
        }
    });
}
