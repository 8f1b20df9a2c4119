//! What is printed round a sheet: its name, its neighbours, cut and alignment marks and a ruler.
//!
//! All of it lies in a band from 5 to 10 mm from the paper's edge, inside the usual margin.

use super::spread::{Sheet, Sheets};
use crate::color::Color;
use crate::draw::{Drawing, Face, Path, Pen, Text};
use crate::geometry::{Bounds, MM_PER_INCH, Point, Transform, point};

/// Printers cannot reach closer to the edge than 5 mm; the rest is for the width of a line.
const EDGE_MM: f64 = 5.2;
pub const BAND_END_MM: f64 = 9.6;
const MIDDLE_MM: f64 = 7.3;
const TEXT_MM: f64 = 2.8;
const PEN: Pen = Pen::new(Color::BLACK, 0.15);

fn small(text: impl Into<String>, at: Point) -> Text {
    Text::new(text, at, TEXT_MM, Color::BLACK)
}

/// A caption at the top left, and at the bottom a ruler that shows whether the printer scaled the page.
pub fn caption_and_ruler(paper: Point, name: &str, caption: &str) -> Drawing {
    let mut drawing = Drawing::default();
    let left = 24.0;
    let room = paper.x / 2.0 - 36.0;
    if room < 10.0 || paper.y < 40.0 {
        return drawing;
    }
    let name = Text::new(name, point(left, MIDDLE_MM), 3.8, Color::BLACK).bold().left();
    let indent = if name.text.is_empty() { 0.0 } else { name.width() + 3.0 };
    drawing.text(small(caption, point(left + indent, MIDDLE_MM)).left().within(if indent > 0.0 {
        room - indent
    } else {
        paper.x - 2.0 * left
    }));
    drawing.text(name);

    let base = paper.y - EDGE_MM;
    let mut ticks = Path::default();
    let mut scale = |start: f64, step: f64, per_unit: u32, units: u32, label: String| {
        let length = step * f64::from(per_unit * units);
        ticks.line(&[point(start, base), point(start + length, base)]);
        for n in 0..=per_unit * units {
            let height = if n % per_unit == 0 {
                3.2
            } else if n % (per_unit / 2) == 0 {
                2.1
            } else {
                1.2
            };
            ticks.line(&[point(start + step * f64::from(n), base), point(start + step * f64::from(n), base - height)]);
        }
        drawing.text(small(label, point(start + length + 1.5, paper.y - MIDDLE_MM)).left());
    };
    let centimetres = (((room - 12.0) / 10.0) as u32).clamp(1, 5);
    let inches = (((room - 6.0) / MM_PER_INCH) as u32).clamp(1, 2);
    scale(left, 1.0, 10, centimetres, format!("{} mm", 10 * centimetres));
    scale(paper.x / 2.0 + 12.0, MM_PER_INCH / 8.0, 8, inches, format!("{inches} in"));
    drawing.stroke(ticks, PEN);
    drawing
}

/// A strip's name, along its outer side, and the line that parts it from the one before it on its page.
pub fn strip_marks(name: &str, paper: Bounds, page: Point) -> Drawing {
    let is_upright = paper.size().x < page.x;
    let (outward, turn) = if is_upright { (point(1.0, 0.0), 90.0) } else { (point(0.0, 1.0), 0.0) };
    let along = point(outward.y, outward.x);
    let length = paper.size().dot(along) - 2.0 * BAND_END_MM;
    let mut caption = Drawing::default();
    caption
        .text(small(format!("{name} · a strip: cut the page apart on the dashes"), Point::ZERO).bold().within(length));
    let mut drawing = Drawing::default();
    let middle = paper.center() + outward * (paper.size().dot(outward) / 2.0 - MIDDLE_MM);
    drawing.place(caption, Transform::new(1.0, turn, middle));
    if paper.min != Point::ZERO {
        let start = paper.min + along * BAND_END_MM;
        drawing.stroke(Path::made(|path| path.dashes(start, start + along * length, 2.0)), PEN);
    }
    drawing
}

/// At the top right, clear of the other marks.
pub fn page_number(paper: Point, words: &str) -> Drawing {
    let mut drawing = Drawing::default();
    let room = paper.x / 2.0 - 36.0;
    if room >= 10.0 {
        drawing.text(small(words, point(paper.x - 24.0, MIDDLE_MM)).face(Face::SerifItalic).right().within(room));
    }
    drawing
}

/// The neighbours' names, the lines to cut on, and crosses that both of two neighbours print in the same place.
/// `paper` is the sheet's own size, which is less for a strip.
pub fn joining_marks(sheets: &Sheets, sheet: Sheet, paper: Point) -> Drawing {
    let area = Bounds::sized(Point::ZERO, paper).grown(-sheets.printable.min.x);
    let mut drawing = Drawing::default();
    let safe = Bounds::sized(Point::ZERO, paper).grown(-EDGE_MM);
    let mut marks = Path::default();
    for (across, down, arrow) in [(0, -1, "↑"), (0, 1, "↓"), (-1, 0, "↑"), (1, 0, "↑")] {
        let Some(neighbour) = sheets.neighbour(sheet, across, down) else { continue };
        let outward = point(f64::from(across), f64::from(down));
        let along = outward.perpendicular();
        let half = |size: Point, axis: Point| size.dot(axis).abs() / 2.0;
        // A strip's short ends have no room for names.
        if half(paper, along) == half(sheets.paper, along) {
            let mut name = Drawing::default();
            name.text(small(format!("{arrow} {}", neighbour.name()), Point::ZERO).bold());
            let middle = paper / 2.0 + outward * (half(paper, outward) - MIDDLE_MM);
            drawing.place(name, Transform::new(1.0, 90.0 * outward.x, middle));
        }

        // Both sheets are cut, or laid over each other, on the middle of the overlap.
        let seam = paper / 2.0 + outward * (half(area.size(), outward) - sheets.overlap / 2.0);
        if safe.owns(seam) {
            for end in [along, -along] {
                marks.line(&[
                    seam + end * (half(paper, along) - BAND_END_MM),
                    seam + end * (half(paper, along) - EDGE_MM),
                ]);
            }
        }
        let arm = (sheets.overlap / 2.0).clamp(1.5, 2.5);
        for at in [-0.6, 0.6]
            .map(|share| seam + along * (share * half(area.size(), along)))
            .into_iter()
            .filter(|&at| safe.grown(-arm).owns(at))
        {
            let outer_half = if sheets.overlap < 2.0 * arm { at } else { at - outward * arm };
            marks.line(&[outer_half, at + outward * arm]);
            marks.line(&[at - along * arm, at + along * arm]);
        }
    }
    drawing.stroke(marks, PEN);
    drawing
}
