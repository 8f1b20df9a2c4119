//! The explanation of what is under the pointer, and of what a click there would do.

use super::absentees::fate;
use super::click::{Click, join_at, refusal_to_fire, swap_with};
use super::footing::exception_for;
use super::pointer::{Pointer, free_facings};
use super::shots::{ActiveShots, Offer};
use crate::app::board::BoardScene;
use crate::app::schedule::Step;
use crate::app::session::{Focus, Mode, Preferences};
use crate::app::units::Counters;
use crate::draw::{Drawing, Overlay, Path, Pen, palette};
use crate::game::{Action, Attack, Order, Table, narration};
use crate::geometry::Length;
use crate::grid::CellId;
use crate::rules::{Height, Route, UnitId};
use crate::scenario::Deed;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Pointer>
        .or_else(resource_changed::<BoardScene>)
        .or_else(resource_changed::<Focus>)
        .or_else(resource_changed::<Preferences>)
        .or_else(state_changed::<Mode>);
    app.init_resource::<Hover>()
        .add_systems(Update, (explain, add_coordinates).chain().in_set(Step::Draw).run_if(has_changed));
}

#[derive(Resource, Default)]
pub struct Hover {
    /// The cell, its terrain, its height and who stands in it.
    pub place: String,
    pub explanation: String,
    pub is_refusal: bool,
    pub drawing: Drawing,
    /// The cells whose own numbers the drawing covers.
    pub covered: Vec<CellId>,
    /// The attack that a click would make.
    pub offer: Option<Offer>,
}

fn explain(
    pointer: Res<Pointer>,
    scene: Res<BoardScene>,
    shots: ActiveShots,
    counters: Counters,
    focus: Res<Focus>,
    mode: Res<State<Mode>>,
    mut hover: ResMut<Hover>,
) {
    let table = &scene.table;
    let cell = pointer.cell.and_then(|cell| table.board().at(cell));
    let place = cell.map(|cell| describe(table, cell, focus.unit(), *mode.get()) + &occupants(table, cell, &counters));
    *hover = Hover { place: place.unwrap_or_default(), ..Hover::default() };
    if *mode.get() != Mode::Play {
        return;
    }
    if let Some(marks) = &focus.measure {
        let cells: Vec<CellId> = marks.iter().filter_map(|&mark| table.board().at(mark)).chain(cell).collect();
        hover.measure(table, &cells);
    } else if let Some(choice) = cell.and_then(|cell| table.choice_of(cell)) {
        let preview = table.preview(&choice);
        hover.is_refusal = preview.is_err();
        hover.explanation = preview.unwrap_or_else(|why| why.to_string());
    } else if let Some((unit, cell)) = focus.unit().zip(cell) {
        match Click::at(&scene, shots.all(), &focus, *pointer) {
            Click::Fire(offer) => hover.preview_shot(table, offer),
            Click::Move(action) => {
                hover.preview_move(table, unit, cell, &action);
                let arrows = Overlay::facing_arrows(table.board(), cell, free_facings(&scene, &focus, cell));
                hover.drawing.fill(arrows, palette::REACH_TEXT);
            }
            Click::Select(Some(other)) if table.side_of(other) != table.side_of(unit) => {
                hover.explanation = why_no_shot(table, unit, other);
            }
            Click::Select(_) if join_at(&scene, &focus, cell).is_some() => {
                hover.explanation = "To stack here, click beside the counter or press J.".to_owned();
            }
            Click::Select(_) | Click::Choose(_) => {}
        }
        if let Some(swap) = swap_with(table, &focus, cell).filter(|swap| table.preview(swap).is_ok()) {
            let friend = &table.unit(swap.orders()[1].unit).name;
            hover.explanation = format!("Press S to swap places with {friend}.  {}", hover.explanation);
        }
    }
}

fn add_coordinates(
    pointer: Res<Pointer>,
    scene: Res<BoardScene>,
    preferences: Res<Preferences>,
    mut hover: ResMut<Hover>,
) {
    if let Some(cell) = pointer.cell.filter(|_| preferences.show.coordinates && !scene.table.board().is_area_map()) {
        hover.place += &format!(" · column {}, row {} in the file", cell.col, cell.row);
    }
}

fn describe(table: &Table, cell: CellId, selected: Option<UnitId>, mode: Mode) -> String {
    let board = table.board();
    let terrain = table.ground().terrain(cell);
    let mut words = board.name(cell);
    words += &format!(" · {}: {}", terrain.name, terrain.effects());
    if let Some(exception) = selected.and_then(|unit| exception_for(table, unit, cell)) {
        words += &format!(" ({exception})");
    }
    if table.ground().has_levels() {
        let (level, height) = (table.ground().level(cell).get(), table.ground().height(cell));
        words += &if terrain.height == Height::default() {
            format!(" · height {level}")
        } else {
            format!(" · on level {level}, so height {height}")
        };
    }
    let goals = table.scenario().victory.as_ref().map_or(&[][..], |victory| &victory.goals);
    for (_, goal, holder) in table.objectives().filter(|&(objective, ..)| objective == cell) {
        words += &format!(" · {}", narration::goals::title(&goals[goal]));
        if let Some(side) = holder.filter(|_| mode.shows_a_game()) {
            words += &format!(", held by {}", table.rulebook().side_name(side));
        }
    }
    words
}

/// Who stands in a cell, with the meaning of its marks; and who is to arrive there, or was lost there.
fn occupants(table: &Table, cell: CellId, counters: &Counters) -> String {
    let mut words = String::new();
    for unit in table.state().units().filter(|&unit| table.piece(unit).cell == cell) {
        words += &format!(" · {}", table.unit(unit).name);
        let state = fate(table, unit).unwrap_or_else(|| counters.marks_of(unit).in_words());
        if !state.is_empty() {
            words += &format!(" ({state})");
        }
    }
    words
}

/// "Range 4, in sight", or what hides the far cell.
fn sight_words(table: &Table, from: CellId, to: CellId, with_units: bool) -> String {
    const FARTHEST_COUNTED: f64 = 150.0;
    let is_near = table.board().between(from, to).length() < FARTHEST_COUNTED;
    let range = if is_near { table.range(from, to).ok().flatten() } else { None };
    let opening = range.map_or_else(|| "It is".to_owned(), |range| format!("Range {range},"));
    match table.sight(with_units).line(from, to).blocked_by.first() {
        Some(obstacle) => format!("{opening} hidden by {}.", obstacle.describe(table.ground())),
        None => format!("{opening} in sight."),
    }
}

fn why_no_shot(table: &Table, unit: UnitId, target: UnitId) -> String {
    let from = table.piece(unit).cell;
    let mut words = refusal_to_fire(table, unit, target)
        .unwrap_or_else(|| sight_words(table, from, table.piece(target).cell, true));
    if let Some(aspect) = table.aspect(target, from) {
        words += &format!(" {} is to the {} of {}.", table.unit(unit).name, aspect.word(), table.unit(target).name);
    }
    words
}

/// A long sum runs off the line, so its total is given before it too. One plain step is no sum.
fn total_first(route: &Route) -> String {
    let cost = route.cost();
    match route.steps() {
        [_, step] if step.working == cost.to_string() => format!("Costs {cost}"),
        steps if steps.len() > 5 => format!("{cost} in all: {}", route.working()),
        _ => route.working(),
    }
}

impl Hover {
    fn draw_route(&mut self, table: &Table, route: &Route) {
        self.drawing.append(Overlay::route(table.board(), route, palette::REACH_TEXT));
        self.covered.extend(route.steps().iter().rev().take(200).map(|step| step.cell));
    }

    fn measure(&mut self, table: &Table, cells: &[CellId]) {
        let &[from, ref via @ .., to] = cells else { return };
        let straight = Length::from_mm(table.board().center(from).distance(table.board().center(to)).round());
        let counted = self.count(table, from, via, to).unwrap_or_else(|error| error.to_string());
        self.is_refusal = self.covered.is_empty();
        self.explanation = format!("{counted}.  {} Straight: {straight}.", sight_words(table, from, to, false));
    }

    fn count(&mut self, table: &Table, from: CellId, via: &[CellId], to: CellId) -> crate::Result<String> {
        let mover = table.mover(None, None)?;
        let Some(route) = mover.path(from, via, to)? else { return Ok(mover.why_no_path(from, via, to)) };
        self.draw_route(table, &route);
        Ok(total_first(&route))
    }

    fn preview_shot(&mut self, table: &Table, offer: Offer) {
        let Attack { unit, weapon, target } = offer.attack;
        let name = &table.stats(unit).weapons()[weapon.0].name;
        self.is_refusal = offer.ruling.is_err();
        self.explanation = match &offer.ruling {
            Ok(()) => format!("Click to attack with {name}."),
            Err(why) => format!("No attack: {why}."),
        };
        for attacker in offer.allies.iter().chain([unit]) {
            let [from, to] = [attacker, target].map(|unit| table.piece(unit).cell);
            self.drawing.append(Overlay::attack_arrow(table.board(), from, to));
        }
        self.offer = Some(offer);
    }

    fn preview_move(&mut self, table: &Table, unit: UnitId, to: CellId, action: &Action) {
        let [first, followers @ ..] = action.orders() else { return };
        let piece = table.piece(unit);
        let mut working = String::new();
        if table.why_unable(unit, Deed::Move).is_none()
            && let Ok(mover) = table.mover_for(table.subject_of(unit), None)
            && let Ok(route) = mover.legal_move(piece.cell, piece.allowance, to, first.facing)
        {
            self.draw_route(table, &route);
            if route.steps().len() > 1 {
                working = format!("{}.  ", total_first(&route));
            }
        }
        self.explanation = match table.preview(action) {
            Ok(words) if !followers.is_empty() || working.is_empty() => words,
            Ok(_) if to == piece.cell => working + "It comes round to where it started.",
            Ok(_) => working + &sight_words(table, piece.cell, to, true),
            Err(refusal) => {
                self.is_refusal = working.is_empty();
                format!("{working}{refusal}.  {}", sight_words(table, piece.cell, to, true))
            }
        };
        self.draw_followers(table, followers);
        if let Some(facing) = first.facing.filter(|_| to != piece.cell) {
            let (seat, room) = table.board().seat(to);
            let ahead = table.board().direction(facing);
            let arrow = Path::made(|path| path.arrowhead(seat + ahead * (1.15 * room), ahead, 0.55 * room));
            self.drawing.fill(arrow, palette::REACH_TEXT);
        }
    }

    fn draw_followers(&mut self, table: &Table, orders: &[Order]) {
        let pen = Pen::new(palette::REACH_TEXT, 0.05 * table.board().mark_width());
        for order in orders {
            let (seat, room) = table.board().seat(order.to);
            self.drawing.stroke(Path::of_circle(seat, 0.7 * room), pen);
        }
    }
}
