//! The figures of a player aid: how a move is counted, and the cells that each weapon reaches.

use crate::draw::{Diagram, Drawing, Ink, Overlay, Path, Pen, Shading, Wash, palette};
use crate::error::Result;
use crate::game::Table;
use crate::game::narration::weapons::reach;
use crate::geometry::{Bearing, Bounds};
use crate::rules::{Cost, Ground, Ranges, Rules, Sight, SightGeometry, Survey};
use crate::scenario::Weapon;
use std::sync::Arc;

const MOST_WEAPONS: usize = 12;
const LONGEST_DRAWN: Cost = Cost::whole(14);

/// The cost of each cell near a unit on open ground, in the unit square. `None` where that cannot be counted out.
pub fn counting_diagram(table: &Table, ink: Ink) -> Option<Drawing> {
    let board = &table.layout().board;
    let allowances = table.allowances_in_use().into_iter();
    let points = allowances.filter(|&points| points <= Cost::whole(5)).max().unwrap_or(Cost::whole(4));
    let survey = Survey::new(board, board.middle(), table.movement_rule(None), points).ok()?;
    let diagram = Diagram {
        survey: &survey,
        bands: &[],
        shading: if ink == Ink::Color { Shading::Bands } else { Shading::Bands.saving_ink() },
        against: None,
        extent: Diagram::extent_of([&survey]),
    };
    Some(diagram.costs_only())
}

/// The first few that differ.
pub fn weapons_to_draw(table: &Table) -> Vec<&Weapon> {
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
    distinct
}

/// A weapon that names a combat is described in full under Combat.
pub fn caption(weapon: &Weapon) -> String {
    if weapon.combat.is_some() {
        return reach(weapon);
    }
    let bands = weapon.bands.iter().filter_map(|band| Some(format!(", {}+ within {}", band.hits_on?, band.range)));
    format!("{}, hits on {}+{}", reach(weapon), weapon.hits_on, bands.collect::<String>())
}

/// Drawn for a unit that faces up.
pub fn arc_on_open_ground(table: &Table, weapon: &Weapon, ink: Ink) -> Result<(Drawing, Bounds)> {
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
