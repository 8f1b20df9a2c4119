//! The middle of the window: the tabs, what holds for every page, and the page that is open.

use super::findings::{Findings, is_same};
use super::state::{Page, Playtesting};
use super::{answer_page, balance_page, units_page};
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{self, bold, hint, notice_bar};
use crate::playtest::grouped;
use bevy_egui::egui::{self, Align, Button, Layout, RichText, ScrollArea, Ui};
use std::sync::Arc;

const TABS: [(Page, &str); 5] = [
    (Page::Answer, "Who wins"),
    (Page::Heat, "Heat maps"),
    (Page::Units, "Units"),
    (Page::Unused, "Never used"),
    (Page::Balance, "Fair changes"),
];

pub fn show(ui: &mut Ui, controls: &mut Controls, testing: &mut Playtesting) {
    tabs(ui, testing);
    if let Some(error) = &testing.trouble {
        widgets::trouble(ui, error);
        ui.separator();
    }
    if testing.page == Page::Balance {
        scrolled(ui, Page::Balance, |ui| balance_page::show(ui, controls, testing));
        return;
    }
    let Some(findings) = testing.findings.clone() else { return welcome(ui, testing.run.is_some()) };
    if !is_same(&findings.scenario, controls.game().set_up().scenario()) {
        outdated(ui, controls, testing);
    }
    let page = testing.page;
    match page {
        Page::Answer => scrolled(ui, page, |ui| answer(ui, controls, testing, &findings)),
        Page::Heat => testing.heat.show(ui, &controls.model.waker, &findings),
        Page::Units => scrolled(ui, page, |ui| units_page::show(ui, &findings.results)),
        Page::Unused => testing.unused.show(ui, &controls.model.waker, &findings),
        Page::Balance => {}
    }
}

fn scrolled(ui: &mut Ui, page: Page, content: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(page).auto_shrink(false).show(ui, content);
}

fn answer(ui: &mut Ui, controls: &Controls, testing: &mut Playtesting, findings: &Arc<Findings>) {
    if let Some(example) = answer_page::show(ui, findings) {
        testing.start_replay(controls, findings.clone(), example);
    }
}

fn tabs(ui: &mut Ui, testing: &mut Playtesting) {
    ui.horizontal(|ui| {
        for (page, title) in TABS {
            let is_filled = match page {
                Page::Answer => true,
                Page::Balance => testing.has_balance_page(),
                _ => testing.findings.is_some(),
            };
            let tab = Button::selectable(testing.page == page, bold(title)).min_size(egui::vec2(0.0, 24.0));
            if ui.add_enabled(is_filled, tab).clicked() {
                testing.page = page;
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(egui::Label::new(RichText::new(standing(testing)).weak()).truncate());
        });
    });
    ui.separator();
}

fn standing(testing: &Playtesting) -> String {
    let Some(findings) = testing.findings.as_ref().filter(|_| testing.page != Page::Balance) else {
        return String::new();
    };
    let results = &findings.results;
    let games = grouped(results.games);
    let planned = grouped(results.settings.games);
    if testing.replay.is_some() {
        "Opening the game…".to_owned()
    } else if testing.run.is_some() && testing.is_awaiting_findings {
        "Starting again. These are the last results".to_owned()
    } else if testing.run.is_some() {
        format!("So far, and still changing: {games} of {planned} games")
    } else if results.is_whole() {
        format!("{games} games{}", if results.variants.len() > 1 { " of each" } else { "" })
    } else {
        format!("Stopped after {games} of {planned} games")
    }
}

fn outdated(ui: &mut Ui, controls: &Controls, testing: &mut Playtesting) {
    notice_bar(ui, "The scenario has changed since these games were played.", |ui| {
        let can_run = !testing.is_busy() && testing.plan.lack(controls.game().set_up()).is_none();
        if ui.add_enabled(can_run, Button::new("Run it again")).clicked() {
            testing.start_run(controls);
        }
    });
}

fn welcome(ui: &mut Ui, is_running: bool) {
    const ANSWERS: [(&str, &str); 4] = [
        ("Is it fair?", "How often each side wins, and how sure that is."),
        ("What would a change do?", "Another movement rule, grid or value is played on the same dice as yours."),
        (
            "Where is it fought?",
            "Heat maps show where units go and fall, and what ground, units and rules play no part.",
        ),
        ("What would even it up?", "Balance finds small changes that do, and makes one with a click."),
    ];
    ui.add_space(0.16 * ui.available_height());
    ui.horizontal(|ui| {
        ui.add_space((0.5 * (ui.available_width() - 520.0)).max(0.0));
        ui.vertical(|ui| {
            let title = if is_running { "Playing the first games…" } else { "Let the computer play your game" };
            ui.label(bold(title).size(22.0));
            for (question, answer) in ANSWERS {
                ui.add_space(10.0);
                ui.label(bold(question));
                ui.label(answer);
            }
            if !is_running {
                ui.add_space(14.0);
                hint(
                    ui,
                    "Choose what to compare on the left, and run it. Your scenario and your own game are not changed.",
                );
            }
        });
    });
}
