//! A map painted in a spreadsheet: a terrain's name or symbol in each cell.

use super::{Painted, Square};
use crate::error::{Error, Result, ensure, invalid};
use crate::grid::{TilingKind, check_cell_count};
use crate::names::{self, counted};
use crate::rules::{CLEAR, Terrain};
use crate::scenario::Source;
use rustc_hash::FxHashMap;

const EMPTY: u32 = 0;

/// A row of the sheet, with each cell as a place among the sheet's distinct texts.
struct Row {
    line: u64,
    cells: Vec<u32>,
}

impl Row {
    fn is_blank(&self) -> bool {
        self.cells.iter().all(|&cell| cell == EMPTY)
    }
}

struct Sheet {
    rows: Vec<Row>,
    texts: Vec<String>,
}

pub fn read(source: &Source, notes: &mut Vec<String>) -> Result<Painted> {
    let mut sheet = Sheet::read(source)?;
    let title = sheet.take_titles(notes);
    sheet.drop_padding(notes);
    let cols = usual_length(&sheet.rows);
    let ragged = sheet.rows.iter().filter(|row| row.cells.len() != cols).take(30).map(|row| {
        let fault = if row.cells.len() < cols { "short" } else { "long" };
        format!(
            "{}:{}:1: error: this row is too {fault}: it has {}, and the others have {cols}",
            source.name,
            row.line,
            counted(row.cells.len(), "cell")
        )
    });
    let ragged: Vec<String> = ragged.collect();
    if !ragged.is_empty() {
        return Err(Error::Mistakes(ragged.join("\n")));
    }

    let mut painted = Painted::new(TilingKind::Square, cols, sheet.rows.len())?;
    let uses = sheet.uses();
    let mut spellings: FxHashMap<String, &String> = FxHashMap::default();
    let mut by_use: Vec<usize> = (0..sheet.texts.len()).collect();
    by_use.sort_by_key(|&text| std::cmp::Reverse(uses[text]));
    by_use.into_iter().for_each(|text| _ = spellings.entry(identity(&sheet.texts[text])).or_insert(&sheet.texts[text]));

    let (mut kinds, mut taken): (FxHashMap<String, Square>, rustc_hash::FxHashSet<String>) = Default::default();
    let mut squares = Vec::new();
    for (text, uses) in sheet.texts.iter().zip(uses) {
        let key = identity(text);
        squares.push(match (key.as_str(), kinds.get(&key)) {
            ("_", _) => Square::Hole,
            (key, _) if uses == 0 || ["", ".", CLEAR].contains(&key) => Square::Clear,
            (_, Some(&known)) => known,
            (_, None) => {
                // Symbols differ by case, and names do not.
                let name = if taken.insert(names::fold(text)) {
                    spellings[&key].clone()
                } else {
                    format!("{text} (other case)")
                };
                let square = painted.add_terrain(Terrain { symbol: text.parse().ok(), ..Terrain::named(&name) })?;
                *kinds.entry(key).or_insert(square)
            }
        });
    }
    painted.squares = sheet.rows.iter().flat_map(|row| &row.cells).map(|&cell| squares[cell as usize]).collect();
    painted.name = title;
    Ok(painted)
}

/// Two cells are the same terrain when this is the same.
fn identity(text: &str) -> String {
    if text.chars().count() == 1 { text.to_owned() } else { names::fold(text) }
}

fn usual_length(rows: &[Row]) -> usize {
    let mut counts: FxHashMap<usize, usize> = FxHashMap::default();
    rows.iter().for_each(|row| *counts.entry(row.cells.len()).or_default() += 1);
    counts.into_iter().max_by_key(|&(length, count)| (count, length)).map_or(0, |(length, _)| length)
}

/// The one that Excel names in a first line, or else the one that most lines hold.
fn delimiter(text: &str) -> (u8, usize) {
    let first = text.lines().next().unwrap_or_default().trim_matches('"').as_bytes();
    if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', named] = *first {
        return (named, 1);
    }
    let spread = |&candidate: &u8| {
        let unquoted =
            |line: &str| line.split('"').step_by(2).flat_map(str::bytes).filter(|&byte| byte == candidate).count();
        text.lines()
            .take(200)
            .map(unquoted)
            .fold((0, 0), |(lines, all), count| (lines + usize::from(count > 0), all + count))
    };
    (
        [b'|', b'\t', b',', b';']
            .into_iter()
            .filter(|candidate| spread(candidate).0 > usize::from(*candidate == b'|'))
            .max_by_key(spread)
            .unwrap_or(b','),
        0,
    )
}

impl Sheet {
    fn read(source: &Source) -> Result<Self> {
        ensure!(!source.text.contains('\0'), "{} is not a text file; save the sheet as CSV", source.name);
        let (delimiter, skipped) = delimiter(&source.text);
        let marks = source.text.bytes().filter(|&byte| byte == delimiter || byte == b'\n').count();
        // Padding may be dropped later, so only a sheet far over the limit is refused unread.
        if check_cell_count(marks as f64 / 1.1).is_err() {
            check_cell_count(marks as f64)?;
        }
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(source.text.as_bytes());
        let (mut sheet, mut numbers) =
            (Self { rows: Vec::new(), texts: vec![String::new()] }, FxHashMap::from_iter([(String::new(), EMPTY)]));
        let (mut counted_to, mut line) = (0, 1);
        for record in reader.records().skip(skipped) {
            let record = record.map_err(|error| invalid!("{}: {error}", source.name))?;
            // The reader's own line number is that of the blank lines before a record.
            let start = record.position().map_or(0, |position| position.byte() as usize);
            let start = start + source.text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
            line += source.text.as_bytes()[counted_to..start].iter().filter(|&&byte| byte == b'\n').count() as u64;
            counted_to = start;
            ensure!(
                record.iter().all(|field| !field.contains('\n') || !field.contains(char::from(delimiter))),
                "{}:{line}:1: a quote in this row is never closed",
                source.name
            );
            let mut number_of = |field: &str| {
                numbers.get(field).copied().unwrap_or_else(|| {
                    let text = field.trim().trim_matches('"').split_whitespace().collect::<Vec<_>>().join(" ");
                    let number = *numbers.entry(text.clone()).or_insert_with(|| {
                        sheet.texts.push(text);
                        sheet.texts.len() as u32 - 1
                    });
                    *numbers.entry(field.to_owned()).or_insert(number)
                })
            };
            let cells = record.iter().map(&mut number_of).collect();
            sheet.rows.push(Row { line, cells });
        }
        Ok(sheet)
    }

    /// How many cells hold each text.
    fn uses(&self) -> Vec<usize> {
        let mut uses = vec![0; self.texts.len()];
        self.rows.iter().flat_map(|row| &row.cells).for_each(|&cell| uses[cell as usize] += 1);
        uses
    }

    /// Takes off the rows above the map that hold one text found nowhere in it, and returns the first.
    fn take_titles(&mut self, notes: &mut Vec<String>) -> String {
        let (uses, cols, mut titles) = (self.uses(), usual_length(&self.rows), Vec::new());
        while let Some(first) = self.rows.iter().position(|row| !row.is_blank()) {
            let (row, rest) = (&self.rows[first], &self.rows[first + 1..]);
            let filled: Vec<usize> =
                row.cells.iter().filter(|&&cell| cell != EMPTY).map(|&cell| cell as usize).collect();
            let is_own_text = filled.iter().all(|&text| uses[text] == 1 && self.texts[text].chars().count() > 1);
            let is_phrase = filled.iter().any(|&text| self.texts[text].contains(' '));
            let map_is_full = rest
                .iter()
                .filter(|row| !row.is_blank())
                .skip(2)
                .chain(rest.iter().rfind(|row| !row.is_blank()))
                .all(|row| !row.cells.contains(&EMPTY));
            let is_set_apart = rest.first().is_some_and(|next| next.line > row.line + 1);
            let is_title = match filled.len() {
                1 => cols > 1 && (row.cells.len() != cols || is_phrase || map_is_full || is_set_apart),
                // A title with a comma in it.
                _ => row.cells.len() < cols && is_phrase,
            };
            if !is_own_text || !is_title || rest.iter().all(Row::is_blank) {
                break;
            }
            let title = filled.iter().map(|&text| self.texts[text].as_str()).collect::<Vec<_>>().join(", ");
            notes.push(format!(
                "note: line {}, \"{}\", is read as a title and not as a row of the map",
                row.line,
                names::clipped(&title)
            ));
            titles.push(title);
            let blanks = rest.iter().take_while(|row| row.is_blank()).count();
            self.rows.drain(..=first + blanks.min(1));
        }
        titles.into_iter().next().unwrap_or_default()
    }

    /// Where clear ground is written out, empty rows and columns are only spacing. Where it is left empty, they are clear ground.
    fn drop_padding(&mut self, notes: &mut Vec<String>) {
        let filled = |row: &Row| {
            row.cells.iter().position(|&cell| cell != EMPTY).zip(row.cells.iter().rposition(|&cell| cell != EMPTY))
        };
        let Some((left, right)) = self.rows.iter().filter_map(filled).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        else {
            return;
        };
        let is_whole = |row: &Row| row.cells.iter().take(right + 1).skip(left).all(|&cell| cell != EMPTY);
        let writes_clear = self.texts.iter().any(|text| text == "." || names::same(text, CLEAR));
        let is_spelt_out =
            self.rows.iter().filter(|row| !row.is_blank()).all(is_whole) && (writes_clear || right > left);
        let (before, cols) = (self.rows.len(), usual_length(&self.rows));
        self.rows.retain(|row| !row.is_blank() || (!is_spelt_out && row.cells.len() == cols));
        if self.rows.len() < before {
            notes.push(format!("note: {} left out", counted(before - self.rows.len(), "empty row")));
        }
        if is_spelt_out {
            self.rows
                .iter_mut()
                .for_each(|row| row.cells = row.cells.iter().copied().take(right + 1).skip(left).collect());
            notes.extend(
                (cols > right + 1 - left)
                    .then(|| format!("note: {} left out", counted(cols - (right + 1 - left), "empty column"))),
            );
            return;
        }
        if right + 1 < cols {
            notes.push(format!(
                "note: empty cells are clear ground here, so the empty columns after column {} are too",
                right + 1
            ));
        }
        if let Some(blank) = self.rows.iter().find(|row| row.is_blank()) {
            notes.push(format!(
                "note: empty cells are clear ground here, so the empty row on line {} is a row of clear ground",
                blank.line
            ));
        }
    }
}
