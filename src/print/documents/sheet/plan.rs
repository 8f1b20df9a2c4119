//! Where the map, the key and the columns go: every arrangement is tried, and the one that reads best is taken.

use super::key::{self, Key};
use super::masthead;
use crate::geometry::{Bounds, Point, point};
use crate::print::typeset::block::{Block, SECTION_GAP, balanced_height, height_of, into_columns};
use crate::print::typeset::galley::HEADING_HEIGHT;

/// Sizes of type on A4, in millimetres. They grow and shrink with the paper.
const LARGEST_EM: f64 = 3.5;
const USUAL_EM: f64 = 2.8;
const MASTHEAD_EM: f64 = 2.9;
/// This one does not grow, so that larger paper holds more.
const SMALLEST_EM: f64 = 1.9;
const A4_PRINTABLE_MM2: f64 = 190.0 * 277.0;
/// Between columns, in ems.
const GUTTER: f64 = 2.0;
const MOST_COLUMNS: usize = 16;
/// The share of the page that the map must be left.
const LEAST_FOR_MAP: f64 = 0.3;
/// The frame is at most so many times as wide, or as tall, as the map in it.
const LOOSEST_FRAME: f64 = 1.3;

/// In millimetres.
#[derive(Clone, Debug)]
pub struct Plan {
    pub paper: Point,
    /// The size of the body text.
    pub em: f64,
    pub masthead: Bounds,
    pub frame: Bounds,
    /// `None` if it is in the columns.
    pub key: Option<Bounds>,
    pub columns: Vec<Bounds>,
    /// Of the map.
    pub zoom: f64,
    /// Higher for a larger map, larger type and less waste.
    pub merit: f64,
}

/// What is to go on a page that lies one way up.
pub struct Planner<'a> {
    pub paper: Point,
    pub area: Bounds,
    pub map_size: Point,
    pub blocks: &'a [Block],
    /// Of the blocks, in ems.
    pub column_width: f64,
    /// To go under the map.
    pub key: Option<&'a Key>,
}

/// How much larger than on A4 things are.
pub fn enlargement(area: Bounds) -> f64 {
    (area.size().x * area.size().y / A4_PRINTABLE_MM2).sqrt()
}

impl Planner<'_> {
    pub fn best(&self) -> Option<Plan> {
        let scale = enlargement(self.area);
        let ems = SMALLEST_EM * scale.min(1.0)..=LARGEST_EM * scale;
        let sizes = std::iter::successors(Some(*ems.end()), |em| Some(0.975 * em)).take_while(|em| ems.contains(em));
        let beside = sizes.flat_map(|em| (1..=MOST_COLUMNS).find_map(|count| self.beside(count, em)));
        let below = (1..=MOST_COLUMNS).filter_map(|count| {
            let em = self.area.size().x / self.width_of(count);
            ems.contains(&em).then(|| self.below(count, em))?
        });
        beside.chain(below).max_by(|a, b| a.merit.total_cmp(&b.merit))
    }

    /// In ems.
    fn width_of(&self, columns: usize) -> f64 {
        columns as f64 * (self.column_width + GUTTER) - GUTTER
    }

    fn columns(&self, count: usize, corner: Point, height: f64, em: f64) -> Vec<Bounds> {
        let left = |place: usize| point(place as f64 * (self.column_width + GUTTER) * em, 0.0);
        (0..count).map(|place| Bounds::sized(corner + left(place), point(self.column_width * em, height))).collect()
    }

    /// Columns of the page's whole height, to the right of the map.
    fn beside(&self, count: usize, em: f64) -> Option<Plan> {
        let Bounds { min, max } = self.area;
        let (left, height) = (max.x - self.width_of(count) * em, self.area.size().y / em);
        if height_of(self.blocks) > 1.2 * count as f64 * height {
            return None;
        }
        let parts = into_columns(self.blocks, |_| height);
        if parts.len() != count || parts.into_iter().any(|part| height_of(&self.blocks[part]) > height) {
            return None;
        }
        let plan = self.map_in(Bounds { min, max: point(left - GUTTER * em, max.y) }, em)?;
        let filled = height_of(self.blocks) / (count as f64 * height);
        let columns = self.columns(count, point(left, min.y), height * em, em);
        Some(Plan { columns, merit: plan.merit * filled.powf(0.15), ..plan })
    }

    /// Columns across the page, below the map.
    fn below(&self, count: usize, em: f64) -> Option<Plan> {
        let Bounds { min, max } = self.area;
        if height_of(self.blocks) * em > count as f64 * self.area.size().y {
            return None;
        }
        let height = balanced_height(self.blocks, count) * em;
        let gap = if self.blocks.is_empty() { 0.0 } else { 1.2 * SECTION_GAP * em };
        let plan = self.map_in(Bounds { min, max: point(max.x, max.y - height - gap) }, em)?;
        let top = plan.key.unwrap_or(plan.frame).max.y + gap;
        let filled = if self.blocks.is_empty() { 1.0 } else { height_of(self.blocks) * em / (count as f64 * height) };
        let columns = self.columns(count, point(min.x, top), height, em);
        Some(Plan { columns, merit: plan.merit * filled.powf(0.25), ..plan })
    }

    /// The title, the map and any key, one below another.
    fn map_in(&self, space: Bounds, em: f64) -> Option<Plan> {
        let (scale, width) = (enlargement(self.area), space.size().x);
        let masthead = Bounds::sized(space.min, point(width, masthead::HEIGHT * MASTHEAD_EM * scale));
        let key_height = self.key.map_or(0.0, |key| (SECTION_GAP + HEADING_HEIGHT + key.height(width / em)) * em);
        let room = point(width, space.max.y - masthead.max.y - key_height);
        if width / em < 2.0 * key::USUAL_WIDTH || room.x * room.y < LEAST_FOR_MAP * A4_PRINTABLE_MM2 * scale * scale {
            return None;
        }
        let zoom = (room.x / self.map_size.x).min(room.y / self.map_size.y);
        let map = self.map_size * zoom;
        let loosest = map * LOOSEST_FRAME + point(6.0, 6.0) * scale;
        let size = point(room.x.min(loosest.x), room.y.min(loosest.y));
        let frame = Bounds::sized(point(space.center().x - size.x / 2.0, masthead.max.y), size);
        let key_corner = point(space.min.x, frame.max.y + SECTION_GAP * em);
        let key = self.key.map(|_| Bounds::sized(key_corner, point(width, key_height - SECTION_GAP * em)));

        let type_size = em / (USUAL_EM * scale);
        let legibility = type_size.powf(if type_size < 1.0 { 1.6 } else { 0.3 });
        let snugness = (map.x * map.y / (room.x * room.y)).powf(0.2);
        let merit = zoom * legibility * snugness;
        Some(Plan { paper: self.paper, em, masthead, frame, key, columns: Vec::new(), zoom, merit })
    }
}
