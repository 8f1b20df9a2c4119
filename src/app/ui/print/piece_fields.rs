//! The fields for everything but the board: counters, tiles and the player aid.

use super::pieces::{Pieces, What};
use crate::app::ui::widgets::{self, choice, form, hint, optional, row};
use crate::game::Table;
use crate::print::{Backs, Flip, TileShape};
use crate::scenario::Filter;
use bevy_egui::egui::Ui;

const MOST_NAMES_OFFERED: usize = 200;

/// Returns 0 or 1 if the user wants to choose pictures for the fronts or for the backs.
pub fn show(ui: &mut Ui, pieces: &mut Pieces, what: What, table: &Table, has_played: bool) -> Option<usize> {
    let mut choosing = None;
    form(ui, "pieces", |ui| {
        match what {
            What::Counters => counter_rows(ui, pieces, table),
            What::Pictures => {
                choosing = picture_rows(ui, pieces);
                shape_rows(ui, pieces);
            }
            What::Terrain => {}
            What::Aid | What::Board | What::Sheet | What::Kit => return,
        }
        sheet_rows(ui, pieces, what);
    });
    if what == What::Counters && has_played {
        ui.checkbox(&mut pieces.shows_losses, "As the game now stands")
            .on_hover_text("Only the units that are left, at their present strength");
    }
    if what.is_cut_out() {
        ui.checkbox(&mut pieces.sheet.cut_lines, "Cut lines");
        ui.checkbox(&mut pieces.sheet.spread, "Spread out to the margins");
    }
    match what {
        What::Pictures => _ = ui.checkbox(&mut pieces.shows_whole, "Show each picture whole"),
        _ => _ = ui.checkbox(&mut pieces.saves_ink, "Ink saver"),
    }
    if what == What::Counters {
        hint(ui, "The numbers on a counter are its strength, any range, and its allowance.");
    }
    if what == What::Sheet {
        hint(
            ui,
            "The set-up on one page, with the key, the forces, victory and a turn track. Its briefing is the scenario's description.",
        );
    }
    if what == What::Kit {
        hint(
            ui,
            "One PDF to print and play: the scenario sheet, the rules, the player aid, counters and markers, and the board at true scale.",
        );
    }
    if what == What::Terrain && pieces.copies.is_none() {
        hint(ui, "One tile for each painted cell, a little smaller than the cell.");
    }
    choosing
}

fn counter_rows(ui: &mut Ui, pieces: &mut Pieces, table: &Table) {
    row(ui, "Units", "All, or only those of one side, type, tag or name", |ui| {
        let names = table.scenario().filter_choices().into_iter().take(MOST_NAMES_OFFERED);
        let filters = names.map(|name| (Some(Filter(vec![name.to_owned()])), name));
        choice(ui, &mut pieces.only, [(None, "All")].into_iter().chain(filters))
    });
    row(ui, "Look", "", |ui| widgets::counter_look(ui, &mut pieces.look, table.scenario().counter_look()));
    row(ui, "Size", "", |ui| widgets::length(ui, &mut pieces.counter_size));
    row(ui, "Backs", "", |ui| {
        choice(
            ui,
            &mut pieces.backs,
            [(Backs::None, "None"), (Backs::Fold, "Fold over"), (Backs::Duplex, "On the other side")],
        )
    });
    if pieces.backs != Backs::None {
        row(ui, "Backs show", "", |ui| {
            choice(ui, &mut pieces.has_reduced_backs, [(false, "Type and weapons"), (true, "Half strength")])
        });
    }
    row(ui, "Markers", "Turn, points, objectives held, pinned and strength lost, as the game needs", |ui| {
        ui.checkbox(&mut pieces.has_markers, "Add them")
    });
}

fn sheet_rows(ui: &mut Ui, pieces: &mut Pieces, what: What) {
    row(ui, "Copies", "Of each", |ui| copies_field(ui, pieces, what));
    row(ui, "Gap", "Blank paper between two pieces", |ui| widgets::length(ui, &mut pieces.sheet.gap));
    row(ui, "Bleed", "How far the colour runs on past the cut", |ui| widgets::length(ui, &mut pieces.sheet.bleed));
    if (what == What::Counters && pieces.backs == Backs::Duplex)
        || (what == What::Pictures && !pieces.pictures[1].is_empty())
    {
        row(ui, "Printer turns", "As it is set for printing on both sides", |ui| {
            choice(ui, &mut pieces.sheet.flip, [(Flip::Long, "On the long edge"), (Flip::Short, "On the short edge")])
        });
    }
}

fn copies_field(ui: &mut Ui, pieces: &mut Pieces, what: What) {
    if what != What::Counters {
        optional(ui, "Set a number", &mut pieces.copies, 2, |ui, copies| _ = widgets::number(ui, copies, 1..=500));
        return;
    }
    let mut copies = pieces.copies.unwrap_or(1);
    if widgets::number(ui, &mut copies, 1..=500).changed() {
        pieces.copies = Some(copies).filter(|&copies| copies > 1);
    }
    ui.weak("of each");
}

fn picture_rows(ui: &mut Ui, pieces: &mut Pieces) -> Option<usize> {
    let mut choosing = None;
    for (side, (label, pictures)) in ["Pictures", "Backs"].into_iter().zip(&mut pieces.pictures).enumerate() {
        row(ui, label, "PNG or JPEG", |ui| {
            if ui.button("Add…").clicked() {
                choosing = Some(side);
            }
            if !pictures.is_empty() && ui.button(format!("Clear {}", pictures.len())).clicked() {
                pictures.clear();
            }
        });
    }
    choosing
}

fn shape_rows(ui: &mut Ui, pieces: &mut Pieces) {
    let shapes = [
        (TileShape::Rect, "Rectangles"),
        (TileShape::Triangle, "Triangles"),
        (TileShape::Hex, "Hexes"),
        (TileShape::Circle, "Circles"),
    ];
    row(ui, "Shape", "", |ui| choice(ui, &mut pieces.shape, shapes));
    row(ui, "By grid", "Give columns and rows, and get the largest tiles", |ui| {
        optional(ui, "", &mut pieces.grid, (4, 5), |ui, (cols, rows)| {
            widgets::number(ui, cols, 1..=100);
            widgets::number(ui, rows, 1..=100);
        });
    });
    let is_rect = pieces.shape == TileShape::Rect;
    if pieces.grid.is_none() {
        row(ui, "Size", "A side, a hex's flats or a circle's diameter", |ui| {
            widgets::length(ui, &mut pieces.size[0]);
            if is_rect {
                widgets::length(ui, &mut pieces.size[1]);
            }
        });
    } else if is_rect {
        row(ui, "Fill the page", "Otherwise they are square", |ui| ui.checkbox(&mut pieces.fills_page, ""));
    }
}
