//! Combats, modifiers, retreats and weapons, written in the window alone.

use super::driver::{Driver, PANEL_WIDTH};
use crate::format::one_line;
use crate::rules::BlockedRetreat;
use bevy_egui::egui::{Event, Key, Modifiers, accesskit::Role};
use tempfile::TempDir;

const ASSAULT: &str = r#"combat: [(name: "assault", roll: Table(dice: "1d2", columns: ["1:1", "2:1"], rows: ["AR -", "- DR"]),
    results: [(code: "AR", attacker: (retreat: 1)), (code: "DR", target: (retreat: 1))])],"#;

fn combat_page(rules: &str) -> (Driver, TempDir) {
    let (mut driver, folder) = Driver::with_text(&format!(
        r#"(board: (tiling: Square, shape: Rect(cols: 6, rows: 4)), terrain: [(name: "town", symbol: 't')], {rules}
        kinds: [(name: "foot", strength: 4, weapons: [(name: "Pikes")])],
        units: [(name: "A", side: "Blue", kind: "foot", at: (1, 1)), (name: "X", side: "Red", kind: "foot", at: (2, 1))])"#
    ));
    if driver.shows("no weapon uses it") {
        driver.click("OK");
    }
    driver.clicks(&["Build", "Combat"]);
    (driver, folder)
}

/// A list of ticks stays open until it is dismissed.
fn tick(driver: &mut Driver, list: &str, names: &[&str]) {
    driver.click(list);
    driver.clicks(names);
    driver.press(Modifiers::NONE, Key::Escape);
}

fn combats(driver: &Driver) -> String {
    one_line(&driver.scenario().combat)
}

#[test]
fn a_table_is_pasted_given_to_a_weapon_and_undone() {
    for paste in [Event::Paste, Event::Text] {
        let (mut driver, _folder) = combat_page("");
        driver.clicks(&["Add a combat…", "A results table"]);
        driver.input(vec![paste("Die\t1-1\t3-1\n1\tAE\tDR\n2\t\tRout".to_owned())], &[]);
        assert!(driver.shows("The dice become 1d2"));
        driver.click("Use this table");
        assert!(driver.shows("A new code.") && driver.shows("50%"));
        driver.clicks(&["Rout: the target is pinned", "Add it"]);
        tick(&mut driver, "No weapon", &["Pikes"]);
        assert_eq!(
            combats(&driver),
            r#"[(name: "assault", roll: Table(by: Odds, dice: "1d2", columns: ["1:1", "3:1"], rows: ["AE   DR", "-    Rout"]), "#
                .to_owned()
                + r#"results: [(code: "AE", attacker: (destroy: true)), (code: "DR", target: (retreat: 1), attacker: (advance: true)), "#
                + r#"(code: "Rout", target: (pin: true))])]"#
        );
        assert!(driver.scenario().kinds[0].weapons[0].uses("assault") && driver.panel_extent() < PANEL_WIDTH);
        driver.press(Modifiers::COMMAND, Key::Z);
        driver.press(Modifiers::COMMAND, Key::Z);
        assert_eq!(combats(&driver), "[]");
    }
}

#[test]
fn a_mistake_in_a_table_is_told_in_place_and_loses_nothing() {
    let (mut driver, _folder) = combat_page(ASSAULT);
    driver.click("Change…");
    driver.retype("Roll 2 at 1:1", "EX");
    driver.retype("Heading 2", "1:3");
    driver.click("Apply");
    driver.press(Modifiers::NONE, Key::Escape);
    assert!(driver.shows("“1:3” is no better than “1:1”") && !combats(&driver).contains("EX"));
    driver.retype("Heading 2", "3:1");
    driver.click_field("DR");
    driver.press(Modifiers::COMMAND, Key::A);
    driver.input(vec![Event::Text("AR".to_owned())], &[]);
    assert!(driver.shows("Another result is called “AR”"));
    driver.input(vec![Event::Text("2".to_owned())], &[]);
    driver.clicks(&["Add a last column", "Add a row", "Apply"]);
    let table = r#"columns: ["1:1", "3:1", "4:1"], rows: ["AR  -   -", "EX  AR2 -", "-   -   -"]"#;
    assert!(combats(&driver).contains(table), "{}", combats(&driver));
    assert!(driver.shows("No change to the attacker's roll"), "a row beyond the dice brings a modifier to fill in");
    driver.click("Delete");
    assert!(driver.shows("the last rows of") && driver.scenario().modifiers.len() == 1);
}

#[test]
fn the_other_kinds_of_roll_are_written_by_clicking() {
    let (mut driver, _folder) = combat_page("");
    driver.clicks(&["Add a combat…", "Dice that hit", "The target strikes back"]);
    tick(&mut driver, "No face", &["2", "1"]);
    assert!(driver.shows("Each that shows 1 or 2 makes it retreat"));
    driver.clicks(&["Add it", "Copy", "Dice that hit", "A roll of losses", "Add it"]);
    driver.clicks(&["Add a combat…", "Opposed rolls", "No effect", "DR", "Add it"]);
    let all = combats(&driver);
    for part in [
        r#"(name: "volley", roll: Pool(sides: 6, retreats_on: [1, 2]), strike_back: true)"#,
        r#"(name: "volley 2", roll: Total(dice: "1d6"), strike_back: true)"#,
        r#"wins: "DR", ties: "DR""#,
    ] {
        assert!(all.contains(part), "{part} is not in {all}");
    }
}

#[test]
fn a_modifier_is_picked_from_lists_and_read_back() {
    let (mut driver, _folder) = combat_page("");
    driver.clicks(&["Add a modifier…", "Flank"]);
    assert!(driver.shows("+1 die against a flank or rear."));
    driver.clicks(&["Add an exception…", "Target is in…", "Add it"]);
    assert!(driver.shows("Pick something for “Target is in”") && driver.scenario().modifiers.is_empty());
    tick(&mut driver, "Pick…", &["town"]);
    driver.clicks(&["The number of dice", "The target's losses", "−", "Double", "Add it"]);
    assert!(driver.shows("Losses doubled when attacked in the flank or rear, except for a unit in town."));
    driver.clicks(&["Change…", "Remove “Attack is on”", "Add a condition…", "Attacker moved…"]);
    driver.clicks(&["The target's losses", "Forbids the attack", "Apply"]);
    assert_eq!(
        one_line(&driver.scenario().modifiers),
        r#"[(name: "flank", when: (moved: true), unless: (target_in: ["town"]), forbid: true)]"#
    );
    driver.click("Delete");
    assert!(driver.scenario().modifiers.is_empty());
}

#[test]
fn retreats_are_made_harsher() {
    let (mut driver, _folder) = combat_page("");
    driver.clicks(&["Retreats", "Loses 1 for each step", "Is destroyed", "May retreat into enemy zones"]);
    let retreat = driver.scenario().rules.retreat;
    assert!(retreat.blocked == BlockedRetreat::Destroy && !retreat.into_zones);
    assert!(driver.shows("If it cannot take every step, it is destroyed."));
}

#[test]
fn a_weapon_shows_only_the_fields_that_its_combat_uses() {
    let (mut driver, _folder) = combat_page(ASSAULT);
    driver.clicks(&["Unit types", "Weapons", "Dice per strength"]);
    assert!(driver.shows("1 die for each point of strength") && !driver.shows("as strength"));
    assert!(driver.panel_extent() < PANEL_WIDTH);
    driver.click_beside("Resolved by", &[Role::ComboBox]);
    driver.clicks(&["assault", "Melee"]);
    driver.fill_in("Attack", "6");
    assert!(driver.shows("Attacks a neighbour with an attack of 6") && !driver.shows("Dice, hits on"));
    driver.clicks(&["Combat", "Delete…", "Use plain shots instead"]);
    assert_eq!((driver.scenario().combat.len(), &driver.scenario().kinds[0].weapons[0].combat), (0, &None));
}

#[test]
fn results_that_a_pasted_table_leaves_unused_go_last_and_can_all_be_removed() {
    let (mut driver, _folder) = combat_page(&ASSAULT.replace("target: (retreat: 1)", "target: (retreat: 3)"));
    driver.click("Change…");
    driver.input(vec![Event::Paste("Die\t1-1\t3-1\n1\tAE\tDr\n2\tDr\tDr".to_owned())], &[]);
    driver.click("Use this table");
    assert!(driver.shows("Unused") && driver.find("Dr: the target is pinned").y < driver.find("Remove AR").y);
    driver.clicks(&["Remove the 2 unused", "Apply"]);
    let results = driver.scenario().combat[0].results.iter();
    let retreats: Vec<_> = results.map(|result| (result.code.as_str(), result.target.retreat)).collect();
    assert_eq!(retreats, [("AE", 0), ("Dr", 3)], "Dr keeps the meaning that it took from DR");
}

#[test]
fn a_weapon_that_uses_none_of_the_combats_is_pointed_out() {
    let (mut driver, _folder) = combat_page(ASSAULT);
    assert!(driver.shows("by none of your combats: Pikes."));
    tick(&mut driver, "No weapon", &["Pikes"]);
    assert!(!driver.shows("by none of your combats"));
    driver.clicks(&["Tools", "Place unit", "Armour"]);
    assert!(driver.shows("by none of your combats: Main gun."));
    assert!(!combat_page("").0.shows("by none of your combats"));
}

#[test]
fn a_long_name_of_a_combat_has_a_line_of_its_own() {
    for (name, is_above) in [("assault", false), ("bombardment", true)] {
        let (driver, _folder) = combat_page(&ASSAULT.replace("assault", name));
        assert_eq!(driver.find(name).y < driver.find("Change…").y - 5.0, is_above, "{name}");
    }
}

#[test]
fn a_modifier_that_no_roll_has_a_use_for_is_warned_of_in_the_words_of_the_forms() {
    let (mut driver, _folder) = Driver::with_text(
        r#"(board: (tiling: Square, shape: Rect(cols: 3, rows: 3)), modifiers: [(name: "luck", on: Column, add: 1)],
        units: [(name: "A", side: "Blue", at: (1, 1), weapons: [(name: "Pikes")])])"#,
    );
    driver.clicks(&["OK", "Build", "Combat"]);
    assert!(driver.shows("no weapon's kind of roll has “Column”"));
}
