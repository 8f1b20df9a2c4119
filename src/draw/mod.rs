//! The one drawing: a table and its overlays as shapes, text and pictures in millimetres.
//!
//! PDF, SVG, PNG and the window's meshes all read a [`Drawing`]. Each layer is drawn for a list of
//! cells, so a page, a strip or a chunk of the screen costs only what it shows.

mod atlas;
mod charts;
mod drawing;
mod heat;
mod layers;
mod names;
mod overlays;
pub mod palette;
mod path;
mod pen;
mod picture;
mod pieces;
mod scene;
mod sides;
mod style;
mod terrain;
mod text;

pub use charts::{Axis, Bar, BarChart, BarColumn, BarGroup, BarRow, Diagram, Series, Shading, TurnChart};
pub use drawing::{Drawing, Item, Stamp};
pub use heat::{HeatMap, HeatScale, Ramp};
pub use names::{MapName, name_problems};
pub use overlays::overlay::Overlay;
pub use overlays::wash::Wash;
pub use path::{Path, Segment};
pub use pen::Pen;
pub use picture::{Encoding, Part, PartLimits, Picture};
pub use pieces::badge::{Badge, Marks, Readiness};
pub use pieces::body::Body;
pub use pieces::counter::Counter;
pub use pieces::disc::counter_disc;
pub use pieces::face::{CounterFace, initials, side_color};
pub use pieces::objective::{
    exit_frame, exit_marker, frame_color, goal_frames, goal_markers, held_marker, objective_marker,
};
pub use pieces::pictures::UnitPictures;
pub use pieces::stack::room_for_pieces;
pub use pieces::symbol::unit_symbol;
pub use scene::Scene;
pub use style::{Finish, Ink, Style};
pub use terrain::legend::LegendEntry;
pub use terrain::swatch::Swatch;
pub use text::direction;
pub use text::font::{Face, missing_glyph_warning};
pub use text::line::{Align, Text};
