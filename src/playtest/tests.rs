//! What the commands do not show of a play-test.

use super::settings::MOST_GAMES;
use super::*;
use crate::error::Error;
use crate::game::Table;
use crate::job::{Job, run_to_end};
use std::num::NonZeroUsize;

fn table(cols: usize, rest: &str) -> Table {
    Table::parse(&format!("(board: (tiling: Square, shape: Rect(cols: {cols}, rows: 1)), {rest})")).unwrap()
}

fn duel() -> Table {
    let rest = r#"
        victory: (goals: [Destroy(points: 3)]),
        modifiers: [
            (name: "near", when: (within: 2), on: Dice, add: 1),
            (name: "far", when: (beyond: 2), on: Dice, add: 1),
            (name: "never", when: (beyond: 9), forbid: true),
        ],
        kinds: [(name: "gun", strength: 2, weapons: [(name: "Shot", range: 2, hits_on: 5), (name: "Swabs", melee: true)])],
        units: [(name: "A", side: "Blue", kind: "gun", at: (0, 0)), (name: "Z", side: "Red", kind: "gun", at: (2, 0))]"#;
    table(3, rest)
}

fn playtest(comparison: Comparison, games: u64) -> Playtest {
    let settings = PlaytestSettings { games, threads: NonZeroUsize::new(3), ..PlaytestSettings::default() };
    Playtest::new(comparison.variants().unwrap(), settings).unwrap()
}

fn played(table: Table, games: u64) -> Playtest {
    let playtest = playtest(Comparison::Scenarios(vec![("it".to_owned(), table)]), games);
    run_to_end(playtest.run(&Job::default())).unwrap();
    playtest
}

#[test]
fn a_cancelled_run_gives_what_a_shorter_one_gives() {
    let comparison = Comparison::Tweaks(duel(), Tweak::parse_list("A.strength=1,4").unwrap());
    let (long, job) = (playtest(comparison.clone(), MOST_GAMES), Job::default());
    assert_eq!(long.results().answer().headline, ["No game has been finished."]);
    let cancel_after_50 = |_, number, _: &_| {
        if number == 50 {
            job.cancel();
        }
        Ok(())
    };
    long.run_and_keep(&job, &cancel_after_50).unwrap();
    let stopped = long.results();
    assert!(stopped.games >= 50 && !stopped.is_whole());

    let short = playtest(comparison, stopped.games);
    run_to_end(short.run(&Job::default())).unwrap();
    let figures = |results: Results| {
        let of_variant = |one: &VariantResults| format!("{:?} {:?} {:?}", one.sides, one.units, one.lengths);
        (results.actions, results.variants.iter().map(of_variant).collect::<Vec<_>>())
    };
    assert_eq!(figures(stopped), figures(short.results()));
}

#[test]
fn a_game_that_cannot_be_kept_ends_the_run() {
    let playtest = playtest(Comparison::Rules(duel(), vec!["knight".to_owned()]), MOST_GAMES);
    let outcome = playtest.run_and_keep(&Job::default(), &|_, _, _| Err(Error::Invalid("full".to_owned())));
    assert_eq!(outcome.unwrap_err().to_string(), "full");
}

#[test]
fn the_games_that_are_pointed_out_are_as_they_are_said_to_be() {
    let playtest = played(duel(), 200);
    let results = &playtest.results().variants[0];
    for side in &results.sides {
        assert_eq!(
            run_to_end(playtest.game(0, side.winning_game.unwrap())).unwrap().now().winner(),
            Some(side.name.as_str())
        );
        assert!((side.score_by_turn.last().unwrap() - 3.0 * side.rate.share).abs() < 1e-9);
        assert!(side.score_by_turn.is_sorted() && side.score_by_turn.len() == results.lengths.len());
    }
    assert_eq!(results.typical_game, results.sides.iter().max_by_key(|side| side.wins).unwrap().winning_game);
    assert_eq!(results.lengths.iter().sum::<u64>(), 200);
    let (blue, gun) = (&results.sides[0], &results.units[0]);
    assert!((gun.scores - 3.0 * blue.rate.share).abs() < 1e-9);
    assert!((blue.strength_by_turn.last().unwrap() - (2.0 - gun.loses)).abs() < 1e-9);
    let unused = ["Weapons never used: Swabs of A and Swabs of Z.", "Modifiers that never applied: far."];
    assert_eq!(results.unused_in_words(), unused);
}

#[test]
fn ground_that_is_passed_through_is_entered_and_ground_out_of_reach_is_not_missed() {
    let rest = r#"
        terrain: [(name: "rock", symbol: '^', impassable: true)], map: [".....^."],
        victory: (turns: 1, goals: [Exit(cells: [(4, 0)], points: 2)]),
        units: [(name: "Runner", side: "Blue", at: (1, 0), allowance: 3)]"#;
    let table = table(7, rest);
    let results = &played(table.clone(), 5).results().variants[0];
    assert_eq!(results.unused.cells, [table.board().find("0,0").unwrap()]);
    assert_eq!(results.cell(table.board().find("2,0").unwrap()), CellTally::default());
    assert_eq!((results.units[0].survives, results.units[0].scores), (1.0, 2.0));
}

#[test]
fn a_tweak_is_one_edit_and_says_when_it_changes_nothing() {
    let tweak = |text: &str| Tweak::parse_list(text).unwrap().remove(0);
    let (changed, _) = tweak("A.Shot.dice=3").edit(&duel()).unwrap().applied_to(&duel()).unwrap();
    assert_eq!(changed.all_weapons().map(|weapon| weapon.dice).collect::<Vec<_>>(), [3, 1, 1, 1]);
    assert!(tweak("A.dice=3").edit(&duel()).unwrap_err().to_string().contains("A.Shot.dice"));

    let own = table(1, r#"kinds: [(name: "No. 1")], units: [(name: "A", kind: "No. 1", at: (0, 0), strength: 2)]"#);
    let notes = |text| Comparison::Tweaks(own.clone(), vec![tweak(text)]).variants().unwrap().remove(0).notes;
    assert_eq!((notes("No. 1.strength=3").len(), notes("No. 1.allowance=3").len()), (1, 0));
}

#[test]
fn the_answer_says_how_far_a_rate_moves_or_that_chance_would_explain_it() {
    let rules = ["edges-only", "diagonal-1", "knight"].map(str::to_owned).to_vec();
    let playtest = playtest(Comparison::Rules(duel(), rules), 1);
    run_to_end(playtest.run(&Job::default())).unwrap();
    let mut results = playtest.results();
    results.variants[0].sides[0].rate = Rate::of(6100, 10_000);
    results.variants[1].sides[0].change = Some(Difference::paired(800, 1700, 10_000));
    results.variants[2].sides[0].change = Some(Difference::paired(110, 100, 1000));
    let wanted = [
        "Under edges-only, Blue wins 61% (60 to 62).",
        "Under diagonal-1 that falls by 9 points (8 to 10).",
        "Under knight the difference is within chance: +1 point (-2 to +4).",
    ];
    assert_eq!(results.answer().headline, wanted);
    assert_eq!(Rate::of(610_000, 1_000_000).in_words(), "61% (60.9 to 61.1)");
}

#[test]
fn balancing_can_be_cancelled() {
    let job = Job::default();
    job.cancel();
    assert!(matches!(run_to_end(balance(&duel(), &PlaytestSettings::default(), &job)), Err(Error::Cancelled)));
}

#[test]
fn the_answer_warns_that_another_tiling_moves_things_too() {
    let tilings = ["Square", "HexFlat"].map(str::to_owned).to_vec();
    let playtest = playtest(Comparison::Tilings(duel(), tilings), 5);
    run_to_end(playtest.run(&Job::default())).unwrap();
    let mut remarks = playtest.results().answer().remarks;
    remarks.retain(|remark| remark.contains("as the new cells allow"));
    assert!(matches!(&remarks[..], [only] if only.starts_with("On HexFlat, ")), "{remarks:?}");
}

#[test]
fn on_one_thread_a_run_pauses_within_its_first_game_and_comes_to_the_same() {
    let settings = PlaytestSettings { games: 5, threads: NonZeroUsize::new(1), ..PlaytestSettings::default() };
    let new = || Playtest::new(vec![Variant::of_scenario("duel", &duel()).unwrap()], settings.clone()).unwrap();
    let (sliced, whole, job) = (new(), new(), Job::default());
    let mut run = std::pin::pin!(sliced.run(&job));
    assert!(crate::job::run_to_pause(run.as_mut()).is_none() && sliced.games_played() == 0);
    run_to_end(whole.run(&job)).unwrap();
    run_to_end(run).unwrap();
    assert_eq!((sliced.games_played(), sliced.results().actions), (5, whole.results().actions));
}
