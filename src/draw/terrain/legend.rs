//! The key to a board: which looks are on it, and what each means.

use super::bridges::bridged_border;
use super::relief::HEIGHT_SIGN;
use super::swatch::Swatch;
use crate::draw::{Drawing, Face, Scene, Text, Wash, palette};
use crate::geometry::{Transform, point};
use crate::names;
use crate::rules::TerrainId;
use crate::scenario::Goal;
use rustc_hash::FxHashSet;

const MOST_ENTRIES: usize = 60;

#[derive(Clone, Debug)]
pub struct LegendEntry {
    pub swatch: Swatch,
    pub name: String,
    pub effects: String,
}

impl LegendEntry {
    fn new(swatch: Swatch, name: &str, effects: impl Into<String>) -> Self {
        Self { swatch, name: name.to_owned(), effects: effects.into() }
    }
}

/// Two roads may be alike in all but their course.
fn distinct(entries: impl Iterator<Item = LegendEntry>) -> impl Iterator<Item = LegendEntry> {
    let mut seen = FxHashSet::default();
    entries.filter(move |entry| seen.insert((entry.name.clone(), entry.effects.clone())))
}

impl Scene {
    /// The first of [`Self::whole_legend`], as many as a panel or a poster has room for.
    pub fn legend(&self) -> Vec<LegendEntry> {
        self.whole_legend().take(MOST_ENTRIES).collect()
    }

    /// What is on the map, and nothing else.
    pub fn whole_legend(&self) -> impl Iterator<Item = LegendEntry> {
        distinct(self.entries().filter(|entry| self.is_on_map(entry.swatch)))
    }

    /// With the ground that the scenario defines and has not laid, which players may lay as loose tiles.
    pub fn legend_of_rules(&self) -> Vec<LegendEntry> {
        distinct(self.entries()).take(MOST_ENTRIES).collect()
    }

    fn entries(&self) -> impl Iterator<Item = LegendEntry> {
        let ground = self.table.ground();
        let washes = (self.overlay.layers.iter().filter(|(wash, _)| *wash != Wash::ARC))
            .map(|(wash, _)| LegendEntry::new(Swatch::Wash(*wash), wash.meaning, ""));
        let wind = self.wind().map(|wind| LegendEntry::new(Swatch::Wind, "wind", wind.in_words()));
        let terrains = (ground.terrains.iter().zip(0..))
            .map(|(terrain, id)| LegendEntry::new(Swatch::Terrain(TerrainId(id)), &terrain.name, terrain.effects()));
        let borders = (ground.borders.iter().enumerate())
            .map(|(n, border)| LegendEntry::new(Swatch::Border(n), &border.name, border.effects()));
        let roads = (ground.roads.iter().enumerate())
            .map(|(n, road)| LegendEntry::new(Swatch::Road(n), &road.name, road.effects()));
        washes
            .chain(wind)
            .chain(terrains)
            .chain(self.height_entry())
            .chain(borders)
            .chain(roads)
            .chain(self.bridge_entries())
            .chain(self.goal_entries())
    }

    fn is_on_map(&self, swatch: Swatch) -> bool {
        let scenario = self.table.scenario();
        match swatch {
            Swatch::Terrain(id) => self.table.ground().has_terrain(id),
            Swatch::Border(n) => scenario.borders.get(n).is_some_and(|border| !border.between.is_empty()),
            Swatch::Road(n) => scenario.roads.get(n).is_some_and(|road| road.through.len() > 1),
            _ => true,
        }
    }

    fn height_entry(&self) -> Option<LegendEntry> {
        let slopes = self.table.scenario().rules.slopes.unwrap_or_default();
        let costs = [(slopes.up, "up"), (slopes.down, "down")].into_iter().filter(|(extra, _)| !extra.is_zero());
        let mut effects: Vec<String> = costs.map(|(extra, way)| format!("+{extra} a level {way}")).collect();
        effects.extend(slopes.steepest.map(|most| format!("no step over {most}")));
        if effects.is_empty() {
            effects.push("ticks point downhill".to_owned());
        }
        let sign = if self.is_atlas() { "as numbered; ".to_owned() } else { format!("marked {HEIGHT_SIGN}; ") };
        let effects = sign + &effects.join(", ");
        self.shows_relief().then(|| LegendEntry::new(Swatch::Heights, "height", effects))
    }

    /// Only an atlas marks them.
    fn goal_entries(&self) -> impl Iterator<Item = LegendEntry> {
        let is_marked = self.is_atlas() && self.style.ink.shows_ground();
        let victory = self.table.scenario().victory.as_ref().filter(|_| is_marked);
        let goals = victory.into_iter().flat_map(|victory| &victory.goals).filter(|goal| !goal.cells().is_empty());
        goals.map(|goal| match goal {
            Goal::Exit { .. } => LegendEntry::new(Swatch::Exit, "exit", "units leave here"),
            _ => LegendEntry::new(Swatch::Objective, "objective", "scores when held"),
        })
    }

    /// One for water and one for any other border that a road crosses, unless a road is itself called a bridge.
    fn bridge_entries(&self) -> Vec<LegendEntry> {
        let (board, ground) = (self.table.board(), self.table.ground());
        let roads = &self.table.scenario().roads;
        if roads.iter().any(|road| names::same(&road.name, "bridge") && road.through.len() > 1) {
            return Vec::new();
        }
        let steps = roads.iter().enumerate().flat_map(|(n, road)| road.through.windows(2).map(move |step| (n, step)));
        let crossings = steps.filter_map(|(road, step)| {
            let (from, to) = (board.resolve(&step[0]).ok()?, board.resolve(&step[1]).ok()?);
            if ground.terrain(from).impassable || ground.terrain(to).impassable {
                return Some((road, true));
            }
            Some((road, palette::is_water(bridged_border(ground, from, to)?)))
        });
        let entries = crossings.map(|(road, is_water)| {
            let name = if is_water { "bridge" } else { "bridge or gate" };
            LegendEntry::new(Swatch::Bridge(road, is_water), name, "crossed at the road's cost")
        });
        distinct(entries).take(2).collect()
    }

    /// The face for what is printed round the map.
    pub fn lettering(&self) -> Face {
        if self.is_atlas() { Face::Serif } else { Face::Regular }
    }

    /// The legend in as many columns as fit `width`, with swatches of side `size`; and its height.
    pub fn draw_legend(&self, width: f64, size: f64) -> (Drawing, f64) {
        self.draw_entries(&self.legend(), width, size)
    }

    pub fn draw_entries(&self, entries: &[LegendEntry], width: f64, size: f64) -> (Drawing, f64) {
        let mut drawing = Drawing::default();
        let columns = ((width / (7.5 * size)) as usize).clamp(1, entries.len().max(1));
        let column = width / columns as f64;
        let row = 1.3 * size;
        // The serif is small for its size.
        let enlarged = if self.is_atlas() { 1.12 } else { 1.0 };
        for (n, entry) in entries.iter().enumerate() {
            let corner = point((n % columns) as f64 * column, (n / columns) as f64 * row);
            drawing.place(self.swatch(entry.swatch), Transform::new(size, 0.0, corner));
            let line = |text: &str, down: f64, em: f64, color| {
                Text::new(text, corner + point(1.3, down) * size, em * size * enlarged, color)
                    .face(self.lettering())
                    .left()
            };
            let room = (column - 1.6 * size).max(size);
            drawing.text(
                line(&entry.name, if entry.effects.is_empty() { 0.5 } else { 0.25 }, 0.4, palette::INK)
                    .bold()
                    .within(room),
            );
            drawing.text(line(&entry.effects, 0.76, 0.35, palette::MUTED).within(room));
        }
        (drawing, entries.len().div_ceil(columns) as f64 * row)
    }
}
