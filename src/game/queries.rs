//! Questions about a table, as people put them. The command line, the window and the expectations all ask them here.

use super::action::{Action, Allies, Attack};
use super::combat::odds::Odds;
use super::dice::Dice;
use super::event::Event;
use super::legal_actions::{actions, must_move_in_turn};
use super::narration::{self, refusals};
use super::permission::{check_fit, check_may};
use super::position::Position;
use super::refusal::Inability;
use super::table::Table;
use crate::error::{Error, Result};
use crate::geometry::{Angle, Bearing};
use crate::grid::{CellId, Place};
use crate::rules::{
    self, ArcCell, Aspect, Cost, CountingRule, FireArc, MOST_SUGGESTED_POINTS, MoveQuery, Mover, Ranges, Route, SideId,
    Sight, Turning, UnitId,
};
use crate::scenario::{Deed, Weapon};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

const MOST_ALLOWANCES: usize = 12;

/// A question that lacks something.
#[derive(Debug, thiserror::Error)]
enum QuestionError {
    #[error("give either `unit` or `from`")]
    NoSubject,
    #[error("`from` needs `points`")]
    NoPoints,
    #[error("`from` needs `width` and `range`")]
    NoArc,
    #[error("the unit `{unit}` has no weapons")]
    Unarmed { unit: String },
}

impl From<QuestionError> for Error {
    fn from(error: QuestionError) -> Self {
        Self::Invalid(error.to_string())
    }
}

/// Whom a question is about, as a user names them: a unit, or a cell with no regard to any unit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Who<'a> {
    pub unit: Option<&'a str>,
    pub from: Option<&'a Place>,
    pub facing: Option<Bearing>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subject {
    pub unit: Option<UnitId>,
    pub cell: CellId,
    pub facing: Option<Bearing>,
}

/// Play.
impl Table {
    pub(crate) fn legal_actions(&self) -> Vec<Action> {
        let mut list = Vec::new();
        actions(self.rulebook(), self.state(), &mut list);
        list
    }

    /// False after the end, and while a retreat or an advance waits to be chosen.
    pub(crate) fn is_free_to_act(&self) -> bool {
        !self.is_over() && self.state().choosing_unit().is_none()
    }

    /// The retreat or the advance that ends in a cell, whether allowed or not; `None` unless one is due.
    pub(crate) fn choice_of(&self, cell: CellId) -> Option<Action> {
        let unit = self.state().choosing_unit()?;
        Some(if self.state().retreats.is_empty() { Action::Advance(unit, cell) } else { Action::Retreat(unit, cell) })
    }

    /// What keeps a unit from a deed just now, other than its being another side's turn.
    pub(crate) fn why_unable(&self, unit: UnitId, deed: Deed) -> Option<String> {
        let why = match check_may(self.position(), unit, deed).err()? {
            Inability::OutOfTurn(_) => check_fit(self.state(), unit).err()?,
            why => why,
        };
        Some(refusals::inability(self.rulebook(), unit, why))
    }

    /// Each cell of a goal, with that goal's place and the side that holds it.
    pub(crate) fn objectives(&self) -> impl Iterator<Item = (CellId, usize, Option<SideId>)> {
        let objectives = self.rulebook().play().victory.iter().flat_map(|victory| &victory.objectives);
        objectives.zip(&self.state().holders).map(|(&(cell, goal), &holder)| (cell, goal, holder))
    }

    /// Whether any goal could ever bring the side points.
    pub(crate) fn can_score(&self, side: SideId) -> bool {
        let goals = self.rulebook().play().victory.iter().flat_map(|victory| &victory.goals);
        goals.filter(|goal| goal.points.0 > 0 && goal.side.is_none_or(|own| own == side)).any(|goal| {
            let is_about_enemies = goal.aim == crate::scenario::Aim::Destroy;
            self.state().units().any(|unit| goal.units.has(unit) && (self.side_of(unit) != side) == is_about_enemies)
        })
    }

    /// Whose turn it is, or who has won, in a sentence.
    pub(crate) fn situation(&self) -> String {
        let (state, turn) = (self.state(), self.turn());
        if let Some(outcome) = state.outcome {
            return narration::events::outcome(self.rulebook(), outcome);
        }
        if let Some(side) = self.winner() {
            return format!("{side} holds the field in turn {turn}.");
        }
        let phase = if self.rulebook().play().phases.len() > 1 { format!(", {}", self.phase()) } else { String::new() };
        format!("It is turn {turn}{phase}, {}", self.task())
    }

    /// "Blue to move.", or what else is to be decided.
    pub(crate) fn task(&self) -> String {
        let state = self.state();
        let task = match state.choosing_unit() {
            Some(unit) if state.retreats.is_empty() => format!("choose whether {} advances", self.unit(unit).name),
            Some(unit) => format!("choose the retreat of {}", self.unit(unit).name),
            None => "move".to_owned(),
        };
        format!("{} to {task}.", self.side_to_move())
    }
}

/// Movement.
impl Table {
    /// A mover that ignores all units. `rule` replaces the scenario's movement rule; with no `facing`, facing is free.
    pub fn mover(&self, rule: Option<&str>, facing: Option<Bearing>) -> Result<Mover> {
        self.mover_of(None, rule, facing)
    }

    /// The named unit's own mover among the other units, with its cell and its allowance.
    pub fn unit_mover(&self, name: &str) -> Result<(Mover, CellId, Cost)> {
        let unit = self.find_unit(name)?;
        let piece = self.piece(unit);
        Ok((self.mover_of(Some(unit), None, piece.facing)?, piece.cell, piece.allowance))
    }

    pub(crate) fn mover_for(&self, subject: Subject, rule: Option<&str>) -> Result<Mover> {
        self.mover_of(subject.unit, rule, subject.facing)
    }

    fn mover_of(&self, unit: Option<UnitId>, rule: Option<&str>, facing: Option<Bearing>) -> Result<Mover> {
        let position = self.position();
        let rule = match rule {
            Some(name) => self.find_rule(name)?,
            None => position.movement_rule(unit),
        };
        let table = self.rulebook().move_table(unit, rule, facing)?.into_owned();
        Ok(Mover::new(self.ground().clone(), table, facing, unit.map(|unit| position.forces(unit))))
    }

    pub(crate) fn subject(&self, who: Who) -> Result<Subject> {
        match (who.unit, who.from) {
            (Some(name), None) => {
                let own = self.subject_of(self.find_unit(name)?);
                Ok(Subject { facing: who.facing.or(own.facing), ..own })
            }
            (None, Some(place)) => Ok(Subject { unit: None, cell: self.board().resolve(place)?, facing: who.facing }),
            _ => Err(QuestionError::NoSubject.into()),
        }
    }

    pub(crate) fn subject_of(&self, unit: UnitId) -> Subject {
        Subject { unit: Some(unit), cell: self.piece(unit).cell, facing: self.piece(unit).facing }
    }

    /// The unit's own rule or its kind's; or else the one that the players chose, the scenario's or the tiling's.
    pub(crate) fn movement_rule(&self, unit: Option<UnitId>) -> &CountingRule {
        self.rulebook().rule(self.position().movement_rule(unit))
    }

    pub(crate) fn fitting_rules(&self) -> impl Iterator<Item = &CountingRule> {
        self.rulebook().counting_rules().iter().filter(|rule| rule.check_fits(self.board().tiling()).is_ok())
    }

    pub(crate) fn turning(&self, unit: Option<UnitId>) -> Option<Turning> {
        self.rulebook().turning(unit)
    }

    /// The allowance asked for, or else the unit's own.
    pub(crate) fn allowance(&self, subject: Subject, asked: Option<Cost>) -> Result<Cost> {
        let own = subject.unit.map(|unit| self.piece(unit).allowance);
        Ok(asked.or(own).ok_or(QuestionError::NoPoints)?)
    }

    /// The units' different allowances in edge steps, or some usual ones if there are none.
    pub(crate) fn allowances_in_use(&self) -> Vec<Cost> {
        let in_steps = |unit: UnitId| {
            let edge = Some(self.movement_rule(Some(unit)).edge).filter(|edge| !edge.is_zero())?;
            self.piece(unit).allowance.times(Cost::fraction(edge.denominator(), edge.numerator())).ok()
        };
        let is_usual = |points: &Cost| (Cost::ONE..=MOST_SUGGESTED_POINTS).contains(points);
        let allowances: BTreeSet<Cost> = self.units_on_board().filter_map(in_steps).filter(is_usual).collect();
        if allowances.is_empty() {
            return [3, 5, 7].map(Cost::whole).to_vec();
        }
        allowances.into_iter().take(MOST_ALLOWANCES).collect()
    }

    /// The first unit that keeps its side from ending the turn: it has a `min_move`, could move, and has not.
    pub(crate) fn must_still_move(&self) -> Option<UnitId> {
        must_move_in_turn(self.position())
    }

    /// What a move would do, in words, or why it is refused.
    pub(crate) fn preview(&self, action: &Action) -> Result<String> {
        let mut events = self.clone().apply(action, &mut Dice::new(0))?;
        // The turn that a move may bring on has dice that are not yet thrown.
        events.truncate(events.iter().position(|event| matches!(event, Event::TurnBegan(_))).unwrap_or(events.len()));
        Ok(narration::events::events(self.rulebook(), &events, &[]))
    }

    /// The cells that a unit would pass through in retreating to a cell.
    pub(crate) fn way_back(&self, unit: UnitId, to: CellId) -> Vec<CellId> {
        self.position().ask(unit, None, |query| rules::way_back(query, to)).unwrap_or_default()
    }

    /// The way that each unit of a move would go, in the order that they go. A free move has no ways.
    pub(crate) fn routes(&self, action: &Action) -> Vec<(UnitId, Route)> {
        let mut state = self.state().clone();
        let mut routes = Vec::new();
        for event in self.clone().apply(action, &mut Dice::new(0)).unwrap_or_default() {
            let Event::Moved(moved) = event else { continue };
            let (order, allowance) = (moved.order, state.piece(moved.order.unit).allowance);
            let position = Position { rulebook: self.rulebook(), state: &state };
            let find =
                |query: &MoveQuery| rules::legal_route(&query.without_stacking(), allowance, order.to, order.facing);
            if moved.cost.is_some()
                && let Ok(Ok(route)) = position.ask(order.unit, None, find)
            {
                routes.push((order.unit, route));
            }
            state.pieces[order.unit.0].cell = order.to;
        }
        routes
    }
}

/// Range, sight and arcs.
impl Table {
    /// Whether each cell can see the other. Units are ignored.
    pub fn sees(&self, from: CellId, to: CellId) -> bool {
        self.sight(false).sees(from, to)
    }

    /// The range between two cells under the scenario's range rule; `None` where that rule has no way between them.
    #[inline]
    pub fn range(&self, from: CellId, to: CellId) -> Result<Option<Cost>> {
        self.position().ranges()?.between(from, to)
    }

    /// The cells within `range` that can be seen from a cell, itself aside, in no fixed order. Units are ignored.
    pub fn field_of_view(&self, from: CellId, range: Cost) -> Result<Vec<CellId>> {
        rules::field_of_view(&self.sight(false), &*self.range_rule(None)?, from, range)
    }

    /// The cells in an arc, in reading order. Units are ignored.
    pub fn arc(&self, from: CellId, facing: Bearing, width: Angle, range: Cost) -> Result<Vec<ArcCell>> {
        self.rulebook().fire_arc(facing, width, range).cells(&self.sight(false), &*self.range_rule(None)?, from)
    }

    /// The rule asked for, or else the one in force.
    pub(crate) fn range_rule(&self, asked: Option<&str>) -> Result<Arc<Ranges>> {
        let ranges = match asked {
            Some(name) => self.rulebook().ranges(self.rulebook().find_range_rule(name)?),
            None => self.position().ranges(),
        };
        ranges.map(Cow::into_owned)
    }

    pub(crate) fn sight(&self, with_units: bool) -> Sight<'_> {
        self.position().sight(with_units)
    }

    pub(crate) fn aspect(&self, target: UnitId, from: CellId) -> Option<Aspect> {
        self.position().aspect(target, from)
    }

    pub(crate) fn weapon_arc(&self, weapon: &Weapon, facing: Option<Bearing>) -> FireArc {
        self.rulebook().weapon_arc(weapon, facing)
    }

    /// The named weapon, or else the first.
    pub(crate) fn weapon(&self, unit: UnitId, name: Option<&str>) -> Result<&Weapon> {
        let Some(first) = self.stats(unit).weapons().first() else {
            return Err(QuestionError::Unarmed { unit: self.unit(unit).name.clone() }.into());
        };
        match name {
            Some(name) => Ok(self.rulebook().weapon(unit, self.rulebook().find_weapon(unit, name)?)),
            None => Ok(first),
        }
    }

    /// The arc of a unit's weapon, with any width and range that are asked for in place of its own.
    pub(crate) fn arc_of(
        &self,
        subject: Subject,
        weapon: Option<&str>,
        width: Option<Angle>,
        range: Option<Cost>,
    ) -> Result<FireArc> {
        match (subject.unit, width, range) {
            (_, Some(width), Some(range)) if weapon.is_none() => {
                Ok(self.rulebook().fire_arc(subject.facing.unwrap_or_default(), width, range))
            }
            (Some(unit), ..) => {
                let own = self.weapon_arc(self.weapon(unit, weapon)?, subject.facing);
                let is_melee = own.is_melee && range.is_none();
                Ok(FireArc { width: width.unwrap_or(own.width), range: range.unwrap_or(own.range), is_melee, ..own })
            }
            (None, ..) => Err(QuestionError::NoArc.into()),
        }
    }

    /// `None` if the attack may be made now.
    pub(crate) fn why_no_shot(&self, attack: Attack) -> Option<String> {
        self.shot(attack, &Allies::default()).err()
    }

    /// Whose turn it is does not matter.
    pub(crate) fn odds(&self, attack: Attack, allies: &Allies) -> Result<Odds> {
        let refused = |fault| Error::Invalid(refusals::attack_fault(self.rulebook(), attack, &fault));
        Odds::of(self.position(), attack, allies).map_err(refused)
    }

    pub(crate) fn modifier_names(&self, odds: &Odds) -> Vec<&str> {
        odds.modifiers.iter().map(|&place| self.scenario().modifiers[place].name.as_str()).collect()
    }

    /// An attack as a user names it. With no `weapon` it is the unit's first.
    pub(crate) fn find_attack(&self, unit: &str, weapon: Option<&str>, target: &str) -> Result<Attack> {
        let unit = self.find_unit(unit)?;
        let weapon = self.rulebook().find_weapon(unit, &self.weapon(unit, weapon)?.name)?;
        Ok(Attack::new(unit, weapon, self.find_unit(target)?))
    }

    pub(crate) fn find_allies(&self, names: &[String]) -> Result<Allies> {
        names.iter().map(|name| self.find_unit(name)).collect()
    }
}
