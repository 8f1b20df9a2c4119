//! A unit on the board: a disc in its side's colour, with a point the way it faces.

use super::badge::{Marks, Readiness};
use super::symbol::unit_symbol;
use crate::color::Color;
use crate::draw::{Drawing, Ink, Path, Pen, Segment, Text, palette};
use crate::game::Table;
use crate::geometry::{Bearing, Point, Transform, point};
use crate::grid::Family;
use crate::rules::{SideId, UnitId};

/// The share of a cell's free circle that a counter takes. A triangle has room to spare round its circle.
const SHARE: f64 = 0.74;
const SHARE_OF_TRIANGLE: f64 = 0.92;
/// Where badges may sit, in degrees clockwise from the right: away from the name, which is below.
const BADGE_PLACES: [f64; 5] = [-40.0, -140.0, -90.0, 10.0, 170.0];
const BADGE_SIZE: f64 = 0.4;
const HALO: f64 = 0.56;

#[derive(Clone, Copy)]
pub struct Counter<'a> {
    table: &'a Table,
    unit: UnitId,
    pub center: Point,
    pub radius: f64,
    /// The way that it is drawn facing, which lags behind the unit's while the window turns it.
    pub facing: Option<Bearing>,
    pub marks: Marks,
    /// Whether it is the last of the units in its cell, whose name is the one shown.
    is_on_top: bool,
}

impl<'a> Counter<'a> {
    /// Every unit on the board. Those that share a cell are fanned out.
    pub fn all(table: &'a Table) -> Vec<Self> {
        let share = if table.board().tiling().family == Family::Triangle { SHARE_OF_TRIANGLE } else { SHARE };
        let mut units: Vec<UnitId> = table.units_on_board().collect();
        units.sort_by_key(|&unit| table.piece(unit).cell);
        let stacks = units.chunk_by(|&a, &b| table.piece(a).cell == table.piece(b).cell).flat_map(|stack| {
            let (seat, room) = table.board().seat(table.piece(stack[0]).cell);
            let room = room.min(0.55 * table.board().mark_width());
            let last = stack.len() - 1;
            let shrink = if stack.len() > 1 { 0.8 } else { 1.0 };
            stack.iter().enumerate().map(move |(place, &unit)| {
                let fan = if last == 0 { 0.0 } else { place as f64 / last as f64 - 0.5 };
                Self {
                    table,
                    unit,
                    center: seat + point(0.5, 0.4) * (fan * room),
                    radius: share * shrink * room,
                    facing: table.piece(unit).facing,
                    marks: Marks::default(),
                    is_on_top: place == last,
                }
            })
        });
        stacks.collect()
    }

    pub fn unit(&self) -> UnitId {
        self.unit
    }

    pub fn draw(&self, ink: Ink) -> Drawing {
        let stats = self.table.stats(self.unit);
        let piece = self.table.piece(self.unit);
        let side = self.table.side_of(self.unit);
        let ahead = self.facing.map(|facing| self.table.board().direction(facing));
        let (mut counter, mark) = counter_disc(side_color(self.table, side, ink), ahead, self.marks.readiness);
        let shows_strength = self.shows_strength();
        let middle = point(0.0, if shows_strength { -0.24 } else { 0.0 });
        match stats.symbol() {
            Some(symbol) => counter
                .place(unit_symbol(symbol, mark), Transform::new(if shows_strength { 0.52 } else { 0.6 }, 0.0, middle)),
            None => counter.text(Text::new(initials(&stats.unit.name), middle, 0.8, mark).bold().within(1.4)),
        }
        if shows_strength {
            counter.text(Text::new(piece.strength.to_string(), point(0.0, 0.53), 0.64, mark).bold().within(1.1));
        }
        for (badge, at) in self.marks.badges().zip(self.badge_places(ahead)) {
            counter.place(badge.draw(), Transform::new(BADGE_SIZE, 0.0, at));
        }
        let mut drawing = Drawing::default();
        drawing.place(counter, Transform::new(self.radius, 0.0, self.center));
        drawing
    }

    /// An umpire may have given a unit more than it began with.
    pub fn shows_strength(&self) -> bool {
        self.table.stats(self.unit).strength().max(self.table.piece(self.unit).strength) > 1
    }

    fn faces_down(&self) -> bool {
        self.facing.is_some_and(|facing| self.table.board().direction(facing).y > 0.6)
    }

    /// Those that leave its point and its name clear.
    fn badge_places(&self, ahead: Option<Point>) -> impl Iterator<Item = Point> {
        let flip = if self.faces_down() { -1.0 } else { 1.0 };
        let places = BADGE_PLACES.into_iter().map(move |degrees| Point::at_angle(flip * degrees));
        places.filter(move |place| ahead.is_none_or(|ahead| ahead.dot(*place) < 0.85)).map(|place| place * 1.08)
    }

    /// Its name on a plate, below it, or above when it faces down.
    pub fn name_plate(&self) -> Drawing {
        let board = self.table.board();
        let at = self.center + point(0.0, if self.faces_down() { -1.3 } else { 1.3 }) * self.radius;
        let room = 0.98 * board.tile(self.table.piece(self.unit).cell).bounds.size().x * board.frame().scale();
        let mut drawing = Drawing::default();
        if self.is_on_top {
            drawing.plate(
                Text::new(
                    &self.table.unit(self.unit).name,
                    at,
                    (0.6 * self.radius).min(0.24 * board.mark_width()),
                    palette::INK,
                )
                .within(room),
                Color::WHITE.with_opacity(0.88),
            );
        }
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

/// A unit's counter as it is set up, upright and within 1 of the origin.
pub fn unit_counter(table: &Table, unit: UnitId, ink: Ink) -> Drawing {
    let marks = Marks::default();
    Counter { table, unit, center: Point::ZERO, radius: 0.9, facing: None, marks, is_on_top: true }.draw(ink)
}

/// A blank counter of radius 1 about the origin, pointing `ahead`, and the colour to write on it in.
pub fn counter_disc(color: Color, ahead: Option<Point>, readiness: Readiness) -> (Drawing, Color) {
    let ink = palette::on(color);
    let color = if readiness == Readiness::Spent { color.mixed(palette::SPENT, 0.62) } else { color };
    let outline = Path::made(|path| match ahead {
        Some(ahead) => {
            path.arc(Point::ZERO, 1.0, ahead.y.atan2(ahead.x).to_degrees() + 45.0, 270.0, false);
            path.0.extend([Segment::Line(ahead * std::f64::consts::SQRT_2), Segment::Close]);
        }
        None => path.circle(Point::ZERO, 1.0),
    });
    let mut disc = Drawing::default();
    match readiness {
        Readiness::Ready => disc.stroke(outline.clone(), Pen::new(palette::READY, HALO)),
        Readiness::Choosing => disc.stroke(outline.clone(), Pen::new(palette::OTHER, HALO)),
        Readiness::Waiting | Readiness::Spent => {}
    }
    disc.stroke(outline.clone(), Pen::new(color.mixed(Color::BLACK, 0.55), 0.22));
    disc.shape(outline, color, Pen::new(ink, 0.08));
    (disc, ink)
}

pub fn side_color(table: &Table, side: SideId, ink: Ink) -> Color {
    match ink {
        Ink::Color => palette::side(table, side),
        _ => [Color::WHITE, Color::hex(0xcc_cccc), Color::BLACK][side.0 % 3],
    }
}

/// "Old Guard" is OG, "Guard" is Gu, and "Unit 12" is U12.
pub fn initials(name: &str) -> String {
    let words: Vec<&str> = name.split_whitespace().take(3).collect();
    let letters = if words.len() == 1 { 2 } else { 1 };
    let mut initials = String::new();
    for word in words {
        let is_number = word.parse::<u16>().is_ok();
        initials.extend(word.chars().take(if is_number { 3 } else { letters }));
    }
    initials
}
