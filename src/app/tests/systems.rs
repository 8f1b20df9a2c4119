use super::driver::Driver;
use super::probe::{Probe, headless};
use crate::app::board::{BoardScene, Chunk, Layer, SetView, ShownName, View};
use crate::app::overlays::{Hover, MovePointer, Pointer};
use crate::app::session::{CancelExport, Export, ExportRequest, FileRequest, Notice};
use crate::app::units::BoardUnit;
use crate::draw::{Drawing, Wash};
use crate::edit::{Edit, ready_terrain};
use crate::geometry::point;
use crate::grid::Cell;
use crate::print::{Format, Pages};
use bevy::prelude::*;
use std::collections::BTreeSet;
use std::sync::Arc;

fn meshed(app: &mut App, layer: Layer) -> BTreeSet<Entity> {
    let mut chunks = app.world_mut().query_filtered::<(Entity, &Chunk), With<Mesh2d>>();
    chunks.iter(app.world()).filter(|(_, chunk)| chunk.layer == layer).map(|(entity, _)| entity).collect()
}

fn counters(app: &mut App) -> BTreeSet<Entity> {
    app.world_mut().query_filtered::<Entity, (With<BoardUnit>, With<Mesh2d>)>().iter(app.world()).collect()
}

#[test]
fn selecting_a_unit_lights_its_reach_and_arc_and_leaves_the_board_alone() {
    let mut app = headless("triangle-skirmish", None);
    let terrain = meshed(&mut app, Layer::Terrain);
    assert!(!terrain.is_empty() && counters(&mut app).len() == 6 && meshed(&mut app, Layer::Washes).is_empty());
    app.select(0);
    let overlay = app.get::<BoardScene>().overlay.clone();
    assert_eq!(overlay.costs.len(), 32);
    assert!(
        [Wash::REACH, Wash::IN_VIEW, Wash::BOUNDARY]
            .iter()
            .all(|wash| overlay.layers.iter().any(|(lit, _)| lit == wash))
    );
    assert!(!meshed(&mut app, Layer::Washes).is_empty() && meshed(&mut app, Layer::Terrain) == terrain);
    app.update();
    assert!(
        Arc::ptr_eq(&overlay, &app.get::<BoardScene>().overlay),
        "nothing is worked out again until something changes"
    );
}

#[test]
fn hovering_counts_the_path_or_says_why_there_is_none() {
    let mut app = headless("triangle-skirmish", None);
    app.select(0);
    for (col, row, words) in
        [(7, 5, "= 3."), (2, 6, "tarn, which is impassable"), (9, 2, "with only 4 to spend"), (11, 2, "No shot")]
    {
        app.send(MovePointer(Pointer { cell: Some(Cell::new(col, row)), ..Pointer::default() }));
        assert!(app.get::<Hover>().explanation.contains(words), "{}", app.get::<Hover>().explanation);
    }
}

#[test]
fn a_large_board_is_pictures_from_afar_and_only_the_painted_chunk_is_rebuilt_close_up() {
    for style in ["Flat", "Atlas"] {
        check_chunks_of_a_large_board(style);
    }
}

fn check_chunks_of_a_large_board(style: &str) {
    let folder = tempfile::tempdir().unwrap();
    let text = format!("(style: {style}, board: (tiling: HexFlat, shape: Rect(cols: 300, rows: 300)))");
    std::fs::write(folder.path().join("s.ron"), text).unwrap();
    let mut app = headless(folder.path().join("s.ron"), None);
    let pictures = app.world_mut().query::<(&Chunk, &Sprite)>().iter(app.world()).count();
    assert!((1..20).contains(&pictures) && meshed(&mut app, Layer::Terrain).is_empty());

    let board = app.game().set_up().layout().board.clone();
    let (view, cell) = (View { zoom: 1.5, is_fitted: false, ..*app.get::<View>() }, board.cell(board.middle()));
    app.send(SetView(view));
    let before = meshed(&mut app, Layer::Terrain);
    app.edit(Edit::Paint(vec![cell], ready_terrain()[0].clone()));
    assert!(
        (6..40).contains(&before.len())
            && (1..=4).contains(&meshed(&mut app, Layer::Terrain).difference(&before).count())
    );
}

#[test]
fn an_atlas_of_two_specks_far_apart_is_drawn_flat() {
    let folder = tempfile::tempdir().unwrap();
    let area = |at: u32| format!(r#"(name: "{at} mm", outline: [({at}, {at}), ({0}, {at}), ({0}, {0})])"#, at + 5);
    let text = format!("(style: Atlas, board: (areas: [{}, {}]))", area(0), area(50_000));
    std::fs::write(folder.path().join("s.ron"), text).unwrap();
    let mut app = headless(folder.path().join("s.ron"), None);
    assert!(!meshed(&mut app, Layer::Terrain).is_empty());
}

#[test]
fn zooming_keeps_the_point_under_the_pointer() {
    let app = headless("hex-battle", None);
    let (mut view, pivot) = (*app.get::<View>(), point(300.0, 200.0));
    let under = view.to_screen().inverse().apply(pivot);
    view.zoom_by(2.5, pivot, app.game().set_up().board());
    assert!(view.to_screen().apply(under).distance(pivot) < 1e-9 && view.zoom > 2.0 * app.get::<View>().zoom);
}

#[test]
fn a_cancelled_export_leaves_no_file() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), headless("hex-battle", None));
    let slow = Pages::new("", point(100.0, 100.0), 5000, |_, _| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        Drawing::default()
    });
    app.send(FileRequest::Export(ExportRequest {
        pages: Arc::new(slow),
        path: folder.path().join("b.pdf"),
        dpi: 300.0,
        format: Format::Pdf,
        pictures: Vec::new(),
    }));
    app.until(|app| app.get::<Export>().progress() > Some(0.0));
    app.send(CancelExport);
    app.until(|app| app.get::<Notice>().text == "Export cancelled.");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_step_of_the_brush_costs_no_more_on_a_larger_board() {
    let bytes_for_a_step = |side: usize| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("s.ron");
        std::fs::write(&path, format!("(board: (tiling: Square, shape: Rect(cols: {side}, rows: {side})))")).unwrap();
        let mut driver = Driver::new(path.to_str().unwrap());
        driver.click("Build");
        driver.send(SetView(View { zoom: 2.0, is_fitted: false, ..*driver.app().get::<View>() }));
        let [first, second] = [side / 2, side / 2 + 1].map(|col| driver.cell(&format!("{col},{}", side / 2)));
        driver.hover(first);
        driver.input(vec![Driver::button(first, true)], &[]);
        let bytes = allocation_counter::measure(|| driver.hover(second)).bytes_total;
        assert!(driver.app().game().set_up().scenario().map[side / 2].contains("ww"));
        bytes
    };
    let (small, large) = (bytes_for_a_step(50), bytes_for_a_step(1000));
    println!("{small} bytes on 2,500 cells, and {large} on a million");
    assert!(large < small + 250_000);
}

#[test]
fn in_every_style_a_note_lies_under_the_counters_and_is_not_redrawn_in_play() {
    for style in ["Flat", "Atlas"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("s.ron");
        let board = "board: (tiling: Square, shape: Rect(cols: 6, rows: 4))";
        let things = r#"notes: [(at: (2, 2), text: "Ashby")], units: [(name: "Guard", at: (2, 2), allowance: 2)]"#;
        std::fs::write(&path, format!("(version: 2, style: {style}, {board}, {things})")).unwrap();
        let mut app = headless(path, None);
        let note = |app: &mut App| {
            let mut names = app.world_mut().query_filtered::<(Entity, &Transform), With<ShownName>>();
            names.single(app.world()).map(|(entity, place)| (entity, place.translation.z)).unwrap()
        };
        let before = note(&mut app);
        let mut units = app.world_mut().query_filtered::<&Transform, With<BoardUnit>>();
        assert!(before.1 < units.single(app.world()).unwrap().translation.z);
        app.select(0);
        app.play(crate::game::Action::EndTurn);
        assert_eq!(note(&mut app), before);
    }
}
