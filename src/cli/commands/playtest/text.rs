//! A play-test's readable answer: the words first, and then the figures.

use crate::cli::output::{Output, warn};
use crate::error::Result;
use crate::playtest::{Difference, Results, UnitResults, VariantResults, grouped};

pub fn tell(results: &Results, out: &mut Output) -> Result<()> {
    for variant in results.variants.iter().map(|one| &one.variant) {
        for note in &variant.notes {
            warn(format_args!("note: {}: {note}", variant.name));
        }
    }
    let answer = results.answer();
    out.line(answer.headline.join(if results.variants.len() > 2 { "\n" } else { " " }))?;
    out.line(answer.remarks.join("\n"))?;
    out.columns(rates(results))?;
    if let [only] = &results.variants[..] {
        out.columns(units(only))?;
    }
    let mut unused = Vec::new();
    for variant in &results.variants {
        let name = if results.variants.len() > 1 { format!("{}: ", variant.variant.name) } else { String::new() };
        unused.extend(variant.unused_in_words().iter().map(|finding| format!("{name}{finding}")));
    }
    if unused.is_empty() { Ok(()) } else { out.line(format_args!("\n{}", unused.join("\n"))) }
}

fn rates(results: &Results) -> Vec<Vec<String>> {
    let mut rows = vec![["variant", "side", "wins", "change", "draws", "turns", "different games"].map(str::to_owned)];
    for variant in &results.variants {
        let about = if variant.is_different_games_estimated { "about " } else { "" };
        let mut of_variant = [
            variant.variant.name.clone(),
            grouped(variant.draws),
            format!("{:.1}", variant.mean_turns),
            format!("{about}{}", grouped(variant.different_games)),
        ];
        for side in variant.playing_sides() {
            let [name, draws, turns, different] = std::mem::take(&mut of_variant);
            let change = side.change.map(Difference::in_words).unwrap_or_default();
            rows.push([name, side.name.clone(), side.rate.in_words(), change, draws, turns, different]);
        }
    }
    let is_comparison = results.variants.len() > 1;
    let shown = |[name, side, wins, change, draws, turns, different]: [String; 7]| match is_comparison {
        true => vec![name, side, wins, change, draws, turns, different],
        false => vec![side, wins, draws, turns, different],
    };
    rows.into_iter().map(shown).collect()
}

fn units(variant: &VariantResults) -> Vec<Vec<String>> {
    let heading = ["unit", "side", "survives", "inflicts", "loses", "scores"].map(str::to_owned).to_vec();
    let row = |unit: &UnitResults| {
        let survives = format!("{:.0}%", 100.0 * unit.survives);
        let names = [unit.name.clone(), variant.sides[unit.side.0].name.clone(), survives];
        names.into_iter().chain([unit.inflicts, unit.loses, unit.scores].map(|mean| format!("{mean:.1}"))).collect()
    };
    [heading].into_iter().chain(variant.units.iter().map(row)).collect()
}
