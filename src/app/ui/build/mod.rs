//! Build: the tools that edit a scenario on the board, and the forms that edit the rest.

mod aids;
mod board_dialog;
mod board_form;
mod board_preview;
mod border_pen;
mod combat;
mod goal_choice;
mod ground_forms;
mod ground_tools;
mod input;
mod line_forms;
mod palette;
mod panel;
mod plain_shots;
mod regrid_pane;
mod rules;
mod scenario_form;
mod shaping;
mod spurs;
mod tool_bar;
mod tool_choices;
mod tools;
mod turns;
mod unit_tools;
mod units;
mod warnings;

pub use board_dialog::{BoardDialog, show as board_dialog};
pub use combat::dialog as rule_dialog;
pub use input::handle as handle_input;
pub use panel::show as panel;
pub use tool_bar::show as tool_bar;
pub use tools::{Tool, Tools};
pub use warnings::Warnings;
