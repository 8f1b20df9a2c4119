//! The lengths of the games, and the score and the strength turn by turn.

use super::layout::{begin_variant, heading, panel_width, row, sides};
use crate::draw::{Axis, Series, TurnChart, palette};
use crate::geometry::number::trimmed;
use crate::geometry::point;
use crate::playtest::{SideResults, VariantResults};
use crate::print::documents::column::Column;

const HEIGHT: f64 = 44.0;

type Figures = fn(&SideResults) -> &[f64];

pub fn how_games_go(page: &mut Column, variants: &[VariantResults], games: u64) {
    let shares = |variant: &VariantResults| -> Vec<f64> {
        variant.lengths.iter().map(|&count| 100.0 * count as f64 / games as f64).collect()
    };
    let all = |figures: Figures| variants.iter().flat_map(VariantResults::playing_sides).flat_map(figures).copied();
    let mut by_side: Vec<(&str, Figures)> = vec![("Strength left", |side| &side.strength_by_turn)];
    if all(|side| &side.score_by_turn).any(|points| points != 0.0) {
        by_side.insert(0, ("Victory points", |side| &side.score_by_turn));
    }
    let size = point(panel_width(1 + by_side.len()), HEIGHT);
    let turns = variants.iter().map(|variant| variant.lengths.len()).fold(1, usize::max);
    let lengths = TurnChart {
        title: "When the games end",
        size,
        turns,
        axis: Axis::covering(variants.iter().flat_map(shares), "%"),
    };

    heading(page, "How the games go");
    for (number, variant) in variants.iter().enumerate() {
        if number > 0 {
            page.allow_break();
        }
        begin_variant(page, variant, variants);
        let mut panels = vec![lengths.columns(&shares(variant), palette::GRID, &mean_length(variant))];
        for &(title, figures) in &by_side {
            let series = |(side, color): (&SideResults, _)| Series {
                name: side.name.clone(),
                color,
                figures: figures(side).to_vec(),
            };
            let chart = TurnChart { title, size, turns, axis: Axis::covering(all(figures), "") };
            panels.push(chart.lines(&sides(variant).map(series).collect::<Vec<_>>()));
        }
        row(page, panels, size.x, size.y);
    }
    page.caption(
        "Each line is the average over all the games, at the end of each turn. A game that is over counts as it ended.",
    );
}

fn mean_length(variant: &VariantResults) -> String {
    let turns = trimmed(variant.mean_turns, 1);
    format!("{turns} {} on average", if turns == "1" { "turn" } else { "turns" })
}
