//! A list of things to paint, back to front.

use super::path::Path;
use super::pen::Pen;
use super::picture::Picture;
use super::text::line::Text;
use crate::color::Color;
use crate::geometry::{Bounds, Transform, point};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A small drawing of fills and strokes that is used many times, and that a file need hold only once.
#[derive(Clone, Debug)]
pub struct Stamp(Arc<Drawing>);

impl Stamp {
    /// It keeps within this of its origin.
    pub const REACH: f64 = 2.0;

    pub fn new(drawing: Drawing) -> Self {
        Self(Arc::new(drawing))
    }

    pub fn drawing(&self) -> &Drawing {
        &self.0
    }
}

/// Only a stamp's own clones are equal to it.
impl PartialEq for Stamp {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Stamp {}

impl Hash for Stamp {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Arc::as_ptr(&self.0).hash(hasher);
    }
}

#[derive(Clone, Debug)]
pub enum Item {
    Fill(Path, Color),
    Stroke(Path, Pen),
    Text(Text),
    /// The transform leads from the picture's pixels.
    Picture(Arc<Picture>, Transform),
    Stamp(Stamp, Transform),
    /// The clip is in the outer drawing's coordinates.
    Group {
        inner: Drawing,
        transform: Transform,
        clip: Option<Path>,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Drawing(pub Vec<Item>);

impl Text {
    /// What [`Drawing::plate`] covers.
    pub fn plate_bounds(&self) -> Bounds {
        let half = point(self.width() / 2.0 + 0.35 * self.size, 0.65 * self.size);
        Bounds { min: self.at - half, max: self.at + half }
    }
}

impl Drawing {
    pub fn fill(&mut self, path: Path, color: Color) {
        if !path.0.is_empty() && color.opacity() > 0.0 {
            self.0.push(Item::Fill(path, color));
        }
    }

    pub fn stroke(&mut self, path: Path, pen: Pen) {
        if !path.0.is_empty() && pen.color.opacity() > 0.0 && pen.width > 0.0 {
            self.0.push(Item::Stroke(path, pen));
        }
    }

    pub fn shape(&mut self, path: Path, color: Color, pen: Pen) {
        self.fill(path.clone(), color);
        self.stroke(path, pen);
    }

    pub fn text(&mut self, text: Text) {
        if !text.text.is_empty() && text.size > 0.0 {
            self.0.push(Item::Text(text));
        }
    }

    /// Text on a rounded plate, so that it reads over anything.
    pub fn plate(&mut self, text: Text, color: Color) {
        let bounds = text.plate_bounds();
        self.fill(Path::made(|path| path.rounded_box(bounds, 0.35 * text.size)), color);
        self.text(text);
    }

    pub fn append(&mut self, mut other: Self) {
        self.0.append(&mut other.0);
    }

    pub fn stamp(&mut self, stamp: &Stamp, transform: Transform) {
        self.0.push(Item::Stamp(stamp.clone(), transform));
    }

    pub fn place(&mut self, inner: Self, transform: Transform) {
        self.0.push(Item::Group { inner, transform, clip: None });
    }

    pub fn place_within(&mut self, inner: Self, transform: Transform, clip: Path) {
        self.0.push(Item::Group { inner, transform, clip: Some(clip) });
    }

    /// Every item but the groups and stamps, each with the transform that it is under. Clips are passed over.
    pub fn visit(&self, outer: Transform, each: &mut impl FnMut(&Item, Transform)) {
        for item in &self.0 {
            match item {
                Item::Group { inner, transform, .. } => inner.visit(transform.then(outer), each),
                Item::Stamp(stamp, transform) => stamp.drawing().visit(transform.then(outer), each),
                other => each(other, outer),
            }
        }
    }
}
