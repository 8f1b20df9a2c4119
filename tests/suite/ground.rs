//! Terrain, borders, roads, leaps and other units, each on a board small enough to count by eye.

use crate::support::{at, cost, path, reach, rect, refusal, squares, table, unit_reach};

#[test]
fn a_route_shows_its_working() {
    let table = squares(
        &["...", "..w"],
        r#"borders: [(name: "river", extra: 1, between: [((1, 0), (2, 0)), ((1, 1), (2, 1))])]"#,
    );
    let route = table
        .mover(None, None)
        .unwrap()
        .path(at(&table, "0,0"), &[at(&table, "1,0")], at(&table, "2,1"))
        .unwrap()
        .unwrap();
    assert!(
        ["1 + 1.5 x 2 woods + 1 river = 5", "1 + 1 + 1 river + 1 x 2 woods = 5"].contains(&route.working().as_str()),
        "{}",
        route.working()
    );
}

#[test]
fn the_corner_policies() {
    let diagonal =
        |map: &[&str], policy: &str| path(&squares(map, &format!("rules: (corners: {policy})")), None, &["0,0", "1,1"]);
    let all = |map: &[&str]| ["Loose", "Strict", "Free"].map(|policy| diagonal(map, policy).unwrap_or_default());
    assert_eq!(all(&[".#", ".."]), ["1.5", "2", "1.5"]);
    assert_eq!(all(&[".#", "#."]), ["", "", "1.5"]);
    assert_eq!(all(&["._", "_."]), ["", "", ""]);
}

#[test]
fn a_wall_never_leaks_at_a_corner() {
    let wall = r#"borders: [(name: "wall", impassable: true, between: [((0, 0), (1, 0)), ((0, 1), (1, 1))])], rules: (corners: Free)"#;
    assert_eq!(path(&squares(&["..", ".."], wall), None, &["0,0", "1,1"]), None);
}

#[test]
fn a_road_bridges_anything_and_stops_nowhere() {
    let table = squares(&[".#t."], r#"roads: [(name: "lane", cost: "1/3", through: [(2, 0), (1, 0), (0, 0)])]"#);
    assert_eq!(path(&table, None, &["0,0", "3,0"]).unwrap(), "1 2/3");
    assert_eq!(path(&table, None, &["3,0", "0,0"]), None, "the town is entered off the road");
    assert_eq!(path(&table, None, &["2,0", "0,0"]).unwrap(), "2/3", "starting in a town does not stop");
}

#[test]
fn memory_lasts_through_waypoints_and_the_cheapest_way_in_may_not_be_the_best_way_on() {
    let open = squares(&["...."; 4], "");
    assert_eq!(path(&open, Some("alternate-1-2"), &["0,0", "1,1", "2,2"]).unwrap(), "3");
    // The one diagonal is better saved for the gap between the rocks.
    let gap = squares(&["...#", "..#.", "...#"], "rules: (corners: Free)");
    assert_eq!(path(&gap, Some("one-diagonal"), &["0,0", "1,1", "3,1"]).unwrap(), "5");
    assert_eq!(path(&squares(&[".t."], ""), None, &["0,0", "1,0", "2,0"]), None);
}

#[test]
fn a_leap_pays_the_dearest_terrain_on_its_line_and_is_only_for_squares() {
    let rule = r#"counting: [(name: "jump", edge: 9, leaps: [(by: (2, 1), cost: 1)])]"#;
    assert_eq!(path(&squares(&[".w.", "..."], rule), Some("jump"), &["0,0", "2,1"]).unwrap(), "2");
    assert_eq!(path(&squares(&["..w", "w.."], rule), Some("jump"), &["0,0", "2,1"]).unwrap(), "1");
    assert_eq!(path(&squares(&[".t.", "..."], rule), Some("jump"), &["0,0", "2,1"]).unwrap(), "27");
    assert!(refusal(&rect("HexFlat", 3, 3, r#"rules: (movement: "knight")"#)).contains("needs a Square board"));
}

#[test]
fn friends_are_crossed_and_enemies_are_not() {
    let with = |side: &str, rules: &str| {
        let units = format!(
            r#"units: [(name: "a", side: "Blue", at: (0, 0), allowance: 3), (name: "b", side: "{side}", at: (1, 0))], rules: ({rules})"#
        );
        Vec::from_iter(unit_reach(&squares(&["..."], &units), "a").into_keys())
    };
    assert_eq!(with("blue", ""), ["0,0", "2,0"]);
    assert_eq!(with("Blue", "stacking: 2"), ["0,0", "1,0", "2,0"]);
    assert_eq!(with("Red", "stacking: 2"), ["0,0"]);
}

#[test]
fn a_unit_may_always_take_one_step_at_its_full_cost() {
    let table = squares(&["w.w", "#ww"], "rules: (always_one_step: true)");
    let cells = reach(&table, None, "1,0", None, "1");
    assert_eq!(
        cells.iter().map(|(cell, cost)| format!("{cell}={cost}")).collect::<Vec<_>>(),
        ["0,0=2", "1,0=0", "1,1=2", "2,0=2", "2,1=3"]
    );
}

#[test]
fn a_kind_has_its_own_terrain_and_rule() {
    let table = squares(
        &[".#.", ".#w"],
        r#"kinds: [(name: "boat", movement: "diagonal-1", terrain: [(name: "clear", impassable: true), (name: "rock", cost: 0.5)])],
        units: [(name: "a", kind: "boat", at: (0, 0), allowance: 1)]"#,
    );
    assert_eq!(
        Vec::from_iter(unit_reach(&table, "a")),
        [("0,0".into(), cost("0")), ("1,0".into(), cost("0.5")), ("1,1".into(), cost("0.5"))]
    );
}

#[test]
fn a_zone_of_control_may_be_to_the_front_only() {
    let passes = |zone: &str, facing: u32| {
        let rest = format!(
            r#"rules: (zone_of_control: {zone}), units: [(name: "a", at: (0, 0), allowance: 4), (name: "b", side: "Red", at: (2, 1), facing: {facing})]"#
        );
        unit_reach(&squares(&[".....", "##.##"], &rest), "a").contains_key("4,0")
    };
    assert!(passes("None", 0) && passes("(stops: true, front_only: true)", 180));
    assert!(!passes("(stops: true)", 180) && !passes("(stops: true, front_only: true)", 0) && !passes("(extra: 1)", 0));
}

#[test]
fn a_vast_allowance_and_free_steps_end() {
    let table = table(&rect(
        "Square",
        30,
        30,
        r#"counting: [(name: "free", edge: 0, corner: [0, 0, 0])], rules: (turning: (angle: 45))"#,
    ));
    assert_eq!(reach(&table, Some("free"), "0,0", Some(0.0), "0").len(), 900);
    assert_eq!(reach(&table, Some("diagonal-exact"), "0,0", None, "1e18").len(), 900);
}

#[test]
fn a_rule_with_many_states_is_searched_on_a_large_board() {
    let table = table(&rect("Square", 400, 400, r#"counting: [(name: "long", corner: 1, max_corners: 1000)]"#));
    assert_eq!(reach(&table, Some("long"), "center", None, "5").len(), 121);
    assert_eq!(reach(&table, None, "center", None, "5").len(), 73);
}
