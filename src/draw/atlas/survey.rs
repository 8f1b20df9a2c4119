//! Which terrain and which height each sample of the lattice has.

use super::land::Land;
use super::noise::noise;
use super::samples::{Field, Run, STEP, Window};
use crate::draw::terrain::looks::Look;
use crate::draw::terrain::motif::Motif;
use crate::geometry::{Bounds, Point, point};
use crate::grid::CellId;
use crate::rules::TerrainId;

/// Off the board, so many samples each way take after the same cell.
const BLOCK: usize = 3;
const MOST_LEVELS: f64 = 12.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Soil {
    pub terrain: TerrainId,
    /// Its height, in whole levels.
    pub level: i8,
}

pub struct Survey {
    pub window: Window,
    /// Every sample is in just one.
    runs: Vec<(Run, Soil)>,
    rounding: f64,
}

impl Survey {
    /// `cells` are those over `area`, and `looks` are by terrain.
    pub fn of(land: &Land, area: Bounds, cells: &[CellId], looks: &[Look]) -> Self {
        let window = Window::over(area, STEP);
        let mut soils: Vec<Option<Soil>> = vec![None; window.len()];
        let mut rim = rim_near(land, area, cells);
        // Houses are built cell by cell, so a town ends with the board.
        for (_, soil) in
            rim.iter_mut().filter(|(_, soil)| looks[usize::from(soil.terrain.0)].marks.motif == Motif::Town)
        {
            soil.terrain = TerrainId::default();
        }
        // Sides wander a little differently where they are cut differently, so what is straight goes underneath.
        for &cell in cells {
            window.fill_polygon(&land.outline(cell), |run| soils[run].fill(Some(soil(land, cell))));
        }
        for &cell in cells {
            let own = soil(land, cell);
            if land.board.neighbours(cell).any(|(other, _)| soil(land, other) != own) {
                window.fill_polygon(&land.wandering_outline(cell), |run| soils[run].fill(Some(own)));
            }
        }
        if rim.iter().any(|&(_, soil)| soil != Soil::default()) {
            fill_outskirts(land, window, &rim, &mut soils);
        }
        let mut runs = Vec::new();
        for (row, soils) in soils.chunks_exact(window.width).enumerate() {
            let mut start = 0;
            for same in soils.chunk_by(|a, b| a.unwrap_or_default() == b.unwrap_or_default()) {
                runs.push((Run { row, start, end: start + same.len() }, same[0].unwrap_or_default()));
                start += same.len();
            }
        }
        Self { window, runs, rounding: land.rounding() }
    }

    /// In order, each once.
    pub fn terrains(&self) -> Vec<TerrainId> {
        let mut terrains: Vec<TerrainId> = self.runs.iter().map(|(_, soil)| soil.terrain).collect();
        terrains.sort_unstable();
        terrains.dedup();
        terrains
    }

    /// The lowest and the highest.
    pub fn levels(&self) -> (i8, i8) {
        let levels = self.runs.iter().map(|(_, soil)| soil.level);
        (levels.clone().min().unwrap_or(0), levels.max().unwrap_or(0))
    }

    /// How much of each sample's surroundings is wanted, from 0 to 1.
    pub fn share(&self, is_wanted: impl Fn(Soil) -> bool) -> Field {
        let wanted = self.runs.iter().filter(|(_, soil)| is_wanted(*soil));
        Field::blurred(self.window, wanted.map(|&(run, _)| run), self.rounding)
    }

    /// The box round all that is wanted.
    pub fn extent(&self, is_wanted: impl Fn(Soil) -> bool) -> Bounds {
        let wanted = self.runs.iter().filter(|(_, soil)| is_wanted(*soil));
        let ends = wanted.flat_map(|(run, _)| [run.start, run.end].map(|column| (column, run.row)));
        Bounds::of(ends.map(|(column, row)| self.window.point(column as f64, row as f64))).grown(self.rounding)
    }
}

fn soil(land: &Land, cell: CellId) -> Soil {
    let height = land.ground.height(cell).0;
    let level = (height.abs().ceil().min(MOST_LEVELS) * height.signum()) as i8;
    Soil { terrain: land.ground.terrain_id(cell), level }
}

type RimSide = ((Point, Point), Soil);

/// Empty if `area` is all on the board.
fn rim_near(land: &Land, area: Bounds, cells: &[CellId]) -> Vec<RimSide> {
    let rim_of = |cells: &[CellId]| {
        let sides = cells.iter().flat_map(|&cell| land.sides(cell).map(move |side| (side, cell)));
        sides.filter(|((_, beyond), _)| beyond.is_none()).map(|((ends, _), cell)| (ends, soil(land, cell))).collect()
    };
    let own: Vec<RimSide> = rim_of(cells);
    if own.is_empty() && land.has_cell_at(area.center()) {
        return own;
    }
    rim_of(&land.cells_over(area.grown(land.outskirts + 1.0)))
}

/// Ground off the board takes after the nearest cell, and wanders more the farther out it is.
fn fill_outskirts(land: &Land, window: Window, rim: &[RimSide], soils: &mut [Option<Soil>]) {
    let blocks = |first: i64, count: usize| (-first.rem_euclid(BLOCK as i64)..count as i64).step_by(BLOCK);
    let within = |first: i64, count: usize| first.max(0) as usize..((first + BLOCK as i64) as usize).min(count);
    let middles: Vec<(Point, f64)> =
        rim.iter().map(|&((from, to), _)| (from.towards(to, 0.5), from.distance(to) / 2.0)).collect();
    let nearest = |at: Point| {
        let mut best = (land.outskirts, Soil::default());
        for (&((from, to), soil), &(middle, half)) in rim.iter().zip(&middles) {
            let (offset, reach) = (at - middle, best.0 + half);
            if offset.dot(offset) < reach * reach {
                // The middle decides between two sides whose common corner is the nearest point of both.
                let away = at.distance_to_segment(from, to) + 1e-3 * offset.length();
                best = if away < best.0 { (away, soil) } else { best };
            }
        }
        best
    };
    for top in blocks(window.top, window.height) {
        for left in blocks(window.left, window.width) {
            let (rows, columns) = (within(top, window.height), within(left, window.width));
            let places = rows.flat_map(|row| columns.clone().map(move |column| row * window.width + column));
            if places.clone().all(|place| soils[place].is_some()) {
                continue;
            }
            let middle = window.point(left as f64 + 1.0, top as f64 + 1.0);
            let (away, mut soil) = nearest(middle);
            if away > 0.15 && away < land.outskirts {
                let drift = |salt: u64| noise(middle / 1.7, salt) + 0.45 * noise(middle / 0.6, salt);
                soil = nearest(middle + point(drift(3), drift(4)) * (away - 0.15).min(0.75)).1;
            }
            for place in places {
                soils[place].get_or_insert(soil);
            }
        }
    }
}
