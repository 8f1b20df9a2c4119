//! Where the counters of one cell lie.

use crate::geometry::{Point, point};
use crate::grid::{Board, CellId, Family};
use crate::scenario::CounterLook;

/// The share of a cell's free circle that a counter takes. A triangle has room to spare round its circle.
const SHARE: f64 = 0.74;
const DISC_SHARE_OF_TRIANGLE: f64 = 0.92;
const SQUARE_SHARE_OF_TRIANGLE: f64 = 0.82;
/// From one counter to the next of those side by side, in radii.
const PITCH: f64 = 2.05;
/// An objective marker's radius, as a share of the room that its cell has for pieces.
const MARKER_SHARE: f64 = 0.31;

pub struct Stack {
    seat: Point,
    count: usize,
    pub radius: f64,
    spread: Spread,
}

#[derive(Clone, Copy)]
enum Spread {
    /// Each on the last, with this much between the first and the top.
    Fanned(Point),
    SideBySide {
        columns: usize,
    },
}

/// The radius about a cell's seat that pieces may take. A large area gets none larger than a small one's.
pub fn room_for_pieces(board: &Board, cell: CellId) -> f64 {
    board.seat(cell).1.min(0.55 * board.mark_width())
}

/// Where an objective's marker lies, and its radius: in the cell's lower left corner, where a counter does not hide it.
pub fn marker_place(board: &Board, cell: CellId) -> (Point, f64) {
    let (seat, whole_room) = board.seat(cell);
    let room = room_for_pieces(board, cell);
    let radius = MARKER_SHARE * room.max(0.4 * board.mark_width());
    if board.is_area_map() {
        return (seat + point(0.0, (whole_room - radius).clamp(0.0, 1.15 * room)), radius);
    }
    let lower_left = Point::at_angle(140.0);
    let outline = board.outline(cell);
    // Two triangles share each marked corner. One takes its upper right, so that they lie opposite and not side by side.
    let is_triangle = outline.len() == 3;
    let fit = |corner: &Point| {
        let along = corner.unit().dot(lower_left);
        if is_triangle { along.abs() } else { along }
    };
    let corner = outline.into_iter().map(|corner| corner - seat).max_by(|a, b| fit(a).total_cmp(&fit(b)));
    let corner = corner.unwrap_or(lower_left);
    let distance = (corner.length() * (1.0 - 0.8 * radius / whole_room)).min(1.4 * room);
    (seat + corner.unit() * distance, radius)
}

impl Stack {
    pub fn new(board: &Board, cell: CellId, count: usize, look: CounterLook) -> Self {
        let (seat, whole_room) = board.seat(cell);
        let room = room_for_pieces(board, cell);
        let radius = room
            * match (board.tiling().family, look) {
                (Family::Triangle, CounterLook::Discs) => DISC_SHARE_OF_TRIANGLE,
                (Family::Triangle, _) => SQUARE_SHARE_OF_TRIANGLE,
                _ => SHARE,
            };
        let columns = (count as f64).sqrt().ceil() as usize;
        let has_room = board.is_area_map() && 0.85 * radius * PITCH * columns as f64 <= 2.0 * whole_room;
        let (shrink, spread) = match look {
            _ if count == 1 => (1.0, Spread::Fanned(Point::ZERO)),
            CounterLook::Discs => (0.8, Spread::Fanned(point(0.5, 0.4) * room)),
            _ if has_room => (0.85, Spread::SideBySide { columns }),
            _ => (0.88, Spread::Fanned(point(0.26, 0.36) * room)),
        };
        Self { seat, count, radius: shrink * radius, spread }
    }

    pub fn center(&self, place: usize) -> Point {
        let from_middle = |place: usize, count: usize| place as f64 - (count - 1) as f64 / 2.0;
        match self.spread {
            Spread::Fanned(span) => {
                self.seat + span * (from_middle(place, self.count) / (self.count - 1).max(1) as f64)
            }
            Spread::SideBySide { columns } => {
                let across = from_middle(place % columns, columns);
                let down = from_middle(place / columns, self.count.div_ceil(columns));
                self.seat + point(across, down) * (PITCH * self.radius)
            }
        }
    }

    pub fn is_fanned(&self) -> bool {
        matches!(self.spread, Spread::Fanned(_))
    }
}
