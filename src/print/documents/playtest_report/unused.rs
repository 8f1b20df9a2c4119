//! What played no part in any game.

use super::boards::{can_be_drawn, figure, panel_row, scene_panel, style_for};
use super::layout::{heading, panel_width};
use crate::draw::{Overlay, Scene, Wash, palette};
use crate::geometry::point;
use crate::playtest::VariantResults;
use crate::print::documents::column::Column;
use std::sync::Arc;

/// Unlike the window's colour, it survives a photocopier.
const HATCHED: Wash = Wash { color: palette::INK, tint: 0.3, mark: Wash::THREAT.mark, ..Wash::NEVER_ENTERED };
const KEY: &str = "The hatched ground is open to some unit, but none stopped in it or crossed it in any game.";
const ALL_USED: &str = "All the open ground was entered, and every unit, weapon and modifier played a part.";
const TALLEST: f64 = 60.0;

pub fn never_used(page: &mut Column, variants: &[VariantResults]) {
    heading(page, "Never entered, never used");
    match variants {
        [only] => beside_its_map(page, only),
        _ => under_their_maps(page, variants),
    }
}

fn beside_its_map(page: &mut Column, variant: &VariantResults) {
    let map = unentered(variant);
    if let Some(map) = &map {
        figure(page, map, point(panel_width(2), TALLEST));
    }
    for finding in findings(variant) {
        page.paragraph("", &finding);
    }
    if map.is_some() {
        page.paragraph("", KEY);
    }
    page.pass_figure();
}

fn under_their_maps(page: &mut Column, variants: &[VariantResults]) {
    let maps: Vec<(&str, Scene)> =
        variants.iter().filter_map(|one| Some((&one.variant.name[..], unentered(one)?))).collect();
    let columns = if matches!(maps.len(), 1 | 2 | 4) { 2 } else { 3 };
    let room = point(panel_width(columns), TALLEST);
    for (number, row) in maps.chunks(columns).enumerate() {
        if number > 0 {
            page.allow_break();
        }
        panel_row(page, row.iter().map(|(name, map)| scene_panel(name, map, room)).collect(), room.x);
    }
    if !maps.is_empty() {
        page.caption(KEY);
    }
    for variant in variants {
        page.paragraph(&format!("{}.", variant.variant.phrase), &findings(variant).join(" "));
    }
}

fn findings(variant: &VariantResults) -> Vec<String> {
    let findings = variant.unused_in_words();
    if findings.is_empty() { vec![ALL_USED.to_owned()] } else { findings }
}

fn unentered(variant: &VariantResults) -> Option<Scene> {
    let table = &variant.variant.table;
    if variant.unused.cells.is_empty() || !can_be_drawn(table) {
        return None;
    }
    let mut overlay = Overlay::default();
    overlay.add(HATCHED, variant.unused.cells.iter().copied());
    Some(Scene { overlay: Arc::new(overlay), ..Scene::bare(table.clone(), style_for(table)) })
}
