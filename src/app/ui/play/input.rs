//! Clicks and keys on the board during a game.

use super::{attacks, computer, hints, turning};
use crate::app::overlays::{Click, Pointer, join_at, refusal_to_fire, swap_with};
use crate::app::session::{Notice, Notify};
use crate::app::solo::HintRequest;
use crate::app::ui::board_input::Input;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::paint;
use crate::draw::{Drawing, Path, Pen, palette};
use crate::game::{Action, Table};
use crate::geometry::{Bounds, Point};
use crate::rules::UnitId;
use bevy_egui::egui::{Key, PointerButton, Pos2, Response};

/// Where a Shift-drag began, while one is going on.
pub fn box_start(response: &Response) -> Option<Pos2> {
    response.ctx.data(|data| data.get_temp(response.id))
}

pub fn handle(input: &Input, controls: &mut Controls, aids: &mut Drawing) {
    solo(input, controls, aids);
    if input.key(Key::M) {
        toggle_measuring(controls);
    }
    if controls.focus.measure.is_some() {
        measure(input, controls, aids);
        return;
    }
    select_in_box(input, controls, aids);
    if let Some(at) = input.click(PointerButton::Primary) {
        click(input, controls, at);
    }
    if let Some(at) = input.click(PointerButton::Secondary) {
        turning::face_towards(controls, at);
    }
    if let Some(clockwise) = input.turn() {
        turning::turn(controls, clockwise);
    }
    if input.key(Key::J) {
        match controls.model.hover.offer.as_ref().filter(|offer| !offer.could_join.is_empty()) {
            Some(offer) => attacks::toggle_allies(controls, offer),
            None => join_stack(controls),
        }
    }
    if input.key(Key::W) {
        attacks::change_weapon(controls);
    }
    if input.key(Key::N) {
        select_next(controls);
    }
    if input.key(Key::S) {
        swap_places(controls);
    }
    if input.key(Key::Escape) {
        controls.focus.select(None);
    }
    if input.key(Key::Enter) {
        end(controls, smallest_ending(controls.table()));
    }
}

fn solo(input: &Input, controls: &mut Controls, aids: &mut Drawing) {
    aids.append(match controls.model.hint.advice() {
        Some(advice) => advice.drawing.clone(),
        None => computer::last_attack(controls),
    });
    if input.key(Key::Space) {
        computer::toggle_pause(controls);
    }
    if input.key(Key::H) {
        hints::show_or_play(controls);
    }
    if controls.model.hint.is_wanted() && input.key(Key::Escape) {
        controls.send(HintRequest::Dismiss);
    }
}

/// The end of the active unit's go; or else of the phase, if another follows; or else of the turn.
pub fn smallest_ending(table: &Table) -> Action {
    if table.state().active.is_some() {
        Action::EndActivation
    } else if table.state().phase + 1 < table.rulebook().play().phases.len() {
        Action::EndPhase
    } else {
        Action::EndTurn
    }
}

/// A unit that must move first is selected, and the refusal says why.
pub fn end(controls: &mut Controls, ending: Action) {
    if let Some(unit) = controls.table().must_still_move().filter(|_| controls.table().preview(&ending).is_err()) {
        controls.focus.select(Some(unit));
        controls.focus.measure = None;
    }
    controls.play(ending);
}

/// The next unit that can act, which is brought into view.
pub fn select_next(controls: &mut Controls) {
    let (ready, selected) = (&controls.model.ready, controls.focus.unit());
    let Some(&unit) = ready.iter().find(|&&unit| Some(unit) > selected).or(ready.first()) else {
        controls.send(Notify(Notice::refusal("no unit can act now")));
        return;
    };
    controls.focus.select(Some(unit));
    let seat = controls.table().board().seat(controls.table().piece(unit).cell).0;
    controls.view.bring_into_sight(seat);
}

fn click(input: &Input, controls: &mut Controls, at: Point) {
    let model = controls.model;
    let table = controls.table();
    if input.is_shifted {
        if let Some(unit) = table.board().pick(at).and_then(|cell| table.units_in(cell).next_back()) {
            controls.focus.toggle(unit);
        }
        return;
    }
    let pointer = Pointer::at(&model.scene, &controls.focus, at);
    let cell_at = |at| table.board().pick(at);
    let has_seen_odds = !input.taps.is_by_finger || input.taps.previous.and_then(cell_at) == cell_at(at);
    match Click::at(&model.scene, model.shots.all(), &controls.focus, pointer) {
        Click::Select(unit) => select(controls, unit),
        Click::Fire(offer) if offer.ruling.is_ok() && !has_seen_odds => {
            controls.send(Notify(Notice::news("Tap it again to attack.")));
        }
        Click::Fire(offer) => controls.play(offer.action()),
        Click::Move(action) | Click::Choose(action) => controls.play(action),
    }
}

/// An enemy is selected to be looked at; but the click may have been meant as a shot, so it says why there was none.
fn select(controls: &mut Controls, unit: Option<UnitId>) {
    let table = controls.table();
    let shooter = controls.focus.unit().filter(|&shooter| table.side_of(shooter) == table.side());
    if let Some(why) = shooter.zip(unit).and_then(|(shooter, target)| refusal_to_fire(table, shooter, target)) {
        controls.send(Notify(Notice::refusal(why)));
    }
    controls.focus.select(unit);
}

fn join_stack(controls: &mut Controls) {
    let cell = controls.pointer.cell.and_then(|cell| controls.table().board().at(cell));
    match cell.and_then(|cell| join_at(&controls.model.scene, &controls.focus, cell)) {
        Some(action) => controls.play(action),
        None => controls.send(Notify(Notice::refusal("to stack, select a unit and point at a friend in a lit cell"))),
    }
}

/// With the other of two selected units, or else with the friend under the pointer.
pub fn swap_places(controls: &mut Controls) {
    let table = controls.table();
    let cell = match controls.focus.selection[..] {
        [_, other] => Some(table.piece(other).cell),
        _ => controls.pointer.cell.and_then(|cell| table.board().at(cell)),
    };
    match cell.and_then(|cell| swap_with(table, &controls.focus, cell)) {
        Some(swap) => controls.play(swap),
        None => controls.send(Notify(Notice::refusal("to swap places, select a unit and point at a friend"))),
    }
}

pub fn toggle_measuring(controls: &mut Controls) {
    controls.focus.measure = controls.focus.measure.is_none().then(Vec::new);
}

fn select_in_box(input: &Input, controls: &mut Controls, aids: &mut Drawing) {
    let response = input.response;
    let table = controls.table();
    if let Some(origin) = response
        .ctx
        .input(|input| input.pointer.press_origin())
        .filter(|_| input.is_shifted && response.drag_started_by(PointerButton::Primary))
    {
        response.ctx.data_mut(|data| data.insert_temp(response.id, origin));
    }
    let Some(start) = box_start(response) else { return };
    let corners: [Point; 2] =
        [start, response.interact_pointer_pos().unwrap_or(start)].map(|corner| input.to_board.apply(paint::at(corner)));
    aids.shape(
        Path::of_box(Bounds::of(corners)),
        palette::SELECTION.with_opacity(0.2),
        Pen::new(palette::INK, input.to_board.scale()),
    );
    if !response.dragged() {
        response.ctx.data_mut(|data| data.remove::<Pos2>(response.id));
        let boxed: Vec<UnitId> = table
            .units_on_board()
            .filter(|&unit| Bounds::of(corners).owns(table.board().seat(table.piece(unit).cell).0))
            .collect();
        let to_move = table.side();
        let side = boxed.iter().map(|&unit| table.side_of(unit)).min_by_key(|&side| side != to_move);
        controls.focus.select(None);
        controls.focus.selection.extend(boxed.into_iter().filter(|&unit| Some(table.side_of(unit)) == side));
    }
}

fn measure(input: &Input, controls: &mut Controls, aids: &mut Drawing) {
    let board = controls.table().board();
    let Some(marks) = &mut controls.focus.measure else { return };
    marks.extend(input.click(PointerButton::Primary).and_then(|at| board.pick(at)).map(|cell| board.cell(cell)));
    if input.key(Key::Backspace) || input.click(PointerButton::Secondary).is_some() {
        marks.pop();
    }
    for (seat, room) in marks.iter().filter_map(|&mark| board.at(mark)).map(|cell| board.seat(cell)) {
        aids.stroke(Path::of_circle(seat, 0.8 * room), Pen::new(palette::SELECTION, 0.18 * room));
    }
    if input.key(Key::Escape) {
        controls.focus.measure = None;
    }
}
