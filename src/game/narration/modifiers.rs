//! A modifier in words.

use crate::names::listed;
use crate::rules::{Amount, Aspect};
use crate::scenario::{Conditions, Factor, Filter, Modifier};

/// "+1 die against a flank or rear". Like the line of a table, it has no capital and no full stop.
pub fn modifier(modifier: &Modifier) -> String {
    let view = match modifier.on {
        _ if modifier.forbid => View::Ban,
        Some(Factor::Defence | Factor::Losses) => View::Target,
        _ => View::Attacker,
    };
    let change = change(modifier);
    match (circumstances(&modifier.when, view), circumstances(&modifier.unless, view)) {
        (None, None) if modifier.forbid => format!("{change} at all"),
        (None, None) => format!("{change} in every attack"),
        (Some(when), None) => format!("{change} {when}"),
        (None, Some(unless)) => format!("{change}, except {unless}"),
        (Some(when), Some(unless)) => format!("{change} {when}, except {unless}"),
    }
}

/// What it does, whenever that is: "+1 die", "losses halved (round up)", "no attack".
pub fn change(modifier: &Modifier) -> String {
    if modifier.forbid {
        return "no attack".to_owned();
    }
    let add = modifier.add.filter(|&add| add != Amount::ZERO);
    let times = modifier.times.filter(|&times| times != Amount::ONE);
    let Some(factor) = modifier.on else { return "no change".to_owned() };
    let change = match (add, times) {
        (None, None) => format!("no change to {}", noun(factor)),
        (Some(add), None) => added(factor, add),
        (None, Some(times)) => format!("{} {}", noun(factor), multiplied(times)),
        (Some(add), Some(times)) => format!("{} and then {}", added(factor, add), multiplied(times)),
    };
    match factor {
        _ if add.into_iter().chain(times).all(Amount::is_whole) => change,
        Factor::Attack | Factor::Defence => change,
        Factor::Losses => format!("{change} (round up)"),
        Factor::Dice | Factor::Needs | Factor::Column | Factor::Roll => format!("{change} (round down)"),
    }
}

fn noun(factor: Factor) -> &'static str {
    match factor {
        Factor::Dice => "dice",
        Factor::Needs => "the score needed",
        Factor::Attack => "attack",
        Factor::Defence => "defence",
        Factor::Column => "column shifts",
        Factor::Roll => "the attacker's roll",
        Factor::Losses => "losses",
    }
}

fn added(factor: Factor, add: Amount) -> String {
    let is_one = add == Amount::ONE || add.negated() == Amount::ONE;
    match factor {
        Factor::Dice => format!("{add:+} {}", if is_one { "die" } else { "dice" }),
        Factor::Losses => format!("{add:+} {}", if is_one { "loss" } else { "losses" }),
        Factor::Attack | Factor::Defence => format!("{add:+} {}", noun(factor)),
        Factor::Needs | Factor::Roll => format!("{add:+} to {}", noun(factor)),
        Factor::Column => {
            let columns = if is_one { "column" } else { "columns" };
            format!("shift {} {columns} {}", add.size(), if add.is_negative() { "left" } else { "right" })
        }
    }
}

fn multiplied(times: Amount) -> String {
    match times {
        _ if times == Amount::whole(2) => "doubled".to_owned(),
        _ if times == Amount::whole(3) => "tripled".to_owned(),
        _ if times == Amount::HALF => "halved".to_owned(),
        _ => format!("×{times}"),
    }
}

/// Whom a sentence is about. Defence and losses are the target's, so "+2 defence for guns" must mean guns under attack.
#[derive(Clone, Copy, PartialEq)]
enum View {
    Attacker,
    Target,
    Ban,
}

/// `None` if there is no condition.
fn circumstances(conditions: &Conditions, view: View) -> Option<String> {
    let mut phrases = if view == View::Target { as_the_target(conditions) } else { as_the_attacker(conditions, view) };
    phrases.extend(any_of(&conditions.across).map(|borders| format!("across the {borders}")));
    phrases.extend(range(conditions));
    phrases.extend(any_of(&conditions.combat).map(|combats| format!("in {combats} combat")));
    let turns: Vec<String> = conditions.turns.iter().map(u32::to_string).collect();
    phrases.extend(any_of(&turns).map(|turns| format!("in turn {turns}")));
    phrases.extend(listed(clauses(conditions).iter().map(String::as_str), "and").map(|all| format!("if {all}")));
    (!phrases.is_empty()).then(|| phrases.join(" "))
}

/// "for guns", "from hill", "with Canister", "against the flank of infantry in town".
fn as_the_attacker(conditions: &Conditions, view: View) -> Vec<String> {
    let target = match (aspects(&conditions.aspect), target(conditions)) {
        (Some(aspects), Some(target)) => Some(format!("the {aspects} of {target}")),
        (Some(aspects), None) => Some(format!("a {aspects}")),
        (None, target) => target,
    };
    let mut phrases = source(conditions, if view == View::Ban { "by" } else { "for" });
    phrases.extend(target.map(|target| format!("against {target}")));
    phrases
}

/// "for infantry in town", "when attacked", "in the flank", "by guns".
fn as_the_target(conditions: &Conditions) -> Vec<String> {
    let mut attack = Vec::from_iter(aspects(&conditions.aspect).map(|aspects| format!("in the {aspects}")));
    attack.extend(source(conditions, "by"));
    let mut phrases = Vec::from_iter(target(conditions).map(|target| format!("for {target}")));
    if !attack.is_empty() || !conditions.across.is_empty() {
        phrases.push("when attacked".to_owned());
    }
    phrases.extend(attack);
    phrases
}

/// Who attacks, from where and with what.
fn source(conditions: &Conditions, preposition: &str) -> Vec<String> {
    let phrases = [
        units(conditions.attacker.as_ref()).map(|units| format!("{preposition} {units}")),
        any_of(&conditions.attacker_in).map(|terrains| format!("from {terrains}")),
        any_of(&conditions.weapon).map(|weapons| format!("with {weapons}")),
    ];
    phrases.into_iter().flatten().collect()
}

fn target(conditions: &Conditions) -> Option<String> {
    let units = units(conditions.target.as_ref());
    match any_of(&conditions.target_in) {
        Some(terrains) => Some(format!("{} in {terrains}", units.as_deref().unwrap_or("a unit"))),
        None => units,
    }
}

fn range(conditions: &Conditions) -> Option<String> {
    match (conditions.beyond, conditions.within) {
        (Some(least), Some(most)) => Some(format!("beyond range {least} but within {most}")),
        (Some(least), None) => Some(format!("beyond range {least}")),
        (None, Some(most)) => Some(format!("within range {most}")),
        (None, None) => None,
    }
}

/// What follows an "if".
fn clauses(conditions: &Conditions) -> Vec<String> {
    let moved =
        conditions.moved.map(|moved| if moved { "the attacker has moved" } else { "the attacker has not moved" });
    let height = match (conditions.uphill, conditions.downhill) {
        (Some(true), _) => Some("the target is on higher ground"),
        (_, Some(true)) => Some("the target is on lower ground"),
        (Some(false), Some(false)) => Some("both are on the same level"),
        (Some(false), None) => Some("the target is not on higher ground"),
        (None, Some(false)) => Some("the target is not on lower ground"),
        (None, None) => None,
    };
    let helpers = conditions.helpers.map(|least| match least {
        1 => "another of the attacker's side is next to the target".to_owned(),
        _ => format!("{least} or more others of the attacker's side are next to the target"),
    });
    moved.into_iter().chain(height).map(str::to_owned).chain(helpers).collect()
}

fn aspects(aspects: &[Aspect]) -> Option<String> {
    listed(aspects.iter().map(|aspect| aspect.word()), "or")
}

fn units(filter: Option<&Filter>) -> Option<String> {
    any_of(&filter?.0)
}

fn any_of(names: &[String]) -> Option<String> {
    listed(names.iter().map(String::as_str), "or")
}
