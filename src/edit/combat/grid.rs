//! A results table as a grid of codes.

use crate::rules::{Amount, DiceRoll};
use crate::scenario::{NO_EFFECT, Roll, TableBy, is_no_effect};

/// An empty code is no effect.
#[derive(Clone, Debug, PartialEq)]
pub struct ResultsGrid {
    pub by: TableBy,
    pub columns: Vec<String>,
    /// Rows that the dice no longer reach are kept, since the next keystroke may bring them back.
    rows: Vec<Vec<String>>,
    /// How many are in use beyond the highest total, for a modified roll.
    pub extra_rows: usize,
    /// The headings that it had under the other way of comparing.
    other_columns: Vec<String>,
}

impl ResultsGrid {
    pub fn new(by: TableBy, dice: DiceRoll, columns: Vec<String>, mut rows: Vec<Vec<String>>) -> Self {
        for code in rows.iter_mut().flatten().filter(|code| is_no_effect(code)) {
            code.clear();
        }
        let extra_rows = rows.len().saturating_sub(dice.span());
        Self { by, columns, rows, extra_rows, other_columns: Vec::new() }
    }

    /// From the texts that a file has.
    pub fn read(by: TableBy, dice: DiceRoll, columns: &[impl ToString], rows: &[impl AsRef<str>]) -> Self {
        let rows = rows.iter().map(|row| row.as_ref().split_whitespace().map(str::to_owned).collect()).collect();
        Self::new(by, dice, columns.iter().map(ToString::to_string).collect(), rows)
    }

    pub fn row_count(&self, dice: DiceRoll) -> usize {
        dice.span() + self.extra_rows
    }

    /// Those in use, each with a code for every column.
    pub fn rows_mut(&mut self, dice: DiceRoll) -> &mut [Vec<String>] {
        let count = self.row_count(dice);
        self.rows.resize(count.max(self.rows.len()), Vec::new());
        for row in &mut self.rows[..count] {
            row.resize(self.columns.len().max(row.len()), String::new());
        }
        &mut self.rows[..count]
    }

    /// A file's spelling of what is in a cell.
    fn code(&self, row: usize, column: usize) -> &str {
        let code = self.rows.get(row).and_then(|row| row.get(column));
        code.filter(|code| !code.is_empty() && !is_no_effect(code)).map_or(NO_EFFECT, String::as_str)
    }

    /// Column by column, so from the attacker's worst to its best.
    pub fn codes(&self, dice: DiceRoll) -> impl Iterator<Item = &str> {
        let count = self.row_count(dice);
        (0..self.columns.len()).flat_map(move |column| (0..count).map(move |row| self.code(row, column)))
    }

    pub fn codes_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.rows.iter_mut().flatten()
    }

    /// The chance of a code in each column, on an unmodified roll.
    pub fn chances(&self, dice: DiceRoll, code: &str) -> Vec<f64> {
        let totals = dice.chances();
        let in_column = |column| {
            let rows = totals.iter().enumerate().filter(|&(row, _)| self.code(row, column) == code);
            rows.map(|(_, (_, chance))| chance).sum()
        };
        (0..self.columns.len()).map(in_column).collect()
    }

    /// The codes are padded, so that the file shows the columns too.
    pub fn roll(&self, dice: DiceRoll) -> Roll {
        let width = self.codes(dice).map(|code| code.chars().count()).max().unwrap_or(0);
        let text = |row| {
            let codes = (0..self.columns.len()).map(|column| format!("{:width$}", self.code(row, column)));
            codes.collect::<Vec<_>>().join(" ").trim_end().to_owned()
        };
        let rows = (0..self.row_count(dice)).map(text).collect();
        Roll::Table { by: self.by, dice, columns: self.columns.clone(), rows }
    }

    /// Whether a column's heading can be read, and is better for the attacker than the one before.
    pub fn is_heading_sound(&self, column: usize) -> bool {
        let before = column.checked_sub(1).and_then(|before| self.least(before));
        self.least(column).is_some_and(|least| before.is_none_or(|before| before < least))
    }

    fn least(&self, column: usize) -> Option<Amount> {
        self.by.read_heading(self.columns.get(column)?)
    }

    /// At either end it gets the next heading in line. Between two others, that is for the designer to say.
    pub fn insert_column(&mut self, place: usize) {
        let heading = match place {
            0 => self.least(0).map(|first| heading_below(self.by, first)),
            _ if place == self.columns.len() => self.least(place - 1).map(|last| heading_above(self.by, last)),
            _ => None,
        };
        self.columns.insert(place, heading.unwrap_or_default());
        for row in self.rows.iter_mut().filter(|row| row.len() >= place) {
            row.insert(place, String::new());
        }
    }

    pub fn remove_column(&mut self, place: usize) {
        self.columns.remove(place);
        for row in self.rows.iter_mut().filter(|row| row.len() > place) {
            row.remove(place);
        }
    }

    /// Headings that mean nothing the new way are put aside, and come back with the old way.
    pub fn compare_by(&mut self, by: TableBy) {
        self.by = by;
        if (0..self.columns.len()).any(|column| self.least(column).is_some()) {
            return;
        }
        std::mem::swap(&mut self.columns, &mut self.other_columns);
        if self.columns.len() != self.other_columns.len() {
            self.columns = usual_headings(by, self.other_columns.len());
        }
    }
}

/// They start one step short of even.
pub fn usual_headings(by: TableBy, count: usize) -> Vec<String> {
    let heading = |step: i64| match by {
        TableBy::Odds if step < 0 => "1:2".to_owned(),
        TableBy::Odds => format!("{}:1", step + 1),
        TableBy::Difference => difference(step),
    };
    (-1..).take(count).map(heading).collect()
}

fn difference(number: i64) -> String {
    if number == 0 { "0".to_owned() } else { format!("{number:+}") }
}

fn heading_above(by: TableBy, last: Amount) -> String {
    let next = last.rounded_down() + 1;
    if by == TableBy::Odds { format!("{next}:1") } else { difference(next) }
}

fn heading_below(by: TableBy, first: Amount) -> String {
    let next = first.rounded_up() - 1;
    match by {
        TableBy::Difference => difference(next),
        TableBy::Odds if next >= 1 => format!("{next}:1"),
        TableBy::Odds => {
            let size = first.size();
            size.denominator().checked_div(size.numerator()).map(|times| format!("1:{}", times + 1)).unwrap_or_default()
        }
    }
}
