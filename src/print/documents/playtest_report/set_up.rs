//! The game, for a reader who has not seen it.

use super::boards::{can_be_drawn, figure, style_for};
use super::layout::heading;
use crate::draw::{Scene, Style};
use crate::game::narration::goals;
use crate::geometry::{Point, point};
use crate::playtest::VariantResults;
use crate::print::documents::column::{Column, WIDTH};
use crate::print::documents::sheet::briefing::Briefing;
use crate::scenario::Victory;

const ROOM: Point = point(105.0, 70.0);
const MOST_GOALS: usize = 8;
/// A longer legend belongs on a player aid.
const LONGEST_LEGEND: usize = 20;

/// That of the first variant.
pub fn the_game(page: &mut Column, variants: &[VariantResults]) {
    let Some(first) = variants.first() else { return };
    let table = first.variant.table.deployed();
    let scene = Scene::bare(table.clone(), Style { units: true, ..style_for(&table) });
    let title = if variants.len() > 1 { format!("The game: {}", first.variant.name) } else { "The game".to_owned() };
    heading(page, &title);
    if can_be_drawn(&table) {
        figure(page, &scene, ROOM);
    }
    page.paragraph("", &Briefing::of(&table.scenario().description).as_one_paragraph());
    if let Some(victory) = &table.scenario().victory {
        how_to_win(page, victory);
    }
    page.pass_figure();
    if can_be_drawn(&table) && (2..=LONGEST_LEGEND).contains(&scene.legend().len()) {
        let (legend, height) = scene.draw_legend(WIDTH, 6.2);
        page.block(legend, height);
    }
}

fn how_to_win(page: &mut Column, victory: &Victory) {
    for goal in victory.goals.iter().take(MOST_GOALS) {
        page.paragraph("", &format!("{}.", goals::goal(goal)));
    }
    if victory.goals.len() > MOST_GOALS {
        page.paragraph("", &format!("It has {} goals in all.", victory.goals.len()));
    }
    page.paragraph("", &goals::ending(victory).join(" "));
}
