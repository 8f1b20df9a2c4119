//! No scenario, however it is mangled, makes the engine panic or hang.

use crate::support::{cost, seeded};
use proptest::prelude::*;
use sandtable::{Angle, Bearing, Table};

const SCENARIOS: [&str; 6] = [
    include_str!("../../scenarios/square-battle.ron"),
    include_str!("../../scenarios/naval-action.ron"),
    include_str!("../../scenarios/area-campaign.ron"),
    include_str!("../../scenarios/turned-grid.ron"),
    include_str!("../version-1/everything.ron"),
    include_str!("../version-1/periodic.ron"),
];

const NUMBERS: [&str; 14] = [
    "0",
    "-1",
    "1",
    "2",
    "0.001",
    "1e-300",
    "1e300",
    "4096",
    "4294967296",
    "18446744073709551615",
    "NaN",
    "\"1/4294967291\"",
    "359.9999999",
    "0.1234567890123456",
];
const SCRAPS: [&str; 16] =
    ["(", ")", "[", "]", ",", "\"", "'", "\\", "/*", "//", "r#\"", "é", "“", "None", "Some(", "\0"];

/// Where each number outside a comment or a name lies.
fn numbers(text: &str) -> Vec<std::ops::Range<usize>> {
    let starts = text.char_indices().filter(|&(at, c)| {
        c.is_ascii_digit()
            && text[..at].ends_with([' ', '(', '['])
            && !text[..at].rsplit('\n').next().unwrap().contains("//")
    });
    starts.map(|(at, _)| at..at + text[at..].find(|c: char| !c.is_ascii_digit() && c != '.').unwrap()).collect()
}

/// Reads a scenario and asks it everything. An answer must be sane, and a refusal must say something.
pub fn exercise(text: &str) {
    let table = match Table::parse(text) {
        Ok(table) => table,
        Err(error) => return assert!(error.to_string().starts_with("scenario:"), "{error}"),
    };
    let board = table.board();
    let (first, middle) = (board.cells().next().unwrap(), board.find("center").unwrap());
    assert!(
        board.width().mm().is_finite()
            && board.outline(middle).len() >= 3
            && table.sees(first, middle) == table.sees(middle, first)
    );
    let own =
        ["Guards", "Lark", "Escort", "Reivers", "Lancers"].into_iter().filter_map(|name| table.unit_mover(name).ok());
    for (mover, from, allowance) in
        own.chain(table.mover(None, Some(Bearing::new(10.0))).ok().map(|mover| (mover, middle, cost("5"))))
    {
        assert!(mover.reach(from, allowance).map_or(true, |reach| reach.cells().next() == Some((from, cost("0")))));
        assert!(
            mover
                .path(from, &[middle], first)
                .ok()
                .flatten()
                .is_none_or(|route| route.steps()[0].cell == from && !route.working().is_empty())
        );
    }
    assert!(
        table
            .arc(middle, Bearing::new(0.0), Angle::new(90.0), cost("4"))
            .map_or(true, |cells| cells.len() < board.cell_count())
    );
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn with_other_numbers(scenario in prop::sample::select(&SCENARIOS[..]), changes in prop::collection::vec((0..9999usize, prop::sample::select(&NUMBERS[..])), 1..3)) {
        let mut text = scenario.to_owned();
        for (pick, number) in changes {
            let places = numbers(&text);
            text.replace_range(places[pick % places.len()].clone(), number);
        }
        exercise(&text);
    }

    #[test]
    fn with_pieces_cut_out_and_scraps_put_in(scenario in prop::sample::select(&SCENARIOS[..]), changes in prop::collection::vec((0..9999usize, 0..30usize, prop::sample::select(&SCRAPS[..])), 1..4)) {
        let mut text = scenario.to_owned();
        for (at, length, scrap) in changes {
            let start = text.floor_char_boundary(at % text.len());
            text.replace_range(start..text.floor_char_boundary(start + length), scrap);
        }
        exercise(&text);
    }
}
