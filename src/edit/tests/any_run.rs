//! The samples under edits of every kind.

use crate::edit::*;
use crate::format::{Source, tidy};
use crate::game::{Action, Game, Order, Table};
use crate::geometry::{Bearing, Length};
use crate::grid::{BoardSpec, Cell, Shape};
use crate::rules::{self, Cost, Rules, UnitId};
use crate::scenario::{SAMPLES, Scenario, Side, Unit, UnitSymbol, Victory};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::BTreeMap;

fn source(text: &str) -> Source {
    Source::from_bytes("test", text.as_bytes())
}

#[test]
fn resizing_keeps_what_is_painted_and_says_what_it_cannot() {
    let table = Table::read(&SAMPLES[0].source()).unwrap();
    let resized = |table: &Table, radius| {
        Edit::Board(BoardSpec { shape: Some(Shape::Hexagon { radius }), ..table.scenario().board.clone() })
            .applied_to(table)
            .unwrap()
    };
    let (larger, remark) = resized(&table, 8);
    assert!(remark.is_none() && crate::game::failed_expectations(&larger).is_empty());
    let back = resized(&larger, 5).0;
    assert!(
        table.board().cells().all(|cell| table.terrain(cell) == back.terrain(cell)) && back.pieces() == table.pieces()
    );
    assert!(resized(&table, 3).1.unwrap().contains("units moved onto the board"));
}

#[test]
fn a_save_changes_only_what_changed() {
    let (sample, table) = (SAMPLES[1], Table::read(&SAMPLES[1].source()).unwrap());
    let saved = |edit: Edit| sample.source().rewritten(&**edit.applied_to(&table).unwrap().0.scenario()).unwrap().text;
    assert_eq!(sample.source().rewritten(&**table.scenario()).unwrap().text, sample.text);
    assert_eq!(
        saved(Edit::Paint(vec![Cell::new(2, 0)], table.scenario().terrain[0].clone())),
        sample.text.replace("\"ww.....~", "\"www....~")
    );
    let jaegers = Unit { allowance: Some("7/3".parse().unwrap()), ..table.unit(UnitId(6)).clone() };
    assert_eq!(
        saved(Edit::ChangeUnit(UnitId(6), jaegers)),
        sample.text.replace("315, allowance: 4", "315, allowance: \"7/3\"")
    );
    let removed = saved(Edit::RemoveUnits(vec![UnitId(1)]));
    assert!(!removed.contains("Fusiliers") && removed.lines().count() == sample.text.lines().count() - 1);
    let crlf = source(&sample.text.replace('\n', "\r\n"));
    assert_eq!(crlf.rewritten(&**table.scenario()).unwrap().text, sample.text.replace('\n', "\r\n"));
}

/// Any change that the window can ask for, chosen by a few numbers.
fn change(game: &Game, [kind, a, b, c]: [usize; 4]) -> Change {
    let (table, board) = (game.set_up(), game.set_up().board());
    let id = board.cells().nth(a % board.cell_count()).unwrap();
    let (cell, beside) = (board.cell(id), board.cell(board.edge_neighbours(id).take(1 + b % 6).last().unwrap_or(id)));
    let unit = UnitId(b % table.pieces().len().max(1));
    let own = table
        .scenario()
        .units
        .get(unit.0)
        .cloned()
        .unwrap_or_else(|| ready_unit(UnitSymbol::Ship, "Blue", board.place(id), Bearing::default()));
    let terrain = ready_terrain()[c % ready_terrain().len()].clone();
    let play = |action| Change::Play(action, usize::MAX);
    Change::Edit(match kind % 38 {
        0 => Edit::Paint(vec![cell, beside], terrain),
        1 => Edit::Fill(cell, terrain),
        2 => Edit::Erase(vec![cell, beside]),
        3 => Edit::RemoveCells(vec![cell]),
        4 => Edit::AddCells(table.layout().shape.cells().map(|cell| table.layout().shape.cell(cell)).collect()),
        5 => Edit::Border((cell, beside), ready_borders().get(c % 8).cloned()),
        6 => Edit::Road((cell, beside), ready_roads().get(c % 3).cloned()),
        7 => Edit::Note(cell, ["", "it's \"here\" \\ Ω\nand // there"][c % 2].to_owned()),
        8 => Edit::AddUnit(Unit { at: board.place(id), ..own }),
        9 => Edit::ChangeUnit(
            unit,
            Unit {
                name: format!("Unit {c}"),
                at: board.place(id),
                facing: Some(Bearing::new(c as f64 / 7.0)),
                allowance: Some(Cost::fraction(c as u64, 3)),
                ..own
            },
        ),
        10 => Edit::RemoveUnits(vec![unit]),
        11 => Edit::ChangeTerrain(
            table.terrain(id).to_owned(),
            c.is_multiple_of(2).then(|| rules::Terrain { cover: 2, ..table.ground().terrain(id).clone() }),
        ),
        12 => Edit::Rules(Rules {
            stacking: Some(2),
            always_one_step: c.is_multiple_of(2),
            turning: c.is_multiple_of(3).then(Default::default),
            ..Rules::default()
        }),
        13 => Edit::Counting(
            rules::CountingRule { corner: "1, 4/3".parse().unwrap(), ..rules::CountingRule::plain("own") },
            true,
        ),
        14 => Edit::Board(BoardSpec {
            shape: Some(Shape::Rect { cols: 6 + b as u64 % 9, rows: 6 + c as u64 % 9 }),
            cell_size: Length::from_mm(31.75),
            ..table.scenario().board.clone()
        }),
        15 => Edit::RenameArea(cell, format!("Area {c}")),
        16 if c.is_multiple_of(2) => Edit::RemoveKind(0),
        16 => Edit::RenameSide(rules::SideId(b % 2), format!("Side {c}"), crate::color::Color::BLACK),
        20 => Edit::Raise(vec![cell, beside], rules::Level::new((c % 4) as u8).unwrap()),
        21 => Edit::ToggleCrossing((cell, beside), [Crossing::Ford, Crossing::Bridge][c % 2]),
        22 => Edit::MakeKindOf(unit),
        23 => Edit::AddKind(ready_kinds(board.tiling()).swap_remove(c % 9)),
        24 => Edit::Wind(c.is_multiple_of(2).then(|| rules::Wind { from: Bearing::new(a as f64) })),
        25 => Edit::AddSide(Side { name: "Blue".into(), color: None }, Some(rules::SideId(b % 2))),
        26 => Edit::RemoveSide(rules::SideId(b % 2), Some(rules::SideId(1 - b % 2))),
        27 => Edit::ReverseBorder("slope".into()),
        28 => Edit::RuleSet(&ready_rule_sets()[c % ready_rule_sets().len()]),
        29 => Edit::Sequence(ready_rule_sets()[c % ready_rule_sets().len()].sequence.clone()),
        30 => Edit::Victory(Some(Victory {
            turns: Some(1 + c as u32 % 3),
            ..table.scenario().victory.clone().unwrap_or_default()
        })),
        31 => Edit::AddGoalCells(c % 2, vec![cell, beside]),
        32 => Edit::RemoveGoalCells(c % 2, board.cells().skip(a % 2).step_by(2).map(|id| board.cell(id)).collect()),
        33..=37 => combat_edit(table.scenario(), [a, b, c]),
        17 => return play(Action::EndTurn),
        18 => return play(Action::Roll { count: 2, sides: 6 }),
        _ => return play(Action::FreeMove(vec![Order::new(unit, id, None)])),
    })
}

fn combat_edit(scenario: &Scenario, [a, b, c]: [usize; 3]) -> Edit {
    let kind = [RollKind::Pool, RollKind::Total, RollKind::Table, RollKind::Opposed][c % 4];
    let mut sheet = scenario.combat.first().map_or_else(|| CombatSheet::new("own", kind), CombatSheet::of);
    sheet.name = format!("Combat {}", c % 3);
    sheet.kind = kind;
    sheet.dice.sides = 2 + (b % 7) as u8;
    let modifiers = ready_modifiers(scenario);
    let modifier = Box::new(modifiers[c % modifiers.len()].clone());
    let weapon = scenario.listed_weapons().nth(b % 3).map(|weapon| weapon.name.clone()).unwrap_or_default();
    match a % 7 {
        0 => Edit::AddCombat(sheet.combat()),
        1 => Edit::ChangeCombat(0, sheet.combat()),
        2 => Edit::RemoveCombat(b % 2, c.is_multiple_of(2).then_some(1 - b % 2)),
        3 => Edit::UseCombat(weapon, c.is_multiple_of(2).then_some(0)),
        4 => Edit::AddModifier(modifier),
        5 => Edit::ChangeModifier(b % 2, modifier),
        _ => Edit::RemoveModifier(b % 2),
    }
}

/// An edit uses again whatever it can of the table before it, which must not show.
fn assert_laid_out_as_if_afresh(edited: &Table) {
    let fresh = &Table::checked(Scenario::clone(edited.scenario()), Default::default(), None).unwrap();
    let cells = |table: &Table| -> Vec<_> {
        let ground = table.ground();
        table
            .board()
            .cells()
            .map(|cell| (cell, ground.terrain_id(cell), ground.level(cell), ground.is_near_line(cell)))
            .collect()
    };
    let reach = |table: &Table| -> BTreeMap<_, _> {
        table.mover(None, None).unwrap().reach(table.board().middle(), Cost::whole(9)).unwrap().cells().collect()
    };
    assert_eq!(cells(edited), cells(fresh));
    assert_eq!(reach(edited), reach(fresh));
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1815), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_run_of_commands_undoes_redoes_and_saves(sample in prop::sample::select(&SAMPLES[..]), picks in prop::collection::vec((prop::array::uniform4(0..1000usize), prop::option::of(0..2u64)), 1..14)) {
        let mut history = History::new(Game::new(Table::read(&sample.source()).unwrap(), 7));
        let first = history.now().to_file();
        for (numbers, gesture) in picks {
            let before = history.now().to_file();
            if history.apply(change(history.now(), numbers), gesture.map(Gesture)).is_err() {
                prop_assert_eq!(history.now().to_file(), before);
            }
            assert_laid_out_as_if_afresh(history.now().set_up());
        }
        let last = history.now().to_file();
        prop_assert_eq!(&Game::read(&source(&tidy(&last).unwrap())).unwrap().to_file(), &last);
        let text = sample.source().rewritten(&last.scenario).unwrap().text;
        let reopened = Table::parse(&text).unwrap();
        prop_assert_eq!(&**reopened.scenario(), &last.scenario);
        let stock = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        prop_assert_eq!(&stock.from_str::<Scenario>(&text).unwrap(), &last.scenario);
        // An expectation that is left off takes its comments with it.
        let has_all_expectations = last.scenario.expect.len() == first.scenario.expect.len();
        for comment in sample.text.lines().take_while(|line| has_all_expectations || !line.contains("expect: [")).filter_map(|line| line.find("//").map(|start| &line[start..])) {
            let went_with_its_terrain = comment.contains("\"clear\"") && !text.contains("\"clear\"");
            prop_assert!(text.contains(comment) || went_with_its_terrain, "{comment} is lost from {text}");
        }

        while history.can_undo() {
            history.undo();
        }
        prop_assert_eq!(history.now().to_file(), first);
        while history.can_redo() {
            history.redo();
        }
        prop_assert_eq!(history.now().to_file(), last);
    }
}
