//! The room taken by what is drawn in a cell, which a name should keep off.

use super::capsule::Capsule;
use crate::geometry::{Bounds, Point, point};
use crate::grid::{Board, CellId, Family, LabelPlace, Touch};
use crate::rules::Ground;
use std::collections::BTreeMap;

/// Half their widths, in cell widths. A river's allows for its bends.
const BORDER: f64 = 0.11;
const ROAD: f64 = 0.06;
/// The height of the em of a cell's number, in cell widths.
pub const NUMBER_SIZE: f64 = 0.112;

#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    pub room: Capsule,
    pub bounds: Bounds,
    /// Of lying right on it.
    pub cost: f64,
    /// The cell whose own names it does not hinder.
    pub owner: Option<CellId>,
}

impl Obstacle {
    pub fn new(room: Capsule, cost: f64) -> Self {
        Self { room, bounds: room.bounds(), cost, owner: None }
    }

    pub fn forbidden(room: Capsule) -> Self {
        Self::new(room, f64::INFINITY)
    }
}

/// Those of an area map, as far as halfway.
pub fn links(board: &Board, cell: CellId) -> impl Iterator<Item = Capsule> {
    let from = board.seat(cell).0;
    let ends =
        board.neighbours(cell).filter(|(_, link)| link.touch == Touch::Lane).map(|(other, _)| board.seat(other).0);
    ends.map(move |end| Capsule { from, to: from.towards(end, 0.5), radius: ROAD * board.mark_width() })
}

pub fn borders(ground: &Ground, cell: CellId) -> Vec<Capsule> {
    if !ground.is_near_line(cell) {
        return Vec::new();
    }
    let radius = BORDER * ground.board.mark_width();
    let has_border = |other| ground.borders_between(cell, other).next().is_some();
    let sides = ground.board.sides(cell).filter(|(_, beyond)| beyond.is_some_and(has_border));
    sides.map(|((from, to), _)| Capsule { from, to, radius }).collect()
}

/// As far as halfway to each neighbour.
pub fn roads(ground: &Ground, cell: CellId) -> Vec<Capsule> {
    if !ground.is_near_line(cell) {
        return Vec::new();
    }
    let board = &ground.board;
    let seat = board.seat(cell).0;
    let mut exits: BTreeMap<usize, Vec<Point>> = BTreeMap::new();
    for (other, _) in board.neighbours(cell) {
        for road in ground.roads_between(cell, other) {
            exits.entry(road).or_default().push(seat.towards(board.seat(other).0, 0.5));
        }
    }
    let mut capsules = Vec::new();
    for exits in exits.values() {
        // A road that passes through cuts the corner.
        let from = if let [a, b] = exits[..] { seat.towards(a.towards(b, 0.5), 0.5) } else { seat };
        capsules.extend(exits.iter().map(|&to| Capsule { from, to, radius: ROAD * board.mark_width() }));
    }
    capsules
}

/// Where a cell's number lies: in its usual place, or the nearest to it that is clear.
pub fn number_room(ground: &Ground, cell: CellId, place: LabelPlace) -> Capsule {
    let board = &ground.board;
    let (seat, room) = board.seat(cell);
    let room = room.min(0.6 * board.cell_width());
    let aside = if board.is_on_corners() { 0.5 } else { 0.0 };
    let out = if board.tiling().family == Family::Triangle { 0.76 } else { 0.8 };
    let down = match place {
        LabelPlace::Top => -out,
        LabelPlace::Center => 0.0,
        LabelPlace::Bottom => out,
    };
    let size = NUMBER_SIZE * board.cell_width();
    let room_at = |(x, y): (f64, f64)| {
        let at = seat + point(x, y) * room;
        Capsule { from: at - point(0.9 * size, 0.0), to: at + point(0.9 * size, 0.0), radius: 0.5 * size }
    };
    let usual = (if place == LabelPlace::Center { 0.0 } else { aside }, down);
    let mut lines = borders(ground, cell);
    lines.append(&mut roads(ground, cell));
    if lines.is_empty() {
        return room_at(usual);
    }
    let inner = if place == LabelPlace::Center { -0.45 } else { 0.74 * down };
    let choices = [usual, (aside, inner), (0.45, inner), (-0.45, inner), (aside, -inner)].map(room_at);
    let clash = |room: &Capsule| lines.iter().map(|line| line.overlap(*room)).fold(0.1 * size, f64::max);
    choices.into_iter().min_by(|a, b| clash(a).total_cmp(&clash(b))).unwrap_or(choices[0])
}

/// A cell's height is at its foot, unless its label is.
pub fn height_place(of_labels: LabelPlace) -> LabelPlace {
    if of_labels == LabelPlace::Bottom { LabelPlace::Top } else { LabelPlace::Bottom }
}
