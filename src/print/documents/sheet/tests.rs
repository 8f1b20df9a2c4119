//! Sheets of awkward scenarios: each is one page, on which no words touch, and nothing is dropped without a warning.

use super::briefing::Briefing;
use super::page::scenario_sheet;
use crate::draw::{Drawing, Item, Path, Scene, Segment, Style};
use crate::game::Table;
use crate::geometry::{Bounds, MM_PER_INCH, Point, Transform, point};
use crate::print::{Pages, Paper};
use crate::scenario::SAMPLES;

/// Each text outside the map and the swatches with the box round its capitals, and the map's window.
#[derive(Default)]
struct Printed {
    texts: Vec<(String, Bounds)>,
    clips: Vec<Bounds>,
}

impl Printed {
    fn add(&mut self, drawing: &Drawing, outer: Transform) {
        for item in &drawing.0 {
            match item {
                Item::Group { clip: Some(clip), .. } => self.clips.push(bounds_of(clip, outer)),
                Item::Group { inner, transform, .. } => self.add(inner, transform.then(outer)),
                Item::Text(text) => {
                    let corner = text.at - point(text.align.share() * text.width(), 0.36 * text.size);
                    let bounds = Bounds::sized(corner, point(text.width(), 0.72 * text.size));
                    self.texts.push((text.text.clone(), bounds.transformed(outer).grown(-0.01)));
                }
                _ => {}
            }
        }
    }
}

fn bounds_of(path: &Path, placed: Transform) -> Bounds {
    Bounds::of(path.segments(placed).filter_map(|segment| match segment {
        Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, _, to) => Some(to),
        Segment::Close => None,
    }))
}

/// Its words, and its warnings.
fn tidy_sheet(table: Table, paper: &str) -> (String, Vec<String>) {
    let scene = Scene::bare(table, Style::default());
    let pages: Pages = scenario_sheet(&scene, paper.parse().unwrap(), Paper::DEFAULT_MARGIN).unwrap();
    assert_eq!(pages.count, 1);
    let mut printed = Printed::default();
    printed.add(&pages.draw_whole(0), Transform::IDENTITY);
    let inside = Bounds::sized(Point::ZERO, pages.size).grown(-9.9);
    for (place, (words, bounds)) in printed.texts.iter().enumerate() {
        assert!(inside.union(*bounds) == inside, "`{words}` is in the margin");
        // The compass rose, with its letter, belongs on the map.
        let is_on_a_picture = printed.clips.iter().any(|clip| clip.meets(*bounds));
        assert!(words == "N" || !is_on_a_picture, "`{words}` is on the map or a swatch");
        let touched = printed.texts[..place].iter().find(|(_, other)| other.meets(*bounds));
        assert!(touched.is_none(), "`{words}` touches {touched:?}");
    }
    assert!(printed.clips.iter().all(|&clip| inside.union(clip) == inside));
    let words: Vec<String> = printed.texts.into_iter().map(|(words, _)| words).collect();
    (words.join(" "), pages.warnings)
}

fn hexes(cols: usize, rows: usize, rest: &str) -> Table {
    let board = format!("board: (tiling: HexFlat, shape: Rect(cols: {cols}, rows: {rows}), labels: XXYY)");
    Table::parse(&format!("({board}, {rest})")).unwrap()
}

/// On a board 20 wide. Every tenth arrives later.
fn armies(count: usize, sides: usize, kinds: usize) -> String {
    let kind = |n: usize| format!(r#"(name: "kind {n}", symbol: Infantry, strength: {}, allowance: 4)"#, n + 1);
    let unit = |n: usize| {
        let arrives = if n % 10 == 9 { format!(", arrives: {}", 2 + n / 10 % 30) } else { String::new() };
        let (side, kind) = (n % sides, n / sides % kinds);
        format!(
            r#"(name: "Regiment {n}", side: "Side {side}", kind: "kind {kind}", at: ({}, {}){arrives})"#,
            n % 20,
            n / 20
        )
    };
    let [kinds, units] = [(0..kinds).map(kind).collect::<Vec<_>>(), (0..count).map(unit).collect()];
    format!("kinds: [{}], units: [{}]", kinds.join(","), units.join(","))
}

#[test]
fn every_sample_is_whole_on_its_sheet() {
    for sample in SAMPLES {
        let table = Table::parse(sample.text).unwrap();
        let (words, warnings) = tidy_sheet(table.clone(), "a4");
        assert_eq!(warnings, [""; 0]);
        let briefing = table.scenario().description.lines().map(str::to_owned);
        let units = table.units().map(|unit| unit.name.to_owned());
        for expected in briefing.chain(units) {
            assert!(words.contains(&expected), "`{expected}` is not in {words}");
        }
    }
}

#[test]
fn boards_of_any_shape_fit_paper_of_any_size() {
    for (cols, rows, paper) in [(40, 2, "a4"), (2, 30, "letter"), (1, 1, "a6"), (12, 9, "a1"), (12, 9, "150x400")] {
        let rest = r#"name: "Alone", units: [(name: "Picket", at: (0, 0))]"#;
        let (words, warnings) = tidy_sheet(hexes(cols, rows, rest), paper);
        assert!(words.contains("Picket") && words.contains("0101") && warnings.is_empty(), "{words} {warnings:?}");
    }
    let (words, _) = tidy_sheet(hexes(5, 5, ""), "a4");
    assert!(words.contains("25 hexes") && !words.contains("Orders of battle") && !words.contains("Turn track"));
}

#[test]
fn eighty_units_of_four_sides_all_have_their_cells_and_forty_turns_their_boxes() {
    let table = hexes(20, 14, &format!("victory: (turns: 40, goals: [Destroy()]), {}", armies(80, 4, 3)));
    let (words, warnings) = tidy_sheet(table.clone(), "a4");
    assert_eq!(warnings, [""; 0]);
    for piece in table.pieces() {
        assert!(words.contains(&table.board().name(piece.cell)));
    }
    assert!(words.contains("× kind 0") && words.contains("Side 3") && words.contains("38 39 40"), "{words}");
}

#[test]
fn what_has_no_room_is_marked_and_warned_of_until_the_paper_is_large_enough() {
    let story = "They marched all night and slept all day. ".repeat(600);
    let table = hexes(20, 14, &format!(r#"description: "{story} The end.", {}"#, armies(8, 2, 2)));
    let (words, warnings) = tidy_sheet(table.clone(), "a4");
    assert_eq!(warnings, ["the sheet has no room for all of the briefing; use larger paper"]);
    assert!(words.contains("more than this page has room for") && words.contains("Regiment 7"));
    let (words, warnings) = tidy_sheet(table, "a1");
    assert!(warnings.is_empty() && words.contains("The end."));

    let crowded = hexes(20, 14, &format!(r#"name: "{}", {}"#, "Long ".repeat(90), armies(240, 30, 8)));
    let (_, warnings) = tidy_sheet(crowded, "a4");
    assert!(warnings[0].contains("the title") && warnings[0].contains("the orders of battle"), "{warnings:?}");
}

#[test]
fn long_names_and_names_from_the_right_keep_to_their_places() {
    let long = "Her Majesty's Own Most Loyal and Ancient Regiment of Foot";
    let rest = format!(
        r#"name: "הקרב על הגשר", description: "معركة الجسر\nיחידת המאסף עומדת על הנהר עד רדת החשכה, ואין לה לאן לסגת.",
        terrain: [(name: "{long}", symbol: 'w', cost: 2, cover: 1, stops: true, blocks_sight: true)], map: ["w..", "...", "..."],
        kinds: [(name: "{long}")], victory: (goals: [Hold(name: "גבעה", cells: [(1, 1)])]),
        units: [(name: "{long}", side: "{long}", kind: "{long}", at: (0, 0)), (name: "גדוד 7", side: "الجيش", at: (2, 2), arrives: 3)]"#
    );
    let (words, warnings) = tidy_sheet(hexes(3, 3, &rest), "a4");
    assert!(warnings.is_empty() && words.contains("גדוד 7") && words.contains("turn 3 at 0303"), "{words}");
}

#[test]
fn no_sample_has_its_briefing_under_seven_and_a_half_points() {
    for sample in SAMPLES {
        let table = Table::parse(sample.text).unwrap();
        let briefing = Briefing::of(&table.scenario().description).paragraphs[0].to_owned();
        let pages = scenario_sheet(&Scene::bare(table, Style::default()), Paper::A4, Paper::DEFAULT_MARGIN).unwrap();
        let mut points = Vec::new();
        pages.draw(0, Bounds::EMPTY).visit(Transform::IDENTITY, &mut |item, placed| match item {
            Item::Text(text) if text.text.len() > 20 && briefing.starts_with(&text.text) => {
                points.push(text.size * placed.scale() / MM_PER_INCH * 72.0);
            }
            _ => {}
        });
        assert!(points.len() == 1 && points[0] >= 7.5, "{points:?} for {briefing}");
    }
}

#[test]
fn a_kind_is_not_repeated_after_a_name_that_says_it() {
    let rest = r#"kinds: [(name: "Infantry"), (name: "Horse")],
        units: [(name: "Blue infantry", kind: "Infantry", at: (0, 0)), (name: "Greys", kind: "Horse", at: (1, 0))]"#;
    let (words, _) = tidy_sheet(hexes(5, 5, rest), "a4");
    assert!(words.contains("Blue infantry") && words.contains("Horse") && !words.contains("Infantry"), "{words}");
}
