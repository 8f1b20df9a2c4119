use super::driver::Driver;
use super::probe::Probe;
use crate::grid::TilingKind;
use crate::regrid::regrid;
use bevy_egui::egui::{Key, Modifiers};

fn choose_tiling(driver: &mut Driver, shown: &str, wanted: &str) {
    driver.click(shown);
    driver.click(wanted);
    driver.settle();
}

fn open_dialog(driver: &mut Driver) {
    driver.click("Edit");
    driver.click("Grid, size and shape… ");
}

#[test]
fn another_tiling_shows_both_boards_and_the_notes_and_is_one_step_to_undo() {
    let mut driver = Driver::new("square-battle");
    driver.click("End turn");
    let before = driver.app().game().set_up().clone();
    open_dialog(&mut driver);
    choose_tiling(&mut driver, "Squares", "Hexes, flat tops");
    for words in ["Now: Squares", "After: Hexes, flat tops", "counted by “Edge steps only”", "starts again"] {
        assert!(driver.shows(words), "{words}");
    }
    driver.click("Apply");
    let expected = regrid(&before, &TilingKind::HexFlat.into()).unwrap().table;
    assert_eq!((driver.app().game().set_up().scenario(), driver.app().game().log().len()), (expected.scenario(), 0));
    driver.press(Modifiers::COMMAND, Key::Z);
    assert_eq!((driver.app().game().set_up().scenario(), driver.app().game().log().len()), (before.scenario(), 1));
}

#[test]
fn an_area_map_that_is_tried_on_a_tiling_and_put_back_keeps_its_areas() {
    let mut driver = Driver::new("area-campaign");
    let before = driver.app().game().set_up().scenario().clone();
    open_dialog(&mut driver);
    choose_tiling(&mut driver, "Areas that you draw", "Squares");
    assert!(driver.shows("The areas have become cells"));
    driver.click("Squares");
    driver.scroll_to("Areas that you draw");
    driver.click("Areas that you draw");
    driver.click("Apply");
    assert_eq!(*driver.app().game().set_up().scenario(), before);
}
