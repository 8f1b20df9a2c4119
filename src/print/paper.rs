//! Paper sizes.

use crate::error::{Error, Result, ensure, invalid};
use crate::geometry::{Bounds, Length, Point, number::trimmed, point};
use crate::names;
use std::{fmt, str::FromStr};

const NAMED: [(&str, f64, f64); 10] = [
    ("A4", 210.0, 297.0),
    ("Letter", 215.9, 279.4),
    ("A3", 297.0, 420.0),
    ("Legal", 215.9, 355.6),
    ("Tabloid", 279.4, 431.8),
    ("A5", 148.0, 210.0),
    ("A6", 105.0, 148.0),
    ("A2", 420.0, 594.0),
    ("A1", 594.0, 841.0),
    ("A0", 841.0, 1189.0),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paper {
    /// Width and height in millimetres.
    Sheet(Point),
    /// One page, as large as the board and its margin.
    Board,
}

impl Paper {
    pub const A4: Self = Self::Sheet(point(210.0, 297.0));
    pub const DEFAULT_MARGIN: Length = Length::from_mm(10.0);

    pub fn named() -> impl Iterator<Item = Self> {
        NAMED.into_iter().map(|(_, width, height)| Self::Sheet(point(width, height)))
    }

    /// For what has no board to take its size from.
    pub fn sheet(self) -> Result<Point> {
        match self {
            Self::Sheet(size) => Ok(size),
            Self::Board => Err(invalid!("this needs a real paper size, such as a4, letter or 200x300")),
        }
    }
}

/// The paper as it is given, and turned on its side.
pub fn orientations(size: Point) -> [Point; 2] {
    [size, point(size.y, size.x)]
}

pub fn printable(paper: Point, margin: Length) -> Result<Bounds> {
    ensure!(margin.mm() >= 0.0, "the margin cannot be negative");
    ensure!(
        2.0 * margin.mm() < paper.x.min(paper.y),
        "a margin of {margin} leaves no room on paper of {}",
        size_text(paper)
    );
    Ok(Bounds::sized(Point::ZERO, paper).grown(-margin.mm()))
}

/// "210 x 297 mm".
pub fn size_text(size: Point) -> String {
    format!("{} x {} mm", trimmed(size.x, 1), trimmed(size.y, 1))
}

/// Reads `WxH`. A unit after the second length alone counts for both, as in `11x17in`.
pub fn parse_size(text: &str) -> Result<Point> {
    let (width, height) = text
        .split_once(['x', 'X', '×'])
        .ok_or_else(|| invalid!("`{text}` is not a size; write WxH, such as 200x300 or 11x17in"))?;
    let unit = height.trim().trim_start_matches(|c: char| !c.is_alphabetic() && c != '"');
    let width =
        if width.trim().ends_with(|c: char| c.is_ascii_digit()) { format!("{width}{unit}") } else { width.to_owned() };
    let size = Point::from((width.parse()?, height.parse()?));
    ensure!(size.x > 0.0 && size.y > 0.0, "the width and height in `{text}` must be more than 0");
    Ok(size)
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match NAMED.iter().find(|(name, ..)| names::same(name, text)) {
            Some(&(_, width, height)) => Ok(Self::Sheet(point(width, height))),
            None if names::same(text, "board") => Ok(Self::Board),
            None if text.contains(['x', 'X', '×']) => parse_size(text).map(Self::Sheet),
            None => Err(invalid!(
                "there is no paper `{text}`; use a0 to a6, letter, legal, tabloid, board, or WxH such as 200x300"
            )),
        }
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (*self, Self::named().position(|known| known == *self)) {
            (_, Some(place)) => formatter.write_str(NAMED[place].0),
            (Self::Sheet(size), None) => write!(formatter, "{}x{}", trimmed(size.x, 2), trimmed(size.y, 2)),
            (Self::Board, None) => formatter.write_str("board"),
        }
    }
}
