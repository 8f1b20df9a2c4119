//! The form for what to compare, how often, and with which bots. Nothing in it needs typing.

use super::plan::{Plan, Topic, other_grids, other_rules, own_grid};
use super::wording::variable_title;
use crate::app::ui::controls::Controls;
use crate::app::ui::picker::{Picker, Purpose};
use crate::app::ui::widgets::{choice, form, icon_button, name_list, row, rule_title, sentence, side_dot};
use crate::game::Table;
use crate::grid::TilingKind;
use crate::names::clipped;
use crate::playtest::{Holder, Level, PlaytestSettings, grouped};
use crate::rules::SideId;
use bevy_egui::egui::{Label, Ui};
use std::ops::RangeInclusive;

const TOPICS: [(Topic, &str); 5] = [
    (Topic::Nothing, "Nothing: is it fair?"),
    (Topic::Rules, "Movement rules"),
    (Topic::Grids, "Grids"),
    (Topic::Value, "A value"),
    (Topic::Files, "Other files"),
];
const GAME_COUNTS: [u64; 7] = [30, 100, 300, 1000, 3000, 10_000, 100_000];
const SEEDS: RangeInclusive<u64> = 1..=10;
/// The form is laid out in every frame.
const MOST_HOLDERS: usize = 300;
const NAME_WIDTH: f32 = 88.0;

pub fn show(ui: &mut Ui, controls: &Controls, plan: &mut Plan, picker: &mut Picker) {
    let table = controls.game().set_up();
    plan.keep_within(table);
    form(ui, "plan", |ui| {
        let before = plan.topic;
        row(ui, "Compare", "Your scenario is played as it is, and again with each change, on the same dice", |ui| {
            choice(ui, &mut plan.topic, TOPICS);
        });
        if plan.topic != before {
            plan.suggest(table);
        }
        match plan.topic {
            Topic::Nothing => {}
            Topic::Rules => rule_rows(ui, table, plan),
            Topic::Grids => grid_rows(ui, table, plan),
            Topic::Value => value_rows(ui, table, plan),
            Topic::Files => file_rows(ui, controls, plan, picker),
        }
    });
    ui.separator();
    form(ui, "games", |ui| game_rows(ui, table, &mut plan.settings));
}

fn yours_against(ui: &mut Ui, own: &str, chosen: &mut Vec<String>, offers: &[String]) {
    row(ui, "Yours", "What the scenario has now", |ui| ui.add(Label::new(own).truncate()));
    row(ui, "Against", "Tick one or several", |ui| {
        name_list(ui, chosen, "Nothing yet", || vec![("", offers.iter().map(String::as_str).collect())]);
    });
}

fn rule_rows(ui: &mut Ui, table: &Table, plan: &mut Plan) {
    let offers: Vec<String> = other_rules(table).map(|rule| rule_title(&rule.name).to_owned()).collect();
    let mut chosen: Vec<String> = plan.rules.iter().map(|name| rule_title(name).to_owned()).collect();
    yours_against(ui, rule_title(&table.movement_rule(None).name), &mut chosen, &offers);
    let titled = |title: &String| other_rules(table).find(|rule| rule_title(&rule.name) == title);
    plan.rules = chosen.iter().filter_map(titled).map(|rule| rule.name.clone()).collect();
}

fn grid_rows(ui: &mut Ui, table: &Table, plan: &mut Plan) {
    let offers: Vec<String> = other_grids(table).iter().map(TilingKind::title).collect();
    yours_against(ui, &own_grid(table), &mut plan.grids, &offers);
}

fn value_rows(ui: &mut Ui, table: &Table, plan: &mut Plan) {
    let title = |holder: &Holder| match holder {
        Holder::Victory => "Victory".to_owned(),
        Holder::Kind(name) => format!("Type: {}", clipped(name)),
        Holder::Unit(name) => clipped(name),
    };
    let before = (plan.holder.clone(), plan.variable);
    row(ui, "Of", "The terms of victory, a type of unit, or one unit", |ui| {
        let holders = Holder::all(table).take(MOST_HOLDERS).map(|holder| (holder.clone(), title(&holder)));
        choice(ui, &mut plan.holder, holders);
    });
    let variables = plan.holder.variables(table);
    if plan.holder != before.0 || plan.variable >= variables.len() {
        plan.variable = 0;
    }
    row(ui, "Value", "", |ui| {
        choice(
            ui,
            &mut plan.variable,
            variables.iter().map(|variable| sentence(&variable_title(variable))).enumerate(),
        );
    });
    if (plan.holder.clone(), plan.variable) != before {
        plan.values.clear();
        plan.suggest(table);
    }
    if let Some(variable) = variables.get(plan.variable) {
        yours_against(ui, &variable.as_it_is.value, &mut plan.values, &variable.offers);
    }
}

fn file_rows(ui: &mut Ui, controls: &Controls, plan: &mut Plan, picker: &mut Picker) {
    row(ui, "Against", "Each file is read afresh for every run", |ui| {
        ui.vertical(|ui| {
            let titles: Vec<String> = plan.files.iter().map(|path| plan.file_title(path)).collect();
            let mut titles = titles.into_iter();
            plan.files.retain(|path| {
                let title = titles.next().unwrap_or_default();
                let is_removed = ui.horizontal(|ui| {
                    let is_clicked = icon_button(ui, "×", true, &format!("Leave out {title}"));
                    ui.add(Label::new(title).truncate()).on_hover_text(path.display().to_string());
                    is_clicked
                });
                !is_removed.inner
            });
            if ui.button("Add files…").clicked() {
                picker.open(Purpose::Rivals, controls);
            }
        })
    });
}

fn game_rows(ui: &mut Ui, table: &Table, settings: &mut PlaytestSettings) {
    row(ui, "Games", "Of each variant. 100 fix a win rate to about 10 points, 1,000 to 3, and 10,000 to 1", |ui| {
        choice(ui, &mut settings.games, GAME_COUNTS.map(|count| (count, grouped(count))));
    });
    for side in (0..table.sides().len()).map(SideId) {
        bot_row(ui, table, side, settings);
    }
    row(ui, "Dice", "A seed always gives the same games. Take another to check an answer on fresh ones", |ui| {
        choice(ui, &mut settings.seed, SEEDS.map(|seed| (seed, format!("Seed {seed}"))));
    });
}

fn bot_row(ui: &mut Ui, table: &Table, side: SideId, settings: &mut PlaytestSettings) {
    let name = table.rulebook().side_name(side);
    ui.horizontal(|ui| {
        ui.set_width(NAME_WIDTH);
        side_dot(ui, table, side);
        ui.add(Label::new(name).truncate())
            .on_hover_text("Who plays it. Quick is sensible; strong looks ahead, and takes far longer");
    });
    let levels = &mut settings.levels;
    let mut level = levels.of(name);
    let offers = Level::ALL.map(|level| (level, sentence(&format!("{level} bot"))));
    ui.push_id(side.0, |ui| ui.horizontal(|ui| choice(ui, &mut level, offers)));
    ui.end_row();
    if level != levels.of(name) {
        levels.by_side.retain(|(known, _)| known != name);
        levels.by_side.push((name.to_owned(), level));
    }
}
