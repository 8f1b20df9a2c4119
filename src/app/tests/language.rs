//! The window uses a player's words, not those of the file or of the program.

use super::driver::Driver;
use crate::app::ui::as_in_forms;
use crate::rules::CountingRule;
use bevy_egui::egui::{Key, Modifiers};
use std::path::Path;

/// A word such as `BackHatch`, `first_to`, `U8`, `XXYY`, `edges-only` or `--dpi`, or a cell by its column.
fn jargon_in(text: &str) -> Option<&str> {
    const WORDS: [&str; 12] = ["u8", "u16", "u32", "i32", "i64", "f32", "f64", "usize", "xxyy", "col", "nan", "ron"];
    let is_jargon = |word: &&str| {
        let is_camel_case = word.chars().zip(word.chars().skip(1)).any(|(a, b)| a.is_lowercase() && b.is_uppercase());
        is_camel_case
            || word.contains(['_', '`'])
            || word.starts_with("--")
            || (word.contains('-') && CountingRule::built_in().iter().any(|rule| rule.name == *word))
            || WORDS.contains(&word.to_lowercase().as_str())
    };
    let words = text.split_whitespace().filter(|word| !word.contains(['/', '\\']) && !word.ends_with(".ron"));
    words.map(|word| word.trim_matches(|c: char| "“”\"'().,:;".contains(c))).find(is_jargon)
}

fn read(driver: &Driver, page: &str) {
    for text in driver.texts() {
        assert_eq!(jargon_in(&text), None, "under {page}: {text}");
        assert!(!text.ends_with(" +") && !text.ends_with(" ×"), "under {page}: {text}");
    }
}

/// With each of its lists open in turn.
fn read_all(driver: &mut Driver, page: &str) {
    read(driver, page);
    for list in driver.lists() {
        driver.click_at(list);
        read(driver, page);
        driver.click_at(list);
    }
}

#[test]
fn jargon_is_known_when_it_is_seen() {
    for text in
        ["BackHatch", "a U8", "0704 (col 6, row 4)", "“first_to”", "XXYY", "edges-only", "or --fit", "the `wind`"]
    {
        assert!(jargon_in(text).is_some(), "{text}");
    }
    assert_eq!(jargon_in("Hexes, flat tops: 1st Line at 0506, in /tmp/aB_c/s.ron"), None);
}

#[test]
fn no_panel_list_or_dialog_has_jargon() {
    let mut driver = Driver::new("river-crossing");
    driver.click_cell("0506");
    driver.hover(driver.cell("0906"));
    read_all(&mut driver, "Play");
    driver.click("Build");
    driver.hover(driver.cell("0906"));
    let tools: [&[&str]; 8] = [
        &["Brush", "woods"],
        &["Height"],
        &["River, wall"],
        &["Ford, bridge"],
        &["Road"],
        &["Objective"],
        &["Place unit"],
        &["Select"],
    ];
    for labels in tools {
        driver.clicks(labels);
        read_all(&mut driver, labels[0]);
    }
    driver.click_cell("0506");
    read_all(&mut driver, "a unit");
    for page in ["Sides", "Unit types", "Rules", "Turns and victory", "Combat", "Rule lab", "Play-test"] {
        driver.click(page);
        read_all(&mut driver, page);
    }
    for dialog in ["New board…", "Print…"] {
        driver.click(dialog);
        read_all(&mut driver, dialog);
        driver.press(Modifiers::NONE, Key::Escape);
    }
}

#[test]
fn the_patterns_are_offered_in_words() {
    let mut driver = Driver::new("river-crossing");
    driver.clicks(&["Build", "Brush", "woods"]);
    if !driver.shows("Pattern") {
        driver.click("This terrain's values");
    }
    driver.scroll_to("Pattern");
    driver.click("By its name");
    assert!(driver.shows("Crossed lines"));
    read(&driver, "Pattern");
}

/// The messages that a form, a move or an export can bring to the window, as they stand in the source.
#[test]
fn every_setting_that_the_engine_names_has_its_label() {
    let sources =
        ["edit/error", "game/movement_warnings", "game/sight_warnings", "game/play_warnings", "game/warnings"];
    let others = ["game/narration/refusals", "regrid/rules", "rules/error", "scenario/checks", "scenario/sight_checks"];
    let compiled =
        ["combats", "goals", "modifiers", "phases", "weapons"].map(|name| format!("scenario/compiled/{name}"));
    let mut count = 0;
    for file in sources.into_iter().chain(others).chain(compiled.iter().map(String::as_str)) {
        let source =
            std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/{file}.rs"))).unwrap();
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        for setting in code.flat_map(|line| line.split('`').skip(1).step_by(2)).filter(|name| !name.contains('{')) {
            assert_eq!(jargon_in(&as_in_forms(&format!("`{setting}`"))), None, "{file}");
            count += 1;
        }
    }
    assert!(count > 50, "{count}");
}

#[test]
fn a_cell_goes_by_its_label_and_by_column_and_row_on_request() {
    let mut driver = Driver::new("square-battle");
    driver.click("Build");
    driver.hover(driver.cell("0705"));
    assert!(driver.shows("0705 · clear") && !driver.shows("in the file"));
    driver.clicks(&["View", "Column and row"]);
    driver.press(Modifiers::NONE, Key::Escape);
    driver.hover(driver.cell("0705"));
    assert!(driver.shows("column 6, row 4"));
}

#[test]
fn a_side_that_cannot_score_has_no_target_and_a_refused_melee_is_not_called_a_shot() {
    let (mut driver, _folder) = Driver::with_text(
        r#"(version: 2, board: (tiling: Square, shape: Rect(cols: 6, rows: 3), labels: A1),
            victory: (turns: 3, first_to: 1, goals: [Exit(cells: ["F1"], side: "Blue")]),
            units: [(name: "Pikes", side: "Blue", at: "A2", allowance: 1, weapons: [(name: "Pikes", melee: true)]),
                    (name: "Watch", side: "Red", at: "E2")])"#,
    );
    assert!(driver.shows("Blue 0/1") && driver.shows("Red defends") && !driver.shows("Red 0"));
    driver.click_cell("A2");
    driver.click_cell("E2");
    assert!(driver.shows("No attack: ") && !driver.shows("No shot"));
}
