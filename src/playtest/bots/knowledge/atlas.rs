//! How many moves a unit is from a place, round the ground and round the enemies that bar its way.

pub use super::graph::{Moves, Way};

use super::arms::{Arms, degrees};
use super::graph::{Field, Graph};
use super::lines::Lines;
use super::narrows::Narrows;
use super::threats::Threats;
use crate::game::{Position, RuleId};
use crate::geometry::Bearing;
use crate::grid::CellId;
use crate::rules::{Forces, MoveQuery, Piece, Progress, UnitId};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::cell::RefCell;
use std::sync::Arc;

/// Of nodes and moves together. The graph of a very large board is kept all the same.
const MOST_REMEMBERED: usize = 24_000_000;
/// The same for the ways round sentries, of which a long play-test never stops finding new ones.
const MOST_REMEMBERED_ROUND_SENTRIES: usize = 3_000_000;

/// Each set of them needs a graph of its own.
const MOST_SENTRIES: usize = 2;

pub type Sentries = SmallVec<[UnitId; 4]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Destination {
    Cell(CellId),
    /// Any cell of the goal at this place.
    Goal(usize),
    /// Any cell from which this unit's weapons bear on that one.
    Strike(UnitId, CellId),
}

/// The moves to one destination.
#[derive(Clone)]
pub struct Route {
    graph: Arc<Graph>,
    field: Arc<Field>,
}

impl Route {
    #[inline]
    pub fn from(&self, cell: CellId, facing: Option<Bearing>) -> Way {
        self.field.at(self.graph.node(cell, facing))
    }
}

/// All on which a unit's graph depends.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ChartKey {
    /// The first unit that moves as this one does.
    mover: UnitId,
    allowance: (u64, u64),
    rule: Option<RuleId>,
    /// The enemies that cannot move.
    fixtures: SmallVec<[(UnitId, CellId, Option<Bearing>); 2]>,
    /// In order.
    sentries: SmallVec<[Obstacle; MOST_SENTRIES]>,
}

/// All that a mover feels of an enemy that it goes round.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Obstacle {
    cell: CellId,
    has_zone: bool,
    /// Only where zones keep to the front.
    facing: Option<Bearing>,
}

struct Chart {
    /// `None` for a way of moving that is over a limit.
    graph: Option<Arc<Graph>>,
    /// By destination, and whether it shuns the fire of the fixtures.
    fields: FxHashMap<(Destination, bool), Arc<Field>>,
}

#[derive(Default)]
struct Charts {
    by_key: FxHashMap<ChartKey, Chart>,
    /// Of all that has been added since room was last made.
    size: usize,
}

impl Charts {
    /// Graphs take the longest to make, so those that still hold are kept.
    fn make_room(&mut self, wanted: &ChartKey) {
        self.by_key.retain(|key, chart| {
            chart.fields.clear();
            key.fixtures == wanted.fixtures && key.sentries == wanted.sentries
        });
        self.size = 0;
    }
}

#[derive(Default)]
pub struct Atlas {
    movers: RefCell<Vec<UnitId>>,
    narrows: Narrows,
    open: RefCell<Charts>,
    round_sentries: RefCell<Charts>,
}

/// What an atlas asks of the rest of a bot's knowledge.
#[derive(Clone, Copy)]
pub struct Surveyor<'a> {
    pub position: Position<'a>,
    pub arms: &'a Arms,
    pub lines: &'a Lines,
    pub threats: &'a Threats,
}

impl Atlas {
    /// The nearest enemies that could move, but stand where they close a way to a unit.
    pub fn sentries(&self, position: Position, unit: UnitId) -> Sentries {
        let Position { rulebook, state } = position;
        let (own, mover) = (state.piece(unit), self.mover(position, unit));
        let is_sentry = |&other: &UnitId| {
            let piece = state.piece(other);
            piece.side != own.side && !piece.allowance.is_zero() && self.narrows.has(position, mover, piece.cell)
        };
        let mut sentries: Sentries = state.units_on_board().filter(is_sentry).collect();
        let away = |other: UnitId| rulebook.board().between(own.cell, state.piece(other).cell).length();
        sentries.sort_by(|&a, &b| away(a).total_cmp(&away(b)));
        sentries.truncate(MOST_SENTRIES);
        sentries
    }

    /// It goes round the `sentries` too. A `wary` one goes out of its way to keep from the fire of the enemies that
    /// cannot move.
    pub fn route(
        &self,
        surveyor: Surveyor,
        unit: UnitId,
        to: Destination,
        wary: bool,
        sentries: &[UnitId],
    ) -> Option<Route> {
        let position = surveyor.position;
        let key = self.key(position, unit, sentries);
        let (charts, most) = match sentries {
            [] => (&mut *self.open.borrow_mut(), MOST_REMEMBERED),
            _ => (&mut *self.round_sentries.borrow_mut(), MOST_REMEMBERED_ROUND_SENTRIES),
        };
        if charts.size > most {
            charts.make_room(&key);
        }
        let wary = wary && !key.fixtures.is_empty();
        let chart = match charts.by_key.get_mut(&key) {
            Some(chart) => chart,
            None => {
                let graph = graph(position, unit, &key, sentries).map(Arc::new);
                charts.size += graph.as_ref().map_or(1, |graph| graph.size());
                charts.by_key.entry(key.clone()).or_insert(Chart { graph, fields: FxHashMap::default() })
            }
        };
        let graph = chart.graph.clone()?;
        let field = chart.fields.entry((to, wary)).or_insert_with(|| {
            let field = field(surveyor, &graph, &key, to, wary);
            charts.size += field.size();
            Arc::new(field)
        });
        Some(Route { field: field.clone(), graph })
    }

    fn key(&self, position: Position, unit: UnitId, sentries: &[UnitId]) -> ChartKey {
        let state = position.state;
        let own = state.piece(unit);
        let mut key = ChartKey {
            mover: self.mover(position, unit),
            allowance: (own.allowance.numerator(), own.allowance.denominator()),
            rule: state.rule,
            fixtures: SmallVec::new(),
            sentries: SmallVec::new(),
        };
        for other in state.units_on_board() {
            let piece = state.piece(other);
            if piece.side != own.side && piece.allowance.is_zero() {
                key.fixtures.push((other, piece.cell, piece.facing));
            }
        }
        for piece in sentries.iter().map(|&sentry| state.piece(sentry)) {
            let keeps_to_front = position.forces(unit).zone.is_some_and(|zone| zone.front.is_some());
            let facing = piece.facing.filter(|_| keeps_to_front);
            key.sentries.push(Obstacle { cell: piece.cell, has_zone: piece.has_zone, facing });
        }
        key.sentries.sort_by_key(|sentry| sentry.cell);
        key
    }

    fn mover(&self, position: Position, unit: UnitId) -> UnitId {
        let mut movers = self.movers.borrow_mut();
        if movers.is_empty() {
            let rulebook = position.rulebook;
            let mut distinct = Vec::new();
            for unit in position.state.units() {
                let piece = &rulebook.set_up.pieces[unit.0];
                let profile = rulebook.profile(Some(unit), rulebook.movement_rule(Some(unit), None));
                let facing = piece.facing.map(|facing| profile.turning.map(|_| facing));
                let way = (profile, rulebook.stats(unit).movement(), piece.side, facing);
                let known = distinct.iter().find(|(known, _)| *known == way).map(|&(_, first)| first);
                distinct.extend(known.is_none().then_some((way, unit)));
                movers.push(known.unwrap_or(unit));
            }
        }
        movers[unit.0]
    }
}

fn graph(position: Position, unit: UnitId, key: &ChartKey, sentries: &[UnitId]) -> Option<Graph> {
    let Position { rulebook, state } = position;
    let rule = position.movement_rule(Some(unit));
    let facing = rulebook.set_up.pieces[unit.0].facing;
    let table = rulebook.move_table(Some(unit), rule, facing).ok()?;
    let unbound = rulebook.move_table(Some(unit), rule, None).ok()?;
    let enemies = key.fixtures.iter().map(|(fixture, ..)| fixture).chain(sentries);
    let pieces: Vec<Piece> = [&unit].into_iter().chain(enemies).map(|&unit| *state.piece(unit)).collect();
    let query = MoveQuery {
        ground: &rulebook.set_up.ground,
        table: &table,
        forces: Some(Forces { pieces: &pieces, mover: UnitId(0), ..position.forces(unit) }),
        from: state.piece(unit).cell,
        facing,
        progress: Progress::default(),
    };
    Some(Graph::new(&query, &unbound, state.piece(unit).allowance))
}

fn field(surveyor: Surveyor, graph: &Graph, key: &ChartKey, to: Destination, wary: bool) -> Field {
    let Surveyor { position, arms, lines, threats } = surveyor;
    let all_in = |cell: CellId| graph.nodes_in(cell).map(|(node, _)| node);
    let mut ends = Vec::new();
    match to {
        Destination::Cell(cell) => ends.extend(all_in(cell)),
        Destination::Goal(goal) => {
            let objectives = position
                .rulebook
                .play()
                .victory
                .iter()
                .flat_map(|victory| &victory.objectives[victory.goals[goal].objectives.clone()]);
            ends.extend(objectives.flat_map(|&(cell, _)| all_in(cell)));
        }
        Destination::Strike(unit, target) => {
            let aims_up = position.rulebook.set_up.pieces[key.mover.0].facing.is_none().then_some(0.0);
            for &from in lines.around(position, target).iter() {
                let line = lines.between(position, from, target);
                let bears = |facing: Option<Bearing>| {
                    arms.of(unit).iter().any(|arm| arm.bears(&line, facing.map(degrees).or(aims_up)))
                };
                ends.extend(graph.nodes_in(from).filter(|&(_, facing)| bears(facing)).map(|(node, _)| node));
            }
        }
    }
    let guns = key.fixtures.iter().filter(|&&(fixture, ..)| wary && arms.can_attack(fixture));
    let fire: Vec<_> = guns.map(|&(fixture, ..)| threats.of(position, arms, lines, fixture)).collect();
    graph.field(ends, |cell| fire.iter().any(|threat| threat.has(cell)))
}
