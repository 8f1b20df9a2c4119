//! What the window shows of pictures and links, and what it says when it prints.

use super::driver::Driver;
use super::probe::{Probe, headless};
use crate::app::board::{Chunk, Layer, SetView, View};
use crate::app::session::{Notice, Troubles};
use crate::geometry::point;
use bevy::prelude::{Assets, Image, Mesh2d, Sprite, Transform, With};
use std::path::PathBuf;
use tempfile::TempDir;

fn file(text: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scenarios/s.ron");
    std::fs::create_dir(path.parent().unwrap()).unwrap();
    std::fs::write(&path, text).unwrap();
    (folder, path)
}

const BOARD: &str = "board: (tiling: Square, shape: Rect(cols: 3, rows: 1))";

#[test]
fn a_see_through_picture_is_shown_as_it_prints() {
    let (_folder, path) = file(&format!(r#"({BOARD}, background: (picture: "a.png", width: 75))"#));
    let pixels = vec![255, 255, 255, 128, 255, 0, 0, 128, 9, 9, 9, 0];
    image::RgbaImage::from_raw(3, 1, pixels).unwrap().save(path.with_file_name("a.png")).unwrap();
    let mut app = headless(&path, None);
    let texture = app.world_mut().query::<&Sprite>().single(app.world()).unwrap().image.clone();
    let shown = app.get::<Assets<Image>>().get(&texture).unwrap().data.clone().unwrap();
    assert_eq!(shown, [255, 255, 255, 255, 255, 127, 127, 255, 255, 255, 255, 255]);
}

#[test]
fn a_long_link_is_drawn_when_neither_end_is_in_view() {
    let (_folder, path) = file(
        r#"(board: (links: [("West", "East")], areas: [
            (name: "West", outline: [(0, 0), (10, 0), (10, 10), (0, 10)]),
            (name: "East", outline: [(990, 0), (1000, 0), (1000, 10), (990, 10)]),
        ]))"#,
    );
    let mut app = headless(&path, None);
    let view = View { center: point(400.0, 5.0), zoom: 40.0, is_fitted: false, ..*app.get::<View>() };
    app.send(SetView(view));
    let mut meshes = app.world_mut().query::<(&Chunk, &Mesh2d)>();
    assert_eq!(meshes.iter(app.world()).filter(|(chunk, _)| chunk.layer == Layer::Roadways).count(), 2);
}

#[test]
fn counters_in_a_game_are_the_set_ups_until_the_box_is_ticked() {
    let (_folder, path) = file(&format!(
        r#"Game(seed: 1, log: [Fire(unit: "Guns", weapon: "Gun", target: "Picket")], scenario: ({BOARD}, units: [
            (name: "Guns", side: "Blue", at: (0, 0), allowance: 2,
                weapons: [(name: "Gun", range: 3, arc: 360, dice: 20, hits_on: 2)]),
            (name: "Picket", side: "Red", at: (2, 0), allowance: 2),
        ]))"#
    ));
    let mut driver = Driver::new(path.to_str().unwrap());
    driver.click("Print…");
    driver.click("Counters");
    assert!(driver.shows("2 counters of"));
    driver.click("As the game now stands");
    assert!(driver.shows("1 counter of"));
}

#[test]
fn an_export_warns_of_a_missing_glyph_and_of_a_picture_from_elsewhere() {
    let (folder, path) = file(&format!(r#"(name: "関ヶ原", {BOARD}, background: (picture: "../a.png", width: 75))"#));
    image::RgbImage::new(3, 1).save(folder.path().join("a.png")).unwrap();
    let mut driver = Driver::new(path.to_str().unwrap());
    let warnings = ["font has no glyph for ヶ原関", "a.png is outside the scenario's folder"];
    assert!(driver.shows(warnings[1]));
    driver.click("OK");
    driver.click("Print…");
    assert!(warnings.iter().all(|warning| driver.shows(warning)));
    driver.click("Export…");
    driver.click("📥  Save");
    super::probe::wait_for("the export", || {
        driver.settle();
        driver.app().get::<Notice>().text.contains("Wrote")
    });
    assert!(warnings.iter().all(|warning| driver.app().get::<Notice>().text.contains(warning)));
}

#[test]
fn a_units_picture_is_shown_on_its_counter_and_a_missing_one_is_named() {
    let (_folder, path) = file(&format!(
        r#"({BOARD}, units: [(name: "A", at: (0, 0), picture: "a.png"), (name: "B", at: (1, 0), picture: "b.png")])"#
    ));
    image::RgbImage::new(3, 2).save(path.with_file_name("a.png")).unwrap();
    let mut app = headless(&path, None);
    let places: Vec<Transform> =
        app.world_mut().query_filtered::<&Transform, With<Sprite>>().iter(app.world()).copied().collect();
    assert!(places.len() == 1 && (places[0].scale.x / places[0].scale.y - 1.5).abs() < 1e-4);
    assert!(app.get::<Troubles>().first().is_some_and(|trouble| trouble.contains("b.png")));
}

#[test]
fn markers_join_the_counters_when_asked_for() {
    let (mut driver, _folder) = Driver::with_text(&format!(r#"({BOARD}, units: [(name: "A", at: (0, 0))])"#));
    driver.clicks(&["Print…", "Counters"]);
    assert!(driver.shows("1 counter of"));
    driver.click("Add them");
    assert!(driver.shows("2 counters of"));
}

#[test]
fn the_sheet_is_one_page_and_the_kit_is_a_pdf_whose_parts_can_be_turned_to() {
    let (_folder, path) = file(&format!(r#"({BOARD}, units: [(name: "Guns", side: "Blue", at: (0, 0))])"#));
    let mut driver = Driver::new(path.to_str().unwrap());
    driver.click("Print…");
    driver.click("Scenario sheet");
    assert!(driver.shows("1 page of A4"));
    driver.click("PNG");
    driver.click("Game kit");
    assert!(driver.shows("Page 1 of 5") && !driver.shows("Dots an inch"));
    driver.click("Rules");
    assert!(driver.shows("Page 2 of 5"));
}
