//! A bot's quick estimates of arcs and aspects are the engine's own answers.

use crate::game::Table;
use crate::playtest::bots::knowledge::Knowledge;
use crate::playtest::bots::knowledge::arms::degrees;
use crate::rules::{Aspect, UnitId};

#[test]
fn arcs_and_aspects_agree_with_the_engine_on_their_very_sides() {
    for (tiling, arc, boundary) in [("Square", 90, "Include"), ("HexFlat", 120, "Exclude"), ("Triangle", 60, "Include")]
    {
        let table = Table::parse(&format!(
            r#"(board: (tiling: {tiling}, shape: Rect(cols: 7, rows: 7)), rules: (arc_boundary: {boundary}),
            units: [(name: "A", side: "Blue", at: (3, 3), weapons: [(name: "Gun", range: 30, arc: {arc})])])"#
        ))
        .unwrap();
        let (rulebook, board, unit) = (table.rulebook(), table.board(), UnitId(0));
        let knowledge = Knowledge::new(&table);
        let (from, arm) = (table.piece(unit).cell, knowledge.arms.of(unit)[0]);
        for to in board.cells().filter(|&to| to != from) {
            let line = knowledge.lines.between(table.position(), from, to);
            for &facing in board.facings(from) {
                let arc = rulebook.weapon_arc(rulebook.weapon(unit, arm.id), Some(facing));
                assert_eq!(arm.bears(&line, Some(degrees(facing))), arc.side_test(board, from, to).is_some());
                let aspect = Aspect::of(board, (to, facing), from, rulebook.rules().front_width());
                assert_eq!(knowledge.arms.aspect(&line, degrees(facing)), aspect);
            }
        }
    }
}
