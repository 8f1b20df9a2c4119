//! Choosing an attack, its odds beforehand and its dice afterwards.

use super::driver::Driver;
use super::probe::Probe;
use super::whole_games::lit;
use crate::app::overlays::LastRolls;
use crate::draw::Wash;
use crate::game::narration::cards::Line;
use crate::game::{self, LoggedAction, Table};
use crate::rules::SideId;
use bevy_egui::egui::{Key, Modifiers};
use tempfile::TempDir;

/// A, B and C stand round X, and have the same weapons as it has.
fn melee(combat: &str, weapons: &str, more: &str) -> (Driver, TempDir) {
    Driver::with_text(&format!(
        r#"(board: (tiling: Square, shape: Rect(cols: 12, rows: 9)), rules: (movement: "edges-only"), {more}
        combat: [(name: "fight", {combat})], kinds: [(name: "foot", strength: 9, save: 4, weapons: [{weapons}])],
        units: [(name: "A", side: "Blue", kind: "foot", at: (4, 4)), (name: "B", side: "Blue", kind: "foot", at: (5, 3)),
            (name: "C", side: "Blue", kind: "foot", at: (5, 5)), (name: "X", side: "Red", kind: "foot", at: (5, 4))])"#
    ))
}

const PIKES: &str = r#"(name: "Pikes", combat: "fight", melee: true, range: 5, dice: 3, hits_on: 1)"#;
const TABLE: &str = r#"combine: true, roll: Table(dice: "2d1", columns: ["1:1", "2:1", "3:1"], rows: ["- - H"]),
    results: [(code: "H", target: (lose: 1))]"#;

fn faces(lines: &[Line]) -> Vec<u8> {
    let dice = lines.iter().flat_map(|line| if let Line::Dice { dice, .. } = line { &dice[..] } else { &[] });
    dice.map(|die| die.face).collect()
}

#[test]
fn every_die_of_every_kind_of_roll_is_shown_until_the_next_action_or_an_undo() {
    let opposed = r#"roll: Opposed(dice: "2d6", doubles: "-", wins: "-", ties: "-", loses: "-", doubled: "-")"#;
    for (combat, words) in [
        ("roll: Pool(sides: 8), strike_back: true", &["Needs 1+", "3 hits", "Saves 4+", "X strikes back: Pikes"][..]),
        (r#"roll: Total(dice: "2d1+1")"#, &["counts 3", "X: 3 lost, strength 6 left."]),
        (TABLE, &["Attack 9 against defence 9: column 1:1", "Result: no effect"]),
        (opposed, &["Attacker", "Defender", " + 9 = "]),
    ] {
        let (mut driver, _folder) = melee(combat, PIKES, "");
        driver.click_cell("4,4");
        driver.click_cell("5,4");
        let Some(LoggedAction::Fire { dice: thrown, .. }) = driver.app().game().log().get(0).cloned() else {
            panic!("no attack was made")
        };
        assert_eq!(faces(&driver.app().get::<LastRolls>().combat), thrown);
        assert!(words.iter().all(|words| driver.shows(words)) && driver.shows(" showing "), "{combat}");

        driver.press(Modifiers::NONE, Key::Enter);
        assert!(!driver.shows(" showing "));
        for _ in 0..2 {
            driver.press(Modifiers::COMMAND, Key::Z);
            assert!(!driver.shows(" showing "));
        }
        driver.press(Modifiers::COMMAND, Key::Y);
        assert_eq!(faces(&driver.app().get::<LastRolls>().combat), thrown);
    }
}

#[test]
fn the_dice_are_not_hidden_by_the_odds_of_a_second_weapon() {
    let (mut driver, _folder) = melee("roll: Pool()", &format!(r#"{PIKES}, (name: "Stones", range: 2)"#), "");
    driver.click_cell("4,4");
    driver.click_cell("5,4");
    assert!(driver.shows("3 hits") && driver.shows("A: Stones at X"));
}

#[test]
fn a_click_goes_through_the_card_of_dice() {
    let (mut driver, _folder) = melee(r#"roll: Total(dice: "1d1")"#, PIKES, "");
    driver.click_cell("4,4");
    driver.click_cell("5,4");
    driver.click("Free move");
    driver.click("d1 showing 1");
    assert!(driver.app().game().narration().last().unwrap().contains("free move"));
}

#[test]
fn the_rolls_for_initiative_and_orders_are_shown() {
    let (mut driver, _folder) = melee(TABLE, PIKES, r#"sequence: (orders: "2d1", initiative: Roll),"#);
    assert!(driver.shows("wins the initiative") && driver.shows("d1 showing 1"));
    driver.press(Modifiers::NONE, Key::Enter);
    assert_eq!(faces(&driver.app().get::<LastRolls>().others), [1, 1]);
}

#[test]
fn those_who_join_an_attack_are_chosen_by_a_key_or_one_by_one() {
    let (mut driver, _folder) = melee(TABLE, PIKES, "");
    driver.click_cell("4,4");
    driver.hover(driver.cell("5,4"));
    assert!(driver.shows("A: Pikes at X") && driver.shows("It can do nothing to X") && driver.shows("bring in B, C"));
    driver.press(Modifiers::NONE, Key::J);
    assert!(driver.shows("A + B + C: Pikes at X") && driver.shows("100% takes losses"));
    driver.click("with B");
    driver.click_cell("5,4");
    assert!(driver.app().game().narration().last().unwrap().starts_with("C joins in. A: Pikes at X, 18 against 9"));
}

#[test]
fn an_attack_that_lacks_the_orders_says_so_and_is_not_made() {
    let (mut driver, _folder) = melee(TABLE, PIKES, "sequence: (orders: 2),");
    driver.click_cell("4,4");
    driver.clicks(&["with B", "with C"]);
    driver.click_cell("5,4");
    assert!(driver.shows("needs 3 orders, with only 2 left") && driver.app().game().log().is_empty());
}

#[test]
fn a_key_changes_the_weapon() {
    let (mut driver, _folder) = melee("roll: Pool()", &format!(r#"{PIKES}, (name: "Stones", range: 2)"#), "");
    driver.click_cell("4,4");
    driver.hover(driver.cell("5,4"));
    assert!(driver.shows("A: Pikes at X") && driver.shows("W: use Stones"));
    driver.press(Modifiers::NONE, Key::W);
    driver.click_cell("5,4");
    assert!(driver.app().game().narration().last().unwrap().starts_with("A: Stones at X"));
}

#[test]
fn the_arc_of_a_melee_weapon_is_its_unwalled_neighbours_whatever_its_range() {
    let wall = r#"borders: [(name: "wall", impassable: true, between: [((4, 4), (3, 4))])],"#;
    let (mut driver, _folder) = melee(TABLE, PIKES, wall);
    driver.click_cell("4,4");
    assert_eq!(lit(&driver, Wash::IN_VIEW), 3);
}

#[test]
fn a_threat_follows_melee_and_the_order_of_the_phases() {
    let threatened = |phases: &str| {
        let table = Table::parse(&format!(
            r#"(board: (tiling: Square, shape: Rect(cols: 9, rows: 1)), sequence: (phases: [{phases}]), units: [
                (name: "A", side: "Blue", at: (8, 0)),
                (name: "X", side: "Red", at: (0, 0), allowance: 2, weapons: [(name: "Pikes", melee: true, range: 5)])])"#
        ))
        .unwrap();
        let cells = game::threat(&table, SideId(0)).unwrap();
        cells.into_iter().map(|cell| table.board().cell(cell).col).max()
    };
    assert_eq!(threatened(""), Some(3));
    assert_eq!(threatened(r#"(name: "Fight", may: [Attack]), (name: "March", may: [Move])"#), Some(1));
    assert_eq!(threatened(r#"(name: "March", may: [Move]), (name: "Charge", may: [Move, Attack])"#), Some(5));
    assert_eq!(threatened(r#"(name: "Fight", may: [Move, Attack], only: ["A"])"#), None);
}
