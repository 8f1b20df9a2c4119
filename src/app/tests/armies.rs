//! Sides, types of unit, and what a unit has from its type.

use super::driver::{Driver, PANEL_WIDTH};
use super::probe::Probe;
use crate::draw::palette;
use crate::rules::{Cost, SideId, UnitId};
use crate::scenario::Unit;
use bevy_egui::egui::accesskit::Role;

const TEXT: &str = r#"(
    board: (tiling: Square, shape: Rect(cols: 8, rows: 6)),
    terrain: [(name: "woods", symbol: 'w', cost: 2)],
    borders: [(name: "river", extra: 2, between: [((3, 0), (4, 0))])],
    roads: [(name: "lane", through: [(0, 5), (1, 5)])],
    kinds: [(name: "horse", allowance: 6, strength: 3, weapons: [(name: "Sabre", range: 2)])],
    units: [
        (name: "A", side: "North", at: (0, 0), kind: "horse"),
        (name: "B", side: "North", at: (0, 2), kind: "horse"),
        (name: "C", side: "South", at: (7, 0), allowance: 2, strength: 5),
    ],
)"#;

fn allowances(driver: &Driver) -> Vec<f64> {
    driver.app().game().set_up().units().map(|unit| unit.allowance.to_f64()).collect()
}

#[test]
fn a_unit_follows_its_type_until_it_is_changed_and_can_go_back() {
    let (mut driver, _folder) = Driver::with_text(TEXT);
    driver.clicks(&["Build", "Select"]);
    driver.click_cell("0,0");
    driver.fill_in("Allowance", "9");
    driver.click("Edit its type");
    driver.fill_in("Allowance", "4");
    assert_eq!(allowances(&driver), [9.0, 4.0, 2.0]);
    driver.clicks(&["Tools", "↺"]);
    assert_eq!((allowances(&driver), driver.scenario().units[0].allowance), (vec![4.0, 4.0, 2.0], None));

    driver.click("Its weapons");
    driver.fill_in("Range", "3");
    let range = |driver: &Driver, unit| driver.app().game().set_up().stats(UnitId(unit)).weapons()[0].range;
    assert_eq!([range(&driver, 0), range(&driver, 1)], [3, 2].map(Cost::whole));
    driver.click("Use its type's weapons again");
    assert_eq!(driver.scenario().units[0].weapons, None);
}

#[test]
fn a_placed_unit_copies_nothing_and_a_ready_type_joins_the_scenario_once() {
    let (mut driver, _folder) = Driver::with_text(TEXT);
    driver.clicks(&["Build", "Place unit"]);
    driver.click_cell("2,2");
    driver.click("Archers");
    driver.click_cell("2,3");
    driver.click_cell("2,4");
    let placed = &driver.scenario().units[3..];
    assert!(placed.iter().all(|unit| *unit == unit.left_to(unit.kind.clone())));
    let kinds: Vec<_> = placed.iter().filter_map(|unit: &Unit| unit.kind.as_deref()).collect();
    assert_eq!((kinds, driver.scenario().kinds.len()), (vec!["horse", "Archers", "Archers"], 2));
    driver.clicks(&["Undo", "Undo"]);
    assert_eq!(driver.scenario().kinds.len(), 1);
}

#[test]
fn a_unit_is_made_a_type_which_is_renamed_duplicated_and_deleted() {
    let (mut driver, _folder) = Driver::with_text(TEXT);
    driver.clicks(&["Build", "Select"]);
    driver.click_cell("7,0");
    driver.click("Make it a type");
    driver.fill_in("Name", "foot");
    assert_eq!(driver.scenario().units[2].kind.as_deref(), Some("foot"));
    driver.click("Duplicate");
    driver.fill_in("Strength", "8");
    let kinds: Vec<_> = driver.scenario().kinds.iter().map(|kind| (kind.name.as_str(), kind.strength)).collect();
    assert_eq!(kinds, [("horse", Some(3)), ("foot", Some(5)), ("foot 2", Some(8))]);
    driver.clicks(&["Delete", "horse", "Delete…", "Keep its 2 units"]);
    assert_eq!((driver.scenario().kinds.len(), allowances(&driver)), (1, vec![6.0, 6.0, 2.0]));
    assert!(driver.shows("The values of horse stay with 2 units."));
}

#[test]
fn a_type_lists_only_the_costs_that_differ() {
    let (mut driver, _folder) = Driver::with_text(TEXT);
    driver.clicks(&["Build", "Unit types", "Ground"]);
    driver.fill_in("woods", "4");
    driver.click("river bars it");
    driver.fill_in("lane", "1/3");
    let kind = &driver.scenario().kinds[0];
    assert_eq!((kind.terrain[0].cost, kind.roads[0].cost), (Cost::whole(4), Cost::fraction(1, 3)));
    assert!(kind.borders[0].impassable && kind.terrain.len() == 1);
    driver.fill_in("woods", "2");
    driver.click_beside("lane", &[Role::Button]);
    let kind = &driver.scenario().kinds[0];
    assert!(kind.terrain.is_empty() && kind.roads.is_empty() && kind.borders.len() == 1);
}

#[test]
fn sides_keep_their_colours_when_they_are_reordered_or_one_is_deleted() {
    let (mut driver, _folder) = Driver::with_text(TEXT);
    let colors = |driver: &Driver| {
        let table = driver.app().game().set_up();
        let color =
            |(place, side): (usize, &crate::scenario::Side)| (side.name.clone(), palette::side(table, SideId(place)));
        table.sides().iter().enumerate().map(color).collect::<Vec<_>>()
    };
    let [north, south] = <[_; 2]>::try_from(colors(&driver)).unwrap();
    driver.clicks(&["Build", "Sides", "▲"]);
    assert_eq!(colors(&driver), [south.clone(), north]);
    assert_eq!(driver.app().game().now().side_to_move(), "South");
    driver.clicks(&["Delete…", "Give its units to South", "Add a side"]);
    assert_eq!((&colors(&driver)[0], colors(&driver).len()), (&south, 2));
    assert!(driver.scenario().units.iter().all(|unit| unit.side == "South"));
}

#[test]
fn a_click_on_the_board_paints_nothing_from_another_page() {
    let (mut driver, _folder) = Driver::with_text(TEXT);
    driver.clicks(&["Build", "Rules"]);
    driver.click_cell("4,4");
    assert!(driver.scenario().map.is_empty());
}

#[test]
fn every_form_of_a_type_fits_the_panel() {
    let (mut driver, _folder) = Driver::with_text(&TEXT.replace("woods", "the long and tangled woods of Arden"));
    driver.clicks(&["Build", "Unit types", "Add…", "Frigate"]);
    for fold in ["Weapons", "Moving and turning", "Ground", "Sailing", "Zones and stacking", "Defence and tags"] {
        driver.click(fold);
        if fold == "Ground" {
            driver.click("river bars it");
            driver.click_beside("clear", &[Role::CheckBox]);
        }
        assert!(driver.panel_extent() <= PANEL_WIDTH - 8.0, "{fold} reaches {}", driver.panel_extent());
        driver.click(fold);
    }
}

#[test]
fn the_values_that_a_type_gives_are_typed_in_and_shown_in_play() {
    let (mut driver, _folder) = Driver::with_text(TEXT);
    driver.clicks(&["Build", "Unit types", "Defence and tags", "No save", "5 or more"]);
    driver.fill_in("Defence", "2.5");
    driver.fill_in("Tags", "elite, , mounted,");
    driver.click("Zones and stacking");
    driver.fill_in("Size", "2");
    driver.click("Play");
    driver.click_cell("0,2");
    assert!(driver.shows("horse · size 2 · defence 2.5 · saves on 5+ · elite · mounted"));
}

#[test]
fn opening_a_units_weapons_leaves_its_allowance_in_view() {
    let (mut driver, _folder) = Driver::with_text(&TEXT.replace("range: 2)", r#"range: 2), (name: "Lance")"#));
    driver.clicks(&["Build", "Select"]);
    driver.click_cell("0,0");
    driver.click("Its weapons");
    driver.fill_in("Allowance", "9");
    assert_eq!(allowances(&driver), [9.0, 6.0, 2.0]);
}

#[test]
fn the_sides_on_offer_stay_put_when_the_first_unit_is_placed() {
    let (mut driver, _folder) = Driver::with_text("(board: (tiling: Square, shape: Rect(cols: 8, rows: 6)))");
    driver.clicks(&["Build", "Place unit"]);
    let red = driver.find("Red");
    driver.click_cell("0,0");
    driver.click_at(red);
    driver.click_cell("5,0");
    assert_eq!(driver.scenario().units[1].side, "Red");
}
