//! `playtest`, `balance` and `play`.

use crate::support::{Folder, list, number, rect};
use crate::turned_battle;
use sandtable::Game;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// Two units that cannot move, and shoot in turn.
fn duel(blue: &str, red: &str) -> String {
    let unit = |side, col, own| {
        format!(
            r#"(name: "{side} gun", side: "{side}", at: ({col}, 0), {own} weapons: [(name: "Shot", range: 2, hits_on: 5)])"#
        )
    };
    rect("Square", 3, 1, &format!("units: [{}, {}]", unit("Blue", 0, blue), unit("Red", 2, red)))
}

/// With rolled orders and initiative, retreats, replies and every sort of goal.
fn skirmish() -> String {
    let rest = r#"
        sequence: (orders: "1d2", initiative: Roll),
        combat: [(name: "clash", roll: Pool(retreats_on: [1]), strike_back: true)],
        victory: (turns: 5, goals: [Hold(name: "Well", cells: [(2, 1)], each_turn: true), Destroy(points: 2)]),
        kinds: [(name: "foot", allowance: 2, strength: 2, weapons: [(name: "Pikes", combat: "clash", melee: true, dice: 2)])],
        units: [
            (name: "A", side: "Blue", kind: "foot", at: (0, 0)), (name: "B", side: "Blue", kind: "foot", at: (0, 2)),
            (name: "Y", side: "Red", kind: "foot", at: (4, 0)), (name: "Z", side: "Red", kind: "foot", at: (4, 2)),
        ]"#;
    rect("Square", 5, 3, rest)
}

fn sum(items: &Value, key: &str) -> f64 {
    list(items).iter().map(|item| number(&item[key])).sum()
}

#[test]
fn the_first_to_shoot_wins_as_often_as_theory_says() {
    let answer = Folder::with(&duel("", "")).json("playtest s.ron --games 10000");
    let variant = &answer["variants"][0];
    let blue = &variant["sides"][0];
    // 1 / (2 - p) with p = 1/3; a turn ends the game with the chance 5/9. Both within four standard deviations.
    assert!((number(&blue["rate"]) - 0.6).abs() < 0.02, "{blue}");
    assert!((number(&variant["turns"]) - 1.8).abs() < 0.05, "{}", variant["turns"]);
    assert!(number(&blue["low"]) < number(&blue["rate"]) && number(&blue["rate"]) < number(&blue["high"]));
    assert_eq!((&blue["change"], &variant["draws"]), (&Value::Null, &json!(0)));
    assert_eq!(variant["units"][0]["survives"], blue["rate"]);
    assert_eq!(variant["units"][0]["inflicts"], blue["rate"]);
    assert_eq!(variant["cells"][2], json!({"cell": "2,0", "visits": 0, "losses": blue["wins"]}));
}

#[test]
fn variants_are_paired_game_by_game() {
    let folder = Folder::with(&duel("", "").replace("Red gun", "Fort"));
    let answer = folder.json("playtest s.ron --games 400 --vary Fort.strength=1,1,3");
    let blue = |variant: usize| &answer["variants"][variant]["sides"][0];
    assert_eq!(answer["variants"][2]["name"], "Fort.strength=3");
    assert_eq!(blue(1)["change"], json!({"by": 0.0, "low": 0.0, "high": 0.0}));
    // On the same dice Blue can only lose by it, so the differences are all 0 or -1.
    let by = number(&blue(2)["rate"]) - number(&blue(0)["rate"]);
    let margin = 1.959_964 * (-by * (1.0 + by) / 399.0).sqrt();
    for (key, wanted) in [("by", by), ("low", by - margin), ("high", by + margin)] {
        assert!((number(&blue(2)["change"][key]) - wanted).abs() < 1e-6, "{key} of {}", blue(2));
    }
    let words = folder.run("playtest s.ron --games 400 --vary Fort.strength=1,3").out;
    assert!(words.starts_with("With Fort.strength=1, Blue wins "), "{words}");
    assert!(words.contains("With Fort.strength=3 that falls by ") && words.contains("not people"), "{words}");
}

#[test]
fn files_are_compared_side_by_side_whatever_the_order_of_their_sides() {
    let folder = Folder::with(&duel("", ""));
    folder.write("t.ron", duel("", "").replace("units:", r#"sides: [(name: "Red"), (name: "Blue")], units:"#));
    let answer = folder.json("playtest s.ron t.ron --games 200");
    let (before, after) = (&answer["variants"][0]["sides"][0], &answer["variants"][1]["sides"][1]);
    assert_eq!((&before["side"], &after["side"]), (&json!("Blue"), &json!("Blue")));
    assert!((number(&after["change"]["by"]) - (number(&after["rate"]) - number(&before["rate"]))).abs() < 1e-12);
}

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    let folder = Folder::with(&skirmish());
    let with = |flags: &str| {
        folder
            .run(&format!(
                "playtest s.ron --games 40 --rule edges-only --rule diagonal-1 --bot Red=random --json {flags}"
            ))
            .out
    };
    let alone = with("--threads 1");
    assert!(alone.contains("different_games"));
    assert_eq!(with("--threads 2"), alone);
    assert_eq!(with("--threads 5"), alone);
    assert_ne!(with("--seed 2").replace(r#""seed":2"#, r#""seed":1"#), alone);
}

#[test]
fn the_kept_games_replay_to_all_that_was_tallied() {
    for scenario in [skirmish(), duel("", "strength: 2,")] {
        let folder = Folder::with(&scenario);
        let answer = folder.json("playtest s.ron --games 30 --bot random --keep games");
        let variant = &answer["variants"][0];
        let (mut wins, mut logs) = (BTreeMap::new(), BTreeSet::new());
        let (mut actions, mut turns, mut moves, mut lost, mut points) = (0, 0, 0, 0, 0);
        for number in 1..=30 {
            let text = folder.text(&format!("games/game-{number:02}.ron"));
            let game = Game::parse(&text).unwrap();
            let log = text.split_once("log:").unwrap().1.to_owned();
            assert!(game.now().is_over());
            *wins.entry(game.now().winner().map(str::to_owned)).or_insert(0) += 1;
            actions += game.narration().len();
            turns += game.now().turn();
            moves += log.matches("Move(").count();
            lost +=
                game.set_up().units().zip(game.now().units()).map(|(was, is)| was.strength - is.strength).sum::<u32>();
            points += game.now().points().map(|(_, points)| points).sum::<i64>();
            logs.insert(log);
        }
        for side in list(&variant["sides"]) {
            assert_eq!(side["wins"], *wins.get(&side["side"].as_str().map(str::to_owned)).unwrap_or(&0));
        }
        assert_eq!(variant["draws"], *wins.get(&None).unwrap_or(&0));
        assert_eq!((&answer["actions"], &variant["different_games"]), (&json!(actions), &json!(logs.len())));
        let tallied = [
            (30.0 * number(&variant["turns"]), f64::from(turns)),
            (sum(&variant["cells"], "visits"), moves as f64),
            (sum(&variant["cells"], "losses"), f64::from(lost)),
            (30.0 * sum(&variant["units"], "inflicts"), f64::from(lost)),
            (30.0 * sum(&variant["units"], "scores"), points as f64),
        ];
        assert!(tallied.iter().all(|(found, wanted)| (found - wanted).abs() < 1e-9), "{tallied:?}");
    }
}

#[test]
fn a_game_with_no_end_is_stopped_as_a_draw_and_the_answer_says_so() {
    let folder = Folder::with(&duel("", "").replace("range: 2", "range: 1"));
    let variant = &folder.json("playtest s.ron --games 4")["variants"][0];
    assert_eq!(
        [&variant["draws"], &variant["turns"], &variant["different_games"]],
        [&json!(4), &json!(50.0), &json!(1)]
    );
    let words = folder.run("playtest s.ron --games 4").out;
    for remark in
        ["Most games were drawn", "after 50 turns", "all alike", "never moved or attacked: Blue gun and Red gun"]
    {
        assert!(words.contains(remark), "{remark} in {words}");
    }
    let longer = folder.json("playtest s.ron --games 2 --vary victory.turns=60");
    assert_eq!((&longer["variants"][0]["turns"], &longer["variants"][0]["stopped"]), (&json!(60.0), &json!(0)));
}

#[test]
fn a_variant_is_the_scenario_that_editing_its_file_would_give() {
    let folder = Folder::with(&skirmish().replace("sequence:", r#"rules: (movement: "edges-only"), sequence:"#));
    let figures = |arguments: &str| {
        let mut variant = folder.json(&format!("playtest --games 12 {arguments}"))["variants"][0].take();
        variant["name"].take();
        variant
    };
    let edits = [
        ("--rule diagonal-1", "edges-only", "diagonal-1"),
        ("--tiling square", "", ""),
        ("--vary foot.allowance=1.5", "allowance: 2", "allowance: 1.5"),
        ("--vary foot.pikes.dice=4", "dice: 2", "dice: 4"),
        ("--vary a.strength=5", r#"name: "A","#, r#"name: "A", strength: 5,"#),
        ("--vary Z.arrives=3", r#"name: "Z","#, r#"name: "Z", arrives: 3,"#),
        ("--vary victory.first_to=2", "turns: 5", "turns: 5, first_to: 2"),
        ("--vary victory.Well.points=3", "each_turn: true", "each_turn: true, points: 3"),
    ];
    for (flag, old, new) in edits {
        folder.write("edited.ron", folder.text("s.ron").replacen(old, new, 1));
        assert_eq!(figures(&format!("s.ron {flag}")), figures("edited.ron"), "{flag}");
    }
    folder.json("regrid s.ron --tiling HexFlat -o hexes.ron");
    assert_eq!(figures("s.ron --tiling HexFlat")["sides"], figures("hexes.ron")["sides"]);
    folder.json("play s.ron -o game.ron");
    assert_eq!(figures("game.ron"), figures("s.ron"));
}

#[test]
fn what_has_no_meaning_or_is_over_a_limit_is_refused_by_name() {
    let folder = Folder::with(&skirmish());
    folder.write("empty.ron", rect("Square", 2, 2, ""));
    let refusals = [
        ("--games 100000001", "limit of 100 million games"),
        ("--games 99999999999999999999999", "limit of 100 million games"),
        ("--games 0", "at least 1 game"),
        (&format!("--vary A.strength=1{}", ",2".repeat(100)), "limit of 100 variants"),
        (&"missing.ron ".repeat(100), "limit of 100 variants"),
        ("--rule knight --tiling Square", "do not mix"),
        ("s.ron --vary A.strength=1", "do not mix"),
        ("--rule diagonal1", "did you mean `diagonal-1`"),
        ("--tiling Hexagon", "no tiling"),
        ("--bot Bleu=strong", "did you mean `Blue`"),
        ("--bot quick --bot strong", "both quick and strong"),
        ("--vary A=1", "NAME.FIELD=V,V.."),
        ("--vary A.strength=1,,2", "NAME.FIELD=V,V.."),
        ("--vary fot.strength=1", "did you mean `foot`"),
        ("--vary A.strenght=1", "did you mean `strength`"),
        ("--vary A.turns=1", "no field `turns`"),
        ("--vary victory.strength=1", "turns, first_to"),
        ("--vary A.Bows.dice=1", "no weapon `Bows`"),
        ("--vary A.strength=1.5", "whole number"),
        ("--vary A.strength=2,0", "A.strength=0: strength must be at least 1"),
        ("--vary A.allowance=-1", "not below 0"),
        ("-o figures.doc", "end it in"),
        ("-o nowhere/figures.csv", "cannot write"),
        ("--keep s.ron", "cannot make the folder"),
        ("empty.ron", "empty.ron: the scenario has no units"),
    ];
    for (arguments, words) in refusals {
        folder.refuses(&format!("playtest s.ron {arguments}"), words);
    }
    folder.refuses("balance s.ron --games 100000001", "limit of 100 million games");
    folder.refuses("balance empty.ron", "two sides");
    folder.refuses("play s.ron -o s.ron", "which it is made from");
    assert_eq!(folder.names(), ["empty.ron", "s.ron"]);
}

#[test]
fn the_figures_are_written_as_json_or_as_a_spreadsheet() {
    let folder = Folder::with(&duel("", ""));
    let answer = folder.json("playtest s.ron --games 20 -o figures.json");
    assert_eq!(serde_json::from_str::<Value>(&folder.text("figures.json")).unwrap(), answer);
    folder.json("playtest s.ron --games 20 -o figures.csv");
    let wins = &answer["variants"][0]["sides"][1]["wins"];
    let sheet = folder.text("figures.csv");
    let cells: Vec<Vec<&str>> = sheet.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!([cells[0][6], cells[2][1], cells[2][6]], ["wins", "Red", &wins.to_string()]);
}

#[test]
fn a_report_is_one_pdf_or_a_picture_of_each_page_and_is_the_same_on_any_number_of_threads() {
    let folder = Folder::with(&skirmish());
    let playtest = |more: &str| folder.json(&format!("playtest s.ron --games 20 --vary victory.turns=2,3 {more}"));
    assert_eq!(playtest("-o a.pdf --threads 1"), playtest("-o b.pdf --threads 3"));
    assert!(folder.read("a.pdf").starts_with(b"%PDF") && folder.read("a.pdf") == folder.read("b.pdf"));
    playtest("-o c.svg");
    assert!(folder.text("c-2.svg").contains("<svg"));
    playtest("-o d.png --paper letter --dpi 20");
    assert_eq!(folder.picture("d-1.png").dimensions(), (170, 220));
}

#[test]
fn a_report_that_cannot_be_made_is_refused_before_any_game() {
    let folder = Folder::with(&skirmish());
    for (flags, words) in
        [("-o r.pdf --paper board", "paper"), ("-o r.png --dpi 0", "dpi"), ("-o no/r.pdf", "cannot write")]
    {
        folder.refuses(&format!("playtest s.ron --games 100000000 {flags}"), words);
    }
    assert_eq!(folder.names(), ["s.ron"]);
}

#[test]
fn balance_finds_the_change_that_evens_a_duel_and_a_playtest_confirms_it() {
    let folder = Folder::with(&duel("strength: 3,", "").replace(" gun", ""));
    let found = folder.json("balance s.ron --games 600 --seed 5");
    assert!(found["side"] == "Blue" && number(&found["rate"]) > 0.85, "{found}");
    let distances: Vec<f64> = list(&found["changes"]).iter().map(|one| (number(&one["rate"]) - 0.5).abs()).collect();
    assert!(distances.is_sorted() && distances[0] < 0.1, "{found}");
    let best = &found["changes"][0];
    let again = folder.json(&format!("playtest s.ron --games 600 --seed 5 --vary {}", best["vary"].as_str().unwrap()));
    let wins = |side: usize| number(&again["variants"][0]["sides"][side]["wins"]);
    assert!((wins(0) / (wins(0) + wins(1)) - number(&best["rate"])).abs() < 1e-12);
}

#[test]
fn balance_has_no_rate_where_nobody_ever_wins() {
    let folder = Folder::with(&rect(
        "Square",
        3,
        1,
        r#"units: [(name: "A", side: "Blue", at: (0, 0)), (name: "Z", side: "Red", at: (2, 0))]"#,
    ));
    let found = folder.json("balance s.ron --games 10");
    assert_eq!((&found["rate"], &found["changes"]), (&Value::Null, &json!([])));
}

#[test]
fn play_goes_on_until_another_side_must_decide_and_answers_as_replay_does() {
    let folder = Folder::with(&skirmish());
    let mut answer = folder.json("play s.ron --bot quick --seed 7 -o game.ron");
    assert_eq!(answer["seed"], 7);
    folder.write("game.ron", format!("// Mine.\n{}", folder.text("game.ron")));
    while answer["over"] == false {
        let (side, played) = (answer["side"].clone(), list(&answer["log"]).len());
        answer = folder.json("play game.ron --bot random -o game.ron");
        assert!(list(&answer["log"])[played..].iter().all(|entry| entry["side"] == side));
        assert!(answer["over"] == true || answer["side"] != side);
        assert_eq!(answer, folder.json("replay game.ron"));
    }
    assert_eq!(folder.json("play game.ron -o game.ron"), answer);
    assert!(folder.text("game.ron").starts_with("// Mine."));
    assert_eq!(folder.names(), ["game.ron", "s.ron"]);
}

#[test]
fn play_ends_where_nobody_else_ever_decides() {
    let alone =
        |rest: &str| rect("Square", 3, 1, &format!(r#"units: [(name: "A", at: (0, 0), allowance: 1)], {rest}"#));
    assert_eq!(Folder::with(&alone("")).json("play s.ron -o game.ron")["turn"], 51);
    assert_eq!(Folder::with(&rect("Square", 3, 1, "")).json("play s.ron -o game.ron")["turn"], 51);
    assert_eq!(Folder::with(&alone("victory: (turns: 60)")).json("play s.ron -o game.ron")["over"], true);
    let won = Folder::with(&duel("", "").replace("hits_on: 5", "hits_on: 1")).json("play s.ron -o game.ron");
    assert_eq!((list(&won["log"]).len(), &won["units"][1]["strength"]), (1, &json!(0)));
}

#[test]
fn a_battle_turned_half_round_with_the_seats_swapped_is_won_as_often() {
    for (name, board) in turned_battle::BOARDS {
        let [plain, turned] = [false, true].map(|is_turned| {
            let answer = Folder::with(&turned_battle::scenario(board, is_turned)).json("playtest s.ron --games 300");
            let first = &answer["variants"][0]["sides"][0];
            (number(&first["low"]), number(&first["high"]))
        });
        assert!(plain.0 > 0.1 && plain.1 < 0.9, "{name}: {plain:?} is too lopsided to show a bias");
        assert!(plain.0 < turned.1 && turned.0 < plain.1, "{name}: {plain:?} against {turned:?}");
    }
}
