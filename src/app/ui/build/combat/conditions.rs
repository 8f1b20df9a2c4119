//! The conditions of a modifier, each picked from a list.

use crate::app::ui::widgets::{self, choice, form, hint, icon_button, name_list, row};
use crate::game::Table;
use crate::rules::{Aspect, Cost};
use crate::scenario::Conditions;
use bevy_egui::egui::{Button, Ui};

const UNPICKED: &str = "Pick…";
/// Offered where the game has no last turn.
const USUAL_TURNS: u32 = 20;
const MOST_TURNS_OFFERED: u32 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Condition {
    Attacker,
    AttackerIn,
    Weapon,
    Combat,
    Moved,
    Helpers,
    Target,
    TargetIn,
    Aspect,
    Across,
    Uphill,
    Downhill,
    Within,
    Beyond,
    Turns,
}

/// Each with its label and what it asks.
const CONDITIONS: [(Condition, &str, &str); 15] = [
    (Condition::Attacker, "Attacker is", "Of a side, a type or a tag, or a unit by name"),
    (Condition::AttackerIn, "Attacker is in", "The terrain that it stands in"),
    (Condition::Weapon, "Weapon is", "The one that attacks"),
    (Condition::Combat, "Combat is", "The one that the weapon uses"),
    (Condition::Moved, "Attacker moved", "Whether it has left a cell this turn"),
    (Condition::Helpers, "Helpers", "Other friends of the attacker that share an edge with the target"),
    (Condition::Target, "Target is", "Of a side, a type or a tag, or a unit by name"),
    (Condition::TargetIn, "Target is in", "The terrain that it stands in"),
    (Condition::Aspect, "Attack is on", "The target's front, flank or rear"),
    (Condition::Across, "Across", "A border, such as a river, between two neighbours"),
    (Condition::Uphill, "Uphill", "Whether the target is on higher ground"),
    (Condition::Downhill, "Downhill", "Whether the target is on lower ground"),
    (Condition::Within, "Range up to", "The range is no more than this"),
    (Condition::Beyond, "Range over", "The range is more than this"),
    (Condition::Turns, "In turn", "Such as those of the night"),
];

impl Condition {
    fn is_set(self, all: &Conditions) -> bool {
        let mut without = all.clone();
        self.clear(&mut without);
        without != *all
    }

    fn clear(self, all: &mut Conditions) {
        match self {
            Self::Attacker => all.attacker = None,
            Self::AttackerIn => all.attacker_in.clear(),
            Self::Weapon => all.weapon.clear(),
            Self::Combat => all.combat.clear(),
            Self::Moved => all.moved = None,
            Self::Helpers => all.helpers = None,
            Self::Target => all.target = None,
            Self::TargetIn => all.target_in.clear(),
            Self::Aspect => all.aspect.clear(),
            Self::Across => all.across.clear(),
            Self::Uphill => all.uphill = None,
            Self::Downhill => all.downhill = None,
            Self::Within => all.within = None,
            Self::Beyond => all.beyond = None,
            Self::Turns => all.turns.clear(),
        }
    }

    /// What there is to pick from, if it is a list of plain names.
    fn offers(self, table: &Table) -> Option<Vec<&str>> {
        let (scenario, ground) = (table.scenario(), table.ground());
        Some(match self {
            Self::Weapon => scenario.listed_weapons().map(|weapon| weapon.name.as_str()).collect(),
            Self::Combat => scenario.combat.iter().map(|combat| combat.name.as_str()).collect(),
            Self::AttackerIn | Self::TargetIn => ground.terrains.iter().map(|terrain| terrain.name.as_str()).collect(),
            Self::Across => ground.borders.iter().map(|border| border.name.as_str()).collect(),
            _ => return None,
        })
    }

    /// One that is no list takes its usual value as soon as it is shown.
    fn field(self, ui: &mut Ui, table: &Table, all: &mut Conditions) {
        let names = |ui: &mut Ui, chosen: &mut Vec<String>| {
            name_list(ui, chosen, UNPICKED, || vec![("", self.offers(table).unwrap_or_default())]);
        };
        let either = |ui: &mut Ui, answer: &mut Option<bool>, yes: &str, no: &str| {
            choice(ui, answer.get_or_insert(true), [(true, yes), (false, no)]);
        };
        match self {
            Self::Attacker => widgets::filter(ui, table.scenario(), &mut all.attacker, UNPICKED),
            Self::Target => widgets::filter(ui, table.scenario(), &mut all.target, UNPICKED),
            Self::AttackerIn => names(ui, &mut all.attacker_in),
            Self::TargetIn => names(ui, &mut all.target_in),
            Self::Weapon => names(ui, &mut all.weapon),
            Self::Combat => names(ui, &mut all.combat),
            Self::Across => names(ui, &mut all.across),
            Self::Moved => either(ui, &mut all.moved, "Yes, this turn", "No"),
            Self::Uphill => either(ui, &mut all.uphill, "Target is higher", "Target is no higher"),
            Self::Downhill => either(ui, &mut all.downhill, "Target is lower", "Target is no lower"),
            Self::Within => widgets::stepped_cost(ui, all.within.get_or_insert(Cost::ONE)),
            Self::Beyond => widgets::stepped_cost(ui, all.beyond.get_or_insert(Cost::ONE)),
            Self::Aspect => aspects(ui, &mut all.aspect),
            Self::Helpers => {
                widgets::number(ui, all.helpers.get_or_insert(1), 1..=99);
                ui.weak("or more, by the target");
            }
            Self::Turns => {
                let last = table.scenario().victory.as_ref().and_then(|victory| victory.turns).unwrap_or(USUAL_TURNS);
                widgets::number_list(ui, &mut all.turns, UNPICKED, 1..=last.min(MOST_TURNS_OFFERED));
            }
        }
    }
}

fn aspects(ui: &mut Ui, chosen: &mut Vec<Aspect>) {
    for aspect in [Aspect::Front, Aspect::Flank, Aspect::Rear] {
        let mut is_ticked = chosen.contains(&aspect);
        if ui.checkbox(&mut is_ticked, widgets::sentence(aspect.word())).changed() {
            chosen.retain(|&other| other != aspect);
            chosen.extend(is_ticked.then_some(aspect));
            chosen.sort_by_key(|&aspect| aspect as u8);
        }
    }
}

/// The conditions that have a row, in the order in which they were added. One may still have nothing picked.
pub struct ConditionRows(Vec<(Condition, &'static str, &'static str)>);

impl ConditionRows {
    pub fn of(all: &Conditions) -> Self {
        Self(CONDITIONS.into_iter().filter(|(condition, ..)| condition.is_set(all)).collect())
    }

    /// The label of the first that has nothing picked.
    pub fn unpicked(&self, all: &Conditions) -> Option<&'static str> {
        self.0.iter().find(|(condition, ..)| !condition.is_set(all)).map(|&(_, label, _)| label)
    }

    /// `absent` says what it means to have none, and `adding` labels the menu of those to add.
    pub fn show(&mut self, ui: &mut Ui, table: &Table, all: &mut Conditions, absent: &str, adding: &str) {
        if self.0.is_empty() {
            hint(ui, absent);
        } else {
            self.rows(ui, table, all);
        }
        ui.horizontal(|ui| ui.menu_button(adding, |ui| self.menu(ui, table)));
    }

    fn rows(&mut self, ui: &mut Ui, table: &Table, all: &mut Conditions) {
        form(ui, "conditions", |ui| {
            self.0.retain(|&(condition, label, tooltip)| {
                row(ui, label, tooltip, |ui| {
                    condition.field(ui, table, all);
                    let is_removed = icon_button(ui, "×", true, &format!("Remove “{label}”"));
                    if is_removed {
                        condition.clear(all);
                    }
                    !is_removed
                })
            });
        });
    }

    fn menu(&mut self, ui: &mut Ui, table: &Table) {
        for entry @ (condition, label, tooltip) in CONDITIONS {
            if self.0.contains(&entry) {
                continue;
            }
            let has_offers = condition.offers(table).is_none_or(|offers| !offers.is_empty());
            let button = ui.add_enabled(has_offers, Button::new(format!("{label}…")));
            if button.on_hover_text(tooltip).on_disabled_hover_text("The scenario has none to pick yet").clicked() {
                self.0.push(entry);
            }
        }
    }
}
