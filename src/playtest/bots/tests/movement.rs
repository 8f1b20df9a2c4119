//! Problems of getting somewhere.

use super::support::*;

/// A side that can do nothing, far from everything.
const IDLE: &str = r#"(name: "Idle", side: "Red", at: (0, 0))"#;

fn scores(map: &[&str], rules: &str, victory: &str, units: &str, points: i64) {
    let table = puzzle(map, rules, &format!("victory: ({victory}), units: [{units}]"));
    assert_all(&games(&table), |game| blue_points(game) == points);
}

#[test]
fn it_backs_out_of_a_dead_end_with_no_turn_to_spare() {
    let map = [".......", "..###..", "....#..", "..###..", "......."];
    let units = format!(r#"(name: "A", side: "Blue", at: (3, 2), allowance: 2), {IDLE}"#);
    scores(&map, "", "turns: 5, goals: [Exit(cells: [(5, 2)])]", &units, 1);
}

#[test]
fn it_takes_the_richer_goal_only_if_there_is_time() {
    let units = format!(r#"(name: "A", side: "Blue", at: (3, 0), allowance: 1), {IDLE}"#);
    let goals = "goals: [Hold(cells: [(2, 0)], points: 2), Hold(cells: [(8, 0)], points: 3)]";
    scores(&["........."], "", &format!("turns: 5, {goals}"), &units, 3);
    scores(&["........."], "", &format!("turns: 4, {goals}"), &units, 2);
}

#[test]
fn the_fast_unit_leaves_the_near_cell_to_the_slow_one() {
    let units = format!(
        r#"(name: "A", side: "Blue", at: (3, 0), allowance: 4), (name: "B", side: "Blue", at: (2, 0), allowance: 1), {IDLE}"#
    );
    scores(&["............"], "", "turns: 2, goals: [Hold(cells: [(4, 0), (11, 0)])]", &units, 2);
}

#[test]
fn it_takes_kept_cells_one_after_another_and_avoids_a_penalty() {
    let units = format!(r#"(name: "A", side: "Blue", at: (1, 0), allowance: 3), {IDLE}"#);
    let goals = "Hold(cells: [(2, 0), (4, 0), (9, 0)], keeps: true), Hold(cells: [(7, 0)], keeps: true, points: -5)";
    scores(&[".........."], "", &format!("turns: 3, goals: [{goals}]"), &units, 3);
}

#[test]
fn it_hurries_to_a_cell_that_pays_every_turn_and_stays_there() {
    let units = format!(r#"(name: "A", side: "Blue", at: (1, 0), allowance: 2), {IDLE}"#);
    scores(&["........"], "", "turns: 6, goals: [Hold(cells: [(7, 0)], each_turn: true)]", &units, 4);
}

#[test]
fn it_goes_round_an_enemy_that_blocks_the_short_way() {
    let map = [".......", ".#####.", "......."];
    let units = r#"(name: "A", side: "Blue", at: (1, 0), allowance: 3), (name: "Gate", side: "Red", at: (3, 0))"#;
    scores(&map, "", "turns: 4, goals: [Exit(cells: [(5, 0)])]", units, 1);
    // This one could move, but has a cell of its own to hold.
    let goals =
        r#"Exit(cells: [(5, 0), (6, 0)], side: "Blue", points: 10), Hold(cells: [(3, 0)], points: 9, side: "Red")"#;
    scores(&map, "", &format!("turns: 5, goals: [{goals}]"), &units.replace("(3, 0)", "(3, 0), allowance: 1"), 10);
}

#[test]
fn it_takes_the_long_way_round_a_gun_and_the_short_way_if_there_is_no_other() {
    let units = |dice: u32| {
        format!(
            r#"(name: "A", side: "Blue", at: (0, 1), allowance: 2, strength: 3),
            (name: "Gun", side: "Red", at: (4, 0), weapons: [(name: "W", range: 3, dice: {dice}, hits_on: 1)])"#
        )
    };
    let victory = "turns: 9, goals: [Exit(cells: [(8, 1)])]";
    scores(&["........."; 5], "", victory, &units(3), 1);
    scores(&["........."; 2], "", victory, &units(1), 1);
    scores(&["........."; 2], "", "goals: [Exit(cells: [(8, 1)])]", &units(1), 1);
}

#[test]
fn a_ship_beats_to_windward_and_an_aircraft_comes_round() {
    let ship = r#"wind: (from: 0), victory: (turns: 8, goals: [Exit(cells: [(4, 0)])]),
        kinds: [(name: "ship", movement: "diagonal-1", turning: (angle: 45, max_per_cell: 2, at_start: false),
            sailing: [(off_wind: 0, impassable: true), (off_wind: 45, cost: 1)])],
        units: [(name: "A", side: "Blue", kind: "ship", at: (4, 6), facing: 90, allowance: 3), (name: "B", side: "Red", at: (0, 0))]"#;
    assert_all(&games(&puzzle(&["........."; 8], "", ship)), |game| blue_points(game) == 1);
    let units = format!(
        r#"(name: "A", side: "Blue", at: (4, 4), facing: 0, allowance: 3, min_move: 3, turning: (angle: 90, max_per_cell: 1, min_straight: 2)), {IDLE}"#
    );
    scores(&["........."; 9], "", "turns: 4, first_to: 1, goals: [Hold(cells: [(4, 6)])]", &units, 1);
}

#[test]
fn the_one_order_goes_to_the_unit_that_can_score() {
    let rest = r#"sequence: (orders: 1), victory: (turns: 2, goals: [Hold(cells: [(5, 1)])]), units: [
        (name: "Far", side: "Blue", at: (0, 0), allowance: 1, weapons: [(name: "W")]), (name: "Near", side: "Blue", at: (3, 1), allowance: 1),
        (name: "X", side: "Red", at: (3, 0), strength: 9)]"#;
    assert_all(&games(&puzzle(&["......"; 2], "", rest)), |game| blue_points(game) == 1);
}

#[test]
fn a_side_that_is_ahead_holds_what_it_has_and_keeps_out_of_fire() {
    let rest = r#"victory: (turns: 4, goals: [Hold(cells: [(1, 0)])]), units: [
        (name: "A", side: "Blue", at: (1, 0), allowance: 3, strength: 2, weapons: [(name: "W")]),
        (name: "B", side: "Blue", at: (5, 0), allowance: 3, strength: 2),
        (name: "Gun", side: "Red", at: (8, 0), strength: 9, weapons: [(name: "W", range: 4, dice: 4)])]"#;
    let is_whole = |game: &crate::Game| game.now().units().all(|unit| unit.strength >= 2);
    assert_all(&games(&puzzle(&["........."], "", rest)), |game| blue_points(game) == 1 && is_whole(game));
}

#[test]
fn it_stands_in_the_way_of_an_enemy_that_is_about_to_win() {
    let rest = r#"victory: (turns: 3, first_to: 1, ties_to: "Blue", goals: [Hold(cells: [(0, 0)], side: "Red")]), units: [
        (name: "A", side: "Blue", at: (0, 2), allowance: 2), (name: "X", side: "Red", at: (3, 0), allowance: 3)]"#;
    assert_all(&games(&puzzle(&["....."; 3], "", rest)), |game| game.now().winner() == Some("Blue"));
}
