//! Printing a board from the library.

use super::documents::poster::Poster;
use super::documents::poster_options::PosterOptions;
use super::error::PrintError;
use super::formats::format::Format;
use super::formats::save::DEFAULT_DPI;
use super::pages::Pages;
use super::paper::Paper;
use crate::draw::{Ink, Scene, Style};
use crate::error::Result;
use crate::files::{Existing, Guard};
use crate::game::Table;
use crate::job::Job;
use std::path::PathBuf;

/// How [`Table::print`] prints a board. Start from the default, which is that of `sandtable export`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PrintOptions {
    /// `None` is A4 for a PDF, and otherwise one page as large as the board.
    pub paper: Option<Paper>,
    /// Black on white, with terrain as symbols and hatching.
    pub ink_saver: bool,
    /// Draws the units where they now stand.
    pub units: bool,
    /// The resolution of a PNG, in pixels to the inch.
    pub dpi: f64,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self { paper: None, ink_saver: false, units: false, dpi: DEFAULT_DPI }
    }
}

/// Printing.
impl Table {
    /// The board at true scale, as the bytes of each file. A board larger than the paper goes on sheets to join, after
    /// an assembly map: a PDF holds them all, and SVG and PNG take a file for each.
    ///
    /// ```
    /// use sandtable::{Format, PrintOptions, Table};
    ///
    /// let table = Table::parse("(board: (tiling: HexFlat, shape: Rect(cols: 20, rows: 12)))")?;
    /// let mut options = PrintOptions::default();
    /// options.paper = Some("letter".parse()?);
    /// options.ink_saver = true;
    /// let files = table.print(Format::Pdf, &options)?;
    /// assert!(files.len() == 1 && files[0].starts_with(b"%PDF"));
    /// # Ok::<(), sandtable::Error>(())
    /// ```
    pub fn print(&self, format: Format, options: &PrintOptions) -> Result<Vec<Vec<u8>>> {
        self.pages(format, options)?.to_bytes(format, options.dpi)
    }

    /// Prints to a `.pdf`, `.svg` or `.png`, and gives the files written: several are numbered, as `board-1.png`.
    /// A file that is there is replaced, unless it is one of the scenario's pictures.
    pub fn print_to_file(&self, path: impl AsRef<std::path::Path>, options: &PrintOptions) -> Result<Vec<PathBuf>> {
        let path = path.as_ref();
        let guard = Guard::new(Existing::Replace).sparing(self.set_up().picture_paths());
        self.pages(Format::of(path)?, options)?.save(path, options.dpi, &guard, &Job::default())
    }

    fn pages(&self, format: Format, options: &PrintOptions) -> Result<Pages> {
        let paper = options.paper.unwrap_or(format.usual_paper());
        if let Paper::Sheet(size) = paper
            && !size.length().is_finite()
        {
            return Err(PrintError::NeedsRealPaper.into());
        }
        let ink = if options.ink_saver { Ink::Saver } else { Ink::Color };
        let scene = Scene::new(self.clone(), Style { ink, units: options.units, ..Style::default() })?;
        Ok(Poster::new(scene, &PosterOptions { paper, ..PosterOptions::default() })?.pages)
    }
}
