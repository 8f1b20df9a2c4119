//! Why something cannot be printed.

use crate::error::Error;
use crate::geometry::number::trimmed;
use crate::geometry::{Length, Point};
use crate::names::counted;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum PrintError {
    #[error("a picture is over the limit of a million points; write a .txt instead")]
    TooManyDots,
    #[error("inside its margins, this paper has no room for a diagram {least_mm} mm wide and its key")]
    NoRoomForDiagram { least_mm: f64 },
    #[error("a grid needs at least one column and one row")]
    EmptyGrid,
    #[error("that grid is over the limit of {most} tiles on a page")]
    GridTooLarge { most: f64 },
    #[error("the gap and the bleed leave no room for {cols} x {rows} tiles")]
    NoRoomForGrid { cols: u32, rows: u32 },
    #[error("cannot tell what to write from the name {path}; end it in .pdf, .svg or .png")]
    UnknownFormat { path: PathBuf },
    #[error("{count:.0} pages are over the limit of 5,000 pages; use larger paper, or --fit")]
    TooManyPages { count: f64 },
    #[error("this needs a real paper size, such as a4, letter or 200x300")]
    NeedsRealPaper,
    #[error("the margin cannot be negative")]
    NegativeMargin,
    #[error("a margin of {margin} leaves no room on paper of {paper}")]
    MarginTooWide { margin: Length, paper: Size },
    #[error("`{text}` is not a size; write WxH, such as 200x300 or 11x17in")]
    NotASize { text: String },
    #[error("the width and height in `{text}` must be more than 0")]
    EmptySize { text: String },
    #[error("there is no paper `{text}`; use a0 to a6, letter, legal, tabloid, board, or WxH such as 200x300")]
    UnknownPaper { text: String },
    #[error("inside its margins, paper of {paper} is too long and narrow for a scenario sheet")]
    NoRoomForSheet { paper: Size },
    #[error("a kit is one PDF, so its name must end in .pdf, which {path} does not; `sheet` writes a picture")]
    KitIsPdf { path: PathBuf },
    #[error("the page has no size")]
    EmptyPage,
    #[error("the PDF could not be made: {cause}")]
    PdfFailed { cause: String },
    #[error("a picture cannot go into the PDF: {cause}")]
    PictureRefused { cause: String },
    #[error("this scenario has no units to make counters of")]
    NoUnits,
    #[error("no unit on the board matches {}", .names.join(", "))]
    NoUnitMatches { names: Vec<String> },
    #[error("this scenario has no terrain on its board to make tiles of")]
    NoTerrain,
    #[error("that is over the limit of 100,000 terrain tiles; ask for some copies of each instead")]
    TooManyTerrainTiles,
    #[error("the resolution must be above 0 and within the limit of a million dpi")]
    Resolution,
    #[error("a PNG of {width} x {height} pixels is over the limit of 4 gigapixels; lower --dpi, or export a PDF")]
    TooManyPixels { width: f64, height: f64 },
    #[error("a PNG of {width} x {height} pixels is over the limit of 16 million pixels a side")]
    SideTooLong { width: f64, height: f64 },
    #[error("the line width must be between 0 and the width of a cell")]
    LineWidth,
    #[error("the overlap cannot be negative")]
    NegativeOverlap,
    #[error("an overlap of {overlap_mm} mm leaves nothing new on each sheet; use a smaller one, or larger paper")]
    OverlapTooWide { overlap_mm: f64 },
    #[error("an area map does not repeat, so it has no stencil")]
    StencilOfAreas,
    #[error("cells under {least_mm} mm are too small for a stencil")]
    StencilTooFine { least_mm: f64 },
    #[error("one repeat of this grid is {repeat}, which does not fit the paper; use larger paper or a smaller margin")]
    RepeatTooLarge { repeat: Size },
    #[error("the board has no cells")]
    NoCells,
    #[error("the gap and the bleed cannot be negative")]
    NegativeGap,
    #[error("a tile's size must be more than 0")]
    EmptyTile,
    #[error("only a rectangle has a width and a height; give this shape one size")]
    OblongShape,
    #[error("a tile of {tile} does not fit inside the margins of {paper} paper")]
    TileTooLarge { tile: Size, paper: String },
    #[error("there are no tiles to print")]
    NoTiles,
    #[error("{count} tiles are over the limit of 4 million")]
    TooManyTiles { count: usize },
    #[error("give one back for all the tiles, or one for each of the {}", counted(*.fronts, "picture"))]
    UnmatchedBacks { fronts: usize },
    #[error("reduced strength is printed on the backs, so choose backs to `fold` or to print `duplex`")]
    ReducedWithoutBacks,
    #[error("tiles so small are over the limit of {most} on a page")]
    TilesTooSmall { most: f64 },
}

impl From<PrintError> for Error {
    fn from(error: PrintError) -> Self {
        Self::Invalid(error.to_string())
    }
}

/// A width and a height in millimetres, as a message gives them.
#[derive(Clone, Copy, Debug)]
pub struct Size(pub Point);

impl std::fmt::Display for Size {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} x {} mm", trimmed(self.0.x, 1), trimmed(self.0.y, 1))
    }
}
