//! Each unit's survival and worth, in a table for each variant.

use super::charts;
use crate::app::ui::widgets::{ROW_HEIGHT, bold, column, hint, paint, side_dot};
use crate::draw::palette;
use crate::playtest::{Results, UnitResults, VariantResults};
use bevy_egui::egui::{Align, Label, Rect, RichText, Ui, vec2};

const NARROWEST_TABLE: f32 = 460.0;
const WIDEST_TABLE: f32 = 760.0;
const NAME_WIDTH: f32 = 128.0;
const FIGURE_WIDTH: f32 = 46.0;
const PLAIN_WIDTH: f32 = 44.0;

pub fn show(ui: &mut Ui, results: &Results) {
    hint(
        ui,
        "A unit's worth in a game, on average: the strength that it takes from the enemy, against what it loses, and \
         the victory points that it scores. Units that attack together share the credit.",
    );
    let units = results.variants.iter().flat_map(|variant| &variant.units);
    let most_inflicted = units.map(|unit| unit.inflicts).fold(f64::MIN_POSITIVE, f64::max);
    let across = ((ui.available_width() / NARROWEST_TABLE) as usize).clamp(1, results.variants.len());
    for variants in results.variants.chunks(across) {
        ui.add_space(4.0);
        ui.columns(across, |columns| {
            for (ui, variant) in columns.iter_mut().zip(variants) {
                ui.vertical(|ui| table(ui, variant, most_inflicted));
            }
        });
    }
}

fn table(ui: &mut Ui, variant: &VariantResults, most_inflicted: f64) {
    let width = ui.available_width().min(WIDEST_TABLE) - 12.0;
    let gap = ui.spacing().item_spacing.x;
    let bar_width = (width - NAME_WIDTH - 2.0 * (FIGURE_WIDTH + PLAIN_WIDTH) - 6.0 * gap) / 2.0;
    ui.add(Label::new(bold(&variant.variant.name).size(14.5)).truncate());
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    let headings = [
        ("", NAME_WIDTH, Align::Min, ""),
        ("Survives", FIGURE_WIDTH + gap + bar_width, Align::Min, "The share of games; leaving by an exit counts"),
        ("Inflicts", FIGURE_WIDTH + gap + bar_width, Align::Min, "The strength that it takes from the enemy in a game"),
        ("Loses", PLAIN_WIDTH, Align::Max, "The strength that it loses in a game"),
        ("Scores", PLAIN_WIDTH, Align::Max, "The victory points that it brings in a game"),
    ];
    ui.horizontal(|ui| {
        for (title, width, side, meaning) in headings {
            column(ui, width, side, |ui| _ = ui.label(RichText::new(title).small().weak()).on_hover_text(meaning));
        }
    });
    let mut units: Vec<&UnitResults> = variant.units.iter().collect();
    units.sort_by_key(|unit| unit.side);
    for unit in units {
        let size = vec2(width, ROW_HEIGHT);
        if ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, size)) {
            ui.horizontal(|ui| row(ui, variant, unit, bar_width, most_inflicted));
        } else {
            ui.allocate_space(size);
        }
    }
}

fn row(ui: &mut Ui, variant: &VariantResults, unit: &UnitResults, bar_width: f32, most_inflicted: f64) {
    let table = &variant.variant.table;
    let color = paint::color(palette::side(table, unit.side));
    let beside_bar = |ui: &mut Ui, text: String| column(ui, FIGURE_WIDTH, Align::Min, |ui| _ = ui.label(text));
    let figure = |ui: &mut Ui, text: String| column(ui, PLAIN_WIDTH, Align::Max, |ui| _ = ui.label(text));
    column(ui, NAME_WIDTH, Align::Min, |ui| {
        side_dot(ui, table, unit.side);
        ui.add(Label::new(&unit.name).truncate());
    });
    charts::bar(ui, bar_width, unit.survives, color);
    beside_bar(ui, format!("{:.0}%", 100.0 * unit.survives));
    charts::bar(ui, bar_width, unit.inflicts / most_inflicted, color);
    beside_bar(ui, format!("{:.1}", unit.inflicts));
    figure(ui, format!("{:.1}", unit.loses));
    figure(ui, format!("{:.2}", unit.scores));
}
