//! All that the commands print: a short readable answer or one JSON object, and warnings.
//!
//! Names come from other people's files, so nothing leaves here that a terminal would obey.

use crate::error::{Error, Result};
use crate::grid::{Board, CellId};
use crate::names::{is_unprintable, printable};
use crate::rules::Cost;
use serde::{Serialize, Serializer};
use serde_json::Value;
use std::io::{BufWriter, StdoutLock, Write};
use std::path::Path;

pub const NAME: &str = "standard output";
/// A readable answer lists no more than this; `--json` lists everything.
pub const MOST_LISTED: usize = 400;
const LINE_WIDTH: usize = 100;

pub struct Output {
    pub wants_json: bool,
    writer: BufWriter<StdoutLock<'static>>,
}

fn failed(error: std::io::Error) -> Error {
    Error::file("write", Path::new(NAME))(error)
}

/// Lines with their control characters escaped.
fn harmless(text: impl std::fmt::Display) -> String {
    text.to_string().split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// Unlike `eprintln!`, it does not panic when standard error is closed.
pub fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{}", harmless(message));
}

/// Mistakes in a file each say their own severity.
pub fn report(error: &Error) {
    let prefix = if matches!(error, Error::Mistakes(_)) { "" } else { "error: " };
    warn(format_args!("{prefix}{error}"));
}

/// Ends the program with what clap has to say, which may quote an argument.
pub fn exit_with(error: clap::Error) -> ! {
    if error.use_stderr() && std::env::args_os().any(|argument| argument.to_string_lossy().contains(is_unprintable)) {
        warn(error.render().to_string().trim_end());
        std::process::exit(error.exit_code());
    }
    error.exit()
}

/// JSON that also escapes the control characters which the standard lets through.
struct HarmlessJson;

impl serde_json::ser::Formatter for HarmlessJson {
    fn write_string_fragment<W: Write + ?Sized>(&mut self, writer: &mut W, fragment: &str) -> std::io::Result<()> {
        let mut written = 0;
        for (at, c) in fragment.char_indices().filter(|&(_, c)| is_unprintable(c)) {
            write!(writer, "{}\\u{:04x}", &fragment[written..at], u32::from(c))?;
            written = at + c.len_utf8();
        }
        writer.write_all(&fragment.as_bytes()[written..])
    }
}

impl Output {
    pub fn new(wants_json: bool) -> Self {
        Self { wants_json, writer: BufWriter::with_capacity(1 << 16, std::io::stdout().lock()) }
    }

    pub fn line(&mut self, text: impl std::fmt::Display) -> Result<()> {
        writeln!(self.writer, "{}", harmless(text)).map_err(failed)
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<()> {
        let mut serializer = serde_json::Serializer::with_formatter(&mut self.writer, HarmlessJson);
        value.serialize(&mut serializer).map_err(|error| failed(error.into()))?;
        self.line("")
    }

    /// An object of these `fields` and one list, which is written item by item and never held whole.
    pub fn json_with_list<T: Serialize>(
        &mut self,
        fields: Value,
        key: &str,
        items: impl Iterator<Item = T>,
    ) -> Result<()> {
        use serde::ser::SerializeMap;
        let mut serializer = serde_json::Serializer::with_formatter(&mut self.writer, HarmlessJson);
        let written = serializer.serialize_map(None).and_then(|mut object| {
            for (key, value) in fields.as_object().into_iter().flatten() {
                object.serialize_entry(key, value)?;
            }
            object.serialize_entry(key, &streamed(items))?;
            object.end()
        });
        written.map_err(|error| failed(error.into()))?;
        self.line("")
    }

    /// One or the other, for an answer that is a single line.
    pub fn answer(&mut self, json: &Value, text: impl std::fmt::Display) -> Result<()> {
        if self.wants_json { self.json(json) } else { self.line(text) }
    }

    /// Groups of words, each after its heading, wrapped and cut short.
    pub fn groups(&mut self, groups: impl Iterator<Item = (String, String)>) -> Result<()> {
        let mut heading = None;
        let mut line = String::new();
        let mut count = 0;
        for (own, word) in groups {
            count += 1;
            if count > MOST_LISTED {
                self.line(line)?;
                return self.line("  .. and more; --json lists them all");
            }
            let is_new = heading.as_ref() != Some(&own);
            if is_new || line.len() + word.len() > LINE_WIDTH {
                if !line.is_empty() {
                    self.line(&line)?;
                }
                line = format!("{:>8}", if is_new { own.as_str() } else { "" });
            }
            line.extend(["  ", &word]);
            heading = Some(own);
        }
        if line.is_empty() { Ok(()) } else { self.line(line) }
    }

    /// After an empty line, rows whose entries are lined up. The first row is the heading.
    pub fn columns(&mut self, rows: Vec<Vec<String>>) -> Result<()> {
        let mut widths = vec![0; rows.first().map_or(0, Vec::len)];
        for row in &rows {
            for (width, entry) in widths.iter_mut().zip(row) {
                *width = entry.chars().count().max(*width);
            }
        }
        self.line("")?;
        for row in rows.iter().take(1 + MOST_LISTED) {
            let line: String = row.iter().zip(&widths).map(|(entry, &width)| padded(entry, width)).collect();
            self.line(line.trim_end())?;
        }
        if rows.len() > 1 + MOST_LISTED { self.line("  .. and more; --json lists them all") } else { Ok(()) }
    }

    pub fn finish(mut self) -> Result<()> {
        self.writer.flush().map_err(failed)
    }
}

fn padded(entry: &str, width: usize) -> String {
    format!("  {entry}{}", " ".repeat(width - entry.chars().count()))
}

/// A list that is written item by item, and never held whole.
pub fn streamed(items: impl Iterator<Item: Serialize>) -> impl Serialize {
    Once(std::cell::Cell::new(Some(items)))
}

struct Once<I>(std::cell::Cell<Option<I>>);

impl<I: Iterator<Item: Serialize>> Serialize for Once<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.take().into_iter().flatten())
    }
}

/// A whole number without a decimal point, and any other to `decimals` places.
pub fn rounded(value: f64, decimals: i32) -> Value {
    let power = 10f64.powi(decimals);
    match (value * power).round() / power {
        tidy if tidy.fract() == 0.0 && tidy.abs() < 1e15 => (tidy as i64).into(),
        tidy => tidy.into(),
    }
}

pub fn cost(cost: Cost) -> Value {
    if cost.denominator() == 1 { cost.numerator().into() } else { cost.to_f64().into() }
}

pub fn position(at: crate::geometry::Point) -> [Value; 2] {
    [rounded(at.x, 6), rounded(at.y, 6)]
}

pub fn cell(board: &Board, cell: CellId) -> String {
    board.cell(cell).to_string()
}

/// "3,4", or "3,4 (D5)" where it has a label of its own.
pub fn cell_in_full(board: &Board, id: CellId) -> String {
    let coordinate = cell(board, id);
    board
        .label(id)
        .filter(|label| *label != coordinate)
        .map_or(coordinate.clone(), |label| format!("{coordinate} ({label})"))
}
