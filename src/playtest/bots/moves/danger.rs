//! The harm that a unit may come to before it moves again.

use crate::game::Attack;
use crate::grid::CellId;
use crate::playtest::bots::knowledge::appraisals::Engagement;
use crate::playtest::bots::knowledge::arms::{Heading, degrees};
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
            let others = foe.targets - u32::from(foe.threat.as_ref()?.contains_key(&view.piece(unit).cell));
            let is_braved = braves_fixtures && view.piece(foe.unit).allowance.is_zero();
            Some((foe, if is_braved { UNAVOIDABLE } else { 1.0 } / (1.0 + 0.5 * others as f32)))
        };
        Self { situation, unit, foes: situation.foes().iter().filter_map(with_share).collect() }
    }

    /// `victim` is an enemy that the unit would attack first, with the chance of destroying it.
    #[inline]
    pub fn at(&self, cell: CellId, heading: Heading, stake: Worth, victim: Option<(UnitId, f32)>) -> Worth {
        let mut total = 0.0;
        for &(foe, share) in &self.foes {
            if let Some(exposure) = foe.threat.as_ref().and_then(|threat| threat.get(&cell)) {
                let survives =
                    victim.filter(|&(unit, _)| unit == foe.unit).map_or(1.0, |(_, destroyed)| 1.0 - destroyed);
                total += share * survives * self.worst_blow(foe.unit, exposure, (cell, heading), stake);
            }
        }
        total
    }

    /// The enemy is taken to come straight on, over ground like that where it stands.
    fn worst_blow(
        &self,
        enemy: UnitId,
        exposure: &Exposure,
        (cell, heading): (CellId, Heading),
        stake: Worth,
    ) -> Worth {
        let view = &self.situation.view;
        let (arms, worths) = (&view.knowledge.arms, &self.situation.worths);
        let (piece, own) = (view.piece(enemy), view.piece(self.unit));
        let line = view.line(piece.cell, cell);
        let aspect = own.facing.and(Some(heading.map_or(Aspect::Front, |heading| arms.aspect(&line, heading))));
        let must_close = exposure.range < line.range;
        let closed = Line {
            range: exposure.range,
            range_id: exposure.range_id,
            crosses_border: line.crosses_border && !must_close,
            ..line
        };
        let mut worst: Worth = 0.0;
        for (arm, _) in arms.of(enemy).iter().zip(0..u32::BITS).filter(|(_, bit)| exposure.weapons >> bit & 1 != 0) {
            let harm = |line: Line, has_moved: bool| {
                let attack = Attack::new(enemy, arm.id, self.unit);
                let engagement = Engagement {
                    attack,
                    line,
                    strength: piece.strength,
                    target_strength: own.strength,
                    aspect,
                    has_moved,
                    helpers: 0,
                    support: [0.0; 2],
                };
                let outlook = view.appraise(&engagement).outlook;
                outlook.map_or(0.0, |outlook| {
                    worths[self.unit.0].harm(&outlook.target, stake) - worths[enemy.0].harm(&outlook.attacker, 0.0)
                })
            };
            worst = worst.max(harm(closed, must_close));
            let facing = piece.facing.filter(|_| view.position.rulebook.turning(Some(enemy)).is_some());
            if must_close && view.position.rulebook.play().asks.moved && arm.bears(&line, facing.map(degrees)) {
                worst = worst.max(harm(line, false));
            }
        }
        worst
    }
}
