//! The small discs on a counter's rim that say what its unit has done, or what has befallen it.

use crate::color::Color;
use crate::draw::{Drawing, Ink, Path, Pen, palette};
use crate::geometry::{Point, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Moved,
    Attacked,
    Pinned,
}

impl Badge {
    pub const ALL: [Self; 3] = [Self::Pinned, Self::Attacked, Self::Moved];

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Moved => "has moved this turn",
            Self::Attacked => "has attacked",
            Self::Pinned => "is pinned",
        }
    }

    /// A disc of radius 1 about the origin.
    pub fn draw(self) -> Drawing {
        self.draw_in(Ink::Color)
    }

    pub fn draw_in(self, printing: Ink) -> Drawing {
        let mut sign = Path::default();
        let (ground, ink) = match self {
            Self::Moved => {
                sign.line(&[point(-0.52, 0.0), point(0.5, 0.0)]);
                sign.line(&[point(0.08, -0.44), point(0.52, 0.0), point(0.08, 0.44)]);
                (Color::WHITE, palette::INK)
            }
            Self::Attacked => {
                for degrees in [30.0, 90.0, 150.0] {
                    sign.line(&[Point::at_angle(degrees) * -0.58, Point::at_angle(degrees) * 0.58]);
                }
                (palette::FIRE_LIGHT, palette::INK)
            }
            Self::Pinned => {
                for x in [-0.28, 0.28] {
                    sign.line(&[point(x, -0.42), point(x, 0.42)]);
                }
                (palette::THREAT, Color::WHITE)
            }
        };
        let (ground, ink) = if printing == Ink::Color { (ground, ink) } else { (Color::WHITE, Color::BLACK) };
        let mut drawing = Drawing::default();
        drawing.shape(Path::of_circle(Point::ZERO, 1.0), ground, Pen::new(palette::INK, 0.14));
        drawing.stroke(sign, Pen::new(ink, 0.24));
        drawing
    }
}

/// What a counter shows of its unit's part in the phase. In print it shows none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub readiness: Readiness,
    pub has_moved: bool,
    pub has_attacked: bool,
    pub is_pinned: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Readiness {
    /// It is another side's go, or another unit's choice.
    #[default]
    Waiting,
    Ready,
    /// Its retreat or its advance is to be chosen.
    Choosing,
    Spent,
}

impl Readiness {
    pub fn halo(self) -> Option<Color> {
        match self {
            Self::Ready => Some(palette::READY),
            Self::Choosing => Some(palette::OTHER),
            Self::Waiting | Self::Spent => None,
        }
    }

    /// What becomes of a counter's colour.
    pub fn faded(self, color: Color) -> Color {
        if self == Self::Spent { color.mixed(palette::SPENT, 0.62) } else { color }
    }

    pub fn meaning(self) -> Option<&'static str> {
        match self {
            Self::Waiting => None,
            Self::Ready => Some("can still act"),
            Self::Choosing => Some("retreats or advances now"),
            Self::Spent => Some("cannot act now"),
        }
    }
}

impl Marks {
    pub fn badges(self) -> impl Iterator<Item = Badge> {
        Badge::ALL.into_iter().filter(move |badge| match badge {
            Badge::Moved => self.has_moved,
            Badge::Attacked => self.has_attacked,
            Badge::Pinned => self.is_pinned,
        })
    }

    /// "has moved this turn, can still act".
    pub fn in_words(self) -> String {
        self.badges().map(Badge::meaning).chain(self.readiness.meaning()).collect::<Vec<_>>().join(", ")
    }
}
