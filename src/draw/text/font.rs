//! The embedded typefaces: text shaped once into glyphs, for every kind of output.

use super::direction::{self, TextRun};
use crate::draw::{Path, Segment};
use crate::geometry::{Point, Transform, point};
use harfrust::{Direction, ShapeOptions, ShaperData, UnicodeBuffer};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::OnceLock;

/// DejaVu Sans, or with `Serif` Vollkorn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Face {
    Regular,
    Bold,
    Serif,
    SerifBold,
    SerifItalic,
    SerifBoldItalic,
}

/// All lengths are in ems.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u32,
    pub advance: f64,
    /// With y up, as fonts have it.
    pub offset: Point,
    /// The bytes of the text that it shows.
    pub source: Range<usize>,
}

pub struct Shaped {
    pub glyphs: Vec<Glyph>,
    pub width: f64,
}

struct Loaded {
    font: FontRef<'static>,
    shaper: ShaperData,
    units_per_em: f64,
    /// The id and advance of each ASCII character.
    ascii: Vec<(u32, f64)>,
    outlines: Vec<OnceLock<Path>>,
}

impl Face {
    pub const ALL: [Self; 6] =
        [Self::Regular, Self::Bold, Self::Serif, Self::SerifBold, Self::SerifItalic, Self::SerifBoldItalic];

    pub fn bytes(self) -> &'static [u8] {
        static FILES: [&[u8]; 6] = [
            include_bytes!("../../../assets/fonts/DejaVuSans.ttf"),
            include_bytes!("../../../assets/fonts/DejaVuSans-Bold.ttf"),
            include_bytes!("../../../assets/fonts/Vollkorn-Regular.ttf"),
            include_bytes!("../../../assets/fonts/Vollkorn-SemiBold.ttf"),
            include_bytes!("../../../assets/fonts/Vollkorn-Italic.ttf"),
            include_bytes!("../../../assets/fonts/Vollkorn-SemiBoldItalic.ttf"),
        ];
        FILES[self as usize]
    }

    fn loaded(self) -> &'static Loaded {
        static LOADED: [OnceLock<Loaded>; 6] = [const { OnceLock::new() }; 6];
        LOADED[self as usize].get_or_init(|| Loaded::new(self.bytes()).expect("the tests read the embedded fonts"))
    }

    pub fn is_serif(self) -> bool {
        !matches!(self, Self::Regular | Self::Bold)
    }

    pub fn is_bold(self) -> bool {
        matches!(self, Self::Bold | Self::SerifBold | Self::SerifBoldItalic)
    }

    pub fn is_italic(self) -> bool {
        matches!(self, Self::SerifItalic | Self::SerifBoldItalic)
    }

    /// This face, or the sans of its weight if this one lacks a character of the text.
    pub fn able_to_show(self, text: &str) -> Self {
        if !self.is_serif() || text.is_ascii() {
            return self;
        }
        let charmap = self.loaded().font.charmap();
        match text.chars().all(|c| charmap.map(c).is_some()) {
            true => self,
            false if self.is_bold() => Self::Bold,
            false => Self::Regular,
        }
    }

    /// The glyphs of one line, from left to right.
    pub fn shape(self, text: &str) -> Shaped {
        let loaded = self.loaded();
        // Labels and costs are nearly all the text on a board, and have nothing to kern or join.
        let is_label = text.is_ascii() && text.bytes().filter(u8::is_ascii_alphabetic).count() <= 1;
        let glyphs: Vec<Glyph> = if is_label {
            let glyph = |(at, code): (usize, u8)| Glyph {
                id: loaded.ascii[usize::from(code)].0,
                advance: loaded.ascii[usize::from(code)].1,
                offset: Point::ZERO,
                source: at..at + 1,
            };
            text.bytes().enumerate().map(glyph).collect()
        } else {
            direction::runs(text).iter().flat_map(|run| loaded.shape_run(text, run)).collect()
        };
        Shaped { width: glyphs.iter().map(|glyph| glyph.advance).sum(), glyphs }
    }

    /// In ems, with y down.
    pub fn outline(self, glyph: u32) -> Option<&'static Path> {
        let loaded = self.loaded();
        Some(loaded.outlines.get(glyph as usize)?.get_or_init(|| loaded.trace(glyph)))
    }
}

impl Loaded {
    fn new(bytes: &'static [u8]) -> Option<Self> {
        let font = FontRef::new(bytes).ok()?;
        let units_per_em = f64::from(font.head().ok()?.units_per_em());
        let charmap = font.charmap();
        let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
        let ids = (0..128u8).map(|code| charmap.map(code).unwrap_or_default());
        let ascii =
            ids.map(|id| (id.to_u32(), f64::from(metrics.advance_width(id).unwrap_or(0.0)) / units_per_em)).collect();
        let outlines = vec![OnceLock::new(); metrics.glyph_count() as usize];
        Some(Self { shaper: ShaperData::new(&font), font, units_per_em, ascii, outlines })
    }

    fn trace(&self, glyph: u32) -> Path {
        let mut tracer = GlyphTracer::default();
        if let Some(outline) = self.font.outline_glyphs().get(GlyphId::new(glyph)) {
            // A glyph that cannot be traced is left blank.
            let _ = outline.draw(Size::unscaled(), &mut tracer);
        }
        Path(tracer.path.segments(Transform::new(1.0 / self.units_per_em, 0.0, Point::ZERO)).collect())
    }

    fn shape_run(&self, text: &str, run: &TextRun) -> Vec<Glyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[run.bytes.clone()]);
        buffer.set_direction(if run.is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        // Without ligatures, text copied from a PDF is the text that was typed.
        let plain = [harfrust::Feature::new(harfrust::Tag::new(b"liga"), 0, ..)];
        let shaped = self.shaper.shaper(&self.font).build().shape(buffer, ShapeOptions::new().features(&plain));

        let start_of = |info: &harfrust::GlyphInfo| run.bytes.start + info.cluster as usize;
        let starts: BTreeSet<usize> = shaped.glyph_infos().iter().map(start_of).collect();
        let ems = |units: i32| f64::from(units) / self.units_per_em;
        let mut glyphs = Vec::new();
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = start_of(info);
            let end = starts.range(start + 1..).next().copied().unwrap_or(run.bytes.end);
            glyphs.push(Glyph {
                id: info.glyph_id,
                advance: ems(position.x_advance),
                offset: point(ems(position.x_offset), ems(position.y_offset)),
                source: start..end,
            });
        }
        glyphs
    }
}

/// What to tell whoever prints these texts, if the typeface cannot show them all.
pub fn missing_glyph_warning<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let missing = missing_glyphs(texts);
    (!missing.is_empty()).then(|| format!("the font has no glyph for {missing}; an empty box is printed instead"))
}

/// The characters that the typeface cannot show, each once.
fn missing_glyphs<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let charmap = Face::Regular.loaded().font.charmap();
    let is_missing = |c: &char| !c.is_ascii() && !c.is_control() && charmap.map(*c).is_none();
    let missing: BTreeSet<char> = texts.into_iter().flat_map(str::chars).filter(is_missing).collect();
    missing.into_iter().take(20).collect()
}

#[derive(Default)]
struct GlyphTracer {
    path: Path,
    last: Point,
}

impl GlyphTracer {
    fn at(x: f32, y: f32) -> Point {
        point(f64::from(x), -f64::from(y))
    }

    fn push(&mut self, x: f32, y: f32, segment: impl FnOnce(Point) -> Segment) {
        self.last = Self::at(x, y);
        self.path.0.push(segment(self.last));
    }
}

impl OutlinePen for GlyphTracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.push(x, y, Segment::Move);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.push(x, y, Segment::Line);
    }

    fn quad_to(&mut self, via_x: f32, via_y: f32, x: f32, y: f32) {
        let from = self.last;
        let via = Self::at(via_x, via_y);
        self.push(x, y, |to| Segment::Curve(from.towards(via, 2.0 / 3.0), to.towards(via, 2.0 / 3.0), to));
    }

    fn curve_to(&mut self, a_x: f32, a_y: f32, b_x: f32, b_y: f32, x: f32, y: f32) {
        self.push(x, y, |to| Segment::Curve(Self::at(a_x, a_y), Self::at(b_x, b_y), to));
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}
