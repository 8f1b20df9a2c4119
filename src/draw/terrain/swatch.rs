//! A small sample of each look, for legends and palettes.

use super::bridges::{add_bridgehead, parapet_pen};
use super::pattern;
use super::relief::Contours;
use crate::draw::{Drawing, Ink, Path, Pen, Scene, Wash, exit_marker, objective_marker, palette};
use crate::geometry::{Bounds, Point, Transform, point};
use crate::names;
use crate::rules::{Border, Height, Level, TerrainId, is_ford};

const ACROSS: [Point; 2] = [point(0.17, 0.5), point(0.83, 0.5)];
/// The width of cell that a swatch's lines are in proportion to.
const SAMPLE_CELL: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Swatch {
    Terrain(TerrainId),
    Border(usize),
    Road(usize),
    Wash(Wash),
    Heights,
    /// A road, and whether what it crosses is water.
    Bridge(usize, bool),
    Wind,
    Objective,
    Exit,
}

impl Scene {
    /// A sample of one look, in the unit square.
    pub fn swatch(&self, swatch: Swatch) -> Drawing {
        let ground = self.table.ground();
        let mut drawing = Drawing::default();
        let square = Bounds::sized(Point::ZERO, point(1.0, 1.0)).corners();
        let seat = (point(0.5, 0.5), 0.5);
        let id = if let Swatch::Terrain(id) = swatch { id } else { TerrainId::default() };
        if self.style.ink == Ink::Color {
            drawing.fill(Path::of_polygon(&square), self.terrain_colors()[usize::from(id.0)]);
        }
        match swatch {
            _ if let Some(sample) = self.atlas_sample(swatch) => drawing.append(sample),
            Swatch::Terrain(id) => {
                let (kind, pen) = self.terrain_marks(2.2)[usize::from(id.0)];
                drawing
                    .stroke(Path::made(|path| pattern::add(path, kind, &square, (point(0.5, 0.36), 0.52), 1.4)), pen);
            }
            Swatch::Border(border) => drawing.append(self.border_sample(&ground.borders[border], ACROSS)),
            Swatch::Road(road) if names::same(&ground.roads[road].name, "bridge") => {
                drawing.append(self.bridge_sample(road, true));
            }
            Swatch::Road(road) => drawing.append(self.road_sample(road)),
            Swatch::Bridge(road, is_water) => drawing.append(self.bridge_sample(road, is_water)),
            Swatch::Heights => drawing.append(self.height_sample()),
            Swatch::Wind => {
                let arrow = self.wind().map(|wind| self.wind_arrow(wind)).unwrap_or_default();
                drawing.place(arrow, Transform::new(0.47, 0.0, seat.0));
            }
            Swatch::Objective => drawing.place(objective_marker(self.style.ink), Transform::new(0.28, 0.0, seat.0)),
            Swatch::Exit => drawing.place(exit_marker(None, self.style.ink), Transform::new(0.28, 0.0, seat.0)),
            Swatch::Wash(wash) => {
                drawing.fill(Path::of_polygon(&square), self.wash_fill(&wash));
                drawing.stroke(Path::made(|path| wash.add_mark(path, &square, seat, 1.6)), wash.mark_pen(2.2));
            }
        }
        let frame = match swatch {
            Swatch::Wash(wash) if wash.is_outlined => Pen::new(wash.color, 0.09),
            _ => Pen::new(palette::GRID, 0.03),
        };
        drawing.stroke(Path::of_polygon(&square), frame);
        drawing
    }

    fn atlas_sample(&self, swatch: Swatch) -> Option<Drawing> {
        let ground = self.table.ground();
        let crossed = |is_water: bool| {
            let own =
                ground.borders.iter().find(|border| palette::is_water(border) == is_water && !is_ford(&border.name));
            own.cloned().unwrap_or_else(|| Border { name: "river".to_owned(), ..Border::default() })
        };
        match swatch {
            _ if !self.has_landscape() => None,
            Swatch::Terrain(id) => Some(self.atlas_terrain_sample(id)),
            Swatch::Border(border) => {
                let border = &ground.borders[border];
                let mut sample = Self::atlas_border_sample(border);
                if border.one_way {
                    sample.append(self.teeth(border, &Path::of_line(&[point(0.1, 0.5), point(0.9, 0.5)]), 1.5));
                }
                Some(sample)
            }
            Swatch::Road(road) => {
                let bridged = names::same(&ground.roads[road].name, "bridge").then(|| crossed(true));
                Some(Self::atlas_road_sample(&ground.roads[road], bridged.as_ref()))
            }
            Swatch::Bridge(road, is_water) => {
                Some(Self::atlas_road_sample(&ground.roads[road], Some(&crossed(is_water))))
            }
            Swatch::Heights => Some(self.atlas_height_sample()),
            _ => None,
        }
    }

    fn border_sample(&self, border: &Border, ends: [Point; 2]) -> Drawing {
        let course = Path::of_line(&ends);
        let mut drawing = if border.one_way { self.teeth(border, &course, SAMPLE_CELL) } else { Drawing::default() };
        let mut layers = Default::default();
        self.stroke_border(&mut layers, border, course, SAMPLE_CELL);
        for layer in layers {
            drawing.append(layer);
        }
        drawing
    }

    fn road_sample(&self, road: usize) -> Drawing {
        let mut drawing = Drawing::default();
        for pen in self.road_pens(&self.table.ground().roads[road], SAMPLE_CELL) {
            drawing.stroke(Path::of_line(&ACROSS), pen);
        }
        drawing
    }

    fn bridge_sample(&self, road: usize, is_water: bool) -> Drawing {
        let crossed = Border { name: if is_water { "river" } else { "" }.to_owned(), ..Border::default() };
        let mut drawing = self.border_sample(&crossed, ACROSS.map(|end| point(end.y, end.x)));
        drawing.append(self.road_sample(road));
        let mut parapets = Path::default();
        for bank in ACROSS {
            add_bridgehead(&mut parapets, point(0.5, 0.5), bank, SAMPLE_CELL);
        }
        drawing.stroke(parapets, parapet_pen(SAMPLE_CELL));
        drawing
    }

    fn height_sample(&self) -> Drawing {
        let mut drawing = Drawing::default();
        let high = Bounds::sized(Point::ZERO, point(1.0, 0.5));
        if self.style.ink == Ink::Color {
            let level = Level::new(2).unwrap_or_default();
            drawing.fill(Path::of_box(high), palette::raised(self.terrain_colors()[0], level));
        }
        let mut contours = Contours::new(1.2 * SAMPLE_CELL);
        contours.add(point(0.03, 0.5), point(0.97, 0.5), Height(1.0));
        drawing.append(contours.draw(self.style.ink));
        drawing
    }
}
