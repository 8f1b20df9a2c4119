//! Rules of turns, combat and victory that do nothing, or leave a game with no end.

use super::rulebook::Rulebook;
use crate::format::problem::{Problems, keys};
use crate::names;
use crate::rules::UnitId;
use crate::scenario::{Aim, CombatId, Deed, GoalRule, Method, Points, Test, VictoryRule, Weapon};

pub fn play_warnings(rulebook: &Rulebook, problems: &mut Problems) {
    phases(rulebook, problems);
    combats(rulebook, problems);
    modifiers(rulebook, problems);
    if let Some(victory) = &rulebook.play().victory {
        goals(rulebook, victory, problems);
        ending(rulebook, victory, problems);
    }
}

const MATCHES_NOTHING: &str = "this filter matches nothing: no unit has any of its names";

fn units(rulebook: &Rulebook) -> impl Iterator<Item = UnitId> + Clone {
    (0..rulebook.set_up.pieces.len()).map(UnitId)
}

/// The combat of each weapon of each unit.
fn combats_in_use(rulebook: &Rulebook) -> Vec<CombatId> {
    let mut ids: Vec<CombatId> = units(rulebook)
        .flat_map(|unit| rulebook.weapons_of(unit).map(move |weapon| rulebook.combat_id(unit, weapon)))
        .collect();
    ids.sort_unstable_by_key(|id| id.0);
    ids.dedup();
    ids
}

fn phases(rulebook: &Rulebook, problems: &mut Problems) {
    let phases = &rulebook.play().phases;
    for (n, _) in phases.iter().enumerate().filter(|(_, phase)| phase.units.is_empty()) {
        problems.add(keys!["sequence", "phases", n, "only"], MATCHES_NOTHING);
    }
    let is_armed = |unit: UnitId| !rulebook.stats(unit).weapons().is_empty();
    if !phases.iter().any(|phase| phase.allows(Deed::Attack)) && units(rulebook).any(is_armed) {
        problems.add(keys!["sequence", "phases"], "no phase allows `Attack`, so no weapon can ever be used");
    }
}

fn combats(rulebook: &Rulebook, problems: &mut Problems) {
    let scenario = &rulebook.set_up.scenario;
    let weapons: Vec<&Weapon> = scenario.listed_weapons().collect();
    for (n, combat) in scenario.combat.iter().enumerate() {
        let names_it = |weapon: &&Weapon| weapon.combat.as_ref().is_some_and(|name| names::same(name, &combat.name));
        if !weapons.is_empty() && !problems.is_full() && !weapons.iter().any(names_it) {
            problems.add(keys!["combat", n, "name"], "no weapon uses it; choose it as the combat of a weapon");
        }
        let has_codes =
            matches!(rulebook.play().combat(CombatId(n + 1)).method, Method::Table(_) | Method::Opposed(..));
        if !has_codes && !combat.results.is_empty() {
            problems.add(
                keys!["combat", n, "results"],
                "`results` do nothing here: only a table or an opposed roll has codes",
            );
        }
    }
}

fn modifiers(rulebook: &Rulebook, problems: &mut Problems) {
    let play = rulebook.play();
    if play.modifiers.is_empty() {
        return;
    }
    let in_use = combats_in_use(rulebook);
    for (n, modifier) in play.modifiers.iter().enumerate() {
        for (part, tests) in [("when", &modifier.when), ("unless", &modifier.unless)] {
            for test in tests {
                match test {
                    Test::Attacker(units) if units.is_empty() => {
                        problems.add(keys!["modifiers", n, part, "attacker"], MATCHES_NOTHING)
                    }
                    Test::Target(units) if units.is_empty() => {
                        problems.add(keys!["modifiers", n, part, "target"], MATCHES_NOTHING)
                    }
                    _ => {}
                }
            }
        }
        if let Some(factor) = modifier.on
            && !in_use.is_empty()
            && !in_use.iter().any(|&id| play.combat(id).method.has(factor))
        {
            let message = format_args!("it changes nothing: no weapon's kind of roll has `{factor:?}`");
            problems.add(keys!["modifiers", n, "on"], message);
        }
    }
}

fn goals(rulebook: &Rulebook, victory: &VictoryRule, problems: &mut Problems) {
    for (n, goal) in victory.goals.iter().enumerate() {
        let path = |field: &'static str| keys!["victory", "goals", n, field];
        if goal.units.is_empty() {
            problems.add(path("only"), MATCHES_NOTHING);
        } else if goal.aim != Aim::Destroy && goal.objectives.is_empty() {
            problems.add(path("cells"), "this goal has no cells, so it never scores");
        } else if !rulebook.set_up.pieces.is_empty() && scorers(rulebook, goal).next().is_none() {
            problems.add(path("side"), "this goal never scores: no unit that it counts is on the right side");
        }
    }
    for (n, unit) in rulebook.set_up.scenario.units.iter().enumerate() {
        if let Some(last) = victory.turns.filter(|&last| unit.arrives > Some(last)) {
            problems
                .add(keys!["units", n, "arrives"], format_args!("it never arrives: the game ends after turn {last}"));
        }
    }
}

/// The units that can hold a goal or exit by it, or whose loss it counts.
fn scorers<'a>(rulebook: &'a Rulebook, goal: &'a GoalRule) -> impl Iterator<Item = UnitId> + 'a {
    units(rulebook).filter(move |&unit| {
        let side = rulebook.set_up.pieces[unit.0].side;
        if goal.aim == Aim::Destroy { goal.units.has(unit) && goal.side != Some(side) } else { goal.is_for(unit, side) }
    })
}

fn ending(rulebook: &Rulebook, victory: &VictoryRule, problems: &mut Problems) {
    let pieces = &rulebook.set_up.pieces;
    let may_attack = |unit: UnitId| rulebook.play().phases.iter().any(|phase| phase.lets(unit, Deed::Attack));
    let can_fight = units(rulebook).any(|unit| !rulebook.stats(unit).weapons().is_empty() && may_attack(unit));
    let most = most_points(rulebook, victory, can_fight);
    let is_reachable = victory.first_to.is_some_and(|goal| goal <= most);
    if let Some(target) = victory.first_to.filter(|_| !is_reachable && !pieces.is_empty()) {
        let reason = if victory.goals.is_empty() {
            "only a goal gives points, and there is none".to_owned()
        } else {
            format!("the goals give {most} at most")
        };
        problems.add(keys!["victory", "first_to"], format_args!("no side can reach {target}: {reason}"));
    }
    let has_opponents = pieces.iter().any(|piece| piece.side != pieces[0].side);
    let has_exit = victory.goals.iter().any(|goal| goal.aim == Aim::Exit && !goal.objectives.is_empty());
    if victory.turns.is_none() && !is_reachable && !(has_opponents && (can_fight || has_exit)) {
        let message = "this game cannot end: no side can be destroyed or leave the board, and there is no `turns` limit and no `first_to` within reach";
        problems.add(keys!["victory"], message);
    }
}

/// No side can have more.
fn most_points(rulebook: &Rulebook, victory: &VictoryRule, can_fight: bool) -> Points {
    let mut by_side = vec![Points::default(); rulebook.set_up.sides.len()];
    for goal in victory.goals.iter().filter(|goal| goal.points > Points::default()) {
        let mut counts = vec![0i64; by_side.len()];
        for unit in scorers(rulebook, goal) {
            counts[rulebook.set_up.pieces[unit.0].side.0] += 1;
        }
        let (all, cells) = (counts.iter().sum::<i64>(), goal.objectives.len() as i64);
        for (side, (most, own)) in by_side.iter_mut().zip(counts).enumerate() {
            let times = match goal.aim {
                Aim::Destroy if can_fight && goal.side.is_none_or(|scorer| scorer.0 == side) => all - own,
                Aim::Exit if cells > 0 => own,
                Aim::Hold { each_turn: false, .. } if own > 0 => cells,
                Aim::Hold { .. } if own > 0 => cells.saturating_mul(victory.turns.map_or(i64::MAX, i64::from)),
                _ => 0,
            };
            *most += Points(goal.points.0.saturating_mul(times));
        }
    }
    by_side.into_iter().max().unwrap_or_default()
}
