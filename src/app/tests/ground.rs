//! The height brush, one-way borders, fords and bridges.

use super::driver::Driver;
use super::probe::Probe;
use crate::app::board::BoardScene;
use crate::app::overlays::Hover;
use crate::grid::{Cell, Place};
use bevy_egui::egui::{Key, Modifiers};

const TEXT: &str = r#"(
    board: (tiling: Square, shape: Rect(cols: 6, rows: 4)),
    terrain: [(name: "hill", symbol: 'h', height: 1)],
    map: ["h.....", "......", "......", "......"],
    borders: [(name: "Rhine", impassable: true, between: [((2, 0), (3, 0)), ((2, 1), (3, 1))])],
)"#;

#[test]
fn a_stroke_of_the_height_brush_is_one_step_and_hovering_tells_the_height() {
    let (mut driver, _folder) = Driver::with_text(TEXT);
    driver.clicks(&["Build", "Height", "2"]);
    driver.drag(&["0,0", "3,0"].map(|cell| driver.cell(cell)));
    driver.press(Modifiers::NONE, Key::Num7);
    driver.drag(&["2,0", "2,1"].map(|cell| driver.cell(cell)));
    let rows = |driver: &Driver| driver.scenario().heights.iter().map(|row| row.to_string()).collect::<Vec<_>>();
    assert_eq!(rows(&driver)[..2], ["2272..", "..7..."]);
    for (cell, words) in [("1,0", "· height 2"), ("0,0", "· on level 2, so height 3")] {
        driver.hover(driver.cell(cell));
        assert!(driver.app().get::<Hover>().place.ends_with(words), "{}", driver.app().get::<Hover>().place);
    }
    driver.click("Undo");
    assert_eq!(rows(&driver)[..2], ["2222..", "......"]);
    driver.click("Undo");
    assert!(rows(&driver).is_empty());
}

#[test]
fn a_click_near_a_river_makes_a_ford_or_a_bridge_and_another_takes_it_away() {
    let (mut driver, _folder) = Driver::with_text(TEXT);
    let counts = |driver: &Driver| {
        let scenario = driver.scenario();
        let stretches: Vec<usize> = scenario.borders.iter().map(|border| border.between.len()).collect();
        (stretches, scenario.roads.iter().map(|road| road.through.len()).sum::<usize>())
    };
    driver.clicks(&["Build", "Ford, bridge"]);
    driver.click_cell("2,1");
    assert_eq!(counts(&driver), (vec![1, 1], 0));
    driver.click("Bridge");
    driver.click_cell("3,1");
    assert_eq!(counts(&driver), (vec![2, 0], 2));
    driver.click_cell("3,1");
    assert_eq!(counts(&driver), (vec![2, 0], 0));
    driver.click_cell("5,2");
    assert!(driver.shows("There is no river there"));
}

#[test]
fn a_one_way_border_holds_one_way_all_along_and_a_click_turns_a_stretch_round() {
    let (mut driver, _folder) = Driver::with_text(TEXT);
    let between =
        |driver: &Driver, row: u32| driver.cell(&format!("0,{row}")).lerp(driver.cell(&format!("1,{row}")), 0.45);
    let starts = |driver: &Driver| -> Vec<Place> {
        driver.scenario().borders[1].between.iter().map(|(from, _)| from.clone()).collect()
    };
    let places = |cells: [(u32, u32); 2]| cells.map(|(col, row)| Place::from(Cell::new(col, row)));
    driver.clicks(&["Build", "River, wall", "cliff"]);
    driver.drag(&[between(&driver, 1), between(&driver, 2)]);
    assert_eq!(starts(&driver), places([(0, 1), (0, 2)]));
    driver.click_at(between(&driver, 2));
    assert_eq!(starts(&driver), places([(0, 1), (1, 2)]));
    driver.click("Turn them all round");
    assert_eq!(starts(&driver), places([(1, 1), (0, 2)]));
}

#[test]
fn a_road_dragged_along_the_side_of_a_hex_has_no_gap() {
    let (mut driver, _folder) = Driver::with_text("(board: (tiling: HexPointy, shape: Rect(cols: 5, rows: 5)))");
    driver.clicks(&["Build", "Road"]);
    driver.drag(&["2,0", "2,4"].map(|cell| driver.cell(cell)));
    let lengths: Vec<usize> = driver.scenario().roads.iter().map(|road| road.through.len()).collect();
    assert_eq!(lengths, [5]);
}

#[test]
fn woods_come_light_and_heavy_and_a_new_terrain_opens_its_form() {
    let (mut driver, _folder) = Driver::with_text(TEXT);
    driver.clicks(&["Build", "light woods"]);
    driver.click_cell("1,2");
    driver.click("heavy woods");
    driver.click_cell("2,2");
    driver.click("+ New terrain");
    assert!(driver.find("Cover").y < 640.0, "{:?}", driver.find("Cover"));
    driver.fill_in("Name", "bocage");
    driver.click_cell("3,2");
    let table = driver.app().game().set_up();
    let painted = ["1,2", "2,2", "3,2"].map(|cell| table.terrain(table.board().find(cell).unwrap()));
    assert_eq!(painted, ["light woods", "heavy woods", "bocage"]);
}

#[test]
fn a_renamed_terrain_keeps_the_colour_that_it_has_on_an_atlas() {
    let (mut driver, _folder) = Driver::with_text(&TEXT.replacen("board:", "style: Atlas, board:", 1));
    let color = |driver: &Driver| driver.app().get::<BoardScene>().terrain_colors()[2];
    driver.click("Build");
    driver.click_cell("1,2");
    let before = color(&driver);
    driver.click("This terrain's values");
    driver.fill_in("Name", "Hanger");
    assert_eq!((driver.scenario().terrain[1].color, color(&driver)), (Some(before), before));
}
