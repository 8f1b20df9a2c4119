//! What follows from a facing: firing arcs, front and flank, and the line of cells abreast.

use super::hindrance::Sight;
use super::range::Ranges;
use super::ray::Ray;
use super::view::sees_each;
use crate::error::Result;
use crate::geometry::{Angle, Bearing};
use crate::grid::{Board, CellId};
use crate::rules::cost::Cost;
use crate::rules::counting::CountingRule;
use crate::rules::error::RuleError;
use crate::rules::ground::Ground;
use crate::rules::movement::is_unwalled;
use crate::rules::settings::ArcBoundary;

#[derive(Clone, Copy, Debug)]
pub struct FireArc {
    pub facing: Bearing,
    pub width: Angle,
    pub range: Cost,
    pub boundary: ArcBoundary,
    /// It then reaches only neighbours, whatever its range.
    pub is_melee: bool,
}

/// A cell inside an arc.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ArcCell {
    /// The cell.
    pub cell: CellId,
    /// Its range under the range rule.
    pub range: Cost,
    /// Whether its centre lies exactly on a side of the arc.
    pub boundary: bool,
    /// Whether there is a line of sight to it.
    pub visible: bool,
}

impl FireArc {
    pub fn check_width(width: Angle) -> Result<(), RuleError> {
        if width.degrees() >= 0.0 && width <= Angle::FULL { Ok(()) } else { Err(RuleError::ArcWidth(width)) }
    }

    /// `None` outside the arc's sides; otherwise, whether `to` lies exactly on one. Range is not looked at.
    pub fn side_test(&self, board: &Board, from: CellId, to: CellId) -> Option<bool> {
        let off_facing = Bearing::of(board.between(from, to)).angle_to(self.facing);
        let on_side = off_facing.is(self.width.half()) && !self.width.is(Angle::FULL);
        let is_in = to != from
            && off_facing.is_within(self.width.half())
            && !(on_side && self.boundary == ArcBoundary::Exclude);
        is_in.then_some(on_side)
    }

    /// The cells in the arc, in reading order.
    pub fn cells(&self, sight: &Sight, ranges: &Ranges, from: CellId) -> Result<Vec<ArcCell>> {
        Self::check_width(self.width)?;
        let board = &sight.ground.board;
        let in_arc =
            |(cell, range)| Some(ArcCell { cell, range, boundary: self.side_test(board, from, cell)?, visible: true });
        let mut cells: Vec<ArcCell> = ranges.within(from, self.range)?.into_iter().filter_map(in_arc).collect();
        cells.sort_unstable_by_key(|found| board.reading_place(found.cell));
        let visible = sees_each(sight, from, &cells.iter().map(|found| found.cell).collect::<Vec<_>>());
        for (found, visible) in cells.iter_mut().zip(visible) {
            found.visible = visible;
        }
        Ok(cells)
    }

    /// The same for melee: the neighbours that `rule` can step to, with no wall between. They need no line of sight.
    pub fn neighbours(
        &self,
        ground: &Ground,
        rule: &CountingRule,
        ranges: &Ranges,
        from: CellId,
    ) -> Result<Vec<ArcCell>> {
        Self::check_width(self.width)?;
        let board = &ground.board;
        let mut cells = Vec::new();
        for (cell, _) in board.neighbours(from).filter(|&(cell, _)| is_unwalled(ground, rule, from, cell) == Some(true))
        {
            if let (Some(boundary), Some(range)) = (self.side_test(board, from, cell), ranges.between(from, cell)?) {
                cells.push(ArcCell { cell, range, boundary, visible: true });
            }
        }
        cells.sort_unstable_by_key(|found| board.reading_place(found.cell));
        Ok(cells)
    }
}

/// The side of a target that an attacker is on. A dividing line belongs to the side nearer the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Aspect {
    Front,
    Flank,
    Rear,
}

impl Aspect {
    pub fn of(board: &Board, (target, facing): (CellId, Bearing), attacker: CellId, front: Angle) -> Self {
        match Bearing::of(board.between(target, attacker)).angle_to(facing) {
            off if off.is_within(front.half()) => Self::Front,
            off if off.is_within(Angle::new(180.0 - front.half().degrees())) => Self::Flank,
            _ => Self::Rear,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Front => "front",
            Self::Flank => "flank",
            Self::Rear => "rear",
        }
    }
}

/// The cells abreast of one that faces this way, from its left to its right: those that a line across
/// the facing, a hair behind the centre, runs well into. Where it follows a side, the line zig-zags.
pub fn battle_line(board: &Board, from: CellId, facing: Bearing) -> Vec<CellId> {
    const LEAST_CHORD: f64 = 0.2;
    let (tiling, rightward) = (board.tiling(), facing.turned(Angle::new(90.0)));
    let (ray, center) = (Ray::to(rightward.direction()), board.center(from));
    let stride = board.direction(rightward) * board.cell_width();
    let strides = (board.bounds().size().length() / board.cell_width()).min(1e6) as i32 + 1;
    let near = (-strides..=strides).flat_map(|n| {
        board.cells_over(crate::geometry::Bounds::around(center + stride * f64::from(n), 0.6 * board.cell_width()))
    });
    let mut line: Vec<(f64, CellId)> = near
        .filter_map(|cell| {
            let offset = tiling.offset_from(board.site(from), board.site(cell));
            let crossings = board
                .tile(cell)
                .sides
                .iter()
                .filter_map(|side| ray.crossing(side.ends.0 + offset, side.ends.1 + offset));
            let (first, last) = crossings
                .filter(|(_, shade)| shade & 1 != 0)
                .fold((f64::MAX, f64::MIN), |(first, last), (at, _)| (first.min(at), last.max(at)));
            (last - first > LEAST_CHORD * board.tile(cell).room).then_some((first, cell))
        })
        .collect();
    line.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    line.dedup();
    line.into_iter().map(|(_, cell)| cell).collect()
}
