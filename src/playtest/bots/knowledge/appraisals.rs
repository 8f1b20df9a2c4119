//! The exact outlook of an attack, real or imagined.

use super::lines::{Line, Lines};
use crate::game::{Attack, Matchup, Outlook, Party, Position, Rulebook, Support, attack_value, defence_value};
use crate::rules::{Amount, Aspect, Cost, Terrain, UnitId};
use crate::scenario::Asks;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::cell::Cell;
use std::hash::BuildHasher;

/// Of units.
const SLOTS_PER_PAIR: usize = 256;
const MOST_SLOTS: usize = 1 << 16;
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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    attack: u64,
    strengths: u64,
    circumstances: u64,
    support: u64,
    places: u64,
}

/// Its size is fixed from the start. An engagement has one slot, which it takes from any other that is there.
pub struct Appraisals {
    slots: Vec<Cell<Option<(Key, Appraisal)>>>,
    asks: Asks,
    /// By terrain: the first that is the same to a target in it.
    shelters: Vec<u16>,
}

impl Appraisals {
    pub fn new(rulebook: &Rulebook) -> Self {
        let units = rulebook.set_up.pieces.len();
        let count = (SLOTS_PER_PAIR * units * units).clamp(1, MOST_SLOTS).next_power_of_two();
        let mut weapons = (0..units).flat_map(|unit| rulebook.stats(UnitId(unit)).weapons());
        let mut asks = rulebook.play().asks;
        asks.range |= weapons.any(|weapon| !weapon.bands.is_empty());
        let terrains = &rulebook.set_up.ground.terrains;
        let mut first_with_cover = FxHashMap::default();
        let shelter = |(terrain, id): (&Terrain, u16)| {
            if asks.target_terrain { id } else { *first_with_cover.entry(terrain.cover).or_insert(id) }
        };
        Self {
            slots: vec![Cell::new(None); count],
            asks,
            shelters: terrains.iter().zip(0..=u16::MAX).map(shelter).collect(),
        }
    }

    #[inline]
    pub fn of(&self, position: Position, lines: &Lines, engagement: &Engagement) -> Appraisal {
        let key = self.key(position, engagement);
        let slot = &self.slots[FxBuildHasher.hash_one(key) as usize & (self.slots.len() - 1)];
        match slot.get() {
            Some((known, appraisal)) if known == key => appraisal,
            _ => {
                let appraisal = appraise(position, lines, engagement);
                slot.set(Some((key, appraisal)));
                appraisal
            }
        }
    }

    /// All that can make a difference, and nothing else.
    #[inline]
    fn key(&self, position: Position, engagement: &Engagement) -> Key {
        let &Engagement { attack, line, strength, target_strength, aspect, has_moved, helpers, support } = engagement;
        let (asks, ground) = (self.asks, &position.rulebook.set_up.ground);
        let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        let aspect = aspect.filter(|_| asks.aspect).map_or(0, |aspect| 1 + aspect as u32);
        let slope = if asks.slope { line.slope as u32 } else { 0 };
        let flags = aspect | slope << 2 | u32::from(has_moved && asks.moved) << 4;
        let turn = if asks.turn { position.state.turn } else { 0 };
        let places = if line.crosses_border && asks.borders {
            1 << 63 | pair(line.from.0, line.to.0)
        } else {
            let range = if asks.range { line.range_id.0 } else { 0 };
            let footing = if asks.attacker_terrain { ground.terrain_id(line.from).0 } else { 0 };
            let shelter = self.shelters[usize::from(ground.terrain_id(line.to).0)];
            pair(range, u32::from(footing) << 16 | u32::from(shelter))
        };
        Key {
            attack: (attack.unit.0 as u64) << 42 | (attack.target.0 as u64) << 20 | attack.weapon.0 as u64,
            strengths: pair(strength, target_strength),
            circumstances: pair(turn, helpers << 5 | flags),
            support: pair(parts(support[0]), parts(support[1])),
            places,
        }
    }
}

fn parts(support: f32) -> u32 {
    (support * PARTS + 0.5) as u32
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
