//! What one throw of an attack comes to on average. It is exact, but leaves out any reply.

use super::matchup::Matchup;
use super::shot::{Shot, Support};
use super::throwing::{Effort, throws, verdict};
use crate::game::rulebook::Rulebook;
use crate::scenario::Effect;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    pub target: Fate,
    pub attacker: Fate,
    /// The chance that the target is left able to strike back, and its mean strength then.
    pub stands: f32,
    pub strength_if_it_stands: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fate {
    /// The mean strength.
    pub lost: f32,
    /// These three are chances.
    pub destroyed: f32,
    pub retreats: f32,
    pub pinned: f32,
}

impl Fate {
    /// Returns the strength that the effect leaves.
    fn add(&mut self, effect: Effect, strength: u32, chance: f32) -> u32 {
        let lost = if effect.destroy { strength } else { effect.lose.min(strength) };
        self.lost += chance * lost as f32;
        if lost == strength {
            self.destroyed += chance;
        } else {
            self.retreats += if effect.retreat > 0 { chance } else { 0.0 };
            self.pinned += if effect.pin { chance } else { 0.0 };
        }
        strength - lost
    }
}

impl Outlook {
    /// `None` if the terms do not allow the attack, or are too large to count.
    pub fn of(rulebook: &Rulebook, matchup: &Matchup, support: Support) -> Option<Self> {
        let shot = Shot::of(rulebook, matchup, support, &mut |_| {}).ok()?;
        let combat = rulebook.combat(shot.attack.unit, shot.attack.weapon);
        let mut outlook = Self::default();
        let mut strength_standing = 0.0;
        for (throw, chance) in throws(&shot, combat, &mut Effort::default()).ok()? {
            let (verdict, chance) = (verdict(&shot, combat, throw).ok()?, chance as f32);
            outlook.attacker.add(verdict.attacker, matchup.attacker.strength, chance);
            let left = outlook.target.add(verdict.target, matchup.target.strength, chance);
            if left > 0 && verdict.target.retreat == 0 && !verdict.target.pin {
                outlook.stands += chance;
                strength_standing += chance * left as f32;
            }
        }
        if outlook.stands > 0.0 {
            outlook.strength_if_it_stands = (strength_standing / outlook.stands).round() as u32;
        }
        Some(outlook)
    }
}
