//! One line of text, placed and sized.

use super::font::{Face, Shaped};
use crate::color::Color;
use crate::draw::{Path, Pen};
use crate::geometry::{Bounds, Point, Transform, point};
use std::borrow::Cow;
use unicode_bidi::BidiClass;

const MOST_CHARS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    /// Halfway up the capitals.
    pub at: Point,
    /// The height of the em.
    pub size: f64,
    pub color: Color,
    pub face: Face,
    pub align: Align,
    /// Drawn round the letters and under them, so half its width shows.
    pub halo: Option<Pen>,
    /// Ems added between letters.
    pub spacing: f64,
    /// Shown in capitals, and still copied and searched as typed.
    pub is_capitals: bool,
    /// Degrees that the line turns clockwise in an em. It is level at its anchor.
    pub bend: f64,
}

impl Text {
    /// How far below its anchor the baseline is, in ems.
    pub const DROP: f64 = 0.365;

    pub fn new(text: impl Into<String>, at: Point, size: f64, color: Color) -> Self {
        let mut text: String = text.into();
        if text.len() > 2 * MOST_CHARS || text.contains(char::is_control) {
            text = text.chars().take(MOST_CHARS).map(|c| if c.is_control() { ' ' } else { c }).collect();
        }
        let (face, align) = (Face::Regular, Align::Center);
        Self { text, at, size, color, face, align, halo: None, spacing: 0.0, is_capitals: false, bend: 0.0 }
    }

    pub fn face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    /// The bold of whichever face it has.
    pub fn bold(self) -> Self {
        let face = match self.face {
            Face::Regular | Face::Bold => Face::Bold,
            Face::Serif | Face::SerifBold => Face::SerifBold,
            Face::SerifItalic | Face::SerifBoldItalic => Face::SerifBoldItalic,
        };
        self.face(face)
    }

    pub fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn halo(self, pen: Pen) -> Self {
        Self { halo: Some(pen), ..self }
    }

    /// Writing from the right is left as it is, since its letters may be joined.
    pub fn spaced(self, ems: f64) -> Self {
        let is_joined = self.text.chars().any(|c| matches!(unicode_bidi::bidi_class(c), BidiClass::R | BidiClass::AL));
        Self { spacing: if is_joined { 0.0 } else { ems }, ..self }
    }

    pub fn capitals(self) -> Self {
        Self { is_capitals: true, ..self }
    }

    /// The characters that are seen.
    pub fn shown(&self) -> Cow<'_, str> {
        if self.is_capitals { Cow::Owned(self.text.to_uppercase()) } else { Cow::Borrowed(&self.text) }
    }

    /// The face that it is seen in.
    pub fn shown_face(&self) -> Face {
        self.face.able_to_show(&self.shown())
    }

    /// The glyphs that are seen, spaced but not bent.
    pub fn shaped(&self) -> Shaped {
        let mut shaped = self.shown_face().shape(&self.shown());
        for next in 1..shaped.glyphs.len() {
            // An accent stays on its letter.
            if shaped.glyphs[next].source != shaped.glyphs[next - 1].source {
                shaped.glyphs[next - 1].advance += self.spacing;
                shaped.width += self.spacing;
            }
        }
        shaped
    }

    pub fn width(&self) -> f64 {
        self.shaped().width * self.size
    }

    /// Made smaller if that is what it takes to fit.
    pub fn within(self, width: f64) -> Self {
        // No glyph is wider than this, so most short texts need no measuring.
        if self.text.len() as f64 * (1.2 + self.spacing) * self.size <= width {
            return self;
        }
        Self { size: self.size * (width / self.width()).min(1.0), ..self }
    }

    /// Where the baseline begins, for a straight text so many ems wide.
    pub fn start(&self, ems: f64) -> Point {
        self.at + point(-self.align.share() * ems, Self::DROP) * self.size
    }

    /// Leads from ems about the point that is so many ems along the line from the anchor.
    pub fn frame_at(&self, ems: f64) -> Transform {
        let degrees = self.bend * ems;
        let half_turn = degrees.to_radians() / 2.0;
        let chord = if half_turn == 0.0 { ems } else { ems * half_turn.sin() / half_turn };
        Transform::new(self.size, degrees, self.at + Point::at_angle(degrees / 2.0) * (chord * self.size))
    }

    /// For each of the glyphs of [`Self::shaped`], what leads from its outline to the drawing.
    pub fn glyph_places(&self, shaped: &Shaped) -> Vec<Transform> {
        let mut pen = -self.align.share() * shaped.width;
        let mut places = Vec::new();
        for glyph in &shaped.glyphs {
            let half = glyph.advance / 2.0;
            let from_middle = point(glyph.offset.x - half, Self::DROP - glyph.offset.y);
            places.push(Transform::moving(from_middle).then(self.frame_at(pen + half)));
            pen += glyph.advance;
        }
        places
    }

    /// The letters as shapes.
    pub fn outline(&self) -> Path {
        let face = self.shown_face();
        let shaped = self.shaped();
        let mut path = Path::default();
        for (glyph, place) in shaped.glyphs.iter().zip(self.glyph_places(&shaped)) {
            if let Some(outline) = face.outline(glyph.id) {
                path.append(outline, place);
            }
        }
        path
    }

    /// It is sure to lie within these, which are found without shaping it.
    pub fn rough_bounds(&self) -> Bounds {
        let length = self.text.len() as f64 * (1.2 + self.spacing.abs()) * self.size;
        let half = point(length, if self.bend == 0.0 { 0.0 } else { length });
        let margin = 1.2 * self.size + self.halo.map_or(0.0, |pen| pen.width);
        Bounds { min: self.at - half, max: self.at + half }.grown(margin)
    }
}

impl Align {
    /// How much of a text is to the left of its anchor.
    pub fn share(self) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn serif(words: &str) -> Text {
        Text::new(words, Point::ZERO, 10.0, Color::BLACK).face(Face::SerifItalic)
    }

    #[test]
    fn the_serif_shows_european_names_and_leaves_the_rest_to_the_sans() {
        for face in Face::ALL {
            let names = "Étang Łódź Þórsmörk İzmir Huế Θερμοπύλαι Бородино Київ ½ × − → 1–6 “·”";
            assert_eq!(face.able_to_show(names), face);
            assert!(face.shape(names).glyphs.iter().all(|glyph| glyph.id != 0), "{face:?}");
        }
        assert_eq!(serif("גבעה 314").shown_face(), Face::Regular);
        assert_eq!(serif("★ Hill").bold().shown_face(), Face::Bold);
    }

    #[test]
    fn spacing_goes_between_letters_only() {
        let added = |words: &str| serif(words).spaced(0.2).width() - serif(words).width();
        assert!((added("Mill") - 6.0).abs() < 1e-9);
        assert!((added("q\u{301}x") - 2.0).abs() < 1e-9);
        assert_eq!(added("جيش"), 0.0);
    }

    #[test]
    fn a_text_set_right_ends_at_its_anchor_and_a_bent_one_follows_a_circle() {
        let text = serif("Mill").right();
        assert!((text.start(text.shaped().width).x + text.width()).abs() < 1e-9);
        let bent = Text { bend: 10.0, ..serif("Mill") };
        let radius = 10.0 / 10f64.to_radians();
        assert!(bent.frame_at(9.0).offset.distance(point(radius, radius)) < 1e-9);
    }
}
