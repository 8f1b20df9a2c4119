//! The answer in words, and under it each variant's win rates.

use super::findings::{Example, Findings};
use super::{charts, turn_charts};
use crate::app::ui::widgets::{as_in_forms, bold, column, hint, paint, side_dot};
use crate::draw::palette;
use crate::names::counted;
use crate::playtest::{Answer, Rate, SideResults, VariantResults, grouped};
use crate::rules::SideId;
use bevy_egui::egui::{Align, Button, CollapsingHeader, Label, RichText, Ui};

const NAME_WIDTH: f32 = 110.0;
const FIGURE_WIDTH: f32 = 134.0;
const BUTTON_WIDTH: f32 = 168.0;

/// The number and the title of a game.
type Wanted = Option<(u64, String)>;

/// Gives the game that the designer has asked to see.
pub fn show(ui: &mut Ui, findings: &Findings) -> Option<Example> {
    let results = &findings.results;
    in_words(ui, &findings.answer);
    let mut wanted = None;
    for (place, variant) in results.variants.iter().enumerate() {
        ui.separator();
        if let Some((number, title)) = ui.push_id(place, |ui| win_rates(ui, variant, results.games)).inner {
            wanted = Some(Example { variant: place, number, title });
        }
    }
    ui.separator();
    turn_charts::show(ui, results);
    let first = &results.variants[0];
    let unused = first.unused_in_words();
    if !unused.is_empty() {
        let whose = if results.variants.len() > 1 { format!("{}. ", first.variant.phrase) } else { String::new() };
        hint(ui, format!("{whose}{} The page Never used has more.", unused.join(" ")));
    }
    wanted
}

fn in_words(ui: &mut Ui, answer: &Answer) {
    // Many sentences must not push the charts out of sight.
    let (joint, size) = match answer.headline.len() {
        ..=3 => ("\n", 19.0),
        4..=9 => ("\n", 15.0),
        _ => (" ", 13.0),
    };
    ui.add(Label::new(bold(answer.headline.join(joint)).size(size)).wrap());
    if let Some((provenance, remarks)) = answer.remarks.split_last() {
        ui.add(Label::new(remarks.join(" ")).wrap());
        hint(ui, provenance);
    }
}

fn win_rates(ui: &mut Ui, variant: &VariantResults, games: u64) -> Wanted {
    ui.spacing_mut().item_spacing.y = 1.0;
    let gap = ui.spacing().item_spacing.x;
    let bar_width = (ui.available_width() - NAME_WIDTH - FIGURE_WIDTH - BUTTON_WIDTH - 3.0 * gap).max(60.0);
    let table = &variant.variant.table;
    let draws = Rate::of(variant.draws, games);
    let even = (1.0 - draws.share) / variant.playing_sides().count() as f64;
    let mut wanted = None;
    ui.horizontal(|ui| {
        column(ui, NAME_WIDTH + bar_width + FIGURE_WIDTH + 2.0 * gap, Align::Min, |ui| {
            ui.add(Label::new(bold(&variant.variant.name).size(14.5)).truncate());
        });
        let tooltip = "Step through a game with the commonest result, and of middling length";
        watch(ui, "Watch a typical game", tooltip, variant.typical_game, "A typical game", &mut wanted);
    });
    let row = |ui: &mut Ui, id: SideId, name: &str, rate: Rate, tooltip: String| {
        column(ui, NAME_WIDTH, Align::Min, |ui| {
            side_dot(ui, table, id);
            ui.add(Label::new(name).truncate());
        });
        let color = if id.0 < variant.sides.len() { palette::side(table, id) } else { palette::SPENT };
        charts::rate_bar(ui, bar_width, rate, even, paint::color(color)).on_hover_text(tooltip);
        column(ui, FIGURE_WIDTH, Align::Min, |ui| _ = ui.label(rate.in_words()));
    };
    for (id, side) in variant.sides.iter().enumerate().filter(|(_, side)| side.has_units) {
        ui.horizontal(|ui| {
            row(ui, SideId(id), &side.name, side.rate, wins_in_words(variant, side, games));
            let title = format!("A win for {}", side.name);
            watch(ui, "Watch a win", "Step through one of middling length", side.winning_game, &title, &mut wanted);
        });
    }
    if variant.draws > 0 {
        let tooltip = format!("{} of {} games", grouped(variant.draws), grouped(games));
        ui.horizontal(|ui| row(ui, SideId(variant.sides.len()), "Drawn", draws, tooltip));
    }
    charts::rate_axis(ui, NAME_WIDTH + gap, bar_width, even);
    notes(ui, &variant.variant.notes);
    wanted
}

fn notes(ui: &mut Ui, notes: &[String]) {
    if !notes.is_empty() {
        let title = RichText::new(format!("{} on how this variant was made", counted(notes.len(), "note"))).small();
        CollapsingHeader::new(title).id_salt("notes").show(ui, |ui| hint(ui, as_in_forms(&notes.join("\n"))));
    }
}

fn watch(ui: &mut Ui, label: &str, tooltip: &str, game: Option<u64>, title: &str, wanted: &mut Wanted) {
    let button = ui.add_enabled(game.is_some(), Button::new(label).small());
    if button.on_hover_text(tooltip).on_disabled_hover_text("There was none").clicked() {
        *wanted = game.map(|number| (number, title.to_owned()));
    }
}

fn wins_in_words(variant: &VariantResults, side: &SideResults, games: u64) -> String {
    let mut lines = vec![format!("{} won {} of {} games.", side.name, grouped(side.wins), grouped(games))];
    if variant.draws > 0 && variant.draws < games {
        lines.push(format!("That is {} of those that were decided.", side.decided_rate.in_words()));
    }
    if let Some(change) = side.change {
        let verdict = if change.is_within_chance { ", which is within chance" } else { "" };
        lines.push(format!("Against your scenario: {} points{verdict}.", change.in_words()));
    }
    lines.push("The whisker is the 95% interval.".to_owned());
    lines.join("\n")
}
