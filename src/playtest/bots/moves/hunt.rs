//! Which enemy a unit should close with.

use crate::game::Attack;
use crate::playtest::bots::attacks::engagement;
use crate::playtest::bots::knowledge::appraisals::Engagement;
use crate::playtest::bots::knowledge::atlas::Destination;
use crate::playtest::bots::knowledge::lines::Line;
use crate::playtest::bots::knowledge::stakes::Worth;
use crate::playtest::bots::reason::Reason;
use crate::playtest::bots::situation::Situation;
use crate::playtest::bots::situation::errands::Pull;
use crate::rules::{Aspect, UnitId};
use crate::scenario::Deed;
use smallvec::SmallVec;

/// Only so many of the nearest enemies are weighed, unless there is no way to them.
const MOST_WEIGHED: usize = 3;
const HASTE: f32 = 0.5;

pub fn hunt(situation: &Situation, unit: UnitId) -> Option<Pull> {
    let view = &situation.view;
    if !view.knowledge.arms.can_attack(unit) || view.clock.later(unit, Deed::Attack) == 0.0 {
        return None;
    }
    let board = view.position.rulebook.board();
    let away = |enemy: UnitId| board.between(view.piece(unit).cell, view.piece(enemy).cell).length();
    let mut quarries: SmallVec<[(f64, Worth, UnitId); 8]> = SmallVec::new();
    for enemy in situation.enemies() {
        let worth = blow(situation, unit, enemy);
        if worth > 0.0 {
            quarries.push(((3.0 + away(enemy)) / f64::from(worth), worth, enemy));
        }
    }
    let rank = |enemy: UnitId| view.whim.rank(enemy, None);
    quarries.sort_by(|a, b| a.0.total_cmp(&b.0).then_with(|| rank(a.2).cmp(&rank(b.2))));
    let sentries = view.sentries(unit);
    let pull = |&(_, worth, enemy): &(f64, Worth, UnitId)| {
        let to = Destination::Strike(view.knowledge.arms.like(unit), view.piece(enemy).cell);
        Pull::new(view, (unit, &sentries), to, (situation.eagerness * worth, HASTE), Reason::ToCloseWith(enemy))
    };
    quarries.iter().filter_map(pull).take(MOST_WEIGHED).max_by(|a, b| a.now().total_cmp(&b.now()))
}

/// What its best weapon would gain at close quarters, head on. A combat that combines is taken to have as much again.
fn blow(situation: &Situation, unit: UnitId, enemy: UnitId) -> Worth {
    let view = &situation.view;
    let cell = view.piece(enemy).cell;
    let line = Line { from: view.piece(unit).cell, ..view.knowledge.lines.point_blank(cell) };
    let has_friends = || view.position.state.units_of(view.side).any(|other| other != unit);
    let mut best: Worth = 0.0;
    for arm in view.knowledge.arms.of(unit) {
        let plain = engagement(situation, Attack::new(unit, arm.id, enemy), line, false);
        let mut engagement = Engagement { aspect: plain.aspect.and(Some(Aspect::Front)), ..plain };
        if arm.combines && has_friends() {
            engagement.support[0] = view.appraise(&engagement).attack;
        }
        let from_behind =
            || view.appraise(&Engagement { aspect: plain.aspect.and(Some(Aspect::Rear)), ..engagement }).outlook;
        if let Some(outlook) = view.appraise(&engagement).outlook.or_else(from_behind) {
            let target = &situation.worths[enemy.0];
            let harm = target.harm(&outlook.target, target.stake);
            let risk = situation.caution * situation.worths[unit.0].harm(&outlook.attacker, 0.0);
            best = best.max(harm - risk).max(0.1 * harm);
        }
    }
    best
}
