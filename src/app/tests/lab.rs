//! The rule lab.

use super::driver::Driver;
use super::probe::Probe;
use bevy_egui::egui::{self, Event, Modifiers, MouseWheelUnit, TouchPhase};

const HEADER: &str = "Nearest the circle first";
const DRAFT: &str = "My rule (yours)";

fn lab_on(scenario: &str) -> Driver {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("s.ron");
    std::fs::write(&path, scenario).unwrap();
    let mut driver = Driver::new(path.to_str().unwrap());
    driver.folder = folder;
    driver.click("Rule lab");
    driver.settle();
    driver
}

fn empty(tiling: &str) -> String {
    format!("(board: (tiling: {tiling}, shape: Rect(cols: 5, rows: 5)))")
}

#[test]
fn the_draft_is_ranked_among_the_others_and_stays_in_view_under_the_header() {
    let mut driver = lab_on(&empty("Square"));
    let header = driver.find(HEADER);
    let is_in_view = |driver: &Driver| (header.y..650.0).contains(&driver.find(DRAFT).y);
    assert!(driver.shows("Your rule counts just as “Diagonals 1, 2, 1, 2” does."));
    assert!(driver.find(DRAFT).y > driver.find("Diagonals cost 1.5").y);
    assert!(is_in_view(&driver), "{:?} under {header:?}", driver.find(DRAFT));
    driver.retype("1, 2", "exact");
    driver.settle();
    assert!(driver.find(DRAFT).y < driver.find("Diagonals cost 1.5").y && driver.find(DRAFT).y > driver.find(HEADER).y);

    let (header, best) = (driver.find(HEADER), driver.find("Knight's leaps"));
    driver.hover(header + egui::vec2(0.0, 40.0));
    let (unit, delta) = (MouseWheelUnit::Point, egui::vec2(0.0, -200.0));
    driver.input(vec![Event::MouseWheel { unit, delta, phase: TouchPhase::Move, modifiers: Modifiers::NONE }], &[]);
    assert!(driver.find("Knight's leaps").y < best.y - 50.0);
    assert_eq!(driver.find(HEADER), header);
}

#[test]
fn it_opens_on_the_allowances_that_units_have_from_their_kinds() {
    let mut driver = lab_on(
        r#"(board: (tiling: Square, shape: Rect(cols: 5, rows: 5)), kinds: [(name: "horse", allowance: 11)],
        units: [(name: "A", side: "Blue", at: (0, 0), kind: "horse"), (name: "B", side: "Blue", at: (1, 0), allowance: 2.5),
            (name: "C", side: "Blue", at: (2, 0), allowance: 6)])"#,
    );
    driver.click_field("2.5, 6");
    driver.click("+");
    driver.click_field("12");
    driver.click("Reset");
    driver.click_field("11");
    assert!(!driver.shows("Reset"));
}

#[test]
fn hexes_are_offered_nothing_about_corners_and_two_different_diagrams() {
    let mut driver = lab_on(&empty("HexFlat"));
    for useless in ["Corner step", "Far corner", "Most corners", "Add a leap", "iagonal", "reach the same cells"] {
        assert!(!driver.shows(useless), "{useless}");
    }
    assert!(driver.shows("Purple: reached only by overspending"));
    driver.click("The usual rule");
    assert!(driver.shows("Straight-line bonus") && !driver.shows("iagonal"));
}

#[test]
fn the_form_follows_the_tiling_on_the_right_and_a_misfit_cannot_be_used() {
    let mut driver = lab_on(&empty("Square"));
    assert!(driver.shows("Add a leap") && !driver.shows("Far corner"));
    driver.click("This board");
    driver.click("Triangles");
    assert!(driver.shows("Far corner") && !driver.shows("Add a leap"));
    assert!(driver.shows("Edge 1; corner 1.5; 2 straight across a point."));
    driver.click("Use in scenario");
    assert!(driver.app().game().set_up().scenario().counting.is_empty());
}

#[test]
fn a_draft_that_is_used_in_the_scenario_is_listed_once() {
    let mut driver = lab_on(&empty("Triangle"));
    driver.click("Use in scenario");
    assert!(driver.app().game().set_up().movement_rule(None).far_corner.is_some());
    assert!(driver.shows(DRAFT) && !driver.shows("counts just as") && driver.shows("reach the same cells"));
}
