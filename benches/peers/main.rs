//! Sandtable beside its peers, on the same ground, after checking that the answers agree.
//!
//! `cargo bench --no-default-features` prints the tables of `docs/performance.md`. A word after `--` runs one part:
//! `units`, `search`, `view`, `print`, `scale`, `games`, `bots`, `seats` or `skill`.

mod bots;
mod measure;
mod playing;
mod printing;
mod sailing;
mod searching;
#[path = "../../tests/suite/turned_battle.rs"]
mod turned_battle;

use std::process::ExitCode;

fn main() -> ExitCode {
    if let Some(code) = measure::run_as_child() {
        return code;
    }
    let asked = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let parts: [(&str, fn()); 10] = [
        ("units", playing::among_units),
        ("units", sailing::with_slopes_wind_and_zones),
        ("search", searching::searches),
        ("view", searching::view),
        ("print", printing::against_peers),
        ("scale", printing::scale),
        ("games", playing::long_games),
        ("bots", bots::speed),
        ("seats", bots::seats),
        ("skill", bots::skill),
    ];
    println!("| work | Sandtable | peer | its time | ratio | goal |\n|---|---|---|---|---|---|");
    for (name, run) in parts {
        if asked.as_deref().is_none_or(|asked| asked == name) {
            run();
        }
    }
    ExitCode::SUCCESS
}
