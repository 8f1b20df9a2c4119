//! A board as a scenario describes it.

use super::defaults::is_default;
use super::labels::{LabelStyle, Numbering, Straight};
use super::tiling::uniform::UNIFORM_NAMES;
use crate::geometry::{Angle, Length, Point};
use serde::{Deserialize, Serialize};

const DEFAULT_CELL_SIZE: Length = Length::from_mm(25.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Board")]
pub struct BoardSpec {
    #[serde(skip_serializing_if = "is_default")]
    pub tiling: Option<TilingKind>,
    #[serde(skip_serializing_if = "is_default")]
    pub shape: Option<Shape>,
    #[serde(skip_serializing_if = "is_default_cell_size")]
    pub cell_size: Length,
    #[serde(skip_serializing_if = "is_default")]
    pub size_by: SizeBy,
    #[serde(skip_serializing_if = "is_default")]
    pub stagger: Stagger,
    #[serde(skip_serializing_if = "is_default")]
    pub play_on: PlayOn,
    #[serde(skip_serializing_if = "is_default")]
    pub labels: LabelStyle,
    #[serde(skip_serializing_if = "is_default")]
    pub numbering: Numbering,
    #[serde(skip_serializing_if = "is_default")]
    pub areas: Vec<Area>,
    /// Pairs of areas that count as edge neighbours without touching.
    #[serde(skip_serializing_if = "is_default")]
    pub links: Vec<(String, String)>,
    /// How far apart two points of an area map may be and still be one.
    #[serde(skip_serializing_if = "is_default")]
    pub tolerance: Option<Length>,
}

fn is_default_cell_size(size: &Length) -> bool {
    *size == DEFAULT_CELL_SIZE
}

impl Default for BoardSpec {
    fn default() -> Self {
        Self {
            tiling: None,
            shape: None,
            cell_size: DEFAULT_CELL_SIZE,
            size_by: SizeBy::default(),
            stagger: Stagger::default(),
            play_on: PlayOn::default(),
            labels: LabelStyle::default(),
            numbering: Numbering::default(),
            areas: Vec::new(),
            links: Vec::new(),
            tolerance: None,
        }
    }
}

impl BoardSpec {
    pub fn new(tiling: TilingKind, shape: Shape) -> Self {
        Self { tiling: Some(tiling), shape: Some(shape), ..Self::default() }
    }

    /// Which lines run straight, if the cells lie as hexes do and so can be numbered obliquely.
    pub fn straight_lines(&self) -> Option<Straight> {
        match (self.tiling.as_ref()?, self.play_on) {
            (TilingKind::HexFlat, PlayOn::Cells) => Some(Straight::Columns),
            (TilingKind::HexPointy | TilingKind::Brick, PlayOn::Cells) | (TilingKind::Triangle, PlayOn::Corners) => {
                Some(Straight::Rows)
            }
            _ => None,
        }
    }

    /// Drops whatever of the numbering means nothing after a change of tiling or of labels.
    pub fn fit_numbering(&mut self) {
        let style = if self.areas.is_empty() { self.labels } else { LabelStyle::Off };
        self.numbering = self.numbering.fitted(style, self.straight_lines().is_some());
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Tiling")]
pub enum TilingKind {
    Triangle,
    Square,
    HexFlat,
    HexPointy,
    Brick,
    Cairo,
    Pentagon15,
    Uniform(String),
    /// In units of `cell_size`.
    Periodic {
        polygons: Vec<Vec<Point>>,
        translations: Vec<Point>,
    },
}

impl TilingKind {
    /// Every tiling that needs no more than a name.
    pub fn all() -> Vec<Self> {
        let named =
            [Self::Triangle, Self::Square, Self::HexFlat, Self::HexPointy, Self::Brick, Self::Cairo, Self::Pentagon15];
        named.into_iter().chain(UNIFORM_NAMES.map(|name| Self::Uniform(name.to_owned()))).collect()
    }

    pub fn title(&self) -> String {
        let title = match self {
            Self::Triangle => "Triangles",
            Self::Square => "Squares",
            Self::HexFlat => "Hexes, flat tops",
            Self::HexPointy => "Hexes, pointed tops",
            Self::Brick => "Bricks",
            Self::Cairo => "Cairo pentagons",
            Self::Pentagon15 => "Irregular pentagons",
            Self::Uniform(name) => match name.as_str() {
                "4.8.8" => "Octagons and squares",
                "3.6.3.6" => "Hexes and triangles",
                "3.4.6.4" => "Hexes ringed by squares",
                "3.12.12" => "12-sided and triangles",
                "4.6.12" => "12-sided and hexes",
                "3.3.3.4.4" => "Square and triangle rows",
                "3.3.4.3.4" => "Squares among triangles",
                "3.3.3.3.6" => "Hexes among triangles",
                _ => name,
            },
            Self::Periodic { .. } => "Your own tiling",
        };
        title.to_owned()
    }

    pub fn is_hex(&self) -> bool {
        matches!(self, Self::HexFlat | Self::HexPointy)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Shape {
    Rect {
        cols: u64,
        rows: u64,
    },
    Hexagon {
        radius: u64,
    },
    Rows(Vec<u64>),
    Fit {
        width: Length,
        height: Length,
        /// Counter-clockwise.
        #[serde(default, skip_serializing_if = "is_default")]
        angle: Angle,
        #[serde(default, skip_serializing_if = "is_default")]
        center: Option<Point>,
    },
}

/// Which columns or rows are shifted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stagger {
    #[default]
    Odd,
    Even,
}

/// What a hex's `cell_size` measures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SizeBy {
    #[default]
    Flats,
    Side,
    Points,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayOn {
    #[default]
    Cells,
    Corners,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub name: String,
    pub outline: Vec<Point>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub terrain: Option<String>,
    /// From 0 to 9, added to its terrain's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub height: u8,
}
