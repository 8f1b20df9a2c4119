//! All that is needed to judge the figures, and to get them again.

use super::layout::heading;
use crate::geometry::number::trimmed;
use crate::playtest::{Level, Results, VariantResults, grouped};
use crate::print::documents::column::Column;

/// Laying a large game on another tiling may bring very many.
const MOST_NOTES: usize = 20;

pub fn how_it_was_played(page: &mut Column, results: &Results) {
    page.allow_break();
    page.keep_together(|page| settings(page, results));
    notes(page, results);
}

fn settings(page: &mut Column, results: &Results) {
    heading(page, "How it was played");
    let header = ["Variant", "Bots", "Games", "Different games", "Drawn", "Average turns"].map(str::to_owned);
    let rows = results.variants.iter().map(|variant| row(variant, results));
    let rows: Vec<[String; 6]> = [header].into_iter().chain(rows).collect();
    if results.variants.len() > 1 {
        page.table(&rows);
    } else {
        page.table(&rows.into_iter().map(|[_name, rest @ ..]| rest).collect::<Vec<_>>());
    }
    page.paragraph("Games.", &games(results));
    let sides = || results.variants.iter().flat_map(VariantResults::playing_sides);
    let used = Level::ALL.into_iter().filter(|&level| sides().any(|side| side.level == level));
    let manners: Vec<&str> = used.map(manner).collect();
    page.paragraph(
        "Bots.",
        &format!(
            "{} A bot knows the rules and the position, and never the dice to come. People will find plans that it does not.",
            manners.join(" ")
        ),
    );
    let pairing =
        if results.variants.len() > 1 { " That of a change comes from the differences game by game." } else { "" };
    page.paragraph(
        "Intervals.",
        &format!(
            "A rate has Wilson's 95% interval, which holds the bots' true rate in about 19 play-tests of 20.{pairing}"
        ),
    );
}

fn notes(page: &mut Column, results: &Results) {
    for variant in results.variants.iter().map(|one| &one.variant).filter(|variant| !variant.notes.is_empty()) {
        page.subheading(&format!("Notes on {}", variant.name));
        for note in variant.notes.iter().take(MOST_NOTES) {
            page.paragraph("", note);
        }
        if variant.notes.len() > MOST_NOTES {
            page.paragraph("", &format!("There are {} notes in all.", variant.notes.len()));
        }
    }
}

fn row(variant: &VariantResults, results: &Results) -> [String; 6] {
    let bots: Vec<String> = variant.playing_sides().map(|side| format!("{} {}", side.name, side.level)).collect();
    let about = if variant.is_different_games_estimated { "about " } else { "" };
    [
        variant.variant.name.clone(),
        bots.join(", "),
        grouped(results.games),
        format!("{about}{}", grouped(variant.different_games)),
        grouped(variant.draws),
        trimmed(variant.mean_turns, 1),
    ]
}

fn games(results: &Results) -> String {
    let mut words =
        format!("The seed was {}, and {} actions were played in all.", results.settings.seed, grouped(results.actions));
    if !results.is_whole() {
        let (played, planned) = (grouped(results.games), grouped(results.settings.games));
        words += &format!(" This report was made after {played} of the {planned} games asked for.");
    }
    if results.variants.len() > 1 {
        words += " Each game had the same seed in every variant.";
    }
    words
        + &format!(
            " Sandtable {} gives the same figures whenever it is given the same seed.",
            env!("CARGO_PKG_VERSION")
        )
}

fn manner(level: Level) -> &'static str {
    match level {
        Level::Random => "The random bot takes any legal action.",
        Level::Quick => "The quick bot weighs each unit's options by the odds, the goals and the turns left.",
        Level::Strong => "The strong bot plays its best few options out before it chooses.",
    }
}
