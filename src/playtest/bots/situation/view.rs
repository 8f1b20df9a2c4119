//! A position as one side sees it, with what that side knows of the rules.

use super::clock::Clock;
use crate::game::Position;
use crate::grid::CellId;
use crate::playtest::bots::chance::Whim;
use crate::playtest::bots::knowledge::Knowledge;
use crate::playtest::bots::knowledge::appraisals::{Appraisal, Engagement};
use crate::playtest::bots::knowledge::atlas::{Destination, Moves, Route, Sentries, Surveyor};
use crate::playtest::bots::knowledge::lines::Line;
use crate::playtest::bots::knowledge::stakes::Worth;
use crate::playtest::bots::knowledge::threats::Threat;
use crate::rules::{Absence, Piece, SideId, UnitId};
use crate::scenario::{Deed, Points, VictoryRule};
use std::sync::Arc;

/// What it is worth to end the game as its winner.
pub const WIN: Worth = 4.0;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub position: Position<'a>,
    pub knowledge: &'a Knowledge,
    pub side: SideId,
    pub whim: Whim,
    pub clock: Clock<'a>,
}

impl<'a> View<'a> {
    pub fn new(knowledge: &'a Knowledge, position: Position<'a>, side: SideId, whim: Whim) -> Self {
        knowledge.lines.follow_rule(position.state.rule);
        Self { position, knowledge, side, whim, clock: Clock::of(position) }
    }

    #[inline]
    pub fn piece(&self, unit: UnitId) -> &'a Piece {
        self.position.state.piece(unit)
    }

    pub fn victory(&self) -> Option<&'a VictoryRule> {
        self.position.rulebook.play().victory.as_ref()
    }

    #[inline]
    pub fn line(&self, from: CellId, to: CellId) -> Line {
        self.knowledge.lines.between(self.position, from, to)
    }

    #[inline]
    pub fn appraise(&self, engagement: &Engagement) -> Appraisal {
        self.knowledge.appraisals.of(self.position, &self.knowledge.lines, engagement)
    }

    pub fn threat(&self, unit: UnitId) -> Arc<Threat> {
        self.knowledge.threats.of(self.position, &self.knowledge.arms, &self.knowledge.lines, unit)
    }

    pub fn sentries(&self, unit: UnitId) -> Sentries {
        self.knowledge.atlas.sentries(self.position, unit)
    }

    pub fn route(&self, unit: UnitId, to: Destination, wary: bool, sentries: &[UnitId]) -> Option<Route> {
        let Knowledge { arms, lines, threats, atlas, .. } = self.knowledge;
        atlas.route(Surveyor { position: self.position, arms, lines, threats }, unit, to, wary, sentries)
    }

    /// The moves that a unit needs to get somewhere, with those that it misses by arriving late; `None` if the game is too short.
    pub fn moves_to(&self, unit: UnitId, to: Destination) -> Option<Moves> {
        let piece = self.piece(unit);
        let arrives = self.position.rulebook.unit(unit).arrives.filter(|_| piece.absence == Some(Absence::Waiting));
        let wait = arrives.map_or(0, |turn| turn.saturating_sub(self.position.state.turn)) as Moves;
        let moves = self.route(unit, to, false, &[])?.from(piece.cell, piece.facing).moves + wait;
        (moves <= self.clock.left(unit, Deed::Move)).then_some(moves)
    }

    /// What some more points are worth to a side: all there is, if they end the game.
    pub fn worth_of_points(&self, side: SideId, points: f32) -> Worth {
        let has = self.position.state.sides[side.0].points.0 as f32;
        let wins = |Points(goal)| points > 0.0 && has + points >= goal as f32;
        if self.victory().and_then(|victory| victory.first_to).is_some_and(wins) {
            WIN
        } else {
            points * self.knowledge.stakes.point
        }
    }
}
