//! A weapon in words, as it works under its combat. None of them has a capital or a full stop.

use crate::game::combat::terms::DIE_SIDES;
use crate::geometry::Angle;
use crate::scenario::{Roll, Scenario, Weapon};

/// "range 3, 90° arc ahead; volley: 2 dice hitting on 5+ (4+ within 1)".
pub fn weapon(scenario: &Scenario, weapon: &Weapon) -> String {
    format!("{}{}; {}", reach(weapon), arc(weapon), power(scenario, weapon))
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
    format!(", {} arc {direction}", degrees(weapon.arc.degrees()))
}

fn degrees(angle: f64) -> String {
    format!("{}°", (angle * 100.0).round() / 100.0)
}

/// Its combat and what it brings to it: "assault: attack 3", "2 dice hitting on 5+".
pub fn power(scenario: &Scenario, weapon: &Weapon) -> String {
    let Some(combat) = scenario.combat_of(weapon) else { return pool(weapon, DIE_SIDES) };
    let power = match (&combat.roll, weapon.attack) {
        (&Roll::Pool { sides, .. }, _) => pool(weapon, sides),
        (Roll::Total { dice }, _) => format!("{dice} losses"),
        (Roll::Table { .. } | Roll::Opposed { .. }, Some(attack)) => format!("attack {attack}"),
        (Roll::Table { .. } | Roll::Opposed { .. }, None) => "attack equal to strength".to_owned(),
    };
    format!("{}: {power}", combat.name)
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
