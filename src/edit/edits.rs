//! Every change that can be made to a scenario. Each gives a new one that is checked whole, so a table is never invalid.

use super::crossings::Crossing;
use super::draft::Draft;
use super::pictures::Pictured;
use crate::color::Color;
use crate::error::Result;
use crate::game::Table;
use crate::grid::{Area, BoardSpec, Cell};
use crate::rules::{Border, CountingRule, Level, Road, Rules, SideId, Terrain, UnitId, Wind};
use crate::scenario::{
    Background, Combat, CounterLook, Kind, MapStyle, Modifier, Scenario, Sequence, Side, Unit, Victory,
};
use std::sync::Arc;

/// A terrain, border or road that the scenario does not have yet is added to it.
#[derive(Clone, Debug)]
pub enum Edit {
    Paint(Vec<Cell>, Terrain),
    /// Paints a cell and all the same terrain that is joined to it.
    Fill(Cell, Terrain),
    Raise(Vec<Cell>, Level),
    /// Clears terrain, roads and notes.
    Erase(Vec<Cell>),
    AddCells(Vec<Cell>),
    RemoveCells(Vec<Cell>),
    /// `None` takes away whatever lies between the two. A one-way border holds from the first to the second.
    Border((Cell, Cell), Option<Border>),
    Road((Cell, Cell), Option<Road>),
    /// Turns every stretch of the one-way border of this name round.
    ReverseBorder(String),
    /// Makes the river between the two a crossing of this sort, or plain river again.
    ToggleCrossing((Cell, Cell), Crossing),
    /// An empty text removes the note.
    Note(Cell, String),
    /// It is renamed if its name is taken.
    AddUnit(Unit),
    /// Each into the empty cell nearest to it.
    CopyUnits(Vec<UnitId>),
    ChangeUnit(UnitId, Unit),
    /// All of them, or none.
    ChangeUnits(Vec<(UnitId, Unit)>),
    RemoveUnits(Vec<UnitId>),
    /// It is renamed if its name is taken, and gets a copy of each unit of the side given.
    AddSide(Side, Option<SideId>),
    /// The same sides, in the order of their turns.
    OrderSides(Vec<Side>),
    /// Its units go to the second side, or else go with it.
    RemoveSide(SideId, Option<SideId>),
    /// It keeps the colour given, whatever its new name suggests.
    RenameSide(SideId, String, Color),
    /// By the name it had; `None` removes it.
    ChangeTerrain(String, Option<Terrain>),
    /// The values of every border or road of that name; where they lie is kept.
    ChangeBorder(String, Border),
    ChangeRoad(String, Road),
    /// Adds a rule, or replaces the one of that name; and perhaps makes it the movement rule.
    Counting(CountingRule, bool),
    Rules(Rules),
    Wind(Option<Wind>),
    Sequence(Sequence),
    Victory(Option<Victory>),
    /// By the goal's place among the scenario's.
    AddGoalCells(usize, Vec<Cell>),
    RemoveGoalCells(usize, Vec<Cell>),
    /// Takes the cells out of every goal. A goal goes with its last cell.
    RemoveObjectives(Vec<Cell>),
    /// Takes up one of the ready rule sets, as far as it can without losing the designer's own work.
    RuleSet(&'static Scenario),
    /// It is renamed if its name is taken.
    AddKind(Kind),
    /// By its place among the scenario's.
    ChangeKind(usize, Kind),
    /// Its units take over its values.
    RemoveKind(usize),
    /// A new kind takes over the unit's values.
    MakeKindOf(UnitId),
    /// It is renamed if its name is taken.
    AddCombat(Combat),
    /// By its place among the scenario's, as is a modifier.
    ChangeCombat(usize, Combat),
    /// Its weapons go to the second combat, or else become plain shots.
    RemoveCombat(usize, Option<usize>),
    /// Every weapon of this name takes up the combat, or else becomes a plain shot.
    UseCombat(String, Option<usize>),
    AddModifier(Box<Modifier>),
    ChangeModifier(usize, Box<Modifier>),
    RemoveModifier(usize),
    About {
        name: String,
        description: String,
    },
    Background(Option<Background>),
    Style(MapStyle),
    Counters(Option<CounterLook>),
    /// Counters then show pictures, whatever look they had.
    Picture(Pictured, String),
    Board(BoardSpec),
    /// What `regrid` made of the set-up. No move means the same on another grid, so a game starts again.
    Regrid(Arc<Scenario>),
    AddArea(Area),
    RenameArea(Cell, String),
    /// Adds a link between two areas, or takes it away.
    ToggleLink(Cell, Cell),
    /// One after another; all of them, or none.
    Several(Vec<Edit>),
}

impl Edit {
    /// The new table, and anything that the change took with it.
    pub fn applied_to(self, table: &Table) -> Result<(Table, Option<String>)> {
        let table = &table.deployed();
        let mut draft = Draft::of(table);
        match self {
            Self::Paint(cells, terrain) => draft.paint(&draft.on_board(&cells), &terrain),
            Self::Fill(cell, terrain) => draft.fill(cell, &terrain)?,
            Self::Raise(cells, level) => draft.raise(&draft.on_board(&cells), level),
            Self::Erase(cells) => draft.erase(&cells),
            Self::AddCells(cells) => draft.add_cells(&cells),
            Self::RemoveCells(cells) => draft.remove_cells(&cells)?,
            Self::Border((a, b), border) => draft.set_border(draft.find(a)?, draft.find(b)?, border),
            Self::Road((a, b), road) => draft.set_road(draft.find(a)?, draft.find(b)?, road),
            Self::ReverseBorder(name) => draft.reverse_border(&name),
            Self::ToggleCrossing((a, b), crossing) => {
                draft.toggle_crossing(draft.find(a)?, draft.find(b)?, crossing)?
            }
            Self::Note(cell, text) => draft.set_note(cell, text)?,
            Self::AddUnit(unit) => draft.add_unit(unit)?,
            Self::CopyUnits(ids) => draft.copy_units(&ids)?,
            Self::ChangeUnit(id, unit) => draft.change_units(vec![(id, unit)])?,
            Self::ChangeUnits(changes) => draft.change_units(changes)?,
            Self::RemoveUnits(ids) => draft.remove_units(&ids),
            Self::AddSide(side, model) => draft.add_side(side, model)?,
            Self::OrderSides(sides) => draft.list_sides(sides),
            Self::RemoveSide(side, heir) => draft.remove_side(side, heir)?,
            Self::RenameSide(side, name, color) => draft.rename_side(side, name, color)?,
            Self::ChangeTerrain(name, Some(terrain)) => draft.change_terrain(&name, terrain)?,
            Self::ChangeTerrain(name, None) => draft.remove_terrain(&name),
            Self::ChangeBorder(name, border) => draft.change_border(&name, border)?,
            Self::ChangeRoad(name, road) => draft.change_road(&name, road)?,
            Self::Counting(rule, is_used) => draft.set_counting_rule(rule, is_used),
            Self::Rules(rules) => draft.scenario.rules = rules,
            Self::Wind(wind) => draft.scenario.wind = wind,
            Self::Sequence(sequence) => draft.scenario.sequence = sequence,
            Self::Victory(victory) => draft.scenario.victory = victory,
            Self::AddGoalCells(goal, cells) => draft.add_goal_cells(goal, &cells)?,
            Self::RemoveGoalCells(goal, cells) => draft.remove_goal_cells(goal, &cells)?,
            Self::RemoveObjectives(cells) => draft.remove_objectives(&cells),
            Self::RuleSet(set) => draft.adopt_rule_set(set),
            Self::AddKind(kind) => draft.add_kind(kind),
            Self::ChangeKind(place, kind) => draft.change_kind(place, kind)?,
            Self::RemoveKind(place) => draft.remove_kind(place)?,
            Self::MakeKindOf(unit) => draft.make_kind_of(unit)?,
            Self::AddCombat(combat) => draft.add_combat(combat),
            Self::ChangeCombat(place, combat) => draft.change_combat(place, combat)?,
            Self::RemoveCombat(place, heir) => draft.remove_combat(place, heir)?,
            Self::UseCombat(weapon, place) => draft.use_combat(&weapon, place)?,
            Self::AddModifier(modifier) => draft.scenario.modifiers.push(*modifier),
            Self::ChangeModifier(place, modifier) => draft.change_modifier(place, *modifier)?,
            Self::RemoveModifier(place) => draft.remove_modifier(place)?,
            Self::About { name, description } => {
                draft.scenario.name = name;
                draft.scenario.description = description;
            }
            Self::Style(style) => draft.scenario.style = style,
            Self::Background(background) => draft.scenario.background = background,
            Self::Counters(look) => draft.scenario.counters = look,
            Self::Picture(whose, typed) => draft.set_picture(whose, typed)?,
            Self::Board(spec) => draft.reshape(spec)?,
            Self::Regrid(scenario) => draft.scenario = Arc::unwrap_or_clone(scenario),
            Self::AddArea(area) => draft.add_area(area),
            Self::RenameArea(cell, name) => draft.rename_area(cell, name)?,
            Self::ToggleLink(a, b) => draft.toggle_link(a, b)?,
            Self::Several(edits) => return apply_each(edits, table),
        }
        draft.checked()
    }

    /// Whether its purpose is to put new units on the board.
    pub fn adds_units(&self) -> bool {
        match self {
            Self::Several(edits) => edits.iter().any(Self::adds_units),
            _ => matches!(self, Self::AddUnit(_) | Self::CopyUnits(_)),
        }
    }
}

fn apply_each(edits: Vec<Edit>, table: &Table) -> Result<(Table, Option<String>)> {
    let mut table = table.clone();
    let mut remarks = Vec::new();
    for edit in edits {
        let (next, remark) = edit.applied_to(&table)?;
        table = next;
        remarks.extend(remark);
    }
    Ok((table, (!remarks.is_empty()).then(|| remarks.join(" "))))
}
