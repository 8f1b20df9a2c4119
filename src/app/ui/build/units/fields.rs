//! The values that both a unit and a type can give. A field is handed the unit's type, or `None` in a type's own form.

use crate::app::ui::build::rules::min_move_field;
use crate::app::ui::widgets::{self, Fallback, choice, inherited};
use crate::game::Table;
use crate::rules::{Cost, CountingRule, Size};
use crate::scenario::{Kind, UnitSymbol};
use bevy_egui::egui::Ui;

/// A row's label and its tooltip.
pub type Heading = (&'static str, &'static str);

pub const SYMBOL: Heading = ("Symbol", "What its counter shows");
pub const ALLOWANCE: Heading = ("Allowance", "Movement points each turn");
pub const STRENGTH: Heading = ("Strength", "The hits that it can take");
pub const SIZE: Heading = ("Size", "The room that it takes in a cell, against the stacking limit under Rules");
pub const DEFENCE: Heading = ("Defence", "Its strength, unless you give another");
pub const SAVE: Heading = ("Save", "The score on a six-sided die that cancels a hit");
pub const TAGS: Heading = ("Tags", "Words of your own, with commas between them: elite, mounted");
pub const RULE: Heading = ("Rule", "How its steps are counted");
pub const MIN_MOVE: Heading = ("Min. move", "The fewest steps that it must take in each of its turns, all at once");

/// For under the defence.
pub const WHERE_THEY_COUNT: &str =
    "Defence counts on a results table and in opposed rolls, and a save against dice that hit.";

const TYPE: &str = "type";

const SYMBOLS: [UnitSymbol; 11] = {
    use UnitSymbol::*;
    [Infantry, Cavalry, Artillery, Armour, Mechanised, Engineers, Archers, Headquarters, Supply, Ship, Aircraft]
};

/// What the choice of no value of its own is called.
fn absent(of_type: Option<String>, usual: &str) -> String {
    of_type.map_or_else(|| usual.to_owned(), |value| format!("{value} ({TYPE})"))
}

pub fn symbol(ui: &mut Ui, own: &mut Option<UnitSymbol>, kind: Option<&Kind>) {
    let words = |symbol: UnitSymbol| format!("{symbol:?}");
    let none = (None, absent(kind.and_then(|kind| kind.symbol).map(words), "Initials"));
    choice(ui, own, [none].into_iter().chain(SYMBOLS.map(|symbol| (Some(symbol), words(symbol)))));
}

pub fn allowance(ui: &mut Ui, own: &mut Option<Cost>, kind: Option<&Kind>) {
    let fallback = Fallback::usual(Cost::ZERO).under(TYPE, kind.and_then(|kind| kind.allowance));
    inherited(ui, own, fallback, widgets::stepped_cost);
}

pub fn strength(ui: &mut Ui, own: &mut Option<u32>, kind: Option<&Kind>) {
    let fallback = Fallback::usual(1).under(TYPE, kind.and_then(|kind| kind.strength));
    inherited(ui, own, fallback, |ui, hits| _ = widgets::number(ui, hits, 1..=999));
}

pub fn arrives(ui: &mut Ui, turn: &mut Option<u32>) {
    const SOONEST_LATE: u32 = 2;
    widgets::optional(ui, "", turn, SOONEST_LATE, |ui, turn| {
        ui.weak("in turn");
        widgets::number(ui, turn, 1..=9999);
    });
}

pub fn size(ui: &mut Ui, own: &mut Option<Size>, kind: Option<&Kind>) {
    let fallback = Fallback::usual(Size::USUAL).under(TYPE, kind.and_then(|kind| kind.size));
    inherited(ui, own, fallback, |ui, size| _ = widgets::number(ui, &mut size.0, 0..=99));
}

pub fn defence(ui: &mut Ui, own: &mut Option<Cost>, kind: Option<&Kind>, strength: u32) {
    let by_strength = Fallback { value: Cost::whole(strength.into()), source: Some("strength") };
    let fallback = by_strength.under(TYPE, kind.and_then(|kind| kind.defence));
    inherited(ui, own, fallback, |ui, defence| _ = widgets::cost(ui, defence));
}

pub fn save(ui: &mut Ui, own: &mut Option<u8>, kind: Option<&Kind>) {
    let words = |score: u8| format!("{score} or more");
    let none = (None, absent(kind.and_then(|kind| kind.save).map(words), "No save"));
    choice(ui, own, [none].into_iter().chain((1..=6).rev().map(|score| (Some(score), words(score)))));
}

pub fn tags(ui: &mut Ui, tags: &mut Vec<String>) {
    let shown = tags.join(", ");
    let mut text = shown.clone();
    if widgets::typed(ui, &mut text, shown, widgets::FIELD_WIDTH).changed() {
        *tags = text.split(',').map(str::trim).filter(|tag| !tag.is_empty()).map(str::to_owned).collect();
    }
}

pub fn rule(ui: &mut Ui, table: &Table, own: &mut Option<String>, kind: Option<&Kind>) {
    let none =
        absent(kind.and_then(|kind| Some(widgets::rule_title(kind.movement.as_ref()?).to_owned())), "The scenario's");
    widgets::rule(ui, table, table.board().tiling(), own, Some(&none));
}

/// The rule of this name, or else the scenario's.
pub fn rule_in_force<'t>(table: &'t Table, name: Option<&str>) -> &'t CountingRule {
    name.and_then(|name| table.scenario().rule(name).ok()).unwrap_or(table.movement_rule(None))
}

pub fn min_move(ui: &mut Ui, table: &Table, own: &mut Option<u32>, kind: Option<&Kind>) {
    let by_rules = Fallback::usual(0).under("rules", table.scenario().rules.min_move);
    min_move_field(ui, own, by_rules.under(TYPE, kind.and_then(|kind| kind.min_move)));
}
