//! The form for one modifier.

use super::conditions::ConditionRows;
use super::rule_form::{Origin, RuleForm};
use crate::app::ui::widgets::{self, Fallback, anchored, bold, choice, form, hint, inherited, read_back, row};
use crate::edit::{Edit, unused_name};
use crate::game::Table;
use crate::game::narration::modifiers;
use crate::rules::Amount;
use crate::scenario::{Factor, Modifier, Scenario};
use bevy_egui::egui::Ui;

/// Each with its label and where it counts. `None` forbids the attack.
const FACTORS: [(Option<Factor>, &str, &str); 8] = [
    (Some(Factor::Dice), "The number of dice", "For dice that hit, and plain shots."),
    (Some(Factor::Needs), "The score needed", "For dice that hit, and plain shots. More is harder."),
    (Some(Factor::Attack), "The attack value", "For tables and opposed rolls."),
    (Some(Factor::Defence), "The defence value", "For tables and opposed rolls."),
    (Some(Factor::Column), "The column", "For tables. More is to the right, and better for the attacker."),
    (Some(Factor::Roll), "The attacker's roll", "For tables, opposed rolls and rolls of losses."),
    (Some(Factor::Losses), "The target's losses", "For every kind of roll, where something is lost."),
    (None, "Forbids the attack", "Of every kind."),
];

pub struct ModifierDialog {
    origin: Origin<Modifier>,
    /// Its amounts are kept while it forbids, in case that is taken back.
    modifier: Modifier,
    when: ConditionRows,
    unless: ConditionRows,
}

impl ModifierDialog {
    pub fn adding(mut modifier: Modifier, scenario: &Scenario) -> Self {
        modifier.name = unused_name(&modifier.name, scenario.modifiers.iter().map(|other| other.name.as_str()));
        Self::open(Origin::new(None), modifier)
    }

    pub fn changing(place: usize, modifier: &Modifier) -> Self {
        Self::open(Origin::new(Some((place, modifier.clone()))), modifier.clone())
    }

    fn open(origin: Origin<Modifier>, modifier: Modifier) -> Self {
        let (when, unless) = (ConditionRows::of(&modifier.when), ConditionRows::of(&modifier.unless));
        Self { origin, modifier, when, unless }
    }
}

impl RuleForm for ModifierDialog {
    type Rule = Modifier;
    const NOUN: &str = "modifier";
    const WIDTH: f32 = 680.0;

    fn fields(&mut self, ui: &mut Ui, table: &Table) {
        form(ui, "modifier", |ui| change_rows(ui, &mut self.modifier));
        ui.separator();
        ui.columns_const(|[left, right]| {
            left.label(bold("When all of these hold"));
            anchored(left, "when", |ui| {
                self.when.show(ui, table, &mut self.modifier.when, "Always.", "Add a condition…");
            });
            right.label(bold("Except when all of these hold"));
            anchored(right, "unless", |ui| {
                self.unless.show(ui, table, &mut self.modifier.unless, "No exception.", "Add an exception…");
            });
        });
        ui.add_space(6.0);
        read_back(ui, &in_a_sentence(&self.rule()));
    }

    fn rule(&self) -> Modifier {
        let modifier = Modifier { name: self.modifier.name.trim().to_owned(), ..self.modifier.clone() };
        match modifier {
            Modifier { on: None, .. } => Modifier { forbid: true, add: None, times: None, ..modifier },
            Modifier { add: None, times: None, .. } => Modifier { forbid: false, add: Some(Amount::ZERO), ..modifier },
            _ => Modifier { forbid: false, ..modifier },
        }
    }

    fn unfinished(&self, _: &Scenario) -> Option<String> {
        let label = self.when.unpicked(&self.modifier.when).or_else(|| self.unless.unpicked(&self.modifier.unless))?;
        Some(format!("pick something for “{label}”, or remove it"))
    }

    fn edit(&self, scenario: &Scenario) -> Edit {
        match self.origin.place_in(&scenario.modifiers, |modifier| &modifier.name) {
            Some(place) => Edit::ChangeModifier(place, Box::new(self.rule())),
            None => Edit::AddModifier(Box::new(self.rule())),
        }
    }

    fn origin(&mut self) -> &mut Origin<Modifier> {
        &mut self.origin
    }
}

pub fn in_a_sentence(modifier: &Modifier) -> String {
    widgets::sentence(&modifiers::modifier(modifier)) + "."
}

fn change_rows(ui: &mut Ui, modifier: &mut Modifier) {
    row(ui, "Name", "Players see it when it applies", |ui| widgets::name(ui, &mut modifier.name));
    row(ui, "Changes", "", |ui| {
        choice(ui, &mut modifier.on, FACTORS.map(|(factor, label, _)| (factor, label)));
        hint(ui, FACTORS.iter().find(|(factor, ..)| *factor == modifier.on).map_or("", |&(.., note)| note));
    });
    if modifier.on.is_none() {
        return;
    }
    row(ui, "Adds", "Every modifier adds before any multiplies", |ui| {
        inherited(ui, &mut modifier.add, Fallback::usual(Amount::ZERO), |ui, add| {
            let stepped = |ui: &mut Ui, add: &mut Amount, label: &str, step: i64| {
                if ui.button(label).clicked() {
                    *add = add.plus(Amount::whole(step)).unwrap_or(*add);
                }
            };
            stepped(ui, add, "−", -1);
            widgets::typed(ui, add, add.exact_text(), 44.0);
            stepped(ui, add, "+", 1);
        });
    });
    row(ui, "Multiplies by", "Any number or fraction, such as 1.5 or 2/3", |ui| {
        inherited(ui, &mut modifier.times, Fallback::usual(Amount::ONE), |ui, times| {
            widgets::typed(ui, times, times.exact_text(), 44.0);
            for (label, usual) in [("Halve", Amount::HALF), ("Keep", Amount::ONE), ("Double", Amount::whole(2))] {
                ui.selectable_value(times, usual, label);
            }
        });
    });
}
