//! Lists of names that are ticked in a menu, so that none can be misspelt.

use super::fields::combo;
use crate::names;
use crate::scenario::{Filter, Scenario};
use bevy_egui::egui::{PopupCloseBehavior, RichText, Ui};
use rustc_hash::FxHashSet;
use std::str::FromStr;

/// The menu is laid out in every frame. Any name that is ticked is offered even past this.
const MOST_OFFERED: usize = 300;

/// Names under a heading, which may be empty.
type Group<'a> = (&'a str, Vec<&'a str>);

/// Sides, types, tags and units. `absent` names the choice of no filter.
pub fn filter(ui: &mut Ui, scenario: &Scenario, filter: &mut Option<Filter>, absent: &str) {
    let mut chosen = filter.take().map(|filter| filter.0).unwrap_or_default();
    name_list(ui, &mut chosen, absent, || filter_groups(scenario));
    *filter = (!chosen.is_empty()).then_some(Filter(chosen));
}

/// `absent` names the empty list. `groups` is asked only while the menu is open.
pub fn name_list<'a>(ui: &mut Ui, chosen: &mut Vec<String>, absent: &str, groups: impl FnOnce() -> Vec<Group<'a>>) {
    let shown = if chosen.is_empty() { absent.to_owned() } else { chosen.join(", ") };
    combo(ui, &shown).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show_ui(ui, |ui| {
        if ui.selectable_label(chosen.is_empty(), absent).clicked() {
            chosen.clear();
            ui.close();
        }
        let mut seen = FxHashSet::default();
        for (heading, mut offers) in groups() {
            offers.retain(|name| !name.is_empty() && seen.insert(names::fold(name)));
            if !heading.is_empty() && !offers.is_empty() {
                ui.label(RichText::new(heading).small().weak());
            }
            ticks(ui, chosen, &offers);
        }
    });
}

/// Numbers that are ticked in a menu, and kept in order.
pub fn number_list<N>(ui: &mut Ui, chosen: &mut Vec<N>, absent: &str, offers: impl Iterator<Item = N>)
where
    N: Copy + Ord + ToString + FromStr,
{
    let old: Vec<String> = chosen.iter().map(N::to_string).collect();
    let offers: Vec<String> = offers.map(|number| number.to_string()).chain(old.clone()).collect();
    let mut new = old.clone();
    name_list(ui, &mut new, absent, || vec![("", offers.iter().map(String::as_str).collect())]);
    if new != old {
        *chosen = new.iter().filter_map(|text| text.parse().ok()).collect();
        chosen.sort_unstable();
    }
}

fn ticks(ui: &mut Ui, chosen: &mut Vec<String>, offers: &[&str]) {
    for (place, &offer) in offers.iter().enumerate() {
        let mut is_ticked = chosen.iter().any(|name| names::same(name, offer));
        if (place < MOST_OFFERED || is_ticked) && ui.checkbox(&mut is_ticked, names::clipped(offer)).changed() {
            chosen.retain(|name| !names::same(name, offer));
            chosen.extend(is_ticked.then(|| offer.to_owned()));
        }
    }
}

fn filter_groups(scenario: &Scenario) -> Vec<Group<'_>> {
    let Scenario { sides, kinds, units, .. } = scenario;
    let sides = sides.iter().map(|side| &side.name).chain(units.iter().map(|unit| &unit.side));
    let tags = kinds.iter().flat_map(|kind| &kind.tags).chain(units.iter().flat_map(|unit| &unit.tags));
    vec![
        ("Sides", sides.map(String::as_str).collect()),
        ("Types", kinds.iter().map(|kind| kind.name.as_str()).collect()),
        ("Tags", tags.map(String::as_str).collect()),
        ("Units", units.iter().map(|unit| unit.name.as_str()).collect()),
    ]
}
