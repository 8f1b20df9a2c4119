//! A table as it is to be drawn: with a style, an overlay and a background.

use super::names::NameCache;
use super::overlays::overlay::Overlay;
use super::picture::Picture;
use super::pieces::pictures::UnitPictures;
use super::style::{Ink, Style};
use crate::error::Result;
use crate::game::Table;
use crate::game::narration::goals;
use crate::geometry::{Bounds, Transform};
use crate::scenario::{CounterLook, MapStyle};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Scene {
    pub table: Table,
    pub style: Style,
    pub overlay: Arc<Overlay>,
    pub background: Option<Arc<Picture>>,
    pub pictures: Arc<UnitPictures>,
    pub name_cache: NameCache,
}

impl Scene {
    /// Without the scenario's pictures.
    pub fn bare(table: Table, style: Style) -> Self {
        Self {
            table,
            style,
            overlay: Arc::default(),
            background: None,
            pictures: Arc::default(),
            name_cache: NameCache::default(),
        }
    }

    /// Reads the pictures that the style shows.
    pub fn new(table: Table, style: Style) -> Result<Self> {
        let background = match table.background_path() {
            Some(path) if style.ink == Ink::Color => Some(Picture::open(&path)?),
            _ => None,
        };
        Ok(Self { background, ..Self::bare(table, style) }.with_unit_pictures())
    }

    /// Reads them, if the counters show them. Any that cannot be read is among their problems.
    pub fn with_unit_pictures(self) -> Self {
        let are_shown = self.style.ink == Ink::Color && self.counter_look() == CounterLook::Pictures;
        if are_shown { Self { pictures: Arc::new(UnitPictures::read(&self.table)), ..self } } else { self }
    }

    /// The picture, and the map from its pixels to the board.
    pub fn backdrop(&self) -> Option<(&Arc<Picture>, Transform)> {
        let (picture, placed) = self.background.as_ref().zip(self.table.scenario().background.as_ref())?;
        Some((
            picture,
            Transform::new(placed.width.mm() / picture.size().x, 0.0, placed.at - self.table.board().origin()),
        ))
    }

    pub fn backdrop_bounds(&self) -> Bounds {
        self.backdrop().map_or(Bounds::EMPTY, |(picture, transform)| {
            Bounds::sized(transform.offset, picture.size() * transform.scale())
        })
    }

    /// Whatever the ink.
    pub fn is_atlas(&self) -> bool {
        self.style.map.unwrap_or(self.table.scenario().style) == MapStyle::Atlas
    }

    /// Whether its ground is an atlas's. Under the ink saver, and over a picture, it is flat.
    pub fn has_landscape(&self) -> bool {
        self.is_atlas() && self.style.ink == Ink::Color && self.background.is_none()
    }

    /// What the ground of an atlas fills.
    pub fn mat(&self) -> Bounds {
        self.table.board().bounds().union(self.style.mat.unwrap_or(Bounds::EMPTY))
    }

    /// The board, its mat, its background and its wind.
    pub fn bounds(&self) -> Bounds {
        self.mat().union(self.backdrop_bounds()).union(self.wind_bounds())
    }

    /// Every text of the user's that may be printed with the board.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let scenario = self.table.scenario();
        let names = (scenario.units.iter().map(|unit| &unit.name))
            .chain(scenario.notes.iter().map(|note| &note.text))
            .chain(scenario.board.areas.iter().map(|area| &area.name))
            .chain(scenario.terrain.iter().map(|terrain| &terrain.name))
            .chain(scenario.borders.iter().map(|border| &border.name))
            .chain(scenario.roads.iter().map(|road| &road.name));
        names.chain([&scenario.name]).map(String::as_str)
    }

    /// The same, and those that only the counters and the player aid print.
    pub fn texts_on_pieces(&self) -> impl Iterator<Item = &str> {
        let scenario = self.table.scenario();
        let names = (self.table.all_weapons().map(|weapon| &weapon.name))
            .chain(self.table.sides().iter().map(|side| &side.name))
            .chain(scenario.kinds.iter().map(|kind| &kind.name))
            .chain(scenario.kinds.iter().flat_map(|kind| &kind.tags))
            .chain(scenario.kinds.iter().flat_map(|kind| &kind.sailing).map(|point| &point.name))
            .chain([&scenario.description]);
        self.texts().chain(names.map(String::as_str))
    }

    /// The same, and those that the rules of play print.
    pub fn texts_in_rules(&self) -> impl Iterator<Item = &str> {
        let scenario = self.table.scenario();
        let names = (scenario.combat.iter().map(|combat| &combat.name))
            .chain(scenario.combat.iter().flat_map(|combat| &combat.results).map(|result| &result.code))
            .chain(scenario.modifiers.iter().map(|modifier| &modifier.name))
            .chain(scenario.sequence.phases.iter().map(|phase| &phase.name))
            .chain(scenario.counting.iter().flat_map(|rule| [&rule.name, &rule.description]));
        let goals = scenario.victory.iter().flat_map(|victory| &victory.goals).map(goals::title);
        self.texts_on_pieces().chain(names.map(String::as_str)).chain(goals)
    }
}
