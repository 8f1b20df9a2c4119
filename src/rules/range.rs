//! Range: distance counted over open ground, as if the tiling went on for ever.

use super::{Cost, CountingRule, Ground, Mover};
use crate::error::Result;
use crate::geometry::Bounds;
use crate::grid::{Board, CellId};
use std::sync::Arc;

/// The range rule that takes a ruler to the centres.
pub const MEASURED: &str = "measured";

#[derive(Clone, Debug, PartialEq)]
pub enum RangeRule {
    Measured,
    Counted(CountingRule),
}

/// A stretch of the endless tiling with nothing on it, round one cell of a board.
pub(super) struct OpenGround {
    pub ground: Arc<Ground>,
    pub start: CellId,
}

impl OpenGround {
    /// Covers `region` of the board's millimetres, with room round it for any cheapest way to stray.
    pub fn over(board: &Arc<Board>, region: Bounds, from: CellId, rule: &CountingRule) -> Result<Self> {
        let Some(period) = board.tiling().period else {
            return Ok(Self { ground: Arc::new(Ground::open(board.clone())), start: from });
        };
        let (_, longest_step) = rule.strides(board.tiling());
        let margin = 2.0 * longest_step + period.across.length().max(period.down.length());
        let open = board.surroundings(region.grown(margin * board.frame().scale()))?;
        let start = open.at_site(board.site(from)).unwrap_or(from);
        Ok(Self { ground: Arc::new(Ground::open(Arc::new(open))), start })
    }
}

impl RangeRule {
    pub fn counted(rule: &CountingRule) -> Self {
        Self::Counted(CountingRule { overspend: Cost::ZERO, straight_bonus: Cost::ZERO, ..rule.clone() })
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Measured => MEASURED,
            Self::Counted(rule) => &rule.name,
        }
    }

    pub fn in_words(&self) -> String {
        match self {
            Self::Measured => "measured between centres".to_owned(),
            Self::Counted(rule) => format!("counted by {} over open ground", rule.name),
        }
    }

    /// How far, in the unit frame, a range can stretch. Infinite where a step is free.
    pub fn radius(&self, board: &Board, range: Cost) -> f64 {
        let per_point = match self {
            Self::Measured => board.tiling().edge_step,
            Self::Counted(rule) => rule.strides(board.tiling()).0,
        };
        if per_point.is_finite() { per_point * range.to_f64() + 1e-3 } else { f64::INFINITY }
    }

    /// The cells within `range` of `from`, itself included, each with its range.
    pub fn within(&self, board: &Arc<Board>, from: CellId, range: Cost) -> Result<Vec<(CellId, Cost)>> {
        let region = Bounds::around(board.center(from), self.radius(board, range) * board.frame().scale())
            .intersection(board.bounds());
        let Self::Counted(rule) = self else {
            let measured = board.cells_over(region).into_iter().map(|cell| (cell, measure(board, from, cell)));
            return Ok(measured.filter(|(_, distance)| *distance <= range).collect());
        };
        let OpenGround { ground, start } = OpenGround::over(board, region, from, rule)?;
        let reach = Mover::in_the_open(ground.clone(), rule.clone())?.reach(start, range)?;
        Ok(reach.cells().filter_map(|(cell, range)| Some((board.at_site(ground.board.site(cell))?, range))).collect())
    }

    /// `None` where the rule has no way between the two, as between islands on an area map.
    pub fn between(&self, board: &Arc<Board>, from: CellId, to: CellId) -> Result<Option<Cost>> {
        let Self::Counted(rule) = self else {
            return Ok(Some(measure(board, from, to)));
        };
        let OpenGround { ground, start } =
            OpenGround::over(board, Bounds::of([board.center(from), board.center(to)]), from, rule)?;
        let end = ground.board.at_site(board.site(to)).unwrap_or(start);
        Ok(Mover::in_the_open(ground, rule.clone())?.path(start, &[], end)?.map(|route| route.cost()))
    }
}

fn measure(board: &Board, from: CellId, to: CellId) -> Cost {
    Cost::measured(board.between(from, to).length() / board.tiling().edge_step)
}
