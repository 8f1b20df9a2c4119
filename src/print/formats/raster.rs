//! Paints a drawing into pixels, with no GPU.

use crate::color::Color;
use crate::draw::{Drawing, Item, Path, Pen, Picture, Segment, Stamp, Text};
use crate::geometry::{Bounds, Point, Transform, point, polygon};
use tiny_skia::{
    FillRule, FilterQuality, LineCap, LineJoin, Mask, Paint, PathBuilder, Pixmap, PixmapPaint, PixmapRef, Stroke,
};

/// Premultiplied RGBA rows. `to_pixels` leads from the drawing's coordinates.
pub fn render(drawing: &Drawing, to_pixels: Transform, (width, height): (u32, u32), ground: Color) -> Vec<u8> {
    let Some(mut pixmap) = Pixmap::new(width, height) else { return Vec::new() };
    pixmap.fill(skia_color(ground));
    let view = Bounds::sized(Point::ZERO, point(f64::from(width), f64::from(height)));
    RasterPainter { pixmap: &mut pixmap, view }.drawing(drawing, to_pixels, None);
    pixmap.take()
}

struct RasterPainter<'p> {
    pixmap: &'p mut Pixmap,
    view: Bounds,
}

fn skia_color(Color([red, green, blue, alpha]): Color) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(red, green, blue, alpha)
}

fn paint(color: Color) -> Paint<'static> {
    Paint { shader: tiny_skia::Shader::SolidColor(skia_color(color)), ..Paint::default() }
}

impl RasterPainter<'_> {
    fn drawing(&mut self, drawing: &Drawing, to_pixels: Transform, mask: Option<&Mask>) {
        for item in &drawing.0 {
            match item {
                Item::Fill(path, color) => self.fill(path, to_pixels, *color, mask),
                Item::Stroke(path, pen) => self.stroke(path, to_pixels, *pen, mask),
                Item::Text(text) => self.text(text, to_pixels, mask),
                Item::Picture(picture, transform) => self.picture(picture, transform.then(to_pixels), mask),
                Item::Stamp(stamp, transform) => {
                    let to_pixels = transform.then(to_pixels);
                    if Bounds::around(to_pixels.offset, Stamp::REACH * to_pixels.scale()).meets(self.view) {
                        self.drawing(stamp.drawing(), to_pixels, mask);
                    }
                }
                Item::Group { inner, transform, clip: Some(clip) } if self.is_wholly_within(clip, to_pixels) => {
                    self.drawing(inner, transform.then(to_pixels), mask);
                }
                Item::Group { inner, transform, clip: None } => self.drawing(inner, transform.then(to_pixels), mask),
                Item::Group { inner, transform, clip: Some(clip) } => {
                    if let Some(mask) = self.narrowed(mask, clip, to_pixels) {
                        self.drawing(inner, transform.then(to_pixels), Some(&mask));
                    }
                }
            }
        }
    }

    /// Painting through a mask is much slower, so a box that cuts nothing off is passed over.
    fn is_wholly_within(&self, clip: &Path, to_pixels: Transform) -> bool {
        let Some(corners) = clip.as_box().map(|bounds| bounds.corners().map(|corner| to_pixels.apply(corner))) else {
            return false;
        };
        self.view.grown(-0.6).corners().into_iter().all(|corner| polygon::contains(&corners, corner))
    }

    /// What both `outer` and `clip` let through; `None` if the clip is out of view.
    fn narrowed(&self, outer: Option<&Mask>, clip: &Path, to_pixels: Transform) -> Option<Mask> {
        let clip = self.visible(clip, to_pixels, 0.0)?;
        let mut mask = Mask::new(self.pixmap.width(), self.pixmap.height())?;
        mask.fill_path(&clip, FillRule::Winding, true, tiny_skia::Transform::identity());
        if let Some(outer) = outer {
            for (own, outer) in mask.data_mut().iter_mut().zip(outer.data()) {
                *own = (*own).min(*outer);
            }
        }
        Some(mask)
    }

    fn fill(&mut self, path: &Path, to_pixels: Transform, color: Color, mask: Option<&Mask>) {
        if let Some(path) = self.visible(path, to_pixels, 0.0) {
            self.pixmap.fill_path(&path, &paint(color), FillRule::Winding, tiny_skia::Transform::identity(), mask);
        }
    }

    fn stroke(&mut self, path: &Path, to_pixels: Transform, pen: Pen, mask: Option<&Mask>) {
        let width = pen.width * to_pixels.scale();
        let stroke =
            Stroke { width: width as f32, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = self.visible(path, to_pixels, width) {
            self.pixmap.stroke_path(&path, &paint(pen.color), &stroke, tiny_skia::Transform::identity(), mask);
        }
    }

    /// The pieces of a path that come within `reach` pixels of the picture.
    fn visible(&self, path: &Path, to_pixels: Transform, reach: f64) -> Option<tiny_skia::Path> {
        let view = self.view.grown(reach + 1.0);
        let mut builder = PathBuilder::new();
        let segments: Vec<Segment> = path.segments(to_pixels).collect();
        for piece in segments.chunk_by(|_, next| !matches!(next, Segment::Move(_))) {
            let bounds = piece.iter().fold(Bounds::EMPTY, |bounds, segment| match *segment {
                Segment::Move(to) | Segment::Line(to) => bounds.union(Bounds { min: to, max: to }),
                Segment::Curve(a, b, to) => bounds.union(Bounds::of([a, b, to])),
                Segment::Close => bounds,
            });
            if !bounds.meets(view) {
                continue;
            }
            for segment in piece {
                match *segment {
                    Segment::Move(to) => builder.move_to(to.x as f32, to.y as f32),
                    Segment::Line(to) => builder.line_to(to.x as f32, to.y as f32),
                    Segment::Curve(a, b, to) => {
                        builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32)
                    }
                    Segment::Close => builder.close(),
                }
            }
        }
        builder.finish()
    }

    fn text(&mut self, text: &Text, to_pixels: Transform, mask: Option<&Mask>) {
        if !text.rough_bounds().transformed(to_pixels).meets(self.view) {
            return;
        }
        let outline = text.outline();
        if let Some(halo) = text.halo {
            self.stroke(&outline, to_pixels, halo, mask);
        }
        self.fill(&outline, to_pixels, text.color, mask);
    }

    fn picture(&mut self, picture: &Picture, to_pixels: Transform, mask: Option<&Mask>) {
        let pixels = picture.pixels(to_pixels.scale());
        let Some(source) = PixmapRef::from_bytes(pixels.as_raw(), pixels.width(), pixels.height()) else { return };
        let [a, b, c, d, x, y] = to_pixels.matrix().map(|part| part as f32);
        let restore = (picture.width as f32 / pixels.width() as f32, picture.height as f32 / pixels.height() as f32);
        let transform = tiny_skia::Transform::from_row(a, b, c, d, x, y).pre_scale(restore.0, restore.1);
        self.pixmap.draw_pixmap(
            0,
            0,
            source,
            &PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() },
            transform,
            mask,
        );
    }
}
