//! A board with its terrain, borders and roads, in the form that searches read.

use super::vista::Vistas;
use super::{Border, CLEAR, Road, Terrain};
use crate::grid::{Board, CellId};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::sync::Arc;

pub const MOST_TERRAINS: usize = 30_000;

/// A place in [`Ground::terrains`]. Clear ground is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TerrainId(pub u16);

/// What a search needs to know of one slot, in two bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Code(u16);

impl Code {
    const NO_CELL: Self = Self(0);
    /// Set where a road or a border may change the price of a step out of the cell.
    const INTRICATE: u16 = 1 << 15;

    /// 0 for no cell, then the terrains in order.
    pub fn entry(self) -> usize {
        usize::from(self.0 & !Self::INTRICATE)
    }

    pub fn is_intricate(self) -> bool {
        self.0 & Self::INTRICATE != 0
    }
}

type Between = FxHashMap<(CellId, CellId), SmallVec<[u32; 2]>>;

fn pair(a: CellId, b: CellId) -> (CellId, CellId) {
    (a.min(b), a.max(b))
}

#[derive(Debug)]
pub struct Ground {
    pub board: Arc<Board>,
    /// Clear ground first.
    pub terrains: Vec<Terrain>,
    pub borders: Vec<Border>,
    pub roads: Vec<Road>,
    /// By slot, and then one that is no cell, for any step off the end to land on.
    pub(super) codes: Vec<Code>,
    pub(super) vistas: Vistas,
    borders_between: Between,
    roads_between: Between,
}

impl Ground {
    pub fn open(board: Arc<Board>) -> Self {
        let codes = board.presence().iter().map(|&is_cell| Code(u16::from(is_cell))).chain([Code::NO_CELL]).collect();
        Self { codes, ..Self::without_cells(board) }
    }

    /// Only for showing terrains, borders and roads that lie nowhere.
    pub fn without_cells(board: Arc<Board>) -> Self {
        let (codes, vistas, borders_between, roads_between) = Default::default();
        Self {
            board,
            terrains: vec![Terrain::named(CLEAR)],
            borders: Vec::new(),
            roads: Vec::new(),
            codes,
            vistas,
            borders_between,
            roads_between,
        }
    }

    pub fn paint(&mut self, cell: CellId, terrain: TerrainId) {
        let code = &mut self.codes[cell.index()];
        code.0 = code.0 & Code::INTRICATE | (terrain.0 + 1);
    }

    pub fn add_border(&mut self, border: &Border, between: &[(CellId, CellId)]) {
        for &(a, b) in between {
            note(&mut self.borders_between, a, b, self.borders.len());
            // Any step that crosses a border, or passes it on the way round a corner, starts beside both its cells.
            self.codes[a.index()].0 |= Code::INTRICATE;
            self.board.neighbours(a).for_each(|(near, _)| self.codes[near.index()].0 |= Code::INTRICATE);
        }
        self.borders.push(Border { between: Vec::new(), name: border.name.clone(), ..*border });
    }

    pub fn add_road(&mut self, road: &Road, through: &[CellId]) {
        through.windows(2).for_each(|step| note(&mut self.roads_between, step[0], step[1], self.roads.len()));
        through.iter().for_each(|cell| self.codes[cell.index()].0 |= Code::INTRICATE);
        self.roads.push(Road { through: Vec::new(), name: road.name.clone(), ..*road });
    }

    pub fn terrain_id(&self, cell: CellId) -> TerrainId {
        TerrainId(self.codes[cell.index()].entry().saturating_sub(1) as u16)
    }

    pub fn terrain(&self, cell: CellId) -> &Terrain {
        &self.terrains[usize::from(self.terrain_id(cell).0)]
    }

    /// Whether a road or a border lies in or near this cell.
    pub fn is_intricate(&self, cell: CellId) -> bool {
        self.codes[cell.index()].is_intricate()
    }

    /// Places in [`Self::borders`].
    pub fn borders_between(&self, a: CellId, b: CellId) -> impl Iterator<Item = usize> + '_ {
        self.borders_between.get(&pair(a, b)).into_iter().flatten().map(|&border| border as usize)
    }

    /// Places in [`Self::roads`].
    pub fn roads_between(&self, a: CellId, b: CellId) -> impl Iterator<Item = usize> + '_ {
        self.roads_between.get(&pair(a, b)).into_iter().flatten().map(|&road| road as usize)
    }

    /// The cells that look different on `other`, which must lie on the same board.
    pub fn differences(&self, other: &Self) -> Vec<CellId> {
        let codes =
            self.codes.iter().zip(&other.codes).zip(0..).filter(|((a, b), _)| a != b).map(|(_, slot)| CellId(slot));
        let mut cells: Vec<CellId> = codes.collect();
        for (own, theirs) in
            [(&self.borders_between, &other.borders_between), (&self.roads_between, &other.roads_between)]
        {
            let changed = own.keys().chain(theirs.keys()).filter(|key| own.get(key) != theirs.get(key));
            cells.extend(changed.flat_map(|&(a, b)| [a, b]));
        }
        cells
    }
}

fn note(between: &mut Between, a: CellId, b: CellId, feature: usize) {
    let features = between.entry(pair(a, b)).or_default();
    if features.last() != Some(&(feature as u32)) {
        features.push(feature as u32);
    }
}
