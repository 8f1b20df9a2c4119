//! The overlays, the warnings, the legend and the game's log.

use super::build::Warnings;
use super::controls::Controls;
use super::play;
use super::widgets::{bold, hint, paint, section};
use crate::app::session::{Layers, Mode};
use crate::draw::{Scene, Swatch};
use crate::grid::Family;
use bevy_egui::egui::{self, RichText, Ui};

pub fn show(ui: &mut Ui, controls: &mut Controls, warnings: &Warnings) {
    if controls.mode() == Mode::Play {
        play::pinned_log(ui, controls);
    }
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        // Folding them away leaves the legend room above the log.
        egui::CollapsingHeader::new(bold("Overlays")).default_open(true).show_unindented(ui, |ui| {
            toggles(ui, &controls.model.scene, &mut controls.preferences.show, controls.model.muting.is_on());
        });
        if controls.mode() == Mode::Build {
            warnings.show(ui);
        }
        legend(ui, &controls.model.scene, controls.mode().shows_a_game());
        if controls.mode().shows_a_game() {
            play::legend(ui, controls);
        }
    });
}

fn toggles(ui: &mut Ui, scene: &Scene, show: &mut Layers, is_muted: bool) {
    let board = scene.table.board();
    let has_zones = scene.table.scenario().rules.zone_of_control.is_some();
    let has_labels = board.cells().next().is_some_and(|cell| board.label(cell).is_some());
    let toggles = [
        (&mut show.reach, "Reach", "Where the selected unit can move, and at what cost", true),
        (&mut show.arcs, "Firing arcs", "What its weapons cover", true),
        (&mut show.zones, "Zones of control", "The cells that its enemies control", has_zones),
        (&mut show.view, "Field of view", "Darkens what it cannot see", true),
        (&mut show.line, "Battle line", "The cells abreast of it", true),
        (&mut show.later, "Reach in later turns", "Where it can be in two and in three turns", true),
        (&mut show.threat, "Enemy threat", "What the enemy can move and then fire on", true),
        (&mut show.labels, "Cell labels", "The printed name of each cell", has_labels),
        (&mut show.names, "Unit names", "Beside each disc, or in full over the counter that you point at", true),
        (&mut show.dual, "Lines between centres", "Joins the centre of each cell to those of its neighbours", true),
        (
            &mut show.fine_hexes,
            "Finer hex grid",
            "The hexes on which edge 1, corner 2 is plain counting",
            board.tiling().family == Family::Triangle,
        ),
    ];
    for (is_on, label, tooltip, applies) in toggles {
        if applies {
            ui.checkbox(is_on, label).on_hover_text(tooltip);
        }
    }
    if is_muted {
        hint(ui, "Reach and arcs show with Select.");
    }
}

/// A game's own legend has the objectives, with their holders.
fn legend(ui: &mut Ui, scene: &Scene, shows_a_game: bool) {
    section(ui, "Legend");
    ui.add_space(3.0);
    ui.spacing_mut().item_spacing.y = 3.0;
    for entry in scene.legend() {
        if shows_a_game && matches!(entry.swatch, Swatch::Objective | Swatch::Exit) {
            continue;
        }
        ui.horizontal(|ui| {
            paint::icon(ui, &scene.swatch(entry.swatch), 22.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add_space(if entry.effects.is_empty() { 3.0 } else { -3.0 });
                ui.add(egui::Label::new(&entry.name).truncate());
                if !entry.effects.is_empty() {
                    ui.add(egui::Label::new(RichText::new(&entry.effects).size(11.0).weak()).wrap());
                }
            });
        });
    }
}
