//! Turns the events of a game into its record.

use super::credit::Credit;
use super::record::{Loss, Record};
use crate::game::{Action, Allies, Attack, Event, Fired, Moved, Position, Shot, State, allied_attack};
use crate::grid::CellId;
use crate::rules::{self, UnitId};
use crate::scenario::Points;
use std::hash::{Hash, Hasher};
use twox_hash::XxHash64;

#[derive(Default)]
pub struct Recorder {
    /// As it was before the action in hand.
    before: State,
    /// By unit, as far as the events have been read.
    cells: Vec<CellId>,
    /// By side.
    points: Vec<Points>,
    /// The two parties to the last attack, who get the credit for all that follows from it.
    attackers: Vec<UnitId>,
    target: Option<UnitId>,
    credit: Credit,
    log: XxHash64,
}

impl Recorder {
    /// `opening` is what happened before the first action.
    pub fn begin(&mut self, position: Position, opening: &[Event], record: &mut Record) {
        let state = position.state;
        record.clear(state.pieces.len());
        record.entered.extend(state.units_on_board().map(|unit| state.piece(unit).cell));
        self.cells.clear();
        self.cells.extend(state.pieces.iter().map(|piece| piece.cell));
        self.points.clear();
        self.points.resize(state.sides.len(), Points(0));
        self.credit.begin(position);
        self.log = XxHash64::default();
        self.before.clone_from(state);
        for &event in opening {
            self.note(position, event, &Allies::default(), record);
        }
    }

    /// `position` is the one that the action has led to.
    pub fn add(&mut self, position: Position, action: Action, events: &[Event], record: &mut Record) {
        std::mem::discriminant(&action).hash(&mut self.log);
        let allies = if let Action::FireTogether(_, allies) = &action { allies } else { &Allies::default() };
        for &event in events {
            self.note(position, event, allies, record);
        }
        self.credit.after_action(position, &mut record.units);
        self.before.clone_from(position.state);
        record.actions.push(action);
    }

    pub fn finish(&self, position: Position, record: &mut Record) {
        self.credit.finish(position, &mut record.units);
        for (deeds, piece) in record.units.iter_mut().zip(&position.state.pieces) {
            deeds.survived = u64::from(piece.strength > 0);
        }
        record.log_hash = self.log.finish();
    }

    fn note(&mut self, position: Position, event: Event, allies: &Allies, record: &mut Record) {
        match event {
            Event::Moved(moved) => self.note_move(position, moved, record),
            Event::Fired(fired) => self.note_attack(position, fired, allies, record),
            Event::Lost { unit, lost, strength_left } => self.note_loss(position, unit, lost, strength_left, record),
            Event::Retreated { unit, from, to } => {
                if !position.rulebook.board().edge_neighbours(from).any(|neighbour| neighbour == to) {
                    let way = self.earlier(position).ask(unit, None, |query| rules::way_back(query, to));
                    record.entered.extend(way.unwrap_or_default());
                }
                self.note_stop(position, unit, to, record);
            }
            Event::Advanced { unit, to, .. } | Event::Arrived(unit, to) => self.note_stop(position, unit, to, record),
            Event::Exited(unit) => self.credit.note_exit(position, unit, &mut record.units),
            Event::Scored(side, total) => {
                let gain = total.0.saturating_sub(std::mem::replace(&mut self.points[side.0], total).0);
                record.gains.push((self.before.turn, side, Points(gain)));
            }
            Event::Die(face) | Event::OrdersDie(face) | Event::Initiative { face, .. } => face.hash(&mut self.log),
            _ => {}
        }
    }

    fn earlier<'a>(&'a self, position: Position<'a>) -> Position<'a> {
        Position { state: &self.before, ..position }
    }

    fn note_stop(&mut self, position: Position, unit: UnitId, cell: CellId, record: &mut Record) {
        (unit, cell).hash(&mut self.log);
        self.cells[unit.0] = cell;
        self.credit.note_stop(position, unit, cell);
        record.entered.push(cell);
    }

    fn note_move(&mut self, position: Position, Moved { order, from, .. }: Moved, record: &mut Record) {
        order.facing.hash(&mut self.log);
        // A single step passes through nothing, and is not worth a search.
        if order.to != from && !position.rulebook.board().edge_neighbours(from).any(|neighbour| neighbour == order.to) {
            let allowance = self.before.piece(order.unit).allowance;
            let passed = |cell| record.entered.push(cell);
            // The move has been made, so its rule is sound.
            let _ = self.earlier(position).ask(order.unit, None, |query| {
                rules::for_each_cell_passed(query, allowance, (order.to, order.facing), passed)
            });
        }
        self.note_stop(position, order.unit, order.to, record);
        record.visits.push(order.to);
        record.units[order.unit.0].acted = 1;
    }

    fn note_attack(&mut self, position: Position, fired: Fired, allies: &Allies, record: &mut Record) {
        let Fired { attack, is_reply, lost, strength_left, .. } = fired;
        let allies = if is_reply { &Allies::default() } else { allies };
        if !is_reply {
            self.attackers.clear();
            self.attackers.extend(allies.iter().chain([attack.unit]));
            self.target = Some(attack.target);
            (&self.attackers, attack.weapon, attack.target).hash(&mut self.log);
        }
        let joined = allies.iter().filter_map(|ally| allied_attack(position.rulebook, attack, ally).ok());
        for Attack { unit, weapon, .. } in joined.chain([attack]) {
            record.units[unit.0].acted = 1;
            record.weapons_used.push((unit, weapon));
        }
        if !position.rulebook.play().modifiers.is_empty() {
            // Nobody moves between an attack and its reply, so the same position serves for both.
            let used = |modifier| record.modifiers_used.push(modifier);
            let _ = Shot::noting_modifiers(self.earlier(position), attack, allies, used);
        }
        if lost > 0 {
            self.note_loss(position, attack.target, lost, strength_left, record);
        }
    }

    fn note_loss(&mut self, position: Position, unit: UnitId, lost: u32, strength_left: u32, record: &mut Record) {
        let side = position.state.piece(unit).side;
        record.units[unit.0].lost += u64::from(lost);
        record.losses.push(Loss { turn: self.before.turn, side, cell: self.cells[unit.0], strength: lost });
        let is_defender = self.target.is_some_and(|target| position.state.piece(target).side == side);
        let opponents = if is_defender { &self.attackers } else { self.target.as_slice() };
        for opponent in opponents {
            record.units[opponent.0].inflicted += f64::from(lost) / opponents.len() as f64;
        }
        if strength_left == 0 {
            self.credit.note_kill(position, unit, opponents, &mut record.units);
        }
    }
}
