//! The page of combats and modifiers, and the dialogs in which each is written.
//!
//! A table or a condition makes no sense until it is whole, so a dialog holds its own copy and sends one edit at the end.

mod combat_dialog;
mod conditions;
mod dialog;
mod modifier_dialog;
mod page;
mod paste_box;
mod results_form;
mod rule_form;
mod table_form;

pub use dialog::{RuleDialog, show as dialog};
pub use page::show as page;
