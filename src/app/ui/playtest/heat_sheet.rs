//! The heat maps of two variants and of their difference, with the figures behind them.

use super::findings::Findings;
use crate::draw::{HeatMap, HeatScale, Ramp};
use crate::geometry::number::trimmed;
use crate::grid::CellId;
use crate::playtest::{CellTally, grouped};
use std::sync::Arc;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Measure {
    #[default]
    Visits,
    Losses,
}

impl Measure {
    fn of(self, tally: CellTally) -> u64 {
        if self == Self::Visits { tally.visits } else { tally.losses }
    }

    pub fn meaning(self) -> &'static str {
        if self == Self::Visits { "Moves ended" } else { "Strength lost" }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Choices {
    pub measure: Measure,
    /// Places among the variants.
    pub pair: [usize; 2],
}

impl Default for Choices {
    fn default() -> Self {
        Self { measure: Measure::default(), pair: [0, 1] }
    }
}

/// The maps of one choice.
pub struct Sheet {
    findings: Arc<Findings>,
    pub measure: Measure,
    pub maps: Vec<Map>,
}

pub struct Map {
    pub title: String,
    /// `None` for the difference.
    pub variant: Option<usize>,
    pub heat: HeatMap,
    pub scale: HeatScale,
}

impl Sheet {
    pub fn new(findings: Arc<Findings>, Choices { measure, pair }: Choices) -> Self {
        let results = &findings.results;
        let places = if pair[0] == pair[1] { &pair[..1] } else { &pair[..] };
        let per_game = |place: usize| {
            let variant = &results.variants[place];
            let figures =
                variant.cells.iter().map(|(&cell, &tally)| (cell, measure.of(tally) as f64 / results.games as f64));
            HeatMap::new(&variant.variant.table.deployed(), figures)
        };
        let heats: Vec<HeatMap> = places.iter().copied().map(per_game).collect();
        let ramp = if measure == Measure::Visits { Ramp::Visits } else { Ramp::Losses };
        let scale = HeatScale::new(ramp, heats.iter().flat_map(HeatMap::figures));
        let name = |place: usize| results.variants[place].variant.name.clone();
        let difference = heats.get(1).and_then(|second| second.less(&heats[0])).map(|heat| Map {
            title: "The difference".to_owned(),
            variant: None,
            scale: HeatScale::new(Ramp::Difference, heat.figures()),
            heat,
        });
        let own = |(&place, heat)| Map { title: name(place), variant: Some(place), heat, scale: scale.clone() };
        let maps = places.iter().zip(heats).map(own).chain(difference).collect();
        Self { findings, measure, maps }
    }

    pub fn figures_in(&self, map: &Map, cell: CellId) -> String {
        let table = map.heat.table();
        let place = format!("{} · {}", table.board().name(cell), table.terrain(cell));
        let figure = map.heat.figure(cell);
        let each = trimmed(figure.abs(), if figure.abs() < 0.1 { 3 } else { 2 });
        let meaning = self.measure.meaning();
        let Some(variant) = map.variant.map(|place| &self.findings.results.variants[place]) else {
            let way = if figure < 0.0 { "less" } else { "more" };
            let change = if each == "0" { "no difference".to_owned() } else { format!("{each} {way} a game") };
            return format!("{place}\n{meaning} here, in {}: {change}", self.maps[1].title);
        };
        if !variant.cells.contains_key(&cell) {
            return format!("{place}\nNo unit was ever here");
        }
        let in_all = grouped(self.measure.of(variant.cell(cell)));
        format!("{place}\n{meaning} here: {each} a game, {in_all} in all")
    }
}
