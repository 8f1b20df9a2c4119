//! What many tests share.

use proptest::test_runner::{Config, RngSeed};
use sandtable::{Bearing, CellId, Cost, Table};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const TILINGS: [&str; 16] = [
    "Triangle",
    "Square",
    "HexFlat",
    "HexPointy",
    "Brick",
    "Cairo",
    "Pentagon15",
    r#"Uniform("4.8.8")"#,
    r#"Uniform("3.6.3.6")"#,
    r#"Uniform("3.4.6.4")"#,
    r#"Uniform("3.12.12")"#,
    r#"Uniform("4.6.12")"#,
    r#"Uniform("3.3.3.4.4")"#,
    r#"Uniform("3.3.4.3.4")"#,
    r#"Uniform("3.3.3.3.6")"#,
    // Herringbone: neither edge to edge nor on upright translations.
    "Periodic(polygons: [[(0,0),(2,0),(2,1),(0,1)], [(0,1),(1,1),(1,3),(0,3)]], translations: [(1,1),(2,-2)])",
];

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1815),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

pub fn table(text: &str) -> Table {
    Table::parse(text).unwrap_or_else(|error| panic!("{error}"))
}

pub fn refusal(text: &str) -> String {
    Table::parse(text).expect_err("this scenario should be refused").to_string()
}

/// A scenario of a rectangle and whatever other fields are given.
pub fn rect(tiling: &str, cols: usize, rows: usize, rest: &str) -> String {
    format!("(board: (tiling: {tiling}, shape: Rect(cols: {cols}, rows: {rows})), {rest})")
}

/// Squares under this map, where `#` is impassable and blocks sight, `w` costs 2 and `t` stops a move.
pub fn squares(map: &[&str], rest: &str) -> Table {
    let terrain = r#"terrain: [(name: "rock", symbol: '#', impassable: true, blocks_sight: true), (name: "woods", symbol: 'w', cost: 2),
        (name: "town", symbol: 't', stops: true), (name: "hill", symbol: '1', height: 1), (name: "peak", symbol: '2', height: 2)]"#;
    table(&rect("Square", map[0].len(), map.len(), &format!("{terrain}, map: {map:?}, {rest}")))
}

pub fn at(table: &Table, cell: &str) -> CellId {
    table.board().find(cell).unwrap()
}

pub fn cost(text: &str) -> Cost {
    text.parse().unwrap()
}

pub fn reach(
    table: &Table,
    rule: Option<&str>,
    from: &str,
    facing: Option<f64>,
    points: &str,
) -> BTreeMap<String, Cost> {
    let reach = table.mover(rule, facing.map(Bearing::new)).unwrap().reach(at(table, from), cost(points)).unwrap();
    reach.cells().map(|(cell, cost)| (table.board().cell(cell).to_string(), cost)).collect()
}

pub fn unit_reach(table: &Table, name: &str) -> BTreeMap<String, Cost> {
    let (mover, from, allowance) = table.unit_mover(name).unwrap();
    mover
        .reach(from, allowance)
        .unwrap()
        .cells()
        .map(|(cell, cost)| (table.board().cell(cell).to_string(), cost))
        .collect()
}

/// The cost of the path through these cells, as text.
pub fn path(table: &Table, rule: Option<&str>, cells: &[&str]) -> Option<String> {
    let cells: Vec<CellId> = cells.iter().map(|cell| at(table, cell)).collect();
    let route =
        table.mover(rule, None).unwrap().path(cells[0], &cells[1..cells.len() - 1], cells[cells.len() - 1]).unwrap();
    route.map(|route| route.cost().to_string())
}

/// The reference files, which are other people's and lie outside the project.
/// A test that finds none says so and is skipped, but under CI it fails.
pub fn reference(folder: &str) -> Option<PathBuf> {
    let root = std::env::var_os("SANDTABLE_REFERENCE")
        .map_or(Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/reference"), PathBuf::from);
    let folder = root.join(folder);
    if folder.is_dir() {
        return Some(folder);
    }
    let is_ci = std::env::var_os("CI").is_some_and(|value| !value.is_empty());
    assert!(!is_ci, "there is no {}; set SANDTABLE_REFERENCE to the folder of reference files", folder.display());
    eprintln!("skipped: there is no {}", folder.display());
    None
}

pub struct Outcome {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// An empty folder to run the program in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With this scenario as `s.ron`.
    pub fn with(scenario: &str) -> Self {
        let folder = Self::new();
        folder.write("s.ron", scenario);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = std::fs::read_dir(self.0.path())
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn sandtable(&self, arguments: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_sandtable"), arguments)
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        let output = self.sandtable(arguments).output().unwrap();
        Outcome {
            code: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn json(&self, arguments: &str) -> Value {
        let outcome = self.run(&format!("{arguments} --json"));
        assert_eq!(outcome.code, Some(0), "{arguments}: {}", outcome.err);
        serde_json::from_str(&outcome.out).unwrap()
    }

    /// Checks that a command exits with 1 and says these words.
    pub fn refuses(&self, arguments: &str, words: &str) {
        let outcome = self.run(arguments);
        assert!(
            outcome.code == Some(1) && outcome.err.contains(words),
            "{arguments}: {:?} {}",
            outcome.code,
            outcome.err
        );
    }

    /// Runs another program, such as one of poppler's.
    pub fn tool(&self, program: &str, arguments: &str) -> String {
        let output = self.command(program, arguments).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{program}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn picture(&self, name: &str) -> image::RgbaImage {
        image::open(self.path(name)).unwrap().into_rgba8()
    }

    /// The pages of a PDF as poppler draws them.
    pub fn rendered(&self, pdf: &str, dpi: u32) -> Vec<image::RgbaImage> {
        self.tool("pdftoppm", &format!("-png -r {dpi} {pdf} {pdf}-page"));
        self.names()
            .iter()
            .filter(|name| name.starts_with(&format!("{pdf}-page")))
            .map(|name| self.picture(name))
            .collect()
    }
}

/// Left, top, right and bottom of the pixels that pass a test; the last two lie just beyond them.
pub fn extent(picture: &image::RgbaImage, is_meant: impl Fn([u8; 4]) -> bool) -> [u32; 4] {
    let meant = picture.enumerate_pixels().filter(|(_, _, pixel)| is_meant(pixel.0));
    meant.fold([u32::MAX, u32::MAX, 0, 0], |[left, top, right, bottom], (x, y, _)| {
        [left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)]
    })
}

pub fn is_red([red, green, blue, _]: [u8; 4]) -> bool {
    red > 200 && green < 128 && blue < 128
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// The texts of an SVG, with a space between them.
pub fn words_of(svg: &str) -> String {
    let texts = svg.split("</text>").filter_map(|before| Some(before.rsplit_once('>')?.1));
    texts.collect::<Vec<_>>().join(" ").replace("&apos;", "'")
}
