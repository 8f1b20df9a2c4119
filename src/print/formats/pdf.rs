//! Drawings as a vector PDF, with the fonts embedded and each picture stored once.

use crate::color::Color;
use crate::draw::{Drawing, Encoding, Face, Item, Part, PartLimits, Path, Pen, Picture, Segment, Stamp, Text};
use crate::error::Result;
use crate::geometry::{MM_PER_INCH, Point, Transform};
use crate::print::Pages;
use crate::print::error::PrintError;
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Size};
use krilla::graphic::Graphic;
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, SerializeSettings};
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

const POINTS_PER_MM: f64 = 72.0 / MM_PER_INCH;
/// The PDF library refuses a JPEG with a longer side.
const LONGEST_JPEG_SIDE: u32 = 16_384;

pub fn write(pages: &Pages, report: &dyn Fn(f64) -> Result<()>) -> Result<Vec<u8>> {
    let mut document = Document::new_with(SerializeSettings { enable_tagging: false, ..SerializeSettings::default() });
    document.set_metadata(Metadata::new().title(pages.title.clone()).creator("Sandtable".to_owned()));
    if !pages.chapters.is_empty() {
        document.set_outline(bookmarks(pages));
    }
    let mut resources = Resources::default();
    for number in 0..pages.count {
        report(number as f64 / pages.count as f64)?;
        let size = pages.size_of(number) * POINTS_PER_MM;
        let settings = PageSettings::from_wh(size.x as f32, size.y as f32).ok_or(PrintError::EmptyPage)?;
        let mut page = document.start_page_with(settings);
        resources.paint(
            &mut page.surface(),
            &pages.draw_whole(number),
            Transform::new(POINTS_PER_MM, 0.0, Point::ZERO),
        )?;
    }
    document.finish().map_err(|error| PrintError::PdfFailed { cause: format!("{error:?}") }.into())
}

fn bookmarks(pages: &Pages) -> Outline {
    let mut outline = Outline::new();
    for chapter in &pages.chapters {
        let top = XyzDestination::new(chapter.first_page, krilla::geom::Point::from_xy(0.0, 0.0));
        outline.push_child(OutlineNode::new(chapter.title.to_owned(), top));
    }
    outline
}

#[derive(Default)]
struct Resources {
    fonts: FxHashMap<Face, Option<Font>>,
    stamps: FxHashMap<Stamp, Graphic>,
    pictures: FxHashMap<*const Picture, Vec<(Part, Image)>>,
}

impl Resources {
    fn paint(&mut self, surface: &mut Surface, drawing: &Drawing, to_page: Transform) -> Result<()> {
        for item in &drawing.0 {
            match item {
                Item::Fill(path, color) => {
                    set_fill(surface, *color);
                    draw_path(surface, path, to_page);
                }
                Item::Stroke(path, pen) => {
                    set_stroke(surface, *pen, to_page);
                    draw_path(surface, path, to_page);
                }
                Item::Text(text) => self.write_text(surface, text, to_page),
                Item::Picture(picture, transform) => self.paint_picture(surface, picture, transform.then(to_page))?,
                Item::Stamp(stamp, transform) => self.paint_stamp(surface, stamp, transform.then(to_page))?,
                Item::Group { inner, transform, clip } => {
                    let clip = clip.as_ref().and_then(|clip| convert(clip, to_page));
                    if let Some(clip) = &clip {
                        surface.push_clip_path(clip, &FillRule::NonZero);
                    }
                    let painted = self.paint(surface, inner, transform.then(to_page));
                    if clip.is_some() {
                        surface.pop();
                    }
                    painted?;
                }
            }
        }
        Ok(())
    }

    /// Whatever is done to a text, a reader finds it once and as typed: its halo is only a shape.
    fn write_text(&mut self, surface: &mut Surface, text: &Text, to_page: Transform) {
        if let Some(halo) = text.halo {
            set_stroke(surface, halo, to_page);
            draw_path(surface, &text.outline(), to_page);
        }
        if text.spacing == 0.0 && text.bend == 0.0 && !text.is_capitals {
            return self.write_glyphs(surface, text, to_page);
        }
        // Readers take spaced or turned letters for separate words. So these are shapes, under unseen level text.
        set_fill(surface, text.color);
        draw_path(surface, &text.outline(), to_page);
        let plain = Text::new(&text.text, to_page.apply(text.at), text.size * to_page.scale(), Color::CLEAR);
        self.write_glyphs(surface, &Text { align: text.align, ..plain.face(text.face) }, Transform::IDENTITY);
    }

    fn write_glyphs(&mut self, surface: &mut Surface, text: &Text, to_page: Transform) {
        let face = text.shown_face();
        let Some(font) = self.fonts.entry(face).or_insert_with(|| Font::new(face.bytes().into(), 0)) else { return };
        let shaped = text.shaped();
        let glyphs = shaped.glyphs.iter().map(|glyph| {
            KrillaGlyph::new(
                GlyphId::new(glyph.id),
                glyph.advance as f32,
                glyph.offset.x as f32,
                glyph.offset.y as f32,
                0.0,
                glyph.source.clone(),
                None,
            )
        });
        let start = to_page.apply(text.start(shaped.width));
        let size = rounded(text.size * to_page.scale()).max(0.001);
        set_fill(surface, text.color);
        surface.push_transform(&matrix(Transform { axis: to_page.axis.unit(), offset: start }));
        surface.draw_glyphs(
            krilla::geom::Point::from_xy(0.0, 0.0),
            &glyphs.collect::<Vec<_>>(),
            font.clone(),
            &text.text,
            size,
            false,
        );
        surface.pop();
    }

    fn paint_stamp(&mut self, surface: &mut Surface, stamp: &Stamp, to_page: Transform) -> Result<()> {
        if !self.stamps.contains_key(stamp) {
            let mut builder = surface.stream_builder();
            self.paint(&mut builder.surface(), stamp.drawing(), Transform::IDENTITY)?;
            self.stamps.insert(stamp.clone(), Graphic::new(builder.finish(), false));
        }
        let [a, b, c, d, x, y] = to_page.matrix().map(rounded);
        surface.push_transform(&krilla::geom::Transform::from_row(a, b, c, d, x, y));
        surface.draw_graphic(self.stamps[stamp].clone());
        surface.pop();
        Ok(())
    }

    fn paint_picture(&mut self, surface: &mut Surface, picture: &Arc<Picture>, to_page: Transform) -> Result<()> {
        let parts = match self.pictures.entry(Arc::as_ptr(picture)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(embed(picture)?),
        };
        for (part, image) in parts {
            if let Some(size) = Size::from_wh(part.size.x as f32, part.size.y as f32) {
                surface.push_transform(&matrix(Transform::moving(part.at).then(to_page)));
                surface.draw_image(image.clone(), size);
                surface.pop();
            }
        }
        Ok(())
    }
}

fn draw_path(surface: &mut Surface, path: &Path, to_page: Transform) {
    if let Some(path) = convert(path, to_page) {
        surface.draw_path(&path);
    }
}

fn embed(picture: &Picture) -> Result<Vec<(Part, Image)>> {
    let is_png = picture.encoding == Encoding::Png;
    let limits = PartLimits { side: if is_png { u32::MAX } else { LONGEST_JPEG_SIDE }, bytes: usize::MAX };
    let read = if is_png { Image::from_png } else { Image::from_jpeg };
    let mut embedded = Vec::new();
    for part in picture.parts(limits)? {
        let image = read(part.bytes.clone().into(), true)
            .map_err(|error| PrintError::PictureRefused { cause: error.to_string() })?;
        embedded.push((part, image));
    }
    Ok(embedded)
}

fn fill(color: Color) -> Fill {
    let [red, green, blue, _] = color.0;
    let opacity = NormalizedF32::new(color.opacity() as f32).unwrap_or(NormalizedF32::ONE);
    Fill { paint: krilla::color::rgb::Color::new(red, green, blue).into(), opacity, rule: FillRule::NonZero }
}

fn set_fill(surface: &mut Surface, color: Color) {
    surface.set_stroke(None);
    surface.set_fill(Some(fill(color)));
}

fn set_stroke(surface: &mut Surface, pen: Pen, to_page: Transform) {
    let Fill { paint, opacity, .. } = fill(pen.color);
    surface.set_fill(None);
    surface.set_stroke(Some(Stroke {
        paint,
        opacity,
        width: (pen.width * to_page.scale()) as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    }));
}

/// To a thousandth of a point, which keeps the numbers in the file short.
fn rounded(points: f64) -> f32 {
    ((points * 1000.0).round() / 1000.0) as f32
}

fn matrix(transform: Transform) -> krilla::geom::Transform {
    let [a, b, c, d, x, y] = transform.matrix();
    krilla::geom::Transform::from_row(a as f32, b as f32, c as f32, d as f32, rounded(x), rounded(y))
}

fn convert(path: &Path, to_page: Transform) -> Option<krilla::geom::Path> {
    let mut builder = PathBuilder::new();
    for segment in path.segments(to_page) {
        match segment {
            Segment::Move(to) => builder.move_to(rounded(to.x), rounded(to.y)),
            Segment::Line(to) => builder.line_to(rounded(to.x), rounded(to.y)),
            Segment::Curve(a, b, to) => {
                builder.cubic_to(rounded(a.x), rounded(a.y), rounded(b.x), rounded(b.y), rounded(to.x), rounded(to.y))
            }
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}
