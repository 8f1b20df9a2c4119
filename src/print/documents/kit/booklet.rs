//! Upright pages of columns, the first under a title.

use crate::draw::Drawing;
use crate::error::Result;
use crate::geometry::{Bounds, Length, Point, Transform, point};
use crate::print::Pages;
use crate::print::documents::sheet::masthead::{self, Masthead};
use crate::print::pages::check_page_count;
use crate::print::paper::printable;
use crate::print::typeset::block::{Block, balanced_height, into_columns, stacked};
use crate::print::typeset::theme::Theme;

/// In ems.
const GUTTER: f64 = 2.0;
/// Shares of the page's width: the room added to the margin, and the em that the title is set by.
const INSET: f64 = 0.02;
const TITLE_EM: f64 = 0.0155;
/// In the title's ems.
const BELOW_THE_TITLE: f64 = 1.0;

#[derive(Clone, Copy)]
pub struct Booklet {
    paper: Point,
    area: Bounds,
    columns: usize,
    /// In ems.
    column_width: f64,
    theme: Theme,
}

impl Booklet {
    pub fn new(paper: Point, margin: Length, columns: usize, column_width: f64, theme: Theme) -> Result<Self> {
        let paper = point(paper.x.min(paper.y), paper.x.max(paper.y));
        let area = printable(paper, margin)?;
        Ok(Self { paper, area: area.grown(-INSET * area.size().x), columns, column_width, theme })
    }

    /// The size of the body text, in millimetres.
    pub fn em(self) -> f64 {
        self.area.size().x / (self.columns as f64 * (self.column_width + GUTTER) - GUTTER)
    }

    /// How far down a page its columns begin, in millimetres.
    fn top(self, page: usize) -> f64 {
        if page == 0 { (masthead::HEIGHT + BELOW_THE_TITLE) * TITLE_EM * self.area.size().x } else { 0.0 }
    }

    /// The height of a page's columns, in ems. A taller block is shrunk.
    pub fn room(self, page: usize) -> f64 {
        (self.area.size().y - self.top(page)) / self.em()
    }

    pub fn pages(self, title: &Masthead, blocks: Vec<Block>) -> Result<Pages> {
        let Self { area, columns, column_width, .. } = self;
        let em = self.em();
        let title_em = TITLE_EM * area.size().x;

        let mut parts = into_columns(&blocks, |column| self.room(column / columns));
        let count = parts.len().div_ceil(columns).max(1);
        check_page_count(count as f64)?;
        // The last page's columns end level.
        let first = (count - 1) * columns;
        let start = parts.get(first).map_or(0, |part| part.start);
        let level = balanced_height(&blocks[start..], columns).min(self.room(count - 1));
        let levelled = into_columns(&blocks[start..], |_| level);
        if levelled.len() <= columns {
            parts.truncate(first);
            parts.extend(levelled.into_iter().map(|part| start + part.start..start + part.end));
        }

        let (heading, _) = title.draw(self.theme, TITLE_EM.recip());
        Ok(Pages::new(title.title, self.paper, count, move |page, _| {
            let mut drawing = Drawing::default();
            if page == 0 {
                drawing.place(heading.clone(), Transform::new(title_em, 0.0, area.min));
            }
            for (place, part) in parts.iter().skip(page * columns).take(columns).enumerate() {
                let corner = area.min + point(place as f64 * (column_width + GUTTER) * em, self.top(page));
                drawing.place(stacked(&blocks[part.clone()], self.room(page)), Transform::new(em, 0.0, corner));
            }
            drawing
        }))
    }
}
