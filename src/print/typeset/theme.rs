//! The colours and the sizes of type.

use crate::color::Color;
use crate::draw::{Face, Ink, Pen, Text};
use crate::geometry::Point;

#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub face: Face,
    pub size: f64,
    pub color: Color,
}

impl Font {
    /// It begins at `at`.
    pub fn text(self, words: &str, at: Point) -> Text {
        Text::new(words, at, self.size, self.color).face(self.face).left()
    }

    pub fn width_of(self, words: &str) -> f64 {
        self.text(words, Point::ZERO).width()
    }

    pub fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// From one line to the next.
    pub fn leading(self) -> f64 {
        1.36 * self.size
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub ink: Ink,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub rule: Color,
    pub paper: Color,
    /// Behind the boxes of a track and the rows of a table.
    pub tint: Color,
}

impl Theme {
    pub fn of(ink: Ink) -> Self {
        let [text, muted, accent, rule, paper, tint] = match ink {
            Ink::Color => [0x2e_2620, 0x65_5a4b, 0x8c_2a1c, 0xb5_a98e, 0xfa_f5e8, 0xef_e8cf],
            _ => [0x00_0000, 0x44_4444, 0x00_0000, 0x88_8888, 0xff_ffff, 0xff_ffff],
        }
        .map(Color::hex);
        Self { ink, text, muted, accent, rule, paper, tint }
    }

    pub fn body(self) -> Font {
        Font { face: Face::Serif, size: 1.0, color: self.text }
    }

    pub fn strong(self) -> Font {
        Font { face: Face::SerifBold, ..self.body() }
    }

    pub fn small(self) -> Font {
        Font { face: Face::Serif, size: 0.84, color: self.muted }
    }

    pub fn aside(self) -> Font {
        Font { face: Face::SerifItalic, size: 0.88, color: self.muted }
    }

    pub fn hairline(self) -> Pen {
        Pen::new(self.rule, 0.04)
    }

    pub fn outline(self) -> Pen {
        Pen::new(self.text, 0.065)
    }
}
