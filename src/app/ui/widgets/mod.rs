//! What the panels and dialogs are built from. None of it knows the model.

mod computed;
mod dialog;
mod fields;
mod form_parts;
mod keys;
mod layout;
mod name_lists;
pub mod paint;
mod preview;
mod rule_titles;
mod tables;
pub mod theme;
mod wording;

pub use computed::{Computed, Same};
pub use dialog::{accept_or_close, dialog_frame, is_escaped};
pub use fields::{
    DICE_TOOLTIP, FIELD_WIDTH, angle, bearing, choice, color, cost, counter_look, dice, entered, flag, format_choice,
    label_choice, length, name, number, optional, rule, stepped_cost, typed,
};
pub use form_parts::{Fallback, anchored, inherited, pass_on, shared_row};
pub use keys::key_hint;
pub use layout::{
    bold, dot, fold, fold_opened_by, form, further_fold, hint, main_button, main_button_if, noted_fold, notice_bar,
    read_back, row, section, side_dot, trouble, width_of,
};
pub use name_lists::{filter, name_list, number_list};
pub use preview::Preview;
pub use rule_titles::{rule_title, with_rule_title};
pub use tables::{ROW_HEIGHT, column, column_headings, go_back, icon_button, narrow_cost, table_grid, tick};
pub use wording::{as_in_forms, refusal, sentence};
