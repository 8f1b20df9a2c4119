//! The `strong` bot: it plays each of `quick`'s few best options a little way on, with dice of its own, and takes the
//! one that turns out best.

use super::chance::{Chance, Whim};
use super::knowledge::Knowledge;
use super::knowledge::stakes::Worth;
use super::quick::{Quick, Step, Steps};
use super::reason::Reason;
use super::situation::Situation;
use crate::game::{Action, Dice, Event, State, apply};
use crate::rules::SideId;
use smallvec::SmallVec;

const MOST_OPTIONS: usize = 6;
/// For one decision: the actions to play out, times the units on the board, since each action looks at them all.
const BUDGET: usize = 30_000;
/// A play-out runs so many turns over the square of the units, within these bounds: a small game is seen to its end.
const FORESIGHT: usize = 60;
const TURNS_AHEAD: (usize, usize) = (2, 15);
const MOST_ROUNDS: usize = 48;
/// A game won, beside an army's worth.
const VICTORY: Worth = 2.0;
/// Once the game is decided, its margin counts for so much.
const MARGIN: f32 = 0.01;
/// What is left of an outcome's worth after each turn.
const PATIENCE: f32 = 0.97;
/// Another option must beat the one that looks best by so many standard errors, and then by this much.
const DOUBT: f32 = 0.7;
const LEAST_LEAD: Worth = 0.005;

pub fn decide(quick: &mut Quick, knowledge: &Knowledge, state: &State, chance: &mut Chance) -> (Action, Reason) {
    let situation = Situation::new(knowledge, state, state.decider(), quick.whim);
    loop {
        let mut steps = quick.steps(&situation, chance, MOST_OPTIONS);
        let best = if steps.len() > 1 { Trial::new(quick, knowledge, state).best_of(&steps, chance) } else { 0 };
        let step = steps.swap_remove(best);
        quick.take(state, &step);
        if let Some(action) = step.action {
            return (action, step.reason);
        }
    }
}

struct Trial<'a> {
    quick: &'a Quick,
    knowledge: &'a Knowledge,
    start: &'a State,
    state: State,
    events: Vec<Event>,
    spent: usize,
}

/// How one option has done against the first, play-out by play-out.
#[derive(Clone, Copy, Default)]
struct Record {
    place: usize,
    rounds: f32,
    sum: Worth,
    sum_of_squares: Worth,
}

impl Record {
    fn mean(self) -> Worth {
        self.sum / self.rounds
    }

    fn standard_error(self) -> Worth {
        ((self.sum_of_squares / self.rounds - self.mean() * self.mean()).max(0.0) / (self.rounds - 1.0).max(0.25))
            .sqrt()
    }
}

impl<'a> Trial<'a> {
    fn new(quick: &'a Quick, knowledge: &'a Knowledge, start: &'a State) -> Self {
        Self { quick, knowledge, start, state: State::default(), events: Vec::new(), spent: 0 }
    }

    /// In each round every option meets the same dice. Those that fall behind are dropped.
    fn best_of(mut self, steps: &Steps, chance: &mut Chance) -> usize {
        let mut rivals: SmallVec<[Record; MOST_OPTIONS]> =
            (1..steps.len()).map(|place| Record { place, ..Record::default() }).collect();
        for round in 1..=MOST_ROUNDS {
            let seed = chance.seed();
            let first = self.play_out(&steps[0], seed);
            for rival in &mut rivals {
                let lead = self.play_out(&steps[rival.place], seed) - first;
                rival.rounds += 1.0;
                rival.sum += lead;
                rival.sum_of_squares += lead * lead;
            }
            rivals.sort_by(|a, b| b.sum.total_cmp(&a.sum));
            if round >= 4 {
                rivals.retain(|rival| rival.mean() + rival.standard_error() > 0.0);
            }
            rivals.truncate(if 2 * self.spent > BUDGET { 2 } else { MOST_OPTIONS });
            if rivals.is_empty() || self.spent > BUDGET {
                break;
            }
        }
        rivals
            .iter()
            .find(|rival| rival.mean() > LEAST_LEAD + DOUBT * rival.standard_error())
            .map_or(0, |rival| rival.place)
    }

    fn play_out(&mut self, step: &Step, seed: u64) -> Worth {
        let (side, rulebook) = (self.start.decider(), self.knowledge.rulebook());
        let mut chance = Chance::new(seed);
        let mut quick = self.quick.clone();
        quick.take(self.start, step);
        self.state.clone_from(self.start);
        let mut action = step.action.clone();
        let mut dice = Dice::new(seed);
        let (units, spent_before) = (self.start.units_on_board().count(), self.spent);
        let last_turn =
            self.start.turn + (FORESIGHT / (units * units).max(1)).clamp(TURNS_AHEAD.0, TURNS_AHEAD.1) as u32;
        loop {
            if let Some(action) = &action {
                self.events.clear();
                self.spent += units;
                if apply(rulebook, &mut self.state, action, &mut dice, &mut self.events).is_err() {
                    break;
                }
            }
            let is_far_enough = self.state.turn >= last_turn && self.state.choosing_unit().is_none();
            if self.state.outcome.is_some() || is_far_enough || self.spent - spent_before > BUDGET / 4 {
                break;
            }
            action = Some(quick.decide(self.knowledge, &self.state, &mut chance).0);
        }
        // A win is better soon, and a defeat late.
        standing(self.knowledge, &self.state, side, quick.whim)
            * num_traits::pow(PATIENCE, (self.state.turn - self.start.turn) as usize)
    }
}

/// How much better a side stands than the best of the rest.
fn standing(knowledge: &Knowledge, state: &State, side: SideId, whim: Whim) -> Worth {
    let own_worth = |side: SideId| Situation::new(knowledge, state, side, whim).standing();
    let others = (0..state.sides.len()).map(SideId).filter(|&other| other != side);
    let lead = own_worth(side) - others.map(own_worth).reduce(f32::max).unwrap_or(0.0);
    match state.outcome.map(|outcome| outcome.winner) {
        Some(Some(winner)) => MARGIN * lead + if winner == side { VICTORY } else { -VICTORY },
        Some(None) => MARGIN * lead,
        None => VICTORY * lead / (1.0 + lead * lead).sqrt(),
    }
}
