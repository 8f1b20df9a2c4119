//! The parts of the report, in order.

use super::{course, heat, method, set_up, units, unused, wins};
use crate::draw::{Item, Text, missing_glyph_warning, palette};
use crate::error::Result;
use crate::geometry::{Length, Transform, point};
use crate::names::listed;
use crate::playtest::Results;
use crate::print::documents::column::{Column, WIDTH};
use crate::print::{Pages, Paper};

const MARGIN: Length = Length::from_mm(14.0);
/// Every variant has its win rates. Only so many have charts and maps of their own, which take a page or more.
const MOST_DETAILED: usize = 12;
/// Of a longer answer, only the first sentence is in large type.
const MOST_STATEMENTS: usize = 5;

/// Of the games played so far.
pub fn playtest_report(results: &Results, paper: Paper) -> Result<Pages> {
    let paper = paper.sheet()?;
    let title = title(results);
    let mut page = Column::default();
    page.drawing.text(Text::new("PLAY-TEST REPORT", point(0.0, 1.6), 3.2, palette::MUTED).bold().left());
    page.drawing.text(Text::new(&title, point(0.0, 9.5), 8.5, palette::INK).bold().left().within(WIDTH));
    page.y = 19.0;
    answer(&mut page, results);
    if results.games > 0 {
        findings(&mut page, results);
    }
    method::how_it_was_played(&mut page, results);

    let mut texts = Vec::new();
    page.drawing.visit(Transform::IDENTITY, &mut |item, _| {
        if let Item::Text(text) = item {
            texts.push(text.text.clone());
        }
    });
    let mut pages = page.into_numbered_pages(&format!("Play-test of {title}"), paper, MARGIN)?;
    pages.warnings.extend(missing_glyph_warning(texts.iter().map(String::as_str)));
    Ok(pages)
}

fn title(results: &Results) -> String {
    let names = results.variants.iter().map(|one| one.variant.table.name()).filter(|name| !name.is_empty());
    listed(names, "and").unwrap_or_else(|| "Untitled".to_owned())
}

fn answer(page: &mut Column, results: &Results) {
    let answer = results.answer();
    for (number, sentence) in answer.headline.iter().enumerate() {
        if number == 0 || answer.headline.len() <= MOST_STATEMENTS {
            page.statement(sentence);
        } else {
            page.paragraph("", sentence);
        }
    }
    page.y += 1.5;
    for sentence in &answer.remarks {
        page.paragraph("", sentence);
    }
}

fn findings(page: &mut Column, results: &Results) {
    let detailed = &results.variants[..results.variants.len().min(MOST_DETAILED)];
    wins::who_wins(page, results);
    wins::what_changes(page, results);
    if detailed.len() < results.variants.len() {
        page.paragraph("", &format!("The charts and maps that follow are of the first {MOST_DETAILED} variants."));
    }
    set_up::the_game(page, detailed);
    course::how_games_go(page, detailed, results.games);
    units::survival_and_worth(page, detailed);
    heat::on_the_board(page, detailed, results.games);
    unused::never_used(page, detailed);
}
