//! One rule's diagram: the cells that it reaches, their costs, and the true circles over them.

use super::clearing::{Circle, clearing};
use super::shading::{Shading, has_inner_circles};
use crate::color::Color;
use crate::draw::palette;
use crate::draw::path::Path;
use crate::draw::sides::sides_where;
use crate::draw::text::line::Text;
use crate::draw::{Drawing, Pen};
use crate::geometry::number::trimmed;
use crate::geometry::{Bounds, Point, Transform, point};
use crate::grid::CellId;
use crate::rules::{Cost, Counted, Survey};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

const MOST_NUMBERED: usize = 700;

pub struct Diagram<'a> {
    pub survey: &'a Survey,
    /// In edge steps. The survey's own allowance is always the last.
    pub bands: &'a [Cost],
    pub shading: Shading,
    /// Another rule on the same tiling, from the same cell: the cells that only this one reaches are outlined.
    pub against: Option<&'a Survey>,
    /// How far the picture reaches from its centre, in edge steps, so that several can share a scale.
    pub extent: f64,
}

/// How one cell is drawn.
struct CellLook {
    cell: CellId,
    /// From 0 at the start; `None` if it is missed.
    band: Option<usize>,
    fill: Color,
    number: Option<Text>,
    is_beyond: bool,
    is_only_here: bool,
}

impl Diagram<'_> {
    /// The height of a diagram of width 1.
    pub const HEIGHT: f64 = 1.17;

    pub fn extent_of<'s>(surveys: impl IntoIterator<Item = &'s Survey>) -> f64 {
        let farthest = |survey: &Survey| {
            let tiling = survey.board.tiling();
            survey.cells.iter().map(|counted| counted.distance).fold(survey.points.to_f64(), f64::max)
                + tiling.radius / tiling.edge_step
        };
        surveys.into_iter().map(farthest).fold(1.0, f64::max)
    }

    /// With its caption, 1 wide and [`Self::HEIGHT`] high.
    pub fn draw(&self) -> Drawing {
        let survey = self.survey;
        let ink = self.shading.ink(palette::INK);
        let mut drawing = Drawing::default();
        let view = Bounds::around(survey.board.center(survey.start), self.extent * self.step());
        drawing.place(self.picture(true), view.fitted_into(Bounds::sized(point(0.01, 0.075), point(0.98, 0.98))));
        drawing.text(Text::new(&survey.rule.name, point(0.5, 0.035), 0.05, ink).bold().within(0.98));
        let counts = format!("{} reached · {} missed · {} beyond", survey.reached(), survey.missed(), survey.beyond());
        drawing.text(Text::new(counts, point(0.5, 1.09), 0.038, ink).within(0.98));
        drawing.text(Text::new(
            format!("allowance {} · worst error {}%", survey.allowance, trimmed(100.0 * survey.worst_error(), 1)),
            point(0.5, 1.14),
            0.038,
            self.shading.ink(palette::MUTED),
        ));
        drawing
    }

    /// Only the cells reached and their costs, in the unit square.
    pub fn costs_only(&self) -> Drawing {
        let reached = Survey {
            cells: self.survey.cells.iter().copied().filter(|counted| counted.cost.is_some()).collect(),
            ..self.survey.clone()
        };
        let view = Bounds::of(reached.cells.iter().flat_map(|counted| reached.board.outline(counted.cell)));
        let mut drawing = Drawing::default();
        drawing.place(
            Diagram { survey: &reached, ..*self }.picture(false),
            view.fitted_into(Bounds::sized(Point::ZERO, point(1.0, 1.0))),
        );
        drawing
    }

    /// One edge step, in the board's millimetres.
    fn step(&self) -> f64 {
        self.survey.board.tiling().edge_step * self.survey.board.frame().scale()
    }

    fn limits(&self) -> Vec<f64> {
        let mut limits: Vec<Cost> =
            self.bands.iter().copied().filter(|&band| band < self.survey.points).chain([self.survey.points]).collect();
        limits.sort_unstable();
        limits.dedup();
        limits.into_iter().map(Cost::to_f64).collect()
    }

    /// `is_judged` is whether to hold the rule against the circle and the allowance, or only to give its costs.
    fn picture(&self, is_judged: bool) -> Drawing {
        let looks = self.looks(is_judged);
        let mut drawing = Drawing::default();
        self.add_fills(&mut drawing, &looks);
        self.add_grid(&mut drawing, &looks);
        self.add_marks(&mut drawing, &looks);
        if is_judged {
            self.add_circles(&mut drawing, &looks);
        }
        for number in looks.into_iter().filter_map(|look| look.number) {
            drawing.text(number);
        }
        drawing
    }

    fn looks(&self, is_judged: bool) -> Vec<CellLook> {
        let survey = self.survey;
        let limits = self.limits();
        let outermost = limits.len() - 1;
        let slack = survey.rule.overspend.to_f64() / survey.rule.edge.to_f64() + 1e-9;
        let theirs = self.against.map(Survey::reached_sites);
        let look = |counted: &Counted| {
            let site = survey.board.site(counted.cell);
            let band =
                counted.steps.map(|steps| limits.iter().position(|&limit| steps <= limit + slack).unwrap_or(outermost));
            let is_only_here = band.is_some() && theirs.as_ref().is_some_and(|theirs| !theirs.contains(&site));
            let is_beyond = is_judged && survey.is_beyond(counted);
            let depth = |band: usize| (outermost - band) as f64 / outermost.max(2) as f64;
            let fill = match band {
                None => Color::WHITE,
                Some(_) if counted.cell == survey.start => self.shading.ink(palette::INK),
                Some(_) if is_judged && survey.is_overspent(counted) => self.shading.overspent().0,
                Some(band) => self.shading.fill(depth(band), counted.error().unwrap_or(0.0)),
            };
            let number = self.number(counted, is_beyond);
            CellLook { cell: counted.cell, band, fill, number, is_beyond, is_only_here }
        };
        survey.cells.iter().map(look).collect()
    }

    fn number(&self, counted: &Counted, is_ringed: bool) -> Option<Text> {
        let survey = self.survey;
        let cost = counted.cost.filter(|_| counted.cell != survey.start && survey.cells.len() <= MOST_NUMBERED)?;
        let (seat, room) = survey.board.seat(counted.cell);
        let text = if cost.denominator() > 100 { trimmed(cost.to_f64(), 1) } else { cost.to_string() };
        let width = if is_ringed { 1.25 } else { 1.6 };
        Some(Text::new(text, seat, 0.95 * room, self.shading.ink(palette::INK)).within(width * room))
    }

    fn add_fills(&self, drawing: &mut Drawing, looks: &[CellLook]) {
        let mut fills: BTreeMap<Color, Path> = BTreeMap::new();
        for look in looks {
            fills.entry(look.fill).or_default().polygon(&self.survey.board.outline(look.cell));
        }
        for (color, path) in fills {
            drawing.fill(path, color);
        }
    }

    fn add_grid(&self, drawing: &mut Drawing, looks: &[CellLook]) {
        let board = &self.survey.board;
        let cells: Vec<CellId> = looks.iter().map(|look| look.cell).collect();
        let bands: FxHashMap<CellId, Option<usize>> = looks.iter().map(|look| (look.cell, look.band)).collect();
        let grid = sides_where(board, &cells, |cell, beyond| {
            beyond.is_none_or(|other| cell < other || !bands.contains_key(&other))
        });
        let (color, width) = if self.shading.has_color() { (palette::GRID, 0.025) } else { (Color::BLACK, 0.012) };
        drawing.stroke(grid, Pen::new(color, width * board.cell_width()));
        if self.shading == Shading::BandLines {
            let band = |cell: Option<CellId>| cell.and_then(|cell| *bands.get(&cell)?).unwrap_or(usize::MAX);
            let rims = sides_where(board, &cells, |cell, beyond| band(Some(cell)) < band(beyond));
            drawing.stroke(rims, Pen::new(Color::BLACK, 0.08 * board.cell_width()));
        }
    }

    fn add_marks(&self, drawing: &mut Drawing, looks: &[CellLook]) {
        let board = &self.survey.board;
        let mut frames = Path::default();
        let mut marks = Path::default();
        for look in looks {
            let (seat, room) = board.seat(look.cell);
            if look.is_only_here {
                let shrunk = Transform::moving(-seat).then(Transform::new(0.86, 0.0, seat));
                frames.append(&Path::of_polygon(&board.outline(look.cell)), shrunk);
            }
            if look.band.is_none() {
                marks.cross(seat, 0.42 * room);
            } else if look.is_beyond {
                marks.circle(seat, 0.8 * room);
            }
        }
        let frame_width = if self.shading.has_color() { 0.12 } else { 0.025 };
        drawing.stroke(frames, Pen::new(self.shading.ink(palette::SELECTION), frame_width * board.cell_width()));
        drawing.stroke(marks, Pen::new(self.shading.ink(palette::THREAT), 0.045 * board.cell_width()));
    }

    fn add_circles(&self, drawing: &mut Drawing, looks: &[CellLook]) {
        let center = self.survey.board.center(self.survey.start);
        let pen = Pen::new(self.shading.ink(palette::INK).with_opacity(0.6), 0.007 * self.extent * self.step());
        let numbers = looks.iter().filter_map(|look| look.number.as_ref());
        let clearings: Vec<Bounds> = numbers.map(|number| clearing(number).grown(pen.width / 2.0)).collect();
        let mut circles = Path::default();
        for radius in self.limits().into_iter().map(|limit| limit * self.step()) {
            Circle { center, radius }.add_solid(&mut circles, &clearings);
            if has_inner_circles(self.survey) {
                Circle { center, radius: radius * Point::at_angle(30.0).x }.add_dashed(&mut circles, &clearings);
            }
        }
        drawing.stroke(circles, pen);
    }
}
