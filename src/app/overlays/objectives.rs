//! The cells of the goals, each framed and flagged in the colour of the side that holds it.

use super::highlight::{Highlight, Output};
use crate::app::schedule::Step;
use crate::app::session::CurrentTable;
use crate::color::Color;
use crate::draw::{Drawing, Ink, Overlay, Path, Pen, goal_frames, goal_markers, palette, room_for_pieces};
use crate::game::Table;
use crate::geometry::{Bounds, Transform, point};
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

fn objectives(table: &Table) -> Option<Objectives> {
    let victory = table.rulebook().play().victory.as_ref()?;
    let board = table.board();
    let style = table.scenario().style;
    let frames = goal_frames(table, Ink::Color, style, true, board.bounds());
    if style == MapStyle::Atlas {
        return Some(Objectives { frames, flags: goal_markers(table, Ink::Color, true, board.bounds()) });
    }
    let mut flags = Drawing::default();
    for (cell, _, holder) in table.objectives().filter(|&(_, goal, _)| victory.goals[goal].aim != Aim::Exit) {
        let room = room_for_pieces(board, cell);
        let place = Transform::new(0.4 * room, 0.0, board.seat(cell).0 + point(-1.0, -0.05) * room);
        flags.place(flag(holder.map(|side| palette::side(table, side))), place);
    }
    Some(Objectives { frames, flags })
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
