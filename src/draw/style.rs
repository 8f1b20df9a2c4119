//! The choices of how a board is drawn.

use crate::color::Color;
use crate::geometry::{Bounds, Length};
use crate::grid::{LabelStyle, Numbering};
use crate::scenario::{CounterLook, MapStyle};

/// How much ink a board takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    /// Full colour.
    #[default]
    Color,
    /// Black on white, with terrain as symbols and hatching.
    Saver,
    /// Lines only, on a transparent ground, to lay over artwork.
    Lines,
    /// A mark at each corner only, for marking a cloth.
    Corners,
    /// One page of corner marks that repeats across a cloth.
    Stencil,
}

impl Ink {
    pub fn shows_ground(self) -> bool {
        matches!(self, Self::Color | Self::Saver)
    }
}

/// An ink and a map style as one choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Atlas,
    Flat,
    Saver,
    Lines,
    Corners,
    Stencil,
}

impl Finish {
    pub fn ink(self) -> Ink {
        match self {
            Self::Atlas | Self::Flat => Ink::Color,
            Self::Saver => Ink::Saver,
            Self::Lines => Ink::Lines,
            Self::Corners => Ink::Corners,
            Self::Stencil => Ink::Stencil,
        }
    }

    /// `None` leaves it to the scenario.
    pub fn map(self) -> Option<MapStyle> {
        match self {
            Self::Atlas => Some(MapStyle::Atlas),
            Self::Flat => Some(MapStyle::Flat),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub ink: Ink,
    /// This replaces the scenario's own.
    pub map: Option<MapStyle>,
    /// An atlas's ground runs on beyond the board to fill this.
    pub mat: Option<Bounds>,
    pub line_width: Option<Length>,
    pub line_color: Option<Color>,
    pub center_dots: bool,
    /// These replace the scenario's own.
    pub labels: Option<LabelStyle>,
    pub numbering: Option<Numbering>,
    /// The size that labels may reach, for a board that is printed much smaller than it is.
    pub largest_label: Option<Length>,
    pub units: bool,
    /// This replaces the scenario's own.
    pub counters: Option<CounterLook>,
    /// The grid that joins the centres of edge neighbours.
    pub dual: bool,
    /// On triangles, the hexes in each triangle and on each corner.
    pub fine_hexes: bool,
    /// Where there is no room beside the board, the wind lies on its corner, under the grid.
    pub wind_within_board: bool,
}
