use crate::check::check_text;
use crate::edit::{Edit, ready_kinds, ready_rule_sets, ready_terrain};
use crate::format::tidy;
use crate::game::{Action, Game, Table};
use crate::geometry::Bearing;
use crate::grid::{BoardSpec, Cell, CellId, Shape, TilingKind};
use crate::rules::{Cost, Terrain};
use crate::scenario::{Kind, Scenario, Unit};

fn table(scenario: Scenario) -> Table {
    Table::checked(scenario, Default::default(), None).unwrap()
}

fn edited(table: &Table, edit: Edit) -> Table {
    edit.applied_to(table).unwrap().0
}

fn board(tiling: TilingKind) -> BoardSpec {
    BoardSpec::new(tiling, Shape::Rect { cols: 7, rows: 6 })
}

/// Two units of each kind on each side, facing each other across the middle.
fn with_armies(empty: &Table) -> Table {
    let board = empty.board();
    let middle = board.center(board.middle());
    let mut cells: Vec<CellId> = board.cells().collect();
    cells.sort_by(|&a, &b| board.center(a).distance(middle).total_cmp(&board.center(b).distance(middle)));
    cells.truncate(12);
    cells.sort_by(|&a, &b| board.center(a).x.total_cmp(&board.center(b).x));
    let mut scenario = Scenario::clone(empty.scenario());
    for (number, cell) in cells.into_iter().enumerate() {
        let (side, facing) = if number < 6 { ("Blue", 90.0) } else { ("Red", 270.0) };
        let mut unit = Unit::plain(&format!("Unit {number}"), side, board.place(cell));
        unit.kind = Some(scenario.kinds[number % 3].name.clone());
        unit.facing = Bearing::new(facing).nearest_among(board.facings(cell));
        scenario.units.push(unit);
    }
    table(scenario)
}

/// Attacks whenever it can, and otherwise takes the choices in rotation. Gives the count of attacks.
fn play_out(game: &mut Game) -> usize {
    let mut attacks = 0;
    for step in 0.. {
        let actions = game.legal_actions();
        let Some(end) = actions.iter().find(|action| **action == Action::EndPhase).or(actions.last()) else { break };
        let attack = actions.iter().find(|action| matches!(action, Action::Fire(_)));
        attacks += usize::from(attack.is_some());
        game.play(attack.unwrap_or(if step % 3 == 2 { end } else { &actions[step * 7 % actions.len()] })).unwrap();
    }
    attacks
}

#[test]
fn every_set_passes_check_and_plays_to_an_end_on_every_tiling() {
    for set in ready_rule_sets() {
        for tiling in TilingKind::all() {
            let what = format!("{} on {}", set.name, tiling.title());
            let empty = table(Scenario { board: board(tiling), ..set.clone() });
            let battle = with_armies(&empty);
            for table in [&empty, &battle] {
                let faults = check_text(&tidy(&**table.scenario()).unwrap()).unwrap();
                assert!(faults.is_empty() && table.scenario().version == 2, "{what}: {faults:?}");
            }
            let mut game = Game::new(battle, 3);
            assert!(play_out(&mut game) > 0 && game.now().is_over(), "{what}");
        }
    }
}

#[test]
fn one_set_gives_way_to_another_whole() {
    let fresh = |set: &Scenario| with_armies(&table(Scenario { board: board(TilingKind::HexFlat), ..set.clone() }));
    for old in ready_rule_sets() {
        for new in ready_rule_sets() {
            let (switched, remark) = Edit::RuleSet(new).applied_to(&fresh(old)).unwrap();
            let got = switched.scenario();
            assert_eq!(remark.unwrap(), format!("The rules are now “{}”.", new.name));
            assert_eq!((&got.sequence, &got.victory, &got.kinds), (&new.sequence, &new.victory, &new.kinds));
            assert_eq!((&got.combat, &got.modifiers, &got.terrain), (&new.combat, &new.modifiers, &new.terrain));
            assert_eq!((got.rules.zone_of_control, got.rules.retreat), (new.rules.zone_of_control, new.rules.retreat));
            assert_eq!(got.units, fresh(old).scenario().units);
        }
    }
}

#[test]
fn a_set_replaces_what_was_ready_made_and_keeps_the_designers_own() {
    let text = r#"(board: (tiling: Square, shape: Rect(cols: 4, rows: 2)),
        terrain: [(name: "tundra", symbol: 't')], map: ["t...", "...."],
        units: [(name: "Slingers", at: (0, 0), weapons: [()])],
        victory: (turns: 3, goals: [Hold(cells: [(1, 1)])]), modifiers: [(name: "uphill", on: Dice, add: 2)])"#;
    let mut own = Table::parse(text).unwrap();
    let ready = ready_kinds(own.board().tiling());
    let fast = Kind { allowance: Some(Cost::whole(9)), ..ready[1].clone() };
    let woods: Terrain = ready_terrain()[0].clone();
    for edit in
        [Edit::AddKind(ready[0].clone()), Edit::AddKind(fast.clone()), Edit::Paint(vec![Cell::new(2, 0)], woods)]
    {
        own = edited(&own, edit);
    }
    let set = &ready_rule_sets()[0];
    let (adopted, remark) = Edit::RuleSet(set).applied_to(&own).unwrap();
    let (old, new) = (own.scenario(), adopted.scenario());
    let remark = remark.unwrap();
    assert!(
        remark.contains("keep your own victory, “Cavalry”, “uphill”. Choose its combat for the weapons of 1 unit."),
        "{remark}"
    );
    assert_eq!(new.kinds, [set.kinds[0].clone(), fast, set.kinds[2].clone()]);
    assert_eq!((&new.victory, &new.modifiers[0], &new.sequence), (&old.victory, &old.modifiers[0], &set.sequence));
    assert!(own.board().cells().all(|cell| own.terrain(cell) == adopted.terrain(cell)));
}
