//! Results tables as spreadsheets and rulebooks have them.

use crate::edit::{CombatSheet, PastedTable, RollKind};
use crate::scenario::Roll;
use proptest::prelude::*;

/// The dice, the headings and the rows, or why not. The form held five columns of odds and 1d6.
fn pasted(text: &str) -> Result<String, String> {
    let sheet = CombatSheet::new("assault", RollKind::Table);
    let pasted = PastedTable::read(text, sheet.dice, &sheet.grid).map_err(|error| error.to_string())?;
    let Roll::Table { by, dice, columns, rows } = pasted.grid.roll(pasted.dice) else { panic!("not a table") };
    let rows: Vec<String> = rows.iter().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    Ok(format!("{dice} {by:?} {} | {}", columns.join(" "), rows.join(" | ")))
}

#[test]
fn any_separator_will_do_with_or_without_headings_and_scores() {
    for text in [
        "\t1:2\t1:1\t2:1\r\n1\tAR\t\tDR\r\n2\t\tDR\tDE\r\n",
        "Die roll,1:2,1:1,2:1,\n1,AR,-,DR,\n2,-,DR,DE,",
        "1d2;\"1:2\";\"1:1\";\"2:1\"\n1;AR;;DR\n2;;DR;DE",
        "COMBAT RESULTS\n\nDie Roll  1–2  1–1  2–1+\n1  AR  —  DR\n2  •  DR  DE\nAR: the attacker retreats",
        "| Roll | 1:2 | 1:1 | 2:1 |\n|---|---|---|---|\n| 2 | - | DR | DE |\n| 1 | AR | - | DR |",
        "1:2 1:1 2:1\nAR - DR\n- DR DE",
        "1 AR - DR\n2 - DR DE",
        "AR\t\tDR\n\tDR\tDE",
        "AR, -, DR\n-, DR, DE",
    ] {
        assert_eq!(pasted(text).as_deref(), Ok("1d2 Odds 1:2 1:1 2:1 | AR - DR | - DR DE"), "{text}");
    }
}

#[test]
fn differences_runs_of_scores_and_losses_are_told_apart() {
    let cases = [
        ("≤−1 0 +1 +2,3\n1-2 A - - D\n3 - - D D", "1d3 Difference -1 0 +1 +2 | A - - D | A - - D | - - D D"),
        ("Roll 0 1 2\n1 0 0 1\n2 0 1 2", "1d2 Difference 0 1 2 | 0 0 1 | 0 1 2"),
        ("0 1 2\n0 1 1\n1 2 2", "1d3 Odds 1:2 1:1 2:1 | 0 1 2 | 0 1 1 | 1 2 2"),
        ("1:1 2:1\n0 1\n1 2\n2 3", "1d3 Odds 1:1 2:1 | 0 1 | 1 2 | 2 3"),
        ("1/2 1/1\n0/1 0/2", "1d2 Odds 1:2 1:1 | 1/2 1/1 | 0/1 0/2"),
        ("A\tB\n\t\nB\tA", "1d3 Odds 1:2 1:1 | A B | - - | B A"),
        ("1:1 2:1 or more\n1 or less A B\n2 or more B B", "1d2 Odds 1:1 2:1 | A B | B B"),
        ("1:1\n0 A\n1 B\n2+ C", "1d3-1 Odds 1:1 | A | B | C"),
    ];
    for (text, table) in cases {
        assert_eq!(pasted(text).as_deref(), Ok(table), "{text}");
    }
    assert!(pasted("1:1\n2-6 A\n7 -\n8-12 D").unwrap().starts_with("2d6 Odds 1:1 | A | A | A | A | A | - | D"));
}

#[test]
fn a_short_row_is_refused_by_name() {
    let refusal = pasted("1:1 2:1\n1 AR DR\n2 DR").unwrap_err();
    assert!(refusal.starts_with("the row `2 DR` has 1 code, but the table has 2 columns"), "{refusal}");
    assert_eq!(pasted("1:1 2:1").unwrap_err(), "there are no rows of codes here");
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::with_cases(2000) })]

    #[test]
    fn whatever_is_read_has_a_row_for_each_total(text in "([-+:0-9AD≤é]{0,3}[ \t,|\n]){0,14}") {
        let sheet = CombatSheet::new("assault", RollKind::Table);
        if let Ok(PastedTable { dice, grid, .. }) = PastedTable::read(&text, sheet.dice, &sheet.grid) {
            prop_assert_eq!(grid.row_count(dice), dice.span());
            prop_assert!(!grid.columns.is_empty());
        }
    }
}
