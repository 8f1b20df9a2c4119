//! Exports and large boards. Each runs in a process of its own, from reading the file to the last byte written.

use crate::measure::{Usage, child, report, rough_ground, scenario, scenario_with, time};
use rand_core::Rng;
use resvg::{tiny_skia, usvg};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

/// What `resvg --dpi 300 b.svg resvg.png` does, with only our own fonts to load.
pub fn resvg() -> ExitCode {
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_fonts_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts"));
    let resolvers = usvg::Resolvers { font: &usvg::FontdbResolver::new(|| fonts), ..Default::default() };
    let tree = usvg::Tree::from_data(
        &std::fs::read("b.svg").unwrap(),
        &usvg::Options { dpi: 300.0, ..Default::default() },
        &resolvers,
    )
    .unwrap();
    let size = tree.size().to_int_size();
    let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    pixmap.save_png("resvg.png").unwrap();
    ExitCode::SUCCESS
}

struct Bench(tempfile::TempDir);

impl Bench {
    fn with(scenario: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("s.ron"), scenario).unwrap();
        Self(folder)
    }

    fn hexes(shape: &str) -> Self {
        Self::with(&format!("(board: (tiling: HexFlat, shape: {shape}, labels: XXYY))"))
    }

    fn run(&self, arguments: &str, runs: usize) -> Usage {
        child(self.0.path(), "sandtable", arguments, runs)
    }

    fn kilobytes(&self, file: &str) -> u64 {
        self.0.path().join(file).metadata().unwrap().len() / 1000
    }

    fn picture(&self, file: &str) -> image::RgbImage {
        let mut reader = image::ImageReader::open(self.0.path().join(file)).unwrap();
        reader.no_limits();
        reader.decode().unwrap().into_rgb8()
    }
}

pub fn against_peers() {
    against_resvg("Flat");
    against_resvg("Atlas");
    against_own_png();
    against_protograf();
}

fn against_resvg(style: &str) {
    let bench = Bench::with(&scenario_with("Square", 40, &rough_ground(40), &format!("style: {style}")));
    bench.run("export s.ron -o b.svg", 1);
    let (ours, theirs) = (bench.run("export s.ron -o b.png", 3), child(bench.0.path(), "resvg", "", 3));
    let (a, b) = (bench.picture("b.png"), bench.picture("resvg.png"));
    let differing = a.iter().zip(b.iter()).filter(|(a, b)| a.abs_diff(**b) > 96).count();
    assert!(a.dimensions() == b.dimensions() && differing < a.len() / 5000, "{differing} channels differ");
    report(
        &format!("PNG of a 1 m painted, numbered board at 300 dpi, `{style}`"),
        "resvg",
        [ours.seconds, theirs.seconds],
        2.0,
    );
    println!(
        "| its peak memory | {:.0} MB | resvg | {:.0} MB | {:.1} | 4 |",
        ours.megabytes,
        theirs.megabytes,
        theirs.megabytes / ours.megabytes
    );
}

/// Its seconds for the bare numbered grid, by the Python in `PROTOGRAF`.
fn protograf(folder: &Path) -> Option<f64> {
    let script = r#"from protograf import *
Create(filename="grid.pdf", paper="A0-l", margin=1)
Hexagons(rows=34, cols=39, side=1.466, coord_elevation="top")
Save()"#;
    std::fs::write(folder.join("grid.py"), script).ok()?;
    let started = Instant::now();
    let output = Command::new(std::env::var("PROTOGRAF").ok()?).arg("grid.py").current_dir(folder).output().ok()?;
    output.status.success().then(|| started.elapsed().as_secs_f64())
}

/// Every cell is painted, and at random, which makes the most outline.
fn against_protograf() {
    let mut random = rand_pcg::Pcg32::new(1815, 1);
    let mut symbol = || char::from(b"wwhmltf"[random.next_u32() as usize % 7]);
    let map: Vec<String> = (0..34).map(|_| (0..39).map(|_| symbol()).collect()).collect();
    let bench = Bench::with(&format!(
        r#"(style: Atlas, board: (tiling: HexFlat, shape: Rect(cols: 39, rows: 34), labels: XXYY), map: {map:?}, terrain: [
        (name: "woods", symbol: 'w'), (name: "hill", symbol: 'h', height: 1), (name: "marsh", symbol: 'm'),
        (name: "lake", symbol: 'l'), (name: "town", symbol: 't'), (name: "fields", symbol: 'f')])"#
    ));
    let theirs = protograf(bench.0.path()).unwrap_or(f64::NAN);
    for (kind, paper) in [("one page", "board"), ("A4 sheets", "a4")] {
        let ours = bench.run(&format!("export s.ron -o b.pdf --paper {paper}"), 5);
        let work = format!("atlas PDF of 39 x 34 painted hexes, {kind}, {} KB", bench.kilobytes("b.pdf"));
        report(&work, "protograf, for the bare grid", [ours.seconds, theirs], 10.0);
    }
}

fn against_own_png() {
    let bench = Bench::hexes("Rect(cols: 39, rows: 34)");
    let png = bench.run("export s.ron -o b.png", 5);
    for (kind, paper) in [("one page", "board"), ("A4 sheets", "a4")] {
        let pdf = bench.run(&format!("export s.ron -o b.pdf --paper {paper}"), 9);
        report(
            &format!("PDF of 39 x 34 numbered hexes, {kind}, {} KB", bench.kilobytes("b.pdf")),
            "our own PNG",
            [pdf.seconds, png.seconds],
            10.0,
        );
    }
}

pub fn scale() {
    println!("\n| work | time | peak memory |\n|---|---|---|");
    let line = |work: &str, usage: Usage| println!("| {work} | {} | {:.0} MB |", time(usage.seconds), usage.megabytes);
    for side in [316, 1000] {
        let mut ground = rough_ground(side);
        (ground[0], ground[side * side - 1]) = (1, 1);
        let bench = Bench::with(&scenario("Square", side, &ground, ""));
        line(
            &format!("load {side} x {side} cells and find a corner-to-corner path"),
            bench.run(&format!("path s.ron --from 0,0 --to {0},{0} --json", side - 1), 9),
        );
    }
    line(
        "PNG of 2 m x 1.5 m at 300 dpi",
        Bench::hexes(r#"Fit(width: "2m", height: "1.5m")"#).run("export s.ron -o b.png", 1),
    );
    for side in [50, 158] {
        let bench = Bench::hexes(&format!("Rect(cols: {side}, rows: {side})"));
        let usage = bench.run("export s.ron -o b.pdf --no-guide", 3);
        line(&format!("A4 poster of {} numbered hexes, {} KB", side * side, bench.kilobytes("b.pdf")), usage);
    }
}
