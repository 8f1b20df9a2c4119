//! Sheets of tiles: pictures, counters or blanks, with bleed, cut lines and backs that line up.

use crate::color::Color;
use crate::draw::{Drawing, Path, Pen, Picture};
use crate::error::Result;
use crate::geometry::Bounds;
use crate::geometry::number::trimmed;
use crate::grid::MOST_CELLS;
use crate::names::counted;
use crate::print::error::PrintError;
use crate::print::packing::tile::path_of;
use crate::print::pages::check_page_count;
use crate::print::{Flip, Pages, TileLayout, TileSlot, size_text};
use std::sync::Arc;

pub const CUT_LINE: Pen = Pen::new(Color::hex(0x55_5555), 0.15);

/// One design of tile, drawn about its centre and out to its bleed.
#[derive(Clone, Debug, Default)]
pub struct Design {
    pub front: Drawing,
    pub back: Option<Drawing>,
    /// Where to cut, when that is not the tile's own outline.
    pub cut: Option<Path>,
}

pub struct TileSheets {
    pub layout: Arc<TileLayout>,
    pub count: usize,
    pub has_backs: bool,
    pub pages: Pages,
}

impl TileSheets {
    /// `count` tiles: `copies` of each design in turn, and round again if there are more.
    pub fn new(title: &str, layout: TileLayout, designs: Vec<Design>, copies: usize, count: usize) -> Result<Self> {
        if count == 0 || copies == 0 || designs.is_empty() {
            return Err(PrintError::NoTiles.into());
        }
        let layout = Arc::new(layout);
        let has_backs = designs.iter().any(|design| design.back.is_some());
        let per_page = layout.slots.len();
        let sides = 1 + usize::from(has_backs);
        check_page_count(count.div_ceil(per_page) as f64 * sides as f64)?;
        if count > MOST_CELLS {
            return Err(PrintError::TooManyTiles { count }.into());
        }
        let own = layout.clone();
        let painter = move |page: usize, region: Bounds| {
            let first = page / sides * per_page;
            let is_back = page % sides == 1;
            let reach = own.inked().bounds().size().length();
            let mut drawing = Drawing::default();
            let mut cuts = Path::default();
            let outline = path_of(own.tile);
            for (number, &slot) in (first..count).zip(&own.slots) {
                let design = &designs[number / copies % designs.len()];
                let slot = if is_back { own.behind(slot) } else { slot };
                if Bounds::around(slot.center, reach).meets(region) {
                    drawing.place(
                        if is_back { design.back.clone().unwrap_or_default() } else { design.front.clone() },
                        slot.transform(),
                    );
                    cuts.append(design.cut.as_ref().unwrap_or(&outline), slot.transform());
                }
            }
            // No printer lines its two sides up exactly, so the backs carry no lines to miss.
            if own.options.cut_lines && !is_back {
                drawing.stroke(cuts, CUT_LINE);
            }
            drawing
        };
        Ok(Self {
            pages: Pages::new(title, layout.paper, count.div_ceil(per_page) * sides, painter),
            layout,
            count,
            has_backs,
        })
    }

    /// With no backs, one for all, or one for each front.
    /// With no fronts the tiles are blank, and fill a page unless told otherwise.
    pub fn of_pictures(
        layout: TileLayout,
        fronts: &[Arc<Picture>],
        backs: &[Arc<Picture>],
        is_whole: bool,
        copies: Option<usize>,
        count: Option<usize>,
    ) -> Result<Self> {
        if backs.len() > 1 && backs.len() != fronts.len() {
            return Err(PrintError::UnmatchedBacks { fronts: fronts.len() }.into());
        }
        let design = |n: usize| Design {
            front: fronts.get(n).map(|front| layout.picture(front, is_whole)).unwrap_or_default(),
            back: backs.get(n).or(backs.first()).map(|back| layout.picture(back, is_whole)),
            cut: None,
        };
        let designs: Vec<Design> = (0..fronts.len().max(1)).map(design).collect();
        let usual = if fronts.is_empty() && copies.is_none() {
            layout.slots.len()
        } else {
            designs.len().saturating_mul(copies.unwrap_or(1))
        };
        Self::new("Tiles", layout, designs, copies.unwrap_or(1), count.unwrap_or(usual))
    }

    /// Each tile's page, from 1, and the place of its front.
    pub fn fronts(&self) -> impl Iterator<Item = (usize, TileSlot)> + '_ {
        let slots = &self.layout.slots;
        (0..self.count).map(move |n| (n / slots.len() * (1 + usize::from(self.has_backs)) + 1, slots[n % slots.len()]))
    }

    pub fn summary(&self) -> String {
        self.summary_of("tile")
    }

    pub fn summary_of(&self, noun: &str) -> String {
        let size = self.layout.tile.size;
        let flip = if self.layout.options.flip == Flip::Long { "long" } else { "short" };
        let size = if size.x == size.y { format!("{} mm", trimmed(size.x, 2)) } else { size_text(size) };
        let duplex =
            if self.has_backs { format!("; print on both sides, turning on the {flip} edge") } else { String::new() };
        format!(
            "{} of {size}, up to {} a page, on {} of {}{duplex}",
            counted(self.count, noun),
            self.layout.slots.len(),
            counted(self.pages.count, "page"),
            size_text(self.layout.paper)
        )
    }
}
