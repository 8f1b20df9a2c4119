//! The form for one combat, with the fields of its kind of roll.

use super::paste_box::PasteBox;
use super::rule_form::{Origin, RuleForm};
use super::{results_form, table_form};
use crate::app::ui::widgets::{self, anchored, flag, form, hint, read_back, row, section};
use crate::edit::{CombatSheet, Edit, RollKind, unused_name};
use crate::game::Table;
use crate::game::narration::combats;
use crate::names;
use crate::rules::Amount;
use crate::scenario::{Combat, Factor, Modifier, Scenario};
use bevy_egui::egui::Ui;

/// Each with its label, what it is, and the name that a new one gets.
pub const KINDS: [(RollKind, &str, &str, &str); 4] = [
    (RollKind::Pool, "Dice that hit", "The weapon rolls a handful of dice, and each may hit", "volley"),
    (RollKind::Total, "A roll of losses", "The target loses what the dice show", "bombardment"),
    (RollKind::Table, "A results table", "Attack against defence picks a column, and the dice a row", "assault"),
    (RollKind::Opposed, "Opposed rolls", "Both roll and add their values, and the higher wins", "duel"),
];

const OPPOSED: [(&str, &str); 5] = [
    ("Wins twice over", "The attacker's total is at least twice the target's"),
    ("Wins", "The attacker's total is the higher"),
    ("Ties", "The totals are equal"),
    ("Loses", "The target's total is the higher"),
    ("Loses twice over", "The target's total is at least twice the attacker's"),
];

pub struct CombatDialog {
    origin: Origin<Combat>,
    sheet: CombatSheet,
    paste: PasteBox,
}

impl CombatDialog {
    pub fn adding(mut sheet: CombatSheet, scenario: &Scenario) -> Self {
        sheet.name = unused_name(&sheet.name, scenario.combat.iter().map(|combat| combat.name.as_str()));
        Self { origin: Origin::new(None), sheet, paste: PasteBox::default() }
    }

    pub fn changing(place: usize, combat: &Combat) -> Self {
        let origin = Origin::new(Some((place, combat.clone())));
        Self { origin, sheet: CombatSheet::of(combat), paste: PasteBox::default() }
    }

    fn place(&self, scenario: &Scenario) -> Option<usize> {
        self.origin.place_in(&scenario.combat, |combat| &combat.name)
    }

    /// A scenario may have rows beyond its dice only if something can modify the roll.
    fn lacks_a_modifier(&self, scenario: &Scenario) -> bool {
        let has_extra_rows = self.sheet.kind == RollKind::Table && self.sheet.grid.extra_rows > 0;
        has_extra_rows && !scenario.modifies_rolls()
    }

    fn table_and_results(&mut self, ui: &mut Ui, scenario: &Scenario) {
        if self.sheet.kind == RollKind::Table {
            anchored(ui, "paste", |ui| self.paste.show(ui, &mut self.sheet));
            anchored(ui, "table", |ui| {
                table_form::show(ui, &mut self.sheet);
                if self.lacks_a_modifier(scenario) {
                    hint(ui, "Only a modified roll reaches the last rows, so a modifier is added for you to fill in.");
                }
            });
        }
        section(ui, "Results");
        anchored(ui, "results", |ui| results_form::show(ui, &mut self.sheet));
    }
}

impl RuleForm for CombatDialog {
    type Rule = Combat;
    const NOUN: &str = "combat";
    const WIDTH: f32 = 900.0;

    fn fields(&mut self, ui: &mut Ui, table: &Table) {
        let sheet = &mut self.sheet;
        if sheet.kind == RollKind::Table {
            self.paste.catch(ui);
        }
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(430.0);
                form(ui, "combat", |ui| settings(ui, sheet));
            });
            ui.vertical(|ui| read_back(ui, &combats::combat(table.scenario(), &sheet.combat())));
        });
        if sheet.has_codes() {
            anchored(ui, "codes", |ui| self.table_and_results(ui, table.scenario()));
        }
    }

    fn rule(&self) -> Combat {
        self.origin.old.as_ref().map_or_else(|| self.sheet.combat(), |(_, old)| self.sheet.combat_after(old))
    }

    fn unfinished(&self, scenario: &Scenario) -> Option<String> {
        let own = self.place(scenario);
        let mut others = scenario.combat.iter().enumerate().filter(|&(place, _)| Some(place) != own);
        if others.any(|(_, other)| names::same(&other.name, &self.sheet.name)) {
            return Some(format!("another combat is called “{}”; give each its own name", self.sheet.name.trim()));
        }
        if self.sheet.kind != RollKind::Table {
            return None;
        }
        if self.paste.is_waiting() {
            return Some("use the pasted table, or put it away".to_owned());
        }
        let blank = self.sheet.grid.columns.iter().position(|heading| heading.trim().is_empty())?;
        Some(format!("column {} needs a heading", blank + 1))
    }

    fn edit(&self, scenario: &Scenario) -> Edit {
        let edit = match self.place(scenario) {
            Some(place) => Edit::ChangeCombat(place, self.rule()),
            None => Edit::AddCombat(self.rule()),
        };
        if !self.lacks_a_modifier(scenario) {
            return edit;
        }
        let blank = Modifier::adding("die roll", Factor::Roll, Amount::ZERO);
        Edit::Several(vec![Edit::AddModifier(Box::new(blank)), edit])
    }

    fn origin(&mut self) -> &mut Origin<Combat> {
        &mut self.origin
    }
}

fn settings(ui: &mut Ui, sheet: &mut CombatSheet) {
    row(ui, "Name", "", |ui| widgets::name(ui, &mut sheet.name));
    row(ui, "Kind of roll", "", |ui| {
        widgets::choice(ui, &mut sheet.kind, KINDS.map(|(kind, label, ..)| (kind, label)))
    });
    match sheet.kind {
        RollKind::Pool => pool_rows(ui, sheet),
        _ => row(ui, "Dice", widgets::DICE_TOOLTIP, |ui| widgets::dice(ui, &mut sheet.dice)),
    }
    match sheet.kind {
        RollKind::Table => row(ui, "Columns by", "", |ui| table_form::comparison(ui, &mut sheet.grid)),
        RollKind::Opposed => opposed_rows(ui, sheet),
        RollKind::Pool | RollKind::Total => {}
    }
    row(ui, "Also", "", |ui| {
        flag(ui, &mut sheet.strike_back, "The target strikes back", "At once, if it has stood its ground");
        if sheet.kind == RollKind::Table {
            flag(ui, &mut sheet.combine, "Attacks combine", "Several units attack together, and a whole stack defends");
        }
    });
}

fn pool_rows(ui: &mut Ui, sheet: &mut CombatSheet) {
    row(ui, "Sides of a die", "Each weapon says how many it rolls, and what they hit on", |ui| {
        widgets::number(ui, &mut sheet.sides, 1..=u8::MAX)
    });
    row(ui, "Retreats on", "The faces that push the target back a cell", |ui| {
        widgets::number_list(ui, &mut sheet.retreats_on, "No face", 1..=sheet.sides)
    });
    row(ui, "Saves", "A unit's save is under Defence and tags", |ui| {
        flag(ui, &mut sheet.saved_retreat, "A saved hit is a retreat", "Of one cell, for each")
    });
}

fn opposed_rows(ui: &mut Ui, sheet: &mut CombatSheet) {
    let results = sheet.all_results();
    for (code, (label, tooltip)) in sheet.opposed.iter_mut().zip(OPPOSED) {
        let codes = results.iter().map(|result| result.code.trim());
        let choices = [("", "No effect")].into_iter().chain(codes.map(|code| (code, code)));
        row(ui, label, tooltip, |ui| widgets::choice(ui, code, choices.map(|(code, text)| (code.to_owned(), text))));
    }
    // A result stays on offer after its last use.
    if sheet.all_results() != results {
        sheet.results = results;
    }
}
