//! The cheapest way to one cell, and how its cost is counted.

use super::mover::Budget;
use super::moves::{Kind, Move};
use super::pricing::{Price, Surface};
use super::search::{Arrival, Search};
use super::{Cost, Mover, Progress};
use crate::error::{Result, invalid};
use crate::geometry::Bearing;
use crate::grid::CellId;

/// One cell of a [`Route`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// The cell entered.
    pub cell: CellId,
    /// The cost of the route up to here.
    pub total: Cost,
    /// How this step was counted, such as `1.5 x 2 woods + 1 river`. Empty for the start.
    pub working: String,
    /// The facing on entering, where facing matters.
    pub facing: Option<Bearing>,
}

/// A way from one cell to another.
#[derive(Clone, Debug)]
pub struct Route {
    steps: Vec<Step>,
    /// The facing at the end, where facing matters.
    pub(crate) facing: Option<Bearing>,
    pub(crate) progress: Progress,
}

impl Route {
    /// The cells passed, the start first.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What the whole route costs.
    pub fn cost(&self) -> Cost {
        self.steps.last().map_or(Cost::ZERO, |step| step.total)
    }

    /// The whole sum, such as `1 + 1.5 x 2 woods + 1 river = 5`.
    pub fn working(&self) -> String {
        let terms: Vec<&str> =
            self.steps.iter().map(|step| step.working.as_str()).filter(|working| !working.is_empty()).collect();
        if terms.is_empty() { "0".to_owned() } else { format!("{} = {}", terms.join(" + "), self.cost()) }
    }
}

impl Mover {
    /// The cheapest single move from `from` through each of `via` to `to`, whatever it costs; `None` if there is none.
    pub fn path(&self, from: CellId, via: &[CellId], to: CellId) -> Result<Option<Route>> {
        via.iter().chain([&from, &to]).try_for_each(|&cell| self.check_on_board(cell))?;
        if to != from && self.forces.full.contains(&to) {
            return Ok(None);
        }
        let stops: Vec<CellId> = via.iter().copied().chain([to]).collect();
        let greedy = self.trail_through(from, &stops, None)?;
        // The cheapest way to a waypoint may not be the best way on. The greedy total bounds the search for the true one.
        let is_settled = via.is_empty() || self.machine.count() == 1;
        let bound =
            greedy.as_ref().and_then(|trail| trail.last()).map_or(Budget::UNLIMITED, |end| Budget::of(end.cost));
        let trail = if is_settled { greedy } else { self.trail_through(from, &stops, Some(bound))? };
        trail.map(|trail| self.route(&trail)).transpose()
    }

    /// With no `bound`, each leg ends at its first arrival; with one, every state at a waypoint is carried on.
    fn trail_through(&self, from: CellId, stops: &[CellId], bound: Option<Budget>) -> Result<Option<Vec<Arrival>>> {
        let mut trails = vec![vec![self.start_at(from)]];
        for (leg, &stop) in stops.iter().enumerate() {
            let ends_early = bound.is_none() || leg + 1 == stops.len();
            let seeds: Vec<Arrival> = trails.iter().filter_map(|trail| trail.last().copied()).collect();
            let search = Search::run(self, &seeds, bound.unwrap_or(Budget::UNLIMITED).most(), |here| {
                ends_early && here.cell == stop
            })?;
            let joined = |leg: Vec<Arrival>| {
                Some([trails.iter().find(|before| before.last() == leg.first())?, &leg[1..]].concat())
            };
            trails = search
                .arrivals()
                .filter(|(_, here)| here.cell == stop)
                .filter_map(|(number, _)| joined(search.trail(number)))
                .collect();
        }
        Ok(self.cheapest(trails))
    }

    /// The cheapest legal move to `to`, ending with `facing` if one is asked for. It accepts exactly the cells that
    /// [`Self::reach`] lists, and gives the reason for any other.
    pub(crate) fn legal_move(
        &self,
        from: CellId,
        allowance: Cost,
        to: CellId,
        facing: Option<Bearing>,
    ) -> Result<Route> {
        let (start, budget) = (self.start_at(from), self.budget(allowance));
        let ends_well = |here: Arrival| {
            here.cell == to && facing.zip(self.facing_in(here.state)).is_none_or(|(wanted, has)| wanted.is(has))
        };
        let is_goal = |here: Arrival| ends_well(here) && (here == start || self.can_afford(here, budget));
        let mut trails = self.single_steps(start, budget);
        trails.retain(|trail| trail.last().is_some_and(|&end| ends_well(end)));
        {
            let search = Search::run(self, &[start], budget.most(), is_goal)?;
            trails.extend(search.arrivals().filter(|&(_, here)| is_goal(here)).map(|(number, _)| search.trail(number)));
        }
        match self.cheapest(trails).filter(|_| to == from || !self.forces.full.contains(&to)) {
            Some(trail) => self.route(&trail),
            None if to == from
                && !self.progress.has_stepped()
                && self.machine.turning.is_some_and(|turning| !turning.at_start) =>
            {
                Err(invalid!("it must go ahead before it can turn"))
            }
            None if facing.is_some() && self.legal_move(from, allowance, to, None).is_ok() => Err(invalid!(
                "it cannot end in {} facing {}: it has too few turns or points left",
                self.ground.board.name(to),
                facing.unwrap_or_default()
            )),
            None => Err(crate::Error::Invalid(self.why_not(from, to, Some(allowance)))),
        }
    }

    /// Among equals, the one that leaves the most to a later part of the move, and then the shortest.
    fn cheapest(&self, trails: Vec<Vec<Arrival>>) -> Option<Vec<Arrival>> {
        let rank = |end: &Arrival| {
            let parts = self.machine.parts(end.state);
            (end.cost, parts.has_stopped, !self.machine.is_straight(parts), parts.corners)
        };
        trails.into_iter().min_by_key(|trail| (trail.last().map(rank), trail.len()))
    }

    fn route(&self, trail: &[Arrival]) -> Result<Route> {
        let first = trail[0];
        let mut steps = vec![Step {
            cell: first.cell,
            total: Cost::ZERO,
            working: String::new(),
            facing: self.facing_in(first.state),
        }];
        let (mut progress, mut terms) = (self.progress, Vec::new());
        for (&here, &there) in trail.iter().zip(&trail[1..]) {
            let moves = self.moves.from(self.ground.board.tile_number(here.cell), here.state).steps;
            let mut priced = moves
                .iter()
                .filter(|step| here.cell.shifted(step.offset) == there.cell)
                .flat_map(|step| self.prices(here.cell, step).map(move |price| (step, price)));
            let Some((step, price)) = priced.find(|(step, price)| self.arrival_by(here, step, price) == there) else {
                progress.turns_here += 1;
                terms.extend((self.turn_ticks > 0).then(|| format!("{} turn", self.tariff.cost(self.turn_ticks))));
                continue;
            };
            let link = (step.kind != Kind::Leap)
                .then(|| &self.ground.board.tile(here.cell).links[self.moves.hops[step.way as usize].link]);
            progress = progress.stepped(link, price.stops);
            terms.extend(self.terms(step, &price));
            let working = std::mem::take(&mut terms).join(" + ");
            steps.push(Step {
                cell: there.cell,
                total: self.tariff.cost(there.cost),
                working,
                facing: self.facing_in(there.state),
            });
        }
        let end = trail[trail.len() - 1];
        if let Some(last) = steps.last_mut().filter(|_| !terms.is_empty()) {
            terms.splice(..0, Some(last.working.clone()).filter(|working| !working.is_empty()));
            (last.total, last.working) = (self.tariff.cost(end.cost), terms.join(" + "));
        }
        progress.spent = progress.spent.plus(self.tariff.cost(end.cost))?;
        Ok(Route { steps, facing: self.facing_in(end.state), progress })
    }

    fn terms(&self, step: &Move, price: &Price) -> Vec<String> {
        let own = self.tariff.step_cost(step.base).to_string() + if step.kind == Kind::Leap { " leap" } else { "" };
        let (factor, extra, surface) = match price.surface {
            Surface::Road(road) => (self.ground.roads[road].cost, Cost::ZERO, &self.ground.roads[road].name),
            Surface::Terrain(cell) => {
                let footing = &self.tariff.footings[usize::from(self.ground.terrain_id(cell).0)];
                (footing.cost, footing.extra, &footing.name)
            }
        };
        let is_named = !factor.is_one() || matches!(price.surface, Surface::Road(_));
        let borders = price
            .borders
            .iter()
            .map(|&border| (self.ground.borders[border].extra, self.ground.borders[border].name.as_str()));
        let others = [
            (self.tariff.cost(step.surcharge), "first corner"),
            (self.tariff.cost(price.zones * self.tariff.zone_extra), "zone of control"),
        ];
        let extras = [(extra, surface.as_str())]
            .into_iter()
            .chain(borders)
            .chain(others)
            .filter(|(cost, _)| *cost != Cost::ZERO);
        [if is_named { format!("{own} x {factor} {surface}") } else { own }]
            .into_iter()
            .chain(extras.map(|(cost, cause)| format!("{cost} {cause}")))
            .collect()
    }
}
