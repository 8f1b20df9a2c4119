//! What a line is drawn with.

use crate::color::Color;

/// Lines have round ends and round joins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub color: Color,
    pub width: f64,
}

impl Pen {
    pub const fn new(color: Color, width: f64) -> Self {
        Self { color, width }
    }
}
