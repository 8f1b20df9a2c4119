//! The order of play in words.

use crate::grid::Board;
use crate::names::{counted, listed};
use crate::scenario::{Deed, Initiative, Orders, Phase, Sequence, Unit};

/// A sentence each for who goes first, how the sides take turns and how many units may act. Phases are told apart.
pub fn order_of_play(sequence: &Sequence) -> Vec<String> {
    vec![initiative(sequence.initiative).to_owned(), alternation(sequence).to_owned(), orders(sequence.orders)]
}

fn initiative(initiative: Initiative) -> &'static str {
    match initiative {
        Initiative::Fixed => "The sides go in the same order in every turn.",
        Initiative::Roll => {
            "In every turn each side rolls a die, and the highest goes first; those that tie roll again."
        }
    }
}

fn alternation(sequence: &Sequence) -> &'static str {
    match (sequence.by_unit, sequence.phases.len() > 1) {
        (true, true) => "Within each phase they alternate, one unit at a time.",
        (true, false) => "They alternate, one unit at a time.",
        (false, true) => "A side plays all its phases before the next begins.",
        (false, false) => "A side plays its whole turn before the next begins.",
    }
}

fn orders(orders: Option<Orders>) -> String {
    match orders {
        None => "Every unit may act in its side's turn.".to_owned(),
        Some(Orders::Fixed(count)) => format!("Only {} of a side may act in a turn.", counted(count as usize, "unit")),
        Some(Orders::Rolled(dice)) => {
            format!("A side rolls {dice} as its turn begins, and only so many units may act.")
        }
    }
}

/// "Exploit: only armour may move".
pub fn phase(phase: &Phase) -> String {
    let only = phase.only.as_ref().and_then(|only| listed(only.0.iter().map(String::as_str), "and"));
    let who = only.map_or_else(|| "units".to_owned(), |only| format!("only {only}"));
    let deeds = [Deed::Move, Deed::Attack].into_iter().filter(|deed| phase.may.contains(deed));
    format!("{}: {who} may {}", phase.name, listed(deeds.map(Deed::verb), "and").unwrap_or_default())
}

/// "Reserve (Blue) arrives at 0103 in turn 2, or as soon after as there is room"; `None` if it starts on the board.
pub fn arrival(unit: &Unit, board: &Board) -> Option<String> {
    let turn = unit.arrives?;
    let cell = board.name(board.resolve(&unit.at).ok()?);
    let side = if unit.side.is_empty() { String::new() } else { format!(" ({})", unit.side) };
    Some(format!("{}{side} arrives at {cell} in turn {turn}, or as soon after as there is room", unit.name))
}
