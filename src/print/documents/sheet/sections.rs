//! All that runs down the sheet's columns, and how it is shortened when no page could hold it.

use super::briefing::Briefing;
use super::counter_guide::counter_guide;
use super::forces::{Detail, arrivals, order_of_battle};
use super::key::Key;
use super::turn_track::{SMALL_BOX, turn_track};
use crate::draw::Scene;
use crate::print::documents::rules_of_play::how_to_win;
use crate::print::typeset::block::{Block, height_of};
use crate::print::typeset::galley::Galley;
use crate::print::typeset::prose::Prose;
use crate::print::typeset::theme::Theme;
use crate::rules::{SideId, UnitId};

/// With more sides, the orders of battle are shortened as one.
const MOST_SIDES_APART: usize = 8;
/// No sheet has room for more, so no more are set.
const MOST_UNITS: usize = 1500;
const MOST_PARAGRAPHS: usize = 200;
/// In ems. A taller section may always run on into the next column.
const TALLEST_UNBROKEN: f64 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Title,
    Briefing,
    Victory,
    Forces,
    Arrivals,
    Key,
}

impl Part {
    pub fn name(self) -> &'static str {
        match self {
            Self::Title => "the title",
            Self::Briefing => "the briefing",
            Self::Forces => "the orders of battle",
            Self::Arrivals => "the arrivals",
            Self::Victory => "the victory conditions",
            Self::Key => "the key",
        }
    }
}

pub struct Section {
    /// `None` for one that is short by nature.
    part: Option<Part>,
    blocks: Vec<Block>,
    is_whole: bool,
}

pub struct Sections {
    pub width: f64,
    theme: Theme,
    sections: Vec<Section>,
}

impl Sections {
    pub fn new(scene: &Scene, theme: Theme, width: f64, detail: Detail) -> Self {
        let table = &scene.table;
        let mut all = Self { width, theme, sections: Vec::new() };
        let briefing = Briefing::of(&table.scenario().description).paragraphs;
        if !briefing.is_empty() {
            all.add(Some(Part::Briefing), briefing.len() <= MOST_PARAGRAPHS, |galley| {
                galley.heading("Briefing");
                briefing.iter().take(MOST_PARAGRAPHS).for_each(|paragraph| galley.paragraph("", paragraph));
            });
        }
        if let Some(victory) = &table.scenario().victory {
            all.add(Some(Part::Victory), victory.goals.len() <= MOST_PARAGRAPHS, |galley| {
                galley.heading("Victory");
                how_to_win(galley, table, victory);
            });
        }
        let units = (0..table.pieces().len()).map(UnitId);
        let (mut later, at_start): (Vec<_>, Vec<_>) = units.partition(|&unit| table.unit(unit).arrives.is_some());
        later.sort_by_key(|&unit| (table.unit(unit).arrives, table.side_of(unit)));
        all.add_forces(scene, &at_start, detail);
        if !later.is_empty() {
            all.add(Some(Part::Arrivals), later.len() <= MOST_UNITS, |galley| {
                galley.heading("Arrivals");
                arrivals(galley, scene, &later[..later.len().min(MOST_UNITS)], detail);
            });
        }
        if !table.pieces().is_empty() {
            all.add(None, true, |galley| {
                galley.heading("Reading a counter");
                counter_guide(galley, scene, 0.2);
            });
        }
        if table.scenario().victory.is_some() || !table.pieces().is_empty() {
            all.add(None, true, |galley| turn_track(galley, scene, SMALL_BOX));
        }
        all
    }

    fn add(&mut self, part: Option<Part>, is_whole: bool, set: impl FnOnce(&mut Galley)) {
        let mut galley = Galley::new(self.theme, self.width);
        set(&mut galley);
        self.sections.push(Section { part, blocks: galley.blocks, is_whole });
    }

    fn add_forces(&mut self, scene: &Scene, at_start: &[UnitId], detail: Detail) {
        let table = &scene.table;
        let mut sides: Vec<SideId> = table.pieces().iter().map(|piece| piece.side).collect();
        sides.sort_unstable();
        sides.dedup();
        let together = if sides.len() > MOST_SIDES_APART { sides.len() } else { 1 };
        for (number, sides) in sides.chunks(together).enumerate() {
            let of_sides = at_start.iter().copied().filter(|&unit| sides.binary_search(&table.side_of(unit)).is_ok());
            let units: Vec<UnitId> = of_sides.collect();
            let is_whole = units.len() <= MOST_UNITS && sides.len() <= MOST_UNITS;
            self.add(Some(Part::Forces), is_whole, |galley| {
                if number == 0 {
                    galley.heading("Orders of battle");
                }
                for &side in sides.iter().take(MOST_UNITS) {
                    let own = units.iter().copied().take(MOST_UNITS).filter(|&unit| table.side_of(unit) == side);
                    order_of_battle(galley, scene, side, &own.collect::<Vec<_>>(), detail);
                }
            });
        }
    }

    /// The key as one more section, for a page that has no room for it under the map.
    pub fn key_section(&self, key: &Key, is_whole: bool) -> Section {
        let mut galley = Galley::new(self.theme, self.width);
        galley.heading("Key");
        galley.blocks.extend(key.blocks(self.width));
        Section { part: Some(Part::Key), blocks: galley.blocks, is_whole }
    }

    /// Every block, with no section taller than `tallest`; and the parts that are shortened.
    pub fn blocks(&self, key: Option<&Section>, tallest: f64, may_break: bool) -> (Vec<Block>, Vec<Part>) {
        let mut galley = Galley::new(self.theme, self.width);
        let mut shortened = Vec::new();
        for Section { part, blocks, is_whole } in self.sections.iter().chain(key) {
            let mut kept = blocks.len();
            if part.is_some() && height_of(blocks) > tallest {
                kept = (1..blocks.len()).take_while(|&count| height_of(&blocks[..count]) <= tallest).count().max(1);
            }
            let start = galley.blocks.len();
            galley.blocks.extend_from_slice(&blocks[..kept]);
            if !may_break && height_of(blocks) <= TALLEST_UNBROKEN {
                galley.keep_together_from(start);
            }
            if kept < blocks.len() || !is_whole {
                galley.keep_with_next();
                galley.text_in(self.theme.aside(), "… and more than this page has room for.");
                shortened.extend(part);
            }
        }
        (galley.blocks, shortened)
    }
}
