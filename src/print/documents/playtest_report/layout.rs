//! What the parts of the report share.

use crate::color::Color;
use crate::draw::{Drawing, palette};
use crate::geometry::{Transform, point};
use crate::playtest::{SideResults, VariantResults};
use crate::print::documents::column::{Column, WIDTH};
use crate::rules::SideId;

const GUTTER: f64 = 7.0;

/// Of each of so many panels in a row.
pub fn panel_width(count: usize) -> f64 {
    (WIDTH + GUTTER) / count as f64 - GUTTER
}

/// Side by side, each from its own origin.
pub fn row(page: &mut Column, panels: Vec<Drawing>, width: f64, height: f64) {
    let mut row = Drawing::default();
    for (place, panel) in panels.into_iter().enumerate() {
        row.place(panel, Transform::moving(point((width + GUTTER) * place as f64, 0.0)));
    }
    page.block(row, height + 2.0);
}

/// With a little room above it.
pub fn heading(page: &mut Column, title: &str) {
    page.y += 2.0;
    page.heading(title);
}

/// A lone variant needs no name.
pub fn name_among<'a>(variant: &'a VariantResults, all: &[VariantResults]) -> &'a str {
    if all.len() > 1 { &variant.variant.name } else { "" }
}

/// Begins what is about one variant, which stays on one page with its name.
pub fn begin_variant(page: &mut Column, variant: &VariantResults, all: &[VariantResults]) {
    if all.len() > 1 {
        page.subheading(&variant.variant.phrase);
    }
}

/// Those that take part, each with its colour.
pub fn sides(variant: &VariantResults) -> impl Iterator<Item = (&SideResults, Color)> {
    let playing = variant.sides.iter().enumerate().filter(|(_, side)| side.has_units);
    playing.map(|(number, side)| (side, palette::side(&variant.variant.table, SideId(number))))
}
