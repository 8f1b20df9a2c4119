//! Whole play-tests, from the command line: how fast the bots play, and how well.

use crate::measure::{Usage, child, time};
use crate::turned_battle;
use serde_json::Value;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const GAMES: u32 = 10_000;
const RUNS: usize = 3;
const GAMES_AGAINST_RANDOM: u32 = 200;
const GAMES_AGAINST_QUICK: u32 = 30;

/// Its figures, and what its process took.
fn playtest(folder: &Path, arguments: &str, runs: usize) -> (Value, Usage) {
    let usage = child(folder, "sandtable", &format!("playtest {arguments} -o figures.json"), runs);
    (serde_json::from_slice(&std::fs::read(folder.join("figures.json")).unwrap()).unwrap(), usage)
}

/// Its games and its actions a second, from the command in `STRATEGA`.
fn stratega() -> Option<[f64; 2]> {
    let output = Command::new("sh").args(["-c", &std::env::var("STRATEGA").ok()?]).output().ok()?;
    let said = String::from_utf8_lossy(&output.stdout);
    let mut figures = said.lines().last()?.split(' ').map(|figure| figure.parse().ok());
    Some([figures.next()??, figures.next()??])
}

pub fn speed() {
    let folder = tempfile::tempdir().unwrap();
    let run = |games: u32, threads: u32, runs: usize| {
        playtest(folder.path(), &format!("hex-battle --games {games} --threads {threads}"), runs)
    };
    let (figures, one_core) = run(GAMES, 1, RUNS);
    let ours = [f64::from(GAMES), figures["actions"].as_f64().unwrap()].map(|count| count / one_core.seconds);
    let theirs = stratega().unwrap_or([f64::NAN; 2]);
    for ((what, ours), theirs) in ["games", "actions"].into_iter().zip(ours).zip(theirs) {
        println!(
            "| `quick` on the hex battle, {what} a second | {ours:.0} | Stratega | {theirs:.0} | {:.1} | 10 |",
            ours / theirs
        );
    }
    let (_, two_cores) = run(GAMES, 2, RUNS);
    let (_, longer) = run(10 * GAMES, 2, 1);
    let speed_up = one_core.seconds / two_cores.seconds;
    println!(
        "| {GAMES} games on two cores | {} | one core | {} | {speed_up:.2} | 1.8 |",
        time(two_cores.seconds),
        time(one_core.seconds)
    );
    println!(
        "| memory for ten times the games | {:.1} MB | {GAMES} games | {:.1} MB | | the same |",
        longer.megabytes, two_cores.megabytes
    );
    println!(
        "| `strong`, the slowest of three turns of ten units | {} | | | | 1 s |",
        time(slowest_turn(folder.path()))
    );
}

/// Two lines of ten, a move apart.
fn slowest_turn(folder: &Path) -> f64 {
    let unit = |number: u32| {
        let (side, row, facing) = if number < 10 { ("Blue", 7, 0) } else { ("Red", 3, 180) };
        let kind = if number.is_multiple_of(3) { "bows" } else { "spears" };
        format!(
            r#"(name: "U{number}", side: "{side}", kind: "{kind}", at: ({}, {row}), facing: {facing}),"#,
            3 + number % 10
        )
    };
    let scenario = format!(
        r#"(board: (tiling: HexPointy, shape: Rect(cols: 16, rows: 11)), rules: (zone_of_control: (stops: true)),
        victory: (turns: 8, goals: [Destroy(), Hold(cells: [(5, 5), (10, 5)])]),
        modifiers: [(name: "flank", when: (aspect: [Flank, Rear]), on: Dice, add: 1)],
        kinds: [(name: "spears", allowance: 3, strength: 5, weapons: [(name: "W", melee: true, arc: 120, dice: 3)]),
            (name: "bows", allowance: 3, strength: 3, weapons: [(name: "W", range: 4, arc: 120, dice: 2)])],
        units: [{}])"#,
        (0..20).map(unit).collect::<String>()
    );
    std::fs::write(folder.join("0.ron"), scenario).unwrap();
    let turn = |number: u32| {
        let started = Instant::now();
        child(folder, "sandtable", &format!("play {number}.ron --bot strong --seed 1 -o {}.ron", number + 1), 1);
        started.elapsed().as_secs_f64()
    };
    (0..3).map(turn).fold(0.0, f64::max)
}

/// The wins of the army that moves first, with their interval.
pub fn seats() {
    let folder = tempfile::tempdir().unwrap();
    println!("\n| board | as it is | turned half round, the seats swapped |\n|---|---|---|");
    for (name, board) in turned_battle::BOARDS {
        let [plain, turned] = [false, true].map(|is_turned| {
            std::fs::write(folder.path().join("battle.ron"), turned_battle::scenario(board, is_turned)).unwrap();
            let (figures, _) = playtest(folder.path(), "battle.ron --games 10000", 1);
            let first = &figures["variants"][0]["sides"][0];
            let [rate, low, high] = ["rate", "low", "high"].map(|key| 100.0 * first[key].as_f64().unwrap());
            format!("{rate:.1}% ({low:.1} to {high:.1})")
        });
        println!("| {name} | {plain} | {turned} |");
    }
}

/// Shares of the decided games.
pub fn skill() {
    let folder = tempfile::tempdir().unwrap();
    println!(
        "\n| sample | first side, `quick` | `quick` against `random` | `strong` against `quick` | first side, `strong` |"
    );
    println!("|---|---|---|---|---|");
    let mut strong_shares = Vec::new();
    for sample in sandtable::bench::sample_names() {
        let wins = |bots: &str, games: u32| {
            let (figures, _) = playtest(folder.path(), &format!("{sample} --games {games} {bots}"), 1);
            let sides = figures["variants"][0]["sides"].as_array().unwrap().clone();
            let wins = [0, 1].map(|side| sides[side]["wins"].as_f64().unwrap());
            (wins[0] / (wins[0] + wins[1]), sides[0]["side"].as_str().unwrap().to_owned())
        };
        let (even, first) = wins("--bot quick", 1_000);
        let seats = |better: &str, worse: &str, games: u32| {
            let (as_first, _) = wins(&format!("--bot {worse} --bot {first}={better}"), games);
            let (as_second, _) = wins(&format!("--bot {better} --bot {first}={worse}"), games);
            [100.0 * as_first, 100.0 - 100.0 * as_second]
        };
        let [quick, quick_second] = seats("quick", "random", GAMES_AGAINST_RANDOM);
        let [strong, strong_second] = seats("strong", "quick", GAMES_AGAINST_QUICK);
        let (strong_even, _) = wins("--bot strong", GAMES_AGAINST_QUICK);
        strong_shares.extend([strong, strong_second]);
        println!(
            "| `{sample}` | {:.0}% | {quick:.0}% and {quick_second:.0}% | {strong:.0}% and {strong_second:.0}% | {:.0}% |",
            100.0 * even,
            100.0 * strong_even
        );
    }
    println!("| all | | | {:.0}% | |", strong_shares.iter().sum::<f64>() / strong_shares.len() as f64);
}
