//! The player aid's part on the types of unit: their values, their own ways of moving and their sailing tables.

use crate::game::Table;
use crate::game::narration::steps::steps;
use crate::geometry::Angle;
use crate::names::{counted, listed};
use crate::print::typeset::prose::Prose;
use crate::rules::{PointOfSail, Size};
use crate::scenario::{Kind, Unit, Weapon};
use rustc_hash::FxHashMap;

/// Of kinds, and of the rules that units have of their own. The aid says how many more there are.
const MOST_LISTED: usize = 200;

pub fn unit_types(page: &mut impl Prose, table: &Table) {
    let scenario = table.scenario();
    let kinds = &scenario.kinds[..scenario.kinds.len().min(MOST_LISTED)];
    let exceptions = exceptions(table);
    if kinds.is_empty() && exceptions.is_empty() {
        return;
    }
    page.heading("Types of unit");
    table_of_types(page, table);
    for kind in kinds {
        if let Some(words) = kind_in_words(table, kind) {
            page.paragraph(&format!("{}:", kind.name), &words);
        }
    }
    for (words, names) in exceptions.iter().take(MOST_LISTED) {
        match names[..] {
            [name] => page.paragraph(&format!("{name} only:"), words),
            _ => page.paragraph(&format!("{} units:", names.len()), &format!("{words} They are {}.", names.join(", "))),
        }
    }
    let left_out = scenario.kinds.len() - kinds.len() + exceptions.len().saturating_sub(MOST_LISTED);
    if left_out > 0 {
        page.paragraph("", &format!("The scenario has {left_out} more."));
    }
}

pub fn table_of_types(page: &mut impl Prose, table: &Table) {
    let kinds = &table.scenario().kinds;
    let kinds = &kinds[..kinds.len().min(MOST_LISTED)];
    let header = ["Type", "Strength", "Allowance", "Min. move", "Size", "Defence", "Save", "Weapons (range)", "Tags"];
    let mut rows = vec![header.map(str::to_owned)];
    let has_sizes = kinds.iter().any(|kind| kind.size.is_some());
    rows.extend(kinds.iter().map(|kind| row_of(kind, has_sizes)));
    let has_values = |row: &[String; 9]| row[1..].iter().any(|value| !value.is_empty());
    if rows[1..].iter().any(has_values) {
        page.table(&rows);
    }
}

/// Beside others' sizes, a blank would read as no size at all.
fn row_of(kind: &Kind, has_sizes: bool) -> [String; 9] {
    fn shown(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let range = |weapon: &Weapon| if weapon.melee { "melee".to_owned() } else { weapon.range.to_string() };
    let weapons: Vec<String> =
        kind.weapons.iter().map(|weapon| format!("{} ({})", weapon.name, range(weapon))).collect();
    [
        kind.name.clone(),
        shown(kind.strength),
        shown(kind.allowance),
        shown(kind.min_move),
        shown(has_sizes.then(|| kind.size.unwrap_or(Size::USUAL).0)),
        shown(kind.defence),
        shown(kind.save.map(|score| format!("{score}+"))),
        weapons.join(", "),
        kind.tags.join(", "),
    ]
}

fn joined(sentences: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    let sentences: Vec<String> = sentences.into_iter().flatten().collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// `None` if it moves as the rules say.
fn kind_in_words(table: &Table, kind: &Kind) -> Option<String> {
    const FLIES: &str = "It flies: it ignores terrain, slopes, borders, roads and zones, passes over any unit, \
        and may end in any cell that has room and no enemy.";
    let has_zones = table.scenario().rules.zone_of_control.is_some();
    let own_costs: Vec<String> = (kind.terrain.iter().map(|own| format!("{} {}", own.name, own.effects())))
        .chain(kind.borders.iter().map(|own| format!("{} {}", own.name, own.effects())))
        .chain(kind.roads.iter().map(|own| format!("{} {}", own.name, own.effects())))
        .collect();
    let on_ground = joined([
        (!own_costs.is_empty()).then(|| format!("Its own costs: {}.", own_costs.join("; "))),
        (!kind.uses_roads).then(|| "It cannot use roads.".to_owned()),
        kind.slopes.map(|slopes| slopes.in_words()),
        (has_zones && kind.ignores_zones).then(|| "It ignores zones of control.".to_owned()),
    ]);
    joined([
        own_steps(table, kind.movement.as_deref()),
        if kind.flies { Some(FLIES.to_owned()) } else { on_ground },
        (has_zones && !kind.has_zone).then(|| "It has no zone of control.".to_owned()),
        kind.turning.map(|turning| turning.in_words()),
    ])
}

fn own_steps(table: &Table, rule: Option<&str>) -> Option<String> {
    let rule = table.scenario().rule(rule?).ok()?;
    Some(format!("It counts its moves its own way. {}", steps(rule, table.board().tiling())))
}

/// Each set of rules that some units have of their own, with their names, in the scenario's order.
fn exceptions(table: &Table) -> Vec<(String, Vec<&str>)> {
    let mut places = FxHashMap::default();
    let mut exceptions: Vec<(String, Vec<&str>)> = Vec::new();
    for unit in &table.scenario().units {
        let Some(words) = unit_in_words(table, unit) else { continue };
        let place = *places.entry(words.clone()).or_insert(exceptions.len());
        if place == exceptions.len() {
            exceptions.push((words, Vec::new()));
        }
        exceptions[place].1.push(&unit.name);
    }
    exceptions
}

/// What a unit has of its own, other than the numbers on its counter.
fn unit_in_words(table: &Table, unit: &Unit) -> Option<String> {
    joined([
        own_steps(table, unit.movement.as_deref()),
        unit.min_move.map(|steps| match steps {
            0 => "It has no minimum move.".to_owned(),
            _ => format!("It must take at least {}.", counted(steps as usize, "step")),
        }),
        unit.size.map(|size| format!("Its size is {}.", size.0)),
        unit.defence.map(|defence| format!("Its defence is {defence}.")),
        unit.save.map(|score| format!("It saves on {score}+.")),
        unit.turning.map(|turning| turning.in_words()),
    ])
}

/// One for each different table. With no wind they count for nothing, and are left out.
pub fn sailing_tables(page: &mut impl Prose, table: &Table) {
    let scenario = table.scenario();
    let Some(wind) = scenario.wind else { return };
    let ships: Vec<&Kind> = scenario.kinds.iter().take(MOST_LISTED).filter(|kind| !kind.sailing.is_empty()).collect();
    if ships.is_empty() {
        return;
    }
    page.heading(&format!("Sailing, with the wind {}", wind.in_words()));
    page.paragraph("", "Each step's cost is multiplied as its angle off the wind says; 0° is straight into it.");
    for (place, ship) in ships.iter().enumerate() {
        let is_alike = |other: &&&Kind| other.sailing == ship.sailing;
        if !ships[..place].iter().any(|other| is_alike(&other)) {
            let names = listed(ships.iter().filter(is_alike).map(|kind| kind.name.as_str()), "and");
            page.table(&sailing_rows(names.unwrap_or_default(), &ship.sailing));
        }
    }
}

/// Each entry serves as far as halfway to the next, and has the halfway angle itself.
fn sailing_rows(title: String, sailing: &[PointOfSail]) -> Vec<[String; 3]> {
    let mut points: Vec<&PointOfSail> = sailing.iter().collect();
    points.sort_by(|a, b| a.off_wind.degrees().total_cmp(&b.off_wind.degrees()));
    let mut rows = vec![[title, "Off the wind".to_owned(), "A step".to_owned()]];
    let mut start = "0°".to_owned();
    for (place, point) in points.iter().enumerate() {
        let halfway = |next: &&PointOfSail| (point.off_wind.degrees() + next.off_wind.degrees()) / 2.0;
        let end = Angle::new(points.get(place + 1).map_or(180.0, halfway));
        rows.push([point.name().to_owned(), format!("{start} to {end}"), point.effects()]);
        start = format!("over {end}");
    }
    rows
}
