//! The top of the panel: whose turn and phase it is, the score, and the ways to end.

use super::{computer, input};
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{bold, hint, main_button, sentence, side_dot, width_of};
use crate::game::{Action, Table};
use crate::names::counted;
use crate::rules::SideId;
use bevy_egui::egui::{self, Ui};

/// With the space after it.
const DOT_ROOM: f32 = 20.0;

pub fn show(ui: &mut Ui, controls: &mut Controls) {
    let table = controls.table();
    let is_computers = computer::is_deciding(controls);
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        if let Some(side) = leading_side(table) {
            side_dot(ui, table, side);
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if table.is_free_to_act() && !is_computers {
                ending_button(ui, controls, input::smallest_ending(table), true);
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(egui::Label::new(bold(headline(table))).truncate())
            });
        });
    });
    if is_computers {
        phases(ui, table);
        ui.horizontal_wrapped(|ui| ui.label(computer::doing(controls)));
    } else if table.is_free_to_act() {
        phases(ui, table);
        progress(ui, controls);
    } else {
        ui.label(situation(table));
        choice(ui, controls);
    }
    let endings = if is_computers { &[] } else { larger_endings(table) };
    if !endings.is_empty() || table.scenario().victory.is_some() {
        ui.horizontal(|ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
                for ending in endings.iter().rev() {
                    ending_button(ui, controls, ending.clone(), false);
                }
                ui.vertical(|ui| score(ui, table));
            });
        });
    }
}

/// The side that the headline names. A draw names none.
fn leading_side(table: &Table) -> Option<SideId> {
    table.winning_side().or((!table.is_over()).then(|| table.state().decider()))
}

/// What is to be chosen, or why the game has ended, less what the headline has said.
pub fn situation(table: &Table) -> String {
    if !table.is_over() && table.state().choosing_unit().is_some() {
        return table.task();
    }
    let words = table.situation();
    sentence(words.strip_prefix(&format!("{}: ", headline(table))).unwrap_or(&words))
}

/// The ways to skip more than the main button does.
fn larger_endings(table: &Table) -> &'static [Action] {
    let has_later_phase = table.state().phase + 1 < table.rulebook().play().phases.len();
    match input::smallest_ending(table) {
        _ if !table.is_free_to_act() => &[],
        Action::EndTurn => &[],
        Action::EndActivation if has_later_phase => &[Action::EndPhase, Action::EndTurn],
        _ => &[Action::EndTurn],
    }
}

pub fn headline(table: &Table) -> String {
    let last = table.scenario().victory.as_ref().and_then(|victory| victory.turns);
    match (table.winner(), last) {
        (Some(side), _) => format!("{side} wins"),
        _ if table.is_over() => "A draw".to_owned(),
        (None, Some(last)) => format!("Turn {}/{last} · {}", table.turn(), table.side_to_move()),
        (None, None) => format!("Turn {} · {}", table.turn(), table.side_to_move()),
    }
}

fn ending_button(ui: &mut Ui, controls: &mut Controls, ending: Action, is_main: bool) {
    let (label, tooltip) = match ending {
        Action::EndActivation => ("Unit done", "End this unit's go, and hand over"),
        Action::EndPhase => ("End phase", "Your side does no more in this phase"),
        _ => ("End turn", "Hand over to the next side"),
    };
    let button = if is_main { ui.add(main_button(label)) } else { ui.button(label) };
    if button.on_hover_text(if is_main { format!("{tooltip}  (Enter)") } else { tooltip.to_owned() }).clicked() {
        input::end(controls, ending);
    }
}

/// With the present one marked.
fn phases(ui: &mut Ui, table: &Table) {
    let phases = &table.rulebook().play().phases;
    if phases.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            for (place, phase) in phases.iter().enumerate() {
                if place > 0 {
                    ui.weak("›");
                }
                ui.label(if place == table.state().phase {
                    bold(&phase.name)
                } else {
                    egui::RichText::new(&phase.name).weak()
                });
            }
        });
    }
}

/// The orders left, and who can act.
fn progress(ui: &mut Ui, controls: &mut Controls) {
    let table = controls.table();
    ui.horizontal_wrapped(|ui| {
        if let Some(left) = table.state().sides[table.side().0].orders_left {
            ui.label(format!("{} left", counted(left as usize, "order"))).on_hover_text(
                "So many more units may begin to act. One that has an order keeps it for the whole turn.",
            );
        }
        ready_units(ui, controls);
    });
}

fn ready_units(ui: &mut Ui, controls: &mut Controls) {
    let count = controls.model.ready.len();
    if count == 0 {
        ui.weak("No unit can act");
    } else if ui.link(format!("{} can act", counted(count, "unit"))).on_hover_text("Select the next  (N)").clicked() {
        input::select_next(controls);
    }
}

fn choice(ui: &mut Ui, controls: &mut Controls) {
    let table = controls.table();
    if !table.state().retreats.is_empty() {
        hint(ui, "Click one of the purple cells.");
    } else if let Some(offered) = table.state().advance {
        ui.horizontal(|ui| {
            for (label, to) in [("Advance", offered.to), ("Stay", table.piece(offered.unit).cell)] {
                if ui.button(label).clicked() {
                    controls.play(Action::Advance(offered.unit, to));
                }
            }
        });
    }
}

pub fn score(ui: &mut Ui, table: &Table) {
    let Some(victory) = &table.scenario().victory else { return };
    ui.horizontal_wrapped(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for (number, (side, points)) in table.points().enumerate() {
            let can_score = table.can_score(SideId(number));
            let words = match victory.first_to {
                Some(goal) if can_score => format!("{side} {points}/{}", goal.0),
                _ if can_score || points != 0 => format!("{side} {points}"),
                _ => format!("{side} defends"),
            };
            // A dot stays on the line of its side.
            if number > 0 && ui.available_size_before_wrap().x < DOT_ROOM + width_of(ui, words.as_str().into()) {
                ui.end_row();
            }
            side_dot(ui, table, SideId(number));
            let label = ui.label(words);
            if !can_score {
                label.on_hover_text("No goal gives this side points: it plays to keep the others from scoring");
            } else if let Some(goal) = victory.first_to {
                label.on_hover_text(format!("The first to {goal} wins"));
            }
        }
    });
}
