//! The label of a wargame block: strength in pips, a pictogram, range and allowance, and the name.

use super::face::CounterFace;
use super::pictogram::pictogram;
use crate::color::Color;
use crate::draw::{Drawing, Ink, Path, Pen, Text, palette};
use crate::geometry::{Bounds, Point, Transform, point};

const PAPER: Color = Color::hex(0xfb_f4de);
/// More than these cannot be counted at a glance, so the strength is a number.
const MOST_PIPS: u32 = 6;

/// Of this size, about the origin.
pub fn label(face: &CounterFace, size: Point) -> Drawing {
    let (paper, dye) = match face.ink {
        Ink::Color => (PAPER, face.color.mixed(Color::BLACK, if face.color.is_dark() { 0.15 } else { 0.5 })),
        _ => (Color::WHITE, Color::BLACK),
    };
    let mut drawing = Drawing::default();
    drawing.fill(Path::made(|path| path.rounded_box(Bounds::sized(-size / 2.0, size).grown(-0.02), 0.1)), paper);
    drawing.append(strength(face, point(0.0, -0.35 * size.y), 0.88 * size.x, dye));
    let middle = point(0.0, 0.01 * size.y);
    // The label of a block that faces sideways is narrower.
    let half_width = 0.39 - 0.3 * (1.72 - size.x).max(0.0);
    match face.symbol {
        Some(symbol) => drawing.place(pictogram(symbol, dye, paper), Transform::new(half_width, 0.0, middle)),
        None => drawing.text(Text::new(face.monogram(), middle, 0.52, dye).bold().within(1.9 * half_width)),
    }
    let column = |side: f64| [half_width + 0.02, size.x / 2.0 - 0.06].map(|x| middle + point(side * x, 0.0));
    if let Some(range) = face.long_range() {
        drawing.append(face.captioned("range", range, column(-1.0), palette::INK));
    }
    drawing.append(face.captioned("move", face.allowance, column(1.0), palette::INK));
    drawing.text(face.name_at(point(0.0, 0.355 * size.y), 0.92 * size.x, palette::INK));
    drawing
}

/// A pip that has been lost is hollow.
fn strength(face: &CounterFace, at: Point, width: f64, dye: Color) -> Drawing {
    let mut drawing = Drawing::default();
    let count = face.full_strength.max(face.strength);
    if count > MOST_PIPS {
        drawing.text(Text::new(face.strength.to_string(), at, face.legible.clamp(0.44, 0.6), dye).bold().within(width));
        return drawing;
    }
    let pitch = (width / f64::from(count.max(1))).min(0.33);
    for pip in 0..count {
        let center = at + point(pitch * (f64::from(pip) - f64::from(count - 1) / 2.0), 0.0);
        let fill = if pip < face.strength { dye } else { Color::CLEAR };
        drawing.shape(Path::of_circle(center, 0.32 * pitch), fill, Pen::new(dye, 0.035));
    }
    drawing
}
