//! The paper, the size and the places of the tiles on a page, from what was asked for.

use super::packer::Packer;
use super::tile::{LooseTile, TileShape, TileSlot, path_of};
use crate::draw::{Drawing, Item, Picture};
use crate::error::Result;
use crate::geometry::{Bounds, Length, Point, Transform, point};
use crate::print::Paper;
use crate::print::error::{PrintError, Size};
use crate::print::paper::{orientations, printable};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sizing {
    /// The most tiles of this size.
    Size(Point),
    /// The largest tiles in so many columns and rows. Rectangles have these proportions, or else fill the page.
    Grid { cols: u32, rows: u32, aspect: Option<Point> },
}

/// The edge that a duplex printer turns the paper on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flip {
    #[default]
    Long,
    Short,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SheetOptions {
    pub paper: Paper,
    pub margin: Length,
    pub gap: Length,
    pub bleed: Length,
    pub spread: bool,
    pub cut_lines: bool,
    pub flip: Flip,
}

impl Default for SheetOptions {
    fn default() -> Self {
        Self {
            paper: Paper::A4,
            margin: Paper::DEFAULT_MARGIN,
            gap: Length::default(),
            bleed: Length::default(),
            spread: false,
            cut_lines: true,
            flip: Flip::Long,
        }
    }
}

#[derive(Clone, Debug)]
pub struct TileLayout {
    pub paper: Point,
    pub tile: LooseTile,
    pub slots: Vec<TileSlot>,
    pub options: SheetOptions,
}

impl TileLayout {
    pub fn new(shape: TileShape, sizing: Sizing, options: SheetOptions) -> Result<Self> {
        let paper = options.paper.sheet()?;
        let gap = options.gap.mm();
        let bleed = options.bleed.mm();
        if gap < 0.0 || bleed < 0.0 {
            return Err(PrintError::NegativeGap.into());
        }
        let packer = |paper: Point, tile: LooseTile| {
            Ok::<_, crate::Error>(Packer { tile, gap, area: printable(paper, options.margin)? })
        };
        let (paper, tile, mut slots) = match sizing {
            Sizing::Size(size) => {
                if size.x <= 0.0 || size.y <= 0.0 {
                    return Err(PrintError::EmptyTile.into());
                }
                if shape != TileShape::Rect && size.x != size.y {
                    return Err(PrintError::OblongShape.into());
                }
                let tile = LooseTile { shape, size };
                let [upright, turned] = orientations(paper).map(|paper| {
                    packer(paper, tile.grown(bleed))?.most(!options.spread).map(|slots| (paper, tile, slots))
                });
                let upright = upright?;
                let turned = turned?;
                if turned.2.len() > upright.2.len() { turned } else { upright }
            }
            Sizing::Grid { cols, rows, aspect } => {
                let size = match (shape, aspect) {
                    (TileShape::Rect, Some(aspect)) => aspect,
                    (TileShape::Rect, None) => filling_size(printable(paper, options.margin)?, cols, rows, &options),
                    _ => point(1.0, 1.0),
                };
                let (tile, slots) = packer(paper, LooseTile { shape, size })?.largest(cols, rows, bleed)?;
                (paper, tile, slots)
            }
        };
        if slots.is_empty() {
            return Err(PrintError::TileTooLarge {
                tile: Size(tile.grown(bleed).bounds().size()),
                paper: options.paper.to_string(),
            }
            .into());
        }
        packer(paper, tile.grown(bleed))?.settle(&mut slots, options.spread);
        Ok(Self { paper, tile, slots, options })
    }

    /// The tile with its bleed.
    pub fn inked(&self) -> LooseTile {
        self.tile.grown(self.options.bleed.mm())
    }

    /// Where the back of a tile must be printed.
    pub fn behind(&self, slot: TileSlot) -> TileSlot {
        let turns_sideways = (self.options.flip == Flip::Long) == (self.paper.y >= self.paper.x);
        if turns_sideways {
            TileSlot { center: point(self.paper.x - slot.center.x, slot.center.y), turn: -slot.turn }
        } else {
            TileSlot { center: point(slot.center.x, self.paper.y - slot.center.y), turn: 180.0 - slot.turn }
        }
    }

    /// A picture scaled evenly to cover the tile and its bleed, and clipped to them;
    /// or with `is_whole`, to fit inside its box.
    pub fn picture(&self, picture: &Arc<Picture>, is_whole: bool) -> Drawing {
        let frame = if is_whole { self.tile } else { self.inked() }.bounds();
        let size = picture.size();
        let across = frame.size().x / size.x;
        let down = frame.size().y / size.y;
        let scale = if is_whole { across.min(down) } else { across.max(down) };
        let mut drawing = Drawing::default();
        drawing.place_within(
            Drawing(vec![Item::Picture(picture.clone(), Transform::IDENTITY)]),
            Transform::new(scale, 0.0, frame.center() - size * (scale / 2.0)),
            path_of(self.inked()),
        );
        drawing
    }
}

/// The rectangle of which so many fill the area.
fn filling_size(area: Bounds, cols: u32, rows: u32, options: &SheetOptions) -> Point {
    let gap = options.gap.mm();
    let each =
        |length: f64, count: u32| ((length + gap) / f64::from(count.max(1)) - gap - 2.0 * options.bleed.mm()).max(1e-6);
    point(each(area.size().x, cols), each(area.size().y, rows))
}
