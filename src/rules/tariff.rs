//! Every cost of one mover as a whole number of ticks on a common denominator.

use super::cost::too_large;
use super::machine::State;
use super::{CornerPolicy, Cost, Footing, Ground, Movement};
use crate::error::Result;
use crate::names;
use num_integer::Integer;

pub type Ticks = u64;

/// More than any budget: the price of what cannot be entered.
pub const CLOSED: Ticks = Ticks::MAX;

/// Entering one terrain costs the step's `base` x `scale` + `extra`.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub scale: u64,
    pub extra: Ticks,
    /// [`CLOSED`] where it cannot be entered, and otherwise 0.
    pub closed: Ticks,
    /// Added to the state: the machine's stop offset, or 0.
    pub stop: State,
    /// Whether it closes a way round a corner.
    pub bars: bool,
}

#[derive(Debug)]
pub struct Tariff {
    /// Ticks to a point.
    per_point: u64,
    /// The rule's costs are whole numbers on this.
    rule_denominator: u64,
    /// For no cell, then for each terrain.
    pub entries: Vec<Entry>,
    /// For each terrain, as this mover finds it.
    pub footings: Vec<Footing>,
    pub least_scale: u64,
    pub road_scales: Vec<u64>,
    pub border_extras: Vec<Ticks>,
    pub zone_extra: Ticks,
    /// No single step costs less, or more.
    pub cheapest_step: Ticks,
    pub dearest_step: Ticks,
}

pub fn footings(ground: &Ground, own: &[Footing]) -> Vec<Footing> {
    let own_or_usual = |terrain: &super::Terrain| {
        own.iter().find(|own| names::same(&own.name, &terrain.name)).cloned().unwrap_or_else(|| terrain.footing())
    };
    ground.terrains.iter().map(own_or_usual).collect()
}

fn common_denominator(start: u64, costs: impl IntoIterator<Item = Cost>) -> Result<u64> {
    let widen = |common: u64, cost: Cost| (common / common.gcd(&cost.denominator())).checked_mul(cost.denominator());
    costs.into_iter().try_fold(start, widen).ok_or_else(too_large)
}

fn whole(cost: Cost, denominator: u64) -> Result<u64> {
    cost.numerator().checked_mul(denominator / cost.denominator()).filter(|&ticks| ticks < CLOSED).ok_or_else(too_large)
}

impl Tariff {
    /// `step_costs` are all that the rule itself can charge.
    pub fn new(
        ground: &Ground,
        movement: &Movement,
        footings: Vec<Footing>,
        step_costs: &[Cost],
        zone_extra: Cost,
        stop: State,
    ) -> Result<Self> {
        let open = || footings.iter().filter(|footing| !footing.impassable);
        let factors = || open().map(|footing| footing.cost).chain(ground.roads.iter().map(|road| road.cost));
        let surcharges =
            [movement.rule.first_corner_extra, zone_extra, movement.turning.map_or(Cost::ZERO, |turning| turning.cost)];
        let extras = || {
            open()
                .map(|footing| footing.extra)
                .chain(ground.borders.iter().map(|border| border.extra))
                .chain(surcharges)
        };

        let rule_denominator = common_denominator(1, step_costs.iter().copied())?;
        let products = rule_denominator.checked_mul(common_denominator(1, factors())?).ok_or_else(too_large)?;
        let per_point = common_denominator(products, extras())?;
        let (scale, ticks) = (|cost| whole(cost, per_point / rule_denominator), |cost| whole(cost, per_point));
        let product = |step: Option<&Cost>, factor: Option<Cost>| {
            let base = whole(step.copied().unwrap_or_default(), rule_denominator)?;
            base.checked_mul(scale(factor.unwrap_or_default())?).ok_or_else(too_large)
        };
        let dearest = product(step_costs.iter().max(), factors().max())?;

        let closed = Entry { scale: 0, extra: CLOSED, closed: CLOSED, stop: 0, bars: true };
        let entry = |footing: &Footing| {
            if footing.impassable {
                return Ok(Entry { bars: movement.corners != CornerPolicy::Free, ..closed });
            }
            Ok(Entry {
                scale: scale(footing.cost)?,
                extra: ticks(footing.extra)?,
                closed: 0,
                stop: if footing.stops { stop } else { 0 },
                bars: false,
            })
        };
        Ok(Self {
            per_point,
            rule_denominator,
            entries: [Ok(closed)].into_iter().chain(footings.iter().map(entry)).collect::<Result<_>>()?,
            least_scale: scale(factors().min().unwrap_or_default())?,
            road_scales: ground.roads.iter().map(|road| scale(road.cost)).collect::<Result<_>>()?,
            border_extras: ground.borders.iter().map(|border| ticks(border.extra)).collect::<Result<_>>()?,
            zone_extra: ticks(zone_extra)?,
            cheapest_step: product(step_costs.iter().min(), factors().min())?,
            dearest_step: extras()
                .try_fold(dearest, |sum, extra| sum.checked_add(ticks(extra)?).ok_or_else(too_large))?,
            footings,
        })
    }

    pub fn base(&self, step_cost: Cost) -> Result<u64> {
        whole(step_cost, self.rule_denominator)
    }

    pub fn step_cost(&self, base: u64) -> Cost {
        Cost::fraction(base, self.rule_denominator)
    }

    pub fn ticks(&self, cost: Cost) -> Result<Ticks> {
        whole(cost, self.per_point)
    }

    pub fn cost(&self, ticks: Ticks) -> Cost {
        Cost::fraction(ticks, self.per_point)
    }

    pub fn per_point(&self) -> u64 {
        self.per_point
    }

    /// The ticks that `points` still pay for after `spent`. `None` when more than that is already spent.
    pub fn budget(&self, points: &[Cost], spent: Cost) -> Option<Ticks> {
        // Each term is split into whole ticks and a remainder, since their exact sum may not fit a cost.
        let split = |cost: Cost| {
            (u128::from(cost.numerator()) * u128::from(self.per_point)).div_rem(&u128::from(cost.denominator()))
        };
        let (mut whole, mut rest) = (0u128, Cost::ZERO);
        for &cost in points {
            let (ticks, remainder) = split(cost);
            whole = whole.saturating_add(ticks);
            rest = rest.plus(Cost::fraction(remainder as u64, cost.denominator())).unwrap_or(rest);
        }
        let (spent_ticks, remainder) = split(spent);
        let spent_rest = Cost::fraction(remainder as u64, spent.denominator());
        let carried = rest.less(spent_rest).to_f64() as u128;
        let left = whole.saturating_add(carried).checked_sub(spent_ticks + u128::from(rest < spent_rest))?;
        Some(left.min(u128::from(CLOSED - 1)) as Ticks)
    }
}
