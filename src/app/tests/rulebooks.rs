//! The rules of ordinary games, written and played in the window alone.

use super::driver::Driver;
use super::probe::Probe;
use crate::app::board::BoardScene;
use crate::app::overlays::Hover;
use crate::app::session::{Focus, Preferences, SetPreferences};
use crate::draw::Wash;
use crate::rules::{Cost, SightHeights, Slopes, UnitId};
use bevy_egui::egui::{Key, Modifiers, accesskit::Role, vec2};

fn board(tiling: &str, rest: &str) -> String {
    format!("(board: (tiling: {tiling}, shape: Rect(cols: 11, rows: 9)), {rest})")
}

#[test]
fn the_rules_of_a_hex_and_counter_game_are_written_in_the_forms() {
    let (mut driver, _folder) = Driver::with_text(&board("HexFlat", ""));
    driver.clicks(&["Build", "Rules", "Sight", "Level", "Sloped, eye to eye"]);
    driver.fill_in("Sees through", "3");
    driver.clicks(&["Sight", "Zones and stacking", "Units have zones of control", "May step from zone to zone"]);
    driver.fill_in("Cost to leave", "1");
    driver.fill_in("Stacking", "4");
    driver.click("Slopes");
    driver.fill_in("Uphill cost", "1");
    driver.click_beside("Steepest", &[Role::CheckBox]);
    let rules = &driver.scenario().rules;
    assert_eq!(rules.slopes, Some(Slopes { up: Cost::ONE, down: Cost::ZERO, steepest: Some(Cost::ONE) }));
    assert_eq!(
        (rules.sight_heights, rules.most_obscured, rules.stacking),
        (SightHeights::Sloped, Some(Cost::whole(3)), Some(4))
    );
    assert!(rules.zone_of_control.is_some_and(|zone| zone.stops && zone.leave == Cost::ONE && !zone.zone_to_zone));
}

#[test]
fn the_wind_is_set_on_the_compass_or_as_a_bearing() {
    let (mut driver, _folder) = Driver::with_text(&board("Square", ""));
    driver.clicks(&["Build", "Rules", "Wind", "There is a wind"]);
    driver.click_at(driver.find("Compass") + vec2(-30.0, 26.0));
    assert_eq!(driver.scenario().wind.map(|wind| wind.from.degrees()), Some(225.0));
    driver.retype("225°", "100");
    driver.press(Modifiers::NONE, Key::Enter);
    assert_eq!(driver.scenario().wind.map(|wind| wind.from.degrees()), Some(100.0));
}

#[test]
fn only_the_rules_that_mean_something_on_the_tiling_are_offered_unless_the_file_has_set_them() {
    for (tiling, rules, has_corners, has_zig_zag) in [
        ("HexFlat", "turning: ()", false, true),
        ("HexFlat", "turning: (), corners: Strict", true, true),
        ("Square", "turning: ()", true, false),
        ("Square", "turning: (zig_zag: true)", true, true),
        ("Square", r#"turning: (), movement: "edges-only""#, true, true),
        ("Triangle", "turning: ()", true, false),
    ] {
        let (mut driver, _folder) = Driver::with_text(&board(tiling, &format!("rules: ({rules})")));
        driver.clicks(&["Build", "Rules", "Turning"]);
        assert_eq!(
            (driver.shows("Corner steps"), driver.shows("Zig-zags")),
            (has_corners, has_zig_zag),
            "{tiling} {rules}"
        );
        driver.click_beside("Movement", &[Role::ComboBox]);
        assert_eq!(
            (driver.shows("Diagonals 1, 2, 1, 2"), driver.shows("Knight")),
            (tiling != "HexFlat", tiling == "Square")
        );
    }
}

#[test]
fn a_setting_that_does_nothing_is_warned_of_by_name() {
    let (mut driver, _folder) = Driver::with_text(&board("Square", r#"units: [(name: "Scout", at: (1, 1))]"#));
    driver.clicks(&["Build", "Select"]);
    driver.click_cell("1,1");
    assert!(!driver.shows("Warnings"));
    driver.clicks(&["Its way of moving", "Must go the way it faces"]);
    assert!(driver.shows("Scout: its “Turning” does nothing"));
}

fn explanation_at(driver: &mut Driver, cell: &str) -> String {
    driver.hover(driver.cell(cell));
    driver.app().get::<Hover>().explanation.clone()
}

fn is_lit(driver: &Driver, wash: Wash, cell: &str) -> bool {
    let scene = driver.app().get::<BoardScene>();
    let cell = scene.table.board().find(cell).unwrap();
    scene.overlay.layers.iter().any(|(own, cells)| *own == wash && cells.contains(&cell))
}

#[test]
fn hovering_explains_the_wind_the_slope_and_the_zone_that_the_forms_have_set() {
    let units = r#"kinds: [(name: "boat", allowance: 9)], units: [
        (name: "A", side: "Blue", at: (4, 4), kind: "boat"), (name: "B", side: "Red", at: (3, 5)),
    ]"#;
    let (mut driver, _folder) = Driver::with_text(&board("Square", units));
    driver.clicks(&["Build", "Height"]);
    driver.click_cell("5,3");
    driver.clicks(&["Unit types", "Sailing", "Square-rigger", "Add a wind"]);
    driver.clicks(&["Rules", "Zones and stacking", "Units have zones of control"]);
    driver.fill_in("Cost to leave", "1");
    driver.click("Slopes");
    driver.fill_in("Uphill cost", "1");
    driver.click("Play");
    driver.click_cell("4,4");
    let explanation = explanation_at(&mut driver, "5,3");
    assert!(explanation.starts_with("1.5 x 3 close-hauled + 1 uphill + 1 leaving a zone = 6.5."), "{explanation}");
}

#[test]
fn two_friends_swap_places_by_a_key_or_a_button() {
    let units = r#"units: [(name: "A", at: (4, 4), allowance: 2), (name: "B", at: (5, 4), allowance: 2)]"#;
    let (mut driver, _folder) = Driver::with_text(&board("Square", units));
    let columns = |driver: &Driver| -> Vec<u32> {
        let table = driver.app().game().now();
        table.units().map(|unit| table.board().cell(unit.cell).col).collect()
    };
    driver.click_cell("4,4");
    assert!(explanation_at(&mut driver, "5,4").starts_with("Press S to swap places with B."));
    driver.press(Modifiers::NONE, Key::S);
    assert_eq!(columns(&driver), [5, 4]);
    driver.send(crate::app::session::SetFocus(Focus { selection: vec![UnitId(0), UnitId(1)], ..Focus::default() }));
    driver.click("Swap places");
    assert_eq!(columns(&driver), [4, 5]);
    driver.click("Swap places");
    assert_eq!((columns(&driver), driver.app().game().log().len()), (vec![4, 5], 2), "both have spent their points");
}

#[test]
fn a_ready_made_fighter_must_move_before_the_turn_ends() {
    let (mut driver, _folder) = Driver::with_text(&board("HexPointy", ""));
    driver.clicks(&["Build", "Place unit", "Fighter"]);
    driver.click_cell("1,4");
    driver.click("Red");
    driver.click_cell("9,4");
    driver.clicks(&["Play", "End turn"]);
    assert!(driver.shows("Blue fighter must move") && driver.app().get::<Focus>().selection == [UnitId(0)]);
    assert_eq!(["1,4", "3,4", "4,4"].map(|cell| is_lit(&driver, Wash::REACH, cell)), [false, false, true]);
    assert!(explanation_at(&mut driver, "3,4").contains("minimum move is 3 steps"));
    driver.press(Modifiers::NONE, Key::E);
    assert!(driver.shows("turns only as it moves") && driver.app().game().log().is_empty());
    driver.click_cell("4,4");
    assert!(!is_lit(&driver, Wash::REACH, "5,4"), "it moves in one part");
    driver.click("End turn");
    assert!(driver.shows("Turn 1 · Red"));
}

#[test]
fn a_minimum_move_may_be_a_loop_which_is_priced_and_played_as_any_other() {
    let units = r#"units: [(name: "A", at: (4, 4), allowance: 3, min_move: 2)]"#;
    let (mut driver, _folder) = Driver::with_text(&board("HexPointy", units));
    driver.click_cell("4,4");
    assert_eq!(explanation_at(&mut driver, "4,4"), "1 + 1 = 2.  It comes round to where it started.");
    driver.click_cell("4,4");
    driver.click("End turn");
    assert_eq!(driver.app().game().now().turn(), 2);
}

#[test]
fn a_unit_that_cannot_stand_still_threatens_from_where_it_stands_too() {
    let units = r#"rules: (movement: "edges-only", turning: (max_per_cell: 0)), units: [
        (name: "A", side: "Blue", at: (0, 0), allowance: 1),
        (name: "B", side: "Red", at: (9, 4), facing: 270, allowance: 3, min_move: 3, weapons: [(range: 1, arc: 30)]),
    ]"#;
    let (mut driver, _folder) = Driver::with_text(&board("Square", units));
    let mut preferences = driver.app().get::<Preferences>().clone();
    preferences.show.threat = true;
    preferences.show.later = true;
    driver.send(SetPreferences(preferences));
    let threatened = ["10,4", "8,4", "7,4", "5,4"].map(|cell| is_lit(&driver, Wash::THREAT, cell));
    assert_eq!(threatened, [false, true, false, true]);
    driver.click_cell("9,4");
    assert_eq!(["4,4", "3,4"].map(|cell| is_lit(&driver, Wash::LATER[0], cell)), [false, true]);
}
