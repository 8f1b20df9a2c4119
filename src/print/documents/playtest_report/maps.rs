//! The board: as it is set up, where units go and fall, and where they never go.

use super::layout::{begin_variant, heading, name_among, panel_width, row};
use crate::draw::{Drawing, HeatMap, HeatScale, Overlay, Ramp, Scene, Style, Text, Wash, palette};
use crate::game::Table;
use crate::game::narration::goals;
use crate::geometry::{Bounds, Transform, point};
use crate::grid::LabelStyle;
use crate::playtest::{CellTally, VariantResults, grouped};
use crate::print::documents::column::Column;
use std::sync::Arc;

const TALLEST: f64 = 84.0;
const TITLE_HEIGHT: f64 = 5.0;
const MOST_GOALS: usize = 8;
const NEVER_ENTERED: Wash = Wash { meaning: "never entered", color: palette::INK, tint: 0.3, ..Wash::THREAT };

struct Measure {
    title: &'static str,
    unit: &'static str,
    ramp: Ramp,
    count: fn(&CellTally) -> u64,
}

const MEASURES: [Measure; 2] = [
    Measure { title: "Where units go", unit: "moves ended", ramp: Ramp::Visits, count: |cell| cell.visits },
    Measure { title: "Where they fall", unit: "strength lost", ramp: Ramp::Losses, count: |cell| cell.losses },
];

fn can_be_drawn(table: &Table) -> bool {
    table.board().cell_count() <= HeatMap::MOST_CELLS
}

/// A titled picture from the origin, and its height.
fn panel(title: &str, picture: Drawing, bounds: Bounds, width: f64) -> (Drawing, f64) {
    let top = if title.is_empty() { 0.0 } else { TITLE_HEIGHT };
    let height = (width * bounds.size().y / bounds.size().x).min(TALLEST);
    let mut panel = Drawing::default();
    panel.text(Text::new(title, point(0.0, 1.8), 3.0, palette::MUTED).bold().left().within(width));
    panel.place(picture, bounds.fitted_into(Bounds::sized(point(0.0, top), point(width, height))));
    (panel, top + height)
}

fn scene_panel(title: &str, scene: &Scene, width: f64) -> (Drawing, f64) {
    let bounds = scene.bounds().grown(0.15 * scene.table.board().mark_width());
    panel(title, scene.draw(bounds), bounds, width)
}

fn panel_row(page: &mut Column, panels: Vec<(Drawing, f64)>, width: f64) {
    let height = panels.iter().map(|&(_, height)| height).fold(0.0, f64::max);
    row(page, panels.into_iter().map(|(panel, _)| panel).collect(), width, height);
}

/// An area is known by its name. The labels of a grid would be too small to read.
fn style_for(table: &Table) -> Style {
    Style { labels: (!table.board().is_area_map()).then_some(LabelStyle::Off), ..Style::default() }
}

/// The first variant, for a reader who has not seen the game.
pub fn the_game(page: &mut Column, variants: &[VariantResults]) {
    let Some(first) = variants.first() else { return };
    let table = first.variant.table.deployed();
    heading(
        page,
        &if variants.len() > 1 { format!("The game: {}", first.variant.name) } else { "The game".to_owned() },
    );
    if can_be_drawn(&table) {
        let width = 1.15 * panel_width(2);
        let (picture, height) =
            scene_panel("", &Scene::bare(table.clone(), Style { units: true, ..style_for(&table) }), width);
        page.drawing.place(picture, Transform::moving(point(0.0, page.y)));
        page.make_room(point(width + 5.0, height + 2.0));
    }
    page.paragraph("", &table.scenario().description);
    let Some(victory) = &table.scenario().victory else { return };
    for goal in victory.goals.iter().take(MOST_GOALS) {
        page.paragraph("", &format!("{}.", goals::goal(goal)));
    }
    if victory.goals.len() > MOST_GOALS {
        page.paragraph("", &format!("It has {} goals in all.", victory.goals.len()));
    }
    page.paragraph("", &goals::ending(victory).join(" "));
    page.pass_figure();
}

pub fn heat(page: &mut Column, variants: &[VariantResults], games: u64) {
    let maps_of = |variant: &VariantResults| {
        MEASURES.map(|measure| {
            let in_a_game = |tally| (measure.count)(tally) as f64 / games as f64;
            let figures = variant.cells.iter().map(|(&cell, tally)| (cell, in_a_game(tally)));
            HeatMap::new(&variant.variant.table.deployed(), figures)
        })
    };
    heading(page, "On the board");
    if !variants.iter().all(|variant| can_be_drawn(&variant.variant.table)) {
        page.paragraph(
            "",
            &format!("A board of over {} cells is too large to map here.", grouped(HeatMap::MOST_CELLS as u64)),
        );
        return;
    }
    let maps: Vec<(&VariantResults, [HeatMap; 2])> =
        variants.iter().map(|variant| (variant, maps_of(variant))).collect();
    heat_rows(page, &maps, variants, MEASURES.map(|measure| measure.ramp));
    page.caption("A dot is where a unit starts, and a frame is an objective.");

    let Some(((first, of_first), others)) = maps.split_first() else { return };
    let less_first = |[visits, losses]: &[HeatMap; 2]| Some([visits.less(&of_first[0])?, losses.less(&of_first[1])?]);
    let differences: Vec<_> = others.iter().filter_map(|(variant, own)| Some((*variant, less_first(own)?))).collect();
    if differences.is_empty() {
        return;
    }
    heading(page, &format!("On the board: the difference from {}", first.variant.name));
    heat_rows(page, &differences, variants, [Ramp::Difference; 2]);
    let mut caption = format!(
        "Orange is more than {}, and purple is less. Pale shades may be chance.",
        lowered(&first.variant.phrase)
    );
    let grid = |variant: &VariantResults| variant.variant.table.scenario().board.clone();
    if differences.iter().any(|(variant, _)| grid(variant) != grid(first)) {
        caption += " Between two grids, a cell's figure is shared among the cells that it overlaps.";
    }
    page.caption(&caption);
}

/// "under diagonal-1".
fn lowered(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// All the maps of a measure share its scale.
fn heat_rows(page: &mut Column, maps: &[(&VariantResults, [HeatMap; 2])], all: &[VariantResults], ramps: [Ramp; 2]) {
    let width = panel_width(2);
    let scales =
        [0, 1].map(|which| HeatScale::new(ramps[which], maps.iter().flat_map(|(_, pair)| pair[which].figures())));
    for (number, (variant, pair)) in maps.iter().enumerate() {
        if number > 0 {
            page.allow_break();
        }
        begin_variant(page, variant, all);
        let panels = (0..2).map(|which| heat_panel(&MEASURES[which], &pair[which], &scales[which], width));
        panel_row(page, panels.collect(), width);
    }
}

fn heat_panel(measure: &Measure, map: &HeatMap, scale: &HeatScale, width: f64) -> (Drawing, f64) {
    let picture = map.draw(scale);
    let title = format!("{}: {} in a mean game", measure.title, measure.unit);
    let (mut panel, height) = panel(&title, picture, map.bounds(), width);
    let key = point(1.0, HeatScale::KEY_HEIGHT) * (0.85 * width);
    panel.place(scale.key(key.x, palette::INK), Transform::moving(point((width - key.x) / 2.0, height + 1.5)));
    (panel, height + 1.5 + key.y)
}

pub fn unused(page: &mut Column, variants: &[VariantResults]) {
    heading(page, "Never entered, never used");
    let has_map = |variant: &&VariantResults| !variant.unused.cells.is_empty() && can_be_drawn(&variant.variant.table);
    let mapped: Vec<&VariantResults> = variants.iter().filter(has_map).collect();
    let columns = if mapped.len() > 2 && mapped.len() != 4 { 3 } else { 2 };
    let width = panel_width(columns);
    for (number, chunk) in mapped.chunks(columns).enumerate() {
        if number > 0 {
            page.allow_break();
        }
        let panels = chunk.iter().map(|variant| scene_panel(name_among(variant, variants), &unentered(variant), width));
        panel_row(page, panels.collect(), width);
    }
    if !mapped.is_empty() {
        page.caption("The hatched ground is open to some unit, but none stopped in it or crossed it in any game.");
    }
    for variant in variants {
        let findings = variant.unused_in_words();
        let topic = if variants.len() > 1 { format!("{}.", variant.variant.phrase) } else { String::new() };
        if findings.is_empty() {
            page.paragraph(
                &topic,
                "All the open ground was entered, and every unit, weapon and modifier played a part.",
            );
        }
        for (number, finding) in findings.iter().enumerate() {
            page.paragraph(if number == 0 { &topic } else { "" }, finding);
        }
    }
}

fn unentered(variant: &VariantResults) -> Scene {
    let table = &variant.variant.table;
    let mut overlay = Overlay::default();
    overlay.add(NEVER_ENTERED, variant.unused.cells.iter().copied());
    Scene { overlay: Arc::new(overlay), ..Scene::bare(table.clone(), style_for(table)) }
}
