//! Something to print: pages, each drawn when it is asked for.

use super::error::PrintError;
use crate::draw::Drawing;
use crate::error::Result;
use crate::geometry::{Bounds, Point};

const MOST_PAGES: usize = 5000;

pub fn check_page_count(count: f64) -> Result<()> {
    if count > MOST_PAGES as f64 {
        return Err(PrintError::TooManyPages { count }.into());
    }
    Ok(())
}

type PagePainter = dyn Fn(usize, Bounds) -> Drawing + Send + Sync;

pub struct Pages {
    pub title: String,
    /// In millimetres. Where parts are bound together, it is that of the first.
    pub size: Point,
    pub count: usize,
    /// Whether a picture of a page shows through where nothing is drawn.
    pub is_transparent: bool,
    /// For whoever writes the pages to pass on to the user.
    pub warnings: Vec<String>,
    /// Empty unless these are several documents bound into one PDF.
    pub chapters: Vec<Chapter>,
    painter: Box<PagePainter>,
}

#[derive(Clone, Copy, Debug)]
pub struct Chapter {
    pub title: &'static str,
    pub first_page: usize,
    pub page_size: Point,
}

/// The place of the one that holds a page.
fn chapter_of(chapters: &[Chapter], page: usize) -> Option<usize> {
    chapters.iter().rposition(|chapter| chapter.first_page <= page)
}

impl Pages {
    /// `painter` draws at least the given region of the page with that number.
    pub fn new(
        title: &str,
        size: Point,
        count: usize,
        painter: impl Fn(usize, Bounds) -> Drawing + Send + Sync + 'static,
    ) -> Self {
        Self {
            title: title.to_owned(),
            size,
            count,
            is_transparent: false,
            warnings: Vec::new(),
            chapters: Vec::new(),
            painter: Box::new(painter),
        }
    }

    pub fn single(title: &str, size: Point, drawing: Drawing) -> Self {
        Self::new(title, size, 1, move |_, _| drawing.clone())
    }

    /// One after another, each with its own size of page and its title for a bookmark.
    pub fn bound(title: &str, parts: Vec<(&'static str, Self)>) -> Self {
        let mut chapters = Vec::new();
        let mut count = 0;
        for (title, part) in &parts {
            chapters.push(Chapter { title, first_page: count, page_size: part.size });
            count += part.count;
        }
        let warnings = parts.iter().flat_map(|(_, part)| part.warnings.clone()).collect();
        let size = chapters.first().map_or(Point::ZERO, |first| first.page_size);
        let starts = chapters.clone();
        let painter = move |page: usize, region| match chapter_of(&starts, page) {
            Some(place) => parts[place].1.draw(page - starts[place].first_page, region),
            None => Drawing::default(),
        };
        Self { warnings, chapters, ..Self::new(title, size, count, painter) }
    }

    /// With something more over each page of a chapter. `stamp` is given the page's number.
    pub fn stamped(self, stamp: impl Fn(usize, Chapter) -> Drawing + Send + Sync + 'static) -> Self {
        let chapters = self.chapters.clone();
        let under = self.painter;
        let painter = move |page: usize, region| {
            let mut drawing = under(page, region);
            drawing.append(chapter_of(&chapters, page).map(|place| stamp(page, chapters[place])).unwrap_or_default());
            drawing
        };
        Self { painter: Box::new(painter), ..self }
    }

    pub fn size_of(&self, page: usize) -> Point {
        chapter_of(&self.chapters, page).map_or(self.size, |place| self.chapters[place].page_size)
    }

    pub fn draw(&self, page: usize, region: Bounds) -> Drawing {
        (self.painter)(page, region)
    }

    pub fn draw_whole(&self, page: usize) -> Drawing {
        self.draw(page, Bounds::sized(Point::ZERO, self.size_of(page)))
    }
}
