use super::driver::Driver;
use super::probe::Probe;
use crate::app::board::BoardScene;
use crate::app::overlays::Hover;
use crate::app::session::Focus;
use crate::draw::Wash;
use crate::game::Table;
use crate::geometry::point;
use crate::grid::Shape;
use bevy_egui::egui::{Key, Modifiers};

fn set_up(driver: &Driver) -> &Table {
    driver.app().game().set_up()
}

fn lit(driver: &Driver, wash: Wash) -> usize {
    driver
        .app()
        .get::<BoardScene>()
        .overlay
        .layers
        .iter()
        .find(|(known, _)| *known == wash)
        .map_or(0, |(_, cells)| cells.len())
}

#[test]
fn the_rule_and_the_allowance_change_the_game_and_not_the_scenario() {
    let mut driver = Driver::new("triangle-skirmish");
    driver.click_cell("H8");
    let usual = lit(&driver, Wash::REACH);
    driver.click("nothing");
    driver.click("Edge steps only");
    let lost = lit(&driver, Wash::ONLY_OWN);
    driver.click("Edge 1, corner 2");
    driver.click("Edge steps only");
    assert!(lost > 0 && lit(&driver, Wash::REACH) == usual - lost);
    assert!(driver.shows("counted by “Edge steps only”.") && !driver.shows("edges-only"));
    driver.fill_in("Allowance", "1");
    assert_eq!(lit(&driver, Wash::REACH), 4);
    assert_eq!(set_up(&driver).scenario(), Table::read(&crate::scenario::SAMPLES[0].source()).unwrap().scenario());
}

#[test]
fn a_stroke_is_one_step_and_a_click_on_a_menu_never_reaches_the_board() {
    let mut driver = Driver::new("square-battle");
    let before = set_up(&driver).scenario().clone();
    driver.click("Build");
    driver.click("Samples");
    driver.click_cell("5,0");
    assert_eq!(*set_up(&driver).scenario(), before, "that click only closed the menu");
    driver.drag(&["4,9", "7,9", "11,9"].map(|cell| driver.cell(cell)));
    assert_eq!(&*set_up(&driver).scenario().map[9], "hhh.wwwwwwww..");
    driver.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(*set_up(&driver).scenario(), before);
}

#[test]
fn measuring_needs_no_unit_and_the_log_steps_back() {
    let mut driver = Driver::new("square-battle");
    driver.click("Measure");
    for cell in ["5,2", "6,2"] {
        driver.click_cell(cell);
    }
    driver.hover(driver.cell("7,2"));
    assert!(driver.app().get::<Hover>().explanation.starts_with("1 + 1 + 2 river = 4."));
    driver.press(Modifiers::NONE, Key::Escape);
    driver.click("End turn");
    assert!(driver.shows("Turn 1/8 · Red"));
    driver.scroll_to("◀");
    driver.click("◀");
    assert!(driver.shows("Turn 1/8 · Blue") && driver.app().get::<Focus>().log_step == Some(0));
}

#[test]
fn the_lab_follows_its_form_suggests_rules_and_hands_one_to_the_scenario() {
    let mut driver = Driver::new("square-battle");
    driver.click("Rule lab");
    driver.retype("1, 2", "1.25");
    driver.click("Use in scenario");
    assert_eq!(set_up(&driver).movement_rule(None).summary(), "Edge 1; corner 1.25.");
    driver.click("Suggest rules");
    assert!(driver.shows("cells wrong") && driver.shows("Three kinds of leap"));
}

#[test]
fn the_print_dialog_counts_sheets_as_its_settings_change() {
    let mut driver = Driver::new("hex-battle");
    driver.click("Print…");
    assert!(driver.shows("1300 x 808.3 mm at true scale, on 22 sheets"));
    driver.click("Shrink to one page");
    assert!(driver.shows("scale 21.3%"));
    driver.click("Counters");
    assert!(driver.shows("10 counters of 30 mm"));
}

#[test]
fn an_area_is_drawn_by_its_corners_which_snap_to_its_neighbours() {
    let mut driver = Driver::new("area-campaign");
    for label in ["Build", "New area"] {
        driver.click(label);
    }
    // The map's own points are 10 mm to the right of the board's.
    for corner in [point(12.0, 211.0), point(61.0, 227.0), point(20.0, 255.0), point(11.0, 210.0)] {
        driver.click_at(driver.on_screen(corner));
    }
    let (area, board) = (set_up(&driver).scenario().board.areas.last().unwrap(), set_up(&driver).board());
    assert_eq!(area.outline[..2], [point(20.0, 210.0), point(70.0, 225.0)]);
    assert_eq!(
        board.edge_neighbours(board.find("Area 1").unwrap()).map(|cell| board.name(cell)).collect::<Vec<_>>(),
        ["Westhaven"]
    );
}

#[test]
fn a_grid_is_turned_and_sized_by_dragging() {
    let mut driver = Driver::new("turned-grid");
    for label in ["Build", "Align grid"] {
        driver.click(label);
    }
    let center = point(450.0, 300.0) - set_up(&driver).board().origin();
    driver.drag(
        &[center + crate::Point::at_angle(-20.0) * 180.0, center + point(200.0, -20.0), center + point(150.0, 0.0)]
            .map(|at| driver.on_screen(at)),
    );
    let board = &set_up(&driver).scenario().board;
    assert!(
        matches!(board.shape, Some(Shape::Fit { angle, .. }) if angle.degrees().abs() < 0.6)
            && (board.cell_size.mm() - 50.0).abs() < 0.5,
        "{board:?}"
    );
}

#[test]
fn a_new_user_builds_plays_and_saves() {
    super::real_window::ten_minutes(&mut Driver::new("triangle-skirmish"));
}

#[test]
fn a_single_move_is_not_given_up_for_a_sample_without_asking() {
    let mut driver = Driver::new("triangle-skirmish");
    driver.click_cell("F10");
    driver.click_cell("I8");
    driver.click("Samples");
    driver.click(crate::scenario::SAMPLES[1].title);
    assert!(driver.shows("Save your work first?"));
    assert_eq!(driver.app().game().log().len(), 1);
}

#[test]
fn a_click_on_an_enemy_out_of_range_says_why_there_was_no_shot() {
    let mut driver = Driver::new("triangle-skirmish");
    let table = set_up(&driver);
    let raiders = table.board().name(table.units().find(|unit| unit.name == "Raiders").unwrap().cell);
    driver.click_cell("F10");
    driver.click_cell(&raiders);
    assert!(driver.shows("No shot: ") && driver.app().game().log().is_empty());
}

#[test]
fn a_river_dragged_straight_over_hexes_has_no_gaps() {
    let mut driver = Driver::new("hex-battle");
    let pieces =
        |driver: &Driver| set_up(driver).scenario().borders.iter().map(|line| line.between.len()).sum::<usize>();
    let before = pieces(&driver);
    driver.click("Build");
    driver.click("River, wall");
    driver.drag(&["1,2", "1,6"].map(|cell| driver.cell(cell)));
    // One side leads to the hex that is in the way, three go round it, and one leads on.
    assert_eq!(pieces(&driver) - before, 5);
}

#[test]
fn only_the_select_tool_shows_a_units_reach_and_arcs() {
    let mut driver = Driver::new("triangle-skirmish");
    let washes = |driver: &Driver| driver.app().get::<BoardScene>().overlay.layers.len();
    driver.click_cell("H8");
    driver.click("Build");
    for tool in ["Place unit", "Name, note", "Brush", "Objective"] {
        driver.click(tool);
        assert_eq!(washes(&driver), 0, "{tool}");
    }
    driver.click("Select");
    assert!(lit(&driver, Wash::REACH) > 0 && washes(&driver) > 1);
    driver.clicks(&["Place unit", "Play"]);
    assert!(lit(&driver, Wash::REACH) > 0);
}

#[test]
fn the_log_is_in_view_beside_a_full_panel() {
    let mut driver = Driver::new("river-crossing");
    driver.click_cell("0506");
    for _ in 0..12 {
        driver.press(Modifiers::NONE, Key::Enter);
    }
    let game = driver.app().game();
    let last = driver.find(&game.words(game.log().len() - 1));
    assert!((driver.find("Log").y..645.0).contains(&last.y), "{last:?}");
}
