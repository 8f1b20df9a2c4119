//! The combats, the modifiers and the rules of retreat, each read back as a rulebook has it.

use super::combat_dialog::{CombatDialog, KINDS};
use super::dialog::RuleDialog;
use super::modifier_dialog::{ModifierDialog, in_a_sentence};
use crate::app::ui::build::plain_shots;
use crate::app::ui::build::warnings::Warnings;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{
    self, anchored, bold, choice, flag, fold, form, hint, name_list, noted_fold, read_back, row,
};
use crate::edit::{CombatSheet, Edit, ready_modifiers};
use crate::format::problem::keys;
use crate::game::narration::combats;
use crate::names::{self, counted};
use crate::rules::BlockedRetreat;
use crate::scenario::{Combat, Scenario};
use bevy_egui::egui::{Align, Label, Layout, Ui};
use rustc_hash::FxHashSet;

/// What Change, Copy and Delete take up together.
const BUTTONS_WIDTH: f32 = 192.0;

pub fn show(ui: &mut Ui, controls: &mut Controls, warnings: &Warnings, dialog: &mut Option<RuleDialog>) {
    let scenario = controls.table().scenario();
    anchored(ui, "combats", |ui| combat_list(ui, controls, warnings, dialog));
    fold(ui, "Modifiers", true, |ui| modifier_list(ui, controls, warnings, dialog));
    let note = if scenario.rules.retreat == Default::default() { "" } else { "set" };
    noted_fold(ui, "Retreats", note, |ui| retreats(ui, controls));
}

fn combat_list(ui: &mut Ui, controls: &mut Controls, warnings: &Warnings, dialog: &mut Option<RuleDialog>) {
    let scenario = controls.table().scenario();
    if scenario.combat.is_empty() {
        hint(ui, "With no combat of its own, every weapon is a plain shot:");
        read_back(ui, &combats::plain_shot(scenario));
    }
    for (place, combat) in scenario.combat.iter().enumerate() {
        anchored(ui, place, |ui| {
            match title(ui, &combat.name, |ui| delete_combat(ui, controls, place)) {
                Some(Click::Change) => *dialog = Some(CombatDialog::changing(place, combat).into()),
                Some(Click::Copy) => *dialog = Some(CombatDialog::adding(CombatSheet::of(combat), scenario).into()),
                None => {}
            }
            read_back(ui, &combats::summary(combat));
            form(ui, "weapons", |ui| {
                row(ui, "Used by", "The weapons whose attacks it resolves", |ui| weapons(ui, controls, place));
            });
            warnings.within(ui, &keys!["combat", place]);
        });
    }
    plain_shots::point_out(ui, scenario, scenario.listed_weapons());
    ui.menu_button("Add a combat…", |ui| {
        for (kind, label, tooltip, name) in KINDS {
            if ui.button(label).on_hover_text(tooltip).clicked() {
                *dialog = Some(CombatDialog::adding(CombatSheet::new(name, kind), scenario).into());
            }
        }
    });
}

enum Click {
    Change,
    Copy,
}

/// A rule's name, with its buttons at the right, or below it if it is long.
fn title(ui: &mut Ui, name: &str, delete: impl FnOnce(&mut Ui)) -> Option<Click> {
    let mut click = None;
    let fits = widgets::width_of(ui, bold(name)) <= ui.available_width() - BUTTONS_WIDTH;
    if !fits {
        ui.add(Label::new(bold(name)).truncate());
    }
    let line = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 5.0;
        delete(ui);
        if ui.button("Copy").clicked() {
            click = Some(Click::Copy);
        }
        if ui.button("Change…").clicked() {
            click = Some(Click::Change);
        }
        if fits {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(bold(name)));
        }
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), line));
    click
}

/// The name of each weapon that uses the combat, once.
fn users(scenario: &Scenario, combat: &Combat) -> Vec<String> {
    let mut seen = FxHashSet::default();
    let own = scenario.listed_weapons().filter(|weapon| weapon.uses(&combat.name));
    own.filter(|weapon| seen.insert(names::fold(&weapon.name))).map(|weapon| weapon.name.clone()).collect()
}

fn weapons(ui: &mut Ui, controls: &mut Controls, place: usize) {
    let scenario = controls.table().scenario();
    if scenario.listed_weapons().next().is_none() {
        hint(ui, "Add a weapon to a unit type.");
        return;
    }
    let old = users(scenario, &scenario.combat[place]);
    let mut new = old.clone();
    let offers = || vec![("", scenario.listed_weapons().map(|weapon| weapon.name.as_str()).collect())];
    name_list(ui, &mut new, "No weapon", offers);
    let added = new.iter().filter(|name| !old.contains(name)).map(|name| Edit::UseCombat(name.clone(), Some(place)));
    let dropped = old.iter().filter(|name| !new.contains(name)).map(|name| Edit::UseCombat(name.clone(), None));
    let edits: Vec<Edit> = added.chain(dropped).collect();
    if !edits.is_empty() {
        controls.edit(Edit::Several(edits));
    }
}

fn delete_combat(ui: &mut Ui, controls: &mut Controls, place: usize) {
    let scenario = controls.table().scenario();
    let count = users(scenario, &scenario.combat[place]).len();
    if count == 0 {
        if ui.button("Delete").clicked() {
            controls.edit(Edit::RemoveCombat(place, None));
        }
        return;
    }
    ui.menu_button("Delete…", |ui| {
        hint(ui, format!("It is used by {}.", counted(count, "weapon")));
        if ui.button("Use plain shots instead").clicked() {
            controls.edit(Edit::RemoveCombat(place, None));
        }
        for (heir, combat) in scenario.combat.iter().enumerate().filter(|&(other, _)| other != place) {
            if ui.button(format!("Use {} instead", names::clipped(&combat.name))).clicked() {
                controls.edit(Edit::RemoveCombat(place, Some(heir)));
            }
        }
    });
}

fn modifier_list(ui: &mut Ui, controls: &mut Controls, warnings: &Warnings, dialog: &mut Option<RuleDialog>) {
    let scenario = controls.table().scenario();
    if scenario.modifiers.is_empty() {
        hint(ui, "What makes an attack better or worse, or forbids it: a flank, a hill, a river.");
    }
    for (place, modifier) in scenario.modifiers.iter().enumerate() {
        anchored(ui, place, |ui| {
            let delete = |ui: &mut Ui| {
                if ui.button("Delete").clicked() {
                    controls.edit(Edit::RemoveModifier(place));
                }
            };
            match title(ui, &modifier.name, delete) {
                Some(Click::Change) => *dialog = Some(ModifierDialog::changing(place, modifier).into()),
                Some(Click::Copy) => *dialog = Some(ModifierDialog::adding(modifier.clone(), scenario).into()),
                None => {}
            }
            read_back(ui, &in_a_sentence(modifier));
            warnings.within(ui, &keys!["modifiers", place]);
        });
    }
    ui.menu_button("Add a modifier…", |ui| {
        for modifier in ready_modifiers(scenario) {
            let is_blank = modifier.when == Default::default();
            let label = if is_blank { "A blank one".to_owned() } else { widgets::sentence(&modifier.name) };
            if ui.button(label).on_hover_text(in_a_sentence(&modifier)).clicked() {
                *dialog = Some(ModifierDialog::adding(modifier, scenario).into());
            }
        }
    });
}

fn retreats(ui: &mut Ui, controls: &mut Controls) {
    let scenario = controls.table().scenario();
    let mut rules = scenario.rules.clone();
    form(ui, "retreats", |ui| {
        let fates = [(BlockedRetreat::Lose, "Loses 1 for each step"), (BlockedRetreat::Destroy, "Is destroyed")];
        row(ui, "If blocked", "A unit that cannot go as far as it must", |ui| {
            choice(ui, &mut rules.retreat.blocked, fates)
        });
    });
    flag(
        ui,
        &mut rules.retreat.into_zones,
        "May retreat into enemy zones",
        "Untick it, and surrounding a unit traps it",
    );
    if !rules.retreat.into_zones && rules.zone_of_control.is_none() {
        hint(ui, "Zones of control are off. Turn them on under Rules.");
    }
    read_back(ui, &combats::retreats(scenario));
    controls.edit_if_changed(&scenario.rules, rules, Edit::Rules);
}
