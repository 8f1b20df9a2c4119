//! Runs a rulebook's examples as tests.

use super::combat::odds::{Odds, Toll};
use super::combat::terms::Terms;
use super::queries::{Subject, Who};
use super::table::Table;
use crate::error::Result;
use crate::format::problem::{Problem, keys};
use crate::geometry::Bearing;
use crate::grid::{CellId, Place};
use crate::names;
use crate::rules::{Cost, FireArc, Mover};
use crate::scenario::{Expectation, Method};
use std::collections::BTreeSet;

/// What is not as expected; `None` if all is.
type Failure = Option<String>;

pub fn failed_expectations(table: &Table) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (n, expectation) in table.scenario().expect.iter().enumerate() {
        if let Some(failure) = run(table, expectation).unwrap_or_else(|error| Some(error.to_string())) {
            problems.push(Problem::new(keys!["expect", n], failure));
        }
    }
    problems
}

fn run(table: &Table, expectation: &Expectation) -> Result<Failure> {
    let subject = |unit: &Option<String>, from: &Option<Place>, facing: Option<Bearing>| {
        table.subject(Who { unit: unit.as_deref(), from: from.as_ref(), facing })
    };
    match expectation {
        Expectation::Cost { unit, from, facing, via, to, rule, is } => {
            let subject = subject(unit, from, *facing)?;
            cost_failure(table, &table.mover_for(subject, rule.as_deref())?, subject.cell, (via, to), *is)
        }
        Expectation::Reach { unit, from, facing, points, rule, includes, excludes, count } => {
            let subject = subject(unit, from, *facing)?;
            let mover = table.mover_for(subject, rule.as_deref())?;
            let allowance = table.allowance(subject, *points)?;
            let cells: Vec<CellId> = mover.reach(subject.cell, allowance)?.cells().map(|(cell, _)| cell).collect();
            let whose = unit.as_ref().map_or("reach".to_owned(), |unit| format!("the reach of `{unit}`"));
            let why_not = |cell| mover.why_not(subject.cell, cell, Some(allowance));
            let miscount = count.filter(|&count| count as usize != cells.len());
            let miscount =
                miscount.map(|count| format!("expected {count} cells in {whose}, but there are {}", cells.len()));
            Ok(Members { includes, excludes }.failure(table, &cells, &whose, why_not)?.or(miscount))
        }
        Expectation::Sees { unit, from, to, is } => sight_failure(table, subject(unit, from, None)?, to, *is),
        Expectation::InArc { unit, weapon, from, facing, width, range, includes, excludes } => {
            let subject = subject(unit, from, *facing)?;
            let arc = table.arc_of(subject, weapon.as_deref(), *width, *range)?;
            arc_failure(table, subject.cell, arc, Members { includes, excludes })
        }
        &Expectation::Odds {
            ref unit,
            ref weapon,
            ref with,
            ref target,
            target_loses,
            attacker_loses,
            target_retreats,
            attacker_retreats,
            ref modifiers,
            ref column,
            is,
        } => {
            let Some(unit) = unit else { return Ok(Some("`Odds` needs the `unit` that attacks".to_owned())) };
            let odds = table.odds(table.find_attack(unit, weapon.as_deref(), target)?, &table.find_allies(with)?);
            let wanted = [target_loses, attacker_loses, target_retreats, attacker_retreats];
            Ok(match (odds, is) {
                (Err(_), None) => None,
                (Err(why), Some(_)) => Some(format!("expected the attack to be allowed, but {why}")),
                (Ok(_), None) => Some("expected the attack not to be allowed, but it is".to_owned()),
                (Ok(odds), Some(chance)) => modifiers_failure(table, &odds, modifiers.as_deref())
                    .or_else(|| column_failure(table, &odds, column.as_deref()?))
                    .or_else(|| chance_failure(&odds, wanted, chance)),
            })
        }
    }
}

fn cost_failure(
    table: &Table,
    mover: &Mover,
    from: CellId,
    (via, to): (&[Place], &Place),
    expected: Option<Cost>,
) -> Result<Failure> {
    let board = table.board();
    let via = via.iter().map(|place| board.resolve(place)).collect::<Result<Vec<_>>>()?;
    let found = match (mover.path(from, &via, board.resolve(to)?)?, expected) {
        (None, None) => return Ok(None),
        (Some(route), Some(expected)) if agrees(route.cost(), expected) => return Ok(None),
        (Some(route), _) => format!("it costs {} ({})", route.cost(), route.working()),
        (None, Some(_)) => "there is no way".to_owned(),
    };
    let expected = expected.map_or("no way".to_owned(), |cost| format!("a cost of {cost}"));
    Ok(Some(format!("expected {expected} from {} to {to}, but {found}", board.cell(from))))
}

/// Exactly equal; or, where the cost holds a measured length that nobody could type, equal to the decimals that were typed.
fn agrees(found: Cost, expected: Cost) -> bool {
    found == expected
        || (found.denominator() > 1_000_000 && (found.to_f64() - expected.to_f64()).abs() <= typed_margin(expected))
}

/// Half of the last decimal place that was typed, of two at least.
fn typed_margin(expected: Cost) -> f64 {
    let decimals = expected.exact_text().split_once('.').map_or(0, |(_, decimals)| decimals.len()).max(2);
    (0.5 * 0.1f64.powi(decimals as i32)).max(1e-6)
}

fn modifiers_failure(table: &Table, odds: &Odds, expected: Option<&[String]>) -> Failure {
    let found = table.modifier_names(odds);
    let expected: Vec<&str> = expected?.iter().map(String::as_str).collect();
    let folded = |names: &[&str]| names.iter().map(|name| names::fold(name)).collect::<BTreeSet<_>>();
    (folded(&found) != folded(&expected))
        .then(|| format!("expected the modifiers {expected:?}, but they are {found:?}"))
}

fn column_failure(table: &Table, odds: &Odds, expected: &str) -> Failure {
    let combat = table.rulebook().combat(odds.shot.attack.unit, odds.shot.attack.weapon);
    let (Terms::Table { column, .. }, Method::Table(results)) = (odds.shot.terms, &combat.method) else {
        return Some("expected a `column`, but this attack is not resolved on a table".to_owned());
    };
    let found = &results.columns[usize::from(column)].0;
    (!names::same(found, expected)).then(|| format!("expected the column {expected}, but it is {found}"))
}

/// A fraction must be exact, and a decimal right to the places typed, two at least.
fn chance_failure(odds: &Odds, wanted: [Option<u32>; 4], expected: Cost) -> Failure {
    let found = odds.chance(|&Toll { target_loses, attacker_loses, target_retreats, attacker_retreats }| {
        let amounts = [target_loses, attacker_loses, target_retreats, attacker_retreats];
        wanted.iter().zip(amounts).all(|(wanted, amount)| wanted.is_none_or(|wanted| wanted == amount))
    });
    let margin = if expected.exact_text().contains('.') { typed_margin(expected) } else { 0.0 };
    ((found - expected.to_f64()).abs() > margin + 1e-9)
        .then(|| format!("expected a chance of {expected}, but it is {found:.4}"))
}

fn sight_failure(table: &Table, subject: Subject, to: &Place, is_seen: bool) -> Result<Failure> {
    let obstacle = table.sight(subject.unit.is_some()).first_obstacle(subject.cell, table.board().resolve(to)?);
    let from = table.board().cell(subject.cell);
    Ok(match obstacle.map(|obstacle| obstacle.describe(table.ground())) {
        Some(obstacle) if is_seen => {
            Some(format!("expected {from} to see {to}, but the view is blocked by {obstacle}"))
        }
        None if !is_seen => Some(format!("expected {from} not to see {to}, but nothing blocks the view")),
        _ => None,
    })
}

fn arc_failure(table: &Table, from: CellId, arc: FireArc, members: Members) -> Result<Failure> {
    let found = table.arc_cells(&arc, &table.sight(false), &*table.range_rule(None)?, from)?;
    let cells: Vec<CellId> = found.iter().map(|found| found.cell).collect();
    let why_not = |cell| match arc.side_test(table.board(), from, cell) {
        Some(_) => "it is out of range".to_owned(),
        None => "it lies outside the arc's sides".to_owned(),
    };
    members.failure(table, &cells, "the arc", why_not)
}

struct Members<'a> {
    includes: &'a [Place],
    excludes: &'a [Place],
}

impl Members<'_> {
    fn failure(
        &self,
        table: &Table,
        cells: &[CellId],
        whose: &str,
        why_not: impl Fn(CellId) -> String,
    ) -> Result<Failure> {
        let mut faults = Vec::new();
        for place in self.includes {
            let cell = table.board().resolve(place)?;
            if !cells.contains(&cell) {
                faults.push(format!("expected {place} to be in {whose}, but {}", why_not(cell)));
            }
        }
        for place in self.excludes {
            if cells.contains(&table.board().resolve(place)?) {
                faults.push(format!("expected {place} not to be in {whose}, but it is"));
            }
        }
        Ok((!faults.is_empty()).then(|| faults.join("; ")))
    }
}
