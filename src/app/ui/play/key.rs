//! The key to what a game adds to the board: the marks on counters, objectives, arrivals and casualties.

use crate::app::overlays::{arrival_sign, casualty_sign, flag};
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::paint;
use crate::color::Color;
use crate::draw::{
    Badge, Body, Drawing, Ink, Pen, Readiness, counter_disc, exit_frame, exit_marker, frame_color, held_marker, palette,
};
use crate::geometry::{Bounds, Point, Transform, point};
use crate::rules::Absence;
use crate::scenario::{Aim, CounterLook};
use bevy_egui::egui::{Label, Ui};

/// `sign` reaches 1 from the origin.
fn entry(ui: &mut Ui, sign: Drawing, meaning: &str) {
    let mut icon = Drawing::default();
    icon.place(sign, Transform::new(0.36, 0.0, point(0.5, 0.5)));
    ui.horizontal(|ui| {
        paint::icon(ui, &icon, 22.0);
        ui.add(Label::new(meaning).truncate());
    });
}

fn readiness(ui: &mut Ui, look: CounterLook, color: Color, readiness: Readiness) {
    let blank = match look {
        CounterLook::Discs => counter_disc(color, None, readiness).0,
        _ => Body::upright(false).draw(readiness.faded(color), 0.0, Ink::Color, readiness),
    };
    if let Some(meaning) = readiness.meaning() {
        entry(ui, blank, meaning);
    }
}

/// For the help.
pub fn counter_marks(ui: &mut Ui) {
    for state in [Readiness::Ready, Readiness::Spent] {
        readiness(ui, CounterLook::Nato, palette::REACH, state);
    }
    for badge in Badge::ALL {
        entry(ui, badge.draw(), badge.meaning());
    }
}

/// Only what is on the board now.
pub fn legend(ui: &mut Ui, controls: &Controls) {
    let table = controls.table();
    let marks = || table.units_on_board().map(|unit| (unit, controls.model.counters.marks_of(unit)));
    for state in [Readiness::Ready, Readiness::Choosing, Readiness::Spent] {
        if let Some((unit, _)) = marks().find(|(_, marks)| marks.readiness == state) {
            readiness(ui, table.scenario().counter_look(), palette::side(table, table.side_of(unit)), state);
        }
    }
    for badge in Badge::ALL {
        if marks().any(|(_, marks)| marks.badges().any(|own| own == badge)) {
            entry(ui, badge.draw(), badge.meaning());
        }
    }
    let is_atlas = controls.model.scene.is_atlas();
    let goals = || table.rulebook().play().victory.iter().flat_map(|victory| &victory.goals);
    if goals().any(|goal| matches!(goal.aim, Aim::Hold { .. })) {
        entry(ui, if is_atlas { held_marker(None, Ink::Color) } else { flag(None) }, "objective and holder");
    }
    if let Some(exit) = goals().find(|goal| goal.aim == Aim::Exit) {
        let frame = exit_frame(&Bounds::around(Point::ZERO, 1.0).corners(), 0.4);
        let mut sign = Drawing::default();
        sign.stroke(frame, Pen::new(frame_color(table, exit.side, Ink::Color), 0.22));
        if is_atlas {
            sign = exit_marker(exit.side.map(|side| palette::side(table, side)), Ink::Color);
        }
        entry(ui, sign, "way off the board");
    }
    if let Some(piece) = table.pieces().iter().find(|piece| piece.absence == Some(Absence::Waiting)) {
        entry(ui, arrival_sign(palette::side(table, piece.side)), "a unit will arrive here");
    }
    if let Some(piece) = table.pieces().iter().find(|piece| piece.strength == 0) {
        entry(ui, casualty_sign(palette::side(table, piece.side)), "a unit fell here");
    }
}
