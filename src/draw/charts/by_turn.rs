//! Figures turn by turn, as columns or as a line for each side.

use super::axis::{Axis, GRID_PEN, SMALL_TEXT, round_step};
use crate::color::Color;
use crate::draw::{Drawing, Path, Pen, Text, palette};
use crate::geometry::{Bounds, Point, point};
use crate::names::clipped;

/// Round the plot: for the figures, for the title and the key, and for the turns.
const LEFT: f64 = 9.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 8.0;
const MOST_TURNS_LABELLED: f64 = 10.0;
/// Beyond this many turns, a mark on each would hide the line.
const MOST_MARKED: usize = 16;

pub struct TurnChart<'a> {
    pub title: &'a str,
    pub size: Point,
    pub turns: usize,
    pub axis: Axis,
}

pub struct Series {
    pub name: String,
    pub color: Color,
    /// From turn 1.
    pub figures: Vec<f64>,
}

impl TurnChart<'_> {
    /// `note` stands where lines have their key.
    pub fn columns(&self, figures: &[f64], color: Color, note: &str) -> Drawing {
        let mut drawing = self.frame();
        let half = point(0.38 * self.plot().size().x / self.turns as f64, 0.0);
        let mut columns = Path::default();
        for (turn, &figure) in (1..).zip(figures).filter(|&(_, &figure)| figure != 0.0) {
            columns.polygon(&Bounds::of([self.at(turn, 0.0) - half, self.at(turn, figure) + half]).corners());
        }
        drawing.shape(columns, color, Pen::new(color, 0.1));
        drawing.text(Text::new(note, point(0.0, 6.0), SMALL_TEXT, palette::INK).left().within(self.size.x));
        drawing
    }

    /// Each line has marks of its own shape, so that they can be told apart in grey.
    pub fn lines(&self, all: &[Series]) -> Drawing {
        let mut drawing = self.frame();
        let room = self.size.x / all.len() as f64;
        let mut left = 0.0;
        for (number, series) in all.iter().enumerate() {
            let color = if series.color.is_dark() { series.color } else { series.color.mixed(palette::INK, 0.35) };
            let points: Vec<Point> = (1..).zip(&series.figures).map(|(turn, &figure)| self.at(turn, figure)).collect();
            drawing.stroke(Path::of_line(&points), Pen::new(color, 0.5));
            for &at in points.iter().rev().step_by(self.turns.div_ceil(MOST_MARKED)) {
                drawing.fill(mark(number, at), color);
            }
            drawing.fill(mark(number, point(left + 1.0, 6.0)), color);
            let name = Text::new(clipped(&series.name), point(left + 2.8, 6.0), SMALL_TEXT, palette::INK).left();
            let name = name.within(room - 4.0);
            left += (name.width() + 6.0).min(room);
            drawing.text(name);
        }
        drawing
    }

    fn plot(&self) -> Bounds {
        Bounds { min: point(LEFT, TOP), max: self.size - point(0.0, BOTTOM) }
    }

    fn at(&self, turn: usize, figure: f64) -> Point {
        let plot = self.plot();
        let along = (turn as f64 - 0.5) / self.turns as f64;
        point(plot.min.x + along * plot.size().x, plot.max.y - self.axis.share(figure) * plot.size().y)
    }

    fn frame(&self) -> Drawing {
        let plot = self.plot();
        let small = |words: String, at| Text::new(words, at, SMALL_TEXT, palette::MUTED);
        let mut drawing = Drawing::default();
        drawing.text(Text::new(self.title, point(0.0, 1.8), 3.0, palette::MUTED).bold().left().within(self.size.x));
        for (figure, words) in self.axis.ticks() {
            let y = self.at(1, figure).y;
            let pen = if figure == 0.0 { Pen::new(palette::GRID, 0.25) } else { GRID_PEN };
            drawing.stroke(Path::of_line(&[point(plot.min.x, y), point(plot.max.x, y)]), pen);
            let label = small(words, Point::ZERO).within(LEFT - 1.2);
            drawing.text(Text { at: point(LEFT - 1.2 - label.width() / 2.0, y), ..label });
        }
        let step = round_step((self.turns as f64 / MOST_TURNS_LABELLED).max(1.0)) as usize;
        for turn in (step..=self.turns).step_by(step) {
            let label = small(turn.to_string(), point(self.at(turn, 0.0).x, plot.max.y + 2.6));
            drawing.text(label.within(0.9 * plot.size().x * step as f64 / self.turns as f64));
        }
        drawing.text(small("turn".to_owned(), point(plot.center().x, plot.max.y + 6.0)));
        drawing
    }
}

/// A disc, a square, a triangle and a diamond, and round again.
fn mark(number: usize, at: Point) -> Path {
    let figure = |corners: u32, first: f64, radius: f64| {
        let corner = |n: u32| at + Point::at_angle(first + 360.0 * f64::from(n) / f64::from(corners)) * radius;
        Path::of_polygon(&(0..corners).map(corner).collect::<Vec<_>>())
    };
    match number % 4 {
        0 => Path::of_circle(at, 0.8),
        1 => figure(4, 45.0, 1.05),
        2 => figure(3, -90.0, 1.15),
        _ => figure(4, 0.0, 1.1),
    }
}
