//! The page of turns and victory, and what it shows on the board.

mod goal_cells;
mod goal_forms;
mod marks;
pub mod objective_tool;
mod page;
mod rule_sets;
mod sequence_form;
mod victory_form;

pub use goal_cells::{press as press_goal_cell, sweep as sweep_goal_cells};
pub use marks::draw as draw_marks;
pub use page::show as page;
pub use rule_sets::choice as rule_set_choice;
