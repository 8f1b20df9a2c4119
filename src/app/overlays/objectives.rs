//! The cells of the goals, each framed and flagged in the colour of the side that holds it.

use super::highlight::{Highlight, Output};
use crate::app::schedule::Step;
use crate::app::session::CurrentTable;
use crate::color::Color;
use crate::draw::{Drawing, Ink, Overlay, Path, Pen, goal_markers, palette, room_for_pieces};
use crate::game::Table;
use crate::geometry::{Bounds, Point, Transform, point, polygon};
use crate::rules::SideId;
use crate::scenario::{Aim, MapStyle};
use bevy::prelude::{App, Component, IntoScheduleConfigs, Res, Update, resource_changed};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, work_out.run_if(resource_changed::<CurrentTable>).in_set(Step::Highlight));
}

#[derive(Component, Default)]
pub struct Objectives {
    frames: Drawing,
    /// These fly over the counters.
    pub flags: Drawing,
}

impl Highlight for Objectives {
    fn draw(&self, overlay: &mut Overlay) {
        overlay.figures.append(self.frames.clone());
    }
}

fn work_out(table: Res<CurrentTable>, mut output: Output<Objectives>) {
    output.set_for_board(objectives(&table));
}

/// An exit's frame is dashed, in the colour of the side that may use it.
fn objectives(table: &Table) -> Option<Objectives> {
    let victory = table.rulebook().play().victory.as_ref()?;
    let (board, mut objectives) = (table.board(), Objectives::default());
    let is_atlas = table.scenario().style == MapStyle::Atlas;
    if is_atlas {
        objectives.flags = goal_markers(table, Ink::Color, true, board.bounds());
    }
    for (cell, goal, holder) in table.objectives() {
        let goal = &victory.goals[goal];
        let (seat, room) = (board.seat(cell).0, room_for_pieces(board, cell));
        let corners = polygon::offset(&board.outline(cell), -0.1 * room);
        let pen = |side| Pen::new(frame_color(table, side), 0.12 * room);
        if goal.aim == Aim::Exit {
            objectives.frames.stroke(exit_frame(&corners, 0.2 * room), pen(goal.side));
        } else if is_atlas {
            // The star says enough of one that nobody holds.
            if holder.is_some() {
                objectives.frames.stroke(Path::of_polygon(&corners), Pen { width: 0.08 * room, ..pen(holder) });
            }
        } else {
            objectives.frames.stroke(Path::of_polygon(&corners), pen(holder));
            let place = Transform::new(0.4 * room, 0.0, seat + point(-1.0, -0.05) * room);
            objectives.flags.place(flag(holder.map(|side| palette::side(table, side))), place);
        }
    }
    Some(objectives)
}

pub fn frame_color(table: &Table, side: Option<SideId>) -> Color {
    side.map_or(palette::OBJECTIVE, |side| palette::side(table, side))
}

/// It reaches 1 from the origin, and is white while nobody holds the objective.
pub fn flag(holder: Option<Color>) -> Drawing {
    let pole = Path::of_line(&[point(0.6, -1.0), point(0.6, 1.0)]);
    let cloth = Path::of_box(Bounds { min: point(-0.7, -1.0), max: point(0.6, -0.1) });
    let mut flag = Drawing::default();
    flag.stroke(pole.clone(), Pen::new(Color::WHITE, 0.42));
    flag.shape(cloth, holder.unwrap_or(Color::WHITE), Pen::new(palette::INK, 0.12));
    flag.stroke(pole, Pen::new(palette::INK, 0.18));
    flag
}

pub fn exit_frame(corners: &[Point], dash: f64) -> Path {
    let mut path = Path::default();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        path.dashes(from, to, dash);
    }
    path
}
