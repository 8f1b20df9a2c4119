//! What one step costs, with everything taken into account, or why it cannot be taken.
//!
//! The search prices steps itself where only terrain matters, and comes here near roads, borders and enemies.

use super::moves::{Hop, Kind, Move};
use super::tariff::{CLOSED, Entry, Ticks};
use super::{CornerPolicy, Mover};
use crate::grid::CellId;
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug)]
pub enum Surface {
    /// The cell whose terrain is paid for.
    Terrain(CellId),
    Road(usize),
}

#[derive(Clone, Debug)]
pub struct Price {
    pub ticks: Ticks,
    pub stops: bool,
    pub surface: Surface,
    pub borders: Crossed,
    /// How many cells of an enemy's zone are entered.
    pub zones: u64,
}

/// Places in the ground's list of borders.
pub type Crossed = SmallVec<[usize; 2]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Refusal {
    Border(usize),
    /// A leap over a cell that ends a move.
    Stopped(CellId),
    Corner,
    Enemy,
    Terrain(CellId),
    NoCell,
}

impl Mover {
    #[inline]
    pub(super) fn entry(&self, cell: CellId) -> Entry {
        self.tariff.entries[self.ground.codes.get(cell.index()).map_or(0, |code| code.entry())]
    }

    /// The ways to pay for a step: by road, then across country. The dearer one matters when the cheaper one stops the move.
    pub(super) fn prices(&self, from: CellId, step: &Move) -> impl Iterator<Item = Price> {
        self.by_road(from, step).into_iter().chain(self.across_country(from, step).ok())
    }

    fn by_road(&self, from: CellId, step: &Move) -> Option<Price> {
        let to = from.shifted(step.offset);
        if step.kind == Kind::Leap || !self.movement.uses_roads || self.forces.enemies.contains(&to) {
            return None;
        }
        let road = self.ground.roads_between(from, to).min_by_key(|&road| self.tariff.road_scales[road])?;
        let zones = u64::from(self.forces.zone.contains(&to));
        Some(Price {
            ticks: step.base * self.tariff.road_scales[road] + step.surcharge + zones * self.tariff.zone_extra,
            stops: zones > 0 && self.forces.zone_effect.stops,
            surface: Surface::Road(road),
            borders: Crossed::new(),
            zones,
        })
    }

    pub(super) fn across_country(&self, from: CellId, step: &Move) -> Result<Price, Refusal> {
        let single = [step.way as usize];
        let hops = if step.kind == Kind::Leap { &self.moves.leaps[step.way as usize].hops[..] } else { &single };
        let mut price = Price {
            ticks: 0,
            stops: false,
            surface: Surface::Terrain(from.shifted(step.offset)),
            borders: Crossed::new(),
            zones: 0,
        };
        let mut at = from;
        for hop in hops.iter().map(|&hop| &self.moves.hops[hop]) {
            if price.stops {
                return Err(Refusal::Stopped(at));
            }
            let next = at.shifted(hop.offset);
            let entry = self.enter(next)?;
            price.borders.extend(self.cross(at, hop)?);
            let ticks = step.base * entry.scale + entry.extra;
            if ticks >= price.ticks {
                (price.ticks, price.surface) = (ticks, Surface::Terrain(next));
            }
            let in_zone = self.forces.zone.contains(&next);
            price.zones += u64::from(in_zone);
            price.stops = entry.stop != 0 || (in_zone && self.forces.zone_effect.stops);
            at = next;
        }
        let extras = [step.surcharge, self.toll(&price.borders), price.zones.saturating_mul(self.tariff.zone_extra)];
        price.ticks = extras.into_iter().fold(price.ticks, Ticks::saturating_add);
        Ok(price)
    }

    fn enter(&self, cell: CellId) -> Result<Entry, Refusal> {
        match self.entry(cell) {
            _ if !self.ground.board.has(cell) => Err(Refusal::NoCell),
            _ if self.forces.enemies.contains(&cell) => Err(Refusal::Enemy),
            entry if entry.extra == CLOSED => Err(Refusal::Terrain(cell)),
            entry => Ok(entry),
        }
    }

    fn toll(&self, borders: &Crossed) -> Ticks {
        borders.iter().map(|&border| self.tariff.border_extras[border]).fold(0, Ticks::saturating_add)
    }

    /// The borders paid on one hop: those between its cells, or those of the cheaper open way round its corner.
    fn cross(&self, from: CellId, hop: &Hop) -> Result<Crossed, Refusal> {
        let to = from.shifted(hop.offset);
        let Some(ways) = &hop.ways else {
            return self.follow(from, &[], to);
        };
        let [first, second] =
            ways.each_ref().map(|way| way.as_ref().map_or(Err(Refusal::Corner), |way| self.follow(from, way, to)));
        match (first, second) {
            (Ok(first), Ok(second)) => Ok(if self.toll(&second) < self.toll(&first) { second } else { first }),
            (Ok(open), Err(_)) | (Err(_), Ok(open)) if self.movement.corners != CornerPolicy::Strict => Ok(open),
            (Err(first), Err(second)) => Err(first.min(second)),
            (Err(refusal), _) | (_, Err(refusal)) => Err(refusal),
        }
    }

    fn follow(&self, from: CellId, way: &[i32], to: CellId) -> Result<Crossed, Refusal> {
        let (mut at, mut crossed) = (from, Crossed::new());
        for next in way.iter().map(|&offset| from.shifted(offset)).chain([to]) {
            let is_open = || {
                if self.movement.corners == CornerPolicy::Free {
                    self.ground.board.has(next)
                } else {
                    self.enter(next).is_ok()
                }
            };
            if next != to && !is_open() {
                return Err(Refusal::Corner);
            }
            if self.ground.board.lacks_line(at, next) {
                return Err(Refusal::NoCell);
            }
            for border in self.ground.borders_between(at, next) {
                if self.ground.borders[border].impassable {
                    return Err(Refusal::Border(border));
                }
                crossed.push(border);
            }
            at = next;
        }
        Ok(crossed)
    }

    /// The corner policy where there are no borders and no enemies.
    #[inline]
    pub(super) fn is_corner_open(&self, from: CellId, step: &Move) -> bool {
        let Some([first, second]) = &self.moves.hops[step.way as usize].ways else { return true };
        let is_open = |way: &Option<SmallVec<[i32; 4]>>| {
            way.as_ref().is_some_and(|way| way.iter().all(|&offset| !self.entry(from.shifted(offset)).bars))
        };
        if self.movement.corners == CornerPolicy::Strict {
            is_open(first) && is_open(second)
        } else {
            is_open(first) || is_open(second)
        }
    }
}
