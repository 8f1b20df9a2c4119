//! Why a bot does what it does.

use crate::game::Position;
use crate::grid::CellId;
use crate::rules::{Aspect, UnitId};
use crate::scenario::Goal;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    ByChance,
    /// With the mean strength that it takes, and the chance that it destroys.
    Attack {
        lost: f32,
        destroyed: f32,
    },
    ToAttack(UnitId, Option<Aspect>),
    ToCloseWith(UnitId),
    ToFace,
    ToHold(CellId),
    ToExit,
    ToMakeFor(CellId),
    ToGuard(CellId),
    ToKeepOutOfFire,
    LeastHarm,
    NothingToGain,
}

impl Reason {
    /// The end of a sentence that has said what is done, such as "to attack Medes from the flank".
    pub fn in_words(&self, position: Position) -> String {
        let rulebook = position.rulebook;
        let name = |unit: UnitId| &rulebook.unit(unit).name;
        match *self {
            Self::ByChance => "at random".to_owned(),
            Self::Attack { destroyed, .. } if destroyed >= 0.25 => {
                format!("for a {:.0}% chance to destroy it", 100.0 * destroyed)
            }
            Self::Attack { lost, .. } if lost >= 0.05 => format!("to take {lost:.1} strength on average"),
            Self::Attack { .. } => "to drive it back or pin it".to_owned(),
            Self::ToAttack(target, Some(aspect @ (Aspect::Flank | Aspect::Rear))) => {
                format!("to attack {} from the {}", name(target), aspect.word())
            }
            Self::ToAttack(target, _) => format!("to attack {}", name(target)),
            Self::ToCloseWith(target) => format!("to close with {}", name(target)),
            Self::ToFace => "to face the enemy".to_owned(),
            Self::ToHold(cell) => format!("to hold {}", objective(position, cell)),
            Self::ToExit => "to leave the board, and score".to_owned(),
            Self::ToMakeFor(cell) => format!("to make for {}", objective(position, cell)),
            Self::ToGuard(cell) => format!("to keep the enemy from {}", objective(position, cell)),
            Self::ToKeepOutOfFire => "to keep out of harm's way".to_owned(),
            Self::LeastHarm => "as the best place open to it".to_owned(),
            Self::NothingToGain => "since nothing more is worth doing".to_owned(),
        }
    }
}

/// The name of the cell's goal, or else of the cell.
fn objective(position: Position, cell: CellId) -> String {
    let rulebook = position.rulebook;
    let place = rulebook
        .play()
        .victory
        .as_ref()
        .and_then(|victory| Some(victory.objectives[victory.objectives_in(cell).next()?.0].1));
    match place.zip(rulebook.set_up.scenario.victory.as_ref()).map(|(place, victory)| &victory.goals[place]) {
        Some(Goal::Hold { name, .. } | Goal::Exit { name, .. }) if !name.is_empty() => name.clone(),
        _ => rulebook.board().name(cell),
    }
}
