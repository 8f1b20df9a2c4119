//! Maps from Tiled and from spreadsheets.

use crate::support::{Folder, list, reference};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::collections::BTreeSet;
use std::io::Write;

/// The terrain of each cell, row by row, and what the import said.
fn imported(folder: &Folder, file: &str) -> (Vec<String>, String) {
    let outcome = folder.run(&format!("import {file} -o s.ron"));
    assert_eq!(outcome.code, Some(0), "{}", outcome.err);
    let mut rows: Vec<String> = Vec::new();
    for cell in list(&folder.json("cells s.ron")["cells"]) {
        let row: usize = cell["cell"].as_str().unwrap().split_once(',').unwrap().1.parse().unwrap();
        rows.resize(row + 1, String::new());
        rows[row] += &format!("{}/", cell["terrain"].as_str().unwrap());
    }
    (rows, outcome.err)
}

fn sheet(bytes: impl AsRef<[u8]>) -> (Vec<String>, String) {
    let folder = Folder::new();
    folder.write("m.csv", bytes);
    imported(&folder, "m.csv")
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let clean = "forêt,.,deep lake\nclear,forêt,~\nforêt,deep lake,_\n";
    let expected = ["forêt/clear/deep lake/", "clear/forêt/~/", "forêt/deep lake/"];
    let forms = [
        clean.to_owned(),
        clean.replace(',', ";"),
        clean.replace(',', "\t"),
        clean.replace(',', " , ").replace('\n', "\r\n"),
        clean.replace('\n', "\r").replace(' ', "\u{a0}"),
        clean.replacen("forêt", "FORÊT", 1),
        format!("\u{feff}sep=;\n{}", clean.replace(',', ";")),
        format!("Battlefield\n\n{clean}\n\n"),
        format!("The ford, by night\n{clean}"),
        format!("My map,,\n,,\n{},,\n", clean.replacen('\n', "\n,,\n", 1)),
        clean.replace('\n', ",,\n"),
    ];
    forms.iter().for_each(|form| assert_eq!(sheet(form).0, expected, "{form}"));
    assert_eq!(
        sheet([0xff, 0xfe].into_iter().chain(clean.encode_utf16().flat_map(u16::to_le_bytes)).collect::<Vec<u8>>()).0,
        expected
    );
    let (rows, said) = sheet(clean.chars().map(|c| c as u8).collect::<Vec<u8>>());
    assert!(rows == expected && said.contains("Windows-1252"));
    assert!(sheet(&forms[9]).1.contains("read as a title") && sheet(&forms[9]).1.contains("2 empty rows left out"));
}

#[test]
fn where_empty_cells_are_clear_ground_an_empty_row_is_too() {
    assert_eq!(sheet("woods,,\n,,\n,w,W\n").0, ["woods/clear/clear/", "clear/clear/clear/", "clear/w/W (other case)/"]);
}

#[test]
fn a_ragged_sheet_is_refused_with_its_lines() {
    let folder = Folder::new();
    folder.write("m.csv", "a,b,c\n\na,b\na,b,c\na,b,c,d\n");
    folder.refuses("import m.csv -o s.ron", "m.csv:3:1: error: this row is too short");
    folder.refuses("import m.csv -o s.ron", "m.csv:5:1: error: this row is too long");
    folder.write("m.csv", "");
    folder.refuses("import m.csv -o s.ron", "no cells");
    assert_eq!(folder.names(), ["m.csv"]);
}

fn map(attributes: &str, body: &str) -> Folder {
    let folder = Folder::new();
    let tileset = r#"<tileset firstgid="1" name="t"><tile id="1" type="swamp"><properties><property name="cost" value="2"/><property name="smell" value="bad"/></properties></tile></tileset>"#;
    folder.write("m.tmx", format!(r#"<map width="2" height="2" {attributes}>{tileset}{body}</map>"#));
    folder
}

#[test]
fn every_encoding_of_a_tiled_layer_with_flipped_and_turned_tiles() {
    let tiles = [1, 0, 0xf000_0001, 0x1000_0002u32];
    let bytes: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let (mut zlib, mut gzip) = (
        flate2::write::ZlibEncoder::new(Vec::new(), Default::default()),
        flate2::write::GzEncoder::new(Vec::new(), Default::default()),
    );
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let zstd = ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let packed = [("", bytes), ("zlib", zlib.finish().unwrap()), ("gzip", gzip.finish().unwrap()), ("zstd", zstd)];
    let packed = packed.map(|(compression, bytes)| {
        format!(r#"<data encoding="base64" compression="{compression}"> {} </data>"#, BASE64_STANDARD.encode(bytes))
    });
    let plain = [
        format!(r#"<data encoding="csv">{}</data>"#, tiles.map(|tile| tile.to_string()).join(",\n")),
        format!("<data>{}</data>", tiles.map(|tile| format!(r#"<tile gid="{tile}"/>"#)).concat()),
    ];
    for data in packed.iter().chain(&plain) {
        let folder = map(r#"orientation="orthogonal""#, &format!("<layer>{data}</layer>"));
        let (rows, said) = imported(&folder, "m.tmx");
        assert_eq!(rows, ["t 0/clear/", "t 0/swamp/"]);
        assert!(
            said.contains("2 tiles flipped or turned")
                && said.contains("smell")
                && folder.text("s.ron").contains("cost: 2"),
            "{said}"
        );
    }
}

#[test]
fn every_stagger_of_a_hex_map() {
    for (axis, index, expected) in
        [("x", "odd", "HexFlat"), ("x", "even", "HexFlat"), ("y", "odd", "HexPointy"), ("y", "even", "HexPointy")]
    {
        let folder = map(&format!(r#"orientation="hexagonal" staggeraxis="{axis}" staggerindex="{index}""#), "");
        imported(&folder, "m.tmx");
        assert!(folder.text("s.ron").contains(expected) && folder.text("s.ron").contains("Even") == (index == "even"));
    }
    let chunk = r#"<layer><data encoding="csv"><chunk x="-3" y="-1" width="1" height="2">1,2</chunk></data></layer>"#;
    let folder = map(r#"orientation="hexagonal" staggeraxis="y" staggerindex="odd" infinite="1""#, chunk);
    assert!(imported(&folder, "m.tmx").0 == ["t 0/", "swamp/"] && folder.text("s.ron").contains("Even"));
}

#[test]
fn what_is_not_carried_over_is_said() {
    let layer =
        |attributes: &str, tiles: &str| format!(r#"<layer {attributes}><data encoding="csv">{tiles}</data></layer>"#);
    let body = [
        layer("", "1,1,1,1"),
        format!("<group>{}</group>", layer("", "0,2,0,0")),
        layer(r#"name="draft" visible="0""#, "2,2,2,2"),
        r#"<objectgroup name="spawns"><object/></objectgroup>"#.to_owned(),
    ];
    let (rows, said) = imported(&map("", &body.concat()), "m.tmx");
    assert_eq!(rows, ["t 0/swamp/", "t 0/t 0/"]);
    assert!(["1 tile covered", "\"draft\"", "\"spawns\""].iter().all(|words| said.contains(words)), "{said}");
    map(r#"orientation="staggered""#, "").refuses("import m.tmx -o s.ron", "staggered");
    map("", &layer("", "1,1,1")).refuses("import m.tmx -o s.ron", "should hold 4 tiles");
    map("", &layer(r#"width="99999" height="99999""#, "1")).refuses("import m.tmx -o s.ron", "limit");
    map("", &"<group>".repeat(100_000)).refuses("import m.tmx -o s.ron", "limit of 64");
}

#[test]
#[ignore = "needs the reference files"]
fn the_three_tiled_samples() {
    let Some(samples) = reference("tiled") else { return };
    for (file, side, kinds, tiling) in [
        ("desert.tmx", 40, 40, "Square"),
        ("hexagonal-mini.tmx", 20, 15, "HexPointy"),
        ("test_hexagonal_tile_60x60x30.tmx", 20, 2, "HexFlat"),
    ] {
        let folder = Folder::new();
        folder.write("m.tmx", std::fs::read(samples.join(file)).unwrap());
        let (rows, _) = imported(&folder, "m.tmx");
        let cells: Vec<&str> = rows.iter().flat_map(|row| row.split_terminator('/')).collect();
        assert_eq!((rows.len(), cells.len(), BTreeSet::from_iter(&cells).len()), (side, side * side, kinds));
        assert!(
            folder.text("s.ron").contains(tiling)
                && (kinds > 2 || cells.iter().filter(|&&terrain| terrain != "clear").count() == 14)
        );
    }
}
