//! Problems of attack and defence.

use super::support::*;
use crate::game::{Action, Game};
use crate::playtest::Level;

const TABLE: &str = r#"combat: [(name: "c", combine: true,
    roll: Table(dice: "1d2", columns: ["1:2", "1:1", "2:1", "3:1"], rows: ["AE AE - DE", "AE - DE DE"]),
    results: [(code: "AE", attacker: (destroy: true)), (code: "DE", target: (destroy: true), attacker: (advance: true))])],
    kinds: [(name: "foot", allowance: 3, strength: 2, weapons: [(name: "W", combat: "c", melee: true)])]"#;

#[test]
fn it_turns_to_bring_its_arc_to_bear() {
    let gun = r#"weapons: [(name: "W", range: 4, arc: 60, offset: 90, hits_on: 1)]"#;
    for rules in ["", "turning: (angle: 90, cost: 1)", "turning: (angle: 90, max_per_cell: 1, at_start: false)"] {
        let rest = format!(
            r#"units: [(name: "A", side: "Blue", at: (1, 1), facing: 90, allowance: 1, {gun}), (name: "X", side: "Red", at: (4, 1))]"#
        );
        assert_all(&first_turns(&puzzle(&["....."; 3], rules, &rest)), |game| game.now().winner() == Some("Blue"));
    }
}

#[test]
fn it_goes_round_to_the_flank() {
    let rest = r#"modifiers: [(name: "flank", when: (aspect: [Flank, Rear]), on: Dice, add: 2)], units: [
        (name: "A", side: "Blue", at: (0, 1), allowance: 3, strength: 4, weapons: [(name: "W", melee: true)]),
        (name: "X", side: "Red", at: (2, 1), facing: 270, strength: 9)]"#;
    assert_all(&first_turns(&puzzle(&["...."; 3], "", rest)), |game| {
        ["2,0", "2,2"].contains(&&*cell_of(game, "A")) && attacks(game).len() == 1
    });
}

#[test]
fn it_fires_from_cover() {
    let gun = r#"strength: 9, weapons: [(name: "W", range: 5, dice: 2)]"#;
    let rest = format!(
        r#"units: [(name: "A", side: "Blue", at: (0, 1), allowance: 2, {gun}), (name: "X", side: "Red", at: (4, 1), {gun})]"#
    );
    let table = puzzle(&[".....", ".....", ".w..."], "", &rest);
    assert_all(&first_turns(&table), |game| cell_of(game, "A") == "1,2" && attacks(game).len() == 1);
}

#[test]
fn it_fires_and_then_leaves_where_it_can() {
    let gun = r#"strength: 9, weapons: [(name: "W", range: 3, dice: 2)]"#;
    let rest = format!(
        r#"units: [(name: "A", side: "Blue", at: (2, 0), allowance: 2, {gun}), (name: "X", side: "Red", at: (5, 0), {gun})]"#
    );
    assert_all(&first_turns(&puzzle(&["......"], "", &rest)), |game| {
        cell_of(game, "A") != "2,0" && attacks(game).len() == 1
    });
}

#[test]
fn three_gang_up_where_one_would_lose() {
    let foot = |name: &str, row: u32| format!(r#"(name: "{name}", side: "Blue", kind: "foot", at: (0, {row})),"#);
    let enemy = r#"(name: "X", side: "Red", at: (2, 1), strength: 2)"#;
    for sequence in ["", r#"phases: [(name: "M", may: [Move]), (name: "F", may: [Attack])]"#] {
        let rest = format!(
            "{TABLE}, sequence: ({sequence}), units: [{}{}{} {enemy}]",
            foot("A", 0),
            foot("B", 1),
            foot("C", 2)
        );
        let is_of_three =
            |game: &Game| matches!(&attacks(game)[..], [Action::FireTogether(_, allies)] if allies.iter().len() == 2);
        assert_all(&first_turns(&puzzle(&["...."; 3], "", &rest)), is_of_three);
    }
    let alone = format!("{TABLE}, units: [{} {enemy}]", foot("A", 1));
    assert_all(&first_turns(&puzzle(&["...."; 3], "", &alone)), |game| attacks(game).is_empty());
}

#[test]
fn it_shoots_the_unit_that_wins_the_game() {
    let rest = r#"victory: (first_to: 1, goals: [Destroy(only: ["King"])]), units: [
        (name: "A", side: "Blue", at: (2, 0), weapons: [(name: "W", range: 2, hits_on: 1)]),
        (name: "Guard", side: "Red", at: (1, 0), weapons: [(name: "W")]), (name: "King", side: "Red", at: (4, 0))]"#;
    assert_all(&first_turns(&puzzle(&["....."], "", rest)), |game| game.now().winner() == Some("Blue"));
}

#[test]
fn it_advances_into_a_goal_and_not_out_of_one() {
    for (goal, end) in [("(1, 0)", "1,0"), ("(0, 0)", "0,0")] {
        let rest = format!(
            r#"{TABLE}, sequence: (phases: [(name: "F", may: [Attack])]), victory: (turns: 1, goals: [Hold(cells: [{goal}], side: "Blue"), Destroy()]),
            units: [(name: "A", side: "Blue", kind: "foot", at: (0, 0), strength: 6), (name: "X", side: "Red", at: (1, 0)), (name: "Y", side: "Red", at: (3, 0))]"#
        );
        assert_all(&first_turns(&puzzle(&["...."], "", &rest)), |game| cell_of(game, "A") == end);
    }
}

#[test]
fn it_retreats_onto_a_goal_or_else_out_of_fire() {
    let game = |victory: &str, gun: &str| {
        let rest = format!(
            r#"combat: [(name: "push", roll: Pool(sides: 1, retreats_on: [1]))], victory: (turns: 1, {victory}), units: [
            (name: "A", side: "Blue", at: (0, 2), weapons: [(name: "W", combat: "push", hits_on: 2)]), {gun}
            (name: "X", side: "Red", at: (1, 2), strength: 2)]"#
        );
        let table = puzzle(&["....."; 5], "", &rest);
        let has_retreated = |game: &Game| cell_of(game, "X") != "1,2";
        (1..6).map(|seed| play_until(&table, &[Level::Quick], seed, has_retreated)).collect::<Vec<_>>()
    };
    assert_all(&game("goals: [Hold(cells: [(1, 3)])]", ""), |game| cell_of(game, "X") == "1,3");
    let guns = r#"(name: "G", side: "Blue", at: (1, 0), weapons: [(name: "W")]), (name: "H", side: "Blue", at: (3, 2), weapons: [(name: "W")]),"#;
    assert_all(&game("", guns), |game| cell_of(game, "X") == "1,3");
}

#[test]
fn it_finds_the_enemy_behind_a_wall_and_shoots_across_water() {
    for (map, weapon) in [(["..#..", "..#..", "....."], "melee: true"), (["..~.."; 3], "range: 3")] {
        let rest = format!(
            r#"victory: (), units: [(name: "A", side: "Blue", at: (0, 0), allowance: 1, weapons: [(name: "W", {weapon})]),
            (name: "X", side: "Red", at: (4, 0))]"#
        );
        assert_all(&games(&puzzle(&map, "", &rest)), |game| game.now().winner() == Some("Blue"));
    }
}
