use crate::color::Color;
use crate::edit::Edit;
use crate::format::one_line;
use crate::game::Table;
use crate::grid::{BoardSpec, Cell, Shape};
use crate::rules::{SideId, Terrain, UnitId};
use crate::scenario::Unit;

fn battle() -> Table {
    let text = r#"(board: (tiling: Square, shape: Rect(cols: 5, rows: 3)), terrain: [(name: "town", symbol: 't')],
        modifiers: [(name: "cover", when: (target_in: ["town"], attacker: ["A", "X"]), on: Dice, add: -1)],
        victory: (turns: 3, ties_to: "Red", goals: [Hold(cells: [(2, 1), (4, 1)], side: "Red"), Destroy(only: ["B"])]),
        units: [(name: "A", side: "Blue", at: (0, 0)), (name: "B", side: "Blue", at: (0, 1)), (name: "X", side: "Red", at: (3, 0), arrives: 2)])"#;
    Table::parse(text).unwrap()
}

fn rules_after(edit: Edit) -> String {
    let (table, _) = edit.applied_to(&battle()).unwrap();
    one_line(&(
        &table.scenario().modifiers,
        &table.scenario().victory,
        &table.unit(UnitId(table.pieces().len() - 1)).side,
    ))
}

#[test]
fn goals_and_modifiers_follow_what_is_renamed() {
    let side = rules_after(Edit::RenameSide(SideId(1), "Green".to_owned(), Color::BLACK));
    assert_eq!((side.matches("Green").count(), side.contains("Red")), (3, false), "{side}");
    let general = Unit { name: "General".to_owned(), ..battle().unit(UnitId(1)).clone() };
    assert!(rules_after(Edit::ChangeUnit(UnitId(1), general)).contains(r#"only: ["General"]"#));
    let village = Terrain { name: "village".to_owned(), ..battle().scenario().terrain[0].clone() };
    assert!(rules_after(Edit::ChangeTerrain("town".to_owned(), Some(village))).contains(r#"target_in: ["village"]"#));
}

#[test]
fn a_name_goes_with_its_unit_unless_a_rule_would_then_mean_something_else() {
    assert!(rules_after(Edit::RemoveUnits(vec![UnitId(0)])).contains(r#"attacker: ["X"]"#));
    let refusal = Edit::RemoveUnits(vec![UnitId(1)]).applied_to(&battle()).unwrap_err();
    assert!(refusal.to_string().contains("about `B` alone"), "{refusal}");
}

#[test]
fn a_goal_loses_the_cells_that_the_board_does_and_a_waiting_unit_keeps_its_own() {
    assert!(rules_after(Edit::RemoveCells(vec![Cell::new(2, 1)])).contains("cells: [(4, 1)]"));
    assert!(Edit::RemoveCells(vec![Cell::new(3, 0)]).applied_to(&battle()).unwrap_err().to_string().contains('X'));
    let narrow = BoardSpec { shape: Some(Shape::Rect { cols: 4, rows: 3 }), ..battle().scenario().board.clone() };
    assert_eq!(Edit::Board(narrow).applied_to(&battle()).unwrap().1.unwrap(), "1 cell of a goal left off.");
}

#[test]
fn a_goal_takes_each_cell_once_and_only_if_it_has_a_place() {
    let cells = || vec![Cell::new(0, 2), Cell::new(2, 1), Cell::new(0, 2), Cell::new(9, 9)];
    assert!(rules_after(Edit::AddGoalCells(0, cells())).contains("cells: [(2, 1), (4, 1), (0, 2)]"));
    assert!(rules_after(Edit::RemoveGoalCells(0, cells())).contains("cells: [(4, 1)]"));
    for goal in [1, 2] {
        assert!(Edit::AddGoalCells(goal, cells()).applied_to(&battle()).is_err());
    }
}
