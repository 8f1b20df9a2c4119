//! A combat while it is being written. It keeps the values of every kind of roll, so trying another loses nothing.

use super::codes::usual_result;
use super::grid::ResultsGrid;
use super::pasting::PastedTable;
use crate::edit::error::EditError;
use crate::names;
use crate::rules::DiceRoll;
use crate::scenario::{Combat, CombatResult, Effect, NO_EFFECT, Roll, TableBy, is_no_effect};
use rustc_hash::FxHashSet;

const USUAL_NO_EFFECT: &str = "NE";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollKind {
    Pool,
    Total,
    Table,
    Opposed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CombatSheet {
    pub name: String,
    pub kind: RollKind,
    /// These three are a pool's.
    pub sides: u8,
    pub retreats_on: Vec<u8>,
    pub saved_retreat: bool,
    /// Those of every other kind.
    pub dice: DiceRoll,
    pub grid: ResultsGrid,
    /// The codes of an opposed roll, from the attacker's best to its worst. An empty one is no effect.
    pub opposed: [String; 5],
    pub strike_back: bool,
    pub combine: bool,
    /// Those that the designer has made or changed; [`Self::all_results`] adds what is on offer.
    pub results: Vec<CombatResult>,
    /// Those that had a result from the start.
    old_codes: Vec<String>,
}

impl CombatSheet {
    /// One that can be played as it is.
    pub fn new(name: &str, kind: RollKind) -> Self {
        let dice = DiceRoll::default();
        let rows =
            ["AE AR AR - DR", "AR AR - DR DR", "AR - DR DR DR", "AR - DR DR DE", "- DR DR DE DE", "DR DR DE DE DE"];
        Self {
            name: name.to_owned(),
            kind,
            sides: dice.sides,
            retreats_on: Vec::new(),
            saved_retreat: false,
            dice,
            grid: ResultsGrid::read(TableBy::Odds, dice, &["1:2", "1:1", "2:1", "3:1", "4:1"], &rows),
            opposed: ["DE", "DR", "", "AR", "AE"].map(str::to_owned),
            strike_back: false,
            combine: false,
            results: Vec::new(),
            old_codes: Vec::new(),
        }
    }

    pub fn of(combat: &Combat) -> Self {
        let Combat { ref name, ref roll, strike_back, combine, ref results } = *combat;
        let old_codes = results.iter().map(|result| result.code.clone()).collect();
        let usual =
            Self { strike_back, combine, results: results.clone(), old_codes, ..Self::new(name, RollKind::Pool) };
        match *roll {
            Roll::Pool { sides, ref retreats_on, saved_retreat } => {
                Self { sides, retreats_on: retreats_on.clone(), saved_retreat, ..usual }
            }
            Roll::Total { dice } => Self { kind: RollKind::Total, dice, ..usual },
            Roll::Table { by, dice, ref columns, ref rows } => {
                Self { kind: RollKind::Table, dice, grid: ResultsGrid::read(by, dice, columns, rows), ..usual }
            }
            Roll::Opposed { dice, ref doubles, ref wins, ref ties, ref loses, ref doubled } => {
                let typed = |code: &String| if is_no_effect(code) { String::new() } else { code.trim().to_owned() };
                let opposed = [doubles, wins, ties, loses, doubled].map(typed);
                Self { kind: RollKind::Opposed, dice, opposed, ..usual }
            }
        }
    }

    pub fn has_codes(&self) -> bool {
        matches!(self.kind, RollKind::Table | RollKind::Opposed)
    }

    /// What it says, with only the values of its own kind of roll.
    pub fn combat(&self) -> Combat {
        Combat {
            name: self.name.trim().to_owned(),
            roll: self.roll(),
            strike_back: self.strike_back,
            combine: self.combine && self.kind == RollKind::Table,
            results: if self.has_codes() { self.all_results() } else { Vec::new() },
        }
    }

    /// The same, but a table that means what the `old` one did keeps its spacing.
    pub fn combat_after(&self, old: &Combat) -> Combat {
        let combat = self.combat();
        if combat.roll == Self::of(old).roll() { Combat { roll: old.roll.clone(), ..combat } } else { combat }
    }

    fn roll(&self) -> Roll {
        let Self { sides, saved_retreat, dice, .. } = *self;
        match self.kind {
            RollKind::Pool => {
                let retreats_on = self.retreats_on.iter().copied().filter(|&face| face <= sides).collect();
                Roll::Pool { sides, retreats_on, saved_retreat }
            }
            RollKind::Total => Roll::Total { dice },
            RollKind::Table => self.grid.roll(dice),
            RollKind::Opposed => {
                let written = |code: String| if code.is_empty() { NO_EFFECT.to_owned() } else { code };
                let [doubles, wins, ties, loses, doubled] = self.opposed.clone().map(written);
                Roll::Opposed { dice, doubles, wins, ties, loses, doubled }
            }
        }
    }

    /// Each that its roll can give, once.
    pub fn codes(&self) -> Vec<&str> {
        let mut codes: Vec<&str> = match self.kind {
            RollKind::Table => self.grid.codes(self.dice).collect(),
            RollKind::Opposed => self.opposed.iter().map(String::as_str).collect(),
            RollKind::Pool | RollKind::Total => Vec::new(),
        };
        let mut seen = FxHashSet::default();
        codes.retain(|&code| !code.is_empty() && !is_no_effect(code) && seen.insert(code));
        codes
    }

    /// Its own, and then one on offer for each code that has none.
    pub fn all_results(&self) -> Vec<CombatResult> {
        let has_result = |code: &&str| self.results.iter().any(|result| result.code.trim() == *code);
        // Until now, a code has meant the result that differs from it only in letter case.
        let offer = |code: &str| match self.results.iter().find(|result| names::same(&result.code, code)) {
            Some(like) => CombatResult { code: code.to_owned(), ..like.clone() },
            None => usual_result(code),
        };
        let offers = self.codes().into_iter().filter(|code| !has_result(code)).map(offer);
        self.results.iter().cloned().chain(offers).collect()
    }

    /// The new codes that have no effect yet.
    pub fn undefined_codes(&self) -> Vec<String> {
        let mut results = self.all_results();
        results.retain(|result| [result.target, result.attacker] == [Effect::default(); 2]);
        let is_meant = |code: &String| code.eq_ignore_ascii_case(USUAL_NO_EFFECT) || self.old_codes.contains(code);
        results.into_iter().map(|result| result.code).filter(|code| !is_meant(code)).collect()
    }

    /// It has no effect yet, and a code that no other has.
    pub fn add_result(&mut self) {
        self.results = self.all_results();
        let is_free = |code: &String| !self.results.iter().any(|result| names::same(&result.code, code));
        let code = (1..).map(|number| format!("X{number}")).find(is_free).unwrap_or_default();
        self.results.push(CombatResult { code, target: Effect::default(), attacker: Effect::default() });
    }

    /// A code that took its meaning from one of those removed keeps it.
    pub fn remove_results(&mut self, codes: &[String]) {
        self.results = self.all_results();
        self.results.retain(|result| !codes.contains(&result.code));
    }

    pub fn take_table(&mut self, pasted: PastedTable) {
        self.dice = pasted.dice;
        self.grid = pasted.grid;
    }

    /// Gives one of [`Self::all_results`] another code, wherever that is written.
    pub fn rename_result(&mut self, place: usize, code: &str) -> Result<(), EditError> {
        let mut results = self.all_results();
        if code.is_empty() || code.contains(char::is_whitespace) || is_no_effect(code) {
            return Err(EditError::NotACode);
        }
        if results.iter().enumerate().any(|(other, result)| other != place && result.code.trim() == code) {
            return Err(EditError::NameTaken { noun: "result", name: code.to_owned() });
        }
        let old = std::mem::replace(&mut results.get_mut(place).ok_or(EditError::RuleGone)?.code, code.to_owned());
        for mention in self.grid.codes_mut().chain(&mut self.opposed).filter(|mention| *mention == old.trim()) {
            code.clone_into(mention);
        }
        self.results = results;
        Ok(())
    }
}
