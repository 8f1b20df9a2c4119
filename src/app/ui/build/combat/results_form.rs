//! What each code does to the target and to the attacker.

use crate::app::ui::widgets::{self, column_headings, hint, icon_button, table_grid, tick, trouble};
use crate::edit::CombatSheet;
use crate::game::narration::combats;
use crate::scenario::{CombatResult, Effect};
use bevy_egui::egui::{DragValue, Label, RichText, Ui};

const CODE_WIDTH: f32 = 44.0;
const SENTENCE_WIDTH: f32 = 300.0;

const HEADINGS: [(&str, &str); 11] = [
    ("\nCode", "Change it here, and it changes wherever it is used"),
    ("Target\nloses", "Strength"),
    ("\nretreats", "Cells"),
    ("\npinned", combats::PINNED),
    ("\ndestroyed", ""),
    ("    ", ""),
    ("Attacker\nloses", "Strength"),
    ("\nretreats", "Cells"),
    ("\npinned", combats::PINNED),
    ("\ndestroyed", ""),
    ("\nadvances", combats::ADVANCE),
];

/// What a row asks of the whole list.
enum Request {
    Rename(usize, String),
    Remove(Vec<String>),
}

pub fn show(ui: &mut Ui, sheet: &mut CombatSheet) {
    let old = sheet.all_results();
    let mut results = old.clone();
    let mut request = None;
    let (in_use, undefined) = (sheet.codes(), sheet.undefined_codes());
    let is_unused = |result: &CombatResult| !in_use.contains(&result.code.trim());
    let unused: Vec<String> = old.iter().filter(|result| is_unused(result)).map(|result| result.code.clone()).collect();
    // What a pasted table has left behind must not push its own codes out of sight.
    let mut rows: Vec<_> = results.iter_mut().enumerate().collect();
    rows.sort_by_key(|(_, result)| is_unused(result));
    table_grid(ui, "results", |ui| {
        column_headings(ui, &HEADINGS);
        for (place, result) in rows {
            request = code_field(ui, place, &result.code).or(request.take());
            effect_fields(ui, &mut result.target, &format!("{}: the target", result.code));
            ui.label("");
            effect_fields(ui, &mut result.attacker, &format!("{}: the attacker", result.code));
            tick(ui, &mut result.attacker.advance, &format!("{}: the attacker may advance", result.code));
            let is_unused = is_unused(result);
            sentence(ui, result, undefined.contains(&result.code), is_unused);
            if ui.scope(|ui| is_unused && icon_button(ui, "×", true, &format!("Remove {}", result.code))).inner {
                request = Some(Request::Remove(vec![result.code.clone()]));
            }
            ui.end_row();
        }
    });
    if results != old {
        sheet.results = results;
    }
    match request {
        Some(Request::Rename(place, code)) => {
            if let Err(error) = sheet.rename_result(place, &code) {
                trouble(ui, format_args!("{error}."));
            }
        }
        Some(Request::Remove(codes)) => sheet.remove_results(&codes),
        None => {}
    }
    ui.horizontal(|ui| {
        if ui.button("Add a result").clicked() {
            sheet.add_result();
        }
        if unused.len() > 1 && ui.button(format!("Remove the {} unused", unused.len())).clicked() {
            sheet.remove_results(&unused);
        }
        hint(ui, "What a code does is at first a guess from its letters, so check each.");
    });
}

/// It asks again for as long as it holds a code that is refused, so that the reason stays in view.
fn code_field(ui: &mut Ui, place: usize, code: &str) -> Option<Request> {
    let id = ui.id().with(("code", place));
    let mut typed = code.to_owned();
    let field = |ui: &mut Ui| {
        ui.set_width(CODE_WIDTH);
        widgets::typed(ui, &mut typed, code.to_owned(), CODE_WIDTH)
    };
    let response = ui.scope(field).inner;
    if response.changed() {
        ui.data_mut(|data| data.insert_temp(id, typed.trim().to_owned()));
    } else if !response.has_focus() {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    ui.data(|data| data.get_temp::<String>(id)).filter(|typed| typed != code).map(|typed| Request::Rename(place, typed))
}

fn effect_fields(ui: &mut Ui, effect: &mut Effect, whose: &str) {
    for (count, verb, most) in [(&mut effect.lose, "loses", 999), (&mut effect.retreat, "retreats", 100)] {
        let blank_if_none = |count: f64, _| if count == 0.0 { "–".to_owned() } else { count.to_string() };
        let field = DragValue::new(count).range(0..=most).clamp_existing_to_range(false).speed(0.1);
        let response = ui.add_enabled(!effect.destroy, field.custom_formatter(blank_if_none));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(format!("{whose} {verb}")));
    }
    ui.add_enabled_ui(!effect.destroy, |ui| tick(ui, &mut effect.pin, &format!("{whose} is pinned")));
    tick(ui, &mut effect.destroy, &format!("{whose} is destroyed"));
}

fn sentence(ui: &mut Ui, result: &CombatResult, is_undefined: bool, is_unused: bool) {
    let text = if is_undefined {
        RichText::new("A new code. It has no effect until you give it one.").color(ui.visuals().error_fg_color)
    } else if is_unused {
        RichText::new("Unused: no roll gives it.").weak()
    } else {
        RichText::new(combats::result(result))
    };
    ui.scope(|ui| {
        ui.set_width(SENTENCE_WIDTH);
        ui.add(Label::new(text.small()).wrap());
    });
}
