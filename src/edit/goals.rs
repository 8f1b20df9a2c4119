//! The cells of goals.

use super::draft::Draft;
use super::error::EditError;
use crate::error::Result;
use crate::grid::{Cell, Place};
use crate::scenario::Goal;
use rustc_hash::FxHashSet;

impl Draft<'_> {
    pub fn add_goal_cells(&mut self, goal: usize, cells: &[Cell]) -> Result<()> {
        let (board, cells) = (self.board(), self.on_board(cells));
        let places = self.cells_of_goal(goal)?;
        let mut taken: FxHashSet<_> = places.iter().filter_map(|place| board.resolve(place).ok()).collect();
        places.extend(cells.into_iter().filter(|&cell| taken.insert(cell)).map(|cell| board.place(cell)));
        Ok(())
    }

    pub fn remove_goal_cells(&mut self, goal: usize, cells: &[Cell]) -> Result<()> {
        let cells = self.on_board(cells);
        let is_removed = self.is_among(&cells);
        self.cells_of_goal(goal)?.retain(|place| !is_removed(place));
        Ok(())
    }

    pub fn remove_objectives(&mut self, cells: &[Cell]) {
        let cells = self.on_board(cells);
        let is_removed = self.is_among(&cells);
        let Some(victory) = &mut self.scenario.victory else { return };
        victory.goals.retain_mut(|goal| {
            let Some(places) = goal.cells_mut().filter(|places| !places.is_empty()) else { return true };
            places.retain(|place| !is_removed(place));
            !places.is_empty()
        });
    }

    fn cells_of_goal(&mut self, goal: usize) -> Result<&mut Vec<Place>, EditError> {
        let goal = self.scenario.victory.as_mut().and_then(|victory| victory.goals.get_mut(goal));
        goal.and_then(Goal::cells_mut).ok_or(EditError::GoalGone)
    }
}
