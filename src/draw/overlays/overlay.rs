//! Answers drawn over a board: lit cells, their costs, routes and arcs.

use super::wash::Wash;
use crate::color::Color;
use crate::draw::sides::sides_where;
use crate::draw::{Counter, Drawing, Path, Pen, Text, palette};
use crate::error::Result;
use crate::game::Table;
use crate::geometry::{Angle, Bearing, Point, point};
use crate::grid::{Board, CellId};
use crate::rules::{ArcCell, Cost, FireArc, Reach, Route, UnitId};
use crate::scenario::Weapon;
use rustc_hash::{FxHashMap, FxHashSet};

const MOST_FACINGS_SHOWN: usize = 72;
const MOST_STEPS_NUMBERED: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Overlay {
    /// Back to front.
    pub layers: Vec<(Wash, FxHashSet<CellId>)>,
    pub costs: FxHashMap<CellId, Cost>,
    pub facings: FxHashMap<CellId, Vec<Bearing>>,
    /// Lines that belong to no one cell.
    pub figures: Drawing,
}

impl Overlay {
    /// A unit's reach, its facings and the arcs of its weapons.
    pub fn of_unit(table: &Table, unit: UnitId, rule: Option<&str>, with_reach: bool, with_arcs: bool) -> Result<Self> {
        let subject = table.subject_of(unit);
        let mut overlay = Self::default();
        if with_reach {
            overlay.add_reach(
                &table.mover_for(subject, rule)?.reach(subject.cell, table.piece(unit).allowance)?,
                subject.cell,
            );
        }
        if with_arcs {
            for weapon in table.stats(unit).weapons() {
                overlay.add_weapon(table, unit, weapon)?;
            }
        }
        if let Some(counter) = Counter::all(table).iter().find(|counter| counter.unit() == unit) {
            overlay.figures.append(counter.rose());
        }
        Ok(overlay)
    }

    pub fn add(&mut self, wash: Wash, cells: impl IntoIterator<Item = CellId>) {
        match self.layers.iter_mut().find(|(known, _)| *known == wash) {
            Some((_, lit)) => lit.extend(cells),
            None => {
                let lit = FxHashSet::from_iter(cells);
                if !lit.is_empty() {
                    self.layers.push((wash, lit));
                }
            }
        }
    }

    pub fn add_reach(&mut self, reach: &Reach, start: CellId) {
        self.costs = reach.cells().filter(|&(cell, _)| cell != start).collect();
        self.facings = reach.facings_by_cell();
        self.add(Wash::REACH, self.costs.keys().copied().chain([start]).collect::<Vec<_>>());
    }

    pub fn add_weapon(&mut self, table: &Table, unit: UnitId, weapon: &Weapon) -> Result<()> {
        let board = table.board();
        let piece = table.piece(unit);
        let cells = table.weapon_cells(weapon, piece.cell, piece.facing)?;
        self.add_arc(board, piece.cell, &table.weapon_arc(weapon, piece.facing), &cells);
        for band in &weapon.bands {
            self.add_band(board, &cells, band.range);
        }
        Ok(())
    }

    pub fn add_arc(&mut self, board: &Board, from: CellId, arc: &FireArc, cells: &[ArcCell]) {
        let those =
            |is_meant: fn(&ArcCell) -> bool| cells.iter().filter(move |found| is_meant(found)).map(|found| found.cell);
        self.add(Wash::IN_VIEW, those(|found| found.visible));
        self.add(Wash::HIDDEN, those(|found| !found.visible));
        self.add(Wash::BOUNDARY, those(|found| found.boundary));
        self.add(Wash::ARC, those(|_| true));
        if !arc.width.is(Angle::FULL) {
            self.add_arc_sides(board, from, arc, cells);
        }
    }

    fn add_arc_sides(&mut self, board: &Board, from: CellId, arc: &FireArc, cells: &[ArcCell]) {
        let center = board.center(from);
        let mut sides = Path::default();
        for turn in [-0.5, 0.5] {
            let along = board.direction(arc.facing.turned(Angle::new(turn * arc.width.degrees())));
            let is_near = |at: &Point| along.cross(*at).abs() < 0.7 * board.mark_width();
            let length = cells
                .iter()
                .map(|found| board.center(found.cell) - center)
                .filter(is_near)
                .map(|at| at.dot(along))
                .fold(0.0, f64::max);
            sides.dashes(center, center + along * length, 0.1 * board.mark_width());
        }
        self.figures.stroke(sides, Pen::new(palette::FIRE.mixed(Color::BLACK, 0.25), 0.025 * board.mark_width()));
    }

    /// Outlines the part of an arc that is within one range band.
    fn add_band(&mut self, board: &Board, cells: &[ArcCell], range: Cost) {
        let within: Vec<CellId> = cells.iter().filter(|found| found.range <= range).map(|found| found.cell).collect();
        let (band, arc): (FxHashSet<CellId>, FxHashSet<CellId>) =
            (within.iter().copied().collect(), cells.iter().map(|found| found.cell).collect());
        let edge = sides_where(board, &within, |_, beyond| {
            beyond.is_some_and(|other| arc.contains(&other) && !band.contains(&other))
        });
        self.figures.stroke(edge, Pen::new(palette::FIRE.mixed(Color::BLACK, 0.35), 0.04 * board.mark_width()));
    }

    /// The tints and marks, which go under the grid.
    pub fn washes(&self, board: &Board, cells: &[CellId]) -> Drawing {
        let mut drawing = Drawing::default();
        for (wash, area, marks) in self.wash_shapes(board, cells, 1.0) {
            drawing.fill(area, wash.fill());
            drawing.stroke(marks, wash.mark_pen(board.mark_width()));
        }
        drawing
    }

    /// Each wash, with what it tints and its marks.
    pub(super) fn wash_shapes(
        &self,
        board: &Board,
        cells: &[CellId],
        hatch_scale: f64,
    ) -> impl Iterator<Item = (&Wash, Path, Path)> {
        self.layers.iter().map(move |(wash, lit)| {
            let mut area = Path::default();
            let mut marks = Path::default();
            for &cell in cells.iter().filter(|cell| lit.contains(cell)) {
                let outline = board.outline(cell);
                // Orange over blue makes mud, so a cell in reach keeps its blue and takes only the arc's mark.
                if wash.color != palette::FIRE || !self.costs.contains_key(&cell) {
                    area.polygon(&outline);
                }
                wash.add_mark(&mut marks, &outline, board.seat(cell), hatch_scale * board.mark_width());
            }
            (wash, area, marks)
        })
    }

    /// The edge of each lit region, and the facings that each cell can end with.
    pub fn outlines(&self, board: &Board, cells: &[CellId]) -> Drawing {
        let mut drawing = Drawing::default();
        for (wash, lit) in self.layers.iter().filter(|(wash, _)| wash.is_outlined) {
            let edge = sides_where(board, cells, |cell, beyond| {
                lit.contains(&cell) && beyond.is_none_or(|other| !lit.contains(&other))
            });
            drawing.stroke(edge, wash.outline_pen(board.mark_width()));
        }
        drawing.fill(self.all_facing_arrows(board, cells), palette::REACH_TEXT);
        drawing
    }

    pub(super) fn all_facing_arrows(&self, board: &Board, cells: &[CellId]) -> Path {
        let mut heads = Path::default();
        for cell in cells.iter().filter(|cell| self.costs.contains_key(cell)) {
            let Some(facings) = self.facings.get(cell) else { continue };
            heads.0.extend(Self::facing_arrows(board, *cell, facings).0);
        }
        heads
    }

    /// An arrowhead at the edge of a cell for each way that a move can end facing.
    pub fn facing_arrows(board: &Board, cell: CellId, facings: &[Bearing]) -> Path {
        let (seat, room) = board.seat(cell);
        let mut heads = Path::default();
        for &facing in facings.iter().take(MOST_FACINGS_SHOWN) {
            let ahead = board.direction(facing);
            heads.arrowhead(seat + ahead * (0.93 * room), ahead, 0.24 * room);
        }
        heads
    }

    pub fn numbers(&self, board: &Board, cells: &[CellId]) -> Drawing {
        let mut drawing = Drawing::default();
        for (cell, cost) in cells.iter().filter_map(|cell| Some((*cell, self.costs.get(cell)?))) {
            let (seat, room) = board.seat(cell);
            let room = room.min(0.45 * board.mark_width());
            drawing.text(
                Text::new(cost.to_string(), seat + point(0.0, 0.04 * room), 0.66 * room, palette::REACH_TEXT)
                    .bold()
                    .within(1.5 * room),
            );
        }
        drawing
    }

    /// From the rim of an attacker to that of its target.
    pub fn attack_arrow(board: &Board, from: CellId, to: CellId) -> Drawing {
        let (start, start_room) = board.seat(from);
        let (end, end_room) = board.seat(to);
        let along = (end - start).unit();
        let tip = end - along * (0.7 * end_room);
        let shaft = Path::of_line(&[start + along * start_room, tip - along * (0.2 * end_room)]);
        let mut drawing = Drawing::default();
        let head = Path::made(|path| path.arrowhead(tip, along, 0.28 * board.mark_width()));
        drawing.stroke(shaft.clone(), Pen::new(Color::WHITE, 0.12 * board.mark_width()));
        drawing.stroke(head.clone(), Pen::new(Color::WHITE, 0.05 * board.mark_width()));
        drawing.stroke(shaft, Pen::new(palette::THREAT, 0.07 * board.mark_width()));
        drawing.fill(head, palette::THREAT);
        drawing
    }

    /// A route, with the running total at each step.
    pub fn route(board: &Board, route: &Route, color: Color) -> Drawing {
        let width = board.mark_width();
        let mut drawing = Drawing::default();
        let mut seats: Vec<Point> = route.steps().iter().map(|step| board.seat(step.cell).0).collect();
        // The line starts at the rim of the counter.
        if let [start, next, ..] = &mut seats[..] {
            *start = *start + (*next - *start).unit() * board.seat(route.steps()[0].cell).1.min(0.45 * width);
        }
        drawing.stroke(Path::of_line(&seats), Pen::new(Color::WHITE, 0.13 * width));
        drawing.stroke(Path::of_line(&seats), Pen::new(color, 0.07 * width));
        // A very long route is numbered only near its end, where the pointer is.
        for (step, &seat) in route.steps().iter().zip(&seats).skip(1).rev().take(MOST_STEPS_NUMBERED) {
            let radius = 0.62 * board.seat(step.cell).1.min(0.45 * width);
            drawing.shape(Path::of_circle(seat, radius), color, Pen::new(Color::WHITE, 0.03 * width));
            drawing.text(
                Text::new(step.total.to_string(), seat, 1.15 * radius, Color::WHITE).bold().within(1.75 * radius),
            );
        }
        drawing
    }
}
