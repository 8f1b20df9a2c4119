//! Where counters and markers lie, on every kind of board and at every facing.

use crate::color::Color;
use crate::draw::{Body, Counter, CounterFace, Drawing, Ink, Item, Path, Scene, Segment, Style, goal_markers};
use crate::game::Table;
use crate::geometry::{Bearing, Bounds, Point, Transform, polygon};
use crate::rules::UnitId;
use crate::scenario::{CounterLook, SAMPLES};

fn corners(path: &Path, place: Transform) -> Vec<Point> {
    let end = |segment| match segment {
        Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, _, to) => Some(to),
        Segment::Close => None,
    };
    path.segments(place).filter_map(end).collect()
}

/// Each with its lean.
fn texts(drawing: &Drawing) -> Vec<(String, f64)> {
    let mut texts = Vec::new();
    drawing.visit(Transform::IDENTITY, &mut |item, place| {
        if let Item::Text(text) = item {
            texts.push((text.text.clone(), place.degrees()));
        }
    });
    texts
}

fn one_unit(tiling: &str, look: &str) -> Table {
    let text = format!(
        r#"(board: (tiling: {tiling}, shape: Rect(cols: 3, rows: 3)), counters: {look},
        victory: (goals: [Hold(cells: [(1, 1)])]),
        units: [(name: "Grenadiers", at: (1, 1), facing: 0, symbol: Infantry, strength: 4, allowance: 3)])"#
    );
    Table::parse(&text).unwrap()
}

fn at_every_facing(table: &Table) -> impl Iterator<Item = Counter<'_>> {
    (0..24).map(|step| {
        let mut counter = Counter::all(table)[0];
        counter.facing = Some(Bearing::new(15.0 * f64::from(step)));
        counter
    })
}

#[test]
fn print_is_never_upside_down() {
    for look in ["Nato", "Blocks"] {
        let table = one_unit("HexFlat", look);
        for counter in at_every_facing(&table) {
            let texts = texts(&counter.draw(Ink::Color));
            assert!(!texts.is_empty() && texts.iter().all(|(_, lean)| lean.abs() < 45.001), "{texts:?}");
        }
    }
}

#[test]
fn a_counter_leaves_half_its_cell_bare_and_its_objective_in_view() {
    for tiling in ["Triangle", "Square", "HexFlat", "HexPointy", "Cairo"] {
        let table = one_unit(tiling, "Nato");
        let cell = table.board().outline(table.pieces()[0].cell);
        let markers = goal_markers(&table, Ink::Color, false, table.board().bounds());
        let [Item::Group { transform: marker, .. }] = &markers.0[..] else { panic!("there is one objective") };
        assert!(polygon::depth(&cell, marker.offset) > 0.7 * marker.scale(), "{tiling}");
        for counter in at_every_facing(&table) {
            let covered = corners(&counter.outline(), Transform::IDENTITY);
            assert!(polygon::signed_area(&covered).abs() < 0.55 * polygon::signed_area(&cell).abs(), "{tiling}");
            assert!(marker.offset.distance(counter.center) - marker.scale() > 0.7 * counter.radius, "{tiling}");
        }
    }
}

#[test]
fn the_markers_of_neighbouring_triangles_lie_well_apart() {
    let table = one_unit("Triangle", "Nato");
    let place = |(col, row)| {
        let cell = table.board().at(crate::grid::Cell::new(col, row)).unwrap();
        super::stack::marker_place(table.board(), cell)
    };
    let places: Vec<_> = (0..3).flat_map(|col| (0..3).map(move |row| (col, row))).map(place).collect();
    for (index, (at, radius)) in places.iter().enumerate() {
        assert!(places[..index].iter().all(|(other, _)| other.distance(*at) > 3.5 * radius), "{at:?}");
    }
}

#[test]
fn a_numbered_unit_with_no_symbol_shows_its_number() {
    let cases = [("Nato", "Unit 8", "8"), ("Blocks", "Unit 8", "8"), ("Nato", "Tank 8", "T8"), ("Nato", "T34", "T34")];
    for (look, name, expected) in cases {
        let board = "board: (tiling: Square, shape: Rect(cols: 1, rows: 1))";
        let table =
            Table::parse(&format!("({board}, counters: {look}, units: [(name: {name:?}, at: (0, 0))])")).unwrap();
        let texts = texts(&Counter::all(&table)[0].draw(Ink::Color));
        let times = 1 + usize::from(name == expected);
        assert_eq!(texts.iter().filter(|(text, _)| text == expected).count(), times, "{texts:?}");
    }
}

#[test]
fn wording_is_cut_short_sooner_than_made_too_small() {
    let table = one_unit("Square", "Nato");
    let words = |radii: f64| {
        let mut counter = Counter::all(&table)[0];
        counter.legible_mm = Some(radii * counter.radius);
        texts(&counter.draw(Ink::Color)).into_iter().map(|(text, _)| text).collect::<Vec<_>>()
    };
    assert_eq!([words(0.1), words(0.34), words(0.7)], [["Grenadiers", "4-3"], ["Gren.", "4-3"], ["Gren.", "4"]]);
}

#[test]
fn no_counter_of_a_sample_touches_that_of_another_cell() {
    for sample in SAMPLES {
        let scene = Scene::bare(Table::parse(sample.text).unwrap(), Style::default());
        let counters = scene.counters();
        let cell = |counter: &Counter| scene.table.piece(counter.unit()).cell;
        for (one, other) in counters.iter().flat_map(|one| counters.iter().map(move |other| (one, other))) {
            let [own, theirs] = [one, other].map(|counter| corners(&counter.outline(), Transform::IDENTITY));
            assert!(
                cell(one) == cell(other) || !own.iter().any(|&at| polygon::contains(&theirs, at)),
                "{}",
                sample.name
            );
        }
    }
}

#[test]
fn from_far_out_a_name_keeps_a_few_large_letters_and_its_number() {
    let cases = [("21st Lancers", "21Lan"), ("XIV Mountain", "XIVMo"), ("Wwwwwwww", "Www"), ("גדוד 12", "גדו12")];
    for (name, expected) in cases {
        let board = "board: (tiling: Square, shape: Rect(cols: 1, rows: 1))";
        let table = Table::parse(&format!(r#"({board}, units: [(name: "{name}", at: (0, 0))])"#)).unwrap();
        let mut face = CounterFace::of(&table, UnitId(0), CounterLook::Nato, Ink::Color);
        face.legible = 0.6;
        let text = face.name_at(Point::ZERO, 1.9, Color::BLACK);
        assert_eq!((text.text.as_str(), text.size), (expected, 0.6));
    }
}

#[test]
fn the_figures_beside_a_symbol_stay_on_the_print_at_every_facing() {
    let text = r#"(board: (tiling: Square, shape: Rect(cols: 1, rows: 1)), units: [(name: "Guns", at: (0, 0),
        symbol: Artillery, allowance: 12.5, size: 10, min_move: 10, weapons: [(name: "shot", range: 12)])])"#;
    let table = Table::parse(text).unwrap();
    for (look, margin) in [(CounterLook::Blocks, 0.04), (CounterLook::Nato, -0.01)] {
        for step in 0..24 {
            let body = Body::facing(Some(Point::at_angle(15.0 * f64::from(step))));
            let drawing = CounterFace::of(&table, UnitId(0), look, Ink::Color).printed_on(body);
            let mut reaches = Vec::new();
            drawing.visit(body.print_place().inverse(), &mut |item, place| {
                if let Item::Text(text) = item {
                    reaches.push(place.apply(text.at).x.abs() + text.width() / 2.0);
                }
            });
            let edge = body.print_size().x / 2.0 - margin;
            assert!(reaches.len() >= 5 && reaches.iter().all(|&reach| reach <= edge), "{look:?} {step}: {reaches:?}");
        }
    }
}

#[test]
fn tabs_name_the_covered_units_of_a_stack_and_leave_the_top_one_clear() {
    let tabs = |look: &str, count: usize, top: usize| {
        let units: String = (1..=count).map(|n| format!(r#"(name: "U{n}", at: (0, 0), strength: {n}),"#)).collect();
        let board = "board: (tiling: HexFlat, shape: Rect(cols: 1, rows: 1))";
        let table = Table::parse(&format!("({board}, counters: {look}, units: [{units}])")).unwrap();
        let mut stack = Counter::all(&table);
        if top + 1 < count {
            Counter::put_on_top(&mut stack, top);
        }
        let mut tabs = Vec::new();
        for item in stack.iter().flat_map(|counter| counter.name_plate().0) {
            if let Item::Text(text) = item {
                assert!(!text.plate_bounds().meets(Bounds::around(stack[top].center, 0.7 * stack[top].radius)));
                tabs.push(text.text);
            }
        }
        tabs
    };
    assert!(tabs("Nato", 1, 0).is_empty());
    assert_eq!(tabs("Nato", 3, 2), ["U1 · 1", "U2 · 2"]);
    assert_eq!(tabs("Nato", 3, 1), ["U1 · 1", "U3 · 3"]);
    assert_eq!(tabs("Blocks", 3, 0), ["U2 · 2", "U3 · 3"]);
    assert_eq!(tabs("Nato", 40, 39), ["38 more", "U39 · 39"]);
    assert_eq!(tabs("Discs", 3, 2), ["U3"]);
}
