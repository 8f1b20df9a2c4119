//! What an attack is worth, and which to make.

use super::chance::Chance;
use super::knowledge::appraisals::Engagement;
use super::knowledge::arms::{Arm, Heading, degrees};
use super::knowledge::lines::Line;
use super::knowledge::stakes::Worth;
use super::reason::Reason;
use super::situation::Situation;
use crate::game::{Action, Allies, Attack, Fate, OrderedRetreat, Outlook, Shot, all_allies, check_may, with_retreat};
use crate::rules::{Aspect, BlockedRetreat, UnitId};
use crate::scenario::Deed;
use smallvec::SmallVec;

/// Attacks that differ by less than this share are chosen between by chance.
const NEAR_TIE: f32 = 0.05;

/// A unit that would attack from the near end of a line.
#[derive(Clone, Copy)]
pub struct Attacker {
    pub unit: UnitId,
    pub heading: Heading,
    pub has_moved: bool,
    /// Of its cell.
    pub stake: Worth,
}

pub struct Strike {
    pub action: Action,
    pub gain: Worth,
    pub reason: Reason,
}

/// A unit with no facing aims up.
pub fn heading_of(situation: &Situation, unit: UnitId) -> Heading {
    Some(degrees(situation.view.piece(unit).facing.unwrap_or_default()))
}

/// With no help for either.
#[inline]
pub fn engagement(situation: &Situation, attack: Attack, line: Line, has_moved: bool) -> Engagement {
    let view = &situation.view;
    let target = view.piece(attack.target);
    Engagement {
        attack,
        line,
        strength: view.piece(attack.unit).strength,
        target_strength: target.strength,
        aspect: target.facing.map(|facing| view.knowledge.arms.aspect(&line, degrees(facing))),
        has_moved,
        helpers: 0,
        support: [0.0; 2],
    }
}

pub fn helpers(situation: &Situation, unit: UnitId, target: UnitId) -> u32 {
    let position = situation.view.position;
    if position.rulebook.play().asks.helpers { position.helpers(unit, position.state.piece(target).cell) } else { 0 }
}

/// What the units stacked with its target add against an attack that combines.
pub fn stack_defence(situation: &Situation, attack: Attack, line: Line) -> f32 {
    let others = situation.view.position.state.units_in(line.to).filter(|&other| other != attack.target);
    others
        .map(|target| situation.view.appraise(&engagement(situation, Attack { target, ..attack }, line, false)).defence)
        .sum()
}

/// What a friend would add from where it stands, if it can join.
pub fn ally_attack(situation: &Situation, ally: UnitId, like: &Arm, target: UnitId) -> Option<f32> {
    let view = &situation.view;
    let arm = view.knowledge.arms.of(ally).iter().find(|arm| arm.combat == like.combat)?;
    let line = view.line(view.piece(ally).cell, view.piece(target).cell);
    let has_moved = view.position.state.status(ally).has_moved;
    arm.bears(&line, heading_of(situation, ally))
        .then(|| view.appraise(&engagement(situation, Attack::new(ally, arm.id, target), line, has_moved)).attack)
}

/// The harm that it does, less the harm that it risks.
#[inline]
pub fn gain(
    situation: &Situation,
    attacker: &Attacker,
    arm: &Arm,
    engagement: &Engagement,
    outlook: &Outlook,
) -> Worth {
    let target = &situation.worths[engagement.attack.target.0];
    let own = &situation.worths[attacker.unit.0];
    let mut risk = own.harm(&outlook.attacker, attacker.stake);
    if arm.draws_reply && outlook.stands > 0.0 {
        risk += outlook.stands
            * reply(situation, attacker, engagement, outlook.strength_if_it_stands)
                .map_or(0.0, |fate| own.harm(&fate, attacker.stake));
    }
    target.harm(&outlook.target, target.stake) - (0.35 + situation.caution).min(1.0) * risk
}

/// What the target's strike back does to the attacker.
fn reply(situation: &Situation, attacker: &Attacker, first: &Engagement, strength: u32) -> Option<Fate> {
    let view = &situation.view;
    let target = first.attack.target;
    if view.position.state.status(target).pin.is_some() {
        return None;
    }
    let line = view.line(first.line.to, first.line.from);
    let mut arms = view.knowledge.arms.of(target).iter().filter(|arm| arm.bears(&line, heading_of(situation, target)));
    arms.find_map(|arm| {
        let plain = engagement(situation, Attack::new(target, arm.id, attacker.unit), line, false);
        let aspect = plain
            .aspect
            .and(Some(attacker.heading.map_or(Aspect::Front, |heading| view.knowledge.arms.aspect(&line, heading))));
        Some(view.appraise(&Engagement { strength, aspect, ..plain }).outlook?.target)
    })
}

/// Adds every attack that a unit may make now and that gains something.
pub fn add_strikes(situation: &Situation, unit: UnitId, chance: &mut Chance, strikes: &mut Vec<Strike>) {
    let view = &situation.view;
    let position = view.position;
    if check_may(position, unit, Deed::Attack).is_err() {
        return;
    }
    let has_moved = position.state.status(unit).has_moved;
    let attacker =
        Attacker { unit, heading: heading_of(situation, unit), has_moved, stake: situation.worths[unit.0].stake };
    for arm in view.knowledge.arms.of(unit).iter().filter(|arm| !position.state.has_used(unit, arm.id)) {
        for target in situation.enemies() {
            let line = view.line(view.piece(unit).cell, view.piece(target).cell);
            if !arm.bears(&line, attacker.heading) {
                continue;
            }
            let alone = Engagement {
                helpers: helpers(situation, unit, target),
                ..engagement(situation, Attack::new(unit, arm.id, target), line, has_moved)
            };
            let strike = if arm.combines {
                combined(situation, &attacker, arm, alone)
            } else {
                weighed(situation, &attacker, arm, &alone, Allies::default())
            };
            if let Some(strike) = strike.filter(|strike| strike.gain > 0.0) {
                strikes.push(Strike { gain: strike.gain * (1.0 + NEAR_TIE * chance.share()), ..strike });
            }
        }
    }
}

/// The best of them that the rules allow, which may know of a unit in the line of sight.
pub fn take_best(situation: &Situation, strikes: &mut Vec<Strike>) -> Option<Strike> {
    loop {
        let best = (0..strikes.len()).max_by(|&a, &b| strikes[a].gain.total_cmp(&strikes[b].gain))?;
        let strike = strikes.swap_remove(best);
        let shot = match &strike.action {
            Action::Fire(attack) => Shot::now(situation.view.position, *attack, &Allies::default()),
            Action::FireTogether(attack, allies) => Shot::now(situation.view.position, *attack, allies),
            _ => continue,
        };
        if shot.is_ok() {
            return Some(strike);
        }
    }
}

fn weighed(
    situation: &Situation,
    attacker: &Attacker,
    arm: &Arm,
    engagement: &Engagement,
    allies: Allies,
) -> Option<Strike> {
    let outlook = situation.view.appraise(engagement).outlook?;
    let mut gain = gain(situation, attacker, arm, engagement, &outlook);
    if outlook.target.retreats > 0.0 {
        gain += outlook.target.retreats * harm_if_trapped(situation, engagement.attack.target, attacker.unit);
    }
    if outlook.attacker.retreats > 0.0 {
        let trapped =
            allies.iter().chain([attacker.unit]).map(|unit| harm_if_trapped(situation, unit, engagement.attack.target));
        gain -= situation.caution * outlook.attacker.retreats * trapped.sum::<Worth>();
    }
    // All but a loss of strength falls on the whole of each party.
    let shared = |unit: UnitId, fate: Fate| {
        let worth = &situation.worths[unit.0];
        worth.harm(&Fate { lost: fate.destroyed * situation.view.piece(unit).strength as f32, ..fate }, worth.stake)
    };
    if arm.combines {
        let stack = situation
            .view
            .position
            .state
            .units_in(engagement.line.to)
            .filter(|&other| other != engagement.attack.target);
        gain += stack.map(|other| shared(other, outlook.target)).sum::<f32>();
        gain -= situation.caution * allies.iter().map(|ally| shared(ally, outlook.attacker)).sum::<f32>();
    }
    let reason = Reason::Attack { lost: outlook.target.lost, destroyed: outlook.target.destroyed };
    Some(Strike { action: Action::firing(engagement.attack, allies), gain, reason })
}

/// With all who can join, less any that add nothing.
fn combined(situation: &Situation, attacker: &Attacker, arm: &Arm, alone: Engagement) -> Option<Strike> {
    let attack = alone.attack;
    if situation.view.position.state.was_attacked(alone.line.to) {
        return None;
    }
    let defence = stack_defence(situation, attack, alone.line);
    let with = |allies: Allies| {
        let added = allies.iter().filter_map(|ally| ally_attack(situation, ally, arm, attack.target)).sum();
        weighed(situation, attacker, arm, &Engagement { support: [added, defence], ..alone }, allies)
    };
    let everyone = all_allies(situation.view.position, attack);
    let mut allies = everyone.clone();
    let mut best = with(allies.clone())?;
    let mut spares: SmallVec<[UnitId; 8]> = everyone.iter().collect();
    spares.sort_by_key(|&spare| situation.view.whim.rank(spare, None));
    for spare in spares {
        let fewer: Allies = allies.iter().filter(|&ally| ally != spare).collect();
        if let Some(strike) = with(fewer.clone()).filter(|strike| strike.gain >= best.gain) {
            best = strike;
            allies = fewer;
        }
    }
    Some(best)
}

/// What a unit loses if it is told to retreat from another, and cannot.
fn harm_if_trapped(situation: &Situation, unit: UnitId, opponent: UnitId) -> Worth {
    let position = situation.view.position;
    let (strength, opponent) = (position.state.piece(unit).strength, position.state.piece(opponent));
    let ordered = OrderedRetreat { unit, steps: 1, from: opponent.cell, foe: opponent.side };
    if with_retreat(position, ordered, |retreat| retreat.steps > 0) {
        return 0.0;
    }
    let is_fatal = position.rulebook.rules().retreat.blocked == BlockedRetreat::Destroy || strength == 1;
    let lost = if is_fatal { strength as f32 } else { 1.0 };
    situation.worths[unit.0].harm(&Fate { lost, destroyed: f32::from(is_fatal), ..Fate::default() }, 0.0)
}
