//! The player aid: how to play, count and fight, what the ground does, and the types of unit, from the live rules.

use super::column::{Column, TEXT, WIDTH};
use super::rules_of_play::{combat, turns_and_victory};
use super::rules_text::rules_in_words;
use super::unit_types::{sailing_tables, unit_types};
use crate::draw::{Diagram, Drawing, Ink, Overlay, Path, Pen, Scene, Shading, Text, Wash, palette};
use crate::error::Result;
use crate::game::Table;
use crate::game::narration::weapons::reach;
use crate::geometry::{Bearing, Bounds, Length, Transform, point};
use crate::print::{Pages, Paper};
use crate::rules::{Cost, Ground, Ranges, Rules, Sight, SightGeometry, Survey};
use crate::scenario::Weapon;
use std::sync::Arc;

const MOST_WEAPONS: usize = 12;
const LONGEST_DRAWN: Cost = Cost::whole(14);

pub fn player_aid(scene: &Scene, paper: Paper, margin: Length) -> Result<Pages> {
    let table = &scene.table;
    let paper = paper.sheet()?;
    let mut page = Column::default();
    let title = if table.name().is_empty() { "Player aid" } else { table.name() };
    page.drawing.text(Text::new(title, point(0.0, 4.0), 7.0, palette::INK).bold().left().within(WIDTH));
    page.y = 10.0;
    page.paragraph("", &table.scenario().description);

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
    let board = &table.layout().board;
    let rule = table.movement_rule(None);
    let points = table
        .allowances_in_use()
        .into_iter()
        .filter(|&points| points <= Cost::whole(5))
        .max()
        .unwrap_or(Cost::whole(4));
    let top = page.y;
    let survey = Survey::new(board, board.middle(), rule, points).ok();
    if let Some(survey) = &survey {
        let diagram = Diagram {
            survey,
            bands: &[],
            shading: if ink == Ink::Color { Shading::Bands } else { Shading::Bands.saving_ink() },
            against: None,
            extent: Diagram::extent_of([survey]),
        };
        page.drawing.place(diagram.costs_only(), Transform::new(72.0, 0.0, point(0.0, top)));
        page.make_room(point(78.0, 73.0));
    }
    for (topic, words) in rules_in_words(table)? {
        page.paragraph(topic, &words);
    }
    Ok(())
}

fn weapons(page: &mut Column, table: &Table, ink: Ink) -> Result<()> {
    let mut distinct: Vec<&Weapon> = Vec::new();
    for weapon in table.all_weapons() {
        let is_like = |known: &&Weapon| {
            (&known.name, known.arc, known.offset) == (&weapon.name, weapon.arc, weapon.offset)
                && caption(known) == caption(weapon)
        };
        if distinct.len() < MOST_WEAPONS && !distinct.iter().any(is_like) {
            distinct.push(weapon);
        }
    }
    if !distinct.is_empty() {
        page.heading("Arcs, with the range to each cell (hatched: exactly on the arc's side)");
    }
    let width = WIDTH / if distinct.len() > 8 { 6.0 } else { 4.0 };
    for line in distinct.chunks((WIDTH / width).round() as usize) {
        for (n, weapon) in line.iter().enumerate() {
            let middle = width * (n as f64 + 0.5);
            let frame = Bounds::sized(point(width * n as f64 + 3.0, page.y + 8.5), point(width - 6.0, 0.72 * width));
            page.drawing.text(
                Text::new(&weapon.name, point(middle, page.y + 1.5), TEXT, palette::INK).bold().within(width - 2.0),
            );
            page.drawing
                .text(Text::new(caption(weapon), point(middle, page.y + 5.5), 2.7, palette::MUTED).within(width - 2.0));
            let (arc, bounds) = arc_on_open_ground(table, weapon, ink)?;
            page.drawing.place(arc, bounds.fitted_into(frame));
        }
        page.y += 0.72 * width + 11.0;
        page.allow_break();
    }
    Ok(())
}

/// A weapon that names a combat is described in full under Combat.
fn caption(weapon: &Weapon) -> String {
    if weapon.combat.is_some() {
        return reach(weapon);
    }
    let bands = weapon.bands.iter().filter_map(|band| Some(format!(", {}+ within {}", band.hits_on?, band.range)));
    format!("{}, hits on {}+{}", reach(weapon), weapon.hits_on, bands.collect::<String>())
}

/// Drawn for a unit that faces up.
fn arc_on_open_ground(table: &Table, weapon: &Weapon, ink: Ink) -> Result<(Drawing, Bounds)> {
    let real = &table.layout().board;
    let rule = table.range_rule(None)?;
    let arc = crate::rules::FireArc {
        range: weapon.range.min(LONGEST_DRAWN),
        ..table.weapon_arc(weapon, Some(Bearing::default()))
    };
    let reach = if arc.is_melee { 3.0 * real.cell_width() } else { rule.radius(arc.range) * real.frame().scale() };
    let radius = reach.min(30.0 * real.cell_width()) + real.cell_width();
    let board = if real.is_area_map() {
        real.clone()
    } else {
        Arc::new(real.surroundings(Bounds::around(real.center(real.middle()), radius))?)
    };
    let from = board.at_site(real.site(real.middle())).unwrap_or_else(|| board.middle());
    let ground = Ground::open(board.clone());
    let sight =
        Sight { ground: &ground, geometry: &SightGeometry::new(&board), rules: &Rules::default(), screens: &[] };
    let cells = table.arc_cells(&arc, &sight, &Ranges::new(board.clone(), rule.rule().clone())?, from)?;
    let ids: Vec<_> = cells.iter().map(|found| found.cell).chain([from]).collect();

    let mut overlay = Overlay::default();
    overlay.add_arc(&board, from, &arc, &cells);
    if ink != Ink::Color {
        for (wash, _) in &mut overlay.layers {
            *wash = Wash { color: palette::INK, tint: 0.0, ..*wash };
        }
    }
    let mut drawing = overlay.washes(&board, &ids);
    let (seat, room) = board.seat(from);
    let mut grid = Path::default();
    for &cell in &ids {
        grid.polygon(&board.outline(cell));
    }
    drawing.stroke(grid, Pen::new(palette::GRID, 0.025 * board.cell_width()));
    let ahead = board.direction(Bearing::default());
    drawing.fill(Path::made(|path| path.arrowhead(seat + ahead * (0.75 * room), ahead, 1.2 * room)), palette::INK);
    overlay.costs = cells.iter().map(|found| (found.cell, found.range)).collect();
    drawing.append(overlay.numbers(&board, &ids));
    let bounds = Bounds::of(ids.iter().flat_map(|&cell| board.outline(cell)));
    Ok((drawing, bounds.union(Bounds::around(bounds.center(), 1.8 * board.cell_width()))))
}
