//! The meanings that lit cells can have, and the look of each.

use crate::color::Color;
use crate::draw::palette::{self};
use crate::draw::{Path, Pen};
use crate::geometry::{Point, point, polygon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    Hatch,
    BackHatch,
    /// A second outline, just inside the cell's own.
    Inset,
    Ring,
    Cross,
    Pips(u8),
}

/// One meaning that lit cells can have, and how it looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wash {
    pub meaning: &'static str,
    pub color: Color,
    pub tint: f64,
    pub is_outlined: bool,
    pub mark: Mark,
}

impl Wash {
    pub const REACH: Self = Self::area("can move here", palette::REACH, 0.42);
    pub const LATER: [Self; 2] = [
        Self { mark: Mark::Pips(2), ..Self::area("in two turns", palette::REACH, 0.22) },
        Self { mark: Mark::Pips(3), ..Self::area("in three turns", palette::REACH, 0.1) },
    ];
    pub const ARC: Self = Self::area("in arc", palette::FIRE, 0.0);
    pub const IN_VIEW: Self = Self { tint: 0.3, ..Self::marked("in arc and in sight", palette::FIRE, Mark::Inset) };
    pub const BOUNDARY: Self = Self::marked("on the arc's side", palette::FIRE, Mark::Hatch);
    pub const HIDDEN: Self = Self { tint: 0.2, ..Self::marked("hidden from view", palette::INK, Mark::None) };
    pub const THREAT: Self = Self {
        is_outlined: true,
        tint: 0.06,
        ..Self::marked("enemy can hit next turn", palette::THREAT, Mark::BackHatch)
    };
    pub const ZONE: Self = Self::marked("enemy zone of control", palette::THREAT, Mark::Ring);
    pub const RETREAT: Self = Self::area("can retreat here", palette::OTHER, 0.5);
    pub const ADVANCE: Self = Self::area("can advance, or stay", palette::OTHER, 0.5);
    pub const LINE: Self = Self::area("battle line", palette::OTHER, 0.35);
    pub const ONLY_OWN: Self = Self::marked("lost under the other rule", palette::OTHER, Mark::Cross);
    pub const ONLY_OTHER: Self =
        Self { tint: 0.2, ..Self::marked("gained under the other rule", palette::OTHER, Mark::Ring) };

    pub const NEVER_ENTERED: Self = Self { mark: Mark::Cross, ..Self::area("never entered", palette::OTHER, 0.35) };

    const fn area(meaning: &'static str, color: Color, tint: f64) -> Self {
        Self { meaning, color, tint, is_outlined: true, mark: Mark::None }
    }

    const fn marked(meaning: &'static str, color: Color, mark: Mark) -> Self {
        Self { meaning, color, tint: 0.0, is_outlined: false, mark }
    }

    /// Lighter than its lines, so that a cell looks lit and its terrain still shows.
    pub fn fill(&self) -> Color {
        let light = match self.color {
            palette::REACH => palette::REACH_LIGHT,
            palette::FIRE => palette::FIRE_LIGHT,
            palette::OTHER => palette::OTHER_LIGHT,
            other => other,
        };
        light.with_opacity(self.tint)
    }

    pub fn add_mark(&self, path: &mut Path, outline: &[Point], (seat, room): (Point, f64), cell_width: f64) {
        let spacing = 0.17 * cell_width;
        match self.mark {
            Mark::None => {}
            Mark::Hatch => path.hatching(outline, -45.0, spacing),
            Mark::BackHatch => path.hatching(outline, 45.0, spacing),
            Mark::Inset => path.polygon(&polygon::offset(outline, -0.15 * room)),
            Mark::Ring => path.circle(seat, 0.7 * room),
            Mark::Pips(count) => {
                for n in 0..count {
                    let from_middle = f64::from(n) - f64::from(count - 1) / 2.0;
                    path.circle(seat + point(0.45 * room * from_middle, 0.0), 0.06 * room);
                }
            }
            Mark::Cross => path.cross(seat, 0.55 * room),
        }
    }

    pub fn outline_pen(&self, cell_width: f64) -> Pen {
        Pen::new(self.color, if self.tint > 0.3 { 0.05 } else { 0.035 } * cell_width)
    }

    pub fn mark_pen(&self, cell_width: f64) -> Pen {
        match self.mark {
            Mark::Ring | Mark::Cross | Mark::Pips(_) => Pen::new(self.color.with_opacity(0.75), 0.035 * cell_width),
            Mark::Inset => Pen::new(self.color.with_opacity(0.8), 0.022 * cell_width),
            _ => Pen::new(self.color.with_opacity(0.55), 0.022 * cell_width),
        }
    }
}
