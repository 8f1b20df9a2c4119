//! The units that are not on the board: a ring where some are to arrive, and a cross where one fell.

use super::highlight::{Highlight, Output};
use crate::app::schedule::Step;
use crate::app::session::CurrentTable;
use crate::color::Color;
use crate::draw::{Drawing, Overlay, Path, Pen, Text, palette, room_for_pieces};
use crate::game::Table;
use crate::geometry::{Point, Transform, point};
use crate::grid::CellId;
use crate::rules::{Absence, UnitId};
use bevy::prelude::{App, Component, IntoScheduleConfigs, Res, Update, resource_changed};
use std::collections::BTreeMap;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, work_out.run_if(resource_changed::<CurrentTable>).in_set(Step::Highlight));
}

#[derive(Component, Default)]
pub struct Absentees {
    signs: Drawing,
    /// When each arrival is due. Text is no part of the meshes.
    pub plates: Drawing,
}

impl Highlight for Absentees {
    fn draw(&self, overlay: &mut Overlay) {
        overlay.figures.append(self.signs.clone());
    }
}

/// "destroyed", "arrives in turn 3"; `None` for a unit on the board.
pub fn fate(table: &Table, unit: UnitId) -> Option<String> {
    let piece = table.piece(unit);
    if piece.strength == 0 {
        return Some("destroyed".to_owned());
    }
    Some(match (piece.absence?, table.unit(unit).arrives) {
        (Absence::Exited, _) => "left the board".to_owned(),
        (Absence::Waiting, Some(turn)) if turn >= table.turn() => format!("arrives in turn {turn}"),
        (Absence::Waiting, _) => "waits for room".to_owned(),
    })
}

/// A dashed ring of radius 1 about the origin.
pub fn arrival_sign(color: Color) -> Drawing {
    let mut sign = Drawing::default();
    sign.fill(Path::of_circle(Point::ZERO, 1.0), color.with_opacity(0.18));
    let mut dashes = Path::default();
    for dash in 0..10 {
        dashes.arc(Point::ZERO, 1.0, 36.0 * f64::from(dash), 18.0, false);
    }
    sign.stroke(dashes, Pen::new(color, 0.14));
    sign
}

/// A cross that reaches 1 from the origin.
pub fn casualty_sign(color: Color) -> Drawing {
    let cross = Path::made(|path| path.cross(Point::ZERO, 0.7));
    let mut sign = Drawing::default();
    sign.stroke(cross.clone(), Pen::new(Color::WHITE, 0.75));
    sign.stroke(cross, Pen::new(color, 0.4));
    sign
}

fn work_out(table: Res<CurrentTable>, mut output: Output<Absentees>) {
    let mut absentees = Absentees::default();
    absentees.add_arrivals(&table);
    absentees.add_casualties(&table);
    output.set_for_board((!absentees.signs.0.is_empty()).then_some(absentees));
}

impl Absentees {
    fn add_arrivals(&mut self, table: &Table) {
        let mut queues: BTreeMap<CellId, Vec<UnitId>> = BTreeMap::new();
        for unit in table.state().units().filter(|&unit| table.piece(unit).absence == Some(Absence::Waiting)) {
            queues.entry(table.piece(unit).cell).or_default().push(unit);
        }
        for (cell, mut queue) in queues {
            queue.sort_by_key(|&unit| table.unit(unit).arrives);
            let (seat, room) = seat(table, cell);
            let color = palette::side(table, table.side_of(queue[0]));
            self.signs.place(arrival_sign(color), Transform::new(0.72 * room, 0.0, seat));
            if table.units_in(cell).next().is_none() {
                let turn = table.unit(queue[0]).arrives.unwrap_or_default().max(table.turn());
                let text =
                    Text::new(format!("turn {turn}"), seat + point(0.0, 0.7 * room), 0.42 * room, palette::on(color));
                self.plates.plate(text, color);
            }
        }
    }

    /// Low in the cell, clear of its number.
    fn add_casualties(&mut self, table: &Table) {
        let fallen = table.pieces().iter().filter(|piece| piece.strength == 0);
        for (cell, side) in fallen.map(|piece| (piece.cell, piece.side)).collect::<BTreeMap<_, _>>() {
            let (seat, room) = seat(table, cell);
            let place = Transform::new(0.26 * room, 0.0, seat + point(0.0, 0.62 * room));
            self.signs.place(casualty_sign(palette::side(table, side)), place);
        }
    }
}

fn seat(table: &Table, cell: CellId) -> (Point, f64) {
    (table.board().seat(cell).0, room_for_pieces(table.board(), cell))
}
