//! The command line: its JSON, its words and its exit codes.

use crate::support::{Folder, list, number, rect};
use serde_json::json;

const FORD: &str = r##"Scenario(
    version: 1,
    name: "The ford",
    board: (tiling: Square, shape: Rect(cols: 6, rows: 3), cell_size: "50mm", labels: XXYY),
    terrain: [
        (name: "woods", symbol: 'w', cost: 2, blocks_sight: true, color: "#6b9a5b"),
        (name: "lake", symbol: '~', impassable: true),
        (name: "town", symbol: 't', extra: 1, stops: true),
    ],
    map: ["..w...", "..w~..", "....t_"],
    borders: [
        (name: "river", extra: 1, between: [((0, 0), (1, 0)), ((0, 1), (1, 1))]),
        (name: "wall", impassable: true, blocks_sight: true, between: [((4, 0), (5, 0))]),
    ],
    roads: [(name: "lane", cost: "1/3", through: [(0, 1), (1, 1), (2, 1)])],
    counting: [(name: "third-is-dear", edge: 1, corner: [1, 1, 2])],
    rules: (movement: "diagonal-1.5", range: "diagonal-1", corners: Loose, sight: Lenient, units_block_sight: true),
    units: [
        (name: "Guard", side: "Blue", at: (0, 2), facing: 90, allowance: 4, weapons: [(name: "Muskets", range: 4, arc: 90), (name: "Aside", range: 1, arc: 10, offset: -90)]),
        (name: "Picket", side: "Red", at: (3, 2), facing: 0),
    ],
    expect: [Cost(from: (0, 2), to: (2, 2), is: 2), Reach(unit: "Guard", includes: [(2, 2)], excludes: [(3, 1)])],
)"##;

#[test]
fn every_sample_passes_its_own_expectations_in_an_empty_folder() {
    let folder = Folder::new();
    for sample in list(&folder.json("samples")["samples"]) {
        let checked = folder.json(&format!("check {}", sample["name"].as_str().unwrap()));
        assert!(
            number(&checked["files"][0]["expectations"]) > 0.0 && checked["files"][0]["warnings"] == json!([]),
            "{checked}"
        );
    }
}

#[test]
fn cells_lists_the_board() {
    let answer = Folder::with(FORD).json("cells s.ron");
    assert_eq!(
        (&answer["width_mm"], &answer["height_mm"], list(&answer["cells"]).len()),
        (&json!(300), &json!(150), 17)
    );
    let expected = json!({"cell": "2,0", "label": "0301", "center": [125, 25], "outline": [[100, 0], [150, 0], [150, 50], [100, 50]], "terrain": "woods", "facings": [0, 45, 90, 135, 180, 225, 270, 315]});
    assert_eq!((&answer["cells"][2], &answer["cells"][0]["terrain"]), (&expected, &json!("clear")));
}

#[test]
fn reach_and_path_answer_in_reading_order_with_running_totals() {
    let folder = Folder::with(FORD);
    assert_eq!(
        folder.json("reach s.ron --from 0103 --points 1")["cells"],
        json!([{"cell": "0,1", "cost": 1}, {"cell": "0,2", "cost": 0}, {"cell": "1,2", "cost": 1}])
    );
    let path = folder.json("path s.ron --unit guard --to 2,1");
    assert_eq!(
        list(&path["steps"]).iter().map(|step| number(&step["cost"])).collect::<Vec<_>>(),
        [0.0, 1.0, 4.0 / 3.0, 5.0 / 3.0]
    );
    assert_eq!(path["why"], "1 + 1 x 1/3 lane + 1 x 1/3 lane = 1 2/3");
}

#[test]
fn no_path_is_an_answer_with_a_reason() {
    let folder = Folder::with(FORD);
    for (query, reason) in [
        ("--from 0,0 --to 3,1", "lake"),
        ("--unit Guard --to 3,2", "enemy"),
        ("--from 0,0 --via 4,2 --to 4,1", "must stop in 0503 (town)"),
    ] {
        let answer = folder.json(&format!("path s.ron {query}"));
        assert!(answer["cost"].is_null() && answer["why"].as_str().unwrap().contains(reason), "{answer}");
    }
}

#[test]
fn under_turning_reach_gives_the_facings() {
    let answer = Folder::with(&rect("HexFlat", 3, 3, "rules: (turning: (angle: 60, cost: 1))"))
        .json("reach s.ron --from 1,1 --facing 0 --points 1");
    assert_eq!(
        answer["cells"],
        json!([{"cell": "1,0", "cost": 1, "facings": [0]}, {"cell": "1,1", "cost": 0, "facings": [0, 60, 300]}])
    );
}

#[test]
fn arcs_take_offsets_and_only_a_unit_is_screened_by_units() {
    let folder = Folder::with(FORD);
    assert_eq!(
        folder.json("arc s.ron --unit Guard --weapon aside")["cells"],
        json!([{"cell": "0,1", "range": 1, "boundary": false, "visible": true}])
    );
    let sees_town = |query: &str| {
        list(&folder.json(query)["cells"]).iter().find(|found| found["cell"] == "4,2").unwrap()["visible"].clone()
    };
    assert_eq!(sees_town("arc s.ron --unit Guard"), false);
    assert_eq!(sees_town("arc s.ron --from 0,2 --facing 90 --width 90 --range 4"), true);
}

#[test]
fn sight_names_what_blocks_it_and_the_side_of_a_target() {
    let folder = Folder::with(FORD);
    let answer = folder.json("sight s.ron --from 0,0 --to 5,0");
    assert_eq!(
        (&answer["visible"], &answer["range"], &answer["blocked_by"]),
        (&json!(false), &json!(5), &json!(["2,0", "4,0|5,0"]))
    );
    assert_eq!(folder.json("sight s.ron --unit Guard --to 3,2")["aspect"], "flank");
    assert_eq!(
        folder.json("sight s.ron --from 0,0 --range 1")["cells"],
        json!([{"cell": "1,0"}, {"cell": "0,1"}, {"cell": "1,1"}])
    );
}

#[test]
fn compare_counts_in_edge_steps_over_open_ground() {
    let folder = Folder::with(FORD);
    let answer = folder.json("compare s.ron --from center --points 5");
    let row = |rule: &str| {
        list(&answer["rules"])
            .iter()
            .find(|row| row["rule"] == rule)
            .map(|row| ["reached", "missed", "beyond", "worst_error"].map(|key| number(&row[key])))
            .unwrap()
    };
    assert_eq!(list(&answer["rules"]).len(), 15);
    assert_eq!(row("diagonal-1.5"), [73.0, 8.0, 0.0, 0.118_033_989]);
    assert_eq!(row("edge-2-corner-3"), row("diagonal-1.5"));
    assert_eq!(row("diagonal-1")[..3], [121.0, 0.0, 40.0]);
    assert_eq!(list(&folder.json("compare hex-battle --points 3")["rules"]).len(), 12, "leaps do not fit hexes");
    folder.refuses("compare hex-battle --points 3 --rule knight", "does not fit");
    folder.json("compare s.ron --points 3 --rule knight --rule diagonal-1 -o rules.svg");
    assert!(folder.text("rules.svg").contains(">49 reached · 0 missed · 20 beyond<"));
}

#[test]
fn each_suggestion_is_better_than_the_simpler_ones_and_pastes_into_a_scenario() {
    let folder = Folder::with(&rect("Square", 3, 3, ""));
    let answer = folder.json("suggest s.ron --points 5");
    let found = list(&answer["rules"]);
    assert!(
        found.len() > 2
            && found.is_sorted_by(
                |a, b| number(&a["effort"]) < number(&b["effort"]) && number(&a["wrong"]) >= number(&b["wrong"])
            )
    );
    for one in found {
        folder.write("s.ron", rect("Square", 3, 3, &format!("counting: [{}]", one["ron"].as_str().unwrap())));
        let row =
            &folder.json(&format!("compare s.ron --points 5 --rule {}", one["rule"].as_str().unwrap()))["rules"][0];
        assert_eq!(number(&row["missed"]) + number(&row["beyond"]), number(&one["wrong"]));
    }
}

#[test]
fn each_kind_of_expectation_can_fail() {
    for (expectation, words) in [
        ("Cost(from: (0, 2), to: (2, 2), is: 3)", "it costs 2 (1 + 1 = 2)"),
        ("Cost(from: (0, 2), to: (2, 2), is: None)", "expected no way"),
        (r#"Reach(unit: "Guard", includes: [(5, 0)])"#, "with only 4 to spend"),
        ("Reach(from: (0, 0), points: 1, count: 9)", "there are 2"),
        ("Sees(from: (0, 0), to: (3, 0))", "the woods in 0301"),
        (r#"InArc(unit: "Guard", excludes: [(1, 2)])"#, "but it is"),
    ] {
        let folder = Folder::with(&FORD.replace("expect: [", &format!("expect: [{expectation}, ")));
        folder.refuses("check s.ron", words);
        folder.refuses("check s.ron", "s.ron:22:14: expectation failed");
    }
}

#[test]
fn bad_input_exits_1_and_bad_usage_2() {
    let folder = Folder::with(FORD);
    folder.refuses("cells nowhere.ron", "cannot read nowhere.ron");
    folder.refuses("reach s.ron --unit Gaurd", "did you mean `Guard`?");
    folder.refuses("reach s.ron --from 5,2 --points 1", "off the board");
    folder.refuses("reach s.ron --unit Guard --rule diagonal", "did you mean");
    folder.refuses("export s.ron -o board.doc", ".pdf, .svg or .png");
    if !cfg!(feature = "gui") {
        folder.refuses("s.ron", "no window");
    } else if cfg!(target_os = "linux") {
        // Windows and macOS always have a display, so there the window would open.
        folder.refuses("s.ron", "no display");
    }
    for usage in [
        "raech",
        "reach s.ron",
        "reach s.ron --from 0,0",
        "reach s.ron --unit Guard --from 0,0",
        "arc s.ron --from 0,0 --width 9 --range 1",
        "sight s.ron --from 0,0",
    ] {
        let outcome = folder.run(usage);
        assert!(outcome.code == Some(2) && outcome.out.is_empty(), "{usage}");
    }
}
