mod combat_words;
mod exact_odds;
pub mod random_rules;

use super::apply::apply;
use super::dice::Dice;
use super::legal_actions::actions;
use super::*;
use crate::format::Source;
use crate::geometry::Bearing;
use crate::grid::{BoardSpec, Cell, Shape, TilingKind};
use crate::rules::{self, Cost, SideId, UnitId};
use crate::scenario::SAMPLES;

/// Squares, 9 by 5, with woods in 3,0.
fn game(rest: &str) -> Game {
    let terrain = r#"terrain: [(name: "woods", symbol: 'w', cover: 1)], map: ["...w.....", ".........", ".........", ".........", "........."]"#;
    Game::new(
        Table::parse(&format!("(board: (tiling: Square, shape: Rect(cols: 9, rows: 5)), {terrain}, {rest})")).unwrap(),
        1815,
    )
}

const DUEL: &str = r#"units: [
    (name: "A", side: "Blue", at: (0, 0), facing: 90, allowance: 3, weapons: [(name: "Gun", range: 4, arc: 90, dice: 2, hits_on: 5, bands: [(name: "close", range: 3, hits_on: 3)])]),
    (name: "B", side: "Blue", at: (0, 1), facing: 90, allowance: 3),
    (name: "X", side: "Red", at: (3, 0), facing: 0, allowance: 1, strength: 2, weapons: [(name: "Pike", range: 1)]),
]"#;

const A: UnitId = UnitId(0);
const B: UnitId = UnitId(1);
const X: UnitId = UnitId(2);
const FIRE: Action = Action::Fire(Attack { unit: A, weapon: WeaponId(0), target: X });

fn order(game: &Game, unit: UnitId, cell: &str) -> Order {
    Order::new(unit, game.now().board().find(cell).unwrap(), None)
}

fn step(game: &mut Game, unit: UnitId, cell: &str) -> Result<(), String> {
    game.play(&Action::Move(order(game, unit, cell))).map_err(|error| error.to_string())
}

fn sample(source: Source) -> Table {
    Table::read(&source).unwrap()
}

#[test]
fn a_move_in_parts_remembers_its_corners_until_the_turn_ends() {
    let mut game = game(&format!(r#"{DUEL}, rules: (movement: "alternate-1-2")"#));
    step(&mut game, B, "1,2").unwrap();
    step(&mut game, B, "2,3").unwrap();
    assert_eq!(game.words(1), "B: move from 1,2 to 2,3 for 2.");
    assert!(step(&mut game, B, "3,3").unwrap_err().contains("with only 0 to spend"));
    assert!(step(&mut game, X, "4,0").unwrap_err().contains("the turn of Blue"));
    game.play(&Action::EndTurn).unwrap();
    game.play(&Action::EndTurn).unwrap();
    step(&mut game, B, "3,4").unwrap();
    assert_eq!((game.now().turn(), game.words(4).as_str()), (2, "B: move from 2,3 to 3,4 for 1."));
    let start = game.set_up().piece(B).cell;
    assert_eq!(game.set_up().board().cell(start), Cell::new(0, 1), "playing leaves the set-up alone");
}

#[test]
fn a_straight_run_in_parts_keeps_its_bonus_and_a_bent_one_does_not() {
    for (last, is_legal) in [("4,1", true), ("3,2", false)] {
        let mut game = game(&format!(r#"{DUEL}, rules: (movement: "straight-bonus")"#));
        step(&mut game, B, "3,1").unwrap();
        assert_eq!(step(&mut game, B, last).is_ok(), is_legal);
    }
}

#[test]
fn a_line_moves_together_in_whatever_order_works_or_not_at_all() {
    let mut game = game(DUEL);
    let too_far = Action::MoveTogether(vec![order(&game, A, "1,0"), order(&game, B, "8,4")]);
    assert!(game.play(&too_far).unwrap_err().to_string().starts_with("B: "));
    assert_eq!(game.now().state(), game.set_up().state());

    let in_file = Action::MoveTogether(vec![order(&game, A, "0,1"), order(&game, B, "0,2")]);
    let routes = game.now().routes(&in_file);
    assert_eq!(routes.iter().map(|(unit, route)| (*unit, route.steps().len())).collect::<Vec<_>>(), [(B, 2), (A, 2)]);
    game.play(&in_file).unwrap();
    game.play(&Action::FreeMove(vec![order(&game, X, "8,4")])).unwrap();
    let cells: Vec<String> = game.now().units().map(|unit| game.now().board().name(unit.cell)).collect();
    assert_eq!(cells, ["0,1", "0,2", "8,4"]);
}

#[test]
fn the_odds_take_in_bands_and_cover_and_a_weapon_fires_once_a_turn() {
    let mut game = game(DUEL);
    let shot = game.now().shot(game.now().openings(A)[0].attack, &Allies::default()).unwrap();
    let odds = game.now().odds(shot.attack, &Allies::default()).unwrap();
    assert_eq!(
        narration::attacks::terms(game.now().rulebook(), &shot),
        "2 dice needing 4+ (cover 1) at range 3, close, on its flank"
    );
    assert_eq!(
        narration::attacks::odds(game.now().position(), &odds),
        "75% to hit, 1.0 lost on average, 25% to destroy"
    );
    game.play(&FIRE).unwrap();
    let hits = game.log().get(0).unwrap().dice().iter().filter(|&&die| die >= 4).count();
    assert_eq!(game.now().piece(X).strength as usize, 2 - hits);
    assert!(game.play(&FIRE).unwrap_err().to_string().contains("fired already"));
}

#[test]
fn the_dice_are_fair() {
    let mut dice = Dice::new(7);
    let rolls: Vec<u8> = (0..60_000).map(|_| dice.roll(6)).collect();
    assert!((1..=6).all(|face| rolls.iter().filter(|&&die| die == face).count().abs_diff(10_000) < 350));
}

#[test]
fn a_replay_reproduces_its_dice_and_notices_changed_ones() {
    let mut game = game(DUEL);
    for action in [Action::Roll { count: 20, sides: 6 }, FIRE, Action::Move(order(&game, B, "2,3")), Action::EndTurn] {
        game.play(&action).unwrap();
    }
    let text = game.to_ron().unwrap();
    let again = Game::parse(&text).unwrap();
    assert!(again.log().iter().eq(game.log().iter()) && again.now().state() == game.now().state());
    let refusal = Game::parse(&text.replace("seed: 1815", "seed: 1816")).unwrap_err().to_string();
    assert!(refusal.contains("action 1 cannot be played: the dice are recorded as"));

    let forbidden = forbidden_by(&game, "edges-only").unwrap();
    assert_eq!(
        forbidden.iter().map(|one| (one.entry, one.why.as_str())).collect::<Vec<_>>(),
        [(2, "2,3 costs 4 to reach, with only 3 to spend")]
    );
    assert!(forbidden_by(&game, "diagonal-1").unwrap().is_empty());
}

#[test]
fn a_position_saved_as_a_scenario_has_the_rule_and_the_allowances_of_the_game() {
    let mut game = game(DUEL);
    game.play(&Action::UseRule(game.now().find_rule("edges-only").unwrap())).unwrap();
    game.play(&Action::SetAllowance(B, Cost::whole(7))).unwrap();
    let scenario = game.now().as_scenario();
    assert_eq!(
        (scenario.rules.movement.as_deref(), scenario.units[1].allowance),
        (Some("edges-only"), Some(Cost::whole(7)))
    );
}

#[test]
fn ids_from_another_scenario_are_refused() {
    let mut game = game(DUEL);
    let large = Table::parse("(board: (tiling: Square, shape: Rect(cols: 90, rows: 90)))").unwrap();
    for action in [
        Action::FreeMove(vec![Order::new(A, large.board().find("80,80").unwrap(), None)]),
        Action::Move(order(&game, UnitId(3), "1,1")),
        Action::Fire(Attack::new(B, WeaponId(0), X)),
        Action::Fire(Attack::new(A, WeaponId(0), UnitId(3))),
        Action::UseRule(RuleId(999)),
        Action::SetAllowance(UnitId(3), Cost::ONE),
    ] {
        assert_eq!(game.play(&action).unwrap_err().to_string(), "that action belongs to another scenario");
    }
}

#[test]
fn what_is_lit_is_exactly_what_a_move_accepts() {
    for table in SAMPLES.map(|known| sample(known.source())) {
        for unit in table.units() {
            let (mover, from, allowance) = table.unit_mover(unit.name).unwrap();
            let reach = mover.reach(from, allowance).unwrap();
            let lit: rustc_hash::FxHashMap<_, _> = reach.cells().collect();
            for cell in table.board().cells() {
                let legal = |facing: Option<Bearing>| mover.legal_move(from, allowance, cell, facing);
                assert_eq!(legal(None).ok().map(|route| route.cost()), lit.get(&cell).copied());
                assert!(reach.facings(cell).iter().all(|&facing| legal(Some(facing)).is_ok()));
            }
        }
    }
}

/// A game of listed actions, chosen by the seed, in which a shot is never passed up. It may end sooner.
fn random_game(table: Table, seed: u64, length: usize) -> Game {
    let (mut game, mut chooser) = (Game::new(table, seed), Dice::new(seed + 1));
    for _ in 0..length {
        let list = game.legal_actions();
        if list.is_empty() {
            break;
        }
        let shot = list.iter().find(|action| matches!(action, Action::Fire(_)));
        let any = (usize::from(chooser.roll(255)) * 255 + usize::from(chooser.roll(255))) % list.len();
        game.play(shot.unwrap_or(&list[any])).unwrap();
    }
    game
}

#[test]
fn every_listed_action_applies_and_no_other_shot_does() {
    for known in SAMPLES {
        let game = random_game(sample(known.source()), 3, 60);
        for table in [0, 20, 40, 60].map(|length| game.after(length)) {
            let (rulebook, mut list) = (table.rulebook(), Vec::new());
            let applies = |action: &Action| {
                apply(rulebook, &mut table.state().clone(), action, &mut Dice::new(0), &mut Vec::new()).is_ok()
            };
            actions(rulebook, table.state(), &mut list);
            assert!(list.iter().all(applies), "{}", known.name);
            for (unit, target) in table.units().flat_map(|unit| table.units().map(move |other| (unit.id, other.id))) {
                for weapon in rulebook.weapons_of(unit) {
                    let fire = Action::Fire(Attack::new(unit, weapon, target));
                    assert_eq!(applies(&fire), list.contains(&fire));
                }
            }
        }
    }
}

#[test]
fn every_sample_is_a_game_that_comes_to_an_end_and_replays() {
    for known in SAMPLES {
        let game = random_game(sample(known.source()), 1, 20_000);
        assert!(game.now().is_over(), "{} is in turn {}", known.name, game.now().turn());
        assert_eq!(Game::parse(&game.to_ron().unwrap()).unwrap().now().state(), game.now().state());
    }
}

#[test]
fn a_position_saved_as_a_scenario_drops_the_rules_that_spoke_only_of_the_fallen() {
    let rules = r#"
        sequence: (phases: [(name: "All"), (name: "Again", only: ["A"])]),
        victory: (turns: 3, goals: [Destroy(only: ["A"]), Destroy(only: ["A", "B"])]),
        modifiers: [
            (name: "gun", when: (weapon: ["Gun"]), on: Dice, add: 1),
            (name: "rest", unless: (attacker: ["A"], within: 2), on: Dice, add: 1),
        ]"#;
    let mut game = game(&format!("{DUEL}, {rules}"));
    game.play(&Action::SetStrength(A, 0)).unwrap();
    let saved = game.now().as_scenario();
    assert!(Table::checked(saved.clone(), Default::default(), None).is_ok());
    let goals = saved.victory.unwrap().goals;
    assert_eq!((saved.sequence.phases.len(), goals.len(), saved.modifiers.len()), (1, 1, 1));
    assert_eq!((saved.modifiers[0].name.as_str(), &saved.modifiers[0].unless), ("rest", &Default::default()));
}

#[test]
fn listing_and_applying_actions_allocates_nothing_once_warm() {
    for known in SAMPLES {
        let game = random_game(sample(known.source()), 5, 80);
        let (rulebook, start) = (game.set_up().rulebook(), game.set_up().state());
        let played: Vec<Action> = game.actions_at(0..game.log().len()).collect();
        let (mut state, mut list, mut events) = (start.clone(), Vec::new(), Vec::new());
        let mut play_through = || {
            let mut dice = game.dice_at_start();
            state.clone_from(start);
            for action in &played {
                actions(rulebook, &state, &mut list);
                events.clear();
                apply(rulebook, &mut state, action, &mut dice, &mut events).unwrap();
            }
        };
        play_through();
        assert_eq!(allocation_counter::measure(&mut play_through).count_total, 0, "{}", known.name);
        assert_eq!(&state, game.now().state());
    }
}

#[test]
fn any_earlier_position_comes_back_from_the_checkpoints_with_its_dice() {
    let table = sample(SAMPLES[2].source());
    let mut whole = random_game(table.clone(), 9, 140);
    whole.forget_journal();
    for length in [0, 1, 63, 64, 65, 128, 139] {
        let mut short = random_game(table.clone(), 9, length);
        assert_eq!(whole.after(length).state(), short.now().state());
        let mut cut = whole.clone();
        cut.truncate(length);
        for game in [&mut cut, &mut short] {
            game.play(&Action::Roll { count: 30, sides: 6 }).unwrap();
        }
        assert!(cut.narration().eq(short.narration()));
    }
}

#[test]
fn threat_is_a_move_and_a_shot_and_later_reach_is_move_after_move() {
    let game = game(&format!(r#"{DUEL}, rules: (movement: "edges-only")"#));
    let (table, board) = (game.set_up(), game.set_up().board());
    let steps = |cell, from: (u32, u32)| board.cell(cell).col.abs_diff(from.0) + board.cell(cell).row.abs_diff(from.1);
    assert_eq!(threat(table, SideId(0)).unwrap(), board.cells().filter(|&cell| steps(cell, (3, 0)) <= 2).collect());
    let later = later_reach(table, UnitId(1), 2).unwrap();
    assert!(
        later[0].iter().all(|&cell| (4..=6).contains(&steps(cell, (0, 1))))
            && later[1].iter().all(|&cell| (7..=9).contains(&steps(cell, (0, 1))))
    );
    assert_eq!(
        later.concat().len(),
        board.cells().filter(|&cell| (4..=9).contains(&steps(cell, (0, 1)))).count() - 1,
        "all but the enemy's cell"
    );
}

#[test]
fn battle_lines_run_six_ways_on_triangles_and_hexes_and_four_on_squares() {
    for (tiling, ways, zig_zags) in
        [(TilingKind::Triangle, 6, 3), (TilingKind::HexFlat, 6, 3), (TilingKind::Square, 4, 0)]
    {
        let board = BoardSpec::new(tiling, Shape::Rect { cols: 15, rows: 11 }).lay_out().unwrap();
        let from = board.middle();
        let lines: Vec<_> =
            board.facings(from)[..ways].iter().map(|&facing| rules::battle_line(&board, from, facing)).collect();
        assert!(lines.iter().all(|line| line.contains(&from)
            && line.len() > 4
            && line.windows(2).all(|pair| board.touch(pair[0], pair[1]).is_some())));
        let bends =
            |line: &&Vec<_>| board.between(line[0], line[1]).cross(board.between(line[1], line[2])).abs() > 1e-6;
        assert_eq!(
            (lines.iter().collect::<std::collections::BTreeSet<_>>().len(), lines.iter().filter(bends).count()),
            (ways, zig_zags)
        );
    }
}
