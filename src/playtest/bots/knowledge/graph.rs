//! Every move that one way of moving can make on a board, for counting the moves to a place.

use crate::geometry::Bearing;
use crate::grid::CellId;
use crate::rules::{Cost, MoveQuery, MoveTable, Reach, for_each_first_step};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// With more whole moves than this, single steps are kept instead, and facing is left out.
const MOST_MOVES: usize = 6_000_000;
/// A move is a move, however little it costs.
const LEAST_SHARE: Moves = 0.05;
const DETOUR: Moves = 10.0;

/// So many whole moves, and the share of the allowance that the last one takes. Infinite where there is no way.
pub type Moves = f32;

/// A cell, with a facing where that decides how a unit can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(u32);

pub struct Graph {
    /// Empty where facing does not count.
    pub facings: Vec<Bearing>,
    has_whole_moves: bool,
    /// By node: where its own begin in `ways_in`.
    starts: Vec<u32>,
    /// Each node that leads to one, with the share of the allowance that it takes.
    ways_in: Vec<(Node, Moves)>,
}

impl Graph {
    /// `query` has the table, and any units to go round. `unbound` is the same way of moving with free facing.
    pub fn new(query: &MoveQuery, unbound: &MoveTable, allowance: Cost) -> Self {
        let board = &query.ground.board;
        let mut graph = Self {
            facings: query.table.facings().to_vec(),
            has_whole_moves: true,
            starts: Vec::new(),
            ways_in: Vec::new(),
        };
        let points = (allowance.to_f64() as f32).max(f32::MIN_POSITIVE);
        let mut ways = graph.whole_moves(query, allowance, points).unwrap_or_else(|| {
            graph.facings.clear();
            graph.has_whole_moves = false;
            let mut steps = Vec::new();
            for from in board.cells() {
                for_each_first_step(&MoveQuery { table: unbound, from, facing: None, ..*query }, |to, cost| {
                    let share = cost.to_f64() as f32 / points;
                    if share <= 1.0 || unbound.profile().always_one_step {
                        steps.push((Node(to.0), Node(from.0), share.min(1.0)));
                    }
                });
            }
            steps
        });
        ways.sort_unstable_by_key(|&(to, ..)| to);
        graph.starts = vec![0; board.presence().len() * graph.facings.len().max(1) + 1];
        for &(to, ..) in &ways {
            graph.starts[to.0 as usize + 1] += 1;
        }
        for node in 1..graph.starts.len() {
            graph.starts[node] += graph.starts[node - 1];
        }
        graph.ways_in = ways.into_iter().map(|(_, from, share)| (from, share)).collect();
        graph
    }

    /// As (to, from, share); `None` if there are too many.
    fn whole_moves(&self, query: &MoveQuery, allowance: Cost, points: f32) -> Option<Vec<(Node, Node, Moves)>> {
        let board = &query.ground.board;
        let mut reach = Reach::empty();
        reach.find(&MoveQuery { from: board.middle(), forces: None, ..*query }, allowance).ok()?;
        if reach.ends().count().max(8).saturating_mul(board.cell_count() * self.facings.len().max(1)) > MOST_MOVES {
            return None;
        }
        let mut ways = Vec::new();
        for from in board.cells() {
            for (start, facing) in self.nodes_in(from) {
                reach.find(&MoveQuery { from, facing, ..*query }, allowance).ok()?;
                reach.for_each_end(|to, facing, cost| {
                    ways.push((self.node(to, facing), start, (cost / points).clamp(LEAST_SHARE, 1.0)))
                });
            }
            if ways.len() > 2 * MOST_MOVES {
                return None;
            }
        }
        Some(ways)
    }

    pub fn size(&self) -> usize {
        self.starts.len() + self.ways_in.len()
    }

    #[inline]
    pub fn node(&self, cell: CellId, facing: Option<Bearing>) -> Node {
        if self.facings.is_empty() {
            return Node(cell.0);
        }
        let place = facing.and_then(|facing| facing.place_in(&self.facings)).unwrap_or(0);
        Node((cell.index() * self.facings.len() + place) as u32)
    }

    /// Each with its facing.
    pub fn nodes_in(&self, cell: CellId) -> impl Iterator<Item = (Node, Option<Bearing>)> + '_ {
        let count = self.facings.len().max(1);
        (0..count).map(move |place| (Node((cell.index() * count + place) as u32), self.facings.get(place).copied()))
    }

    /// The best way from every node to the nearest of `ends`.
    pub fn field(&self, ends: impl IntoIterator<Item = Node>, is_under_fire: impl Fn(CellId) -> bool) -> Field {
        let mut ways = vec![Way { moves: Moves::INFINITY, stops_under_fire: 0 }; self.starts.len() - 1];
        // The bits of numbers that are not negative are in their order.
        let mut open: BinaryHeap<Reverse<(u32, Node)>> = ends.into_iter().map(|end| Reverse((0, end))).collect();
        for Reverse((_, end)) in &open {
            ways[end.0 as usize].moves = 0.0;
        }
        while let Some(Reverse((bits, node))) = open.pop() {
            let place = node.0 as usize;
            let here = ways[place];
            if Moves::from_bits(bits) > here.length() {
                continue;
            }
            for &(from, share) in &self.ways_in[self.starts[place] as usize..self.starts[place + 1] as usize] {
                let moves = here.moves + if self.has_whole_moves && here.moves > 0.0 { 1.0 } else { share };
                let known = ways[from.0 as usize].length();
                if (Way { moves, ..here }).length() >= known {
                    continue;
                }
                let cell = CellId(from.0 / self.facings.len().max(1) as u32);
                let way = Way { moves, stops_under_fire: here.stops_under_fire + u32::from(is_under_fire(cell)) };
                if way.length() < known {
                    ways[from.0 as usize] = way;
                    open.push(Reverse((way.length().to_bits(), from)));
                }
            }
        }
        Field(ways)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub moves: Moves,
    /// Its start counts, and its end does not.
    pub stops_under_fire: u32,
}

impl Way {
    /// With the detour that a unit would make to be spared each stop under fire.
    #[inline]
    pub fn length(self) -> Moves {
        self.moves + DETOUR * self.stops_under_fire as Moves
    }
}

pub struct Field(Vec<Way>);

impl Field {
    #[inline]
    pub fn at(&self, node: Node) -> Way {
        self.0[node.0 as usize]
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }
}
