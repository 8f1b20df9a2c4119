//! Sheets of tiles, counters and the player aid.

use crate::support::{Folder, extent, is_red, list, number, seeded};
use proptest::prelude::*;
use serde_json::Value;

const SHAPES: [&str; 4] = ["rect", "triangle", "hex", "circle"];

fn pair(value: &Value) -> [f64; 2] {
    [number(&value[0]), number(&value[1])]
}

/// How far a tile reaches along a unit direction.
fn reach(tile: &Value, [x, y]: [f64; 2]) -> f64 {
    let along = |at: &Value| pair(at)[0] * x + pair(at)[1] * y;
    tile["outline"].as_array().map_or(along(&tile["center"]) + number(&tile["size"]) / 2.0, |corners| {
        corners.iter().map(along).fold(f64::MIN, f64::max)
    })
}

/// The widest clear lane between two tiles; negative if they overlap.
fn clearance(a: &Value, b: &Value) -> f64 {
    let from = pair(&a["center"]);
    let to = pair(&b["center"]);
    let angles = (0..12).map(|n| f64::from(30 * n).to_radians()).chain([(to[1] - from[1]).atan2(to[0] - from[0])]);
    angles
        .map(|angle| -reach(b, [-angle.cos(), -angle.sin()]) - reach(a, [angle.cos(), angle.sin()]))
        .fold(f64::MIN, f64::max)
}

/// The free paper to the left, top, right and bottom of the tiles.
fn margins(sheet: &Value) -> [f64; 4] {
    let farthest = |direction| list(&sheet["tiles"]).iter().map(|tile| reach(tile, direction)).fold(f64::MIN, f64::max);
    let [width, height] = pair(&sheet["page_mm"]);
    [-farthest([-1.0, 0.0]), -farthest([0.0, -1.0]), width - farthest([1.0, 0.0]), height - farthest([0.0, 1.0])]
}

fn check_sheet(sheet: &Value, margin: f64, gap: f64, bleed: f64) {
    let tiles = list(&sheet["tiles"]);
    let [left, top, right, bottom] = margins(sheet);
    // It is the bleed that is centred, and at a triangle's tip the bleed is twice as deep.
    assert!(
        left.min(top).min(bottom) > margin + bleed - 1e-4 && (left - right).abs() + (top - bottom).abs() < bleed + 1e-4,
        "{:?}",
        margins(sheet)
    );
    assert!(
        tiles.iter().enumerate().all(|(n, a)| tiles[..n].iter().all(|b| clearance(a, b) > gap + 2.0 * bleed - 1e-4))
    );
}

/// The width and height of so many columns and rows, in tile sizes, as they are known to pack.
fn footprint(shape: &str, cols: f64, rows: f64) -> [f64; 2] {
    let root_2 = 2f64.sqrt();
    let root_3 = 3f64.sqrt();
    match shape {
        "rect" => [cols, rows],
        "triangle" => [cols / 2.0 + 0.5, rows * root_3 / 2.0],
        "hex" => [(1.5 * cols + 0.5) / root_3, if cols > 1.0 { rows + 0.5 } else { rows }],
        _ if cols == 1.0 => [1.0, rows],
        _ => [1.0 + (cols - 1.0) / root_2, 1.0 + (rows - 0.5) * root_2],
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn tiles_never_overlap_and_stay_inside_the_margins(
        shape in prop::sample::select(&SHAPES[..]), size in 25..90u8, height in 25..90u8, grid in prop::option::of((1..7u8, 1..7u8)), margin in 0..20u8, gap in 0..5u8, bleed in 0..3u8, spread: bool,
    ) {
        let size = if shape == "rect" { format!("--size {size}x{height}") } else { format!("--size {size}") };
        let sizing = grid.map_or(size, |(cols, rows)| format!("--grid {cols}x{rows}"));
        let sheet = Folder::new().json(&format!("tiles --shape {shape} {sizing} --margin {margin} --gap {gap} --bleed {bleed} -o t.svg {}", if spread { "--spread" } else { "" }));
        check_sheet(&sheet, margin.into(), gap.into(), bleed.into());
    }

    #[test]
    fn sizes_and_counts_meet_the_floors(shape in prop::sample::select(&SHAPES[..]), cols in 1..9u8, rows in 1..9u8) {
        let folder = Folder::new();
let [width, height] = footprint(shape, cols.into(), rows.into());
        let floor = (190.0 / width).min(277.0 / height);
let sheet = folder.json(&format!("tiles --shape {shape} --grid {cols}x{rows} -o t.svg"));
        prop_assert!(number(&sheet["tiles"][0]["size"]) > floor - 1e-5 && sheet["per_page"] == cols * rows && pair(&sheet["page_mm"]) == [210.0, 297.0]);
        check_sheet(&sheet, 10.0, 0.0, 0.0);
        let by_size = folder.json(&format!("tiles --shape {shape} --size {} -o t.svg", floor - 1e-6));
        prop_assert!(number(&by_size["per_page"]) >= f64::from(cols * rows));
    }
}

#[test]
fn spreading_reaches_the_margins_and_rectangles_take_an_aspect() {
    let folder = Folder::new();
    assert!(
        margins(&folder.json("tiles --shape hex --size 40 --spread -o t.svg"))
            .iter()
            .all(|margin| (margin - 10.0).abs() < 1e-4)
    );
    let sides = |aspect: &str| {
        ["size", "height"].map(|side| {
            number(&folder.json(&format!("tiles --shape rect --grid 2x4 --aspect {aspect} -o t.svg"))["tiles"][0][side])
        })
    };
    assert_eq!([sides("fill"), sides("2:1")], [[95.0, 69.25], [95.0, 47.5]]);
    let overflowing = folder.json("tiles --shape rect --size 90 --count 13 -o t.pdf");
    assert!(overflowing["pages"] == 3 && overflowing["per_page"] == 6 && overflowing["tiles"][12]["page"] == 3);
    folder.refuses("tiles --shape circle --size 191 -o t.pdf", "does not fit");
    folder.refuses("tiles --shape circle --size 0.001 -o t.pdf", "limit");
    folder.refuses("tiles --shape rect --size 90 --count 999999999999 -o t.pdf", "5,000 pages");
}

/// `wide.png` is blue with a red square in its middle; `top.png` is red above and blue below.
fn with_pictures() -> Folder {
    let folder = Folder::new();
    let color = |is_red: bool| image::Rgb(if is_red { [255u8, 0, 0] } else { [0, 0, 255] });
    image::RgbImage::from_fn(300, 100, |x, y| color((130..170).contains(&x) && (30..70).contains(&y)))
        .save(folder.path("wide.png"))
        .unwrap();
    image::RgbImage::from_fn(100, 100, |_, y| color(y < 50)).save(folder.path("top.png")).unwrap();
    image::RgbImage::from_fn(100, 100, |_, y| color(y < 50)).save(folder.path("top.jpg")).unwrap();
    folder
}

#[test]
fn pictures_are_clipped_and_never_stretched_and_turn_with_their_triangles() {
    let folder = with_pictures();
    folder.json("tiles wide.png --shape circle --size 100 --no-cut-lines -o t.png --dpi 50.8");
    let page = folder.picture("t.png");
    let [left, top, right, bottom] = extent(&page, is_red);
    let disc = extent(&page, |pixel| pixel[1] < 128);
    assert!(
        (right - left).abs_diff(80) <= 2
            && (bottom - top).abs_diff(80) <= 2
            && (disc[2] - disc[0]).abs_diff(200) <= 1
            && page.get_pixel(disc[0] + 9, disc[1] + 9).0 == [255; 4]
    );

    let sheet = folder.json("tiles top.jpg --shape triangle --size 60 --copies 2 -o t.png --dpi 25.4");
    let page = folder.picture("t.png");
    let is_red_at = |page: &image::RgbaImage, tile: usize, down: f64| {
        let [x, y] = pair(&sheet["tiles"][tile]["center"]);
        is_red(page.get_pixel(x as u32, (y + down) as u32).0)
    };
    assert!(
        is_red_at(&page, 0, -14.0)
            && !is_red_at(&page, 0, 14.0)
            && is_red_at(&page, 1, 14.0)
            && !is_red_at(&page, 1, -14.0)
    );
}

#[test]
fn an_unreadable_picture_is_named_and_nothing_is_written() {
    let folder = with_pictures();
    folder.write("text.png", "not a picture");
    for name in ["top.png", "top.jpg"] {
        folder.write(&format!("cut-{name}"), &folder.read(name)[..folder.read(name).len() - 40]);
    }
    let mut vast = Vec::new();
    png::Encoder::new(&mut vast, 60_000, 60_000).write_header().unwrap().write_chunk(png::chunk::IDAT, &[0]).unwrap();
    folder.write("vast.png", vast);
    for name in ["text.png", "cut-top.png", "cut-top.jpg", "missing.png", "vast.png"] {
        folder.refuses(&format!("tiles wide.png {name} --shape hex --size 30 -o t.pdf"), name);
    }
    folder.refuses("tiles vast.png --shape hex --size 30 -o t.pdf", "megapixels");
    assert!(!folder.path("t.pdf").exists());
}

#[test]
#[ignore = "needs poppler"]
fn fronts_and_backs_coincide_on_either_edge_and_a_picture_is_embedded_once() {
    for (flip, paper, turns_sideways) in
        [("long", "a4", true), ("short", "a4", false), ("long", "297x210", false), ("short", "297x210", true)]
    {
        let folder = with_pictures();
        folder.json(&format!("tiles top.png --back top.png --shape triangle --grid 4x3 --count 7 --gap 3 --no-cut-lines --paper {paper} --flip {flip} -o t.pdf"));
        let pages = folder.rendered("t.pdf", 127);
        let back = if turns_sideways {
            image::imageops::flip_horizontal(&pages[1])
        } else {
            image::imageops::flip_vertical(&pages[1])
        };
        let differing = pages[0]
            .pixels()
            .zip(back.pixels())
            .filter(|(front, back)| (0..3).any(|n| front[n].abs_diff(back[n]) > 200))
            .count();
        assert!(
            differing < pages[0].pixels().filter(|pixel| is_red(pixel.0)).count() / 10,
            "{flip} on {paper}: {differing}"
        );
        let listed = folder.tool("pdfimages", "-list t.pdf");
        let objects: std::collections::BTreeSet<&str> =
            listed.lines().skip(2).filter_map(|line| line.split_whitespace().nth(10)).collect();
        assert_eq!((listed.lines().count() - 2, objects.len()), (14, 1));
    }
}

#[test]
fn a_scenario_gives_counters_terrain_tiles_and_an_aid() {
    let folder = Folder::new();
    let counters = folder.json("counters square-battle --size 20 --backs fold -o c.svg");
    assert!(
        list(&counters["tiles"]).len() == 10
            && counters["tiles"][0]["height"] == 40
            && [">Jägers<", ">12-3-3<", ">Canister<"].iter().all(|text| folder.text("c.svg").contains(text))
    );
    assert_eq!(folder.json("counters square-battle --backs duplex -o c.pdf")["pages"], 2);
    let terrain = folder.json("terrain-tiles triangle-skirmish -o t.pdf");
    assert_eq!((list(&terrain["tiles"]).len(), number(&terrain["tiles"][0]["size"])), (48, 47.5));
    for sample in list(&folder.json("samples")["samples"]).iter().map(|sample| sample["name"].as_str().unwrap()) {
        assert!(number(&folder.json(&format!("aid {sample} -o aid.pdf"))["pages"]) <= 2.0, "{sample} fits one leaf");
        assert!(number(&folder.json(&format!("terrain-tiles {sample} --copies 1 -o t.pdf"))["pages"]) >= 1.0);
    }
    folder.write(
        "s.ron",
        folder.run("samples square-battle").out.replace(r#"movement: "diagonal-1.5""#, r#"movement: "third-is-dear""#),
    );
    folder.json("aid s.ron -o aid.svg");
    assert!(folder.text("aid-1.svg").contains("Steps across corners cost 1, then 1,"));
}
