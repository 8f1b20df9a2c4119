//! Sandtable beside its peers, on the same ground, after checking that the answers agree.
//!
//! `cargo bench --no-default-features` prints the tables of `docs/performance.md`. A word after `--` runs one part:
//! `search`, `view`, `print` or `scale`.

mod measure;
mod printing;
mod searching;

use std::process::ExitCode;

fn main() -> ExitCode {
    if let Some(code) = measure::run_as_child() {
        return code;
    }
    let asked = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let parts: [(&str, fn()); 4] = [
        ("search", searching::searches),
        ("view", searching::view),
        ("print", printing::against_peers),
        ("scale", printing::scale),
    ];
    println!("| work | Sandtable | peer | its time | ratio | goal |\n|---|---|---|---|---|---|");
    parts.iter().filter(|(name, _)| asked.as_deref().is_none_or(|asked| asked == *name)).for_each(|(_, run)| run());
    ExitCode::SUCCESS
}
