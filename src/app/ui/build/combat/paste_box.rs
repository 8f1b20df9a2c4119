//! Where a table is pasted, and looked over before it replaces the grid.

use crate::app::ui::widgets::{bold, hint, key_hint, main_button_if, trouble};
use crate::edit::{CombatSheet, PastedTable};
use crate::names::counted;
use bevy_egui::egui::{Event, ScrollArea, TextEdit, Ui};

const ADVICE: &str = "Fill in the codes, or copy a whole table from a spreadsheet or a rulebook and press Ctrl+V.";
const EXAMPLE: &str = "Press Ctrl+V here. For example:\nRoll  1:2  1:1  2:1\n1     AR   -    DR\n2     -    DR   DE";

#[derive(Default)]
pub struct PasteBox {
    /// `None` while it is put away.
    text: Option<String>,
    wants_keys: bool,
}

impl PasteBox {
    pub fn is_waiting(&self) -> bool {
        self.text.as_ref().is_some_and(|text| !text.trim().is_empty())
    }

    /// Takes a paste of several lines from whatever field has the keyboard. Call it before the fields.
    pub fn catch(&mut self, ui: &Ui) {
        ui.input_mut(|input| {
            input.events.retain(|event| match event {
                Event::Paste(text) | Event::Text(text) if text.trim().contains(['\n', '\r']) => {
                    self.text = Some(text.clone());
                    false
                }
                _ => true,
            });
        });
    }

    pub fn show(&mut self, ui: &mut Ui, sheet: &mut CombatSheet) {
        ui.separator();
        ui.horizontal(|ui| {
            ui.label(bold("Table"));
            if self.text.is_none() && ui.button("Paste a table…").clicked() {
                self.text = Some(String::new());
                self.wants_keys = true;
            }
            hint(ui, key_hint(ui, ADVICE));
        });
        let Some(text) = &mut self.text else { return };
        let field =
            TextEdit::multiline(text).code_editor().hint_text(key_hint(ui, EXAMPLE)).desired_width(f32::INFINITY);
        let field = ScrollArea::vertical().max_height(150.0).min_scrolled_height(150.0).show(ui, |ui| ui.add(field));
        if std::mem::take(&mut self.wants_keys) {
            field.inner.request_focus();
        }
        let pasted = PastedTable::read(text, sheet.dice, &sheet.grid);
        match &pasted {
            _ if text.trim().is_empty() => hint(ui, "Tabs, commas or spaces may part the codes."),
            Ok(pasted) => _ = ui.label(summary(pasted)),
            Err(error) => trouble(ui, format_args!("{error}.")),
        }
        ui.horizontal(|ui| {
            if main_button_if(ui, pasted.is_ok(), "Use this table").clicked()
                && let Ok(pasted) = pasted
            {
                sheet.take_table(pasted);
                self.text = None;
            }
            if ui.button("Put it away").clicked() {
                self.text = None;
            }
        });
    }
}

fn summary(PastedTable { dice, grid, notes }: &PastedTable) -> String {
    let size = format!("{} under {}.", counted(grid.row_count(*dice), "row"), grid.columns.join("  "));
    [std::slice::from_ref(&size), notes].concat().join(" ")
}
