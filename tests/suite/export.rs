//! Boards on paper, measured by outside readers.

use crate::support::{Folder, extent, is_red, list, number};
use serde_json::json;

const BATTLE: &str = r#"(name: "Бородино · Θερμοπύλαι <é & ü>", board: (tiling: HexPointy, shape: Rows([13, 12, 13, 12, 13, 12, 13, 12, 13]), cell_size: 100, labels: XXYY))"#;

/// 50 mm squares, with this map; `r` is pure red.
fn red_squares(map: &[&str]) -> Folder {
    let shape = format!("Rect(cols: {}, rows: {})", map[0].len(), map.len());
    Folder::with(&format!(
        r##"(board: (tiling: Square, shape: {shape}, cell_size: "5 cm"), terrain: [(name: "r", symbol: 'r', color: "#ff0000")], map: {map:?})"##
    ))
}

#[test]
fn a_poster_takes_the_fewest_sheets() {
    let folder = Folder::with(BATTLE);
    let pages = |options: &str| number(&folder.json(&format!("export s.ron -o b.pdf {options}"))["pages"]);
    assert!(pages("") <= 25.0 && pages("") == pages("--no-guide") + 1.0);
    assert!(pages("--overlap 0 --no-guide") <= 21.0);
    assert_eq!((pages("--paper board"), pages("--fit")), (1.0, 1.0));
    assert_eq!(folder.json("export s.ron -o b.pdf --fit")["width_mm"], 277);
    assert_eq!(folder.json("export s.ron -o b.pdf --paper 11x17in --fit")["page_mm"], json!([431.8, 279.4]));
}

#[test]
fn an_atlas_puts_its_narrow_strips_on_one_page() {
    let folder = Folder::new();
    let answer = folder.json("export hex-battle -o b.pdf");
    assert_eq!((number(&answer["sheets"]), number(&answer["pages"])), (22.0, 23.0));
}

#[test]
#[ignore = "needs poppler"]
fn each_strip_shows_its_own_part_of_the_board_at_true_scale() {
    // Four sheets of 190 mm each way take in 370 mm. The last column runs 30 mm past them.
    let folder = Folder::with(
        r##"(style: Atlas, board: (tiling: Square, shape: Rect(cols: 40, rows: 37), cell_size: 10),
        sides: [(name: "Red", color: "#ff0000")], units: [(name: "A", side: "Red", at: (38, 25))])"##,
    );
    let answer = folder.json("export s.ron -o b.pdf --units --no-guide --paper 210x210");
    assert_eq!(answer["sheets"], 5);
    folder.tool("pdftoppm", "-png -r 127 -f 5 -singlefile b.pdf strips");
    let [left, top, right, bottom] = extent(&folder.picture("strips.png"), is_red);
    let middle = [left + right, top + bottom].map(|twice| f64::from(twice) / 10.0);
    // The second strip begins 70 mm across the page, and shows the board from 360 mm across and 180 mm down.
    assert!((middle[0] - 105.0).abs() < 0.6 && (middle[1] - 85.0).abs() < 0.6, "{middle:?}");
}

#[test]
fn blank_sheets_are_dropped_and_an_exact_fit_is_one_sheet() {
    let sheets =
        |map: &[&str]| red_squares(map).json("export s.ron -o b.pdf --paper 120x120 --overlap 0")["sheets"].clone();
    assert_eq!([sheets(&["rr", "rr"]), sheets(&["rrrr"; 4]), sheets(&["rr__", "rr__", "rrrr", "rrrr"])], [1, 4, 3]);
}

#[test]
fn png_and_svg_are_true_scale_and_agree() {
    let folder = red_squares(&["...", ".r."]);
    folder.json("export s.ron -o b.png --dpi 127 --line-width 0");
    folder.json("export s.ron -o b.svg --line-width 0");
    let png = folder.picture("b.png");
    assert_eq!((png.dimensions(), extent(&png, is_red)), ((850, 600), [300, 300, 550, 550]));
    let info =
        png::Decoder::new(std::io::Cursor::new(folder.read("b.png"))).read_info().unwrap().info().pixel_dims.unwrap();
    assert_eq!(info.xppu, 5000);

    let tree = resvg::usvg::Tree::from_data(
        &folder.read("b.svg"),
        &resvg::usvg::Options { dpi: 127.0, ..Default::default() },
        &Default::default(),
    )
    .unwrap();
    let mut pixmap = resvg::tiny_skia::Pixmap::new(850, 600).unwrap();
    resvg::render(&tree, resvg::tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    assert_eq!(extent(&image::RgbaImage::from_raw(850, 600, pixmap.take()).unwrap(), is_red), [300, 300, 550, 550]);
}

#[test]
fn a_png_of_many_strips_decodes_whole() {
    let folder = red_squares(&["r.r", ".r.", "r.r"]);
    folder.json("export s.ron -o b.png --dpi 381 --margin 0 --line-width 0");
    let png = folder.picture("b.png");
    assert!((0..2250).all(|y| is_red(png.get_pixel(375, y).0) == (y / 750 != 1)));
}

#[test]
fn a_png_for_a_virtual_tabletop_reports_its_grid_and_lines_lie_on_nothing() {
    let folder = red_squares(&["r.."]);
    let answer =
        folder.json("export s.ron -o b.png --pixels-per-cell 70 --style lines --line-width 2 --line-color #0000ff");
    assert_eq!(
        (&answer["pixels"], &answer["cell_px"], &answer["offset_px"]),
        (&json!([210, 70]), &json!(70), &json!([0, 0]))
    );
    let png = folder.picture("b.png");
    assert_eq!((png.get_pixel(35, 35).0, png.get_pixel(70, 35).0), ([0; 4], [0, 0, 255, 255]));
}

#[test]
fn ink_saver_has_no_colour_and_still_marks_the_terrain() {
    let folder = red_squares(&["r."]);
    folder.json("export s.ron -o b.png --pixels-per-cell 100 --style ink-saver");
    let png = folder.picture("b.png");
    let inked = |left: u32| {
        (10..90)
            .flat_map(|x| (10..90).map(move |y| (left + x, y)))
            .filter(|&(x, y)| png.get_pixel(x, y)[0] < 200)
            .count()
    };
    assert!(png.pixels().all(|pixel| pixel[0].abs_diff(pixel[2]) < 16) && inked(0) > 100 && inked(100) == 0);
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    let folder = Folder::new();
    for ending in ["pdf", "svg", "png"] {
        let files = ["a", "b"].map(|name| {
            folder.json(&format!("export square-battle -o {name}.{ending} --unit Battery --legend --title --dpi 30"));
            folder.read(&format!("{name}.{ending}"))
        });
        assert!(files[0] == files[1], "{ending}");
    }
}

#[test]
fn a_users_text_stays_text_in_svg() {
    let folder = Folder::with(BATTLE);
    folder.json("export s.ron -o b.svg --title");
    let svg = folder.text("b.svg");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<&str> =
        document.descendants().filter(|node| node.has_tag_name("text")).filter_map(|node| node.text()).collect();
    assert!(texts.contains(&"Бородино · Θερμοπύλαι <é & ü>") && texts.contains(&"1309"));
}

#[test]
fn impossible_pages_are_refused_and_nothing_is_written() {
    let folder = Folder::with(BATTLE);
    folder.refuses("export s.ron -o b.pdf --margin 105", "no room");
    folder.refuses("export s.ron -o b.pdf --overlap 190", "overlap");
    folder.refuses("export s.ron -o b.pdf --paper 25x25 --overlap 0", "5,000 pages");
    folder.refuses("export s.ron -o b.png --dpi 2400", "4 gigapixels");
    folder.refuses("export s.ron -o b.png --dpi 0", "resolution");
    folder.refuses("export s.ron -o missing/b.pdf", "cannot write missing/b.pdf");
    assert_eq!(folder.names(), ["s.ron"]);
}

#[test]
#[ignore = "needs poppler"]
fn a_50_mm_cell_measures_50_mm_in_the_pdf() {
    let folder = red_squares(&["...", ".r."]);
    folder.json("export s.ron -o b.pdf --line-width 0");
    assert!(folder.tool("pdfinfo", "b.pdf").contains("(A4)"));
    let [left, top, right, bottom] = extent(&folder.rendered("b.pdf", 508)[0], is_red);
    // At 20 pixels to the millimetre, one pixel is 0.1%.
    assert!(
        (right - left).abs_diff(1000) <= 1 && (bottom - top).abs_diff(1000) <= 1,
        "{} x {}",
        right - left,
        bottom - top
    );

    folder.json("export s.ron -o c.pdf --line-width 0 --paper board");
    let found = extent(&folder.rendered("c.pdf", 127)[0], is_red);
    assert!(found.iter().zip([300, 300, 550, 550]).all(|(&found, in_png)| found.abs_diff(in_png) <= 1), "{found:?}");
}

#[test]
#[ignore = "needs poppler"]
fn the_sheets_joined_give_the_whole_board() {
    let folder = red_squares(&["r.r..rr.", ".rr.r..r", "r..r.r.r", ".r.rr.r.", "rr...r.r", "r.r.r.rr", ".r..rr.r"]);
    let answer = folder.json("export s.ron -o b.pdf --no-guide --line-width 0");
    folder.json("export s.ron -o whole.png --dpi 50.8 --margin 0 --line-width 0");
    let whole = folder.picture("whole.png");
    let sheets = folder.rendered("b.pdf", 254);
    let [width, height] = [0, 1].map(|axis| number(&answer["page_mm"][axis]) as u32 - 20);
    let columns = (400 - 10u32).div_ceil(width - 10);
    let mut covered = vec![false; 400 * 350];
    for (sheet, number) in sheets.iter().zip(0..) {
        let left = number % columns * (width - 10);
        let top = number / columns * (height - 10);
        for (x, y) in
            (0..width).flat_map(|x| (0..height).map(move |y| (x, y))).filter(|&(x, y)| left + x < 400 && top + y < 350)
        {
            let printed = sheet.get_pixel(10 * (x + 10) + 5, 10 * (y + 10) + 5).0;
            let in_overlap = x.min(y) < 10 || x >= width - 10 || y >= height - 10;
            let is_mark = in_overlap && printed[0] <= 200;
            assert!(
                is_mark || is_red(printed) == is_red(whole.get_pixel(2 * (left + x), 2 * (top + y)).0),
                "sheet {number} at {x}, {y}"
            );
            covered[((top + y) * 400 + left + x) as usize] = true;
        }
        let [left, top, right, bottom] = extent(sheet, |pixel| pixel[..3] != [255; 3]);
        assert!(
            left.min(top) >= 50 && right <= sheet.width() - 50 && bottom <= sheet.height() - 50,
            "everything stays 5 mm from the edge"
        );
    }
    assert!(covered.iter().all(|&covered| covered) && list(&answer["files"]).len() == 1);
}

#[test]
#[ignore = "needs poppler"]
fn a_pdf_is_vector_with_embedded_fonts_and_selectable_text() {
    let folder = Folder::with(BATTLE);
    folder.json("export s.ron -o b.pdf");
    let text = folder.tool("pdftotext", "b.pdf -");
    assert!(
        ["Бородино · Θερμοπύλαι <é & ü>", "Assembly map", "B2", "0707", "50 mm", "2 in"]
            .iter()
            .all(|words| text.contains(words)),
        "{text}"
    );
    assert!(folder.tool("pdffonts", "b.pdf").lines().skip(2).all(|font| font.contains("yes yes yes")));
    assert_eq!(folder.tool("pdfimages", "-list b.pdf").lines().count(), 2, "a heading and no pictures");
}
