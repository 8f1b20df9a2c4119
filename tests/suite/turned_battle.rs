//! A lopsided battle, and the same turned half round with the seats swapped. The benchmarks play it too.

use sandtable::{Point, Table};

/// Each looks the same when it is turned half round its middle.
pub const BOARDS: [(&str, &str); 3] = [
    ("squares", "tiling: Square, shape: Rect(cols: 9, rows: 9)"),
    ("hexes", "tiling: HexFlat, shape: Hexagon(radius: 4)"),
    ("triangles", "tiling: Triangle, shape: Hexagon(radius: 4)"),
];

/// Places are shares of the board's width and height, from its top left.
const WOODS: [(f64, f64); 3] = [(0.33, 0.42), (0.62, 0.58), (0.71, 0.33)];
const ROCKS: [(f64, f64); 2] = [(0.46, 0.31), (0.27, 0.59)];
const PRIZES: [(f64, f64); 2] = [(0.41, 0.53), (0.74, 0.46)];
const FIRST_ARMY: [(&str, f64, f64); 3] = [("spears", 0.37, 0.82), ("bows", 0.52, 0.92), ("spears", 0.66, 0.81)];
const SECOND_ARMY: [(&str, f64, f64); 3] = [("bows", 0.36, 0.17), ("spears", 0.51, 0.09), ("spears", 0.64, 0.19)];

/// The army that moves first is Blue and at the bottom; or once it is turned, Red and at the top, and listed last.
pub fn scenario(board: &str, is_turned: bool) -> String {
    let bare = Table::parse(&format!("(board: ({board}))")).unwrap();
    let grid = bare.board();
    let (width, height) = (grid.width().mm(), grid.height().mm());
    let cell_at = |(x, y): (f64, f64)| {
        let cell = grid.pick(Point { x: x * width, y: y * height }).unwrap();
        let center = grid.center(cell);
        if is_turned { grid.pick(Point { x: width - center.x, y: height - center.y }).unwrap() } else { cell }
    };
    let written = |place| format!("({}, {})", grid.cell(cell_at(place)).col, grid.cell(cell_at(place)).row);

    let mut map = Vec::new();
    for cell in grid.cells() {
        let is_among = |places: &[(f64, f64)]| places.iter().any(|&place| cell_at(place) == cell);
        let row = grid.cell(cell).row as usize;
        map.resize(row + 1, String::new());
        map[row].push(match (is_among(&WOODS), is_among(&ROCKS)) {
            (true, _) => 'w',
            (_, true) => '#',
            _ => '.',
        });
    }

    let ([first, second], ahead) = if is_turned { (["Red", "Blue"], 180) } else { (["Blue", "Red"], 0) };
    let mut units = Vec::new();
    for (side, army, facing) in [(first, FIRST_ARMY, ahead), (second, SECOND_ARMY, 180 - ahead)] {
        for (number, (kind, x, y)) in army.into_iter().enumerate() {
            let at = written((x, y));
            units.push(format!(
                r#"(name: "{side} {number}", side: "{side}", kind: "{kind}", at: {at}, facing: {facing})"#
            ));
        }
    }
    if is_turned {
        units.reverse();
    }
    format!(
        r#"(board: ({board}), map: {map:?}, sides: [(name: "{first}"), (name: "{second}")],
        terrain: [(name: "woods", symbol: 'w', cost: 2, cover: 1), (name: "rocks", symbol: '#', impassable: true, blocks_sight: true)],
        rules: (zone_of_control: (stops: true)), combat: [(name: "fight", roll: Pool(retreats_on: [1]))],
        victory: (turns: 5, goals: [Destroy(), Hold(cells: [{}])]),
        modifiers: [(name: "flank", when: (aspect: [Flank, Rear]), on: Dice, add: 1)],
        kinds: [(name: "spears", allowance: 3, strength: 4, weapons: [(name: "W", combat: "fight", melee: true, arc: 120, dice: 3)]),
            (name: "bows", allowance: 2, strength: 3, weapons: [(name: "W", combat: "fight", range: 3, arc: 120, dice: 2)])],
        units: [{}])"#,
        PRIZES.map(written).join(", "),
        units.join(", ")
    )
}
