//! The forms, typed in as a person types.

use super::driver::Driver;
use super::probe::Probe;
use super::probe::headless;
use crate::app::session::{FileRequest, Files, Focus, Saving, SetFocus};
use crate::edit::Edit;
use crate::game::Action;
use crate::rules::{Cost, UnitId};
use crate::scenario::Unit;
use bevy_egui::egui::{Event, Key, Modifiers};
use tempfile::TempDir;

const TEXT: &str = r#"(
    board: (tiling: Square, shape: Rect(cols: 8, rows: 6)),
    terrain: [(name: "woods", symbol: 'w')],
    map: ["........", "........", "........", "........", "........", ".......w"],
    units: [
        (name: "Foot", side: "Blue", at: (0, 0), allowance: 3, strength: 5, weapons: [(name: "Gun", range: 7, dice: 2)]),
        (name: "Foot 2", side: "Blue", at: (0, 2), allowance: 4, strength: 6, weapons: [(name: "Gun", range: 8, dice: 3)]),
        (name: "Horse", side: "Blue", at: (0, 4), allowance: 9, strength: 7),
        (name: "Foe", side: "Red", at: (7, 0)),
    ],
)"#;

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("s.ron"), TEXT).unwrap();
    folder
}

fn drive(folder: &TempDir) -> Driver {
    Driver::new(folder.path().join("s.ron").to_str().unwrap())
}

fn values<T>(driver: &Driver, value: impl Fn(&Unit) -> T) -> Vec<T> {
    driver.scenario().units.iter().map(value).collect()
}

/// Empties the field that shows `old`, and types one letter after another.
fn spell(driver: &mut Driver, old: &str, new: &str) {
    driver.click_field(old);
    driver.press(Modifiers::COMMAND, Key::A);
    driver.press(Modifiers::NONE, Key::Backspace);
    for letter in new.chars() {
        driver.input(vec![Event::Text(letter.to_string())], &[]);
    }
}

#[test]
fn a_unit_that_has_moved_is_renamed_through_an_empty_name_and_another_units() {
    let folder = folder();
    let mut driver = drive(&folder);
    driver.click_cell("0,4");
    driver.click_cell("2,4");
    driver.clicks(&["Build", "Select"]);
    spell(&mut driver, "Horse", "Foot guards");
    assert!(driver.app().game().words(0).starts_with("Foot guards: move"));
    driver.click("Undo");
    assert_eq!(driver.scenario().units[2].name, "Horse");
}

#[test]
fn a_field_keeps_the_keyboard_when_its_edit_ends_the_game() {
    let folder = folder();
    let mut driver = drive(&folder);
    driver.click_cell("0,4");
    driver.click_cell("4,4");
    driver.clicks(&["Build", "Select"]);
    spell(&mut driver, "9", "12");
    assert!(driver.scenario().units[2].allowance == Some(Cost::whole(12)) && driver.app().game().log().len() == 1);
}

#[test]
fn the_place_tool_keeps_its_side_under_a_new_name() {
    let folder = folder();
    let mut driver = drive(&folder);
    driver.click_cell("0,0");
    driver.clicks(&["Build", "Sides"]);
    spell(&mut driver, "Blue", "Redcoats");
    driver.clicks(&["Tools", "Place unit"]);
    driver.click_cell("4,3");
    assert_eq!(values(&driver, |unit| unit.side.clone()), ["Redcoats", "Redcoats", "Redcoats", "Red", "Redcoats"]);
    assert!(!driver.shows("Blue") && driver.shows("Green"));
}

#[test]
fn the_brush_keeps_its_terrain_under_a_new_name_and_the_terrain_its_look() {
    let folder = folder();
    let mut driver = drive(&folder);
    driver.clicks(&["Build", "This terrain's values"]);
    spell(&mut driver, "woods", "hills of Arden");
    driver.click_cell("6,5");
    let [terrain] = &driver.scenario().terrain[..] else { panic!("there is still one terrain") };
    assert_eq!((terrain.name.as_str(), terrain.pattern), ("hills of Arden", Some(crate::rules::Pattern::Trees)));
    assert_eq!(&*driver.scenario().map[5], "......ww");
}

#[test]
fn two_allowances_typed_in_play_are_two_actions() {
    let folder = folder();
    let mut driver = drive(&folder);
    driver.click_cell("0,0");
    spell(&mut driver, "3", "11");
    driver.click_cell("0,2");
    spell(&mut driver, "4", "12");
    let words: Vec<String> = driver.app().game().narration().collect();
    assert_eq!(words, ["Foot: allowance now 11.", "Foot 2: allowance now 12."]);
}

#[test]
fn a_form_changes_one_value_on_every_selected_unit() {
    let folder = folder();
    let mut driver = drive(&folder);
    driver.send(SetFocus(Focus { selection: [0, 1, 2].map(UnitId).to_vec(), ..Focus::default() }));
    spell(&mut driver, "3", "10");
    assert_eq!(driver.app().game().log().len(), 3);
    driver.clicks(&["Undo", "Build", "Select"]);
    assert!(driver.app().game().log().is_empty());

    spell(&mut driver, "3", "2");
    assert_eq!(values(&driver, |unit| unit.allowance.unwrap_or_default()), [2, 2, 2, 0].map(Cost::whole));
    assert_eq!(values(&driver, |unit| unit.strength.unwrap_or(1)), [5, 6, 7, 1]);
    driver.click("all");
    assert_eq!(values(&driver, |unit| unit.strength.unwrap_or(1)), [5, 5, 5, 1]);
    driver.click("Its weapons");
    spell(&mut driver, "7", "6");
    let guns = values(&driver, |unit| unit.weapons.iter().flatten().next().map(|gun| (gun.range, gun.dice)));
    assert_eq!(guns, [Some((Cost::whole(6), 2)), Some((Cost::whole(6), 3)), None, None]);
    driver.scroll_to("Copy");
    driver.click("Copy");
    assert_eq!(driver.app().get::<Focus>().selection, [4, 5, 6].map(UnitId));
}

#[test]
fn the_selection_stays_on_its_unit_when_an_earlier_one_is_deleted() {
    let folder = folder();
    let mut app = headless(folder.path().join("s.ron"), None);
    app.select(2);
    app.edit(Edit::RemoveUnits(vec![UnitId(0)]));
    assert_eq!(app.get::<Focus>().selection, [UnitId(1)]);
}

#[test]
fn a_saved_game_is_still_the_same_game_after_a_rename() {
    let folder = folder();
    let mut app = headless(folder.path().join("s.ron"), None);
    let foot = app.game().set_up().find_unit("Foot").unwrap();
    app.play(Action::SetAllowance(foot, Cost::ONE));
    app.send(FileRequest::AskName(Saving::Game));
    app.send(FileRequest::Named(Some(folder.path().join("g.ron"))));
    let unit = Unit { name: "Guards".into(), ..app.game().set_up().unit(UnitId(0)).clone() };
    app.edit(Edit::ChangeUnit(UnitId(0), unit));
    app.send(FileRequest::Save);
    assert!(app.get::<Files>().question.is_none() && !app.get::<Files>().is_unsaved(app.game()));
}

#[test]
fn a_key_that_ends_the_typing_does_not_reach_the_board() {
    let folder = folder();
    let mut driver = drive(&folder);
    driver.click_cell("0,0");
    for (old, new, key) in [("3", "5", Key::Enter), ("5", "6", Key::Escape)] {
        spell(&mut driver, old, new);
        driver.press(Modifiers::NONE, key);
        assert!(driver.shows("Turn 1 · Blue") && driver.shows("strength 5/5"), "{key:?}");
    }
    driver.press(Modifiers::NONE, Key::Enter);
    assert!(driver.shows("Turn 1 · Red"));
}

#[test]
fn every_picker_that_saves_takes_a_name_at_once() {
    let folder = folder();
    for (labels, typed, name) in [
        (["Print…", "Export…"], "mine", "mine.pdf"),
        (["Rule lab", "Export…"], "mine.pdf", "mine.pdf"),
        (["File", "Save scenario as… Ctrl+Shift+S"], "mine", "mine.ron"),
    ] {
        let mut driver = drive(&folder);
        driver.clicks(&labels);
        driver.input(vec![Event::Text(typed.to_owned())], &[]);
        driver.press(Modifiers::NONE, Key::Enter);
        assert!(!driver.wait_for_file(name).is_empty());
    }
}

#[test]
fn a_click_on_one_of_several_selected_units_selects_it_alone() {
    let folder = folder();
    let mut driver = drive(&folder);
    let unit = Unit { name: "Foot Guards of the Royal Household".into(), ..driver.scenario().units[0].clone() };
    driver.send(crate::app::session::EditScenario { edit: Edit::ChangeUnit(UnitId(0), unit), gesture: None });
    for (cell, unit) in [("0,0", 0), ("0,4", 2)] {
        driver.send(SetFocus(Focus { selection: [0, 1, 2].map(UnitId).to_vec(), ..Focus::default() }));
        assert!(driver.right_edge("strength 5/5") < 288.0, "a long name leaves room for the strength");
        driver.click_cell(cell);
        assert_eq!(driver.app().get::<Focus>().selection, [UnitId(unit)]);
    }
}

#[test]
fn a_new_unit_faces_along_a_wide_board_or_else_the_enemy() {
    let mut driver = Driver::new("hex-battle");
    driver.clicks(&["New board…", "Create", "Place unit"]);
    driver.click_cell("1,0");
    driver.click_cell("11,8");
    driver.click("Red");
    driver.click_cell("11,4");
    assert_eq!(values(&driver, |unit| unit.facing.unwrap().degrees().round()), [90.0, 270.0, 180.0]);
}
