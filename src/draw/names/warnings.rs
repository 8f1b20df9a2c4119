//! The names and notes that a map cannot show as they were written.

use super::candidates::{MOST_CHARS_OF_A_LINE, MOST_TYPED_LINES};
use super::gazetteer::MOST_NAMES_TRIED;
use super::subjects::{Origin, Subject};
use crate::draw::{Scene, Style};
use crate::format::Problem;
use crate::game::Table;
use crate::grid::LabelStyle;
use crate::names::{clipped, counted, printable};
use rustc_hash::FxHashSet;

const NO_ROOM: &str = "has no room on the map and is left out; move it, or a name near it";
const TOO_SMALL: &str = "has room only in letters too small to read; shorten it, or move a name near it";
const ON_ANOTHER: &str = "covers another note in the same cell; join them, or move one";

/// In the scenario's own style.
pub fn name_problems(table: &Table) -> Vec<Problem> {
    Scene::bare(table.clone(), Style::default()).name_problems()
}

impl Scene {
    /// The first, and how many more there are.
    pub fn name_warning(&self) -> Option<String> {
        let problems = self.name_problems();
        let (Problem { message, .. }, others) = problems.split_first()?;
        let more = if others.is_empty() { String::new() } else { format!(" (and {})", counted(others.len(), "other")) };
        Some(format!("{message}{more}"))
    }

    fn name_problems(&self) -> Vec<Problem> {
        let mut faults = match self.style.ink.shows_ground() {
            true if self.is_atlas() => self.atlas_faults(),
            true => self.plain_faults(),
            false => Vec::new(),
        };
        faults.sort_by_key(|(subject, _)| (subject.origin, subject.item));
        // A long river is named several times.
        faults.dedup_by_key(|(subject, _)| (subject.origin, subject.item));
        let problem = |(subject, fault): (Subject, String)| {
            let quote = clipped(subject.words.trim().lines().next().unwrap_or_default());
            Problem::new(subject.path(), format!("“{}” {fault}", printable(&quote)))
        };
        faults.into_iter().map(problem).collect()
    }

    fn atlas_faults(&self) -> Vec<(Subject, String)> {
        let scenario = self.table.scenario();
        // None of these would be tried, and even finding the middles of so many areas is slow.
        if scenario.board.areas.len() > MOST_NAMES_TRIED && scenario.notes.is_empty() {
            return Vec::new();
        }
        let gazetteer = self.name_cache.of(&self.table);
        let shows_areas = self.style.labels != Some(LabelStyle::Off);
        let mut faults = Vec::new();
        for (subject, name) in gazetteer.subjects().filter(|(subject, _)| shows_areas || subject.origin != Origin::Area)
        {
            let fault = match name {
                None => Some(NO_ROOM.to_owned()),
                Some(name) if !name.is_readable(self.table.board()) => Some(TOO_SMALL.to_owned()),
                Some(_) => cutting(subject.words.lines().map(str::trim).filter(|line| !line.is_empty())),
            };
            faults.extend(fault.map(|fault| (subject.clone(), fault)));
        }
        faults
    }

    fn plain_faults(&self) -> Vec<(Subject, String)> {
        let notes = self.table.scenario().notes.iter().zip(self.table.note_cells()).enumerate();
        let mut taken = FxHashSet::default();
        let mut faults = Vec::new();
        for (item, (note, &cell)) in notes.filter(|(_, (note, _))| !note.text.trim().is_empty()) {
            let fault =
                if taken.insert(cell) { cutting(note.text.trim_end().lines()) } else { Some(ON_ANOTHER.to_owned()) };
            let subject = || Subject { words: note.text.clone(), cell, origin: Origin::Note, item };
            faults.extend(fault.map(|fault| (subject(), fault)));
        }
        faults
    }
}

fn cutting<'a>(lines: impl Iterator<Item = &'a str>) -> Option<String> {
    let is_cut =
        |(number, line): (usize, &str)| number >= MOST_TYPED_LINES || line.chars().count() > MOST_CHARS_OF_A_LINE;
    lines.enumerate().any(is_cut).then(|| {
        format!("is cut short; a map shows {MOST_TYPED_LINES} lines of {MOST_CHARS_OF_A_LINE} characters at most")
    })
}
