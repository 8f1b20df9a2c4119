//! Drawings inside egui: as shapes and text.

use super::theme;
use crate::app::board::mesh::{flattened, linear_opacity};
use crate::app::board::triangles::{Tessellator, Triangles, is_convex};
use crate::color::Color;
use crate::draw::{Drawing, Item, Text, direction};
use crate::geometry::{Bounds, Point, Transform, point};
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Ui, pos2};

/// Smaller text than this, in pixels, is only noise.
pub const SMALLEST_TEXT: f64 = 6.5;
const THINNEST_LINE: f64 = 0.8;

pub fn pos(at: Point) -> Pos2 {
    pos2(at.x as f32, at.y as f32)
}

pub fn at(position: Pos2) -> Point {
    point(f64::from(position.x), f64::from(position.y))
}

pub fn bounds(rect: Rect) -> Bounds {
    Bounds { min: at(rect.min), max: at(rect.max) }
}

/// bevy_egui blends in linear light, so that is where a colour must be multiplied by its opacity.
pub fn color(color: Color) -> Color32 {
    let opacity = linear_opacity(color) as f32;
    let [red, green, blue, _] = color.0.map(|channel| {
        egui::ecolor::gamma_u8_from_linear_f32(egui::ecolor::linear_f32_from_gamma_u8(channel) * opacity)
    });
    Color32::from_rgba_premultiplied(red, green, blue, (255.0 * opacity).round() as u8)
}

pub fn drawing(painter: &Painter, drawing: &Drawing, to_screen: Transform) {
    shapes(painter, drawing, to_screen, |width, ink| Stroke::new(width.max(THINNEST_LINE) as f32, color(ink)));
}

/// A drawing of the unit square. Its hairlines stay faint, since widening them would darken the whole.
pub fn swatch(painter: &Painter, swatch: &Drawing, corner: Pos2, side: f32) {
    let pixel = f64::from(painter.pixels_per_point()).recip();
    // egui would fade them itself, but towards black, as it does not know that they are blended in linear light.
    let faded = |width: f64, ink: Color| {
        Stroke::new(width.max(pixel) as f32, color(ink.with_opacity(ink.opacity() * (width / pixel).min(1.0))))
    };
    shapes(painter, swatch, Transform::new(f64::from(side), 0.0, at(corner)), faded);
}

/// `stroke_of` is given a line's width on the screen, and its colour.
fn shapes(painter: &Painter, drawing: &Drawing, to_screen: Transform, stroke_of: impl Fn(f64, Color) -> Stroke) {
    let points = |corners: Vec<Point>| corners.into_iter().map(pos).collect::<Vec<_>>();
    drawing.visit(to_screen, &mut |item, to_screen| match item {
        Item::Fill(path, fill) => {
            painter.extend(flattened(path, to_screen).into_iter().map(|(corners, _)| filled(corners, color(*fill))));
        }
        Item::Stroke(path, pen) => {
            let stroke = stroke_of(pen.width * to_screen.scale(), pen.color);
            painter.extend(flattened(path, to_screen).into_iter().map(|(line, is_closed)| {
                if is_closed { Shape::closed_line(points(line), stroke) } else { Shape::line(points(line), stroke) }
            }));
        }
        Item::Text(own) => text(painter, own, to_screen),
        _ => {}
    });
}

/// egui fills only convex shapes itself, and smooths only their edges.
fn filled(corners: Vec<Point>, color: Color32) -> Shape {
    if is_convex(&corners) {
        return Shape::convex_polygon(corners.into_iter().map(pos).collect(), color, Stroke::NONE);
    }
    let mut triangles = Triangles::default();
    Tessellator::default().fill(&mut triangles, &[(corners, true)]);
    let mut mesh = egui::Mesh { indices: triangles.buffers.indices, ..egui::Mesh::default() };
    for vertex in triangles.buffers.vertices {
        mesh.colored_vertex(pos2(vertex.x, vertex.y), color);
    }
    Shape::mesh(mesh)
}

/// A plate whose text is a little too small to read is enlarged, and one whose text is much too small is left out.
pub fn legible_plates(plates: Drawing, pixels_per_mm: f64) -> Drawing {
    const MOST_ENLARGEMENT: f64 = 1.35;
    let smallest = (SMALLEST_TEXT + 0.01) / pixels_per_mm;
    let mut legible = Drawing::default();
    for pair in plates.0.windows(2) {
        if let [Item::Fill(_, color), Item::Text(text)] = pair
            && text.size * MOST_ENLARGEMENT >= smallest
        {
            legible.plate(Text { size: text.size.max(smallest), ..text.clone() }, *color);
        }
    }
    legible
}

/// Only the text of a drawing whose shapes are meshes.
pub fn texts(painter: &Painter, drawing: &Drawing, to_screen: Transform) {
    drawing.visit(to_screen, &mut |item, to_screen| {
        if let Item::Text(own) = item {
            text(painter, own, to_screen);
        }
    });
}

fn text(painter: &Painter, text: &Text, to_screen: Transform) {
    let size = text.size * to_screen.scale();
    if size * f64::from(painter.pixels_per_point()) < SMALLEST_TEXT {
        return;
    }
    // Few sizes, so that zooming does not fill the font atlas.
    let size =
        if size < 20.0 { (2.0 * size).round() / 2.0 } else { ((12.0 * size.min(240.0).log2()).floor() / 12.0).exp2() };
    let ink = color(text.color);
    let format = TextFormat {
        extra_letter_spacing: (text.spacing * size) as f32,
        ..TextFormat::simple(FontId::new(size as f32, theme::family(text.shown_face())), ink)
    };
    // egui writes a whole text one way, so one that mixes directions is given to it a run at a time.
    let shown = text.shown();
    let lay_out = |run: &direction::TextRun| {
        painter.layout_job(LayoutJob::single_section(run.for_guessing_painter(&shown), format.clone()))
    };
    let runs: Vec<_> = direction::runs(&shown).iter().map(lay_out).collect();
    let whole = runs.iter().fold(egui::Vec2::ZERO, |sum, run| egui::vec2(sum.x + run.size().x, run.size().y));
    let angle = to_screen.degrees().to_radians() as f32;
    let lean = egui::emath::Rot2::from_angle(angle);
    let mut corner = pos(to_screen.apply(text.at)) - lean * (whole * egui::vec2(text.align.share() as f32, 0.5));
    for run in runs {
        let letters = |at: Pos2| egui::epaint::TextShape::new(at, run.clone(), ink).with_angle(angle);
        if let Some(halo) = text.halo {
            // egui cannot stroke letters, so the halo is a ring of copies.
            let radius = (halo.width * to_screen.scale() / 2.0).max(1.0);
            for step in 0..8 {
                let aside = pos(Point::at_angle(45.0 * f64::from(step)) * radius).to_vec2();
                painter.add(letters(corner + aside).with_override_text_color(color(halo.color)));
            }
        }
        painter.add(letters(corner));
        corner += lean * egui::vec2(run.size().x, 0.0);
    }
}

/// A drawing of the unit square, at the height of a line or so.
pub fn icon(ui: &mut Ui, icon: &Drawing, side: f32) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(egui::Vec2::splat(side), egui::Sense::hover());
    swatch(ui.painter(), icon, rect.min, side);
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plate_comes_with_legible_text_or_not_at_all() {
        let mut plates = Drawing::default();
        for (name, size) in [("large", 9.0), ("small", 5.5), ("tiny", 3.0), ("", 9.0)] {
            plates.plate(Text::new(name, Point::ZERO, size, Color::BLACK), Color::WHITE);
        }
        let legible = legible_plates(plates, 1.0);
        let [Item::Fill(..), Item::Text(large), Item::Fill(..), Item::Text(small)] = &legible.0[..] else {
            panic!("{legible:?}")
        };
        assert!(large.size == 9.0 && small.text == "small" && small.size >= SMALLEST_TEXT);
    }
}
