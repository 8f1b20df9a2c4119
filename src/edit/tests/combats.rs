//! Combats and modifiers as they are written, and the names that follow them.

use crate::edit::{CombatSheet, Edit, RollKind, ready_modifiers};
use crate::format::{Source, one_line};
use crate::game::narration::combats;
use crate::game::{Table, failed_expectations};
use crate::rules::DiceRoll;
use crate::scenario::{Combat, Modifier, Roll, Scenario, TableBy};
use std::sync::Arc;

const EVERYTHING: &str = include_str!("../../../tests/version-2/everything.ron");
const VOLLEY: usize = 0;
const BOMB: usize = 1;
const ASSAULT: usize = 2;

fn everything() -> Table {
    Table::parse(EVERYTHING).unwrap()
}

fn after(edit: Edit) -> Arc<Scenario> {
    edit.applied_to(&everything()).unwrap().0.scenario().clone()
}

fn assault() -> CombatSheet {
    CombatSheet::of(&everything().scenario().combat[ASSAULT])
}

fn table_of(sheet: &CombatSheet) -> String {
    let Roll::Table { columns, rows, .. } = sheet.combat().roll else { panic!("not a table") };
    format!("{} | {}", columns.join(" "), rows.join(" | "))
}

#[test]
fn a_sheet_gives_back_the_combat_that_it_was_made_of() {
    for combat in &everything().scenario().combat {
        assert_eq!(CombatSheet::of(combat).combat_after(combat), *combat);
    }
}

#[test]
fn every_ready_combat_and_modifier_can_be_added_as_it_is() {
    let bare = Table::parse("(board: (tiling: Square, shape: Rect(cols: 2, rows: 2)))").unwrap();
    for kind in [RollKind::Pool, RollKind::Total, RollKind::Table, RollKind::Opposed] {
        let table = Edit::AddCombat(CombatSheet::new("new", kind).combat()).applied_to(&bare).unwrap().0;
        for table in [&table, &everything()] {
            for modifier in ready_modifiers(table.scenario()) {
                Edit::AddModifier(Box::new(modifier)).applied_to(table).unwrap();
            }
        }
    }
}

#[test]
fn weapons_and_modifiers_follow_a_renamed_combat() {
    let storm = Combat { name: "storm".to_owned(), ..assault().combat() };
    let text = one_line(&*after(Edit::ChangeCombat(ASSAULT, storm)));
    assert_eq!((text.matches("\"storm\"").count(), text.contains("assault")), (4, false), "{text}");
}

#[test]
fn a_modifier_follows_a_renamed_weapon() {
    let mut foot = everything().scenario().kinds[0].clone();
    foot.weapons[1].name = "Rifles".to_owned();
    assert_eq!(after(Edit::ChangeKind(0, foot)).modifiers[0].when.weapon, ["Rifles"]);
}

#[test]
fn the_weapons_of_a_removed_combat_stay_valid_unless_a_modifier_is_about_it_alone() {
    let muskets = after(Edit::RemoveCombat(VOLLEY, None)).kinds[0].weapons[1].clone();
    assert_eq!((muskets.combat, muskets.hits_on), (None, 6));
    assert_eq!(after(Edit::RemoveCombat(VOLLEY, Some(BOMB))).kinds[0].weapons[1].combat.as_deref(), Some("bomb"));
    assert_eq!(after(Edit::RemoveCombat(3, None)).modifiers[7].when.combat, ["assault"]);
    let refusal = Edit::RemoveCombat(ASSAULT, None).applied_to(&everything()).unwrap_err();
    assert!(refusal.to_string().contains("`assault` alone"), "{refusal}");
}

#[test]
fn smaller_dice_lower_the_scores_that_they_cannot_make() {
    let volley = Combat { roll: Roll::PLAIN.clone(), ..everything().scenario().combat[VOLLEY].clone() };
    let (table, remark) = Edit::ChangeCombat(VOLLEY, volley).applied_to(&everything()).unwrap();
    assert_eq!(table.scenario().kinds[0].weapons[1].hits_on, 6);
    assert_eq!(remark.unwrap(), "The score to hit of Muskets is lowered to fit the dice.");
}

#[test]
fn an_expectation_follows_a_renamed_modifier_and_drops_a_removed_one() {
    let help = Modifier { name: "help".to_owned(), ..everything().scenario().modifiers[4].clone() };
    let renamed = Edit::ChangeModifier(4, Box::new(help)).applied_to(&everything()).unwrap().0;
    assert!(failed_expectations(&renamed).is_empty());
    assert!(one_line(&after(Edit::RemoveModifier(4)).expect).contains(r#"modifiers: ["trees"]"#));
}

#[test]
fn a_table_follows_a_renamed_code_which_cannot_take_anothers() {
    let mut sheet = assault();
    sheet.rename_result(1, "D1").unwrap();
    assert!(sheet.rename_result(1, "AR").is_err() && sheet.rename_result(1, "-").is_err());
    assert_eq!(table_of(&sheet), "1:2 3:2 | AR - | -  D1 | D1 D1");
    assert_eq!(sheet.combat().results[1].target, assault().results[1].target);
}

#[test]
fn a_new_code_is_offered_its_usual_meaning() {
    let mut sheet = assault();
    for (code, words) in [
        ("DE", "The target is destroyed; the attacker may advance."),
        ("Ar2", "The attacker retreats 2 cells."),
        ("EX", "The target loses 1 strength; the attacker loses 1 strength."),
        ("1/2R", "The target loses 2 strength and retreats 1 cell; the attacker loses 1 strength."),
        ("ar", "The attacker retreats 1 cell and is pinned."),
        ("Ω", "No effect."),
    ] {
        code.clone_into(&mut sheet.grid.rows_mut(sheet.dice)[0][1]);
        let results = sheet.combat().results;
        assert_eq!((results.len(), combats::result(&results[2]).as_str()), (3, words), "{code}");
    }
    sheet.add_result();
    assert_eq!(sheet.undefined_codes(), ["Ω", "X1"]);
}

#[test]
fn rows_follow_the_dice_and_columns_are_added_in_line_and_nothing_is_lost_on_the_way() {
    let mut sheet = assault();
    sheet.dice = DiceRoll { sides: 2, ..sheet.dice };
    sheet.grid.insert_column(2);
    sheet.grid.insert_column(0);
    assert_eq!(table_of(&sheet), "1:3 1:2 3:2 2:1 | -  AR -  - | -  -  DR -");
    sheet.dice.sides = 4;
    sheet.grid.remove_column(0);
    sheet.grid.compare_by(TableBy::Difference);
    assert_eq!(sheet.grid.columns, ["-1", "0", "+1"]);
    sheet.grid.compare_by(TableBy::Odds);
    assert_eq!(table_of(&sheet), "1:2 3:2 2:1 | AR -  - | -  DR - | DR DR - | -  -  -");
    assert_eq!(sheet.grid.chances(sheet.dice, "DR"), [0.25, 0.5, 0.0]);
}

#[test]
fn a_save_keeps_the_comments_in_a_table_that_has_changed() {
    let text = r#"(board: (tiling: Square, shape: Rect(cols: 2, rows: 2)),
    combat: [
        // From the second edition.
        (name: "assault", roll: Table(dice: "1d2", columns: ["1:1", "2:1"], rows: [
            "AR -", // a one
            "- AR", // a two
        ]), results: [
            (code: "AR", attacker: (retreat: 1)), // thrown back
        ]),
    ],
)"#;
    let table = Table::parse(text).unwrap();
    let mut sheet = CombatSheet::of(&table.scenario().combat[0]);
    sheet.name = "storm".to_owned();
    sheet.rename_result(0, "Back").unwrap();
    sheet.grid.insert_column(2);
    let changed = Edit::ChangeCombat(0, sheet.combat()).applied_to(&table).unwrap().0;
    let saved = Source::from_bytes("test", text.as_bytes()).rewritten(&**changed.scenario()).unwrap().text;
    for part in ["// From the second edition.", r#""Back -    -", // a one"#, "// a two", "// thrown back"] {
        assert!(saved.contains(part), "{part} is not in {saved}");
    }
}
