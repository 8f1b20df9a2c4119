//! A unit on the board: where its counter lies, which way it faces, and the ring that shows it to be selected.

use super::badge::Marks;
use super::body::Body;
use super::disc::{disc, faces_down};
use super::face::CounterFace;
use super::stack::Stack;
use super::tab::Tab;
use crate::color::Color;
use crate::draw::{Drawing, Ink, Path, Pen, Picture, Text, palette};
use crate::game::Table;
use crate::geometry::{Bearing, Point, Transform, point};
use crate::rules::UnitId;
use crate::scenario::CounterLook;
use std::sync::Arc;

/// Half a square counter's side, where the disc in its place would have a radius of 1.
const HALF_SIDE: f64 = 0.85;

#[derive(Clone, Copy)]
pub struct Counter<'a> {
    table: &'a Table,
    unit: UnitId,
    pub look: CounterLook,
    pub picture: Option<&'a Arc<Picture>>,
    pub center: Point,
    pub radius: f64,
    /// The way that it is drawn facing, which lags behind the unit's while the window turns it.
    pub facing: Option<Bearing>,
    pub marks: Marks,
    /// Whether another unit of its cell lies on top of it.
    pub is_covered: bool,
    tab: Option<Tab>,
    /// The height of the smallest text that a screen can show; `None` on paper.
    pub legible_mm: Option<f64>,
}

impl<'a> Counter<'a> {
    /// Every unit on the board, a cell at a time, and without its picture.
    pub fn all(table: &'a Table) -> Vec<Self> {
        Self::in_look(table, table.scenario().counter_look())
    }

    pub(super) fn in_look(table: &'a Table, look: CounterLook) -> Vec<Self> {
        let mut units: Vec<UnitId> = table.units_on_board().collect();
        units.sort_by_key(|&unit| table.piece(unit).cell);
        let stacks = units.chunk_by(|&a, &b| table.piece(a).cell == table.piece(b).cell).flat_map(|units| {
            let stack = Stack::new(table.board(), table.piece(units[0]).cell, units.len(), look);
            let counter = |(place, &unit)| Self {
                table,
                unit,
                look,
                picture: None,
                center: stack.center(place),
                radius: stack.radius,
                facing: table.piece(unit).facing,
                marks: Marks::default(),
                is_covered: false,
                tab: None,
                legible_mm: None,
            };
            let mut counters: Vec<Self> = units.iter().enumerate().map(counter).collect();
            if stack.is_fanned() {
                Self::put_on_top(&mut counters, units.len() - 1);
            }
            counters
        });
        stacks.collect()
    }

    /// Covers the rest of one cell's counters with that in place `top`. Their tabs go on the side that it leaves free.
    pub fn put_on_top(stack: &mut [Self], top: usize) {
        let covered = stack.len().saturating_sub(1);
        let mut line = 0;
        for (place, counter) in stack.iter_mut().enumerate().rev() {
            counter.is_covered = place != top;
            counter.tab = Tab::new(line, covered, 2 * top < covered).filter(|_| counter.is_covered);
            line += usize::from(counter.is_covered);
        }
    }

    pub fn unit(&self) -> UnitId {
        self.unit
    }

    /// The way that it points on the page.
    pub fn ahead(&self) -> Option<Point> {
        self.facing.map(|facing| self.table.board().direction(facing))
    }

    pub fn draw(&self, ink: Ink) -> Drawing {
        let mut face = CounterFace::of(self.table, self.unit, self.look, ink);
        let mut drawing = Drawing::default();
        if self.look == CounterLook::Discs {
            drawing.place(disc(&face, self.ahead(), self.marks), Transform::new(self.radius, 0.0, self.center));
            return drawing;
        }
        let scale = HALF_SIDE * self.radius;
        face.picture = self.picture;
        face.legible = self.legible_mm.map_or(face.legible, |mm| face.legible.max(mm / scale));
        drawing.place(face.on_board(Body::facing(self.ahead()), self.marks), Transform::new(scale, 0.0, self.center));
        drawing
    }

    /// What it covers, with a little to spare. It is convex.
    pub fn outline(&self) -> Path {
        match self.look {
            CounterLook::Discs => Path::of_circle(self.center, 1.1 * self.radius),
            _ => Body::facing(self.ahead()).outline(1.08 * HALF_SIDE * self.radius, self.center),
        }
    }

    /// A disc's name, below it, or above when it faces down. Any other counter carries its own, or has a tab if it is covered.
    pub fn name_plate(&self) -> Drawing {
        self.name_plate_in(Ink::Color)
    }

    pub fn name_plate_in(&self, ink: Ink) -> Drawing {
        if let Some(tab) = self.tab.filter(|_| self.look != CounterLook::Discs) {
            let face = CounterFace::of(self.table, self.unit, self.look, ink);
            return tab.draw(&face, self.table.board(), self.table.piece(self.unit).cell);
        }
        let mut drawing = Drawing::default();
        if self.look != CounterLook::Discs || self.is_covered {
            return drawing;
        }
        let board = self.table.board();
        let at = self.center + point(0.0, if faces_down(self.ahead()) { -1.3 } else { 1.3 }) * self.radius;
        let room = 0.98 * board.tile(self.table.piece(self.unit).cell).bounds.size().x * board.frame().scale();
        let size = (0.6 * self.radius).min(0.24 * board.mark_width());
        let name = Text::new(&self.table.unit(self.unit).name, at, size, palette::INK);
        drawing.plate(name.within(room), Color::WHITE.with_opacity(0.88));
        drawing
    }

    /// A ring round it, with a tick for each natural facing and a longer one for its own.
    pub fn rose(&self) -> Drawing {
        let board = self.table.board();
        let piece = self.table.piece(self.unit);
        let ring = 1.62 * self.radius;
        let mut drawing = Drawing::default();
        drawing
            .stroke(Path::of_circle(self.center, ring), Pen::new(palette::INK.with_opacity(0.55), 0.26 * self.radius));
        drawing.stroke(Path::of_circle(self.center, ring), Pen::new(palette::SELECTION, 0.17 * self.radius));
        let is_own = |facing: Bearing| piece.facing.is_some_and(|own| own.is(facing));
        for &facing in board.facings(piece.cell) {
            let (color, size) = if is_own(facing) { (palette::INK, 0.22) } else { (Color::WHITE, 0.15) };
            drawing.shape(
                Path::of_circle(self.rose_point(facing), size * self.radius),
                color,
                Pen::new(palette::INK, 0.05 * self.radius),
            );
        }
        drawing
    }

    /// Where the rose marks a facing.
    pub fn rose_point(&self, facing: Bearing) -> Point {
        self.center + self.table.board().direction(facing) * (1.62 * self.radius)
    }
}
