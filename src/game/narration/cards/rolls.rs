//! After an action: the dice that it threw, and what came of them.

use super::line::{Die, Line, Reading, code, match_up};
use super::odds::heading;
use crate::game::action::{Allies, Attack};
use crate::game::combat::terms::{DIE_SIDES, Terms, Throw};
use crate::game::event::{Event, Fired};
use crate::game::narration::{attacks, events};
use crate::game::record::Game;
use crate::game::rulebook::Rulebook;
use crate::game::table::Table;
use crate::grid::CellId;
use crate::names::counted;
use crate::rules::{Amount, DiceRoll, UnitId};
use crate::scenario::{CombatRule, Method, Orders};

/// An army that arrives all at once is not listed whole.
const MOST_LINES: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rolls {
    /// Empty unless the action was an attack.
    pub combat: Vec<Line>,
    /// The cells in which its target and its attacker fought.
    pub fought_in: Option<[CellId; 2]>,
    pub attacker: Option<UnitId>,
    /// Initiative, arrivals and orders, or a roll that decides nothing.
    pub others: Vec<Line>,
}

impl Rolls {
    pub fn is_empty(&self) -> bool {
        self.combat.is_empty() && self.others.is_empty()
    }

    /// Those of the last of so many actions, which led to `now`; after none, those that opened the game.
    pub fn after(game: &Game, actions: usize, now: &Table) -> Self {
        let (events, dice) = game.events_after(actions);
        let attack =
            events.iter().find_map(|event| if let Event::Fired(fired) = event { Some(fired.attack) } else { None });
        let fought_in = attack.map(|attack| {
            let before = game.after(actions - 1);
            [attack.target, attack.unit].map(|unit| before.piece(unit).cell)
        });
        let attacker = attack.map(|attack| attack.unit);
        let combat = if fought_in.is_some() { combat(now.rulebook(), events, dice) } else { Vec::new() };
        Self { combat: shortened(combat), fought_in, attacker, others: shortened(others(now, events, dice)) }
    }
}

fn shortened(mut lines: Vec<Line>) -> Vec<Line> {
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES);
        lines.push(Line::Text("The rest is in the log.".to_owned()));
    }
    lines
}

fn told(rulebook: &Rulebook, event: Event) -> String {
    events::events(rulebook, &[event], &[])
}

fn read(faces: &[u8], sides: u8, reading: impl Fn(u8) -> Reading) -> Vec<Die> {
    faces.iter().map(|&face| Die { face, sides, reading: reading(face) }).collect()
}

fn plain(label: &str, faces: &[u8], sides: u8, meaning: String) -> Line {
    Line::Dice { label: label.to_owned(), dice: read(faces, sides, |_| Reading::Plain), meaning }
}

fn combat(rulebook: &Rulebook, events: &[Event], mut dice: &[u8]) -> Vec<Line> {
    let joiner = |event: &Event| if let Event::Joined(unit) = *event { Some(unit) } else { None };
    let allies: Allies = events.iter().filter_map(joiner).collect();
    let mut lines = Vec::new();
    for &event in events {
        match event {
            Event::Fired(ref fired) => {
                let (own, rest) = dice.split_at(attacks::dice_thrown(rulebook, fired).min(dice.len()));
                dice = rest;
                lines.extend(blow(rulebook, fired, &allies, own));
            }
            Event::Lost { .. }
            | Event::Pinned(_)
            | Event::MustRetreat { .. }
            | Event::Retreated { .. }
            | Event::Blocked { .. }
            | Event::MayAdvance { .. } => lines.push(Line::Result(told(rulebook, event))),
            Event::Scored(..) => lines.push(Line::Text(told(rulebook, event))),
            _ => {}
        }
    }
    lines
}

/// One attack, or one strike back.
fn blow(rulebook: &Rulebook, fired: &Fired, allies: &Allies, dice: &[u8]) -> Vec<Line> {
    let Attack { unit, weapon, target } = fired.attack;
    let combat = rulebook.combat(unit, weapon);
    let mut lines = vec![if fired.is_reply {
        let words = format!("{} strikes back: {}", rulebook.unit(unit).name, rulebook.weapon(unit, weapon).name);
        Line::Heading(rulebook.set_up.pieces[unit.0].side, words)
    } else {
        heading(rulebook, fired.attack, allies)
    }];
    lines.extend(match_up(combat, fired.terms));
    lines.extend(throw(combat, fired, dice));
    let has_codes = matches!(fired.terms, Terms::Table { .. } | Terms::Opposed { .. });
    if has_codes {
        lines.push(Line::Result(format!("Result: {}", code(combat, fired.result))));
    }
    if fired.lost > 0 {
        let loss = Event::Lost { unit: target, lost: fired.lost, strength_left: fired.strength_left };
        lines.push(Line::Result(told(rulebook, loss)));
    } else if !has_codes {
        lines.push(Line::Result(format!("{}: no loss.", rulebook.unit(target).name)));
    }
    lines
}

fn throw(combat: &CombatRule, fired: &Fired, dice: &[u8]) -> Vec<Line> {
    match (&combat.method, fired.terms, fired.throw) {
        (
            &Method::Pool { sides, ref retreats_on, .. },
            Terms::Pool { dice: count, needs, save, .. },
            Throw::Pool { hits, saved, retreats },
        ) => {
            let (own, saves) = dice.split_at(dice.len().min(count as usize));
            let own = read(own, sides, |face| match face {
                _ if u32::from(face) >= needs => Reading::Hit,
                _ if retreats_on.contains(&face) => Reading::Retreat,
                _ => Reading::Miss,
            });
            let meaning = if hits == 0 { "no hits".to_owned() } else { counted(hits as usize, "hit") };
            let mut lines = vec![Line::Dice { label: format!("Needs {needs}+"), dice: own, meaning }];
            if let Some(least) = save.filter(|_| hits > 0) {
                let dice = read(saves, DIE_SIDES, |face| if face >= least { Reading::Save } else { Reading::Miss });
                lines.push(Line::Dice { label: format!("Saves {least}+"), dice, meaning: format!("{saved} saved") });
            }
            if retreats > 0 {
                lines.push(Line::Text(format!(
                    "The dice call for a retreat of {}.",
                    counted(retreats as usize, "cell")
                )));
            }
            lines
        }
        (Method::Total(roll), _, Throw::Total(total)) => vec![plain("Roll", dice, roll.sides, counts_as(dice, total))],
        (Method::Table(table), _, Throw::Total(total)) => {
            vec![plain("Roll", dice, table.dice.sides, counts_as(dice, total))]
        }
        (Method::Opposed(roll, _), Terms::Opposed { attack, defence }, Throw::Opposed { attacker, target }) => {
            let (own, other) = dice.split_at(dice.len() / 2);
            let line = |label, dice, total: i64, value: Amount| {
                let sum = value.plus(Amount::whole(total)).unwrap_or(value);
                let meaning = format!("{} + {value} = {sum}", counts_as(dice, total));
                plain(label, dice, roll.sides, meaning.trim_start().to_owned())
            };
            vec![line("Attacker", own, attacker, attack), line("Defender", other, target, defence)]
        }
        _ => Vec::new(),
    }
}

/// Empty where one die shows the total.
fn counts_as(dice: &[u8], total: i64) -> String {
    match dice {
        [face] if i64::from(*face) == total => String::new(),
        _ => format!("counts {total}"),
    }
}

fn others(now: &Table, events: &[Event], dice: &[u8]) -> Vec<Line> {
    let rulebook = now.rulebook();
    let roll = if let Some(Orders::Rolled(roll)) = rulebook.sequence().orders { roll } else { DiceRoll::default() };
    let bonus = if roll.plus == 0 { String::new() } else { format!("{:+} = ", roll.plus) };
    let (mut lines, mut orders_dice) = (initiative(now, events), Vec::new());
    for &event in events {
        match event {
            Event::Rolled { count, sides } => {
                let total: u32 = dice.iter().copied().map(u32::from).sum();
                return vec![plain(&format!("{count}d{sides}"), dice, sides, format!("total {total}"))];
            }
            Event::Arrived(..) => lines.push(Line::Text(told(rulebook, event))),
            Event::OrdersDie(face) => orders_dice.push(face),
            Event::Orders { side, count } => {
                let meaning = format!("{bonus}{}", counted(count as usize, "order"));
                lines.push(plain(rulebook.side_name(side), &std::mem::take(&mut orders_dice), roll.sides, meaning));
            }
            _ => {}
        }
    }
    if !lines.is_empty() {
        lines.insert(0, Line::Heading(now.side(), format!("Turn {} · {}", now.turn(), now.side_to_move())));
    }
    lines
}

/// Each side's die, followed by any that it threw to break a tie.
fn initiative(now: &Table, events: &[Event]) -> Vec<Line> {
    let mut lines = Vec::new();
    for (place, &side) in now.state().order.iter().enumerate() {
        let own_face = |event: &Event| match *event {
            Event::Initiative { side: roller, face } if roller == side => Some(face),
            _ => None,
        };
        let faces: Vec<u8> = events.iter().filter_map(own_face).collect();
        if !faces.is_empty() {
            let meaning = if place == 0 { "wins the initiative" } else { "" };
            lines.push(plain(now.rulebook().side_name(side), &faces, DIE_SIDES, meaning.to_owned()));
        }
    }
    lines
}
