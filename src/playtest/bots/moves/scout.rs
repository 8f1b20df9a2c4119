//! Weighing the places open to one unit.

use super::danger::Danger;
use super::hunt::hunt;
use super::openings::Openings;
use super::spot::{Spot, Volley};
use crate::game::{Action, Order, check_may, must_move};
use crate::geometry::Bearing;
use crate::grid::CellId;
use crate::playtest::bots::attacks::Attacker;
use crate::playtest::bots::chance::Chance;
use crate::playtest::bots::knowledge::arms::{angle_between, degrees};
use crate::playtest::bots::knowledge::stakes::Worth;
use crate::playtest::bots::reason::Reason;
use crate::playtest::bots::situation::Situation;
use crate::playtest::bots::situation::errands::Pull;
use crate::rules::{Reach, UnitId};
use crate::scenario::Deed;
use smallvec::SmallVec;
use std::cell::RefCell;

/// Places that differ by less than this share of an average unit are chosen between by chance.
const NEAR_TIE: f32 = 0.012;
/// An attack that must wait for the next turn counts for so much.
const NEXT_TURN: f32 = 0.4;
/// An objective that a friend is making for counts for so much, to a unit that has one of its own.
const SPOKEN_FOR: f32 = 0.5;

thread_local! {
    static REACH: RefCell<Reach> = const { RefCell::new(Reach::empty()) };
}

pub struct Scout<'a> {
    situation: &'a Situation<'a>,
    unit: UnitId,
    openings: Openings<'a>,
    danger: Danger<'a>,
    errand: Option<&'a Pull>,
    hunt: Option<Pull>,
    /// How much an attack from the new place counts.
    attack_weight: f32,
    /// What it could do from where it is, before it moves.
    first_volley: Volley,
    turns_freely: bool,
    near_tie: Worth,
}

impl<'a> Scout<'a> {
    /// `is_settled` says of each unit whether it will move no more in this phase. It is empty for a retreat or an advance.
    pub fn new(situation: &'a Situation<'a>, unit: UnitId, is_settled: &'a [bool]) -> Self {
        let view = &situation.view;
        let is_move = !is_settled.is_empty();
        let attacks_now = check_may(view.position, unit, Deed::Attack).is_ok();
        let attacks_later = view.side == view.position.state.side && view.clock.later_in_turn(unit, Deed::Attack) > 0;
        let attack_weight =
            if attacks_now || attacks_later { 1.0 } else { NEXT_TURN * view.clock.later(unit, Deed::Attack).min(1.0) };
        let errand = situation.errands().iter().find(|errand| errand.unit == unit).map(|errand| &errand.pull);
        let piece = view.piece(unit);
        let mut scout = Self {
            situation,
            unit,
            openings: Openings::new(situation, unit, is_settled, attacks_later || !attacks_now),
            danger: Danger::new(situation, unit, errand.is_some_and(|errand| errand.braves_fire)),
            errand,
            hunt: hunt(situation, unit),
            attack_weight,
            first_volley: Volley::default(),
            turns_freely: is_move && piece.facing.is_some() && view.position.rulebook.turning(Some(unit)).is_none(),
            near_tie: NEAR_TIE * view.knowledge.stakes.mean_unit * view.clock.future(),
        };
        if is_move && attacks_now && !attacks_later {
            scout.first_volley = scout.volley(piece.cell, piece.facing, situation.worths[unit.0].stake, true);
        }
        scout
    }

    /// Staying as it is, with no attack unless `may_attack`.
    pub fn idle_score(&self, may_attack: bool) -> Worth {
        let piece = self.situation.view.piece(self.unit);
        let spot = self.weigh_without_exit(piece.cell);
        spot.score - if may_attack { 0.0 } else { self.attack_weight * spot.volley.gain }
    }

    /// The best end of its move; `None` if it has none. `keep` is shown every end, if there is one to show them to.
    pub fn best_move(&self, chance: &mut Chance, mut keep: Option<&mut Vec<Spot>>) -> Option<Spot> {
        let position = self.situation.view.position;
        let piece = position.state.piece(self.unit);
        let has_screens = self.openings.can_be_screened();
        let mut best: Option<Spot> = None;
        let mut consider = |cell: CellId, facing: Option<Bearing>| {
            let facing = if self.turns_freely { None } else { facing.or(piece.facing) };
            let luck = self.near_tie * if cell == piece.cell { 1.0 } else { chance.share() };
            let floor = best.filter(|_| keep.is_none()).map_or(Worth::NEG_INFINITY, |best| best.score - luck);
            let mut spot = self.weigh_above(floor, cell, facing, keep.is_some());
            if keep.is_none() && has_screens && spot.volley.gain > 0.0 && spot.score > floor {
                spot = self.weigh_above(floor, cell, facing, true);
            }
            let lucky = Spot { score: spot.score + luck, ..spot };
            if spot.score > floor && best.is_none_or(|best| lucky.score > best.score) {
                best = Some(lucky);
            }
            if let Some(all) = keep.as_deref_mut() {
                all.push(lucky);
            }
        };
        if position.rulebook.min_move(self.unit) > 0 && !must_move(position, self.unit) {
            return None;
        }
        REACH.with_borrow_mut(|reach| {
            position.ask(self.unit, None, |query| reach.find(query, piece.allowance)).ok()?.ok()?;
            reach.for_each_end(|cell, facing, _| consider(cell, facing));
            Some(())
        });
        best
    }

    /// The best end of its move, and then those that a bolder or a warier player would choose, and the next best.
    pub fn short_list(&self, chance: &mut Chance, most: usize) -> SmallVec<[Spot; 1]> {
        let mut all = Vec::new();
        let mut list: SmallVec<[Spot; 1]> = self.best_move(chance, Some(&mut all)).into_iter().collect();
        let caution = self.situation.caution;
        let tastes: [&dyn Fn(&Spot) -> Worth; 5] = [
            &|spot| spot.score - 2.0 * spot.danger,
            &|spot| spot.score + caution * spot.danger + spot.volley.gain,
            &|spot| spot.score + caution * spot.danger + 3.0 * spot.ground,
            &|spot| spot.score - 0.9 * spot.ground,
            &|spot| spot.score,
        ];
        for taste in tastes.iter().cycle().take(most - 1) {
            all.retain(|spot| list.iter().all(|listed| listed.cell != spot.cell));
            list.extend(all.iter().copied().max_by(|a, b| taste(a).total_cmp(&taste(b))));
        }
        list
    }

    /// For the end of a retreat or an advance, where it keeps its facing.
    pub fn weigh_stop(&self, cell: CellId, chance: &mut Chance) -> Spot {
        let spot = self.weigh_without_exit(cell);
        Spot { score: spot.score + self.near_tie * chance.share(), ..spot }
    }

    /// Only a move leaves the board.
    fn weigh_without_exit(&self, cell: CellId) -> Spot {
        let facing = self.situation.view.piece(self.unit).facing;
        let spot = self.weigh(cell, facing);
        if spot.is_exit { Spot { score: self.pull(cell, facing), post: 0.0, is_exit: false, ..spot } } else { spot }
    }

    /// Chooses a facing where that is free, and says whether the unit then does anything at all.
    pub fn finish(&self, mut spot: Spot, chance: &mut Chance) -> Spot {
        let view = &self.situation.view;
        let piece = view.piece(self.unit);
        let is_round_trip = spot.cell == piece.cell && view.position.rulebook.min_move(self.unit) > 0;
        if self.turns_freely && !spot.is_exit && !is_round_trip {
            spot = self.best_facing(spot.cell, chance).unwrap_or(spot);
        }
        let keeps_facing = spot.facing.zip(piece.facing).is_none_or(|(new, old)| new.is(old));
        Spot { is_idle: spot.cell == piece.cell && keeps_facing && !spot.is_exit && !is_round_trip, ..spot }
    }

    pub fn action(&self, spot: &Spot) -> Action {
        Action::Move(Order::new(self.unit, spot.cell, spot.facing))
    }

    pub fn reason(&self, spot: &Spot) -> Reason {
        let piece = self.situation.view.piece(self.unit);
        let gain = |pull: &Pull| pull.at(spot.cell, spot.facing.or(piece.facing)) - pull.at(piece.cell, piece.facing);
        let nearer = self.errand.into_iter().chain(&self.hunt).find(|pull| gain(pull) > 0.0);
        match (spot.volley.best.filter(|_| !spot.fires_first), nearer) {
            _ if spot.is_exit => Reason::ToExit,
            _ if spot.post > spot.volley.gain && self.situation.post(self.unit, spot.cell).scores > 0.0 => {
                Reason::ToHold(spot.cell)
            }
            _ if spot.post > spot.volley.gain => Reason::ToGuard(spot.cell),
            (Some((attack, aspect, _)), _) => Reason::ToAttack(attack.target, aspect),
            _ if spot.cell == piece.cell && self.turns_freely => Reason::ToFace,
            (None, Some(pull)) => pull.reason,
            _ if spot.danger < self.weigh(piece.cell, piece.facing).danger => Reason::ToKeepOutOfFire,
            _ => Reason::LeastHarm,
        }
    }

    /// Among equals it faces the enemies, the nearest most.
    fn best_facing(&self, cell: CellId, chance: &mut Chance) -> Option<Spot> {
        let view = &self.situation.view;
        let piece = view.piece(self.unit);
        let board = view.position.rulebook.board();
        let away = |enemy: &UnitId| board.between(cell, view.piece(*enemy).cell).length();
        let rank = |enemy: &UnitId| view.whim.rank(*enemy, None);
        let nearer = |a: &UnitId, b: &UnitId| away(a).total_cmp(&away(b)).then_with(|| rank(a).cmp(&rank(b)));
        let nearest = self.situation.enemies().min_by(nearer);
        let towards = nearest.map(|enemy| view.line(cell, view.piece(enemy).cell).bearing);
        let is_alone = nearest
            .is_none_or(|enemy| !view.knowledge.arms.can_attack(enemy) && !view.knowledge.arms.can_attack(self.unit));
        let mut best: Option<(Worth, Spot)> = None;
        for &facing in board.facings(cell).iter().chain(&piece.facing.filter(|_| cell == piece.cell)) {
            let aside =
                towards.filter(|_| !is_alone).map_or(0.0, |towards| angle_between(towards, degrees(facing)) / 180.0);
            let is_as_it_was = piece.facing.is_some_and(|own| own.is(facing));
            let habit = if is_as_it_was && (cell == piece.cell || is_alone) { 0.2 } else { 0.01 * chance.share() };
            let liking = self.near_tie * (habit - aside);
            let floor = best.map_or(Worth::NEG_INFINITY, |(score, _)| score - liking);
            let spot = self.weigh_above(floor, cell, Some(facing), true);
            if spot.score > floor {
                best = Some((spot.score + liking, spot));
            }
        }
        best.map(|(_, spot)| spot)
    }

    #[inline]
    fn volley(&self, cell: CellId, facing: Option<Bearing>, stake: Worth, minds_screens: bool) -> Volley {
        let view = &self.situation.view;
        let piece = view.piece(self.unit);
        let attacker = Attacker {
            unit: self.unit,
            heading: if piece.facing.is_some() { facing.map(degrees) } else { Some(0.0) },
            has_moved: self.attack_weight == 1.0
                && (cell != piece.cell || view.position.state.status(self.unit).has_moved),
            stake,
        };
        self.openings.from(cell, &attacker, minds_screens)
    }

    #[inline]
    fn pull(&self, cell: CellId, facing: Option<Bearing>) -> Worth {
        let errand = self.errand.map_or(0.0, |errand| errand.at(cell, facing));
        let hunt = self.hunt.as_ref().map_or(0.0, |hunt| hunt.at(cell, facing));
        match (self.errand, &self.hunt) {
            (Some(_), Some(_)) => errand.max(hunt) + 0.1 * errand.min(hunt),
            _ => errand + hunt,
        }
    }

    fn weigh(&self, cell: CellId, facing: Option<Bearing>) -> Spot {
        self.weigh_above(Worth::NEG_INFINITY, cell, facing, true)
    }

    /// A place that cannot score more than `floor` even in safety is not looked at for danger.
    #[inline]
    fn weigh_above(&self, floor: Worth, cell: CellId, facing: Option<Bearing>, minds_screens: bool) -> Spot {
        let situation = self.situation;
        let post = situation.post(self.unit, cell);
        let is_spoken_for =
            || situation.errands().iter().any(|errand| errand.cell == Some(cell) && errand.unit != self.unit);
        let is_second_best = post.worth() > 0.0 && !post.is_exit && self.errand.is_some() && is_spoken_for();
        let post_worth = post.worth() * if is_second_best { SPOKEN_FOR } else { 1.0 };
        let pull = self.pull(cell, facing);
        let ground = match post_worth {
            _ if post.is_exit => post_worth,
            worth if worth <= 0.0 => worth + pull,
            worth if post.is_kept => worth + pull,
            worth => worth.max(pull) + 0.1 * worth.min(pull),
        };
        let there = if post.is_exit {
            Volley::default()
        } else {
            self.volley(cell, facing, post_worth.max(0.0), minds_screens)
        };
        let fires_first = self.first_volley.gain > there.gain;
        let volley = if fires_first { self.first_volley } else { there };
        let victim = volley.best.map(|(attack, _, destroyed)| (attack.target, destroyed));
        let in_safety = self.attack_weight * volley.gain + ground;
        let danger = if post.is_exit || in_safety <= floor {
            0.0
        } else {
            self.danger.at(cell, facing.map(degrees), post_worth.max(0.0), victim)
        };
        let score = in_safety - situation.caution * danger;
        Spot {
            cell,
            facing,
            volley,
            fires_first,
            post: post_worth,
            ground,
            danger,
            is_exit: post.is_exit,
            is_idle: false,
            score,
        }
    }
}
