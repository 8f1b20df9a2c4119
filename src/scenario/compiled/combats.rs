//! The ways to resolve an attack, with their tables read.

use super::resolver::Resolver;
use crate::format::Key;
use crate::format::problem::{Problems, keys};
use crate::names::{self, counted};
use crate::rules::{Amount, DiceRoll, Limit};
use crate::scenario::checks::check_unique;
use crate::scenario::play::{Combat, CombatResult, Factor, Roll, TableBy, is_no_effect};

const MOST_COMBATS: usize = 1000;
const MOST_RESULTS: usize = 1000;
const MOST_COLUMNS: usize = 1000;
const LONGEST_RETREAT: u32 = 100;

/// 0 is the plain pool of a weapon that names no combat, and the scenario's follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CombatId(pub usize);

/// A place among a combat's results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResultId(pub usize);

#[derive(Debug)]
pub struct CombatRule {
    /// Empty for the plain pool.
    pub name: String,
    pub method: Method,
    pub strike_back: bool,
    pub combine: bool,
    pub results: Vec<CombatResult>,
}

#[derive(Debug)]
pub enum Method {
    Pool { sides: u8, retreats_on: Vec<u8>, saved_retreat: bool },
    Total(DiceRoll),
    Table(ResultsTable),
    Opposed(DiceRoll, OpposedCodes),
}

/// `None` is no effect, here and in a table.
#[derive(Clone, Copy, Debug)]
pub struct OpposedCodes {
    pub doubles: Option<ResultId>,
    pub wins: Option<ResultId>,
    pub ties: Option<ResultId>,
    pub loses: Option<ResultId>,
    pub doubled: Option<ResultId>,
}

#[derive(Debug)]
pub struct ResultsTable {
    pub by: TableBy,
    pub dice: DiceRoll,
    /// Each as it is written, with the ratio or the difference that reaches it.
    pub columns: Vec<(String, Amount)>,
    rows: Vec<Vec<Option<ResultId>>>,
}

impl ResultsTable {
    /// The last column that an attack reaches.
    pub fn column(&self, attack: Amount, defence: Amount) -> Result<Option<usize>, Limit> {
        for (place, &(_, least)) in self.columns.iter().enumerate().rev() {
            let needed = if self.by == TableBy::Odds { defence.times(least)? } else { defence.plus(least)? };
            if attack >= needed {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// A roll past an end stays at that end.
    pub fn result(&self, column: usize, roll: i64) -> Option<ResultId> {
        let row = (roll - i64::from(self.dice.lowest())).clamp(0, self.rows.len() as i64 - 1);
        self.rows[row as usize][column]
    }
}

impl Method {
    /// Whether a modifier of this factor does anything to it.
    pub fn has(&self, factor: Factor) -> bool {
        match factor {
            Factor::Dice | Factor::Needs => matches!(self, Self::Pool { .. }),
            Factor::Attack | Factor::Defence => matches!(self, Self::Table(_) | Self::Opposed(..)),
            Factor::Column => matches!(self, Self::Table(_)),
            Factor::Roll => !matches!(self, Self::Pool { .. }),
            Factor::Losses => true,
        }
    }
}

/// By [`CombatId`].
pub fn combats(resolver: &mut Resolver) -> Vec<CombatRule> {
    let scenario = resolver.scenario;
    let listed = resolver.within_limit(&scenario.combat, MOST_COMBATS, "combats", keys!["combat"]);
    check_unique(listed.iter().map(|combat| &combat.name), "combats", &keys!["combat"], resolver.problems);
    let method = Method::Pool { sides: 6, retreats_on: Vec::new(), saved_retreat: false };
    let mut rules =
        vec![CombatRule { name: String::new(), method, strike_back: false, combine: false, results: Vec::new() }];
    let is_roll_modified = scenario.modifies_rolls();
    for (n, combat) in listed.iter().enumerate() {
        let results = resolver.within_limit(&combat.results, MOST_RESULTS, "results", keys!["combat", n, "results"]);
        let mut reader = Reader { path: keys!["combat", n], results, is_roll_modified, problems: resolver.problems };
        reader.check(combat);
        let Combat { ref name, strike_back, combine, .. } = *combat;
        let method = reader.method(&combat.roll);
        rules.push(CombatRule { name: name.clone(), method, strike_back, combine, results: results.to_vec() });
    }
    rules
}

struct Reader<'a> {
    path: Vec<Key>,
    results: &'a [CombatResult],
    /// A table may then have rows beyond those of its dice.
    is_roll_modified: bool,
    problems: &'a mut Problems,
}

impl Reader<'_> {
    fn refuse(&mut self, keys: Vec<Key>, message: impl std::fmt::Display) {
        self.problems.add([&self.path[..], &keys].concat(), message);
    }

    fn check(&mut self, combat: &Combat) {
        if combat.combine && !matches!(combat.roll, Roll::Table { .. }) {
            self.refuse(keys!["combine"], "only a `Table` can add several attacks together");
        }
        for (n, result) in self.results.iter().enumerate() {
            let code = result.code.trim();
            if code.is_empty() || code.contains(char::is_whitespace) || is_no_effect(code) {
                self.refuse(
                    keys!["results", n, "code"],
                    "a code is one word, such as `DR`; `-` always means no effect",
                );
            } else if self.results[..n].iter().any(|earlier| earlier.code.trim() == code) {
                self.refuse(keys!["results", n, "code"], format_args!("duplicate code: `{code}` already has a result"));
            }
            if result.target.advance {
                self.refuse(keys!["results", n, "target", "advance"], "only the attacker can advance");
            }
            for (party, effect) in [("target", result.target), ("attacker", result.attacker)] {
                if effect.retreat > LONGEST_RETREAT {
                    let message = format_args!("a retreat is over the limit of {LONGEST_RETREAT} cells");
                    self.refuse(keys!["results", n, party, "retreat"], message);
                }
            }
        }
    }

    fn method(&mut self, roll: &Roll) -> Method {
        match *roll {
            Roll::Pool { sides, ref retreats_on, saved_retreat } => {
                if sides == 0 {
                    self.refuse(keys!["roll", "sides"], "a die needs at least 1 side");
                } else if let Some(place) = retreats_on.iter().position(|face| !(1..=sides).contains(face)) {
                    let message = format_args!("a die of {sides} sides never shows {}", retreats_on[place]);
                    self.refuse(keys!["roll", "retreats_on", place], message);
                }
                let retreats_on = (1..=sides).filter(|face| retreats_on.contains(face)).collect();
                Method::Pool { sides, retreats_on, saved_retreat }
            }
            Roll::Total { dice } => Method::Total(dice),
            Roll::Table { by, dice, ref columns, ref rows } => Method::Table(ResultsTable {
                by,
                dice,
                columns: self.columns(by, columns),
                rows: self.rows(dice, columns.len(), rows),
            }),
            Roll::Opposed { dice, ref doubles, ref wins, ref ties, ref loses, ref doubled } => {
                let mut result = |field: &'static str, code: &str| self.result(code, || keys!["roll", field]);
                let codes = OpposedCodes {
                    doubles: result("doubles", doubles),
                    wins: result("wins", wins),
                    ties: result("ties", ties),
                    loses: result("loses", loses),
                    doubled: result("doubled", doubled),
                };
                Method::Opposed(dice, codes)
            }
        }
    }

    /// Codes that differ only in letter case may mean different things, as `DR` and `Dr` often do.
    fn result(&mut self, code: &str, keys: impl FnOnce() -> Vec<Key>) -> Option<ResultId> {
        let code = code.trim();
        if is_no_effect(code) || self.problems.is_full() {
            return None;
        }
        let codes = || self.results.iter().map(|result| result.code.trim());
        let found =
            codes().position(|known| known == code).or_else(|| codes().position(|known| names::same(known, code)));
        if found.is_none() {
            let help = names::suggestion(code, codes());
            self.refuse(
                keys(),
                format_args!("the code `{}` has no result among `results`; {help}", names::clipped(code)),
            );
        }
        found.map(ResultId)
    }

    fn columns(&mut self, by: TableBy, written: &[String]) -> Vec<(String, Amount)> {
        if !(1..=MOST_COLUMNS).contains(&written.len()) {
            self.refuse(
                keys!["roll", "columns"],
                format_args!("a table has from 1 column to the limit of {MOST_COLUMNS}"),
            );
            return Vec::new();
        }
        let mut columns: Vec<(String, Amount)> = Vec::new();
        for (n, heading) in written.iter().enumerate() {
            let Some(least) = by.read_heading(heading) else {
                let examples = if by == TableBy::Odds {
                    "odds such as \"1:2\" or \"3:2\""
                } else {
                    "a difference such as \"-1\" or \"+2\""
                };
                self.refuse(
                    keys!["roll", "columns", n],
                    format_args!("the column `{}` is not {examples}", names::clipped(heading)),
                );
                continue;
            };
            if let Some((last, _)) = columns.last().filter(|&&(_, last)| least <= last) {
                let message = format_args!(
                    "columns go from the worst for the attacker to the best, and `{heading}` is no better than `{last}`"
                );
                self.refuse(keys!["roll", "columns", n], message);
            }
            columns.push((heading.trim().to_owned(), least));
        }
        columns
    }

    fn rows(&mut self, dice: DiceRoll, columns: usize, written: &[String]) -> Vec<Vec<Option<ResultId>>> {
        if written.len() < dice.span() || (written.len() > dice.span() && !self.is_roll_modified) {
            let (has, needs) = (counted(written.len(), "row"), dice.span());
            let (lowest, highest) = (dice.lowest(), dice.highest());
            let message = format_args!(
                "the table has {has}, but {dice} needs {needs}: one for each total from {lowest} to {highest}"
            );
            self.refuse(keys!["roll", "rows"], message);
        }
        let mut rows = Vec::new();
        for (n, row) in written.iter().enumerate() {
            let path = || keys!["roll", "rows", n];
            let codes: Vec<_> = row.split_whitespace().map(|code| self.result(code, path)).collect();
            if codes.len() != columns {
                let (has, needs) = (counted(codes.len(), "code"), counted(columns, "column"));
                self.refuse(
                    path(),
                    format_args!("this row has {has}, but the table has {needs}; write `-` for no effect"),
                );
            }
            rows.push(codes);
        }
        rows
    }
}
