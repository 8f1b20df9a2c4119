//! The rules of combat, read back as a rulebook has them.

use crate::game::Table;
use crate::game::narration::{combats, modifiers, weapons};
use crate::scenario::Scenario;

fn everything() -> Scenario {
    Scenario::clone(Table::parse(include_str!("../../../tests/version-2/everything.ron")).unwrap().scenario())
}

fn read<T: serde::de::DeserializeOwned>(fields: &str) -> T {
    ron::from_str(&format!("#![enable(implicit_some)] ({fields})")).unwrap()
}

#[test]
fn a_modifier_says_what_it_changes_and_when() {
    let cases = [
        ("when: (aspect: [Flank, Rear]), on: Dice, add: 1", "+1 die against a flank or rear"),
        ("on: Dice, add: -2", "-2 dice in every attack"),
        ("on: Dice, add: 1, times: 0.5", "+1 die and then halved (round down) in every attack"),
        ("when: (turns: [4, 5], beyond: 1), on: Needs, add: 1", "+1 to the score needed beyond range 1 in turn 4 or 5"),
        (
            r#"when: (attacker: ["horse"], moved: true, uphill: false), on: Attack, times: 1.5"#,
            "attack ×1.5 for horse if the attacker has moved and the target is not on higher ground",
        ),
        (
            r#"when: (attacker_in: ["hill"], weapon: ["Shot"], target: ["foot"], target_in: ["town", "wood"],
               aspect: [Rear]), on: Roll, add: 2"#,
            "+2 to the attacker's roll from hill with Shot against the rear of foot in town or wood",
        ),
        (
            r#"when: (helpers: 1, combat: ["assault"]), on: Column, add: 1"#,
            "shift 1 column right in assault combat if another of the attacker's side is next to the target",
        ),
        (
            "when: (within: 4, beyond: 2), unless: (downhill: true), on: Column, add: -2",
            "shift 2 columns left beyond range 2 but within 4, except if the target is on lower ground",
        ),
        (r#"when: (attacker: ["guns"], moved: true), forbid: true"#, "no attack by guns if the attacker has moved"),
        ("unless: (within: 1), forbid: true", "no attack, except within range 1"),
        ("on: Roll, add: 0, times: 1", "no change to the attacker's roll in every attack"),
    ];
    for (fields, words) in cases {
        assert_eq!(modifiers::modifier(&read(&format!(r#"name: "m", {fields}"#))), words);
    }
}

#[test]
fn defence_and_losses_are_told_as_the_target_sees_them() {
    let cases = [
        (r#"when: (target: ["guns"]), on: Defence, add: 2"#, "+2 defence for guns"),
        (r#"when: (attacker: ["guns"]), on: Defence, add: 2"#, "+2 defence when attacked by guns"),
        (r#"when: (across: ["river"]), on: Defence, times: 2"#, "defence doubled when attacked across the river"),
        ("when: (aspect: [Flank]), on: Losses, add: 1", "+1 loss when attacked in the flank"),
        (
            r#"when: (target_in: ["town"]), unless: (attacker: ["guns"]), on: Losses, times: 0.5"#,
            "losses halved (round up) for a unit in town, except when attacked by guns",
        ),
    ];
    for (fields, words) in cases {
        assert_eq!(modifiers::modifier(&read(&format!(r#"name: "m", {fields}"#))), words);
    }
}

#[test]
fn each_kind_of_roll_is_explained() {
    let scenario = everything();
    let [pool, total, table, opposed] = [0, 1, 2, 3].map(|place| combats::combat(&scenario, &scenario.combat[place]));
    assert_eq!(
        pool,
        "Roll the weapon's dice (d8). Each that makes its score to hit, plus the target's cover, takes 1 strength from \
         the target. Each that shows 1 makes it retreat 1 cell, hit or not. A target with a save rolls a d6 for each hit \
         and cancels it on that score or more, but retreats 1 cell for each hit saved. A target that survives, and is \
         neither pinned nor made to retreat, strikes back at once with its first weapon that can."
    );
    assert_eq!(total, "Roll 1d3-1. The target loses that much strength.");
    assert!(table.contains("roll 1d3 for the row. No attack is allowed below 1:2. Several units may"), "{table}");
    assert!(opposed.contains("twice the target's: K. If it is only higher: W. If they tie: no effect."), "{opposed}");
}

#[test]
fn a_combat_is_summed_up_in_a_line() {
    assert_eq!(
        Vec::from_iter(everything().combat.iter().map(combats::summary)),
        [
            "Each d8 may hit, and pushes back on 1. A saved hit is a retreat. The target strikes back.",
            "The target loses 1d3-1.",
            "An odds table from 1:2 to 3:2, rolling 1d3. Attacks combine.",
            "Attack + 1d6 against defence + 1d6.",
        ]
    );
}

#[test]
fn what_a_scenario_does_not_use_is_left_unsaid() {
    let bare = Scenario::new(everything().board);
    assert_eq!(
        combats::plain_shot(&bare),
        "Roll the weapon's dice (d6). Each that makes its score to hit takes 1 strength from the target."
    );
    assert_eq!(combats::aftermath(&bare), []);
    let aftermath = combats::aftermath(&everything());
    assert_eq!(Vec::from_iter(aftermath.iter().map(|(topic, _)| *topic)), ["Retreats.", "Advances.", "Pins."]);
    assert!(aftermath[0].1.contains("an enemy's cell or its zone of control"));
    assert!(aftermath[0].1.ends_with("It loses 1 strength for each step that it cannot take."));
}

#[test]
fn a_result_tells_what_befalls_each_party() {
    let cases = [
        ("", "No effect."),
        ("attacker: (destroy: true, retreat: 1)", "The attacker is destroyed."),
        (
            "target: (lose: 1, retreat: 2, pin: true), attacker: (advance: true)",
            "The target loses 1 strength, retreats 2 cells and is pinned; the attacker may advance.",
        ),
    ];
    for (fields, words) in cases {
        assert_eq!(combats::result(&read(&format!(r#"code: "X", {fields}"#))), words);
    }
}

#[test]
fn a_weapon_gives_only_what_its_combat_uses() {
    let scenario = everything();
    let cases = [
        (
            r#"range: 4, arc: 90, dice: 2, hits_on: 5, bands: [(name: "close", range: 1, hits_on: 3)]"#,
            "attacks within range 4, in an arc of 90° ahead, with 2 dice hitting on 5+ (3+ within 1)",
        ),
        (
            r#"combat: "volley", range: 2, arc: 60, offset: 270, per_strength: true, hits_on: 7"#,
            "attacks within range 2, in an arc of 60° to the left, with 1d8 for each point of strength, hitting on 7+, \
             by the rules for volley",
        ),
        (
            r#"combat: "Bomb", arc: 30, offset: 45, dice: 3"#,
            "attacks within range 1, in an arc of 30° turned 45° right, for 1d3-1 losses, by the rules for bomb",
        ),
        (
            r#"combat: "assault", melee: true, range: 5"#,
            "attacks a neighbour with the unit's strength, by the rules for assault",
        ),
        (r#"combat: "duel", melee: true, attack: 3"#, "attacks a neighbour with an attack of 3, by the rules for duel"),
    ];
    for (fields, words) in cases {
        assert_eq!(weapons::weapon(&scenario, &read(fields)), words);
    }
}
