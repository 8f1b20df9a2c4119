//! Play-test: the computer plays many games of the scenario and of its variants, and the pages show what they found.

mod answer_page;
mod balance_page;
mod charts;
mod findings;
mod forecast;
mod heat_page;
mod heat_sheet;
mod pages;
mod panel;
mod plan;
mod plan_form;
mod state;
mod task;
mod tiles;
mod turn_charts;
mod units_page;
mod unused_page;
mod wording;

pub use pages::show as pages;
pub use panel::show as panel;
pub use state::Playtesting;
