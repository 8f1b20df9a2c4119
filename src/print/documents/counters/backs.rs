//! The back of a counter as a card to read: its kind, its weapons and its defences.

use crate::color::Color;
use crate::draw::{CounterFace, Drawing, Path, Text, palette};
use crate::game::Table;
use crate::geometry::{Angle, Bounds, point};
use crate::rules::UnitId;
use crate::scenario::{Roll, Scenario, Stats, Weapon};

/// The pale card under the heading.
const CARD: Bounds = Bounds { min: point(-0.465, -0.28), max: point(0.465, 0.465) };
const MOST_LINES: usize = 6;
const WIDEST_PITCH: f64 = 0.18;

enum Line {
    Weapon(String),
    Fact(String),
}

/// In the unit square about the origin.
pub fn details(table: &Table, unit: UnitId, face: &CounterFace) -> Drawing {
    let stats = table.stats(unit);
    let mut drawing = Drawing::default();
    let heading = stats.kind.map_or(face.name, |kind| &kind.name);
    drawing.text(Text::new(heading, point(0.0, -0.385), 0.145, palette::on(face.color)).bold().within(0.9));
    drawing.fill(Path::made(|path| path.rounded_box(CARD, 0.04)), Color::WHITE);
    let lines = lines(table.scenario(), stats, face);
    let pitch = ((CARD.size().y - 0.04) / lines.len() as f64).min(WIDEST_PITCH);
    let top = CARD.center().y - pitch * (lines.len() - 1) as f64 / 2.0;
    for (place, line) in lines.into_iter().enumerate() {
        let text = |words| Text::new(words, point(0.0, top + pitch * place as f64), 0.86 * pitch, palette::INK);
        let text = match line {
            Line::Weapon(name) => text(name).bold(),
            Line::Fact(words) => text(words),
        };
        drawing.text(text.within(0.88));
    }
    drawing
}

/// At least one. The more weapons there are, the less is said of each.
fn lines(scenario: &Scenario, stats: Stats, face: &CounterFace) -> Vec<Line> {
    let weapons = stats.weapons();
    let mut lines = Vec::new();
    for weapon in weapons {
        lines.push(Line::Weapon(weapon.name.clone()));
        let facts = match weapons.len() {
            1 => [power(scenario, weapon), reach(weapon)].into_iter().chain(arc(weapon, "arc ")).collect(),
            2 => vec![power(scenario, weapon), reach(weapon) + &arc(weapon, ", ").unwrap_or_default()],
            3 => vec![in_brief(scenario, weapon)],
            _ => Vec::new(),
        };
        lines.extend(facts.into_iter().map(Line::Fact));
    }
    if weapons.is_empty() {
        lines.push(Line::Fact("unarmed".to_owned()));
    } else if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES - 1);
        lines.push(Line::Fact(format!("and {} more", weapons.len() - lines.len())));
    }
    let others = [
        stats.defence().map(|defence| format!("defence {defence}")),
        stats.save().map(|score| format!("saves on {score}+")),
        face.size.map(|size| format!("size {size}")),
        face.min_move.map(|steps| format!("min. move {steps}")),
    ];
    lines.extend(others.into_iter().flatten().map(Line::Fact));
    lines.truncate(MOST_LINES);
    lines
}

fn power(scenario: &Scenario, weapon: &Weapon) -> String {
    let Weapon { dice, hits_on, .. } = weapon;
    match (scenario.combat_of(weapon).map(|combat| &combat.roll), weapon.attack) {
        (None | Some(Roll::Pool { .. }), _) if weapon.per_strength => format!("{dice} × str., {hits_on}+"),
        (None | Some(Roll::Pool { .. }), _) if *dice == 1 => format!("1 die, {hits_on}+"),
        (None | Some(Roll::Pool { .. }), _) => format!("{dice} dice, {hits_on}+"),
        (Some(Roll::Total { dice }), _) => format!("{dice} hits"),
        (_, Some(attack)) => format!("attack {attack}"),
        (_, None) => "by strength".to_owned(),
    }
}

fn reach(weapon: &Weapon) -> String {
    if weapon.melee { "melee".to_owned() } else { format!("range {}", weapon.range) }
}

/// `None` for all round.
fn arc(weapon: &Weapon, opening: &str) -> Option<String> {
    (!weapon.arc.is(Angle::FULL)).then(|| format!("{opening}{}", weapon.arc))
}

/// "3d 5+ r4 90°", or what its combat has in place of the dice and the score.
pub fn in_brief(scenario: &Scenario, weapon: &Weapon) -> String {
    let power = match (scenario.combat_of(weapon).map(|combat| &combat.roll), weapon.attack) {
        (None | Some(Roll::Pool { .. }), _) => {
            format!("{}d{} {}+", weapon.dice, if weapon.per_strength { "/str" } else { "" }, weapon.hits_on)
        }
        (Some(Roll::Total { dice }), _) => dice.to_string(),
        (_, Some(attack)) => format!("att {attack}"),
        (_, None) => "att str".to_owned(),
    };
    let reach = if weapon.melee { "melee".to_owned() } else { format!("r{}", weapon.range) };
    format!("{power} {reach} {}", weapon.arc)
}
