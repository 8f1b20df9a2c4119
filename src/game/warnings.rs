//! What a scenario may say, but probably does not mean.

use super::movement_warnings::movement_warnings;
use super::play_warnings::play_warnings;
use super::rulebook::Rulebook;
use super::sight_warnings::idle_sight_settings;
use crate::format::problem::{Problem, Problems, keys};
use crate::geometry::Angle;
use crate::grid::CellId;
use crate::names;
use crate::rules::{ArcBoundary, Cost, CountingRule, MoveTable, RuleError, Size, UnitId};
use crate::scenario::{CounterLook, Expectation, Unit, Weapon};
use rustc_hash::FxHashMap;

pub fn warnings(rulebook: &Rulebook) -> Vec<Problem> {
    let mut problems = Problems::default();
    crowded_cells(rulebook, &mut problems);
    replaced_rules(rulebook, &mut problems);
    repeated_borders(rulebook, &mut problems);
    movement_warnings(rulebook, &mut problems);
    play_warnings(rulebook, &mut problems);
    useless_weapons(rulebook, &mut problems);
    empty_expectations(rulebook, &mut problems);
    let set_up = &rulebook.set_up;
    if let Some((field, reason)) = set_up.scenario.board.numbering.idle_field(set_up.scenario.board.labels) {
        problems.add(keys!["board", "numbering", field], reason);
    }
    idle_sight_settings(set_up, &mut problems);
    for (place, warning) in set_up.scenario.outside_pictures(&set_up.folder) {
        problems.add(place, warning);
    }
    if set_up.scenario.counters == Some(CounterLook::Pictures) && set_up.scenario.unit_pictures().next().is_none() {
        problems.add(keys!["counters"], "no unit or kind has a `picture`, so every counter shows its symbol");
    }
    problems.0
}

/// The units whose own way of moving is over a limit. The rest of the scenario can be used all the same.
pub fn immobile_units(rulebook: &Rulebook) -> Vec<Problem> {
    let mut problems = Problems::default();
    let mut tried = Vec::new();
    for (n, unit) in rulebook.set_up.scenario.units.iter().enumerate() {
        let way = (&unit.movement, &unit.kind, unit.turning, unit.min_move, unit.facing.is_some());
        if tried.contains(&way) || problems.is_full() {
            continue;
        }
        let id = Some(UnitId(n));
        let profile = rulebook.profile(id, rulebook.movement_rule(id, None));
        let checked = MoveTable::check(&rulebook.set_up.ground, &profile, unit.facing);
        let field = match checked {
            Err(RuleError::TooMuchToCount { .. }) if unit.min_move.is_some() => "min_move",
            _ if unit.turning.is_some() => "turning",
            _ if unit.movement.is_none() && unit.kind.is_some() => "kind",
            _ => "movement",
        };
        if problems.check(checked, || keys!["units", n, field]).is_some() {
            tried.push(way);
        }
    }
    problems.0
}

fn crowded_cells(rulebook: &Rulebook, problems: &mut Problems) {
    let mut stacks: FxHashMap<CellId, Vec<(&Unit, Size)>> = FxHashMap::default();
    for (n, (unit, piece)) in rulebook.set_up.scenario.units.iter().zip(&rulebook.set_up.pieces).enumerate() {
        if !piece.is_on_board() {
            continue;
        }
        let stack = stacks.entry(piece.cell).or_default();
        let sizes = stack.iter().map(|&(_, size)| size).chain([piece.size]);
        if let Some((first, _)) = stack.first()
            && !problems.is_full()
            && (!rulebook.rules().stacking_limit().holds(sizes) || !names::same(&first.side, &unit.side))
        {
            let message = format_args!("it starts in the same cell as `{}`, where no move could end", first.name);
            problems.add(keys!["units", n, "at"], message);
        }
        stack.push((unit, piece.size));
    }
}

fn replaced_rules(rulebook: &Rulebook, problems: &mut Problems) {
    for (n, rule) in rulebook.set_up.scenario.counting.iter().enumerate() {
        let differs = |known: &CountingRule| {
            names::same(&known.name, &rule.name)
                && *rule != CountingRule { description: rule.description.clone(), ..known.clone() }
        };
        if CountingRule::built_in().iter().any(differs) {
            problems.add(keys!["counting", n, "name"], "it replaces the built-in rule of that name");
        }
    }
}

fn repeated_borders(rulebook: &Rulebook, problems: &mut Problems) {
    let (board, borders) = (rulebook.board(), &rulebook.set_up.scenario.borders);
    let mut listed: FxHashMap<(CellId, CellId), usize> = FxHashMap::default();
    for (n, border) in borders.iter().enumerate() {
        for (place, (a, b)) in border.between.iter().enumerate() {
            let (Ok(from), Ok(to)) = (board.resolve(a), board.resolve(b)) else { continue };
            let path = || keys!["borders", n, "between", place];
            if let Some(&first) = listed.get(&(to, from)).filter(|&&first| !border.one_way && !borders[first].one_way) {
                let effect = if first == n { "it counts once" } else { "both count, whichever way a unit crosses" };
                let name = &borders[first].name;
                let message = format_args!(
                    "the pair {a} and {b} is listed both ways, here and under `{name}`; a border has no direction unless it is `one_way`, so {effect}"
                );
                problems.add(path(), message);
            }
            let first = *listed.entry((from, to)).or_insert(n);
            if first != n && names::same(&borders[first].name, &border.name) {
                problems.add(
                    path(),
                    format_args!("the pair {a} and {b} is listed twice under this name, and counts twice"),
                );
            }
        }
    }
}

fn useless_weapons(rulebook: &Rulebook, problems: &mut Problems) {
    let Ok(ranges) = rulebook.ranges(rulebook.range_by(None)) else { return };
    let shortest = ranges.shortest().unwrap_or(Cost::ZERO);
    let fault = |weapon: &Weapon| {
        if weapon.range < shortest && !weapon.melee {
            let (range, rule) = (weapon.range, ranges.rule().name());
            Some((
                "range",
                format!("it reaches no cell: its range is {range}, and under `{rule}` the nearest is at {shortest}"),
            ))
        } else if weapon.arc.is(Angle::default()) && rulebook.rules().arc_boundary == ArcBoundary::Exclude {
            Some((
                "arc",
                "it reaches no cell: its arc has no width, and `arc_boundary` leaves its sides out".to_owned(),
            ))
        } else if weapon.dice == 0 && weapon.combat.is_none() {
            Some(("dice", "it has no dice, so it never hits".to_owned()))
        } else {
            None
        }
    };
    let scenario = &rulebook.set_up.scenario;
    let of_kinds = scenario.kinds.iter().enumerate().map(|(n, kind)| ("kinds", n, &kind.weapons));
    let of_units = scenario.units.iter().enumerate().filter_map(|(n, unit)| Some(("units", n, unit.weapons.as_ref()?)));
    for (list, n, weapons) in of_kinds.chain(of_units) {
        for (place, weapon) in weapons.iter().enumerate() {
            if let Some((field, message)) = fault(weapon) {
                problems.add(keys![list, n, "weapons", place, field], message);
            }
        }
    }
}

fn empty_expectations(rulebook: &Rulebook, problems: &mut Problems) {
    for (n, expectation) in rulebook.set_up.scenario.expect.iter().enumerate() {
        if let Expectation::Reach { includes, excludes, count: None, .. }
        | Expectation::InArc { includes, excludes, .. } = expectation
            && includes.is_empty()
            && excludes.is_empty()
        {
            problems.add(keys!["expect", n], "this expects nothing; give it `includes` or `excludes`");
        }
    }
}
