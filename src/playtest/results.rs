//! What a play-test has found, ready to be shown.

use super::bots::Level;
use super::settings::{Levels, PlaytestSettings};
use super::statistics::{Difference, Rate};
use super::tally::{CellTally, Ending, Tally};
use super::variants::Variant;
use crate::game::{Table, WeaponId};
use crate::grid::CellId;
use crate::rules::{SideId, UnitId};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// Of the games numbered from 1 to `games`, in every variant. With none played yet, all the figures are 0.
#[derive(Clone, Debug)]
pub struct Results {
    /// As they were asked for.
    pub settings: PlaytestSettings,
    /// Of each variant, so far.
    pub games: u64,
    /// In all.
    pub actions: u64,
    pub variants: Vec<VariantResults>,
}

#[derive(Clone, Debug)]
pub struct VariantResults {
    /// Its table gives the ids below their meaning.
    pub variant: Variant,
    pub draws: u64,
    /// Those of the draws that had no turn limit, and were stopped after [`MOST_TURNS`](super::MOST_TURNS).
    pub stopped: u64,
    pub mean_turns: f64,
    /// The count of games of each length, from 1 turn up to the longest.
    pub lengths: Vec<u64>,
    pub different_games: u64,
    /// Whether there were too many different games to count one by one.
    pub is_different_games_estimated: bool,
    /// The number of a game that has the commonest result, and a middling length for it.
    pub typical_game: Option<u64>,
    /// By [`SideId`].
    pub sides: Vec<SideResults>,
    /// By [`UnitId`].
    pub units: Vec<UnitResults>,
    /// Only those that some unit has been in.
    pub cells: FxHashMap<CellId, CellTally>,
    pub unused: Unused,
}

#[derive(Clone, Debug)]
pub struct SideResults {
    pub name: String,
    pub level: Level,
    /// A side that is listed without any takes no part.
    pub has_units: bool,
    pub wins: u64,
    /// Of all the games.
    pub rate: Rate,
    /// Of the games that were not drawn.
    pub decided_rate: Rate,
    /// `None` in the first variant.
    pub change: Option<Difference>,
    /// Means at the end of each turn, from 1 up to the longest game. A game that is over counts as it ended.
    pub score_by_turn: Vec<f64>,
    pub strength_by_turn: Vec<f64>,
    /// The number of a win of middling length.
    pub winning_game: Option<u64>,
}

/// Means for a game. Units that attack together share what they take and score.
#[derive(Clone, Debug)]
pub struct UnitResults {
    pub name: String,
    pub side: SideId,
    /// A share of the games. A unit that exits survives.
    pub survives: f64,
    /// Strength taken from the enemy, and its own strength lost.
    pub inflicts: f64,
    pub loses: f64,
    /// Victory points.
    pub scores: f64,
}

/// What played no part in any game.
#[derive(Clone, Debug, Default)]
pub struct Unused {
    /// Those that some unit could get to, and none stood in or passed through; in reading order.
    pub cells: Vec<CellId>,
    /// They never moved or attacked.
    pub units: Vec<UnitId>,
    pub weapons: Vec<(UnitId, WeaponId)>,
    /// Places among the scenario's. One that only forbids is never listed.
    pub modifiers: Vec<usize>,
}

impl Results {
    /// False while it runs, and once it has been cancelled.
    pub fn is_whole(&self) -> bool {
        self.games == self.settings.games
    }
}

impl VariantResults {
    /// `open_ground` is all that some unit could get to.
    pub(super) fn new(
        variant: &Variant,
        tally: &Tally,
        levels: &Levels,
        open_ground: &[CellId],
        is_first: bool,
    ) -> Self {
        let table = &variant.table;
        let mean = |sum: f64| sum / tally.games.max(1) as f64;
        let longest = tally.endings.keys().map(|&(_, turns)| turns).max().unwrap_or(0);
        let mut lengths = vec![0; longest as usize];
        for (&(_, turns), ending) in &tally.endings {
            lengths[turns as usize - 1] += ending.games;
        }
        let draws = tally.games - tally.decided();
        let results = tally.sides.iter().zip(0..).map(|(side, number)| (Some(SideId(number)), side.wins));
        let commonest = results.chain([(None, draws)]).max_by_key(|&(_, games)| games).and_then(|(winner, _)| winner);
        let sides = (0..tally.sides.len()).map(|side| SideResults::new(table, tally, SideId(side), levels, longest));
        let units = table.units().zip(&tally.units).map(|(unit, deeds)| UnitResults {
            name: unit.name.to_owned(),
            side: table.side_of(unit.id),
            survives: mean(deeds.survived as f64),
            inflicts: mean(deeds.inflicted),
            loses: mean(deeds.lost as f64),
            scores: mean(deeds.scored),
        });
        Self {
            variant: variant.clone(),
            draws,
            stopped: tally.stopped,
            mean_turns: mean(lengths.iter().zip(1..).map(|(&games, turns)| games as f64 * f64::from(turns)).sum()),
            lengths,
            different_games: tally.logs.count().min(tally.games),
            is_different_games_estimated: tally.logs.is_estimate(),
            typical_game: middling_game(tally, commonest),
            sides: sides.map(|side| SideResults { change: side.change.filter(|_| !is_first), ..side }).collect(),
            units: units.collect(),
            cells: tally.cells.clone(),
            unused: if tally.games == 0 { Unused::default() } else { Unused::new(table, tally, open_ground) },
        }
    }

    pub fn cell(&self, cell: CellId) -> CellTally {
        self.cells.get(&cell).copied().unwrap_or_default()
    }

    /// Those that have units. There is at least one.
    pub fn playing_sides(&self) -> impl Iterator<Item = &SideResults> + Clone {
        self.sides.iter().filter(|side| side.has_units)
    }
}

impl SideResults {
    fn new(table: &Table, tally: &Tally, side: SideId, levels: &Levels, longest: u32) -> Self {
        let (name, own) = (table.rulebook().side_name(side), &tally.sides[side.0]);
        let pieces = table.set_up().pieces.iter().filter(|piece| piece.side == side);
        let strength: f64 = pieces.map(|piece| f64::from(piece.strength)).sum();
        Self {
            name: name.to_owned(),
            level: levels.of(name),
            has_units: strength > 0.0,
            wins: own.wins,
            rate: Rate::of(own.wins, tally.games),
            decided_rate: Rate::of(own.wins, tally.decided()),
            change: Some(Difference::paired(own.gained, own.lost, tally.games)),
            score_by_turn: running_means(&own.points_gained, tally.games, longest).collect(),
            strength_by_turn: running_means(&own.strength_lost, tally.games, longest)
                .map(|lost| strength - lost)
                .collect(),
            winning_game: middling_game(tally, Some(side)),
        }
    }
}

fn running_means(by_turn: &BTreeMap<u32, f64>, games: u64, turns: u32) -> impl Iterator<Item = f64> {
    (1..=turns).scan(0.0, move |sum, turn| {
        *sum += by_turn.get(&turn).unwrap_or(&0.0);
        Some(*sum / games as f64)
    })
}

/// The number of the first game of median length among those with this result.
fn middling_game(tally: &Tally, winner: Option<SideId>) -> Option<u64> {
    let endings = || tally.endings.range((winner, 0)..=(winner, u32::MAX)).map(|(_, ending)| ending);
    let count: u64 = endings().map(|ending| ending.games).sum();
    let mut passed = 0;
    for &Ending { games, example } in endings() {
        passed += games;
        if 2 * passed >= count {
            return Some(example);
        }
    }
    None
}

impl Unused {
    fn new(table: &Table, tally: &Tally, open_ground: &[CellId]) -> Self {
        let rulebook = table.rulebook();
        let units = table.state().units();
        let weapons = units.clone().flat_map(|unit| rulebook.weapons_of(unit).map(move |weapon| (unit, weapon)));
        let modifiers = rulebook.play().modifiers.iter().enumerate().filter(|(_, modifier)| modifier.on.is_some());
        Self {
            cells: open_ground.iter().copied().filter(|cell| !tally.cells.contains_key(cell)).collect(),
            units: units.filter(|unit| tally.units[unit.0].acted == 0).collect(),
            weapons: weapons.filter(|weapon| !tally.weapons_used.contains(weapon)).collect(),
            modifiers: modifiers
                .map(|(place, _)| place)
                .filter(|place| !tally.modifiers_used.contains(place))
                .collect(),
        }
    }
}
