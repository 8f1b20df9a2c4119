//! The form for a counting rule, with only the fields that mean something on the tiling.

use crate::app::ui::widgets::{self, form, hint, row};
use crate::grid::{Family, Tiling};
use crate::rules::{Cost, CountingRule, Leap};
use bevy_egui::egui::Ui;

pub fn show(ui: &mut Ui, rule: &mut CountingRule, tiling: &Tiling) {
    form(ui, "draft", |ui| {
        row(ui, "Name", "", |ui| widgets::name(ui, &mut rule.name));
        row(ui, "Edge step", "", |ui| widgets::cost(ui, &mut rule.edge));
        if tiling.has_corner_neighbours() {
            corner_rows(ui, rule, tiling.family == Family::Triangle);
        }
        row(ui, "Straight bonus", "A straight run of edge steps may cost this much more", |ui| {
            widgets::cost(ui, &mut rule.straight_bonus)
        });
        row(ui, "Overspend", "Any move may cost this much more", |ui| widgets::cost(ui, &mut rule.overspend));
        if tiling.family == Family::Square {
            leap_rows(ui, &mut rule.leaps);
        }
    });
    if !tiling.has_corner_neighbours() {
        hint(ui, "Every neighbour here shares an edge, so there are no corner steps to price.");
    }
}

fn corner_rows(ui: &mut Ui, rule: &mut CountingRule, has_far_corners: bool) {
    let shown = rule.corner.to_string();
    row(ui, "Corner step", "A cost; a list that repeats, such as 1, 2; exact; or nothing, for no corner steps", |ui| {
        widgets::typed(ui, &mut rule.corner, shown, widgets::FIELD_WIDTH)
    });
    if has_far_corners {
        row(ui, "Far corner", "Its own cost for the three corner steps that go straight across a point", |ui| {
            widgets::optional(ui, "", &mut rule.far_corner, Cost::whole(2), |ui, cost| _ = widgets::cost(ui, cost))
        });
    }
    row(ui, "Corner penalty", "Added to the first corner step of a move", |ui| {
        widgets::cost(ui, &mut rule.first_corner_extra)
    });
    row(ui, "Most corners", "A limit on the corner steps in a move", |ui| {
        widgets::optional(ui, "", &mut rule.max_corners, 1, |ui, most| _ = widgets::number(ui, most, 0..=20))
    });
}

fn leap_rows(ui: &mut Ui, leaps: &mut Vec<Leap>) {
    let mut number = 0;
    leaps.retain_mut(|leap| {
        number += 1;
        row(ui, &format!("Leap {number}"), "Squares along and across, and the cost", |ui| {
            ui.spacing_mut().interact_size.x = 26.0;
            widgets::number(ui, &mut leap.by.0, 1..=9);
            widgets::number(ui, &mut leap.by.1, 0..=9);
            widgets::cost(ui, &mut leap.cost);
            !ui.button("×").clicked()
        })
    });
    if row(ui, "", "", |ui| ui.button("Add a leap").on_hover_text("Like a knight's, in every direction").clicked()) {
        leaps.push(Leap { by: (2, 1), cost: Cost::fraction(9, 4) });
    }
}
