//! A way of moving, compiled against one ground and one position of the other units.

use super::machine::{Machine, State};
use super::moves::{self, Moves};
use super::tariff::{self, CLOSED, Tariff, Ticks};
use super::{CornerPolicy, Cost, CountingRule, Footing, Forces, Ground, Progress, Turning};
use crate::error::{Result, ensure};
use crate::geometry::Bearing;
use crate::grid::CellId;
use rustc_hash::FxHashSet;
use std::sync::Arc;

/// Everything about how one unit moves.
#[derive(Clone, Debug)]
pub struct Movement {
    pub rule: CountingRule,
    pub corners: CornerPolicy,
    pub turning: Option<Turning>,
    pub facing: Option<Bearing>,
    pub always_one_step: bool,
    /// These replace the terrains' own.
    pub footings: Vec<Footing>,
    pub uses_roads: bool,
}

impl Movement {
    /// The rule and nothing else.
    pub fn by(rule: CountingRule) -> Self {
        Self {
            rule,
            corners: CornerPolicy::Loose,
            turning: None,
            facing: None,
            always_one_step: false,
            footings: Vec::new(),
            uses_roads: true,
        }
    }
}

/// Answers where one way of moving can go. Build it once with [`Table::mover`](crate::Table::mover)
/// or [`Table::unit_mover`](crate::Table::unit_mover) and ask it often: each answer costs only what it reaches.
#[derive(Debug)]
pub struct Mover {
    pub(super) ground: Arc<Ground>,
    pub(super) movement: Movement,
    pub(super) forces: Forces,
    pub(super) machine: Machine,
    pub(super) tariff: Tariff,
    pub(super) moves: Moves,
    pub(super) most_options: usize,
    pub(super) has_quick_corners: bool,
    pub(super) turn_ticks: Ticks,
    /// Cells whose steps need pricing one by one, for a reason that the ground does not know of.
    pub(super) hindered: FxHashSet<CellId>,
    /// For each state: whether it has earned the straight bonus, and its place among the facings.
    pub(super) endings: Vec<(bool, u16)>,
    pub(super) progress: Progress,
    pub(super) start: State,
}

/// The most that a move may cost. `None` where an earlier part has already spent more.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    usual: Option<Ticks>,
    straight: Option<Ticks>,
}

impl Budget {
    pub const UNLIMITED: Self = Self::of(CLOSED - 1);

    pub const fn of(ticks: Ticks) -> Self {
        Self { usual: Some(ticks), straight: Some(ticks) }
    }

    pub fn most(self) -> Ticks {
        self.straight.unwrap_or(0)
    }

    pub fn allows(self, cost: Ticks, is_straight: bool) -> bool {
        Some(cost) <= if is_straight { self.straight } else { self.usual }
    }
}

impl Mover {
    pub(crate) fn new(ground: Arc<Ground>, movement: Movement, forces: Forces, progress: Progress) -> Result<Self> {
        let board = &*ground.board;
        movement.rule.check_fits(board.tiling())?;
        let footings = tariff::footings(&ground, &movement.footings);
        let zone_stops = forces.zone_effect.stops && !forces.zone.is_empty();
        let can_stop = progress.has_stopped || zone_stops || footings.iter().any(|footing| footing.stops);
        let machine = Machine::new(board.tiling(), &movement.rule, movement.turning.zip(movement.facing), can_stop)?;
        let step_costs = moves::step_costs(&movement.rule, board.tiling())?;
        let tariff =
            Tariff::new(&ground, &movement, footings, &step_costs, forces.zone_effect.extra, machine.stop_offset())?;

        let mut hindered = forces.surroundings(board);
        hindered.extend(board.undrawn_lines().iter().flat_map(|&(end, _)| board.neighbours(end).map(|(near, _)| near)));
        let ending = |state: State| (machine.is_straight(machine.parts(state)), machine.parts(state).facing as u16);
        let moves = Moves::new(board, &machine, &tariff)?;
        Ok(Self {
            most_options: moves.most_options(),
            has_quick_corners: moves.has_quick_corners(),
            moves,
            turn_ticks: tariff.ticks(machine.turning.map_or(Cost::ZERO, |turning| turning.cost))?,
            endings: (0..machine.count()).map(ending).collect(),
            start: machine.resume(&progress, movement.facing),
            ground,
            movement,
            forces,
            machine,
            tariff,
            hindered,
            progress,
        })
    }

    /// A fresh move over ground with nothing on it.
    pub(super) fn in_the_open(ground: Arc<Ground>, rule: CountingRule) -> Result<Self> {
        Self::new(ground, Movement::by(rule), Forces::default(), Progress::default())
    }

    pub(crate) fn rule(&self) -> &CountingRule {
        &self.movement.rule
    }

    /// Whether the way a unit faces decides where it can go.
    pub(crate) fn is_bound_by_facing(&self) -> bool {
        self.machine.turning.is_some()
    }

    /// The cells in an enemy's zone of control.
    pub(crate) fn zone(&self) -> impl Iterator<Item = CellId> + '_ {
        self.forces.zone.iter().copied()
    }

    pub(super) fn facing_in(&self, state: State) -> Option<Bearing> {
        self.machine.facings.get(usize::from(self.endings[state as usize].1)).copied()
    }

    pub(super) fn budget(&self, allowance: Cost) -> Budget {
        let (rule, spent) = (self.rule(), self.progress.spent);
        if allowance.denominator() == 1
            && [rule.overspend, rule.straight_bonus, spent].iter().all(|cost| cost.numerator() == 0)
        {
            return Budget::of(allowance.numerator().saturating_mul(self.tariff.per_point()).min(CLOSED - 1));
        }
        let usual = self.tariff.budget(&[allowance, rule.overspend], spent);
        let has_bonus = rule.straight_bonus != Cost::ZERO;
        Budget {
            usual,
            straight: if has_bonus {
                self.tariff.budget(&[allowance, rule.overspend, rule.straight_bonus], spent)
            } else {
                usual
            },
        }
    }

    pub(super) fn check_on_board(&self, cell: CellId) -> Result<()> {
        ensure!(self.ground.board.has(cell), "that cell belongs to another board");
        Ok(())
    }
}
