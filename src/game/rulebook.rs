//! A scenario compiled for play. It never changes, and threads share it.
//!
//! Names become ids at once. Move tables, ranges and lines of sight are filled in as they are asked for, and an edit
//! that leaves them true hands them on to the next rulebook.

use super::action::{RuleId, WeaponId};
use crate::error::Result;
use crate::geometry::{Angle, Bearing};
use crate::grid::Board;
use crate::names;
use crate::rules::{
    Cost, CountingRule, FireArc, MEASURED, MoveTable, Pinned, Profile, RangeRule, Ranges, Recent, RuleError, Rules,
    SideId, SightGeometry, Turning, UnitId,
};
use crate::scenario::{CombatId, CombatRule, Kind, PlayRules, Sequence, SetUp, Stats, Unit, Weapon};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

/// Units of any further class find their tables among those last used.
const MOST_CLASSES: usize = 64;

/// What a unit's movement depends on, besides the counting rule.
#[derive(Clone, Copy, Debug, PartialEq)]
struct MovementClass {
    /// A place among the scenario's kinds.
    kind: Option<usize>,
    turning: Option<Turning>,
    min_move: u32,
    feels_zones: bool,
}

/// A unit's own values, or else its kind's.
#[derive(Debug)]
struct Movement {
    rule: Option<RuleId>,
    class: MovementClass,
    /// A place in [`Rulebook::classes`].
    pinned: Option<usize>,
}

/// How range is counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RangeBy {
    Measure,
    Rule(RuleId),
}

#[derive(Debug)]
pub struct Rulebook {
    pub set_up: SetUp,
    /// By [`RuleId`].
    counting: Vec<CountingRule>,
    movement_rule: RuleId,
    /// `None` follows the movement rule.
    range_by: Option<RangeBy>,
    /// By unit.
    movements: Vec<Movement>,
    /// That of a question about no unit.
    unitless: Movement,
    classes: Vec<(MovementClass, Pinned<RuleId, MoveTable>)>,
    ranges: Pinned<RangeBy, Ranges>,
    /// By name, both as it is written and folded.
    unit_ids: OnceLock<FxHashMap<String, UnitId>>,
    recent_tables: Arc<Recent<MoveTable>>,
    recent_ranges: Arc<Recent<Ranges>>,
    pub geometry: Arc<SightGeometry>,
}

impl Rulebook {
    pub fn new(set_up: SetUp, earlier: Option<&Self>) -> Self {
        let same_board = earlier.filter(|earlier| Arc::ptr_eq(&earlier.set_up.layout.board, &set_up.layout.board));
        let same_ground = same_board.filter(|earlier| earlier.set_up.ground.has_rules_of(&set_up.ground));
        let Rules { turning, min_move, .. } = set_up.scenario.rules;
        let class = MovementClass { kind: None, turning, min_move: min_move.unwrap_or(0), feels_zones: false };
        let mut rulebook = Self {
            counting: set_up.scenario.all_rules().cloned().collect(),
            movement_rule: RuleId(0),
            range_by: None,
            movements: Vec::new(),
            unitless: Movement { rule: None, class, pinned: Some(0) },
            classes: vec![(class, Pinned::default())],
            ranges: Pinned::default(),
            unit_ids: OnceLock::new(),
            recent_tables: same_ground.map(|earlier| earlier.recent_tables.clone()).unwrap_or_default(),
            recent_ranges: same_board.map(|earlier| earlier.recent_ranges.clone()).unwrap_or_default(),
            geometry: match same_board {
                Some(earlier) => earlier.geometry.clone(),
                None => Arc::new(SightGeometry::new(&set_up.layout.board)),
            },
            set_up,
        };
        rulebook.resolve_names();
        rulebook
    }

    /// The set-up has been checked, so every name is found.
    fn resolve_names(&mut self) {
        let scenario = self.set_up.scenario.clone();
        let movement = scenario.rules.movement.as_deref().unwrap_or(CountingRule::default_name(self.board()));
        self.movement_rule = self.find_rule(movement).unwrap_or(self.movement_rule);
        self.range_by = match &scenario.rules.range {
            Some(name) => self.find_range_rule(name).ok(),
            None => self.board().is_area_map().then_some(RangeBy::Measure),
        };
        for unit in (0..scenario.units.len()).map(UnitId) {
            let stats = self.stats(unit);
            let rule = stats.movement().and_then(|name| self.find_rule(name).ok());
            let class = MovementClass {
                kind: self.set_up.unit_kinds[unit.0],
                turning: stats.turning().or(scenario.rules.turning),
                min_move: stats.min_move().or(scenario.rules.min_move).unwrap_or(0),
                feels_zones: stats.kind.is_none_or(|kind| !kind.flies && !kind.ignores_zones),
            };
            let pinned = self.pin(class);
            self.movements.push(Movement { rule, class, pinned });
        }
    }

    fn pin(&mut self, class: MovementClass) -> Option<usize> {
        let known = self.classes.iter().position(|(known, _)| *known == class);
        if known.is_some() || self.classes.len() == MOST_CLASSES {
            return known;
        }
        self.classes.push((class, Pinned::default()));
        Some(self.classes.len() - 1)
    }

    pub fn board(&self) -> &Board {
        &self.set_up.layout.board
    }

    pub fn rules(&self) -> &Rules {
        &self.set_up.scenario.rules
    }

    pub fn sequence(&self) -> &Sequence {
        &self.set_up.scenario.sequence
    }

    pub fn play(&self) -> &PlayRules {
        &self.set_up.play
    }

    pub fn combat_id(&self, unit: UnitId, weapon: WeaponId) -> CombatId {
        self.play().combat_of(unit, weapon.0)
    }

    /// How an attack with the weapon is resolved.
    pub fn combat(&self, unit: UnitId, weapon: WeaponId) -> &CombatRule {
        self.play().combat(self.combat_id(unit, weapon))
    }

    pub fn unit(&self, unit: UnitId) -> &Unit {
        &self.set_up.scenario.units[unit.0]
    }

    pub fn kind_of(&self, unit: UnitId) -> Option<&Kind> {
        self.stats(unit).kind
    }

    pub fn stats(&self, unit: UnitId) -> Stats<'_> {
        self.set_up.stats(unit)
    }

    pub fn weapon(&self, unit: UnitId, weapon: WeaponId) -> &Weapon {
        &self.stats(unit).weapons()[weapon.0]
    }

    pub fn weapons_of(&self, unit: UnitId) -> impl Iterator<Item = WeaponId> + Clone + use<> {
        (0..self.stats(unit).weapons().len()).map(WeaponId)
    }

    pub fn side_name(&self, side: SideId) -> &str {
        let name = self.set_up.sides.get(side.0).map(|side| side.name.as_str());
        name.filter(|name| !name.is_empty()).unwrap_or("Player")
    }

    /// By [`RuleId`].
    pub fn counting_rules(&self) -> &[CountingRule] {
        &self.counting
    }

    pub fn rule(&self, rule: RuleId) -> &CountingRule {
        &self.counting[rule.0]
    }

    pub fn find_unit(&self, name: &str) -> Result<UnitId> {
        let all = self.set_up.scenario.units.iter().map(|unit| unit.name.as_str());
        let ids = self.unit_ids.get_or_init(|| {
            let units = all.clone().zip((0..).map(UnitId));
            units.flat_map(|(name, unit)| [(name.to_owned(), unit), (names::fold(name), unit)]).collect()
        });
        match ids.get(name).or_else(|| ids.get(&names::fold(name))) {
            Some(&unit) => Ok(unit),
            None => names::find("unit", name, all).map(UnitId),
        }
    }

    pub fn find_weapon(&self, unit: UnitId, name: &str) -> Result<WeaponId> {
        names::find("weapon", name, self.stats(unit).weapons().iter().map(|weapon| weapon.name.as_str())).map(WeaponId)
    }

    pub fn find_rule(&self, name: &str) -> Result<RuleId> {
        names::find("rule", name, self.counting.iter().map(|rule| rule.name.as_str())).map(RuleId)
    }

    pub fn find_range_rule(&self, name: &str) -> Result<RangeBy> {
        if names::same(name, MEASURED) { Ok(RangeBy::Measure) } else { self.find_rule(name).map(RangeBy::Rule) }
    }

    fn movement(&self, unit: Option<UnitId>) -> &Movement {
        unit.map_or(&self.unitless, |unit| &self.movements[unit.0])
    }

    /// The unit's own rule or its kind's; or else the one that the players chose, the scenario's or the tiling's.
    pub fn movement_rule(&self, unit: Option<UnitId>, chosen: Option<RuleId>) -> RuleId {
        self.movement(unit).rule.or(chosen).unwrap_or(self.movement_rule)
    }

    /// Unless the scenario says otherwise, range follows the movement rule that the players chose.
    pub fn range_by(&self, chosen: Option<RuleId>) -> RangeBy {
        self.range_by.unwrap_or(RangeBy::Rule(chosen.unwrap_or(self.movement_rule)))
    }

    /// The unit's own, its kind's or the scenario's.
    pub fn turning(&self, unit: Option<UnitId>) -> Option<Turning> {
        self.movement(unit).class.turning
    }

    /// The fewest steps in the unit's move.
    pub fn min_move(&self, unit: UnitId) -> u32 {
        self.movements[unit.0].class.min_move
    }

    pub fn feels_zones(&self, unit: UnitId) -> bool {
        self.movements[unit.0].class.feels_zones
    }

    pub fn profile(&self, unit: Option<UnitId>, rule: RuleId) -> Profile {
        let (class, rules) = (self.movement(unit).class, self.rules());
        let usual = Profile {
            corners: rules.corners,
            turning: class.turning,
            always_one_step: rules.always_one_step,
            min_move: class.min_move,
            slopes: rules.slopes.unwrap_or_default(),
            zone: rules.zone_of_control.filter(|_| class.feels_zones).unwrap_or_default(),
            ..Profile::by(self.rule(rule).clone())
        };
        match unit.and_then(|unit| self.kind_of(unit)) {
            Some(kind) => kind.applied_to(usual, self.set_up.scenario.wind),
            None => usual,
        }
    }

    pub fn move_table(
        &self,
        unit: Option<UnitId>,
        rule: RuleId,
        facing: Option<Bearing>,
    ) -> Result<Cow<'_, Arc<MoveTable>>, RuleError> {
        let fetch = || self.recent_tables.get(&self.set_up.ground, &self.profile(unit, rule), facing);
        match self.movement(unit).pinned {
            Some(class) => self.classes[class].1.get(rule, |table| table.suits(facing), fetch),
            None => fetch().map(Cow::Owned),
        }
    }

    #[inline]
    pub fn ranges(&self, by: RangeBy) -> Result<Cow<'_, Arc<Ranges>>> {
        let fetch = || {
            let rule = match by {
                RangeBy::Measure => RangeRule::Measured,
                RangeBy::Rule(rule) => RangeRule::counted(self.rule(rule)),
            };
            self.recent_ranges.get(&self.set_up.layout.board, rule)
        };
        self.ranges.get(by, |_| true, fetch)
    }

    pub fn fire_arc(&self, facing: Bearing, width: Angle, range: Cost) -> FireArc {
        FireArc { facing, width, range, boundary: self.rules().arc_boundary, is_melee: false }
    }

    /// A unit with no facing aims up.
    pub fn weapon_arc(&self, weapon: &Weapon, facing: Option<Bearing>) -> FireArc {
        let arc = self.fire_arc(facing.unwrap_or_default().turned(weapon.offset), weapon.arc, weapon.range);
        FireArc { is_melee: weapon.melee, ..arc }
    }
}
