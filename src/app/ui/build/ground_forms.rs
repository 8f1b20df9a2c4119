//! The forms of the terrain brush and the height brush.

use super::palette::choose;
use super::tool_choices::{ToolChoices, terrains};
use super::tools::{Page, Tools};
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{self, Fallback, anchored, flag, fold_opened_by, form, hint, inherited, row, section};
use crate::color::Color;
use crate::draw::{Swatch, palette};
use crate::edit::{Edit, unused_name};
use crate::rules::{Height, Level, Pattern, Rules, SightHeights, Terrain, TerrainId};
use bevy_egui::egui::{Button, Ui};

const PATTERNS: &[(Pattern, &str)] = &[
    (Pattern::Plain, "Plain"),
    (Pattern::Trees, "Trees"),
    (Pattern::Waves, "Waves"),
    (Pattern::Hills, "Hills"),
    (Pattern::Peaks, "Peaks"),
    (Pattern::Houses, "Houses"),
    (Pattern::Reeds, "Reeds"),
    (Pattern::Dots, "Dots"),
    (Pattern::Hatch, "Slanting lines  /"),
    (Pattern::BackHatch, "Slanting lines  \\"),
    (Pattern::CrossHatch, "Crossed lines"),
    (Pattern::Stripes, "Stripes"),
];

pub fn brush_size(ui: &mut Ui, choices: &mut ToolChoices) {
    ui.horizontal(|ui| {
        ui.label("Size");
        for (radius, label) in [(0, "1 cell"), (1, "Small"), (3, "Large"), (12, "Huge")] {
            ui.selectable_value(&mut choices.brush_radius, radius, label);
        }
    });
}

pub fn terrain(ui: &mut Ui, controls: &mut Controls, choices: &mut ToolChoices, has_brush: bool) {
    let table = controls.table();
    let all = terrains(table);
    section(ui, "Terrain");
    let stock = in_board_order(&table.ground().terrains, &all);
    let id_of =
        |terrain: &Terrain| TerrainId(stock.iter().position(|own| own.name == terrain.name).unwrap_or(0) as u16);
    let scene = choose(ui, controls, &mut choices.terrain, |ground| {
        ground.terrains.clone_from(&stock);
        all.iter().map(|terrain| (Swatch::Terrain(id_of(terrain)), terrain.name.clone(), terrain.effects())).collect()
    });
    let is_adding =
        ui.button("+ New terrain").on_hover_text("One of your own, with its name, costs and look").clicked();
    if has_brush {
        brush_size(ui, choices);
    }
    let Some(old) = all.iter().find(|terrain| terrain.name == choices.terrain) else { return };
    let id = id_of(old);
    let color = scene.terrain_colors()[usize::from(id.0)];
    let mut new = old.clone();
    anchored(ui, "terrain", |ui| {
        fold_opened_by(ui, "This terrain's values", is_adding, |ui| {
            terrain_values(ui, &mut new, id, color, &table.scenario().rules);
            let is_own = id.0 > 0 && table.scenario().terrain.contains(old);
            if ui.add_enabled(is_own, Button::new("Remove it")).on_hover_text("Its cells become clear").clicked() {
                controls.edit(Edit::ChangeTerrain(old.name.clone(), None));
            }
        });
    });
    if new.name != old.name {
        keep_look(id, old, color, &mut new);
    }
    controls.edit_if_changed(old, new, |new| Edit::ChangeTerrain(old.name.clone(), Some(new)));
    if is_adding {
        let name = unused_name("terrain", all.iter().map(|terrain| terrain.name.as_str()));
        controls.edit(Edit::ChangeTerrain(name.clone(), Some(Terrain::named(&name))));
        choices.terrain = name;
    }
}

/// A terrain's look depends on those before it, so the board's come first, and then the rest of those on offer.
fn in_board_order(known: &[Terrain], offers: &[Terrain]) -> Vec<Terrain> {
    let known = &known[..known.len().min(offers.len())];
    let others = offers.iter().filter(|offer| known.iter().all(|own| own.name != offer.name));
    known.iter().chain(others).cloned().collect()
}

/// `usual_color` is the one that it has on the board.
fn terrain_values(ui: &mut Ui, terrain: &mut Terrain, id: TerrainId, usual_color: Color, rules: &Rules) {
    form(ui, "terrain", |ui| {
        if id.0 > 0 {
            row(ui, "Name", "", |ui| widgets::name(ui, &mut terrain.name));
        }
        row(ui, "Move cost", "Multiplies the cost of a step into it: 2, 1.5 or 1/3", |ui| {
            widgets::cost(ui, &mut terrain.cost)
        });
        row(ui, "Extra cost", "Added to the cost of a step into it", |ui| widgets::cost(ui, &mut terrain.extra));
        row(ui, "Height", "How high its ground lies, on top of what the Height brush gives", |ui| {
            widgets::number(ui, &mut terrain.height.0, -99.0..=99.0)
        });
        if !terrain.blocks_sight || !terrain.obscures.is_zero() {
            let most = rules.obscuring_limit();
            let tooltip = format!("Thin cover adds up along a line of sight, and blocks it above {most}");
            row(ui, "Obscures", &tooltip, |ui| widgets::cost(ui, &mut terrain.obscures));
        }
        let usual = Terrain { tall: None, ..terrain.clone() }.stands();
        tall_row(ui, rules, &mut terrain.tall, usual);
        row(ui, "Cover", "Added to the score needed to hit a unit in it", |ui| {
            widgets::number(ui, &mut terrain.cover, 0..=5)
        });
        row(ui, "Colour", "", |ui| widgets::color(ui, &mut terrain.color, usual_color));
        let patterns = PATTERNS.iter().map(|&(pattern, words)| (Some(pattern), words.to_owned()));
        let patterns = std::iter::once((None, "By its name".to_owned())).chain(patterns);
        row(ui, "Pattern", "", |ui| widgets::choice(ui, &mut terrain.pattern, patterns));
    });
    flag(ui, &mut terrain.impassable, "Impassable", "No unit can enter it, except by road or by air");
    flag(ui, &mut terrain.stops, "Stops a move", "A unit that enters it goes no further");
    flag(ui, &mut terrain.blocks_sight, "Blocks sight", "It can be seen into, but not through");
}

/// It is offered only where sight is sloped, since nothing else asks how tall a thing is.
pub fn tall_row(ui: &mut Ui, rules: &Rules, tall: &mut Option<Height>, usual: Height) {
    if rules.sight_heights == SightHeights::Sloped || tall.is_some() {
        let usual = Fallback { value: usual, source: Some("usual") };
        row(ui, "Stands tall", "How many levels it rises above its ground, to hide what is behind it", |ui| {
            inherited(ui, tall, usual, |ui, tall| _ = widgets::number(ui, &mut tall.0, 0.0..=99.0))
        });
    }
}

/// Woods that had their green and their trees from their name keep them under another.
fn keep_look(id: TerrainId, old: &Terrain, color: Color, new: &mut Terrain) {
    let pattern = palette::pattern(id, old, true);
    if pattern != Pattern::Plain && pattern != palette::pattern(id, new, true) {
        new.pattern = Some(pattern);
        new.color = Some(color);
    }
}

pub fn height(ui: &mut Ui, controls: &Controls, tools: &mut Tools) {
    section(ui, "Level");
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for level in (0..).map_while(Level::new) {
            let button = Button::new(level.get().to_string()).selected(tools.choices.level == level);
            if ui.add_sized([24.0, 26.0], button).clicked() {
                tools.choices.level = level;
            }
        }
    });
    brush_size(ui, &mut tools.choices);
    hint(ui, "Height lies under the terrain, so a hill can be wooded.");
    hint(ui, controls.table().scenario().rules.slopes.unwrap_or_default().in_words());
    if ui.button("Slopes and sight…").on_hover_text("What heights do is set under Rules").clicked() {
        tools.page = Page::Rules;
    }
}
