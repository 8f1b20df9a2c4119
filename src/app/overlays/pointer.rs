//! What on the board the pointer is over.

use crate::app::schedule::Step;
use crate::app::session::Focus;
use crate::draw::{Counter, Scene};
use crate::game::Table;
use crate::geometry::{Bearing, Point};
use crate::grid::{Cell, CellId};
use crate::rules::UnitId;
use bevy::prelude::{App, DetectChangesMut, IntoScheduleConfigs, Message, MessageReader, ResMut, Resource, Update};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_message::<MovePointer>().add_systems(Update, apply.in_set(Step::Apply));
}

#[derive(Message)]
pub struct MovePointer(pub Pointer);

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub cell: Option<Cell>,
    /// The facing that it is on: a dot of the rose, or an arrow in a lit cell.
    pub facing: Option<Bearing>,
    /// Whether it is on a counter outside the selected unit's cell, and not merely in the same cell as one.
    pub is_on_other_unit: bool,
}

impl Pointer {
    pub fn at(scene: &Scene, focus: &Focus, at: Point) -> Self {
        let board = scene.table.board();
        if let Some(unit) = focus.unit().filter(|_| focus.measure.is_none())
            && let Some(facing) = dot_of_rose(&scene.table, unit, at)
        {
            return Self {
                cell: Some(board.cell(scene.table.piece(unit).cell)),
                facing: Some(facing),
                is_on_other_unit: false,
            };
        }
        let Some(cell) = board.pick(at) else { return Self::default() };
        let is_elsewhere = focus.unit().is_some_and(|unit| scene.table.piece(unit).cell != cell);
        let is_on_other_unit = is_elsewhere && is_on_counter(&scene.table, cell, at);
        let facing = arrow_in_cell(scene, focus, cell, at).filter(|_| !is_on_other_unit);
        Self { cell: Some(board.cell(cell)), facing, is_on_other_unit }
    }
}

fn is_on_counter(table: &Table, cell: CellId, at: Point) -> bool {
    let is_under = |counter: &Counter| counter.center.distance(at) < counter.radius;
    table.units_in(cell).next().is_some() && Counter::all(table).iter().any(is_under)
}

fn dot_of_rose(table: &Table, unit: UnitId, at: Point) -> Option<Bearing> {
    let counter = Counter::all(table).into_iter().find(|counter| counter.unit() == unit)?;
    let facings = table.board().facings(table.piece(unit).cell);
    facings.iter().copied().find(|&facing| counter.rose_point(facing).distance(at) < 0.3 * counter.radius)
}

/// The facings that go with a move to a lit cell, where facing is free but the unit has only the one move to choose in.
pub fn free_facings<'a>(scene: &'a Scene, focus: &Focus, cell: CellId) -> &'a [Bearing] {
    let table = &scene.table;
    let has_one_move = |unit| table.moves_in_one_part(unit) && table.piece(unit).facing.is_some();
    let is_free = scene.overlay.costs.contains_key(&cell) && !scene.overlay.facings.contains_key(&cell);
    if is_free && focus.unit().is_some_and(has_one_move) { table.board().facings(cell) } else { &[] }
}

fn arrow_in_cell(scene: &Scene, focus: &Focus, cell: CellId, at: Point) -> Option<Bearing> {
    let board = scene.table.board();
    let (seat, room) = board.seat(cell);
    if at.distance(seat) <= 0.6 * room || !scene.overlay.costs.contains_key(&cell) {
        return None;
    }
    let arrows = scene.overlay.facings.get(&cell).map_or(free_facings(scene, focus, cell), Vec::as_slice);
    let aimed = board.bearing_of(at - seat);
    aimed.nearest_among(arrows).filter(|facing| facing.angle_to(aimed).degrees() < 25.0)
}

fn apply(mut requests: MessageReader<MovePointer>, mut pointer: ResMut<Pointer>) {
    if let Some(&MovePointer(now)) = requests.read().last() {
        pointer.set_if_neq(now);
    }
}
