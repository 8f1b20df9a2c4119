//! What a save does to the text round what has changed.

use super::{Chance, read, saved, source, tokens::tokens};
use crate::game::{GameFile, LoggedAction};
use crate::scenario::{SAMPLES, Scenario, Unit};

fn edited(text: &str, edit: impl FnOnce(&mut Scenario)) -> String {
    let mut scenario = read(text);
    edit(&mut scenario);
    saved(text, &scenario)
}

/// Checks the text after the fields `before` are saved as the value that `after` has.
fn becomes(before: &str, after: &str) {
    let file = |fields: &str| format!("(\n    board: (),\n    {fields}\n)\n");
    assert_eq!(saved(&file(before), &read::<Scenario>(&file(after))), file(after));
}

#[test]
fn a_deleted_unit_and_a_copied_one_leave_the_others_their_comments() {
    let battle = SAMPLES.iter().find(|sample| sample.name == "square-battle").unwrap().text;
    let number_line = |(line, number): (&str, usize)| format!("{line} // c{number}\n");
    let text: String = battle.lines().zip(0..).map(number_line).collect::<String>().replace("\n // c", "\n\n// c");
    let after = edited(&text, |scenario| {
        let dragoons = scenario.units.iter().find(|unit| unit.name == "Dragoons").unwrap().clone();
        scenario.units.retain(|unit| unit.name != "Fusiliers");
        scenario.units.push(Unit { name: "Dragoons 2".to_owned(), ..dragoons });
    });
    let mut kept: Vec<&str> = text.lines().collect();
    kept.retain(|line| !line.contains("Fusiliers"));
    assert!(after.contains("Dragoons 2"));
    assert_eq!(after.lines().filter(|line| line.is_empty() || line.contains("//")).collect::<Vec<_>>(), kept);
}

const ARMIES: &str = r#"units: [
        // The attackers
        (name: "A", at: (0, 0)),
        (name: "B", at: (1, 0)), // slow

        // Red
        // C holds the bridge.
        (name: "C", side: "Red", at: (2, 0)),
        // Raw recruits
        (name: "D", side: "Red", at: (3, 0)),
    ],"#;

fn without(lines: &[&str]) -> String {
    ARMIES.lines().filter(|line| !lines.iter().any(|gone| line.contains(gone))).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_heading_stays_and_an_items_own_comments_go() {
    becomes(ARMIES, &without(&["\"A\""]));
    becomes(ARMIES, &without(&["\"B\""]));
    becomes(ARMIES, &without(&["\"C\"", "C holds"]));
    becomes(ARMIES, &without(&["\"D\"", "Raw"]));
    becomes(ARMIES, &without(&["name", "C holds", "Raw"]));
}

#[test]
fn items_reordered_in_their_group_stay_under_its_heading() {
    let lines: Vec<&str> = ARMIES.lines().collect();
    becomes(ARMIES, &[0, 1, 3, 2, 4, 5, 8, 9, 6, 7, 10].map(|line| lines[line]).join("\n"));
}

#[test]
fn names_that_are_swapped_or_used_again_do_not_take_comments_with_them() {
    becomes(ARMIES, &ARMIES.replace("\"A\"", "\"X\"").replace("\"B\"", "\"A\"").replace("\"X\"", "\"B\""));
    let newcomer = "    (name: \"B\", at: (7, 7)),\n    ],";
    becomes(ARMIES, &format!("{}{newcomer}", ARMIES.replace("\"B\"", "\"E\"").trim_end_matches("],")));
}

#[test]
fn units_that_change_places_keep_their_own_comments() {
    becomes(ARMIES, &ARMIES.replace("(0, 0)", "(9, 9)").replace("(1, 0)", "(0, 0)").replace("(9, 9)", "(1, 0)"));
    becomes(ARMIES, &without(&["\"A\""]).replace("(1, 0)", "(0, 0)"));
}

#[test]
fn items_that_share_a_line() {
    let road = |cells: &str| format!("roads: [(name: \"lane\", through: [{cells}])],");
    let cells = "(0, 0), /* ford */ (1, 0), (2, 0), // west\n        (3, 0), (4, 0)";
    becomes(&road(cells), &road("/* ford */ (1, 0), (2, 0), // west\n        (4, 0)"));
    becomes(&road(cells), &road("(0, 0), // west\n        (3, 0), (4, 0), (5, 0)"));
    becomes(&road("(0, 0), /* ford */ (1, 0)"), &road("/* ford */ (1, 0), (0, 0)"));
    becomes(&road("(0, 0), /* ford */ (1, 0)"), &road("(0, 5), /* ford */ (1, 5)"));
}

#[test]
fn a_row_of_the_map_keeps_its_comment_whatever_is_painted() {
    let map =
        |rows: [&str; 2]| format!("map: [\n        {:?}, // north\n        {:?}, // south\n    ],", rows[0], rows[1]);
    becomes(&map(["w.", ".."]), &map(["..", "w."]));
}

#[test]
fn comments_outlast_the_fields_and_values_that_they_are_in() {
    becomes(
        "rules: (\n        // as in the book\n        stacking: 2, // two\n        always_one_step: true,\n    ),",
        "rules: (\n        // as in the book\n        // two\n        always_one_step: true,\n    ),",
    );
    becomes(r#"notes: [(at: (1, /* row */ 2), text: "a")],"#, r#"notes: [(at: (1, /* row */ 3), text: "a")],"#);
    becomes(r#"notes: [(at: (1, /* row */ 2), text: "a")],"#, r#"notes: [(at: /* row */ "B3", text: "a")],"#);
}

#[test]
fn a_list_that_is_emptied_goes_unless_it_has_comments() {
    assert_eq!(
        edited("(board: (), sides: [(name: \"A\" /* own */)])", |scenario| scenario.sides.clear()),
        "(board: ())"
    );
    becomes("sides: [ // in turn\n        (name: \"A\"), // own\n    ],", "sides: [ // in turn\n    ],");
}

#[test]
fn log_entries_keep_their_comments_through_a_rename_but_not_an_undo() {
    let game = |unit: &str, last: &str| {
        let first = format!("Move(orders: [(unit: \"{unit}\", to: (1, 0))]), // bold\n    EndTurn, // one");
        format!(
            "(seed: 1, scenario: (board: ()), log: [\n    {first}\n    Move(orders: [(unit: \"{unit}\", to: {last}\n])"
        )
    };
    let before = game("A", "(2, 0))]), // a blunder");
    for after in [game("B", "(2, 0))]), // a blunder"), game("A", "(1, 1))]),")] {
        assert_eq!(saved(&before, &read::<GameFile>(&after)), after);
    }
}

#[test]
fn any_character_in_a_name_or_as_a_symbol_survives_with_the_comments() {
    let text = "// top\n(board: (), name: \"x\", terrain: [(name: \"a\", symbol: 'a')]) // end\n";
    let others = "\u{202f}\u{200b}\u{200e}\u{202e}\u{2028}\u{feff}\u{301}\u{fffd}\u{10ffff}“”‘’😀";
    for c in ('\0'..='\u{ff}').chain(others.chars()) {
        let after = edited(text, |scenario| {
            scenario.name = format!("{c}Old{c}\\{c}'Guard{c}");
            scenario.terrain[0].symbol = Some(c);
        });
        assert!(after.starts_with("// top\n") && after.ends_with("// end\n"), "{c:?}");
    }
}

#[test]
fn a_save_says_when_comments_cannot_be_kept() {
    let scenario: Scenario = read("(board: ())");
    let keeps = |text: &str| source(text).rewritten(&scenario).unwrap().keeps_comments;
    assert!(!keeps("(board: (), /* mine */ fleets: [])") && !keeps("(board: ( // mine"));
    assert!(keeps("(board: (), fleets: \"a//b\")") && keeps(""));
}

#[test]
fn any_scenario_can_be_saved_over_another_with_comments_between_any_tokens() {
    for seed in 0..150 {
        let chance = &mut Chance::new(seed);
        let plain = chance.pick(&SAMPLES).text;
        let mut text = String::from("// top\n");
        for token in tokens(plain) {
            text += &plain[token];
            if chance.one_in(4) {
                text += chance.pick(&[" ", "\n", "\n\n", "/* a */", " // b\n", "\n  // c\n", "/* d\n */ "]);
            }
        }
        let mut new: Scenario = read(if chance.one_in(2) { plain } else { chance.pick(&SAMPLES).text });
        new.units.reverse();
        new.terrain.retain(|_| !chance.one_in(3));
        assert!(saved(&text, &new).starts_with("// top\n"));
    }
}

#[test]
fn a_large_game_with_every_unit_renamed_and_the_order_reversed() {
    let unit = |n: usize| format!("(name: \"U{n}\", at: ({n}, 0)), // unit {n}\n");
    let entry = |n: usize| format!("Move(orders: [(unit: \"U{}\", to: ({n}, 1))]), // entry {n}\n", n % 2000);
    let units: String = (0..2000).map(unit).collect();
    let log: String = (0..20_000).map(entry).collect();
    let text = format!("(seed: 1, scenario: (board: (), units: [\n{units}]), log: [\n{log}])");

    let mut game: GameFile = read(&text.replace("\"U", "\"V"));
    game.scenario.units.reverse();
    game.log.push(LoggedAction::EndTurn);
    let units: String = (0..2000).rev().map(unit).collect();
    let expected = format!("(seed: 1, scenario: (board: (), units: [\n{units}]), log: [\n{log}EndTurn,\n])");
    assert!(saved(&text, &game) == expected.replace("\"U", "\"V"));
}
