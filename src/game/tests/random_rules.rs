//! Random legal actions under random rule sets.

use crate::game::apply::apply;
use crate::game::dice::Dice;
use crate::game::{Action, Attack, Game, Order, Table};
use crate::rules::UnitId;

const RULE_SETS: u64 = 200;
/// Far more than four turns can hold.
const MOST_ACTIONS: usize = 3000;

struct Chance(Dice);

impl Chance {
    fn below(&mut self, count: usize) -> usize {
        (usize::from(self.0.roll(255) - 1) * 255 + usize::from(self.0.roll(255) - 1)) % count
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.below(choices.len())]
    }

    /// Each of the choices, or none of it, with a comma after.
    fn some(&mut self, choices: &[&str]) -> String {
        choices.iter().filter(|_| self.below(2) == 0).map(|choice| format!("{choice},")).collect()
    }
}

fn sequence(chance: &mut Chance) -> String {
    let phases = [
        r#"(name: "March", may: [Move])"#,
        r#"(name: "Fight", may: [Attack])"#,
        r#"(name: "Both")"#,
        r#"(name: "Exploit", may: [Move], only: ["horse"])"#,
    ];
    let orders = chance.pick(&["None", "None", "2", r#""1d4-1""#]);
    format!(
        "({} orders: {orders}, phases: [{}])",
        chance.some(&["by_unit: true", "initiative: Roll"]),
        chance.some(&phases)
    )
}

fn combats(chance: &mut Chance) -> String {
    let results = r#"results: [(code: "AE", attacker: (destroy: true)), (code: "AR", attacker: (retreat: 1, pin: true)),
        (code: "DR", target: (retreat: 2), attacker: (advance: true)), (code: "EX", target: (lose: 1, pin: true), attacker: (lose: 1, retreat: 1)),
        (code: "DE", target: (destroy: true), attacker: (advance: true))]"#;
    let rolls = [
        "Pool(retreats_on: [1], saved_retreat: true)",
        r#"Total(dice: "1d3-1")"#,
        r#"Table(dice: "1d3", columns: ["1:1", "2:1"], rows: ["AR EX", "- DR", "DR DE"]), combine: true"#,
        r#"Table(by: Difference, dice: "1d3", columns: ["-3", "0"], rows: ["AE AR", "AR EX", "EX DR"])"#,
        "Opposed()",
    ];
    let mut combat = |name: &str| {
        format!("(name: {name:?}, roll: {}, {} {results})", chance.pick(&rolls), chance.some(&["strike_back: true"]))
    };
    format!("[{}, {}]", combat("near"), combat("far"))
}

fn modifiers(chance: &mut Chance) -> String {
    chance.some(&[
        r#"(name: "flank", when: (aspect: [Flank, Rear]), on: Dice, add: 1)"#,
        r#"(name: "cover", when: (target_in: ["woods"]), unless: (attacker: ["horse"]), on: Losses, times: 0.5)"#,
        r#"(name: "limbered", when: (weapon: ["Bow"], moved: true), forbid: true)"#,
        r#"(name: "support", when: (helpers: 1), on: Column, add: 1)"#,
        r#"(name: "dusk", when: (turns: [3, 4], beyond: 1), on: Needs, add: 2)"#,
        r#"(name: "charge", when: (attacker: ["horse"], combat: ["near"]), on: Attack, times: 1.5)"#,
    ])
}

fn victory(chance: &mut Chance) -> String {
    let goals = chance.some(&[
        "Hold(cells: [(2, 2), (3, 2)])",
        r#"Hold(cells: [(2, 3)], keeps: true, only: ["foot"], points: 2)"#,
        r#"Hold(cells: [(3, 3)], each_turn: true, side: "B")"#,
        "Destroy()",
        r#"Exit(cells: [(5, 0), (5, 1), (0, 4)], side: "A")"#,
    ]);
    format!("(turns: 4, {} goals: [{goals}])", chance.some(&["first_to: 4", r#"ties_to: "B""#]))
}

fn units(chance: &mut Chance) -> String {
    let sides = &["A", "B", "C"][..2 + chance.below(2)];
    let unit = |n: usize| {
        let (side, kind) = (sides[n % sides.len()], chance.pick(&["foot", "foot", "horse"]));
        let extra = chance.pick(&[
            "",
            "",
            "",
            "",
            "arrives: 1,",
            "arrives: 2,",
            "min_move: 1,",
            "save: 4,",
            "turning: (cost: 1),",
        ]);
        let (col, row, facing) = (1 + n % 4, 1 + n / 4 + chance.below(2) * 2, 60 * chance.below(6));
        format!(r#"(name: "u{n}", side: "{side}", kind: "{kind}", {extra} at: ({col}, {row}), facing: {facing}),"#)
    };
    (0..7).map(unit).collect()
}

pub fn seeded_table(seed: u64) -> Table {
    random_table(&mut Chance(Dice::new(seed)))
}

fn random_table(chance: &mut Chance) -> Table {
    let tiling = chance.pick(&["Square", "HexFlat", "Triangle", "Brick"]);
    let rules = chance.some(&[
        "stacking: 2",
        "zone_of_control: (stops: true)",
        "retreat: (into_zones: false, blocked: Destroy)",
    ]);
    let text = format!(
        r#"(board: (tiling: {tiling}, shape: Rect(cols: 6, rows: 6)), terrain: [(name: "woods", symbol: 'w', cover: 1)],
        map: ["......", "..w...", "......", "...w..", "......", "......"], rules: ({rules}),
        sequence: {}, combat: {}, modifiers: [{}], victory: {}, units: [{}], kinds: [
            (name: "foot", allowance: 2, strength: 3, weapons: [(name: "Spear", combat: "near", melee: true, dice: 2), (name: "Bow", combat: "far", range: 2)]),
            (name: "horse", allowance: 3, strength: 2, weapons: [(name: "Lance", combat: "near", melee: true, per_strength: true)])])"#,
        sequence(chance),
        combats(chance),
        modifiers(chance),
        victory(chance),
        units(chance),
    );
    Table::parse(&text).unwrap_or_else(|error| panic!("{error}"))
}

/// Every action of a listed sort that concerns one unit.
fn candidates(table: &Table, unit: UnitId) -> Vec<Action> {
    let mut all = vec![Action::EndActivation, Action::EndTurn];
    all.extend((table.rulebook().play().phases.len() > 1).then_some(Action::EndPhase));
    for cell in table.board().cells() {
        all.extend([Action::Retreat(unit, cell), Action::Advance(unit, cell)]);
        all.extend((cell != table.piece(unit).cell).then_some(Action::Move(Order::new(unit, cell, None))));
    }
    for target in table.state().units() {
        all.extend(table.rulebook().weapons_of(unit).map(|weapon| Action::Fire(Attack::new(unit, weapon, target))));
    }
    all
}

fn check_list(table: &Table, list: &[Action], unit: UnitId) {
    let applies = |action: &Action| {
        let (mut state, mut events) = (table.state().clone(), Vec::new());
        let outcome = apply(table.rulebook(), &mut state, action, &mut Dice::new(0), &mut events);
        assert!(outcome.is_ok() || (state == *table.state() && events.is_empty()), "{action:?} left a trace");
        outcome.is_ok()
    };
    let is_listed = |action: &Action| match action {
        Action::Move(wanted) => {
            list.iter().flat_map(Action::orders).any(|order| (order.unit, order.to) == (wanted.unit, wanted.to))
        }
        _ => list.contains(action),
    };
    for action in list {
        assert!(applies(action), "{action:?} is listed, but refused");
    }
    for action in candidates(table, unit) {
        assert_eq!(applies(&action), is_listed(&action), "{action:?}");
    }
}

#[test]
fn every_listed_action_applies_no_other_does_and_every_game_ends_and_replays() {
    let mut sorts = std::collections::HashSet::new();
    for seed in 0..RULE_SETS {
        let mut chance = Chance(Dice::new(seed));
        let mut game = Game::new(random_table(&mut chance), seed);
        while !game.now().is_over() {
            let list = game.legal_actions();
            assert!(!list.is_empty() && game.log().len() < MOST_ACTIONS, "stuck in {}", game.to_ron().unwrap());
            if game.now().state().choosing_unit().is_some() || chance.below(8) == 0 {
                let unit = game.now().state().choosing_unit().unwrap_or(UnitId(chance.below(7)));
                check_list(game.now(), &list, unit);
            }
            // Moves are so many that they would crowd out all else.
            let others: Vec<&Action> = list.iter().filter(|action| action.orders().is_empty()).collect();
            let action = if others.is_empty() || chance.below(3) > 0 {
                &list[chance.below(list.len())]
            } else {
                others[chance.below(others.len())]
            };
            sorts.insert(std::mem::discriminant(action));
            game.play(action).unwrap();
        }
        assert!(game.legal_actions().is_empty() && game.play(&Action::EndTurn).is_err());
        let again = Game::parse(&game.to_ron().unwrap()).unwrap();
        assert_eq!(again.now().state(), game.now().state());
        assert!(again.narration().eq(game.narration()) && game.narration().all(|line| !line.is_empty()));
    }
    assert_eq!(sorts.len(), 8, "moves, attacks alone and together, retreats, advances and the three ways to end");
}
