//! What `check` would warn of, for a designer who never sees the file.

use crate::app::overlays::is_stranded;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{Computed, Same, as_in_forms, hint, section, sentence};
use crate::format::Key;
use crate::game::{Table, immobile_units, narration, warnings};
use crate::names;
use crate::rules::{Cost, UnitId};
use crate::scenario::Scenario;
use bevy_egui::egui::{Label, RichText, Ui};

const MOST_SHOWN: usize = 4;

#[derive(Default)]
pub struct Warnings(Computed<Same<Scenario>, Vec<Warning>>);

struct Warning {
    /// The way to its value in the file, if it has one.
    path: Vec<Key>,
    /// What the value belongs to.
    owner: String,
    message: String,
}

impl Warnings {
    pub(super) fn update(&mut self, controls: &Controls) {
        let table = controls.table();
        self.0.update(&controls.model.waker, Same(table.scenario().clone()), |_| {
            let table = table.clone();
            move || in_words(&table)
        });
    }

    pub fn show(&self, ui: &mut Ui) {
        let Some(all) = self.0.latest().filter(|all| !all.is_empty()) else { return };
        section(ui, "Warnings");
        for Warning { owner, message, .. } in all.iter().take(MOST_SHOWN) {
            ui.add_space(3.0);
            warn(ui, &format!("{owner}: {message}"));
        }
        if all.len() > MOST_SHOWN {
            hint(ui, format!("And {} more.", all.len() - MOST_SHOWN));
        }
    }

    /// Shows, in a form, those about exactly this value.
    pub(super) fn at(&self, ui: &mut Ui, path: &[Key]) {
        self.in_place(ui, |own| own == path);
    }

    /// Shows, in a form, those about this value or any part of it.
    pub(super) fn within(&self, ui: &mut Ui, path: &[Key]) {
        self.in_place(ui, |own| own.starts_with(path));
    }

    fn in_place(&self, ui: &mut Ui, is_here: impl Fn(&[Key]) -> bool) {
        // One widget however many there are, so that the fields below keep their ids and the keyboard.
        ui.scope(|ui| {
            for warning in self.0.latest().into_iter().flatten().filter(|warning| is_here(&warning.path)) {
                warn(ui, &warning.message);
            }
        });
    }
}

fn warn(ui: &mut Ui, text: &str) {
    let text = RichText::new(sentence(text) + ".").small().color(ui.visuals().error_fg_color);
    ui.add(Label::new(text).wrap());
}

fn in_words(table: &Table) -> Vec<Warning> {
    let problems = warnings(table.rulebook()).into_iter().chain(immobile_units(table.rulebook()));
    let problems = problems.chain(crate::draw::name_problems(table));
    let problems = problems.map(|problem| Warning {
        owner: owner(table.scenario(), &problem.path),
        message: match problem.path[..] {
            [Key::Field("combat"), _, Key::Field("name")] => {
                "no weapon uses it yet; tick one beside “Used by”".to_owned()
            }
            _ => as_in_forms(&problem.message),
        },
        path: problem.path,
    });
    problems.chain(table.units_on_board().filter_map(|unit| stranding(table, unit))).collect()
}

fn stranding(table: &Table, unit: UnitId) -> Option<Warning> {
    let stats = table.stats(unit);
    if stats.allowance() == Cost::ZERO || !is_stranded(table, unit) {
        return None;
    }
    let terrain = names::clipped(table.terrain(table.piece(unit).cell));
    let remedy = if stats.kind.is_some() { "Untick" } else { "Make it a type, and untick" };
    let message = format!("{terrain} bars it. {remedy} “Bars” under Unit types, Ground");
    Some(Warning { path: Vec::new(), owner: names::clipped(&stats.unit.name), message })
}

/// What the value at the end of a path belongs to.
fn owner(scenario: &Scenario, path: &[Key]) -> String {
    let name = match *path {
        [Key::Field("units"), Key::Item(n), ..] => scenario.units.get(n).map(|unit| &unit.name),
        [Key::Field("kinds"), Key::Item(n), ..] => scenario.kinds.get(n).map(|kind| &kind.name),
        [Key::Field("terrain"), Key::Item(n), ..] => scenario.terrain.get(n).map(|terrain| &terrain.name),
        [Key::Field("borders"), Key::Item(n), ..] => scenario.borders.get(n).map(|border| &border.name),
        [Key::Field("roads"), Key::Item(n), ..] => scenario.roads.get(n).map(|road| &road.name),
        [Key::Field("counting"), Key::Item(n), ..] => scenario.counting.get(n).map(|rule| &rule.name),
        [Key::Field("combat"), Key::Item(n), ..] => scenario.combat.get(n).map(|combat| &combat.name),
        [Key::Field("modifiers"), Key::Item(n), ..] => scenario.modifiers.get(n).map(|modifier| &modifier.name),
        [Key::Field("sequence"), _, Key::Item(n), ..] => scenario.sequence.phases.get(n).map(|phase| &phase.name),
        [Key::Field("sequence"), ..] => return "phases".to_owned(),
        [Key::Field("victory"), Key::Field("first_to")] => return "“First to”".to_owned(),
        [Key::Field("victory"), _, Key::Item(n), ..] => {
            let goal = scenario.victory.as_ref().and_then(|victory| victory.goals.get(n));
            return names::clipped(goal.map_or("goal", narration::goals::title));
        }
        [Key::Field(field), ..] => return field.to_owned(),
        _ => None,
    };
    names::clipped(name.map_or("scenario", String::as_str))
}
