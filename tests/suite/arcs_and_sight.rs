//! Line of sight, the field of view and range.

use crate::support::{Folder, TILINGS, at, cost, list, rect, seeded, squares, table};
use proptest::prelude::*;
use sandtable::{Angle, Bearing, Table};
use std::collections::{BTreeMap, BTreeSet};

fn sees(map: &[&str], rest: &str, from: &str, to: &str) -> bool {
    let table = squares(map, rest);
    table.sees(at(&table, from), at(&table, to))
}

#[test]
fn a_line_through_a_corner_is_decided_by_the_tie_rule() {
    let both =
        |map: &[&str]| ["Lenient", "Strict"].map(|tie| sees(map, &format!("rules: (sight: {tie})"), "0,0", "2,2"));
    assert_eq!(both(&["...", "...", "..."]), [true, true]);
    assert_eq!(both(&[".#.", "...", "..."]), [true, false]);
    assert_eq!(both(&[".#.", "...", ".#."]), [false, false], "one blocker to each side, at different corners");
    assert_eq!(both(&["#..", "._.", "..#"]), [true, true], "neither the ends nor a hole block");
}

#[test]
fn a_hill_blocks_only_when_higher_than_both_ends() {
    assert_eq!(
        [".1.", "11.", "121", "212", ".12"].map(|row| sees(&[row], "", "0,0", "2,0")),
        [false, true, false, true, true]
    );
}

#[test]
fn a_hedge_is_seen_over_from_beside_it() {
    let border = |over: bool| {
        format!(
            r#"borders: [(name: "hedge", blocks_sight: true, see_over_adjacent: {over}, between: [((1, 0), (2, 0))])]"#
        )
    };
    assert!(!sees(&["...."], &border(false), "1,0", "3,0"));
    assert!(sees(&["...."], &border(true), "1,0", "3,0") && sees(&["...."], &border(true), "0,0", "2,0"));
    assert!(!sees(&["...."], &border(true), "0,0", "3,0"));
}

#[test]
fn range_ignores_ground_holes_and_bonuses() {
    let table = squares(&[".#_w.", "#___#"], r#"rules: (movement: "straight-bonus")"#);
    assert_eq!(table.range(at(&table, "0,0"), at(&table, "4,0")).unwrap(), Some(cost("4")));
    let arc = table.arc(at(&table, "0,0"), Bearing::new(90.0), Angle::new(0.0), cost("3")).unwrap();
    assert_eq!(
        arc.iter().map(|found| (table.board().cell(found.cell).col, found.visible)).collect::<Vec<_>>(),
        [(1, true), (3, false)]
    );
}

/// Random woods, hills and hedges on any tiling.
fn cluttered(tiling: &str, picks: &[u8], tie: &str, with_hills: bool) -> Table {
    let bare = table(&rect(tiling, 7, 6, ""));
    let (board, mut rows, mut borders) = (bare.board(), BTreeMap::<u32, String>::new(), String::new());
    for (cell, &pick) in board.cells().zip(picks.iter().cycle()) {
        let symbols = if with_hills { "##12_" } else { "###_" };
        rows.entry(board.cell(cell).row).or_default().push(symbols.chars().nth(usize::from(pick)).unwrap_or('.'));
    }
    let is_hole =
        |cell| board.cells().position(|other| other == cell).is_some_and(|place| picks[place % picks.len()] == 4);
    for (cell, &pick) in board.cells().zip(picks.iter().cycle()).filter(|(_, pick)| with_hills && **pick > 15) {
        if let Some(other) = board.edge_neighbours(cell).find(|&other| !is_hole(other)) {
            borders += &format!(
                r#"(name: "b", blocks_sight: true, see_over_adjacent: {}, between: [(({}), ({}))]),"#,
                pick % 2 == 0,
                board.cell(cell),
                board.cell(other)
            );
        }
    }
    let terrain = r#"[(name: "w", symbol: '#', blocks_sight: true), (name: "h", symbol: '1', height: 1), (name: "p", symbol: '2', height: 2)]"#;
    table(&rect(
        tiling,
        7,
        6,
        &format!(
            "terrain: {terrain}, map: {:?}, borders: [{borders}], rules: (sight: {tie})",
            Vec::from_iter(rows.into_values())
        ),
    ))
}

#[test]
fn sight_is_symmetric_for_all_pairs_and_the_field_of_view_agrees_with_it() {
    for tiling in TILINGS {
        proptest!(seeded(4), |(picks in prop::collection::vec(0..20u8, 60), is_strict: bool, with_hills: bool)| {
            let table = cluttered(tiling, &picks, if is_strict { "Strict" } else { "Lenient" }, with_hills);
            let cells: Vec<_> = table.board().cells().collect();
            let seen: BTreeSet<_> = cells.iter().flat_map(|&a| cells.iter().map(move |&b| (a, b))).filter(|&(a, b)| a != b && table.sees(a, b)).collect();
            prop_assert!(seen.iter().all(|&(a, b)| seen.contains(&(b, a))));
            for &from in &cells {
                let field: BTreeSet<_> = table.field_of_view(from, cost("20")).unwrap().into_iter().collect();
                prop_assert_eq!(field, seen.iter().filter(|pair| pair.0 == from).map(|pair| pair.1).collect());
            }
        });
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// The definition itself: really shift the line a little, and look at the points along it.
    #[test]
    fn sight_matches_a_line_that_is_really_shifted(picks in prop::collection::vec(0..20u8, 60), tiling in prop::sample::select(&TILINGS[..5]), is_strict: bool) {
        let table = cluttered(tiling, &picks, if is_strict { "Strict" } else { "Lenient" }, false);
        let board = table.board();
let from = at(&table, "center");
        for to in board.cells().filter(|&to| to != from) {
            let a = board.center(from);
let b = board.center(to);
            let length = crate::oracle::distance(a, b);
            let is_clear = |shift: f64| {
                let point = |share: f64| sandtable::Point { x: a.x + (b.x - a.x) * share - (b.y - a.y) / length * shift, y: a.y + (b.y - a.y) * share + (b.x - a.x) / length * shift };
                (0..2000).filter_map(|n| board.pick(point(f64::from(n) / 2000.0))).all(|cell| cell == from || cell == to || table.terrain(cell) != "w")
            };
            let left = is_clear(0.1);
let right = is_clear(-0.1);
            prop_assert_eq!(table.sees(from, to), if is_strict { left && right } else { left || right });
        }
    }
}

#[test]
fn a_field_of_view_that_is_asked_for_again_and_again_stays_exact() {
    for (tiling, tie) in TILINGS.into_iter().zip(["Lenient", "Strict"].into_iter().cycle()) {
        let bare = table(&rect(tiling, 16, 14, ""));
        let mut rows = BTreeMap::<u32, String>::new();
        for (cell, n) in bare.board().cells().zip(0usize..) {
            rows.entry(bare.board().cell(cell).row)
                .or_default()
                .push(['#', '_', '#'].get(n * n % 23).copied().unwrap_or('.'));
        }
        let rest = format!(
            r#"terrain: [(name: "w", symbol: '#', blocks_sight: true)], map: {:?}, rules: (sight: {tie})"#,
            Vec::from_iter(rows.into_values())
        );
        let table = table(&rect(tiling, 16, 14, &rest));
        for from in table.board().cells().step_by(3) {
            let all_round = table.arc(from, Bearing::new(0.0), Angle::new(360.0), cost("4")).unwrap();
            let expected: BTreeSet<_> =
                all_round.iter().map(|found| found.cell).filter(|&to| table.sees(from, to)).collect();
            assert_eq!(BTreeSet::from_iter(table.field_of_view(from, cost("4")).unwrap()), expected, "{tiling}");
        }
    }
}

#[test]
fn the_arc_of_a_melee_weapon_is_its_unwalled_neighbours_whatever_its_range() {
    let rest = r#"rules: (movement: "diagonal-1.5"),
        borders: [(name: "wall", impassable: true, between: [((2, 2), (2, 1))])],
        units: [(name: "A", at: (2, 2), facing: 0, weapons: [(name: "Pike", melee: true, range: 9, arc: 180)])],
        expect: [InArc(unit: "A", includes: [(1, 1)], excludes: [(2, 1), (0, 0)])]"#;
    let folder = Folder::with(&rect("Square", 5, 5, rest));
    let answer = folder.json("arc s.ron --unit A");
    let cells: Vec<_> = list(&answer["cells"]).iter().map(|found| found["cell"].as_str().unwrap()).collect();
    assert_eq!(cells, ["1,1", "3,1", "1,2", "3,2"]);
    assert_eq!(list(&folder.json("arc s.ron --unit A --range 2")["cells"]).len(), 8);
    assert_eq!(folder.json("check s.ron")["ok"], true);
}
