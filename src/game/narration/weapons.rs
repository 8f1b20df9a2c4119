//! A weapon in words, as it works under its combat. None of them has a capital or a full stop.

use crate::game::combat::terms::DIE_SIDES;
use crate::geometry::Angle;
use crate::scenario::{Roll, Scenario, Weapon};

/// "attacks within range 3, in an arc of 90° ahead, with 2 dice hitting on 5+ (4+ within 1), by the rules for volley".
pub fn weapon(scenario: &Scenario, weapon: &Weapon) -> String {
    let target = if weapon.melee { "a neighbour".to_owned() } else { format!("within range {}", weapon.range) };
    format!("attacks {target}{} {}{}", arc(weapon), power(scenario, weapon), which_combat(scenario, weapon))
}

/// "range 3", or "melee".
pub fn reach(weapon: &Weapon) -> String {
    if weapon.melee { "melee".to_owned() } else { format!("range {}", weapon.range) }
}

fn arc(weapon: &Weapon) -> String {
    if weapon.arc == Angle::FULL {
        return String::new();
    }
    let turned = (weapon.offset.degrees() + 180.0).rem_euclid(360.0) - 180.0;
    let direction = match turned {
        0.0 => "ahead".to_owned(),
        -180.0 => "behind".to_owned(),
        90.0 => "to the right".to_owned(),
        -90.0 => "to the left".to_owned(),
        _ => format!("turned {} {}", degrees(turned.abs()), if turned < 0.0 { "left" } else { "right" }),
    };
    format!(", in an arc of {} {direction},", degrees(weapon.arc.degrees()))
}

fn degrees(angle: f64) -> String {
    format!("{}°", (angle * 100.0).round() / 100.0)
}

/// What it brings to its combat.
fn power(scenario: &Scenario, weapon: &Weapon) -> String {
    match (scenario.combat_of(weapon).map_or(Roll::PLAIN, |combat| &combat.roll), weapon.attack) {
        (&Roll::Pool { sides, .. }, _) => format!("with {}", pool(weapon, sides)),
        (Roll::Total { dice }, _) => format!("for {dice} losses"),
        (Roll::Table { .. } | Roll::Opposed { .. }, Some(attack)) => format!("with an attack of {attack}"),
        (Roll::Table { .. } | Roll::Opposed { .. }, None) => "with the unit's strength".to_owned(),
    }
}

/// It goes without saying where there is only one way to fight.
fn which_combat(scenario: &Scenario, weapon: &Weapon) -> String {
    let has_choice = scenario.combat.len() > 1 || scenario.listed_weapons().any(|other| other.combat.is_none());
    let combat = scenario.combat_of(weapon).filter(|_| has_choice);
    combat.map(|combat| format!(", by the rules for {}", combat.name)).unwrap_or_default()
}

fn pool(weapon: &Weapon, sides: u8) -> String {
    let dice = match weapon.dice {
        count if sides != DIE_SIDES => format!("{count}d{sides}"),
        1 => "1 die".to_owned(),
        count => format!("{count} dice"),
    };
    let each = if weapon.per_strength { " for each point of strength," } else { "" };
    let mut bands: Vec<_> = weapon.bands.iter().filter_map(|band| Some((band.range, band.hits_on?))).collect();
    bands.sort_by_key(|&(range, _)| range);
    let bands: Vec<String> = bands.iter().map(|(range, score)| format!("{score}+ within {range}")).collect();
    let bands = if bands.is_empty() { String::new() } else { format!(" ({})", bands.join(", ")) };
    format!("{dice}{each} hitting on {}+{bands}", weapon.hits_on)
}
