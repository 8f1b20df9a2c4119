//! Finds the place where a name hides least and still plainly belongs to what it names.

use super::candidates::{self, Candidate, Setting};
use super::capsule::Capsule;
use super::courses::river_sides;
use super::feature::{Backing, Feature, Looks, letter_scale};
use super::obstacles::Obstacle;
use super::subjects::{Origin, Subject};
use super::water;
use crate::draw::Text;
use crate::geometry::{Bounds, Point, Transform, point, polygon};
use crate::grid::{Board, CellId};
use crate::rules::Ground;

/// No part of a name is farther than this from its cell's seat, across or down, in cell widths.
pub const REACH: f64 = 4.0;
/// In cell widths: how far a name may go when it is crowded out, and the smallest em that can be read.
const FARTHEST: f64 = 2.5;
const SMALLEST_READABLE: f64 = 0.065;
const COST_OF_A_LEVEL_RIVER: f64 = 3.0;
const COST_OF_THE_FAR_BANK: f64 = 3.0;

#[derive(Clone, Debug)]
pub struct Placed {
    pub origin: Origin,
    pub feature: Feature,
    pub lines: Vec<Text>,
    /// Leads from the lines to the board.
    pub place: Transform,
    pub room: Vec<Capsule>,
    pub backing: Backing,
}

impl Placed {
    pub fn is_readable(&self, board: &Board) -> bool {
        self.lines.iter().all(|line| line.size >= SMALLEST_READABLE * board.mark_width())
    }
}

/// The middle of a named cell, which is kept for its own name however crowded the map is.
pub fn home(ground: &Ground, cell: CellId) -> Capsule {
    let (seat, room) = ground.board.seat(cell);
    Capsule::disc(seat, 0.7 * room.min(0.6 * ground.board.mark_width()))
}

pub struct Search<'a> {
    ground: &'a Ground,
    looks: &'a Looks,
    subject: &'a Subject,
    feature: Feature,
    obstacles: Vec<Obstacle>,
    /// The stretches that it should stay on its own side of.
    rivers: Vec<(Point, Point)>,
    /// The subject's own cell, or the water that it was written beside.
    named_cell: CellId,
    /// The point that the name should be near.
    anchor: Point,
    /// What it must lie within.
    reach: Bounds,
}

impl<'a> Search<'a> {
    pub fn new(
        ground: &'a Ground,
        looks: &'a Looks,
        subject: &'a Subject,
        feature: Feature,
        obstacles: &[Obstacle],
    ) -> Self {
        let (board, own) = (&ground.board, subject.cell);
        let seat = board.seat(own).0;
        let reach = Bounds::around(seat, REACH * board.mark_width());
        let is_meant = |&cell: &CellId| looks.feature(ground, cell) == Some(feature);
        let beside = board.edge_neighbours(own).filter(|_| feature == Feature::Water && !board.is_area_map());
        let named_cell = [own].into_iter().chain(beside).find(is_meant).unwrap_or(own);

        let is_on_river = matches!(feature, Feature::River | Feature::Crossing);
        let nearby = board.edge_neighbours(own).chain([own]).filter(|_| !is_on_river);
        let rivers = nearby.flat_map(|cell| river_sides(ground, cell)).collect();
        let sides = river_sides(ground, own).filter(|_| is_on_river);
        let near: Vec<Point> =
            sides.map(|(from, to)| from.towards(to, 0.5)).chain([board.seat(named_cell).0]).collect();
        let anchor = Bounds::of(near).center();
        let anchor = if anchor.distance(seat) < REACH * board.mark_width() / 2.0 { anchor } else { seat };

        let obstacles =
            obstacles.iter().filter(|it| it.owner != Some(own) && it.bounds.meets(reach)).copied().collect();
        Self { ground, looks, subject, feature, obstacles, rivers, named_cell, anchor, reach }
    }

    /// `None` only if its own cell and all the room round it are taken.
    pub fn best(&self) -> Option<Placed> {
        let mut settings = candidates::settings(&self.subject.words, self.feature, letter_scale(&self.ground.board));
        let smallest = settings.iter().min_by(|a, b| a.radius().total_cmp(&b.radius()))?.clone();
        let level_settings = settings.len();
        let mut best: Option<(f64, usize, Transform)> = None;
        let along = water::candidates(self.ground, self.looks, self.feature, self.anchor, &mut settings);
        self.improve(&mut best, along, &settings);
        for setting in 0..level_settings {
            let cost =
                settings[setting].cost + if self.feature == Feature::River { COST_OF_A_LEVEL_RIVER } else { 0.0 };
            if best.is_none_or(|(least, ..)| cost < least) {
                let places = candidates::places_around(self.anchor, &settings[setting], self.cell_width());
                let candidate =
                    |place| Candidate { setting, place, least_cost: cost + self.straying(&settings[setting], place) };
                self.improve(&mut best, places.map(candidate).collect(), &settings);
            }
        }
        match best {
            Some((_, setting, place)) => Some(self.placed(&settings[setting], place)),
            None => self.crowded_out(&smallest),
        }
    }

    /// Small and in its own cell, unless it can be read only further off.
    fn crowded_out(&self, smallest: &Setting) -> Option<Placed> {
        let at_home = self.at_home(smallest);
        if at_home.as_ref().is_some_and(|name| name.is_readable(&self.ground.board)) {
            return at_home;
        }
        [1.0, 0.7].into_iter().find_map(|scale| self.further_off(smallest.scaled(scale))).or(at_home)
    }

    fn further_off(&self, setting: Setting) -> Option<Placed> {
        let places = candidates::places_within(self.anchor, FARTHEST * self.cell_width());
        let candidate = |place| Candidate { setting: 0, place, least_cost: self.straying(&setting, place) };
        let mut best = None;
        self.improve(&mut best, places.map(candidate).collect(), std::slice::from_ref(&setting));
        best.map(|(.., place)| self.placed(&setting, place))
    }

    fn improve(
        &self,
        best: &mut Option<(f64, usize, Transform)>,
        mut candidates: Vec<Candidate>,
        settings: &[Setting],
    ) {
        candidates.sort_by(|a, b| a.least_cost.total_cmp(&b.least_cost));
        for Candidate { setting, place, least_cost } in candidates {
            let to_beat = best.map_or(f64::INFINITY, |(cost, ..)| cost);
            if least_cost >= to_beat {
                break;
            }
            let room = moved(&settings[setting], place);
            let mut cost = least_cost + self.hiding(&room);
            if cost < to_beat {
                cost += self.misplacing(&room) + self.parting(place.offset);
            }
            if cost < to_beat {
                *best = Some((cost, setting, place));
            }
        }
    }

    fn cell_width(&self) -> f64 {
        self.ground.board.mark_width()
    }

    /// The cost of lying away from what it names.
    fn straying(&self, setting: &Setting, place: Transform) -> f64 {
        let anchor = self.anchor - place.offset;
        let gap = setting.room.iter().map(|room| room.distance(anchor)).fold(f64::INFINITY, f64::min).max(0.0);
        let (for_gap, for_middle) = if self.subject.origin == Origin::Area { (0.4, 0.8) } else { (1.6, 0.5) };
        (for_gap * gap + for_middle * anchor.length()) / self.cell_width()
    }

    /// The cost of what it would cover.
    fn hiding(&self, room: &[Capsule]) -> f64 {
        let bounds = bounds_of(room);
        if bounds.union(self.reach) != self.reach {
            return f64::INFINITY;
        }
        let mut cost = 0.0;
        for obstacle in self.obstacles.iter().filter(|obstacle| obstacle.bounds.meets(bounds)) {
            let depth = room.iter().map(|own| own.overlap(obstacle.room) / own.radius).fold(0.0, f64::max);
            if depth > 0.0 {
                cost += obstacle.cost * (0.15 + depth).min(1.0);
            }
            if cost.is_infinite() {
                break;
            }
        }
        cost
    }

    /// The cost of the ground that it would lie on. It may not leave the board.
    fn misplacing(&self, room: &[Capsule]) -> f64 {
        let (mut cost, mut count) = (0.0, 0.0);
        let is_on_its_ground = self.looks.feature(self.ground, self.named_cell) == Some(self.feature);
        for cell in self.cells_under(room) {
            let Some(cell) = cell else { return f64::INFINITY };
            let under = self.looks.feature(self.ground, cell);
            count += 1.0;
            cost +=
                match under {
                    _ if self.ground.board.is_area_map() && self.feature != Feature::River => {
                        if cell == self.subject.cell { 0.0 } else { 14.0 }
                    }
                    _ if self.feature.is_spread_out() && is_on_its_ground => {
                        if under == Some(self.feature) {
                            0.0
                        } else {
                            2.5
                        }
                    }
                    Some(Feature::Village) => 4.0,
                    Some(Feature::Wood | Feature::Water) => 1.2,
                    _ => 0.0,
                };
        }
        cost / count
    }

    /// The cost of lying across a river from what it names.
    fn parting(&self, middle: Point) -> f64 {
        let is_between = |&bank: &(Point, Point)| polygon::crossing(bank, (self.anchor, middle), 0.0).is_some();
        if self.rivers.iter().any(is_between) { COST_OF_THE_FAR_BANK } else { 0.0 }
    }

    /// Along the top and the bottom of its lines.
    fn cells_under(&self, room: &[Capsule]) -> impl Iterator<Item = Option<CellId>> {
        let points = room.iter().flat_map(|&Capsule { from, to, radius }| {
            let along = if from == to { point(1.0, 0.0) } else { (to - from).unit() };
            let (start, end) = (from - along * (0.5 * radius), to + along * (0.5 * radius));
            let steps = (start.distance(end) / (2.0 * radius)).ceil().clamp(1.0, 16.0);
            let middles = (0..=steps as u8).map(move |step| start.towards(end, f64::from(step) / steps));
            middles.flat_map(move |at| [-radius, radius].map(|aside| at + along.perpendicular() * aside))
        });
        points.map(|at| self.ground.board.pick(at))
    }

    fn at_home(&self, setting: &Setting) -> Option<Placed> {
        let home = home(self.ground, self.subject.cell);
        let place = Transform::moving(home.from);
        // An objective's marker may reach into it.
        let settings = [1.0, 0.7].map(|share| setting.scaled((share * home.radius / setting.radius()).min(1.0)));
        let clear = settings.iter().find(|setting| self.hiding(&moved(setting, place)).is_finite())?;
        Some(self.placed(clear, place))
    }

    fn placed(&self, setting: &Setting, place: Transform) -> Placed {
        let room = moved(setting, place);
        let cells: Vec<CellId> = self.cells_under(&room).flatten().collect();
        let is_mostly =
            |is_so: &dyn Fn(CellId) -> bool| 2 * cells.iter().filter(|&&cell| is_so(cell)).count() > cells.len();
        let backing = if is_mostly(&|cell| self.looks.is_dark(self.ground, cell)) {
            Backing::Dark
        } else if is_mostly(&|cell| self.looks.feature(self.ground, cell) == Some(Feature::Village)) {
            Backing::Houses
        } else {
            Backing::Light
        };
        Placed {
            origin: self.subject.origin,
            feature: self.feature,
            lines: setting.lines.clone(),
            place,
            room,
            backing,
        }
    }
}

fn moved(setting: &Setting, place: Transform) -> Vec<Capsule> {
    setting
        .room
        .iter()
        .map(|room| Capsule { from: place.apply(room.from), to: place.apply(room.to), ..*room })
        .collect()
}

pub fn bounds_of(room: &[Capsule]) -> Bounds {
    room.iter().fold(Bounds::EMPTY, |bounds, room| bounds.union(room.bounds()))
}
