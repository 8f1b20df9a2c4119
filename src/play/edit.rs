//! Changes to a scenario. Each gives a new scenario that is checked whole, so a table is never left invalid.

use super::Reshaping;
use crate::color::Color;
use crate::error::{Result, ensure, invalid};
use crate::grid::{Area, Board, BoardSpec, Cell, CellId, Place};
use crate::names;
use crate::rules::{Border, CLEAR, CountingRule, Road, Settings, Terrain};
use crate::scenario::{Background, CLEAR_SYMBOL, HOLE_SYMBOL, Kind, Note, Scenario, Symbols, Table, Unit, UnitId};
use rustc_hash::FxHashSet;

/// A terrain, border or road that the scenario does not have yet is added to it.
#[derive(Clone, Debug)]
pub enum Edit {
    Paint(Vec<Cell>, Terrain),
    /// Paints a cell and all the same terrain that is joined to it.
    Fill(Cell, Terrain),
    /// Clears terrain, roads and notes.
    Erase(Vec<Cell>),
    AddCells(Vec<Cell>),
    RemoveCells(Vec<Cell>),
    /// `None` takes away whatever lies between the two.
    Border((Cell, Cell), Option<Border>),
    Road((Cell, Cell), Option<Road>),
    /// An empty text removes the note.
    Note(Cell, String),
    /// It is renamed if its name is taken.
    AddUnit(Unit),
    ChangeUnit(UnitId, Unit),
    RemoveUnits(Vec<UnitId>),
    /// By its place among the sides. It keeps the colour given, whatever its new name suggests.
    RenameSide(usize, String, Color),
    /// By the name it had; `None` removes it.
    ChangeTerrain(String, Option<Terrain>),
    /// The values of every border or road of that name; where they lie is kept.
    ChangeBorder(String, Border),
    ChangeRoad(String, Road),
    /// Adds a rule, or replaces the one of that name; and perhaps makes it the movement rule.
    Counting(CountingRule, bool),
    Rules(Settings),
    Kinds(Vec<Kind>),
    About {
        name: String,
        description: String,
    },
    Background(Option<Background>),
    Board(BoardSpec),
    AddArea(Area),
    RenameArea(Cell, String),
    /// Adds a link between two areas, or takes it away.
    ToggleLink(Cell, Cell),
}

impl Edit {
    /// The new table, and anything that the change took with it.
    pub fn applied_to(self, table: &Table) -> Result<(Table, Option<String>)> {
        let mut editor = Editor { table, scenario: (*table.scenario).clone(), remark: None };
        editor.apply(self)?;
        Ok((Table::checked(editor.scenario, table.folder.clone(), Some(table))?, editor.remark))
    }
}

struct Editor<'t> {
    table: &'t Table,
    scenario: Scenario,
    remark: Option<String>,
}

impl<'t> Editor<'t> {
    fn board(&self) -> &'t Board {
        self.table.board()
    }

    fn find(&self, cell: Cell) -> Result<CellId> {
        self.board().resolve(&cell.into())
    }

    fn on_board(&self, cells: &[Cell]) -> Vec<CellId> {
        cells.iter().filter_map(|&cell| self.board().at(cell)).collect()
    }

    fn apply(&mut self, edit: Edit) -> Result<()> {
        let board = self.board();
        match edit {
            Edit::Paint(cells, terrain) => self.paint(&self.on_board(&cells), terrain),
            Edit::Fill(cell, terrain) => self.paint(&self.joined_to(self.find(cell)?), terrain),
            Edit::Erase(cells) => {
                let cells = self.on_board(&cells);
                self.paint(&cells, Terrain::named(CLEAR));
                self.scenario.notes.retain(|note| !board.resolve(&note.at).is_ok_and(|at| cells.contains(&at)));
                cut_roads(&mut self.scenario.roads, |a, b| {
                    [a, b].iter().any(|place| board.resolve(place).is_ok_and(|at| cells.contains(&at)))
                });
            }
            Edit::AddCells(cells) => {
                let shape = &self.table.layout.shape;
                let holes: Vec<CellId> =
                    cells.iter().filter_map(|&cell| shape.at(cell)).filter(|&cell| !board.has(cell)).collect();
                self.mark(&holes, CLEAR_SYMBOL);
            }
            Edit::RemoveCells(cells) => self.remove_cells(&self.on_board(&cells))?,
            Edit::Border((a, b), border) => self.set_border(self.find(a)?, self.find(b)?, border),
            Edit::Road((a, b), road) => self.set_road(self.find(a)?, self.find(b)?, road),
            Edit::Note(cell, text) => {
                let cell = self.find(cell)?;
                let known = self.table.note_cells.iter().position(|&at| at == cell);
                let place =
                    known.map_or(self.scenario.notes.len()..self.scenario.notes.len(), |place| place..place + 1);
                self.scenario
                    .notes
                    .splice(place, (!text.trim().is_empty()).then(|| Note { at: board.place(cell), text }));
            }
            Edit::AddUnit(unit) => {
                self.check_room(&unit, None)?;
                let name = unused_name(&unit.name, self.scenario.units.iter().map(|unit| unit.name.as_str()));
                self.scenario.units.push(Unit { name, ..unit });
            }
            Edit::ChangeUnit(id, unit) => {
                let old = self.scenario.units.get(id.0).ok_or_else(|| invalid!("that unit is gone"))?.clone();
                if old.at != unit.at {
                    self.check_room(&unit, Some(id))?;
                }
                let about_it =
                    self.scenario.expect.iter_mut().filter_map(|expectation| expectation.unit_mut().as_mut());
                about_it
                    .filter(|name| old.name != unit.name && names::same(name, &old.name))
                    .for_each(|name| name.clone_from(&unit.name));
                self.scenario.units[id.0] = unit;
            }
            Edit::RemoveUnits(ids) => {
                let mut numbers = (0..).map(UnitId);
                self.scenario.units.retain(|_| numbers.next().is_some_and(|id| !ids.contains(&id)));
            }
            Edit::RenameSide(side, name, color) => {
                self.scenario.sides.clone_from(&self.table.sides);
                *self.scenario.sides.get_mut(side).ok_or_else(|| invalid!("that side is gone"))? =
                    crate::scenario::Side { name: name.clone(), color: Some(color) };
                let own = self
                    .scenario
                    .units
                    .iter_mut()
                    .zip((0..).map(UnitId))
                    .filter(|&(_, id)| self.table.side_of(id) == side);
                own.for_each(|(unit, _)| unit.side.clone_from(&name));
            }
            Edit::ChangeTerrain(name, terrain) => self.change_terrain(&name, terrain),
            Edit::ChangeBorder(name, new) => {
                self.scenario
                    .borders
                    .extend(self.table.ground.borders.iter().all(|known| known.name != name).then(|| new.clone()));
                self.scenario.borders.iter_mut().filter(|border| border.name == name).for_each(|border| {
                    *border = Border { between: std::mem::take(&mut border.between), ..new.clone() }
                });
            }
            Edit::ChangeRoad(name, new) => {
                self.scenario
                    .roads
                    .extend(self.table.ground.roads.iter().all(|known| known.name != name).then(|| new.clone()));
                self.scenario
                    .roads
                    .iter_mut()
                    .filter(|road| road.name == name)
                    .for_each(|road| *road = Road { through: std::mem::take(&mut road.through), ..new.clone() });
            }
            Edit::Counting(rule, is_used) => {
                self.scenario.rules.movement =
                    is_used.then(|| rule.name.clone()).or(self.scenario.rules.movement.take());
                match self.scenario.counting.iter_mut().find(|own| names::same(&own.name, &rule.name)) {
                    Some(own) => *own = rule,
                    None => self.scenario.counting.push(rule),
                }
            }
            Edit::Rules(rules) => self.scenario.rules = rules,
            Edit::Kinds(kinds) => self.change_kinds(kinds),
            Edit::About { name, description } => (self.scenario.name, self.scenario.description) = (name, description),
            Edit::Background(background) => self.scenario.background = background,
            Edit::Board(spec) => self.reshape(spec)?,
            Edit::AddArea(area) => {
                let name = unused_name(&area.name, self.scenario.board.areas.iter().map(|area| area.name.as_str()));
                self.scenario.board.areas.push(Area { name, ..area });
            }
            Edit::RenameArea(cell, name) => {
                let mut spec = self.scenario.board.clone();
                let old = std::mem::replace(
                    &mut spec
                        .areas
                        .get_mut(self.find(cell)?.index())
                        .ok_or_else(|| invalid!("this is no area map"))?
                        .name,
                    name.clone(),
                );
                spec.links
                    .iter_mut()
                    .flat_map(|(a, b)| [a, b])
                    .filter(|end| names::same(end, &old))
                    .for_each(|end| end.clone_from(&name));
                self.reshape(spec)?;
            }
            Edit::ToggleLink(a, b) => {
                let (ends, links) = ([self.find(a)?, self.find(b)?], &mut self.scenario.board.links);
                let before = links.len();
                links.retain(|(a, b)| ![a, b].iter().all(|name| board.find(name).is_ok_and(|end| ends.contains(&end))));
                links.extend((links.len() == before).then(|| (board.name(ends[0]), board.name(ends[1]))));
            }
        }
        Ok(())
    }

    fn reshape(&mut self, spec: BoardSpec) -> Result<()> {
        let reshaped = Reshaping::new(self.table, spec)?;
        (self.remark, self.scenario) = (reshaped.losses(), reshaped.scenario);
        Ok(())
    }

    fn mark(&mut self, cells: &[CellId], symbol: char) {
        let layout = &self.table.layout;
        if !cells.is_empty() && (symbol != CLEAR_SYMBOL || !self.scenario.map.is_empty()) {
            layout.sheet.mark(&layout.shape, &mut self.scenario.map, cells, symbol);
        }
    }

    fn paint(&mut self, cells: &[CellId], terrain: Terrain) {
        let is_clear = names::same(&terrain.name, CLEAR);
        let list = &mut self.scenario.terrain;
        if !is_clear && !cells.is_empty() && !list.iter().any(|known| names::same(&known.name, &terrain.name)) {
            let symbol = terrain.symbol.filter(|&symbol| list.iter().all(|known| known.symbol != Some(symbol)));
            list.push(Terrain { symbol, ..terrain.clone() });
        }
        if self.table.board().is_area_map() {
            return cells.iter().for_each(|cell| {
                self.scenario.board.areas[cell.index()].terrain = (!is_clear).then(|| terrain.name.clone())
            });
        }
        let spare = Symbols::besides(list).take(&terrain.name);
        let own = list.iter_mut().find(|known| !is_clear && names::same(&known.name, &terrain.name));
        let symbol = own.map_or(CLEAR_SYMBOL, |own| *own.symbol.get_or_insert(spare));
        self.mark(cells, symbol);
    }

    fn joined_to(&self, start: CellId) -> Vec<CellId> {
        let (ground, mut seen, mut cells, mut next) =
            (&self.table.ground, FxHashSet::from_iter([start]), vec![start], 0);
        while let Some(&cell) = cells.get(next) {
            let is_joined = |&other: &CellId| {
                ground.terrain_id(other) == ground.terrain_id(start)
                    && ground.borders_between(cell, other).next().is_none()
            };
            cells.extend(self.board().edge_neighbours(cell).filter(is_joined).filter(|&other| seen.insert(other)));
            next += 1;
        }
        cells
    }

    fn remove_cells(&mut self, cells: &[CellId]) -> Result<()> {
        let board = self.board();
        if let Some(unit) = cells.iter().find_map(|&cell| self.table.units_in(cell).next()) {
            return Err(invalid!("{} stands there; move it first", self.table.unit(unit).name));
        }
        let is_gone = |place: &Place| board.resolve(place).is_ok_and(|cell| cells.contains(&cell));
        if board.is_area_map() {
            let mut spec = self.scenario.board.clone();
            spec.areas.retain(|area| !is_gone(&Place::Named(area.name.clone())));
            spec.links.retain(|(a, b)| ![a, b].iter().any(|&name| is_gone(&Place::Named(name.clone()))));
            ensure!(!spec.areas.is_empty(), "a map needs at least one area; draw another before removing this one");
            return self.reshape(spec);
        }
        self.mark(cells, HOLE_SYMBOL);
        self.scenario.notes.retain(|note| !is_gone(&note.at));
        self.scenario.borders.iter_mut().for_each(|border| border.between.retain(|(a, b)| !is_gone(a) && !is_gone(b)));
        cut_roads(&mut self.scenario.roads, |a, b| is_gone(a) || is_gone(b));
        Ok(())
    }

    fn joins(&self, a: CellId, b: CellId) -> impl Fn(&Place, &Place) -> bool + use<'t> {
        let board = self.board();
        move |from, to| matches!((board.resolve(from), board.resolve(to)), (Ok(from), Ok(to)) if (from, to) == (a, b) || (from, to) == (b, a))
    }

    fn set_border(&mut self, a: CellId, b: CellId, border: Option<Border>) {
        let (joins, pair, borders) =
            (self.joins(a, b), (self.board().place(a), self.board().place(b)), &mut self.scenario.borders);
        let is_meant = |known: &Border| border.as_ref().is_some_and(|border| border.name == known.name);
        borders
            .iter_mut()
            .filter(|known| !is_meant(known))
            .for_each(|known| known.between.retain(|(from, to)| !joins(from, to)));
        match borders.iter_mut().find(|known| is_meant(known)) {
            Some(known) if known.between.iter().any(|(from, to)| joins(from, to)) => {}
            Some(known) => known.between.push(pair),
            None => borders.extend(border.map(|border| Border { between: vec![pair], ..border })),
        }
    }

    fn set_road(&mut self, a: CellId, b: CellId, road: Option<Road>) {
        let (board, ground) = (self.board(), &self.table.ground);
        let Some(road) = road else {
            let joins = self.joins(a, b);
            return cut_roads(&mut self.scenario.roads, joins);
        };
        if ground.roads_between(a, b).any(|known| ground.roads[known].name == road.name) {
            return;
        }
        let ends_here = |known: &&mut Road| {
            known.name == road.name
                && known.through.last().is_none_or(|last| board.resolve(last).is_ok_and(|last| last == a))
        };
        match self.scenario.roads.iter_mut().find(ends_here) {
            Some(known) => known
                .through
                .extend(known.through.is_empty().then(|| board.place(a)).into_iter().chain([board.place(b)])),
            None => self.scenario.roads.push(Road { through: vec![board.place(a), board.place(b)], ..road }),
        }
    }

    fn check_room(&self, unit: &Unit, own: Option<UnitId>) -> Result<()> {
        let cell = self.board().resolve(&unit.at)?;
        let others: Vec<&Unit> =
            self.table.units_in(cell).filter(|&other| Some(other) != own).map(|other| self.table.unit(other)).collect();
        let has_room = others.len() < self.scenario.rules.stacking_limit()
            && others.iter().all(|other| names::same(&other.side, &unit.side));
        ensure!(has_room, "{} already stands in {}", others[0].name, self.board().name(cell));
        Ok(())
    }

    fn change_terrain(&mut self, name: &str, terrain: Option<Terrain>) {
        if terrain.is_none() {
            self.paint(
                &self.board().cells().filter(|&cell| self.table.terrain(cell) == name).collect::<Vec<_>>(),
                Terrain::named(CLEAR),
            );
            self.scenario
                .kinds
                .iter_mut()
                .for_each(|kind| kind.terrain.retain(|footing| !names::same(&footing.name, name)));
        }
        let Scenario { terrain: list, kinds, board, .. } = &mut self.scenario;
        if let Some(new) = terrain.as_ref().filter(|new| new.name != name) {
            let mentions = kinds
                .iter_mut()
                .flat_map(|kind| &mut kind.terrain)
                .map(|footing| &mut footing.name)
                .chain(board.areas.iter_mut().filter_map(|area| area.terrain.as_mut()));
            mentions.filter(|mention| names::same(mention, name)).for_each(|mention| mention.clone_from(&new.name));
        }
        match list.iter().position(|known| known.name == name) {
            Some(place) => drop(list.splice(place..=place, terrain)),
            None => list.extend(terrain.map(|new| Terrain { symbol: None, ..new })),
        }
    }

    /// Units follow a kind that is renamed, and lose one that is removed.
    fn change_kinds(&mut self, kinds: Vec<Kind>) {
        let old = std::mem::replace(&mut self.scenario.kinds, kinds);
        let kinds = &self.scenario.kinds;
        for unit in &mut self.scenario.units {
            let Some(name) = unit.kind.as_ref().filter(|name| !kinds.iter().any(|kind| names::same(&kind.name, name)))
            else {
                continue;
            };
            let renamed =
                old.iter().zip(kinds).find(|(before, _)| old.len() == kinds.len() && names::same(&before.name, name));
            unit.kind = renamed.map(|(_, after)| after.name.clone());
        }
    }
}

/// Takes out the steps that are `cut`, and makes a road of each stretch that is left. A road with none left is kept for its values.
pub(super) fn cut_roads(roads: &mut Vec<Road>, is_cut: impl Fn(&Place, &Place) -> bool) {
    let stretches = |road: &Road| {
        let kept = road.through.chunk_by(|a, b| !is_cut(a, b)).filter(|stretch| stretch.len() > 1);
        let pieces: Vec<Road> =
            kept.map(|stretch| Road { through: stretch.to_vec(), name: road.name.clone(), ..*road }).collect();
        let is_last_of_its_name = roads.iter().filter(|other| other.name == road.name).count() == 1;
        if pieces.is_empty() && is_last_of_its_name {
            vec![Road { through: Vec::new(), name: road.name.clone(), ..*road }]
        } else {
            pieces
        }
    };
    *roads = roads.iter().flat_map(stretches).collect();
}

/// "Guard" if it is free, or else "Guard 2", "Guard 3" ..
pub fn unused_name<'a>(wanted: &str, taken: impl Iterator<Item = &'a str>) -> String {
    let taken: FxHashSet<String> = taken.map(names::fold).collect();
    let stem =
        wanted.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(wanted, |(stem, _)| stem);
    let mut choices = [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
    choices.find(|name| !taken.contains(&names::fold(name))).unwrap_or_default()
}
