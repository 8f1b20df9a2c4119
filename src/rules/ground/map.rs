//! A board with its terrain, heights, borders and roads, in the form that searches read.

use super::crossings::{Crossings, Layout};
use super::features::{Border, CLEAR, Height, Level, Road, Terrain};
use super::lines::Lines;
use crate::grid::{Board, CellId};
use crate::shared_list::SharedList;
use std::sync::{Arc, OnceLock};

pub const MOST_TERRAINS: usize = 30_000;

/// A place in [`Ground::terrains`]. Clear ground is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TerrainId(pub u16);

/// What a search needs to know of one slot, in two bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(u16);

impl Code {
    pub const NO_CELL: Self = Self(0);
    /// Set where a road or a border may change the price of a step out of the cell.
    const NEAR_LINE: u16 = 1 << 15;

    /// 0 for no cell, then the terrains in order.
    #[inline]
    pub fn entry(self) -> usize {
        usize::from(self.0 & !Self::NEAR_LINE)
    }

    #[inline]
    pub fn is_near_line(self) -> bool {
        self.0 & Self::NEAR_LINE != 0
    }

    fn paint(&mut self, terrain: TerrainId) {
        self.0 = self.0 & Self::NEAR_LINE | (terrain.0 + 1);
    }
}

type Codes = SharedList<Code, 4096>;
type Levels = SharedList<Level, 4096>;

/// How many cells each terrain covers. It is kept as cells are painted, so that a legend need not read the board.
#[derive(Clone, Debug, Default)]
struct Coverage(Vec<usize>);

impl Coverage {
    fn paint(&mut self, code: &mut Code, terrain: TerrainId) {
        if let Some(cells) = code.entry().checked_sub(1).and_then(|old| self.0.get_mut(old)) {
            *cells -= 1;
        }
        let new = usize::from(terrain.0);
        if self.0.len() <= new {
            self.0.resize(new + 1, 0);
        }
        self.0[new] += 1;
        code.paint(terrain);
    }
}

/// Where the borders and roads lie. Painting leaves it as it is.
#[derive(Debug, Default)]
struct Network {
    borders: Lines,
    roads: Lines,
    cells_near: Vec<CellId>,
    crossings: OnceLock<Crossings>,
}

#[derive(Debug)]
pub struct Ground {
    pub board: Arc<Board>,
    /// Clear ground first.
    pub terrains: Vec<Terrain>,
    pub borders: Vec<Border>,
    pub roads: Vec<Road>,
    /// By slot, and then one that is no cell, for any step off the end to land on.
    codes: Codes,
    /// The same in one piece, made for the first search.
    flat_codes: OnceLock<Vec<Code>>,
    coverage: Coverage,
    /// By slot, like the codes; empty until some cell is raised.
    levels: Levels,
    flat_levels: OnceLock<Vec<Level>>,
    network: Arc<Network>,
}

impl Ground {
    pub fn open(board: Arc<Board>) -> Self {
        GroundBuilder::new(board, vec![Terrain::named(CLEAR)], []).finish()
    }

    /// Only for showing terrains, borders and roads that lie nowhere.
    pub fn without_cells(board: Arc<Board>) -> Self {
        Self {
            board,
            terrains: vec![Terrain::named(CLEAR)],
            borders: Vec::new(),
            roads: Vec::new(),
            codes: SharedList::default(),
            coverage: Coverage::default(),
            flat_codes: OnceLock::new(),
            levels: SharedList::default(),
            flat_levels: OnceLock::new(),
            network: Arc::default(),
        }
    }

    fn code(&self, cell: CellId) -> Code {
        self.codes.get(cell.index()).copied().unwrap_or(Code::NO_CELL)
    }

    pub(in crate::rules) fn codes(&self) -> &[Code] {
        self.flat_codes.get_or_init(|| self.codes.to_vec())
    }

    pub(in crate::rules) fn crossings(&self) -> &Crossings {
        let Network { borders: border_lines, roads: road_lines, cells_near, crossings } = &*self.network;
        let layout = || Layout { board: &self.board, borders: &self.borders, border_lines, road_lines };
        crossings.get_or_init(|| Crossings::new(&layout(), cells_near))
    }

    pub fn terrain_id(&self, cell: CellId) -> TerrainId {
        TerrainId(self.code(cell).entry().saturating_sub(1) as u16)
    }

    pub fn terrain(&self, cell: CellId) -> &Terrain {
        &self.terrains[usize::from(self.terrain_id(cell).0)]
    }

    /// Whether any cell has it.
    pub fn has_terrain(&self, terrain: TerrainId) -> bool {
        self.coverage.0.get(usize::from(terrain.0)).is_some_and(|&cells| cells > 0)
    }

    pub fn level(&self, cell: CellId) -> Level {
        self.levels.get(cell.index()).copied().unwrap_or_default()
    }

    /// By slot; empty if no cell has been raised.
    pub(in crate::rules) fn levels(&self) -> &[Level] {
        self.flat_levels.get_or_init(|| self.levels.to_vec())
    }

    /// False only if every cell is at level 0.
    pub fn has_levels(&self) -> bool {
        !self.levels.is_empty()
    }

    /// The cell's level and its terrain's height together.
    pub fn height(&self, cell: CellId) -> Height {
        Height(self.terrain(cell).height.0 + f64::from(self.level(cell).get()))
    }

    /// Whether any cell is near a road or a border.
    pub fn has_lines(&self) -> bool {
        !self.network.cells_near.is_empty()
    }

    /// Whether a road or a border lies in or near this cell.
    pub fn is_near_line(&self, cell: CellId) -> bool {
        self.code(cell).is_near_line()
    }

    /// Places in [`Self::borders`].
    pub fn borders_between(&self, a: CellId, b: CellId) -> impl Iterator<Item = usize> + '_ {
        self.network.borders.between(a, b)
    }

    /// Places in [`Self::borders`], each with whether it lists the two cells in this order.
    pub fn borders_across(&self, from: CellId, to: CellId) -> impl Iterator<Item = (usize, bool)> + '_ {
        self.network.borders.across(from, to)
    }

    /// Places in [`Self::roads`].
    pub fn roads_between(&self, a: CellId, b: CellId) -> impl Iterator<Item = usize> + '_ {
        self.network.roads.between(a, b)
    }

    /// Whether the two differ at most in what is painted where, so that what was compiled for one serves the other.
    pub fn has_rules_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.network, &other.network) && self.terrains == other.terrains
    }

    /// The cells that look different on `other`, which must lie on the same board.
    pub fn differences(&self, other: &Self) -> Vec<CellId> {
        let mut cells: Vec<CellId> = self.codes.differences(&other.codes).map(|slot| CellId(slot as u32)).collect();
        if self.has_levels() == other.has_levels() {
            cells.extend(self.levels.differences(&other.levels).map(|slot| CellId(slot as u32)));
        } else {
            cells.extend(self.board.cells().filter(|&cell| self.level(cell) != other.level(cell)));
        }
        if !Arc::ptr_eq(&self.network, &other.network) {
            cells.extend(self.network.borders.differences(&other.network.borders));
            cells.extend(self.network.roads.differences(&other.network.roads));
        }
        cells
    }
}

pub struct GroundBuilder {
    ground: Ground,
    /// `None` while it keeps the borders and roads of an earlier ground.
    network: Option<Network>,
}

impl GroundBuilder {
    /// Clear ground comes first among the terrains, and covers all that is not painted.
    pub fn new(
        board: Arc<Board>,
        terrains: Vec<Terrain>,
        painted: impl IntoIterator<Item = (CellId, TerrainId)>,
    ) -> Self {
        let slots = board.presence().iter().map(|&is_cell| Code(u16::from(is_cell)));
        let mut codes: Vec<Code> = slots.chain([Code::NO_CELL]).collect();
        let mut coverage = Coverage(vec![board.cell_count()]);
        for (cell, terrain) in painted {
            coverage.paint(&mut codes[cell.index()], terrain);
        }
        let ground = Ground { terrains, coverage, codes: Codes::of(&codes), ..Ground::without_cells(board) };
        let mut builder = Self { ground, network: None };
        builder.clear_lines();
        builder
    }

    /// Starts from all that lies on an earlier ground, at no cost for each cell.
    pub fn over(earlier: &Ground, terrains: Vec<Terrain>) -> Self {
        let ground = Ground {
            board: earlier.board.clone(),
            terrains,
            borders: earlier.borders.clone(),
            roads: earlier.roads.clone(),
            codes: earlier.codes.clone(),
            coverage: earlier.coverage.clone(),
            flat_codes: OnceLock::new(),
            levels: earlier.levels.clone(),
            flat_levels: OnceLock::new(),
            network: earlier.network.clone(),
        };
        Self { ground, network: None }
    }

    pub fn paint(&mut self, cell: CellId, terrain: TerrainId) {
        if self.ground.terrain_id(cell) != terrain
            && let Some(code) = self.ground.codes.get_mut(cell.index())
        {
            self.ground.coverage.paint(code, terrain);
        }
    }

    pub fn raise(&mut self, cell: CellId, level: Level) {
        if self.ground.level(cell) == level {
            return;
        }
        if !self.ground.has_levels() {
            self.ground.levels = Levels::of(&vec![Level::default(); self.ground.codes.len()]);
        }
        if let Some(own) = self.ground.levels.get_mut(cell.index()) {
            *own = level;
        }
    }

    /// Brings every cell back to level 0.
    pub fn clear_levels(&mut self) {
        self.ground.levels = Levels::default();
    }

    /// Takes away every border and road.
    pub fn clear_lines(&mut self) {
        for cell in &std::mem::take(&mut self.ground.network).cells_near {
            if let Some(code) = self.ground.codes.get_mut(cell.index()) {
                code.0 &= !Code::NEAR_LINE;
            }
        }
        self.ground.borders.clear();
        self.ground.roads.clear();
        self.network = Some(Network::default());
        for &(end, _) in self.ground.board.clone().undrawn_lines() {
            self.mark_neighbours(end);
        }
    }

    /// Earlier lines must have been cleared.
    pub fn add_border(&mut self, border: &Border, between: &[(CellId, CellId)]) {
        for &(a, b) in between {
            self.network.get_or_insert_default().borders.add(a, b, self.ground.borders.len());
            // Any step that crosses a border, or passes it on the way round a corner, starts beside both its cells.
            self.mark(a);
            self.mark_neighbours(a);
        }
        self.ground.borders.push(Border { between: Vec::new(), name: border.name.clone(), ..*border });
    }

    /// Earlier lines must have been cleared.
    pub fn add_road(&mut self, road: &Road, through: &[CellId]) {
        for step in through.windows(2) {
            self.network.get_or_insert_default().roads.add(step[0], step[1], self.ground.roads.len());
        }
        for &cell in through {
            self.mark(cell);
        }
        self.ground.roads.push(Road { through: Vec::new(), name: road.name.clone(), ..*road });
    }

    fn mark(&mut self, cell: CellId) {
        if !self.ground.is_near_line(cell)
            && let Some(code) = self.ground.codes.get_mut(cell.index())
        {
            code.0 |= Code::NEAR_LINE;
            self.network.get_or_insert_default().cells_near.push(cell);
        }
    }

    fn mark_neighbours(&mut self, cell: CellId) {
        for (near, _) in self.ground.board.clone().neighbours(cell) {
            self.mark(near);
        }
    }

    pub fn finish(self) -> Ground {
        match self.network {
            Some(network) => Ground { network: Arc::new(network), ..self.ground },
            None => self.ground,
        }
    }
}
