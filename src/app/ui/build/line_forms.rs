//! The forms of the tools that draw borders, roads, fords and bridges.

use super::ground_forms::tall_row;
use super::palette::choose;
use super::tool_choices::{ToolChoices, borders, roads};
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{self, anchored, flag, form, hint, row, section};
use crate::draw::{Swatch, palette};
use crate::edit::{self, Crossing, Edit};
use crate::rules::{Border, Road, Rules};
use bevy_egui::egui::{Button, Ui};

pub fn border(ui: &mut Ui, controls: &mut Controls, choices: &mut ToolChoices) {
    let scenario = controls.table().scenario();
    let all = borders(controls.table());
    section(ui, "Along edges");
    choose(ui, controls, &mut choices.border, |ground| {
        ground.borders.clone_from(&all);
        all.iter().enumerate().map(|(n, border)| (Swatch::Border(n), border.name.clone(), border.effects())).collect()
    });
    let Some(old) = all.iter().find(|border| border.name == choices.border) else { return };
    let mut new: Border = old.clone();
    anchored(ui, "border", |ui| border_values(ui, &mut new, &scenario.rules));
    if old.one_way {
        hint(
            ui,
            "It hinders only a step the way that the arrows point, against its teeth. Click a stretch again to turn it round.",
        );
        let is_drawn = scenario.borders.iter().any(|own| own.name == old.name && !own.between.is_empty());
        if ui.add_enabled(is_drawn, Button::new("Turn them all round")).clicked() {
            controls.edit(Edit::ReverseBorder(old.name.clone()));
        }
    }
    // A river stays blue under another name.
    if new.name != old.name && palette::border(&new) != palette::border(old) {
        new.color = Some(palette::border(old));
    }
    controls.edit_if_changed(old, new, |new| Edit::ChangeBorder(old.name.clone(), new));
}

fn border_values(ui: &mut Ui, border: &mut Border, rules: &Rules) {
    let usual_color = palette::border(border);
    form(ui, "border", |ui| {
        row(ui, "Name", "", |ui| widgets::name(ui, &mut border.name));
        row(ui, "Extra cost", "Added to the cost of a step across it", |ui| {
            widgets::cost(ui, &mut border.extra);
            flag(ui, &mut border.impassable, "Impassable", "No unit can cross it, except by road or by air");
        });
        row(ui, "Colour", "", |ui| widgets::color(ui, &mut border.color, usual_color));
        if border.blocks_sight || border.tall.is_some() {
            tall_row(ui, rules, &mut border.tall, Border::default().stands());
        }
    });
    let tooltip =
        "It costs extra, or is impassable, in one direction only: a slope, or a cliff that can be jumped down";
    flag(ui, &mut border.one_way, "One way only", tooltip);
    let tooltip = "An enemy's zone does not reach across it, as it does not across an impassable one";
    flag(ui, &mut border.blocks_zones, "Blocks zones of control", tooltip);
    flag(ui, &mut border.blocks_sight, "Blocks sight", "From both sides, even if it is one way only");
    if border.blocks_sight || border.see_over_adjacent {
        let tooltip = "A unit next to it can see over it, and be seen";
        flag(ui, &mut border.see_over_adjacent, "Seen over from beside it", tooltip);
    }
}

pub fn road(ui: &mut Ui, controls: &mut Controls, choices: &mut ToolChoices) {
    let all = roads(controls.table());
    section(ui, "Across cells");
    choose(ui, controls, &mut choices.road, |ground| {
        ground.roads.clone_from(&all);
        all.iter().enumerate().map(|(n, road)| (Swatch::Road(n), road.name.clone(), road.effects())).collect()
    });
    let Some(old) = all.iter().find(|road| road.name == choices.road) else { return };
    let mut new: Road = old.clone();
    anchored(ui, "road", |ui| {
        form(ui, "road", |ui| {
            row(ui, "Name", "", |ui| widgets::name(ui, &mut new.name));
            road_cost_row(ui, &mut new);
            row(ui, "Colour", "", |ui| widgets::color(ui, &mut new.color, palette::road(old)));
        });
    });
    hint(ui, "Where a road crosses a river, a wall or water, it is a bridge.");
    controls.edit_if_changed(old, new, |new| Edit::ChangeRoad(old.name.clone(), new));
}

fn road_cost_row(ui: &mut Ui, road: &mut Road) {
    let tooltip = "Multiplies the cost of a step along it, whatever the terrain and the slope";
    row(ui, "Move cost", tooltip, |ui| widgets::cost(ui, &mut road.cost));
}

pub fn crossing(ui: &mut Ui, controls: &mut Controls, choices: &mut ToolChoices) {
    let ground = controls.table().ground();
    section(ui, "Across a river");
    ui.horizontal(|ui| {
        ui.selectable_value(&mut choices.crossing, Crossing::Ford, "Ford");
        ui.selectable_value(&mut choices.crossing, Crossing::Bridge, "Bridge");
    });
    match (choices.crossing, edit::ford(ground), edit::bridge(ground)) {
        (Crossing::Ford, Some(old), _) => {
            let mut new = old.clone();
            form(ui, "ford", |ui| {
                row(ui, "Extra cost", "Added to the cost of a step across any ford", |ui| {
                    widgets::cost(ui, &mut new.extra)
                });
            });
            hint(ui, "A ford takes the river's place. The terrain beyond it still counts.");
            controls.edit_if_changed(old, new, |new| Edit::ChangeBorder(old.name.clone(), new));
        }
        (Crossing::Bridge, _, Some(old)) => {
            let mut new = old.clone();
            form(ui, "bridge", |ui| road_cost_row(ui, &mut new));
            hint(ui, "A bridge is a road of one step, so neither the river nor the terrain beyond it counts.");
            controls.edit_if_changed(old, new, |new| Edit::ChangeRoad(old.name.clone(), new));
        }
        _ => {}
    }
    if !ground.has_lines() {
        hint(ui, "There is no river yet. Draw one with River, wall.");
    }
}
