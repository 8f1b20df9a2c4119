//! The courses of the rivers, roads and walls near part of a board, and where they cross.

use super::courses::{Course, Network};
use super::land::Land;
use super::noise::{Wander, noise};
use super::ribbons::{self, Barrier, Bridge, Paving, ROAD_WIDTH, Stream};
use super::samples::{Field, Window};
use super::town::Thoroughfare;
use crate::draw::terrain::bridges::{bridged_border, crossing_point};
use crate::draw::terrain::looks::Look;
use crate::draw::{Drawing, Path, palette};
use crate::geometry::{Bounds, Point, point};
use crate::grid::CellId;
use crate::rules::Border;

/// Clearance is not measured beyond this.
const AMPLE: f64 = 0.22;

#[derive(Default)]
pub struct Ways {
    pub rivers: Vec<Course<Stream>>,
    pub roads: Vec<Course<Paving>>,
    pub barriers: Vec<Course<Barrier>>,
    pub bridges: Vec<Bridge>,
}

impl Ways {
    /// They are right within `area`. `looks` are by terrain.
    pub fn near(land: &Land, area: Bounds, looks: &[Look]) -> Self {
        let cells = cells_with_lines(land, area);
        let is_lake = |cell: CellId| looks[usize::from(land.ground.terrain_id(cell).0)].is_wet();
        let (mut rivers, barriers) = borders(land, &cells);
        lead_rivers_on(land, &mut rivers, is_lake);
        let (roads, crossings) = roads(land, &cells);
        let mut ways = Self {
            rivers: rivers.courses(0.19 * land.softness, land.wander(0.058, 0.11)),
            roads: roads.courses(0.2 * land.softness, land.wander(0.05, 0.07)),
            barriers: barriers.courses(0.025, Wander::default()),
            bridges: Vec::new(),
        };
        let crossings = crossings.into_iter().filter(|&(at, _)| area.grown(0.6).owns(at));
        ways.bridges = crossings.filter_map(|(at, border)| ways.bridge(at, border)).collect();
        ways
    }

    /// The road and the river have been smoothed away from the middle of their edge, so it is looked for.
    fn bridge(&self, near: Point, border: &Border) -> Option<Bridge> {
        let is_water = palette::is_water(border);
        let is_near = |step: &&[Point]| step[0].distance(near) < 0.4;
        let water: Vec<&[Point]> =
            self.rivers.iter().flat_map(|river| river.points.windows(2)).filter(is_near).collect();
        let away = |at: Point| {
            let from_water = water.iter().map(|step| at.distance_to_segment(step[0], step[1])).reduce(f64::min);
            from_water.filter(|_| is_water).unwrap_or(0.0) + 0.1 * at.distance(near)
        };
        let steps = self.roads.iter().flat_map(|course| course.points.windows(2)).filter(is_near);
        let places =
            steps.flat_map(|step| [0.25, 0.75].map(|share| (step[0].towards(step[1], share), step[1] - step[0])));
        let (at, along) = places.min_by(|a, b| away(a.0).total_cmp(&away(b.0)))?;
        let span = if is_water { 1.15 * Stream::of(border).width + 0.11 } else { 0.14 };
        Some(Bridge { at, along: along.unit(), span })
    }

    pub fn thoroughfares(&self) -> Vec<Thoroughfare<'_>> {
        let mut all = Vec::new();
        for river in &self.rivers {
            for (part, stream) in river.parts() {
                let half_width = 0.6 * stream.width + 0.01;
                all.push(Thoroughfare { points: &river.points[part], half_width, has_frontage: false });
            }
        }
        let roads = self.roads.iter();
        all.extend(roads.map(|road| Thoroughfare {
            points: &road.points,
            half_width: ROAD_WIDTH / 2.0,
            has_frontage: true,
        }));
        all
    }

    /// How far each sample is from the nearest bank or verge.
    pub fn clearance(&self, window: Window) -> Field {
        let mut field = Field::level(window, AMPLE as f32);
        for way in self.thoroughfares() {
            clear_around(&mut field, way.points, way.half_width);
        }
        field
    }

    pub fn river_lines(&self) -> Path {
        Path(self.rivers.iter().flat_map(|river| Path::of_line(&river.points).0).collect())
    }

    pub fn banks(&self) -> Drawing {
        ribbons::banks(&self.rivers)
    }

    /// All but the banks.
    pub fn draw(&self) -> Drawing {
        let mut drawing = ribbons::water(&self.rivers);
        drawing.append(ribbons::barriers(&self.barriers));
        drawing.append(ribbons::roads(&self.roads));
        drawing.append(ribbons::fords(&self.rivers));
        for bridge in &self.bridges {
            drawing.append(ribbons::bridge(bridge));
        }
        drawing
    }
}

fn clear_around(field: &mut Field, points: &[Point], half_width: f64) {
    let window = field.window;
    let reach = (AMPLE + half_width) / window.step;
    let around =
        |middle: f64, count: usize| (middle - reach).max(0.0) as usize..((middle + reach + 1.0) as usize).min(count);
    for &at in points {
        let place = window.place(at);
        for row in around(place.y, window.height) {
            for column in around(place.x, window.width) {
                let away = place.distance(point(column as f64, row as f64)) * window.step - half_width;
                let known = &mut field.values[row * window.width + column];
                *known = known.min(away as f32);
            }
        }
    }
}

/// With those on the rim whose lines may run off the board into `area`.
fn cells_with_lines(land: &Land, area: Bounds) -> Vec<CellId> {
    if !land.ground.has_lines() {
        return Vec::new();
    }
    let mut cells = land.cells_over(area.grown(1.5));
    if cells.is_empty() || cells.iter().any(|&cell| land.board.is_on_rim(cell)) {
        let far = land.cells_over(area.grown(land.outskirts + 1.5));
        let on_rim = far.into_iter().filter(|&cell| land.ground.is_near_line(cell) && land.board.is_on_rim(cell));
        cells.extend(on_rim);
    }
    cells.retain(|&cell| land.ground.is_near_line(cell));
    // With their neighbours, a line that only seems to end among them goes on.
    let neighbours: Vec<CellId> =
        cells.iter().flat_map(|&cell| land.board.neighbours(cell)).map(|(to, _)| to).collect();
    cells.extend(neighbours);
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn borders(land: &Land, cells: &[CellId]) -> (Network<Stream>, Network<Barrier>) {
    let (mut rivers, mut barriers) = (Network::new(), Network::new());
    for &cell in cells {
        for ((from, to), beyond) in land.sides(cell) {
            let Some(other) = beyond.filter(|other| cell < *other || cells.binary_search(other).is_err()) else {
                continue;
            };
            let all = land.ground.borders_between(cell, other).map(|border| &land.ground.borders[border]);
            let (wet, dry): (Vec<&Border>, Vec<&Border>) = all.partition(|border| palette::is_water(border));
            if let Some(stream) = wet.into_iter().map(Stream::of).min_by_key(|stream| !stream.is_ford) {
                rivers.add([from, to], stream);
            }
            for border in dry {
                barriers.add([from, to], Barrier::of(border));
            }
        }
    }
    (rivers, barriers)
}

/// Into a lake or off the board, wherever one ends at either.
fn lead_rivers_on(land: &Land, network: &mut Network<Stream>, is_lake: impl Fn(CellId) -> bool) {
    for (end, heading, stream) in network.loose_ends() {
        let touching = land.cells_over(Bounds::around(end, 0.02));
        let sides = touching.iter().flat_map(|&cell| land.sides(cell).map(move |side| (side, cell)));
        let (mut outward, mut lake) = (Point::ZERO, None);
        for (((from, to), beyond), cell) in
            sides.filter(|(((from, to), _), _)| end.distance_to_segment(*from, *to) < 0.02)
        {
            lake = lake.or(is_lake(cell).then_some(cell));
            if beyond.is_none() {
                outward = outward - (to - from).unit().perpendicular();
            }
        }
        if let Some(lake) = lake {
            let mouth = end + (land.seat(lake) - end).unit() * (0.28 * land.softness);
            network.add([end, mouth], stream);
            network.open_end(mouth);
        } else if outward.length() > 0.1 {
            run_off(land, network, end, (outward.unit() + heading * 0.5).unit(), stream);
        }
    }
}

/// With each place where one has a border to bridge.
fn roads<'a>(land: &Land<'a>, cells: &[CellId]) -> (Network<Paving>, Vec<(Point, &'a Border)>) {
    let ground = land.ground;
    let mut network = Network::new();
    let mut crossings = Vec::new();
    for &cell in cells {
        let mut exits = Vec::new();
        for (other, _) in land.board.neighbours(cell) {
            let Some(road) = ground.roads_between(cell, other).min() else { continue };
            let exit = land.to_cells.apply(crossing_point(ground, cell, other));
            let paving = Paving { is_raised: ground.terrain(cell).impassable, ..Paving::of(&ground.roads[road]) };
            network.add([land.seat(cell), exit], paving);
            exits.push((exit, paving));
            if let Some(border) = bridged_border(ground, cell, other).filter(|_| cell < other) {
                crossings.push((exit, border));
            }
        }
        if let [(exit, paving)] = exits[..]
            && let Some((gate, outward)) = gate(land, cell, (land.seat(cell) - exit).unit())
        {
            network.add([land.seat(cell), gate], paving);
            run_off(land, &mut network, gate, outward, paving);
        }
    }
    (network, crossings)
}

/// Where a road that ends in a cell of the rim would leave the board, and the way out. An area is a destination.
fn gate(land: &Land, cell: CellId, heading: Point) -> Option<(Point, Point)> {
    let rim = land.sides(cell).filter(|(_, beyond)| beyond.is_none() && !land.board.is_area_map());
    let gates = rim.map(|((from, to), _)| (from.towards(to, 0.5), -(to - from).unit().perpendicular()));
    let best = gates.max_by(|a, b| a.1.dot(heading).total_cmp(&b.1.dot(heading)));
    best.filter(|(_, outward)| outward.dot(heading) > 0.2)
}

/// Carries a line on to the edge of the mat, unless it would come to the board again.
fn run_off<K: Copy + PartialEq>(land: &Land, network: &mut Network<K>, from: Point, way: Point, kind: K) {
    const STRIDE: f64 = 0.5;
    let mut points = vec![from];
    let mut gone = 0.0;
    while gone < land.outskirts && land.mat.grown(STRIDE).owns(points[points.len() - 1]) {
        gone += STRIDE;
        let straight = from + way * gone;
        let at = straight + way.perpendicular() * (noise(straight / 1.6, 5) * (0.4 * (gone - STRIDE)).min(0.55));
        if land.has_cell_at(at) {
            return;
        }
        points.push(at);
    }
    for step in points.windows(2) {
        network.add([step[0], step[1]], kind);
    }
    network.open_end(points[points.len() - 1]);
}
