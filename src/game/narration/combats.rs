//! The ways to resolve an attack, their results and retreats, in words. Each answer is whole sentences.

use crate::game::combat::terms::DIE_SIDES;
use crate::names::{counted, listed};
use crate::rules::{BlockedRetreat, DiceRoll};
use crate::scenario::{Combat, CombatResult, Effect, Roll, Scenario, TableBy, is_no_effect};

pub const PINNED: &str = "A pinned unit cannot move, attack or advance until the end of its side's next turn.";
pub const ADVANCE: &str = "An advance takes the attacker into the target's cell, if that is left empty and is one open \
                           step away. It comes after any retreats, and may be declined.";

const COMBINE: &str = "Several units may attack together and add their attack, and every unit in the target's cell adds \
                       its defence. A cell is attacked only once a phase. Lost strength and an advance fall on the \
                       leading attacker and the chosen target, and other effects on all.";
const STRIKE_BACK: &str = "A target that survives, and is neither pinned nor made to retreat, strikes back at once with \
                           its first weapon that can.";

/// How it is played. Its table and its results are not included.
pub fn combat(scenario: &Scenario, combat: &Combat) -> String {
    let mut sentences = vec![roll(scenario, &combat.roll)];
    sentences.extend(combat.combine.then(|| COMBINE.to_owned()));
    sentences.extend(combat.strike_back.then(|| STRIKE_BACK.to_owned()));
    sentences.join(" ")
}

/// A line to tell it from the others: "An odds table from 1:2 to 4:1, rolling 1d6. Attacks combine."
pub fn summary(combat: &Combat) -> String {
    let roll = match combat.roll {
        Roll::Pool { sides, ref retreats_on, .. } => {
            let retreats = faces(sides, retreats_on).map(|faces| format!(", and pushes back on {faces}"));
            format!("Each d{sides} may hit{}.", retreats.unwrap_or_default())
        }
        Roll::Total { dice } => format!("The target loses {dice}."),
        Roll::Table { by, dice, ref columns, .. } => {
            let table = if by == TableBy::Odds { "An odds table" } else { "A table of differences" };
            let span = columns.first().zip(columns.last()).map(|(first, last)| format!(" from {first} to {last}"));
            format!("{table}{}, rolling {dice}.", span.unwrap_or_default())
        }
        Roll::Opposed { dice, .. } => format!("Attack + {dice} against defence + {dice}."),
    };
    let saves = matches!(combat.roll, Roll::Pool { saved_retreat: true, .. });
    let extras = [
        (saves, " A saved hit is a retreat."),
        (combat.combine, " Attacks combine."),
        (combat.strike_back, " The target strikes back."),
    ];
    roll + &extras.iter().filter(|(is_so, _)| *is_so).map(|(_, words)| *words).collect::<String>()
}

/// How a weapon that names no combat is played.
pub fn plain_shot(scenario: &Scenario) -> String {
    roll(scenario, Roll::PLAIN)
}

fn roll(scenario: &Scenario, roll: &Roll) -> String {
    match *roll {
        Roll::Pool { sides, ref retreats_on, saved_retreat } => pool(scenario, sides, retreats_on, saved_retreat),
        Roll::Total { dice } => format!("Roll {dice}. The target loses that much strength."),
        Roll::Table { by, dice, ref columns, .. } => table(by, dice, columns),
        Roll::Opposed { dice, ref doubles, ref wins, ref ties, ref loses, ref doubled } => {
            let [doubles, wins, ties, loses, doubled] =
                [doubles, wins, ties, loses, doubled].map(|code| if is_no_effect(code) { "no effect" } else { code });
            format!(
                "Both roll {dice}; the attacker adds its attack and the target its defence. If the attacker's total is \
                 at least twice the target's: {doubles}. If it is only higher: {wins}. If they tie: {ties}. If it is \
                 lower: {loses}. If it is half or less: {doubled}."
            )
        }
    }
}

/// Cover and saves are left unsaid in a scenario that has none.
fn pool(scenario: &Scenario, sides: u8, retreats_on: &[u8], saved_retreat: bool) -> String {
    let has_cover = scenario.terrain.iter().any(|terrain| terrain.cover > 0);
    let mut saves = scenario.kinds.iter().map(|kind| kind.save).chain(scenario.units.iter().map(|unit| unit.save));
    let cover = if has_cover { ", plus the target's cover," } else { "" };
    let mut sentences = vec![
        format!("Roll the weapon's dice (d{sides})."),
        format!("Each that makes its score to hit{cover} takes 1 strength from the target."),
    ];
    if let Some(faces) = faces(sides, retreats_on) {
        sentences.push(format!("Each that shows {faces} makes it retreat 1 cell, hit or not."));
    }
    if saved_retreat || saves.any(|save| save.is_some()) {
        let price = if saved_retreat { ", but retreats 1 cell for each hit saved" } else { "" };
        sentences.push(format!(
            "A target with a save rolls a d{DIE_SIDES} for each hit and cancels it on that score or more{price}."
        ));
    }
    sentences.join(" ")
}

/// "1 or 2".
fn faces(sides: u8, chosen: &[u8]) -> Option<String> {
    let faces: Vec<String> = (1..=sides).filter(|face| chosen.contains(face)).map(|face| face.to_string()).collect();
    listed(faces.iter().map(String::as_str), "or")
}

fn table(by: TableBy, dice: DiceRoll, columns: &[String]) -> String {
    let comparison = match by {
        TableBy::Odds => "Compare attack with defence as odds",
        TableBy::Difference => "Take defence from attack",
    };
    let least =
        columns.first().map(|first| format!(" No attack is allowed below {}.", first.trim())).unwrap_or_default();
    format!("{comparison}, round down to a column of the table, and roll {dice} for the row.{least}")
}

/// "The target loses 1 strength and retreats 2 cells; the attacker may advance."
pub fn result(result: &CombatResult) -> String {
    match (effect(result.target), effect(result.attacker)) {
        (Some(target), Some(attacker)) => format!("The target {target}; the attacker {attacker}."),
        (Some(target), None) => format!("The target {target}."),
        (None, Some(attacker)) => format!("The attacker {attacker}."),
        (None, None) => "No effect.".to_owned(),
    }
}

fn effect(Effect { lose, retreat, destroy, pin, advance }: Effect) -> Option<String> {
    if destroy {
        return Some("is destroyed".to_owned());
    }
    let parts = [
        (lose > 0).then(|| format!("loses {lose} strength")),
        (retreat > 0).then(|| format!("retreats {}", counted(retreat as usize, "cell"))),
        pin.then(|| "is pinned".to_owned()),
        advance.then(|| "may advance".to_owned()),
    ];
    listed(parts.iter().flatten().map(String::as_str), "and")
}

pub fn retreats(scenario: &Scenario) -> String {
    let rules = scenario.rules.retreat;
    let zones =
        if rules.into_zones || scenario.rules.zone_of_control.is_none() { "" } else { " or its zone of control" };
    let blocked = match rules.blocked {
        BlockedRetreat::Lose => "It loses 1 strength for each step that it cannot take.",
        BlockedRetreat::Destroy => "If it cannot take every step, it is destroyed.",
    };
    format!(
        "A unit retreats across edges, each step farther from its opponent, and its owner chooses the way. It pays no \
         costs and keeps its facing, but cannot cross what is impassable, enter an enemy's cell{zones}, or end \
         overstacked. {blocked}"
    )
}

/// A topic and its sentences for each of retreats, advances and pins that a combat of the scenario can bring.
pub fn aftermath(scenario: &Scenario) -> Vec<(&'static str, String)> {
    let results = || scenario.combat.iter().flat_map(|combat| &combat.results);
    let effects = || results().flat_map(|result| [result.target, result.attacker]);
    let pushes = |combat: &Combat| match &combat.roll {
        Roll::Pool { retreats_on, saved_retreat, .. } => *saved_retreat || !retreats_on.is_empty(),
        _ => false,
    };
    let has_retreats = effects().any(|effect| effect.retreat > 0) || scenario.combat.iter().any(pushes);
    let topics = [
        has_retreats.then(|| ("Retreats.", retreats(scenario))),
        effects().any(|effect| effect.advance).then(|| ("Advances.", ADVANCE.to_owned())),
        effects().any(|effect| effect.pin).then(|| ("Pins.", PINNED.to_owned())),
    ];
    topics.into_iter().flatten().collect()
}
