//! The small changes that would make a scenario fair.
//!
//! Every change gets a few games, and the more promising get more, round by round. The best of those look better than
//! they are, having been picked for their luck too, so they are measured again on seeds that the search did not use.

use super::answer::grouped;
use super::dials::dials;
use super::error::PlaytestError;
use super::run::Playtest;
use super::seeds;
use super::settings::PlaytestSettings;
use super::statistics::Rate;
use super::tweak::Tweak;
use super::variants::Variant;
use crate::error::Result;
use crate::game::Table;
use crate::job::Job;
use crate::rules::SideId;
use rustc_hash::FxHashSet;
use std::cmp::Ordering;
use std::ops::Range;

const MOST_TRIED: usize = 240;
const MOST_LISTED: usize = 6;
/// In each round of the search: the most changes, and how many times fewer games each gets than in the end.
const ROUNDS: [(usize, u64); 3] = [(MOST_TRIED, 20), (36, 6), (12, 3)];
const FEWEST_SEARCH_GAMES: u64 = 20;
/// Every change that is being played has bots of its own, so only so many are played at once.
const MOST_AT_ONCE: usize = 6;
/// A share that is this near to even is fair enough.
const NEARLY_EVEN: f64 = 0.1;
/// A scenario that is further than this from even also gets the larger steps.
const LOPSIDED: f64 = 0.2;
/// A change that is a step larger must come so much nearer to even.
const WORTH_OF_A_STEP: f64 = 0.015;

#[derive(Clone, Debug)]
pub struct Balance {
    /// The first that has units. Each rate is its share of the decided games.
    pub side: String,
    /// As the scenario stands; `None` if no game was decided.
    pub rate: Option<Rate>,
    /// Only those that came out nearer to even, the fairest first. They are alternatives, each to the scenario as it is.
    pub changes: Vec<Remedy>,
    /// How many changes the search tried.
    pub tried: usize,
    /// A play-test with these gives the same figures.
    pub settings: PlaytestSettings,
}

#[derive(Clone, Debug)]
pub struct Remedy {
    /// [`Tweak::edit`] applies it.
    pub tweak: Tweak,
    /// The value that it replaces.
    pub was: String,
    pub rate: Rate,
    pub draws: u64,
}

/// The first side's wins.
#[derive(Clone, Copy, Default)]
struct Score {
    wins: u64,
    decided: u64,
    games: u64,
}

impl Score {
    fn rate(self) -> Option<Rate> {
        (self.decided > 0).then(|| Rate::of(self.wins, self.decided))
    }

    fn unfairness(self) -> f64 {
        self.rate().map_or(f64::INFINITY, |rate| (rate.share - 0.5).abs())
    }

    /// How far from even it is likely to be, since a few decided games may come out even by luck.
    fn likely_unfairness(self) -> f64 {
        (self.unfairness().powi(2) + 0.25 / self.decided as f64).sqrt()
    }

    /// Turning most wins into draws mends nothing.
    fn decides_as_often_as(self, other: Self) -> bool {
        2 * self.decided * other.games >= other.decided * self.games
    }
}

struct Candidate {
    tweak: Tweak,
    was: String,
    dial: usize,
    /// From 0, for the smallest change of its dial.
    step: usize,
    variant: Variant,
    score: Score,
}

/// `settings.games` are played of each change that is listed. Cancelling the job is an error.
pub async fn balance(table: &Table, settings: &PlaytestSettings, job: &Job) -> Result<Balance> {
    settings.check()?;
    let mut sides: Vec<SideId> = table.pieces().iter().map(|piece| piece.side).collect();
    sides.sort_unstable();
    sides.dedup();
    let [side, _, ..] = sides[..] else { return Err(PlaytestError::NoOpponent.into()) };
    let trials = Trials { side, settings, job };
    let as_it_is = [Variant::of_scenario(table.name(), table)?];

    let first_look = trials.search(&as_it_is, 0, 3, 0.0..0.02).await?[0];
    let mut candidates = candidates(table, side, first_look);
    let tried = candidates.len();
    let spans = [0.02..0.35, 0.35..0.58, 0.58..0.73];
    for (round, ((most, fewer), span)) in (1..).zip(ROUNDS.into_iter().zip(spans)) {
        candidates.truncate(most);
        let scores = trials.search(&variants_of(&candidates), round, fewer, span).await?;
        for (Candidate { score, .. }, more) in candidates.iter_mut().zip(scores) {
            score.wins += more.wins;
            score.decided += more.decided;
            score.games += more.games;
        }
        candidates.retain(|candidate| candidate.score.decides_as_often_as(first_look));
        let rank = |one: &Candidate| one.score.likely_unfairness() + WORTH_OF_A_STEP * one.step as f64;
        candidates.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
    }
    let mut dials_listed = FxHashSet::default();
    candidates.retain(|candidate| dials_listed.insert(candidate.dial));
    candidates.truncate(MOST_LISTED);

    let scores = trials.play(&[&as_it_is[..], &variants_of(&candidates)].concat(), settings, 0.73..1.0).await?;
    let mut confirmed: Vec<(Candidate, &Score)> = candidates.into_iter().zip(&scores[1..]).collect();
    confirmed.retain(|(_, score)| score.unfairness() < scores[0].unfairness());
    confirmed.sort_by(|(_, a), (_, b)| a.unfairness().total_cmp(&b.unfairness()));
    let remedy = |(Candidate { tweak, was, .. }, score): (Candidate, &Score)| {
        Some(Remedy { tweak, was, rate: score.rate()?, draws: score.games - score.decided })
    };
    Ok(Balance {
        side: table.rulebook().side_name(side).to_owned(),
        rate: scores[0].rate(),
        changes: confirmed.into_iter().filter_map(remedy).collect(),
        tried,
        settings: settings.clone(),
    })
}

/// The smallest steps first. A change that the scenario's checks refuse is left out.
fn candidates(table: &Table, side: SideId, first_look: Score) -> Vec<Candidate> {
    let uneven = first_look.rate().filter(|rate| !rate.may_be_even());
    let standing = uneven.map_or(Ordering::Equal, |rate| rate.share.total_cmp(&0.5));
    let steps = match standing {
        _ if first_look.unfairness() > LOPSIDED => 4,
        Ordering::Equal => 1,
        _ => 2,
    };
    let dials = dials(table, side, standing, steps);
    let mut tweaks = Vec::new();
    for (place, dial) in dials.iter().enumerate() {
        tweaks.extend(dial.tweaks().enumerate().map(|(step, tweak)| (step, place, tweak)));
    }
    tweaks.sort_by_key(|&(step, ..)| step);
    let candidate = |(step, dial, tweak): (usize, usize, Tweak)| {
        let variant = Variant::tweaked(table, &tweak).ok()?;
        Some(Candidate { tweak, was: dials[dial].was.clone(), dial, step, variant, score: Score::default() })
    };
    tweaks.into_iter().filter_map(candidate).take(MOST_TRIED).collect()
}

fn variants_of(candidates: &[Candidate]) -> Vec<Variant> {
    candidates.iter().map(|candidate| candidate.variant.clone()).collect()
}

struct Trials<'a> {
    side: SideId,
    settings: &'a PlaytestSettings,
    job: &'a Job,
}

impl Trials<'_> {
    /// On the round's own seeds, with so many times fewer games than were asked for.
    async fn search(&self, variants: &[Variant], round: u64, fewer: u64, span: Range<f64>) -> Result<Vec<Score>> {
        let games = (self.settings.games / fewer).max(FEWEST_SEARCH_GAMES);
        let seed = seeds::drawn_from(!self.settings.seed, round);
        self.play(variants, &PlaytestSettings { games, seed, ..self.settings.clone() }, span).await
    }

    async fn play(&self, variants: &[Variant], settings: &PlaytestSettings, span: Range<f64>) -> Result<Vec<Score>> {
        let mut scores = Vec::new();
        let progress = |done: usize| span.start + (span.end - span.start) * done as f64 / variants.len() as f64;
        for batch in variants.chunks(MOST_AT_ONCE) {
            let span = progress(scores.len())..progress(scores.len() + batch.len());
            let playtest = Playtest::new(batch.to_vec(), settings.clone())?;
            playtest.run_with(self.job, span.clone(), None).await?;
            self.job.report(span.end)?;
            for tally in &playtest.ledger().tallies {
                scores.push(Score {
                    wins: tally.sides[self.side.0].wins,
                    decided: tally.decided(),
                    games: tally.games,
                });
            }
        }
        Ok(scores)
    }
}

impl Balance {
    /// The sentences that go before the list of changes.
    pub fn verdict(&self) -> String {
        let standing = match self.rate {
            Some(rate) if rate.may_be_even() => {
                format!("{} wins {} of the decided games, which is even within chance.", self.side, rate.in_words())
            }
            Some(rate) => format!("{} wins {} of the decided games.", self.side, rate.in_words()),
            None => "Every game was drawn.".to_owned(),
        };
        let outlook = match self.changes.first() {
            None if self.rate.is_some_and(Rate::may_be_even) => "It may need no change.",
            None => "None of the small changes tried brings it nearer to even.",
            Some(_) if self.rate.is_some_and(Rate::may_be_even) => {
                "It may need no change, though these came out nearer."
            }
            Some(best) if (best.rate.share - 0.5).abs() <= NEARLY_EVEN => {
                "Make one of these changes, the fairest first."
            }
            Some(_) => "No one small change makes it even. Make one of these, and balance it again.",
        };
        format!("{standing} {outlook}")
    }

    /// The sentence that goes after it.
    pub fn provenance(&self) -> String {
        format!(
            "The search tried {}. Each figure is of {} games on seeds that it did not use, and describes these bots, \
             not people.",
            crate::names::counted(self.tried, "change"),
            grouped(self.settings.games)
        )
    }
}

impl Remedy {
    /// "Hussars: allowance 5, not 4".
    pub fn in_words(&self) -> String {
        let Tweak { name, field, value } = &self.tweak;
        format!("{name}: {field} {value}, not {}", self.was)
    }
}
