//! A drawing's fills and strokes as one vertex-coloured mesh. Its text is left to egui, and only boxes clip.

use super::triangles::{Tessellator, Triangles};
use crate::draw::{Drawing, Item, Path, Segment, Stamp};
use crate::geometry::{Point, Transform};
use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::{Color, ColorToComponents, Mesh};
use rustc_hash::FxHashMap;

/// It is measured from `origin`, and made to look right at about `pixels_per_mm`. `None` if there is nothing to draw.
pub fn of(drawing: &Drawing, origin: Point, pixels_per_mm: f64) -> Option<Mesh> {
    let mut builder = Builder::default();
    // Working in pixels gives curves and thin lines one tolerance at every zoom.
    builder.drawing(drawing, Transform::new(pixels_per_mm, 0.0, -origin * pixels_per_mm));
    let Triangles { buffers, colors } = builder.triangles;
    let positions: Vec<[f32; 3]> =
        buffers.vertices.iter().map(|at| [at.x / pixels_per_mm as f32, -at.y / pixels_per_mm as f32, 0.0]).collect();
    (!buffers.indices.is_empty()).then(|| {
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
            .with_inserted_indices(Indices::U32(buffers.indices))
    })
}

/// Each piece of a path as straight lines, in pixels, and whether it is closed.
pub fn flattened(path: &Path, to_pixels: Transform) -> Vec<(Vec<Point>, bool)> {
    let mut pieces: Vec<(Vec<Point>, bool)> = Vec::new();
    for segment in path.segments(to_pixels) {
        match (segment, pieces.last_mut()) {
            (Segment::Move(to), _) => pieces.push((vec![to], false)),
            (Segment::Line(to), Some((points, _))) => {
                if points.last().is_none_or(|last| last.distance(to) > 1e-6) {
                    points.push(to);
                }
            }
            (Segment::Curve(a, b, to), Some((points, _))) => {
                let from = points[points.len() - 1];
                let count = (1.2 * (from.distance(a) + a.distance(b) + b.distance(to)).sqrt()).ceil().clamp(2.0, 48.0);
                points.extend((1..=count as u32).map(|n| f64::from(n) / count).map(|t| {
                    let (p, q, r) = (from.towards(a, t), a.towards(b, t), b.towards(to, t));
                    p.towards(q, t).towards(q.towards(r, t), t)
                }));
            }
            (Segment::Close, Some((points, is_closed))) => {
                *is_closed = true;
                if points.len() > 1 && points[0].distance(points[points.len() - 1]) < 1e-6 {
                    points.pop();
                }
            }
            (_, None) => {}
        }
    }
    pieces
}

#[derive(Default)]
struct Builder {
    triangles: Triangles,
    tessellator: Tessellator,
    /// Each is cut into triangles once, at the first size in pixels at which it is met.
    stamps: FxHashMap<Stamp, (f64, Triangles)>,
}

impl Builder {
    fn drawing(&mut self, drawing: &Drawing, to_pixels: Transform) {
        for item in &drawing.0 {
            match item {
                Item::Fill(path, color) => {
                    self.tessellator.fill(&mut self.triangles, &flattened(path, to_pixels));
                    self.triangles.color(linear(*color));
                }
                Item::Stroke(path, pen) => {
                    let width = pen.width * to_pixels.scale();
                    for (points, is_closed) in flattened(path, to_pixels) {
                        self.tessellator.stroke(&mut self.triangles, &points, is_closed, width.max(1.0));
                    }
                    // A line thinner than a pixel is drawn a pixel wide, and fainter.
                    self.triangles.color(linear(pen.color.with_opacity(pen.color.opacity() * width.clamp(0.55, 1.0))));
                }
                Item::Stamp(stamp, transform) => self.stamp(stamp, transform.then(to_pixels)),
                Item::Group { inner, transform, clip } => {
                    let first = self.triangles.buffers.indices.len();
                    self.drawing(inner, transform.then(to_pixels));
                    if let Some(window) = clip.as_ref().and_then(Path::as_box) {
                        self.triangles.cut_to(window.transformed(to_pixels), first);
                    }
                }
                Item::Text(_) | Item::Picture(..) => {}
            }
        }
    }

    fn stamp(&mut self, stamp: &Stamp, to_pixels: Transform) {
        let (scale, own) = self.stamps.entry(stamp.clone()).or_insert_with(|| {
            let mut own = Self::default();
            own.drawing(stamp.drawing(), Transform::new(to_pixels.scale(), 0.0, Point::ZERO));
            (to_pixels.scale(), own.triangles)
        });
        self.triangles.append(own, Transform::new(scale.recip(), 0.0, Point::ZERO).then(to_pixels));
    }
}

fn linear(color: crate::color::Color) -> [f32; 4] {
    let [red, green, blue, _] = color.0;
    let mut linear = Color::srgb_u8(red, green, blue).to_linear().to_f32_array();
    linear[3] = linear_opacity(color) as f32;
    linear
}

/// Bevy blends in linear light, and print does not. This opacity gives, over pale ground, the shade that print gives.
pub fn linear_opacity(color: crate::color::Color) -> f64 {
    const GROUND: f64 = 0.93;
    let own = (color.0[..3].iter().map(|&channel| f64::from(channel)).sum::<f64>() / 765.0).min(GROUND - 0.05);
    let opacity = color.opacity();
    let light = |shade: f64| shade.powf(2.2);
    (light(GROUND) - light(GROUND + (own - GROUND) * opacity)) / (light(GROUND) - light(own))
}
