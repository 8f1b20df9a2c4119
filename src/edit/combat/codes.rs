//! What the codes in a table usually mean, as a first offer.

use crate::scenario::{CombatResult, Effect};

/// A code that is none of the usual ones gets no effect.
pub fn usual_result(code: &str) -> CombatResult {
    let (target, attacker) = usual_effects(&code.to_uppercase()).unwrap_or_default();
    CombatResult { code: code.to_owned(), target, attacker }
}

/// The target's and the attacker's.
fn usual_effects(code: &str) -> Option<(Effect, Effect)> {
    let none = Effect::default();
    let losing = |lose: u32| Effect { lose, ..none };
    if let Some((attacker, target)) = code.split_once('/') {
        let loss = |part: &str| if part == "-" { Some(none) } else { effect(part) };
        return Some((loss(target)?, loss(attacker)?));
    }
    match (code, code.split_at_checked(1)?) {
        ("EX", _) => Some((losing(1), losing(1))),
        (_, ("A", rest)) => Some((none, effect(rest)?)),
        (_, ("D", rest)) => {
            let target = effect(rest)?;
            Some((target, Effect { advance: target.destroy || target.retreat > 0, ..none }))
        }
        _ => Some((effect(code)?, none)),
    }
}

/// `E`, `P`, a loss such as `2`, a retreat such as `R` or `R2`, or both, as in `1R`.
fn effect(code: &str) -> Option<Effect> {
    let none = Effect::default();
    let number = |digits: &str, absent: u32| if digits.is_empty() { Some(absent) } else { digits.parse().ok() };
    match (code, code.split_once('R')) {
        ("E" | "ELIM" | "K", _) => Some(Effect { destroy: true, ..none }),
        ("P" | "D", _) => Some(Effect { pin: true, ..none }),
        (_, Some((loss, cells))) => Some(Effect { lose: number(loss, 0)?, retreat: number(cells, 1)?, ..none }),
        (_, None) => Some(Effect { lose: code.parse().ok()?, ..none }),
    }
}
