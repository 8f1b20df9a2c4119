//! What the tools paint, draw and place with, and what is on offer for each.

use crate::color::Color;
use crate::draw::palette;
use crate::edit::{self, Crossing, renamed};
use crate::game::Table;
use crate::grid::Cell;
use crate::names;
use crate::rules::{Border, CLEAR, Level, Road, SideId, Terrain};
use crate::scenario::Kind;
use rustc_hash::FxHashSet;
use std::sync::Arc;

const SPARE_SIDES: [&str; 4] = ["Blue", "Red", "Green", "Purple"];

pub struct ToolChoices {
    /// The names of what is painted and drawn.
    pub terrain: String,
    pub border: String,
    pub road: String,
    pub crossing: Crossing,
    pub level: Level,
    /// In cells beyond the one under the pointer.
    pub brush_radius: u8,
    pub side: String,
    /// The type that is placed, and whose form is open.
    pub kind: String,
    /// The cell whose note or name is in the panel.
    pub cell: Option<Cell>,
    /// The goal whose form is in the Objective tool's panel, by its place among the scenario's.
    pub objective: Option<usize>,
    /// The set-up that these names are from, and which opened work it belongs to.
    known: Option<(Table, u64)>,
}

impl Default for ToolChoices {
    fn default() -> Self {
        Self {
            terrain: "woods".to_owned(),
            border: "river".to_owned(),
            road: "road".to_owned(),
            crossing: Crossing::default(),
            level: Level::new(1).unwrap_or_default(),
            brush_radius: 0,
            side: SPARE_SIDES[0].to_owned(),
            kind: String::new(),
            cell: None,
            objective: None,
            known: None,
        }
    }
}

impl ToolChoices {
    /// Stays with the same things when an edit, an undo or a reload renames them.
    pub fn follow(&mut self, now: &Table, generation: u64) {
        if self.known.as_ref().is_some_and(|(known, _)| Arc::ptr_eq(known.scenario(), now.scenario())) {
            return;
        }
        match self.known.replace((now.clone(), generation)) {
            Some((before, known_generation)) if known_generation == generation => self.follow_renames(&before, now),
            _ => {
                self.cell = None;
                self.objective = None;
                self.kind = first_kind(now);
                self.side = now.sides().first().map_or(SPARE_SIDES[0], |side| &side.name).to_owned();
            }
        }
        keep_on_offer(&mut self.terrain, terrains(now).into_iter().map(|terrain| terrain.name));
        keep_on_offer(&mut self.border, borders(now).into_iter().map(|border| border.name));
        keep_on_offer(&mut self.road, roads(now).into_iter().map(|road| road.name));
        keep_on_offer(&mut self.kind, kinds(now).into_iter().map(|kind| kind.name));
    }

    fn follow_renames(&mut self, before: &Table, now: &Table) {
        follow(&mut self.terrain, &before.scenario().terrain, &now.scenario().terrain, |terrain| &terrain.name);
        follow(&mut self.border, &before.scenario().borders, &now.scenario().borders, |border| &border.name);
        follow(&mut self.road, &before.scenario().roads, &now.scenario().roads, |road| &road.name);
        follow(&mut self.kind, &before.scenario().kinds, &now.scenario().kinds, |kind| &kind.name);
        follow(&mut self.side, before.sides(), now.sides(), |side| &side.name);
        // Its coordinate may now be another cell's.
        if before.layout().shape.cell_count() != now.layout().shape.cell_count() {
            self.cell = None;
        }
    }
}

/// A type may leave the allowance to its units, and a new one of those could not move.
fn first_kind(table: &Table) -> String {
    let own = table.scenario().kinds.iter().cloned();
    own.chain(kinds(table)).find(|kind| kind.allowance.is_some()).map(|kind| kind.name).unwrap_or_default()
}

fn follow<T>(chosen: &mut String, before: &[T], now: &[T], name: fn(&T) -> &str) {
    let mut old_names = distinct(before.iter().map(name));
    // A ready one joins the scenario with its first change, which may be to its name.
    if !old_names.contains(&chosen.as_str()) {
        old_names.push(chosen);
    }
    if let Some(new_name) = renamed(chosen, &old_names, &distinct(now.iter().map(name))) {
        *chosen = new_name.to_owned();
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = FxHashSet::default();
    names.filter(|name| seen.insert(*name)).collect()
}

fn keep_on_offer(chosen: &mut String, offers: impl Iterator<Item = String>) {
    let offers: Vec<String> = offers.collect();
    if !offers.contains(chosen) {
        let alike = offers.iter().find(|offer| names::same(offer, chosen));
        *chosen = alike.or(offers.iter().find(|offer| *offer != CLEAR)).cloned().unwrap_or_default();
    }
}

/// The scenario's own, then the ready ones. A ready one keeps its place once the scenario has taken it up.
fn palette_of<T: Clone>(own: &[T], ready: &[T], name: impl Fn(&T) -> &str) -> Vec<T> {
    let mut seen = FxHashSet::default();
    let like = |a: &T, b: &T| names::same(name(a), name(b));
    let others =
        own.iter().filter(|item| !ready.iter().any(|usual| like(item, usual)) && seen.insert(name(item))).take(200);
    others
        .chain(ready.iter().map(|usual| own.iter().find(|item| like(item, usual)).unwrap_or(usual)))
        .cloned()
        .collect()
}

pub fn terrains(table: &Table) -> Vec<Terrain> {
    palette_of(&table.ground().terrains, edit::ready_terrain(), |terrain| &terrain.name)
}

pub fn borders(table: &Table) -> Vec<Border> {
    palette_of(&table.ground().borders, edit::ready_borders(), |border| &border.name)
}

pub fn roads(table: &Table) -> Vec<Road> {
    palette_of(&table.ground().roads, edit::ready_roads(), |road| &road.name)
}

pub fn kinds(table: &Table) -> Vec<Kind> {
    palette_of(&table.scenario().kinds, &edit::ready_kinds(table.board().tiling()), |kind| &kind.name)
}

/// The scenario's own, and enough new ones to make two, or one more.
pub fn sides(table: &Table) -> Vec<String> {
    let mut sides: Vec<String> = table.sides().iter().map(|side| side.name.clone()).collect();
    let wanted = if sides.is_empty() { 2 } else { 1 };
    sides.extend(spare_sides(table).take(wanted).map(str::to_owned));
    if sides.len() <= 2 {
        sides.sort();
    }
    sides
}

/// A side that has no unit yet will have the colour that it is named after.
pub fn side_color(table: &Table, name: &str) -> Color {
    let own = table.sides().iter().position(|side| side.name == name);
    own.map(|side| palette::side(table, SideId(side))).or_else(|| Color::named(name)).unwrap_or(palette::MUTED)
}

/// Names for new sides. None is taken, and nor is its colour.
pub fn spare_sides(table: &Table) -> impl Iterator<Item = &'static str> {
    let sides = table.sides();
    let colors: Vec<Color> = (0..sides.len()).map(|side| palette::side(table, SideId(side))).collect();
    SPARE_SIDES.into_iter().filter(move |name| {
        !sides.iter().any(|side| names::same(&side.name, name))
            && Color::named(name).is_none_or(|own| !colors.contains(&own))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_is_offered_in_the_colour_that_its_first_unit_will_have() {
        let with = |units: &str| {
            Table::parse(&format!("(board: (tiling: Square, shape: Rect(cols: 2, rows: 2)), units: [{units}])"))
                .unwrap()
        };
        for side in SPARE_SIDES {
            let placed = with(&format!(r#"(name: "A", side: "{side}", at: (0, 0))"#));
            assert_eq!(side_color(&with(""), side), palette::side(&placed, SideId(0)));
        }
    }
}
