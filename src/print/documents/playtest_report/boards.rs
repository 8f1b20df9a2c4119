//! A board as a panel of a page.

use super::layout::row;
use crate::draw::{Drawing, HeatMap, Scene, Style, Text, palette};
use crate::game::Table;
use crate::geometry::{Bounds, Point, Transform, point};
use crate::grid::LabelStyle;
use crate::print::documents::column::Column;

const TITLE_HEIGHT: f64 = 5.0;

pub fn can_be_drawn(table: &Table) -> bool {
    table.board().cell_count() <= HeatMap::MOST_CELLS
}

/// A titled picture from the origin, and its height. It is as large as the room lets it be.
pub fn panel(title: &str, picture: Drawing, bounds: Bounds, room: Point) -> (Drawing, f64) {
    let top = if title.is_empty() { 0.0 } else { TITLE_HEIGHT };
    let height = (room.x * bounds.size().y / bounds.size().x).min(room.y);
    let mut panel = Drawing::default();
    panel.text(Text::new(title, point(0.0, 1.8), 3.0, palette::MUTED).bold().left().within(room.x));
    panel.place(picture, bounds.fitted_into(Bounds::sized(point(0.0, top), point(room.x, height))));
    (panel, top + height)
}

pub fn scene_panel(title: &str, scene: &Scene, room: Point) -> (Drawing, f64) {
    let bounds = scene.bounds().grown(0.15 * scene.table.board().mark_width());
    panel(title, scene.draw(bounds), bounds, room)
}

pub fn panel_row(page: &mut Column, panels: Vec<(Drawing, f64)>, width: f64) {
    let height = panels.iter().map(|&(_, height)| height).fold(0.0, f64::max);
    row(page, panels.into_iter().map(|(panel, _)| panel).collect(), width, height);
}

/// An area is known by its name. The labels of a grid would be too small to read.
pub fn style_for(table: &Table) -> Style {
    Style { labels: (!table.board().is_area_map()).then_some(LabelStyle::Off), ..Style::default() }
}

/// At the left, with the paragraphs that follow beside it.
pub fn figure(page: &mut Column, scene: &Scene, room: Point) {
    let size = scene.bounds().size();
    let room = point(room.x.min(room.y * size.x / size.y), room.y);
    let (picture, height) = scene_panel("", scene, room);
    page.drawing.place(picture, Transform::moving(point(0.0, page.y)));
    page.make_room(point(room.x + 5.0, height + 2.0));
}
