//! An attack that is allowed, with all its terms worked out.

use super::matchup::Matchup;
use super::targeting::matchup;
use super::terms::{Adjustment, Terms};
use crate::game::action::{Allies, Attack};
use crate::game::permission::{check_fit, check_may, check_ready};
use crate::game::position::Position;
use crate::game::refusal::AttackFault;
use crate::game::rulebook::Rulebook;
use crate::rules::{Amount, Aspect, Cost, Limit, UnitId};
use crate::scenario::{Deed, Factor, Method, Weapon};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub attack: Attack,
    pub range: Cost,
    /// A place among the weapon's bands.
    pub band: Option<usize>,
    pub aspect: Option<Aspect>,
    pub terms: Terms,
    /// What is still to be done to the attacker's total, and to the target's losses.
    pub roll: Adjustment,
    pub losses: Adjustment,
}

/// What other units add to the two that are named.
#[derive(Clone, Copy, Debug, Default)]
pub struct Support {
    pub attack: Amount,
    pub defence: Amount,
}

impl Shot {
    /// An attack that may be made now.
    pub fn now(position: Position, attack: Attack, allies: &Allies) -> Result<Self, AttackFault> {
        let Position { rulebook, state } = position;
        check_may(position, attack.unit, Deed::Attack).map_err(AttackFault::Unable)?;
        if state.has_used(attack.unit, attack.weapon) {
            return Err(AttackFault::WeaponUsed);
        }
        let shot = Self::in_any_turn(position, attack, allies)?;
        if !rulebook.combat(attack.unit, attack.weapon).combine {
            return Ok(shot);
        }
        if state.was_attacked(state.piece(attack.target).cell) {
            return Err(AttackFault::CellAttacked);
        }
        for ally in allies.iter() {
            let own = allied_attack(rulebook, attack, ally)?;
            check_ally_is_free(position, own).map_err(|fault| AttackFault::Ally(own, Box::new(fault)))?;
        }
        let needed = allies.iter().chain([attack.unit]).filter(|&unit| !state.status(unit).has_order).count() as u32;
        match state.sides[state.side.0].orders_left {
            Some(left) if left < needed => Err(AttackFault::TooFewOrders { needed, left }),
            _ => Ok(shot),
        }
    }

    /// Whose turn it is, and what has been done in it, do not matter.
    pub fn in_any_turn(position: Position, attack: Attack, allies: &Allies) -> Result<Self, AttackFault> {
        Self::noting_modifiers(position, attack, allies, |_| {})
    }

    /// The same. `note` is given the place of each modifier that counts, perhaps more than once.
    pub fn noting_modifiers(
        position: Position,
        attack: Attack,
        allies: &Allies,
        mut note: impl FnMut(usize),
    ) -> Result<Self, AttackFault> {
        check_fit(position.state, attack.unit).map_err(AttackFault::Unable)?;
        let named = matchup(position, attack)?;
        let support = if position.rulebook.combat(attack.unit, attack.weapon).combine {
            Support {
                attack: allies_attack(position, attack, allies, &mut note)?,
                defence: stack_defence(position, &named, &mut note)?,
            }
        } else if allies.is_empty() {
            Support::default()
        } else {
            return Err(AttackFault::CannotCombine);
        };
        Self::of(position.rulebook, &named, support, &mut note)
    }

    /// The terms of a matchup that no modifier forbids.
    pub fn of(
        rulebook: &Rulebook,
        named: &Matchup,
        support: Support,
        note: &mut impl FnMut(usize),
    ) -> Result<Self, AttackFault> {
        let Attack { unit, weapon, .. } = named.attack;
        let combat = rulebook.combat(unit, weapon);
        let band = rulebook.weapon(unit, weapon).band_at(named.range);
        let terms = match &combat.method {
            Method::Pool { sides, retreats_on, .. } => match pool(rulebook, named, band, note)? {
                Terms::Pool { needs, cover, .. } if needs > u32::from(*sides) && retreats_on.is_empty() => {
                    return Err(AttackFault::TooWellCovered { cover, needs });
                }
                terms => terms,
            },
            Method::Total(_) => Terms::Total,
            Method::Table(table) => {
                let attack = attack_value(rulebook, named, note)?.plus(support.attack)?;
                let defence = defence_value(rulebook, named, note)?.plus(support.defence)?;
                let reached = table.column(attack, defence)?.ok_or(AttackFault::TooWeak { attack, defence })?;
                let shift = named.adjustment(rulebook, Factor::Column, note)?.rounded_down(0)?;
                let column = (reached as i64 + shift).clamp(0, table.columns.len() as i64 - 1);
                Terms::Table { attack, defence, reached: reached as u16, column: column as u16 }
            }
            Method::Opposed(..) => Terms::Opposed {
                attack: attack_value(rulebook, named, note)?,
                defence: defence_value(rulebook, named, note)?,
            },
        };
        let has_total = combat.method.has(Factor::Roll);
        Ok(Self {
            attack: named.attack,
            range: named.range,
            band,
            aspect: named.aspect,
            terms,
            roll: if has_total { named.adjustment(rulebook, Factor::Roll, note)? } else { Adjustment::NONE },
            losses: named.adjustment(rulebook, Factor::Losses, note)?,
        })
    }
}

/// What a unit adds to another's attack: its first weapon of the same combat.
pub fn allied_attack(rulebook: &Rulebook, attack: Attack, ally: UnitId) -> Result<Attack, AttackFault> {
    let combat = rulebook.combat_id(attack.unit, attack.weapon);
    let weapon = rulebook.weapons_of(ally).find(|&weapon| rulebook.combat_id(ally, weapon) == combat);
    Ok(Attack { unit: ally, weapon: weapon.ok_or(AttackFault::Unarmed(ally))?, ..attack })
}

fn check_ally_is_free(position: Position, own: Attack) -> Result<(), AttackFault> {
    check_ready(position, own.unit, Deed::Attack).map_err(AttackFault::Unable)?;
    if position.state.has_used(own.unit, own.weapon) { Err(AttackFault::WeaponUsed) } else { Ok(()) }
}

/// Each unit that could join an attack now, though there may not be orders for all.
pub fn possible_allies(position: Position<'_>, attack: Attack) -> impl Iterator<Item = UnitId> {
    let Position { rulebook, state } = position;
    let can_join = move |&ally: &UnitId| {
        let own = allied_attack(rulebook, attack, ally);
        own.is_ok_and(|own| check_ally_is_free(position, own).is_ok() && matchup(position, own).is_ok())
    };
    state.units_of(state.side).filter(move |&ally| ally != attack.unit).filter(can_join)
}

/// All who can join an attack now, as far as the orders go.
pub fn all_allies(position: Position, attack: Attack) -> Allies {
    let state = position.state;
    let left = state.sides[state.side.0].orders_left.unwrap_or(u32::MAX);
    let mut spare = left.saturating_sub(u32::from(!state.status(attack.unit).has_order));
    let gets_order = |&ally: &UnitId| {
        let needed = u32::from(!state.status(ally).has_order);
        let has_enough = spare >= needed;
        spare = spare.saturating_sub(needed);
        has_enough
    };
    possible_allies(position, attack).filter(gets_order).collect()
}

/// The named target, and the rest of its stack where the combat combines.
pub fn defenders(position: Position<'_>, attack: Attack) -> impl Iterator<Item = UnitId> {
    let state = position.state;
    let target = state.piece(attack.target);
    let combines = position.rulebook.combat(attack.unit, attack.weapon).combine;
    let stack = combines.then(|| state.units_in(target.cell)).into_iter().flatten();
    let others = stack.filter(move |&other| other != attack.target && state.piece(other).side == target.side);
    [attack.target].into_iter().chain(others)
}

fn pool(
    rulebook: &Rulebook,
    named: &Matchup,
    band: Option<usize>,
    note: &mut impl FnMut(usize),
) -> Result<Terms, AttackFault> {
    let Attack { unit, weapon, target } = named.attack;
    let weapon = rulebook.weapon(unit, weapon);
    let times = if weapon.per_strength { named.attacker.strength } else { 1 };
    let dice =
        named.adjustment(rulebook, Factor::Dice, note)?.rounded_down(i64::from(weapon.dice) * i64::from(times))?.max(0);
    if dice > i64::from(Weapon::MOST_DICE) {
        return Err(AttackFault::TooManyDice(dice.unsigned_abs()));
    }
    let cover = rulebook.set_up.ground.terrains[usize::from(named.target.terrain.0)].cover;
    let score = band.and_then(|band| weapon.bands[band].hits_on).unwrap_or(weapon.hits_on);
    let needs = named.adjustment(rulebook, Factor::Needs, note)?.rounded_down(u32::from(score) + u32::from(cover))?;
    let needs = u32::try_from(needs.max(0)).unwrap_or(u32::MAX);
    Ok(Terms::Pool { dice: dice as u32, needs, cover, save: rulebook.stats(target).save() })
}

/// A value that is the unit's strength unless it is `given`.
fn adjusted(given: Option<Cost>, strength: u32, adjustment: Adjustment) -> Result<Amount, Limit> {
    let own = given.map_or(Ok(Amount::whole(i64::from(strength))), Amount::of)?;
    Ok(adjustment.of(own)?.max(Amount::ZERO))
}

pub fn attack_value(rulebook: &Rulebook, matchup: &Matchup, note: &mut impl FnMut(usize)) -> Result<Amount, Limit> {
    let given = rulebook.weapon(matchup.attack.unit, matchup.attack.weapon).attack;
    adjusted(given, matchup.attacker.strength, matchup.adjustment(rulebook, Factor::Attack, note)?)
}

pub fn defence_value(rulebook: &Rulebook, matchup: &Matchup, note: &mut impl FnMut(usize)) -> Result<Amount, Limit> {
    let given = rulebook.stats(matchup.attack.target).defence();
    adjusted(given, matchup.target.strength, matchup.adjustment(rulebook, Factor::Defence, note)?)
}

fn allies_attack(
    position: Position,
    attack: Attack,
    allies: &Allies,
    note: &mut impl FnMut(usize),
) -> Result<Amount, AttackFault> {
    let mut total = Amount::ZERO;
    for (place, ally) in allies.iter().enumerate() {
        if ally == attack.unit || allies.iter().take(place).any(|earlier| earlier == ally) {
            return Err(AttackFault::Repeated(ally));
        }
        let own = allied_attack(position.rulebook, attack, ally)?;
        if position.state.piece(ally).side != position.state.piece(attack.unit).side {
            return Err(AttackFault::NoFriend(ally));
        }
        let allowed =
            check_fit(position.state, ally).map_err(AttackFault::Unable).and_then(|()| matchup(position, own));
        let allowed = allowed.map_err(|fault| AttackFault::Ally(own, Box::new(fault)))?;
        total = total.plus(attack_value(position.rulebook, &allowed, note)?)?;
    }
    Ok(total)
}

/// That of the units stacked with the named target.
fn stack_defence(position: Position, named: &Matchup, note: &mut impl FnMut(usize)) -> Result<Amount, Limit> {
    let mut total = Amount::ZERO;
    for target in defenders(position, named.attack).skip(1) {
        let own = Matchup::of(position, Attack { target, ..named.attack }, named.range);
        total = total.plus(defence_value(position.rulebook, &own, note)?)?;
    }
    Ok(total)
}
