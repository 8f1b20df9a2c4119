//! The dice that a game needs, and how its rules write a roll.

use crate::game::{DIE_SIDES, Table};
use crate::names::listed;
use crate::rules::DiceRoll;
use crate::scenario::{Initiative, Orders, Roll};
use std::collections::BTreeSet;

/// `None` for a game without dice.
pub fn dice_in_words(table: &Table) -> Option<String> {
    let scenario = table.scenario();
    let mut sides = BTreeSet::new();
    let mut totals = Vec::new();
    for weapon in table.all_weapons() {
        match *scenario.combat_of(weapon).map_or(Roll::PLAIN, |combat| &combat.roll) {
            Roll::Pool { sides: own, .. } => _ = sides.insert(own),
            Roll::Total { dice } | Roll::Table { dice, .. } | Roll::Opposed { dice, .. } => totals.push(dice),
        }
    }
    if let Some(Orders::Rolled(orders)) = scenario.sequence.orders {
        totals.push(orders);
    }
    sides.extend(totals.iter().map(|dice| dice.sides));
    let saves = scenario.units.iter().any(|unit| scenario.stats(unit).save().is_some());
    sides.extend((saves || scenario.sequence.initiative == Initiative::Roll).then_some(DIE_SIDES));

    let kinds: Vec<String> = sides.iter().map(|sides| format!("{sides}-sided")).collect();
    let mut sentences = vec![format!("You need {} dice.", listed(kinds.iter().map(String::as_str), "and")?)];
    // The roll that has the most to it explains the others.
    sentences.extend(totals.into_iter().max_by_key(|dice| (dice.plus != 0, dice.count > 1)).map(notation));
    sentences.extend(sides.contains(&3).then(|| "For a 3-sided die, halve a 6-sided one and round up.".to_owned()));
    Some(sentences.join(" "))
}

fn notation(roll: DiceRoll) -> String {
    let DiceRoll { count, sides, plus } = roll;
    let dice = if count == 1 {
        format!("one {sides}-sided die")
    } else {
        format!("the total of {count} dice of {sides} sides")
    };
    match plus {
        0 => format!("“{roll}” means {dice}."),
        1.. => format!("“{roll}” means {dice}, plus {plus}."),
        _ => format!("“{roll}” means {dice}, less {}.", plus.unsigned_abs()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(rest: &str) -> Option<String> {
        dice_in_words(
            &Table::parse(&format!("(board: (tiling: Square, shape: Rect(cols: 2, rows: 1)), {rest})")).unwrap(),
        )
    }

    #[test]
    fn only_a_roll_that_the_game_has_is_explained() {
        let orders = |dice: &str| words(&format!("sequence: (orders: {dice:?})")).unwrap();
        assert_eq!(orders("1d6"), "You need 6-sided dice. “1d6” means one 6-sided die.");
        assert_eq!(orders("2d8-1"), "You need 8-sided dice. “2d8-1” means the total of 2 dice of 8 sides, less 1.");
        assert!(orders("1d3+1").contains("one 3-sided die, plus 1. For a 3-sided die, halve"));
        assert_eq!(words("sequence: (initiative: Roll)").unwrap(), "You need 6-sided dice.");
        assert_eq!(words(""), None);
    }
}
