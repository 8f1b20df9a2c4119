//! What a click on the board does in a game.

use super::pointer::Pointer;
use super::shots::Offer;
use crate::app::session::Focus;
use crate::draw::Scene;
use crate::game::{Action, Attack, Order, Table};
use crate::geometry::{Bearing, Bounds};
use crate::grid::CellId;
use crate::rules::UnitId;

#[derive(Clone, Debug, PartialEq)]
pub enum Click {
    Select(Option<UnitId>),
    Fire(Offer),
    Move(Action),
    /// A retreat or an advance.
    Choose(Action),
}

impl Click {
    pub fn at(scene: &Scene, offers: &[Offer], focus: &Focus, pointer: Pointer) -> Self {
        let table = &scene.table;
        let Some(cell) = pointer.cell.and_then(|cell| table.board().at(cell)) else { return Self::Select(None) };
        if let Some(choice) = table.choice_of(cell) {
            return Self::Choose(choice);
        }
        let standing: Vec<UnitId> = table.units_in(cell).collect();
        let Some(leader) = focus.unit() else { return Self::Select(standing.last().copied()) };
        // The chosen weapon comes first; then the attack that most of the selected units, and no others, take part in.
        let rank = |offer: &&Offer| {
            let selected = offer.allies.iter().filter(|ally| focus.selection.contains(ally)).count();
            let is_chosen = focus.weapon == Some(offer.attack.weapon);
            (is_chosen, offer.ruling.is_ok(), selected, offer.allies.is_empty(), offer.worth)
        };
        if let Some(offer) = offers.iter().filter(|offer| standing.contains(&offer.attack.target)).max_by_key(rank) {
            return Self::Fire(offer.clone());
        }
        // A friend's counter is clicked to take it up, even where there is room to stack with it.
        let is_open = standing.is_empty()
            || pointer.facing.is_some()
            || (is_lit_for_one(scene, focus, cell) && !pointer.is_on_other_unit);
        let chosen = standing.iter().rfind(|unit| focus.selection.contains(unit));
        if let Some(&unit) = chosen.filter(|_| focus.selection.len() > 1 && pointer.facing.is_none()) {
            return Self::Select(Some(unit));
        }
        if is_open {
            return Self::Move(group_move(table, focus, cell, pointer.facing));
        }
        // Clicking a stack again goes down through it, and at last lets go.
        Self::Select(standing.iter().rev().copied().find(|&unit| !standing.contains(&leader) || unit < leader))
    }
}

fn is_lit_for_one(scene: &Scene, focus: &Focus, cell: CellId) -> bool {
    scene.overlay.costs.contains_key(&cell) && focus.selection.len() == 1
}

/// The move by which the one selected unit stacks with those in another cell, if that cell is lit.
pub fn join_at(scene: &Scene, focus: &Focus, cell: CellId) -> Option<Action> {
    let table = &scene.table;
    let has_others = table.units_in(cell).next().is_some() && table.piece(focus.unit()?).cell != cell;
    (has_others && is_lit_for_one(scene, focus, cell)).then(|| group_move(table, focus, cell, None))
}

/// Why a click on an enemy does not attack; `None` for a friend, or if the unit has no weapon.
pub fn refusal_to_fire(table: &Table, unit: UnitId, target: UnitId) -> Option<String> {
    if table.side_of(unit) == table.side_of(target) {
        return None;
    }
    table.rulebook().weapons_of(unit).find_map(|weapon| {
        let why = table.why_no_shot(Attack::new(unit, weapon, target))?;
        let deed = if table.rulebook().weapon(unit, weapon).melee { "attack" } else { "shot" };
        Some(format!("No {deed}: {why}."))
    })
}

/// The move by which the first selected unit changes places with a friend in another cell, whether allowed or not.
pub fn swap_with(table: &Table, focus: &Focus, cell: CellId) -> Option<Action> {
    let unit = focus.unit()?;
    let start = Some(table.piece(unit).cell).filter(|&start| start != cell)?;
    let friends = table.units_in(cell).filter(|&other| table.side_of(other) == table.side_of(unit));
    let friend = friends.max_by_key(|friend| focus.selection.contains(friend))?;
    Some(Action::moving(vec![Order::new(unit, cell, None), Order::new(friend, start, None)], focus.is_moving_freely))
}

/// The first selected unit goes to `to`, and the rest keep their places beside it.
fn group_move(table: &Table, focus: &Focus, to: CellId, facing: Option<Bearing>) -> Action {
    let board = table.board();
    let shift =
        focus.unit().map(|leader| board.center(to) - board.center(table.piece(leader).cell)).unwrap_or_default();
    let order = |&unit: &UnitId| {
        let wanted = board.center(table.piece(unit).cell) + shift;
        let nearest = || {
            board
                .cells_over(Bounds::around(wanted, shift.length() + board.cell_width()))
                .into_iter()
                .min_by(|&a, &b| board.center(a).distance(wanted).total_cmp(&board.center(b).distance(wanted)))
        };
        Order::new(unit, board.pick(wanted).or_else(nearest).unwrap_or(to), facing)
    };
    Action::moving(focus.selection.iter().map(order).collect(), focus.is_moving_freely)
}
