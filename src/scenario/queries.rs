//! Questions about a table. The command line, the window and a scenario's own expectations all ask them here.

use super::{Table, UnitId, Weapon};
use crate::error::{Result, ensure, invalid};
use crate::geometry::{Angle, Bearing};
use crate::grid::{CellId, Place};
use crate::names;
use crate::rules::{
    ArcCell, Aspect, Cost, CountingRule, FireArc, Forces, MEASURED, Movement, Mover, Progress, RangeRule, Route, Sight,
    Turning,
};
use rustc_hash::FxHashMap;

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

impl Table {
    /// A mover that ignores all units. `rule` replaces the scenario's movement rule; with no `facing`, facing is free.
    pub fn mover(&self, rule: Option<&str>, facing: Option<Bearing>) -> Result<Mover> {
        let rule = self.movement_rule(None, rule)?.clone();
        Mover::new(self.ground.clone(), self.movement(None, rule, facing), Forces::default(), Progress::default())
    }

    /// The named unit's own mover among the other units, with its cell and its allowance.
    pub fn unit_mover(&self, name: &str) -> Result<(Mover, CellId, Cost)> {
        let unit = self.find_unit(name)?;
        Ok((self.mover_for(self.subject_of(unit), None)?, self.piece(unit).cell, self.unit(unit).allowance))
    }

    /// Whether each cell can see the other. Units are ignored.
    pub fn sees(&self, from: CellId, to: CellId) -> bool {
        self.sight(false).line(from, to).is_clear()
    }

    /// The range between two cells under the scenario's range rule; `None` where that rule has no way between them.
    pub fn range(&self, from: CellId, to: CellId) -> Result<Option<Cost>> {
        self.range_rule(None)?.between(&self.layout.board, from, to)
    }

    /// The cells within `range` that can be seen from a cell, itself aside, in no fixed order. Units are ignored.
    pub fn field_of_view(&self, from: CellId, range: Cost) -> Result<Vec<CellId>> {
        self.sight(false).field(&self.range_rule(None)?, from, range)
    }

    /// The cells in an arc, in reading order. Units are ignored.
    pub fn arc(&self, from: CellId, facing: Bearing, width: Angle, range: Cost) -> Result<Vec<ArcCell>> {
        self.fire_arc(facing, width, range).cells(&self.sight(false), &self.range_rule(None)?, from)
    }

    pub(crate) fn subject(&self, who: Who) -> Result<Subject> {
        match (who.unit, who.from) {
            (Some(name), None) => {
                let own = self.subject_of(self.find_unit(name)?);
                Ok(Subject { facing: who.facing.or(own.facing), ..own })
            }
            (None, Some(place)) => Ok(Subject { unit: None, cell: self.board().resolve(place)?, facing: who.facing }),
            _ => Err(invalid!("give either `unit` or `from`")),
        }
    }

    pub(crate) fn subject_of(&self, unit: UnitId) -> Subject {
        Subject { unit: Some(unit), cell: self.piece(unit).cell, facing: self.piece(unit).facing }
    }

    /// The rule asked for, or else the unit's own, its kind's, the scenario's or the tiling's.
    pub(crate) fn movement_rule(&self, unit: Option<UnitId>, asked: Option<&str>) -> Result<&CountingRule> {
        let own = unit
            .and_then(|unit| self.unit(unit).movement.as_deref().or_else(|| self.kind_of(unit)?.movement.as_deref()));
        self.scenario.rule(
            asked
                .or(own)
                .or(self.scenario.rules.movement.as_deref())
                .unwrap_or(CountingRule::default_name(self.board())),
        )
    }

    pub(crate) fn fitting_rules(&self) -> impl Iterator<Item = &CountingRule> {
        self.scenario.all_rules().filter(|rule| rule.check_fits(self.board().tiling()).is_ok())
    }

    pub(crate) fn range_rule(&self, asked: Option<&str>) -> Result<RangeRule> {
        let rule = match asked.or(self.scenario.rules.range.as_deref()) {
            Some(name) if names::same(name, MEASURED) => return Ok(RangeRule::Measured),
            None if self.board().is_area_map() => return Ok(RangeRule::Measured),
            name => self.movement_rule(None, name)?,
        };
        rule.check_fits(self.board().tiling())?;
        Ok(RangeRule::counted(rule))
    }

    /// The unit's own, its kind's or the scenario's.
    pub(crate) fn turning(&self, unit: Option<UnitId>) -> Option<Turning> {
        unit.and_then(|unit| self.unit(unit).turning.or_else(|| self.kind_of(unit)?.turning))
            .or(self.scenario.rules.turning)
    }

    fn movement(&self, unit: Option<UnitId>, rule: CountingRule, facing: Option<Bearing>) -> Movement {
        let (rules, kind) = (&self.scenario.rules, unit.and_then(|unit| self.kind_of(unit)));
        Movement {
            rule,
            corners: rules.corners,
            turning: self.turning(unit),
            facing,
            always_one_step: rules.always_one_step,
            footings: kind.map(|kind| kind.terrain.clone()).unwrap_or_default(),
            uses_roads: kind.is_none_or(|kind| kind.uses_roads),
        }
    }

    pub(crate) fn mover_for(&self, subject: Subject, rule: Option<&str>) -> Result<Mover> {
        self.mover_by(subject, self.movement_rule(subject.unit, rule)?)
    }

    pub(crate) fn mover_by(&self, subject: Subject, rule: &CountingRule) -> Result<Mover> {
        let (forces, progress) = match subject.unit {
            Some(unit) => (self.forces_against(unit)?, self.piece(unit).progress),
            None => Default::default(),
        };
        Mover::new(self.ground.clone(), self.movement(subject.unit, rule.clone(), subject.facing), forces, progress)
    }

    /// A unit's cheapest legal move to a cell with what is left of its allowance, or why it has none.
    pub(crate) fn legal_move(
        &self,
        unit: UnitId,
        rule: Option<&str>,
        to: CellId,
        facing: Option<Bearing>,
    ) -> Result<Route> {
        self.mover_for(self.subject_of(unit), rule)?.legal_move(
            self.piece(unit).cell,
            self.unit(unit).allowance,
            to,
            facing,
        )
    }

    fn forces_against(&self, mover: UnitId) -> Result<Forces> {
        let rules = &self.scenario.rules;
        let mut forces = Forces { zone_effect: rules.zone_of_control.unwrap_or_default(), ..Forces::default() };
        let with_corners = !self.movement_rule(None, None)?.corner.0.is_empty();
        let mut friends: FxHashMap<CellId, usize> = FxHashMap::default();
        for (other, piece) in self.units().filter(|&other| other != mover).map(|other| (other, self.piece(other))) {
            if self.side_of(other) == self.side_of(mover) {
                *friends.entry(piece.cell).or_default() += 1;
                continue;
            }
            forces.enemies.insert(piece.cell);
            if let Some(zone) = rules.zone_of_control {
                let front = piece.facing.filter(|_| zone.front_only).map(|facing| (facing, rules.front_width()));
                forces.exert_zone(&self.ground, piece.cell, front, with_corners);
            }
        }
        forces
            .full
            .extend(friends.into_iter().filter(|&(_, count)| count >= rules.stacking_limit()).map(|(cell, _)| cell));
        Ok(forces)
    }

    pub(crate) fn sight(&self, with_units: bool) -> Sight {
        let screens = self
            .units()
            .filter(|_| with_units && self.scenario.rules.units_block_sight)
            .map(|unit| self.piece(unit).cell);
        Sight { ground: self.ground.clone(), tie: self.scenario.rules.sight, screens: screens.collect() }
    }

    pub(crate) fn fire_arc(&self, facing: Bearing, width: Angle, range: Cost) -> FireArc {
        FireArc { facing, width, range, boundary: self.scenario.rules.arc_boundary }
    }

    /// Which side of a unit a cell is on; `None` if the unit has no facing.
    pub(crate) fn aspect(&self, target: UnitId, from: CellId) -> Option<Aspect> {
        let piece = self.piece(target);
        Some(Aspect::of(self.board(), (piece.cell, piece.facing?), from, self.scenario.rules.front_width()))
    }

    /// A unit with no facing aims up.
    pub(crate) fn weapon_arc(&self, weapon: &Weapon, facing: Option<Bearing>) -> FireArc {
        self.fire_arc(facing.unwrap_or_default().turned(weapon.offset), weapon.arc, weapon.range)
    }

    /// The named weapon, or else the first.
    pub(crate) fn weapon(&self, unit: UnitId, name: Option<&str>) -> Result<&Weapon> {
        let unit = self.unit(unit);
        ensure!(!unit.weapons.is_empty(), "the unit `{}` has no weapons", unit.name);
        let place = name
            .map(|name| names::find("weapon", name, unit.weapons.iter().map(|weapon| weapon.name.as_str())))
            .transpose()?;
        Ok(&unit.weapons[place.unwrap_or(0)])
    }

    /// The units' different allowances in edge steps, or some usual ones if there are none.
    pub(crate) fn allowances_in_use(&self) -> Vec<Cost> {
        let in_steps = |unit: UnitId| {
            let edge = self.movement_rule(Some(unit), None).ok().filter(|rule| rule.edge != Cost::ZERO)?.edge;
            self.unit(unit).allowance.times(Cost::fraction(edge.denominator(), edge.numerator())).ok()
        };
        let is_usual = |points: &Cost| (Cost::ONE..=crate::rules::MOST_SUGGESTED_POINTS).contains(points);
        let allowances: std::collections::BTreeSet<Cost> = self.units().filter_map(in_steps).filter(is_usual).collect();
        if allowances.is_empty() {
            [3, 5, 7].map(Cost::whole).to_vec()
        } else {
            allowances.into_iter().take(12).collect()
        }
    }

    /// The allowance asked for, or else the unit's own.
    pub(crate) fn allowance(&self, subject: Subject, asked: Option<Cost>) -> Result<Cost> {
        asked.or(subject.unit.map(|unit| self.unit(unit).allowance)).ok_or_else(|| invalid!("`from` needs `points`"))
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
                Ok(self.fire_arc(subject.facing.unwrap_or_default(), width, range))
            }
            (Some(unit), ..) => {
                let own = self.weapon_arc(self.weapon(unit, weapon)?, subject.facing);
                Ok(FireArc { width: width.unwrap_or(own.width), range: range.unwrap_or(own.range), ..own })
            }
            (None, ..) => Err(invalid!("`from` needs `width` and `range`")),
        }
    }
}
