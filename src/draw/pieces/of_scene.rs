//! The counters of a scene, in its look and with its pictures.

use super::badge::Marks;
use super::body::Body;
use super::counter::Counter;
use super::disc::disc;
use super::face::CounterFace;
use crate::draw::{Drawing, Ink, Picture, Scene};
use crate::geometry::{Point, Transform};
use crate::rules::UnitId;
use crate::scenario::CounterLook;
use std::sync::Arc;

impl Scene {
    pub fn counter_look(&self) -> CounterLook {
        let scenario = self.table.scenario();
        let usual = || scenario.usual_counter_look(self.style.map.unwrap_or(scenario.style));
        self.style.counters.or(scenario.counters).unwrap_or_else(usual)
    }

    /// The ink saver does without pictures.
    fn picture_of(&self, unit: UnitId, look: CounterLook) -> Option<&Arc<Picture>> {
        self.pictures.of(&self.table, unit).filter(|_| look == CounterLook::Pictures && self.style.ink == Ink::Color)
    }

    /// Every unit on the board.
    pub fn counters(&self) -> Vec<Counter<'_>> {
        let mut counters = Counter::in_look(&self.table, self.counter_look());
        for counter in &mut counters {
            counter.picture = self.picture_of(counter.unit(), counter.look);
        }
        counters
    }

    /// `look` is that of [`Self::counter_look`], which takes a search to find.
    pub fn counter_face(&self, unit: UnitId, look: CounterLook) -> CounterFace<'_> {
        let mut face = CounterFace::of(&self.table, unit, look, self.style.ink);
        face.picture = self.picture_of(unit, look);
        face
    }

    /// A unit's counter on its own, upright and within 1 of the origin each way.
    pub fn unit_counter(&self, unit: UnitId) -> Drawing {
        let face = self.counter_face(unit, self.counter_look());
        let counter = match face.look {
            CounterLook::Discs => disc(&face, None, Marks::default()),
            _ => face.on_board(Body::upright(self.table.piece(unit).facing.is_some()), Marks::default()),
        };
        let mut drawing = Drawing::default();
        drawing.place(counter, Transform::new(0.87, 0.0, Point::ZERO));
        drawing
    }
}
