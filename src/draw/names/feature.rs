//! The kinds of thing that a map names, and the letters that tell them apart.

use crate::color::Color;
use crate::draw::terrain::looks::{Look, Medium, looks};
use crate::draw::terrain::motif::{Density, Motif, motif};
use crate::draw::{Face, Ink, Pen, Text, palette};
use crate::geometry::Point;
use crate::grid::{Board, CellId, Family};
use crate::rules::{Ground, Height, Terrain};

const INK: Color = Color::hex(0x2a_2118);
const PAPER: Color = Color::hex(0xf8_f3dc);
const WATER_INK: Color = Color::hex(0x14_4f7c);
const WATER_PAPER: Color = Color::hex(0xe6_f1f0);
const HILL_INK: Color = Color::hex(0x55_3411);
const WOOD_INK: Color = Color::hex(0x24_4420);
const SHADE: Color = Color::hex(0x1a_221c);
/// In ems.
const HALO: f64 = 0.2;
const HALO_OVER_HOUSES: f64 = 0.42;

/// What most of a name lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backing {
    Light,
    Dark,
    Houses,
}

/// Earlier ones have the first choice of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    Town,
    /// An area of open ground.
    Region,
    River,
    Water,
    Village,
    Wood,
    Hill,
    Marsh,
    /// A bridge, a ford or a ferry.
    Crossing,
    Spot,
    /// A note that is a sentence, not a name.
    Remark,
}

impl Feature {
    /// What a terrain looks like, if it is more than open ground.
    pub fn of_terrain(terrain: &Terrain) -> Option<Self> {
        match motif(terrain).0 {
            Motif::Woods | Motif::Firs | Motif::Orchard => Some(Self::Wood),
            Motif::Water => Some(Self::Water),
            Motif::Marsh | Motif::Shoal => Some(Self::Marsh),
            Motif::Hills | Motif::Mountains => Some(Self::Hill),
            Motif::Town | Motif::Camp | Motif::Ruins => Some(Self::Village),
            _ => None,
        }
    }

    /// The height of its em, in cell widths.
    pub fn size(self) -> f64 {
        match self {
            Self::Town | Self::River | Self::Water => 0.28,
            Self::Village | Self::Wood | Self::Hill => 0.26,
            Self::Region | Self::Marsh | Self::Spot => 0.235,
            Self::Crossing => 0.22,
            Self::Remark => 0.195,
        }
    }

    /// Whether its name belongs on it, and not beside it.
    pub fn is_spread_out(self) -> bool {
        matches!(self, Self::Water | Self::Wood | Self::Hill | Self::Marsh)
    }

    /// About the origin, and not yet inked.
    pub fn lettered(self, words: &str, size: f64) -> Text {
        let text = Text::new(words, Point::ZERO, size, INK);
        match self {
            Self::Town => text.face(Face::SerifBold).capitals().spaced(0.09),
            Self::Region => text.face(Face::SerifBold).capitals().spaced(0.16),
            Self::River | Self::Water => text.face(Face::SerifBoldItalic).spaced(0.08),
            Self::Wood | Self::Hill => text.face(Face::SerifBoldItalic).spaced(0.04),
            Self::Marsh | Self::Crossing => text.face(Face::SerifBoldItalic),
            Self::Village | Self::Spot => text.face(Face::SerifBold),
            Self::Remark => text.face(Face::Serif),
        }
    }

    pub fn inked(self, text: Text, ink: Ink, backing: Backing) -> Text {
        let is_wet = matches!(self, Self::River | Self::Water | Self::Marsh | Self::Crossing);
        let (color, halo) = match self {
            _ if ink != Ink::Color => (Color::BLACK, Color::WHITE),
            _ if backing == Backing::Dark => (if is_wet { WATER_PAPER } else { PAPER }, SHADE.with_opacity(0.85)),
            _ if is_wet => (WATER_INK, WATER_PAPER.with_opacity(0.8)),
            Self::Hill => (HILL_INK, PAPER.with_opacity(0.8)),
            Self::Wood => (WOOD_INK, PAPER.with_opacity(0.85)),
            _ => (INK, PAPER.with_opacity(0.9)),
        };
        let pen = Pen::new(halo, text.size * if backing == Backing::Houses { HALO_OVER_HOUSES } else { HALO });
        Text { color, ..text }.halo(pen)
    }
}

/// The cell width that letters are in proportion to. A triangle is small for its sides, and an area's name must fit in it.
pub fn letter_scale(board: &Board) -> f64 {
    match board.tiling().family {
        _ if board.is_area_map() => 0.8 * board.mark_width(),
        Family::Triangle => 1.2 * board.mark_width(),
        _ => board.mark_width(),
    }
}

/// What each cell of a board looks like to a name that lies on it.
#[derive(Debug)]
pub struct Looks {
    /// Both by terrain.
    features: Vec<Option<Feature>>,
    looks: Vec<Look>,
}

impl Looks {
    pub fn of(ground: &Ground) -> Self {
        Self {
            features: ground.terrains.iter().map(Feature::of_terrain).collect(),
            looks: looks(&ground.terrains, Medium::Atlas),
        }
    }

    pub fn feature(&self, ground: &Ground, cell: CellId) -> Option<Feature> {
        let is_raised = ground.height(cell).is_above(Height::default());
        self.features[usize::from(ground.terrain_id(cell).0)].or(is_raised.then_some(Feature::Hill))
    }

    fn look(&self, ground: &Ground, cell: CellId) -> Look {
        self.looks[usize::from(ground.terrain_id(cell).0)]
    }

    /// Whether its symbols stand too close to write small numbers between.
    pub fn is_busy(&self, ground: &Ground, cell: CellId) -> bool {
        use Motif::{Camp, Firs, Mountains, Orchard, Rocks, Ruins, Town, Woods};
        matches!(self.look(ground, cell).marks.motif, Woods | Firs | Orchard | Mountains | Town | Camp | Ruins | Rocks)
    }

    pub fn is_dark(&self, ground: &Ground, cell: CellId) -> bool {
        let Look { color, marks } = self.look(ground, cell);
        let is_shaded = matches!(marks.motif, Motif::Woods | Motif::Firs) && marks.density != Density::Sparse;
        is_shaded || palette::raised(color, ground.level(cell)).is_dark()
    }
}
