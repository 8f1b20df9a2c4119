//! Why an action is not allowed, in words.

use crate::game::action::Attack;
use crate::game::refusal::{AttackFault, Inability, MoveFault, Refusal};
use crate::game::rulebook::Rulebook;
use crate::names::counted;
use crate::rules::{Absence, UnitId};
use crate::scenario::{Method, Weapon};

const MOST_CELLS_NAMED: usize = 12;

pub fn refusal(rulebook: &Rulebook, refusal: &Refusal) -> String {
    let name = |unit: UnitId| &rulebook.unit(unit).name;
    match *refusal {
        Refusal::OtherScenario => "that action belongs to another scenario".to_owned(),
        Refusal::GameOver => "the game is over".to_owned(),
        Refusal::NoOrders => "the move has no orders".to_owned(),
        Refusal::OneUnitAtATime => "the sides alternate, so units move one at a time".to_owned(),
        Refusal::Move(unit, ref fault) => format!("{}: {}", name(unit), move_fault(rulebook, unit, fault)),
        Refusal::Attack(attack, ref fault) => attack_fault(rulebook, attack, fault),
        Refusal::Unable(unit, why) => inability(rulebook, unit, why),
        Refusal::MustMove(unit) => {
            let steps = counted(rulebook.min_move(unit) as usize, "step");
            format!("{} must move before the turn can end: its minimum move is {steps}", name(unit))
        }
        Refusal::NoActivation => "no unit has begun its go".to_owned(),
        Refusal::RetreatPending(unit) => format!("{} must retreat first", name(unit)),
        Refusal::AdvancePending(unit) => format!("{} must first advance, or decline to", name(unit)),
        Refusal::NoRetreatDue(unit) => format!("{} has no retreat to make", name(unit)),
        Refusal::NoAdvanceDue(unit) => format!("{} has no advance to make", name(unit)),
        Refusal::RetreatEnd(unit, ref ends) => {
            let named: Vec<String> =
                ends.iter().take(MOST_CELLS_NAMED).map(|&cell| rulebook.board().name(cell)).collect();
            let more = if ends.len() > MOST_CELLS_NAMED { " .." } else { "" };
            format!("{} can retreat only to {}{more}", name(unit), named.join(" or "))
        }
        Refusal::AdvanceEnd(unit, to) => {
            format!("{} can advance only into {}, or stay where it is", name(unit), rulebook.board().name(to))
        }
        Refusal::ImpossibleDice => format!("roll 1 to {} dice of at least 2 sides", Weapon::MOST_DICE),
        Refusal::UnusableRule(ref error) => error.to_string(),
    }
}

pub fn inability(rulebook: &Rulebook, unit: UnitId, why: Inability) -> String {
    let name = &rulebook.unit(unit).name;
    let phase = |place: usize| &rulebook.play().phases[place].name;
    match why {
        Inability::Destroyed => format!("{name} is destroyed"),
        Inability::Absent(Absence::Waiting) => format!("{name} has not yet arrived"),
        Inability::Absent(Absence::Exited) => format!("{name} has left the board"),
        Inability::OutOfTurn(side) => format!("it is the turn of {}", rulebook.side_name(side)),
        Inability::Pinned => format!("{name} is pinned, and can neither move nor attack"),
        Inability::WrongPhase(place, deed) => format!("no unit may {} in the phase {}", deed.verb(), phase(place)),
        Inability::LeftOut(place) => format!("{name} takes no part in the phase {}", phase(place)),
        Inability::NoOrdersLeft => "its side has no orders left in this turn".to_owned(),
        Inability::Done => format!("{name} has had its go in this phase"),
        Inability::AnotherIsActive(active) => format!("{} has not finished its go", rulebook.unit(active).name),
        Inability::HasMoved => "where the sides alternate a unit moves in one part, and it has".to_owned(),
    }
}

pub fn move_fault(rulebook: &Rulebook, unit: UnitId, fault: &MoveFault) -> String {
    match *fault {
        MoveFault::Unable(why @ Inability::OutOfTurn(_)) => {
            format!("{}; end the turn, or switch on Free move", inability(rulebook, unit, why))
        }
        MoveFault::Unable(why) => inability(rulebook, unit, why),
        MoveFault::Way(refusal) => refusal.describe(&rulebook.set_up.ground),
        MoveFault::Rule(ref error) => error.to_string(),
    }
}

pub fn attack_fault(rulebook: &Rulebook, attack: Attack, fault: &AttackFault) -> String {
    let name = |unit: UnitId| &rulebook.unit(unit).name;
    let target = name(attack.target);
    let Weapon { name: weapon, range: most, melee, .. } = rulebook.weapon(attack.unit, attack.weapon);
    let combat = rulebook.combat(attack.unit, attack.weapon);
    let period = if rulebook.play().phases.len() > 1 { "phase" } else { "turn" };
    match *fault {
        AttackFault::Unable(why) => inability(rulebook, attack.unit, why),
        AttackFault::WeaponUsed if *melee => format!("{weapon} was used already this {period}"),
        AttackFault::WeaponUsed => format!("{weapon} fired already this {period}"),
        AttackFault::TargetDestroyed => format!("{target} is already destroyed"),
        AttackFault::TargetAbsent => format!("{target} is not on the board"),
        AttackFault::SameSide => format!("{target} is on the same side"),
        AttackFault::OutsideArc => format!("{target} is outside the arc of {weapon}"),
        AttackFault::OutOfRange(None) => format!("{target} is out of range of {weapon}"),
        AttackFault::OutOfRange(Some(range)) => format!("{target} is at range {range}, beyond the {most} of {weapon}"),
        AttackFault::NotAdjacent => format!("{target} is not a neighbour, and {weapon} is for melee"),
        AttackFault::Walled => format!("an impassable border keeps {weapon} from {target}"),
        AttackFault::Hidden(ref by) => format!("{target} is hidden by {}", by.describe(&rulebook.set_up.ground)),
        AttackFault::Forbidden(modifier) => {
            format!(
                "the rule `{}` forbids {weapon} against {target}",
                rulebook.set_up.scenario.modifiers[modifier].name
            )
        }
        AttackFault::TooWellCovered { cover: 0, needs } => format!("{weapon} would need {needs} to hit {target}"),
        AttackFault::TooWellCovered { cover, needs } => {
            format!("with cover {cover}, {weapon} would need {needs} to hit {target}")
        }
        AttackFault::TooManyDice(dice) => format!("{dice} dice are over the limit of {}", Weapon::MOST_DICE),
        AttackFault::TooWeak { attack, defence } => {
            let first = match &combat.method {
                Method::Table(table) => table.columns.first().map_or("", |(heading, _)| heading),
                _ => "",
            };
            format!("{attack} against {defence} is short of the table's first column, {first}")
        }
        AttackFault::CellAttacked => format!("the cell of {target} has been attacked already this {period}"),
        AttackFault::CannotCombine => {
            format!("no other unit can join an attack with {weapon}: its combat does not `combine`")
        }
        AttackFault::Repeated(unit) => format!("{} is named twice in the attack", name(unit)),
        AttackFault::NoFriend(unit) => format!("{} is not on the side of {}", name(unit), name(attack.unit)),
        AttackFault::Unarmed(unit) => format!("{} has no weapon for `{}`", name(unit), combat.name),
        AttackFault::Ally(own, ref fault) => {
            format!("{} cannot join: {}", name(own.unit), attack_fault(rulebook, own, fault))
        }
        AttackFault::TooFewOrders { needed, left } => {
            format!("the attack needs {}, with only {left} left", counted(needed as usize, "order"))
        }
        AttackFault::OverLimit(ref error) => error.to_string(),
    }
}
