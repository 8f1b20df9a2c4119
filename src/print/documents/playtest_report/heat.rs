//! Heat maps of where units go and where they fall, and of how each variant differs from the first.

use super::boards::{can_be_drawn, panel, panel_row};
use super::layout::{begin_variant, heading, panel_width};
use crate::draw::{Drawing, HeatMap, HeatScale, Ramp, palette};
use crate::geometry::{Point, Transform, point};
use crate::playtest::{CellTally, VariantResults, grouped};
use crate::print::documents::column::Column;

const TALLEST: f64 = 84.0;
/// For three rows of maps to share a page.
const LOW_ENOUGH_FOR_THREE: f64 = 60.0;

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

pub fn on_the_board(page: &mut Column, variants: &[VariantResults], games: u64) {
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
        "Orange is more than {}, and purple is less. Small differences may be chance.",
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
    let room = point(panel_width(2), if all.len() > 2 { LOW_ENOUGH_FOR_THREE } else { TALLEST });
    let scales =
        [0, 1].map(|which| HeatScale::new(ramps[which], maps.iter().flat_map(|(_, pair)| pair[which].figures())));
    for (number, (variant, pair)) in maps.iter().enumerate() {
        if number > 0 {
            page.allow_break();
        }
        begin_variant(page, variant, all);
        let panels = (0..2).map(|which| heat_panel(&MEASURES[which], &pair[which], &scales[which], room));
        panel_row(page, panels.collect(), room.x);
    }
}

fn heat_panel(measure: &Measure, map: &HeatMap, scale: &HeatScale, room: Point) -> (Drawing, f64) {
    let picture = map.draw(scale);
    let title = format!("{}: {} per game", measure.title, measure.unit);
    let (mut panel, height) = panel(&title, picture, map.bounds(), room);
    let key = point(1.0, HeatScale::KEY_HEIGHT) * (0.85 * room.x);
    panel.place(scale.key(key.x, palette::INK), Transform::moving(point((room.x - key.x) / 2.0, height + 1.5)));
    (panel, height + 1.5 + key.y)
}
