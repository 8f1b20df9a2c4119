//! The selected unit in a game: its allowance, its facing and its shots.

use super::{attacks, input, turning};
use crate::app::session::PlayAction;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{self, bold, form, hint, row, sentence, shared_row, side_dot};
use crate::draw::Readiness;
use crate::edit::Gesture;
use crate::game::{Action, Table};
use crate::names::counted;
use crate::rules::{Size, UnitId};
use crate::scenario::{Deed, Stats};
use bevy_egui::egui::{self, Ui};

pub fn show(ui: &mut Ui, controls: &mut Controls, id: UnitId) {
    let table = controls.table();
    let piece = table.piece(id);
    ui.separator();
    heading(ui, controls, id);
    if let Some(words) = particulars(table.stats(id)) {
        hint(ui, words);
    }
    if let Some(why) = table.why_unable(id, Deed::Move).and(table.why_unable(id, Deed::Attack)) {
        ui.label(sentence(&why));
    } else if controls.model.counters.marks_of(id).readiness == Readiness::Spent {
        ui.label("It has no move left, and nothing that it can attack.");
    }
    attacks::show(ui, controls, id);
    // Other units get another field, so that text half typed for one is never taken for the next.
    form(ui, ("unit", &controls.model.focus.selection), |ui| {
        allowance(ui, controls, id);
        strength(ui, controls, id);
        row(ui, "Facing", "", |ui| {
            for (label, tooltip, clockwise) in [("↺", "Turn left  (Q)", false), ("↻", "Turn right  (E)", true)] {
                if ui.button(label).on_hover_text(tooltip).clicked() {
                    turning::turn(controls, clockwise);
                }
            }
            ui.label(piece.facing.map_or("none".to_owned(), |facing| facing.to_string()));
        });
    });
    if controls.focus.selection.len() == 2
        && ui.button("Swap places").on_hover_text("Each moves to the other's cell  (S)").clicked()
    {
        input::swap_places(controls);
    }
    let own = table.movement_rule(Some(id));
    if own != table.movement_rule(None) {
        hint(ui, format!("It moves by its own rule, “{}”.", widgets::rule_title(&own.name)));
    }
    if let Some(words) = way_of_moving(table, id) {
        hint(ui, words);
    }
    if let Some(turning) = table.turning(Some(id)).filter(|_| piece.facing.is_some()) {
        hint(
            ui,
            format!(
                "{} The arrows in a lit cell are the ways it can end there; click one to choose.",
                turning.in_words()
            ),
        );
    } else if table.moves_in_one_part(id) && piece.facing.is_some() {
        hint(ui, "It moves in one part. To end facing another way, point at a lit cell and click one of its arrows.");
    }
}

/// Its type, and those of its values that the counter does not show.
fn particulars(stats: Stats) -> Option<String> {
    let mut parts: Vec<String> = stats.kind.iter().map(|kind| kind.name.clone()).collect();
    if stats.size() != Size::USUAL {
        parts.push(format!("size {}", stats.size().0));
    }
    parts.extend(stats.defence().map(|defence| format!("defence {defence}")));
    parts.extend(stats.save().map(|score| format!("saves on {score}+")));
    parts.extend(stats.tags().map(str::to_owned));
    (!parts.is_empty()).then(|| parts.join(" · "))
}

/// What sets its moves apart, other than its rule and its turning.
fn way_of_moving(table: &Table, id: UnitId) -> Option<String> {
    let mut sentences = Vec::new();
    let steps = table.rulebook().min_move(id);
    if steps > 0 {
        sentences.push(format!("It must move at least {} each turn, all at once.", counted(steps as usize, "step")));
    }
    if table.stats(id).flies() {
        sentences.push("It flies over the ground and over other units.".to_owned());
    }
    let sailing = table.stats(id).kind.map_or(&[][..], |kind| &kind.sailing);
    if let Some(wind) = table.scenario().wind.filter(|_| !sailing.is_empty()) {
        let course = table.piece(id).facing.and_then(|facing| wind.point_of_sail(sailing, facing));
        let ahead = course.map(|point| format!("; ahead is {}, {}", point.name(), point.effects()));
        sentences.push(format!("The wind is {}{}.", wind.in_words(), ahead.unwrap_or_default()));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn heading(ui: &mut Ui, controls: &Controls, id: UnitId) {
    let table = controls.table();
    let unit = table.unit(id);
    ui.horizontal(|ui| {
        side_dot(ui, table, table.side_of(id));
        let others = controls.model.focus.selection.len() - 1;
        let name = if others > 0 { format!("{} and {others} more", unit.name) } else { unit.name.clone() };
        // The strength is laid out first, so that it is the name that gives way.
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            ui.weak(format!("strength {}/{}", table.piece(id).strength, table.stats(id).strength()));
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(egui::Label::new(bold(name)).truncate())
            });
        });
    });
}

/// Shows that of unit `id`, and sets that of every selected unit.
fn allowance(ui: &mut Ui, controls: &mut Controls, id: UnitId) {
    let table = controls.table();
    let own = table.piece(id).allowance;
    let selection = &controls.model.focus.selection;
    let has_other = |unit: UnitId, than| table.pieces().get(unit.0).is_some_and(|piece| piece.allowance != than);
    let differs = selection.iter().any(|&unit| has_other(unit, own));
    let mut allowance = own;
    let is_for_all = shared_row(ui, "Allowance", "Movement points each turn, for this game", differs, |ui| {
        widgets::stepped_cost(ui, &mut allowance);
        if table.rulebook().play().phases[table.state().phase].lets(id, Deed::Move) {
            ui.weak(format!("{} left", own.less(table.piece(id).progress.spent)));
        }
    });
    if allowance == own && !is_for_all {
        return;
    }
    // A click changes them all in one step, as typing does.
    let gesture = controls.gesture.unwrap_or(Gesture(ui.id().with(ui.ctx().cumulative_pass_nr()).value()));
    for &unit in selection.iter().filter(|&&unit| has_other(unit, allowance)) {
        controls.send(PlayAction { action: Action::SetAllowance(unit, allowance), gesture: Some(gesture) });
    }
}

/// What is typed counts only once the field is left, since the 0 of a slip on the way to 10 would destroy the unit.
fn strength(ui: &mut Ui, controls: &mut Controls, id: UnitId) {
    let strength = controls.table().piece(id).strength;
    let mut wanted = strength;
    row(ui, "Strength", "For an umpire: the change is logged, and 0 destroys the unit", |ui| {
        // It must still fit when the allowance's “all” widens the labels.
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 5.0;
        if ui.button("Lose 1").clicked() {
            wanted = strength.saturating_sub(1);
        }
        wanted = widgets::entered(ui, strength, 30.0).unwrap_or(wanted);
        if ui.button("Gain 1").clicked() {
            wanted = strength.saturating_add(1);
        }
    });
    if wanted != strength {
        controls.play(Action::SetStrength(id, wanted));
    }
}
