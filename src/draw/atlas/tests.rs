//! Laws of the atlas style, on every tiling.

use super::land::Land;
use super::landscape::{Fineness, Landscape};
use super::noise::Luck;
use super::ways::Ways;
use crate::draw::{Drawing, Item, Scene, Segment, Style};
use crate::game::Table;
use crate::geometry::{Bounds, Point, Transform, polygon};
use crate::grid::{CellId, TilingKind};
use crate::rules::TerrainId;
use crate::scenario::SAMPLES;
use std::collections::BTreeSet;

const TERRAINS: &str = r#"[(name: "woods", symbol: 'w'), (name: "lake", symbol: 'l'), (name: "hill", symbol: 'h', height: 1),
    (name: "town", symbol: 't'), (name: "fields", symbol: 'f')]"#;
const FINE: Fineness = Fineness { has_cover: true, is_curved: false };

fn boards() -> impl Iterator<Item = String> {
    let tilings =
        TilingKind::all().into_iter().map(|tiling| format!("tiling: {tiling:?}, shape: Rect(cols: 9, rows: 8)"));
    tilings.chain(["tiling: HexPointy, shape: Fit(width: 200, height: 160, angle: 20)".to_owned()])
}

/// Painted at random, but for `changed`, which is water.
fn painted(board: &str, changed: Option<CellId>) -> Scene {
    let bare = Table::parse(&format!("(board: ({board}))")).unwrap();
    let mut rows: Vec<String> = Vec::new();
    for cell in bare.board().cells() {
        let row = bare.board().cell(cell).row as usize;
        rows.resize(row + 1, String::new());
        let own = *Luck::of(cell.index() as i64, 0, 0).pick(&['.', '.', 'w', 'l', 'h', 't', 'f']);
        rows[row].push(if changed == Some(cell) { if own == 'l' { 'w' } else { 'l' } } else { own });
    }
    let text = format!("(style: Atlas, board: ({board}), terrain: {TERRAINS}, map: {rows:?})");
    Scene::bare(Table::parse(&text).unwrap(), Style::default())
}

fn sample(name: &str) -> Scene {
    let sample = SAMPLES.into_iter().find(|sample| sample.name == name).unwrap();
    Scene::bare(Table::read(&sample.source()).unwrap(), Style::default())
}

/// Every corner of every shape that lies where `is_wanted`, to a hundredth of a millimetre.
fn corners(drawing: &Drawing, is_wanted: impl Fn(Point) -> bool) -> BTreeSet<(i64, i64)> {
    let mut corners = BTreeSet::new();
    drawing.visit(Transform::IDENTITY, &mut |item, transform| {
        let (Item::Fill(path, _) | Item::Stroke(path, _)) = item else { return };
        for segment in path.segments(transform) {
            if let Segment::Move(at) | Segment::Line(at) | Segment::Curve(_, _, at) = segment
                && is_wanted(at)
            {
                corners.insert(((at.x * 100.0 + 0.377).floor() as i64, (at.y * 100.0 + 0.377).floor() as i64));
            }
        }
    });
    corners
}

/// Those of each that the other has nothing near.
fn differences(a: &BTreeSet<(i64, i64)>, b: &BTreeSet<(i64, i64)>) -> Vec<(i64, i64)> {
    let has_near = |set: &BTreeSet<_>, (x, y): (i64, i64)| {
        (-1..=1).any(|by| set.range((x + by, y - 1)..=(x + by, y + 1)).count() > 0)
    };
    a.symmetric_difference(b).copied().filter(|&at| !has_near(a, at) || !has_near(b, at)).collect()
}

#[test]
fn a_shape_covers_the_centres_of_its_own_cells_and_of_no_others() {
    for scene in boards().map(|board| painted(&board, None)).chain([sample("area-campaign")]) {
        let (land, looks) = (Land::of(&scene), scene.looks());
        let landscape = Landscape::new(land, &looks, land.mat, FINE);
        for terrain in (0..looks.len() as u16).map(TerrainId) {
            let shape = landscape.edge_of(terrain).path(false);
            let rings: Vec<Vec<Point>> = (shape.0.split(|segment| *segment == Segment::Close))
                .map(|ring| {
                    ring.iter()
                        .filter_map(|segment| if let Segment::Line(at) = segment { Some(*at) } else { None })
                        .collect()
                })
                .collect();
            for cell in land.board.cells() {
                let center = land.to_cells.apply(land.board.center(cell));
                let is_covered = rings.iter().filter(|ring| polygon::contains(ring, center)).count() % 2 == 1;
                assert_eq!(is_covered, land.ground.terrain_id(cell) == terrain, "{:?}", scene.table.scenario().board);
            }
        }
    }
}

#[test]
fn an_edit_changes_only_its_neighbourhood() {
    for board in boards() {
        let before = painted(&board, None);
        let cell = before.table.board().middle();
        let after = painted(&board, Some(cell));
        let outline = before.table.board().outline(cell);
        let unit = Land::unit(before.table.board());
        let is_far = |at: Point| before.mat().owns(at) && polygon::depth(&outline, at) < -1.25 * unit;
        let [old, new] = [&before, &after].map(|scene| scene.landscape(scene.mat(), FINE));
        assert_eq!(differences(&corners(&old, is_far), &corners(&new, is_far)), [], "{board}");
        assert!(differences(&corners(&old, |_| true), &corners(&new, |_| true)).len() > 20, "{board}");
    }
}

#[test]
fn a_region_drawn_alone_is_that_part_of_the_whole() {
    let samples = ["river-crossing", "square-battle", "triangle-skirmish", "area-campaign"].map(sample);
    for mut scene in samples.into_iter().chain(boards().take(3).map(|board| painted(&board, None))) {
        scene.style.mat = Some(scene.mat().grown(2.0 * scene.table.board().mark_width()));
        let mat = scene.mat();
        let draw = |region: Bounds| {
            let mut drawing = scene.landscape(region, FINE);
            drawing.append(scene.ways(region));
            drawing
        };
        let whole = draw(mat);
        for share in [0.0, 0.3, 0.55, 0.8] {
            let region =
                Bounds::sized(mat.min + Point { x: 0.45 * mat.size().x, y: share * mat.size().y }, mat.size() * 0.2);
            let is_shown = |at: Point| region.owns(at) && mat.grown(-1.0).owns(at);
            let name = scene.table.name();
            assert_eq!(
                differences(&corners(&whole, is_shown), &corners(&draw(region), is_shown)),
                [],
                "{name} {share}"
            );
        }
    }
}

#[test]
fn a_river_passes_the_middle_of_each_of_its_edges_and_runs_off_the_mat() {
    for name in ["river-crossing", "square-battle"] {
        let mut scene = sample(name);
        scene.style.mat = Some(scene.mat().grown(50.0));
        let land = Land::of(&scene);
        let ways = Ways::near(&land, land.mat, &scene.looks());
        let [river] = &ways.rivers[..] else { panic!("{name} has {} rivers", ways.rivers.len()) };
        for cell in land.board.cells() {
            for ((from, to), beyond) in land.sides(cell) {
                let mut borders = beyond.into_iter().flat_map(|other| land.ground.borders_between(cell, other));
                if borders.any(|border| crate::draw::palette::is_water(&land.ground.borders[border])) {
                    assert!(river.points.iter().any(|at| at.distance(from.towards(to, 0.5)) < 0.16), "{name}");
                }
            }
        }
        for points in [&river.points, &ways.roads[0].points] {
            assert!(points.iter().any(|&at| !land.mat.owns(at)), "{name}");
        }
        assert!(river.dead_ends.is_empty() && ways.bridges.len() == 1, "{name}");
    }
}
