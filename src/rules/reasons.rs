//! Why a move cannot end in a cell, in words.

use super::mover::Budget;
use super::moves::Move;
use super::pricing::Refusal;
use super::search::{Arrival, Search};
use super::{Cost, Mover};
use crate::grid::CellId;

impl Mover {
    /// Why [`Self::path`] finds none: the first cell that cannot be reached, or else the waypoint that ends the move.
    pub(crate) fn why_no_path(&self, from: CellId, via: &[CellId], to: CellId) -> String {
        let is_cut_off =
            |&cell: &CellId| !self.forces.full.contains(&cell) && matches!(self.path(from, &[], cell), Ok(None));
        let ends_move = |&cell: &CellId| {
            cell != from
                && (self.entry(cell).stop != 0 || (self.forces.zone_effect.stops && self.forces.zone.contains(&cell)))
        };
        match (via.iter().copied().find(is_cut_off), via.iter().copied().find(ends_move)) {
            (None, Some(stop)) => self.must_stop(stop),
            (cut_off, _) => self.why_not(from, cut_off.unwrap_or(to), None),
        }
    }

    fn must_stop(&self, cell: CellId) -> String {
        let cause = if self.forces.zone.contains(&cell) {
            "an enemy's zone of control"
        } else {
            &self.ground.terrain(cell).name
        };
        format!("a move must stop in {} ({cause})", self.ground.board.name(cell))
    }

    /// Why no legal move ends in `to`.
    pub(crate) fn why_not(&self, from: CellId, to: CellId, allowance: Option<Cost>) -> String {
        let name = self.ground.board.name(to);
        if self.forces.enemies.contains(&to) {
            return format!("{name} is held by an enemy");
        }
        if self.forces.full.contains(&to) {
            return format!("{name} is full: a friend's cell may be crossed, but there is no room to end in it");
        }
        if self.progress.has_stopped {
            return "its move is over: it had to stop where it stands".to_owned();
        }
        let footing = |cell: CellId| &self.tariff.footings[usize::from(self.ground.terrain_id(cell).0)];
        let is_bridged =
            || self.ground.board.neighbours(to).any(|(near, _)| self.ground.roads_between(near, to).next().is_some());
        if footing(to).impassable && !(self.movement.uses_roads && is_bridged()) {
            return format!("{name} is {}, which is impassable", footing(to).name);
        }
        let Ok(search) = Search::run(self, &[self.start_at(from)], Budget::UNLIMITED.most(), |here| here.cell == to)
        else {
            return format!("{name} is too far away to count");
        };
        if let Some(cost) =
            search.arrivals().filter(|(_, here)| here.cell == to).map(|(_, here)| self.tariff.cost(here.cost)).min()
        {
            return match allowance {
                Some(allowance) => {
                    format!("{name} costs {cost} to reach, with only {} to spend", allowance.less(self.progress.spent))
                }
                None => format!("no one move passes every waypoint on the way to {name}"),
            };
        }
        let away = |here: &Arrival| self.ground.board.between(here.cell, to).length();
        let nearest = search
            .arrivals()
            .map(|(_, here)| here)
            .min_by(|a, b| away(a).total_cmp(&away(b)))
            .unwrap_or(self.start_at(from));
        format!("there is no way to {name}: {}", self.what_bars(nearest, to))
    }

    /// What keeps a move that has come to `here` from going on towards `to`.
    fn what_bars(&self, here: Arrival, to: CellId) -> String {
        let board = &self.ground.board;
        if self.machine.parts(here.state).has_stopped {
            return self.must_stop(here.cell);
        }
        let away = |step: &&Move| {
            Some(here.cell.shifted(step.offset))
                .filter(|&next| board.has(next))
                .map_or(f64::MAX, |next| board.between(next, to).length())
        };
        let step = self
            .moves
            .from(board.tile_number(here.cell), here.state)
            .steps
            .iter()
            .min_by(|a, b| away(a).total_cmp(&away(b)));
        let place = board.name(here.cell);
        match step.and_then(|step| self.across_country(here.cell, step).err()) {
            Some(Refusal::Border(border)) => {
                format!("the {} beside {place} cannot be crossed", self.ground.borders[border].name)
            }
            Some(Refusal::Terrain(cell)) => {
                format!("the {} in {} is impassable", self.ground.terrain(cell).name, board.name(cell))
            }
            Some(Refusal::Stopped(cell)) => self.must_stop(cell),
            Some(Refusal::Corner) => format!("the corner step from {place} is closed"),
            Some(Refusal::Enemy) => format!("an enemy stands in the way beyond {place}"),
            _ if self.is_bound_by_facing() => "it cannot turn that way".to_owned(),
            _ => format!("no step leads on from {place}"),
        }
    }
}
