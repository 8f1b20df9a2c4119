//! A scenario's units as counters to cut out.

use super::tiles::{Design, TileSheets};
use crate::color::Color;
use crate::draw::{self, Drawing, Ink, Path, Pen, Text, palette};
use crate::error::Result;
use crate::game::Table;
use crate::geometry::{Length, Point, Transform, point};
use crate::print::error::PrintError;
use crate::print::packing::tile::path_of;
use crate::print::{SheetOptions, Sizing, TileLayout, TileShape};
use crate::rules::{Cost, Size, UnitId};
use crate::scenario::{Filter, Roll, Scenario, Weapon};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backs {
    /// Fronts only.
    #[default]
    None,
    /// Each back is joined to its front, to fold and glue.
    Fold,
    /// The backs are on the other side of the page.
    Duplex,
}

/// A square that sits easily in a cell, and is still large enough to read.
pub fn usual_counter_size(table: &Table) -> Length {
    Length::from_mm((0.75 * table.board().largest_base().mm()).clamp(12.0, 30.0).round())
}

/// The units on the board that the filter matches, side by side.
fn chosen_units(table: &Table, only: Option<&Filter>) -> Result<Vec<UnitId>> {
    let mut units: Vec<UnitId> = table.deployed().units_on_board().collect();
    if units.is_empty() {
        return Err(PrintError::NoUnits.into());
    }
    if let Some(filter) = only {
        table.scenario().check_filter(filter)?;
        units.retain(|&unit| filter.matches(table.stats(unit)));
        if units.is_empty() {
            return Err(PrintError::NoUnitMatches { names: filter.0.clone() }.into());
        }
    }
    units.sort_by_key(|&unit| table.side_of(unit));
    Ok(units)
}

pub fn counters(
    table: &Table,
    only: Option<&Filter>,
    size: Length,
    backs: Backs,
    ink: Ink,
    copies: usize,
    options: SheetOptions,
) -> Result<TileSheets> {
    let units = chosen_units(table, only)?;
    let side = size.mm();
    let layout = TileLayout::new(
        TileShape::Rect,
        Sizing::Size(point(side, if backs == Backs::Fold { 2.0 * side } else { side })),
        options,
    )?;
    let design = |&unit: &UnitId| {
        let color = draw::side_color(table, table.side_of(unit), ink);
        let front = front(table, unit, palette::on(color));
        let back = back(table, unit, palette::on(color));
        let mut own = Drawing(vec![draw::Item::Fill(path_of(layout.inked()), color)]);
        let mut reverse = own.clone();
        if backs == Backs::Fold {
            own.place(front, Transform::new(side, 0.0, point(0.0, side / 2.0)));
            own.place(back, Transform::new(side, 180.0, point(0.0, -side / 2.0)));
            own.stroke(
                Path::made(|fold| fold.dashes(point(-side / 2.0, 0.0), point(side / 2.0, 0.0), 0.06 * side)),
                Pen::new(palette::on(color), 0.15),
            );
        } else {
            own.place(front, Transform::new(side, 0.0, Point::ZERO));
            reverse.place(back, Transform::new(side, 0.0, Point::ZERO));
        }
        if options.cut_lines && color.is_dark() {
            own.stroke(path_of(layout.tile), Pen::new(Color::WHITE, 0.5));
        }
        Design { front: own, back: (backs == Backs::Duplex).then_some(reverse), cut: None }
    };
    let designs = units.iter().map(design).collect();
    TileSheets::new(table.name(), layout, designs, copies, units.len().saturating_mul(copies))
}

fn facing_mark(ink: Color) -> Drawing {
    Drawing(vec![draw::Item::Fill(Path::made(|path| path.arrowhead(point(0.0, -0.47), point(0.0, -1.0), 0.1)), ink)])
}

/// In the unit square about the origin: name, symbol, and strength, range and allowance.
fn front(table: &Table, id: UnitId, ink: Color) -> Drawing {
    let unit = table.unit(id);
    let mut drawing = facing_mark(ink);
    drawing.text(Text::new(&unit.name, point(0.0, -0.27), 0.135, ink).within(0.9));
    match table.stats(id).symbol() {
        Some(symbol) => drawing.place(draw::unit_symbol(symbol, ink), Transform::new(0.23, 0.0, point(0.0, 0.02))),
        None => drawing.text(Text::new(draw::initials(&unit.name), point(0.0, 0.02), 0.3, ink).bold().within(0.8)),
    }
    drawing.append(limits(table, id, ink));
    let ranges = table.stats(id).weapons().iter().map(|weapon| if weapon.melee { Cost::ONE } else { weapon.range });
    let range = ranges.max().unwrap_or_default();
    drawing.text(
        Text::new(
            format!("{}-{range}-{}", table.piece(id).strength, table.piece(id).allowance),
            point(0.0, 0.34),
            0.2,
            ink,
        )
        .bold()
        .within(0.9),
    );
    drawing
}

/// To each side of the symbol: an unusual size, and a minimum move.
fn limits(table: &Table, id: UnitId, ink: Color) -> Drawing {
    let stats = table.stats(id);
    let size = (stats.size() != Size::USUAL).then_some(stats.size().0);
    let min_move = stats.min_move().or(table.scenario().rules.min_move).filter(|&steps| steps > 0);
    let mut drawing = Drawing::default();
    for (x, word, value) in [(-0.365, "size", size), (0.365, "min", min_move)] {
        if let Some(value) = value {
            drawing.text(Text::new(word, point(x, -0.06), 0.095, ink));
            drawing.text(Text::new(value.to_string(), point(x, 0.07), 0.15, ink).bold().within(0.2));
        }
    }
    drawing
}

/// Its side, its kind and its weapons.
fn back(table: &Table, id: UnitId, ink: Color) -> Drawing {
    let unit = table.unit(id);
    let mut drawing = facing_mark(ink);
    let kind = table.stats(id).kind.map_or("", |kind| &kind.name);
    drawing.text(Text::new(format!("{} {kind}", unit.side).trim(), point(0.0, -0.27), 0.12, ink).within(0.9));
    let weapons = table.stats(id).weapons();
    let pitch = 0.6 / weapons.len().clamp(2, 4) as f64;
    for (n, weapon) in weapons.iter().take(4).enumerate() {
        let top = -0.17 + pitch * n as f64;
        drawing.text(Text::new(&weapon.name, point(0.0, top + 0.3 * pitch), 0.4 * pitch, ink).bold().within(0.9));
        drawing.text(
            Text::new(in_brief(table.scenario(), weapon), point(0.0, top + 0.75 * pitch), 0.38 * pitch, ink)
                .within(0.9),
        );
    }
    drawing
}

/// "3d 5+ r4 90°", or what its combat has in place of the dice and the score.
fn in_brief(scenario: &Scenario, weapon: &Weapon) -> String {
    let power = match (scenario.combat_of(weapon).map(|combat| &combat.roll), weapon.attack) {
        (None | Some(Roll::Pool { .. }), _) => {
            format!("{}d{} {}+", weapon.dice, if weapon.per_strength { "/str" } else { "" }, weapon.hits_on)
        }
        (Some(Roll::Total { dice }), _) => dice.to_string(),
        (_, Some(attack)) => format!("att {attack}"),
        (_, None) => "att str".to_owned(),
    };
    let reach = if weapon.melee { "melee".to_owned() } else { format!("r{}", weapon.range) };
    format!("{power} {reach} {}", weapon.arc)
}
