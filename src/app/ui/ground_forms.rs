//! The palettes of terrain, borders and roads, each with a form for the one that is chosen.

use super::tools::{Tool, Tools};
use super::widgets::{self, fold, form, hint, row, section};
use super::{Controls, paint};
use crate::draw::{Scene, Style, Swatch, palette};
use crate::play::{self, Edit, unused_name};
use crate::rules::{Border, CLEAR, Ground, Pattern, Road, Terrain, TerrainId};
use crate::scenario::Table;
use bevy_egui::egui::{self, Button, Ui};
use std::sync::Arc;

const PATTERNS: [Pattern; 12] = {
    use Pattern::*;
    [Plain, Trees, Waves, Hills, Peaks, Houses, Reeds, Dots, Hatch, BackHatch, CrossHatch, Stripes]
};

/// The scenario's own, then the ready ones. A ready one keeps its place once the scenario has taken it up.
fn palette_of<T: Clone>(own: &[T], ready: &[T], name: impl Fn(&T) -> &str) -> Vec<T> {
    let (mut seen, like) = (rustc_hash::FxHashSet::default(), |a: &T, b: &T| crate::names::same(name(a), name(b)));
    let others =
        own.iter().filter(|item| !ready.iter().any(|usual| like(item, usual)) && seen.insert(name(item))).take(200);
    others
        .chain(ready.iter().map(|usual| own.iter().find(|item| like(item, usual)).unwrap_or(usual)))
        .cloned()
        .collect()
}

pub fn terrains(table: &Table) -> Vec<Terrain> {
    palette_of(&table.ground.terrains, play::ready_terrain(), |terrain| &terrain.name)
}

pub fn borders(table: &Table) -> Vec<Border> {
    palette_of(&table.ground.borders, play::ready_borders(), |border| &border.name)
}

pub fn roads(table: &Table) -> Vec<Road> {
    palette_of(&table.ground.roads, play::ready_roads(), |road| &road.name)
}

/// Two columns of swatches. `stock` puts what is offered on an empty ground, so that it is drawn as on the board.
fn choose(
    ui: &mut Ui,
    controls: &Controls,
    chosen: &mut String,
    stock: impl FnOnce(&mut Ground) -> Vec<(Swatch, String, String)>,
) {
    let mut scene = Scene::bare(controls.table().clone(), Style::default());
    let mut ground = Ground::without_cells(scene.table.layout.board.clone());
    let offers = stock(&mut ground);
    scene.table.ground = Arc::new(ground);
    if !offers.iter().any(|offer| offer.1 == *chosen) {
        *chosen = offers.iter().map(|offer| offer.1.clone()).find(|name| name != CLEAR).unwrap_or_default();
    }
    for pair in offers.chunks(2) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (swatch, name, effects) in pair {
                let button = Button::selectable(
                    chosen == name,
                    (egui::Atom::custom(ui.id().with(name), [20.0, 20.0]), name.as_str(), egui::Atom::grow()),
                )
                .truncate();
                let response = ui.add_sized([127.0, 26.0], button).on_hover_text(effects);
                let corner = paint::at(response.rect.left_center() + egui::vec2(4.0, -10.0));
                paint::drawing(
                    ui.painter(),
                    &scene.swatch(*swatch),
                    crate::geometry::Transform::new(20.0, 0.0, corner),
                );
                if response.clicked() {
                    chosen.clone_from(name);
                }
            }
        });
    }
}

pub fn brush_size(ui: &mut Ui, tools: &mut Tools) {
    ui.horizontal(|ui| {
        ui.label("Size");
        [(0, "1 cell"), (1, "Small"), (3, "Large"), (12, "Huge")]
            .into_iter()
            .for_each(|(radius, label)| _ = ui.selectable_value(&mut tools.brush_radius, radius, label));
    });
}

pub fn terrain(ui: &mut Ui, controls: &mut Controls, tools: &mut Tools) {
    let (table, all) = (controls.table(), terrains(controls.table()));
    section(ui, "Terrain");
    choose(ui, controls, &mut tools.terrain, |ground| {
        ground.terrains.clone_from(&all);
        all.iter()
            .zip(0..)
            .map(|(terrain, id)| (Swatch::Terrain(TerrainId(id)), terrain.name.clone(), terrain.effects()))
            .collect()
    });
    if tools.tool == Tool::Brush {
        brush_size(ui, tools);
    }
    let Some((old, id)) = all.iter().zip(0..).find(|(terrain, _)| terrain.name == tools.terrain) else { return };
    let mut new = old.clone();
    fold(ui, "This terrain's values", false, |ui| {
        form(ui, "terrain", |ui| {
            if id > 0 {
                row(ui, "Name", "", |ui| widgets::name(ui, &mut new.name));
            }
            row(ui, "Cost ×", "Multiplies the cost of a step into it: 2, 1.5 or 1/3", |ui| {
                widgets::cost(ui, &mut new.cost)
            });
            row(ui, "Extra +", "Added to the cost of a step into it", |ui| widgets::cost(ui, &mut new.extra));
            row(ui, "Height", "A cell higher than both ends blocks sight", |ui| {
                widgets::number(ui, &mut new.height.0, -99.0..=99.0)
            });
            row(ui, "Cover", "Added to the score needed to hit a unit in it", |ui| {
                widgets::number(ui, &mut new.cover, 0..=5)
            });
            row(ui, "Colour", "", |ui| widgets::color(ui, &mut new.color, palette::terrain(TerrainId(id), old)));
            row(ui, "Pattern", "", |ui| {
                widgets::choice(
                    ui,
                    &mut new.pattern,
                    [(None, "By its name".to_owned())]
                        .into_iter()
                        .chain(PATTERNS.map(|pattern| (Some(pattern), format!("{pattern:?}")))),
                )
            });
        });
        ui.checkbox(&mut new.impassable, "Impassable");
        ui.checkbox(&mut new.stops, "Stops a move");
        ui.checkbox(&mut new.blocks_sight, "Blocks sight");
        ui.horizontal(|ui| {
            if ui.button("New terrain").clicked() {
                tools.terrain = unused_name("terrain", all.iter().map(|terrain| terrain.name.as_str()));
                controls.edit(Edit::ChangeTerrain(tools.terrain.clone(), Some(Terrain::named(&tools.terrain))));
            }
            let is_own = id > 0 && table.scenario.terrain.contains(old);
            if ui.add_enabled(is_own, Button::new("Remove it")).on_hover_text("Its cells become clear").clicked() {
                controls.edit(Edit::ChangeTerrain(old.name.clone(), None));
            }
        });
    });
    if new != *old
        && (new.name == old.name || !all.iter().any(|other| other != old && crate::names::same(&other.name, &new.name)))
    {
        tools.terrain.clone_from(&new.name);
        controls.edit(Edit::ChangeTerrain(old.name.clone(), Some(new)));
    }
}

pub fn border(ui: &mut Ui, controls: &mut Controls, tools: &mut Tools) {
    let all = borders(controls.table());
    section(ui, "Along edges");
    choose(ui, controls, &mut tools.border, |ground| {
        ground.borders.clone_from(&all);
        all.iter().enumerate().map(|(n, border)| (Swatch::Border(n), border.name.clone(), border.effects())).collect()
    });
    let Some(old) = all.iter().find(|border| border.name == tools.border) else { return };
    let mut new: Border = old.clone();
    form(ui, "border", |ui| {
        row(ui, "Name", "", |ui| widgets::name(ui, &mut new.name));
        row(ui, "Extra +", "Added to the cost of a step across it", |ui| widgets::cost(ui, &mut new.extra));
        row(ui, "Colour", "", |ui| widgets::color(ui, &mut new.color, palette::border(old)));
    });
    ui.checkbox(&mut new.impassable, "Impassable");
    ui.checkbox(&mut new.blocks_sight, "Blocks sight");
    ui.add_enabled(new.blocks_sight, egui::Checkbox::new(&mut new.see_over_adjacent, "Seen over from beside it"));
    if new != *old && (new.name == old.name || all.iter().all(|other| other.name != new.name)) {
        tools.border.clone_from(&new.name);
        controls.edit(Edit::ChangeBorder(old.name.clone(), new));
    }
}

pub fn road(ui: &mut Ui, controls: &mut Controls, tools: &mut Tools) {
    let all = roads(controls.table());
    section(ui, "Across cells");
    choose(ui, controls, &mut tools.road, |ground| {
        ground.roads.clone_from(&all);
        all.iter().enumerate().map(|(n, road)| (Swatch::Road(n), road.name.clone(), road.effects())).collect()
    });
    let Some(old) = all.iter().find(|road| road.name == tools.road) else { return };
    let mut new: Road = old.clone();
    form(ui, "road", |ui| {
        row(ui, "Name", "", |ui| widgets::name(ui, &mut new.name));
        row(ui, "Cost ×", "Multiplies the cost of a step along it, whatever the terrain", |ui| {
            widgets::cost(ui, &mut new.cost)
        });
        row(ui, "Colour", "", |ui| widgets::color(ui, &mut new.color, palette::road(old)));
    });
    hint(ui, "Where a road crosses a river, a wall or water, it is a bridge.");
    if new != *old && (new.name == old.name || all.iter().all(|other| other.name != new.name)) {
        tools.road.clone_from(&new.name);
        controls.edit(Edit::ChangeRoad(old.name.clone(), new));
    }
}
