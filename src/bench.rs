//! What the benchmarks need besides the library. It is no part of the API.

use crate::edit::{Change, Edit, Gesture, History};
use crate::scenario::SAMPLES;
use crate::{Cell, Game, Result};

/// The window's undo history, without the window.
pub struct Editor(History);

impl Editor {
    pub fn new(game: Game) -> Self {
        Self(History::new(game))
    }

    /// Paints a cell with the scenario's terrain at this place in its list: as a click, or as a step of one stroke.
    pub fn paint(&mut self, cell: Cell, terrain: usize, is_stroke: bool) -> Result<()> {
        let terrain = self.game().set_up().scenario().terrain[terrain].clone();
        self.0.apply(Change::Edit(Edit::Paint(vec![cell], terrain)), is_stroke.then_some(Gesture(0))).map(drop)
    }

    pub fn game(&self) -> &Game {
        self.0.now()
    }
}

pub fn sample_names() -> impl Iterator<Item = &'static str> {
    SAMPLES.into_iter().map(|sample| sample.name)
}
