//! What a move remembers, numbered as the states of a small machine.

use super::{Cost, CountingRule, Turning};
use crate::error::{Result, ensure, invalid};
use crate::geometry::{Angle, Bearing};
use crate::grid::{Link, Tiling};

const MOST_STATES: u64 = 4096;

pub(super) fn check_state_count(states: u64, rule: &str) -> Result<()> {
    ensure!(states <= MOST_STATES, "the rule `{rule}` needs {states} states a cell, which is over the limit of 4,096");
    Ok(())
}

/// How many turns by `angle` it takes to face the same way again.
pub(super) fn facings_by(angle: Angle) -> Result<u64> {
    (1..=MOST_STATES).find(|&turns| Bearing::new(angle.degrees() * turns as f64).is(Bearing::default())).ok_or_else(
        || invalid!("turns of {} degrees lead to more facings than the limit of 4,096 states a cell", angle.degrees()),
    )
}

/// Whether a move has so far been a straight run of edge steps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Run {
    #[default]
    Unbegun,
    Along(Bearing),
    Broken,
}

/// How far a move has come. A move made in parts carries this from each part to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub spent: Cost,
    pub has_stopped: bool,
    pub(super) corners: u64,
    pub(super) run: Run,
    pub(super) turns_here: u32,
}

impl Progress {
    pub fn has_stepped(&self) -> bool {
        self.run != Run::Unbegun
    }

    /// After a step along `link`, or after a leap.
    pub(super) fn stepped(self, link: Option<&Link>, stops: bool) -> Self {
        let run = match (link.filter(|link| !link.is_corner()), self.run) {
            (Some(edge), Run::Unbegun) => Run::Along(edge.bearing),
            (Some(edge), Run::Along(bearing)) if edge.bearing.is(bearing) => self.run,
            _ => Run::Broken,
        };
        Self {
            corners: self.corners + u64::from(link.is_some_and(Link::is_corner)),
            run,
            turns_here: 0,
            has_stopped: stops,
            ..self
        }
    }
}

/// A state's number, from 0 to [`Machine::count`].
pub type State = u32;

/// A state taken apart. Each part is a place in its own short list.
#[derive(Clone, Copy, Debug)]
pub struct Parts {
    pub corners: u64,
    run: usize,
    pub facing: usize,
    turns: u32,
    pub has_stopped: bool,
}

const RUN_BROKEN: usize = 0;
const RUN_UNBEGUN: usize = 1;
/// Straight so far, on a bearing that no cell continues.
const RUN_AT_END: usize = 2;
const FIRST_RUN_BEARING: usize = 3;

#[derive(Debug)]
pub struct Machine {
    pub rule: CountingRule,
    pub turning: Option<Turning>,
    /// Empty when facing is free.
    pub facings: Vec<Bearing>,
    /// The bearings that a straight run can keep to; `None` when the rule has no bonus for one.
    run_bearings: Option<Vec<Bearing>>,
    /// `None` when the limit on turns in a cell never binds.
    most_turns: Option<u32>,
    /// The length of each part's list, in the order of [`Parts`].
    sizes: [u32; 5],
}

impl Machine {
    pub fn new(
        tiling: &Tiling,
        rule: &CountingRule,
        turning: Option<(Turning, Bearing)>,
        can_stop: bool,
    ) -> Result<Self> {
        let facings = Bearing::distinct(match turning {
            None => Vec::new(),
            Some((Turning { angle: Some(angle), .. }, first)) => {
                (0..facings_by(angle)?).map(|turns| first.turned(Angle::new(angle.degrees() * turns as f64))).collect()
            }
            Some((_, first)) => tiling.tiles.iter().flat_map(|tile| &tile.facings).copied().chain([first]).collect(),
        });
        let run_bearings = (rule.straight_bonus != Cost::ZERO).then(|| {
            let edges = |tile: u32| tiling.tiles[tile as usize].links.iter().filter(|link| !link.is_corner());
            let continued = |link: &&Link| edges(link.to.tile).any(|next| next.bearing.is(link.bearing));
            Bearing::distinct(
                (0..tiling.tiles.len() as u32).flat_map(edges).filter(continued).map(|link| link.bearing).collect(),
            )
        });
        let runs = run_bearings.as_ref().map_or(1, |bearings| FIRST_RUN_BEARING + bearings.len());
        let remembered = rule.corner_states().saturating_mul((runs * facings.len().max(1)) as u64);
        check_state_count(remembered, &rule.name)?;

        let turning = turning.map(|(turning, _)| turning);
        let most_turns =
            turning.and_then(|turning| turning.max_per_cell).filter(|&most| most as usize <= facings.len() / 2);
        // With no limit, one spare count still marks a start in which no turn is allowed.
        let turn_counts =
            most_turns.map_or(1 + u32::from(turning.is_some_and(|turning| !turning.at_start)), |most| most + 1);
        ensure!(
            remembered * u64::from(turn_counts) <= 16 * MOST_STATES,
            "these turns are over the limit of 4,096 states a cell"
        );
        let sizes = [
            rule.corner_states() as u32,
            runs as u32,
            facings.len().max(1) as u32,
            turn_counts,
            1 + u32::from(can_stop),
        ];
        Ok(Self { rule: rule.clone(), turning, facings, run_bearings, most_turns, sizes })
    }

    pub fn count(&self) -> u32 {
        self.sizes.iter().product()
    }

    /// What to add to a state when the move stops.
    pub fn stop_offset(&self) -> State {
        self.count() - self.sizes[..4].iter().product::<u32>()
    }

    pub fn parts(&self, mut state: State) -> Parts {
        let [corners, run, facing, turns, stopped] = self.sizes.map(|size| {
            let part = state % size;
            state /= size;
            part
        });
        Parts {
            corners: u64::from(corners),
            run: run as usize,
            facing: facing as usize,
            turns,
            has_stopped: stopped == 1,
        }
    }

    fn state(&self, parts: Parts) -> State {
        let parts =
            [parts.corners as u32, parts.run as u32, parts.facing as u32, parts.turns, u32::from(parts.has_stopped)];
        parts.iter().zip(self.sizes).rev().fold(0, |state, (&part, size)| state * size + part.min(size - 1))
    }

    pub fn resume(&self, progress: &Progress, facing: Option<Bearing>) -> State {
        let may_turn = progress.has_stepped() || self.turning.is_none_or(|turning| turning.at_start);
        self.state(Parts {
            corners: self.rule.corner_state(progress.corners),
            run: match progress.run {
                Run::Unbegun => RUN_UNBEGUN,
                Run::Along(bearing) => self.run_along(bearing),
                Run::Broken => RUN_BROKEN,
            },
            facing: facing.and_then(|facing| facing.place_in(&self.facings)).unwrap_or(0),
            turns: if may_turn { self.most_turns.map_or(0, |_| progress.turns_here) } else { u32::MAX },
            has_stopped: progress.has_stopped,
        })
    }

    fn run_along(&self, bearing: Bearing) -> usize {
        self.run_bearings
            .as_ref()
            .and_then(|bearings| bearing.place_in(bearings))
            .map_or(RUN_AT_END, |place| FIRST_RUN_BEARING + place)
    }

    /// Whether a move that ends in this state has earned the straight bonus.
    pub fn is_straight(&self, parts: Parts) -> bool {
        parts.run >= RUN_AT_END
    }

    /// The state after a step along `link`, or after a leap.
    pub fn after_step(&self, parts: Parts, link: Option<&Link>) -> State {
        let run = match link.filter(|link| !link.is_corner()).map(|edge| self.run_along(edge.bearing)) {
            Some(run) if parts.run == RUN_UNBEGUN || (parts.run == run && run != RUN_AT_END) => run,
            _ => RUN_BROKEN,
        };
        let corners = self.rule.corner_state(parts.corners + u64::from(link.is_some_and(Link::is_corner)));
        self.state(Parts { corners, run, turns: 0, ..parts })
    }

    /// The states after one turn to either side, in a cell with these natural facings.
    pub fn after_turns(&self, parts: Parts, natural: &[Bearing]) -> Vec<State> {
        let Some(turning) = self.turning.filter(|_| parts.turns < self.most_turns.unwrap_or(1)) else {
            return Vec::new();
        };
        let facing = self.facings[parts.facing];
        let turned = |clockwise: bool| match turning.angle {
            Some(angle) => {
                // Rounding may have built up over thousands of facings, so take the nearest.
                let exact = facing.turned(Angle::new(if clockwise { angle.degrees() } else { -angle.degrees() }));
                exact.place_in(&self.facings).or_else(|| exact.nearest_among(&self.facings)?.place_in(&self.facings))
            }
            None => facing.next_among(natural, clockwise)?.place_in(&self.facings),
        };
        let turns = parts.turns + u32::from(self.most_turns.is_some());
        [true, false]
            .into_iter()
            .filter_map(turned)
            .map(|facing| self.state(Parts { facing, turns, ..parts }))
            .collect()
    }
}
