//! The Play-test mode.

use super::driver::{Driver, PANEL_WIDTH};
use super::probe::{Probe, wait_for};
use crate::app::board::BoardScene;
use crate::app::session::{EditScenario, FileRequest, Files, Focus, GameHistory, Intent, Mode, PlayAction};
use crate::draw::palette;
use crate::edit::Edit;
use crate::game::{Action, Game, Table};
use crate::grid::TilingKind;
use crate::rules::SideId;
use crate::scenario::SAMPLES;
use bevy::prelude::State;
use bevy_egui::egui::{self, Event, Key, Modifiers, accesskit::Role};
use tempfile::TempDir;

/// Whatever the bots do, Blue wins by the hill's point, and nothing comes into range.
const STAND_OFF: &str = r#"(
    board: (tiling: Square, shape: Rect(cols: 8, rows: 4)),
    units: [
        (name: "Keep", side: "Blue", at: (0, 0), allowance: 0, weapons: [(name: "Bow", range: 1)]),
        (name: "Camp", side: "Red", at: (7, 3), allowance: 0),
        (name: "Scout", side: "Red", at: (7, 0), allowance: 1),
    ],
    victory: (turns: 2, ties_to: "Red", goals: [Hold(name: "Hill", cells: [(0, 0)])]),
)"#;

/// Blue shoots first, and better.
const DUEL: &str = r#"(
    board: (tiling: Square, shape: Rect(cols: 2, rows: 1)),
    units: [
        (name: "Hawk", side: "Blue", at: (0, 0), allowance: 0, weapons: [(name: "Gun", range: 1, hits_on: 3)]),
        (name: "Crow", side: "Red", at: (1, 0), allowance: 0, weapons: [(name: "Gun", range: 1, hits_on: 4)]),
    ],
)"#;

fn testing(scenario: &str, games: &str) -> (Driver, TempDir) {
    let (mut driver, folder) = Driver::with_text(scenario);
    if driver.shows("Opened, with warnings") {
        driver.press(Modifiers::NONE, Key::Escape);
    }
    driver.click("Play-test");
    choose(&mut driver, "Games", games);
    (driver, folder)
}

fn choose(driver: &mut Driver, row: &str, choice: &str) {
    driver.click_beside(row, &[Role::ComboBox]);
    driver.click(choice);
}

fn run(driver: &mut Driver) {
    driver.click("Run the play-test");
    driver.settle();
}

fn mode(driver: &Driver) -> Mode {
    *driver.app().get::<State<Mode>>().get()
}

fn on_board(driver: &Driver) -> &Table {
    &driver.app().get::<BoardScene>().table
}

fn describe(driver: &mut Driver) {
    let edit = Edit::About { name: "Changed".to_owned(), description: String::new() };
    driver.send(EditScenario { edit, gesture: None });
}

#[test]
fn the_answer_comes_first_and_says_when_the_scenario_has_changed() {
    let (mut driver, _folder) = testing(STAND_OFF, "30");
    run(&mut driver);
    assert!(driver.shows("Blue wins 100% (89 to 100).") && driver.shows("not people: 30 games"));
    assert!(driver.find("Blue wins 100% (89 to 100).").y < driver.find("100% (89 to 100)").y);
    assert!(driver.shows("2 on average") && driver.shows("Score by turn"));
    driver.click("Never used");
    assert!(driver.shows("Ground never entered") && driver.shows("never moved or attacked: Keep"));
    driver.click("Units");
    assert!(driver.shows("Scout") && driver.shows("Survives") && !driver.shows("has changed"));

    describe(&mut driver);
    assert!(driver.shows("The scenario has changed since"));
    driver.click("Undo");
    assert!(!driver.shows("has changed"));
    describe(&mut driver);
    driver.click("Run it again");
    assert!(!driver.shows("has changed"));
}

#[test]
fn a_value_is_compared_with_no_typing() {
    let (mut driver, _folder) = testing(STAND_OFF, "30");
    choose(&mut driver, "Compare", "A value");
    choose(&mut driver, "Value", "Hill points");
    choose(&mut driver, "Against", "0");
    driver.press(Modifiers::NONE, Key::Escape);
    run(&mut driver);
    assert!(driver.shows("With Hill points 1, Blue wins 100%"));
    assert!(driver.shows("With Hill points 0 that falls by 100 points"));
    assert!(driver.shows("With Hill points 2 that does not change"));
    assert!(driver.panel_extent() < PANEL_WIDTH);

    choose(&mut driver, "Of", "Scout");
    run(&mut driver);
    assert!(driver.shows("With allowance 2 for Scout that does not change"));
}

#[test]
fn a_choice_that_the_scenario_has_lost_is_let_go() {
    let (mut driver, _folder) = testing(STAND_OFF, "30");
    choose(&mut driver, "Compare", "A value");
    choose(&mut driver, "Of", "Scout");
    let scout = on_board(&driver).find_unit("Scout").unwrap();
    driver.send(EditScenario { edit: Edit::RemoveUnits(vec![scout]), gesture: None });
    assert!(driver.shows("Tick a value to compare with."));
}

#[test]
fn a_renamed_side_keeps_its_bot() {
    let (mut driver, _folder) = testing(DUEL, "30");
    choose(&mut driver, "Red", "Random bot");
    let edit = Edit::RenameSide(SideId(1), "Crows".to_owned(), palette::INK);
    driver.send(EditScenario { edit, gesture: None });
    run(&mut driver);
    assert!(driver.shows("Crows") && driver.shows("random"));
}

#[test]
fn rules_and_files_are_compared_with_the_scenario_and_a_bad_file_is_named() {
    let (mut driver, _folder) = testing(STAND_OFF, "30");
    choose(&mut driver, "Compare", "Movement rules");
    run(&mut driver);
    assert!(driver.shows("Under “Diagonals cost 1.5”, Blue wins 100%") && driver.shows("that does not change"));

    let rival = driver.folder.path().join("flat.ron");
    std::fs::write(&rival, STAND_OFF.replace("[(0, 0)])", "[(0, 0)], points: 0)")).unwrap();
    choose(&mut driver, "Compare", "Other files");
    driver.click("Add files…");
    driver.click_containing("flat.ron");
    driver.click_containing("🗀  Open");
    run(&mut driver);
    assert!(driver.shows("In flat that falls by 100 points"));
    std::fs::write(&rival, "(board: 3)").unwrap();
    run(&mut driver);
    assert!(driver.shows("flat.ron:1") && driver.shows("In flat that falls"));
}

#[test]
fn heat_maps_of_two_grids_have_a_difference_and_figures_under_the_pointer() {
    let (mut driver, _folder) = testing(DUEL, "30");
    choose(&mut driver, "Compare", "Grids");
    run(&mut driver);
    assert!(driver.shows("On squares, Blue wins") && driver.shows("On hexes with flat tops"));
    driver.clicks(&["Heat maps", "Where they fall"]);
    assert!(
        driver.shows("The difference") && driver.shows("Strength lost in a cell") && driver.shows("that it overlaps")
    );
    driver.hover(driver.find("Squares") + egui::vec2(40.0, 70.0));
    assert!(driver.shows("Strength lost here: 0."));
    driver.click_at(driver.find("The difference") + egui::vec2(40.0, 70.0));
    assert!(driver.shows("Click the map to see them all.") && !driver.shows("Strength lost in a cell"));
}

#[test]
fn a_game_on_another_grid_is_stepped_through_and_nothing_of_the_designers_is_lost() {
    let (mut driver, _folder) = testing(STAND_OFF, "30");
    driver.send(PlayAction { action: Action::EndTurn, gesture: None });
    driver.send(PlayAction { action: Action::EndTurn, gesture: None });
    driver.clicks(&["Play", "◀", "Play-test"]);
    let own = driver.app().game().to_ron().unwrap();
    choose(&mut driver, "Compare", "Grids");
    run(&mut driver);

    driver.click("Watch a typical game");
    assert!(mode(&driver) == Mode::Review && driver.shows("of the play-test (Hexes, flat tops)"));
    assert_eq!(on_board(&driver).scenario().board.tiling, Some(TilingKind::HexFlat));
    driver.press(Modifiers::NONE, Key::ArrowDown);
    assert_eq!((on_board(&driver).turn(), on_board(&driver).side_to_move()), (1, "Red"));
    for key in [Key::Z, Key::Y, Key::Z] {
        driver.press(Modifiers::COMMAND, key);
    }
    driver.press(Modifiers::NONE, Key::Enter);
    driver.click("▶|");
    assert!(on_board(&driver).winner() == Some("Blue") && !driver.shows("Play again"));

    driver.click("Back to the play-test");
    assert!(mode(&driver) == Mode::Playtest && driver.shows("On squares, Blue wins 100%"));
    assert_eq!(driver.app().game().to_ron().unwrap(), own);
    assert_eq!(driver.app().get::<Focus>().log_step, Some(1));
    assert!(driver.app().get::<GameHistory>().can_undo());
}

#[test]
fn a_win_for_either_side_can_be_watched_and_opening_other_work_ends_that() {
    let (mut driver, _folder) = testing(DUEL, "100");
    run(&mut driver);
    driver.clicks(&["Watch a win", "▶|"]);
    assert!(driver.shows("A win for Red") && on_board(&driver).winner() == Some("Red"));
    assert!(!driver.app().get::<Files>().is_unsaved(driver.app().game()));
    driver.send(FileRequest::Want(Intent::Sample(SAMPLES[0])));
    assert!(mode(&driver) == Mode::Playtest && driver.shows("Let the computer play your game"));
    assert_eq!(on_board(&driver).scenario(), driver.app().game().set_up().scenario());
}

#[test]
fn a_watched_game_is_saved_whole_and_the_designers_files_stay_theirs() {
    let (mut driver, _folder) = testing(STAND_OFF, "30");
    choose(&mut driver, "Compare", "Grids");
    run(&mut driver);
    driver.clicks(&["Watch a typical game", "▶", "Save it…"]);
    driver.press(Modifiers::NONE, Key::Enter);
    let saved = Game::parse(&String::from_utf8(driver.wait_for_file("s-playtest-game.ron")).unwrap()).unwrap();
    assert_eq!(saved.now().winner(), Some("Blue"));
    assert_eq!(saved.set_up().scenario().board.tiling, Some(TilingKind::HexFlat));
    let files = driver.app().get::<Files>();
    assert!(mode(&driver) == Mode::Review && files.game.path.is_none() && !files.is_unsaved(driver.app().game()));
}

#[test]
fn a_watched_game_is_played_on_from_the_step_shown_and_undo_brings_the_designers_back() {
    let (mut driver, _folder) = testing(STAND_OFF, "30");
    driver.send(PlayAction { action: Action::Roll { count: 1, sides: 6 }, gesture: None });
    let own = driver.app().game().to_ron().unwrap();
    run(&mut driver);
    driver.click("Watch a typical game");
    driver.press(Modifiers::NONE, Key::ArrowDown);
    let shown = on_board(&driver).clone();
    driver.click("Play on from here");
    assert!(mode(&driver) == Mode::Play && driver.app().game().now().state() == shown.state());
    assert!(driver.shows("This is now your game"));
    assert!(!driver.app().get::<Files>().is_scenario_unsaved(driver.app().game()));
    driver.click("End turn");
    assert_eq!(on_board(&driver).turn(), 2);
    driver.clicks(&["Undo", "Undo", "Play-test"]);
    assert_eq!(driver.app().game().to_ron().unwrap(), own);
    assert!(driver.shows("Blue wins 100%") && !driver.shows("has changed"));
}

#[test]
fn a_variant_is_played_on_as_new_work_once_the_old_is_let_go() {
    let (mut driver, _folder) = testing(STAND_OFF, "30");
    describe(&mut driver);
    choose(&mut driver, "Compare", "Grids");
    run(&mut driver);
    driver.clicks(&["Watch a typical game", "▶", "Play on from here", "Cancel"]);
    assert!(mode(&driver) == Mode::Review && driver.scenario().board.tiling == Some(TilingKind::Square));
    driver.clicks(&["Play on from here", "Don't save"]);
    assert!(mode(&driver) == Mode::Play && driver.scenario().board.tiling == Some(TilingKind::HexFlat));
    assert!(driver.app().game().log().len() == 1 && driver.app().get::<Files>().path().is_none());
    driver.click("Play-test");
    assert!(driver.shows("On squares, Blue wins 100%") && driver.shows("The scenario has changed"));
}

#[test]
fn results_come_in_while_it_runs_and_stop_keeps_them() {
    let (mut driver, _folder) = testing(&STAND_OFF.replace("turns: 2", "turns: 500"), "100,000");
    let click = |driver: &mut Driver, label: &str| {
        let at = driver.find(label);
        for event in [Event::PointerMoved(at), Driver::button(at, true), Driver::button(at, false)] {
            driver.frame(|_, input| input.events.push(event));
        }
    };
    click(&mut driver, "Run the play-test");
    wait_for("the first results", || {
        driver.frame(|_, _| {});
        driver.shows("So far, and still changing") && driver.shows("Blue wins 100%")
    });
    click(&mut driver, "Stop");
    driver.settle();
    assert!(driver.shows("Stopped after") && driver.shows("Blue wins 100%") && driver.shows("Run the play-test"));

    click(&mut driver, "Balance");
    wait_for("the search", || {
        driver.frame(|_, _| {});
        driver.shows("Trying small changes")
    });
    click(&mut driver, "Stop");
    driver.settle();
    assert!(driver.shows("Stopped after") && driver.shows("Blue wins 100%"));
}

#[test]
fn a_balancing_change_is_one_edit_that_undo_takes_back() {
    let (mut driver, _folder) = testing(DUEL, "300");
    let before = driver.scenario().clone();
    driver.click("Balance");
    assert!(driver.shows("of the decided games") && driver.shows("As it is"));
    assert!(driver.shows(": Gun hits on ") && !driver.shows("hits_on"));
    driver.click("Apply");
    assert!(*driver.scenario() != before && driver.shows("Applied") && driver.shows("The change is made"));
    let changed = driver.scenario().clone();
    driver.click("Apply");
    assert_eq!(*driver.scenario(), changed);
    driver.click("Undo");
    assert!(*driver.scenario() == before && !driver.shows("Applied") && !driver.app().get::<GameHistory>().can_undo());
}

#[test]
fn the_report_is_written_as_a_pdf() {
    let (mut driver, _folder) = testing(DUEL, "30");
    run(&mut driver);
    driver.click("Write the report…");
    driver.press(Modifiers::NONE, Key::Enter);
    assert!(driver.wait_for_file("s-playtest.pdf").starts_with(b"%PDF"));
}

#[test]
fn a_scenario_with_no_units_says_why_it_cannot_be_played() {
    let (mut driver, _folder) = testing("(board: (tiling: Square, shape: Rect(cols: 3, rows: 3)))", "30");
    assert!(driver.shows("There are no units yet."));
    driver.click("Balance");
    assert!(driver.shows("Balancing needs two sides"));
}
