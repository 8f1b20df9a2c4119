//! The lab's panel: the allowance, the user's own rule, suggestions and export.

use super::results::Suggestions;
use super::settings::{Allowances, LabSettings};
use super::state::{Lab, Search};
use super::{export, rule_form};
use crate::app::ui::controls::Controls;
use crate::app::ui::picker::Picker;
use crate::app::ui::widgets::{self, fold, form, hint, main_button_if, row, section};
use crate::draw::Shading;
use crate::edit::Edit;
use crate::format::one_line;
use crate::grid::Tiling;
use crate::rules::CountingRule;
use bevy_egui::egui::{self, Ui};

pub fn show(ui: &mut Ui, controls: &mut Controls, lab: &mut Lab, picker: &mut Picker) {
    let [_, board] = lab.follow(controls);
    ui.heading("Rule lab");
    allowance_form(ui, &mut lab.settings, Allowances::of(controls.table()));
    section(ui, "Your rule");
    draft(ui, controls, &mut lab.settings, board.tiling());
    lab.collect_search();
    fold(ui, "Suggestions", true, |ui| search(ui, controls, lab));
    let results = lab.results(controls);
    fold(ui, "For a rulebook", true, |ui| export::show(ui, controls, &mut lab.export, results.as_deref(), picker));
}

/// `own` are the scenario's.
fn allowance_form(ui: &mut Ui, settings: &mut LabSettings, own: Allowances) {
    form(ui, "lab", |ui| {
        row(ui, "Allowance", "In edge steps, so that rules of any scale can be compared", |ui| {
            widgets::stepped_cost(ui, &mut settings.allowances.points);
            if settings.allowances == own {
                ui.weak("steps");
            } else if ui.small_button("Reset").on_hover_text("Back to the allowances of the scenario's units").clicked()
            {
                settings.allowances = own;
            }
        });
        row(ui, "Inner bands", "Shorter ranges to shade and circle", |ui| {
            ui.add(egui::TextEdit::singleline(&mut settings.allowances.bands).desired_width(widgets::FIELD_WIDTH))
        });
        row(ui, "Shade by", "", |ui| {
            ui.selectable_value(&mut settings.shading, Shading::Bands, "Band");
            ui.selectable_value(&mut settings.shading, Shading::Heat, "Error");
        });
    });
}

fn draft(ui: &mut Ui, controls: &mut Controls, settings: &mut LabSettings, tiling: &Tiling) {
    let before = settings.draft.clone();
    rule_form::show(ui, &mut settings.draft, tiling);
    if settings.draft != before {
        settings.halves[1].rule = None;
    }
    let rule = settings.draft.trimmed_to(tiling);
    hint(ui, rule.summary());
    let misfit = rule.check_fits(controls.table().board().tiling()).err().map(widgets::refusal);
    ui.horizontal(|ui| {
        let button = main_button_if(ui, misfit.is_none(), "Use in scenario");
        let button = button.on_hover_text("Adds it to the scenario as its movement rule");
        if button.on_disabled_hover_text(misfit.unwrap_or_default()).clicked() {
            controls.edit(Edit::Counting(rule.clone(), true));
        }
        if ui.button("Copy as text").on_hover_text(one_line(&rule)).clicked() {
            ui.ctx().copy_text(one_line(&rule));
        }
    });
}

fn search(ui: &mut Ui, controls: &Controls, lab: &mut Lab) {
    let tooltip = "Searches the rules that a person can count, for the tiling on the right and the allowances in use";
    if ui.button("Suggest rules").on_hover_text(tooltip).clicked() {
        lab.start_search(controls);
    }
    match &lab.search {
        Search::NotAsked => {}
        Search::Running(_) => hint(ui, "Searching…"),
        Search::Done(Ok(found)) => suggestions(ui, found, &mut lab.settings),
        Search::Done(Err(error)) => widgets::trouble(ui, error),
    }
}

fn suggestions(ui: &mut Ui, suggestions: &Suggestions, settings: &mut LabSettings) {
    let allowances: Vec<String> = suggestions.allowances.iter().map(ToString::to_string).collect();
    hint(ui, format!("For allowances of {}, simplest first. Click one to try it.", allowances.join(", ")));
    for one in &suggestions.found {
        let rule = CountingRule { name: settings.draft.name.clone(), description: String::new(), ..one.rule.clone() };
        let is_built_in = CountingRule::built_in().iter().any(|known| known.name == one.rule.name);
        let label = if is_built_in { widgets::rule_title(&one.rule.name).to_owned() } else { rule.summary() };
        let button = egui::Button::selectable(settings.draft == rule, label).wrap();
        if ui.add(button).on_hover_text(one.rule.summary()).clicked() {
            settings.draft = rule;
            settings.halves[1].rule = None;
        }
        hint(ui, one.verdict());
    }
}
