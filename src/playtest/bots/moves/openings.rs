//! The attacks that a unit could make from a place where it is not yet.

use super::spot::Volley;
use crate::game::{Attack, check_ready};
use crate::grid::CellId;
use crate::playtest::bots::attacks::{Attacker, ally_attack, engagement, gain, helpers, stack_defence};
use crate::playtest::bots::knowledge::appraisals::Engagement;
use crate::playtest::bots::knowledge::arms::Arm;
use crate::playtest::bots::knowledge::lines::Line;
use crate::playtest::bots::knowledge::stakes::Worth;
use crate::playtest::bots::situation::Situation;
use crate::rules::{Piece, Sight, UnitId};
use crate::scenario::Deed;
use smallvec::SmallVec;
use std::cell::OnceCell;

/// So many friends that have yet to move are counted on to join an attack,
const MOST_EXPECTED: usize = 2;
/// and so surely.
const TRUST: f32 = 0.8;

struct Target {
    unit: UnitId,
    cell: CellId,
    helpers: u32,
    /// For a combat that combines: what friends add from where they are, and what more could come up.
    backing: OnceCell<[f32; 2]>,
}

pub struct Openings<'a> {
    situation: &'a Situation<'a>,
    unit: UnitId,
    arms: SmallVec<[Arm; 4]>,
    targets: SmallVec<[Target; 8]>,
    /// By unit: whether it will move no more in this phase.
    is_settled: &'a [bool],
    screens: OnceCell<SmallVec<[Piece; 16]>>,
}

impl<'a> Openings<'a> {
    /// With `is_fresh`, weapons that have been used in this phase count too.
    pub fn new(situation: &'a Situation<'a>, unit: UnitId, is_settled: &'a [bool], is_fresh: bool) -> Self {
        let view = &situation.view;
        let arms =
            view.knowledge.arms.of(unit).iter().filter(|arm| is_fresh || !view.position.state.has_used(unit, arm.id));
        let arms: SmallVec<_> = arms.filter(|_| view.knowledge.arms.can_attack(unit)).copied().collect();
        let target = |enemy: UnitId| Target {
            unit: enemy,
            cell: view.piece(enemy).cell,
            helpers: helpers(situation, unit, enemy),
            backing: OnceCell::new(),
        };
        let is_own_move = !is_settled.is_empty() && view.knowledge.arms.moves_before_attack(unit);
        let threat = (is_own_move && !arms.is_empty()).then(|| view.threat(unit));
        let is_near = |&enemy: &UnitId| threat.as_ref().is_none_or(|threat| threat.has(view.piece(enemy).cell));
        let targets = situation.enemies().filter(|_| !arms.is_empty()).filter(is_near).map(target).collect();
        Self { situation, unit, arms, targets, is_settled, screens: OnceCell::new() }
    }

    pub fn can_be_screened(&self) -> bool {
        self.situation.view.position.rulebook.rules().units_block_sight && self.arms.iter().any(|arm| !arm.is_melee)
    }

    /// With `minds_screens`, it also looks for units in the line of sight, which takes longer.
    #[inline]
    pub fn from(&self, cell: CellId, attacker: &Attacker, minds_screens: bool) -> Volley {
        let mut volley = Volley::default();
        let mut greatest = 0.0;
        for arm in &self.arms {
            let mut best = 0.0;
            for target in &self.targets {
                let line = self.situation.view.line(cell, target.cell);
                if !arm.bears(&line, attacker.heading) {
                    continue;
                }
                let attack = Attack::new(self.unit, arm.id, target.unit);
                let alone = Engagement {
                    helpers: target.helpers,
                    ..engagement(self.situation, attack, line, attacker.has_moved)
                };
                let (gain, destroyed) = if arm.combines {
                    self.share_of_gain(attacker, arm, target, alone)
                } else {
                    self.gain(attacker, arm, &alone)
                };
                if gain <= best || (minds_screens && !arm.is_melee && self.is_screened(line)) {
                    continue;
                }
                best = gain;
                if gain > greatest {
                    greatest = gain;
                    volley.best = Some((attack, alone.aspect, destroyed));
                }
            }
            volley.gain += best;
        }
        volley
    }

    /// With the chance to destroy.
    #[inline]
    fn gain(&self, attacker: &Attacker, arm: &Arm, engagement: &Engagement) -> (Worth, f32) {
        let outlook = self.situation.view.appraise(engagement).outlook;
        outlook.map_or((0.0, 0.0), |outlook| {
            (gain(self.situation, attacker, arm, engagement, &outlook), outlook.target.destroyed)
        })
    }

    /// What the unit adds to the attack of the friends in place, or its part in one that more will join.
    fn share_of_gain(&self, attacker: &Attacker, arm: &Arm, target: &Target, alone: Engagement) -> (Worth, f32) {
        let own = self.situation.view.appraise(&alone).attack;
        let [placed, expected] = *target.backing.get_or_init(|| self.backing(arm, target));
        let defence = stack_defence(self.situation, alone.attack, alone.line);
        let with = |added: f32| self.gain(attacker, arm, &Engagement { support: [added, defence], ..alone });
        let without_it = if placed >= own { with(placed - own).0.max(0.0) } else { 0.0 };
        let (now, destroyed) = with(placed);
        let later = if expected > 0.0 {
            TRUST * (with(placed + expected).0 - without_it) * (2.0 * own / (own + expected)).min(1.0)
        } else {
            0.0
        };
        (later.max(now - without_it), destroyed)
    }

    fn backing(&self, like: &Arm, target: &Target) -> [f32; 2] {
        let view = &self.situation.view;
        let position = view.position;
        let mut placed = 0.0;
        let mut coming: SmallVec<[f32; 8]> = SmallVec::new();
        for ally in position
            .state
            .units_of(view.side)
            .filter(|&ally| ally != self.unit && position.state.status(ally).pin.is_none())
        {
            let Some(arm) = view.knowledge.arms.of(ally).iter().find(|arm| arm.combat == like.combat) else { continue };
            if let Some(added) = ally_attack(self.situation, ally, like, target.unit) {
                placed += added;
            } else if self.is_settled.get(ally.0) == Some(&false)
                && check_ready(position, ally, Deed::Move).is_ok()
                && let Some(exposure) = view.threat(ally).get(target.cell)
            {
                let line = Line {
                    range: exposure.range,
                    range_id: exposure.range_id,
                    crosses_border: false,
                    ..view.line(view.piece(ally).cell, target.cell)
                };
                coming.push(
                    view.appraise(&engagement(self.situation, Attack::new(ally, arm.id, target.unit), line, true))
                        .attack,
                );
            }
        }
        coming.sort_unstable_by(|a, b| b.total_cmp(a));
        let orders =
            position.state.sides[view.side.0].orders_left.map_or(MOST_EXPECTED, |left| left.saturating_sub(1) as usize);
        [placed, coming.iter().take(MOST_EXPECTED.min(orders)).sum()]
    }

    fn is_screened(&self, line: Line) -> bool {
        let position = self.situation.view.position;
        if !position.rulebook.rules().units_block_sight {
            return false;
        }
        let others = position.state.units_on_board().filter(|&other| other != self.unit);
        let screens = self.screens.get_or_init(|| others.map(|other| *position.state.piece(other)).collect());
        !Sight { screens, ..position.sight(false) }.sees(line.from, line.to)
    }
}
