//! A drawing as SVG whose user unit is the millimetre. Text stays text, and its fonts come with it.

use super::web_fonts;
use crate::color::Color;
use crate::draw::{Align, Drawing, Encoding, Item, PartLimits, Path, Pen, Picture, Segment, Stamp, Text};
use crate::geometry::number::trimmed;
use crate::geometry::{Point, Transform, point};
use crate::print::Pages;
use base64::prelude::{BASE64_STANDARD, Engine};
use rustc_hash::FxHashMap;
use std::io::{self, Result, Write};
use std::sync::Arc;

/// libxml2, which many programs read SVG with, refuses an attribute of 10 MB; base64 adds a third.
/// Cairo, which many draw it with, takes no picture with a longer side.
const PICTURE_LIMITS: PartLimits = PartLimits { side: 32_767, bytes: 6_000_000 };
/// It also refuses 10 MB of long elements in a row: it lets go of what it has read only where one of its
/// 4,000-byte reads ends between two of them. This many blanks make sure of that.
const BREATHER: usize = 4_200;
const BYTES_BETWEEN_BREATHERS: usize = 500_000;

pub fn write(pages: &Pages, page: usize, file: &mut dyn Write) -> Result<()> {
    let width = trimmed(pages.size.x, 3);
    let height = trimmed(pages.size.y, 3);
    writeln!(file, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(
        file,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}""#
    )?;
    writeln!(
        file,
        r#" font-family="DejaVu Sans, Verdana, sans-serif" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    writeln!(file, "<title>{}</title>", escaped(&pages.title))?;
    let drawing = pages.draw_whole(page);
    let fonts = web_fonts::style_sheet(&drawing);
    if !fonts.is_empty() {
        writeln!(file, "<style>\n{fonts}</style>")?;
    }
    if !pages.is_transparent {
        writeln!(file, r##"<rect width="{width}" height="{height}" fill="#ffffff"/>"##)?;
    }
    let mut writer = SvgWriter {
        file: CountingWriter { file, bytes: 0 },
        pictures: Vec::new(),
        stamps: FxHashMap::default(),
        clips: 0,
        baselines: 0,
    };
    writer.drawing(&drawing, Transform::IDENTITY)?;
    writeln!(file, "</svg>")
}

struct CountingWriter<'f> {
    file: &'f mut dyn Write,
    /// Since the last breather.
    bytes: usize,
}

impl Write for CountingWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        let written = self.file.write(bytes)?;
        self.bytes += written;
        Ok(written)
    }

    fn flush(&mut self) -> Result<()> {
        self.file.flush()
    }
}

struct SvgWriter<'f> {
    file: CountingWriter<'f>,
    /// Those already in the file.
    pictures: Vec<Arc<Picture>>,
    stamps: FxHashMap<Stamp, usize>,
    clips: usize,
    baselines: usize,
}

impl SvgWriter<'_> {
    fn drawing(&mut self, drawing: &Drawing, to_page: Transform) -> Result<()> {
        for item in &drawing.0 {
            match item {
                Item::Fill(path, color) => self.path(path, to_page, &paint("fill", *color))?,
                Item::Stroke(path, pen) => self.path(path, to_page, &stroke(*pen, to_page))?,
                Item::Text(text) => self.text(text, to_page)?,
                Item::Picture(picture, transform) => self.picture(picture, transform.then(to_page))?,
                Item::Stamp(stamp, transform) => self.stamp(stamp, transform.then(to_page))?,
                Item::Group { inner, transform, clip: None } => self.drawing(inner, transform.then(to_page))?,
                Item::Group { inner, transform, clip: Some(clip) } => {
                    self.clips += 1;
                    write!(self.file, r#"<clipPath id="clip{}">"#, self.clips)?;
                    self.path(clip, to_page, "")?;
                    writeln!(self.file, r#"</clipPath><g clip-path="url(#clip{})">"#, self.clips)?;
                    self.drawing(inner, transform.then(to_page))?;
                    writeln!(self.file, "</g>")?;
                }
            }
        }
        Ok(())
    }

    fn path(&mut self, path: &Path, to_page: Transform, attributes: &str) -> Result<()> {
        // XML readers refuse an attribute of many megabytes, so a long path is cut between its pieces.
        const MOST_SEGMENTS: usize = 50_000;
        let pair = |at: Point| format!("{} {}", trimmed(at.x, 3), trimmed(at.y, 3));
        let mut written = 0;
        write!(self.file, r#"<path {attributes} d=""#)?;
        for segment in path.segments(to_page) {
            written += 1;
            match segment {
                Segment::Move(to) if written > MOST_SEGMENTS => {
                    written = 0;
                    self.end_element()?;
                    write!(self.file, r#"<path {attributes} d="M{}"#, pair(to))
                }
                Segment::Move(to) => write!(self.file, "M{}", pair(to)),
                Segment::Line(to) => write!(self.file, "L{}", pair(to)),
                Segment::Curve(a, b, to) => write!(self.file, "C{} {} {}", pair(a), pair(b), pair(to)),
                Segment::Close => write!(self.file, "Z"),
            }?;
        }
        self.end_element()
    }

    /// Closes the last attribute, which may be very long, and its element.
    fn end_element(&mut self) -> Result<()> {
        writeln!(self.file, r#""/>"#)?;
        if self.file.bytes > BYTES_BETWEEN_BREATHERS {
            writeln!(self.file, "{:BREATHER$}", "")?;
            self.file.bytes = 0;
        }
        Ok(())
    }

    fn text(&mut self, text: &Text, to_page: Transform) -> Result<()> {
        let mut attributes =
            format!(r#"font-size="{}" {}"#, trimmed(text.size * to_page.scale(), 3), paint("fill", text.color));
        attributes += &lettering(text, to_page);
        let words = escaped(&crate::draw::direction::with_direction_marked(&text.text));
        if text.bend != 0.0 {
            return self.bent_text(text, to_page, &attributes, &words);
        }
        // The space that follows the last letter counts in an SVG's alignment.
        let base = to_page.apply(text.at + point(text.align.share() * text.spacing, Text::DROP) * text.size);
        let x = trimmed(base.x, 3);
        let y = trimmed(base.y, 3);
        if to_page.degrees().abs() > 1e-6 {
            attributes += &format!(r#" transform="rotate({} {x} {y})""#, trimmed(to_page.degrees(), 3));
        }
        writeln!(self.file, r#"<text x="{x}" y="{y}" {attributes}>{words}</text>"#)
    }

    fn bent_text(&mut self, text: &Text, to_page: Transform, attributes: &str, words: &str) -> Result<()> {
        const STEPS: i32 = 24;
        // Long enough for a wider font, since what runs off the end is not shown.
        let reach = (text.shaped().width + 1.0).min(170.0 / text.bend.abs());
        let on_baseline =
            |step: i32| text.frame_at(reach * f64::from(step) / f64::from(STEPS)).apply(point(0.0, Text::DROP));
        self.baselines += 1;
        let id = format!("baseline{}", self.baselines);
        let baseline = Path::of_line(&(-STEPS..=STEPS).map(on_baseline).collect::<Vec<_>>());
        self.path(&baseline, to_page, &format!(r#"id="{id}" fill="none""#))?;
        writeln!(
            self.file,
            r##"<text {attributes}><textPath xlink:href="#{id}" startOffset="50%">{words}</textPath></text>"##
        )
    }

    fn stamp(&mut self, stamp: &Stamp, to_page: Transform) -> Result<()> {
        let count = self.stamps.len();
        let number = *self.stamps.entry(stamp.clone()).or_insert(count);
        if number == count {
            writeln!(self.file, r#"<defs><g id="stamp{number}">"#)?;
            self.drawing(stamp.drawing(), Transform::IDENTITY)?;
            writeln!(self.file, "</g></defs>")?;
        }
        let matrix = to_page.matrix().map(|part| trimmed(part, 3)).join(" ");
        writeln!(self.file, r##"<use xlink:href="#stamp{number}" transform="matrix({matrix})"/>"##)
    }

    fn picture(&mut self, picture: &Arc<Picture>, to_page: Transform) -> Result<()> {
        let known = self.pictures.iter().position(|other| Arc::ptr_eq(other, picture));
        let number = known.unwrap_or(self.pictures.len());
        if known.is_none() {
            self.pictures.push(picture.clone());
            self.define_picture(picture, number)?;
        }
        writeln!(
            self.file,
            r##"<use xlink:href="#picture{number}" transform="matrix({})"/>"##,
            to_page.matrix().map(|part| trimmed(part, 8)).join(" ")
        )
    }

    fn define_picture(&mut self, picture: &Picture, number: usize) -> Result<()> {
        let kind = if picture.encoding == Encoding::Png { "png" } else { "jpeg" };
        writeln!(self.file, r#"<defs><g id="picture{number}">"#)?;
        for part in picture.parts(PICTURE_LIMITS).map_err(io::Error::other)? {
            let at = part.at;
            let size = part.size;
            let data = BASE64_STANDARD.encode(&*part.bytes);
            write!(self.file, r#"<image x="{}" y="{}" width="{}" height="{}" "#, at.x, at.y, size.x, size.y)?;
            write!(self.file, r#"xlink:href="data:image/{kind};base64,{data}"#)?;
            self.end_element()?;
        }
        writeln!(self.file, "</g></defs>")
    }
}

/// The attributes in which a text differs from plain sans that starts at its anchor, each after a space.
fn lettering(text: &Text, to_page: Transform) -> String {
    let face = text.shown_face();
    let choices = [
        (text.align == Align::Center, r#" text-anchor="middle""#),
        (text.align == Align::Right, r#" text-anchor="end""#),
        (face.is_serif(), r#" font-family="Vollkorn, Georgia, serif""#),
        (face.is_bold(), r#" font-weight="bold""#),
        (face.is_italic(), r#" font-style="italic""#),
        (text.is_capitals, r#" style="text-transform:uppercase""#),
    ];
    let mut attributes: String = choices.into_iter().filter(|choice| choice.0).map(|choice| choice.1).collect();
    if text.spacing != 0.0 {
        attributes += &format!(r#" letter-spacing="{}""#, trimmed(text.spacing * text.size * to_page.scale(), 3));
    }
    if let Some(halo) = text.halo {
        attributes += &format!(r#" {} paint-order="stroke""#, outline(halo, to_page));
    }
    attributes
}

fn stroke(pen: Pen, to_page: Transform) -> String {
    format!(r#"fill="none" {}"#, outline(pen, to_page))
}

fn outline(pen: Pen, to_page: Transform) -> String {
    format!(r#"{} stroke-width="{}""#, paint("stroke", pen.color), trimmed(pen.width * to_page.scale(), 4))
}

fn paint(property: &str, color: Color) -> String {
    let solid = format!(r#"{property}="{}""#, color.with_opacity(1.0));
    if color.opacity() < 1.0 {
        format!(r#"{solid} {property}-opacity="{}""#, trimmed(color.opacity(), 3))
    } else {
        solid
    }
}

fn escaped(text: &str) -> String {
    let is_allowed = |c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    text.chars().filter(is_allowed).collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
