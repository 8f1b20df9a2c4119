//! The atlas style on paper.

use crate::support::{Folder, extent, is_red};

/// 40 mm squares. The middle one is pure red, between two woods.
fn board(fields: &str) -> Folder {
    Folder::with(&format!(
        r##"({fields} board: (tiling: Square, shape: Rect(cols: 3, rows: 3), cell_size: 40), map: ["w..", ".r.", "..w"],
        terrain: [(name: "woods", symbol: 'w'), (name: "zone", symbol: 'r', color: "#ff0000")])"##
    ))
}

#[test]
fn the_flag_and_the_field_choose_the_style_and_a_file_with_neither_is_flat() {
    let bytes = |fields: &str, flags: &str| {
        let folder = board(fields);
        folder.json(&format!("export s.ron -o b.svg {flags}"));
        folder.read("b.svg")
    };
    let (flat, atlas) = (bytes("", ""), bytes("style: Atlas,", ""));
    assert!(flat != atlas && atlas == bytes("", "--style atlas") && flat == bytes("style: Atlas,", "--style color"));
}

#[test]
fn the_ground_reaches_the_edge_of_the_paper_and_a_terrain_keeps_its_own_colour() {
    let folder = board("style: Atlas,");
    folder.json("export s.ron -o b.png --paper a5 --dpi 25.4");
    let picture = folder.picture("b.png");
    let (right, bottom) = (picture.width() - 1, picture.height() - 1);
    for (x, y) in [(0, 0), (right, 0), (0, bottom), (right, bottom)] {
        assert!(picture.get_pixel(x, y).0[2] < 230, "the paper shows at {x}, {y}");
    }
    assert_eq!(picture.get_pixel(right / 2, bottom / 2).0, [255, 0, 0, 255]);
    let [left, top, right, bottom] = extent(&picture, is_red);
    assert!([right - left, bottom - top].iter().all(|side| (34..=46).contains(side)));
}

#[test]
#[ignore = "needs poppler"]
fn a_pdf_shows_what_a_png_shows() {
    let folder = board("style: Atlas,");
    for file in ["b.png --dpi 127", "b.pdf --paper board"] {
        folder.json(&format!("export s.ron -o {file}"));
    }
    let (ours, theirs) = (folder.picture("b.png"), folder.rendered("b.pdf", 127).remove(0));
    let differs = |(x, y, own): &(u32, u32, &image::Rgba<u8>)| {
        theirs.get_pixel_checked(*x, *y).is_none_or(|other| own.0.iter().zip(other.0).any(|(a, b)| a.abs_diff(b) > 40))
    };
    let count = ours.enumerate_pixels().filter(differs).count();
    assert!(count < ours.pixels().len() / 100, "{count} pixels differ");
}
