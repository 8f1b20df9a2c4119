//! The sheet as a whole: the choice of a layout, and the page drawn from it.

use super::briefing::Briefing;
use super::forces::Detail;
use super::key::Key;
use super::map::{self, FramedMap};
use super::masthead::{self, Masthead};
use super::plan::{Plan, Planner, enlargement};
use super::sections::{Part, Sections};
use crate::draw::{Drawing, Ink, Path, Scene};
use crate::error::Result;
use crate::geometry::{Bounds, Length, Point, Transform};
use crate::names::listed;
use crate::print::error::{PrintError, Size};
use crate::print::paper::{orientations, printable};
use crate::print::typeset::block::{Block, balanced_height, into_columns, justified, stacked};
use crate::print::typeset::galley::heading;
use crate::print::typeset::theme::Theme;
use crate::print::{Pages, Paper};

/// In ems.
const COLUMN_WIDTHS: [f64; 4] = [19.0, 21.0, 24.0, 29.0];
/// Each with what its layouts are worth beside those of the others.
const DETAILS: [(Detail, f64); 4] = [
    (Detail::EachUnit, 1.0),
    (Detail::EachUnitInPairs, 1.0),
    (Detail::GroupsWithNames, 0.85),
    (Detail::GroupsWithCells, 0.7),
];
/// So few are never grouped, and more are in pairs where they can be.
const FEW_UNITS: usize = 16;
/// Whether the key is in the columns, whether a section may break between two, and what such a layout is worth.
const ARRANGEMENTS: [(bool, bool, f64); 4] =
    [(false, false, 1.0), (true, false, 0.92), (false, true, 0.85), (true, true, 0.78)];
/// Leaving something out is worse than any small type.
const SHORTENED: f64 = 0.25;
/// As a share of the size that the map would be alone on the page.
const FAIR_ZOOM: f64 = 0.5;
const MOST_KEY_ENTRIES: usize = 200;
/// The heights, in ems, that sections are cut to until the page holds them.
const TALLEST_SECTIONS: [f64; 11] = [f64::INFINITY, 400.0, 250.0, 160.0, 110.0, 80.0, 60.0, 40.0, 25.0, 14.0, 7.0];

/// Always one page. Whatever it has no room for is named in a warning.
pub fn scenario_sheet(scene: &Scene, paper: Paper, margin: Length) -> Result<Pages> {
    let scene = map::with_labels(scene);
    let theme = Theme::of(scene.style.ink);
    let contents = Contents::new(&scene, theme);
    let size = paper.sheet()?;
    let unit = enlargement(printable(size, margin)?);
    let layout = contents
        .layout(&orientations(size).map(|paper| (paper, Bounds::sized(Point::ZERO, paper).grown(-margin.mm()))));
    let mut layout = layout.ok_or(PrintError::NoRoomForSheet { paper: Size(size) })?;

    let text = layout.draw(&scene, &contents.key, theme);
    let map = FramedMap::new(&scene, layout.plan.frame, theme, unit);
    let warnings = [shortening_warning(layout.shortened), map.warning.clone(), scene.name_warning()];
    let mut pages = Pages::new(scene.table.name(), layout.plan.paper, 1, move |_, region| {
        let mut page = text.clone();
        page.append(map.draw(region));
        page
    });
    pages.warnings.extend(warnings.into_iter().flatten());
    Ok(pages)
}

fn shortening_warning(mut parts: Vec<Part>) -> Option<String> {
    parts.sort_unstable();
    parts.dedup();
    let parts = listed(parts.iter().map(|part| part.name()), "and")?;
    Some(format!("the sheet has no room for all of {parts}; use larger paper"))
}

struct Contents {
    map_size: Point,
    key: Key,
    is_key_whole: bool,
    /// At each width and detail, with the detail's worth.
    settings: Vec<(Sections, f64)>,
}

struct Layout {
    plan: Plan,
    blocks: Vec<Block>,
    shortened: Vec<Part>,
}

impl Contents {
    fn new(scene: &Scene, theme: Theme) -> Self {
        let mut entries: Vec<_> = scene.whole_legend().take(MOST_KEY_ENTRIES + 1).collect();
        let is_key_whole = entries.len() <= MOST_KEY_ENTRIES;
        entries.truncate(MOST_KEY_ENTRIES);
        let details = if scene.table.pieces().len() <= FEW_UNITS { &DETAILS[..2] } else { &DETAILS[1..] };
        let settings = details.iter().flat_map(|&(detail, worth)| {
            COLUMN_WIDTHS.map(|width| (Sections::new(scene, theme, width, detail), worth))
        });
        Self {
            map_size: map::extent(scene).size(),
            key: Key::new(scene, &entries, theme),
            is_key_whole,
            settings: settings.collect(),
        }
    }

    /// All of the text if it can be, and else as much as leaves the map a fair size.
    fn layout(&self, pages: &[(Point, Bounds)]) -> Option<Layout> {
        let map = Bounds::sized(Point::ZERO, self.map_size);
        let full_zoom = pages.iter().map(|&(_, area)| map.fitted_into(area).scale()).fold(0.0, f64::max);
        let mut shortest = None;
        for layout in TALLEST_SECTIONS.into_iter().filter_map(|tallest| self.best_layout(pages, tallest)) {
            if layout.shortened.is_empty() || layout.plan.zoom >= FAIR_ZOOM * full_zoom {
                return Some(layout);
            }
            shortest = Some(layout);
        }
        shortest
    }

    /// Each page is a paper and the area inside its margins.
    fn best_layout(&self, pages: &[(Point, Bounds)], tallest: f64) -> Option<Layout> {
        let mut best: Option<Layout> = None;
        for (sections, worth) in &self.settings {
            let key_section = sections.key_section(&self.key, self.is_key_whole);
            for (is_key_in_columns, may_break, share) in ARRANGEMENTS {
                if !is_key_in_columns && !self.is_key_whole {
                    continue;
                }
                let (blocks, shortened) =
                    sections.blocks(is_key_in_columns.then_some(&key_section), tallest, may_break);
                let key = (!is_key_in_columns).then_some(&self.key);
                let (map_size, column_width) = (self.map_size, sections.width);
                let plans = (pages.iter()).filter_map(|&(paper, area)| {
                    Planner { paper, area, map_size, blocks: &blocks, column_width, key }.best()
                });
                let Some(mut plan) = plans.max_by(|a, b| a.merit.total_cmp(&b.merit)) else { continue };
                plan.merit *= worth * share * SHORTENED.powi(shortened.len() as i32);
                if best.as_ref().is_none_or(|best| plan.merit > best.plan.merit) {
                    best = Some(Layout { plan, blocks, shortened });
                }
            }
        }
        best
    }
}

impl Layout {
    /// Everything but the map.
    fn draw(&mut self, scene: &Scene, key: &Key, theme: Theme) -> Drawing {
        let Plan { paper, em, masthead: top, .. } = self.plan;
        let mut page = Drawing::default();
        if theme.ink == Ink::Color {
            page.fill(Path::of_box(Bounds::sized(Point::ZERO, paper)), theme.paper);
        }
        let table = &scene.table;
        let subtitle = Briefing::of(&table.scenario().description).subtitle;
        let title_em = top.size().y / masthead::HEIGHT;
        let (mut title, is_shortened) =
            Masthead { title: masthead::title(table), subtitle, facts: &masthead::facts(table) }
                .draw(theme, top.size().x / title_em);
        title.append(masthead::opponents(table, theme, top.size().x / title_em));
        self.shortened.extend(is_shortened.then_some(Part::Title));
        page.place(title, Transform::new(title_em, 0.0, top.min));

        page.append(self.draw_columns());
        if let Some(space) = self.plan.key {
            let size = space.size() / em;
            let mut blocks = vec![heading("Key", theme, size.x)];
            blocks.extend(key.blocks(size.x));
            page.place(stacked(&blocks, size.y), Transform::new(em, 0.0, space.min));
        }
        page
    }

    fn draw_columns(&self) -> Drawing {
        let Plan { em, columns, .. } = &self.plan;
        let mut drawing = Drawing::default();
        let Some(room) = columns.first().map(|column| column.size().y / em) else { return drawing };
        let even = balanced_height(&self.blocks, columns.len()).min(room);
        for (part, column) in into_columns(&self.blocks, |_| even).into_iter().zip(columns) {
            drawing.place(justified(&self.blocks[part], room), Transform::new(*em, 0.0, column.min));
        }
        drawing
    }
}
