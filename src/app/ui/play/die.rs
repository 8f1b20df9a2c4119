//! A die as it fell.

use crate::app::ui::widgets::paint;
use crate::color::Color;
use crate::draw::{Drawing, Path, Pen, Text, palette};
use crate::game::DIE_SIDES;
use crate::game::narration::cards::{Die, Reading};
use crate::geometry::{Bounds, Point, point, polygon};
use bevy_egui::egui::{Ui, WidgetInfo, WidgetType};

const MIDDLE: Point = point(0.5, 0.5);

pub fn show(ui: &mut Ui, die: Die, side: f32) {
    paint::icon(ui, &drawing(die), side)
        .widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, format!("d{} showing {}", die.sides, die.face)));
}

/// In the unit square. One of more than six sides has a figure for its face, and is no cube.
fn drawing(die: Die) -> Drawing {
    let (ground, ink) = match die.reading {
        Reading::Plain => (Color::WHITE, palette::INK),
        Reading::Miss => (Color::hex(0xec_eae4), palette::SPENT),
        Reading::Hit => (palette::FIRE, Color::WHITE),
        Reading::Retreat => (palette::OTHER, Color::WHITE),
        Reading::Save => (palette::REACH, Color::WHITE),
    };
    let rim = Pen::new(if die.reading == Reading::Miss { ink } else { palette::INK }, 0.045);
    let mut drawing = Drawing::default();
    if die.sides <= DIE_SIDES {
        drawing.shape(Path::made(|path| path.rounded_box(Bounds::around(MIDDLE, 0.46), 0.18)), ground, rim);
        for pip in pips(die.face) {
            drawing.fill(Path::of_circle(MIDDLE + pip * 0.23, 0.085), ink);
        }
    } else {
        drawing.shape(Path::of_polygon(&polygon::regular(6, 0.5, MIDDLE, 30.0)), ground, rim);
        drawing.text(Text::new(die.face.to_string(), MIDDLE, 0.52, ink).bold().within(0.75));
    }
    drawing
}

/// Each pair lies either side of the middle.
fn pips(face: u8) -> impl Iterator<Item = Point> {
    let pairs = [point(1.0, -1.0), point(1.0, 1.0), point(1.0, 0.0)].into_iter().take(usize::from(face / 2));
    pairs.flat_map(|pip| [pip, pip * -1.0]).chain((face % 2 == 1).then_some(Point::ZERO))
}
