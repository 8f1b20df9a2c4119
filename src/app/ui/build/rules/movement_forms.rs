//! Turning, slopes and the minimum move: the rules, a type and a unit all ask for them in the same words.

use crate::app::ui::widgets::{self, Fallback, flag, form, hint, inherited, optional, row};
use crate::edit::ready_turning;
use crate::game::Table;
use crate::geometry::{Angle, Bearing};
use crate::grid::Tiling;
use crate::rules::{Cost, CountingRule, Slopes, Turning};
use bevy_egui::egui::Ui;

pub fn min_move_field(ui: &mut Ui, own: &mut Option<u32>, fallback: Fallback<u32>) {
    inherited(ui, own, fallback, |ui, steps| {
        widgets::number(ui, steps, 0..=99);
        ui.weak("steps");
    });
}

pub fn slopes_fields(ui: &mut Ui, slopes: &mut Slopes) {
    form(ui, "slopes", |ui| {
        row(ui, "Uphill cost", "Added for each level that a step climbs", |ui| widgets::cost(ui, &mut slopes.up));
        row(ui, "Downhill cost", "Added for each level that a step drops", |ui| widgets::cost(ui, &mut slopes.down));
        row(ui, "Steepest", "A step of more levels than this, up or down, is impossible", |ui| {
            optional(ui, "", &mut slopes.steepest, Cost::ONE, |ui, most| _ = widgets::cost(ui, most));
            ui.weak(if slopes.steepest.is_some() { "levels" } else { "no limit" });
        });
    });
}

/// `inherited` is the turning that holds while it has none of its own, and `rule` is the one that it moves by.
pub fn turning_form(
    ui: &mut Ui,
    table: &Table,
    rule: &CountingRule,
    own: &mut Option<Turning>,
    inherited: Option<Turning>,
) {
    let tiling = table.board().tiling();
    let label = if inherited.is_some() { "Turns in its own way" } else { "Must go the way it faces" };
    optional(ui, label, own, inherited.unwrap_or_else(|| ready_turning(tiling)), |ui, turning| {
        ui.indent("turning", |ui| {
            form(ui, "turning", |ui| turning_rows(ui, tiling, turning));
            let tooltip = "Otherwise it must take a step before its first turn";
            flag(ui, &mut turning.at_start, "May turn before moving", tooltip);
            if turning.zig_zag || can_face_between_cells(tiling, rule, turning) {
                let tooltip = "When it faces between two cells, it must take the left and the right in turn";
                flag(ui, &mut turning.zig_zag, "Zig-zags between two cells", tooltip);
            }
        });
    });
    if let Some(turning) = inherited.filter(|_| own.is_none()) {
        hint(ui, turning.in_words());
    }
}

fn turning_rows(ui: &mut Ui, tiling: &Tiling, turning: &mut Turning) {
    let usual = ready_turning(tiling).angle.unwrap_or(Angle::new(45.0));
    row(ui, "A turn costs", "Movement points for each turn", |ui| widgets::cost(ui, &mut turning.cost));
    row(ui, "Fixed angle", "Otherwise a turn goes to the next natural facing", |ui| {
        optional(ui, "", &mut turning.angle, usual, |ui, angle| widgets::angle(ui, angle, 1.0..=180.0))
    });
    row(ui, "Turn limit", "The most turns that it may make in one cell", |ui| {
        optional(ui, "", &mut turning.max_per_cell, 1, |ui, most| _ = widgets::number(ui, most, 0..=12));
        ui.weak(if turning.max_per_cell.is_some() { "a cell" } else { "no limit" });
    });
    row(ui, "Then straight", "After turning, the steps that it must take before it turns again", |ui| {
        widgets::number(ui, &mut turning.min_straight, 0..=20);
        ui.weak("steps");
    });
    row(ui, "May veer", "Steps may go this far off the facing", |ui| {
        optional(ui, "", &mut turning.forward, usual, |ui, angle| widgets::angle(ui, angle, 0.0..=180.0))
    });
    row(ui, "Reverse cost", "It may also step backwards, keeping its facing, at so many times the cost", |ui| {
        optional(ui, "", &mut turning.reverse, Cost::whole(2), |ui, multiple| _ = widgets::cost(ui, multiple))
    });
}

/// Whether a unit that starts on a natural facing can have a neighbour to each side tie as the nearest to it.
fn can_face_between_cells(tiling: &Tiling, rule: &CountingRule, turning: &Turning) -> bool {
    /// An area map has a tile for each area, and this is asked in every frame.
    const MOST_TILES: usize = 50;
    tiling.tiles.iter().take(MOST_TILES).any(|tile| {
        let steps = |with_corners: bool| -> Vec<Bearing> {
            tile.links.iter().filter(|link| with_corners || !link.is_corner()).map(|link| link.bearing).collect()
        };
        let at_first = steps(rule.has_corner_steps());
        let at_last = steps(rule.has_corner_steps() && rule.max_corners.is_none());
        let turned = |&facing: &Bearing| [facing, facing.turned(turning.angle.unwrap_or_default())];
        tile.facings.iter().flat_map(turned).any(|facing| is_tied(facing, &at_first) || is_tied(facing, &at_last))
    })
}

fn is_tied(facing: Bearing, steps: &[Bearing]) -> bool {
    let Some(nearest) = facing.nearest_among(steps) else { return false };
    steps.iter().any(|step| !step.is(nearest) && step.angle_to(facing).is(nearest.angle_to(facing)))
}
