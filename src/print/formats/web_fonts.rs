//! The part of each font that a drawing uses, as a style sheet that an SVG can carry.

use crate::draw::{Drawing, Face, Item, Text};
use crate::geometry::Transform;
use base64::prelude::{BASE64_STANDARD, Engine};
use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};
use std::collections::{BTreeMap, BTreeSet};
use subsetter::GlyphRemapper;
use write_fonts::FontBuilder;
use write_fonts::tables::cmap::Cmap;
use write_fonts::types::{GlyphId, Tag};

/// A table of them gives its length in 16 bits.
const MOST_KERNED_PAIRS: usize = 10_000;

#[derive(Default)]
struct Usage {
    characters: BTreeSet<char>,
    glyphs: BTreeSet<u16>,
    /// In ems, from a glyph to the one after it.
    advances: BTreeMap<(u16, u16), f64>,
}

fn family(face: Face) -> &'static str {
    if face.is_serif() { "Vollkorn" } else { "DejaVu Sans" }
}

/// Empty for a drawing with no text.
pub fn style_sheet(drawing: &Drawing) -> String {
    let mut usages: BTreeMap<Face, Usage> = BTreeMap::new();
    drawing.visit(Transform::IDENTITY, &mut |item, _| {
        if let Item::Text(text) = item {
            usages.entry(text.shown_face()).or_default().add(text);
        }
    });
    let rule = |(face, usage): (Face, Usage)| {
        Some(format!(
            "@font-face{{font-family:'{}';font-weight:{};font-style:{};src:url(data:font/ttf;base64,{})}}\n",
            family(face),
            if face.is_bold() { "bold" } else { "normal" },
            if face.is_italic() { "italic" } else { "normal" },
            BASE64_STANDARD.encode(usage.subset(face)?)
        ))
    };
    usages.into_iter().filter_map(rule).collect()
}

impl Usage {
    fn add(&mut self, text: &Text) {
        let shown = text.shown();
        let glyphs = text.shown_face().shape(&shown).glyphs;
        self.characters.extend(shown.chars());
        self.glyphs.extend(glyphs.iter().map(|glyph| glyph.id as u16));
        self.advances.extend(glyphs.windows(2).map(|pair| ((pair[0].id as u16, pair[1].id as u16), pair[0].advance)));
    }

    /// The subsetter is made for PDF, so a browser needs the character map, the `OS/2` table and the kerning put back.
    fn subset(&self, face: Face) -> Option<Vec<u8>> {
        let whole = FontRef::new(face.bytes()).ok()?;
        // Joined Arabic letters have codes of their own, which a browser uses when a font has no rules for joining.
        let mapped =
            whole.charmap().mappings().filter_map(|(code, id)| Some((char::from_u32(code)?, id.to_u32() as u16)));
        let used: Vec<(char, u16)> =
            mapped.filter(|(c, id)| self.characters.contains(c) || self.glyphs.contains(id)).collect();
        let mut ids = GlyphRemapper::new();
        let characters = Cmap::from_mappings(used.into_iter().map(|(c, id)| (c, GlyphId::from(ids.remap(id))))).ok()?;
        let cut = subsetter::subset(face.bytes(), 0, &ids).ok()?;
        let cut = FontRef::new(&cut).ok()?;

        let mut font = FontBuilder::new();
        for record in cut.table_directory.table_records() {
            font.add_raw(Tag::new(&record.tag().to_be_bytes()), cut.table_data(record.tag())?.as_bytes());
        }
        font.add_raw(Tag::new(b"OS/2"), whole.table_data(skrifa::Tag::new(b"OS/2"))?.as_bytes());
        font.add_table(&characters).ok()?;
        let pairs = self.kerned_pairs(&whole, &ids)?;
        if !pairs.is_empty() {
            font.add_raw(Tag::new(b"kern"), kern_table(&pairs));
        }
        Some(font.build())
    }

    /// The new ids of both glyphs and what is added between them, in the font's units.
    fn kerned_pairs(&self, font: &FontRef, ids: &GlyphRemapper) -> Option<BTreeSet<[u16; 3]>> {
        let units_per_em = f64::from(font.head().ok()?.units_per_em());
        let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
        let kerned = |(&(left, right), advance): (&(u16, u16), &f64)| {
            let added = (advance * units_per_em - f64::from(metrics.advance_width(left.into())?)).round() as i16;
            (added != 0).then_some([ids.get(left)?, ids.get(right)?, added.cast_unsigned()])
        };
        Some(self.advances.iter().filter_map(kerned).take(MOST_KERNED_PAIRS).collect())
    }
}

/// One horizontal subtable of format 0.
fn kern_table(pairs: &BTreeSet<[u16; 3]>) -> Vec<u8> {
    let count = pairs.len() as u16;
    let search_range = 6 << count.ilog2();
    let header = [0, 1, 0, 14 + 6 * count, 1, count, search_range, count.ilog2() as u16, 6 * count - search_range];
    header.into_iter().chain(pairs.iter().flatten().copied()).flat_map(u16::to_be_bytes).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::color::Color;
    use crate::geometry::Point;
    use harfrust::{ShapeOptions, ShaperData, UnicodeBuffer};

    #[test]
    fn a_subset_is_small_and_sets_its_text_as_wide_as_the_whole_font_does() {
        let texts = [(Face::SerifItalic, "AVAWAY Étang, Ωμέγα"), (Face::Bold, "To 0503"), (Face::Regular, "جيش")];
        for (face, words) in texts {
            let text = Text::new(words, Point::ZERO, 1.0, Color::BLACK).face(face);
            let mut usage = Usage::default();
            usage.add(&text);
            let bytes = usage.subset(face).unwrap();
            assert!(bytes.len() < 20_000, "{}", bytes.len());
            let font = FontRef::new(&bytes).unwrap();
            assert!(words.chars().all(|c| font.charmap().map(c).is_some()) && font.charmap().map('z').is_none());
            if words == "جيش" {
                assert!(font.charmap().map('\u{fe9f}').is_some(), "the form that begins a word");
                continue;
            }
            let mut buffer = UnicodeBuffer::new();
            buffer.push_str(words);
            buffer.guess_segment_properties();
            let shaped = ShaperData::new(&font).shaper(&font).build().shape(buffer, ShapeOptions::new());
            let units: i32 = shaped.glyph_positions().iter().map(|position| position.x_advance).sum();
            assert!((f64::from(units) / f64::from(font.head().unwrap().units_per_em()) - text.width()).abs() < 1e-9);
        }
    }
}
