//! The sides, the types of unit and the units themselves. A file calls a type a kind.

mod counter_form;
mod fields;
mod ground_costs;
mod next_unit;
mod sailing_form;
mod sides_page;
mod type_form;
mod types_page;
mod unit_form;
mod weapon_form;

pub use counter_form::look as counter_look;
pub use next_unit::show as next_unit;
pub use sides_page::show as sides_page;
pub use types_page::show as types_page;
pub use unit_form::show as unit_form;
