use super::driver::Driver;
use super::probe::Probe;
use crate::app::board::BoardScene;
use crate::app::overlays::Hover;
use crate::app::session::{Focus, SetFocus};
use crate::draw::Wash;
use crate::geometry::Bearing;
use crate::rules::UnitId;
use bevy_egui::egui::{Key, Modifiers};

const ASSAULT: &str = r#"(board: (tiling: Square, shape: Rect(cols: 6, rows: 5)), rules: (movement: "edges-only"),
    sequence: (orders: 2, phases: [(name: "March", may: [Move]), (name: "Fight", may: [Attack])]),
    victory: (first_to: 2, goals: [Hold(name: "Mill", cells: [(3, 2)], points: 2, side: "Blue")]),
    combat: [(name: "assault", combine: true, roll: Table(dice: "1d1", columns: ["1:1", "2:1"], rows: ["- DR"]),
        results: [(code: "DR", target: (retreat: 1), attacker: (advance: true))])],
    modifiers: [(name: "support", when: (helpers: 1), on: Column, add: 1)],
    kinds: [(name: "foot", allowance: 1, weapons: [(name: "Pikes", combat: "assault", melee: true)])],
    units: [(name: "A", side: "Blue", kind: "foot", at: (1, 2)), (name: "B", side: "Blue", kind: "foot", at: (3, 1)),
        (name: "X", side: "Red", kind: "foot", at: (3, 2), strength: 2), (name: "Y", side: "Red", at: (5, 0), arrives: 3)])"#;

pub fn lit(driver: &Driver, wash: Wash) -> usize {
    let layers = &driver.app().get::<BoardScene>().overlay.layers;
    layers.iter().filter(|(known, _)| *known == wash).map(|(_, cells)| cells.len()).sum()
}

#[test]
fn a_game_is_played_through_its_phases_and_choices_to_a_winner_and_undone() {
    let (mut driver, _folder) = Driver::with_text(ASSAULT);
    assert!(driver.shows("2 orders left") && driver.shows("arrives in turn 3 at 5,0"));
    driver.click_cell("1,2");
    driver.click_cell("2,2");
    driver.click("End phase");
    driver.click_cell("2,2");
    assert!(driver.shows("1 order left") && lit(&driver, Wash::REACH) == 0);

    driver.hover(driver.cell("3,2"));
    for line in ["A + B: Pikes at X", "column 1:1, shifted to 2:1", "support: ", "DR\u{a0}100%", "100% retreats"] {
        assert!(driver.shows(line), "{line}");
    }
    driver.click_cell("3,2");
    assert!(driver.shows("Red to choose the retreat of X") && lit(&driver, Wash::RETREAT) == 2);
    driver.click_cell("4,2");
    assert_eq!(lit(&driver, Wash::ADVANCE), 2);
    driver.click("Advance");
    assert!(driver.shows("Blue wins") && driver.shows("It is the first to 2 points."));

    driver.click("Take back");
    assert!(!driver.shows("Play again") && lit(&driver, Wash::ADVANCE) == 2);
    driver.press(Modifiers::COMMAND, Key::Y);
    driver.click("See the board");
    assert!(!driver.shows("Play again") && driver.shows("Blue wins"));
    driver.press(Modifiers::COMMAND, Key::Z);
    driver.click("Advance");
    driver.click("Play again");
    assert!(driver.app().game().log().is_empty() && driver.shows("2 orders left"));
}

#[test]
fn an_umpire_sets_a_strength_and_the_log_says_so() {
    let (mut driver, _folder) = Driver::with_text(ASSAULT);
    driver.click_cell("3,2");
    driver.click("Lose 1");
    assert_eq!(driver.app().game().narration().last().unwrap(), "X: strength set to 1 by the umpire.");
    driver.fill_in("Strength", "012");
    assert_eq!(driver.app().game().narration().last().unwrap(), "X: strength set to 12 by the umpire.");
    driver.fill_in("Strength", "many");
    assert_eq!(driver.app().game().log().len(), 2, "neither the 0 on the way nor the Enter was played");
    driver.fill_in("Strength", "0");
    assert!(driver.shows("destroyed at 3,2"));
}

fn marks(driver: &mut Driver, cell: &str) -> String {
    driver.hover(driver.cell(cell));
    driver.app().get::<Hover>().place.split_once('(').map_or("", |(_, marks)| marks).trim_end_matches(')').to_owned()
}

#[test]
fn counters_show_who_has_acted_and_who_still_can() {
    let text = ASSAULT.replace("orders: 2", "orders: 1").replace("retreat: 1", "pin: true").replace("- DR", "DR DR");
    let (mut driver, _folder) = Driver::with_text(&text.replace("strength: 2", "strength: 1"));
    assert_eq!(["1,2", "3,1", "3,2"].map(|cell| marks(&mut driver, cell)), ["can still act", "can still act", ""]);
    assert!(driver.shows("2 units can act") && driver.shows("Enter: end phase"));
    driver.press(Modifiers::NONE, Key::N);
    driver.click_cell("2,2");
    assert_eq!(
        ["2,2", "3,1"].map(|cell| marks(&mut driver, cell)),
        ["has moved this turn, cannot act now", "cannot act now"]
    );
    driver.press(Modifiers::NONE, Key::Enter);
    assert!(driver.shows("1 unit can act") && driver.shows("Enter: end turn"));
    driver.press(Modifiers::NONE, Key::N);
    driver.click_cell("3,2");
    assert_eq!(marks(&mut driver, "3,2"), "is pinned");
    assert_eq!(marks(&mut driver, "2,2"), "has attacked, has moved this turn, cannot act now");
    assert!(driver.shows("It has no move left, and nothing that it can attack"));
    driver.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(["2,2", "3,2"].map(|cell| marks(&mut driver, cell)), ["has moved this turn, can still act", ""]);
    assert_eq!(marks(&mut driver, "5,0"), "arrives in turn 3");
}

#[test]
fn where_a_move_is_one_part_its_facing_is_chosen_with_it() {
    for (rule, ending) in
        [("sequence: (by_unit: true)", "Enter: unit done"), ("rules: (min_move: 1)", "Enter: end turn")]
    {
        let (mut driver, _folder) = Driver::with_text(&format!(
            r#"(board: (tiling: Square, shape: Rect(cols: 6, rows: 5)), {rule}, units: [
                (name: "A", side: "Blue", at: (1, 2), facing: 0, allowance: 2, weapons: [(name: "Bow", range: 9)]),
                (name: "X", side: "Red", at: (5, 2))])"#
        ));
        driver.click_cell("1,2");
        driver.click_at(driver.cell("2,2").lerp(driver.cell("3,2"), 0.4));
        let table = driver.app().game().now();
        let unit = table.units().next().unwrap();
        assert_eq!(
            (table.board().name(unit.cell), unit.facing),
            ("2,2".to_owned(), Some(Bearing::new(90.0))),
            "{rule}"
        );
        assert!(driver.shows(ending));
    }
}

#[test]
fn the_panel_counts_no_movement_in_a_phase_without_any_and_fits_units_that_differ() {
    let (mut driver, _folder) = Driver::with_text(&ASSAULT.replace("at: (3, 1)", "at: (3, 1), allowance: 3"));
    driver.send(SetFocus(Focus { selection: vec![UnitId(1), UnitId(0)], ..Focus::default() }));
    assert!(driver.shows("3 left"));
    assert!(driver.right_edge("Gain 1") <= driver.right_edge("End phase"));
    driver.click("End phase");
    driver.click_cell("3,1");
    assert!(driver.shows("Allowance") && !driver.shows("3 left"));
}
