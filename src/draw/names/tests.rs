use super::feature::Feature;
use super::{MapName, name_problems};
use crate::draw::pieces::stack::marker_place;
use crate::draw::{Face, Item, Path, Scene, Segment, Style, Text};
use crate::game::{Action, Game, Order, Table};
use crate::geometry::{Bounds, Point, Transform, point};
use crate::grid::CellId;

const TILINGS: [&str; 10] = [
    "Square",
    "HexFlat",
    "HexPointy",
    "Triangle",
    "Brick",
    "Cairo",
    "Pentagon15",
    r#"Uniform("4.8.8")"#,
    r#"Uniform("3.6.3.6")"#,
    r#"Uniform("4.6.12")"#,
];
const WORDS: [&str; 5] =
    ["Ash", "Long Meadow Farm", "Saint-Étienne-des-Champs", "Reserves enter here on the third turn.", "Two\\nLines"];

fn scene(text: &str) -> Scene {
    Scene::bare(Table::parse(&format!("(version: 2, style: Atlas, {text})")).unwrap(), Style::default())
}

/// A note in every `step`th cell.
fn crowded(board: &str, step: usize) -> Scene {
    let bare = scene(board).table;
    let note = |(cell, words): (CellId, &&str)| {
        format!(r#"(at: {}, text: "{words}")"#, ron::to_string(&bare.board().place(cell)).unwrap())
    };
    let notes: Vec<String> = bare.board().cells().step_by(step).zip(WORDS.iter().cycle()).map(note).collect();
    scene(&format!("{board}, notes: [{}]", notes.join(",")))
}

fn all_names(scene: &Scene) -> Vec<MapName> {
    scene.names_in(scene.bounds())
}

/// The bounds of each stroke of each letter.
fn letters(name: &MapName) -> Vec<Bounds> {
    let mut path = Path::default();
    name.draw().visit(Transform::IDENTITY, &mut |item, place| {
        if let Item::Text(text) = item {
            path.append(&text.outline(), place);
        }
    });
    let end = |segment: &Segment| match *segment {
        Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, _, to) => Some(to),
        Segment::Close => None,
    };
    path.0
        .split(|segment| *segment == Segment::Close)
        .filter(|piece| !piece.is_empty())
        .map(|piece| Bounds::of(piece.iter().filter_map(end)))
        .collect()
}

fn assert_apart_and_on_the_board(scene: &Scene, what: &str) {
    let names = all_names(scene);
    let inked: Vec<Vec<Bounds>> = names.iter().map(letters).collect();
    for (place, (name, own)) in names.iter().zip(&inked).enumerate() {
        assert!(own.iter().all(|letter| scene.table.board().pick(letter.center()).is_some()), "{what}: {name:?}");
        assert!(own.iter().all(|letter| letter.union(name.bounds) == name.bounds), "{what}: {name:?}");
        for (other, theirs) in names.iter().zip(&inked).take(place).filter(|(other, _)| other.bounds.meets(name.bounds))
        {
            assert!(!own.iter().any(|a| theirs.iter().any(|b| a.meets(*b))), "{what}: {name:?} and {other:?}");
        }
    }
}

#[test]
fn on_every_tiling_each_note_is_shown_on_the_board_and_clear_of_the_others() {
    for tiling in TILINGS {
        for (step, shape) in [(1, "cols: 4, rows: 3"), (7, "cols: 12, rows: 6")] {
            let scene = crowded(&format!("board: (tiling: {tiling}, shape: Rect({shape}), labels: XXYY)"), step);
            assert_eq!(all_names(&scene).len(), scene.table.note_cells().len(), "{tiling}");
            assert_apart_and_on_the_board(&scene, tiling);
        }
    }
}

#[test]
fn the_samples_show_all_their_notes_and_areas_apart() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios")).unwrap() {
        let path = entry.unwrap().path();
        if path.is_file() {
            let scene = Scene::bare(Table::open(&path).unwrap(), Style::default());
            let scenario = scene.table.scenario();
            assert!(all_names(&scene).len() >= scenario.notes.len() + scenario.board.areas.len(), "{path:?}");
            assert_eq!(scene.name_warning(), None);
            assert_apart_and_on_the_board(&scene, &scenario.name);
        }
    }
}

#[test]
fn a_name_lies_in_one_place_whichever_part_of_the_board_is_drawn() {
    let board = "board: (tiling: HexFlat, shape: Rect(cols: 20, rows: 11), cell_size: 20)";
    let whole = all_names(&crowded(board, 7));
    for corner in [point(290.0, 170.0), point(130.0, 130.0), Point::ZERO] {
        let region = Bounds::sized(corner, point(50.0, 50.0));
        let part = crowded(board, 7).names_in(region);
        assert!(!part.is_empty() && part.iter().all(|name| whole.contains(name)));
        let is_seen = |name: &&MapName| letters(name).iter().any(|letter| letter.meets(region));
        assert!(whole.iter().filter(is_seen).all(|name| part.contains(name)));
    }
}

const FIELD: &str = "board: (tiling: Square, shape: Rect(cols: 9, rows: 7), cell_size: 20)";

#[test]
fn a_name_keeps_off_a_unit_and_a_road_and_stays_when_the_unit_leaves() {
    let scene = scene(&format!(
        r#"{FIELD}, notes: [(at: (4, 3), text: "Ashby")], units: [(name: "Guard", at: (4, 3), allowance: 3)],
           roads: [(name: "lane", through: [(3, 3), (4, 3), (5, 3)])]"#
    ));
    let before = all_names(&scene);
    let counter = Bounds::around(point(90.0, 70.0), 7.0);
    let road = Bounds { min: point(70.0, 69.0), max: point(110.0, 71.0) };
    assert!(letters(&before[0]).iter().all(|letter| !letter.meets(counter) && !letter.meets(road)));
    assert!(before[0].bounds.center().distance(counter.center()) < 25.0);

    let (unit, to) =
        (scene.table.find_unit("Guard").unwrap(), scene.table.board().pick(before[0].bounds.center()).unwrap());
    let mut game = Game::new(scene.table, 1);
    game.play(&Action::Move(Order::new(unit, to, None))).unwrap();
    assert_eq!(all_names(&Scene::bare(game.now().clone(), Style::default())), before);
}

fn river(name: &str) -> String {
    let sides: Vec<String> = (0..7).map(|row| format!("((4, {row}), (5, {row}))")).collect();
    format!(r#"{FIELD}, borders: [(name: "{name}", between: [{}])]"#, sides.join(","))
}

#[test]
fn a_river_is_named_along_its_bank_by_its_own_name_or_by_a_note() {
    for unnamed in ["river", "Major River", "deep stream", "Hadrian's Wall"] {
        assert_eq!(all_names(&scene(&river(unnamed))), [], "{unnamed}");
    }
    for text in [river("River Ald"), river("river") + r#", notes: [(at: (4, 3), text: "La Vessonne")]"#] {
        let [name] = &all_names(&scene(&text))[..] else { panic!("{text}") };
        let inked = letters(name).into_iter().fold(Bounds::EMPTY, Bounds::union);
        assert!(name.lines[0].face.is_italic() && inked.size().y > 3.0 * inked.size().x);
        assert!((3.0..12.0).contains(&(inked.center().x - 100.0).abs()), "{inked:?}");
    }
}

#[test]
fn only_a_goal_that_is_a_place_is_named_and_only_once() {
    let named = |goal: &str, notes: &str| {
        let victory = format!(r#"victory: (turns: 3, goals: [Hold(name: "{goal}", cells: [(4, 3)])])"#);
        all_names(&scene(&format!("{FIELD}, {victory}, notes: [{notes}]"))).len()
    };
    assert_eq!(
        ["Millford", "The bridge", "Objective 2", "Supply dumps", "Hold Millford"].map(|goal| named(goal, "")),
        [1, 0, 0, 0, 0]
    );
    assert_eq!(named("Millford", r#"(at: (5, 3), text: "Millford")"#), 1);
}

#[test]
fn the_ground_under_a_note_chooses_its_letters() {
    let on = |terrain: &str| -> Text {
        let map = r#""xxxxxxxxx","#.repeat(7);
        let ground = format!(r#"terrain: [(name: "{terrain}", symbol: 'x')], map: [{map}]"#);
        all_names(&scene(&format!(r#"{FIELD}, {ground}, notes: [(at: (4, 3), text: "Ashby")]"#)))[0].lines[0].clone()
    };
    assert!(on("town").is_capitals && on("town").face == Face::SerifBold);
    assert!(on("woods").face.is_italic() && !on("woods").color.is_dark());
    assert!(on("hill").face.is_italic() && on("hill").color.is_dark());
    let [red, _, blue, _] = on("lake").color.0;
    assert!(on("lake").face.is_italic() && blue > 2 * red);
    assert_eq!(on("lake").size, 20.0 * Feature::Water.size());
}

fn notes_in_one_cell(board: &str, count: usize) -> Scene {
    let notes: Vec<String> = (0..count).map(|n| format!(r#"(at: (0, 0), text: "Long Meadow Farm {n}")"#)).collect();
    scene(&format!("{board}, notes: [{}]", notes.join(",")))
}

#[test]
fn a_name_that_is_crowded_out_goes_further_off() {
    let scene = notes_in_one_cell(FIELD, 22);
    assert_eq!((all_names(&scene).len(), scene.name_warning()), (22, None));
    assert!(all_names(&scene)[21].bounds.center().distance(point(10.0, 10.0)) > 40.0);
    assert_apart_and_on_the_board(&scene, "a crowded corner");
}

#[test]
fn every_name_that_cannot_be_read_is_warned_of() {
    let scene = notes_in_one_cell("board: (tiling: Square, shape: Rect(cols: 1, rows: 1), cell_size: 20)", 30);
    let readable = all_names(&scene).iter().filter(|name| name.lines[0].size >= 1.3).count();
    let problems = name_problems(&scene.table);
    assert!(readable > 0 && !problems.is_empty());
    assert_eq!(readable + problems.len(), 30);
    let last = problems.last().unwrap();
    assert_eq!(last.item(), Some(29));
    assert!(last.message.starts_with("“Long Meadow Farm 29” has no room"), "{last:?}");
}

#[test]
fn a_note_that_is_cut_short_or_covered_is_warned_of_in_either_style() {
    let warning = |style: &str, notes: &str| {
        let table = Table::parse(&format!("(version: 2, style: {style}, {FIELD}, notes: [{notes}])")).unwrap();
        Scene::bare(table, Style::default()).name_warning().unwrap_or_default()
    };
    let note = |text: String| format!(r#"(at: (4, 3), text: "{text}"),"#);
    for style in ["Atlas", "Flat"] {
        assert_eq!(warning(style, &note("Ash\\n".repeat(8))), "");
        assert!(warning(style, &note("Ash\\n".repeat(9))).starts_with("“Ash” is cut short"), "{style}");
        assert!(warning(style, &note("Ash ".repeat(200))).contains("is cut short"), "{style}");
    }
    let three = note("Ash".to_owned()).repeat(3);
    assert_eq!(warning("Atlas", &three), "");
    assert!(warning("Flat", &three).ends_with("in the same cell; join them, or move one (and 1 other)"));
}

#[test]
fn no_name_lies_under_an_objectives_marker() {
    let cells: Vec<String> = (0..12).map(|n| format!("({}, {})", n % 4, n / 4)).collect();
    let goal = format!("victory: (turns: 3, goals: [Hold(cells: [{}])])", cells.join(","));
    for tiling in ["Square", "HexFlat", "Triangle"] {
        let scene = crowded(&format!("board: (tiling: {tiling}, shape: Rect(cols: 4, rows: 3)), {goal}"), 1);
        let names = all_names(&scene);
        assert_eq!(names.len(), 12, "{tiling}");
        for cell in scene.table.board().cells() {
            let (at, radius) = marker_place(scene.table.board(), cell);
            assert!(names.iter().flat_map(letters).all(|letter| letter.center().distance(at) > radius), "{tiling}");
        }
    }
}

#[test]
fn a_heap_of_notes_in_one_cell_is_warned_of_however_many_there_are() {
    let scene = notes_in_one_cell(FIELD, 600);
    assert_eq!(all_names(&scene).len() + name_problems(&scene.table).len(), 600);
}
