//! Pictures that are damaged, huge, or somewhere unexpected.

use crate::support::{Folder, extent, is_red};
use image::{ImageFormat, Rgb, RgbImage};
use rand_core::{Rng, SeedableRng};
use std::io::Cursor;

const RED: Rgb<u8> = Rgb([255, 0, 0]);
const BLUE: Rgb<u8> = Rgb([0, 0, 255]);

fn scenario(picture: &str) -> String {
    format!(
        "(board: (tiling: Square, shape: Rect(cols: 3, rows: 2), cell_size: 30), background: (picture: {picture:?}, width: 90))"
    )
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.write_to(&mut Cursor::new(&mut bytes), format).unwrap();
    bytes
}

/// It does not compress.
fn noise(width: u32, height: u32) -> RgbImage {
    let mut bytes = vec![0; 3 * (width * height) as usize];
    rand_pcg::Pcg64::seed_from_u64(1).fill_bytes(&mut bytes);
    RgbImage::from_raw(width, height, bytes).unwrap()
}

/// As a camera writes it: a small JPEG in a segment before the large one.
fn photo_with_thumbnail() -> Vec<u8> {
    let [photo, thumbnail] = [noise(96, 64), noise(8, 8)].map(|picture| encoded(&picture, ImageFormat::Jpeg));
    let length = (2 + thumbnail.len() as u16).to_be_bytes();
    [&photo[..2], &[0xff, 0xe1], &length, &thumbnail, &photo[2..]].concat()
}

#[test]
fn a_picture_cut_short_anywhere_is_refused_and_one_with_more_after_its_end_is_not() {
    for (name, whole) in [("a.jpg", photo_with_thumbnail()), ("a.png", encoded(&noise(96, 64), ImageFormat::Png))] {
        let folder = Folder::with(&scenario(name));
        for kept in [20, whole.len() / 2, whole.len() - 12, whole.len() - 1] {
            folder.write(name, &whole[..kept]);
            folder.refuses("export s.ron -o b.pdf", &format!("{name}: it is damaged (its end is missing)"));
        }
        folder.write(name, [&whole[..], b"\xff\xd8 a phone's video"].concat());
        assert_eq!(folder.json("check s.ron")["ok"], true);
    }
}

/// Red in its last quarter.
fn panorama(name: &str, width: u32, height: u32) -> Folder {
    let folder = Folder::with(&scenario(name));
    let picture = RgbImage::from_fn(width, height, |x, _| if x >= width / 4 * 3 { RED } else { BLUE });
    picture.save(folder.path(name)).unwrap();
    folder
}

#[test]
fn a_very_wide_picture_goes_into_every_format() {
    for (name, width) in [("a.jpg", 16_500), ("a.jpg", 65_000), ("a.png", 70_000)] {
        let folder = panorama(name, width, 8);
        for output in ["b.pdf", "b.svg", "b.png"] {
            assert_eq!(folder.json(&format!("export s.ron -o {output} --paper board --dpi 30"))["pages"], 1);
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_parts_of_a_wide_picture_lie_where_they_were_cut_from() {
    let folder = panorama("a.jpg", 18_000, 200);
    folder.json("export s.ron -o b.pdf --paper board --margin 0 --line-width 0");
    let [left, _, right, bottom] = extent(&folder.rendered("b.pdf", 254)[0], is_red);
    assert!(left.abs_diff(675) <= 2 && right.abs_diff(900) <= 2 && bottom.abs_diff(10) <= 1, "{left} {right} {bottom}");
}

fn svg_of_a_large_picture() -> (Folder, RgbImage) {
    let folder = Folder::with(&scenario("a.png"));
    let picture = noise(2400, 1600);
    picture.save(folder.path("a.png")).unwrap();
    assert!(folder.read("a.png").len() > 11_000_000);
    folder.json("export s.ron -o b.svg");
    (folder, picture)
}

#[test]
fn a_large_picture_goes_into_an_svg_in_parts_that_make_up_the_whole() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let (folder, picture) = svg_of_a_large_picture();
    let text = folder.text("b.svg");
    let document = roxmltree::Document::parse(&text).unwrap();
    let mut joined = RgbImage::new(picture.width(), picture.height());
    for part in document.descendants().filter(|node| node.has_tag_name("image")) {
        let link = part.attribute(("http://www.w3.org/1999/xlink", "href")).unwrap();
        assert!(link.len() < 9_000_000);
        let bytes = BASE64_STANDARD.decode(link.split_once(',').unwrap().1).unwrap();
        let [x, y] = ["x", "y"].map(|name| part.attribute(name).unwrap().parse().unwrap());
        image::imageops::replace(&mut joined, &image::load_from_memory(&bytes).unwrap().into_rgb8(), x, y);
    }
    assert!(joined == picture);
}

#[test]
#[ignore = "needs xmllint"]
fn libxml2_reads_an_svg_with_a_large_picture() {
    let (folder, _) = svg_of_a_large_picture();
    assert_eq!(folder.tool("xmllint", "--noout b.svg"), "");
}

#[test]
fn a_path_typed_on_windows_is_read() {
    let folder = Folder::with(&scenario(r"maps\a.png"));
    std::fs::create_dir(folder.path("maps")).unwrap();
    RgbImage::from_pixel(3, 2, RED).save(folder.path("maps/a.png")).unwrap();
    let outcome = folder.run("export s.ron -o b.png --dpi 30");
    assert_eq!((outcome.code, outcome.err.as_str()), (Some(0), ""));
    assert!(folder.picture("b.png").pixels().any(|pixel| is_red(pixel.0)));
}

#[cfg(unix)]
#[test]
fn a_pipe_or_a_device_is_no_picture() {
    let folder = Folder::with(&scenario("pipe.png"));
    folder.tool("mkfifo", "pipe.png");
    for command in [
        "check s.ron",
        "export s.ron -o b.pdf",
        "tiles pipe.png --shape hex --size 30 -o b.pdf",
        "tiles /dev/zero --shape hex --size 30 -o b.pdf",
    ] {
        folder.refuses(command, "a pipe or a device, not a file");
    }
}

#[test]
fn a_picture_outside_the_folder_is_named_in_a_warning() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("sent")).unwrap();
    RgbImage::from_pixel(3, 2, RED).save(folder.path("private.png")).unwrap();
    folder.write("sent/up.ron", scenario("../private.png"));
    folder.write("sent/absolute.ron", scenario(folder.path("private.png").to_str().unwrap()));
    folder.write("sent/game.ron", format!("Game(seed: 1, scenario: {})", scenario("../private.png")));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../private.png", folder.path("sent/map.png")).unwrap();
        folder.write("sent/linked.ron", scenario("map.png"));
    }
    for name in ["up", "absolute", "game"].into_iter().chain(cfg!(unix).then_some("linked")) {
        for command in [format!("check sent/{name}.ron"), format!("export sent/{name}.ron -o {name}.svg")] {
            let outcome = folder.run(&command);
            let warnings = outcome.err.matches("private.png is outside the scenario's folder").count();
            assert_eq!((outcome.code, warnings), (Some(0), 1), "{command}: {}", outcome.err);
        }
    }
}
