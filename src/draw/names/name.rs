//! The names and notes of a scene, ready to draw.

use super::candidates::MOST_TYPED_LINES;
use super::placing::bounds_of;
use super::subjects::Origin;
use crate::color::Color;
use crate::draw::{Drawing, Scene, Text, palette};
use crate::geometry::{Bounds, Transform, point};
use crate::grid::LabelStyle;

const PLATE: Color = Color::WHITE.with_opacity(0.8);

#[derive(Clone, Debug, PartialEq)]
pub struct MapName {
    /// A line that has no halo is on a plate.
    pub lines: Vec<Text>,
    /// Leads from the lines to the board.
    place: Transform,
    pub bounds: Bounds,
}

impl MapName {
    pub fn draw(&self) -> Drawing {
        let mut lines = Drawing::default();
        for line in self.lines.iter().cloned() {
            if line.halo.is_some() { lines.text(line) } else { lines.plate(line, PLATE) }
        }
        if self.place == Transform::IDENTITY {
            return lines;
        }
        let mut drawing = Drawing::default();
        drawing.place(lines, self.place);
        drawing
    }

    /// The colour at its edge.
    pub fn rim(&self) -> Color {
        self.lines.first().and_then(|line| line.halo).map_or(PLATE, |halo| halo.color)
    }
}

impl Scene {
    /// Those that show in `region`. They go under the pieces.
    pub fn names_in(&self, region: Bounds) -> Vec<MapName> {
        match self.style.ink.shows_ground() {
            true if self.is_atlas() => self.atlas_names(region),
            true => self.plain_notes(region),
            false => Vec::new(),
        }
    }

    pub fn notes(&self, region: Bounds) -> Drawing {
        Drawing(self.names_in(region).iter().flat_map(|name| name.draw().0).collect())
    }

    fn atlas_names(&self, region: Bounds) -> Vec<MapName> {
        let gazetteer = self.name_cache.of(&self.table);
        // Italics and accents may lean out of the room that a name is given.
        let margin = 0.1 * self.table.board().mark_width();
        let shows_areas = self.style.labels != Some(LabelStyle::Off);
        let names = gazetteer.names_in(region.grown(margin)).filter(|name| shows_areas || name.origin != Origin::Area);
        let inked = names.map(|name| MapName {
            lines: name
                .lines
                .iter()
                .map(|line| name.feature.inked(line.clone(), self.style.ink, name.backing))
                .collect(),
            place: name.place,
            bounds: bounds_of(&name.room).grown(margin),
        });
        inked.collect()
    }

    /// Each in the middle of its cell.
    fn plain_notes(&self, region: Bounds) -> Vec<MapName> {
        let board = self.table.board();
        let size = 0.22 * board.mark_width();
        let mut names = Vec::new();
        for (note, &cell) in self.table.scenario().notes.iter().zip(self.table.note_cells()) {
            let (seat, room) = board.seat(cell);
            if !Bounds::around(seat, 14.0 * size).meets(region) {
                continue;
            }
            let set = |(number, line): (usize, &str)| {
                let at = seat + point(0.0, 0.1 * room + 1.3 * size * number as f64);
                Text::new(line, at, size, palette::INK).bold().within(24.0 * size)
            };
            let lines: Vec<Text> = note.text.lines().take(MOST_TYPED_LINES).enumerate().map(set).collect();
            let bounds = lines.iter().fold(Bounds::EMPTY, |bounds, line| bounds.union(line.plate_bounds()));
            if !lines.is_empty() {
                names.push(MapName { lines, place: Transform::IDENTITY, bounds });
            }
        }
        names
    }
}
