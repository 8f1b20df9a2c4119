//! The commands `sheet` and `kit`.

use crate::support::{Folder, extent, is_red, number, rect};

const RED_SQUARE: &str = r##"(name: "One square", board: (tiling: Square, shape: Rect(cols: 5, rows: 3), cell_size: "50mm"),
    terrain: [(name: "lava", symbol: 'r', color: "#ff0000", pattern: Plain)], map: [".....", "..r..", "....."],
    units: [(name: "Guards", side: "Blue", at: (0, 0))])"##;

/// With a space for each run of blanks.
fn text_of(folder: &Folder, arguments: &str) -> String {
    folder.tool("pdftotext", &format!("-raw {arguments} -")).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_sheet_is_one_file_in_every_format_and_a_kit_only_a_pdf() {
    let folder = Folder::with(RED_SQUARE);
    for name in ["a.pdf", "a.svg", "a.png"] {
        assert_eq!(folder.json(&format!("sheet s.ron -o {name} --dpi 30"))["pages"], 1);
    }
    for name in ["k.png", "k.svg", "k.txt", "k"] {
        folder.refuses(&format!("kit s.ron -o {name}"), "must end in .pdf");
    }
    folder.refuses("sheet s.ron -o b.pdf --paper board", "real paper size");
    folder.refuses("sheet s.ron -o b.pdf --paper 30x2000", "too long and narrow");
    folder.refuses("kit s.ron -o b.pdf --margin 200", "leaves no room");
    assert_eq!(folder.names(), ["a.pdf", "a.png", "a.svg", "s.ron"]);
}

#[test]
fn neither_writes_over_its_scenario() {
    let folder = Folder::new();
    folder.write("s.pdf", RED_SQUARE);
    for command in ["sheet", "kit"] {
        folder.refuses(&format!("{command} s.pdf -o s.pdf"), "s.pdf");
    }
    assert_eq!(folder.text("s.pdf"), RED_SQUARE);
}

#[test]
fn a_saved_game_prints_its_set_up() {
    let folder = Folder::new();
    folder.json("play hex-battle -o game.ron");
    folder.json("sheet game.ron -o played.svg");
    folder.json("sheet hex-battle -o fresh.svg");
    assert!(folder.read("played.svg") == folder.read("fresh.svg"));
}

#[test]
fn a_sheet_that_saves_ink_has_no_colour() {
    let folder = Folder::new();
    folder.json("sheet river-crossing -o a.png --dpi 50 --ink-saver");
    let is_coloured = |[red, green, blue, _]: [u8; 4]| red.max(green).max(blue) - red.min(green).min(blue) > 20;
    assert!(!folder.picture("a.png").pixels().any(|pixel| is_coloured(pixel.0)));
}

#[test]
fn a_board_with_no_units_and_no_goals_still_makes_a_kit() {
    let folder = Folder::with(&rect("Triangle", 6, 4, ""));
    assert_eq!(folder.json("kit s.ron -o k.pdf")["pages"], 4);
}

#[test]
#[ignore = "needs poppler"]
fn the_sheet_says_all_that_the_file_does() {
    let folder = Folder::new();
    folder.json("sheet river-crossing -o s.pdf");
    let text = text_of(&folder, "s.pdf");
    let expected = [
        "The bridge at Aldern",
        "Briefing",
        "Foot Battery",
        "turn 4 at 1509",
        "Red wins a tie.",
        "Bridge",
        "Objective",
    ];
    for words in expected {
        assert!(text.contains(words), "`{words}` is not in {text}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_kit_has_its_parts_where_its_contents_say() {
    let folder = Folder::new();
    let count = number(&folder.json("kit river-crossing -o k.pdf")["pages"]) as usize;
    let pages: Vec<String> = (1..=count).map(|page| text_of(&folder, &format!("-f {page} -l {page} k.pdf"))).collect();
    let start_of = |part: &str| -> usize {
        let after = pages[1].split_once(&format!(" {part} ")).unwrap().1;
        after.split([' ', '–']).next().unwrap().parse().unwrap()
    };
    for (part, words) in [("Player aid", "AL AL AR AR - DR"), ("Counters", "Grenadiers"), ("Board", "Assembly map")] {
        let page = start_of(part);
        assert!(pages[page - 1].contains(words), "{part}: {}", pages[page - 1]);
        assert!(pages[page - 1].contains(&format!("page {page} of {count}")));
    }
    let rules = pages[1..start_of("Player aid") - 1].join(" ");
    for words in
        ["6-sided dice", "1:2 1:1 3:2 2:1 3:1 4:1", "DR DR EX DL DE DE", "Zones of control.", "Red wins a tie."]
    {
        assert!(rules.contains(words), "`{words}` is not in {rules}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_kits_board_measures_true_on_a_page_turned_its_own_way() {
    let folder = Folder::with(RED_SQUARE);
    let count = number(&folder.json("kit s.ron -o k.pdf --style color")["pages"]);
    folder.tool("pdftoppm", &format!("-png -r 254 -f {count} -singlefile k.pdf board"));
    let page = folder.picture("board.png");
    assert!(page.width().abs_diff(2970) <= 1);
    // The grid's line covers a little of the cell.
    let [left, top, right, bottom] = extent(&page, is_red);
    assert!(
        [right - left, bottom - top].iter().all(|side| (490..=500).contains(side)),
        "{left} {top} {right} {bottom}"
    );
}

/// A red cell and a green counter, on a board of several sheets.
const TO_MEASURE: &str = r##"(board: (tiling: Square, shape: Rect(cols: 8, rows: 3), cell_size: "40mm"),
    terrain: [(name: "lava", symbol: 'r', color: "#ff0000", pattern: Plain)], map: ["........", ".r......", "........"],
    sides: [(name: "Green", color: "#00ff00")], units: [(name: "Guards", side: "Green", at: (7, 0))])"##;

#[test]
#[ignore = "needs poppler"]
fn the_kits_counters_and_board_measure_true_on_any_paper() {
    let folder = Folder::with(TO_MEASURE);
    let is_green = |[red, green, blue, _]: [u8; 4]| green > 200 && red < 128 && blue < 128;
    for options in ["--paper a4", "--paper letter --margin 20", "--paper a5"] {
        let count = number(&folder.json(&format!("kit s.ron -o k.pdf --style color {options}"))["pages"]) as usize;
        // In millimetres, on the first page that has these words.
        let measure = |words: &str, is_meant: &dyn Fn([u8; 4]) -> bool| {
            let has_words = |page: &usize| text_of(&folder, &format!("-f {page} -l {page} k.pdf")).contains(words);
            let page = (1..=count).find(has_words).unwrap();
            folder.tool("pdftoppm", &format!("-png -r 254 -f {page} -singlefile k.pdf page"));
            let [left, top, right, bottom] = extent(&folder.picture("page.png"), is_meant);
            [right - left, bottom - top].map(|pixels| f64::from(pixels) / 10.0)
        };
        // The lines round them cover a little.
        let is_near = |found: [f64; 2], true_size: [f64; 2], cover: f64| {
            found.iter().zip(true_size).all(|(&found, size)| (size - cover..=size + 0.1).contains(&found))
        };
        let counter = measure("measures 30 x 30 mm", &is_green);
        assert!(is_near(counter, [30.0, 60.0], 0.4), "{options}: {counter:?}");
        let cell = measure("1 of 2 A1", &is_red);
        assert!(is_near(cell, [40.0, 40.0], 0.8), "{options}: {cell:?}");
    }
}
