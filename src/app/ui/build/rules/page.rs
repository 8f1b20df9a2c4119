//! The rules that hold for every unit, a fold for each topic.

use super::movement_forms::{min_move_field, slopes_fields, turning_form};
use super::wind_form;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{self, Fallback, choice, flag, form, hint, inherited, noted_fold, optional, row};
use crate::edit::Edit;
use crate::game::Table;
use crate::rules::{
    ArcBoundary, CornerPolicy, CountingRule, MEASURED, Rules, SightHeights, SightTie, Wind, ZoneOfControl,
};
use bevy_egui::egui::Ui;

pub fn show(ui: &mut Ui, controls: &mut Controls) {
    let table = controls.table();
    let old = &table.scenario().rules;
    let mut rules = old.clone();
    let on_if = |is_on: bool| if is_on { "on" } else { "" };
    movement(ui, table, &mut rules);
    noted_fold(ui, "Turning", on_if(old.turning.is_some()), |ui| {
        turning_form(ui, table, table.movement_rule(None), &mut rules.turning, None)
    });
    noted_fold(ui, "Slopes", on_if(old.slopes.is_some()), |ui| slopes(ui, &mut rules));
    noted_fold(ui, "Zones and stacking", on_if(old.zone_of_control.is_some()), |ui| other_units(ui, &mut rules));
    let note = if old.sight_heights == SightHeights::Sloped { "sloped" } else { "" };
    noted_fold(ui, "Sight", note, |ui| sight(ui, &mut rules));
    noted_fold(ui, "Range and arcs", "", |ui| range_and_arcs(ui, table, &mut rules));
    let note = table.scenario().wind.map(Wind::in_words).unwrap_or_default();
    noted_fold(ui, "Wind", &note, |ui| wind_form::show(ui, controls));
    controls.edit_if_changed(old, rules, Edit::Rules);
}

fn movement(ui: &mut Ui, table: &Table, rules: &mut Rules) {
    let tiling = table.board().tiling();
    let usual = format!("{} (usual)", widgets::rule_title(CountingRule::default_name(table.board())));
    form(ui, "movement", |ui| {
        row(ui, "Movement", "Write a rule of your own in the Rule lab", |ui| {
            widgets::rule(ui, table, tiling, &mut rules.movement, Some(&usual))
        });
        if tiling.has_corner_neighbours() || rules.corners != CornerPolicy::default() {
            let corners = [
                (CornerPolicy::Loose, "One way round open"),
                (CornerPolicy::Strict, "Both ways open"),
                (CornerPolicy::Free, "Squeeze between"),
            ];
            row(ui, "Corner steps", "What a step past a corner needs", |ui| choice(ui, &mut rules.corners, corners));
        }
        row(ui, "Min. move", "The fewest steps that every unit must take in each of its turns", |ui| {
            min_move_field(ui, &mut rules.min_move, Fallback::usual(0))
        });
    });
    let tooltip = "As its whole move, even if that costs more than its allowance";
    flag(ui, &mut rules.always_one_step, "A unit may always move one cell", tooltip);
}

fn slopes(ui: &mut Ui, rules: &mut Rules) {
    let old = rules.slopes.unwrap_or_default();
    let mut new = old;
    slopes_fields(ui, &mut new);
    if new != old {
        rules.slopes = Some(new).filter(|slopes| !slopes.are_free());
    }
    hint(ui, "Paint levels with the Height tool. Slopes do not count along a road.");
}

fn other_units(ui: &mut Ui, rules: &mut Rules) {
    form(ui, "stacking", |ui| {
        let tooltip = "What the sizes of the friends in one cell may add up to. A unit's size is 1 unless its type \
                       says otherwise, and a lone unit always fits";
        let mut limit = rules.stacking_limit().0;
        let field = |ui: &mut Ui| {
            let number = widgets::number(ui, &mut limit, 1..=99);
            ui.weak("a cell, by size");
            number
        };
        if row(ui, "Stacking", tooltip, field).changed() {
            rules.stacking = Some(limit).filter(|&limit| limit > 1);
        }
    });
    let usual = ZoneOfControl { stops: true, ..ZoneOfControl::default() };
    optional(ui, "Units have zones of control", &mut rules.zone_of_control, usual, |ui, zone| {
        ui.indent("zone", |ui| zone_fields(ui, zone));
    });
}

fn zone_fields(ui: &mut Ui, zone: &mut ZoneOfControl) {
    flag(ui, &mut zone.stops, "Entering one ends the move", "A zone is the cells next to an enemy");
    flag(ui, &mut zone.locks, "No unit may leave one", "A unit in an enemy's zone cannot move at all");
    let is_locked = zone.locks;
    if !is_locked || !zone.zone_to_zone {
        let tooltip = "Whether one step may both start and end next to an enemy";
        flag(ui, &mut zone.zone_to_zone, "May step from zone to zone", tooltip);
    }
    flag(ui, &mut zone.front_only, "To the front only", "How wide the front is, is set under Range and arcs");
    form(ui, "zone", |ui| {
        row(ui, "Cost to enter", "Added to a step that ends in a zone", |ui| widgets::cost(ui, &mut zone.extra));
        if !is_locked || !zone.leave.is_zero() {
            row(ui, "Cost to leave", "Added to a step that starts in a zone", |ui| widgets::cost(ui, &mut zone.leave));
        }
    });
}

fn sight(ui: &mut Ui, rules: &mut Rules) {
    form(ui, "sight", |ui| {
        let heights = [(SightHeights::Level, "Level"), (SightHeights::Sloped, "Sloped, eye to eye")];
        row(ui, "Line of sight", "How heights bear on it", |ui| choice(ui, &mut rules.sight_heights, heights));
        let ties = [(SightTie::Lenient, "Sees past"), (SightTie::Strict, "Is blocked")];
        row(ui, "Grazing", "A line that just touches something", |ui| choice(ui, &mut rules.sight, ties));
        let tooltip = "How much thin cover, such as an orchard or a cloud, a line can pass; any more blocks it";
        let usual = Fallback::usual(Rules::default().obscuring_limit());
        row(ui, "Sees through", tooltip, |ui| {
            inherited(ui, &mut rules.most_obscured, usual, |ui, most| _ = widgets::cost(ui, most));
            ui.weak("of thin cover");
        });
    });
    flag(ui, &mut rules.units_block_sight, "Units block sight", "Friends and enemies alike");
    let meaning = match rules.sight_heights {
        SightHeights::Level => "Woods and walls always block a line, and so does ground that is higher than both ends.",
        SightHeights::Sloped => {
            "A line passes over whatever is lower: peaks see over a wood, and a plateau hides its own back."
        }
    };
    hint(ui, meaning);
}

fn range_and_arcs(ui: &mut Ui, table: &Table, rules: &mut Rules) {
    form(ui, "range", |ui| {
        let mut is_measured = rules.range.as_ref().is_some_and(|range| crate::names::same(range, MEASURED));
        let tooltip = "Usually counted like movement, over open ground";
        row(ui, "Range", tooltip, |ui| {
            ui.add_enabled_ui(!is_measured, |ui| {
                widgets::rule(ui, table, table.board().tiling(), &mut rules.range, Some("The usual"))
            })
        });
        if row(ui, "", "", |ui| ui.checkbox(&mut is_measured, "Measured by ruler")).changed() {
            rules.range = is_measured.then(|| MEASURED.to_owned());
        }
        let sides = [(ArcBoundary::Include, "Are in"), (ArcBoundary::Exclude, "Are out")];
        row(ui, "Arc's sides", "Cells exactly on a side of an arc", |ui| choice(ui, &mut rules.arc_boundary, sides));
        let usual = Fallback::usual(Rules::default().front_width());
        row(ui, "Front", "How wide a unit's front is, and its rear", |ui| {
            inherited(ui, &mut rules.front_arc, usual, |ui, width| widgets::angle(ui, width, 0.0..=360.0))
        });
    });
}
