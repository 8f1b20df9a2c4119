//! An overlay as a scene shows it. An atlas may be dark, blue or busy anywhere, so there every line and number has a pale
//! edge, and no outline is drawn down a river.

use super::wash::Wash;
use crate::color::Color;
use crate::draw::sides::sides_where;
use crate::draw::{Drawing, Ink, Item, Path, Pen, Scene, palette};
use crate::geometry::Transform;
use crate::grid::CellId;

const CASING: Color = Color::WHITE.with_opacity(0.85);
/// What is hidden is darker than pale ground, and paler than the night.
const SHADE: Color = Color::hex(0x40_4152).with_opacity(0.4);
/// Hatching is more open, since the ground has a pattern of its own.
const HATCH_SCALE: f64 = 1.5;

impl Scene {
    fn needs_casings(&self) -> bool {
        self.is_atlas() && self.style.ink == Ink::Color
    }

    /// The tints and marks, which go under the grid.
    pub fn overlay_washes(&self, cells: &[CellId]) -> Drawing {
        let board = self.table.board();
        if !self.needs_casings() {
            return self.overlay.washes(board, cells);
        }
        let mut tints = Drawing::default();
        let mut marks = Drawing::default();
        for (wash, area, own_marks) in self.overlay.wash_shapes(board, cells, HATCH_SCALE) {
            tints.fill(area, self.wash_fill(wash));
            let pen = wash.mark_pen(board.mark_width());
            marks.stroke(own_marks.clone(), Pen::new(CASING.with_opacity(0.45), pen.width + 0.02 * board.mark_width()));
            marks.stroke(own_marks, Pen { color: wash.color.with_opacity(0.85), ..pen });
        }
        tints.append(marks);
        tints
    }

    pub fn wash_fill(&self, wash: &Wash) -> Color {
        match wash.color {
            _ if !self.needs_casings() => wash.fill(),
            palette::INK if *wash == Wash::HIDDEN => SHADE,
            // Or it would be lost on the sea, and taken for a lake on land.
            palette::REACH => wash.fill().mixed(Color::WHITE, 0.35).with_opacity(0.7 * wash.tint),
            // The arc's marks say enough, and orange turns the sea to mud.
            palette::FIRE => wash.fill().with_opacity(0.3 * wash.tint),
            _ => wash.fill(),
        }
    }

    /// The edge of each lit region, and the facings that each cell can end with.
    pub fn overlay_outlines(&self, cells: &[CellId]) -> Drawing {
        let board = self.table.board();
        if !self.needs_casings() {
            return self.overlay.outlines(board, cells);
        }
        let width = board.mark_width();
        let mut casings = Drawing::default();
        let mut lines = Drawing::default();
        for (wash, lit) in self.overlay.layers.iter().filter(|(wash, _)| wash.is_outlined) {
            let edge = sides_where(board, cells, |cell, beyond| {
                lit.contains(&cell) && beyond.is_none_or(|other| !lit.contains(&other) && !self.is_river(cell, other))
            });
            let pen = wash.outline_pen(width);
            casings.stroke(edge.clone(), Pen::new(Color::WHITE, pen.width + 0.035 * width));
            lines.stroke(edge, pen);
        }
        let arrows = self.overlay.all_facing_arrows(board, cells);
        casings.append(lines);
        casings.stroke(arrows.clone(), Pen::new(CASING, 0.03 * width));
        casings.fill(arrows, palette::REACH_TEXT);
        casings
    }

    fn is_river(&self, one: CellId, other: CellId) -> bool {
        let ground = self.table.ground();
        ground.is_near_line(one) && ground.borders_between(one, other).any(|n| palette::is_water(&ground.borders[n]))
    }

    /// The lines that belong to no one cell.
    pub fn overlay_figures(&self) -> Drawing {
        let mut drawing = Drawing::default();
        if self.needs_casings() {
            let extra = 0.025 * self.table.board().mark_width();
            self.overlay.figures.visit(Transform::IDENTITY, &mut |item, place| {
                if let Item::Stroke(line, pen) = item
                    && pen.color.opacity() == 1.0
                {
                    let casing = Pen::new(CASING, pen.width * place.scale() + extra);
                    drawing.stroke(Path::made(|path| path.append(line, place)), casing);
                }
            });
        }
        drawing.append(self.overlay.figures.clone());
        drawing
    }

    /// What it costs to reach each cell.
    pub fn overlay_numbers(&self, cells: &[CellId]) -> Drawing {
        let mut numbers = self.overlay.numbers(self.table.board(), cells);
        if self.needs_casings() {
            for item in &mut numbers.0 {
                if let Item::Text(number) = item {
                    number.halo = Some(Pen::new(Color::WHITE, 0.2 * number.size));
                }
            }
        }
        numbers
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Overlay, Style};
    use crate::game::Table;
    use crate::rules::UnitId;
    use std::sync::Arc;

    /// The reach is the two western cells of three, which have six outer sides.
    fn sides_outlined(style: &str, border: &str) -> usize {
        let text = format!(
            r#"(board: (tiling: Square, shape: Rect(cols: 3, rows: 1)), style: {style},
            borders: [(name: "{border}", impassable: true, between: [((1, 0), (2, 0))])],
            units: [(name: "A", at: (0, 0), allowance: 5)])"#
        );
        let table = Table::parse(&text).unwrap();
        let overlay = Arc::new(Overlay::of_unit(&table, UnitId(0), None, true, false).unwrap());
        let cells: Vec<CellId> = table.board().cells().collect();
        let outlines = Scene { overlay, ..Scene::bare(table, Style::default()) }.overlay_outlines(&cells);
        let Some(Item::Stroke(edge, _)) = outlines.0.last() else { panic!("{outlines:?}") };
        edge.straights().count()
    }

    #[test]
    fn on_an_atlas_a_reach_leaves_the_river_that_bounds_it_in_view() {
        assert_eq!(sides_outlined("Atlas", "river"), 5);
        assert_eq!([sides_outlined("Atlas", "wall"), sides_outlined("Flat", "river")], [6, 6]);
    }
}
