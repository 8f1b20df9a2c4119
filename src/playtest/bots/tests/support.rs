//! Small problems, and playing them.

use crate::game::{Action, Game, Table};
use crate::playtest::{Bot, Level, MOST_TURNS};

/// Squares under edge steps. In the map `#` is a wall, `w` is cover, and `~` stops a move but not a shot.
pub fn puzzle(map: &[&str], rules: &str, rest: &str) -> Table {
    let text = format!(
        r#"(board: (tiling: Square, shape: Rect(cols: {}, rows: {})),
        terrain: [(name: "wall", symbol: '#', impassable: true, blocks_sight: true), (name: "woods", symbol: 'w', cover: 2),
            (name: "water", symbol: '~', impassable: true)],
        map: {map:?}, rules: (movement: "edges-only", {rules}), {rest})"#,
        map[0].len(),
        map.len()
    );
    Table::parse(&text).unwrap_or_else(|error| panic!("{error}"))
}

/// A level for each side in turn, until `is_enough` or the end.
pub fn play_until(table: &Table, levels: &[Level], seed: u64, is_enough: impl Fn(&Game) -> bool) -> Game {
    let mut game = Game::new(table.clone(), seed);
    let mut bots: Vec<Bot> = levels.iter().zip(seed * 8..).map(|(&level, seed)| Bot::new(table, level, seed)).collect();
    while !is_enough(&game) && game.now().turn() <= MOST_TURNS {
        let state = game.now().state();
        let Some(decision) = bots[state.decider().0 % levels.len()].decide(state) else { break };
        assert!(!decision.reason.in_words(game.now().position()).is_empty());
        game.play(&decision.action).unwrap();
    }
    game
}

/// Whole games, on several seeds, with the first side at each level that thinks.
pub fn games(table: &Table) -> Vec<Game> {
    tries().map(|(level, seed)| play_until(table, &[level, Level::Quick], seed, |_| false)).collect()
}

/// The same as far as the end of the first side's first turn.
pub fn first_turns(table: &Table) -> Vec<Game> {
    let is_enough = |game: &Game| game.now().turn() > 1 || game.now().side().0 > 0;
    tries().map(|(level, seed)| play_until(table, &[level, Level::Quick], seed, is_enough)).collect()
}

fn tries() -> impl Iterator<Item = (Level, u64)> {
    (1..=5).map(|seed| (Level::Quick, seed)).chain([(Level::Strong, 6)])
}

pub fn cell_of(game: &Game, unit: &str) -> String {
    let table = game.now();
    table.board().cell(table.piece(table.find_unit(unit).unwrap()).cell).to_string()
}

pub fn attacks(game: &Game) -> Vec<Action> {
    game.actions_at(0..game.log().len())
        .filter(|action| matches!(action, Action::Fire(_) | Action::FireTogether(..)))
        .collect()
}

#[track_caller]
pub fn assert_all(games: &[Game], holds: impl Fn(&Game) -> bool) {
    for game in games {
        assert!(holds(game), "seed {}: {}", game.seed(), game.narration().collect::<Vec<_>>().join(" | "));
    }
}

pub fn blue_points(game: &Game) -> i64 {
    game.now().points().next().unwrap().1
}
