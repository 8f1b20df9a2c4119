//! The ground, units, weapons and modifiers that played no part in any game.

use super::charts::tooltip;
use super::findings::Findings;
use super::tiles::{self, Pictured};
use crate::app::platform::Waker;
use crate::app::ui::widgets::{Preview, Same, bold, hint};
use crate::draw::{Overlay, Scene, Style, Wash};
use crate::playtest::{VariantResults, grouped};
use bevy_egui::egui::{Label, Ui};
use std::sync::Arc;

#[derive(Default)]
pub struct UnusedPage {
    /// Its place among the variants.
    variant: usize,
    pictured: Pictured,
    preview: Preview<(Same<Findings>, usize)>,
}

impl UnusedPage {
    pub fn show(&mut self, ui: &mut Ui, waker: &Waker, latest: &Arc<Findings>) {
        let findings = self.pictured.follow(latest, self.preview.is_behind());
        let results = &findings.results;
        if self.variant >= results.variants.len() {
            self.variant = 0;
        }
        if results.variants.len() > 1 {
            ui.horizontal(|ui| {
                ui.label("Variant");
                tiles::variant_choice(ui, results, &mut self.variant);
            });
        }
        let place = self.variant;
        let variant = &results.variants[place];
        list(ui, variant, results.games);
        if !tiles::can_be_drawn(ui, variant) {
            return;
        }

        let board = variant.variant.table.board();
        let view = board.bounds().grown(0.3 * board.mark_width());
        let drawn = findings.clone();
        let draw = move || scene(&drawn.results.variants[place]).draw(view);
        let hovered = self.preview.show(ui, waker, (Same(findings.clone()), place), view, ui.available_size(), draw);
        if let Some(cell) = hovered.and_then(|at| board.pick(at)) {
            let verdict = if variant.cells.contains_key(&cell) {
                "Entered"
            } else if variant.unused.cells.contains(&cell) {
                "Never entered"
            } else {
                "No unit can get here"
            };
            tooltip(ui, format!("{} · {}\n{verdict}", board.name(cell), variant.variant.table.terrain(cell)));
        }
    }
}

fn list(ui: &mut Ui, variant: &VariantResults, games: u64) {
    let findings = variant.unused_in_words();
    if findings.is_empty() {
        ui.label(bold("Everything played a part: all the open ground, and every unit, weapon and modifier."));
        return;
    }
    ui.add(Label::new(bold(findings.join("\n"))).wrap());
    let crosses = if variant.unused.cells.is_empty() {
        ""
    } else {
        " Crosses mark the cells that no unit entered, though one could."
    };
    hint(ui, format!("Whatever is not listed played a part in at least one of the {} games.{crosses}", grouped(games)));
}

fn scene(variant: &VariantResults) -> Scene {
    let mut overlay = Overlay::default();
    overlay.add(Wash::NEVER_ENTERED, variant.unused.cells.iter().copied());
    let style = Style { units: true, wind_within_board: true, ..Style::default() };
    Scene { overlay: Arc::new(overlay), ..Scene::bare(variant.variant.table.deployed(), style) }
}
