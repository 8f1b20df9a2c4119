//! The exact outlook of an attack, real or imagined.

use super::lines::{Line, Lines};
use crate::game::{Attack, Matchup, Outlook, Party, Position, Support, attack_value, defence_value};
use crate::rules::{Amount, Aspect, Cost};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

const MOST_REMEMBERED: usize = 50_000;
/// Support is counted in so many parts of a point, which holds the usual fractions exactly.
const PARTS: f32 = 60.0;

#[derive(Clone, Copy)]
pub struct Engagement {
    pub attack: Attack,
    pub line: Line,
    pub strength: u32,
    pub target_strength: u32,
    pub aspect: Option<Aspect>,
    pub has_moved: bool,
    pub helpers: u32,
    /// What other units add to the attack, and to the defence.
    pub support: [f32; 2],
}

#[derive(Clone, Copy, Default)]
pub struct Appraisal {
    /// `None` if the attack is not allowed.
    pub outlook: Option<Outlook>,
    /// What the two named units bring to a table. A forbidden attack brings nothing.
    pub attack: f32,
    pub defence: f32,
}

/// An engagement packed tight, since looking it up is most of a bot's work.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    attack: u64,
    strengths: u64,
    circumstances: u64,
    support: u64,
    places: u64,
}

#[derive(Default)]
pub struct Appraisals(RefCell<FxHashMap<Key, Appraisal>>);

impl Appraisals {
    #[inline]
    pub fn of(&self, position: Position, lines: &Lines, engagement: &Engagement) -> Appraisal {
        let key = key(position, engagement);
        let mut known = self.0.borrow_mut();
        if let Some(&appraisal) = known.get(&key) {
            return appraisal;
        }
        if known.len() == MOST_REMEMBERED {
            known.clear();
        }
        *known.entry(key).or_insert(appraise(position, lines, engagement))
    }
}

fn parts(support: f32) -> u32 {
    (support * PARTS + 0.5) as u32
}

/// All that can make a difference, and nothing else.
#[inline]
fn key(position: Position, engagement: &Engagement) -> Key {
    let &Engagement { attack, line, strength, target_strength, aspect, has_moved, helpers, support } = engagement;
    let (asks, ground) = (position.rulebook.play().asks, &position.rulebook.set_up.ground);
    let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
    let aspect = aspect.filter(|_| asks.aspect).map_or(0, |aspect| 1 + aspect as u32);
    let flags = aspect | (line.slope as u32) << 2 | u32::from(has_moved && asks.moved) << 4;
    let turn = if asks.turn { position.state.turn } else { 0 };
    let places = if line.crosses_border && asks.borders {
        1 << 63 | pair(line.from.0, line.to.0)
    } else {
        u64::from(line.range_id.0) << 32
            | u64::from(ground.terrain_id(line.from).0) << 16
            | u64::from(ground.terrain_id(line.to).0)
    };
    Key {
        attack: (attack.unit.0 as u64) << 42 | (attack.target.0 as u64) << 20 | attack.weapon.0 as u64,
        strengths: pair(strength, target_strength),
        circumstances: pair(turn, helpers << 5 | flags),
        support: pair(parts(support[0]), parts(support[1])),
        places,
    }
}

#[cold]
fn appraise(position: Position, lines: &Lines, engagement: &Engagement) -> Appraisal {
    let &Engagement { attack, line, strength, target_strength, aspect, has_moved, helpers, support } = engagement;
    let rulebook = position.rulebook;
    let ground = &rulebook.set_up.ground;
    let matchup = Matchup {
        attack,
        range: lines.exact_range(line.range_id),
        attacker: Party { strength, terrain: ground.terrain_id(line.from) },
        target: Party { strength: target_strength, terrain: ground.terrain_id(line.to) },
        slope: line.slope,
        aspect,
        across: line.crosses_border.then_some((line.from, line.to)),
        has_moved,
        helpers,
        turn: position.state.turn,
    };
    let roughly = |amount: Result<Amount, _>| amount.map_or(0.0, |amount| amount.size().to_f64() as f32);
    let defence = roughly(defence_value(rulebook, &matchup, &mut |_| {}));
    if matchup.forbidden_by(rulebook).is_some() {
        return Appraisal { defence, ..Appraisal::default() };
    }
    let exactly =
        |support: f32| Amount::of(Cost::fraction(u64::from(parts(support)), PARTS as u64)).unwrap_or_default();
    Appraisal {
        outlook: Outlook::of(rulebook, &matchup, Support { attack: exactly(support[0]), defence: exactly(support[1]) }),
        attack: roughly(attack_value(rulebook, &matchup, &mut |_| {})),
        defence,
    }
}
