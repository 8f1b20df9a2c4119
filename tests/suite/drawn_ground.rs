//! How heights, the wind, one-way borders, bridges and fords come out on paper.

use crate::support::{Folder, extent, number, rect};
use image::RgbaImage;

/// Squares of 100 pixels, with no margin.
fn picture(cols: usize, rows: usize, rest: &str, style: &str) -> RgbaImage {
    let folder = Folder::with(&rect("Square", cols, rows, rest));
    folder.json(&format!("export s.ron -o b.png --pixels-per-cell 100 --style {style}"));
    folder.picture("b.png")
}

fn is_dark([red, green, blue, _]: [u8; 4]) -> bool {
    u32::from(red) + u32::from(green) + u32::from(blue) < 400
}

fn dark_pixels(picture: &RgbaImage, columns: std::ops::Range<u32>) -> usize {
    let middle_rows = picture.enumerate_pixels().filter(|&(_, y, _)| (10..picture.height() - 10).contains(&y));
    middle_rows.filter(|(x, _, pixel)| columns.contains(x) && is_dark(pixel.0)).count()
}

fn svg(rest: &str, flags: &str) -> String {
    let folder = Folder::with(&rect("Square", 3, 3, rest));
    folder.json(&format!("export s.ron -o b.svg {flags}"));
    folder.text("b.svg")
}

#[test]
fn every_level_has_its_own_tint_and_a_wooded_hill_stays_green() {
    let steps = picture(10, 1, r#"heights: ["0123456789"]"#, "color");
    let lightness = |cell: u32| steps.get_pixel(100 * cell + 50, 40).0[..3].iter().map(|&c| u32::from(c)).sum::<u32>();
    assert!((0..9).all(|cell| lightness(cell) > lightness(cell + 1) + 25));
    let woods = picture(2, 1, r#"terrain: [(name: "woods", symbol: 'w')], map: ["ww"], heights: ["02"]"#, "color");
    let [low, high] = [50, 150].map(|x| woods.get_pixel(x, 40).0);
    assert!(low != high && high[1] > high[0] && high[1] > high[2]);
}

#[test]
fn hachures_point_downhill_in_every_ink() {
    for style in ["color", "ink-saver"] {
        for (heights, downhill, uphill) in [("10", 103..109, 91..97), ("01", 91..97, 103..109)] {
            let slope = picture(2, 1, &format!(r#"heights: ["{heights}"]"#), style);
            assert!(dark_pixels(&slope, downhill) > 15 && dark_pixels(&slope, uphill) == 0, "{heights} {style}");
        }
    }
}

#[test]
fn a_cell_shows_its_whole_height_where_heights_are_in_play() {
    let hill = r#"terrain: [(name: "hill", symbol: 'h', height: 1)], map: ["h..", "...", "..."]"#;
    let raised = svg(&format!(r#"{hill}, heights: ["2..", ".1.", "..."]"#), "--style ink-saver");
    assert!(raised.contains("▲3") && raised.contains("▲1") && raised.matches('▲').count() == 2);
    assert!(svg(&format!("{hill}, rules: (slopes: (up: 1))"), "").contains("▲1"));
    assert!(!svg(hill, "--legend").contains('▲'));
}

#[test]
fn the_teeth_of_a_one_way_border_stand_in_the_first_cell_of_its_pair() {
    for (pair, first, second) in [("((0, 0), (1, 0))", 84..92, 108..116), ("((1, 0), (0, 0))", 108..116, 84..92)] {
        let rest = format!(r#"borders: [(name: "cliff", impassable: true, one_way: true, between: [{pair}])]"#);
        let cliff = picture(2, 1, &rest, "ink-saver");
        assert!(dark_pixels(&cliff, first) > 50 && dark_pixels(&cliff, second) == 0, "{pair}");
    }
}

#[test]
fn the_wind_lies_beside_the_board_and_its_arrow_flies_with_it() {
    let is_wind = |[red, green, blue, _]: [u8; 4]| [red, green, blue] == [0x1f, 0x5f, 0x8b];
    for (from, is_eastward) in [(270, true), (90, false)] {
        let folder = Folder::with(&rect("Square", 6, 6, &format!("wind: (from: {from})")));
        let answer = folder.json("export s.ron -o b.png --margin 0 --dpi 254");
        let page = folder.picture("b.png");
        let [left, top, right, bottom] = extent(&page, is_wind);
        assert!(f64::from(left) > 10.0 * number(&answer["width_mm"]));
        // The upper half holds the arrow alone, and its head is the heavier end.
        let arrow = page.enumerate_pixels().filter(|&(_, y, pixel)| y < (top + bottom) / 2 && is_wind(pixel.0));
        let (east, west): (Vec<_>, Vec<_>) = arrow.partition(|&(x, ..)| x > (left + right) / 2);
        assert_eq!(east.len() > west.len(), is_eastward);
    }
}

#[test]
fn the_wind_costs_no_sheet_and_no_pixel_of_a_virtual_tabletop() {
    let board = r#"(board: (tiling: Square, shape: Rect(cols: 19, rows: 27), cell_size: "10mm"), wind: (from: 60))"#;
    let folder = Folder::with(board);
    assert_eq!(folder.json("export s.ron -o b.svg --paper a4")["pages"], 1);
    assert!(folder.text("b.svg").contains(">wind<"));
    assert!(svg("wind: (from: 60)", "").contains("from 60°"));
    assert_eq!(picture(3, 2, "wind: (from: 0)", "color").dimensions(), (300, 200));
    assert!(!svg("wind: (from: 0)", "--style lines").contains("Wind"));
}

#[test]
fn a_road_bridges_a_river_even_across_a_corner_and_wades_through_a_ford() {
    let has_bridge = |border: &str, between: &str, to: &str| {
        let borders = format!(r#"borders: [(name: "{border}", extra: 1, between: [{between}])]"#);
        let rest = format!(r#"{borders}, roads: [(name: "lane", through: [(0, 0), {to}])]"#);
        let is_parapet = |pixel: &image::Rgba<u8>| pixel.0 == [0x2b, 0x2d, 0x31, 255];
        let is_listed = svg(&rest, "--legend").contains(">bridge<");
        assert_eq!(picture(3, 3, &rest, "color").pixels().any(is_parapet), is_listed || border == "ford");
        is_listed
    };
    let (short, long) = ("((0, 0), (1, 0))", "((0, 0), (1, 0)), ((0, 1), (1, 1))");
    assert!(has_bridge("river", short, "(1, 0)") && has_bridge("Oxford canal", short, "(1, 0)"));
    assert!(has_bridge("river", long, "(1, 1)") && !has_bridge("river", short, "(1, 1)"));
    assert!(!has_bridge("ford", short, "(1, 0)"));
}

#[test]
fn a_ford_differs_from_a_river_even_without_colour() {
    let drawn = |name: &str| {
        let rest = format!(r#"borders: [(name: "{name}", extra: 1, between: [((0, 0), (1, 0))])]"#);
        picture(2, 1, &rest, "ink-saver")
    };
    assert!(drawn("ford") != drawn("river") && drawn("stream") == drawn("river"));
}

#[test]
fn the_legend_lists_what_is_on_the_map_and_what_a_climb_costs() {
    let rest = r#"terrain: [(name: "woods", symbol: 'w'), (name: "marsh", symbol: 'm')], map: ["www", "www", "www"],
        heights: ["1..", "...", "..."], rules: (slopes: (up: 2)),
        borders: [(name: "wall", extra: 1, between: []), (name: "hedge", extra: 1, between: [((0, 0), (1, 0))])],
        roads: [(name: "lane", through: [(0, 2), (1, 2)]), (name: "track", through: []), (name: "lane", through: [(2, 0), (2, 1)])]"#;
    let page = svg(rest, "--legend");
    let times_listed = |name: &str| page.matches(&format!(">{name}<")).count();
    assert_eq!(["woods", "hedge", "lane"].map(times_listed), [1; 3]);
    assert_eq!(["clear", "marsh", "wall", "track"].map(times_listed), [0; 4]);
    assert!(page.contains("+2 a level up"));
}

#[test]
fn a_posters_legend_keeps_to_one_sheet() {
    let folder = Folder::new();
    let count = number(&folder.json("export square-battle -o b.svg --paper a4 --legend --no-guide")["pages"]);
    let sheets: Vec<String> = folder.names().iter().map(|name| folder.text(name)).collect();
    assert!(count > 4.0);
    assert_eq!(sheets.iter().filter(|sheet| sheet.contains(">woods<")).count(), 1);
    assert!(sheets.iter().any(|sheet| sheet.contains(">woods<") && sheet.contains(">objective<")));
}
