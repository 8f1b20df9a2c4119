//! A results table as a grid to fill in, with the chance of each result beside it.

use crate::app::ui::widgets::{self, bold, hint, icon_button, table_grid};
use crate::draw::Face;
use crate::edit::{CombatSheet, ResultsGrid};
use crate::names;
use crate::rules::DiceRoll;
use crate::scenario::{NO_EFFECT, TableBy};
use bevy_egui::egui::{Align, Color32, FontId, RichText, TextEdit, TextStyle, Ui};

const CELL_WIDTH: f32 = 44.0;
const CHANCE_WIDTH: f32 = 33.0;
/// Between two columns of a grid.
const GAP: f32 = 6.0;
/// Every cell is laid out in every frame.
const MOST_CELLS_SHOWN: usize = 2000;
const MOST_CHANCES_SHOWN: usize = 16;

pub fn comparison(ui: &mut Ui, grid: &mut ResultsGrid) {
    let mut by = grid.by;
    widgets::choice(
        ui,
        &mut by,
        [(TableBy::Odds, "Odds, such as 3:1"), (TableBy::Difference, "Difference, such as +2")],
    );
    if by != grid.by {
        grid.compare_by(by);
    }
}

pub fn show(ui: &mut Ui, sheet: &mut CombatSheet) {
    if sheet.grid.row_count(sheet.dice) * sheet.grid.columns.len() > MOST_CELLS_SHOWN {
        hint(ui, format!("A table of over {MOST_CELLS_SHOWN} cells is not shown. Take fewer dice, or paste it whole."));
        return;
    }
    let columns = (sheet.grid.columns.len() + 2) as f32;
    let fits_beside = columns * (CELL_WIDTH + CHANCE_WIDTH + 2.0 * GAP) <= ui.available_width() + GAP;
    let undefined = sheet.undefined_codes();
    let both = |ui: &mut Ui| {
        ui.vertical(|ui| codes(ui, &mut sheet.grid, sheet.dice, &undefined));
        ui.add_space(2.0 * GAP);
        ui.vertical(|ui| chances(ui, sheet));
    };
    if fits_beside {
        ui.horizontal_top(both);
    } else {
        ui.vertical(both);
    }
}

/// The `undefined` ones are marked.
fn codes(ui: &mut Ui, grid: &mut ResultsGrid, dice: DiceRoll, undefined: &[String]) {
    table_grid(ui, "codes", |ui| {
        column_buttons(ui, grid);
        ui.label(bold("Roll"));
        for column in 0..grid.columns.len() {
            let fill = fill(ui, grid.is_heading_sound(column));
            let field = TextEdit::singleline(&mut grid.columns[column]).font(bold_font(ui)).background_color(fill);
            cell(ui, field, &format!("Heading {}", column + 1));
        }
        ui.end_row();
        let columns = grid.columns.clone();
        for (total, row) in (dice.lowest()..).zip(grid.rows_mut(dice)) {
            ui.label(bold(total.to_string()));
            for (column, (code, heading)) in row.iter_mut().zip(&columns).enumerate() {
                let fill = fill(ui, !undefined.contains(code));
                let field = TextEdit::singleline(code).id_salt((total, column)).hint_text("–").background_color(fill);
                cell(ui, field, &format!("Roll {total} at {heading}"));
                code.retain(|letter| !letter.is_whitespace());
            }
            ui.end_row();
        }
    });
    ui.horizontal(|ui| {
        if ui.small_button("Add a row").on_hover_text("For a roll that a modifier takes beyond the dice").clicked() {
            grid.extra_rows += 1;
        }
        if grid.extra_rows > 0 && ui.small_button("Remove the last row").clicked() {
            grid.extra_rows -= 1;
        }
    });
}

fn column_buttons(ui: &mut Ui, grid: &mut ResultsGrid) {
    let count = grid.columns.len();
    let (mut insertion, mut removal) = (None, None);
    ui.label("");
    for column in 0..count {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if icon_button(ui, "+", true, &format!("Insert a column before {}", grid.columns[column])) {
                insertion = Some(column);
            }
            if icon_button(ui, "×", count > 1, &format!("Remove the column {}", grid.columns[column])) {
                removal = Some(column);
            }
        });
    }
    if icon_button(ui, "+", true, "Add a last column") {
        insertion = Some(count);
    }
    ui.end_row();
    if let Some(place) = insertion {
        grid.insert_column(place);
    } else if let Some(place) = removal {
        grid.remove_column(place);
    }
}

fn cell(ui: &mut Ui, field: TextEdit, name: &str) {
    // A grid gives a field no more room than its column had before.
    ui.scope(|ui| {
        ui.set_width(CELL_WIDTH);
        let response = ui.add(field.desired_width(CELL_WIDTH).horizontal_align(Align::Center));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
    });
}

fn bold_font(ui: &Ui) -> FontId {
    let size = TextStyle::Body.resolve(ui.style()).size;
    FontId::new(size, widgets::theme::family(Face::Bold))
}

fn fill(ui: &Ui, is_sound: bool) -> Color32 {
    let usual = ui.visuals().text_edit_bg_color();
    if is_sound { usual } else { usual.lerp_to_gamma(ui.visuals().error_fg_color, 0.25) }
}

fn chances(ui: &mut Ui, sheet: &CombatSheet) {
    hint(ui, "Chances, on an unmodified roll");
    ui.spacing_mut().interact_size.y = 16.0;
    table_grid(ui, "chances", |ui| {
        let entry = |ui: &mut Ui, text: RichText| {
            ui.scope(|ui| {
                ui.set_min_width(CHANCE_WIDTH);
                ui.label(text.small());
            });
        };
        ui.label("");
        for heading in &sheet.grid.columns {
            entry(ui, bold(names::clipped(heading)));
        }
        ui.end_row();
        for code in sheet.codes().into_iter().take(MOST_CHANCES_SHOWN).chain([NO_EFFECT]) {
            entry(ui, bold(if code == NO_EFFECT { "None".to_owned() } else { names::clipped(code) }));
            for chance in sheet.grid.chances(sheet.dice, code) {
                let share = RichText::new(format!("{:.0}%", 100.0 * chance));
                entry(ui, if chance > 0.0 { share } else { RichText::new("–").weak() });
            }
            ui.end_row();
        }
    });
}
