//! The harm that a unit may come to before it moves again.

use crate::game::Attack;
use crate::grid::CellId;
use crate::playtest::bots::knowledge::appraisals::{Appraisal, Engagement};
use crate::playtest::bots::knowledge::arms::{Arm, Heading, degrees};
use crate::playtest::bots::knowledge::lines::Line;
use crate::playtest::bots::knowledge::stakes::Worth;
use crate::playtest::bots::knowledge::threats::Exposure;
use crate::playtest::bots::situation::{Foe, Situation};
use crate::rules::{Aspect, UnitId};
use smallvec::SmallVec;

/// The fire that a unit's only way leads through counts for so much.
const UNAVOIDABLE: f32 = 0.1;

pub struct Danger<'a> {
    situation: &'a Situation<'a>,
    unit: UnitId,
    /// Each with the share of its fire that the unit would draw.
    foes: SmallVec<[(&'a Foe, f32); 8]>,
}

impl<'a> Danger<'a> {
    pub fn new(situation: &'a Situation<'a>, unit: UnitId, braves_fixtures: bool) -> Self {
        let view = &situation.view;
        let with_share = |foe: &'a Foe| {
            let others = foe.targets - u32::from(foe.threat.as_ref()?.has(view.piece(unit).cell));
            let is_braved = braves_fixtures && view.piece(foe.unit).allowance.is_zero();
            Some((foe, if is_braved { UNAVOIDABLE } else { 1.0 } / (1.0 + 0.5 * others as f32)))
        };
        Self { situation, unit, foes: situation.foes().iter().filter_map(with_share).collect() }
    }

    /// `victim` is an enemy that the unit would attack first, with the chance of destroying it.
    #[inline]
    pub fn at(&self, cell: CellId, heading: Heading, stake: Worth, victim: Option<(UnitId, f32)>) -> Worth {
        let mut total = 0.0;
        let mut gang = Gang::default();
        for &(foe, share) in &self.foes {
            let Some(exposure) = foe.threat.as_ref().and_then(|threat| threat.get(cell)) else { continue };
            let survives = victim.filter(|&(unit, _)| unit == foe.unit).map_or(1.0, |(_, destroyed)| 1.0 - destroyed);
            let mut worst: Worth = 0.0;
            let mut has_joined = false;
            self.for_each_blow(foe.unit, exposure, (cell, heading), |arm, engagement| {
                let appraisal = self.situation.view.appraise(&engagement);
                if !arm.combines {
                    worst = worst.max(self.harm(foe.unit, &appraisal, stake));
                } else if appraisal.attack > 0.0 && !std::mem::replace(&mut has_joined, true) {
                    gang.add(engagement, appraisal.attack, share * survives);
                }
            });
            total += share * survives * worst;
        }
        if let Some((leader, attack, share)) = gang.leader {
            let together = Engagement { support: [gang.attack - attack, 0.0], ..leader };
            total += share * self.harm(leader.attack.unit, &self.situation.view.appraise(&together), stake).max(0.0);
        }
        total
    }

    /// The unit's, less the enemy's own.
    #[inline]
    fn harm(&self, enemy: UnitId, appraisal: &Appraisal, stake: Worth) -> Worth {
        let worths = &self.situation.worths;
        appraisal.outlook.map_or(0.0, |outlook| {
            worths[self.unit.0].harm(&outlook.target, stake) - worths[enemy.0].harm(&outlook.attacker, 0.0)
        })
    }

    /// The enemy is taken to come straight on, over ground like that where it stands, or else to fire from there.
    #[inline]
    fn for_each_blow(
        &self,
        enemy: UnitId,
        exposure: &Exposure,
        (cell, heading): (CellId, Heading),
        mut visit: impl FnMut(&Arm, Engagement),
    ) {
        let view = &self.situation.view;
        let (arms, rulebook) = (&view.knowledge.arms, view.position.rulebook);
        let (piece, own) = (view.piece(enemy), view.piece(self.unit));
        let line = view.line(piece.cell, cell);
        let aspect = own.facing.and(Some(heading.map_or(Aspect::Front, |heading| arms.aspect(&line, heading))));
        let must_close = exposure.range < line.range;
        let crosses_border = line.crosses_border && !must_close;
        let closed = Line { range: exposure.range, range_id: exposure.range_id, crosses_border, ..line };
        for (arm, _) in arms.of(enemy).iter().zip(0..u32::BITS).filter(|(_, bit)| exposure.weapons >> bit & 1 != 0) {
            let blow = Engagement {
                attack: Attack::new(enemy, arm.id, self.unit),
                line: closed,
                strength: piece.strength,
                target_strength: own.strength,
                aspect,
                has_moved: must_close,
                helpers: 0,
                support: [0.0; 2],
            };
            visit(arm, blow);
            let heading = || piece.facing.filter(|_| rulebook.turning(Some(enemy)).is_some()).map(degrees);
            if must_close && rulebook.play().asks.moved && arm.bears(&line, heading()) {
                visit(arm, Engagement { line, has_moved: false, ..blow });
            }
        }
    }
}

/// The enemies that could make one attack together.
#[derive(Default)]
struct Gang {
    attack: f32,
    /// The strongest, with its own attack and the share of its fire that the unit would draw.
    leader: Option<(Engagement, f32, f32)>,
}

impl Gang {
    fn add(&mut self, engagement: Engagement, attack: f32, share: f32) {
        self.attack += attack;
        if self.leader.is_none_or(|(_, greatest, _)| attack > greatest) {
            self.leader = Some((engagement, attack, share));
        }
    }
}
