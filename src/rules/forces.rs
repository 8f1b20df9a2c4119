//! The other units, as they hinder one mover.

use super::{Ground, ZoneOfControl};
use crate::geometry::{Angle, Bearing};
use crate::grid::{Board, CellId};
use rustc_hash::FxHashSet;

#[derive(Clone, Debug, Default)]
pub struct Forces {
    pub enemies: FxHashSet<CellId>,
    /// Friends' cells with no room for one more.
    pub full: FxHashSet<CellId>,
    pub zone: FxHashSet<CellId>,
    pub zone_effect: ZoneOfControl,
}

impl Forces {
    /// Adds the cells round an enemy to the zone. It reaches across corners if `with_corners`, and never through a wall.
    pub fn exert_zone(&mut self, ground: &Ground, at: CellId, front: Option<(Bearing, Angle)>, with_corners: bool) {
        let is_walled =
            |a: CellId, b: CellId| ground.borders_between(a, b).any(|border| ground.borders[border].impassable);
        for (to, link) in ground.board.neighbours(at) {
            let is_open = match &link.touch {
                crate::grid::Touch::Corner(ways) => {
                    with_corners
                        && ways.iter().flatten().any(|way| {
                            let cells: Vec<_> = [at]
                                .into_iter()
                                .chain(way.iter().map(|&site| ground.board.step(at, site)))
                                .chain([to])
                                .collect();
                            !cells.windows(2).any(|pair| is_walled(pair[0], pair[1]))
                        })
                }
                _ => !is_walled(at, to),
            };
            if is_open && front.is_none_or(|(facing, width)| link.bearing.angle_to(facing).is_within(width.half())) {
                self.zone.insert(to);
            }
        }
    }

    /// The cells from which a step may be changed by an enemy or its zone.
    pub(super) fn surroundings(&self, board: &Board) -> FxHashSet<CellId> {
        self.enemies.iter().chain(&self.zone).flat_map(|&cell| board.neighbours(cell).map(|(near, _)| near)).collect()
    }
}
