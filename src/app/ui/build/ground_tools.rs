//! The tools that are swept over the ground: the brushes, the eraser, cells, borders and roads.

use super::border_pen::{runs_along, trace};
use super::tool_choices::{ToolChoices, borders, roads, terrains};
use super::tools::{Stroke, Tool};
use crate::app::ui::controls::Controls;
use crate::edit::Edit;
use crate::game::Table;
use crate::geometry::{Bounds, Point};
use crate::grid::{Board, Cell, CellId};
use crate::rules::{Border, Level, Terrain};

/// The ends of a side of a cell, clockwise; and then that cell and the one beyond.
pub type Side = ((Point, Point), (Cell, Cell));

/// The side of the cell under `at` that is nearest to it.
pub fn nearest_side(board: &Board, at: Point) -> Option<Side> {
    let cell = board.pick(at)?;
    let (ends, beyond) = board
        .sides(cell)
        .min_by(|a, b| at.distance_to_segment(a.0.0, a.0.1).total_cmp(&at.distance_to_segment(b.0.0, b.0.1)))?;
    Some((ends, (board.cell(cell), board.cell(beyond?))))
}

/// The nearest side of the cell under `at` that has a border on it.
pub fn nearest_border(table: &Table, at: Point) -> Option<Side> {
    let board = table.board();
    let cell = board.pick(at)?;
    let built = board.sides(cell).filter_map(|(ends, beyond)| {
        table.ground().borders_between(cell, beyond?).next()?;
        Some((ends, (board.cell(cell), board.cell(beyond?))))
    });
    let distance = |&((a, b), _): &Side| at.distance_to_segment(a, b);
    built.min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

pub fn chosen_border(table: &Table, choices: &ToolChoices) -> Option<Border> {
    borders(table).into_iter().find(|border| border.name == choices.border)
}

/// Each stretch of the borders of this name, from its first cell to its second.
pub fn stretches<'t>(table: &'t Table, name: &'t str) -> impl Iterator<Item = (CellId, CellId)> + 't {
    let board = table.board();
    let pairs =
        table.scenario().borders.iter().filter(move |border| border.name == name).flat_map(|border| &border.between);
    pairs.filter_map(|(from, to)| board.resolve(from).ok().zip(board.resolve(to).ok()))
}

/// The cells within so many of the one at a point, on the board as it is without its holes.
pub fn under_brush(table: &Table, at: Point, radius: u8) -> Vec<CellId> {
    let shape = &table.layout().shape;
    let Some(cell) = shape.pick(at + table.board().origin() - shape.origin()) else { return Vec::new() };
    if radius == 0 {
        return vec![cell];
    }
    let center = shape.center(cell);
    let reach = (f64::from(radius) + 0.25) * shape.cell_width() * 1.07;
    let mut cells = shape.cells_over(Bounds::around(center, reach));
    cells.retain(|&other| shape.center(other).distance(center) < reach);
    cells
}

/// One step of a stroke.
pub struct Sweep<'s, 'a> {
    pub stroke: &'s mut Stroke,
    pub choices: &'s ToolChoices,
    pub rubs_out: bool,
    pub controls: &'s mut Controls<'a>,
}

impl Sweep<'_, '_> {
    pub fn along(&mut self, trail: &[Point]) {
        match self.stroke.tool {
            Tool::Brush => self.paint(trail),
            Tool::Height => self.raise(trail),
            Tool::Eraser => self.erase(trail),
            Tool::Cells => self.add_or_remove_cells(trail),
            _ => {}
        }
    }

    pub fn fill(&mut self, from: Cell) {
        self.send(Edit::Fill(from, self.terrain()));
    }

    /// Rubbing out takes only the sides that the pointer runs along; so does drawing among areas, whose sides are long.
    pub fn follow_borders(&mut self, trail: &[Point], heading: Point) {
        let board = self.controls.table().board();
        let mut pairs = if self.rubs_out || board.is_area_map() {
            self.stroke.pen = None;
            let side_along = |&at: &Point| nearest_side(board, at).filter(|&(ends, _)| runs_along(ends, at, heading));
            let from_the_right =
                |((a, b), (near, far)): Side| if (b - a).dot(heading) > 0.0 { (near, far) } else { (far, near) };
            trail.iter().filter_map(side_along).map(from_the_right).collect()
        } else {
            trace(&mut self.stroke.pen, board, trail, heading)
        };
        pairs.dedup();
        for pair in pairs {
            self.draw_border(pair);
        }
    }

    pub fn draw_border(&mut self, pair: (Cell, Cell)) {
        let table = self.controls.table();
        self.send(Edit::Border(pair, chosen_border(table, self.choices).filter(|_| !self.rubs_out)));
        if self.stroke.pen.is_some() {
            let cells = table.board().at(pair.0).zip(table.board().at(pair.1));
            let was_bare = cells.is_some_and(|(a, b)| table.ground().borders_between(a, b).next().is_none());
            if let Some(spur) = self.stroke.spurs.after(pair, was_bare) {
                self.send(Edit::Border(spur, None));
            }
        }
    }

    /// A new one-way border holds from the cell that was clicked, and one that is there already turns round.
    pub fn click_border(&mut self, (near, far): (Cell, Cell)) {
        let table = self.controls.table();
        let board = table.board();
        let holds_from_near =
            stretches(table, &self.choices.border).any(|(a, b)| (board.cell(a), board.cell(b)) == (near, far));
        let is_one_way = chosen_border(table, self.choices).is_some_and(|border| border.one_way);
        self.draw_border(if is_one_way && holds_from_near { (far, near) } else { (near, far) });
    }

    pub fn toggle_crossing(&mut self, at: Point) {
        let table = self.controls.table();
        // Where there is no river, the edit says so.
        if let Some((_, pair)) = nearest_border(table, at).or_else(|| nearest_side(table.board(), at)) {
            self.send(Edit::ToggleCrossing(pair, self.choices.crossing));
        }
    }

    /// A cell counts only near its middle, so that a road can pass a corner without clipping the cells beside it.
    pub fn extend_road(&mut self, at: Point) {
        let table = self.controls.table();
        let board = table.board();
        let Some(cell) = board.pick(at) else { return };
        let (seat, room) = board.seat(cell);
        if !board.is_area_map() && at.distance(seat) >= 0.9 * room {
            return;
        }
        let Some(before) = self.stroke.anchor.replace(board.cell(cell)).and_then(|before| board.at(before)) else {
            return;
        };
        let touch = |one, other| board.touch(one, other).is_some();
        let steps = if touch(before, cell) {
            vec![(before, cell)]
        } else {
            // A stroke along an edge misses the middle of the cell on either side, and would leave a gap.
            let skipped = board.pick(board.seat(before).0.towards(seat, 0.5));
            let skipped = skipped.filter(|&skipped| before != cell && touch(before, skipped) && touch(skipped, cell));
            skipped.map_or_else(Vec::new, |skipped| vec![(before, skipped), (skipped, cell)])
        };
        for (from, to) in steps {
            let chosen = roads(table).into_iter().find(|road| road.name == self.choices.road);
            self.send(Edit::Road((board.cell(from), board.cell(to)), chosen.filter(|_| !self.rubs_out)));
        }
    }

    fn paint(&mut self, trail: &[Point]) {
        let table = self.controls.table();
        let terrain = self.terrain();
        let cells = self.swept(trail, |id| table.board().has(id) && table.terrain(id) != terrain.name);
        self.send_for(cells, |cells| Edit::Paint(cells, terrain));
    }

    fn raise(&mut self, trail: &[Point]) {
        let table = self.controls.table();
        let level = if self.rubs_out { Level::default() } else { self.choices.level };
        let cells = self.swept(trail, |id| table.board().has(id) && table.ground().level(id) != level);
        self.send_for(cells, |cells| Edit::Raise(cells, level));
    }

    fn add_or_remove_cells(&mut self, trail: &[Point]) {
        let board = self.controls.table().board();
        // Removing an area renumbers the rest, so they go one click at a time.
        let may_remove = !board.is_area_map() || self.stroke.start == self.stroke.last;
        if self.stroke.adds_cells {
            self.send_for(self.swept(trail, |id| !board.has(id)), Edit::AddCells);
        } else if may_remove {
            self.send_for(self.swept(trail, |id| board.has(id)), Edit::RemoveCells);
        }
    }

    fn erase(&mut self, trail: &[Point]) {
        let table = self.controls.table();
        let pairs: Vec<(Cell, Cell)> = trail.iter().filter_map(|&at| border_at(table, at)).collect();
        let is_click_on_a_border = !pairs.is_empty() && trail.len() == 1;
        for pair in pairs {
            self.send(Edit::Border(pair, None));
        }
        if !is_click_on_a_border {
            self.send_for(self.swept(trail, |id| table.board().has(id)), Edit::Erase);
        }
    }

    fn swept(&self, trail: &[Point], is_meant: impl Fn(CellId) -> bool) -> Vec<Cell> {
        let table = self.controls.table();
        let radius = if self.stroke.tool == Tool::Cells { 0 } else { self.choices.brush_radius };
        let mut ids: Vec<CellId> = trail.iter().flat_map(|&at| under_brush(table, at, radius)).collect();
        ids.sort_unstable();
        ids.dedup();
        ids.into_iter().filter(|&id| is_meant(id)).map(|id| table.layout().shape.cell(id)).collect()
    }

    fn terrain(&self) -> Terrain {
        let table = self.controls.table();
        let chosen = terrains(table).into_iter().find(|terrain| terrain.name == self.choices.terrain);
        chosen.filter(|_| !self.rubs_out).unwrap_or_else(|| table.ground().terrains[0].clone())
    }

    fn send_for(&mut self, cells: Vec<Cell>, edit: impl FnOnce(Vec<Cell>) -> Edit) {
        if !cells.is_empty() {
            self.send(edit(cells));
        }
    }

    fn send(&mut self, edit: Edit) {
        self.stroke.send(self.controls, edit);
    }
}

/// The cells on each side of a border that lies under a point.
fn border_at(table: &Table, at: Point) -> Option<(Cell, Cell)> {
    let ((a, b), pair) = nearest_border(table, at)?;
    (at.distance_to_segment(a, b) < 0.15 * table.board().cell_width()).then_some(pair)
}
