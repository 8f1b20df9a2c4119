//! The player aid: how to play, count and fight, what the ground does, and the types of unit, from the live rules.

use super::aid_figures::{arc_on_open_ground, caption, counting_diagram, weapons_to_draw};
use super::column::{Column, TEXT, WIDTH};
use super::rules_of_play::{combat, turns_and_victory};
use super::rules_text::rules_in_words;
use super::sheet::briefing::Briefing;
use super::unit_types::{sailing_tables, unit_types};
use crate::draw::{Ink, Scene, Text, palette};
use crate::error::Result;
use crate::game::Table;
use crate::geometry::{Bounds, Length, Transform, point};
use crate::print::typeset::theme::Theme;
use crate::print::{Pages, Paper};

pub fn player_aid(scene: &Scene, paper: Paper, margin: Length) -> Result<Pages> {
    let table = &scene.table;
    let paper = paper.sheet()?;
    let mut page = Column::in_theme(scene.is_atlas().then(|| Theme::of(scene.style.ink)));
    let title = if table.name().is_empty() { "Player aid" } else { table.name() };
    page.drawing
        .text(Text::new(title, point(0.0, 4.0), 7.0, palette::INK).face(page.face()).bold().left().within(WIDTH));
    page.y = 10.0;
    page.paragraph("", &Briefing::of(&table.scenario().description).as_one_paragraph());

    turns_and_victory(&mut page, table);
    moving(&mut page, table, scene.style.ink)?;

    page.heading("Ground");
    let (legend, height) = scene.draw_entries(&scene.legend_of_rules(), WIDTH, 8.0);
    page.drawing.place(legend, Transform::moving(point(0.0, page.y)));
    page.y += height;
    unit_types(&mut page, table);
    sailing_tables(&mut page, table);
    combat(&mut page, table);
    weapons(&mut page, table, scene.style.ink)?;
    page.into_pages(table.name(), paper, margin)
}

fn moving(page: &mut Column, table: &Table, ink: Ink) -> Result<()> {
    page.heading("Rules");
    if let Some(diagram) = counting_diagram(table, ink) {
        page.drawing.place(diagram, Transform::new(72.0, 0.0, point(0.0, page.y)));
        page.make_room(point(78.0, 73.0));
    }
    for (topic, words) in rules_in_words(table)? {
        page.paragraph(topic, &words);
    }
    Ok(())
}

fn weapons(page: &mut Column, table: &Table, ink: Ink) -> Result<()> {
    let distinct = weapons_to_draw(table);
    if !distinct.is_empty() {
        page.heading("Arcs, with the range to each cell (hatched: exactly on the arc's side)");
    }
    let width = WIDTH / if distinct.len() > 8 { 6.0 } else { 4.0 };
    for line in distinct.chunks((WIDTH / width).round() as usize) {
        for (n, weapon) in line.iter().enumerate() {
            let middle = width * (n as f64 + 0.5);
            let frame = Bounds::sized(point(width * n as f64 + 3.0, page.y + 8.5), point(width - 6.0, 0.72 * width));
            page.drawing.text(
                Text::new(&weapon.name, point(middle, page.y + 1.5), TEXT, palette::INK)
                    .face(page.face())
                    .bold()
                    .within(width - 2.0),
            );
            page.drawing.text(
                Text::new(caption(weapon), point(middle, page.y + 5.5), 2.7, palette::MUTED)
                    .face(page.face())
                    .within(width - 2.0),
            );
            let (arc, bounds) = arc_on_open_ground(table, weapon, ink)?;
            page.drawing.place(arc, bounds.fitted_into(frame));
        }
        page.y += 0.72 * width + 11.0;
        page.allow_break();
    }
    Ok(())
}
