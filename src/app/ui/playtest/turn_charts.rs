//! The lengths of each variant's games, and its score by turn.

use super::charts::{Extent, TurnChart, tooltip};
use crate::app::ui::widgets::{bold, paint};
use crate::draw::palette;
use crate::geometry::number::trimmed;
use crate::playtest::{Results, SideResults, VariantResults, grouped};
use crate::rules::SideId;
use bevy_egui::egui::{Label, RichText, Ui, vec2};

const NARROWEST_CHART: f32 = 220.0;

/// What the charts share, so that they can be compared.
struct Axes {
    games: u64,
    lengths: Extent,
    course: Extent,
    /// Where nobody ever scores, the course of a game is shown by the strength left.
    has_points: bool,
    height: f32,
}

pub fn show(ui: &mut Ui, results: &Results) {
    let axes = Axes::of(results);
    let across = ((ui.available_width() / 2.0 / NARROWEST_CHART) as usize).clamp(1, results.variants.len());
    let course_title = if axes.has_points { "Score by turn, on average" } else { "Strength left by turn, on average" };
    ui.columns_const(|[left, right]| {
        left.vertical(|ui| ui.label(bold("Length of games, in turns")));
        right.vertical(|ui| ui.label(bold(course_title)));
    });
    for variants in results.variants.chunks(across) {
        ui.columns(2 * across, |columns| {
            for (place, variant) in variants.iter().enumerate() {
                let name = if results.variants.len() > 1 { variant.variant.name.as_str() } else { "" };
                columns[place].vertical(|ui| axes.lengths(ui, variant, name));
                columns[across + place].vertical(|ui| axes.course(ui, variant, name));
            }
        });
    }
}

impl Axes {
    fn of(results: &Results) -> Self {
        let games = results.games;
        let turns = results.variants.iter().map(|variant| variant.lengths.len()).max().unwrap_or(1);
        let sides = results.variants.iter().flat_map(VariantResults::playing_sides);
        let has_points = sides.clone().flat_map(|side| &side.score_by_turn).any(|&points| points != 0.0);
        let lengths = results.variants.iter().flat_map(|variant| &variant.lengths).map(|&count| percent(count, games));
        let course = sides.flat_map(|side| course_of(side, has_points)).copied();
        let height = if results.variants.len() == 1 { 220.0 } else { 130.0 };
        Self {
            games,
            lengths: Extent::holding(turns, lengths),
            course: Extent::holding(turns, course),
            has_points,
            height,
        }
    }

    fn chart(&self, ui: &mut Ui, caption: &str, extent: Extent, unit: &str) -> TurnChart {
        ui.add(Label::new(RichText::new(caption).small()).truncate());
        TurnChart::new(ui, vec2(ui.available_width() - 10.0, self.height), extent, unit)
    }

    fn lengths(&self, ui: &mut Ui, variant: &VariantResults, name: &str) {
        let mean = format!("{} on average", trimmed(variant.mean_turns, 1));
        let caption = if name.is_empty() { mean } else { format!("{name}: {mean}") };
        let chart = self.chart(ui, &caption, self.lengths, "%");
        chart.columns(variant.lengths.iter().map(|&count| percent(count, self.games)), paint::color(palette::SPENT));
        if let Some(turn) = chart.hovered_turn() {
            let count = variant.lengths.get(turn - 1).copied().unwrap_or(0);
            let share = trimmed(percent(count, self.games), 1);
            tooltip(ui, format!("Games that ended in turn {turn}: {} ({share}%)", grouped(count)));
        }
    }

    fn course(&self, ui: &mut Ui, variant: &VariantResults, name: &str) {
        let chart = self.chart(ui, name, self.course, "");
        for (id, side) in variant.sides.iter().enumerate().filter(|(_, side)| side.has_units) {
            let color = palette::side(&variant.variant.table, SideId(id));
            chart.line(course_of(side, self.has_points), paint::color(color));
        }
        if let Some(turn) = chart.hovered_turn().filter(|&turn| turn <= variant.lengths.len()) {
            let mut text = format!("At the end of turn {turn}");
            for side in variant.playing_sides() {
                let points = trimmed(side.score_by_turn[turn - 1], 1);
                let strength = trimmed(side.strength_by_turn[turn - 1], 1);
                text += &format!("\n{}: score {points}, strength {strength}", side.name);
            }
            tooltip(ui, text);
        }
    }
}

fn percent(count: u64, games: u64) -> f64 {
    100.0 * count as f64 / games.max(1) as f64
}

fn course_of(side: &SideResults, has_points: bool) -> &[f64] {
    if has_points { &side.score_by_turn } else { &side.strength_by_turn }
}
