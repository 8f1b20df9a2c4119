//! The square counters that stand in for discs, which are hard to cut out. Each is in the unit square about the origin.

use super::backs::in_brief;
use crate::color::Color;
use crate::draw::{self, CounterFace, Drawing, Path, Text, palette};
use crate::game::Table;
use crate::geometry::{Transform, point};
use crate::rules::UnitId;

fn facing_mark(ink: Color) -> Drawing {
    Drawing(vec![draw::Item::Fill(Path::made(|path| path.arrowhead(point(0.0, -0.47), point(0.0, -1.0), 0.1)), ink)])
}

/// Name, symbol, and strength, range and allowance. To each side of the symbol: an unusual size, and a minimum move.
pub fn front(face: &CounterFace) -> Drawing {
    let ink = palette::on(face.color);
    let mut drawing = facing_mark(ink);
    drawing.text(Text::new(face.name, point(0.0, -0.27), 0.135, ink).within(0.9));
    match face.symbol {
        Some(symbol) => drawing.place(draw::unit_symbol(symbol, ink), Transform::new(0.23, 0.0, point(0.0, 0.02))),
        None => drawing.text(Text::new(draw::initials(face.name), point(0.0, 0.02), 0.3, ink).bold().within(0.8)),
    }
    for (x, word, value) in [(-0.365, "size", face.size), (0.365, "min", face.min_move)] {
        if let Some(value) = value {
            drawing.text(Text::new(word, point(x, -0.06), 0.095, ink));
            drawing.text(Text::new(value.to_string(), point(x, 0.07), 0.15, ink).bold().within(0.2));
        }
    }
    let values = format!("{}-{}-{}", face.strength, face.range, face.allowance);
    drawing.text(Text::new(values, point(0.0, 0.34), 0.2, ink).bold().within(0.9));
    drawing
}

/// Its side, its kind and its weapons.
pub fn back(table: &Table, id: UnitId, ink: Color) -> Drawing {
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
