//! The forms for the order of play and its phases.

use crate::app::ui::build::warnings::Warnings;
use crate::app::ui::widgets::{self, anchored, choice, form, hint, read_back, row};
use crate::edit::unused_name;
use crate::format::problem::keys;
use crate::game::narration;
use crate::names;
use crate::rules::DiceRoll;
use crate::scenario::{Deed, Initiative, Orders, Phase, Scenario, Sequence};
use bevy_egui::egui::{Button, Ui};
use std::mem::discriminant;

const USUAL_ORDERS: u32 = 3;

pub fn order_of_play(ui: &mut Ui, sequence: &mut Sequence) {
    form(ui, "order of play", |ui| {
        let initiatives = [(Initiative::Fixed, "As under Sides"), (Initiative::Roll, "Rolled each turn")];
        row(ui, "Initiative", "Which side goes first", |ui| choice(ui, &mut sequence.initiative, initiatives));
        let ways = [(false, "A side at a time"), (true, "A unit at a time")];
        row(ui, "Play passes", "When the next side gets to act", |ui| choice(ui, &mut sequence.by_unit, ways));
        orders_rows(ui, &mut sequence.orders);
    });
    read_back(ui, &narration::sequence::order_of_play(sequence).join(" "));
}

fn orders_rows(ui: &mut Ui, orders: &mut Option<Orders>) {
    let usual = [
        (None, "All units act"),
        (Some(Orders::Fixed(USUAL_ORDERS)), "A fixed number"),
        (Some(Orders::Rolled(DiceRoll::default())), "By dice"),
    ];
    let sort = |orders: &Option<Orders>| orders.as_ref().map(discriminant);
    let now = *orders;
    let offers = usual.map(|(offer, label)| (if sort(&offer) == sort(&now) { now } else { offer }, label));
    row(ui, "Orders", "How many of its units a side may use in a turn", |ui| choice(ui, orders, offers));
    match orders {
        None => {}
        Some(Orders::Fixed(count)) => _ = row(ui, "Units a turn", "", |ui| widgets::number(ui, count, 1..=999)),
        Some(Orders::Rolled(dice)) => row(ui, "Dice", widgets::DICE_TOOLTIP, |ui| widgets::dice(ui, dice)),
    }
}

/// What a phase's buttons ask of the list.
enum Request {
    Earlier(usize),
    Remove(usize),
}

pub fn phases(ui: &mut Ui, scenario: &Scenario, warnings: &Warnings, phases: &mut Vec<Phase>) {
    if phases.is_empty() {
        hint(ui, "A turn is one phase, in which units move and attack in any order.");
        if ui.button("Split it: move, then attack").clicked() {
            let phase = |name: &str, deed| Phase { name: name.to_owned(), may: vec![deed], only: None };
            *phases = vec![phase("Movement", Deed::Move), phase("Combat", Deed::Attack)];
        }
    }
    let mut request = None;
    let taken: Vec<String> = phases.iter().map(|phase| phase.name.clone()).collect();
    for (place, phase) in phases.iter_mut().enumerate() {
        anchored(ui, place, |ui| {
            if ui.horizontal(|ui| heading(ui, place, phase, &taken, &mut request)).inner {
                widgets::trouble(ui, "another phase has that name");
            }
            phase_form(ui, scenario, phase);
            warnings.within(ui, &keys!["sequence", "phases", place]);
            ui.add_space(4.0);
        });
    }
    warnings.at(ui, &keys!["sequence", "phases"]);
    match request {
        Some(Request::Earlier(place)) => phases.swap(place - 1, place),
        Some(Request::Remove(place)) => _ = phases.remove(place),
        None => {}
    }
    if ui.button("Add a phase").on_hover_text("Each gives a fresh allowance, and one use of each weapon").clicked() {
        if phases.is_empty() {
            phases.push(Phase::default());
        }
        let name = unused_name(&format!("Phase {}", phases.len() + 1), phases.iter().map(|phase| phase.name.as_str()));
        phases.push(Phase { name, ..Phase::default() });
    }
}

/// True while the name being typed is another phase's, which this one then does not take.
fn heading(ui: &mut Ui, place: usize, phase: &mut Phase, taken: &[String], request: &mut Option<Request>) -> bool {
    ui.label(widgets::bold(format!("{}.", place + 1)));
    let mut name = phase.name.clone();
    let field = widgets::name(ui, &mut name);
    let memo = field.id.with("is taken");
    if field.changed() {
        let is_taken = taken.iter().enumerate().any(|(other, known)| other != place && names::same(known, &name));
        ui.data_mut(|data| data.insert_temp(memo, is_taken));
        if !is_taken {
            phase.name = name;
        }
    } else if !field.has_focus() {
        ui.data_mut(|data| data.remove::<bool>(memo));
    }
    if ui.add_enabled(place > 0, Button::new("▲")).on_hover_text("Play it earlier").clicked() {
        *request = Some(Request::Earlier(place));
    }
    if ui.button("✖").on_hover_text("Remove this phase").clicked() {
        *request = Some(Request::Remove(place));
    }
    ui.data(|data| data.get_temp(memo)).unwrap_or(false)
}

fn phase_form(ui: &mut Ui, scenario: &Scenario, phase: &mut Phase) {
    form(ui, "phase", |ui| {
        // The file may list them in any order.
        let old: Vec<Deed> = [Deed::Move, Deed::Attack].into_iter().filter(|deed| phase.may.contains(deed)).collect();
        let mut new = old.clone();
        let both = vec![Deed::Move, Deed::Attack];
        let deeds = [(vec![Deed::Move], "Move"), (vec![Deed::Attack], "Attack"), (both, "Move and attack")];
        row(ui, "Units may", "", |ui| choice(ui, &mut new, deeds));
        widgets::pass_on(&old, &new, &mut phase.may);
        row(ui, "Who", "The units that take part", |ui| widgets::filter(ui, scenario, &mut phase.only, "All units"));
    });
    read_back(ui, &(narration::sequence::phase(phase) + "."));
}
