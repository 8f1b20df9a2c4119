//! The names of an atlas, in the files that carry them.

use crate::support::Folder;

const NAMES: [&str; 5] = ["Aldern", "River Ald", "Hanger Wood", "Бородино", "גבעה"];
const SCENARIO: &str = r#"(version: 2, style: Atlas,
    board: (tiling: Square, shape: Rect(cols: 9, rows: 6), cell_size: 20),
    terrain: [(name: "town", symbol: 't'), (name: "woods", symbol: 'w')],
    map: ["www......", "www......", ".......tt", ".......tt", ".........", "........."],
    borders: [(name: "River Ald", between: [((3, 1), (4, 1)), ((3, 2), (4, 2)), ((4, 2), (4, 3)), ((4, 3), (5, 3)), ((4, 4), (5, 4))])],
    notes: [(at: (7, 2), text: "Aldern"), (at: (1, 0), text: "Hanger Wood"), (at: (1, 4), text: "Бородино"), (at: (7, 5), text: "גבעה")])"#;

#[test]
fn an_svg_has_each_name_once_as_text_and_carries_small_fonts() {
    let folder = Folder::with(SCENARIO);
    folder.json("export s.ron -o a.svg");
    folder.json("export s.ron -o b.svg");
    let svg = folder.text("a.svg");
    assert_eq!(svg, folder.text("b.svg"));
    for name in NAMES {
        assert_eq!(svg.matches(name).count(), 1, "{name}");
    }
    let fonts: Vec<&str> = svg.lines().filter(|line| line.starts_with("@font-face")).collect();
    assert_eq!(fonts.len(), 3, "bold and bold italic serif, and bold sans for the Hebrew");
    assert!(fonts.iter().all(|font| (1_000..25_000).contains(&font.len())));
    assert!(svg.contains("<textPath") && svg.contains("Vollkorn, Georgia, serif"));
}

#[test]
#[ignore = "needs poppler"]
fn a_name_is_copied_from_a_pdf_once_and_as_typed_even_if_it_is_spaced_or_bent() {
    let folder = Folder::with(SCENARIO);
    folder.json("export s.ron -o a.pdf --paper board");
    let text = folder.tool("pdftotext", "a.pdf -");
    for name in NAMES {
        assert_eq!(text.matches(name).count(), 1, "{name} in {text}");
    }
}

#[test]
fn check_gives_the_place_of_a_name_that_has_no_room() {
    let notes = "(at: (0, 0), text: \"Long Meadow Farm\"),\n".repeat(30);
    let board = "board: (tiling: Square, shape: Rect(cols: 1, rows: 1))";
    let found = sandtable::check_text(&format!("(version: 2, style: Atlas, {board}, notes: [\n{notes}])")).unwrap();
    let last = found.last().unwrap();
    assert_eq!((last.severity, last.line), (sandtable::Severity::Warning, 31));
    assert!(last.message.contains("has no room on the map"), "{last:?}");
}
