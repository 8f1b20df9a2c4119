//! Which clicks and keys do something just now.

use super::{attacks, computer, input};
use crate::app::overlays::Offer;
use crate::app::ui::controls::Controls;
use crate::game::Action;
use crate::scenario::Deed;

/// For the status line.
pub fn keys(controls: &Controls) -> String {
    let table = controls.table();
    let ending = match input::smallest_ending(table) {
        Action::EndActivation => "Enter: unit done",
        Action::EndPhase => "Enter: end phase",
        _ => "Enter: end turn",
    };
    if controls.focus.measure.is_some() {
        "Click: start, then waypoints · Backspace: last point · Esc: stop measuring".to_owned()
    } else if table.is_over() {
        "The game is over · Ctrl+Z: undo · M: measure".to_owned()
    } else if computer::is_deciding(controls) {
        computer::keys(controls).to_owned()
    } else if controls.model.hint.advice().is_some() {
        "H: play the hint · Esc: put it away".to_owned()
    } else if !table.state().retreats.is_empty() {
        "Click a purple cell: retreat there".to_owned()
    } else if table.state().advance.is_some() {
        "Click the empty purple cell: advance · Click the unit: stay".to_owned()
    } else if controls.focus.selection.is_empty() {
        format!(
            "Click a unit to select it · N: next unit · Shift-drag: select several · M: measure · H: hint · {ending}"
        )
    } else {
        format!("{}Shift-click: add a unit · N: next · Esc: let go · {ending}", unit_keys(controls))
    }
}

/// Only those that the phase leaves to the selected unit.
fn unit_keys(controls: &Controls) -> String {
    let table = controls.table();
    let own = controls.focus.unit().filter(|&unit| table.side_of(unit) == table.side());
    let may = |deed| own.is_some_and(|unit| table.why_unable(unit, deed).is_none());
    let mut keys = String::new();
    if may(Deed::Move) || controls.focus.is_moving_freely {
        keys += "Click a lit cell: move · Q, E: turn · ";
    }
    if may(Deed::Attack) {
        keys += "Click an enemy: attack · ";
    }
    keys
}

/// For the foot of the card of odds.
pub fn attack_keys(controls: &Controls, offer: &Offer) -> Vec<String> {
    let table = controls.table();
    let mut keys = Vec::new();
    if offer.ruling.is_ok() {
        keys.push("Click: attack".to_owned());
    }
    if let Some(weapon) = attacks::next_weapon(controls, offer) {
        keys.push(format!("W: use {}", table.rulebook().weapon(offer.attack.unit, weapon).name));
    }
    let others = offer.could_join.iter().filter(|&&ally| !offer.is_joined_by(ally));
    let names: Vec<&str> = others.map(|&ally| table.unit(ally).name.as_str()).collect();
    if !names.is_empty() {
        keys.push(format!("J: bring in {}. Or Shift-click those who are to join.", names.join(", ")));
    } else if offer.could_join.iter().any(|ally| controls.focus.selection.contains(ally)) {
        keys.push("J: let the others go".to_owned());
    }
    keys
}
