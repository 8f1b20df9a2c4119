//! What the player aid and the counters say of a scenario's rules and types of unit.

use crate::support::{Folder, list, rect, words_of};

const ARMY: &str = r#"
    rules: (stacking: 3),
    sides: [(name: "Green")],
    kinds: [
        (name: "horse", strength: 7, allowance: 9, size: 2, defence: 5, save: 4, min_move: 3, tags: ["mounted"],
            weapons: [(name: "Sabres", range: 2)]),
        (name: "guns"),
    ],
    units: [
        (name: "Hussars", side: "Blue", kind: "horse", at: (0, 0)),
        (name: "Lancers", side: "Red", kind: "horse", at: (1, 0), strength: 6, tags: ["elite"]),
        (name: "Guard", side: "Red", at: (2, 0), tags: ["elite"], size: 3),
    ]"#;

fn aid(rest: &str) -> String {
    let folder = Folder::with(&rect("Square", 4, 1, rest));
    folder.json("aid s.ron -o aid.svg");
    let pages = folder.names().into_iter().filter(|name| name.starts_with("aid"));
    pages.map(|name| words_of(&folder.text(&name))).collect()
}

fn assert_says(aid: &str, sentences: &[&str]) {
    for sentence in sentences {
        assert!(aid.contains(sentence), "`{sentence}` is not in: {aid}");
    }
}

#[test]
fn a_filter_takes_names_kinds_tags_and_sides() {
    let folder = Folder::with(&rect("Square", 4, 1, ARMY));
    let printed = |only: &str| {
        let count = list(&folder.json(&format!("counters s.ron --only {only} -o c.svg"))["tiles"]).len();
        let svg = folder.text("c.svg");
        let names: Vec<&str> = ["Hussars", "Lancers", "Guard"].into_iter().filter(|name| svg.contains(name)).collect();
        assert_eq!(names.len(), count);
        names.join(" ")
    };
    assert_eq!(printed("guard"), "Guard");
    assert_eq!([printed("horse"), printed("MOUNTED")], ["Hussars Lancers"; 2]);
    assert_eq!([printed("elite"), printed("Red")], ["Lancers Guard"; 2]);
    assert_eq!([printed("Blue Guard"), printed("Blue --only Guard")], ["Hussars Guard"; 2]);
    let unknown = "there is no unit, kind, tag or side `elit`; did you mean `elite`?";
    folder.refuses("counters s.ron --only Blue elit -o c.svg", unknown);
    folder.refuses("counters s.ron --only guns Green -o c.svg", "no unit on the board matches guns, Green");
}

#[test]
fn a_counter_has_its_kinds_values_unless_it_has_its_own() {
    let folder = Folder::with(&rect("Square", 4, 1, ARMY));
    folder.json("counters s.ron --backs fold -o c.svg");
    assert_says(&words_of(&folder.text("c.svg")), &["size 2 min 3 7-2-9 Blue horse Sabres", "6-2-9", "size 3 1-0-0"]);
}

#[test]
fn the_aid_has_a_table_of_types_and_stacks_by_size() {
    assert_says(
        &aid(ARMY),
        &[
            "Type Strength Allowance Min. move Size Defence Save Weapons (range) Tags",
            "horse 7 9 3 2 5 4+ Sabres (2) mounted guns",
            "Guard only: Its size is 3.",
            "may add up to 3; a lone unit always fits",
            "A unit that has one must take at least that many steps",
        ],
    );
}

#[test]
fn the_aid_tells_each_rule_of_movement() {
    let rest = r#"
        borders: [(name: "cliff", extra: 3, one_way: true), (name: "river", extra: 1, blocks_zones: true)],
        roads: [(name: "lane", cost: 0.5)],
        rules: (min_move: 2, slopes: (up: 1, down: 0.5, steepest: 2), zone_of_control: (leave: 4, zone_to_zone: false),
            turning: (min_straight: 2, reverse: 3, zig_zag: true)),
        kinds: [
            (name: "carts", borders: [(name: "river", impassable: true)], roads: [(name: "lane", cost: 0.25)], slopes: (up: 5)),
            (name: "scouts", has_zone: false, ignores_zones: true, uses_roads: false),
            (name: "jets", flies: true),
        ]"#;
    assert_says(
        &aid(rest),
        &[
            "A unit must take at least 2 steps",
            "+1 for each level up; +0.5 for each level down; no step changes height by more than 2",
            "A step that starts in one costs 4 more. No step may both start and end in one.",
            "A zone does not reach across the river.",
            "The cliff hinders only a step against its teeth",
            "it takes 2 steps before it turns again. A step backwards costs ×3.",
            "left and right in turn",
            "carts: Its own costs: river impassable; lane cost ×0.25 along it. Off the road, +5 for each level up.",
            "scouts: It cannot use roads. It ignores zones of control. It has no zone of control.",
            "jets: It flies",
        ],
    );
    assert_says(&aid("rules: (zone_of_control: (locks: true))"), &["cannot step out of its cell"]);
}

#[test]
fn the_aid_has_one_sailing_table_for_ships_that_share_it() {
    let sailing = "sailing: [(off_wind: 180, cost: 1.5), (off_wind: 0, impassable: true), (off_wind: 60, cost: 3)]";
    let kinds = format!(r#"kinds: [(name: "brig", {sailing}), (name: "sloop", {sailing})]"#);
    assert_says(
        &aid(&format!("wind: (from: 45), {kinds}")),
        &[
            "with the wind from the north-east",
            "brig and sloop Off the wind A step into the wind 0° to 30° impossible",
            "close-hauled over 30° to 120° cost ×3 running over 120° to 180° cost ×1.5",
        ],
    );
    assert!(!aid(&kinds).contains("wind"));
}

#[test]
fn the_aid_tells_the_rule_of_sight_in_force() {
    let ground = r#"heights: ["0120"], terrain: [(name: "orchard", obscures: 1, tall: 2)]"#;
    let level = aid(ground);
    assert_says(&level, &["higher than both ends", "each cell of orchard", "more than 2 blocks sight", "obscures 1"]);
    assert!(!level.contains("half a level"));
    let sloped = aid(&format!("{ground}, rules: (sight_heights: Sloped, most_obscured: 3, units_block_sight: true)"));
    assert_says(&sloped, &["half a level above", "stand 1 tall", "more than 3 blocks sight. It counts only", "2 tall"]);
}

#[test]
fn an_aid_too_long_to_read_on_one_page_runs_on_and_loses_nothing() {
    let kinds: String = (0..60).map(|n| format!(r#"(name: "type{n}", strength: 2, flies: true),"#)).collect();
    let rest = format!("kinds: [{kinds}]");
    assert_eq!(Folder::with(&rect("Square", 4, 1, &rest)).json("aid s.ron -o aid.pdf")["pages"], 4);
    let words = aid(&rest);
    assert!((0..60).all(|n| words.contains(&format!("type{n} 2")) && words.contains(&format!("type{n}: It flies"))));
}

#[test]
fn like_units_share_a_paragraph_and_an_aid_with_no_table_keeps_to_one_page() {
    let terrain: String = (0..55).map(|n| format!(r#"(name: "t{n}"),"#)).collect();
    let unit = |n: u32| {
        let weapons = format!(r#"[(name: "a{n}"), (name: "b{n}"), (name: "c{n}")]"#);
        format!(r#"(name: "u{n}", at: ({n}, 0), movement: "edges-only", weapons: {weapons}),"#)
    };
    let rest = format!("terrain: [{terrain}], units: [{}]", (0..4).map(unit).collect::<String>());
    assert_says(
        &aid(&rest),
        &["4 units: It counts its moves its own way.", "never a corner, and costs 1. They are u0, u1, u2, u3."],
    );
    assert_eq!(Folder::with(&rect("Square", 4, 1, &rest)).json("aid s.ron -o aid.svg")["pages"], 1);
}

#[test]
fn an_aid_that_saves_ink_has_no_coloured_areas() {
    let folder = Folder::with(&rect("Square", 4, 1, ARMY));
    let colored_areas = |flags: &str| {
        folder.json(&format!("aid s.ron {flags}"));
        let svg = folder.text(flags.rsplit(' ').next().unwrap());
        let fills = svg.split("<path").skip(1).filter_map(|path| path.split_once("/>")?.0.split_once("fill=\"#"));
        let spread = |hex: &str| {
            let channels = [0, 2, 4].map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap());
            channels.iter().max().unwrap() - channels.iter().min().unwrap()
        };
        fills.filter(|(_, hex)| spread(hex) > 12).count()
    };
    assert!(colored_areas("-o color.svg") > 0);
    assert_eq!(colored_areas("--ink-saver -o saver.svg"), 0);
}

const WHOLE_GAME: &str = r#"
    sequence: (orders: 2, phases: [(name: "March", may: [Move]), (name: "Fight", may: [Attack])]),
    victory: (turns: 6, goals: [Hold(name: "Mill", cells: [(3, 0)], points: 2)]),
    combat: [(name: "assault", roll: Table(dice: "1d2+2", columns: ["1:1", "3:2"], rows: ["- DR", "DR DR"]),
        results: [(code: "DR", target: (retreat: 2))])],
    modifiers: [(name: "flank", when: (aspect: [Flank]), on: Column, add: 1)],
    units: [
        (name: "Guard", side: "Blue", at: (0, 0), weapons: [(name: "Pikes", combat: "assault", melee: true, range: 9, attack: 3)]),
        (name: "Relief", side: "Red", at: (2, 0), arrives: 4),
    ]"#;

#[test]
fn the_aid_gives_the_turn_the_goals_the_tables_and_the_modifiers() {
    let aid = aid(WHOLE_GAME);
    assert_says(&aid, &["March", "Fight", "in turn 4", "Mill: 2 points", "after turn 6", "flank:", "Retreats."]);
    assert_says(
        &aid,
        &["1d2+2 1:1 3:2 3 - DR 4 DR DR", "DR The target retreats 2 cells.", "a neighbour with an attack of 3."],
    );
    assert!(!aid.contains("hits on") && !self::aid(ARMY).contains("Victory"));
}

#[test]
fn a_counter_gives_a_weapon_as_its_combat_uses_it() {
    let folder = Folder::with(&rect("Square", 4, 1, WHOLE_GAME));
    folder.json("counters s.ron --backs fold -o c.svg");
    assert_says(&words_of(&folder.text("c.svg")), &["1-1-0", "att 3 melee 360"]);
}
