//! Reads a results table that was copied from a spreadsheet or from a rulebook's text.

use super::grid::{ResultsGrid, usual_headings};
use crate::names::{self, counted};
use crate::rules::DiceRoll;
use crate::scenario::TableBy;
use std::ops::RangeInclusive;

const DASHES: [char; 3] = ['–', '—', '−'];
/// Other ways to print that nothing happens.
const BLANKS: [&str; 5] = ["•", "·", ".", "--", "---"];
/// The first and last rows and columns are open-ended anyway.
const OPEN_ENDS: [&str; 4] = [" or less", " or lower", " or more", " or higher"];
const MOST_CELLS: usize = 10_000;
/// Of the totals that share a row.
const LONGEST_RUN: i16 = 100;

#[derive(Debug, thiserror::Error)]
pub enum PasteError {
    #[error("there are no rows of codes here")]
    NoRows,
    #[error("that is over the limit of {MOST_CELLS} cells")]
    TooLarge,
    #[error("the row `{row}` has {}, but the table has {}; write `-` for no effect", counted(*.codes, "code"), counted(*.columns, "column"))]
    Uneven { row: String, codes: usize, columns: usize },
    #[error("no usual dice have a total for each of its {rows} rows")]
    NoDice { rows: usize },
}

#[derive(Debug)]
pub struct PastedTable {
    pub dice: DiceRoll,
    pub grid: ResultsGrid,
    /// Sentences on what had to be guessed or left out.
    pub notes: Vec<String>,
}

type Line = Vec<String>;

impl PastedTable {
    /// The `dice` and the headings of the `old` grid are kept where the text leaves them open.
    pub fn read(text: &str, dice: DiceRoll, old: &ResultsGrid) -> Result<Self, PasteError> {
        let lines = lines(text);
        if lines.iter().map(Vec::len).sum::<usize>() > MOST_CELLS {
            return Err(PasteError::TooLarge);
        }
        let heading = (0..lines.len()).find_map(|place| Some((place, heading_row(&lines[place..])?)));
        let first_row = heading.as_ref().map_or(0, |(place, _)| place + 1);
        let width = heading.as_ref().map(|(_, (_, columns))| columns.len());
        let Body { lowest, rows, lines_used } = Body::read(&lines[first_row..], width)?;

        let mut notes = Vec::new();
        let left_out = lines.len() - lines_used - usize::from(heading.is_some());
        notes.extend((left_out > 0).then(|| format!("Left out: {} of other text.", counted(left_out, "line"))));
        let (by, columns) = match heading {
            Some((_, heading)) => heading,
            None if rows[0].len() == old.columns.len() => (old.by, old.columns.clone()),
            None => {
                notes.push("It has no row of headings, so check those that are put in.".to_owned());
                (old.by, usual_headings(old.by, rows[0].len()))
            }
        };
        let new_dice = dice_for(lowest, rows.len(), dice)?;
        notes.extend((new_dice != dice).then(|| format!("The dice become {new_dice}, to fit its rows.")));
        Ok(Self { dice: new_dice, grid: ResultsGrid::new(by, new_dice, columns, rows), notes })
    }
}

/// The cells of each line that is neither empty nor ruled. A line of tabs is a row with no effects.
fn lines(text: &str) -> Vec<Line> {
    let text = OPEN_ENDS.iter().fold(text.replace(DASHES, "-"), |text, words| text.replace(words, ""));
    let is_rule =
        |line: &str| line.contains("---") && line.chars().all(|c| "-|+: ".contains(c)) && !line.contains("- -");
    let lines: Vec<&str> =
        text.split(['\n', '\r']).filter(|line| !line.trim_matches(' ').is_empty() && !is_rule(line)).collect();
    // A comma in a line or two is only part of a heading or a score, such as "2,3".
    let separator = ['\t', '|', ';', ',']
        .into_iter()
        .find(|&separator| 2 * lines.iter().filter(|line| line.contains(separator)).count() > lines.len());
    let cells = |line: &&str| -> Line {
        let tidy = |cell: &str| cell.split_whitespace().collect::<String>().trim_matches('"').to_owned();
        match separator {
            Some('|') => line.trim().trim_matches('|').split('|').map(tidy).collect(),
            Some(separator) => line.split(separator).map(tidy).collect(),
            None => line.split_whitespace().map(tidy).collect(),
        }
    };
    let mut lines: Vec<Line> = lines.iter().map(cells).collect();
    while !lines.is_empty() && lines.iter().all(|line| line.last().is_some_and(String::is_empty)) {
        for line in &mut lines {
            line.pop();
        }
    }
    lines.retain(|line| !line.is_empty());
    lines
}

/// The headings in the first of `lines`, after any words such as "Die roll", if it is a row of them.
fn heading_row(lines: &[Line]) -> Option<(TableBy, Vec<String>)> {
    let (line, below) = lines.split_first()?;
    let start = line.iter().position(|cell| cell.starts_with(|c: char| c.is_ascii_digit() || "+-<>≤≥".contains(c)))?;
    // A corner that names the dice starts with a digit too.
    let start = start + usize::from(line[start].parse::<DiceRoll>().is_ok());
    let cells = &line[start..];
    // Losses such as "0 1 2" and "1/2 1/1" look like headings, so those need something more to tell them by.
    let is_marked = cells.iter().any(|cell| cell.contains([':', '+', '-']));
    let is_over_scores = below.first().is_some_and(|row| row.len() == cells.len() + 1 && scores(&row[0]).is_some());
    if cells.is_empty() || !(is_marked || is_over_scores) {
        return None;
    }
    [TableBy::Odds, TableBy::Difference].into_iter().find_map(|by| {
        let columns: Vec<String> = cells.iter().map(|cell| heading(by, cell)).collect::<Option<_>>()?;
        let values: Vec<_> = columns.iter().map(|column| by.read_heading(column)).collect::<Option<_>>()?;
        values.is_sorted_by(|a, b| a < b).then_some((by, columns))
    })
}

/// As a file writes it: "3-1" and "3:1+" are "3:1", and a run of differences such as "+2,3" is its first.
fn heading(by: TableBy, cell: &str) -> Option<String> {
    let cell = cell.trim_start_matches(['<', '>', '≤', '≥', '=']).trim_end_matches('+');
    if by == TableBy::Odds {
        let (attack, defence) = cell.split_once([':', '-', '/']).or_else(|| cell.split_once("to"))?;
        return Some(format!("{attack}:{defence}"));
    }
    let end = cell.char_indices().skip(1).find(|&(_, c)| c == ',' || c == '-').map_or(cell.len(), |(end, _)| end);
    Some(cell[..end].to_owned())
}

/// The totals that a row is for: "3", "≤1", "6+", "2-4" or "2,3".
fn scores(cell: &str) -> Option<RangeInclusive<i16>> {
    let cell = cell.trim_start_matches(['<', '>', '≤', '≥', '=']).trim_end_matches(['+', '-']);
    if let Ok(score) = cell.parse() {
        return Some(score..=score);
    }
    let (first, last) = cell.split_once(['-', ','])?;
    let (first, last): (i16, i16) = (first.parse().ok()?, last.parse().ok()?);
    (1..=LONGEST_RUN).contains(&last.checked_sub(first)?).then_some(first..=last)
}

/// The rows of codes, from the lowest total.
struct Body {
    /// `None` if the text has no column of scores.
    lowest: Option<i16>,
    rows: Vec<Line>,
    lines_used: usize,
}

impl Body {
    /// `width` is the number of headings, if there are any.
    fn read(lines: &[Line], width: Option<usize>) -> Result<Self, PasteError> {
        let first = lines.first().ok_or(PasteError::NoRows)?;
        let scored = scored_lines(lines).filter(|scored| scored.iter().any(|(_, line)| Some(line.len()) != width));
        let Some(scored) = scored else {
            let width = width.unwrap_or(first.len());
            let rows = lines.iter().map(|line| codes(line, 0, width)).collect::<Result<_, _>>()?;
            return Ok(Self { lowest: None, rows, lines_used: lines.len() });
        };
        let width = width.unwrap_or(first.len() - 1);
        let mut rows = Vec::new();
        for (scores, line) in &scored {
            rows.extend(std::iter::repeat_n(codes(line, 1, width)?, scores.len()));
        }
        Ok(Self { lowest: Some(*scored[0].0.start()), rows, lines_used: scored.len() })
    }
}

/// The lines that start with scores, from the lowest, if those run on without a gap. What follows them is a footnote.
fn scored_lines(lines: &[Line]) -> Option<Vec<(RangeInclusive<i16>, &Line)>> {
    let lines: Vec<&Line> = lines.iter().filter(|line| !line.iter().all(String::is_empty)).collect();
    let with_scores = |line: &Line| line.first().filter(|_| line.len() > 1).and_then(|cell| scores(cell));
    let mut scored: Vec<_> = lines.iter().map_while(|&line| Some((with_scores(line)?, line))).collect();
    if lines[scored.len()..].iter().any(|line| with_scores(line).is_some()) {
        return None;
    }
    scored.sort_by_key(|(scores, _)| *scores.start());
    let runs_on = scored.windows(2).all(|pair| pair[0].0.end().checked_add(1) == Some(*pair[1].0.start()));
    (scored.len() > 1 && runs_on).then_some(scored)
}

fn codes(line: &Line, start: usize, columns: usize) -> Result<Line, PasteError> {
    let cells = &line[start..];
    if cells.len() != columns {
        return Err(PasteError::Uneven { row: names::clipped(&line.join(" ")), codes: cells.len(), columns });
    }
    Ok(cells.iter().map(|cell| if BLANKS.contains(&cell.as_str()) { String::new() } else { cell.clone() }).collect())
}

/// Dice with one total for each row: the `old` ones, or else the likeliest.
fn dice_for(lowest: Option<i16>, rows: usize, old: DiceRoll) -> Result<DiceRoll, PasteError> {
    let fits = |dice: &DiceRoll| dice.span() == rows && lowest.is_none_or(|lowest| dice.lowest() == i32::from(lowest));
    let six_sided = (1..=4).map(|count| DiceRoll { count, sides: 6, plus: 0 });
    let several = (2..=4).flat_map(|count| (2..=20).map(move |sides| DiceRoll { count, sides, plus: 0 }));
    let start = lowest.unwrap_or(1);
    let one = u8::try_from(rows).ok().zip(start.checked_sub(1)).map(|(sides, plus)| DiceRoll { count: 1, sides, plus });
    let mut offers = [old].into_iter().chain(six_sided).chain(several.filter(|_| lowest.is_some())).chain(one);
    offers.find(fits).ok_or(PasteError::NoDice { rows })
}
