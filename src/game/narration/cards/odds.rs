//! Before an attack: its terms, each modifier and the chances.

use super::line::{Line, code, match_up};
use crate::game::action::{Allies, Attack};
use crate::game::combat::odds::{Odds, Toll};
use crate::game::combat::terms::Terms;
use crate::game::combat::throwing::{Effort, throws, verdict};
use crate::game::narration::{attacks, modifiers};
use crate::game::position::Position;
use crate::game::rulebook::Rulebook;
use crate::scenario::ResultId;

/// "A + B: Pikes at X".
pub fn heading(rulebook: &Rulebook, attack: Attack, allies: &Allies) -> Line {
    let name = |unit| rulebook.unit(unit).name.as_str();
    let names: Vec<&str> = [attack.unit].into_iter().chain(allies.iter()).map(name).collect();
    let weapon = &rulebook.weapon(attack.unit, attack.weapon).name;
    let words = format!("{}: {weapon} at {}", names.join(" + "), name(attack.target));
    Line::Heading(rulebook.set_up.pieces[attack.unit.0].side, words)
}

/// All that follows the heading.
pub fn odds(position: Position, odds: &Odds) -> Vec<Line> {
    let rulebook = position.rulebook;
    let Attack { unit, weapon, target } = odds.shot.attack;
    let mut lines = match_up(rulebook.combat(unit, weapon), odds.shot.terms);
    if lines.is_empty() {
        lines.push(Line::Text(attacks::terms(rulebook, &odds.shot)));
    }
    for &place in &odds.modifiers {
        let modifier = &rulebook.set_up.scenario.modifiers[place];
        lines.push(Line::Modifier { name: modifier.name.clone(), change: modifiers::change(modifier) });
    }
    lines.extend(chances_by_code(rulebook, odds).map(Line::Text));
    if rulebook.combat(unit, weapon).strike_back {
        lines.push(Line::Text("The chances take in any strike back.".to_owned()));
    }
    let before = lines.len();
    lines.extend(fates(position, odds, Party::Target));
    if lines.len() == before {
        lines.push(Line::Result(format!("It can do nothing to {}.", rulebook.unit(target).name)));
    }
    lines.extend(fates(position, odds, Party::Attacker));
    lines
}

/// "DR 50% · no effect 33% · AR 17%", where a combat has codes.
fn chances_by_code(rulebook: &Rulebook, odds: &Odds) -> Option<String> {
    let shot = &odds.shot;
    if !matches!(shot.terms, Terms::Table { .. } | Terms::Opposed { .. }) {
        return None;
    }
    let combat = rulebook.combat(shot.attack.unit, shot.attack.weapon);
    let mut chances: Vec<(Option<ResultId>, f64)> = Vec::new();
    for (throw, chance) in throws(shot, combat, &mut Effort::default()).ok()? {
        let result = verdict(shot, combat, throw).ok()?.result;
        match chances.iter_mut().find(|(known, _)| *known == result) {
            Some((_, total)) => *total += chance,
            None => chances.push((result, chance)),
        }
    }
    let each = chances.iter().map(|&(result, chance)| format!("{}\u{a0}{}", code(combat, result), percent(chance)));
    Some(each.collect::<Vec<_>>().join(" · "))
}

/// What can happen is never 0%, and what can fail is never 100%.
pub fn percent(chance: f64) -> String {
    const ROUNDING_ERROR: f64 = 1e-9;
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 - ROUNDING_ERROR => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Party {
    Target,
    Attacker,
}

/// What may befall one party, under its name. Empty if nothing can.
fn fates(position: Position, odds: &Odds, party: Party) -> Vec<Line> {
    let is_risk = party == Party::Attacker;
    let unit = if is_risk { odds.shot.attack.unit } else { odds.shot.attack.target };
    let loses = |toll: &Toll| if is_risk { toll.attacker_loses } else { toll.target_loses };
    let retreats = |toll: &Toll| if is_risk { toll.attacker_retreats } else { toll.target_retreats };
    let strength = position.state.piece(unit).strength;
    let mean_loss = odds.mean(loses);
    let can_survive_a_loss = odds.chance(|toll| (1..strength).contains(&loses(toll))) > 0.0;
    let chances = [
        ("takes losses", if can_survive_a_loss { odds.chance(|toll| loses(toll) > 0) } else { 0.0 }),
        ("is destroyed", odds.chance(|toll| loses(toll) == strength)),
        ("retreats", odds.chance(|toll| retreats(toll) > 0)),
        ("is pinned", odds.pins[usize::from(is_risk)]),
    ];
    let possible = chances.into_iter().filter(|&(_, chance)| chance > 0.0);
    let mut lines: Vec<Line> =
        possible.map(|(what, chance)| Line::Chance { what: what.to_owned(), chance, is_risk }).collect();
    if !lines.is_empty() {
        let mut name = position.rulebook.unit(unit).name.clone();
        if can_survive_a_loss {
            name += &format!(": {mean_loss:.1} lost on average");
        }
        lines.insert(0, Line::Heading(position.state.piece(unit).side, name));
    }
    lines
}
