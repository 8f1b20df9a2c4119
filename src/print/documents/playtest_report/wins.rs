//! Win rates, and how they differ from variant to variant.

use super::layout::{heading, name_among, sides};
use crate::color::Color;
use crate::draw::{Axis, Bar, BarChart, BarColumn, BarGroup, BarRow, palette};
use crate::names;
use crate::playtest::{Rate, Results, SideResults, VariantResults};
use crate::print::documents::column::{Column, WIDTH};

const ROW_HEIGHT: f64 = 5.4;
/// Either way, so that a trifling change does not fill the chart.
const LEAST_POINTS_SHOWN: f64 = 5.0;

pub fn who_wins(page: &mut Column, results: &Results) {
    let group = |variant: &VariantResults| {
        let mut rows: Vec<BarRow> =
            sides(variant).map(|(side, color)| rate_row(&side.name, color, side.rate)).collect();
        if variant.draws > 0 {
            rows.push(rate_row("Drawn", palette::SPENT, Rate::of(variant.draws, results.games)));
        }
        BarGroup { name: name_among(variant, &results.variants).to_owned(), note: String::new(), rows }
    };
    let column = BarColumn { title: "Share of the games".to_owned(), axis: Axis::PERCENT, mark: Some(50.0) };
    heading(page, "Who wins");
    page.bar_chart(&BarChart::new(vec![column], results.variants.iter().map(group).collect(), WIDTH, ROW_HEIGHT));
    page.caption("The black whisker, and the figures in brackets, are the 95% interval: the margin that luck leaves.");
}

fn rate_row(label: &str, color: Color, rate: Rate) -> BarRow {
    let interval = Some((100.0 * rate.low, 100.0 * rate.high));
    BarRow {
        label: label.to_owned(),
        color,
        bars: vec![Bar { figure: 100.0 * rate.share, interval, words: rate.in_words() }],
    }
}

pub fn what_changes(page: &mut Column, results: &Results) {
    let Some((first, others)) = results.variants.split_first() else { return };
    let group = |variant: &VariantResults| BarGroup {
        name: variant.variant.name.clone(),
        note: String::new(),
        rows: sides(variant).filter_map(|(side, color)| change_row(side, color, first)).collect(),
    };
    let groups: Vec<BarGroup> = others.iter().map(group).filter(|group| !group.rows.is_empty()).collect();
    if groups.is_empty() {
        return;
    }
    let intervals = groups.iter().flat_map(|group| &group.rows).filter_map(|row| row.bars[0].interval);
    let widest = intervals.map(|(low, high)| high.max(-low)).fold(LEAST_POINTS_SHOWN, f64::max);
    let title = format!("Points of win rate gained or lost, against {}", first.variant.name);
    let column = BarColumn { title, axis: Axis::covering([-widest, widest], ""), mark: Some(0.0) };
    heading(page, "What the variants change");
    page.bar_chart(&BarChart::new(vec![column], groups, WIDTH, ROW_HEIGHT));
    page.caption("Each game is compared with the one that had the same seed. A grey bar is within chance.");
}

/// `None` for a side that the first variant does not have.
fn change_row(side: &SideResults, color: Color, first: &VariantResults) -> Option<BarRow> {
    first.playing_sides().find(|other| names::same(&other.name, &side.name))?;
    let change = side.change?;
    let interval = Some((100.0 * change.low, 100.0 * change.high));
    Some(BarRow {
        label: side.name.clone(),
        color: if change.is_within_chance { palette::SPENT } else { color },
        bars: vec![Bar { figure: 100.0 * change.by, interval, words: change.in_words() }],
    })
}
