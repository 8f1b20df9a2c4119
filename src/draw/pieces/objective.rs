//! The markers of the cells that are worth points: a star for one to hold, and an arrow for a way off the board.

use super::face::side_color;
use super::stack::{marker_place, room_for_pieces};
use crate::color::Color;
use crate::draw::path::figure;
use crate::draw::{Drawing, Ink, Path, Pen, Scene, palette};
use crate::game::Table;
use crate::geometry::{Bounds, Point, Transform, point, polygon};
use crate::grid::{Board, CellId};
use crate::rules::SideId;
use crate::scenario::{Aim, MapStyle};

const RIM: Color = Color::hex(0xfb_f4de);

/// It reaches 1 from the origin.
pub fn objective_marker(ink: Ink) -> Drawing {
    held_marker(None, ink)
}

/// The same, in the colour of the side that holds it.
pub fn held_marker(holder: Option<Color>, ink: Ink) -> Drawing {
    let (mut marker, sign) = roundel(holder, ink);
    let corner = |tenths: i8, radius: f64| Point::at_angle(36.0 * f64::from(tenths) - 90.0) * radius;
    // In convex parts, which every painter can fill.
    for tip in [0, 2, 4, 6, 8] {
        let ray = [corner(tip, 0.74), corner(tip + 1, 0.3), corner(tip + 5, 0.2), corner(tip - 1, 0.3)];
        marker.fill(Path::of_polygon(&ray), sign);
    }
    marker
}

/// It points to the right, and has the colour of the side that may use it.
pub fn exit_marker(side: Option<Color>, ink: Ink) -> Drawing {
    let (mut marker, sign) = roundel(side, ink);
    marker.fill(Path::of_box(Bounds { min: point(-0.56, -0.17), max: point(0.1, 0.17) }), sign);
    marker.fill(Path::of_polygon(&figure([(0.66, 0.0), (0.02, 0.5), (0.02, -0.5)])), sign);
    marker
}

/// And the colour for a sign on it.
fn roundel(color: Option<Color>, ink: Ink) -> (Drawing, Color) {
    let in_color = ink == Ink::Color;
    let ground = color.unwrap_or(if in_color { palette::INK } else { Color::WHITE });
    let mut roundel = Drawing::default();
    let rim = if in_color { RIM } else { Color::WHITE };
    roundel.shape(Path::of_circle(Point::ZERO, 0.96), rim, Pen::new(palette::INK, 0.08));
    roundel.fill(Path::of_circle(Point::ZERO, 0.8), ground);
    (roundel, if in_color && ground.is_dark() { palette::SELECTION } else { palette::on(ground) })
}

/// Towards the nearest side of the board, in degrees clockwise from the right.
fn way_out(board: &Board, cell: CellId) -> f64 {
    let (at, Bounds { min, max }) = (board.center(cell), board.bounds());
    let ways = [(max.x - at.x, 0.0), (max.y - at.y, 90.0), (at.x - min.x, 180.0), (at.y - min.y, 270.0)];
    ways.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, degrees)| degrees)
}

/// Those that show in `region`. They go over the counters.
pub fn goal_markers(table: &Table, ink: Ink, shows_holders: bool, region: Bounds) -> Drawing {
    let mut drawing = Drawing::default();
    let Some(victory) = &table.rulebook().play().victory else { return drawing };
    let color = |side| side_color(table, side, ink);
    for (cell, goal, holder) in table.objectives() {
        let (at, radius) = marker_place(table.board(), cell);
        let goal = &victory.goals[goal];
        if !Bounds::around(at, radius).meets(region) {
            continue;
        }
        let (marker, turn) = match goal.aim {
            Aim::Exit => (exit_marker(goal.side.map(color), ink), way_out(table.board(), cell)),
            _ => (held_marker(holder.filter(|_| shows_holders).map(color), ink), 0.0),
        };
        drawing.place(marker, Transform::new(radius, turn, at));
    }
    drawing
}

/// Those that show in `region`, just inside their cells. An exit's is dashed, in the colour of the side that may use it.
pub fn goal_frames(table: &Table, ink: Ink, style: MapStyle, shows_holders: bool, region: Bounds) -> Drawing {
    let mut drawing = Drawing::default();
    let Some(victory) = &table.rulebook().play().victory else { return drawing };
    let board = table.board();
    for (cell, goal, holder) in table.objectives() {
        let (goal, holder) = (&victory.goals[goal], holder.filter(|_| shows_holders));
        let room = room_for_pieces(board, cell);
        let corners = polygon::offset(&board.outline(cell), -0.1 * room);
        if !Bounds::of(corners.iter().copied()).grown(room).meets(region) {
            continue;
        }
        let (frame, side) = match goal.aim {
            Aim::Exit => (exit_frame(&corners, 0.2 * room), goal.side),
            // Its marker says enough, and frames would bring the grid's corners back into the landscape.
            _ if style == MapStyle::Atlas && holder.is_none() => continue,
            _ => (Path::of_polygon(&corners), holder),
        };
        let width = if style == MapStyle::Atlas { 0.06 } else { 0.12 } * room;
        drawing.stroke(frame, Pen::new(frame_color(table, side, ink), width));
    }
    drawing
}

pub fn frame_color(table: &Table, side: Option<SideId>, ink: Ink) -> Color {
    if ink == Ink::Color { side.map_or(palette::OBJECTIVE, |side| palette::side(table, side)) } else { Color::BLACK }
}

pub fn exit_frame(corners: &[Point], dash: f64) -> Path {
    let mut path = Path::default();
    for (from, to) in polygon::sides(corners) {
        path.dashes(from, to, dash);
    }
    path
}

impl Scene {
    /// What goes under the counters, and what goes over them. A printed board outlasts a position, so it does not say who
    /// holds what.
    pub fn goal_frames_and_markers(&self, region: Bounds) -> [Drawing; 2] {
        let (table, ink) = (&self.table, self.style.ink);
        if !self.is_atlas() || !ink.shows_ground() {
            return Default::default();
        }
        [goal_frames(table, ink, MapStyle::Atlas, false, region), goal_markers(table, ink, false, region)]
    }
}
