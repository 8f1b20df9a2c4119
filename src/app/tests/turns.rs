//! Turns and victory, written in the forms alone.

use super::driver::{Driver, PANEL_WIDTH};
use super::probe::Probe;
use crate::app::session::EditScenario;
use crate::edit::{Edit, ready_rule_sets};
use crate::format::one_line;
use crate::grid::Cell;
use crate::scenario::Goal;
use bevy_egui::egui::{Event, Key, Modifiers, accesskit::Role};
use tempfile::TempDir;

const SKIRMISH: &str = r#"// A skirmish.
Scenario(
    board: (tiling: Square, shape: Rect(cols: 8, rows: 6)),
    kinds: [(name: "horse", allowance: 4, tags: ["mounted"])], // No weapons yet.
    units: [(name: "A", side: "Blue", kind: "horse", at: (0, 0)), (name: "X", side: "Red", at: (7, 5))],
)
"#;

fn on_the_page() -> (Driver, TempDir) {
    let (mut driver, folder) = Driver::with_text(SKIRMISH);
    driver.clicks(&["Build", "Turns and victory"]);
    (driver, folder)
}

fn choose(driver: &mut Driver, row: &str, choice: &str) {
    driver.click_beside(row, &[Role::ComboBox]);
    driver.click(choice);
}

fn goals(driver: &Driver) -> &[Goal] {
    driver.scenario().victory.as_ref().map_or(&[], |victory| &victory.goals)
}

fn undo(driver: &mut Driver) {
    driver.press(Modifiers::COMMAND, Key::Z);
}

#[test]
fn the_order_of_play_is_chosen_and_read_back() {
    let (mut driver, _folder) = on_the_page();
    choose(&mut driver, "Orders", "A fixed number");
    driver.fill_in("Units a turn", "2");
    assert!(driver.shows("Only 2 units of a side may act in a turn."));
    choose(&mut driver, "Orders", "By dice");
    driver.fill_in("Dice", "2");
    choose(&mut driver, "Initiative", "Rolled each turn");
    choose(&mut driver, "Play passes", "A unit at a time");
    assert_eq!(one_line(&driver.scenario().sequence), r#"(orders: "2d6", initiative: Roll, by_unit: true)"#);
    assert!(driver.shows("the highest goes first") && driver.shows("rolls 2d6") && driver.shows("one unit at a time"));
    assert!(driver.panel_extent() < PANEL_WIDTH);
}

#[test]
fn phases_are_added_named_limited_reordered_and_removed() {
    let (mut driver, _folder) = on_the_page();
    driver.clicks(&["Phases", "Split it: move, then attack"]);
    driver.click_field("Combat");
    driver.press(Modifiers::COMMAND, Key::A);
    driver.input(vec![Event::Text("movement".to_owned())], &[]);
    assert!(driver.shows("Another phase has that name"));
    driver.input(vec![Event::Text(" again".to_owned())], &[]);
    assert!(!driver.shows("Another phase has that name"));
    choose(&mut driver, "Units may", "Move and attack");
    choose(&mut driver, "Who", "mounted");
    driver.press(Modifiers::NONE, Key::Escape);
    assert!(driver.shows("movement again: only mounted may move and attack.") && driver.panel_extent() < PANEL_WIDTH);

    let names = |driver: &Driver| -> Vec<String> {
        driver.scenario().sequence.phases.iter().map(|phase| phase.name.clone()).collect()
    };
    driver.click("▲");
    assert_eq!(names(&driver), ["movement again", "Movement"]);
    driver.clicks(&["✖", "Add a phase"]);
    assert_eq!(names(&driver), ["movement again", "Phase 2"]);
}

#[test]
fn a_goals_cells_are_clicked_and_dragged_on_the_board_and_a_drag_is_one_step() {
    let (mut driver, _folder) = on_the_page();
    driver.clicks(&["Goals", "Add a goal…", "Hold some cells"]);
    assert!(driver.shows("This goal has no cells, so it never scores."));
    driver.click_cell("0,0");
    driver.drag(&[driver.cell("2,2"), driver.cell("5,2")]);
    driver.click_cell("3,2");
    assert_eq!(one_line(&goals(&driver)[0].cells()), "[(0, 0), (2, 2), (4, 2), (5, 2)]");
    undo(&mut driver);
    undo(&mut driver);
    assert_eq!(goals(&driver)[0].cells().len(), 1);

    driver.fill_in("Name", "Mill");
    driver.fill_in("Points", "2");
    choose(&mut driver, "Scored by", "Blue");
    choose(&mut driver, "Held by", "horse");
    driver.press(Modifiers::NONE, Key::Escape);
    driver.clicks(&["Stays held when the unit leaves", "Scores at the end of every turn"]);
    assert!(driver.shows(
        "Mill: 2 points to Blue for holding 0,0 with horse at the end of each turn, kept until an enemy stops there."
    ));
    assert!(driver.panel_extent() < PANEL_WIDTH);

    driver.press(Modifiers::NONE, Key::Escape);
    driver.click_cell("4,4");
    driver.clicks(&["Change", "Goals"]);
    driver.click_cell("4,5");
    assert_eq!(goals(&driver)[0].cells().len(), 1, "a form that is out of sight takes no cells");
}

#[test]
fn a_game_that_cannot_end_says_so_until_it_has_an_exit_and_is_saved_with_its_comments() {
    let (mut driver, folder) = on_the_page();
    driver.clicks(&["End of the game", "The game can be won"]);
    driver.click_beside("Last turn", &[Role::CheckBox]);
    driver.click_beside("First to", &[Role::CheckBox]);
    driver.fill_in("First to", "1");
    choose(&mut driver, "A tie goes to", "Red");
    assert!(
        driver.shows("This game cannot end")
            && driver.shows("No side can reach 1 point")
            && driver.shows("Red wins a tie.")
    );
    driver.clicks(&["End of the game", "Goals", "Add a goal…", "Exit from the board"]);
    driver.click_cell("2,0");
    assert!(!driver.shows("game cannot end"));
    driver.clicks(&["Done", "Add a goal…", "Destroy enemy units", "✖"]);

    driver.press(Modifiers::COMMAND, Key::S);
    let saved = std::fs::read_to_string(folder.path().join("s.ron")).unwrap();
    for part in ["// A skirmish.", "// No weapons yet.", "version: 2", "first_to: 1", "Exit(cells: [(2, 0)])"] {
        assert!(saved.contains(part) && !saved.contains("Destroy"), "{part} in {saved}");
    }
    driver.click("Play");
    driver.click_cell("0,0");
    driver.click_cell("2,0");
    assert!(driver.app().game().now().is_over());
}

#[test]
fn a_unit_is_held_back_in_its_form_and_listed_among_the_arrivals() {
    let (mut driver, _folder) = on_the_page();
    driver.clicks(&["End of the game", "The game can be won", "End of the game", "Tools", "Select"]);
    driver.click_cell("7,5");
    driver.click_beside("Arrives", &[Role::CheckBox]);
    driver.fill_in("Arrives", "11");
    assert_eq!(driver.scenario().units[1].arrives, Some(11));
    assert!(driver.shows("It never arrives: the game ends after turn 10."));
    driver.clicks(&["Turns and victory", "Arrivals"]);
    assert!(driver.shows("X (Red) arrives at 7,5 in turn 11"));
}

#[test]
fn a_new_board_starts_from_a_rule_set_and_another_is_one_step_to_undo() {
    let (mut driver, _folder) = Driver::with_text(SKIRMISH);
    driver.clicks(&["New board…", "Odds table"]);
    assert!(driver.shows("roll on a table of odds"));
    driver.clicks(&["Create", "Place unit"]);
    driver.click_cell("3,3");
    driver.click("Red");
    driver.click_cell("4,3");
    let placed = driver.scenario().clone();
    assert_eq!((placed.name.as_str(), placed.kinds.len(), placed.units.len()), ("My battle", 3, 2));
    assert_eq!(placed.stats(&placed.units[1]).weapons()[0].combat.as_deref(), Some("assault"));
    assert!(!driver.shows("Warnings"));

    driver.clicks(&["Turns and victory", "Use a ready rule set…"]);
    let opposed = ready_rule_sets().iter().find(|set| set.name == "Opposed rolls").unwrap();
    driver.click(&format!("{}\n{}", opposed.name, opposed.description));
    assert!(driver.scenario().sequence.by_unit && driver.scenario().units == placed.units);
    undo(&mut driver);
    assert_eq!(*driver.scenario(), placed);
}

#[test]
fn points_that_no_goal_gives_are_warned_of_with_the_fold_closed() {
    let (mut driver, _folder) = on_the_page();
    driver.clicks(&["End of the game", "The game can be won"]);
    driver.click_beside("First to", &[Role::CheckBox]);
    driver.click("End of the game");
    assert!(driver.shows("No side can reach 5 points: only a goal gives points, and there is none."));
}

#[test]
fn the_objective_tool_makes_a_goal_of_each_stroke() {
    let (mut driver, _folder) = Driver::with_text(SKIRMISH);
    let cells = |driver: &Driver| goals(driver).iter().map(|goal| one_line(&goal.cells())).collect::<Vec<_>>();
    driver.clicks(&["Build", "Objective"]);
    driver.click_cell("1,1");
    driver.drag(&[driver.cell("3,3"), driver.cell("4,3")]);
    driver.drag(&[driver.cell("1,1"), driver.cell("1,2")]);
    assert_eq!(cells(&driver), ["[(1, 1), (1, 2)]", "[(3, 3), (4, 3)]"]);
    driver.fill_in("Name", "Mill");
    driver.fill_in("Points", "2");
    assert!(driver.shows("Mill: 2 points for holding each of 1,1 and 1,2.") && driver.panel_extent() < PANEL_WIDTH);

    driver.click("Remove it");
    driver.click_cell("3,3");
    driver.press(Modifiers::NONE, Key::Delete);
    assert!(goals(&driver).is_empty());
    undo(&mut driver);
    for (col, left) in [(3, &["[(4, 3)]"][..]), (4, &[])] {
        let edit = Edit::RemoveObjectives(vec![Cell::new(col, 3)]);
        driver.send(EditScenario { edit, gesture: None });
        assert_eq!(cells(&driver), left);
    }
}
