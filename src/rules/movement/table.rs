//! A profile compiled for one board. It does not depend on what is painted where, or on any unit.

use super::ground_costs::GroundCosts;
use super::prices::{Prices, Toll};
use super::profile::Profile;
use super::recipe::Recipe;
use super::states::{MoveState, MoveStates};
use super::ticks::Ticks;
use super::transition::{StepKind, Transition};
use super::transitions::Transitions;
use crate::geometry::Bearing;
use crate::rules::cost::Cost;
use crate::rules::error::RuleError;
use crate::rules::ground::Ground;

/// With a cheapest step of more ticks than this, few cells share a cost, and there is little to do for many at once.
const MOST_TICKS_IN_A_NARROW_STEP: Ticks = Ticks(16);

/// What a move that ends in a state has come to.
#[derive(Clone, Copy, Debug)]
pub struct StateSummary {
    pub is_straight: bool,
    /// Whether it has taken the fewest steps that it must.
    pub may_end: bool,
    /// A place among the facings.
    pub facing: u16,
}

#[derive(Debug)]
pub struct MoveTable {
    pub(super) profile: Profile,
    pub(super) states: MoveStates,
    pub(super) prices: Prices,
    pub(super) transitions: Transitions,
    /// One for each kind of crossing on the ground.
    pub(super) tolls: Vec<Toll>,
    /// By state.
    pub(super) summaries: Vec<StateSummary>,
    pub(super) stop_offset: MoveState,
    /// The bits of a node that hold its state.
    pub(super) state_bits: u32,
    pub(super) most_options: usize,
    /// The farthest that one step goes, in slots.
    pub(super) longest_offset: u32,
    /// Whether costs are small whole numbers, and an edge step is as cheap as any step into its cell.
    pub(super) is_narrow: bool,
    pub(super) has_corners: bool,
}

fn states_and_prices(
    ground: &Ground,
    profile: &Profile,
    facing: Option<Bearing>,
) -> Result<(MoveStates, Prices), RuleError> {
    let tiling = ground.board.tiling();
    profile.rule.check_fits(tiling)?;
    let costs = GroundCosts::new(ground, profile);
    let can_stop = profile.zone.stops || costs.terrains.iter().any(|terrain| terrain.stops);
    let states = MoveStates::new(tiling, profile, facing, can_stop)?;
    let prices = Prices::new(ground, profile, costs, states.stop_offset())?;
    Ok((states, prices))
}

fn is_narrow(prices: &Prices, steps: &[Transition]) -> bool {
    let least = steps.iter().map(|step| step.base).min();
    let suits = |step: &Transition| match step.kind {
        StepKind::Edge => Some(step.base) == least,
        StepKind::Corner => true,
        StepKind::Leap => false,
    };
    prices.cheapest_step <= MOST_TICKS_IN_A_NARROW_STEP && !prices.depend_on_origin() && steps.iter().all(suits)
}

impl MoveTable {
    /// Under a turning rule the table holds the facings that turns lead to from `facing`; with none, facing is free.
    pub fn new(ground: &Ground, profile: Profile, facing: Option<Bearing>) -> Result<Self, RuleError> {
        let board = &*ground.board;
        let (states, prices) = states_and_prices(ground, &profile, facing)?;
        let transitions = Transitions::new(&Recipe { board, profile: &profile, states: &states, prices: &prices })?;
        let tolls = ground.crossings().kinds.iter().map(|crossing| prices.toll(crossing, profile.uses_roads));
        let summary = |state: MoveState| {
            let parts = states.parts(state);
            StateSummary {
                is_straight: parts.is_straight(),
                may_end: states.may_end(parts),
                facing: parts.facing as u16,
            }
        };
        let hops = (0..board.tiling().tiles.len()).flat_map(|tile| board.hops_of_tile(tile));
        let offsets = hops.map(|hop| hop.offset).chain(transitions.leaps.iter().map(|leap| leap.offset));
        Ok(Self {
            tolls: tolls.collect::<Result<_, _>>()?,
            summaries: (0..states.count()).map(summary).collect(),
            stop_offset: states.stop_offset(),
            state_bits: states.count().next_power_of_two().trailing_zeros(),
            most_options: transitions.most_options(),
            longest_offset: offsets.map(i32::unsigned_abs).max().unwrap_or(0),
            is_narrow: is_narrow(&prices, &transitions.steps),
            has_corners: transitions.steps.iter().any(|step| step.kind == StepKind::Corner),
            profile,
            states,
            prices,
            transitions,
        })
    }

    /// Finds the limits that compiling would go over, at a fraction of its cost.
    pub fn check(ground: &Ground, profile: &Profile, facing: Option<Bearing>) -> Result<(), RuleError> {
        let (states, prices) = states_and_prices(ground, profile, facing)?;
        Recipe { board: &ground.board, profile, states: &states, prices: &prices }.check_size()
    }

    /// False if even the cheapest steps over the cheapest ground would cost too much. It compiles nothing.
    pub fn can_pay_for_min_move(ground: &Ground, profile: &Profile, allowance: Cost) -> Result<bool, RuleError> {
        let (_, prices) = states_and_prices(ground, profile, None)?;
        let least = prices.cheapest_step.times(u64::from(profile.min_move));
        let is_forced = profile.always_one_step && profile.min_move <= 1;
        Ok(is_forced || prices.budget(&profile.rule, allowance, Cost::ZERO).allows(least, true))
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Whether this table serves a unit of its profile that faces this way.
    pub fn suits(&self, facing: Option<Bearing>) -> bool {
        match self.profile.turning.and(facing) {
            Some(facing) => self.states.suit(facing),
            None => !self.is_bound_by_facing(),
        }
    }

    /// Those that turns can lead to, in order. Empty where facing is free.
    pub fn facings(&self) -> &[Bearing] {
        &self.states.facings
    }

    /// Whether the way a unit faces decides where it can go.
    pub fn is_bound_by_facing(&self) -> bool {
        self.states.turning.is_some()
    }

    #[inline]
    pub(super) fn may_end(&self, state: MoveState) -> bool {
        self.summaries[state as usize].may_end
    }

    pub(super) fn facing_in(&self, state: MoveState) -> Option<Bearing> {
        self.states.facings.get(usize::from(self.summaries[state as usize].facing)).copied()
    }
}
