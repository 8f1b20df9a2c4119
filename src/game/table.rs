//! A rulebook and a state together: what the window shows, the commands ask about and a library user holds.

use super::action::{Action, RuleId, WeaponId};
use super::apply::{apply, start};
use super::dice::Dice;
use super::event::Event;
use super::narration::refusals;
use super::position::Position;
use super::rulebook::Rulebook;
use super::state::State;
use super::warnings::{immobile_units, warnings};
use crate::error::{Error, Result};
use crate::format::problem::{Problem, keys};
use crate::format::{Severity, Source};
use crate::geometry::Bearing;
use crate::grid::{Board, CellId};
use crate::rules::{Absence, Cost, Ground, Piece, RuleError, SideId, UnitId};
use crate::scenario::{Import, ImportOptions, Layout, Scenario, SetUp, Side, Stats, Unit, Weapon};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A scenario, checked and laid out: the board, the ground, the rules and the units.
///
/// ```
/// use sandtable::{Cost, Table};
///
/// let table = Table::parse("(board: (tiling: Triangle, shape: Hexagon(radius: 6)))")?;
/// let start = table.board().find("center")?;
/// let reach = table.mover(None, None)?.reach(start, Cost::whole(3))?;
/// assert_eq!(reach.cells().len(), 25);
/// # Ok::<(), sandtable::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    rulebook: Arc<Rulebook>,
    state: Arc<State>,
    warnings: Arc<[String]>,
}

/// A unit as it now stands.
///
/// ```
/// let table = sandtable::Table::parse(r#"(
///     board: (tiling: Square, shape: Rect(cols: 3, rows: 3), labels: A1),
///     units: [(name: "Guard", side: "Blue", at: (1, 2), strength: 4)],
/// )"#)?;
/// let guard = table.units().next().expect("there is one");
/// assert_eq!((guard.name, guard.side, guard.strength), ("Guard", "Blue", 4));
/// assert_eq!(guard.cell, table.board().find("B3")?);
/// # Ok::<(), sandtable::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct UnitInfo<'a> {
    /// What an [`Action`] calls it.
    pub id: UnitId,
    /// Its name in the scenario.
    pub name: &'a str,
    /// The name of its side, which may be empty.
    pub side: &'a str,
    /// Where it stands, or where it fell.
    pub cell: CellId,
    /// `None` if it has no facing.
    pub facing: Option<Bearing>,
    /// 0 once it is destroyed.
    pub strength: u32,
    /// The points of a whole move.
    pub allowance: Cost,
    /// False for one that is destroyed, has not yet arrived or has exited.
    pub on_board: bool,
}

/// Reading a scenario.
impl Table {
    /// Reads a scenario file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::read(&Source::open(path.as_ref())?)
    }

    /// Reads a Tiled map (`.tmx`, `.tmj`, `.json`) or a spreadsheet (`.csv`, `.tsv`). What could not be carried over
    /// is in [`Self::warnings`].
    pub fn import(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let import = Import::read(path, &ImportOptions::default())?;
        let folder = path.parent().map(Path::to_owned).unwrap_or_default();
        Ok(Self { warnings: import.note_lines().into(), ..Self::checked(import.scenario, folder, None)? })
    }

    /// Reads a scenario from its text.
    pub fn parse(text: &str) -> Result<Self> {
        Self::read(&Source::from_text("scenario", text)?)
    }

    pub(crate) fn read(source: &Source) -> Result<Self> {
        let table = source.read(|scenario| Self::new(scenario, source.folder.clone(), None))?;
        let mut oddities = warnings(table.rulebook());
        oddities.extend(immobile_units(table.rulebook()));
        let mut warnings = source.warnings.clone();
        if !oddities.is_empty() {
            warnings.push(source.explain(Severity::Warning, &oddities).to_string());
        }
        Ok(Self { warnings: warnings.into(), ..table })
    }

    /// Whatever was compiled for an `earlier` table and still holds is used again.
    pub(crate) fn new(scenario: Scenario, folder: PathBuf, earlier: Option<&Self>) -> Result<Self, Vec<Problem>> {
        let earlier = earlier.map(Self::rulebook);
        let set_up = SetUp::new(scenario, folder, earlier.map(|earlier| &earlier.set_up))?;
        let rulebook = Rulebook::new(set_up, earlier);
        // Some limits show only when a rule meets its ground and its turning.
        let facing = rulebook.rules().turning.map(|_| Bearing::default());
        if let Err(error) = rulebook.move_table(None, rulebook.movement_rule(None, None), facing) {
            let rules = rulebook.rules();
            let path = match error {
                RuleError::TooMuchToCount { .. } if rules.min_move.is_some() => keys!["rules", "min_move"],
                RuleError::TooMuchToCount { .. } => keys!["rules", "turning"],
                _ if rules.movement.is_some() => keys!["rules", "movement"],
                _ if rules.slopes.is_some() => keys!["rules", "slopes"],
                _ => keys!["terrain"],
            };
            return Err(vec![Problem::new(path, error)]);
        }
        // Outside a game, any rolls that open the first turn are those of the seed 0.
        let state = Arc::new(start(&rulebook, &mut Dice::new(0), &mut Vec::new()));
        Ok(Self { rulebook: Arc::new(rulebook), state, warnings: Arc::default() })
    }

    /// For a scenario that has no text to point into: the first problem is the error.
    pub(crate) fn checked(scenario: Scenario, folder: PathBuf, earlier: Option<&Self>) -> Result<Self> {
        Self::new(scenario, folder, earlier).map_err(|problems| {
            Error::Invalid(problems.into_iter().next().map(|problem| problem.message).unwrap_or_default())
        })
    }

    /// Only for drawing terrains, borders and roads that the scenario does not have.
    pub(crate) fn with_ground(&self, ground: Ground) -> Self {
        let mut set_up = self.set_up().clone();
        set_up.ground = Arc::new(ground);
        Self { rulebook: Arc::new(Rulebook::new(set_up, Some(&self.rulebook))), ..self.clone() }
    }
}

/// What the scenario says.
impl Table {
    /// The scenario's name, which may be empty.
    pub fn name(&self) -> &str {
        &self.scenario().name
    }

    /// What was read, but is probably not meant.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The cells and their geometry.
    pub fn board(&self) -> &Board {
        self.rulebook.board()
    }

    /// The name of a cell's terrain; `"clear"` where it has none.
    pub fn terrain(&self, cell: CellId) -> &str {
        &self.ground().terrain(cell).name
    }

    /// The unit of this name, in any letter case.
    pub fn find_unit(&self, name: &str) -> Result<UnitId> {
        self.rulebook.find_unit(name)
    }

    /// The named weapon of the named unit.
    pub fn find_weapon(&self, unit: &str, weapon: &str) -> Result<WeaponId> {
        self.rulebook.find_weapon(self.find_unit(unit)?, weapon)
    }

    /// The counting rule of this name, built in or the scenario's own.
    pub fn find_rule(&self, name: &str) -> Result<RuleId> {
        self.rulebook.find_rule(name)
    }

    pub(crate) fn rulebook(&self) -> &Rulebook {
        &self.rulebook
    }

    pub(crate) fn has_rulebook_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.rulebook, &other.rulebook)
    }

    pub(crate) fn set_up(&self) -> &SetUp {
        &self.rulebook.set_up
    }

    /// As it was before the first action.
    pub(crate) fn scenario(&self) -> &Arc<Scenario> {
        &self.set_up().scenario
    }

    pub(crate) fn folder(&self) -> &PathBuf {
        &self.set_up().folder
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.set_up().layout
    }

    pub(crate) fn ground(&self) -> &Arc<Ground> {
        &self.set_up().ground
    }

    pub(crate) fn sides(&self) -> &[Side] {
        &self.set_up().sides
    }

    pub(crate) fn note_cells(&self) -> &[CellId] {
        &self.set_up().note_cells
    }

    pub(crate) fn background_path(&self) -> Option<PathBuf> {
        self.set_up().background_path()
    }

    pub(crate) fn outside_picture_warning(&self) -> Option<String> {
        self.scenario().outside_pictures(self.folder()).next().map(|(_, warning)| warning)
    }

    /// As the scenario gives it; [`Self::piece`] has all that play can change.
    pub(crate) fn unit(&self, unit: UnitId) -> &Unit {
        self.rulebook.unit(unit)
    }

    /// What the unit and its kind make together.
    pub(crate) fn stats(&self, unit: UnitId) -> Stats<'_> {
        self.rulebook.stats(unit)
    }

    /// The units of the kind at this place among the scenario's.
    pub(crate) fn units_of_kind(&self, kind: usize) -> impl Iterator<Item = UnitId> + '_ {
        (0..self.pieces().len()).filter(move |&unit| self.set_up().unit_kinds[unit] == Some(kind)).map(UnitId)
    }

    /// Every unit's weapons, in the scenario's order.
    pub(crate) fn all_weapons(&self) -> impl Iterator<Item = &Weapon> {
        (0..self.pieces().len()).flat_map(|unit| self.stats(UnitId(unit)).weapons())
    }
}

/// How things stand.
impl Table {
    /// Every unit, the destroyed too, in the scenario's order.
    pub fn units(&self) -> impl ExactSizeIterator<Item = UnitInfo<'_>> {
        self.pieces().iter().enumerate().map(|(number, piece)| UnitInfo {
            id: UnitId(number),
            name: &self.unit(UnitId(number)).name,
            side: &self.sides()[piece.side.0].name,
            cell: piece.cell,
            facing: piece.facing,
            strength: piece.strength,
            allowance: piece.allowance,
            on_board: piece.is_on_board(),
        })
    }

    /// From 1. It goes up when every side has had its go.
    pub fn turn(&self) -> u32 {
        self.state.turn
    }

    /// The name of the phase.
    pub fn phase(&self) -> &str {
        &self.position().phase().name
    }

    /// The name of the side that must decide: the one to move, or the owner of a unit that has to retreat.
    pub fn side_to_move(&self) -> &str {
        self.rulebook.side_name(self.state.decider())
    }

    /// Each side's name and victory points.
    pub fn points(&self) -> impl Iterator<Item = (&str, i64)> {
        let sides = self.state.sides.iter().take(self.sides().len()).enumerate();
        sides.map(|(number, side)| (self.rulebook.side_name(SideId(number)), side.points.0))
    }

    /// Whether the scenario's `victory` has ended the game. Without one it never ends.
    pub fn is_over(&self) -> bool {
        self.state.outcome.is_some()
    }

    /// The name of the side that has won. Without a `victory`, that is the only side left, once it has destroyed the rest.
    pub fn winner(&self) -> Option<&str> {
        Some(self.rulebook.side_name(self.winning_side()?))
    }

    pub(crate) fn winning_side(&self) -> Option<SideId> {
        if self.scenario().victory.is_some() { self.state.outcome?.winner } else { self.state.last_side() }
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    pub(crate) fn position(&self) -> Position<'_> {
        Position { rulebook: &self.rulebook, state: &self.state }
    }

    pub(crate) fn side(&self) -> SideId {
        self.state.side
    }

    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.state.pieces
    }

    pub(crate) fn piece(&self, unit: UnitId) -> &Piece {
        self.state.piece(unit)
    }

    pub(crate) fn side_of(&self, unit: UnitId) -> SideId {
        self.piece(unit).side
    }

    pub(crate) fn units_on_board(&self) -> impl DoubleEndedIterator<Item = UnitId> + Clone + '_ {
        self.state.units_on_board()
    }

    pub(crate) fn units_in(&self, cell: CellId) -> impl DoubleEndedIterator<Item = UnitId> + '_ {
        self.state.units_in(cell)
    }

    /// The units as they now stand, as a new set-up. The expectations are about the old one, and are left out.
    pub(crate) fn as_scenario(&self) -> Scenario {
        let as_it_stands = |unit| {
            let &Piece { cell, facing, strength, allowance, .. } = self.piece(unit);
            let stats = self.stats(unit);
            // What play has not changed stays with the unit's kind.
            let strength = if strength == stats.strength() { stats.unit.strength } else { Some(strength) };
            let allowance = if allowance == stats.allowance() { stats.unit.allowance } else { Some(allowance) };
            let due = stats.unit.arrives.filter(|_| !self.piece(unit).is_on_board());
            let arrives = due.map(|turn| turn.saturating_sub(self.turn()) + 1);
            Unit { at: self.board().place(cell), arrives, facing, strength, allowance, ..stats.unit.clone() }
        };
        let units = self.state.units().filter(|&unit| self.piece(unit).is_in_play()).map(as_it_stands).collect();
        let mut scenario = Scenario { units, expect: Vec::new(), ..Scenario::clone(self.scenario()) };
        scenario.prune_absent_names();
        if let Some(rule) = self.state.rule {
            scenario.rules.movement = Some(self.rulebook.rule(rule).name.clone());
        }
        scenario
    }

    /// The set-up with every unit where it is placed, whenever it arrives: as it is built and printed.
    pub(crate) fn deployed(&self) -> Self {
        if self.pieces().iter().all(|piece| piece.absence != Some(Absence::Waiting)) {
            return self.clone();
        }
        let mut state = self.state().clone();
        for piece in &mut state.pieces {
            piece.absence.take_if(|absence| *absence == Absence::Waiting);
        }
        self.with_state(state)
    }

    pub(super) fn at_start(&self, dice: &mut Dice, events: &mut Vec<Event>) -> Self {
        self.with_state(start(&self.rulebook, dice, events))
    }

    pub(super) fn with_state(&self, state: State) -> Self {
        Self { state: Arc::new(state), ..self.clone() }
    }

    /// A refusal is put into words.
    pub(super) fn apply(&mut self, action: &Action, dice: &mut Dice) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        match apply(&self.rulebook, Arc::make_mut(&mut self.state), action, dice, &mut events) {
            Ok(()) => Ok(events),
            Err(refusal) => Err(Error::Invalid(refusals::refusal(&self.rulebook, &refusal))),
        }
    }
}
