//! The mode's panel: what to compare, and the buttons that run it, balance the scenario and write the report.

use super::state::Playtesting;
use super::task::Task;
use super::{plan_form, wording};
use crate::app::ui::controls::Controls;
use crate::app::ui::picker::{Picker, Purpose};
use crate::app::ui::widgets::{bold, hint, main_button_if, section};
use crate::playtest::grouped;
use crate::print::{DEFAULT_DPI, Format};
use bevy_egui::egui::{Align, Button, Layout, ProgressBar, Ui, vec2};
use std::sync::Arc;

pub fn show(ui: &mut Ui, controls: &mut Controls, testing: &mut Playtesting, picker: &mut Picker) {
    testing.collect(controls);
    ui.heading("Play-test");
    ui.add_enabled_ui(!testing.is_busy(), |ui| plan_form::show(ui, controls, &mut testing.plan, picker));
    ui.add_space(4.0);
    run(ui, controls, testing);
    section(ui, "Make it fair");
    hint(
        ui,
        "Tries small changes one at a time, and lists those that even the odds. It takes as long as 30 play-tests, or more.",
    );
    balance(ui, controls, testing);
    section(ui, "To share");
    report(ui, controls, testing, picker);
}

fn run(ui: &mut Ui, controls: &Controls, testing: &mut Playtesting) {
    if let Some(run) = &mut testing.run {
        let games = testing.plan.settings.games;
        let played = (run.job().progress() * games as f64).round() as u64;
        progress(ui, run, format!("{} of {} games", grouped(played), grouped(games)));
        return;
    }
    let lack = testing.plan.lack(controls.game().set_up());
    let button = main_button_if(ui, lack.is_none() && !testing.is_busy(), "Run the play-test");
    if button.clicked() {
        testing.start_run(controls);
    }
    if let Some(lack) = lack {
        hint(ui, lack);
    }
}

fn balance(ui: &mut Ui, controls: &Controls, testing: &mut Playtesting) {
    if let Some(search) = &mut testing.search {
        let percent = 100.0 * search.job().progress();
        progress(ui, search, format!("{percent:.0}%"));
    } else if ui.add_enabled(!testing.is_busy(), Button::new(bold("Balance"))).clicked() {
        testing.start_search(controls);
    }
}

fn progress<T: Send + 'static>(ui: &mut Ui, task: &mut Task<T>, text: String) {
    let job = task.job();
    // Stop is not where the button that started it was, or a double click would undo itself.
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), Layout::right_to_left(Align::Min), |ui| {
        if ui.add_enabled(!job.is_cancelled(), Button::new(bold("Stop"))).clicked() {
            job.cancel();
        }
        ui.add(ProgressBar::new(job.progress() as f32).text(text).corner_radius(4));
    });
    hint(ui, wording::time_left(task.time_left()));
}

fn report(ui: &mut Ui, controls: &Controls, testing: &mut Playtesting, picker: &mut Picker) {
    if let Some(pages) = testing.take_report() {
        let purpose =
            Purpose::Export { pages: Arc::new(pages), format: Format::Pdf, dpi: DEFAULT_DPI, suffix: "-playtest" };
        picker.open(purpose, controls);
    }
    let findings = testing.findings.clone().filter(|_| testing.run.is_none() && testing.report.is_none());
    let button = ui.add_enabled(findings.is_some(), Button::new("Write the report…"));
    let button = button.on_hover_text("A PDF with the answer, the charts and the heat maps");
    if button.on_disabled_hover_text("It needs a play-test that has ended").clicked()
        && let Some(findings) = findings
    {
        testing.start_report(controls, findings);
    }
}
