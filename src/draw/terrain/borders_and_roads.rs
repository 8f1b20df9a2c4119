//! What runs between cells: borders, roads, their bridges, and the links of an area map.

use super::bridges::{add_bridgehead, add_parapets, bridged_border, crossing_point, parapet_pen};
use crate::color::Color;
use crate::draw::{Drawing, Ink, Path, Pen, Scene, palette};
use crate::geometry::Point;
use crate::grid::{Board, CellId, Touch};
use crate::rules::{Border, Ground, Road, is_ford};
use std::collections::BTreeMap;

const MOST_MARKS_ON_A_SIDE: f64 = 200.0;

/// Gathered by what they belong to, so that each kind is stroked once.
#[derive(Default)]
struct Courses {
    borders: BTreeMap<usize, Path>,
    /// The stretches of one-way borders, each with the cell that it hinders leaving on its right.
    one_way: BTreeMap<usize, Path>,
    roads: BTreeMap<usize, Path>,
    links: Path,
    bridges: Path,
}

impl Courses {
    fn add_borders(&mut self, board: &Board, ground: &Ground, cell: CellId) {
        for ((from, to), beyond) in board.sides(cell) {
            let Some(other) = beyond else { continue };
            for (border, hinders) in ground.borders_across(cell, other) {
                if cell < other {
                    self.borders.entry(border).or_default().line(&[from, to]);
                }
                if hinders && ground.borders[border].one_way {
                    self.one_way.entry(border).or_default().line(&[from, to]);
                }
            }
        }
    }

    /// As far as halfway to each neighbour.
    fn add_roads_and_links(&mut self, board: &Board, ground: &Ground, cell: CellId) {
        let seat = board.seat(cell).0;
        let is_impassable = ground.terrain(cell).impassable;
        let mut exits: BTreeMap<usize, Vec<Point>> = BTreeMap::new();
        for (other, link) in board.neighbours(cell) {
            let halfway = seat.towards(board.seat(other).0, 0.5);
            if link.touch == Touch::Lane {
                self.links.dashes(seat.towards(halfway, 0.35), halfway, 0.07 * board.mark_width());
            }
            for road in ground.roads_between(cell, other) {
                let exit = crossing_point(ground, cell, other);
                exits.entry(road).or_default().push(exit);
                let leads_on_to_bridge =
                    ground.terrain(other).impassable || bridged_border(ground, cell, other).is_some();
                if leads_on_to_bridge && !is_impassable {
                    add_bridgehead(&mut self.bridges, exit, seat, board.mark_width());
                }
            }
        }
        for (road, exits) in exits {
            if is_impassable {
                add_parapets(&mut self.bridges, seat, &exits, board.mark_width());
            }
            let path = self.roads.entry(road).or_default();
            if let [from, to] = exits[..] {
                path.bend(from, seat, to);
                continue;
            }
            for exit in exits {
                path.line(&[seat, exit]);
            }
        }
    }
}

impl Scene {
    /// Two layers: the edges, and what is inside them. Every edge goes under every inside, so that they join up.
    /// A landscape has its own rivers, roads and walls, and takes only teeth and links from here.
    pub fn borders_and_roads(&self, cells: &[CellId], has_landscape: bool) -> [Drawing; 2] {
        let mut layers = [Drawing::default(), Drawing::default()];
        if !self.style.ink.shows_ground() {
            return layers;
        }
        let board = self.table.board();
        let ground = self.table.ground();
        let mut courses = Courses::default();
        for &cell in cells.iter().filter(|&&cell| ground.is_near_line(cell) || board.is_area_map()) {
            courses.add_borders(board, ground, cell);
            courses.add_roads_and_links(board, ground, cell);
        }
        if has_landscape {
            courses = Courses { one_way: courses.one_way, links: courses.links, ..Courses::default() };
        }
        let width = board.mark_width();
        for (border, path) in courses.borders {
            self.stroke_border(&mut layers, &ground.borders[border], path, width);
        }
        let [edges, insides] = &mut layers;
        for (border, path) in courses.one_way {
            edges.append(self.teeth(&ground.borders[border], &path, width));
        }
        for (road, path) in courses.roads {
            let [verge, roadway] = self.road_pens(&ground.roads[road], width);
            edges.stroke(path.clone(), verge);
            insides.stroke(path, roadway);
        }
        let link_color = if self.style.ink == Ink::Color { palette::REACH_TEXT } else { Color::BLACK };
        insides.stroke(courses.bridges, parapet_pen(width));
        insides.stroke(courses.links, Pen::new(link_color, 0.025 * width));
        layers
    }

    fn border_color(&self, border: &Border) -> Color {
        if self.style.ink == Ink::Color { palette::border(border) } else { Color::BLACK }
    }

    /// Those of a one-way border stand on the right of its course, against whoever it hinders.
    pub(super) fn teeth(&self, border: &Border, course: &Path, cell_width: f64) -> Drawing {
        let (cell_width, color) = match self.has_landscape() {
            true => (0.62 * cell_width, palette::scarp(border)),
            false => (cell_width, self.border_color(border)),
        };
        let mut teeth = Path::default();
        for (at, along) in spaced_along(course, 0.26 * cell_width, 0.5) {
            let outward = along.perpendicular();
            teeth.arrowhead(at + outward * (0.18 * cell_width), outward, 0.135 * cell_width);
        }
        let mut drawing = Drawing::default();
        drawing.fill(teeth, color);
        drawing
    }

    /// A wall is a solid bar, a hedge a row of blobs and a ford pale and stony; anything else is a band with a pale core.
    pub fn stroke_border(&self, [edges, insides]: &mut [Drawing; 2], border: &Border, path: Path, cell_width: f64) {
        let has_color = self.style.ink == Ink::Color;
        let color = self.border_color(border);
        if is_ford(&border.name) && !border.impassable {
            let shallows = color.mixed(Color::WHITE, if has_color { 0.6 } else { 1.0 });
            let stones = stepping_stones(&path, cell_width);
            edges.stroke(path.clone(), Pen::new(color, 0.175 * cell_width));
            insides.stroke(path, Pen::new(shallows, 0.155 * cell_width));
            insides.fill(stones, palette::INK);
            return;
        }
        if border.blocks_sight && !border.impassable {
            edges.fill(hedge(&path, cell_width), color);
            return;
        }
        edges.stroke(path.clone(), Pen::new(color, 0.11 * cell_width));
        if !border.impassable {
            let core = color.mixed(Color::WHITE, if has_color { 0.35 } else { 0.75 });
            insides.stroke(path, Pen::new(core, 0.075 * cell_width));
        }
    }

    /// The verge, then the roadway.
    pub fn road_pens(&self, road: &Road, cell_width: f64) -> [Pen; 2] {
        let has_color = self.style.ink == Ink::Color;
        let surface = if has_color { palette::road(road) } else { Color::WHITE };
        let verge = surface.mixed(Color::BLACK, if has_color { 0.45 } else { 1.0 });
        [Pen::new(verge, 0.13 * cell_width), Pen::new(surface, 0.095 * cell_width)]
    }
}

/// Points about `spacing` apart along each stretch, with the direction there. A `phase` of 0 takes in its ends, and one
/// of 0.5 keeps half a space from them.
fn spaced_along(course: &Path, spacing: f64, phase: f64) -> impl Iterator<Item = (Point, Point)> {
    course.straights().flat_map(move |(from, to)| {
        let count = (from.distance(to) / spacing).round().clamp(1.0, MOST_MARKS_ON_A_SIDE);
        let shares = (0..).map(move |n| (f64::from(n) + phase) / count).take_while(|&share| share <= 1.0);
        shares.map(move |share| (from.towards(to, share), (to - from).unit()))
    })
}

fn hedge(course: &Path, cell_width: f64) -> Path {
    let mut blobs = Path::default();
    for (at, _) in spaced_along(course, 0.13 * cell_width, 0.0) {
        blobs.circle(at, 0.055 * cell_width);
    }
    blobs
}

fn stepping_stones(course: &Path, cell_width: f64) -> Path {
    let mut stones = Path::default();
    for (at, along) in spaced_along(course, 0.11 * cell_width, 0.5) {
        for aside in [-0.04, 0.04] {
            stones.circle(at + along.perpendicular() * (aside * cell_width), 0.023 * cell_width);
        }
    }
    stones
}
